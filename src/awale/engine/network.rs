//! The learnt evaluation: a small network that tells how the seeds in play will be shared.

use std::sync::{Arc, LazyLock};

use crate::awale::rules::board::{Board, HOUSES, House, SEEDS};
use crate::awale::rules::position::Position;
use crate::game::Side;
use crate::learn::{Features, Weights};

/// The seeds that an output of 1 stands for.
pub(crate) const SEEDS_PER_OUTPUT: f32 = 6.0;

/// A house is seen as holding 0 to 29 seeds.
const COUNTS: usize = 30;

const TOTALS: usize = SEEDS as usize + 1;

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

    fn is_calm(&self, _best: House) -> bool {
        true
    }
}
