//! The ratings in `--stats`, each with its chart.

use serde_json::{Value, json};

use super::view::{ArchiveView, Report};
use crate::i18n::{Lang, messages};
use crate::search::level::RUNGS;
use crate::session::rating::{LADDER, PUZZLES, Rating};
use crate::storage::archive::summary::Verdict;
use crate::storage::progress::{Progress, RatedResult};
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme;

const HEIGHT: usize = 5;
const WIDEST: usize = 64;

/// A cell of the chart, by the eighths of it that a bar fills.
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The variants that have a rating, the last played first.
pub(crate) fn rated_variants(progress: &Progress) -> Vec<&str> {
    let mut pools: Vec<&str> = progress.pools();
    pools.retain(|&pool| pool != PUZZLES);
    pools
}

pub(super) fn add(
    progress: &Progress,
    view: ArchiveView,
    display: DisplayOptions,
    report: &mut Report,
) {
    report.warnings.extend(progress.warning(display.lang));
    if view.has_ladder {
        add_ladder(progress, view, display, report);
    }
    let (puzzles, rating): (Vec<&RatedResult>, Rating) =
        (progress.results(PUZZLES), Rating::of(progress, PUZZLES));
    let solved: usize = puzzles
        .iter()
        .filter(|puzzle| puzzle.verdict == Verdict::Won)
        .count();
    report.json["puzzles"] =
        json!({ "tried": puzzles.len(), "solved": solved, "rating": rating.points() });
    if !puzzles.is_empty() {
        report.add(vec![Line::from(puzzles_solved(
            display.lang,
            solved,
            puzzles.len(),
            rating,
        ))]);
    }
}

fn add_ladder(
    progress: &Progress,
    view: ArchiveView,
    display: DisplayOptions,
    report: &mut Report,
) {
    let lang: Lang = display.lang;
    let mut rows: Vec<Value> = Vec::new();
    for variant in rated_variants(progress) {
        let history: Vec<Rating> = Rating::history(progress, variant);
        let (rating, games): (Rating, usize) =
            (history.last().copied().unwrap_or_default(), history.len());
        let title: String = format!(
            "{} {}",
            lang.pick("Rating", "Classement"),
            (view.variant)(variant, lang)
        );
        let heading: String = rated(
            lang,
            title.trim_end(),
            rating,
            LADDER.nearest(rating, RUNGS),
            games,
            lang.plural(games),
        );
        let points: Vec<i32> = [Rating::default()]
            .iter()
            .chain(&history)
            .map(|rating| rating.points())
            .collect();
        report.add(
            [
                vec![Line::styled(heading, Style::BOLD)],
                chart(&points, display),
            ]
            .concat(),
        );
        rows.push(json!({ "variant": variant, "rating": rating.points(), "deviation": rating.deviation(), "games": games }));
    }
    if rows.is_empty() {
        report.add(vec![Line::from(unrated(lang))]);
    }
    report.json["rating"] = rows
        .first()
        .map_or(json!(Rating::default().points()), |row| {
            row["rating"].clone()
        });
    report.json["ratings"] = rows.into();
}

/// A bar for each rating, oldest first, between round numbers. There is at least one.
fn chart(points: &[i32], display: DisplayOptions) -> Vec<Line> {
    let columns: usize = (points.len() * (WIDEST / points.len()).clamp(1, 3)).min(WIDEST);
    // The last of the ratings that share a column, so that today's always shows.
    let shown: Vec<i32> = (1..=columns)
        .map(|column| points[(column * points.len() - 1) / columns])
        .collect();
    let bottom: i32 = (shown.iter().copied().fold(i32::MAX, i32::min) - 25).max(0) / 100 * 100;
    let top: i32 = (shown.iter().copied().fold(bottom + 1, i32::max) + 99) / 100 * 100;
    let row = |row: usize| {
        let cell = |&rating: &i32| {
            let height: i32 = (rating - bottom) * 8 * HEIGHT as i32 / (top - bottom);
            let eighths: usize = (height - 8 * row as i32).clamp(0, 8) as usize;
            display.glyph(EIGHTHS[eighths], [" ", ".", "#"][eighths.div_ceil(4)])
        };
        let label: String = match row {
            0 => bottom.to_string(),
            _ if row + 1 == HEIGHT => top.to_string(),
            _ => String::new(),
        };
        Line::styled(
            format!("{label:>5} {}", display.glyph("│", "|")),
            Style::DIM,
        )
        .with(
            shown.iter().map(cell).collect::<String>(),
            Style::colored(theme::ACCENT),
        )
    };
    (0..HEIGHT).rev().map(row).collect()
}

messages! {
    rated(title: &str, rating: Rating, rung: usize, games: usize, s: &str) =>
        "{title}: {rating} (about level{rung}), after {games} rated game{s}",
        "{title} : {rating} (environ niveau{rung}), après {games} partie{s} classée{s}";
    unrated() =>
        "No rating yet: it comes from games against auto, without help.",
        "Pas encore de classement : il vient des parties contre auto, sans aide.";
    puzzles_solved(solved: usize, tried: usize, rating: Rating) =>
        "Puzzles: {solved} of {tried} solved unaided at the first try; rating {rating}",
        "Problèmes : {solved} sur {tried} du premier coup, sans aide ; classement {rating}";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_as_high_as_its_rating() {
        let display = DisplayOptions {
            ascii: true,
            ..DisplayOptions::default()
        };
        let lines: Vec<String> = chart(&[550, 1000, 700], display)
            .iter()
            .map(|line| line.to_string().trim_end().to_owned())
            .collect();
        assert_eq!(
            lines,
            [
                " 1000 |   ###",
                "      |   ###",
                "      |   ###",
                "      |   ######",
                "  500 |...######"
            ]
        );
        assert!(
            chart(&[0; 10_001], display)
                .iter()
                .all(|line| line.width() < 80)
        );
    }
}
