//! The moves of a game as a tree: a main line, and variations that branch off it.

use std::time::Duration;

/// Readers refuse variations nested deeper than this, so that walking a tree fits the stack.
pub(crate) const MAX_NESTING: usize = 200;

/// What is noted beside a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotation {
    /// A comment that comes before the move, as one may at the start of a variation.
    pub(crate) preface: String,
    /// Signs such as `?!` and `$14`, parted by spaces.
    pub(crate) marks: String,
    pub(crate) comment: String,
    /// How long its player thought.
    pub(crate) time: Option<Duration>,
}

/// A move in the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step<M> {
    pub(crate) mv: M,
    pub(crate) annotation: Annotation,
    /// The lines that could be played instead of this move and those after it. None is empty.
    pub(super) variations: Vec<Vec<Step<M>>>,
}

/// A place where the current line takes a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Branch {
    /// How many moves come before it.
    pub(super) ply: usize,
    variation: usize,
}

/// A tree of moves, and one line through it, called the current line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MoveTree<M> {
    pub(super) main_line: Vec<Step<M>>,
    /// In the order of their plies. With none, the current line is the main line.
    pub(super) branches: Vec<Branch>,
}

impl<M> MoveTree<M> {
    pub(super) fn new() -> MoveTree<M> {
        MoveTree {
            main_line: Vec::new(),
            branches: Vec::new(),
        }
    }

    /// The move of the current line that follows `ply` others.
    pub(super) fn step(&self, ply: usize) -> Option<&Step<M>> {
        let (mut steps, mut first): (&[Step<M>], usize) = (&self.main_line, 0);
        for branch in self.branches.iter().filter(|branch| branch.ply <= ply) {
            steps = &steps[branch.ply - first].variations[branch.variation];
            first = branch.ply;
        }
        steps.get(ply - first)
    }

    pub(super) fn step_mut(&mut self, ply: usize) -> Option<&mut Step<M>> {
        let (steps, index): (&mut Vec<Step<M>>, usize) = self.locate(ply);
        steps.get_mut(index)
    }

    /// Ends the current line after `ply` moves. Whatever followed there is lost.
    pub(super) fn cut(&mut self, ply: usize) {
        self.branches.retain(|branch| branch.ply < ply);
        let (steps, index): (&mut Vec<Step<M>>, usize) = self.locate(ply);
        steps.truncate(index);
    }

    /// Has the current line go on with `mv` after `ply` moves. Where a move already follows,
    /// `mv` starts a variation.
    pub(super) fn add(&mut self, ply: usize, mv: M) {
        let step: Step<M> = Step {
            mv,
            annotation: Annotation::default(),
            variations: Vec::new(),
        };
        self.branches.retain(|branch| branch.ply < ply);
        let (steps, index): (&mut Vec<Step<M>>, usize) = self.locate(ply);
        let Some(rival) = steps.get_mut(index) else {
            return steps.push(step);
        };
        let variation: usize = rival.variations.len();
        rival.variations.push(vec![step]);
        self.branches.push(Branch { ply, variation });
    }

    /// The list that holds the current line's move after `ply` others, and its index there.
    fn locate(&mut self, ply: usize) -> (&mut Vec<Step<M>>, usize) {
        let (mut steps, mut first): (&mut Vec<Step<M>>, usize) = (&mut self.main_line, 0);
        for branch in self.branches.iter().filter(|branch| branch.ply <= ply) {
            steps = &mut steps[branch.ply - first].variations[branch.variation];
            first = branch.ply;
        }
        (steps, ply - first)
    }
}
