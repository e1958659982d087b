//! The five games, as the menu lists them.

use std::ffi::OsString;
use std::process::ExitCode;

use super::pictures::{self, Picture};
use crate::i18n::{Lang, Phrase, to_ascii};
use crate::play::exercise::taught::Taught;
use crate::storage::save::Save;
use crate::{awale, demineur, gounki, mastermind, morpion};

/// One game of the menu.
pub(super) struct Listing {
    pub(super) program: &'static str,
    pub(super) title: &'static str,
    pub(super) summary: Phrase,
    pub(super) picture: Picture,
    /// The options that its dialogue for a new game starts from.
    pub(super) first_game: &'static [&'static str],
    /// How many its tutorial has.
    pub(super) lessons: usize,
    /// The key of a move in its saves.
    pub(super) move_key: &'static str,
    /// What tells one of its saves from another.
    pub(super) variant: fn(&Save, Lang) -> Option<String>,
    pub(super) run: fn(Vec<OsString>) -> ExitCode,
}

pub(super) static GAMES: [Listing; 5] = [
    Listing {
        program: "gounki",
        title: "Gounki",
        summary: Phrase::new(
            "A race of squares and rounds that stack, bounce and deploy.",
            "Une course de carrés et de ronds qui s'empilent et se déploient.",
        ),
        picture: pictures::GOUNKI,
        first_game: &["-n", "auto"],
        move_key: "move",
        variant: |_, _| None,
        lessons: gounki::Position::LESSONS.len(),
        run: gounki::run,
    },
    Listing {
        program: "demineur",
        title: "Démineur",
        summary: Phrase::new(
            "Minesweeper: read the numbers, and open every safe cell.",
            "Lisez les nombres, et ouvrez toutes les cases sans bombe.",
        ),
        picture: pictures::DEMINEUR,
        first_game: &["--level", "beginner"],
        move_key: "move",
        variant: |save, _| Some(format!("{}x{}", save.get("rows")?, save.get("cols")?)),
        lessons: demineur::LESSON_COUNT,
        run: demineur::run,
    },
    Listing {
        program: "awale",
        title: "Awalé",
        summary: Phrase::new(
            "Sow seeds from house to house, and capture the most.",
            "Semez les graines de case en case, et prenez la majorité.",
        ),
        picture: pictures::AWALE,
        first_game: &["-n", "auto"],
        move_key: "move",
        variant: |_, _| None,
        lessons: awale::Position::LESSONS.len(),
        run: awale::run,
    },
    Listing {
        program: "morpion",
        title: "Morpion",
        summary: Phrase::new(
            "Noughts and crosses, and five in a row on a large board.",
            "Alignez trois pions, ou cinq sur un grand plateau.",
        ),
        picture: pictures::MORPION,
        first_game: &["-n", "auto"],
        move_key: "move",
        variant: |save, _| {
            let size: usize = save.get("start")?.split('/').count();
            Some(format!("{size}x{size}"))
        },
        lessons: morpion::Position::LESSONS.len(),
        run: morpion::run,
    },
    Listing {
        program: "mastermind",
        title: "Mastermind",
        summary: Phrase::new(
            "Find the secret code from the answers to your guesses.",
            "Trouvez le code secret grâce aux réponses à vos essais.",
        ),
        picture: pictures::MASTERMIND,
        first_game: &["--new"],
        move_key: "row",
        variant: mastermind_variant,
        lessons: mastermind::LESSON_COUNT,
        run: mastermind::run,
    },
];

fn mastermind_variant(save: &Save, lang: Lang) -> Option<String> {
    Some(match (save.get("secret")?, save.get("pegs")) {
        (mastermind::KEPT_BY_THE_PERSON, _) => lang.pick("your own code", "votre code").to_owned(),
        (_, Some("bulls-cows")) => "Bulls and Cows".to_owned(),
        _ => format!("{}x{}", save.get("length")?, save.get("digits")?),
    })
}

/// With or without its accent and its capital.
pub(super) fn named(word: &str) -> Option<&'static Listing> {
    GAMES
        .iter()
        .find(|game| game.program.eq_ignore_ascii_case(&to_ascii(word)))
}
