//! A game being played: its state, and the two loops that drive it, at the prompt or full screen.

mod ending;
mod obey;
pub(super) mod orders;
pub(super) mod preferences;
pub(crate) mod screen;
pub(crate) mod stored;
pub(crate) mod table;
pub(crate) mod turns;
mod words;
