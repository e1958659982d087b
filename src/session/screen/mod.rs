//! The full screen: its loop, and what a game supplies to it.

pub(crate) mod board_screen;
pub(crate) mod cursor;
pub(crate) mod key_bar;
pub(crate) mod pager;
pub(crate) mod ui;
