//! The best three lines of a position, as a search deepens them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::continuation::Continuation;
use super::explain::Explain;
use super::wording;
use crate::error::Failure;
use crate::game::{self, Game, Outcome, Side};
use crate::i18n::{Lang, messages};
use crate::play::players::new_engine;
use crate::play::tables::LazyTables;
use crate::play::view::side_name;
use crate::search::analysis::{Analysis, PrincipalVariation};
use crate::search::engine::{Engine, EngineConfig, SearchRequest};
use crate::search::limits::{Limits, MAX_DEPTH};
use crate::session::job::lock;
use crate::terminal::style::{DisplayOptions, PAGE_WIDTH};

const LINES: usize = 3;

/// How long a position is searched in the background, so that an idle screen comes to rest.
const BACKGROUND_TIME: Duration = Duration::from_secs(15);

/// One of the best lines.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LiveLine {
    /// For the side to move: "62 %", or "wins in 3".
    pub(crate) value: String,
    pub(crate) moves: Vec<String>,
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LiveLines {
    pub(crate) depth: u32,
    /// The first side's, from 0 to 1.
    pub(crate) chances: f64,
    /// The best first. There is none before the first depth, nor once the game is over.
    pub(crate) lines: Vec<LiveLine>,
    pub(crate) is_running: bool,
}

impl LiveLines {
    /// What is known of a position before any search.
    fn of_position<G: Game>(position: &G) -> LiveLines {
        LiveLines {
            depth: 0,
            chances: match position.outcome() {
                Some(Outcome::Win(winner)) => f64::from(winner == Side::First),
                Some(Outcome::Draw) | None => 0.5,
            },
            lines: Vec::new(),
            is_running: position.outcome().is_none(),
        }
    }

    fn of_analysis<G: Explain>(
        line: &[G],
        analysis: &Analysis<G::Move>,
        display: DisplayOptions,
    ) -> LiveLines {
        let movers: f64 = game::current(line).calibration().chances(analysis.score());
        let write = |variation: &PrincipalVariation<G::Move>| {
            let continuation: Continuation<G> = Continuation::of(line, variation);
            LiveLine {
                value: wording::value(&continuation, display.lang),
                moves: wording::names(&continuation, display),
            }
        };
        LiveLines {
            depth: analysis.depth,
            chances: [movers, 1.0 - movers][game::current(line).turn().index()],
            lines: analysis.variations.iter().map(write).collect(),
            is_running: true,
        }
    }

    /// A heading, then each line with as many moves as a page has room for.
    pub(crate) fn rows<G: Explain>(&self, mover: Side, lang: Lang) -> Vec<String> {
        let width: usize = self
            .lines
            .iter()
            .map(|line| line.value.chars().count())
            .max()
            .unwrap_or(0);
        let row = |(rank, line): (usize, &LiveLine)| {
            let mut row: String = format!("#{rank} {:>width$} ", line.value);
            for mv in &line.moves {
                if row.chars().count() + mv.chars().count() + 2 > PAGE_WIDTH {
                    break;
                }
                row = format!("{row} {mv}");
            }
            row
        };
        let heading: String = best_lines(lang, side_name::<G>(mover, lang), self.depth);
        [heading]
            .into_iter()
            .chain((1..).zip(&self.lines).map(row))
            .collect()
    }
}

/// An engine that looks for the best lines, and remembers what it saw from one position to the next.
pub(crate) struct LineFinder<G: Explain> {
    engine: Engine,
    tables: LazyTables<G>,
    display: DisplayOptions,
}

impl<G: Explain> LineFinder<G> {
    pub(crate) fn new(
        tables: LazyTables<G>,
        display: DisplayOptions,
    ) -> Result<LineFinder<G>, Failure> {
        Ok(LineFinder {
            engine: new_engine(EngineConfig::fitting(Limits::default()))?,
            tables,
            display,
        })
    }

    /// Searches the end of `line`, an unfinished game. `report` hears of each depth.
    pub(crate) fn search(
        &mut self,
        line: &[G],
        limits: Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(LiveLines),
    ) -> LiveLines {
        let request: SearchRequest<G::Move> = SearchRequest {
            variations: LINES,
            ..Limits {
                depth: Some(MAX_DEPTH),
                ..limits
            }
            .into()
        };
        let lines =
            |analysis: &Analysis<G::Move>| LiveLines::of_analysis(line, analysis, self.display);
        let analysis: Analysis<G::Move> =
            self.engine
                .search(line, self.tables.get(), request, stop, &mut |analysis| {
                    report(lines(analysis))
                });
        LiveLines {
            is_running: false,
            ..lines(&analysis)
        }
    }
}

/// The search of one position on a thread of its own. Dropping it stops the search.
struct Search<G> {
    line: Vec<G>,
    found: Arc<Mutex<LiveLines>>,
    stop: Arc<AtomicBool>,
}

impl<G> Drop for Search<G> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// A search in the background, which turns to whatever position it is asked about.
pub(crate) struct LiveAnalysis<G: Explain> {
    finder: Arc<Mutex<LineFinder<G>>>,
    search: Option<Search<G>>,
}

impl<G: Explain> LiveAnalysis<G> {
    pub(crate) fn new(finder: LineFinder<G>) -> LiveAnalysis<G> {
        LiveAnalysis {
            finder: Arc::new(Mutex::new(finder)),
            search: None,
        }
    }

    /// What has been found so far at the end of `line`. It never waits.
    pub(crate) fn lines_at(&mut self, line: &[G]) -> LiveLines {
        let search: Search<G> = match self.search.take().filter(|search| search.line == line) {
            Some(search) => search,
            None => self.start(line),
        };
        lock(&self.search.insert(search).found).clone()
    }

    fn start(&self, line: &[G]) -> Search<G> {
        let search: Search<G> = Search {
            line: line.to_vec(),
            found: Arc::new(Mutex::new(LiveLines::of_position(game::current(line)))),
            stop: Arc::default(),
        };
        if game::current(line).outcome().is_some() {
            return search;
        }
        let (finder, line) = (Arc::clone(&self.finder), line.to_vec());
        let (found, stop) = (Arc::clone(&search.found), Arc::clone(&search.stop));
        let work = move || {
            let publish = |lines: LiveLines| *lock(&found) = lines;
            publish(lock(&finder).search(&line, Limits::time(BACKGROUND_TIME), &stop, publish));
        };
        if thread::Builder::new().spawn(work).is_err() {
            lock(&search.found).is_running = false;
        }
        search
    }
}

messages! {
    best_lines(side: &str, depth: u32) =>
        "The best lines for {side}, at depth {depth}:", "Les meilleures suites pour {side}, à la profondeur {depth} :";
}
