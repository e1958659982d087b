//! A person's results at a two-player game, by opponent, variant and side.

use serde_json::{Value, json};

use super::backend::new_game::level_name;
use super::view::{View, side_name};
use crate::game::{Outcome, Side};
use crate::i18n::{Lang, excerpt, messages};
use crate::record::result::Termination;
use crate::session::archive::statistics::{Totals, group_by};
use crate::session::archive::view::{ArchiveView, Report};
use crate::storage::archive::summary::Summary;
use crate::terminal::style::{DisplayOptions, Line};
use crate::terminal::table::{Column, table};

/// The opponent of a game between two people at one keyboard.
pub(super) const FRIEND: &str = "h";

/// What comes before the name of a friend across a network.
pub(super) const REMOTE: &str = "remote:";

pub(super) const fn archive_view<G: View>() -> ArchiveView {
    ArchiveView {
        result_key: "result",
        variant: G::variant_label,
        opponent,
        neutral_result: winner::<G>,
        remark: termination,
        has_ladder: true,
        statistics: statistics::<G>,
    }
}

fn opponent(name: &str, lang: Lang) -> String {
    match name.strip_prefix(REMOTE) {
        Some("") => lang.pick("remote", "distant").to_owned(),
        Some(friend) => excerpt(friend),
        None if name == FRIEND => lang.pick("a friend", "un ami").to_owned(),
        None => excerpt(&level_name(name, lang)),
    }
}

fn winner<G: View>(game: &Summary, lang: Lang) -> String {
    match Side::BOTH
        .into_iter()
        .find(|&side| Outcome::Win(side).name() == game.result)
    {
        Some(side) => side_wins(lang, side_name::<G>(side, lang)),
        None => lang.pick("drawn", "nulle").to_owned(),
    }
}

fn termination(game: &Summary, lang: Lang) -> String {
    let words: &str = match Termination::ALL
        .into_iter()
        .find(|own| own.name() == game.reason)
    {
        Some(Termination::Resignation) => lang.pick("resigned", "abandon"),
        Some(Termination::Time) => lang.pick("on time", "au temps"),
        Some(Termination::Agreement) => lang.pick("agreed", "accord"),
        Some(Termination::Rules | Termination::Forfeit) | None => "",
    };
    words.to_owned()
}

fn statistics<G: View>(games: &[&Summary], display: DisplayOptions, report: &mut Report) {
    let lang: Lang = display.lang;
    let opponents = totals_by(games, |game| game.opponent.as_str());
    let variants = totals_by(games, |game| game.variant.as_str());
    let mut sides = totals_by(games, |game| game.side.map(Side::index));
    sides.sort_by_key(|&(side, _)| side);
    let sides: Vec<(Side, Totals)> = sides
        .into_iter()
        .filter_map(|(side, totals)| Some((Side::BOTH[side?], totals)))
        .collect();
    report.json["opponents"] = rows_json("opponent", &opponents, |name| json!(name));
    report.json["variants"] = rows_json("variant", &variants, |name| json!(name));
    report.json["sides"] = rows_json("side", &sides, |side| json!(side.number()));
    if !opponents.is_empty() {
        report.add(rows(
            lang.pick("Opponent", "Adversaire"),
            &opponents,
            lang,
            |name| opponent(name, lang),
        ));
    }
    if variants
        .iter()
        .any(|(name, _)| !G::variant_label(name, lang).is_empty())
    {
        report.add(rows(
            lang.pick("Variant", "Variante"),
            &variants,
            lang,
            |name| G::variant_label(name, lang),
        ));
    }
    if !sides.is_empty() {
        report.add(rows(
            lang.pick("Your side", "Votre camp"),
            &sides,
            lang,
            |side| side_name::<G>(side, lang).to_owned(),
        ));
    }
}

fn totals_by<'a, K: Ord>(
    games: &[&'a Summary],
    key: impl Fn(&'a Summary) -> K,
) -> Vec<(K, Totals)> {
    group_by(games, key)
        .into_iter()
        .map(|(key, games)| (key, Totals::of(&games)))
        .collect()
}

fn rows_json<K: Copy>(key: &str, groups: &[(K, Totals)], name: impl Fn(K) -> Value) -> Value {
    let row = |&(own, totals): &(K, Totals)| {
        let mut object: Value = totals.json();
        object[key] = name(own);
        object
    };
    groups.iter().map(row).collect()
}

fn rows<K: Copy>(
    heading: &str,
    groups: &[(K, Totals)],
    lang: Lang,
    name: impl Fn(K) -> String,
) -> Vec<Line> {
    /// So that the tables stand in line.
    const NAME_WIDTH: usize = 16;
    let columns: [Column; 7] = [
        Column::Left(&format!("{heading:NAME_WIDTH$}")),
        Column::Right(lang.pick("Games", "Parties")),
        Column::Right(lang.pick("Won", "Gagnées")),
        Column::Right(lang.pick("Drawn", "Nulles")),
        Column::Right(lang.pick("Lost", "Perdues")),
        Column::Right(lang.pick("Rate", "Taux")),
        Column::Right(lang.pick("Best streak", "Record")),
    ];
    let row = |&(own, totals): &(K, Totals)| {
        let count = |count: usize| {
            if totals.decided() > 0 {
                count.to_string()
            } else {
                String::new()
            }
        };
        [
            name(own),
            totals.games.to_string(),
            count(totals.wins),
            count(totals.draws),
            count(totals.losses),
            totals.win_rate(lang),
            count(totals.longest_streak),
        ]
    };
    table(columns, groups.iter().map(row))
}

messages! {
    side_wins(side: &str) => "{side} won", "{side} gagne";
}
