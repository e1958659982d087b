//! The opponents for people. docs/benchmarks.md gives the matches that set them.

use crate::search::level::{Difficulty, Level, RUNGS};

pub(super) const LADDER: [Level; RUNGS] = [
    Level::plies(2, 50).plain().lapsing(50),
    Level::plies(2, 50).plain().lapsing(21),
    Level::plies(2, 50).plain().lapsing(6),
    Level::plies(4, 50).plain().lapsing(5),
    Level::plies(1, 500),
    Level::plies(1, 290),
    Level::plies(1, 40),
    Level::plies(3, 230),
    Level::plies(3, 80),
    Level::nodes(128, 35),
    Level::nodes(130, 0),
    Level::nodes(320, 0),
    Level::nodes(720, 0),
    Level::nodes(1750, 0),
    Level::nodes(4200, 0),
    Level::nodes(10_000, 0),
    Level::nodes(23_000, 0),
    Level::nodes(54_000, 0),
    Level::nodes(125_000, 0),
    Level::nodes(300_000, 0),
];

pub(super) fn named(difficulty: Difficulty) -> Level {
    match difficulty {
        Difficulty::Easy => Level::plies(2, 50).plain().lapsing(50),
        Difficulty::Medium => Level::plies(4, 50).plain().lapsing(3),
        Difficulty::Hard => Level::plies(3, 170),
    }
}
