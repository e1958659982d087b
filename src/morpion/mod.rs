//! Morpion: noughts and crosses, five in a row, and every game between.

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
#[doc(hidden)]
pub use learn::train;
pub use notation::MoveError;
pub use position::Position;
pub use variant::{Rule, Variant, VariantError};
