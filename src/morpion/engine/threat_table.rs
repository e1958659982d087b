//! Tables that give the [`Threat`] of a cell from what one side sees along its four lines.

use std::sync::OnceLock;

use super::shape::{Arm, Shape, Threat};
use crate::game::Side;
use crate::morpion::rules::renju::BLACK;
use crate::morpion::rules::variant::{Goal, Rule, Variant};

/// The longest arm that fits a byte.
const REACH: usize = 7;

/// Black's forces in renju differ from [`Shape::force`], so that a sum tells one straight four
/// from two fours: two fours and two threes stay below this.
const STRAIGHT_FOUR: u8 = 53;
/// An overline or two fours on one line. A straight four and two threes reach it too.
const FOUL: u8 = 63;
/// Above a foul on every line.
const FIVE: u8 = u8::MAX;

pub(super) struct ThreatTable {
    /// The force of each pair of arms.
    forces: [u8; 1 << 16],
    /// The threat of each sum of four forces.
    threats: [Threat; 1024],
}

impl ThreatTable {
    /// The table of a side, made when first needed. Lines too long for a byte an arm have none.
    ///
    /// That of renju's Black gives [`Threat::Forbidden`] for a false double three as well.
    pub(super) fn of(variant: Variant, side: Side) -> Option<&'static ThreatTable> {
        static PLAIN: [[OnceLock<Box<ThreatTable>>; 2]; REACH + 1] =
            [const { [const { OnceLock::new() }; 2] }; REACH + 1];
        static RESTRICTED: OnceLock<Box<ThreatTable>> = OnceLock::new();
        let goal: Goal = variant.goal(side);
        Some(if variant.rule() == Rule::Renju && side == BLACK {
            RESTRICTED.get_or_init(|| ThreatTable::new(goal, restricted_force, restricted_threat))
        } else {
            let force = |shape: Shape, _: u32| shape.force();
            PLAIN.get(goal.reach())?[usize::from(goal.is_exact)]
                .get_or_init(|| ThreatTable::new(goal, force, Threat::of_force))
        })
    }

    /// `force` is given a shape, and the length of the unbroken run that the stone makes.
    fn new(
        goal: Goal,
        force: fn(Shape, u32) -> u8,
        threat: fn(usize) -> Threat,
    ) -> Box<ThreatTable> {
        let mut table: Box<ThreatTable> = Box::new(ThreatTable {
            forces: [0; 1 << 16],
            threats: std::array::from_fn(threat),
        });
        let stones_next = |arm: Arm| arm.trailing_ones().min(arm.ilog2());
        for back in 1..2 << goal.reach() {
            for forth in 1..2 << goal.reach() {
                let run: u32 = stones_next(back) + 1 + stones_next(forth);
                table.forces[(back | forth << 8) as usize] =
                    force(Shape::between(back, forth, goal), run);
            }
        }
        table
    }

    /// The threat of a cell's eight arms, a byte each.
    #[inline(always)]
    pub(super) fn threat(&self, arms: u64) -> Threat {
        let force =
            |line: usize| usize::from(self.forces[usize::from((arms >> (16 * line)) as u16)]);
        self.threats[force(0) + force(1) + force(2) + force(3)]
    }
}

fn restricted_force(shape: Shape, run: u32) -> u8 {
    match (shape, run) {
        (Shape::Five, _) => FIVE,
        (Shape::OpenFour, 4) => STRAIGHT_FOUR,
        (Shape::OpenFour, _) | (_, 6..) => FOUL,
        _ => shape.force(),
    }
}

fn restricted_threat(force: usize) -> Threat {
    const TWO_THREES: u8 = 2 * Shape::OpenThree.force();
    const FOUR: u8 = Shape::Four.force();
    const FOUR_AND_TWO_THREES: u8 = FOUR + TWO_THREES;
    match u8::try_from(force).unwrap_or(FIVE) {
        0..TWO_THREES | FOUR..FOUR_AND_TWO_THREES => Threat::of_force(force),
        STRAIGHT_FOUR..FOUL => Threat::DoubleFour,
        FIVE => Threat::Five,
        _ => Threat::Forbidden,
    }
}
