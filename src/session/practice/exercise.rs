//! What a game supplies to its lessons and puzzles: a board with something to do on it.

use crate::i18n::Lang;
use crate::session::backend::Homonym;
use crate::terminal::style::{DisplayOptions, Line};
use crate::terminal::viewport::Viewport;

/// What a move comes to, and the words for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Appraisal {
    Solved(String),
    /// It is right, and there is more to do.
    GoOn(String),
    /// It is not played.
    Wrong(String),
    /// It is not what is asked, and is not played; but it is no mistake.
    Beside(String),
}

/// One step of what a wrong move leads to.
#[derive(Clone)]
pub(crate) struct Consequence<E> {
    pub(crate) board: E,
    pub(crate) caption: String,
}

/// A board, and an aim that any fitting move meets.
pub(crate) trait Exercise: Clone + Send + 'static {
    type Move: Clone + PartialEq + Send + 'static;

    /// The move in a typed line, or why there is none.
    fn read_move(&self, typed: &str) -> Result<Self::Move, String>;

    /// The move that a command's name could also stand for.
    fn homonym(&self, _typed: &str) -> Option<Homonym> {
        None
    }

    fn attempt(&mut self, mv: Self::Move) -> Appraisal;

    /// Plays out a move that is [`Appraisal::Wrong`] for the reason given.
    fn refute(&self, mv: Self::Move, why: &str) -> Vec<Consequence<Self>>;

    /// What is left to do, once that is no longer the task that was set.
    fn task_left(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// Points to a solution.
    fn hint(&mut self) -> String;

    /// The legal moves: all of them, or those of the piece on `cell`, which it points out.
    /// `None` in a game where such a list means nothing.
    fn list_moves(&mut self, _cell: &str) -> Option<Result<String, String>> {
        None
    }

    /// Whatever was pointed out can go.
    fn dismiss(&mut self) {}

    /// The board at the prompt, with the notes.
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line>;

    fn rules(&self, display: DisplayOptions) -> Vec<Line>;

    fn prompt(&self) -> String {
        "> ".to_owned()
    }

    /// The moves that Tab completes.
    fn typed_moves(&self) -> Vec<String> {
        Vec::new()
    }
}
