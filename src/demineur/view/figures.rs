//! A game's figures, on one line or as a table.

use crate::demineur::rules::Spot;
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::figures::{ClickCounts, Figures};
use crate::demineur::rules::game::{Game, Status};
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::terminal::style::{Line, Style};

/// "12.34 s".
pub(crate) fn seconds(lang: Lang, millis: Millis, places: usize) -> String {
    format!("{} s", decimal(lang, millis as f64 / 1000.0, places))
}

/// How someone else's game ended.
pub(crate) fn outcome(lang: Lang, game: &Game, figures: Figures) -> String {
    let time: String = seconds(lang, figures.millis, 2);
    match (game.status(), game.fatal_bomb()) {
        (Status::Won, _) => was_won(lang, &time),
        (_, Some(bomb)) => was_lost(lang, &time, bomb),
        (_, None) => was_left(lang, &time),
    }
}

pub(crate) fn summary(lang: Lang, figures: Figures) -> String {
    let ClickCounts {
        left,
        right,
        chords,
        ..
    }: ClickCounts = figures.clicks;
    let speed: String = figures.speed().map_or(String::new(), |speed| {
        format!(", {} 3BV/s", decimal(lang, speed, 2))
    });
    let clicks: String = clicks_by_kind(lang, left, right, chords, lang.plural(chords));
    in_one_line(
        lang,
        figures.bbbv_solved,
        figures.bbbv,
        &speed,
        &clicks,
        &efficiency(lang, figures),
    )
}

/// A figure a line, with the values at the right of `width` columns.
pub(crate) fn table(lang: Lang, figures: Figures, width: usize) -> Vec<Line> {
    let clicks: ClickCounts = figures.clicks;
    let rows: [(&str, String); 6] = [
        (
            lang.pick("3BV solved", "3BV résolu"),
            format!("{}/{}", figures.bbbv_solved, figures.bbbv),
        ),
        (
            "3BV/s",
            figures
                .speed()
                .map_or("-".to_owned(), |speed| decimal(lang, speed, 2)),
        ),
        (
            lang.pick("Left clicks", "Clics gauches"),
            clicks.left.to_string(),
        ),
        (
            lang.pick("Right clicks", "Clics droits"),
            clicks.right.to_string(),
        ),
        (lang.pick("Chords", "Accords"), clicks.chords.to_string()),
        (
            lang.pick("Efficiency", "Efficacité"),
            efficiency(lang, figures),
        ),
    ];
    rows.iter()
        .map(|(name, value)| entry(name, value, width))
        .collect()
}

/// A name on the left and its value on the right.
pub(crate) fn entry(name: &str, value: &str, width: usize) -> Line {
    let (mut line, value): (Line, Line) = (
        Line::styled(format!("{name} "), Style::DIM),
        Line::styled(value, Style::BOLD),
    );
    line.pad_to(width.saturating_sub(value.width()));
    line.append(&value);
    line
}

fn efficiency(lang: Lang, figures: Figures) -> String {
    decimal(lang, 100.0 * figures.efficiency(), 0) + lang.pick("%", " %")
}

messages! {
    was_won(time: &str) => "This game was won in {time}.", "Cette partie a été gagnée en {time}.";
    was_lost(time: &str, bomb: Spot) =>
        "This game was lost after {time}, on the bomb at {bomb}.", "Cette partie a été perdue après {time}, sur la bombe en {bomb}.";
    was_left(time: &str) => "This game stops unfinished after {time}.", "Cette partie s'arrête, inachevée, après {time}.";
    clicks_by_kind(left: usize, right: usize, chords: usize, s: &str) =>
        "{left} left, {right} right, {chords} chord{s}", "{left} à gauche, {right} à droite, {chords} accord{s}";
    in_one_line(solved: usize, bbbv: usize, speed: &str, clicks: &str, efficiency: &str) =>
        "3BV {solved}/{bbbv}{speed}. Clicks: {clicks}. Efficiency {efficiency}.",
        "3BV {solved}/{bbbv}{speed}. Clics : {clicks}. Efficacité {efficiency}.";
}
