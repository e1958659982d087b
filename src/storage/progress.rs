//! What a person has achieved at one game: rated results, and the exercises that are done.

use jiff::Timestamp;

use super::archive::summary::Verdict;
use super::journal::{Entries, Journal};
use crate::error::Failure;
use crate::i18n::Lang;

const VERSION: u32 = 1;

/// A game against the ladder, or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RatedResult {
    /// Which rating it counts for: a variant, or the puzzles.
    pub(crate) pool: String,
    /// The opponent's rating.
    pub(crate) against: i32,
    pub(crate) verdict: Verdict,
    /// The game's name in the archive; empty for a puzzle.
    pub(crate) game: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Rated(RatedResult),
    /// The rating of this pool starts afresh.
    Reset(String),
    /// The exercise of this name need not be offered again.
    Done(String),
}

/// The events of one program, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    /// `None` for a script, whose progress is neither read nor kept.
    journal: Option<Journal>,
    events: Entries<Event>,
}

impl Progress {
    pub(crate) fn load(program: &str) -> Result<Progress, Failure> {
        let journal: Journal = Journal::of(program, "progress", VERSION);
        Ok(Progress {
            events: journal.read(read_event)?,
            journal: Some(journal),
        })
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.journal.is_some()
    }

    /// It counts from now on, even if it cannot be written.
    pub(crate) fn add(&mut self, event: Event) -> Result<(), Failure> {
        self.events.sound.push(event.clone());
        let Some(journal) = &self.journal else {
            return Ok(());
        };
        let now: &str = &Timestamp::now().to_string();
        match &event {
            Event::Rated(RatedResult {
                pool,
                against,
                verdict,
                game,
            }) => journal.append(&[
                now,
                "rated",
                pool,
                &against.to_string(),
                verdict.name(),
                game,
            ]),
            Event::Reset(pool) => journal.append(&[now, "reset", pool]),
            Event::Done(exercise) => journal.append(&[now, "done", exercise]),
        }
    }

    /// Those of a pool since it last started afresh, oldest first.
    pub(crate) fn results(&self, pool: &str) -> Vec<&RatedResult> {
        let mut results: Vec<&RatedResult> = Vec::new();
        for event in &self.events.sound {
            match event {
                Event::Rated(result) if result.pool == pool => results.push(result),
                Event::Reset(own) if own == pool => results.clear(),
                _ => {}
            }
        }
        results
    }

    /// The pools that have a result, the last played first.
    pub(crate) fn pools(&self) -> Vec<&str> {
        let mut pools: Vec<&str> = Vec::new();
        for result in self.all_results().rev() {
            if !pools.contains(&result.pool.as_str()) {
                pools.push(&result.pool);
            }
        }
        pools.retain(|pool| !self.results(pool).is_empty());
        pools
    }

    pub(crate) fn has_rated(&self, game: &str) -> bool {
        self.all_results().any(|result| result.game == game)
    }

    pub(crate) fn is_done(&self, exercise: &str) -> bool {
        let is_it = |event: &Event| matches!(event, Event::Done(own) if own == exercise);
        self.events.sound.iter().any(is_it)
    }

    /// What the person must know of the lines that are left out, if any is.
    pub(crate) fn warning(&self, lang: Lang) -> Option<String> {
        self.events.warning(lang)
    }

    fn all_results(&self) -> impl DoubleEndedIterator<Item = &RatedResult> {
        self.events.sound.iter().filter_map(|event| match event {
            Event::Rated(result) => Some(result),
            Event::Reset(_) | Event::Done(_) => None,
        })
    }
}

/// The first field is the date.
fn read_event(fields: &[&str]) -> Option<Event> {
    Some(match *fields {
        [_, "rated", pool, against, verdict, game] => Event::Rated(RatedResult {
            pool: pool.to_owned(),
            against: against
                .parse()
                .ok()
                .filter(|rating| (0..10_000).contains(rating))?,
            verdict: Verdict::named(verdict)?,
            game: game.to_owned(),
        }),
        [_, "reset", pool] => Event::Reset(pool.to_owned()),
        [_, "done", exercise] => Event::Done(exercise.to_owned()),
        _ => return None,
    })
}
