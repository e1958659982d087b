//! The board: the hidden code, then every guess with its pegs.

use super::{painted, pegs_in_words};
use crate::i18n::{Lang, messages};
use crate::mastermind::rules::code::{Attempt, Code, Pegs};
use crate::mastermind::rules::game::{Game, Status};
use crate::mastermind::rules::variant::Rules;
use crate::terminal::grid::Grid;
use crate::terminal::style::{self, DisplayOptions, Line, PAGE_WIDTH, Style};
use crate::terminal::theme;

/// Empty rows are drawn up to this many rows in all, which leaves room for the prompt in 24 lines.
const MOST_ROWS_AHEAD: usize = 12;
const WHITE: Style = Style::BOLD;
const RED: Style = Style::colored(theme::BAD).bold();

/// Draws a game. `pending` is a guess that waits for its pegs.
pub(crate) fn draw(
    display: DisplayOptions,
    game: &Game,
    pending: Option<Code>,
    legend: bool,
) -> Vec<Line> {
    let (rules, attempts): (Rules, &[Attempt]) = (game.rules(), game.attempts());
    let guesses: Vec<Code> = attempts
        .iter()
        .map(|row| row.guess)
        .chain(pending)
        .collect();
    let grid: Grid = Grid {
        rows: guesses.len().max(rules.tries().min(MOST_ROWS_AHEAD)),
        cols: 2,
        cell_width: 2 * rules.length() + 2,
        inner_lines: false,
    };
    let blank =
        |symbol: &str, style: Style| Line::styled(vec![symbol; rules.length()].join(" "), style);
    let mut lines: Vec<Line> = grid.draw(display, |row, col| {
        match (col, guesses.get(row), attempts.get(row)) {
            (0, Some(&guess), _) => indented(" ", &painted(guess, " ")),
            (0, None, _) => indented(" ", &blank(hole(display), Style::DIM)),
            (_, _, Some(attempt)) => indented("  ", &pegs(display, attempt.pegs, rules.length())),
            (_, _, None) => Line::default(),
        }
    });
    let label_width: usize = grid.rows.to_string().len().max(2);
    grid.label_rows(&mut lines, label_width, |row| (row + 1).to_string());
    for (row, attempt) in attempts.iter().enumerate() {
        let line: &mut Line = &mut lines[grid.line_of(row)];
        line.push(
            format!(" {}", pegs_in_words(display.lang, attempt.pegs)),
            Style::PLAIN,
        );
        match game.status() {
            Status::Contradicted(rows) if rows.contains(&row) => line.push(" !", RED),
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

/// White pegs first, then red, then empty holes: their order says nothing of which digit is meant.
pub(super) fn pegs(display: DisplayOptions, pegs: Pegs, holes: usize) -> Line {
    let mut line: Line = Line::default();
    for place in 0..holes {
        if place > 0 {
            line.push(" ", Style::PLAIN);
        }
        match place {
            _ if place < pegs.exact() => line.push(white_peg(display), WHITE),
            _ if place < pegs.exact() + pegs.near() => line.push(red_peg(display), RED),
            _ => line.push(hole(display), Style::DIM),
        }
    }
    line
}

pub(super) fn legend(display: DisplayOptions) -> [Line; 2] {
    let lang: Lang = display.lang;
    [
        Line::styled(white_peg(display), WHITE).with(white_means(lang), Style::PLAIN),
        Line::styled(red_peg(display), RED).with(red_means(lang), Style::PLAIN),
    ]
}

/// The legend goes beside the board where the longest row leaves room, and else under it.
fn with_legend(mut lines: Vec<Line>, display: DisplayOptions, rules: Rules) -> Vec<Line> {
    const WIDEST_WORDS: usize = " 2 blancs, 2 rouges <".len();
    let [white, red]: [Line; 2] = legend(display);
    let mut palette: Line = Line::from(digits_are(display.lang));
    for digit in rules.each_digit() {
        palette.append(&indented(" ", &painted(Code::new([digit]), "")));
    }
    let side: [Line; 5] = [Line::default(), Line::default(), white, red, palette];
    let column: usize = lines[1].width() + WIDEST_WORDS + 2;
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

fn white_peg(display: DisplayOptions) -> &'static str {
    display.glyph("○", "o")
}

fn red_peg(display: DisplayOptions) -> &'static str {
    display.glyph("●", "x")
}

fn hole(display: DisplayOptions) -> &'static str {
    display.glyph("·", ".")
}

messages! {
    white_means() => " white: well placed", " blanc : bien placé";
    red_means() => " red: misplaced", " rouge : mal placé";
    digits_are() => "digits", "chiffres";
}
