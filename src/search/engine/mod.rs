//! The full engine, `r4`: a selective search that deepens until its time is up.
//!
//! Lazy SMP: every thread searches the same position. They share only the table, and help each
//! other by what they leave in it.

mod late_moves;
mod priors;
mod pruning;
mod quiescence;
mod root;
mod threat_search;
mod tree;

use std::sync::atomic::AtomicBool;
use std::thread::{self, ScopedJoinHandle};

use self::tree::Tree;
use super::analysis::Analysis;
use super::heuristic::Heuristic;
use super::limits::{Budget, Limits};
use super::ordering::MoveOrdering;
use super::searchable::{Node, Searchable};
use super::transposition::{NoMemory, TranspositionTable};
use super::tuning::Tuning;
use crate::game;

/// The size of the table when nobody chooses one, in megabytes.
const LARGEST_DEFAULT_TABLE: usize = 64;

/// How an engine is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EngineConfig {
    pub(crate) megabytes: usize,
    pub(crate) threads: usize,
    pub(crate) heuristic: Heuristic,
}

impl EngineConfig {
    /// One thread, and a table that searches within these limits will not overflow. A larger
    /// one would only be slower to reach.
    pub(crate) fn fitting(limits: Limits) -> EngineConfig {
        let by_time: Option<u64> = limits.time.map(|time| time.as_millis() as u64 / 6);
        let by_nodes: Option<u64> = limits.nodes.map(|nodes| nodes / 16_000);
        let wanted: u64 = by_time
            .into_iter()
            .chain(by_nodes)
            .min()
            .unwrap_or(u64::MAX);
        let megabytes: usize = wanted.clamp(1, LARGEST_DEFAULT_TABLE as u64) as usize;
        EngineConfig {
            megabytes,
            threads: 1,
            heuristic: Heuristic::Best,
        }
    }
}

/// What a search is asked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchRequest<'a, M> {
    pub(crate) limits: Limits,
    /// How many of the best moves get a score and a line.
    pub(crate) variations: usize,
    /// A legal move that is scored as well, however bad it is.
    pub(crate) also: Option<M>,
    /// Moves that are not to be chosen. At least one legal move must remain.
    pub(crate) except: &'a [M],
    /// Whether a proof is worth more than depth, as it is in advice but not in play.
    pub(crate) prefers_proofs: bool,
    /// Whether any proof will do, so that no time goes to finding a shorter one.
    pub(crate) stops_at_a_proof: bool,
}

impl<'a, M> From<Limits> for SearchRequest<'a, M> {
    fn from(limits: Limits) -> SearchRequest<'a, M> {
        SearchRequest {
            limits,
            variations: 1,
            also: None,
            except: &[],
            prefers_proofs: false,
            stops_at_a_proof: false,
        }
    }
}

/// What the engine remembers from one move to the next.
pub(crate) struct Engine {
    table: TranspositionTable,
    heuristic: Heuristic,
    threads: usize,
    /// Takes the place of the game's own.
    tuning: Option<Tuning>,
    /// One for each thread, made at a game's first search.
    ordering_history: Vec<MoveOrdering>,
}

impl Engine {
    pub(crate) fn new(setup: EngineConfig) -> Result<Engine, NoMemory> {
        Ok(Engine {
            table: TranspositionTable::new(setup.megabytes * 1024)?,
            heuristic: setup.heuristic,
            threads: setup.threads.max(1),
            tuning: None,
            ordering_history: Vec::new(),
        })
    }

    /// Searches with this tuning from now on. Training has one of its own, so that retuning the
    /// engine for play does not change what it learns.
    pub(crate) fn retune(&mut self, tuning: Tuning) {
        self.tuning = Some(tuning);
    }

    /// Forgets everything, as a new game requires.
    pub(crate) fn forget(&mut self) {
        if !self.ordering_history.is_empty() {
            self.table.clear();
            self.ordering_history.clear();
        }
    }

    /// Searches the last position of `line`, an unfinished game. `report` hears of each depth.
    pub(crate) fn search<G: Searchable>(
        &mut self,
        line: &[G],
        tables: &G::Tables,
        request: SearchRequest<G::Move>,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Analysis<G::Move> {
        let node: G::Node = G::Node::new(line, self.heuristic, tables);
        self.search_node(game::current(line), node, request, stop, report)
    }

    /// The same from a node that the caller made of `position`, such as one still in training.
    pub(crate) fn search_node<G: Searchable>(
        &mut self,
        position: &G,
        node: G::Node,
        request: SearchRequest<G::Move>,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Analysis<G::Move> {
        let budget: Budget = Budget::start(request.limits, stop);
        let tuning: Tuning = self.tuning.unwrap_or_else(|| node.tuning());
        self.table.next_generation();
        self.ordering_history
            .resize_with(self.threads, MoveOrdering::new::<G>);
        let (own, others) = self.ordering_history.split_at_mut(1);
        let (table, budget): (&TranspositionTable, &Budget) = (&self.table, &budget);

        let mut analysis: Analysis<G::Move> = thread::scope(|scope| {
            let mut helpers: Vec<ScopedJoinHandle<Analysis<G::Move>>> = Vec::new();
            for (number, ordering_history) in others.iter_mut().enumerate() {
                let mut tree: Tree<G> = Tree::new(
                    node.clone(),
                    tuning,
                    position.turn(),
                    table,
                    ordering_history,
                    budget,
                );
                let help = move || tree.deepen(position, request, number + 1, &mut |_| {});
                // A thread that the system refuses only makes the search weaker.
                helpers.extend(thread::Builder::new().spawn_scoped(scope, help));
            }
            let mut tree: Tree<G> =
                Tree::new(node, tuning, position.turn(), table, &mut own[0], budget);
            let own: Analysis<G::Move> = tree.deepen(position, request, 0, report);
            budget.finish();
            helpers
                .into_iter()
                .filter_map(|helper| helper.join().ok())
                .fold(own, better_informed)
        });
        analysis.nodes = budget.nodes();
        analysis.elapsed = budget.elapsed();
        analysis
    }
}

/// A proof counts first, then depth.
fn better_informed<M: Copy>(one: Analysis<M>, other: Analysis<M>) -> Analysis<M> {
    let standing = |analysis: &Analysis<M>| {
        let proved_win: Option<i32> = analysis
            .mate()
            .filter(|&plies| plies > 0)
            .map(|plies| -plies);
        (proved_win, analysis.depth)
    };
    if standing(&other) > standing(&one) {
        other
    } else {
        one
    }
}
