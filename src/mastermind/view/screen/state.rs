//! What the screen holds beside the game, and what can be clicked on it.

use super::draft::{AnswerDraft, GuessDraft, PegKind};
use crate::mastermind::program::backend::game::Mastermind;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::notes::Subject;
use crate::mastermind::rules::variant::Rules;
use crate::session::screen::board_screen::Window;
use crate::terminal::canvas::{Canvas, Targets};

/// A button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Erase,
    Hold,
    Submit,
    Cancel,
    TakeHint,
    PlayAgain,
    Review,
}

/// What a click can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    TrayPeg(u8),
    /// A place of the row being built, and the mark under it.
    Slot(usize),
    HoldMark(usize),
    /// A peg of an earlier guess.
    PlayedPeg {
        place: usize,
        digit: u8,
    },
    Note(Subject),
    /// A row whose answer is the person's.
    Row(usize),
    Count(PegKind, u8),
    Button(Action),
}

/// What the person is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Guess,
    Answer,
    /// The game is over, or the computer plays alone.
    Watch,
}

impl Task {
    pub(super) fn of(game: &Game) -> Task {
        match game.roles() {
            _ if game.is_over() => Task::Watch,
            Roles::PersonGuesses { .. } => Task::Guess,
            Roles::PersonAnswers => Task::Answer,
            Roles::ComputerAlone { .. } => Task::Watch,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct State {
    /// A lesson or a puzzle has no tries to count, and no game to review.
    pub(super) is_exercise: bool,
    pub(super) guess: GuessDraft,
    pub(super) answer: AnswerDraft,
    /// The cursor in the notes, while the keys go there.
    pub(super) note_cursor: Option<Subject>,
    /// How many rows the board is scrolled back from the newest, and how many lines the words are scrolled on.
    pub(super) rows_back: usize,
    pub(super) words_top: usize,
    /// What the session last said. It outlasts the making of notes, which it often prompts.
    pub(super) said: Vec<String>,
    pub(super) hinted: Option<Code>,
    /// The codes that fit, counted once for each row, as the largest games take a while.
    pub(super) candidates: Option<usize>,
    /// What the screen itself has to say, until the next key.
    pub(super) prompt: Option<String>,
    /// The game that all this belongs to.
    followed: Option<(Rules, Roles, Vec<Attempt>)>,
}

impl State {
    /// Starts afresh if the game has changed. Held pegs stay for the next row, and a guess that
    /// is taken back returns to be mended.
    pub(super) fn follow(&mut self, game: &Game) {
        let (rules, roles, attempts): (Rules, Roles, &[Attempt]) =
            (game.rules(), game.roles(), game.attempts());
        let before: Option<&[Attempt]> = self
            .followed
            .as_ref()
            .filter(|old| (old.0, old.1) == (rules, roles))
            .map(|old| &old.2[..]);
        let guess: GuessDraft = match before {
            Some(before) if before == attempts => return,
            Some(before) => {
                let mut guess: GuessDraft = self.guess.clone();
                guess.clear();
                if let Some(undone) = before.get(attempts.len()) {
                    guess.put_all(rules, undone.guess);
                }
                guess
            }
            None => GuessDraft::new(rules),
        };
        *self = State {
            guess,
            followed: Some((rules, roles, attempts.to_vec())),
            is_exercise: self.is_exercise,
            ..State::default()
        };
    }

    /// The row, from 0, that the keys act on, if there is one.
    pub(super) fn active_row(&self, game: &Game) -> Option<usize> {
        let is_open: bool = Task::of(game) != Task::Watch && *game.status() == Status::Playing;
        self.answer
            .corrected
            .or(is_open.then_some(game.attempts().len()))
    }
}

/// One drawing of the screen: all that its parts read, and write to.
pub(super) struct Scene<'a> {
    pub(super) mastermind: &'a Mastermind,
    pub(super) state: &'a mut State,
    pub(super) window: Window,
    pub(super) canvas: Canvas,
    pub(super) targets: &'a mut Targets<Target>,
}
