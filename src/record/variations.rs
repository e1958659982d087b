//! Moving about a record's tree, and changing its shape.

use super::Record;
use super::tags::RESULT;
use super::tree::{Annotation, Entry, MoveId, MoveTree, Step};
use crate::game::{self, Game};

/// A place in a record's tree, with the line that could be redone from there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bookmark {
    pub(crate) end_of_line: MoveId,
    pub(crate) ply: usize,
}

/// What a walk through the tree meets, in the order in which files write it.
pub(crate) enum TreeItem<'a, G: Game> {
    Move {
        id: MoveId,
        before: &'a G,
        step: &'a Step<G::Move>,
        after: &'a G,
    },
    /// A variation starts, in place of the last move.
    Open,
    Close,
}

impl<G: Game> Record<G> {
    pub(crate) fn tree(&self) -> &MoveTree<G::Move> {
        &self.tree
    }

    /// The last move that stands.
    pub(crate) fn current(&self) -> MoveId {
        self.path[self.moves.len()]
    }

    /// The move that [`Record::redo`] would play.
    pub(crate) fn following(&self) -> Option<MoveId> {
        let remembered: Option<&MoveId> = self.path.get(self.moves.len() + 1);
        remembered
            .or(self.tree.children(self.current()).first())
            .copied()
    }

    /// What is noted beside the last move, if there is one.
    pub(crate) fn annotation_mut(&mut self) -> Option<&mut Annotation> {
        Some(&mut self.tree.step_mut(self.current())?.annotation)
    }

    /// The comment on the last move, or on the game if none stands.
    pub(crate) fn comment_mut(&mut self) -> &mut String {
        match self.tree.step_mut(self.current()) {
            Some(step) => &mut step.annotation.comment,
            None => &mut self.comment,
        }
    }

    /// Goes to just after a move of the tree. What can be redone is then the rest of its line.
    pub(crate) fn go_to_move(&mut self, mut id: MoveId) {
        let mut way: Vec<MoveId> = Vec::new();
        while self.path.get(self.tree.ply(id)) != Some(&id) {
            way.push(id);
            id = self.tree.parent(id);
        }
        self.go_to(self.tree.ply(id));
        self.path.truncate(self.moves.len() + 1);
        self.path.extend(way.iter().rev());
        self.go_to(self.path.len() - 1);
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark {
            end_of_line: self.tree.end_of_line(self.path[self.path.len() - 1]),
            ply: self.moves.len(),
        }
    }

    /// Goes to a place whose line has not been deleted since it was marked.
    pub(crate) fn return_to(&mut self, bookmark: Bookmark) {
        self.go_to_move(bookmark.end_of_line);
        self.go_to(bookmark.ply);
    }

    /// Where the tree already has this move from here.
    pub(crate) fn find_next(&self, mv: G::Move) -> Option<MoveId> {
        let is_it = |id: &MoveId| self.tree.step(*id).is_some_and(|step| step.mv == mv);
        self.tree
            .children(self.current())
            .iter()
            .copied()
            .find(is_it)
    }

    /// Plays a legal move and loses nothing: one that the tree has is followed, and another starts
    /// a variation where a move already follows.
    pub(crate) fn add(&mut self, mv: G::Move) {
        match self.find_next(mv) {
            Some(id) if self.following() == Some(id) => self.go_to(self.moves.len() + 1),
            Some(id) => self.go_to_move(id),
            None => self.reshape(|record| record.append(mv)),
        }
    }

    /// Plays a legal move as a file gives it, even if another variation starts with the same.
    pub(crate) fn append(&mut self, mv: G::Move) {
        let id: MoveId = self.tree.push(self.current(), mv);
        self.path.truncate(self.moves.len() + 1);
        self.path.push(id);
        self.advance(mv);
    }

    /// Gives a move the rank of `rival`, one that could be played in its place and ranks higher.
    pub(crate) fn promote(&mut self, id: MoveId, rival: MoveId) {
        self.reshape(|record| record.tree.put_before(id, rival));
    }

    /// Goes to just before a move, and deletes it with all that follows.
    pub(crate) fn delete(&mut self, id: MoveId) {
        self.go_to_move(self.tree.parent(id));
        self.reshape(|record| record.tree.remove(id));
    }

    /// Deletes all that follows the last move that stands.
    pub(crate) fn cut(&mut self) {
        self.path.truncate(self.moves.len() + 1);
        self.reshape(|record| record.tree.remove_after(record.current()));
    }

    /// Tells `visit` of every move of the tree, each followed by its variations.
    pub(crate) fn walk(&self, visit: &mut dyn FnMut(TreeItem<G>)) {
        let mut line: Vec<G> = vec![self.start().clone()];
        // For each open variation, the ply and the position of the move that it replaces.
        let mut forks: Vec<(usize, G)> = Vec::new();
        for entry in self.tree.entries() {
            match entry {
                Entry::Move(id) => {
                    let Some(step) = self.tree.step(id) else {
                        continue;
                    };
                    let after: G = game::successor(&line, step.mv);
                    visit(TreeItem::Move {
                        id,
                        before: game::current(&line),
                        step,
                        after: &after,
                    });
                    line.push(after);
                }
                Entry::Open => {
                    forks.extend(line.pop().map(|replaced| (line.len(), replaced)));
                    visit(TreeItem::Open);
                }
                Entry::Close => {
                    if let Some((ply, replaced)) = forks.pop() {
                        line.truncate(ply);
                        line.push(replaced);
                    }
                    visit(TreeItem::Close);
                }
            }
        }
    }

    /// Changes the tree. The result that the tags state goes if the main line then ends elsewhere.
    fn reshape(&mut self, change: impl FnOnce(&mut Record<G>)) {
        let stated_end: Option<MoveId> = self
            .tags
            .known(RESULT)
            .map(|_| self.tree.end_of_main_line());
        change(self);
        if stated_end.is_some_and(|end| end != self.tree.end_of_main_line()) {
            self.tags.forget_result();
        }
    }
}
