//! Games of the engine against itself, and the lessons drawn from them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::chance::Chance;
use crate::game::Game;
use crate::morpion::cell::{Cell, CellSet};
use crate::morpion::engine::network::Network;
use crate::morpion::engine::{SCORE_PER_LOGIT, Walker};
use crate::morpion::position::Position;
use crate::morpion::variant::Variant;
use crate::search::analysis::Analysis;
use crate::search::engine::{Engine, Setup};
use crate::search::limits::Limits;
use crate::search::score::{self, Score};
use crate::search::searchable::{Candidate, Node};
use crate::search::tuning::{Margin, Priors, Tuning};

/// The boards played on. The network sees edges, not sizes, so it serves the others too.
const SIZES: [usize; 8] = [11, 15, 15, 19, 19, 19, 19, 20];

/// A longer game has few ideas left in it.
const LONGEST_GAME: usize = 110;

/// The share of moves that are not the best, since a search meets mostly such positions.
const STRAYING: f64 = 0.06;

/// How much a position's worth is that of the next one, rather than its own search's.
const HINDSIGHT: f32 = 0.7;

/// The search that teaches. It is apart from that of play, so that retuning the one does not
/// change what the other learns.
const TUNING: Tuning = Tuning {
    aspiration: Some(40),
    standing_margin: Some(Margin {
        per_ply: 70,
        max_depth: 8,
    }),
    razor_margin: Some(Margin {
        per_ply: 200,
        max_depth: 3,
    }),
    pass_reduction: Some(3),
    reduce_unknown: true,
    extend_threats: true,
    priors: Some(Priors {
        per_ply: 900,
        doubt: 1500,
        doubt_per_ply: 600,
        history_share: 15,
        killer: 500,
    }),
    ..Tuning::EXACT
};

/// A position, and what the search made of it.
pub(super) struct Lesson {
    /// For each cell near the stones, the patterns of the side to move and of the other. The
    /// moves worth searching come first, and the best of them first of all.
    pub(super) cells: Box<[[[u16; 4]; 2]]>,
    /// How many of the cells are moves to choose among; none if every move loses.
    pub(super) choices: usize,
    /// The chance of winning, unless a series of fours makes an estimate needless.
    pub(super) worth: Option<f32>,
}

/// One move of a game.
struct Turn {
    lesson: Option<Lesson>,
    /// The chance of winning as the search saw it; `None` for a forced move.
    worth: Option<f32>,
    strayed: bool,
}

pub(super) struct SelfPlay {
    engine: Engine,
}

impl SelfPlay {
    pub(super) fn new() -> SelfPlay {
        let setup: Setup = Setup::fitting(Limits::nodes(1));
        SelfPlay {
            engine: Engine::new(setup).expect("one megabyte is to be had"),
        }
    }

    /// The lessons of one game from a random opening.
    pub(super) fn game(
        &mut self,
        network: Option<&Arc<Network>>,
        nodes: u64,
        chance: &mut Chance,
    ) -> Vec<Lesson> {
        let (mut position, mut walker): (Position, Walker) = balanced_opening(network, chance);
        walker.tuning = match network {
            Some(_) => TUNING,
            None => Tuning {
                hunt_share: 0,
                ..walker.tuning
            },
        };
        let mut turns: Vec<Turn> = Vec::new();
        self.engine.forget();
        while walker.verdict().is_none() && position.stone_count() < LONGEST_GAME {
            let (cell, turn): (Cell, Turn) = self.turn(&position, &mut walker, nodes, chance);
            position.play(cell);
            walker.make(cell);
            turns.push(turn);
        }
        with_hindsight(turns, walker.verdict().map(winning_chance))
    }

    fn turn(
        &mut self,
        position: &Position,
        walker: &mut Walker,
        nodes: u64,
        chance: &mut Chance,
    ) -> (Cell, Turn) {
        let mut moves: Vec<Candidate<Cell>> = Vec::new();
        walker.moves(&mut moves);
        if walker.threatened() {
            let forced: Turn = Turn {
                lesson: None,
                worth: None,
                strayed: false,
            };
            return (moves[0].mv, forced);
        }
        let analysis: Analysis<Cell> = self.engine.search_node(
            position,
            walker.clone(),
            Limits::nodes(nodes).into(),
            &AtomicBool::new(false),
            &mut |_| {},
        );
        let mut cell: Cell = analysis.best_move();
        if !score::is_proved(analysis.score()) && chance.random_bool(STRAYING) {
            moves.sort_by_key(|candidate| -candidate.order);
            cell = moves[chance.random_range(0..moves.len().min(8))].mv;
        }
        let turn: Turn = Turn {
            lesson: Some(lesson(walker, &analysis)),
            worth: Some(winning_chance(analysis.score())),
            strayed: cell != analysis.best_move(),
        };
        (cell, turn)
    }
}

fn lesson(walker: &mut Walker, analysis: &Analysis<Cell>) -> Lesson {
    let near: CellSet = *walker.near();
    let choices: CellSet = walker.choices() & near;
    let best: CellSet = choices & CellSet::from_iter([analysis.best_move()]);
    let has_best: bool = !best.is_empty() && analysis.score() > -score::PROVED;
    let patterns = |cell: Cell| {
        let sights = walker.sights(cell);
        sights.map(|sight| sight.patterns().map(|pattern| pattern as u16))
    };
    Lesson {
        cells: [best, choices - best, near - choices]
            .iter()
            .flat_map(CellSet::iter)
            .map(patterns)
            .collect(),
        choices: if has_best { choices.len() } else { 0 },
        worth: walker.forced_win().is_none().then_some(0.5),
    }
}

/// Sets the worth of each lesson from its own search and those that followed, back from the
/// `last` position's. What follows a stray move says nothing of the position before it.
fn with_hindsight(turns: Vec<Turn>, last: Option<f32>) -> Vec<Lesson> {
    let mut worth: Option<f32> = last;
    let mut lessons: Vec<Lesson> = Vec::new();
    for turn in turns.into_iter().rev() {
        let later: Option<f32> = worth.filter(|_| !turn.strayed).map(|next| 1.0 - next);
        worth = match (turn.worth, later) {
            (Some(own), Some(later)) if own < 1.0 => Some(own + HINDSIGHT * (later - own)),
            (own, later) => own.or(later),
        };
        lessons.extend(turn.lesson.map(|lesson| Lesson {
            worth: lesson.worth.and(worth),
            ..lesson
        }));
    }
    lessons
}

fn winning_chance(score: Score) -> f32 {
    super::student::logistic(score as f32 / SCORE_PER_LOGIT)
}

/// The most even of a few random clusters of stones, anywhere on a board.
fn balanced_opening(network: Option<&Arc<Network>>, chance: &mut Chance) -> (Position, Walker) {
    let size: usize = SIZES[chance.random_range(0..SIZES.len())];
    let variant: Variant = Variant::new(size).expect("a size that is played");
    (0..4)
        .map(|_| {
            let position: Position = cluster(variant, chance);
            let mut walker: Walker = Walker::with_network(&position, network.cloned());
            let lead: Score = walker.verdict().unwrap_or_else(|| walker.evaluate());
            (lead.abs(), position, walker)
        })
        .min_by_key(|&(lead, ..)| lead)
        .map(|(_, position, walker)| (position, walker))
        .expect("four were drawn")
}

fn cluster(variant: Variant, chance: &mut Chance) -> Position {
    let [row, col]: [usize; 2] = [(); 2].map(|()| chance.random_range(1..variant.size() - 1));
    let radius: usize = chance.random_range(1..=3);
    let cells: Vec<Cell> = CellSet::square(variant.size())
        .iter()
        .filter(|cell| cell.row().abs_diff(row).max(cell.col().abs_diff(col)) <= radius)
        .collect();
    let stones: usize = chance.random_range(1..=7);
    let mut position: Position = Position::new(variant);
    cells
        .sample(chance, stones)
        .for_each(|&cell| position.play(cell));
    position
}
