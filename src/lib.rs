//! Five classic games for the terminal.

#![cfg_attr(
    not(feature = "default"),
    allow(dead_code, unused_macros, unused_imports)
)]

#[cfg(feature = "awale")]
pub mod awale;
#[cfg(feature = "demineur")]
pub mod demineur;
#[cfg(feature = "gounki")]
pub mod gounki;
#[cfg(feature = "mastermind")]
pub mod mastermind;
#[cfg(feature = "morpion")]
pub mod morpion;

mod chance;
mod game;
mod play;
mod record;
mod search;
mod terminal;

pub use game::{Game, Outcome, Side};
pub use play::agent::{Agent, Computer, Playable, PlayerError};
pub use play::arena::play_match;
pub use play::arena::tally::Tally;
pub use record::game::Record;
pub use search::analysis::Analysis;
