//! A whole two-player game: its start, tags, tree of moves, seats and result.
//!
//! [`history`] is the undo of the games for one.

pub(crate) mod history;
pub(crate) mod result;
pub(crate) mod seating;
pub(crate) mod swap2;
pub(crate) mod tags;
pub(crate) mod time_control;
pub(crate) mod tree;
mod variations;

use self::result::GameResult;
use self::seating::Seating;
use self::swap2::Swap2;
use self::tags::Tags;
use self::tree::{MoveId, MoveTree};
pub(crate) use self::variations::{Bookmark, TreeItem};
use crate::game::{self, Game, Outcome};

/// The longest game that may be loaded or played.
pub(crate) const MAX_PLIES: usize = 100_000;

/// A game so far. Unlike a bare position, it applies the rules on repetition.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    /// The start, which carries the variant, then the position after each move that stands.
    line: Vec<G>,
    moves: Vec<G::Move>,
    tree: MoveTree<G::Move>,
    /// The way through the tree: the start, the moves that stand, then any that were undone.
    path: Vec<MoveId>,
    pub(crate) tags: Tags,
    /// What is said before the first move.
    pub(crate) comment: String,
    pub(crate) seating: Seating,
    /// The opening in which the players choose their sides, if the game has one.
    pub(crate) swap2: Option<Swap2>,
}

impl<G: Game> PartialEq for Record<G> {
    fn eq(&self, other: &Record<G>) -> bool {
        (&self.line, &self.moves, &self.tree) == (&other.line, &other.moves, &other.tree)
            && (&self.tags, &self.comment, self.seating, self.swap2)
                == (&other.tags, &other.comment, other.seating, other.swap2)
    }
}

impl<G: Game> Eq for Record<G> {}

impl<G: Game> Record<G> {
    /// A game with no move yet.
    pub fn new(start: G) -> Record<G> {
        Record {
            line: vec![start],
            moves: Vec::new(),
            tree: MoveTree::new(),
            path: vec![MoveId::START],
            tags: Tags::default(),
            comment: String::new(),
            seating: Seating::default(),
            swap2: None,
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
        self.reopen();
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
        let id: MoveId = self.following()?;
        let mv: G::Move = self.tree.step(id)?.mv;
        if self.path.len() == self.line.len() {
            self.path.push(id);
        }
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
        self.tree.ply(self.bookmark().end_of_line) - self.moves.len()
    }

    /// Whether no move stands, and none was taken back.
    pub(crate) fn is_empty(&self) -> bool {
        self.tree.children(MoveId::START).is_empty()
    }

    /// The result here, be it by the rules or declared.
    pub(crate) fn result(&self) -> Option<GameResult> {
        self.outcome()
            .map(GameResult::by_the_rules)
            .or(self.declared_result())
    }

    /// The result here, if it is not that of the position.
    pub(crate) fn declared_result(&self) -> Option<GameResult> {
        self.tree.result(self.current())
    }

    /// Ends the game here, although the rules would let it go on.
    pub(crate) fn declare(&mut self, result: GameResult) {
        self.tree.set_result(self.current(), Some(result));
    }

    /// Takes back the result declared here, so that the game goes on.
    pub(crate) fn reopen(&mut self) {
        self.tree.set_result(self.current(), None);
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

    fn advance(&mut self, mv: G::Move) {
        self.line.push(game::successor(&self.line, mv));
        self.moves.push(mv);
    }
}
