//! A whole two-player game: its start, tags, tree of moves, seats and result.

pub(crate) mod history;
pub(crate) mod result;
pub(crate) mod seating;
pub(crate) mod tree;

use self::result::GameResult;
use self::seating::Seating;
use self::tree::{Annotation, Branch, MoveTree, Step};
use crate::game::{self, Game, Outcome};

/// The longest game that may be loaded or played.
pub(crate) const MAX_PLIES: usize = 100_000;

/// A game so far. Unlike a bare position, it applies the rules on repetition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G: Game> {
    /// The start, which carries the variant, then the position after each move that stands.
    line: Vec<G>,
    /// The moves that stand: the first ones of the tree's current line. The rest can be redone.
    moves: Vec<G::Move>,
    tree: MoveTree<G::Move>,
    /// The result at the end of the main line, where the position does not give it.
    declared: Option<GameResult>,
    /// Names and values, such as `Event` and the players, in the order of their file.
    pub(crate) tags: Vec<(String, String)>,
    /// What is said before the first move.
    pub(crate) comment: String,
    pub(crate) seating: Seating,
}

/// A place in a record's tree, to come back to.
#[derive(Clone, Debug)]
pub(crate) struct Bookmark {
    branches: Vec<Branch>,
    ply: usize,
}

/// What a walk through the tree meets, in the order in which files write it.
pub(crate) enum TreeItem<'a, G: Game> {
    Move {
        before: &'a G,
        step: &'a Step<G::Move>,
    },
    /// A variation starts, in place of the last move.
    Open,
    Close,
}

impl<G: Game> Record<G> {
    /// A game with no move yet.
    pub fn new(start: G) -> Record<G> {
        Record {
            line: vec![start],
            moves: Vec::new(),
            tree: MoveTree::new(),
            declared: None,
            tags: Vec::new(),
            comment: String::new(),
            seating: Seating::default(),
        }
    }

    /// The position that the game began from.
    pub fn start(&self) -> &G {
        &self.line[0]
    }

    /// The position reached.
    pub fn position(&self) -> &G {
        game::current(&self.line)
    }

    /// The result, once the rules have ended the game.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The moves played, in the notation of move files.
    pub fn notation(&self) -> Vec<String> {
        self.line
            .iter()
            .zip(self.moves())
            .map(|(position, &mv)| position.write_move(mv))
            .collect()
    }

    /// Plays one of the position's legal moves, in place of those taken back.
    ///
    /// # Panics
    /// If the move is not legal. [`Record::play_text`] returns an error instead.
    pub fn play(&mut self, mv: G::Move) {
        assert!(
            self.position().legal_moves().contains(&mv),
            "{mv:?} is not a legal move"
        );
        self.cut();
        self.add(mv);
    }

    /// Plays a move written in the game's notation.
    ///
    /// # Errors
    /// If it is not a legal move; the game is then unchanged.
    pub fn play_text(&mut self, text: &str) -> Result<G::Move, G::MoveError> {
        let mv: G::Move = self.position().read_move(text)?;
        self.play(mv);
        Ok(mv)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<G::Move> {
        let mv: G::Move = self.moves.pop()?;
        self.line.pop();
        Some(mv)
    }

    /// Replays the move last taken back, unless another has been played since.
    pub fn redo(&mut self) -> Option<G::Move> {
        let mv: G::Move = self.tree.step(self.moves.len())?.mv;
        self.advance(mv);
        Some(mv)
    }

    /// The move sequences of exactly `depth` plies from here. A game that ends on the last ply
    /// counts 1, and one that ends sooner counts 0.
    pub fn perft(&self, depth: u32) -> u64 {
        game::perft(&self.line, depth)
    }

    /// The start, then the position after each move.
    pub(crate) fn line(&self) -> &[G] {
        &self.line
    }

    /// How many moves could be redone.
    pub(crate) fn undone(&self) -> usize {
        (self.moves.len()..)
            .map_while(|ply| self.tree.step(ply))
            .count()
    }

    /// Whether no move stands, and none was taken back.
    pub(crate) fn is_empty(&self) -> bool {
        self.tree.main_line.is_empty()
    }

    /// The result here, be it by the rules or declared.
    pub(crate) fn result(&self) -> Option<GameResult> {
        let is_at_the_end: bool =
            self.tree.branches.is_empty() && self.moves.len() == self.tree.main_line.len();
        self.outcome()
            .map(GameResult::by_the_rules)
            .or(self.declared.filter(|_| is_at_the_end))
    }

    /// The result that ends the main line, if it is not that of its last position.
    pub(crate) fn declared_result(&self) -> Option<GameResult> {
        self.declared
    }

    /// Ends the main line here, although the rules would let it go on.
    pub(crate) fn declare(&mut self, result: GameResult) {
        debug_assert!(self.tree.branches.is_empty());
        self.cut();
        self.declared = Some(result);
    }

    /// Takes back a declared result, so that the game goes on.
    pub(crate) fn reopen(&mut self) {
        self.declared = None;
    }

    /// Plays a legal move and loses nothing: where a move already follows, it starts a variation.
    pub(crate) fn add(&mut self, mv: G::Move) {
        self.tree.add(self.moves.len(), mv);
        self.advance(mv);
    }

    /// What is noted beside the last move, if there is one.
    pub(crate) fn annotation_mut(&mut self) -> Option<&mut Annotation> {
        let step: &mut Step<G::Move> = self.tree.step_mut(self.moves.len().checked_sub(1)?)?;
        Some(&mut step.annotation)
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark {
            branches: self.tree.branches.clone(),
            ply: self.moves.len(),
        }
    }

    /// Goes to a place that has not been cut off since it was marked.
    pub(crate) fn return_to(&mut self, bookmark: Bookmark) {
        let (here, there): (&[Branch], &[Branch]) = (&self.tree.branches, &bookmark.branches);
        let shared: usize = here.iter().zip(there).take_while(|(a, b)| a == b).count();
        let fork: usize = [here, there]
            .iter()
            .filter_map(|branches| Some(branches.get(shared)?.ply))
            .fold(self.moves.len(), usize::min);
        self.go_to(fork);
        self.tree.branches = bookmark.branches;
        self.go_to(bookmark.ply);
    }

    /// Tells `visit` of every move of the tree, each followed by its variations.
    pub(crate) fn walk(&self, visit: &mut dyn FnMut(TreeItem<G>)) {
        walk_line(&self.tree.main_line, &mut vec![self.start().clone()], visit);
    }

    /// The last move, and the position that it was played from.
    pub(crate) fn last_move(&self) -> Option<(&G, G::Move)> {
        self.moves()
            .last()
            .map(|&mv| (&self.line[self.line.len() - 2], mv))
    }

    /// Undoes or redoes until `plies` moves stand, or there is nothing left to redo.
    pub(crate) fn go_to(&mut self, plies: usize) {
        while self.moves().len() > plies && self.undo().is_some() {}
        while self.moves().len() < plies && self.redo().is_some() {}
    }

    /// The notation of moves that could follow from here, as far as the game would last.
    pub(crate) fn notation_after(&self, moves: &[G::Move]) -> Vec<String> {
        let mut position: G = self.position().clone();
        let write = |&mv: &G::Move| {
            let text: Option<String> = position
                .outcome()
                .is_none()
                .then(|| position.write_move(mv));
            text.inspect(|_| position.play(mv))
        };
        moves.iter().map_while(write).collect()
    }

    /// The plain move file: one move a line.
    pub(crate) fn to_move_list(&self) -> String {
        self.notation().iter().map(|mv| format!("{mv}\n")).collect()
    }

    /// Drops the moves that could be redone, and the result that followed them.
    fn cut(&mut self) {
        self.tree.cut(self.moves.len());
        if self.tree.branches.is_empty() {
            self.declared = None;
        }
    }

    fn advance(&mut self, mv: G::Move) {
        self.line.push(game::successor(&self.line, mv));
        self.moves.push(mv);
    }
}

/// Walks `steps`, which follow the positions of `line`, and leaves `line` as it was.
fn walk_line<G: Game>(
    steps: &[Step<G::Move>],
    line: &mut Vec<G>,
    visit: &mut dyn FnMut(TreeItem<G>),
) {
    let length: usize = line.len();
    for step in steps {
        visit(TreeItem::Move {
            before: game::current(line),
            step,
        });
        for variation in &step.variations {
            visit(TreeItem::Open);
            walk_line(variation, line, visit);
            visit(TreeItem::Close);
        }
        line.push(game::successor(line, step.mv));
    }
    line.truncate(length);
}
