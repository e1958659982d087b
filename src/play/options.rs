//! The options of the two-player games.

use std::io::{self, IsTerminal};
use std::time::Duration;

use super::backend::commands::commands_of;
use super::formats::Formats;
use super::opponents::Opponents;
use super::player_spec::{PlayerSpec, names_remote};
use super::program::Program;
use super::settings::Settings;
use crate::cli::args::Args;
use crate::cli::manual::{Glossary, Manual, Opt, Section, Value};
use crate::cli::options::{BENCH, GAME, JOBS, MOVES, NEW_GAME, RESUME, SEED, SHOW, TUI};
use crate::error::Failure;
use crate::i18n::{Phrase, excerpt, messages};
use crate::record::time_control::TimeControl;
use crate::session::{archive, practice};

/// The greed of `-a` without `-g`.
const DEFAULT_GREED: u32 = 90;

const PLAYER: Value = Value::Often("PLAYER", PlayerSpec::NAMES);

pub(crate) const FIRST: Opt = Opt::new(
    "p1",
    PLAYER,
    "who plays first (default h)",
    "qui joue en premier (par défaut h)",
)
.or_short("b");
pub(crate) const SECOND: Opt = Opt::new(
    "p2",
    PLAYER,
    "who plays second (default h)",
    "qui joue en second (par défaut h)",
)
.or_short("n");
pub(crate) const POSITION: Opt = Opt::new(
    "c",
    Value::File,
    "start from the position in a file",
    "partir de la position d'un fichier",
);
pub(crate) const TURN: Opt = Opt::new(
    "turn",
    Value::OneOf(&["1", "2"]),
    "who moves, where the file does not say",
    "qui a le trait, si le fichier ne le dit pas",
);
pub(crate) const NO_OFFER: Opt = Opt::new(
    "d",
    Value::None,
    "ask nothing at the end, not even to save",
    "ne rien demander à la fin, pas même de sauvegarder",
);
pub(crate) const SAVE: Opt = Opt::new(
    "s",
    Value::File,
    "save the moves there at the end, or all the games of a match",
    "y sauvegarder les coups à la fin, ou toutes les parties d'un match",
);
pub(crate) const TUTOR: Opt = Opt::new(
    "tutor",
    Value::None,
    "warn before a blunder stands",
    "prévenir avant de valider une gaffe",
);
pub(crate) const UNRATED: Opt = Opt::new(
    "unrated",
    Value::None,
    "games against level1 to level20 leave your rating alone",
    "les parties contre niveau1 à niveau20 ne changent pas votre classement",
);
pub(crate) const RESET_RATING: Opt = Opt::new(
    "reset-rating",
    Value::None,
    "start your rating afresh, in this variant",
    "remettre à zéro votre classement de cette variante",
);
pub(crate) const PACE: Opt = Opt::new(
    "pace",
    Value::Named("MS"),
    "the pause between the moves of two computers; none when piped",
    "la pause entre les coups de deux ordinateurs ; aucune si la sortie est redirigée",
);
pub(crate) const CLOCK: Opt = Opt::new(
    "clock",
    Value::Named("MINUTES+SECONDS"),
    "each side's time, and what a move adds: 5+3",
    "le temps de chaque camp, et ce qu'un coup y ajoute : 5+3",
);
pub(crate) const OPENING: Opt = Opt::new(
    "opening",
    Value::OneOf(&["free", "swap2"]),
    "with swap2, p1 places three stones and p2 chooses a side",
    "avec swap2, p1 pose trois pions et p2 choisit son camp",
);
pub(crate) const FLIP: Opt = Opt::new(
    "flip",
    Value::None,
    "draw the second player's side at the bottom",
    "dessiner le camp du second joueur en bas",
);

pub(crate) const HOST: Opt = Opt::new(
    "host",
    Value::Named("[ADDRESS:]PORT"),
    "wait for a friend; with no address, on this machine only; port 0 picks a free one",
    "attendre un ami ; sans adresse, sur cette machine seulement ; le port 0 en choisit un libre",
);
pub(crate) const JOIN: Opt = Opt::new(
    "join",
    Value::Named("ADDRESS:PORT/CODE"),
    "take the other seat, with the line that the host prints",
    "prendre l'autre place, avec la ligne qu'affiche l'hôte",
);
pub(crate) const NAME: Opt = Opt::new(
    "name",
    Value::Named("NAME"),
    "your name, for your friend (default: your user name)",
    "votre nom, pour votre ami (par défaut votre nom d'utilisateur)",
);

pub(crate) const DEPTH: Opt = Opt::new(
    "p",
    Value::Named("N"),
    "depth of r3, in plies (default 4)",
    "profondeur de r3, en demi-coups (par défaut 4)",
);
const HEURISTIC: Opt = Opt::new(
    "h",
    Value::OneOf(&["1", "2"]),
    "heuristic of r2 and r3: plain, or the best (default 2)",
    "heuristique de r2 et r3 : simple, ou la meilleure (par défaut 2)",
);
pub(crate) const VARIED: Opt = Opt::new(
    "a",
    Value::None,
    "r3 draws among its near-best moves",
    "r3 tire au sort parmi ses meilleurs coups",
);
pub(crate) const GREED: Opt = Opt::new(
    "g",
    Value::Named("1..100"),
    "how near, with -a: 100 is ties only (default 90)",
    "exigence de -a : 100 ne garde que les ex aequo (par défaut 90)",
);
pub(crate) const TIME: Opt = Opt::new(
    "time",
    Value::Named("MS"),
    "time for a move of r4 or an outside engine (default 1000), or for each ply of --review",
    "temps par coup de r4 ou d'un moteur externe (par défaut 1000), ou par demi-coup de --review",
);
pub(crate) const THREADS: Opt = Opt::new(
    "threads",
    Value::Named("N"),
    "threads of r4 (default 1)",
    "fils d'exécution de r4 (par défaut 1)",
);
pub(crate) const HASH: Opt = Opt::new(
    "hash",
    Value::Named("MB"),
    "size of r4's table (default: 64 at most)",
    "taille de la table de r4 (par défaut 64 au plus)",
);

pub(crate) const BEST: Opt = Opt::new(
    "best",
    Value::None,
    "print the move of the player whose turn it is (r4 for a person)",
    "afficher le coup du joueur au trait (r4 pour une personne)",
);
pub(crate) const PERFT: Opt = Opt::new(
    "perft",
    Value::Named("N"),
    "count the move sequences of N plies",
    "compter les suites de N demi-coups",
);
pub(crate) const REVIEW: Opt = Opt::new(
    "review",
    Value::None,
    "go over the game given by -t",
    "analyser la partie donnée par -t",
);
pub(crate) const MATCH: Opt = Opt::new(
    "match",
    Value::Named("N"),
    "play N games of p1 against p2, each opening from both sides",
    "jouer N parties de p1 contre p2, chaque ouverture des deux côtés",
);
pub(crate) const OPENINGS: Opt = Opt::new(
    "openings",
    Value::File,
    "the openings of a match, one a line (default: random)",
    "les ouvertures d'un match, une par ligne (par défaut au hasard)",
);
pub(crate) const SPRT: Opt = Opt::new(
    "sprt",
    Value::Named("ELO,ELO"),
    "end a match once it is clear which of two leads p1 has: 0,10",
    "arrêter un match dès qu'on sait lequel des deux écarts a p1 : 0,10",
);
pub(crate) const ENGINE: Opt = Opt::new(
    "engine",
    Value::None,
    "be an engine on standard input and output, playing as -b (default r4)",
    "servir de moteur sur l'entrée et la sortie standard, en jouant comme -b (par défaut r4)",
);

const PLAYERS: [(&str, Phrase); 11] = [
    ("h", Phrase::new("a person", "une personne")),
    (
        "remote",
        Phrase::new(
            "with --host, the friend who joins",
            "avec --host, l'ami qui vous rejoint",
        ),
    ),
    (
        "auto",
        Phrase::new(
            "the rung of the ladder that suits your rating",
            "le niveau de l'échelle qui convient à votre classement",
        ),
    ),
    (
        "level1 .. level20",
        Phrase::new(
            "the ladder, from a first game to the full engine; games count for your rating",
            "l'échelle, de la première partie au moteur complet ; les parties sont classées",
        ),
    ),
    (
        "easy, medium, hard",
        Phrase::new(
            "opponents for people, who err as people do",
            "des adversaires à taille humaine, qui se trompent comme nous",
        ),
    ),
    ("r1", Phrase::new("a random move", "un coup au hasard")),
    (
        "r2",
        Phrase::new("the heuristic, one move ahead", "l'heuristique, à un coup"),
    ),
    (
        "r3",
        Phrase::new(
            "minimax to a fixed depth, pruned; r3:depth=6,heuristic=1,greed=90 sets one side",
            "minimax élagué, à profondeur fixe ; r3:depth=6,heuristic=1,greed=90 règle un seul camp",
        ),
    ),
    (
        "minimax",
        Phrase::new("the same, unpruned", "le même, sans élagage"),
    ),
    (
        "r4",
        Phrase::new(
            "the full engine; r4:time=100,threads=2, or the repeatable r4:nodes=50000",
            "le moteur complet ; r4:time=100,threads=2, ou r4:nodes=50000, reproductible",
        ),
    ),
    (
        "engine:COMMAND",
        Phrase::new(
            "an outside program that speaks the game's protocol",
            "un programme externe qui parle le protocole du jeu",
        ),
    ),
];

/// The options that say where a game starts from.
pub(crate) fn of_the_start<G: Formats>() -> Vec<Opt> {
    [G::VARIANT_OPTIONS, &[POSITION, TURN, MOVES, GAME]].concat()
}

/// The options that a game and a match take from club play.
pub(crate) fn of_club_play<G: Opponents>() -> Vec<Opt> {
    [CLOCK]
        .into_iter()
        .chain(G::HAS_SWAP2.then_some(OPENING))
        .collect()
}

/// What `--clock` asks for.
pub(crate) fn time_control(args: &Args) -> Result<Option<TimeControl>, Failure> {
    let read = |text: String| {
        TimeControl::read(&text)
            .ok_or_else(|| Failure::usage(move |lang| bad_clock(lang, &excerpt(&text))))
    };
    args.text(&CLOCK).map(read).transpose()
}

/// What `--pace` asks for, or else the `usual` pause if a person is watching.
pub(crate) fn pace(args: &Args, usual: Duration) -> Result<Duration, Failure> {
    let asked: Option<Duration> = args.number(&PACE, 0..=60_000)?.map(Duration::from_millis);
    Ok(asked
        .or(io::stdout().is_terminal().then_some(usual))
        .unwrap_or_default())
}

/// The options that say who plays, and how the computers do.
pub(crate) fn of_the_players<G: Program>() -> Vec<Opt> {
    [
        &[
            FIRST, SECOND, DEPTH, HEURISTIC, VARIED, GREED, TIME, THREADS, HASH, SEED,
        ],
        G::TABLE_OPTIONS,
    ]
    .concat()
}

/// The game's own manual, with all that the two-player games share.
pub(crate) fn manual<G: Program>() -> Manual {
    let mut manual: Manual = G::manual();
    let mut playing: Vec<Opt> = vec![FIRST, SECOND, TUI, NEW_GAME, RESUME, TUTOR, UNRATED];
    playing.extend(of_club_play::<G>());
    playing.extend(G::CAN_TURN.then_some(FLIP));
    playing.extend([MOVES, GAME, POSITION, TURN, SAVE, NO_OFFER, PACE]);
    let mut results: Section = archive::subcommands::section();
    results.options.push(RESET_RATING);
    // What a player needs comes first, and the training of computers last.
    let own: Vec<Section> = std::mem::take(&mut manual.sections);
    manual.sections.push(Section {
        title: Phrase::new("Playing", "Jouer"),
        options: playing,
    });
    manual.sections.extend(own);
    manual.sections.extend([
        practice::section(),
        results,
        Section {
            title: Phrase::new("Over a network", "En réseau"),
            options: vec![HOST, JOIN, NAME],
        },
        Section {
            title: Phrase::new("The computer", "L'ordinateur"),
            options: vec![DEPTH, HEURISTIC, VARIED, GREED, TIME, THREADS, HASH],
        },
        Section {
            title: Phrase::new("Instead of playing", "Au lieu de jouer"),
            options: vec![
                SHOW, BEST, PERFT, REVIEW, MATCH, OPENINGS, SPRT, JOBS, ENGINE, BENCH,
            ],
        },
    ]);
    manual.sections.extend(G::training_options());
    let own = G::OWN_PLAYERS.iter().map(|own| (own.name, own.help));
    let players: Vec<(&str, Phrase)> = PLAYERS.into_iter().chain(own).collect();
    manual.glossaries.splice(
        0..0,
        [
            Glossary::of(Phrase::new("Players", "Joueurs"), &players),
            commands_of::<G>().glossary(),
        ],
    );
    manual
}

/// `base`, changed by the options that set up the computer players.
pub(crate) fn settings(args: &Args, base: Settings) -> Result<Settings, Failure> {
    let mut settings: Settings = base;
    let keyed: [(Opt, &str); 6] = [
        (DEPTH, "depth"),
        (HEURISTIC, "heuristic"),
        (GREED, "greed"),
        (TIME, "time"),
        (THREADS, "threads"),
        (HASH, "hash"),
    ];
    for (option, key) in keyed {
        if let Some(value) = args.text(&option) {
            settings.set(key, &option.flag(), &value)?;
        }
    }
    let is_varied: bool = args.has(&VARIED) || base.greed.is_some();
    Ok(Settings {
        greed: is_varied.then(|| settings.greed.unwrap_or(DEFAULT_GREED)),
        ..settings
    })
}

/// The players of `-b` and `-n`, or else `absent`.
pub(crate) fn players<G: Opponents>(
    args: &Args,
    settings: Settings,
    absent: [&str; 2],
) -> Result<[PlayerSpec; 2], Failure> {
    let player = |option: &Opt, absent: &str| {
        // A friend who joins is a person like any other, whose moves come over the link.
        let named: Option<String> = args
            .text(option)
            .filter(|player| !(args.has(&HOST) && names_remote(player)));
        PlayerSpec::parse::<G>(named.as_deref().unwrap_or(absent), settings)
    };
    Ok([player(&FIRST, absent[0])?, player(&SECOND, absent[1])?])
}

messages! {
    bad_clock(found: &str) =>
        "--clock takes minutes (over 0, a day at most), a plus and seconds, as in 5+3, not \"{found}\"",
        "--clock attend des minutes (plus de 0, un jour au plus), un plus et des secondes, comme 5+3, et non « {found} »";
}
