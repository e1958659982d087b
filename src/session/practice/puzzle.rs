//! What a game supplies to `--puzzles`.

use serde_json::Value;

use super::exercise::Exercise;
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::random::Rng;
use crate::storage::archive::{Archive, Entry};
use crate::terminal::style::DisplayOptions;

#[derive(Clone)]
pub(crate) struct Puzzle<E> {
    pub(crate) exercise: E,
    /// How hard it is, from 1.
    pub(crate) grade: usize,
    pub(crate) task: String,
    /// Every right first move, as move files write it.
    pub(crate) solution: Vec<String>,
    /// `position`, and the other keys of the game's own.
    pub(crate) json: Value,
}

/// The exercise of a game that has puzzles.
pub(crate) trait PuzzleSource: Exercise {
    /// The rules that its puzzles are set under.
    type Variant: Clone + Send + 'static;

    /// The options that choose them.
    const OPTIONS: &'static [Opt];

    const GRADES: usize;

    fn variant(args: &Args) -> Result<Self::Variant, Failure>;

    /// A puzzle of this grade, or of the nearest that a bounded amount of work finds.
    fn find(
        variant: &Self::Variant,
        grade: usize,
        rng: &mut Rng,
        display: DisplayOptions,
    ) -> Puzzle<Self>;

    /// The puzzles that the person got wrong in a game of the archive, each after its move's number.
    fn blunders(
        archive: &Archive,
        entry: &Entry,
        display: DisplayOptions,
    ) -> Vec<(usize, Puzzle<Self>)>;
}
