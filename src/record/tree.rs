//! The moves of a game as a tree: a main line, and variations that branch off it.
//!
//! The nodes lie in one list and nothing here recurses, so neither length nor depth can overflow
//! the stack.

use std::fmt;
use std::time::Duration;

use super::result::GameResult;

/// What is noted beside a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotation {
    /// A comment that comes before the move, as one may at the start of a variation.
    pub(crate) preface: String,
    /// Signs such as `?!` and `$14`, parted by spaces.
    pub(crate) marks: String,
    pub(crate) comment: String,
    /// SGF's properties that mean nothing here, such as labels: names, and values still escaped.
    pub(crate) properties: Vec<(String, String)>,
    /// How long its player thought.
    pub(crate) time: Option<Duration>,
    /// What its player's clock showed after it.
    pub(crate) clock: Option<Duration>,
}

impl Annotation {
    /// Whether anyone has written something here.
    pub(crate) fn has_notes(&self) -> bool {
        let texts: [&String; 3] = [&self.preface, &self.marks, &self.comment];
        texts.iter().any(|text| !text.is_empty()) || !self.properties.is_empty()
    }
}

/// A move in the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step<M> {
    pub(crate) mv: M,
    pub(crate) annotation: Annotation,
}

/// Names a move of a tree, and the position after it, until that move is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveId(usize);

impl MoveId {
    /// The position before any move.
    pub(crate) const START: MoveId = MoveId(0);
}

/// As people type it: `#57`.
impl fmt::Display for MoveId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{}", self.0)
    }
}

/// What one meets in reading a tree, as files write it: each move, then its variations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Move(MoveId),
    /// A variation starts, in place of the last move.
    Open,
    Close,
}

#[derive(Clone, Debug)]
struct Node<M> {
    /// `None` for the start, and for a node that is free.
    step: Option<Step<M>>,
    parent: MoveId,
    ply: usize,
    /// The move that goes on with this line, then its variations.
    children: Vec<MoveId>,
    /// An end that the position does not show.
    result: Option<GameResult>,
}

impl<M> Node<M> {
    const BLANK: Node<M> = Node {
        step: None,
        parent: MoveId::START,
        ply: 0,
        children: Vec::new(),
        result: None,
    };
}

#[derive(Clone, Debug)]
pub(crate) struct MoveTree<M> {
    nodes: Vec<Node<M>>,
    /// The nodes of deleted moves, to be used again.
    free: Vec<MoveId>,
}

impl<M> MoveTree<M> {
    pub(super) fn new() -> MoveTree<M> {
        MoveTree {
            nodes: vec![Node::BLANK],
            free: Vec::new(),
        }
    }

    /// The move that a text such as `#57` names, if the tree has it.
    pub(crate) fn find(&self, text: &str) -> Option<MoveId> {
        let id: MoveId = MoveId(text.strip_prefix('#')?.parse().ok()?);
        (id == MoveId::START || self.nodes.get(id.0)?.step.is_some()).then_some(id)
    }

    /// `None` for the start.
    pub(crate) fn step(&self, id: MoveId) -> Option<&Step<M>> {
        self.nodes[id.0].step.as_ref()
    }

    pub(super) fn step_mut(&mut self, id: MoveId) -> Option<&mut Step<M>> {
        self.nodes[id.0].step.as_mut()
    }

    /// Every move, in no order.
    pub(crate) fn steps(&self) -> impl Iterator<Item = &Step<M>> {
        self.nodes.iter().filter_map(|node| node.step.as_ref())
    }

    /// The move before. The start is its own.
    pub(crate) fn parent(&self, id: MoveId) -> MoveId {
        self.nodes[id.0].parent
    }

    /// How many moves lead here, this one included.
    pub(crate) fn ply(&self, id: MoveId) -> usize {
        self.nodes[id.0].ply
    }

    /// The move that goes on with the line, then its variations.
    pub(crate) fn children(&self, id: MoveId) -> &[MoveId] {
        &self.nodes[id.0].children
    }

    /// The result that was declared after a move.
    pub(crate) fn result(&self, id: MoveId) -> Option<GameResult> {
        self.nodes[id.0].result
    }

    pub(super) fn set_result(&mut self, id: MoveId, result: Option<GameResult>) {
        self.nodes[id.0].result = result;
    }

    /// The last move of the line that `id` is on.
    pub(crate) fn end_of_line(&self, mut id: MoveId) -> MoveId {
        while let Some(&next) = self.children(id).first() {
            id = next;
        }
        id
    }

    pub(crate) fn end_of_main_line(&self) -> MoveId {
        self.end_of_line(MoveId::START)
    }

    /// The first move of the innermost variation that holds `id`; `None` on the main line.
    pub(crate) fn start_of_variation(&self, mut id: MoveId) -> Option<MoveId> {
        while id != MoveId::START && self.children(self.parent(id)).first() == Some(&id) {
            id = self.parent(id);
        }
        (id != MoveId::START).then_some(id)
    }

    /// Whether anything after `id` is more than one line of bare moves.
    pub(crate) fn has_notes_after(&self, mut id: MoveId) -> bool {
        while let &[next] = self.children(id) {
            if self
                .step(next)
                .is_some_and(|own| own.annotation.has_notes())
            {
                return true;
            }
            id = next;
        }
        !self.children(id).is_empty()
    }

    /// The whole tree, in reading order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        let first: Option<&MoveId> = self.children(MoveId::START).first();
        let mut pending: Vec<Entry> = Vec::from_iter(first.copied().map(Entry::Move));
        std::iter::from_fn(move || {
            let entry: Entry = pending.pop()?;
            if let Entry::Move(id) = entry {
                pending.extend(self.children(id).first().copied().map(Entry::Move));
                if let [first, variations @ ..] = self.children(self.parent(id))
                    && *first == id
                {
                    let bracketed = |&own: &MoveId| [Entry::Close, Entry::Move(own), Entry::Open];
                    pending.extend(variations.iter().rev().flat_map(bracketed));
                }
            }
            Some(entry)
        })
    }

    /// Adds a move after `parent`: its last variation, if a move already follows.
    pub(super) fn push(&mut self, parent: MoveId, mv: M) -> MoveId {
        let id: MoveId = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(Node::BLANK);
            MoveId(self.nodes.len() - 1)
        });
        let annotation: Annotation = Annotation::default();
        self.nodes[id.0] = Node {
            step: Some(Step { mv, annotation }),
            parent,
            ply: self.ply(parent) + 1,
            ..Node::BLANK
        };
        self.nodes[parent.0].children.push(id);
        id
    }

    /// Puts a move just before `rival`, which comes earlier among the children of its parent.
    pub(super) fn put_before(&mut self, id: MoveId, rival: MoveId) {
        let parent: MoveId = self.parent(id);
        let children: &mut Vec<MoveId> = &mut self.nodes[parent.0].children;
        let rank = |wanted: MoveId| children.iter().position(|&own| own == wanted);
        if let (Some(to), Some(from)) = (rank(rival), rank(id)) {
            children[to..=from.max(to)].rotate_right(1);
        }
    }

    /// Deletes a move and all that follows it.
    pub(super) fn remove(&mut self, id: MoveId) {
        let parent: MoveId = self.parent(id);
        self.nodes[parent.0].children.retain(|&own| own != id);
        self.release(vec![id]);
    }

    /// Deletes all that follows a move.
    pub(super) fn remove_after(&mut self, id: MoveId) {
        let children: Vec<MoveId> = std::mem::take(&mut self.nodes[id.0].children);
        self.release(children);
    }

    fn release(&mut self, mut doomed: Vec<MoveId>) {
        while let Some(id) = doomed.pop() {
            doomed.extend(std::mem::replace(&mut self.nodes[id.0], Node::BLANK).children);
            self.free.push(id);
        }
    }
}

/// Trees are equal if they read the same, wherever their nodes lie.
impl<M: PartialEq> PartialEq for MoveTree<M> {
    fn eq(&self, other: &MoveTree<M>) -> bool {
        let [own, others] = [self, other].map(|tree| {
            let entries = [Entry::Move(MoveId::START)]
                .into_iter()
                .chain(tree.entries());
            entries.map(move |entry| match entry {
                Entry::Move(id) => Ok((tree.step(id), tree.result(id))),
                bracket => Err(bracket),
            })
        });
        own.eq(others)
    }
}
