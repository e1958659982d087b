//! Gounki, Christophe Malavasi's race of squares and rounds that stack, bounce and deploy.

mod board_file;
mod cell;
mod cli;
mod course;
mod cues;
mod diagram;
mod evaluation;
mod features;
mod lessons;
mod messages;
mod moves;
mod node;
mod notation;
mod position;
mod reasons;
mod refusal;
mod routes;
mod rulebook;
#[cfg(test)]
mod samples;
mod stack;
mod tactics;
mod tutorial;
mod view;

pub use board_file::BoardError;
pub use cli::main;
pub use moves::Moves;
pub use position::Position;
pub use refusal::MoveError;
pub use routes::Move;
