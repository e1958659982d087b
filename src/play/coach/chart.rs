//! The course of a game, as a chart.

use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme::{self, Color};

/// Rows on each side of the line of even chances.
const HALF_HEIGHT: usize = 3;
const WIDEST: usize = 64;

/// Bars that rise when the first side is ahead and fall when the second is. `chances` are the
/// first side's after each move, and there is at least one. `turning_point` is an index into them,
/// and `number` gives the label of such an index.
pub(super) fn draw(
    chances: &[f64],
    turning_point: Option<usize>,
    sides: [&str; 2],
    number: impl Fn(usize) -> String,
    display: DisplayOptions,
) -> Vec<Line> {
    let columns: usize = (chances.len() * (WIDEST / chances.len()).clamp(1, 3)).min(WIDEST);
    // The last of the moves that share a column, so that the final result always shows.
    let move_at = |column: usize| ((column + 1) * chances.len() - 1) / columns;
    let halves_at = |column: usize| {
        ((chances[move_at(column)] - 0.5) * 4.0 * HALF_HEIGHT as f64).round() as i32
    };
    let margin: usize = sides
        .iter()
        .map(|side| side.chars().count())
        .max()
        .unwrap_or(0)
        .max(4);
    let row =
        |label: &str, edge: &str| Line::from(format!("{label:>margin$} ")).with(edge, Style::DIM);

    let bars = |level: usize, sign: i32| {
        let (side, half, color): (&str, &str, Color) = match sign {
            1 => (sides[0], display.glyph("▄", "."), theme::WARNING),
            _ => (sides[1], display.glyph("▀", "'"), theme::ACCENT),
        };
        let cell = |column: usize| match sign * halves_at(column) - 2 * level as i32 {
            2.. => display.glyph("█", "#"),
            1 => half,
            _ => " ",
        };
        let label: &str = if level + 1 == HALF_HEIGHT { side } else { "" };
        row(label, display.glyph("│", "|")).with(
            (0..columns).map(cell).collect::<String>(),
            Style::colored(color),
        )
    };
    let mut lines: Vec<Line> = (0..HALF_HEIGHT).rev().map(|level| bars(level, 1)).collect();
    let turn: Option<usize> =
        turning_point.and_then(|turn| (0..columns).find(|&column| move_at(column) >= turn));
    let axis: String = (0..columns)
        .map(|column| {
            if Some(column) == turn {
                "?"
            } else {
                display.glyph("─", "-")
            }
        })
        .collect();
    lines.push(row("50 %", display.glyph("┼", "+")).with(axis, Style::PLAIN));
    lines.extend((0..HALF_HEIGHT).map(|level| bars(level, -1)));

    let mut numbers: String = String::new();
    for column in (0..columns).step_by(12) {
        numbers = format!("{numbers:<column$}{}", number(move_at(column)));
    }
    lines.push(row("", " ").with(numbers, Style::DIM));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_rise_for_the_first_side_and_fall_for_the_second() {
        let display = DisplayOptions {
            ascii: true,
            ..DisplayOptions::default()
        };
        let lines: Vec<String> = draw(
            &[0.5, 1.0, 0.25],
            Some(2),
            ["X", "O"],
            |index| (index + 1).to_string(),
            display,
        )
        .iter()
        .map(|line| line.to_string().trim_end().to_owned())
        .collect();
        let expected = [
            "   X |   ###",
            "     |   ###",
            "     |   ###",
            "50 % +------?--",
            "     |      ###",
            "     |      '''",
            "   O |",
            "      1",
        ];
        assert_eq!(lines, expected);
    }

    #[test]
    fn a_long_game_fits_the_page() {
        let lines = draw(
            &[0.9; 1100],
            Some(1099),
            ["White", "Black"],
            |index| index.to_string(),
            DisplayOptions::default(),
        );
        assert!(lines.iter().all(|line| line.width() < 80));
        assert!(lines[HALF_HEIGHT].to_string().ends_with('?'));
    }
}
