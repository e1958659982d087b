//! What the coach can say of a move.

use crate::gounki::rules::cell::{Cell, Cells};
use crate::gounki::rules::routes::Move;
use crate::gounki::rules::stack::Stack;
use crate::play::coach::explain::{Fact, Weight};

/// One true thing about a move. A lone cell names the stack that stood there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Exits,
    TakesLastPiece,
    /// The reply takes the stack moved, and `runner` then wins by an exit.
    Sacrifices {
        given: Stack,
        reply: Move,
        runner: Cell,
    },
    /// The stack moved goes on to exit, by force.
    BreaksThrough(Cell),
    /// Another stack goes on to exit, by force.
    Escorts(Cell),
    Captures(Cell),
    /// It captures a stack that could have exited within two moves.
    CapturesRunner(Cell),
    /// A capture that the engine expects to be answered on the same cell.
    Trades(Cell),
    /// This stack could have exited within two moves, and now none can.
    Stops(Cell),
    ThreatensExit,
    /// The reply takes a piece put here, which the line makes good.
    OffersTrade(Cell),
    /// The reply takes a piece just moved, for too little.
    GivesUp(Stack, Move),
    /// The stack that this capture would have taken has moved to safety.
    Escapes(Move),
    /// It bars the way of this capture.
    Blocks(Move),
    /// This capture is still there, but can now be answered.
    Guards(Move),
    /// This stack can now be captured at a profit.
    Attacks(Cell),
    Builds(Stack, Cell),
    /// The enemy's `stack` could land on `cell` for free, and now cannot.
    Covers {
        cell: Cell,
        stack: Cell,
    },
    /// It comes nearer to the path of the enemy's stack.
    Faces(Cell),
    /// A stack of two or three comes so many ranks short of where it can exit.
    Approaches {
        from: Cell,
        ranks: usize,
    },
    /// The line's next move stacks with the piece moved.
    PreparesStack(Stack, Cell),
    /// This stack had no defender, and now has one.
    Supports(Cell),
    /// A deployment that covers so many more cells.
    Spreads(Cell, u32),
    /// A deployment that does not.
    Deploys(Cell),
    /// The same, beside a move that keeps its stacks whole.
    BreaksUp(Cell),
    Advances(Cell),
    /// A step sideways, towards the centre or not.
    Shifts {
        from: Cell,
        inwards: bool,
    },
    Passes,
    /// The reply lands on this cell, which was covered and no longer is.
    Uncovers(Move),
    /// In its line an enemy stack comes this far, which is further than in the better one.
    Admits(Stack, Cell),
    /// It covers the cell on which the reply to the worse move lands.
    Forestalls(Move),
    /// In its line a stack comes this far, which is further than any in the worse one.
    Invades(Stack, Cell),
    /// It covers these cells of its own half, which neither the position before nor the worse move does.
    CoversMore(Cell, Cell),
    /// It brings up a piece of the home rank, and the worse move does not.
    Develops(Cell),
    /// Its line builds triples on these cells, and the worse one only so many.
    MoreTriples(Cells, u32),
    /// A deployment that builds no taller stack, and leaves one piece alone on `lone`.
    Splits {
        from: Cell,
        lone: (Stack, Cell),
    },
    /// It leaves this stack on the cell where the worse move leaves a smaller one.
    Taller(Stack, Cell),
    /// It leaves this stack further forward than the worse move leaves its own, on the last cell.
    Further(Stack, Cell, Cell),
    /// The same, nearer to the middle files.
    MoreCentral(Stack, Cell, Cell),
    /// It leaves this stack on a side file, and the better move leaves none there.
    OnTheEdge(Stack, Cell),
    /// It moves a single piece to this cell, where the better move builds a stack.
    StaysAlone(Stack, Cell),
    /// It leaves this stack, off its first two ranks, with no defender, and the better move leaves none so.
    Undefended(Stack, Cell),
    /// It captures with a stack that can be taken back, and the better move does so with a lower one.
    Risks(Stack, Stack),
    /// The reply takes a piece just moved, and the line is still ahead thanks to `next`.
    Invests {
        given: Stack,
        reply: Move,
        next: Move,
    },
}

impl Fact for Reason {
    fn weight(self) -> Weight {
        use Reason::*;
        match self {
            Advances(_) | Shifts { .. } | Deploys(_) | Supports(_) | Passes | GivesUp(..) => {
                Weight::Slight
            }
            Builds(stack, _) if stack.height() == 3 => Weight::Strong,
            Approaches { .. } => Weight::Strong,
            Builds(..)
            | Covers { .. }
            | Faces(_)
            | PreparesStack(..)
            | Spreads(..)
            | OffersTrade(_) => Weight::Useful,
            _ => Weight::Tactical,
        }
    }

    fn is_forcing(self) -> bool {
        use Reason::*;
        matches!(
            self,
            Exits
                | TakesLastPiece
                | Captures(_)
                | CapturesRunner(_)
                | Trades(_)
                | ThreatensExit
                | Attacks(_)
        )
    }
}
