//! Move files and position files.

mod drawing;
mod games;
mod habits;
mod ogn;
mod position;
pub(crate) mod protocol;
mod reader;
mod start;

mod tokens;

use serde_json::json;

use self::games::{Games, could_be_data};

use super::program::options::RULE;
use super::rules::board::ROW;
use super::rules::position::Position;
use super::rules::variant::{Ending, Rule};
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::{Localize, Phrase, messages};
use crate::play::formats::{self, Formats, TreeFormat};
use crate::play::pgn;
use crate::storage::move_list::Loaded;
use crate::storage::text::Text;

const THE_END: Phrase = Phrase::new(
    "the end of the file, after the position",
    "la fin du fichier, après la position",
);

messages! {
    holds_moves() =>
        "found moves after the position: load a game with -t, not -c",
        "des coups suivent la position : une partie se charge avec -t, et non -c";
    holds_a_game() =>
        "this is a game, not a position: load it with -t, not -c",
        "c'est une partie, et non une position : elle se charge avec -t, et non -c";
    holds_a_drawing() =>
        "this is the drawing of a position: load it with -c, not -t",
        "c'est le dessin d'une position : il se charge avec -c, et non -t";
}

impl Formats for Position {
    const VARIANT_OPTIONS: &'static [Opt] = &[RULE];

    const FORMAT_NAMES: Phrase = Phrase::new(
        "lists of moves, .ogn, .pgn, PlayStrategy's games, positions, and the board that --show draws",
        "les listes de coups, les formats .ogn et .pgn, les parties de PlayStrategy, les positions, et le plateau que dessine --show",
    );

    fn set_up(
        args: &Args,
        file: Option<&Text>,
        _moves: Option<&Text>,
        turn: Option<Side>,
    ) -> Result<Position, Failure> {
        let rule: Rule = args.choice(&RULE, &Rule::ALL)?.unwrap_or_default();
        let start: Position = match (file, turn) {
            (Some(text), _) => {
                read_position(text, turn).inspect(|own| start::note_turn(text, turn, own.turn()))?
            }
            (None, Some(Side::Second)) => Position::default().passed(),
            (None, _) => Position::default(),
        };
        Ok(start.with_rule(rule))
    }

    fn games<'a>(text: &'a Text, args: &'a Args) -> Box<dyn Iterator<Item = Text> + 'a> {
        Box::new(
            formats::games_of_a_match(text)
                .flat_map(|part| Games::of(part.without_title(could_be_data), args)),
        )
    }

    fn read_record(start: Position, text: &Text, args: &Args) -> Result<Loaded<Position>, Failure> {
        reader::read(text, start, args).map_err(|failure| {
            if drawing::is_drawing(text) {
                text.refuse(holds_a_drawing)
            } else {
                failure
            }
        })
    }

    fn tree_formats() -> Vec<TreeFormat<Position>> {
        let ogn: TreeFormat<Position> = TreeFormat {
            extension: "ogn",
            ..TreeFormat::PGN
        };
        vec![ogn, TreeFormat::PGN]
    }

    fn position_file(&self) -> String {
        format!("{self}\n")
    }

    fn describe(&self, object: &mut serde_json::Value) {
        object["position"] = json!(self.to_string());
        object["scores"] = json!(Side::BOTH.map(|side| self.score(side)));
        object["rule"] = json!(self.rule().name());
        object["ending"] = json!(self.ending().map(|ending| match ending {
            Ending::Majority => "majority",
            Ending::Repetition => "repetition",
            Ending::Starvation => "starvation",
        }));
    }

    fn to_saved(&self) -> String {
        format!("{} {self}", self.rule().name())
    }

    fn from_saved(text: &str) -> Option<Position> {
        let (name, position): (&str, &str) = text.split_once(' ')?;
        let rule: Rule = Rule::named(name)?;
        Some(position.parse::<Position>().ok()?.with_rule(rule))
    }
}

/// Reads a position, or its drawing. `turn` says who moves if the file does not.
fn read_position(text: &Text, turn: Option<Side>) -> Result<Position, Failure> {
    if drawing::is_drawing(text) {
        return drawing::read(text, turn);
    }
    // A spreadsheet's header row may name the houses, so only numbers make a line data.
    let has_counts = |line: &str| {
        let numbers = line.split(|letter: char| !letter.is_ascii_digit());
        line.starts_with('[') || numbers.filter(|own| !own.is_empty()).count() > ROW
    };
    let text: Text = text.without_title(has_counts);
    let mut lines = text.lines();
    let (line, fields): (usize, &str) = lines.next().unwrap_or((1, ""));
    let fields: &str = fields.split(" #").next().unwrap_or(fields);
    if fields.starts_with('[') && pgn::is_pgn::<Position>(&text) {
        return Err(text.refuse_line(line, holds_a_game));
    } else if fields
        .split(' ')
        .any(|word| word.eq_ignore_ascii_case("moves"))
    {
        return Err(text.refuse_line(line, holds_moves));
    }
    let position: Position = position::read(fields, turn)
        .map_err(|error| text.refuse_line(line, move |lang| error.localize(lang)))?;
    match lines.next() {
        Some((line, more)) => Err(text.unexpected(line, more, THE_END)),
        None => Ok(position),
    }
}
