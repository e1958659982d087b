//! A move taken apart into frames.

use crate::awale::rules::board::{HOUSES, House};
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::awale::view::board;
use crate::game::Side;
use crate::terminal::style::Style;

/// The frames for which a house is shown ripe before it is captured.
const RIPE_FRAMES: usize = 2;

pub(super) fn frames(sowing: &Sowing) -> usize {
    1 + sowing.path.len() + RIPE_FRAMES * sowing.captures.len()
}

/// The seeds at one moment of a move.
pub(super) struct Moment {
    pub(super) houses: [u8; HOUSES],
    pub(super) stores: [u8; 2],
    /// The house that is changing, and how.
    pub(super) lit: Option<(House, Style)>,
    pub(super) in_hand: usize,
}

impl Moment {
    /// Frame 0 lifts the seeds, each of the next drops one, and then the houses are captured.
    pub(super) fn during(before: &Position, sowing: &Sowing, frame: usize) -> Moment {
        let mut moment: Moment = Moment {
            houses: before.houses(),
            stores: Side::BOTH.map(|side| before.store(side)),
            lit: Some((sowing.from, board::LIFTED)),
            in_hand: sowing.path.len().saturating_sub(frame),
        };
        moment.houses[sowing.from.index()] = 0;
        for &house in sowing.path.iter().take(frame) {
            moment.houses[house.index()] += 1;
            moment.lit = Some((house, board::SOWN));
        }
        if let Some(harvesting) = frame.checked_sub(sowing.path.len() + 1) {
            let (taken, ripe) = sowing.captures.split_at(harvesting / RIPE_FRAMES);
            for &(house, seeds) in taken {
                moment.houses[house.index()] = 0;
                moment.stores[sowing.from.owner().index()] += seeds;
            }
            moment.lit = ripe.first().map(|&(house, _)| (house, board::CAPTURED));
        }
        moment
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::awale::view::board::Picture;

    #[test]
    fn seeds_fall_one_by_one_and_then_each_house_is_captured_in_turn() {
        // F sows into a and b, which then hold 2 and 3; b is taken first.
        let before: Position = "4-4-4-4-4-2-1-2-4-4-4-4-4-3-S".parse().unwrap();
        let sowing = Picture::of_move(&before, House::at(Side::First, 5))
            .sowing
            .unwrap();
        let seen: Vec<_> = (0..=frames(&sowing))
            .map(|frame| Moment::during(&before, &sowing, frame))
            .map(|moment| {
                (
                    moment.in_hand,
                    moment.houses[6],
                    moment.houses[7],
                    moment.stores[0],
                )
            })
            .collect();
        assert_eq!(
            seen,
            [
                (2, 1, 2, 4),
                (1, 2, 2, 4),
                (0, 2, 3, 4),
                (0, 2, 3, 4),
                (0, 2, 3, 4),
                (0, 2, 0, 7),
                (0, 2, 0, 7),
                (0, 0, 0, 9)
            ]
        );
    }
}
