//! A game as a person lives it: with a clock, help, saves and best times, on a screen or at a prompt.

mod autoplay;
mod clock;
mod full_screen;
mod page;
mod plain;
mod save;
pub(super) mod scores;
mod session;
pub(super) mod words;

pub(super) use autoplay::Autoplay;
pub(super) use full_screen::play_on_screen;
pub(super) use plain::{VERBS, play_at_prompt, print_autoplay};
pub(super) use save::{Sitting, saves};
pub(super) use session::Session;
