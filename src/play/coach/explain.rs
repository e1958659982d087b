//! What a game tells the coach, and the words that it lends.

use super::chances::Calibration;
use super::continuation::Continuation;
use crate::play::view::View;
use crate::search::searchable::Searchable;
use crate::terminal::style::{DisplayOptions, Notation};

/// What parts two moves, as phrases that each have one of them for their subject.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Difference {
    /// True of the worse move, and not of the better.
    pub(crate) drawback: Option<String>,
    /// True of the better move, and not of the worse.
    pub(crate) merit: Option<String>,
    /// Whether the purpose of the better move is plainly worth more than that of the worse.
    pub(crate) has_more_purpose: bool,
}

/// A game that can say what a move is for.
pub(crate) trait Explain: Searchable + View {
    const CALIBRATION: Calibration;

    /// How many plies of a line are believed, when its captures are counted.
    const FORESIGHT: usize;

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

    /// Whether the purpose of a line's first move is enough to tell how it meets a threat to win.
    fn shows_its_defence(_line: &Continuation<Self>) -> bool {
        true
    }

    /// A move among others in a line, where room is short.
    fn write_briefly(&self, mv: Self::Move, notation: Notation) -> String {
        self.write_for_people(mv, notation)
    }

    /// What the first move of a line does, as a true phrase with the move for its subject:
    /// "captures 5 seeds". The line may be as short as that move.
    fn purpose(line: &Continuation<Self>, display: DisplayOptions) -> String;

    /// Whether the first move of a line captures, or makes a threat that its purpose names.
    fn is_forcing(line: &Continuation<Self>) -> bool;

    /// The features of the position that part two lines from it, captures and proofs aside.
    fn difference(
        worse: &Continuation<Self>,
        better: &Continuation<Self>,
        display: DisplayOptions,
    ) -> Difference;
}
