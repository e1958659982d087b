//! The `gounki` program: its manual, its files and its engine protocol.

use std::process::ExitCode;
use std::time::Duration;

use super::board_file::{BoardError, BoardReader};
use super::position::Position;
use super::tutorial;
use crate::game::{Game, Side};
use crate::play::bench::Workload;
use crate::play::filing::Filed;
use crate::play::learning;
use crate::play::player::Method;
use crate::play::protocol::link::{Fault, Link};
use crate::play::protocol::uci::{self, Uci};
use crate::play::protocol::{Spoken, uci_server};
use crate::play::tabletop::{OwnCommand, OwnPlayer, Tabletop};
use crate::record::game::Record;
use crate::record::loaded::{Loaded, PastTheEnd};
use crate::record::text::{Commas, Text};
use crate::terminal::args::Args;
use crate::terminal::failure::{Failure, Reason};
use crate::terminal::language::{Localize, Phrase, excerpt, messages};
use crate::terminal::manual::{Glossary, Manual, Opt, Section, Value};
use crate::terminal::program::Invocation;

const TUTORIAL: Opt = Opt::new(
    "tutorial",
    Value::None,
    "learn the game in twelve short lessons",
    "apprendre le jeu en douze courtes leçons",
);

#[rustfmt::skip]
const EXAMPLES: [(&str, Phrase); 6] = [
    ("gounki --tutorial", Phrase::new("learn the game", "apprendre le jeu")),
    ("gounki -n easy --tutor", Phrase::new("a first game, with a coach", "une première partie, avec un tuteur")),
    ("gounki -b h -n r3 -a -g 90", Phrase::new("play White against minimax", "jouer Blanc contre le minimax")),
    ("gounki -b r4 --flip", Phrase::new("play Black against the full engine", "jouer Noir contre le moteur complet")),
    ("gounki -t game.txt --review", Phrase::new("go over a saved game", "analyser une partie sauvegardée")),
    ("gounki -b r4:time=20 -n r3 --match 20", Phrase::new("measure one player against another", "mesurer un joueur à un autre")),
];

#[rustfmt::skip]
const NOTATION: [(&str, Phrase); 4] = [
    ("b2-b3", Phrase::new("move, stack or capture", "déplacer, empiler ou capturer")),
    ("d4+d5-e6", Phrase::new("deploy, squares first", "déployer, les carrés d'abord")),
    ("d4*e5-e6", Phrase::new("deploy, rounds first", "déployer, les ronds d'abord")),
    ("g8#", Phrase::new("leave the board, and win", "sortir du plateau, et gagner")),
];

/// Runs the `gounki` program on this process's arguments.
pub fn main() -> ExitCode {
    crate::play::cli::main::<Position>()
}

impl Tabletop for Position {
    const NAME: &'static str = "gounki";
    const OWN_COMMANDS: &'static [OwnCommand] =
        &[(TUTORIAL, tutorial::run), learning::command::<Position>()];
    const OWN_PLAYERS: &'static [OwnPlayer<Position>] = &[learning::player()];
    const HOUSE_DRAW_PLIES: Option<usize> = Some(500);

    fn manual() -> Manual {
        Manual {
            name: Self::NAME,
            summary: Phrase::new(
                "a race of squares and rounds that stack, bounce and deploy",
                "une course de carrés et de ronds qui s'empilent, rebondissent et se déploient",
            ),
            examples: EXAMPLES.to_vec(),
            sections: vec![
                Section {
                    title: Phrase::new("Learning the game", "Apprendre le jeu"),
                    options: vec![TUTORIAL],
                },
                learning::section(),
            ],
            glossaries: vec![Glossary::of(Phrase::new("Moves", "Coups"), &NOTATION)],
        }
    }

    fn prepare(invocation: &Invocation) -> Result<(), Failure> {
        learning::check_usage(&invocation.args)
    }

    fn workload() -> Workload<Position> {
        Workload {
            game: Record::new(Position::start()),
            perft_depth: 5,
            fixed_depth: 6,
            engine_nodes: 2_000_000,
            more: None,
        }
    }
}

impl Filed for Position {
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

    fn read_record(start: Position, text: &Text, _: &Args) -> Result<Loaded<Position>, Failure> {
        Loaded::from_move_list(start, text, Commas::Separate, PastTheEnd::Refuse)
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

fn read_with_turn(text: &str) -> Result<Position, Reason> {
    let (codes, letter): (&str, &str) = text.trim().split_once(' ').unwrap_or((text, "B"));
    let turn: Side = match letter.trim() {
        "B" | "b" | "1" => Side::First,
        "N" | "n" | "2" => Side::Second,
        other => {
            let found: String = excerpt(other);
            return Err(Reason::new(move |lang| not_a_side(lang, &found)));
        }
    };
    Position::from_codes(codes, turn).map_err(Reason::of)
}

impl Uci for Position {
    const SEPARATOR: &'static str = " ";

    fn to_fen(&self) -> Option<String> {
        (*self != Position::start()).then(|| self.to_saved())
    }

    fn read_fen(&self, fen: Option<&str>) -> Result<Position, Reason> {
        fen.map_or(Ok(Position::start()), read_with_turn)
    }
}

impl Spoken for Position {
    const HURRY: &'static str = uci::HURRY;
    const FAREWELL: &'static str = uci::FAREWELL;

    fn serve(start: Position, method: &Method, invocation: &Invocation) -> Result<(), Failure> {
        uci_server::serve(start, method, invocation)
    }

    fn begin_game(
        link: &mut Link,
        _: &Record<Position>,
        _: Duration,
        is_fresh: bool,
    ) -> Result<(), Fault> {
        uci::begin_game(link, is_fresh)
    }

    fn ask_move(
        link: &mut Link,
        game: &Record<Position>,
        time: Duration,
    ) -> Result<Self::Move, Fault> {
        uci::ask_move(link, game, time)
    }
}

messages! {
    not_a_side(found: &str) =>
        "found \"{found}\" where the side to move was expected: B or N",
        "« {found} » au lieu du camp au trait : B ou N";
}
