//! All that can happen to a session.

use super::command::Command;

/// Something that happened. `O` is the type of the game's own commands.
#[derive(Clone, Debug)]
pub(crate) enum Event<O> {
    /// A line was typed: a move, a command, or the answer to a question.
    Line(String),
    /// A key or a click plays this move, written as it would be typed.
    Move(String),
    /// A key or a click gives this command, with its argument.
    Command(Command<O>, String),
    /// A key or a click only clears what was said.
    Dismiss,
    /// The computer's pause is over.
    Tick,
    /// The clock of the person to move has run out.
    TimeUp,
    /// A job has its result, such as the computer's move.
    JobDone,
    /// Something has come over the link, such as a friend's move.
    News,
    /// Ctrl-C, while nobody is being asked anything.
    Interrupt,
    /// The input has ended, or a signal came: ask nothing more.
    Leave,
}
