//! What the coach keeps in mind between two commands.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use crate::game::Game;
use crate::play::backend::study::Mode;
use crate::play::coach::assessment::Findings;
use crate::play::coach::explain::Explain;
use crate::play::coach::lines::LiveAnalysis;
use crate::play::coach::proofs::Proofs;
use crate::record::Record;

/// A line of `why`, played out on a board of its own.
pub(super) struct Demonstration<G: Game> {
    /// The game as far as the move explained, then the line. It stands at the step shown.
    pub(super) record: Record<G>,
    /// How many moves come before the line.
    pub(super) start: usize,
    /// The words of each step.
    pub(super) captions: Vec<String>,
    /// The line's moves, as people read them.
    pub(super) names: Vec<String>,
}

impl<G: Game> Demonstration<G> {
    /// From 1.
    pub(super) fn step(&self) -> usize {
        self.record.moves().len() - self.start
    }
}

/// The mistakes that `retry` offers.
pub(super) struct Exercises {
    /// How many moves come before each.
    pub(super) plies: Vec<usize>,
    pub(super) current: usize,
    /// How many moves stood before `retry`, and what those after them were.
    pub(super) came_from: (usize, Mode),
    /// The places in `plies` of those that have had an attempt.
    pub(super) tried: BTreeSet<usize>,
    pub(super) solved: usize,
}

pub(crate) struct Coaching<G: Explain> {
    /// Those of the last review.
    pub(super) findings: Option<Arc<Findings<G>>>,
    pub(super) proofs: Proofs<G>,
    /// The move that the coach last spoke of, and its position: what `why` alone is about.
    pub(super) subject: Option<(G, G::Move)>,
    pub(super) demonstration: Option<Demonstration<G>>,
    /// The demonstration that the latest command took off the board. That command may bring it back.
    pub(super) dismissed: Option<Demonstration<G>>,
    pub(super) exercises: Option<Exercises>,
    /// The search behind the screen's lines, which follows the position as that is drawn.
    pub(super) live: Option<RefCell<LiveAnalysis<G>>>,
}

impl<G: Explain> Coaching<G> {
    pub(crate) fn new() -> Coaching<G> {
        Coaching {
            findings: None,
            proofs: Proofs::new(),
            subject: None,
            demonstration: None,
            dismissed: None,
            exercises: None,
            live: None,
        }
    }

    /// A person has acted, in a game that stands at the end of `line`.
    pub(crate) fn dismiss(&mut self, line: &[G]) {
        self.dismissed = self.demonstration.take();
        if !self.has_exercise_at(line) {
            self.exercises = None;
        }
    }

    pub(super) fn has_exercise_at(&self, line: &[G]) -> bool {
        self.exercises
            .as_ref()
            .zip(self.findings.as_ref())
            .is_some_and(|(exercises, findings)| {
                exercises.plies[exercises.current] + 1 == line.len()
                    && findings.after(line).is_some()
            })
    }
}
