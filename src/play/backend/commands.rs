//! The commands of a two-player game.

use std::sync::LazyLock;

use super::coaching::{COACH_COMMANDS, CoachCommand};
use super::editing::{EDIT_COMMANDS, EditCommand};
use super::stepping::{STEP_COMMANDS, StepCommand};
use crate::play::view::View;
use crate::session::command::{self, Command, CommandName, Commands, FileKind};

/// The commands that the session leaves to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TwoPlayerCommand {
    Coach(CoachCommand),
    Step(StepCommand),
    Edit(EditCommand),
    Moves,
    Value,
    Legend,
    GoTo,
    Resign,
    Player,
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
const FLIP: CommandName = CommandName::new(
    "",
    ["flip", "tourner"],
    ["turn the board round", "tourner le plateau"],
)
.on_key('f');

type Entry = (Command<TwoPlayerCommand>, CommandName);

/// `flip` comes last, to be left off where the board has no sides.
static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let coach = COACH_COMMANDS
        .iter()
        .map(|&(own, name)| (Command::Own(TwoPlayerCommand::Coach(own)), name));
    let steps = STEP_COMMANDS
        .iter()
        .map(|&(own, name)| (Command::Own(TwoPlayerCommand::Step(own)), name));
    let edits = EDIT_COMMANDS
        .iter()
        .map(|&(own, name)| (Command::Own(TwoPlayerCommand::Edit(own)), name));
    let flip: Entry = (Command::Own(TwoPlayerCommand::Flip), FLIP);
    PLAYING
        .iter()
        .copied()
        .chain(coach)
        .chain(steps)
        .chain(edits)
        .chain([flip])
        .collect()
});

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
    (Command::Rules, command::RULES),
    (Command::Own(TwoPlayerCommand::GoTo), GO_TO),
    (Command::Own(TwoPlayerCommand::Resign), command::RESIGN),
    (Command::Own(TwoPlayerCommand::Player), PLAYER),
];

pub(crate) fn commands_of<G: View>() -> Commands<TwoPlayerCommand> {
    Commands(&ALL[..ALL.len() - usize::from(!G::CAN_TURN)])
}
