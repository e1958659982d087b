//! What a referee's `INFO` lines ask for: the rule, the clocks and the memory.

use std::time::Duration;

use super::{rule_code, split_keyword};
use crate::morpion::rules::notation::read_number;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Rule;
use crate::play::clock::share::Clock;
use crate::play::opponents::Opponents;
use crate::play::settings::Settings;
use crate::search::limits::{Limits, MAX_DEPTH};
use crate::threads::MAX_THREADS;

/// The most that is kept back from a move's time, for the pipes and the scheduler.
const LAG: Duration = Duration::from_millis(30);

/// The megabytes that the program needs besides its table, with room to spare.
const OVERHEAD: usize = 16;

/// Each value is kept until the referee sends another. Times are in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Info {
    pub(super) rule: i64,
    pub(super) against_person: bool,
    timeout_turn: Option<u64>,
    timeout_match: Option<u64>,
    time_left: Option<u64>,
    time_increment: u64,
    /// Whether the referee gave `time_left` since the last search began, so that it still holds.
    is_time_left_fresh: bool,
    max_memory: Option<u64>,
    max_depth: Option<u32>,
    max_nodes: Option<u64>,
    threads: Option<usize>,
}

/// Whether what follows `INFO` is Piskvork's way to ask for the move now.
pub(super) fn leaves_no_time(line: &str) -> bool {
    let mut info: Info = Info::default();
    info.set(line);
    info.timeout_turn == Some(0)
}

impl Info {
    pub(super) fn new(rule: Rule) -> Info {
        Info {
            rule: rule_code(rule),
            ..Info::default()
        }
    }

    /// Takes in what follows `INFO`. An unknown key or a malformed value is dropped in silence.
    pub(super) fn set(&mut self, line: &str) {
        let (key, value): (String, &str) = split_keyword(line);
        let Some(value) = read_number(value) else {
            return;
        };
        let amount: u64 = value.max(0) as u64;
        let limit: Option<u64> = Some(amount).filter(|&amount| amount > 0);
        match key.as_str() {
            "RULE" => self.rule = value,
            "GAME_TYPE" => self.against_person = value == 0,
            "TIMEOUT_TURN" => self.timeout_turn = Some(amount),
            "TIMEOUT_MATCH" => {
                self.timeout_match = Some(amount);
                self.new_game();
            }
            "TIME_LEFT" => (self.time_left, self.is_time_left_fresh) = (Some(amount), true),
            "TIME_INCREMENT" => self.time_increment = amount,
            "MAX_MEMORY" => self.max_memory = limit,
            "MAX_DEPTH" => self.max_depth = limit.map(|depth| depth.min(MAX_DEPTH.into()) as u32),
            "MAX_NODE" => self.max_nodes = limit,
            "THREAD_NUM" => {
                self.threads = limit.map(|count| count.min(MAX_THREADS as u64) as usize)
            }
            _ => {}
        }
    }

    /// The rule asked for, if we play it. Yixin-Board has its own number for renju.
    pub(super) fn rule(&self) -> Option<Rule> {
        Rule::ALL
            .into_iter()
            .find(|&rule| rule_code(rule) == self.rule)
            .or((self.rule == 2).then_some(Rule::Renju))
    }

    /// The engine's settings, with the referee's threads and a table that fits its memory.
    pub(super) fn settings(&self, own: Settings) -> Settings {
        let settings: Settings = Settings {
            time: self.timeout_turn.map(Duration::from_millis).or(own.time),
            threads: self.threads.or(own.threads),
            ..own
        };
        let room = |bytes: u64| ((bytes >> 20) as usize).saturating_sub(OVERHEAD).max(1);
        Settings {
            hash: Some(
                settings
                    .setup()
                    .megabytes
                    .min(self.max_memory.map_or(usize::MAX, room)),
            ),
            time: own.time,
            ..settings
        }
    }

    /// The limits of the next move. The player's `own` stand where the referee sets none.
    pub(super) fn limits(&self, own: Limits) -> Limits {
        let left: Option<u64> = self
            .time_left
            .or(self.timeout_match)
            .filter(|_| self.timeout_match != Some(0));
        let allowed = |time: Duration| time - LAG.min(time / 2);
        let clock = |left: u64| Clock {
            left: Duration::from_millis(left),
            increment: Duration::from_millis(self.time_increment),
            moves_to_go: Position::MOVES_TO_GO,
        };
        let of_turn: Option<Duration> = self
            .timeout_turn
            .map(Duration::from_millis)
            .map(allowed)
            .or(own.time);
        let of_game: Option<Duration> = left.map(|left| clock(left).time_for_a_move());
        Limits {
            time: of_turn.into_iter().chain(of_game).min(),
            depth: self.max_depth.or(own.depth),
            nodes: self.max_nodes.or(own.nodes),
        }
    }

    /// A search begins.
    pub(super) fn start_clock(&mut self) {
        self.is_time_left_fresh = false;
    }

    /// Takes a move's time off the game's clock, in case the referee does not say what is left.
    pub(super) fn spend(&mut self, time: Duration) {
        if self.is_time_left_fresh {
            return;
        }
        let left: Option<u64> = self.time_left.or(self.timeout_match);
        self.time_left = left.map(|left| left.saturating_sub(time.as_millis() as u64 + 1));
    }

    /// Winds the game's clock up again, unless the referee has just set it.
    pub(super) fn new_game(&mut self) {
        if self.timeout_match.is_some() && !self.is_time_left_fresh {
            self.time_left = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn info(lines: &[&str]) -> Info {
        let mut info = Info::default();
        lines.iter().for_each(|line| info.set(line));
        info
    }

    #[test]
    fn a_move_keeps_within_both_clocks() {
        let time = |lines: &[&str]| {
            info(lines)
                .limits(Settings::default().limits())
                .time
                .unwrap()
                .as_millis()
        };
        assert_eq!(time(&[]), 1000);
        assert_eq!(time(&["timeout_turn 100", "timeout_turn soon"]), 70);
        assert_eq!(time(&["timeout_turn 0"]), 0);
        assert_eq!(
            time(&["TIMEOUT_TURN 5000", "timeout_match 9000", "time_left 1700"]),
            100
        );
        assert_eq!(time(&["timeout_turn 5000", "timeout_match 1700"]), 100);
        assert_eq!(time(&["timeout_match 1700", "time_increment 80"]), 140);
        assert_eq!(
            time(&["timeout_turn 5000", "timeout_match 0", "time_left 0"]),
            4970
        );
        assert_eq!(time(&["timeout_turn 5000", "time_left -40"]), 0);
    }

    #[test]
    fn a_new_game_keeps_the_clock_that_was_set_for_it() {
        let time = |info: Info| info.limits(Limits::default()).time.unwrap().as_millis();
        for lines in [
            [
                "timeout_turn 5000",
                "timeout_match 180000",
                "time_left 1200",
            ],
            [
                "time_left 1200",
                "timeout_match 180000",
                "timeout_turn 5000",
            ],
        ] {
            let mut info = info(&lines);
            info.new_game();
            assert_eq!(time(info), (1200 - 500) / 12);
            info.start_clock();
            info.new_game();
            assert_eq!(time(info), 5000 - 30);
        }
    }

    #[test]
    fn the_table_fits_the_memory_allowed() {
        let table = |lines: &[&str]| info(lines).settings(Settings::default()).setup().megabytes;
        assert_eq!(
            table(&["timeout_turn 5000", "max_memory 41943040"]),
            40 - OVERHEAD
        );
        assert_eq!(table(&["max_memory 1"]), 1);
        assert_eq!(table(&["max_memory 0"]), table(&[]));
    }
}
