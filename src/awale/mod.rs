//! Awalé, or Oware: sow seeds round twelve houses, and capture 25 of the 48.
//!
//! ```
//! use ludotheque::awale::{Ending, Position};
//! use ludotheque::{Agent, Computer, Record};
//!
//! let start: Position = "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S".parse()?;
//! let mut game: Record<Position> = Record::new(start);
//! let mut computer: Computer<Position> = Computer::new("r4:nodes=1000", 1)?;
//! game.play(computer.choose(&game).unwrap());
//! assert_eq!(game.notation(), ["F"]);
//! assert_eq!(game.position().ending(), Some(Ending::Majority));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The rules.
mod board;
mod game;
mod notation;
mod rules;
mod sowing;

// Files and the engine protocol.
mod files;
mod ogn;
mod protocol;
mod replay;

// Computer players.
mod endgames;
mod engine;
mod evaluation;
mod qlearning;
mod teacher;

// What a person sees.
mod frame;
mod messages;
mod reasons;
mod rulebook;
mod shown;
mod stage;
mod view;

// The program.
mod demo;
mod league;
mod program;

pub use board::House;
pub use game::Position;
pub use notation::{MoveError, PositionError};
pub use program::main;
pub use rules::{Ending, Rule};
