//! Players as a command line names them: `h`, `r3:depth=6`, `engine:COMMAND`.

use std::fmt;
use std::time::Duration;

use super::program::Program;
use crate::cli::args::number_within;
use crate::error::Failure;
use crate::i18n::{excerpt, messages, printable};
use crate::search::engine::EngineConfig;
use crate::search::level::Difficulty;
use crate::search::limits::{Limits, MAX_DEPTH};
use crate::search::searchable::Heuristic;
use crate::threads::MAX_THREADS;

const DEFAULT_DEPTH: u32 = 4;
const DEFAULT_TIME: Duration = Duration::from_secs(1);
const LONGEST_TIME_MS: u64 = 86_400_000;
const LARGEST_TABLE_MB: usize = 1 << 20;

/// What can be set for a computer player, by an option or after a colon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) depth: Option<u32>,
    pub(crate) heuristic: Option<Heuristic>,
    /// `-g`, when `-a` is given.
    pub(crate) greed: Option<u32>,
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) threads: Option<usize>,
    pub(crate) hash: Option<usize>,
}

impl Settings {
    pub(crate) const KEYS: [&'static str; 7] = [
        "depth",
        "heuristic",
        "greed",
        "time",
        "nodes",
        "threads",
        "hash",
    ];

    /// Sets one of [`Settings::KEYS`]. `name` is what an error calls it.
    pub(crate) fn set(&mut self, key: &str, name: &str, value: &str) -> Result<(), Failure> {
        match key {
            "depth" => self.depth = Some(number_within(name, value, 1..=MAX_DEPTH)?),
            "heuristic" => {
                self.heuristic = Some(
                    [Heuristic::Plain, Heuristic::Best][number_within(name, value, 1..=2)? - 1],
                )
            }
            "greed" => self.greed = Some(number_within(name, value, 1..=100)?),
            "time" => {
                self.time = Some(Duration::from_millis(number_within(
                    name,
                    value,
                    1..=LONGEST_TIME_MS,
                )?))
            }
            "nodes" => self.nodes = Some(number_within(name, value, 1..=u64::MAX >> 1)?),
            "threads" => self.threads = Some(number_within(name, value, 1..=MAX_THREADS)?),
            _ => self.hash = Some(number_within(name, value, 1..=LARGEST_TABLE_MB)?),
        }
        Ok(())
    }

    /// These settings, changed by a list such as `depth=6,heuristic=1` whose keys are `allowed`.
    pub(crate) fn with(
        mut self,
        list: &str,
        allowed: &'static [&'static str],
    ) -> Result<Settings, Failure> {
        for item in list
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty())
        {
            let (key, value): (&str, &str) = item.split_once('=').unwrap_or((item, ""));
            let key: String = key.trim().to_lowercase();
            if !allowed.contains(&key.as_str()) {
                return Err(Failure::usage(move |lang| match allowed {
                    [] => no_settings(lang, &excerpt(&key)),
                    _ => unknown_setting(lang, &excerpt(&key), &allowed.join(", ")),
                }));
            }
            self.set(&key, &key, value)?;
        }
        Ok(self)
    }

    /// The limits of an engine: a second a move, unless something else is set.
    pub(crate) fn limits(&self) -> Limits {
        let limits: Limits = Limits {
            depth: self.depth,
            time: self.time,
            nodes: self.nodes,
        };
        if limits == Limits::default() {
            Limits::time(DEFAULT_TIME)
        } else {
            limits
        }
    }

    pub(crate) fn setup(&self) -> EngineConfig {
        let fitting: EngineConfig = EngineConfig::fitting(self.limits());
        let threads: usize = self.threads.unwrap_or(1);
        EngineConfig {
            megabytes: self.hash.unwrap_or(
                (fitting.megabytes * threads)
                    .min(EngineConfig::fitting(Limits::default()).megabytes),
            ),
            threads,
            heuristic: self.heuristic.unwrap_or_default(),
        }
    }

    /// The settings of the command line that an engine takes: `-p` and `-h` are not among them.
    pub(crate) fn of_engines(self) -> Settings {
        Settings {
            depth: None,
            heuristic: None,
            ..self
        }
    }
}

/// The list that [`Settings::with`] reads.
impl fmt::Display for Settings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: [Option<u64>; 7] = [
            self.depth.map(u64::from),
            self.heuristic.map(|heuristic| heuristic as u64 + 1),
            self.greed.map(u64::from),
            self.time.map(|time| time.as_millis() as u64),
            self.nodes,
            self.threads.map(|threads| threads as u64),
            self.hash.map(|hash| hash as u64),
        ];
        let items = Settings::KEYS
            .iter()
            .zip(values)
            .filter_map(|(key, value)| Some(format!("{key}={}", value?)));
        formatter.write_str(&items.collect::<Vec<String>>().join(","))
    }
}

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
    Level(Difficulty),
    Outside {
        command: Vec<String>,
        time: Duration,
    },
    /// The game's own player at this place in [`Program::OWN_PLAYERS`].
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
        "h", "r1", "r2", "r3", "r4", "minimax", "easy", "medium", "hard", "engine:",
    ];

    /// `defaults` are the settings of the command line, which those after a colon override.
    pub(crate) fn parse<G: Program>(spec: &str, defaults: Settings) -> Result<PlayerSpec, Failure> {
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
            "r1" => plain(Some(PlayerKind::Random))?,
            "easy" => plain(Some(PlayerKind::Level(Difficulty::Easy)))?,
            "medium" => plain(Some(PlayerKind::Level(Difficulty::Medium)))?,
            "hard" => plain(Some(PlayerKind::Level(Difficulty::Hard)))?,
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
                let allowed: &[&str] = &["time", "nodes", "depth", "threads", "hash", "heuristic"];
                Some(PlayerKind::Engine(
                    defaults.of_engines().with(list, allowed)?,
                ))
            }
            "engine" => {
                let command: Option<Vec<String>> =
                    shlex::split(list).filter(|words| !words.is_empty());
                let command: Vec<String> = command.ok_or_else(|| Failure::usage(no_command))?;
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

    /// How it plays, where a person will not do.
    pub(crate) fn computer(&self) -> Result<&PlayerKind, Failure> {
        self.kind
            .as_ref()
            .ok_or_else(|| Failure::usage(not_a_computer))
    }

    pub(crate) fn is_person(&self) -> bool {
        self.kind.is_none()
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
            Some(_) => self
                .spec
                .split(':')
                .next()
                .unwrap_or_default()
                .to_lowercase(),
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

fn unknown<G: Program>(spec: &str) -> Failure {
    let own = G::OWN_PLAYERS.iter().map(|own| own.name);
    let names: String = own
        .chain(PlayerSpec::NAMES.iter().copied())
        .collect::<Vec<&str>>()
        .join(", ");
    let spec: String = excerpt(spec);
    Failure::usage(move |lang| unknown_player(lang, &spec, &names))
}

messages! {
    not_a_computer() => "h is a person, and a computer is needed", "h est une personne, or il faut un ordinateur";
    unknown_player(spec: &str, names: &str) =>
        "unknown player \"{spec}\": the players are {names}COMMAND",
        "joueur inconnu « {spec} » : les joueurs sont {names}COMMANDE";
    unknown_setting(key: &str, keys: &str) =>
        "this player has no setting \"{key}\": it takes {keys}",
        "ce joueur n'a pas de réglage « {key} » : il accepte {keys}";
    no_settings(key: &str) =>
        "this player takes no setting, but was given \"{key}\"", "ce joueur n'a aucun réglage, or il reçoit « {key} »";
    no_command() =>
        "engine: needs a command after the colon, with its quotes closed",
        "engine: demande une commande après les deux-points, guillemets refermés";
}
