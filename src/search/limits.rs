//! When a search must stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// The deepest that anyone may ask for, in plies.
pub(crate) const MAX_DEPTH: u32 = 64;

/// A search ends at the first of these that it reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) time: Option<Duration>,
    /// On one thread, the same number of nodes always gives the same answer.
    pub(crate) nodes: Option<u64>,
}

impl Limits {
    pub(crate) fn depth(depth: u32) -> Limits {
        Limits {
            depth: Some(depth),
            ..Limits::default()
        }
    }

    pub(crate) fn time(time: Duration) -> Limits {
        Limits {
            time: Some(time),
            ..Limits::default()
        }
    }

    pub(crate) fn nodes(nodes: u64) -> Limits {
        Limits {
            nodes: Some(nodes),
            ..Limits::default()
        }
    }

    /// The limits of each of so many searches that share these.
    pub(crate) fn divided(self, searches: u32) -> Limits {
        Limits {
            time: self.time.map(|time| time / searches),
            nodes: self.nodes.map(|nodes| nodes / u64::from(searches)),
            ..self
        }
    }

    pub(crate) fn deepest(self) -> u32 {
        self.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH)
    }
}

/// The clock and the node count of one search, shared by its threads.
pub(super) struct Budget<'a> {
    limits: Limits,
    started: Instant,
    nodes: AtomicU64,
    asked_to_stop: &'a AtomicBool,
    over: AtomicBool,
}

impl<'a> Budget<'a> {
    pub(super) fn start(limits: Limits, asked_to_stop: &'a AtomicBool) -> Budget<'a> {
        Budget {
            limits,
            started: Instant::now(),
            nodes: AtomicU64::new(0),
            asked_to_stop,
            over: AtomicBool::new(false),
        }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// Tells every thread that the search is over.
    pub(super) fn finish(&self) {
        self.over.store(true, Ordering::Relaxed);
    }

    /// Adds to the count, and says whether a limit has been reached.
    fn spend(&self, nodes: u64) -> bool {
        let spent: u64 = self.nodes.fetch_add(nodes, Ordering::Relaxed) + nodes;
        self.over.load(Ordering::Relaxed)
            || self.asked_to_stop.load(Ordering::Relaxed)
            || self.limits.nodes.is_some_and(|most| spent >= most)
            || self.limits.time.is_some_and(|most| self.elapsed() >= most)
    }
}

/// The search reached a limit, and what it was in the middle of is worthless.
pub(super) struct Stopped;

/// One thread's count of nodes. It looks at the shared clock only now and then.
pub(super) struct NodeCounter<'a> {
    pub(super) budget: &'a Budget<'a>,
    unreported: u64,
    /// The first depth always runs to its end, so that there is a sensible move to give.
    pub(super) may_stop: bool,
}

impl<'a> NodeCounter<'a> {
    /// Well under a millisecond of search, even where nodes are slow.
    const BATCH: u64 = 128;

    pub(super) fn new(budget: &'a Budget<'a>) -> NodeCounter<'a> {
        NodeCounter {
            budget,
            unreported: 0,
            may_stop: false,
        }
    }

    /// Counts one node.
    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Stopped> {
        self.unreported += 1;
        if self.unreported >= Self::BATCH && self.flush() && self.may_stop {
            return Err(Stopped);
        }
        Ok(())
    }

    /// Hands in the nodes counted so far, and says whether a limit has been reached.
    pub(super) fn flush(&mut self) -> bool {
        self.budget.spend(std::mem::take(&mut self.unreported))
    }
}
