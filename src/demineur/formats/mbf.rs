//! `.mbf` boards: width, height, two bytes of bomb count, then each bomb's column and row.

use std::path::Path;

use super::error::Fault;
use crate::demineur::rules::{Board, Setup, Size, Spot};
use crate::storage::text::has_extension;

const HEADER: usize = 4;

/// Arbiter's `.abf` is the same format.
pub(super) fn is_named(path: &Path) -> bool {
    has_extension(path, "mbf") || has_extension(path, "abf")
}

pub(super) fn read(bytes: &[u8]) -> Result<Board, Fault> {
    let found: usize = bytes.len();
    let &[cols, rows, high, low, ref places @ ..] = bytes else {
        return Err(Fault::ByteCount {
            found,
            expected: HEADER,
        });
    };
    let expected: usize = HEADER + 2 * usize::from(u16::from_be_bytes([high, low]));
    if found != expected {
        return Err(Fault::ByteCount { found, expected });
    }
    let size: Size = Size::new(rows.into(), cols.into()).map_err(Fault::Setup)?;
    let mut bombs: Vec<bool> = vec![false; size.cells()];
    for place in places.chunks_exact(2) {
        let spot: Spot = Spot::new(place[1].into(), place[0].into());
        if !size.contains(spot) {
            return Err(Fault::OffBoard(spot));
        } else if std::mem::replace(&mut bombs[size.index(spot)], true) {
            return Err(Fault::Repeated(spot));
        }
    }
    Board::with_bombs(size, &bombs).map_err(Fault::Setup)
}

pub(super) fn header(setup: Setup) -> Result<[u8; HEADER], Fault> {
    let side = |length: usize| u8::try_from(length).map_err(|_| Fault::TooLargeForMbf);
    // Sides that fit a byte leave room for no more bombs than two bytes can count.
    let [high, low]: [u8; 2] = (setup.bombs() as u16).to_be_bytes();
    Ok([
        side(setup.size().cols())?,
        side(setup.size().rows())?,
        high,
        low,
    ])
}

pub(super) fn write(board: &Board) -> Result<Vec<u8>, Fault> {
    let bombs = board.size().spots().filter(|&spot| board[spot].is_bomb());
    Ok(header(board.setup())?
        .into_iter()
        .chain(bombs.flat_map(|spot| [spot.col as u8, spot.row as u8]))
        .collect())
}
