//! Five classic games for the terminal: [`gounki`], [`demineur`] (Minesweeper), [`awale`],
//! [`morpion`] (noughts and crosses, five in a row) and [`mastermind`].
//!
//! Each module holds a game's rules and notation, and its whole program as `run`. Démineur and
//! Mastermind come with their solvers. The three two-player games implement [`Game`], and share
//! what is here at the root.
//!
//! A [`Record`] is a game so far, with undo and redo:
//!
//! ```
//! use ludotheque::{Game, Outcome, Record, Side, morpion};
//!
//! let mut game = Record::new(morpion::Position::new(morpion::Variant::new(3)?));
//! for cell in ["0,0", "1,0", "0,1", "1,1", "0,2"] {
//!     game.play_text(cell)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Win(Side::First)));
//! game.undo();
//! assert_eq!(game.position().legal_moves().len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Computer`] is any of our players, under its name on the command line:
//!
//! ```
//! use ludotheque::{Computer, Record, morpion};
//!
//! let game = Record::new("XX./OO./...".parse::<morpion::Position>()?);
//! let analysis = Computer::new("r3:depth=2", 0)?.analyse(&game).expect("the game goes on");
//! assert_eq!(analysis.best_move().to_string(), "0,2");
//! assert_eq!(analysis.mate(), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Agent`] of your own can meet it in a match, in any of the three games:
//!
//! ```
//! use ludotheque::{Agent, Computer, Game, Record, gounki, play_match};
//!
//! struct FirstMove;
//!
//! impl<G: Game> Agent<G> for FirstMove {
//!     fn choose(&mut self, game: &Record<G>) -> Option<G::Move> {
//!         game.position().legal_moves().first().copied()
//!     }
//! }
//!
//! let mut ours = Computer::new("r3:depth=2", 0)?;
//! let tally = play_match(&gounki::Position::start(), &mut ours, &mut FirstMove, 4, 1);
//! assert!(tally.wins > tally.losses);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod awale;
pub mod demineur;
pub mod gounki;
pub mod launcher;
pub mod mastermind;
pub mod morpion;

mod cli;
mod error;
mod game;
mod i18n;
mod learn;
mod play;
mod random;
mod record;
mod search;
mod session;
mod storage;
mod terminal;
mod threads;

pub use crate::game::{Game, Outcome, Side};
pub use crate::play::agent::{Agent, Computer, Playable, PlayerError};
pub use crate::play::arena::play_match;
pub use crate::play::arena::tally::Tally;
pub use crate::record::Record;
pub use crate::search::analysis::Analysis;
pub use crate::search::plain::Evaluate;

#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;
