//! Clicks as ranked players count them, and the log of a game's clicks.

use super::deal::Deal;
use super::game::{Game, Move};
use super::{Board, Spot};

/// Milliseconds on a game's clock.
pub(crate) type Millis = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClickKind {
    Left,
    Right,
    /// Opens the neighbours of a number that has all its marks.
    Chord,
}

/// Unlike a [`Move`], a click may well do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Click {
    pub(crate) kind: ClickKind,
    /// `None` off the board.
    pub(crate) spot: Option<Spot>,
}

impl Click {
    /// The click that a move on the board counts as: one on a satisfied number is a chord.
    pub(crate) fn of(played: Move, board: &Board) -> Click {
        let kind: ClickKind = match played {
            Move::Mark(_) => ClickKind::Right,
            Move::Open(spot) if board.is_satisfied(spot) => ClickKind::Chord,
            Move::Open(_) => ClickKind::Left,
        };
        Click {
            kind,
            spot: Some(played.spot()),
        }
    }

    /// The move that it tries under the classic rules, where a left click never chords.
    pub(crate) fn to_move(self, board: &Board) -> Option<Move> {
        let spot: Spot = self.spot?;
        match (self.kind, board[spot].is_exposed()) {
            (ClickKind::Left, false) | (ClickKind::Chord, true) => Some(Move::Open(spot)),
            (ClickKind::Right, false) => Some(Move::Mark(spot)),
            _ => None,
        }
    }
}

/// A click that changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WastedClick {
    /// The moves played before it.
    pub(crate) after: usize,
    pub(crate) millis: Millis,
    pub(crate) click: Click,
}

/// One click of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedClick {
    pub(crate) millis: Millis,
    pub(crate) click: Click,
    pub(crate) is_wasted: bool,
}

/// What a game's moves do not tell: when each was played, and the clicks wasted between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClickLog {
    /// One for each move.
    pub(crate) times: Vec<Millis>,
    pub(crate) wasted: Vec<WastedClick>,
    /// The time of the last action.
    pub(crate) end: Millis,
}

impl ClickLog {
    /// Dates the game's new moves, and forgets the clicks that were taken back.
    pub(crate) fn follow(&mut self, game: &Game, now: Millis) {
        let moves: usize = game.moves().len();
        self.times.resize(moves, now);
        self.wasted
            .truncate(self.wasted.partition_point(|wasted| wasted.after <= moves));
        self.end = now;
    }

    pub(crate) fn waste(&mut self, click: Click, millis: Millis) {
        self.end = millis;
        self.wasted.push(WastedClick {
            after: self.times.len(),
            millis,
            click,
        });
    }

    /// Every click of the game that it follows, in order. A cell that was open from the outset
    /// counts as the first.
    pub(crate) fn clicks(&self, game: &Game) -> Vec<TimedClick> {
        let useful = |millis: Millis, kind: ClickKind, spot: Spot| TimedClick {
            millis,
            click: Click {
                kind,
                spot: Some(spot),
            },
            is_wasted: false,
        };
        let idle = |wasted: &WastedClick| TimedClick {
            millis: wasted.millis,
            click: wasted.click,
            is_wasted: true,
        };
        let mut clicks: Vec<TimedClick> = Vec::new();
        if let Deal::Given { start: Some(start) } = game.deal() {
            clicks.push(useful(0, ClickKind::Left, start));
        }
        let mut wasted = self.wasted.iter().peekable();
        for (rank, (&played, &millis)) in game.moves().iter().zip(&self.times).enumerate() {
            while let Some(earlier) = wasted.next_if(|wasted| wasted.after <= rank) {
                clicks.push(idle(earlier));
            }
            let kind: ClickKind = match played {
                Move::Mark(_) => ClickKind::Right,
                Move::Open(_) if game.is_chord(rank) => ClickKind::Chord,
                Move::Open(_) => ClickKind::Left,
            };
            clicks.push(useful(millis, kind, played.spot()));
        }
        clicks.extend(wasted.map(idle));
        clicks
    }
}
