//! What the coach can say of a stone.

use crate::morpion::engine::shape::Shape;
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::renju::Foul;
use crate::play::coach::explain::{Fact, Weight};

/// One true thing about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    /// It wins with a line of so many stones, which is more than it needs.
    WinsByOverline(usize),
    /// It makes a line of so many stones, which is too long to win.
    Overline(usize),
    /// Its four would have a second winning cell there, but for the length of that line.
    OverlineAt(Cell, usize),
    /// The line through that stone is worth less, as some of its fives would now be overlines.
    Spoils(Cell),
    /// It takes the one cell where the opponent would win.
    Blocks,
    /// The opponent can still win at once there.
    LetsWin(Cell),
    /// The same, on a point that renju forbids to the mover.
    MayNotBlock(Cell),
    /// Renju leaves the mover only forbidden points.
    Passes,
    /// It threatens to win there, where the opponent's block would be this foul.
    Unblockable(Cell, Foul),
    /// The mover could now make a four whose fifth point is that one, forbidden to the opponent.
    LaysTrap(Cell),
    /// The opponent can make such a four.
    LeavesTrap(Cell),
    /// The opponent could have made such a four, and now cannot.
    AvoidsTrap(Cell),
    OpenFour,
    /// It leaves two cells to win on, other than by an open four.
    TwoWaysToWin,
    FourThree,
    /// It threatens to win there, and further such threats win by force.
    SeriesOfFours(Cell),
    /// It threatens to win there.
    Four(Cell),
    StopsOpenThree,
    /// The opponent had a move there that left two cells to win on, and has none now.
    StopsFork(Cell),
    /// The opponent has such a move there.
    LetsFork(Cell),
    TwoThrees,
    OpenThree,
    /// The opponent could have made two threats at once on that cell, and now cannot.
    StopsDoubleThreat(Cell),
    /// The mover could now make two threats at once on that cell.
    PreparesDoubleThreat(Cell),
    /// It makes two or more open twos.
    OpenTwos(usize),
    /// What it makes with the mover's stone on that cell, and no better on any line.
    Joins(Shape, Cell),
    /// What the opponent would have made here with its stone on that cell.
    Cuts(Shape, Cell),
    /// It shares no live line with any stone.
    Centre,
    Corner,
    Edge,
    Apart,
    /// No winning line through it is open to either side.
    Dead,
    /// The line's next move threatens from that cell, thanks to this stone.
    PreparesThreat(Cell),
    /// It takes the cell on which a worse move is answered.
    TakesItFirst,
    /// It threatens, and the block on that cell leaves less than a quiet move would.
    SpendsAThreat(Cell),
    /// The mover then has so many lines to threaten on, and after a worse move so few.
    MoreLines(usize, usize),
    /// The opponent then has so few lines to threaten on, and after a worse move so many.
    FewerLines(usize, usize),
    /// In its line the mover threatens from these cells, and less often in a worse one.
    Attacks([Cell; 2]),
    /// In its line the opponent threatens from these cells, and less often in a better one.
    AllowsAttack([Cell; 2]),
    /// It stands next to that stone, and a worse move next to none.
    Touches(Cell),
    /// It is so many cells from the nearest stone, and a better move is next to one.
    Strays(usize),
    /// It is further from the edges than a worse move.
    MoreRoom,
}

impl Reason {
    /// Whether it meets a threat that would have won.
    pub(super) fn is_a_forced_defence(self) -> bool {
        matches!(
            self,
            Reason::Blocks | Reason::StopsOpenThree | Reason::StopsFork(_) | Reason::AvoidsTrap(_)
        )
    }
}

impl Fact for Reason {
    fn weight(self) -> Weight {
        use Reason::*;
        match self {
            Joins(shape, _) if shape >= Shape::OpenTwo => Weight::Useful,
            Cuts(shape, _) if shape >= Shape::OpenThree => Weight::Useful,
            Joins(..) | Cuts(..) | Centre | Corner | Edge | Apart | Dead => Weight::Slight,
            LetsWin(_) | LetsFork(_) | MayNotBlock(_) | LeavesTrap(_) | Passes => Weight::Slight,
            Overline(_) | OverlineAt(..) | Spoils(_) => Weight::Slight,
            OpenTwos(_) => Weight::Strong,
            _ => Weight::Tactical,
        }
    }

    /// A lone four does not count: its block is no hardship.
    fn is_forcing(self) -> bool {
        use Reason::*;
        matches!(
            self,
            Wins | WinsByOverline(_)
                | OpenFour
                | TwoWaysToWin
                | Unblockable(..)
                | LaysTrap(_)
                | FourThree
                | SeriesOfFours(_)
                | TwoThrees
                | OpenThree
                | PreparesDoubleThreat(_)
        )
    }
}
