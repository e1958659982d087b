//! The full screen: its loop, and what a game supplies to it.

mod archive_page;
pub(crate) mod board_screen;
mod command_line;
pub(crate) mod cursor;
pub(crate) mod form_view;
mod help;
pub(crate) mod key_bar;
mod overlay;
mod pager;
pub(crate) mod ui;
pub(crate) mod widgets;
