//! What can be set for a computer player, by an option or after a colon.

use std::fmt;
use std::time::Duration;

use crate::cli::args::number_within;
use crate::error::Failure;
use crate::i18n::{excerpt, messages};
use crate::search::engine::EngineConfig;
use crate::search::heuristic::Heuristic;
use crate::search::limits::{Limits, MAX_DEPTH};
use crate::threads::MAX_THREADS;

pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(1);

const LONGEST_TIME_MS: u64 = 86_400_000;

const LARGEST_TABLE_MB: usize = 1 << 20;

/// The settings that were given.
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
    pub(crate) book: Option<bool>,
}

impl Settings {
    pub(crate) const KEYS: [&'static str; 8] = [
        "depth",
        "heuristic",
        "greed",
        "time",
        "nodes",
        "threads",
        "hash",
        "book",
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
            "book" => self.book = Some(switch(name, value)?),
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

    /// Whether an engine with these limits plays from its book. Unless it is told, it does when only
    /// time limits it: a number of nodes or a depth asks for a search that can be repeated.
    pub(crate) fn uses_book(&self, limits: Limits) -> bool {
        let is_timed: bool =
            limits.time.is_some() && limits.nodes.is_none() && limits.deepest() == MAX_DEPTH;
        self.book
            .unwrap_or(is_timed && self.heuristic != Some(Heuristic::Plain))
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

/// A referee writes `true` and `false`.
fn switch(name: &str, value: &str) -> Result<bool, Failure> {
    match value.trim().to_lowercase().as_str() {
        "on" | "true" | "oui" => Ok(true),
        "off" | "false" | "non" => Ok(false),
        _ => {
            let (name, value): (String, String) = (name.to_owned(), excerpt(value));
            Err(Failure::usage(move |lang| {
                not_a_switch(lang, &name, &value)
            }))
        }
    }
}

/// The list that [`Settings::with`] reads.
impl fmt::Display for Settings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: [Option<u64>; 7] = [
            self.depth.map(u64::from),
            self.heuristic.map(|heuristic| heuristic as u64 + 1),
            self.greed.map(u64::from),
            self.time.map(|time| time.as_millis() as u64),
            self.nodes,
            self.threads.map(|threads| threads as u64),
            self.hash.map(|hash| hash as u64),
        ];
        let book: Option<String> = self
            .book
            .map(|is_on| if is_on { "on" } else { "off" }.to_owned());
        let values = numbers
            .into_iter()
            .map(|number| number.as_ref().map(u64::to_string))
            .chain([book]);
        let items = Settings::KEYS
            .iter()
            .zip(values)
            .filter_map(|(key, value)| Some(format!("{key}={}", value?)));
        formatter.write_str(&items.collect::<Vec<String>>().join(","))
    }
}

messages! {
    not_a_switch(name: &str, value: &str) => "{name} takes on or off, not \"{value}\"", "{name} prend on ou off, et non « {value} »";
    unknown_setting(key: &str, keys: &str) =>
        "this player has no setting \"{key}\": it takes {keys}",
        "ce joueur n'a pas de réglage « {key} » : il accepte {keys}";
    no_settings(key: &str) =>
        "this player takes no setting, but was given \"{key}\"", "ce joueur n'a aucun réglage, or il reçoit « {key} »";
}
