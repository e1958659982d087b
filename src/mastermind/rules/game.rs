//! One game: who holds the secret, the rows played so far, and how it stands.

use super::candidates;
use super::code::{Attempt, Code};
use super::variant::Rules;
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
    /// The person's answers on these rows, from 0, cannot all be true. Only an undo helps.
    Contradicted(Vec<usize>),
    Won,
    /// The person played a secret that they had seen, which is no win.
    Copied,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    rules: Rules,
    roles: Roles,
    history: History<Attempt>,
    status: Status,
    is_secret_seen: bool,
}

impl Game {
    pub(crate) fn new(rules: Rules, roles: Roles) -> Game {
        Game {
            rules,
            roles,
            history: History::default(),
            status: Status::Playing,
            is_secret_seen: false,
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
        matches!(self.status, Status::Won | Status::Copied | Status::Lost)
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

    /// Adds a row to a game that is being played.
    pub(crate) fn play(&mut self, attempt: Attempt) {
        debug_assert_eq!(self.status, Status::Playing);
        // A win that is only redone stays a win; one that is played over does not.
        if self.undone().last().is_some_and(|last| last.wins()) {
            self.see_secret();
        }
        self.history.push(attempt);
        self.status = self.compute_status();
    }

    /// Whether there was a row to take back.
    pub(crate) fn undo(&mut self) -> bool {
        if self.status == Status::Lost {
            self.see_secret();
        }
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
