//! The archive of finished games, and the results that are drawn from it.

mod keeping;
mod on_the_screen;
mod results;
mod store;

use std::path::PathBuf;

use serde_json::Value;

use crate::PROGRAMS;
use crate::support::Home;

/// A game of each program, in the order of [`PROGRAMS`], as version 1 stored it.
const VERSION_1: [&str; 5] = [
    include_str!("../samples/gounki-1.game"),
    include_str!("../samples/awale-1.game"),
    include_str!("../samples/morpion-1.game"),
    include_str!("../samples/mastermind-1.game"),
    include_str!("../samples/demineur-1.game"),
];

/// From the home folder.
fn folder(program: &str) -> String {
    let name = program.rsplit('/').next().unwrap();
    format!(".local/share/ludotheque/{name}/archive")
}

/// A home whose archive has the sample of that program.
fn with_sample(place: usize) -> Home {
    let home = Home::new(PROGRAMS[place]);
    home.write(
        &format!("{}/1.game", folder(PROGRAMS[place])),
        VERSION_1[place],
    );
    home
}

fn files(home: &Home, program: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(home.path(&folder(program))).unwrap();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|own| own == "game"));
    files.sort();
    files
}

/// Types the lines at a terminal, then leaves. Gives the last screen.
fn play(home: &Home, args: &str, lines: &[&str]) -> String {
    let mut terminal = home.terminal_of(args, 60, 100);
    lines.iter().for_each(|line| terminal.enter(line));
    terminal.wait_for_prompt();
    terminal.send("\x04");
    assert_eq!(terminal.finish(), 0);
    terminal.screen()
}

fn games(home: &Home) -> Vec<Value> {
    home.json("--archive")["games"].as_array().unwrap().clone()
}

/// The values of these keys, as a JSON list.
fn pick(object: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| object[key].clone()).collect()
}
