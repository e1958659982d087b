//! The person's results in all five games.

use serde_json::Value;

use super::games::{GAMES, Listing};
use super::next::latest_rating;
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::session::archive::statistics::Totals;
use crate::storage::archive::{Archive, Contents};
use crate::storage::progress::Progress;
use crate::terminal::style::{Line, Style};
use crate::terminal::table::{Column, table};

/// `ludotheque --stats`.
pub(super) fn print(invocation: &Invocation) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let mut results: Vec<(&Listing, Totals)> = Vec::new();
    for game in &GAMES {
        let contents: Contents = Archive::of(game.program).contents()?;
        contents
            .warning(lang)
            .iter()
            .for_each(|warning| invocation.console.warn(warning));
        results.push((game, Totals::of(&contents.counted())));
    }
    let mut object: Value = results
        .iter()
        .map(|(game, totals)| (game.program, totals.json()))
        .collect();
    object["games"] = results
        .iter()
        .map(|(_, totals)| totals.games)
        .sum::<usize>()
        .into();
    object["wins"] = results
        .iter()
        .map(|(_, totals)| totals.wins)
        .sum::<usize>()
        .into();
    let columns: [Column; 7] = [
        Column::Left(""),
        Column::Right(lang.pick("Games", "Parties")),
        Column::Right(lang.pick("Won", "Gagnées")),
        Column::Right(lang.pick("Rate", "Taux")),
        Column::Right(lang.pick("Streak", "Série")),
        Column::Right(lang.pick("Best streak", "Meilleure série")),
        Column::Right(lang.pick("Rating", "Classement")),
    ];
    let row = |&(game, totals): &(&Listing, Totals)| {
        [
            game.title.to_owned(),
            totals.games.to_string(),
            totals.wins.to_string(),
            totals.win_rate(lang),
            totals.streak.to_string(),
            totals.longest_streak.to_string(),
            latest_rating(&Progress::load(game.program).unwrap_or_default())
                .map(|rating| rating.to_string())
                .unwrap_or_default(),
        ]
    };
    let mut lines: Vec<Line> = table(columns, results.iter().map(row));
    lines.push(Line::styled(where_the_rest_is(lang), Style::DIM));
    invocation.report(&object, &lines)
}

messages! {
    where_the_rest_is() =>
        "ludotheque GAME --stats says more, and --archive lists the games.",
        "ludotheque JEU --stats en dit plus, et --archive liste les parties.";
}
