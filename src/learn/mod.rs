//! Evaluations learnt from self-play.
//!
//! A [`Learnable`] game supplies a [`Training`](trainer::Training), which
//! [`train`](trainer::train) runs. A game that can list its [`Features`] needs no model of its
//! own: it gets [`Weights`], a small network or pattern tables, and reads them through an
//! [`Evaluator`]. If it learns who wins, [`self_play`] is its whole training.

pub(crate) mod adam;
mod backprop;
pub(crate) mod book;
mod evaluator;
pub(crate) mod model;
mod network;
mod policy;
pub(crate) mod self_play;
pub(crate) mod trainer;
pub(crate) mod weights;

use std::sync::Arc;

use self::backprop::NetworkModel;
pub(crate) use self::evaluator::Evaluator;
use self::model::TableModel;
pub(crate) use self::model::{Model, Sample};
use self::trainer::Training;
pub(crate) use self::weights::{Architecture, Weights, WeightsError};
use crate::game::Side;
use crate::random::Rng;
use crate::search::engine::Engine;
use crate::search::score::{PROVED, Score};
use crate::search::searchable::Searchable;

/// What to learn, and for how long. The same plan always gives the same weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) architecture: Architecture,
    pub(crate) games: u64,
    /// The greatest depth of each move's search, in plies.
    pub(crate) depth: u32,
}

/// A game that `--learn` can train, and whose engine can play with the result.
pub(crate) trait Learnable: Searchable {
    type Weights: Send + Sync + 'static;

    /// A training that knows nothing yet but the rules. `engine` is for its games.
    fn training(
        start: &Self,
        plan: &Plan,
        engine: Engine,
        rng: &mut Rng,
    ) -> impl Training + use<Self>;

    /// Reads what [`Training::weights_file`] gave.
    fn read_weights(file: &[u8]) -> Result<Self::Weights, WeightsError>;

    /// The engine's node at the end of `line`, evaluating with these weights.
    fn node_with(line: &[Self], weights: Arc<Self::Weights>) -> Self::Node;
}

/// What a move did to an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Lost,
    Gained,
}

/// A game whose positions can be described by a few features out of many.
pub(crate) trait Features: Searchable {
    /// Marks the game's weight files; at most 8 bytes.
    const TAG: &'static str;

    /// One more than the largest of [`Features::inputs`].
    const INPUTS: usize;

    /// One more than the largest of [`Features::derived_inputs`].
    const DERIVED_INPUTS: usize = 0;

    /// One more than the largest of [`Features::factors`].
    const FACTORS: usize = 0;

    /// One more than the largest of [`Features::patterns`].
    const PATTERNS: usize = 0;

    /// One more than the largest of [`Features::move_features`].
    const MOVE_FEATURES: usize = 0;

    /// The score of a position that wins three games in four in self-play.
    const THREE_TO_ONE: Score = Self::CLEAR_LEAD;

    /// Whether a network is shown the waiting side's view as well as the mover's. That lets it
    /// follow a game move by move, which is no gain where a move changes most inputs.
    const BOTH_VIEWS: bool = true;

    /// Whether the output is the logarithm of the odds of winning, as [`self_play`] needs. Otherwise
    /// it is an amount, best kept within about ±5, fitted by least squares.
    const PREDICTS_WINNER: bool = true;

    /// For a network: the facts that hold here, as `viewer` sees them. Whose turn it is must not
    /// be one, as the network is shown the mover's view first. Mark it `#[inline(always)]`, like
    /// [`Features::changes`], so that the vector code reaches into it.
    fn inputs(&self, viewer: Side, visit: impl FnMut(usize));

    /// The inputs lost and gained since `before`, in the view of each side.
    fn changes(&self, before: &Self, mut visit: impl FnMut(Change, Side, usize)) {
        for viewer in Side::BOTH {
            before.inputs(viewer, |input| visit(Change::Lost, viewer, input));
            self.inputs(viewer, |input| visit(Change::Gained, viewer, input));
        }
    }

    /// Facts that follow from the inputs but that one layer could not work out, such as what is
    /// under attack. They are listed afresh for each estimate, and join the mover's view only.
    fn derived_inputs(&self, _visit: impl FnMut(usize)) {}

    /// The families that an input belongs to, such as "a square on any cell". What one member
    /// learns the others share, which matters when games are few. It costs nothing in play.
    fn factors(_input: usize, _visit: impl FnMut(usize)) {}

    /// For tables: the entries whose sum is the position's worth to the side to move.
    fn patterns(&self, _visit: impl FnMut(usize)) {}

    /// For a game that also learns which moves to search: each move that the engine would try,
    /// with the entries of [`Weights::priors`] whose sum is its log-likelihood.
    fn move_features(&self, _visit: impl FnMut(Self::Move, &[usize])) {}

    /// Another position that the rules make worth exactly as much.
    fn reflection(&self) -> Self {
        self.clone()
    }

    /// Whether the engine would trust an estimate here, where `best` is the move to play.
    /// Only such positions are learnt from.
    fn is_calm(&self, best: Self::Move) -> bool;
}

/// Models give the logarithm of the odds of winning, and that of 3 is about 1.1.
fn points_per_log_odds<G: Features>() -> f32 {
    G::THREE_TO_ONE as f32 / 1.098_612_3
}

#[inline]
fn score_of<G: Features>(log_odds: f32) -> Score {
    ((log_odds * points_per_log_odds::<G>()) as Score).clamp(-PROVED / 2, PROVED / 2)
}

/// The sides whose views a network is shown, in order.
#[inline(always)]
fn viewers<G: Features>(position: &G) -> impl Iterator<Item = Side> {
    let both: [Side; 2] = [position.turn(), !position.turn()];
    both.into_iter().take(1 + usize::from(G::BOTH_VIEWS))
}

/// The logistic function.
pub(crate) fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Architecture {
    /// A model that knows nothing yet.
    pub(crate) fn model<G: Features>(self, rng: &mut Rng) -> Box<dyn Model<G>> {
        match self {
            Architecture::Network(width) => Box::new(NetworkModel::new::<G>(width, rng)),
            Architecture::Tables => Box::new(TableModel::new::<G>()),
        }
    }
}
