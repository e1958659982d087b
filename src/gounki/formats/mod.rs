//! Move files, board files and saves.

pub(crate) mod protocol;

use super::rules::codes::{BoardError, BoardReader};
use super::rules::position::Position;
use crate::cli::args::Args;
use crate::error::{Failure, Message};
use crate::game::{Game, Side};
use crate::i18n::{Localize, excerpt, messages};
use crate::play::formats::Formats;
use crate::storage::text::{Commas, Text};

impl Formats for Position {
    fn set_up(_: &Args, file: Option<&Text>, turn: Option<Side>) -> Result<Position, Failure> {
        let turn: Side = turn.unwrap_or(Side::First);
        let Some(text) = file else {
            return Ok(Position::from_stacks(Position::start().stacks(), turn));
        };
        let why = |error: BoardError| move |lang| error.localize(lang);
        let mut reader: BoardReader = BoardReader::default();
        for (line, word) in text.words(Commas::Separate) {
            reader
                .read(word)
                .map_err(|error| text.refuse_line(line, why(error)))?;
        }
        reader.finish(turn).map_err(|error| text.refuse(why(error)))
    }

    fn position_file(&self) -> String {
        self.codes().map(|code| code + "\n").collect()
    }

    fn file_holds_turn(&self) -> bool {
        self.turn() == Side::First
    }

    fn describe(&self, object: &mut serde_json::Value) {
        object["position"] = self.to_string().into();
    }

    /// The 64 codes, then `B` or `N` for the side to move.
    fn to_saved(&self) -> String {
        format!("{self} {}", ["B", "N"][self.turn().index()])
    }

    fn from_saved(text: &str) -> Option<Position> {
        read_with_turn(text).ok()
    }
}

pub(super) fn read_with_turn(text: &str) -> Result<Position, Message> {
    let (codes, letter): (&str, &str) = text.trim().split_once(' ').unwrap_or((text, "B"));
    let turn: Side = match letter.trim() {
        "B" | "b" | "1" => Side::First,
        "N" | "n" | "2" => Side::Second,
        other => {
            let found: String = excerpt(other);
            return Err(Message::new(move |lang| not_a_side(lang, &found)));
        }
    };
    Position::from_codes(codes, turn).map_err(Message::of)
}

messages! {
    not_a_side(found: &str) =>
        "found \"{found}\" where the side to move was expected: B or N",
        "« {found} » au lieu du camp au trait : B ou N";
}
