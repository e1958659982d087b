//! Position files, move files and saves.

pub(crate) mod gomocup;
pub(crate) mod psq;

use std::path::Path;

use super::program::options::{self, CONNECT, RULE, SIZE};
use super::rules::cell::Cell;
use super::rules::diagram::{PositionError, marks};
use super::rules::notation::read_number;
use super::rules::position::Position;
use super::rules::variant::{Rule, Variant};
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::cli::options::MOVES;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::{Localize, Phrase, messages};
use crate::play::formats::{self, Formats};
use crate::play::options::{MATCH, POSITION};
use crate::record::{MAX_PLIES, Record};
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::{self, Commas, Text};

impl Formats for Position {
    const VARIANT_OPTIONS: &'static [Opt] = &[SIZE, CONNECT, RULE];

    const FORMAT_NAMES: Phrase = Phrase::new(
        "lists of moves, positions and .psq",
        "les listes de coups, les positions et le format .psq",
    );

    fn header(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn set_up(
        args: &Args,
        file: Option<&Text>,
        _moves: Option<&Text>,
        turn: Option<Side>,
    ) -> Result<Position, Failure> {
        let Some(file) = file else {
            // A `.psq` file may yet bring a board that `--connect` fits.
            let is_psq = |path: &Path| text::has_extension(path, "psq");
            let size: Variant = match args.path(&MOVES) {
                Some(path) if is_psq(&path) => psq::variant(&Text::open(&path)?)?,
                _ => Variant::SMALL,
            };
            return Ok(empty_board(
                options::variant(args, size)?,
                turn.unwrap_or(Side::First),
            ));
        };
        read_position(file, args, turn)
    }

    fn read_record(start: Position, text: &Text, args: &Args) -> Result<Loaded<Position>, Failure> {
        if !psq::is_psq(text) {
            let moves = text.lines().flat_map(|(number, line)| {
                moves_of_line(line)
                    .into_iter()
                    .map(move |word| (number, word))
            });
            return Loaded::from_moves(start, text, moves, PastTheEnd::Refuse);
        }
        let own: Variant = psq::variant(text)?;
        let (size, asked): (usize, usize) = (own.size(), start.variant().size());
        let start: Position = if size == asked {
            start
        } else if [SIZE, POSITION, MATCH]
            .iter()
            .any(|option| args.has(option))
        {
            return Err(text.refuse(move |lang| other_size(lang, size, asked)));
        } else {
            empty_board(options::variant(args, own)?, start.turn())
        };
        let moves: Vec<(usize, Cell)> = psq::moves(text, own)?;
        let moves = moves
            .iter()
            .map(|(number, cell)| (*number, cell.to_string()));
        Loaded::from_moves(start, text, moves, PastTheEnd::Ignore)
    }

    fn write_record(record: &Record<Position>, path: &Path, _: [&str; 2]) -> String {
        if text::has_extension(path, "psq") {
            psq::write(record)
        } else {
            formats::move_list(record)
        }
    }

    fn position_file(&self) -> String {
        self.rows().join("\n") + "\n"
    }

    fn file_holds_turn(&self) -> bool {
        self.shows_turn()
    }

    fn describe(&self, object: &mut serde_json::Value) {
        let variant: Variant = self.variant();
        object["position"] = self.to_string().into();
        object["size"] = variant.size().into();
        object["connect"] = variant.connect().into();
        object["rule"] = Rule::NAMES[variant.rule() as usize].into();
    }

    /// The winning length, the rule, the side to move and the rows: `3 freestyle 1 .../.../...`.
    fn to_saved(&self) -> String {
        let variant: Variant = self.variant();
        let rule: &str = Rule::NAMES[variant.rule() as usize];
        format!(
            "{} {rule} {} {self}",
            variant.connect(),
            self.turn().number()
        )
    }

    fn from_saved(text: &str) -> Option<Position> {
        let [connect, rule, turn, rows]: [&str; 4] =
            text.split(' ').collect::<Vec<&str>>().try_into().ok()?;
        let rows: Vec<&str> = rows.split('/').collect();
        let rule: Rule = Rule::ALL[Rule::NAMES.iter().position(|&name| name == rule)?];
        let turn: Side = Side::BOTH
            .into_iter()
            .find(|side| turn.parse() == Ok(side.number()))?;
        let variant: Variant = Variant::new(rows.len())
            .ok()?
            .with_connect(connect.parse().ok()?)
            .ok()?;
        Position::from_rows(variant.with_rule(rule), &rows, Some(turn)).ok()
    }
}

impl Record<Position> {
    /// The stones of the start, taken from each side in turn, then the moves.
    pub(crate) fn stones_in_order(&self) -> Vec<Cell> {
        let start: &Position = self.start();
        let mut sides = [!start.turn(), start.turn()].map(|side| start.stones(side).iter());
        let mut stones: Vec<Cell> = (0..2 * start.stone_count())
            .filter_map(|back| sides[back % 2].next())
            .collect();
        stones.reverse();
        stones.extend(self.moves());
        stones
    }
}

fn empty_board(variant: Variant, turn: Side) -> Position {
    Position::with_stones(variant, Default::default(), turn)
}

fn read_position(file: &Text, args: &Args, turn: Option<Side>) -> Result<Position, Failure> {
    let (numbers, rows): (Vec<usize>, Vec<&str>) = file
        .lines()
        .flat_map(|(number, line)| line.split('/').map(move |row| (number, row)))
        .take(4 * Variant::SIZES.end())
        .unzip();
    // The width that most rows have, so that an error blames the odd one.
    let widths: Vec<usize> = rows.iter().map(|row| marks(row).count()).collect();
    let votes = |width: usize| {
        (
            widths.iter().filter(|&&own| own == width).count(),
            width == rows.len(),
        )
    };
    let width: Option<usize> = widths.iter().copied().max_by_key(|&width| votes(width));
    let own: Variant = width
        .and_then(|width| Variant::new(width).ok())
        .unwrap_or_default();
    Position::from_rows(options::variant(args, own)?, &rows, turn).map_err(|error| match error {
        PositionError::Row { row, .. } => {
            file.refuse_line(numbers[row], move |lang| error.localize(lang))
        }
        _ => file.refuse(move |lang| error.localize(lang)),
    })
}

/// The moves on a line of a move file. A comma parts only moves that have none, such as `h8`.
fn moves_of_line(line: &str) -> Vec<String> {
    let mut line: String = line
        .split(',')
        .flat_map(|part| [part.trim(), ","])
        .collect();
    line.pop();
    let commas: Commas = if line.contains(char::is_alphabetic) && !has_numbered_cell(&line) {
        Commas::Separate
    } else {
        Commas::Belong
    };
    // One move too many is enough to refuse the file.
    let words: Vec<&str> = text::words_of(&line, commas).take(MAX_PLIES + 1).collect();
    match words[..] {
        // One move, as it is typed at the prompt.
        [row, col] if read_number(row).and(read_number(col)).is_some() => {
            vec![format!("{row},{col}")]
        }
        _ => words.into_iter().map(str::to_owned).collect(),
    }
}

fn has_numbered_cell(line: &str) -> bool {
    text::words_of(line, Commas::Belong)
        .any(|word| word.starts_with(|first: char| first.is_ascii_digit()))
}

messages! {
    other_size(size: usize, asked: usize) =>
        "the game is on {size}x{size}, but the board asked for is {asked}x{asked}",
        "la partie se joue sur {size}x{size}, or le plateau demandé est de {asked}x{asked}";
}
