//! Players as a command line names them: `h`, `r3:depth=6`, `engine:COMMAND`.

use std::time::Duration;

use super::level_player::Strength;
use super::opponents::Opponents;
use super::settings::{DEFAULT_TIME, Settings};
use crate::error::Failure;
use crate::i18n::{Lang, Phrase, excerpt, messages, printable};
use crate::search::heuristic::Heuristic;
use crate::search::level::{Difficulty, RUNGS};
use crate::session::rating::{LADDER, Rating};
use crate::storage::typed_path;

const DEFAULT_DEPTH: u32 = 4;

/// The rung that suits the person. Once that is chosen, its number follows a colon.
pub(crate) const AUTO: &str = "auto";

/// What comes before the number of a rung.
const RUNG: Phrase = Phrase::new("level", "niveau");

/// How a computer chooses its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayerKind {
    Random,
    /// `r2` and `r3`. With a greed, it draws among its near-best moves.
    AlphaBeta {
        depth: u32,
        heuristic: Heuristic,
        greed: Option<u32>,
    },
    Minimax {
        depth: u32,
        heuristic: Heuristic,
    },
    Engine(Settings),
    Level(Strength),
    Outside {
        command: Vec<String>,
        time: Duration,
    },
    /// The game's own player at this place in [`Opponents::OWN_PLAYERS`].
    Own {
        index: usize,
        list: String,
        settings: Settings,
    },
}

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayerSpec {
    /// As it was typed.
    pub(crate) spec: String,
    /// `None` for a person.
    pub(crate) kind: Option<PlayerKind>,
}

impl PlayerSpec {
    pub(crate) const NAMES: &'static [&'static str] = &[
        "h", "r1", "r2", "r3", "r4", "minimax", "easy", "medium", "hard", AUTO, "level1",
        "level20", "engine:",
    ];

    /// `defaults` are the settings of the command line, which those after a colon override.
    pub(crate) fn parse<G: Opponents>(
        spec: &str,
        defaults: Settings,
    ) -> Result<PlayerSpec, Failure> {
        let spec: &str = spec.trim();
        let (name, list): (&str, &str) = spec.split_once(':').unwrap_or((spec, ""));
        let name: String = name.to_lowercase();
        let plain = |kind: Option<PlayerKind>| defaults.with(list, &[]).map(|_| kind);
        let fixed_depth = |allowed: &'static [&'static str]| {
            let settings: Settings = defaults.with(list, allowed)?;
            Ok::<_, Failure>((
                settings.depth.unwrap_or(DEFAULT_DEPTH),
                settings.heuristic.unwrap_or_default(),
                settings.greed,
            ))
        };
        let kind: Option<PlayerKind> = match name.as_str() {
            "h" => plain(None)?,
            _ if names_remote(spec) => return Err(Failure::usage(needs_host)),
            "r1" => plain(Some(PlayerKind::Random))?,
            "easy" | "facile" => plain(Some(PlayerKind::Level(Strength::Named(Difficulty::Easy))))?,
            "medium" | "moyen" => {
                plain(Some(PlayerKind::Level(Strength::Named(Difficulty::Medium))))?
            }
            "hard" | "difficile" => {
                plain(Some(PlayerKind::Level(Strength::Named(Difficulty::Hard))))?
            }
            AUTO if list.is_empty() => Some(rung(LADDER.nearest(Rating::default(), RUNGS))),
            AUTO => Some(rung(read_rung(list)?)),
            _ if let Some(number) = number_of_rung(&name) => plain(Some(rung(read_rung(number)?)))?,
            "r2" => Some(PlayerKind::AlphaBeta {
                depth: 1,
                heuristic: fixed_depth(&["heuristic"])?.1,
                greed: None,
            }),
            "r3" => {
                let (depth, heuristic, greed) = fixed_depth(&["depth", "heuristic", "greed"])?;
                Some(PlayerKind::AlphaBeta {
                    depth,
                    heuristic,
                    greed,
                })
            }
            "minimax" => {
                let (depth, heuristic, _) = fixed_depth(&["depth", "heuristic"])?;
                Some(PlayerKind::Minimax { depth, heuristic })
            }
            "r4" => {
                let allowed: &[&str] = &[
                    "time",
                    "nodes",
                    "depth",
                    "threads",
                    "hash",
                    "heuristic",
                    "book",
                ];
                Some(PlayerKind::Engine(
                    defaults.of_engines().with(list, allowed)?,
                ))
            }
            "engine" => {
                let command: Option<Vec<String>> =
                    shlex::split(list).filter(|words| !words.is_empty());
                let words: Vec<String> = command.ok_or_else(|| Failure::usage(no_command))?;
                let command: Vec<String> = words
                    .iter()
                    .map(|word| typed_path::expand_home(word).display().to_string())
                    .collect();
                Some(PlayerKind::Outside {
                    command,
                    time: defaults.time.unwrap_or(DEFAULT_TIME),
                })
            }
            _ => match G::OWN_PLAYERS.iter().position(|own| own.name == name) {
                Some(index) => Some(PlayerKind::Own {
                    index,
                    list: list.to_owned(),
                    settings: defaults.of_engines(),
                }),
                None => return Err(unknown::<G>(spec)),
            },
        };
        Ok(PlayerSpec {
            spec: spec.to_owned(),
            kind,
        })
    }

    /// `auto`, once its rung is chosen.
    pub(crate) fn auto_on(number: usize) -> PlayerSpec {
        PlayerSpec {
            spec: format!("{AUTO}:{number}"),
            kind: Some(rung(number)),
        }
    }

    /// How it plays, where a person will not do.
    pub(crate) fn computer(&self) -> Result<&PlayerKind, Failure> {
        self.kind
            .as_ref()
            .ok_or_else(|| Failure::usage(not_a_computer))
    }

    pub(crate) fn is_person(&self) -> bool {
        self.kind.is_none()
    }

    /// Its rung, if it is on the ladder.
    pub(crate) fn rung(&self) -> Option<usize> {
        match self.kind {
            Some(PlayerKind::Level(Strength::Rung(rung))) => Some(rung),
            _ => None,
        }
    }

    pub(crate) fn is_auto(&self) -> bool {
        self.name().eq_ignore_ascii_case(AUTO)
    }

    /// Whether anything follows its name.
    pub(crate) fn has_settings(&self) -> bool {
        self.name() != self.spec
    }

    fn name(&self) -> &str {
        self.spec.split(':').next().unwrap_or_default()
    }

    /// A name short enough to stand beside a board; empty for a person.
    pub(crate) fn label(&self) -> String {
        match &self.kind {
            None => String::new(),
            Some(PlayerKind::Outside { command, .. }) => {
                printable(command[0].rsplit('/').next().unwrap_or_default())
                    .chars()
                    .take(16)
                    .collect()
            }
            Some(PlayerKind::Level(Strength::Rung(rung))) => rung_name(*rung, Lang::En),
            Some(_) => self.name().to_lowercase(),
        }
    }

    /// Whether a person will see it think.
    pub(crate) fn takes_its_time(&self) -> bool {
        matches!(
            self.kind,
            Some(PlayerKind::Engine(_) | PlayerKind::Outside { .. })
        )
    }
}

fn rung(rung: usize) -> PlayerKind {
    PlayerKind::Level(Strength::Rung(rung))
}

pub(crate) fn rung_name(rung: usize, lang: Lang) -> String {
    format!("{}{rung}", RUNG.get(lang))
}

/// What follows the word for a rung in a name, in either language.
pub(crate) fn number_of_rung(name: &str) -> Option<&str> {
    name.strip_prefix(RUNG.en)
        .or_else(|| name.strip_prefix(RUNG.fr))
}

fn read_rung(number: &str) -> Result<usize, Failure> {
    let found: String = excerpt(number);
    let rung: Option<usize> = number
        .parse()
        .ok()
        .filter(|rung| (1..=RUNGS).contains(rung));
    rung.ok_or_else(|| Failure::usage(move |lang| no_such_rung(lang, &found, RUNGS)))
}

/// Whether this is the word for the friend who joins a host.
pub(crate) fn names_remote(spec: &str) -> bool {
    ["remote", "distant"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(spec.trim()))
}

fn unknown<G: Opponents>(spec: &str) -> Failure {
    let own = G::OWN_PLAYERS.iter().map(|own| own.name);
    let names: String = own
        .chain(PlayerSpec::NAMES.iter().copied())
        .collect::<Vec<&str>>()
        .join(", ")
        .replace("level1, ", "level1..");
    let spec: String = excerpt(spec);
    Failure::usage(move |lang| unknown_player(lang, &spec, &names))
}

messages! {
    needs_host() => "remote is a friend who joins, which needs --host", "remote désigne un ami qui vous rejoint, ce qui demande --host";
    not_a_computer() => "h is a person, and a computer is needed", "h est une personne, or il faut un ordinateur";
    unknown_player(spec: &str, names: &str) =>
        "unknown player \"{spec}\": the players are {names}COMMAND",
        "joueur inconnu « {spec} » : les joueurs sont {names}COMMANDE";
    no_such_rung(found: &str, top: usize) =>
        "the ladder has no level \"{found}\": it goes from level1 to level{top}",
        "l'échelle n'a pas de niveau « {found} » : elle va de niveau1 à niveau{top}";
    no_command() =>
        "engine: needs a command after the colon, with its quotes closed",
        "engine: demande une commande après les deux-points, guillemets refermés";
}
