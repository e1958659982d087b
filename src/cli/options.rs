//! The options that mean the same in every program.

use super::manual::{Opt, Value};
use crate::i18n::Lang;
use crate::terminal::style::Notation;
use crate::terminal::theme::Theme;

pub(crate) const SEED: Opt = Opt::new(
    "seed",
    Value::Named("N"),
    "the same seed and input give the same game",
    "la même graine et la même saisie donnent la même partie",
);
pub(crate) const JSON: Opt = Opt::new(
    "json",
    Value::None,
    "print one JSON object, for a command that prints and exits",
    "répondre par un objet JSON, pour une commande qui affiche puis quitte",
);
pub(crate) const LANG: Opt = Opt::new(
    "lang",
    Value::OneOf(&Lang::NAMES),
    "the language (default: the locale's)",
    "la langue (par défaut celle du système)",
);
pub(crate) const COLOR: Opt = Opt::new(
    "color",
    Value::OneOf(&["auto", "always", "never"]),
    "when to use colour; auto obeys NO_COLOR",
    "quand colorer ; auto respecte NO_COLOR",
);
pub(crate) const THEME: Opt = Opt::new(
    "theme",
    Value::OneOf(&Theme::NAMES),
    "the colours (default: as the terminal is); plain paints no background",
    "les couleurs (par défaut selon le terminal) ; plain ne peint aucun fond",
);
pub(crate) const ASCII: Opt = Opt::new(
    "ascii",
    Value::None,
    "no character beyond ASCII",
    "aucun caractère hors ASCII",
);

pub(crate) const NOTATION: Opt = Opt::new(
    "notation",
    Value::OneOf(&Notation::NAMES),
    "name cells as 7,7 or as h8",
    "nommer les cases comme 7,7 ou comme h8",
);

pub(crate) const TUTORIAL: Opt = Opt::new(
    "tutorial",
    Value::None,
    "learn the game in short lessons",
    "apprendre le jeu en courtes leçons",
);
pub(crate) const PUZZLES: Opt = Opt::new(
    "puzzles",
    Value::None,
    "solve puzzles that suit you, and mend your own blunders",
    "résoudre des problèmes à votre mesure, et corriger vos propres gaffes",
);
pub(crate) const GRADE: Opt = Opt::new(
    "grade",
    Value::Named("N"),
    "keep to puzzles of one grade, from 1 for the easiest",
    "s'en tenir aux problèmes d'une difficulté, 1 étant la plus basse",
);
pub(crate) const COUNT: Opt = Opt::new(
    "count",
    Value::Named("N"),
    "print N puzzles with their solutions, and exit",
    "afficher N problèmes et leurs solutions, puis quitter",
);
pub(crate) const TUI: Opt = Opt::new(
    "tui",
    Value::None,
    "play on the full screen, with the mouse",
    "jouer en plein écran, à la souris",
);
pub(crate) const NEW_GAME: Opt = Opt::new(
    "choose",
    Value::None,
    "open the full screen at the dialogue for a new game",
    "ouvrir le plein écran sur le choix d'une nouvelle partie",
);

pub(crate) const MOVES: Opt = Opt::new(
    "t",
    Value::File,
    "play the moves of a file, then go on",
    "jouer les coups d'un fichier, puis continuer",
);
pub(crate) const GAME: Opt = Opt::new(
    "game",
    Value::Named("N"),
    "take the Nth game of a file that holds several",
    "prendre la partie N d'un fichier qui en contient plusieurs",
);
pub(crate) const RESUME: Opt = Opt::new(
    "resume",
    Value::None,
    "go on with the last unfinished game",
    "reprendre la dernière partie inachevée",
);
pub(crate) const STATS: Opt = Opt::new(
    "stats",
    Value::None,
    "print your results",
    "afficher vos résultats",
);
pub(crate) const ARCHIVE: Opt = Opt::new(
    "archive",
    Value::None,
    "list your finished games, newest first; with --tui, browse them",
    "lister vos parties finies, de la plus récente à la plus ancienne ; avec --tui, les parcourir",
);
pub(crate) const OPEN: Opt = Opt::new(
    "open",
    Value::Named("N"),
    "open game N of the archive; also with --show and --review",
    "ouvrir la partie N des archives ; aussi avec --show et --review",
);
pub(crate) const FORGET: Opt = Opt::new(
    "forget",
    Value::Named("N"),
    "delete game N of the archive",
    "effacer la partie N des archives",
);
pub(crate) const SHOW: Opt = Opt::new(
    "show",
    Value::None,
    "print the position after loading, and exit",
    "afficher la position chargée, puis quitter",
);
pub(crate) const BENCH: Opt = Opt::new(
    "bench",
    Value::None,
    "time a fixed workload",
    "chronométrer une charge de travail fixe",
);
pub(crate) const JOBS: Opt = Opt::new(
    "jobs",
    Value::Named("N"),
    "how many cores to use (default: all)",
    "nombre de cœurs à employer (par défaut tous)",
);

pub(crate) const RULES: Opt = Opt::new(
    "rules",
    Value::None,
    "print the rules",
    "afficher les règles",
);
pub(crate) const HELP: Opt = Opt::new(
    "help",
    Value::None,
    "print this help; so does -h alone",
    "afficher cette aide, comme -h seul",
);
pub(crate) const VERSION: Opt = Opt::new(
    "version",
    Value::None,
    "print the version",
    "afficher la version",
);
pub(crate) const PRINT: Opt = Opt::new(
    "print",
    Value::OneOf(&["man", "bash", "zsh"]),
    "print the manual page or a shell's completions",
    "écrire la page de manuel ou la complétion d'un shell",
);
