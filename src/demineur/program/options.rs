//! The table of options, and the board that they describe.

use super::backend::commands::COMMANDS;
use crate::cli::args::Args;
use crate::cli::manual::{Glossary, Manual, Opt, Section, Value};
use crate::cli::options::{BENCH, GAME, JOBS, MOVES, NEW_GAME, RESUME, SHOW, TUI};
use crate::demineur::rules::{FirstClick, Setup, SetupError, Size};
use crate::demineur::solver::Effort;
use crate::demineur::view::controls::{CONTROLS, KEYS};
use crate::error::{Failure, Message};
use crate::i18n::{Phrase, to_ascii};
use crate::session::{archive, practice};

pub(crate) const ROWS: Opt = Opt::new(
    "rows",
    Value::Named("N"),
    "rows, from 1 to 1000 (default 7)",
    "lignes, de 1 à 1000 (7 par défaut)",
);
pub(crate) const COLS: Opt = Opt::new(
    "cols",
    Value::Named("N"),
    "columns, from 1 to 1000 (default 7)",
    "colonnes, de 1 à 1000 (7 par défaut)",
);
pub(crate) const BOMBS: Opt = Opt::new(
    "bombs",
    Value::Named("N"),
    "bombs (default: one cell in seven)",
    "bombes (par défaut une case sur sept)",
);
pub(crate) const LEVEL: Opt = Opt::new(
    "level",
    Value::OneOf(&LEVEL_WORDS),
    "9x9 with 10 bombs, 16x16 with 40, or 16 rows of 30 with 99",
    "débutant (9x9, 10 bombes), intermédiaire (16x16, 40) ou expert (16x30, 99)",
);
pub(crate) const FIRST_CLICK: Opt = Opt::new(
    "first-click",
    Value::OneOf(&["safe", "open", "any"]),
    "the first click is never a bomb (default), opens a region, or has no protection",
    "le premier clic n'est jamais une bombe (par défaut), ouvre une région, ou n'est pas protégé",
);
pub(crate) const NO_GUESS: Opt = Opt::new(
    "no-guess",
    Value::None,
    "a board that logic alone clears",
    "une grille que la logique suffit à dégager",
);
pub(crate) const LOAD: Opt = Opt::new(
    "load",
    Value::File,
    "play a layout: rows of * and ., an .mbf file, a replay's board, or a game ID of Tatham's Mines",
    "jouer une grille : rangées de * et de ., fichier .mbf, grille d'un enregistrement, ou identifiant de Mines de Tatham",
);
pub(crate) const SAVE: Opt = Opt::new(
    "save",
    Value::File,
    "write the layout once the bombs are laid; as .mbf if the name ends so",
    "écrire la grille une fois les bombes posées ; en .mbf si le nom finit ainsi",
);
pub(crate) const EMOJI: Opt = Opt::new(
    "emoji",
    Value::None,
    "draw bombs as emoji",
    "dessiner les bombes en émoji",
);
pub(crate) const PLAIN: Opt = Opt::new(
    "plain",
    Value::None,
    "a prompt instead of the full screen: ROW COL opens and f ROW COL marks, from 0",
    "une invite au lieu du plein écran : LIGNE COL ouvre et f LIGNE COL marque, à partir de 0",
);
pub(crate) const SCORES: Opt = Opt::new(
    "scores",
    Value::None,
    "print the best times",
    "afficher les meilleurs temps",
);
pub(crate) const AUTOPLAY: Opt = Opt::new(
    "autoplay",
    Value::None,
    "watch the solver play",
    "regarder jouer le solveur",
);
pub(crate) const ODDS: Opt = Opt::new(
    "odds",
    Value::File,
    "each hidden cell's chance of a bomb, in a .mine position",
    "le risque de chaque case cachée d'une position .mine",
);
pub(crate) const SOLVE: Opt = Opt::new(
    "solve",
    Value::Named("N"),
    "have the solver play N games",
    "faire jouer N parties au solveur",
);
pub(crate) const EFFORT: Opt = Opt::new(
    "effort",
    Value::OneOf(&["1", "2"]),
    "with --solve or --autoplay: 1 is fast (default), 2 thinks longer and wins more",
    "avec --solve ou --autoplay : 1 est rapide (par défaut), 2 réfléchit plus et gagne plus",
);
pub(crate) const GENERATE: Opt = Opt::new(
    "generate",
    Value::Named("N"),
    "print N boards",
    "afficher N grilles",
);

pub(crate) const FLAGS: Opt = Opt::new(
    "flags",
    Value::None,
    "draw marks as flags",
    "dessiner les marques en drapeaux",
);
pub(crate) const TUTOR: Opt = Opt::new(
    "tutor",
    Value::None,
    "hold back a guess while a safe cell exists",
    "bloquer un pari tant qu'une case sûre existe",
);
pub(crate) const EXPLAIN: Opt = Opt::new(
    "explain",
    Value::File,
    "the hint for a .mine position, with its reasoning",
    "l'indice pour une position .mine, et son raisonnement",
);
pub(crate) const REVIEW: Opt = Opt::new(
    "review",
    Value::None,
    "go over the game of -t, --replay or --resume",
    "analyser la partie de -t, --replay ou --resume",
);
pub(crate) const REPLAY: Opt = Opt::new(
    "replay",
    Value::File,
    "watch an .evf, .avf or .rawvf; with --json, print its figures",
    "regarder un .evf, .avf ou .rawvf ; avec --json, afficher ses chiffres",
);
pub(crate) const SPEED: Opt = Opt::new(
    "speed",
    Value::Named("X"),
    "watch X times as fast as life, from 0.01 to 1000",
    "regarder X fois plus vite qu'en vrai, de 0.01 à 1000",
);
pub(crate) const RECORD: Opt = Opt::new(
    "record",
    Value::File,
    "write the game's replay at its end, as .evf or .rawvf",
    "écrire l'enregistrement de la partie à sa fin, en .evf ou .rawvf",
);

/// The options that describe a random board.
pub(super) const BOARD: [Opt; 6] = [ROWS, COLS, BOMBS, LEVEL, FIRST_CLICK, NO_GUESS];

/// Rows, columns and bombs, in the order of `--level`.
pub(super) const LEVELS: [[usize; 3]; 3] = [[9, 9, 10], [16, 16, 40], [16, 30, 99]];
pub(super) const LEVEL_WORDS: [&str; 3] = ["beginner", "intermediate", "expert"];
pub(super) const LEVEL_NAMES: [Phrase; 3] = [
    Phrase::new("Beginner", "Débutant"),
    Phrase::new("Intermediate", "Intermédiaire"),
    Phrase::new("Expert", "Expert"),
];

const DEFAULT_SIDE: usize = 7;

#[rustfmt::skip]
pub(super) fn manual() -> Manual {
    let section = |en: &'static str, fr: &'static str, options: &[Opt]| Section { title: Phrase::new(en, fr), options: options.to_vec() };
    Manual {
        name: "demineur",
        summary: Phrase::new("Minesweeper, with odds, hints and boards that need no guess", "le démineur, avec risques, indices et grilles sans hasard"),
        examples: vec![
            ("demineur --rows 7 --cols 7 --bombs 3", Phrase::new("a small game", "une petite partie")),
            ("demineur --tutorial", Phrase::new("learn the game", "apprendre le jeu")),
            ("demineur --level expert --no-guess", Phrase::new("a large one that logic alone wins", "une grande, que la logique suffit à gagner")),
            ("demineur --puzzles", Phrase::new("solve puzzles; --stats shows your progress", "résoudre des problèmes ; --stats montre vos progrès")),
            ("demineur --resume", Phrase::new("go on with the last game", "reprendre la dernière partie")),
            ("demineur --replay game.avf --speed 2", Phrase::new("watch a replay", "regarder un enregistrement")),
            ("demineur --level expert --autoplay", Phrase::new("watch the solver", "regarder le solveur")),
            ("demineur --level expert --solve 1000", Phrase::new("measure how often it wins", "mesurer son taux de victoire")),
        ],
        sections: vec![
            section("The board", "La grille", &[ROWS, COLS, BOMBS, LEVEL, FIRST_CLICK, NO_GUESS, LOAD, GAME, SAVE]),
            section("Playing", "Jouer", &[TUTOR, FLAGS, EMOJI, TUI, NEW_GAME, PLAIN, MOVES, RESUME, SHOW, SCORES]),
            practice::section(),
            archive::subcommands::section(),
            section("Replays", "Les enregistrements", &[RECORD, REPLAY, SPEED, REVIEW]),
            section("The solver", "Le solveur", &[AUTOPLAY, EXPLAIN, ODDS, SOLVE, EFFORT, GENERATE, JOBS, BENCH]),
        ],
        glossaries: vec![
            Glossary {
                title: Phrase::new("On the screen", "À l'écran"),
                entries: CONTROLS.iter().chain(&KEYS).map(|&(keys, what)| ([keys.en, keys.fr].map(str::to_owned), what)).collect(),
            },
            COMMANDS.glossary(),
        ],
    }
}

/// The random board that the options ask for. `--rows`, `--cols` and `--bombs` amend a level.
pub(super) fn setup(args: &Args) -> Result<Setup, Failure> {
    let level: Option<[usize; 3]> = level(args)?;
    let side = |option: &Opt, rank: usize| {
        let given: Option<usize> = args.number(option, 1..=Size::LONGEST_SIDE)?;
        Ok::<usize, Failure>(given.unwrap_or(level.map_or(DEFAULT_SIDE, |level| level[rank])))
    };
    let refuse = |error: SetupError| Failure::Usage(Message::of(error));
    let size: Size = Size::new(side(&ROWS, 0)?, side(&COLS, 1)?).map_err(refuse)?;
    let usual: usize = level.map_or(
        (size.cells() / 7).max(1).min(size.cells() - 1),
        |[.., bombs]| bombs,
    );
    let bombs: usize = args.number(&BOMBS, 0..=size.cells() - 1)?.unwrap_or(usual);
    Ok(Setup::new(size, bombs)
        .map_err(refuse)?
        .with_first_click(first_click(args)?.unwrap_or_default()))
}

/// The rows, columns and bombs of `--level`, in either language.
pub(super) fn level(args: &Args) -> Result<Option<[usize; 3]>, Failure> {
    let word: String = args.text(&LEVEL).unwrap_or_default();
    let is_named = |name: &Phrase| to_ascii(name.fr).eq_ignore_ascii_case(&to_ascii(word.trim()));
    match LEVEL_NAMES.iter().position(is_named) {
        Some(rank) => Ok(Some(LEVELS[rank])),
        None => args.choice(&LEVEL, &LEVELS),
    }
}

/// The rule that `--first-click` and `--no-guess` ask for.
pub(super) fn first_click(args: &Args) -> Result<Option<FirstClick>, Failure> {
    let rule: Option<FirstClick> = args.choice(
        &FIRST_CLICK,
        &[FirstClick::Safe, FirstClick::Open, FirstClick::Any],
    )?;
    match (args.has(&NO_GUESS), rule) {
        (true, Some(FirstClick::Any)) => Err(Failure::Usage(Message::of(UNPROTECTED))),
        (true, _) => Ok(Some(FirstClick::NoGuess)),
        (false, rule) => Ok(rule),
    }
}

pub(super) fn effort(args: &Args) -> Result<Effort, Failure> {
    let effort: Option<Effort> = args.choice(&EFFORT, &[Effort::Fast, Effort::Deep])?;
    Ok(effort.unwrap_or_default())
}

const UNPROTECTED: Phrase = Phrase::new(
    "--no-guess cannot be used with --first-click any, which makes the first click a guess",
    "--no-guess ne peut pas s'employer avec --first-click any, qui fait du premier clic un pari",
);
