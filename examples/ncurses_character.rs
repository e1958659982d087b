//! The coursework's first ncurses example: a character at a position.
//!
//!     cargo run --example ncurses_character

use std::error::Error;

const ROW: i32 = 5;
const COLUMN: i32 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    ncurses::initscr();
    ncurses::cbreak();
    ncurses::noecho();
    let shown: Result<(), Box<dyn Error>> = show();
    // Whatever happened, the terminal is given back first.
    ncurses::endwin();
    shown
}

fn show() -> Result<(), Box<dyn Error>> {
    // The row comes before the column, and both count from 0.
    ncurses::mvaddch(ROW, COLUMN, ncurses::chtype::from(b'*'));
    ncurses::mvaddstr(
        0,
        0,
        &format!("A star at row {ROW}, column {COLUMN}. Press any key."),
    )?;
    ncurses::refresh();
    ncurses::getch();
    Ok(())
}
