//! The opponents for people. docs/benchmarks.md gives the matches that set them.

use crate::morpion::rules::position::Position;
use crate::search::level::{Difficulty, Level, RUNGS};

pub(super) const LADDER: [Level; RUNGS] = [
    Level::plies(1, 400),
    Level::plies(1, 320),
    Level::plies(1, 255),
    Level::plies(1, 200),
    Level::plies(1, 150),
    Level::plies(1, 85),
    Level::plies(1, 10),
    Level::nodes(1, 100).lapsing(50),
    Level::nodes(1, 100).lapsing(28),
    Level::nodes(1, 100).lapsing(10),
    Level::nodes(150, 100),
    Level::nodes(300, 65),
    Level::nodes(500, 35),
    Level::nodes(250, 0),
    Level::nodes(600, 0),
    Level::nodes(1600, 0),
    Level::nodes(4200, 0),
    Level::nodes(11_000, 0),
    Level::nodes(30_000, 0),
    Level::nodes(80_000, 0),
];

/// Up to 5x5, two steps lead to play that does not lose.
pub(super) const SHORT_LADDER: [Level; 3] = [
    Level::plies(1, 400),
    Level::plies(4, 60).lapsing(70),
    Level::nodes(20_000, 0),
];

/// With more cells than this to try, three plies keep a person waiting.
const CROWDED: usize = 200;

/// The same for lines over five, where most cells are worth the same and alpha-beta cuts little.
const CROWDED_FOR_LONG_LINES: usize = 60;

pub(super) fn named(position: &Position, difficulty: Difficulty) -> Level {
    match (position.variant().is_small(), difficulty) {
        (true, Difficulty::Easy) => Level::plies(1, 150),
        (true, Difficulty::Medium) => Level::plies(4, 60).lapsing(20),
        (true, Difficulty::Hard) => Level::nodes(20_000, 10),
        (false, Difficulty::Easy) => Level::plies(1, 90),
        (false, Difficulty::Medium) if is_crowded(position) => Level::nodes(200, 40).lapsing(10),
        (false, Difficulty::Medium) => Level::plies(3, 40).lapsing(10),
        (false, Difficulty::Hard) => Level::nodes(400, 40),
    }
}

fn is_crowded(position: &Position) -> bool {
    let most: usize = match position.variant().connect() {
        ..=5 => CROWDED,
        _ => CROWDED_FOR_LONG_LINES,
    };
    position.near_cells().len() > most
}
