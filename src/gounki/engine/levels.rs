//! The opponents for people. docs/benchmarks.md gives the matches that set them.

use crate::search::level::{Difficulty, Level, RUNGS};

pub(super) const LADDER: [Level; RUNGS] = [
    Level::plies(2, 320).plain().lapsing(75),
    Level::plies(2, 200).plain().lapsing(42),
    Level::plies(1, 560),
    Level::plies(1, 210),
    Level::plies(2, 180).lapsing(55),
    Level::plies(2, 170),
    Level::plies(2, 110),
    Level::plies(2, 50),
    Level::nodes(200, 110).lapsing(8),
    Level::nodes(200, 55),
    Level::nodes(500, 35),
    Level::nodes(300, 0),
    Level::nodes(700, 0),
    Level::nodes(1600, 0),
    Level::nodes(3600, 0),
    Level::nodes(8000, 0),
    Level::nodes(18_000, 0),
    Level::nodes(40_000, 0),
    Level::nodes(90_000, 0),
    Level::nodes(200_000, 0),
];

/// Heuristic 2 sees a capture or an exit in hand, so even one ply misses only what is deeper.
pub(super) fn named(difficulty: Difficulty) -> Level {
    match difficulty {
        Difficulty::Easy => Level::plies(1, 290),
        Difficulty::Medium => Level::plies(2, 165),
        Difficulty::Hard => Level::nodes(1400, 30),
    }
}
