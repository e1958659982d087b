//! Démineur's commands.

use crate::i18n::Phrase;
use crate::session::command::{self, Command, CommandName, Commands, FileKind};

/// The commands that the session leaves to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DemineurCommand {
    Hint,
    Odds,
    Look,
    Legend,
    Pause,
    Solution,
}

const HINT: CommandName = command::HINT.meaning(
    "a safe cell with its proof, or the best guess",
    "une case sûre et sa preuve, ou le meilleur pari",
);
const ODDS: CommandName = CommandName::new(
    "o",
    ["odds", "risques"],
    ["show or hide the odds", "afficher ou masquer les risques"],
)
.on_key('o');
const UNDO: CommandName = command::UNDO.meaning(
    "take back a move, even a fatal one",
    "annuler un coup, même fatal",
);
const LOOK: CommandName = CommandName::new(
    "l",
    ["look", "voir"],
    [
        "draw the board; a large one, around that cell",
        "dessiner la grille ; une grande, autour de cette case",
    ],
)
.taking("[ROW COL]", "[LIGNE COL]");
const POSITION: CommandName = command::POSITION.meaning(
    "save what you see, as a .mine file for --odds",
    "sauvegarder ce que vous voyez, en .mine pour --odds",
);
const PAUSE: CommandName = CommandName::new(
    "",
    ["pause", "pause"],
    [
        "stop the clock until the next line",
        "arrêter l'horloge jusqu'à la ligne suivante",
    ],
)
.on_key('p');
const SOLUTION: CommandName = CommandName::new(
    "",
    ["solution", "solution"],
    [
        "after a game, show or hide the solved board",
        "après la partie, montrer ou cacher la grille résolue",
    ],
)
.on_key('v');
const NEW: CommandName = command::NEW
    .with_letters("n")
    .on_labelled_key('n', Phrase::new("new game", "nouvelle partie"));

pub(crate) const COMMANDS: Commands<DemineurCommand> = Commands(&[
    (Command::Help, command::HELP),
    (Command::Own(DemineurCommand::Hint), HINT),
    (Command::Own(DemineurCommand::Odds), ODDS),
    (Command::Undo, UNDO),
    (Command::Redo, command::REDO),
    (Command::Own(DemineurCommand::Look), LOOK),
    (Command::Own(DemineurCommand::Legend), command::LEGEND),
    (Command::History, command::HISTORY),
    (Command::Save(FileKind::Moves), command::SAVE),
    (Command::Save(FileKind::Position), POSITION),
    (Command::Own(DemineurCommand::Pause), PAUSE),
    (Command::Own(DemineurCommand::Solution), SOLUTION),
    (Command::New, NEW),
    (Command::Rules, command::RULES),
    (Command::Quit, command::QUIT),
]);
