//! A course: exercises one after another, such as the lessons or the puzzles.

use super::exercise::Exercise;
use crate::i18n::Phrase;
use crate::session::command::{self, Command, CommandName};
use crate::session::output::Output;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PracticeCommand {
    Hint,
    Moves,
    /// Shows more of what a wrong move leads to.
    Forward,
    Go(Step),
}

/// Which exercise is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Next,
    Back,
    /// The one that the command's argument names.
    Chosen,
}

/// What comes of a step.
pub(super) enum Going<C> {
    Arrived,
    /// The course has said why.
    Stayed,
    Ended,
    /// This work gives the course at its next exercise.
    Seeking(Box<dyn FnOnce() -> C + Send>),
}

pub(super) type Entry = (Command<PracticeCommand>, CommandName);

pub(super) const HINT: Entry = (
    Command::Own(PracticeCommand::Hint),
    command::HINT.meaning("show a solution", "montrer une solution"),
);
pub(super) const MOVES: Entry = (Command::Own(PracticeCommand::Moves), command::MOVES);
pub(super) const AGAIN: Entry = (
    Command::Undo,
    CommandName::new(
        "u",
        ["undo", "annuler"],
        ["start this one again", "recommencer cet exercice"],
    )
    .on_labelled_key('u', Phrase::new("again", "recommencer")),
);

pub(super) trait Course: Sized + Send + 'static {
    type Exercise: Exercise;

    const COMMANDS: &'static [Entry];

    /// Whether a wrong move is played out on the board, rather than refused.
    const REFUTES: bool;

    /// The current exercise, not yet begun.
    fn exercise(&self) -> Self::Exercise;

    fn heading(&self) -> String;

    fn teaching(&self) -> String;

    fn task(&self) -> String;

    /// What to press once the exercise is done.
    fn how_to_go_on(&self) -> String;

    fn is_last(&self) -> bool {
        false
    }

    /// The exercise was solved, or else missed or given up. Gives what there is to say of that.
    fn count(&mut self, is_solved: bool, out: &mut Output) -> Option<String>;

    fn go(&mut self, step: Step, argument: &str, out: &mut Output) -> Going<Self>;

    /// The last words, once the screen or the prompt has gone.
    fn farewell(&self) -> Option<String>;
}
