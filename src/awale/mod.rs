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

mod rules;

mod engine;

mod messages;
mod view;

mod coach;
mod formats;
mod learn;
mod program;

pub use self::program::{main, run};
pub use self::rules::board::House;
pub use self::rules::notation::{MoveError, PositionError};
pub use self::rules::position::Position;
pub use self::rules::variant::{Ending, Rule};
