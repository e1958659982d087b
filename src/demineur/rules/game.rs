//! A game in progress: its board, its moves, and how to take them back.

use super::deal::{Deal, Dealer};
use super::{Board, Cell, FirstClick, Position, Setup, Size, Spot};
use crate::random::seeded;
use crate::record::history::History;

/// A click. It is written `ROW COL` or `f ROW COL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Opens a hidden cell, or the neighbours of a number that has all its marks.
    Open(Spot),
    /// Sets or lifts the mark `?`.
    Mark(Spot),
}

impl Move {
    /// The cell that is clicked.
    pub fn spot(self) -> Spot {
        let (Move::Open(spot) | Move::Mark(spot)): Move = self;
        spot
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A safe cell is still hidden.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A bomb is open, or the player gave up.
    Lost,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The place is not on a board of this size.
    Outside(Spot, Size),
    /// The game has ended.
    Over,
    /// A marked cell cannot be opened.
    Marked(Spot),
    /// The cell is open, and there is nothing to open around it.
    AlreadyOpen(Spot),
    /// A number opens its neighbours only when it has exactly that many marks around it.
    Unsatisfied {
        /// The number clicked.
        number: u8,
        /// The marks around it.
        marks: usize,
    },
    /// No board was found that needs no guess from this first click.
    NoBoard(Spot),
}

/// A game of Minesweeper.
///
/// ```
/// use ludotheque::demineur::{Game, Move, Setup, Size, Spot, Status};
///
/// let mut game = Game::new(Setup::new(Size::new(3, 3)?, 8)?, 42);
/// game.play(Move::Open(Spot::new(1, 1)))?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    deal: Deal,
    history: History<Move>,
    /// The cells that each move opened, bombs last.
    flipped: Vec<Vec<Spot>>,
    is_resigned: bool,
}

impl Game {
    /// A random game, whose board `dealer` makes at the first click.
    pub(crate) fn drawn(setup: Setup, seed: u64, dealer: Dealer) -> Game {
        if setup.first_click() == FirstClick::Any {
            let board: Board = Board::initialize_board(setup, Spot::default(), &mut seeded(seed));
            return Game::dealt(
                board,
                Deal::Drawn {
                    seed,
                    dealer,
                    start: Some(Spot::default()),
                },
            );
        }
        Game::dealt(
            Board::unlaid(setup),
            Deal::Drawn {
                seed,
                dealer,
                start: None,
            },
        )
    }

    /// A game on the bombs of `board`, which no first click moves.
    pub fn on(board: &Board) -> Game {
        Game::dealt(board.covered(), Deal::Given { start: None })
    }

    /// A game on a board that has every cell hidden.
    pub(crate) fn dealt(mut board: Board, deal: Deal) -> Game {
        if let Deal::Given { start: Some(start) } = deal {
            board.flip_cell(start);
        }
        Game {
            board,
            deal,
            history: History::default(),
            flipped: Vec::new(),
            is_resigned: false,
        }
    }

    /// The next game: the random board of `seed`, or a given one afresh.
    pub(crate) fn again(&self, seed: u64) -> Game {
        match self.deal {
            Deal::Given { .. } => Game::dealt(self.board.covered(), self.deal),
            Deal::Drawn { dealer, .. } => Game::drawn(self.board.setup(), seed, dealer),
        }
    }

    /// The board. That of a random game holds no bomb until the first click.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether it is won, lost or still on.
    pub fn status(&self) -> Status {
        if self.is_resigned || self.fatal_bomb().is_some() {
            Status::Lost
        } else if self.board.remaining() == 0 {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move can do nothing. The game is then unchanged.
    pub fn play(&mut self, click: Move) -> Result<(), MoveError> {
        self.apply(click)?;
        self.history.push(click);
        Ok(())
    }

    /// Takes back the last move, even a fatal one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (played, flipped): (Move, Vec<Spot>) = (*self.history.undo()?, self.flipped.pop()?);
        match played {
            Move::Open(_) => self.board.cover(&flipped),
            Move::Mark(spot) => self.board.toggle_guess(spot),
        }
        Some(played)
    }

    /// Plays again the last move taken back, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        self.apply(*self.history.undone().first()?).ok()?;
        self.history.redo().copied()
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> &[Move] {
        self.history.done()
    }

    /// Gives up, if the game is still on.
    pub(crate) fn resign(&mut self) {
        self.is_resigned |= self.status() == Status::Playing;
    }

    /// Takes back a resignation. False if there was none.
    pub(crate) fn withdraw_resignation(&mut self) -> bool {
        std::mem::take(&mut self.is_resigned)
    }

    /// Undoes or redoes until so many moves stand.
    pub(crate) fn seek(&mut self, moves: usize) {
        self.withdraw_resignation();
        while self.moves().len() > moves && self.undo().is_some() {}
        while self.moves().len() < moves && self.redo().is_some() {}
    }

    /// The rank of the first move that opened a cell.
    pub(crate) fn first_opening(&self) -> Option<usize> {
        self.flipped.iter().position(|cells| !cells.is_empty())
    }

    /// The rank of the move that opened a cell.
    pub(crate) fn opener_of(&self, spot: Spot) -> Option<usize> {
        self.flipped.iter().position(|cells| cells.contains(&spot))
    }

    /// Whether the move of that rank opened the cells around a number.
    pub(crate) fn is_chord(&self, rank: usize) -> bool {
        self.flipped[rank]
            .first()
            .is_some_and(|&first| first != self.moves()[rank].spot())
    }

    /// The moves taken back, the next to redo first.
    pub(crate) fn undone(&self) -> &[Move] {
        self.history.undone()
    }

    pub(crate) fn deal(&self) -> Deal {
        self.deal
    }

    pub(crate) fn is_laid(&self) -> bool {
        !matches!(self.deal, Deal::Drawn { start: None, .. })
    }

    /// Whether a cell has been opened.
    pub(crate) fn has_begun(&self) -> bool {
        self.board.remaining() + self.board.bombs() < self.board.size().cells()
            || self.status() == Status::Lost
    }

    /// Whether the next click is a first one, which cannot be a bomb.
    pub(crate) fn is_first_click_safe(&self) -> bool {
        self.protects_first_click() && !self.has_begun()
    }

    pub(crate) fn protects_first_click(&self) -> bool {
        matches!(self.deal, Deal::Drawn { .. })
            && self.board.setup().first_click() != FirstClick::Any
    }

    /// The cells that the last move opened.
    pub(crate) fn last_flipped(&self) -> &[Spot] {
        self.flipped.last().map_or(&[], Vec::as_slice)
    }

    /// The bomb that ended a lost game.
    pub(crate) fn fatal_bomb(&self) -> Option<Spot> {
        self.last_flipped()
            .last()
            .copied()
            .filter(|&spot| self.board[spot].is_bomb())
    }

    /// The wrong marks that lost the game, if its last move opened the cells around a number.
    pub(crate) fn fatal_marks(&self) -> Vec<Spot> {
        let is_wrong = |&near: &Spot| self.board[near].is_guess() && !self.board[near].is_bomb();
        match (self.moves().last(), self.fatal_bomb()) {
            (Some(click), Some(bomb)) if click.spot() != bomb => {
                let around = self.board.size().around(click.spot());
                around.filter(is_wrong).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What the player saw before the last move.
    pub(crate) fn previous_position(&self) -> Position {
        let mut before: Board = self.board.clone();
        before.cover(self.last_flipped());
        before.position()
    }

    fn apply(&mut self, played: Move) -> Result<(), MoveError> {
        let spot: Spot = played.spot();
        if !self.board.size().contains(spot) {
            return Err(MoveError::Outside(spot, self.board.size()));
        } else if self.status() != Status::Playing {
            return Err(MoveError::Over);
        }
        let cell: Cell = self.board[spot];
        let flipped: Vec<Spot> = match played {
            Move::Mark(_) if cell.is_exposed() => return Err(MoveError::AlreadyOpen(spot)),
            Move::Mark(_) => {
                self.board.toggle_guess(spot);
                Vec::new()
            }
            Move::Open(_) if cell.is_guess() => return Err(MoveError::Marked(spot)),
            Move::Open(_) if cell.is_exposed() => self.open_around(spot)?,
            Move::Open(_) => {
                self.lay_bombs(spot)?;
                self.board.flip_cell(spot)
            }
        };
        self.flipped.push(flipped);
        Ok(())
    }

    /// Lays the bombs at a first click, and again if it is taken back and made elsewhere.
    fn lay_bombs(&mut self, spot: Spot) -> Result<(), MoveError> {
        if let Deal::Drawn {
            seed,
            dealer,
            start,
        } = self.deal
            && start != Some(spot)
            && self.is_first_click_safe()
        {
            let laid: Board =
                dealer(self.board.setup(), spot, seed).ok_or(MoveError::NoBoard(spot))?;
            self.board.take_bombs(&laid);
            self.deal = Deal::Drawn {
                seed,
                dealer,
                start: Some(spot),
            };
        }
        Ok(())
    }

    fn open_around(&mut self, spot: Spot) -> Result<Vec<Spot>, MoveError> {
        let covered = self
            .board
            .size()
            .around(spot)
            .filter(|&near| !self.board[near].is_exposed());
        let (marked, hidden): (Vec<Spot>, Vec<Spot>) =
            covered.partition(|&near| self.board[near].is_guess());
        let number: u8 = self.board[spot].number();
        if hidden.is_empty() {
            return Err(MoveError::AlreadyOpen(spot));
        } else if marked.len() != usize::from(number) {
            return Err(MoveError::Unsatisfied {
                number,
                marks: marked.len(),
            });
        }
        let (bombs, safe): (Vec<Spot>, Vec<Spot>) = hidden
            .into_iter()
            .partition(|&near| self.board[near].is_bomb());
        Ok(safe
            .into_iter()
            .chain(bombs)
            .flat_map(|near| self.board.flip_cell(near))
            .collect())
    }
}
