//! The hunt for long wins: the same search, with the side to move allowed nothing but threats.
//!
//! So few moves remain that it goes far deeper than the full search, between whose depths it runs.

use super::tree::Tree;
use crate::search::analysis::{Analysis, Variation};
use crate::search::limits::{MAX_DEPTH, Stopped};
use crate::search::score::{INFINITY, PROVED, Score};
use crate::search::searchable::{Node, Searchable};

/// How far the hunt has got.
pub(super) struct Hunt<M> {
    depth: u32,
    nodes: u64,
    win: Option<Variation<M>>,
}

impl<M: Copy> Hunt<M> {
    pub(super) fn new() -> Hunt<M> {
        Hunt {
            depth: 0,
            nodes: 0,
            win: None,
        }
    }

    /// Makes its win the answer, unless the full search knows one as short.
    pub(super) fn improve(&self, analysis: &mut Analysis<M>) {
        if let Some(win) = self.win.as_ref().filter(|win| win.score > analysis.score()) {
            analysis.variations[0] = win.clone();
        }
    }
}

impl<G: Searchable> Tree<'_, G> {
    /// Deepens the hunt until it finds a win, or has had its share of the nodes so far.
    pub(super) fn hunt(&mut self, hunt: &mut Hunt<G::Move>) -> Result<(), Stopped> {
        self.meter.flush();
        while hunt.win.is_none()
            && hunt.depth < MAX_DEPTH
            && hunt.nodes * 100 < self.meter.clock.nodes() * self.tuning.hunt_share
        {
            let before: u64 = self.meter.clock.nodes();
            hunt.depth += 1;
            self.node.allow_only_threats(true);
            let score: Score = self.search(0, hunt.depth as i32, PROVED, INFINITY)?;
            self.node.allow_only_threats(false);
            self.meter.flush();
            hunt.nodes += self.meter.clock.nodes() - before;
            let moves: Vec<G::Move> = self.line_from_root();
            hunt.win = (score > PROVED && !moves.is_empty()).then_some(Variation { moves, score });
        }
        Ok(())
    }
}
