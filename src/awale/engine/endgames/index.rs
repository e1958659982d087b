//! Numbering the boards without gaps, those with fewer seeds first.
//!
//! The running totals of the twelve houses never fall, so adding 0, 1, 2... to them gives twelve
//! different numbers: a combination, which has a well-known rank.

use crate::awale::rules::board::{Board, HOUSES, SEEDS};

/// `BELOW[h][n]` is the number of ways to put fewer than `n` seeds in `h + 1` houses.
static BELOW: [[u64; SEEDS as usize + 2]; HOUSES] = {
    let mut below: [[u64; SEEDS as usize + 2]; HOUSES] = [[0; SEEDS as usize + 2]; HOUSES];
    let mut house: usize = 0;
    while house < HOUSES {
        let mut seeds: usize = 1;
        while seeds < below[house].len() {
            let last_house_empty: u64 = if house == 0 {
                1
            } else {
                below[house - 1][seeds]
            };
            below[house][seeds] = below[house][seeds - 1] + last_house_empty;
            seeds += 1;
        }
        house += 1;
    }
    below
};

/// The number of boards with fewer seeds than this, and so the index of the first with as many.
pub(super) fn boards_below(seeds: u8) -> usize {
    BELOW[HOUSES - 1][usize::from(seeds)] as usize
}

#[inline]
pub(super) fn index_of(board: Board) -> usize {
    let (mut total, mut index): (usize, u64) = (0, 0);
    for (below, count) in BELOW.iter().zip(board.counts()) {
        total += usize::from(count);
        index += below[total];
    }
    index as usize
}

/// The board with this index, which holds `seeds` seeds.
pub(super) fn board_at(index: usize, seeds: u8) -> Board {
    let mut rest: u64 = (index - boards_below(seeds)) as u64;
    let mut counts: [u8; HOUSES] = [0; HOUSES];
    let mut total: usize = seeds.into();
    for house in (1..HOUSES).rev() {
        while BELOW[house - 1][total] > rest {
            total -= 1;
            counts[house] += 1;
        }
        rest -= BELOW[house - 1][total];
    }
    counts[0] = total as u8;
    Board::new(counts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_are_counted_by_the_binomial_coefficients() {
        assert_eq!(boards_below(9), 125_970);
        assert_eq!(boards_below(16), 17_383_860);
    }

    #[test]
    fn each_index_names_one_board() {
        for seeds in 0..=7 {
            for index in boards_below(seeds)..boards_below(seeds + 1) {
                let board = board_at(index, seeds);
                assert_eq!((board.total(), index_of(board)), (seeds, index));
            }
        }
    }
}
