//! The options of `mastermind`, and the commands of its prompt.

use super::backend::commands::COMMANDS;
use crate::cli::manual::{Glossary, Manual, Opt, Section, Value};
use crate::cli::options::{BENCH, JOBS, MOVES, RESUME, SHOW};
use crate::i18n::Phrase;
use crate::mastermind::solver::Strategy;

pub(crate) const PROGRAM: &str = "mastermind";

pub(crate) const LENGTH: Opt = Opt::new(
    "length",
    Value::Named("N"),
    "the length of a code, 2 to 8 (default 4)",
    "longueur d'un code, de 2 à 8 (4 par défaut)",
);
pub(crate) const DIGITS: Opt = Opt::new(
    "digits",
    Value::Named("N"),
    "the highest digit, 2 to 9 (default 6)",
    "plus grand chiffre, de 2 à 9 (6 par défaut)",
);
pub(crate) const TRIES: Opt = Opt::new(
    "tries",
    Value::Named("N"),
    "the guesses allowed, 1 to 1000 (default 12)",
    "essais permis, de 1 à 1000 (12 par défaut)",
);
pub(crate) const NO_REPEATS: Opt = Opt::new(
    "no-repeats",
    Value::None,
    "no digit twice, in the secret or in a guess",
    "aucun chiffre répété, ni dans le secret ni dans un essai",
);
pub(crate) const NEW: Opt = Opt::new(
    "new",
    Value::None,
    "start a new game, even if one is unfinished",
    "commencer une partie, même s'il en reste une inachevée",
);
pub(crate) const CODE: Opt = Opt::new(
    "code",
    Value::Named("CODE"),
    "choose the secret",
    "choisir le secret",
);
pub(crate) const TUTOR: Opt = Opt::new(
    "tutor",
    Value::None,
    "warn before a guess that contradicts earlier pegs",
    "prévenir avant un essai qui contredit des pions précédents",
);
pub(crate) const BREAK: Opt = Opt::new(
    "break",
    Value::None,
    "the computer guesses and you answer WHITE RED; with --code it answers itself",
    "l'ordinateur devine et vous répondez BLANCS ROUGES ; avec --code il se répond seul",
);
pub(crate) const STRATEGY: Opt = Opt::new(
    "strategy",
    Value::OneOf(&STRATEGY_NAMES),
    "for --break, hints and --evaluate (default: the best that answers at once)",
    "pour --break, les indices et --evaluate (par défaut la meilleure qui répond aussitôt)",
);
pub(crate) const EVALUATE: Opt = Opt::new(
    "evaluate",
    Value::None,
    "play the strategy against every secret, and chart the guesses needed",
    "jouer la stratégie contre tous les secrets, et tracer le nombre d'essais",
);

/// In the order of [`Strategy::ALL`].
const STRATEGY_NAMES: [&str; 6] = {
    let mut names: [&str; 6] = [""; 6];
    let mut index: usize = 0;
    while index < names.len() {
        names[index] = Strategy::ALL[index].name();
        index += 1;
    }
    names
};

#[rustfmt::skip]
pub(crate) fn manual() -> Manual {
    let section = |en: &'static str, fr: &'static str, options: &[Opt]| Section {
        title: Phrase::new(en, fr),
        options: options.to_vec(),
    };
    Manual {
        name: PROGRAM,
        summary: Phrase::new(
            "find a secret code, or let the computer find yours",
            "trouver un code secret, ou faire deviner le vôtre"),
        examples: vec![
            ("mastermind", Phrase::new("play, or go on with an unfinished game", "jouer, ou reprendre une partie inachevée")),
            ("mastermind --length 5 --digits 8", Phrase::new("a harder game", "une partie plus difficile")),
            ("mastermind --break", Phrase::new("the computer finds your code", "l'ordinateur trouve votre code")),
            ("mastermind --evaluate", Phrase::new("how many guesses perfect play needs", "les essais que demande un jeu parfait")),
        ],
        sections: vec![
            section("The game", "La partie", &[LENGTH, DIGITS, TRIES, NO_REPEATS, NEW, CODE, RESUME, MOVES, TUTOR]),
            section("The computer", "L'ordinateur", &[BREAK, STRATEGY]),
            section("Print and exit", "Afficher puis quitter", &[SHOW, EVALUATE, JOBS, BENCH]),
        ],
        glossaries: vec![strategies(), COMMANDS.glossary()],
    }
}

fn strategies() -> Glossary {
    let entry = |strategy: Strategy| {
        let (en, fr): (&str, &str) = match strategy {
            Strategy::Simple => ("the lowest code that fits", "le plus petit code possible"),
            Strategy::Knuth => (
                "leave the fewest codes at worst",
                "laisser le moins de codes au pire",
            ),
            Strategy::Entropy => ("get the most information", "obtenir le plus d'information"),
            Strategy::Expected => (
                "leave the fewest codes on average",
                "laisser le moins de codes en moyenne",
            ),
            Strategy::Parts => (
                "have the most possible answers",
                "avoir le plus de réponses possibles",
            ),
            Strategy::Optimal => (
                "the fewest guesses on average, by a full search (small games)",
                "le moins d'essais en moyenne, par recherche complète (petits jeux)",
            ),
        };
        (strategy.name(), Phrase::new(en, fr))
    };
    Glossary::of(
        Phrase::new("Strategies", "Stratégies"),
        &Strategy::ALL.map(entry),
    )
}
