//! Démineur, through its library and as a program.

mod coach;
mod commands;
mod files;
mod layouts;
mod look;
mod mouse;
mod prompt;
mod replays;
mod round_trip;
mod rules;
mod scores;
mod screen;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod upsets;

use support::Home;

const PROGRAM: &str = env!("CARGO_BIN_EXE_demineur");

/// The coursework's board, and what its example click at row 1, column 0 shows.
const COURSEWORK: &str = ".......\n..*....\n.......\n..*....\n.......\n.......\n....*..\n";
const AFTER_THE_CLICK: &str = "01HHHHH/01HHHHH/02HHHHH/01HHHHH/0111HHH/0001HHH/0001HHH";

/// A home that holds the coursework's board as `board`.
fn home() -> Home {
    let home = Home::new(PROGRAM);
    home.write("board", COURSEWORK);
    home
}

/// The rows of a JSON `grid`, joined by `/`.
fn grid(object: &serde_json::Value) -> String {
    let rows = object["grid"].as_array().unwrap().iter();
    rows.map(|row| row.as_str().unwrap())
        .collect::<Vec<_>>()
        .join("/")
}

fn table(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
}
