//! Games of the engine against itself, and the samples drawn from them.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game::{Game, Side};
use crate::learn::chance_of;
use crate::learn::trainer::td_target;
use crate::morpion::engine::network::Network;
use crate::morpion::engine::node::{SCORE_PER_LOGIT, SearchNode};
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::random::Rng;
use crate::search::analysis::Analysis;
use crate::search::engine::Engine;
use crate::search::limits::Limits;
use crate::search::score::{self, Score};
use crate::search::searchable::{Candidate, Node};
use crate::search::tuning::{Margin, Priors, Selection, Tuning};

/// The boards of freestyle. The network sees edges, not sizes, so it serves the others too.
const SIZES: [usize; 8] = [11, 15, 15, 19, 19, 19, 19, 20];

/// Renju is played from the centre: its openings are drawn around a cell this far from the edge.
const RENJU_MARGIN: usize = 4;

/// A longer game has few ideas left in it.
const LONGEST_GAME: usize = 110;

/// The share of moves that are not the best, since a search meets mostly such positions.
const EXPLORATION_RATE: f64 = 0.06;

/// The search of self-play, kept apart from the engine's so that retuning changes no weight.
const TUNING: Tuning = Tuning {
    aspiration: Some(40),
    reverse_futility_margin: Some(Margin {
        per_ply: 70,
        max_depth: 8,
    }),
    razor_margin: Some(Margin {
        per_ply: 200,
        max_depth: 3,
    }),
    null_move_reduction: Some(3),
    internal_iterative_reduction: true,
    extend_threats: true,
    selection: Selection::ByPrior(Priors {
        per_ply: 900,
        surprisal: 1500,
        surprisal_per_ply: 600,
        history_share: 15,
        killer: 500,
        pv_relief: 1,
    }),
    ..Tuning::EXACT
};

/// A position, and what the search made of it.
pub(super) struct Sample {
    pub(super) turn: Side,
    /// The size of a grid that holds the cells, inside a margin of one place.
    pub(super) width: usize,
    pub(super) height: usize,
    /// The cells near the stones. The moves worth searching come first, and the best of them first of all.
    pub(super) cells: Box<[SampleCell]>,
    /// How many of the cells are moves to choose among; none if every move loses.
    pub(super) choices: usize,
    /// The chance of winning, unless a series of fours makes an estimate needless.
    pub(super) value: Option<f32>,
}

pub(super) struct SampleCell {
    /// In the sample's grid, row by row.
    pub(super) place: u16,
    /// Those of the side to move, then those of the other.
    pub(super) patterns: [[u16; 4]; 2],
}

/// One move of a game.
struct Turn {
    sample: Option<Sample>,
    /// The chance of winning as the search saw it; `None` for a forced move.
    value: Option<f32>,
    explored: bool,
}

pub(super) struct SelfPlay {
    pub(super) engine: Engine,
    pub(super) rule: Rule,
}

impl SelfPlay {
    /// The samples of one game from a random opening.
    pub(super) fn game(
        &mut self,
        network: Option<&Arc<Network>>,
        nodes: u64,
        rng: &mut Rng,
    ) -> Vec<Sample> {
        let (mut position, mut node): (Position, SearchNode) =
            balanced_opening(self.rule, network, rng);
        self.engine.retune(match network {
            Some(_) => TUNING,
            None => node.tuning(),
        });
        let mut turns: Vec<Turn> = Vec::new();
        self.engine.forget();
        while node.verdict().is_none() && position.stone_count() < LONGEST_GAME {
            let (cell, turn): (Cell, Turn) = self.turn(&position, &mut node, nodes, rng);
            position.play(cell);
            node.make(cell);
            turns.push(turn);
        }
        with_td_targets(turns, node.verdict().map(winning_chance))
    }

    fn turn(
        &mut self,
        position: &Position,
        node: &mut SearchNode,
        nodes: u64,
        rng: &mut Rng,
    ) -> (Cell, Turn) {
        let mut moves: Vec<Candidate<Cell>> = Vec::new();
        node.moves(&mut moves);
        if node.threatened() {
            let forced: Turn = Turn {
                sample: None,
                value: None,
                explored: false,
            };
            return (moves[0].mv, forced);
        }
        let analysis: Analysis<Cell> = self.engine.search_node(
            position,
            node.clone(),
            Limits::nodes(nodes).into(),
            &AtomicBool::new(false),
            &mut |_| {},
        );
        let mut cell: Cell = analysis.best_move();
        if !score::is_proved(analysis.score()) && rng.random_bool(EXPLORATION_RATE) {
            moves.sort_by_key(|candidate| -candidate.order);
            cell = moves[rng.random_range(0..moves.len().min(8))].mv;
        }
        let turn: Turn = Turn {
            sample: Some(sample(position.turn(), node, &analysis)),
            value: Some(winning_chance(analysis.score())),
            explored: cell != analysis.best_move(),
        };
        (cell, turn)
    }
}

fn sample(turn: Side, node: &mut SearchNode, analysis: &Analysis<Cell>) -> Sample {
    let near: CellSet = *node.near();
    let choices: CellSet = node.choices() & near;
    let best: CellSet = choices & CellSet::from_iter([analysis.best_move()]);
    let has_best: bool = !best.is_empty() && analysis.score() > -score::PROVED;
    let [rows, cols]: [Range<usize>; 2] = near.bounds();
    let width: usize = cols.len() + 2;
    let patterns = |cell: Cell| SampleCell {
        place: ((cell.row() + 1 - rows.start) * width + cell.col() + 1 - cols.start) as u16,
        patterns: node
            .cell_arms(cell)
            .map(|arms| arms.patterns().map(|pattern| pattern as u16)),
    };
    Sample {
        turn,
        width,
        height: rows.len() + 2,
        cells: [best, choices - best, near - choices]
            .iter()
            .flat_map(CellSet::iter)
            .map(patterns)
            .collect(),
        choices: if has_best { choices.len() } else { 0 },
        value: node.forced_win().is_none().then_some(0.5),
    }
}

/// Sets the value of each sample from its own search and those that followed, back from the
/// `last` position's. What follows a stray move says nothing of the position before it.
fn with_td_targets(turns: Vec<Turn>, last: Option<f32>) -> Vec<Sample> {
    let mut value: Option<f32> = last;
    let mut samples: Vec<Sample> = Vec::new();
    for turn in turns.into_iter().rev() {
        let later: Option<f32> = value.filter(|_| !turn.explored).map(|next| 1.0 - next);
        value = match (turn.value, later) {
            (Some(own), Some(later)) if own < 1.0 => Some(td_target(own, later)),
            (own, later) => own.or(later),
        };
        samples.extend(turn.sample.map(|sample| Sample {
            value: sample.value.and(value),
            ..sample
        }));
    }
    samples
}

fn winning_chance(score: Score) -> f32 {
    chance_of(score as f32 / SCORE_PER_LOGIT)
}

/// The most even of a few random clusters of stones, anywhere on a board.
fn balanced_opening(
    rule: Rule,
    network: Option<&Arc<Network>>,
    rng: &mut Rng,
) -> (Position, SearchNode) {
    let (variant, margin): (Variant, usize) = match rule {
        Rule::Freestyle => {
            let size: usize = SIZES[rng.random_range(0..SIZES.len())];
            (Variant::new(size).expect("a size that is played"), 1)
        }
        // Tournaments play it on renju's board.
        Rule::Exact => (Variant::RENJU.with_rule(rule), 1),
        Rule::Renju => (Variant::RENJU, RENJU_MARGIN),
    };
    (0..4)
        .map(|_| {
            let position: Position = cluster(variant, margin, rng);
            let mut node: SearchNode = SearchNode::with_network(&position, network.cloned());
            let lead: Score = node.verdict().unwrap_or_else(|| node.evaluate());
            (lead.abs(), position, node)
        })
        .min_by_key(|&(lead, ..)| lead)
        .map(|(_, position, node)| (position, node))
        .expect("four were drawn")
}

fn cluster(variant: Variant, margin: usize, rng: &mut Rng) -> Position {
    let [row, col]: [usize; 2] =
        [(); 2].map(|()| rng.random_range(margin..variant.size() - margin));
    let radius: usize = rng.random_range(1..=3);
    let cells: Vec<Cell> = CellSet::square(variant.size())
        .iter()
        .filter(|cell| cell.row().abs_diff(row).max(cell.col().abs_diff(col)) <= radius)
        .collect();
    // Too few for a forbidden point, which takes four black stones.
    let stones: usize = rng.random_range(1..=7);
    let mut position: Position = Position::new(variant);
    cells
        .sample(rng, stones)
        .for_each(|&cell| position.play(cell));
    position
}
