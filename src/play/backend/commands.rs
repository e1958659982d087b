//! The commands of a two-player game.

use std::sync::OnceLock;

use super::coaching::{COACH_COMMANDS, CoachCommand};
use super::editing::{EDIT_COMMANDS, EditCommand};
use super::network::commands::{NETWORK_COMMANDS, NetworkCommand};
use super::opening::{OPENING_COMMANDS, OpeningCommand};
use super::stepping::{STEP_COMMANDS, StepCommand};
use crate::play::opponents::Opponents;
use crate::play::view::View;
use crate::session::command::{self, ArchiveCommand, Command, CommandName, Commands, FileKind};

/// The commands that the session leaves to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TwoPlayerCommand {
    Coach(CoachCommand),
    Step(StepCommand),
    Edit(EditCommand),
    Network(NetworkCommand),
    Opening(OpeningCommand),
    Moves,
    Value,
    Legend,
    GoTo,
    Resign,
    Draw,
    Player,
    Rating,
    Flip,
}

const GO_TO: CommandName = CommandName::new(
    "",
    ["goto", "aller"],
    [
        "go to just before move N, and play on",
        "se placer juste avant le coup N, et reprendre",
    ],
)
.taking("N", "N");
const PLAYER: CommandName = CommandName::new(
    "",
    ["player", "joueur"],
    [
        "change who plays a side: player 2 easy",
        "changer qui joue un camp : joueur 2 facile",
    ],
)
.taking("1|2 PLAYER", "1|2 JOUEUR");
const RATING: CommandName = CommandName::new(
    "",
    ["rating", "classement"],
    [
        "show your rating, or start it afresh",
        "voir votre classement, ou le réinitialiser",
    ],
)
.taking("[reset]", "[zéro]");
const DRAW: CommandName = CommandName::new(
    "",
    ["draw", "nulle"],
    [
        "offer a draw, in a game that has draws",
        "proposer la nulle, si le jeu en connaît",
    ],
);
const FLIP: CommandName = CommandName::new(
    "",
    ["flip", "tourner"],
    ["turn the board round", "tourner le plateau"],
)
.on_key('f');

type Entry = (Command<TwoPlayerCommand>, CommandName);

const PLAYING: &[Entry] = &[
    (Command::Help, command::HELP),
    (Command::Own(TwoPlayerCommand::Moves), command::MOVES),
    (Command::Undo, command::UNDO),
    (Command::Redo, command::REDO),
    (Command::History, command::HISTORY),
    (Command::Board, command::BOARD),
    (Command::Own(TwoPlayerCommand::Value), command::VALUE),
    (Command::Own(TwoPlayerCommand::Legend), command::LEGEND),
    (Command::Save(FileKind::Moves), command::SAVE),
    (Command::Save(FileKind::Position), command::POSITION),
    (Command::Load, command::LOAD.on_key('o')),
    (Command::Quit, command::QUIT),
    (Command::New, command::NEW),
    (Command::Own(TwoPlayerCommand::Rating), RATING),
    ArchiveCommand::Stats.row(),
    ArchiveCommand::Open.row(),
    ArchiveCommand::Forget.row(),
    (Command::Rules, command::RULES),
    (Command::Own(TwoPlayerCommand::GoTo), GO_TO),
    (Command::Own(TwoPlayerCommand::Resign), command::RESIGN),
    (Command::Own(TwoPlayerCommand::Draw), DRAW),
    (Command::Own(TwoPlayerCommand::Player), PLAYER),
];

/// `flip` is for a board that has sides, and the choices of Swap2 for a game that has that opening.
pub(crate) fn commands_of<G: View + Opponents>() -> Commands<TwoPlayerCommand> {
    static TABLES: [[OnceLock<Vec<Entry>>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
    let table: &OnceLock<Vec<Entry>> = &TABLES[usize::from(G::CAN_TURN)][usize::from(G::HAS_SWAP2)];
    Commands(table.get_or_init(|| {
        let mut entries: Vec<Entry> = PLAYING.to_vec();
        if G::HAS_SWAP2 {
            entries.extend(entries_of(OPENING_COMMANDS, TwoPlayerCommand::Opening));
        }
        entries.extend(entries_of(COACH_COMMANDS, TwoPlayerCommand::Coach));
        entries.extend(entries_of(STEP_COMMANDS, TwoPlayerCommand::Step));
        entries.extend(entries_of(EDIT_COMMANDS, TwoPlayerCommand::Edit));
        entries.extend(entries_of(NETWORK_COMMANDS, TwoPlayerCommand::Network));
        entries.extend(G::CAN_TURN.then_some((Command::Own(TwoPlayerCommand::Flip), FLIP)));
        entries
    }))
}

fn entries_of<C: Copy>(
    family: &[(C, CommandName)],
    wrap: fn(C) -> TwoPlayerCommand,
) -> impl Iterator<Item = Entry> {
    family
        .iter()
        .map(move |&(own, name)| (Command::Own(wrap(own)), name))
}
