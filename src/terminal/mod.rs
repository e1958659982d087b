//! Everything between a game and the person at the terminal.

pub(crate) mod args;
pub(crate) mod console;
pub(crate) mod failure;
pub(crate) mod grid;
pub(crate) mod input;
mod install;
pub(crate) mod language;
pub(crate) mod manual;
pub(crate) mod program;
pub(crate) mod progress;
pub(crate) mod prompt;
pub(crate) mod screen;
pub(crate) mod signals;
pub(crate) mod style;
pub(crate) mod verbs;
