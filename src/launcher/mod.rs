//! `ludotheque`: the menu of the five games.

mod games;
mod menu;
mod next;
mod pictures;
mod results;
mod settings;
mod unfinished;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

use self::games::{GAMES, Listing};
use crate::cli::invocation::Invocation;
use crate::cli::manual::{self, Glossary, Manual, Section};
use crate::cli::options::{JSON, NOTATION, RULES, STATS};
use crate::cli::program;
use crate::cli::subcommand::{CommandLine, Subcommand};
use crate::error::Failure;
use crate::i18n::Phrase;

#[rustfmt::skip]
const EXAMPLES: [(&str, Phrase); 3] = [
    ("ludotheque", Phrase::new("choose a game, or go on with one", "choisir un jeu, ou reprendre une partie")),
    ("ludotheque gounki -n easy", Phrase::new("run one game, with its own options", "lancer un jeu, avec ses propres options")),
    ("ludotheque awale --help", Phrase::new("list those options", "lister ces options")),
];

/// Runs the `ludotheque` program on this process's arguments.
pub fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let named = |(place, word): (usize, &OsString)| Some((place, games::named(word.to_str()?)?));
    match arguments.iter().enumerate().find_map(named) {
        Some((place, game)) => {
            arguments.remove(place);
            (game.run)(arguments)
        }
        None => program::run(command_line(), arguments),
    }
}

fn command_line() -> CommandLine {
    let games: [(&str, Phrase); 5] = GAMES.each_ref().map(|game| (game.program, game.summary));
    CommandLine {
        manual: Manual {
            name: "ludotheque",
            summary: Phrase::new(
                "five classic games for the terminal",
                "cinq jeux classiques pour le terminal",
            ),
            examples: EXAMPLES.into(),
            sections: vec![
                Section {
                    title: Phrase::new("Instead of the menu", "Au lieu du menu"),
                    options: vec![STATS],
                },
                Section {
                    title: Phrase::new("In morpion", "Au morpion"),
                    options: vec![NOTATION],
                },
            ],
            glossaries: vec![Glossary::of(manual::GAMES, &games)],
        },
        subcommands: vec![
            Subcommand::by_default(menu::run).refusing(&[JSON]),
            Subcommand::new(STATS, results::print).taking(&[JSON]),
        ],
        rules: Subcommand::new(RULES, where_the_rules_are).taking(&[JSON]),
        strict: Vec::new(),
        clashes: Vec::new(),
        check: |_| Ok(()),
    }
}

fn where_the_rules_are(invocation: &Invocation) -> Result<(), Failure> {
    let row = |game: &Listing| {
        (
            format!("ludotheque {} --rules", game.program),
            game.summary.get(invocation.console.lang()),
        )
    };
    invocation.print_text(&manual::two_columns(&GAMES.each_ref().map(row)))
}
