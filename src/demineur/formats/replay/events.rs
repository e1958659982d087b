//! What the formats share: events whose places are pixels, and the limits on a replay.

use super::fault::ReplayFault;
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::replay::{Happening, Mode, Recording, Replay, ReplayEvent};
use crate::demineur::rules::{Board, Size, Spot};

/// The side of a cell in pixels, unless a file says otherwise. Some viewers know no other.
pub(super) const USUAL_SIDE: usize = 16;

/// Hours of play at a hundred events a second.
const MOST_EVENTS: usize = 1_000_000;
/// As many as the four bytes of an `.evf` can count in milliseconds.
const MOST_DAYS: u64 = 49;
const MOST_MILLIS: Millis = MOST_DAYS * 24 * 60 * 60 * 1000;

/// From the board's top left corner: to the right, then down.
pub(super) type Pixel = [i64; 2];

/// A replay that is being read.
pub(super) struct ReplayBuilder {
    pub(super) replay: Replay,
    /// The side of a cell in pixels, which is not 0.
    side: usize,
    /// The time of the first event, which may be negative.
    origin: Option<i64>,
}

impl ReplayBuilder {
    /// `bombs` has one flag a cell, and must have as many set as the header `stated`.
    pub(super) fn new(
        size: Size,
        bombs: &[bool],
        stated: usize,
        mode: Mode,
        side: usize,
    ) -> Result<ReplayBuilder, ReplayFault> {
        let board: Board = Board::with_bombs(size, bombs)?;
        if board.bombs() != stated {
            return Err(ReplayFault::BombCount {
                stated,
                found: board.bombs(),
            });
        }
        Ok(ReplayBuilder {
            replay: Replay::on(board, mode),
            side,
            origin: None,
        })
    }

    pub(super) fn push(
        &mut self,
        millis: i64,
        what: Happening,
        [x, y]: Pixel,
    ) -> Result<(), ReplayFault> {
        let origin: i64 = *self.origin.get_or_insert(millis);
        let millis: Millis = millis.saturating_sub(origin).try_into().unwrap_or(0);
        if self.replay.events.len() == MOST_EVENTS {
            return Err(ReplayFault::TooManyEvents(MOST_EVENTS));
        } else if millis > MOST_MILLIS {
            return Err(ReplayFault::TooLong { days: MOST_DAYS });
        }
        let cell = |pixels: i64| Some(usize::try_from(pixels).ok()? / self.side);
        let spot: Option<Spot> = cell(y)
            .zip(cell(x))
            .map(|(row, col)| Spot::new(row, col))
            .filter(|&spot| self.replay.board.size().contains(spot));
        self.replay.events.push(ReplayEvent { millis, what, spot });
        Ok(())
    }

    pub(super) fn play(self) -> Result<Recording, ReplayFault> {
        self.replay.play().ok_or(ReplayFault::NothingOpened)
    }
}

/// The centre of a cell of the usual side, or the one pixel that stands for all outside the board.
pub(super) fn pixel_of(spot: Option<Spot>, size: Size) -> Pixel {
    match spot {
        Some(spot) => [spot.col, spot.row].map(|cell| cell * USUAL_SIDE + USUAL_SIDE / 2),
        None => [size.cols(), size.rows()].map(|cells| cells * USUAL_SIDE),
    }
    .map(|pixels| pixels as i64)
}
