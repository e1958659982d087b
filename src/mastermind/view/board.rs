//! The board: the hidden code, then every guess with its pegs.

use super::painted;
use super::palette::{self, KeyColors};
use super::words::{Noun, peg_names, pegs_in_words};
use crate::i18n::messages;
use crate::mastermind::rules::code::{Attempt, Code, Pegs};
use crate::mastermind::rules::game::{Game, Status};
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::terminal::grid::Grid;
use crate::terminal::style::{self, DisplayOptions, Line, PAGE_WIDTH, Style};
use crate::terminal::theme;

/// Empty rows are drawn up to this many rows in all, which leaves room for the prompt in 24 lines.
const MOST_ROWS_AHEAD: usize = 12;
const CLASH: Style = Style::colored(theme::BAD).bold();
/// The ink of the frame, and the ground of the board.
pub(super) const SURFACE: Style = Style::colored(palette::WOOD).on(palette::BOARD);

/// Draws a game. `pending` is a guess that waits for its pegs.
pub(crate) fn draw(
    display: DisplayOptions,
    game: &Game,
    pending: Option<Code>,
    legend: bool,
) -> Vec<Line> {
    draw_rows(display, game, pending, legend, MOST_ROWS_AHEAD)
}

/// The same with empty rows up to `least_rows` in all.
pub(crate) fn draw_rows(
    display: DisplayOptions,
    game: &Game,
    pending: Option<Code>,
    legend: bool,
    least_rows: usize,
) -> Vec<Line> {
    let (rules, attempts): (Rules, &[Attempt]) = (game.rules(), game.attempts());
    let guesses: Vec<Code> = attempts
        .iter()
        .map(|row| row.guess)
        .chain(pending)
        .collect();
    let grid: Grid = Grid {
        rows: guesses.len().max(rules.tries().min(least_rows)),
        cols: 2,
        cell_width: 2 * rules.length() + 2,
        inner_lines: false,
    };
    let blank =
        |symbol: &str, style: Style| Line::styled(vec![symbol; rules.length()].join(" "), style);
    let mut lines: Vec<Line> = grid.draw(display, |row, col| {
        match (col, guesses.get(row), attempts.get(row)) {
            (0, Some(&guess), _) => indented(" ", &painted(guess, " ")),
            (0, None, _) => indented(" ", &blank(hole(display), palette::MUTED)),
            (_, _, Some(attempt)) => indented(
                "  ",
                &pegs(display, rules.scoring(), attempt.pegs, rules.length(), " "),
            ),
            (_, _, None) => Line::default(),
        }
    });
    lines
        .iter_mut()
        .for_each(|line| *line = std::mem::take(line).painted(SURFACE));
    let label_width: usize = grid.rows.to_string().len().max(2);
    grid.label_rows(&mut lines, label_width, |row| (row + 1).to_string());
    for (row, attempt) in attempts.iter().enumerate() {
        let line: &mut Line = &mut lines[grid.line_of(row)];
        line.push(
            format!(
                " {}",
                pegs_in_words(display.lang, rules.scoring(), attempt.pegs)
            ),
            Style::PLAIN,
        );
        match game.status() {
            Status::Contradicted(rows) if rows.contains(&row) => line.push(" !", CLASH),
            Status::Playing if row + 1 == guesses.len() => line.push(" <", Style::BOLD),
            _ => {}
        }
    }
    let secret: Line = game
        .revealed()
        .map_or_else(|| blank("?", Style::BOLD), |code| painted(code, " "));
    lines.insert(0, indented(&" ".repeat(label_width + 3), &secret));
    if legend {
        with_legend(lines, display, rules)
    } else {
        lines
    }
}

/// Well placed first, then misplaced, then empty holes: their order says nothing of which digit is meant.
pub(crate) fn pegs(
    display: DisplayOptions,
    scoring: Scoring,
    pegs: Pegs,
    holes: usize,
    gap: &str,
) -> Line {
    let [exact, near]: [Line; 2] = key_pegs(display, scoring);
    let mut line: Line = Line::default();
    for place in 0..holes {
        if place > 0 {
            line.push(gap, Style::PLAIN);
        }
        match place {
            _ if place < pegs.exact() => line.append(&exact),
            _ if place < pegs.exact() + pegs.near() => line.append(&near),
            _ if palette::keys(scoring).ground.is_some() => line.push(
                hole(display),
                Style {
                    dim: true,
                    ..Style::colored(palette::keys(scoring).exact)
                },
            ),
            _ => line.push(hole(display), palette::MUTED),
        }
    }
    line.painted(key_surface(scoring))
}

/// Each kind of peg with its meaning.
pub(super) fn legend(display: DisplayOptions, scoring: Scoring) -> [Line; 2] {
    let [exact, near]: [Line; 2] = key_pegs(display, scoring);
    let names: [Noun; 2] = peg_names(display.lang, scoring);
    [
        exact.with(exact_means(display.lang, names[0].one), Style::PLAIN),
        near.with(near_means(display.lang, names[1].one), Style::PLAIN),
    ]
}

/// The legend goes beside the board where the longest row leaves room, and else under it.
fn with_legend(mut lines: Vec<Line>, display: DisplayOptions, rules: Rules) -> Vec<Line> {
    let widest_words: usize = match rules.scoring() {
        Scoring::BullsAndCows => " 2 taureaux, 2 vaches <".len(),
        _ => " 2 blancs, 2 rouges <".len(),
    };
    let [exact, near]: [Line; 2] = legend(display, rules.scoring());
    let mut digits: Line = Line::from(digits_are(display.lang));
    for digit in rules.each_digit() {
        digits.append(&indented(" ", &painted(Code::new([digit]), "")));
    }
    let side: [Line; 5] = [Line::default(), Line::default(), exact, near, digits];
    let column: usize = lines[1].width() + widest_words + 2;
    if column + style::block_width(&side) < PAGE_WIDTH {
        lines[1].pad_to(column);
        return style::beside(lines, &side, 0);
    }
    let mut under: Line = Line::default();
    for entry in &side[2..] {
        under.append(&indented("   ", entry));
    }
    lines.push(under);
    lines
}

fn indented(margin: &str, line: &Line) -> Line {
    let mut whole: Line = Line::from(margin);
    whole.append(line);
    whole
}

/// The peg of a well placed digit, then that of a misplaced one. A white peg is hollow.
pub(super) fn key_pegs(display: DisplayOptions, scoring: Scoring) -> [Line; 2] {
    let (hollow, full): (&str, &str) = display.glyph(("○", "●"), ("o", "x"));
    let (exact, near): (&str, &str) = if scoring == Scoring::WhiteRed {
        (hollow, full)
    } else {
        (full, hollow)
    };
    let colors: KeyColors = palette::keys(scoring);
    [(exact, colors.exact), (near, colors.near)].map(|(peg, color)| {
        Line::styled(peg, Style::colored(color).bold()).painted(key_surface(scoring))
    })
}

/// The ground that the pegs bring with them, if they cannot do with the board's.
fn key_surface(scoring: Scoring) -> Style {
    Style {
        ground: palette::keys(scoring).ground,
        ..Style::PLAIN
    }
}

pub(super) fn hole(display: DisplayOptions) -> &'static str {
    display.glyph("·", ".")
}

messages! {
    exact_means(peg: &str) => " {peg}: well placed", " {peg} : bien placé";
    near_means(peg: &str) => " {peg}: misplaced", " {peg} : mal placé";
    digits_are() => "digits", "chiffres";
}
