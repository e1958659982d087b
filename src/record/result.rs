//! How a game ended, and why.

use std::fmt;

use crate::game::{Outcome, Side};

/// Why a game ended. PGN calls this its termination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Termination {
    Rules,
    Resignation,
    Time,
    /// A player broke down, or played an illegal move.
    Forfeit,
    Agreement,
}

impl Termination {
    pub(crate) const ALL: [Termination; 5] = [
        Termination::Rules,
        Termination::Resignation,
        Termination::Time,
        Termination::Forfeit,
        Termination::Agreement,
    ];

    /// Its name in saves and in JSON.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Termination::Rules => "rules",
            Termination::Resignation => "resignation",
            Termination::Time => "time",
            Termination::Forfeit => "forfeit",
            Termination::Agreement => "agreement",
        }
    }
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) outcome: Outcome,
    pub(crate) termination: Termination,
}

impl GameResult {
    pub(crate) const AGREED_DRAW: GameResult = GameResult {
        outcome: Outcome::Draw,
        termination: Termination::Agreement,
    };

    /// The result when `loser` resigns, forfeits or runs out of time.
    pub(crate) fn lost_by(loser: Side, termination: Termination) -> GameResult {
        GameResult {
            outcome: Outcome::Win(!loser),
            termination,
        }
    }

    /// The inverse of its display.
    pub(crate) fn read(text: &str) -> Option<GameResult> {
        let (outcome, why): (&str, &str) = text.split_once(' ')?;
        Some(GameResult {
            outcome: Outcome::ALL.into_iter().find(|own| own.name() == outcome)?,
            termination: Termination::ALL.into_iter().find(|own| own.name() == why)?,
        })
    }

    pub(crate) fn by_the_rules(outcome: Outcome) -> GameResult {
        GameResult {
            outcome,
            termination: Termination::Rules,
        }
    }
}

/// As files write it: `p1 resignation`.
impl fmt::Display for GameResult {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} {}",
            self.outcome.name(),
            self.termination.name()
        )
    }
}
