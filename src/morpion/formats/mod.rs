//! Position files, move files and saves.

mod dialect;
mod drawing;
pub(crate) mod gomocup;
mod move_list;
mod offsets;

mod position_file;
mod psq;
mod setup;
mod sgf;

use std::path::Path;

use self::setup::Setup;
use super::program::options::{CONNECT, RULE, SIZE};
use super::rules::cell::Cell;
use super::rules::position::Position;
use super::rules::variant::{Rule, Variant};
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::cli::options::MOVES;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::{Phrase, messages};
use crate::play::formats::{self, Formats, TreeFormat};
use crate::play::options::POSITION;
use crate::play::pgn;
use crate::record::Record;
use crate::storage::move_list::Loaded;
use crate::storage::text::{self, Text};

/// How a file of games is written, as its content shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    MoveList,
    Pgn,
    Psq,
    Sgf,
}

impl Format {
    fn of(text: &Text) -> Format {
        if sgf::is_sgf(text) {
            Format::Sgf
        } else if psq::is_psq(text) {
            Format::Psq
        } else if pgn::is_pgn::<Position>(text) {
            Format::Pgn
        } else {
            Format::MoveList
        }
    }
}

impl Formats for Position {
    const VARIANT_OPTIONS: &'static [Opt] = &[SIZE, CONNECT, RULE];

    const FORMAT_NAMES: Phrase = Phrase::new(
        "lists of moves, .pgn, .psq and .sgf with -t, and with -c positions and the board that --show draws",
        "les listes de coups, .pgn, .psq et .sgf avec -t, et avec -c les positions et le plateau que dessine --show",
    );

    fn set_up(
        args: &Args,
        position: Option<&Text>,
        moves: Option<&Text>,
        turn: Option<Side>,
    ) -> Result<Position, Failure> {
        let mut setup: Setup = Setup::of_options(args, turn)?;
        if let Some(text) = position {
            position_file::set_up(text, &mut setup)?;
        }
        if let Some(text) = moves {
            match Format::of(text) {
                Format::MoveList => move_list::set_up(text, &mut setup)?,
                Format::Pgn => setup.apply_header(&pgn::header::<Position>(text), &MOVES)?,
                Format::Psq => psq::set_up(text, &mut setup)?,
                Format::Sgf => sgf::set_up(text, &mut setup)?,
            }
        }
        setup.start(moves.or(position))
    }

    fn games<'a>(text: &'a Text, _: &'a Args) -> Box<dyn Iterator<Item = Text> + 'a> {
        match Format::of(text) {
            Format::MoveList => move_list::games(text),
            Format::Pgn => Box::new(formats::pgn_games::<Position>(text)),
            Format::Psq => Box::new(psq::games(text)),
            Format::Sgf => Box::new(sgf::games(text)),
        }
    }

    fn read_record(start: Position, text: &Text, args: &Args) -> Result<Loaded<Position>, Failure> {
        match Format::of(text) {
            Format::MoveList => {
                // A `.psq` file that has lost its header has the column first, and counts from 1.
                if text.has_extension("psq") && !text.body().starts_with('#') {
                    text.note(not_psq);
                }
                let is_size_given: bool = is_size_given(&start, args);
                move_list::read(start, text, is_size_given)
            }
            Format::Pgn => pgn::read(start, text),
            Format::Psq => psq::read(start, text),
            Format::Sgf => sgf::read(start, text),
        }
    }

    fn read_opening(
        start: Position,
        text: &Text,
        args: &Args,
    ) -> Result<Record<Position>, Failure> {
        let is_size_given: bool = is_size_given(&start, args);
        let loaded: Loaded<Position> = match text.lines().next() {
            Some((number, line)) if offsets::is_offsets(line) => {
                offsets::read(start, text, number, line)?
            }
            _ => move_list::read(start, text, is_size_given)?,
        };
        Ok(loaded.record)
    }

    fn tree_formats() -> Vec<TreeFormat<Position>> {
        let sgf: TreeFormat<Position> = TreeFormat {
            extension: "sgf",
            recognises: sgf::is_sgf,
            write: sgf::write,
            has_properties: true,
        };
        vec![sgf, TreeFormat::PGN]
    }

    fn keeps_tag(name: &str, path: &Path) -> bool {
        text::has_extension(path, "psq") && psq::is_own_tag(name)
    }

    fn write_record(record: &Record<Position>, path: &Path, players: [&str; 2]) -> String {
        if text::has_extension(path, "psq") {
            psq::write(record, players)
        } else {
            formats::move_list(record)
        }
    }

    fn position_file(&self) -> String {
        position_file::write(self)
    }

    fn describe(&self, object: &mut serde_json::Value) {
        let variant: Variant = self.variant();
        object["position"] = self.to_string().into();
        object["size"] = variant.size().into();
        object["connect"] = variant.connect().into();
        object["rule"] = variant.rule().name().into();
        object["forbidden"] = (self.forbidden_points().iter())
            .map(|cell| self.write_move(cell))
            .collect();
    }

    /// The winning length, the rule, the side to move and the rows: `3 freestyle 1 .../.../...`.
    fn to_saved(&self) -> String {
        let variant: Variant = self.variant();
        let rule: &str = variant.rule().name();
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
        let rule: Rule = Rule::named(rule)?;
        let turn: Side = Side::BOTH
            .into_iter()
            .find(|side| turn.parse() == Ok(side.number()))?;
        let variant: Variant = Variant::new(rows.len())
            .ok()?
            .with_connect(connect.parse().ok()?)
            .ok()?;
        Position::from_rows(variant.try_rule(rule).ok()?, &rows, Some(turn)).ok()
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

fn is_size_given(start: &Position, args: &Args) -> bool {
    start.variant().size() != Variant::SMALL.size() || args.has(&SIZE) || args.has(&POSITION)
}

messages! {
    not_psq() =>
        "it has no .psq header, and is read as a list of moves: row first, from 0",
        "faute d'en-tête .psq, il est lu comme une liste de coups : la ligne d'abord, à partir de 0";
}
