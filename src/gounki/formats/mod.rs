//! Move files, board files and saves.

pub(crate) mod drawing;
pub(crate) mod protocol;

use std::path::Path;

use super::rules::codes::{BoardError, BoardReader};
use super::rules::position::Position;
use crate::cli::args::Args;
use crate::error::{Failure, Message};
use crate::game::{Game, Side};
use crate::i18n::{Lang, Localize, Phrase, excerpt, messages};
use crate::play::formats::{self, Formats};
use crate::play::options::{POSITION, TURN};
use crate::play::pgn;
use crate::play::pgn::dialect::{Dialect, FEN};
use crate::play::pgn::tokens::{Scan, Token, span};
use crate::record::Record;
use crate::storage::header;
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::{self, Commas, Text};

const START: &str = "start";
const BOARD_OPTION: Phrase = Phrase::new(
    "-c FILE, where FILE holds the starting board",
    "-c FICHIER, où FICHIER contient le plateau de départ",
);

impl Dialect for Position {
    const PLAYER_TAGS: [&'static str; 2] = ["White", "Black"];

    const START_TAGS: &'static [(&'static str, &'static str)] = &[(FEN, START)];

    const A_MOVE: Phrase = Phrase::new("a move such as b2-b3", "un coup tel que b2-b3");

    fn variant_name(&self) -> &'static str {
        "Gounki"
    }

    /// Only PGN and a match's file have it: the coursework's move file is moves alone.
    fn header(&self) -> Vec<(&'static str, String)> {
        Vec::from_iter((*self != Position::start()).then(|| (START, self.to_saved())))
    }

    fn scan(rest: &str, _: bool) -> Option<Scan<'_>> {
        let belongs = |byte: u8| byte.is_ascii_alphanumeric() || b"-+*#".contains(&byte);
        matches!(
            rest.as_bytes(),
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]
        )
        .then(|| Scan::whole(Token::Move, rest, span(rest, belongs)))
    }
}

impl Formats for Position {
    const FORMAT_NAMES: Phrase = Phrase::new(
        "lists of moves, .pgn, boards of 64 codes, and the board that --show draws",
        "les listes de coups, le format .pgn, les plateaux de 64 codes, et le plateau que dessine --show",
    );

    fn set_up(
        args: &Args,
        position: Option<&Text>,
        moves: Option<&Text>,
        turn: Option<Side>,
    ) -> Result<Position, Failure> {
        let asked: Position = match position {
            Some(text) => read_board(text, turn)?,
            None => usual_start(turn.unwrap_or(Side::First)),
        };
        let tags: Option<Text> = moves
            .filter(|moves| pgn::is_pgn::<Position>(moves))
            .map(pgn::header::<Position>);
        let Some((field, stated)) = tags
            .as_ref()
            .or(moves)
            .and_then(|moves| header::stated(moves, START, Position::from_saved))
        else {
            return Ok(asked);
        };
        if args.has(&POSITION) && !asked.stacks().eq(stated.stacks()) {
            Err(field.contradicted_by(POSITION.flag()))
        } else if turn.is_some_and(|turn| turn != stated.turn()) {
            Err(field.contradicted_by(TURN.flag()))
        } else {
            Ok(stated)
        }
    }

    fn games<'a>(text: &'a Text, _: &'a Args) -> Box<dyn Iterator<Item = Text> + 'a> {
        if pgn::is_pgn::<Position>(text) {
            Box::new(formats::pgn_games::<Position>(text))
        } else {
            Box::new(formats::games_of_a_match(text))
        }
    }

    fn read_record(start: Position, text: &Text, _: &Args) -> Result<Loaded<Position>, Failure> {
        if pgn::is_pgn::<Position>(text) {
            return pgn::read(start, text);
        }
        let text: Text = text.without_title(could_hold_a_move);
        Loaded::from_move_list(start, &text, Commas::Separate, PastTheEnd::Refuse)
    }

    fn write_record(record: &Record<Position>, _: &Path, _: [&str; 2]) -> String {
        record.to_move_list()
    }

    fn remark_on_record(record: &Record<Position>, _: &Path, lang: Lang) -> Option<String> {
        let start: &Position = record.start();
        let board: Option<&str> =
            (*start != usual_start(start.turn())).then(|| BOARD_OPTION.get(lang));
        let turn: Option<&str> = (start.turn() == Side::Second).then_some("--turn 2");
        let options: Vec<&str> = turn.into_iter().chain(board).collect();
        let remarks: Vec<String> = (!options.is_empty())
            .then(|| needs_options(lang, &options.join(" ")))
            .into_iter()
            .chain(record.declared_result().map(|_| holds_no_result(lang)))
            .collect();
        (!remarks.is_empty()).then(|| remarks.join(" "))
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

fn usual_start(turn: Side) -> Position {
    Position::from_stacks(Position::start().stacks(), turn)
}

/// Whether a line has a word that is, or may be meant for, a move: a letter with a digit after it
/// at the start, or a dash beside a digit.
fn could_hold_a_move(line: &str) -> bool {
    text::words_of(line, Commas::Separate).any(|word| match word.as_bytes() {
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => true,
        bytes => {
            bytes.len() <= "a1+b2-c3-d4".len()
                && word.contains(['-', '+', '*', '#'])
                && bytes.iter().any(u8::is_ascii_digit)
                && bytes.iter().any(u8::is_ascii_alphabetic)
        }
    })
}

/// Reads 64 codes, or a drawing of the board.
fn read_board(text: &Text, turn: Option<Side>) -> Result<Position, Failure> {
    if drawing::is_drawing(text) {
        return drawing::read(text, turn);
    }
    let text: Text = text.without_title(could_hold_a_move);
    let why = |error: BoardError| move |lang| error.localize(lang);
    let mut reader: BoardReader = BoardReader::default();
    for (line, word) in text.words(Commas::Separate) {
        reader
            .read(word)
            .map_err(|error| text.refuse_line(line, why(error)))?;
    }
    reader
        .finish(turn.unwrap_or(Side::First))
        .map_err(|error| text.refuse(why(error)))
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
        needs_options(options: &str) =>
        "The file holds the moves alone: load it with {options}.",
        "Le fichier ne contient que les coups : chargez-le avec {options}.";
    holds_no_result() =>
        "The file cannot say how the game ended.", "Le fichier ne peut pas dire comment la partie a fini.";
    not_a_side(found: &str) =>
        "found \"{found}\" where the side to move was expected: B or N",
        "« {found} » au lieu du camp au trait : B ou N";
}
