//! One game: who holds the secret, the rows played so far, and how it stands.

use super::candidates;
use super::code::{Attempt, Code, Pegs};
use super::notes::Notes;
use super::variant::{Rules, Scoring};
use crate::random;
use crate::record::history::History;

/// Who guesses, and who gives the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Roles {
    /// A person guesses.
    PersonGuesses { secret: Code },
    /// The computer guesses a code that only the person knows.
    PersonAnswers,
    /// The computer guesses, and gives its own pegs.
    ComputerAlone { secret: Code },
}

impl Roles {
    /// A person against the secret that `seed` draws.
    pub(crate) fn drawn(rules: Rules, seed: u64) -> Roles {
        Roles::PersonGuesses {
            secret: rules.random_code(&mut random::seeded(seed)),
        }
    }

    pub(crate) fn secret(self) -> Option<Code> {
        match self {
            Roles::PersonGuesses { secret } | Roles::ComputerAlone { secret } => Some(secret),
            Roles::PersonAnswers => None,
        }
    }
}

/// How a game stands, for the side that guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Playing,
    /// The person's answers on these rows, from 0, cannot all be true. They must undo or correct one.
    Contradicted(Vec<usize>),
    Won,
    /// The person played a secret that they had seen, which is no win.
    Copied,
    Lost,
    /// The person gave up.
    Resigned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    rules: Rules,
    roles: Roles,
    history: History<Attempt>,
    status: Status,
    is_secret_seen: bool,
    pub(crate) notes: Notes,
}

impl Game {
    pub(crate) fn new(rules: Rules, roles: Roles) -> Game {
        Game {
            rules,
            roles,
            history: History::default(),
            status: Status::Playing,
            is_secret_seen: false,
            notes: Notes::default(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn set_scoring(&mut self, scoring: Scoring) {
        self.rules = self.rules.with_scoring(scoring);
    }

    pub(crate) fn roles(&self) -> Roles {
        self.roles
    }

    pub(crate) fn status(&self) -> &Status {
        &self.status
    }

    pub(crate) fn is_over(&self) -> bool {
        !matches!(self.status, Status::Playing | Status::Contradicted(_))
    }

    /// Whether the person who guesses has seen the secret, at an end that they then took back.
    pub(crate) fn is_secret_seen(&self) -> bool {
        self.is_secret_seen
    }

    /// The person learns the secret, which matters only if they are the one who guesses.
    pub(crate) fn see_secret(&mut self) {
        self.is_secret_seen = matches!(self.roles, Roles::PersonGuesses { .. });
    }

    pub(crate) fn attempts(&self) -> &[Attempt] {
        self.history.done()
    }

    /// The attempts taken back, in the order that they would be redone.
    pub(crate) fn undone(&self) -> &[Attempt] {
        self.history.undone()
    }

    /// The secret, if it is known and nobody is still meant to find it.
    pub(crate) fn revealed(&self) -> Option<Code> {
        match self.roles {
            Roles::ComputerAlone { secret } => Some(secret),
            _ if self.status == Status::Won => self.attempts().last().map(|last| last.guess),
            _ => self.roles.secret().filter(|_| self.is_over()),
        }
    }

    /// Whether the board can take another row. Rows may follow answers that clash, as they do
    /// once an earlier one has been corrected.
    pub(crate) fn has_room(&self) -> bool {
        let attempts: &[Attempt] = self.attempts();
        !self.is_over()
            && attempts.len() < self.rules.tries()
            && !attempts.last().is_some_and(|last| last.wins())
    }

    /// Adds a row to a board that has room.
    pub(crate) fn play(&mut self, attempt: Attempt) {
        debug_assert!(self.has_room());
        // A win that is only redone stays a win; one that is played over does not.
        if self.undone().last().is_some_and(|last| last.wins()) {
            self.see_secret();
        }
        self.history.push(attempt);
        self.judge_new_row();
    }

    /// Ends a game that is not over.
    pub(crate) fn resign(&mut self) {
        debug_assert!(!self.is_over());
        self.status = Status::Resigned;
    }

    /// Gives a row, from 0, another answer. The rows after it stay, unless it is now the win.
    pub(crate) fn correct(&mut self, row: usize, pegs: Pegs) {
        debug_assert_eq!(self.roles, Roles::PersonAnswers);
        let mut attempts: Vec<Attempt> = self.attempts().to_vec();
        attempts[row].pegs = pegs;
        (self.history, self.status) = (History::default(), Status::Playing);
        for attempt in attempts {
            if self.has_room() {
                self.play(attempt);
            }
        }
    }

    /// Takes back a resignation, or else a row. False if there is neither.
    pub(crate) fn undo(&mut self) -> bool {
        if matches!(self.status, Status::Lost | Status::Resigned) {
            self.see_secret();
        }
        if self.status == Status::Resigned {
            self.status = self.compute_status();
            return true;
        }
        let is_undone: bool = self.history.undo().is_some();
        let standing: usize = self.attempts().len();
        if !matches!(&self.status, Status::Contradicted(rows) if rows.iter().all(|&row| row < standing))
        {
            self.status = self.compute_status();
        }
        is_undone
    }

    /// Whether there was a row to put back.
    pub(crate) fn redo(&mut self) -> bool {
        let is_redone: bool = !self.is_over() && self.history.redo().is_some();
        if is_redone {
            self.judge_new_row();
        }
        is_redone
    }

    /// Answers that clash go on clashing, whatever follows them.
    fn judge_new_row(&mut self) {
        if self.status == Status::Playing {
            self.status = self.compute_status();
        }
    }

    fn compute_status(&self) -> Status {
        let attempts: &[Attempt] = self.attempts();
        if self.roles == Roles::PersonAnswers
            && let Some(rows) = candidates::contradiction(self.rules, attempts)
        {
            Status::Contradicted(rows)
        } else if attempts.last().is_some_and(|last| last.wins()) {
            if self.is_secret_seen {
                Status::Copied
            } else {
                Status::Won
            }
        } else if attempts.len() == self.rules.tries() {
            Status::Lost
        } else {
            Status::Playing
        }
    }
}
