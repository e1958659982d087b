//! The learnt evaluation: a small network that tells how the seeds in play will be shared.

use std::sync::{Arc, LazyLock};

use crate::awale::rules::board::{Board, HOUSES, House, ROW, Row, SEEDS, last_house};
use crate::awale::rules::position::Position;
use crate::game::Side;
use crate::learn::{Features, Weights};

/// The seeds that an output of 1 stands for.
pub(crate) const SEEDS_PER_OUTPUT: f32 = 6.0;

/// A house is seen as holding 0 to 29 seeds.
const COUNTS: usize = 30;

const TOTALS: usize = SEEDS as usize + 1;

/// The contents of half a row, each house being seen as holding 0 to 7 seeds.
const HALVES: usize = 8 * 8 * 8;

/// The patterns of a row whose houses are each of one of three kinds.
const PATTERNS: usize = 3_usize.pow(ROW as u32);

/// The derived inputs of one row: its two halves, its weak houses, and its threatened ones.
const PER_ROW: usize = 2 * HALVES + 2 * PATTERNS;

/// A side is seen as having 0 to 23 moves in hand.
const TEMPI: usize = 24;

/// A set of places, one bit each, read as a number in base three.
const TERNARY: [u16; 1 << ROW] = {
    let mut ternary: [u16; 1 << ROW] = [0; 1 << ROW];
    let mut bits: usize = 1;
    while bits < ternary.len() {
        ternary[bits] = 3 * ternary[bits / 2] + (bits % 2) as u16;
        bits += 1;
    }
    ternary
};

/// What one house could do.
#[derive(Clone, Copy)]
struct Outlook {
    /// The bit of the opponent's place that its last seed would fall in; none on its own side.
    target: u8,
    /// About how many moves its seeds can make before one must cross to the opponent.
    tempi: u8,
}

/// The outlook of each place, by its number of seeds.
const OUTLOOKS: [[Outlook; 64]; ROW] = {
    let mut outlooks: [[Outlook; 64]; ROW] = [[Outlook {
        target: 0,
        tempi: 0,
    }; 64]; ROW];
    let mut entry: usize = 0;
    while entry < ROW * 63 {
        let (place, seeds): (usize, usize) = (entry / 63, entry % 63 + 1);
        let last: usize = last_house(place, seeds);
        if last >= ROW {
            outlooks[place][seeds].target = 1 << (last - ROW);
        } else if place + seeds < ROW {
            outlooks[place][seeds].tempi =
                (seeds * (ROW - 1 - place) - seeds * (seeds - 1) / 2) as u8;
        }
        entry += 1;
    }
    outlooks
};

/// The places that a row's houses aim at, and its moves in hand.
#[inline(always)]
fn outlook(row: Row) -> (usize, usize) {
    let (mut targets, mut tempi): (u8, u8) = (0, 0);
    for (place, outlooks) in OUTLOOKS.iter().enumerate() {
        let outlook: Outlook = outlooks[usize::from(row.seeds(place)) % 64];
        targets |= outlook.target;
        tempi += outlook.tempi;
    }
    (
        usize::from(targets) % (1 << ROW),
        usize::from(tempi).min(TEMPI - 1),
    )
}

/// The derived inputs of a row, some of whose places the opponent aims at.
#[inline(always)]
fn row_inputs(row: Row, targets: usize) -> [usize; 4] {
    let half = |first: usize| {
        (first..first + ROW / 2).fold(0, |all, place| {
            all * 8 + usize::from(row.seeds(place).min(7))
        })
    };
    let (occupied, safe): (usize, usize) = (row.occupied().bits(), row.holding_at_least(3).bits());
    let pattern = |one: usize, two: usize| usize::from(TERNARY[one] + TERNARY[two]);
    [
        half(0),
        HALVES + half(ROW / 2),
        2 * HALVES + pattern(occupied, safe),
        2 * HALVES + PATTERNS + pattern(targets, targets & occupied & !safe),
    ]
}

pub(crate) static BUILT_IN: LazyLock<Arc<Weights>> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("network.bin");
    Arc::new(Weights::from_bytes::<Position>(bytes).expect("the built-in network is sound"))
});

/// The seeds that the mover can expect to gain on the opponent, from here to the end.
#[inline]
pub(crate) fn expected_gain(weights: &Weights, position: &Position) -> f32 {
    let in_play: f32 = position.board().total().into();
    (weights.output(position) * SEEDS_PER_OUTPUT).clamp(-in_play, in_play)
}

impl Features for Position {
    const TAG: &'static str = "awale";
    const INPUTS: usize = HOUSES * COUNTS + 3 * TOTALS;
    const DERIVED_INPUTS: usize = 2 * PER_ROW + TEMPI * TEMPI;
    const BOTH_VIEWS: bool = false;
    const PREDICTS_WINNER: bool = false;

    #[inline(always)]
    fn inputs(&self, _mover: Side, mut visit: impl FnMut(usize)) {
        let board: Board = self.board();
        for (house, count) in board.counts().into_iter().enumerate() {
            visit(house * COUNTS + usize::from(count).min(COUNTS - 1));
        }
        let totals: [u8; 3] = [board.near.total(), board.far.total(), board.total()];
        for (kind, total) in totals.into_iter().enumerate() {
            visit(HOUSES * COUNTS + kind * TOTALS + usize::from(total));
        }
    }

    #[inline(always)]
    fn derived_inputs(&self, mut visit: impl FnMut(usize)) {
        let Board { near, far } = self.board();
        let ((our_targets, our_tempi), (their_targets, their_tempi)) =
            (outlook(near), outlook(far));
        for input in row_inputs(near, their_targets) {
            visit(input);
        }
        for input in row_inputs(far, our_targets) {
            visit(PER_ROW + input);
        }
        visit(2 * PER_ROW + our_tempi * TEMPI + their_tempi);
    }

    fn is_calm(&self, _best: House) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::game::Game;

    #[test]
    fn a_row_aims_where_its_last_seeds_fall_and_each_derived_input_has_a_row() {
        let mut rng = crate::random::seeded(1);
        for _ in 0..30 {
            let mut position = Position::default();
            for _ in 0..200 {
                position.derived_inputs(|input| assert!(input < Position::DERIVED_INPUTS));
                let sown = House::all()
                    .filter(|house| house.owner() == position.turn() && position.seeds(*house) > 0);
                let targets = sown
                    .map(|house| {
                        house
                            .path()
                            .nth(usize::from(position.seeds(house)) - 1)
                            .unwrap()
                    })
                    .filter(|last| last.owner() != position.turn())
                    .fold(0, |bits, last| bits | 1 << last.place());
                assert_eq!(outlook(position.board().near).0, targets, "{position}");
                match position.legal_moves().choose(&mut rng) {
                    Some(&house) => position.play(house),
                    None => break,
                }
            }
        }
    }
}
