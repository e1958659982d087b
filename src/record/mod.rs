//! A two-player game from its start: every position, with undo and redo.

pub(crate) mod history;

use self::history::History;
use crate::game::{self, Game, Outcome};

/// The longest game that may be loaded or played.
pub(crate) const MAX_PLIES: usize = 100_000;

/// A game so far. Unlike a bare position, it applies the rules on repetition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G: Game> {
    /// The start, then the position after each move that stands.
    line: Vec<G>,
    moves: History<G::Move>,
}

impl<G: Game> Record<G> {
    /// A game with no move yet.
    pub fn new(start: G) -> Record<G> {
        Record {
            line: vec![start],
            moves: History::default(),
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
        self.moves.done()
    }

    /// The moves played, in the notation of move files.
    pub fn notation(&self) -> Vec<String> {
        self.line
            .iter()
            .zip(self.moves())
            .map(|(position, &mv)| position.write_move(mv))
            .collect()
    }

    /// Plays one of the position's legal moves.
    ///
    /// # Panics
    /// If the move is not legal. [`Record::play_text`] returns an error instead.
    pub fn play(&mut self, mv: G::Move) {
        assert!(
            self.position().legal_moves().contains(&mv),
            "{mv:?} is not a legal move"
        );
        self.line.push(game::successor(&self.line, mv));
        self.moves.push(mv);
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
        let mv: G::Move = *self.moves.undo()?;
        self.line.pop();
        Some(mv)
    }

    /// Replays the move last taken back, unless another has been played since.
    pub fn redo(&mut self) -> Option<G::Move> {
        let mv: G::Move = *self.moves.redo()?;
        self.line.push(game::successor(&self.line, mv));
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

    pub(crate) fn undone(&self) -> &[G::Move] {
        self.moves.undone()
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
}
