//! Mastermind's commands.

use crate::i18n::Phrase;
use crate::mastermind::rules::notes::Mark;
use crate::session::command::{self, ArchiveCommand, Command, CommandName, Commands, FileKind};

/// The commands that the session leaves to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MastermindCommand {
    Hint,
    Deduce,
    Count,
    List,
    Check,
    Note(Mark),
    Correct,
    Review,
    Resign,
    Legend,
}

const HINT: CommandName = command::HINT.meaning(
    "what can be deduced, the best guess, and why",
    "ce qui se déduit, le meilleur essai, et pourquoi",
);
const DEDUCE: CommandName = CommandName::new(
    "d",
    ["deduce", "déduire"],
    [
        "all that can be deduced, with the rows that prove it",
        "tout ce qui se déduit, et les lignes qui le prouvent",
    ],
)
.on_key('d');
const CROSS: CommandName = CommandName::new(
    "",
    ["cross", "barrer"],
    [
        "cross out digits, in the code or at a place: cross 14 @2",
        "barrer des chiffres, partout ou à une place : barrer 14 @2",
    ],
)
.taking("DIGITS", "CHIFFRES");
const PIN: CommandName = CommandName::new(
    "",
    ["pin", "épingler"],
    [
        "note that digits are in the code, or at a place: pin 3 @1",
        "noter des chiffres comme sûrs : épingler 3, épingler 3 @1",
    ],
)
.taking("DIGITS", "CHIFFRES");
const CORRECT: CommandName = CommandName::new(
    "",
    ["correct", "corriger"],
    [
        "change your answer on one row: correct 2 1 0",
        "changer votre réponse sur une ligne : corriger 2 1 0",
    ],
)
.taking("ROW PEGS", "LIGNE PIONS");
const RESIGN: CommandName = command::RESIGN
    .meaning(
        "give up, and see the secret",
        "abandonner, et voir le secret",
    )
    .on_labelled_key('g', Phrase::new("give up", "abandon"));
const COUNT: CommandName = command::VALUE
    .meaning(
        "show or hide how many codes still fit",
        "afficher ou masquer le nombre de codes possibles",
    )
    .on_key('v');
const LIST: CommandName = CommandName::new(
    "l",
    ["moves", "coups"],
    [
        "list the codes that still fit",
        "lister les codes encore possibles",
    ],
)
.on_key('l');
const CHECK: CommandName = CommandName::new(
    "",
    ["check", "vérifier"],
    [
        "whether a code, or the last guess, fits the pegs",
        "confronter un code, ou le dernier essai, aux pions",
    ],
)
.taking("[CODE]", "[CODE]");
const REVIEW: CommandName = command::REVIEW
    .meaning(
        "set each guess beside the best one",
        "comparer chaque essai au meilleur",
    )
    .on_key('e');
const NEW: CommandName = command::NEW.meaning(
    "start again, as in new 5 8; new ? lists the settings",
    "recommencer, comme nouvelle 5 8 ; nouvelle ? liste les réglages",
);

pub(crate) const COMMANDS: Commands<MastermindCommand> = Commands(&[
    (Command::Help, command::HELP),
    (Command::Own(MastermindCommand::Hint), HINT),
    (Command::Own(MastermindCommand::Deduce), DEDUCE),
    (Command::Own(MastermindCommand::Count), COUNT),
    (Command::Own(MastermindCommand::List), LIST),
    (Command::Own(MastermindCommand::Check), CHECK),
    (Command::Own(MastermindCommand::Review), REVIEW),
    (
        Command::Own(MastermindCommand::Legend),
        command::LEGEND.on_key('a'),
    ),
    (Command::History, command::HISTORY.on_key('c')),
    (Command::Own(MastermindCommand::Note(Mark::Crossed)), CROSS),
    (Command::Own(MastermindCommand::Note(Mark::Pinned)), PIN),
    (Command::Board, command::BOARD),
    (Command::Own(MastermindCommand::Correct), CORRECT),
    (Command::Undo, command::UNDO),
    (Command::Redo, command::REDO),
    (Command::Save(FileKind::Moves), command::SAVE),
    (Command::Load, command::LOAD),
    (Command::Own(MastermindCommand::Resign), RESIGN),
    (Command::New, NEW),
    ArchiveCommand::Stats.row(),
    ArchiveCommand::Open.row(),
    ArchiveCommand::Forget.row(),
    (Command::Rules, command::RULES),
    (Command::Quit, command::QUIT),
]);
