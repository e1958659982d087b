//! Reading back the board that `--show` draws, in either language and alphabet.

use super::setup::Setup;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::messages;
use crate::morpion::messages::FORBIDDEN;
use crate::morpion::rules::diagram::letter;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::play::options::POSITION;
use crate::storage::text::Text;
use crate::terminal::grid::WALLS;

/// The signs that point a cell out.
const MARKS: &str = " []()*<>";

/// The columns of text that a cell takes in a box of its own.
const BOX_WIDTH: usize = 3;

/// The title, the turn and the ending are among so many words beside the board.
const PANEL_WORDS: usize = 1000;

/// A line of the drawing that holds cells.
struct Row<'a> {
    label: usize,
    /// All that follows the left wall.
    rest: &'a str,
}

impl<'a> Row<'a> {
    fn of(line: &'a str) -> Option<Row<'a>> {
        let (label, rest): (&str, &str) = line.split_once(WALLS)?;
        let label: usize = label.trim().parse().ok()?;
        Some(Row { label, rest })
    }

    /// Its cells as a position file has them, and the text that stands beside them.
    fn split(&self, size: usize) -> (String, &'a str) {
        let first: &str = self.rest.split(WALLS).next().unwrap_or_default();
        let is_boxed: bool = first.chars().count() <= BOX_WIDTH;
        let boxes: usize = if is_boxed { size } else { 1 };
        let mut parts = self.rest.splitn(boxes + 1, WALLS);
        let cells: String = parts.by_ref().take(boxes).map(cells_of).collect();
        (cells, parts.next().unwrap_or_default())
    }
}

fn cells_of(drawn: &str) -> String {
    let cells: String = drawn
        .chars()
        .filter(|&sign| !MARKS.contains(sign))
        .map(|sign| {
            if matches!(sign, '·' | '?' | FORBIDDEN) {
                '.'
            } else {
                sign
            }
        })
        .collect();
    if cells.is_empty() {
        ".".to_owned()
    } else {
        cells
    }
}

pub(super) fn is_drawing(text: &Text) -> bool {
    text.lines().any(|(_, line)| Row::of(line).is_some())
}

pub(super) fn set_up(text: &Text, setup: &mut Setup) -> Result<(), Failure> {
    let rows = || {
        text.lines()
            .filter_map(|(number, line)| Some((number, Row::of(line)?)))
    };
    let size: usize = rows().count();
    let labels = || rows().map(|(_, row)| row.label);
    // In either notation.
    let is_labelled: bool = labels().eq(0..size) || labels().eq((1..=size).rev());
    if !Variant::SIZES.contains(&size) || !is_labelled {
        return Err(text.refuse(not_one_board));
    }
    let cells: Vec<(usize, String)> = rows()
        .map(|(number, row)| (number, row.split(size).0))
        .collect();
    let panel: Vec<&str> = text
        .lines()
        .map(|(_, line)| Row::of(line).map_or(line, |row| row.split(size).1))
        .flat_map(str::split_whitespace)
        .filter(|word| word.contains(char::is_alphanumeric))
        .take(PANEL_WORDS)
        .collect();

    setup.size.suggest(size, &POSITION);
    if let Some((connect, rule)) = goal(&panel, size) {
        setup.connect.impose(connect, text, &POSITION);
        // No line is longer than a whole row, so the title then names no rule.
        if connect < size || rule == Rule::Renju {
            setup.rule.impose(rule, text, &POSITION);
        }
    }
    let stones = |side: Side| {
        cells
            .iter()
            .flat_map(|(_, row)| row.matches(letter(side)))
            .count()
    };
    match turn(&panel) {
        Some(side) => setup.turn.impose(side, text, &POSITION),
        None if stones(Side::Second) > stones(Side::First) => {
            setup.turn.suggest(Side::First, &POSITION)
        }
        None => {}
    }
    setup.place(text, cells.into_iter());
    Ok(())
}

/// The winning length and the rule, from a title such as "15x15, exactly 5 in a row".
fn goal(panel: &[&str], size: usize) -> Option<(usize, Rule)> {
    let board: String = format!("{size}x{size},");
    let title: usize = panel
        .iter()
        .position(|word| word.eq_ignore_ascii_case(&board))?;
    match panel[title + 1..] {
        ["renju", ..] => Some((Variant::RENJU.connect(), Rule::Renju)),
        ["exactly" | "exactement", connect, ..] => Some((connect.parse().ok()?, Rule::Exact)),
        [connect, ..] => Some((connect.parse().ok()?, Rule::Freestyle)),
        [] => None,
    }
}

/// The side said to play or, in a finished game, the one that did not move last.
fn turn(panel: &[&str]) -> Option<Side> {
    let side = |word: &str| {
        Side::BOTH
            .into_iter()
            .find(|&side| word.chars().eq([letter(side)]))
    };
    (0..panel.len()).find_map(|start| match panel[start..] {
        [mover, "to", "play", ..]
        | [mover, _, "to", "play", ..]
        | [mover, "de", "jouer", ..]
        | [mover, _, "de", "jouer", ..] => side(mover),
        ["Last", "move:", last, ..]
        | ["Dernier", "coup", last, ..]
        | [last, "wins", "with", ..]
        | [last, "gagne", "avec", ..] => side(last).map(|last| !last),
        _ => None,
    })
}

messages! {
    not_one_board() =>
        "this drawing does not have the rows of one whole board, numbered from 0",
        "ce dessin n'a pas les lignes d'un seul plateau entier, numérotées à partir de 0";
}
