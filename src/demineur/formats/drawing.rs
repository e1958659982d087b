//! A board as the program draws it, with or without its inner lines, labels, hint and odds.

use super::error::{Fault, FormatError};
use super::rows;
use crate::demineur::rules::{Board, MarkedPosition, Position, Setup, Size};
use crate::i18n::{Phrase, messages};
use crate::storage::text::Text;
use crate::terminal::grid::WALLS;

const BORDER: &str = "┌┬┐├┼┤└┴┘─+-";
/// What stands in the frame where the board goes on.
const ARROWS: [char; 8] = ['▲', '▼', '◀', '▶', '^', 'v', '<', '>'];
/// How the counter's line starts, in either language.
const COUNTERS: [&str; 2] = ["bombs:", "bombes :"];
const CELL: Phrase = Phrase::new("a cell of the board", "une case de la grille");

/// What a drawn cell tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    Number(u8),
    Hidden,
    /// Hidden, and shown as safe by a hint or the odds, even if it bears a mark.
    ProvedSafe,
    Mark,
    WrongMark,
    Bomb,
}

struct Drawing {
    /// The line of the top of the frame.
    line: usize,
    /// Each with the number of its line.
    rows: Vec<(usize, Vec<Face>)>,
    /// The bombs less the marks.
    counter: Option<isize>,
}

pub(super) fn is_in(text: &Text) -> bool {
    // Looking for a wall first spares most files a pass over their lines.
    WALLS.iter().any(|&wall| text.body().contains(wall))
        && text.lines().any(|(_, line)| is_border(line))
}

/// Each drawing of a text, with the lines under it.
pub(super) fn boards(text: &Text) -> impl Iterator<Item = Text> {
    let mut is_after_row: bool = false;
    let is_top = move |line: &str| {
        !std::mem::replace(&mut is_after_row, line.contains(WALLS)) && is_border(line)
    };
    text.split_before(is_top).filter(is_in)
}

/// The layout of a finished game, whose drawing shows every bomb.
pub(super) fn read_layout(text: &Text) -> Result<Board, FormatError> {
    let drawing: Drawing = Drawing::read(text)?;
    if !drawing.shows_every_bomb() {
        return Err(Fault::UnfinishedDrawing.at(drawing.line));
    }
    let symbol = |face: &Face| match *face {
        Face::Number(number) => char::from(b'0' + number),
        Face::Bomb | Face::Mark => rows::BOMB,
        Face::Hidden | Face::ProvedSafe | Face::WrongMark => '.',
    };
    let rows: Vec<(usize, String)> = drawing
        .rows
        .iter()
        .map(|(line, faces)| (*line, faces.iter().map(symbol).collect()))
        .collect();
    rows::read_plain(rows.iter().map(|(line, row)| (*line, row.as_str())))
}

/// What the player sees. The total of bombs is the counter's, with the marks.
pub(super) fn read_position(text: &Text) -> Result<MarkedPosition, FormatError> {
    let drawing: Drawing = Drawing::read(text)?;
    let bombs: usize = if drawing.shows_every_bomb() {
        drawing.count(&[Face::Bomb, Face::Mark])
    } else {
        let marks: usize = drawing.count(&[Face::Mark]);
        let total = |counter: isize| marks.checked_add_signed(counter);
        let total: Option<usize> = drawing.counter.and_then(total);
        total.ok_or(Fault::NoCounter.at(drawing.line))?
    };
    if drawing.count(&[Face::ProvedSafe]) > 0 {
        text.note(move |lang| total_assumed(lang, bombs));
    }
    let setup: Setup = Setup::of(drawing.rows.len(), drawing.rows[0].1.len(), bombs)
        .map_err(|error| Fault::Setup(error).at(drawing.line))?;
    let number = |face: Face| match face {
        Face::Number(number) => Some(number),
        _ => None,
    };
    let position: Position = Position::new(setup, drawing.faces().map(number).collect());
    Ok(MarkedPosition::new(
        position,
        drawing.faces().map(|face| face == Face::Mark),
    ))
}

impl Drawing {
    /// It has a row at least, and all its rows have one length.
    fn read(text: &Text) -> Result<Drawing, FormatError> {
        let mut lines = text
            .lines()
            .skip_while(|(_, line)| !is_border(line))
            .peekable();
        let &(top, border): &(usize, &str) = lines.peek().ok_or(Fault::Empty)?;
        // Without inner lines a cell is two columns wide, so the frame's width is even.
        let has_inner_lines: bool = border.chars().count() % 2 == 1;
        let mut rows: Vec<(usize, Vec<Face>)> = Vec::new();
        let mut is_closed: bool = false;
        while let Some((number, line)) =
            lines.next_if(|(_, line)| is_border(line) || line.contains(WALLS))
        {
            is_closed = is_border(line) && !line.starts_with('├');
            if is_border(line) && line.contains(ARROWS) {
                return Err(Fault::PartOfABoard.at(number));
            } else if !is_border(line) {
                let faces: Vec<Face> =
                    read_row(line, has_inner_lines).map_err(|fault| fault.at(number))?;
                let first: Option<usize> = rows.first().map(|(_, first)| first.len());
                rows::check_row(rows.len(), faces.len(), first)
                    .map_err(|fault| fault.at(number))?;
                rows.push((number, faces));
            }
        }
        if rows.is_empty() || !is_closed {
            return Err(Fault::PartOfABoard.at(top));
        }
        Ok(Drawing {
            line: top,
            rows,
            counter: lines.find_map(|(_, line)| read_counter(line)),
        })
    }

    fn faces(&self) -> impl Iterator<Item = Face> {
        self.rows.iter().flat_map(|(_, faces)| faces).copied()
    }

    fn count(&self, kinds: &[Face]) -> usize {
        self.faces().filter(|face| kinds.contains(face)).count()
    }

    /// After a loss the bombs are drawn, and after a win they are all that is left, marked.
    fn shows_every_bomb(&self) -> bool {
        let is_won: bool = self.count(&[Face::Hidden, Face::ProvedSafe]) == 0
            && self.counter.is_none_or(|counter| counter == 0);
        is_won || self.count(&[Face::Bomb]) > 0
    }
}

fn is_border(line: &str) -> bool {
    line.starts_with(['┌', '├', '└', '+'])
        && line.contains(['─', '-'])
        && line
            .chars()
            .all(|letter| BORDER.contains(letter) || ARROWS.contains(&letter))
}

fn read_row(line: &str, has_inner_lines: bool) -> Result<Vec<Face>, Fault> {
    let inside: Option<(&str, &str)> = line
        .split_once(WALLS)
        .and_then(|(_, rest)| rest.rsplit_once(WALLS));
    let (inside, _): (&str, &str) = inside.ok_or(Fault::PartOfABoard)?;
    let inside: String = inside.replace('💣', " *");
    let most: usize = Size::LONGEST_SIDE + 1;
    if has_inner_lines {
        return inside.split(WALLS).take(most).map(read_face).collect();
    }
    let letters: Vec<char> = inside.chars().take(2 * most).collect();
    letters
        .chunks(2)
        .map(|cell| read_face(&String::from_iter(cell)))
        .collect()
}

fn read_face(cell: &str) -> Result<Face, Fault> {
    // A hint puts its numbers in brackets, or points to them.
    Ok(match cell.trim_matches([' ', '(', ')', '>']) {
        "" => Face::Number(0),
        "✓" | "+" => Face::ProvedSafe,
        "?" | "⚑" | "F" => Face::Mark,
        "X" | "x" => Face::WrongMark,
        "*" => Face::Bomb,
        chance if chance == "!" || chance.starts_with('.') || chance.ends_with('%') => Face::Hidden,
        other => match other.parse() {
            Ok(number @ 0..=8) => Face::Number(number),
            _ => return Err(Fault::unexpected(other, CELL)),
        },
    })
}

fn read_counter(line: &str) -> Option<isize> {
    let line: String = line.to_lowercase();
    let rest: &str = COUNTERS.iter().find_map(|word| line.strip_prefix(word))?;
    rest.split_whitespace().next()?.parse().ok()
}

messages! {
    total_assumed(bombs: usize) =>
        "the total of bombs is taken to be {bombs}, which holds unless a cell shown as safe bore a mark",
        "le total de bombes retenu est {bombs}, ce qui est juste sauf si une case montrée sûre portait une marque";
}
