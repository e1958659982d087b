//! The list of the archive's games.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::view::ArchiveView;
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::storage::archive::Entry;
use crate::storage::archive::summary::{Summary, Verdict};
use crate::terminal::style::{self, Line, PAGE_WIDTH, Style};
use crate::terminal::table::{Column, table};
use crate::terminal::theme;

/// The headings, then a line for each game.
pub(crate) fn rows(entries: &[Entry], view: ArchiveView, lang: Lang) -> Vec<Line> {
    let zone: TimeZone = TimeZone::system();
    let year: i16 = zone.to_datetime(Timestamp::now()).year();
    let columns: [Column; 7] = [
        Column::Right(lang.pick("No.", "N°")),
        Column::Left("Date"),
        Column::Left(lang.pick("Result", "Résultat")),
        Column::Left(lang.pick("Opponent", "Adversaire")),
        Column::Left(lang.pick("Variant", "Variante")),
        Column::Right(lang.pick("Moves", "Coups")),
        Column::Left(""),
    ];
    let row = |(number, entry): (usize, &Entry)| {
        let summary: &Summary = &entry.summary;
        [
            Line::from(number.to_string()),
            Line::from(short_date(zone.to_datetime(summary.ended), year, lang)),
            result(entry, view, lang),
            Line::from((view.opponent)(&summary.opponent, lang)),
            Line::from((view.variant)(&summary.variant, lang)),
            Line::from(summary.moves.to_string()),
            Line::styled((view.remark)(summary, lang), Style::DIM),
        ]
    };
    table(columns, (1..).zip(entries).map(row))
}

/// The same as a page, under a line that says what to do with it.
pub(super) fn page(
    entries: &[Entry],
    view: ArchiveView,
    lang: Lang,
    how_to_open: &str,
) -> Vec<Line> {
    if entries.is_empty() {
        return style::wrap(&nothing_yet(lang), PAGE_WIDTH - 1);
    }
    let advice: String = format!("{how_to_open} {}", legend(entries, lang));
    let mut lines: Vec<Line> = style::wrap_in(advice.trim_end(), PAGE_WIDTH - 1, Style::DIM);
    lines.extend(rows(entries, view, lang));
    lines
}

/// What the mark in the list means; nothing, if no game has it.
pub(crate) fn legend(entries: &[Entry], lang: Lang) -> String {
    if entries.iter().all(|entry| entry.counted().help.is_empty()) {
        String::new()
    } else {
        star_is_help(lang)
    }
}

/// "2026-03-14 18:05, won, easy, 15x15, 31 moves".
pub(crate) fn describe(entry: &Entry, view: ArchiveView, lang: Lang) -> String {
    let summary: &Summary = &entry.summary;
    let mut parts: Vec<String> = vec![
        TimeZone::system()
            .to_datetime(summary.ended)
            .strftime(lang.pick("%Y-%m-%d %H:%M", "%d/%m/%Y %H:%M"))
            .to_string(),
        ending(summary, view, lang).to_string(),
        (view.opponent)(&summary.opponent, lang),
        (view.variant)(&summary.variant, lang),
        move_count(lang, summary.moves, lang.plural(summary.moves)),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}

pub(super) fn json(entries: &[Entry], view: ArchiveView) -> Value {
    let game = |(number, entry): (usize, &Entry)| {
        let mut object: Value = summary_json(&entry.summary, view);
        object["number"] = json!(number);
        object["first"] = entry
            .first
            .as_ref()
            .map(|first| summary_json(first, view))
            .into();
        object
    };
    Value::from_iter([("games", Value::from_iter((1..).zip(entries).map(game)))])
}

fn summary_json(summary: &Summary, view: ArchiveView) -> Value {
    let mut object: Value = json!({
        view.result_key: summary.result,
        "date": format!("{:.0}", summary.ended),
        "verdict": summary.verdict.map(Verdict::name),
        "reason": summary.reason,
        "variant": summary.variant,
        "moves": summary.moves,
        "help": summary.help.names(),
    });
    if !summary.opponent.is_empty() {
        object["opponent"] = json!(summary.opponent);
        object["side"] = json!(summary.side.map(Side::number));
    }
    object["figures"] = summary.figures.iter().cloned().collect();
    object
}

pub(super) fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Won => Style::colored(theme::GOOD),
        Verdict::Drawn => Style::PLAIN,
        Verdict::Lost => Style::colored(theme::BAD),
    }
}

/// With the time in this year, and with the year in any other.
fn short_date(ended: DateTime, this_year: i16, lang: Lang) -> String {
    let pattern: &str = if ended.year() == this_year {
        lang.pick("%b %e %H:%M", "%d/%m %H:%M")
    } else {
        lang.pick("%b %e  %Y", "%d/%m/%Y")
    };
    ended.strftime(pattern).to_string()
}

/// The ending that counts, then the last if it went another way.
fn result(entry: &Entry, view: ArchiveView, lang: Lang) -> Line {
    let mut line: Line = ending(entry.counted(), view, lang);
    if !entry.counted().help.is_empty() {
        line.push("*", Style::DIM);
    }
    if entry.counted().result != entry.summary.result {
        line.push(lang.pick(", then ", ", puis "), Style::PLAIN);
        line.append(&ending(&entry.summary, view, lang));
    }
    line
}

fn ending(summary: &Summary, view: ArchiveView, lang: Lang) -> Line {
    let Some(verdict) = summary.verdict else {
        return Line::from((view.neutral_result)(summary, lang));
    };
    let french: &str = match verdict {
        Verdict::Won => "gagnée",
        Verdict::Drawn => "nulle",
        Verdict::Lost => "perdue",
    };
    Line::styled(lang.pick(verdict.name(), french), style_of(verdict))
}

messages! {
    nothing_yet() =>
        "No game yet. Each one that you finish at a terminal is kept here.",
        "Aucune partie pour l'instant. Chacune de celles que vous finissez dans un terminal est gardée ici.";
    star_is_help() => "A * marks a game with help.", "* : partie avec aide.";
    move_count(moves: usize, s: &str) => "{moves} move{s}", "{moves} coup{s}";
    deleted(game: &str) => "Deleted from the archive: {game}.", "Effacée des archives : {game}.";
}
