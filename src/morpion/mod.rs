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

mod coach;
mod engine;
mod formats;
mod learn;
mod messages;
mod program;
mod rules;
mod view;

pub use self::program::{main, run};
pub use self::rules::cell::Cell;
pub use self::rules::diagram::PositionError;
pub use self::rules::notation::MoveError;
pub use self::rules::position::Position;
pub use self::rules::renju::Foul;
pub use self::rules::variant::{Rule, Variant, VariantError};
