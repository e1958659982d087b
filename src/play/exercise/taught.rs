//! What a two-player game tells its lessons and puzzles.

use super::aim::Aim;
use crate::cli::args::Args;
use crate::error::Failure;
use crate::game::Game;
use crate::play::interactive::Interactive;
use crate::search::forced_win::ForcedWins;
use crate::session::practice::tutorial::Lesson;

pub(crate) struct Setup<G: Game> {
    /// As [`Taught::of_lesson`] reads it.
    pub(crate) position: &'static str,
    pub(crate) aim: Aim<G>,
}

/// What a game's puzzles are about, with the most moves that one takes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Theme {
    /// A forced win, or the only defence against one.
    Wins(u32),
    /// A capture that cannot be stopped.
    Captures(u32),
}

pub(crate) trait Taught: Interactive + ForcedWins {
    const LESSONS: &'static [Lesson<Setup<Self>>];

    /// The command line of a good first game.
    const FIRST_GAME: &'static str;

    const PUZZLES: Theme;

    /// The position that a lesson writes down. The pupil is to move.
    fn of_lesson(text: &str) -> Self;

    /// The start of the games in which puzzles are looked for.
    fn start_of_puzzles(args: &Args) -> Result<Self, Failure> {
        Self::set_up(args, None, None, None)
    }
}
