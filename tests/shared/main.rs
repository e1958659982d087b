//! What every game must do alike.

#[path = "../support/mod.rs"]
mod support;

mod archive;
mod at_the_table;
mod books;
mod clocks;
mod command_line;
mod damaged_input;
mod docs;
mod draws;
mod ladder;
mod launcher;
mod layers;
mod matches;
mod mishaps;
mod network;
mod node_counts;
mod nothing_lost;
mod options;
mod pictures;
mod prompt;
mod puzzles;
mod random_play;
mod resuming;
mod screens;
mod session;
mod study;
mod themes;
mod tutorial;
mod weights;

use support::{Home, Terminal};

const PROGRAMS: [&str; 5] = [
    env!("CARGO_BIN_EXE_gounki"),
    env!("CARGO_BIN_EXE_awale"),
    env!("CARGO_BIN_EXE_morpion"),
    env!("CARGO_BIN_EXE_mastermind"),
    env!("CARGO_BIN_EXE_demineur"),
];

const LAUNCHER: &str = env!("CARGO_BIN_EXE_ludotheque");

/// A game, with three opening moves as they are typed and as they are written.
#[derive(Clone, Copy)]
struct Sample {
    program: &'static str,
    /// The options that start it at the prompt.
    at_prompt: &'static str,
    typed: [&'static str; 3],
    written: [&'static str; 3],
}

/// The two-player games.
const SAMPLES: [Sample; 3] = [
    Sample {
        program: PROGRAMS[0],
        at_prompt: "",
        typed: ["b2-b3", "g7-g6", "b3-b4"],
        written: ["b2-b3", "g7-g6", "b3-b4"],
    },
    Sample {
        program: PROGRAMS[1],
        at_prompt: "",
        typed: ["6", "5", "2"],
        written: ["F", "e", "B"],
    },
    Sample {
        program: PROGRAMS[2],
        at_prompt: "",
        typed: ["1 1", "0 2", "2 1"],
        written: ["1,1", "0,2", "2,1"],
    },
];

const ALL_FIVE: [Sample; 5] = [
    SAMPLES[0],
    SAMPLES[1],
    SAMPLES[2],
    Sample {
        program: PROGRAMS[3],
        at_prompt: "--new --seed 5",
        typed: ["1123", "4 4 5 5", "6666"],
        written: ["1123", "4455", "6666"],
    },
    Sample {
        program: PROGRAMS[4],
        at_prompt: "--plain --level expert --seed 5",
        typed: ["4 4", "f 0 0", "f 15 29"],
        written: ["4 4", "f 0 0", "f 15 29"],
    },
];

impl Sample {
    /// The options that take the game up again at the prompt.
    fn resume(&self) -> String {
        let plain = if self.at_prompt.contains("--plain") {
            " --plain"
        } else {
            ""
        };
        format!("--resume{plain}")
    }

    /// The game on its full screen, after its first move.
    fn on_screen(&self, home: &Home, options: &str, (rows, cols): (u16, u16)) -> Terminal {
        home.write("opening", self.file(1));
        let start = self.at_prompt.replace("--plain", "");
        let mut terminal =
            home.terminal_of(&format!("--tui {start} -t opening {options}"), rows, cols);
        terminal.wait_for("q quit");
        terminal
    }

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
    let game = home.json("--resume --show");
    match game["guesses"].as_array() {
        Some(rows) => rows
            .iter()
            .map(|row| row["guess"].as_str().unwrap().to_owned())
            .collect(),
        None => serde_json::from_value(game["history"].clone()).unwrap(),
    }
}
