//! Mastermind, through the library and through the program.

#[path = "../support/mod.rs"]
mod support;

mod bulls_and_cows;
mod coach;
mod files;
mod oracle;
mod prompt;
mod reports;
mod round_trip;
mod rules;
mod screen;
mod solver;
mod terminal;

fn home() -> support::Home {
    support::Home::new(env!("CARGO_BIN_EXE_mastermind"))
}
