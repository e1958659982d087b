//! What the learnt evaluation sees of a position.

use super::move_features::{self, MoveFeatures};
use crate::game::{Game, Side};
use crate::gounki::rules::cell::{Cell, Cells, each, far_half, foremost, rank};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::Move;
use crate::gounki::rules::stack::{Piece, Stack};
use crate::learn::{Change, Features};
use crate::search::score::Score;

/// What can stand on a cell: an own stack or an enemy's.
const OCCUPANTS: usize = 2 * Stack::ALL.len();

/// What can stand on a cell, or nothing.
const CONTENTS: usize = OCCUPANTS + 1;

/// The neighbours that make a pattern with a cell, as differences of index: the next on its
/// rank, the three ahead of it, and the three that a double reaches on the rank beyond.
const NEIGHBOURS: [usize; 7] = [1, 7, 8, 9, 14, 16, 18];

/// The derived inputs of a stack under attack: what it is, its rank, and whether it is defended.
const ATTACKED: usize = OCCUPANTS * 8 * 2;

/// Those of a cell in the enemy's half that a side can safely reach: whose, which, and whether it
/// is empty, an enemy's or a friend's.
const OUTPOSTS: usize = 2 * 32 * 3;

/// Those of a side's front: the furthest rank that it can safely reach, on how many cells, and the
/// rank of its leading stack.
const FRONTS: usize = 2 * 8 * 4 * 8;

/// The network's input for a stack: what it is to the viewer, and where.
#[inline(always)]
fn input(viewer: Side, cell: Cell, owner: Side, stack: Stack) -> usize {
    let occupant: usize = usize::from(owner != viewer) * Stack::ALL.len() + stack.digit() - 1;
    occupant * 64 + cell.seen_by(viewer).index()
}

/// Reports the stacks on some cells, as each side sees them.
#[inline(always)]
fn visit_stacks(
    position: &Position,
    cells: Cells,
    change: Change,
    visit: &mut impl FnMut(Change, Side, usize),
) {
    for cell in each(cells & position.occupied()) {
        let is_white: bool = position.army(Side::First) & cell.bit() != 0;
        let owner: Side = if is_white { Side::First } else { Side::Second };
        let stack: Stack = position.stack(cell);
        visit(change, Side::First, input(Side::First, cell, owner, stack));
        visit(
            change,
            Side::Second,
            input(Side::Second, cell, owner, stack),
        );
    }
}

impl Features for Position {
    const TAG: &'static str = "gounki";
    const INPUTS: usize = OCCUPANTS * 64;
    const DERIVED_INPUTS: usize = ATTACKED + OUTPOSTS + FRONTS;
    const FACTORS: usize = 2 * 3 * 64 + OCCUPANTS * 8 + 4;
    const THREE_TO_ONE: Score = 150;
    const MOVE_FEATURES: usize = move_features::MOVE_FEATURES;
    const PATTERNS: usize = 64 * NEIGHBOURS.len() * CONTENTS * CONTENTS;

    #[inline(always)]
    fn inputs(&self, viewer: Side, mut visit: impl FnMut(usize)) {
        for owner in Side::BOTH {
            for cell in each(self.army(owner)) {
                visit(input(viewer, cell, owner, self.stack(cell)));
            }
        }
    }

    #[inline(always)]
    fn changes(&self, before: &Position, mut visit: impl FnMut(Change, Side, usize)) {
        let changed: Cells = self.differences(before);
        visit_stacks(before, changed, Change::Lost, &mut visit);
        visit_stacks(self, changed, Change::Gained, &mut visit);
    }

    #[inline(always)]
    fn derived_inputs(&self, mut visit: impl FnMut(usize)) {
        let sides: [Side; 2] = [self.turn(), !self.turn()];
        let attacks: [Cells; 2] = [self.attacks(sides[0]), self.attacks(sides[1])];
        for (enemy, side) in sides.into_iter().enumerate() {
            let (army, reached, guarded): (Cells, Cells, Cells) =
                (self.army(side), attacks[enemy], attacks[1 - enemy]);
            let holds = |cells: Cells, cell: Cell| usize::from(cells & cell.bit() != 0);
            for cell in each(army & guarded) {
                let occupant: usize = enemy * Stack::ALL.len() + self.stack(cell).digit() - 1;
                visit((occupant * 8 + cell.advance(side)) * 2 + holds(reached, cell));
            }
            let safe: Cells = reached & !guarded;
            for cell in each(safe & far_half(side)) {
                let place: usize = enemy * 32 + cell.seen_by(side).index() - 32;
                visit(ATTACKED + place * 3 + holds(self.occupied(), cell) + holds(army, cell));
            }
            let front: usize = foremost(safe | rank(side, 0), side);
            let width: usize = (safe & rank(side, front)).count_ones().min(3) as usize;
            let leader: usize = foremost(army | rank(side, 0), side);
            visit(ATTACKED + OUTPOSTS + ((enemy * 8 + front) * 4 + width) * 8 + leader);
        }
    }

    /// A stack is akin to any stack on its cell, to its pieces there and anywhere, and to its
    /// like on the same rank.
    fn factors(input: usize, mut visit: impl FnMut(usize)) {
        let (occupant, cell): (usize, usize) = (input / 64, input % 64);
        let enemy: usize = occupant / Stack::ALL.len();
        let on_cell = |what: usize| (enemy * 3 + what) * 64 + cell;
        let (on_rank, anywhere): (usize, usize) = (2 * 3 * 64, Self::FACTORS - 4);
        visit(on_cell(2));
        visit(on_rank + occupant * 8 + cell / 8);
        for piece in Stack::ALL[occupant % Stack::ALL.len()].pieces() {
            let kind: usize = usize::from(piece == Piece::Round);
            visit(on_cell(kind));
            visit(anywhere + enemy * 2 + kind);
        }
    }

    fn patterns(&self, mut visit: impl FnMut(usize)) {
        // Cells past the far edge stay empty.
        let mut contents: [usize; 96] = [0; 96];
        self.inputs(self.turn(), |input| contents[input % 64] = 1 + input / 64);
        for cell in 0..64 {
            for (way, offset) in NEIGHBOURS.into_iter().enumerate() {
                let pair: usize = contents[cell] * CONTENTS + contents[cell + offset];
                if pair != 0 {
                    visit((cell * NEIGHBOURS.len() + way) * CONTENTS * CONTENTS + pair);
                }
            }
        }
    }

    #[inline]
    fn move_features(&self, mut visit: impl FnMut(Move, &[usize])) {
        let features: MoveFeatures = MoveFeatures::new(self);
        for &mv in self.sensible_moves().iter() {
            visit(mv, &features.move_features(mv, mv.route()));
        }
    }

    fn reflection(&self) -> Position {
        self.mirrored()
    }

    fn is_calm(&self, best: Move) -> bool {
        self.captures(best) == 0 && Side::BOTH.iter().all(|&side| !self.can_exit(side))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::gounki::engine::evaluation::BUILT_IN;
    use crate::gounki::engine::node::SearchNode;
    use crate::gounki::rules::samples::scattered;
    use crate::learn::weights::Weights;
    use crate::learn::{Architecture, Sample};
    use crate::random;
    use crate::search::heuristic::Heuristic;
    use crate::search::searchable::Node;

    #[test]
    fn the_evaluation_kept_move_by_move_is_the_one_computed_afresh() {
        let mut rng = random::seeded(1);
        for start in scattered(4, 200).chain([Position::start()]) {
            let mut line = vec![start];
            let mut node = SearchNode::new(&line, Heuristic::Best, &());
            for _ in 0..60 {
                let position = line[line.len() - 1];
                match position.legal_moves().choose(&mut rng) {
                    Some(&mv) if line.len() == 1 || rng.random_ratio(2, 3) => {
                        node.make(mv);
                        line.push(position.after(mv));
                    }
                    _ => {
                        node.unmake();
                        line.pop();
                    }
                }
                if rng.random_ratio(1, 2) {
                    assert_eq!(node.evaluate(), BUILT_IN.estimate(&line[line.len() - 1]));
                }
            }
        }
    }

    #[test]
    fn every_cue_has_a_weight_and_a_reflection_has_as_many_moves() {
        for position in scattered(5, 3000) {
            position.move_features(|_, move_features| {
                assert!(
                    move_features.is_sorted()
                        && move_features[move_features.len() - 1] < Position::MOVE_FEATURES
                )
            });
            assert_eq!(position.reflection().count_moves(), position.count_moves());
        }
    }

    #[test]
    fn both_models_learn_that_pieces_count_and_survive_their_file() {
        let lead = |position: &Position| {
            position.pieces(position.turn()) as f32 - position.pieces(!position.turn()) as f32
        };
        let sample = |position| Sample {
            position,
            target: 1.0 / (1.0 + (-lead(&position) / 2.0).exp()),
        };
        let samples: Vec<_> = scattered(6, 60_000).map(sample).collect();
        for architecture in [Architecture::Network(32), Architecture::Tables] {
            let mut model = architecture.model(&mut random::seeded(1));
            for batch in samples.chunks(200) {
                model.train_batch(batch, 1.0);
            }
            let weights = Weights::from_bytes::<Position>(&model.weights().to_bytes::<Position>());
            assert_eq!(weights, Ok(model.weights()));
            let weights = weights.unwrap();
            let clear: Vec<_> = scattered(7, 1000)
                .filter(|position| lead(position).abs() >= 3.0)
                .collect();
            let right = clear
                .iter()
                .filter(|position| weights.output(*position) * lead(position) > 0.0);
            assert!(right.count() * 10 > clear.len() * 9, "{architecture:?}");
        }
    }
}
