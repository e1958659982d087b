//! Gounki, Christophe Malavasi's race of squares and rounds that stack, bounce and deploy.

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
pub use self::rules::codes::BoardError;
pub use self::rules::moves::Moves;
pub use self::rules::position::Position;
pub use self::rules::refusal::MoveError;
pub use self::rules::routes::Move;
pub use self::rules::stack::{Piece, Stack};
