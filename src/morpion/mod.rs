//! Morpion: noughts and crosses, five in a row, and every game between.
//!
//! ```
//! use ludotheque::morpion::{Position, Variant};
//! use ludotheque::{Agent, Computer, Record};
//!
//! let mut game = Record::new(Position::new(Variant::new(19)?));
//! for cell in ["9,9", "0,0", "9,10", "0,2", "9,11", "9,8", "9,12"] {
//!     game.play_text(cell)?;
//! }
//! let block = Computer::new("r4:nodes=1000", 1)?.choose(&game);
//! assert_eq!(block.unwrap().to_string(), "9,13");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod cli;
mod diagram;
mod engine;
mod files;
mod gomocup;
mod heuristic;
mod learn;
mod messages;
mod notation;
mod position;
mod psq;
mod reasons;
mod shape;
mod variant;
mod view;

pub use cell::Cell;
pub use cli::main;
pub use diagram::PositionError;
pub use notation::MoveError;
pub use position::Position;
pub use variant::{Rule, Variant, VariantError};
