//! The threat-space search: the same search, with the side to move allowed nothing but threats.
//!
//! So few moves remain that it goes far deeper than the full search, between whose depths it runs.

use super::tree::Tree;
use crate::search::analysis::{Analysis, PrincipalVariation};
use crate::search::limits::{MAX_DEPTH, Stopped};
use crate::search::score::{INFINITY, PROVED, Score};
use crate::search::searchable::{Node, Searchable};
use crate::search::tuning::ThreatSearchUse;

/// The percentage of the nodes that it may take.
const SHARE: u64 = 15;

/// How far the threat search has got.
pub(super) struct ThreatSearch<M> {
    depth: u32,
    nodes: u64,
    win: Option<PrincipalVariation<M>>,
}

impl<M: Copy + Eq> ThreatSearch<M> {
    pub(super) fn new() -> ThreatSearch<M> {
        ThreatSearch {
            depth: 0,
            nodes: 0,
            win: None,
        }
    }

    /// Makes its win the answer, unless the full search knows one as short.
    pub(super) fn improve(&self, analysis: &mut Analysis<M>, except: &[M]) {
        if let Some(win) = &self.win
            && win.score > analysis.score()
            && !except.contains(&win.first())
        {
            analysis.variations[0] = win.clone();
        }
    }
}

impl<G: Searchable> Tree<'_, G> {
    /// Whether the threat search is worth its nodes at the root.
    pub(super) fn needs_threat_search(&mut self, prefers_proofs: bool) -> bool {
        match self.tuning.threat_search {
            ThreatSearchUse::Never => false,
            ThreatSearchUse::ForProofs => prefers_proofs || self.node.forced_win().is_some(),
            ThreatSearchUse::Always => true,
        }
    }

    /// Deepens the threat search until it finds a win, or has had its share of the nodes so far.
    pub(super) fn threat_search(
        &mut self,
        threat_search: &mut ThreatSearch<G::Move>,
    ) -> Result<(), Stopped> {
        self.counter.flush();
        while threat_search.win.is_none()
            && threat_search.depth < MAX_DEPTH
            && threat_search.nodes * 100 < self.counter.budget.nodes() * SHARE
        {
            let before: u64 = self.counter.budget.nodes();
            threat_search.depth += 1;
            self.node.allow_only_threats(true);
            let score: Score = self.search(0, threat_search.depth as i32, PROVED, INFINITY)?;
            self.node.allow_only_threats(false);
            self.counter.flush();
            threat_search.nodes += self.counter.budget.nodes() - before;
            let moves: Vec<G::Move> = self.line_from_root();
            threat_search.win = (score > PROVED && !moves.is_empty())
                .then_some(PrincipalVariation { moves, score });
        }
        Ok(())
    }
}
