//! Everything between a game and the person at the terminal.

pub(crate) mod canvas;
pub(crate) mod child_group;
pub(crate) mod console;
pub(crate) mod detect;
pub(crate) mod editor;
pub(crate) mod grid;
pub(crate) mod input;
pub(crate) mod pixel_font;
pub(crate) mod progress;
pub(crate) mod prompt;
pub(crate) mod rulebook;
pub(crate) mod screen;
pub(crate) mod shapes;
pub(crate) mod signals;
pub(crate) mod style;
pub(crate) mod table;
pub(crate) mod theme;
mod timed_editor;
mod typed_ahead;
pub(crate) mod viewport;
pub(crate) mod wait;
