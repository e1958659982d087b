//! The coursework's second ncurses example: where the mouse was clicked.
//!
//!     cargo run --example ncurses_mouse

use std::error::Error;

use ncurses::{MEVENT, mmask_t};

/// A press and a release that arrive together are reported as one click.
const LEFT: mmask_t = (ncurses::BUTTON1_PRESSED | ncurses::BUTTON1_CLICKED) as mmask_t;
const RIGHT: mmask_t = (ncurses::BUTTON3_PRESSED | ncurses::BUTTON3_CLICKED) as mmask_t;

fn main() -> Result<(), Box<dyn Error>> {
    ncurses::initscr();
    ncurses::cbreak();
    ncurses::noecho();
    // Without the keypad mode, a click would arrive as a string of keys.
    ncurses::keypad(ncurses::stdscr(), true);
    ncurses::mousemask(ncurses::ALL_MOUSE_EVENTS as mmask_t, None);
    ncurses::mouseinterval(0);
    let followed: Result<(), Box<dyn Error>> = follow_clicks();
    // Whatever happened, the terminal is given back first.
    ncurses::endwin();
    followed
}

fn follow_clicks() -> Result<(), Box<dyn Error>> {
    ncurses::mvaddstr(
        0,
        0,
        "Click anywhere, with either button. Press q to leave.",
    )?;
    let mut event: MEVENT = MEVENT {
        id: 0,
        x: 0,
        y: 0,
        z: 0,
        bstate: 0,
    };
    loop {
        match ncurses::getch() {
            ncurses::KEY_MOUSE => {
                // One key can stand for several events.
                while ncurses::getmouse(&mut event) == ncurses::OK {
                    show_click(&event)?;
                }
            }
            key if key == ncurses::ERR || key == i32::from(b'q') => return Ok(()),
            _ => {}
        }
    }
}

fn show_click(event: &MEVENT) -> Result<(), Box<dyn Error>> {
    let (button, symbol): (&str, u8) = match event.bstate {
        state if state & LEFT != 0 => ("Left", b'*'),
        state if state & RIGHT != 0 => ("Right", b'?'),
        _ => return Ok(()),
    };
    ncurses::mvaddch(event.y, event.x, ncurses::chtype::from(symbol));
    ncurses::mvaddstr(
        1,
        0,
        &format!("{button} click at row {}, column {}.", event.y, event.x),
    )?;
    ncurses::clrtoeol();
    Ok(())
}
