//! The table of options, and the game that they describe.

use std::ops::RangeInclusive;

use super::backend::commands::COMMANDS;
use crate::cli::args::Args;
use crate::cli::manual::{Glossary, Manual, Opt, Section, Value};
use crate::cli::options::{BENCH, GAME, JOBS, MOVES, NEW_GAME, RESUME, SHOW, TUI};
use crate::error::{Failure, Message};
use crate::i18n::{Localize, Phrase, excerpt, messages};
use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::game::Roles;
use crate::mastermind::rules::variant::{self, CodeError, Rules, Scoring};
use crate::mastermind::solver::Strategy;
use crate::session::{archive, practice};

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
    "the highest digit, 2 to 9 (default 6), or 10 for the digits 0 to 9",
    "plus grand chiffre, de 2 à 9 (6 par défaut), ou 10 pour les chiffres de 0 à 9",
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
pub(crate) const BULLS_AND_COWS: Opt = Opt::new(
    "bulls-and-cows",
    Value::None,
    "four different digits from 0 to 9, answered in bulls and cows",
    "quatre chiffres différents de 0 à 9, notés en taureaux et vaches",
);
pub(crate) const PEGS: Opt = Opt::new(
    "pegs",
    Value::OneOf(&[
        Scoring::ALL[0].name(),
        Scoring::ALL[1].name(),
        Scoring::ALL[2].name(),
    ]),
    "what well placed and misplaced digits earn (default white-red)",
    "ce que valent les chiffres bien et mal placés (white-red par défaut)",
);
pub(crate) const REVIEW: Opt = Opt::new(
    "review",
    Value::None,
    "go over the game of -t, or the unfinished one",
    "analyser la partie de -t, ou la partie inachevée",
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
    "warn before a guess that contradicts earlier pegs, unless it is as good as the hint",
    "prévenir avant un essai qui contredit des pions précédents, sauf s'il vaut l'indice",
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
const STRATEGY_NAMES: [&str; Strategy::ALL.len()] = {
    let mut names: [&str; Strategy::ALL.len()] = [""; Strategy::ALL.len()];
    let mut index: usize = 0;
    while index < names.len() {
        names[index] = Strategy::ALL[index].name();
        index += 1;
    }
    names
};

/// The names of the strategies that differ in French.
const FRENCH_STRATEGIES: [(&str, Strategy); 4] = [
    ("entropie", Strategy::Entropy),
    ("moyenne", Strategy::Expected),
    ("optimale", Strategy::Optimal),
    ("profonde", Strategy::Deep),
];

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
            ("mastermind --tui", Phrase::new("play on the full screen, with the mouse", "jouer en plein écran, à la souris")),
            ("mastermind --tutorial", Phrase::new("learn the game", "apprendre le jeu")),
            ("mastermind --puzzles", Phrase::new("solve puzzles; --stats shows your progress", "résoudre des problèmes ; --stats montre vos progrès")),
            ("mastermind --length 5 --digits 8", Phrase::new("a harder game", "une partie plus difficile")),
            ("mastermind --break", Phrase::new("the computer finds your code", "l'ordinateur trouve votre code")),
            ("mastermind --evaluate", Phrase::new("how many guesses perfect play needs", "les essais que demande un jeu parfait")),
        ],
        sections: vec![
            section("The game", "La partie", &[TUI, NEW_GAME, LENGTH, DIGITS, TRIES, NO_REPEATS, BULLS_AND_COWS, PEGS, NEW, CODE, RESUME, MOVES, GAME, TUTOR]),
            practice::section(),
            archive::subcommands::section(),
            section("The computer", "L'ordinateur", &[BREAK, STRATEGY]),
            section("Print and exit", "Afficher puis quitter", &[SHOW, REVIEW, EVALUATE, JOBS, BENCH]),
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
            Strategy::Deep => (
                "play the best few guesses out to the end (up to 5x8)",
                "jouer jusqu'au bout les meilleurs essais (jusqu'à 5x8)",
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

/// The rules that the other options change.
pub(super) fn usual_rules(args: &Args) -> Rules {
    if args.has(&BULLS_AND_COWS) {
        Rules::BULLS_AND_COWS
    } else {
        Rules::default()
    }
}

pub(super) fn scoring(args: &Args) -> Result<Option<Scoring>, Failure> {
    let implied: Option<Scoring> = args.has(&BULLS_AND_COWS).then_some(Scoring::BullsAndCows);
    Ok(args.choice(&PEGS, &Scoring::ALL)?.or(implied))
}

pub(crate) fn rules(args: &Args) -> Result<Rules, Failure> {
    let usual: Rules = usual_rules(args);
    let scoring: Scoring = scoring(args)?.unwrap_or_default();
    let number = |option: &Opt, range: RangeInclusive<usize>, default: usize| {
        args.number(option, range)
            .map(|given| given.unwrap_or(default))
    };
    Rules::of(
        number(&LENGTH, variant::LENGTHS, usual.length())?,
        number(&DIGITS, variant::DIGITS, usual.digits())?,
        number(&TRIES, variant::TRIES, usual.tries())?,
        usual.repeats() && !args.has(&NO_REPEATS),
    )
    .map(|rules| rules.with_scoring(scoring))
    .map_err(|error| Failure::Usage(Message::of(error)))
}

pub(super) fn roles(args: &Args, rules: Rules, seed: u64) -> Result<Roles, Failure> {
    let parse = |text: String| {
        let parsed: Result<Code, CodeError> = rules.parse(&text);
        parsed.map_err(|why| {
            Failure::usage(move |lang| bad_code(lang, &excerpt(&text), &why.localize(lang)))
        })
    };
    Ok(
        match (args.has(&BREAK), args.text(&CODE).map(parse).transpose()?) {
            (false, None) => Roles::drawn(rules, seed),
            (false, Some(secret)) => Roles::PersonGuesses { secret },
            (true, None) => Roles::PersonAnswers,
            (true, Some(secret)) => Roles::ComputerAlone { secret },
        },
    )
}

/// The strategy of `--strategy`, in either language.
pub(super) fn strategy(args: &Args) -> Result<Option<Strategy>, Failure> {
    let word: String = args.text(&STRATEGY).unwrap_or_default();
    let is_named = |(french, _): &&(&str, Strategy)| french.eq_ignore_ascii_case(word.trim());
    match FRENCH_STRATEGIES.iter().find(is_named) {
        Some(&(_, strategy)) => Ok(Some(strategy)),
        None => args.choice(&STRATEGY, &Strategy::ALL),
    }
}

messages! {
    bad_code(code: &str, why: &str) => "--code \"{code}\": {why}", "--code « {code} » : {why}";
}
