//! The statistics that every game has: wins, streaks, and results by kind of game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::listing::{nothing_yet, style_of};
use super::ratings;
use super::view::{ArchiveView, Report};
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, messages};
use crate::storage::archive::Contents;
use crate::storage::archive::summary::{Summary, Verdict};
use crate::storage::progress::Progress;
use crate::terminal::style::{self, DisplayOptions, Line, PAGE_WIDTH, Style};

/// How many of the last results are shown one by one.
const RECENT: usize = 20;

/// The results of some games. One without a verdict counts only as a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) games: usize,
    pub(crate) wins: usize,
    pub(crate) draws: usize,
    pub(crate) losses: usize,
    pub(crate) unaided_wins: usize,
    /// The wins since the last draw or loss.
    pub(crate) streak: usize,
    pub(crate) longest_streak: usize,
}

impl Totals {
    /// `games` are in the order in which they ended.
    pub(crate) fn of(games: &[&Summary]) -> Totals {
        let mut totals: Totals = Totals {
            games: games.len(),
            ..Totals::default()
        };
        for game in games {
            match game.verdict {
                Some(Verdict::Won) => totals.wins += 1,
                Some(Verdict::Drawn) => totals.draws += 1,
                Some(Verdict::Lost) => totals.losses += 1,
                None => continue,
            }
            totals.unaided_wins += usize::from(game.is_won_unaided());
            totals.streak = if game.is_won() { totals.streak + 1 } else { 0 };
            totals.longest_streak = totals.longest_streak.max(totals.streak);
        }
        totals
    }

    /// The games that have a verdict.
    pub(crate) fn decided(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The share of those that were won; nothing, if there is none.
    pub(crate) fn win_rate(self, lang: Lang) -> String {
        match self.decided() {
            0 => String::new(),
            decided => percent(lang, self.wins as f64 / decided as f64, 0),
        }
    }

    pub(crate) fn json(self) -> Value {
        json!({
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "losses": self.losses,
            "unaided_wins": self.unaided_wins,
            "streak": self.streak,
            "longest_streak": self.longest_streak,
        })
    }
}

/// The games that share each key, in their order. The largest group comes first.
pub(crate) fn group_by<'a, K: Ord>(
    games: &[&'a Summary],
    key: impl Fn(&'a Summary) -> K,
) -> Vec<(K, Vec<&'a Summary>)> {
    let mut groups: BTreeMap<K, Vec<&Summary>> = BTreeMap::new();
    for &game in games {
        groups.entry(key(game)).or_default().push(game);
    }
    let mut groups: Vec<(K, Vec<&Summary>)> = groups.into_iter().collect();
    groups.sort_by_key(|(_, games)| Reverse(games.len()));
    groups
}

/// `None` of no number.
pub(crate) fn mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count): (f64, f64) = numbers.fold((0.0, 0.0), |(sum, count), number| {
        (sum + number, count + 1.0)
    });
    (count > 0.0).then(|| sum / count)
}

/// A bar that has `width` columns for a share of 1.
pub(crate) fn bar(share: f64, width: usize, style: Style, display: DisplayOptions) -> Line {
    Line::styled(
        display
            .glyph("■", "#")
            .repeat((share * width as f64).ceil() as usize),
        style,
    )
}

/// All that `--stats` says of the game of this `title`.
pub(super) fn report(
    title: &str,
    contents: &Contents,
    progress: &Progress,
    view: ArchiveView,
    display: DisplayOptions,
) -> Report {
    let (games, lang): (Vec<&Summary>, Lang) = (contents.counted(), display.lang);
    let totals: Totals = Totals::of(&games);
    let mut report: Report = Report {
        json: totals.json(),
        lines: vec![Line::styled(
            heading(lang, title, totals.games, lang.plural(totals.games)),
            Style::BOLD,
        )],
        warnings: Vec::from_iter(contents.warning(lang)),
    };
    if games.is_empty() {
        report
            .lines
            .extend(style::wrap(&nothing_yet(lang), PAGE_WIDTH - 5));
    } else if totals.decided() > 0 {
        let mut results: String = wins(
            lang,
            totals.wins,
            &totals.win_rate(lang),
            totals.unaided_wins,
        );
        if totals.draws > 0 {
            results += &draws(lang, totals.draws);
        }
        report.lines.extend([
            Line::from(results + &losses(lang, totals.losses)),
            Line::from(streaks(lang, totals.streak, totals.longest_streak)),
            recent(&games, lang),
        ]);
    }
    ratings::add(progress, view, display, &mut report);
    (view.statistics)(&games, display, &mut report);
    report
}

fn recent(games: &[&Summary], lang: Lang) -> Line {
    let verdicts: Vec<Verdict> = games
        .iter()
        .rev()
        .filter_map(|game| game.verdict)
        .take(RECENT)
        .collect();
    verdicts
        .iter()
        .rev()
        .fold(Line::from(latest(lang)), |line, &verdict| {
            let letter: &str = lang.pick([" W", " D", " L"], [" G", " N", " P"])[verdict as usize];
            line.with(letter, style_of(verdict))
        })
}

messages! {
    heading(title: &str, games: usize, s: &str) => "{title}: {games} game{s}", "{title} : {games} partie{s}";
    wins(count: usize, rate: &str, unaided: usize) =>
        "Won: {count} ({rate}), {unaided} without help.", "Gagnées : {count} ({rate}), dont {unaided} sans aide.";
    draws(count: usize) => " Drawn: {count}.", " Nulles : {count}.";
    losses(count: usize) => " Lost: {count}.", " Perdues : {count}.";
    streaks(now: usize, longest: usize) =>
        "Wins in a row: {now} now, {longest} at best.", "Victoires de suite : {now} en ce moment, {longest} au mieux.";
    latest() => "Last results:", "Derniers résultats :";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_or_a_loss_ends_a_streak_and_a_game_without_a_verdict_does_not() {
        let game = |letter: char| Summary {
            verdict: "WDL"
                .find(letter)
                .map(|place| [Verdict::Won, Verdict::Drawn, Verdict::Lost][place]),
            ..Summary::default()
        };
        let games: Vec<Summary> = "WWLWW-WDW-W".chars().map(game).collect();
        let totals = Totals::of(&Vec::from_iter(&games));
        assert_eq!(
            (totals.games, totals.wins, totals.draws, totals.losses),
            (11, 7, 1, 1)
        );
        assert_eq!((totals.streak, totals.longest_streak), (2, 3));
    }
}
