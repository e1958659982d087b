//! One game: who holds the secret, the rows played so far, and how it stands.

use super::candidates;
use super::code::{Attempt, Code};
use super::variant::Rules;
use crate::random;
use crate::record::history::History;

/// Who guesses, and who gives the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Roles {
    /// A person guesses. The seed is that which drew the secret, unless it was chosen.
    PersonGuesses { secret: Code, seed: Option<u64> },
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
            seed: Some(seed),
        }
    }

    pub(crate) fn secret(self) -> Option<Code> {
        match self {
            Roles::PersonGuesses { secret, .. } | Roles::ComputerAlone { secret } => Some(secret),
            Roles::PersonAnswers => None,
        }
    }
}

/// How a game stands, for the side that guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Playing,
    /// The person's answers on these rows, from 0, cannot all be true. Only an undo helps.
    Contradicted(Vec<usize>),
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    rules: Rules,
    roles: Roles,
    history: History<Attempt>,
    status: Status,
}

impl Game {
    pub(crate) fn new(rules: Rules, roles: Roles) -> Game {
        Game {
            rules,
            roles,
            history: History::default(),
            status: Status::Playing,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn roles(&self) -> Roles {
        self.roles
    }

    pub(crate) fn status(&self) -> &Status {
        &self.status
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost)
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

    /// Adds a row to a game that is being played.
    pub(crate) fn play(&mut self, attempt: Attempt) {
        debug_assert_eq!(self.status, Status::Playing);
        self.history.push(attempt);
        self.status = self.compute_status();
    }

    /// Whether there was a row to take back.
    pub(crate) fn undo(&mut self) -> bool {
        self.status = Status::Playing;
        self.history.undo().is_some()
    }

    /// Whether there was a row to put back.
    pub(crate) fn redo(&mut self) -> bool {
        let redone: bool = self.history.redo().is_some();
        self.status = self.compute_status();
        redone
    }

    fn compute_status(&self) -> Status {
        let attempts: &[Attempt] = self.attempts();
        if self.roles == Roles::PersonAnswers
            && let Some(rows) = candidates::contradiction(self.rules, attempts)
        {
            Status::Contradicted(rows)
        } else if attempts.last().is_some_and(|last| last.wins()) {
            Status::Won
        } else if attempts.len() == self.rules.tries() {
            Status::Lost
        } else {
            Status::Playing
        }
    }
}
