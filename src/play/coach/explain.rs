//! What a game tells the coach, and the words that it lends.

use std::cmp::Reverse;

use super::chances::Calibration;
use super::continuation::Continuation;
use crate::play::view::View;
use crate::search::searchable::Searchable;
use crate::terminal::style::{DisplayOptions, Notation};

/// How much a reason says for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    /// What most moves do, or a fault.
    Slight,
    /// A quiet gain.
    Useful,
    /// The best kind of quiet gain.
    Strong,
    /// A capture or a threat, made or met.
    Tactical,
}

/// One true thing about a move.
pub(crate) trait Fact: Copy {
    fn weight(self) -> Weight;

    /// Whether it is a capture, or a threat that has to be met.
    fn is_forcing(self) -> bool;
}

/// The features of the position that part two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difference<R> {
    /// True of the worse move, and not of the better.
    pub(crate) drawback: Option<R>,
    /// True of the better move, and not of the worse.
    pub(crate) merit: Option<R>,
}

/// A game that can say what a move is for.
pub(crate) trait Explain: Searchable + View {
    type Reason: Fact;

    /// How many plies of a line are believed, when its captures are counted.
    const FORESIGHT: usize;

    /// The curve of the network that judges this position.
    fn calibration(&self) -> Calibration;

    /// The nodes of a first look at this position: about a fortieth of a second.
    fn scan_nodes(&self) -> u64;

    /// The same board with the other side to move.
    fn with_turn_passed(&self) -> Self;

    /// How many pieces or seeds a legal move captures.
    fn captured_by(&self, _mv: Self::Move) -> usize {
        0
    }

    /// The opponent's capture, given the move, that a move's purpose may speak of parrying.
    fn threatened_capture(&self) -> Option<Self::Move> {
        None
    }

    /// A move among others in a line, where room is short.
    fn write_briefly(&self, mv: Self::Move, notation: Notation) -> String {
        self.write_for_people(mv, notation)
    }

    /// What the first move of a line does: one reason or two, the more telling first. The line may
    /// be as short as that move.
    fn reasons(line: &Continuation<Self>) -> Vec<Self::Reason>;

    /// Whether those reasons are enough to tell what becomes of `threat`.
    fn shows_its_defence(line: &Continuation<Self>, threat: Self::Move) -> bool;

    /// What parts two lines from one position, captures and proofs aside.
    fn difference(
        worse: &Continuation<Self>,
        better: &Continuation<Self>,
    ) -> Difference<Self::Reason>;

    /// A reason for a move from this position, as a phrase with the move for its subject:
    /// "captures 5 seeds".
    fn word(&self, reason: Self::Reason, display: DisplayOptions) -> String;
}

impl<G: Explain> Continuation<G> {
    /// The winning chances of the one who plays the first move.
    pub(super) fn chances(&self) -> f64 {
        self.before().calibration().chances(self.score)
    }
}

/// Whether the first move of a line captures, or makes a threat that its reasons name.
pub(super) fn is_forcing<G: Explain>(line: &Continuation<G>) -> bool {
    G::reasons(line).into_iter().any(Fact::is_forcing)
}

/// The weights of a move's reasons, heaviest first, so that the move that does more compares greater.
pub(super) fn weights<G: Explain>(line: &Continuation<G>) -> Vec<Weight> {
    let mut weights: Vec<Weight> = G::reasons(line).into_iter().map(Fact::weight).collect();
    weights.retain(|&weight| weight > Weight::Slight);
    weights.sort_by_key(|&weight| Reverse(weight));
    weights
}
