//! What every game must do alike.

#[path = "../support/mod.rs"]
mod support;

mod command_line;
mod damaged_input;
mod docs;
mod layers;
mod matches;
mod mishaps;
mod node_counts;
mod prompt;
mod random_play;
mod resuming;

use support::Home;

const PROGRAMS: [&str; 5] = [
    env!("CARGO_BIN_EXE_gounki"),
    env!("CARGO_BIN_EXE_awale"),
    env!("CARGO_BIN_EXE_morpion"),
    env!("CARGO_BIN_EXE_mastermind"),
    env!("CARGO_BIN_EXE_demineur"),
];

/// A two-player game, with three opening moves as they are typed and as they are written.
struct Sample {
    program: &'static str,
    typed: [&'static str; 3],
    written: [&'static str; 3],
}

const SAMPLES: [Sample; 3] = [
    Sample {
        program: PROGRAMS[0],
        typed: ["b2-b3", "g7-g6", "b3-b4"],
        written: ["b2-b3", "g7-g6", "b3-b4"],
    },
    Sample {
        program: PROGRAMS[1],
        typed: ["6", "5", "2"],
        written: ["F", "e", "B"],
    },
    Sample {
        program: PROGRAMS[2],
        typed: ["1 1", "0 2", "2 1"],
        written: ["1,1", "0,2", "2,1"],
    },
];

impl Sample {
    fn home(&self) -> Home {
        Home::new(self.program)
    }

    /// The first `plies` moves as piped input.
    fn input(&self, plies: usize) -> String {
        self.typed[..plies]
            .iter()
            .map(|mv| format!("{mv}\n"))
            .collect()
    }

    /// The first `plies` moves as a move file.
    fn file(&self, plies: usize) -> String {
        self.written[..plies]
            .iter()
            .map(|mv| format!("{mv}\n"))
            .collect()
    }
}

/// The moves of the game that `--resume` would take.
fn resumable(home: &Home) -> Vec<String> {
    serde_json::from_value(home.json("--resume --show")["history"].clone()).unwrap()
}
