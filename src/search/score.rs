//! Scores: estimates near zero, and proved results at the far ends.

use crate::game::{Game, Outcome};

/// The worth of a position to the side to move. It always fits 16 bits.
pub(crate) type Score = i32;

/// Above every score.
pub(crate) const INFINITY: Score = 32_000;

/// A game that is already won. A win `n` plies away scores `n` less.
const WIN: Score = 31_000;

/// Scores from here up are wins at a known distance. Estimates stay strictly within ± this.
pub(crate) const PROVED: Score = 29_000;

/// The score of a win in so many plies.
pub(crate) const fn win_in(plies: usize) -> Score {
    WIN - plies as Score
}

/// The score of a loss in so many plies.
pub(crate) const fn loss_in(plies: usize) -> Score {
    -win_in(plies)
}

/// Whether the score is a proved win or loss.
pub(crate) const fn is_proved(score: Score) -> bool {
    score.abs() >= PROVED
}

/// Plies to the proved end: positive for a win, negative for a loss.
pub(crate) fn plies_to_end(score: Score) -> Option<i32> {
    is_proved(score).then(|| score.signum() * (WIN - score.abs()))
}

/// A position's own score, as seen from a root `ply` plies above it.
pub(crate) const fn from_root(score: Score, ply: usize) -> Score {
    if is_proved(score) {
        score - score.signum() * ply as Score
    } else {
        score
    }
}

/// The inverse of [`from_root`], so that a stored score holds wherever the position recurs.
pub(crate) const fn from_position(score: Score, ply: usize) -> Score {
    if is_proved(score) {
        score + score.signum() * ply as Score
    } else {
        score
    }
}

/// The score of a finished game, `ply` plies from the root, for the side whose turn it would be.
#[inline]
pub(crate) fn of_ending<G: Game>(position: &G, ply: usize) -> Option<Score> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Draw => 0,
        Outcome::Win(winner) if winner == position.turn() => win_in(ply),
        Outcome::Win(_) => loss_in(ply),
    })
}
