//! `lines`: at the prompt it runs until it is stopped, and on the screen it is turned on and off.

use std::cell::RefCell;

use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::backend::game::TwoPlayer;
use crate::play::coach::lines::{LineFinder, LiveAnalysis, LiveLines};
use crate::play::interactive::Interactive;
use crate::search::limits::Limits;
use crate::session::backend::{Acted, Effect};
use crate::session::job::{Job, JobControl, JobProgress};
use crate::session::output::{Interface, Output};

/// A script cannot stop a search, so it gets one of so many scans.
const PIPED_SCANS: u64 = 60;

impl<G: Interactive> TwoPlayer<G> {
    /// What the search has found of the position on the board, while `lines` is on. Asking is what
    /// turns the search to a new position, and never waits.
    pub(crate) fn live_lines(&self) -> Option<LiveLines> {
        Some(
            self.coaching
                .live
                .as_ref()?
                .borrow_mut()
                .lines_at(self.record_shown().line()),
        )
    }

    pub(super) fn toggle_lines(&mut self) -> Acted<Self> {
        if self.coaching.live.take().is_none() {
            let finder: LineFinder<G> = LineFinder::new(self.tables.clone(), self.display)?;
            self.coaching.live = Some(RefCell::new(LiveAnalysis::new(finder)));
        }
        self.coaching.demonstration = self.coaching.dismissed.take();
        Ok(Effect::Nothing)
    }

    pub(super) fn lines_until_stopped(&self, out: &Output) -> Effect<Self> {
        let (line, tables, display) = (
            self.record().line().to_vec(),
            self.tables.clone(),
            self.display,
        );
        let (mover, lang): (Side, Lang) = (self.position().turn(), self.lang());
        let limits: Limits = match out.interface {
            Interface::Piped => Limits::nodes(PIPED_SCANS * self.position().scan_nodes()),
            Interface::Prompt | Interface::Screen => Limits::default(),
        };
        let work = move |control: &JobControl| {
            let report = |lines: LiveLines| {
                let rows: Vec<String> =
                    [lines.rows::<G>(mover, lang), vec![how_to_stop(lang)]].concat();
                control.report(JobProgress::UntilStopped(rows.join("\n")));
            };
            Ok(LineFinder::new(tables, display)?.search(&line, limits, &control.stop, report))
        };
        Effect::Start(Job::new(
            work,
            move |_, lines: Result<LiveLines, Failure>, out| {
                lines?
                    .rows::<G>(mover, lang)
                    .into_iter()
                    .for_each(|row| out.say(row));
                Ok(Effect::Nothing)
            },
        ))
    }
}

messages! {
    how_to_stop() => "Enter or Ctrl-C stops the search.", "Entrée ou Ctrl-C arrête la recherche.";
}
