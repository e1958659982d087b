//! Morpion: noughts and crosses, five in a row, and every game between.

mod cell;
mod diagram;
mod engine;
mod heuristic;
mod learn;
mod messages;
mod notation;
mod position;
mod shape;
mod variant;

pub use cell::Cell;
pub use diagram::PositionError;
#[doc(hidden)]
pub use learn::train;
pub use notation::MoveError;
pub use position::Position;
pub use variant::{Rule, Variant, VariantError};
