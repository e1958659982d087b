//! Gounki, Christophe Malavasi's race of squares and rounds that stack, bounce and deploy.

mod board_file;
mod cell;
mod course;
mod features;
mod messages;
mod moves;
mod node;
mod notation;
mod position;
mod refusal;
mod routes;
#[cfg(test)]
mod samples;
mod stack;
mod tactics;

pub use board_file::BoardError;
pub use moves::Moves;
pub use position::Position;
pub use refusal::MoveError;
pub use routes::Move;
