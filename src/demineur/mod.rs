//! Démineur: Minesweeper, with exact odds and boards that need no guess.
//!
//! A [`Game`] is played on a [`Board`] of [`Cell`]s. What the player sees is a [`Position`], and
//! that is all that the solver is given.
//!
//! ```
//! use ludotheque::demineur::{FirstClick, Game, Move, Setup, Size, Spot, Status};
//!
//! let size = Size::new(9, 9)?;
//! let mut game = Game::new(Setup::new(size, 10)?.with_first_click(FirstClick::NoGuess), 7);
//! game.play(Move::Open(Spot::new(4, 4)))?;
//! while game.status() == Status::Playing {
//!     let odds = game.board().position().odds()?;
//!     let safe = size.spots().find(|&spot| odds.chance(spot) == Some(0.0));
//!     game.play(Move::Open(safe.expect("this board needs no guess")))?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod formats;
mod messages;
mod program;
mod rules;
mod solver;
mod view;

pub use self::formats::FormatError;
pub use self::program::{main, run};
pub use self::rules::game::{Game, Move, MoveError, Status};
pub use self::rules::{Board, Cell, FirstClick, Position, Setup, SetupError, Size, Spot};
pub use self::solver::{Contradiction, Odds};

pub(crate) const LESSON_COUNT: usize = coach::lessons::LESSONS.len();
