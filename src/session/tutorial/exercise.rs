//! What a game supplies to the tutorial: its lessons, and the exercise that each one sets.

use crate::i18n::{Lang, Phrase};
use crate::session::backend::Homonym;
use crate::terminal::style::{DisplayOptions, Line};
use crate::terminal::viewport::Viewport;

/// A few words, and something to do on a board.
pub(crate) struct Lesson<S> {
    pub(crate) title: Phrase,
    pub(crate) teaching: Phrase,
    pub(crate) task: Phrase,
    /// The board and the aim, as the game describes them.
    pub(crate) setup: S,
}

/// What a move comes to, and the words for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved(String),
    /// It is right, and there is more to do.
    GoOn(String),
    /// It is not played.
    Wrong(String),
}

/// A board, and an aim that any fitting move meets.
pub(crate) trait Exercise: Sized + 'static {
    type Setup: 'static;
    type Move: Clone + PartialEq + Send + 'static;

    const LESSONS: &'static [Lesson<Self::Setup>];

    /// The command line of a good first game.
    const FIRST_GAME: &'static str;

    fn new(setup: &Self::Setup, display: DisplayOptions) -> Self;

    /// The move in a typed line, or why there is none.
    fn read_move(&self, typed: &str) -> Result<Self::Move, String>;

    /// The move that a command's name could also stand for.
    fn homonym(&self, _typed: &str) -> Option<Homonym> {
        None
    }

    fn attempt(&mut self, mv: Self::Move) -> Verdict;

    /// What is left to do, once that is no longer the lesson's task.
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
