//! The commands that look back over a finished game.

use std::time::{Duration, Instant};

use super::commands::ViewingCommand;
use super::game::Demineur;
use crate::demineur::coach::review::Review;
use crate::demineur::program::stopwatch::Stopwatch;
use crate::demineur::program::viewer::{ReplayViewer, ReviewViewer, SPEEDS, Viewer};
use crate::demineur::rules::Spot;
use crate::demineur::rules::click::{ClickLog, Millis};
use crate::demineur::rules::game::{Game, Status};
use crate::demineur::rules::replay::Recording;
use crate::demineur::view::review;
use crate::i18n::{Lang, excerpt, messages};
use crate::session::backend::Effect;
use crate::session::job::{Job, JobControl, JobProgress};
use crate::session::output::Output;

/// A key that comes sooner than this after asking for a review waits for it, and does not stop it.
const PATIENCE: Duration = Duration::from_secs(2);

impl Demineur {
    pub(super) fn view(
        &mut self,
        command: ViewingCommand,
        argument: &str,
        out: &mut Output,
    ) -> Effect<Demineur> {
        use ViewingCommand::*;
        let lang: Lang = self.lang;
        let done: Result<(), String> = match (command, &mut self.viewer) {
            _ if self.saved.game.status() == Status::Playing => Err(not_over_yet(lang)),
            (Close | Review, Some(Viewer::Review(_)))
            | (Close | Replay, Some(Viewer::Replay(_))) => {
                self.viewer = None;
                Ok(())
            }
            (Replay, _) if !out.is_screen() => Err(needs_the_screen(lang)),
            (Replay, _) => {
                self.viewer = Some(Viewer::Replay(ReplayViewer::new(self.recording())));
                Ok(())
            }
            (Speed, _) => read_number(lang, argument, *SPEEDS.start(), *SPEEDS.end())
                .map(|speed| self.speed = speed),
            (Faster | Slower, _) => {
                let factor: f64 = if command == Faster { 2.0 } else { 0.5 };
                self.speed = Some(self.speed * factor)
                    .filter(|speed| SPEEDS.contains(speed))
                    .unwrap_or(self.speed);
                Ok(())
            }
            (PlayOn, _) => self
                .play_on(out)
                .then_some(())
                .ok_or_else(|| nothing_to_play_on(lang)),
            (Close, None) => return Effect::Nothing,
            (Next, Some(viewer)) => viewer.step(1).then_some(()).ok_or_else(|| last_click(lang)),
            (Previous, Some(viewer)) => viewer
                .step(-1)
                .then_some(())
                .ok_or_else(|| first_click(lang)),
            (Go, Some(Viewer::Replay(replay))) => {
                read_number(lang, argument, 0.0, replay.length() as f64 / 1000.0)
                    .map(|seconds| replay.seek((1000.0 * seconds).round() as Millis))
            }
            (Go, Some(Viewer::Review(viewer))) => {
                read_number(lang, argument, 1, viewer.review.clicks.len())
                    .map(|number| viewer.go_to(number - 1))
            }
            (NextRisk, Some(Viewer::Review(viewer))) => viewer
                .next_risk()
                .map(|place| viewer.go_to(place))
                .ok_or_else(|| all_safe(lang)),
            (Report, Some(Viewer::Review(viewer))) => {
                out.page(review::report(lang, &viewer.review));
                return Effect::Nothing;
            }
            (Review | Next | Previous | Go | NextRisk | Report, _) => {
                return self.start_review(command, argument.to_owned());
            }
        };
        if let Err(why) = done {
            return Effect::refusal(why, out);
        }
        self.follow_viewer();
        // Only so does the session see that a replay has started or stopped.
        Effect::Changed
    }

    pub(super) fn step_viewer(&mut self, clicks: isize) -> bool {
        let has_moved: bool = self
            .viewer
            .as_mut()
            .is_some_and(|viewer| viewer.step(clicks));
        self.follow_viewer();
        has_moved
    }

    /// Moves the replay on by the time that has passed.
    pub(super) fn advance_replay(&mut self) {
        let before: usize = self.shown().moves().len();
        if let Some(Viewer::Replay(replay)) = &mut self.viewer {
            replay.advance(self.speed);
        }
        if self.shown().moves().len() != before {
            self.follow_viewer();
        }
    }

    /// Makes the moment that is looked at the game itself. False if there is none to play from.
    pub(super) fn play_on(&mut self, out: &mut Output) -> bool {
        let Some(viewer) = self
            .viewer
            .take_if(|viewer| viewer.game().status() == Status::Playing)
        else {
            return false;
        };
        self.saved.game.seek(viewer.game().moves().len());
        self.saved.stopwatch = Stopwatch::stopped_at(Duration::from_millis(viewer.millis()));
        self.saved
            .log
            .wasted
            .retain(|wasted| wasted.millis <= viewer.millis());
        self.take_over(out);
        true
    }

    /// Starts the same board again. A first click that was promised safe is kept, as no other is.
    pub(super) fn retry(&mut self, out: &mut Output) {
        let is_start_safe: bool = self.recording().is_start_safe;
        let game: &mut Game = &mut self.saved.game;
        let kept: usize = game
            .first_opening()
            .filter(|_| is_start_safe)
            .map_or(0, |first| first + 1);
        game.seek(kept);
        (self.saved.stopwatch, self.saved.log) = (Stopwatch::default(), ClickLog::default());
        self.take_over(out);
    }

    /// Works the review out, then obeys the command that needed it.
    fn start_review(&self, command: ViewingCommand, argument: String) -> Effect<Demineur> {
        let recording: Recording = self.recording();
        let work = move |control: &JobControl| {
            let started: Instant = Instant::now();
            Review::of(&recording, |share| {
                control.report(JobProgress::Share(share));
                !control.is_stopped() || started.elapsed() < PATIENCE
            })
        };
        Effect::Start(Job::new(
            work,
            move |game: &mut Demineur, review: Option<Review>, out: &mut Output| {
                Ok(review.map_or(Effect::Nothing, |review| {
                    game.open_review(review, command, &argument, out)
                }))
            },
        ))
    }

    fn open_review(
        &mut self,
        review: Review,
        command: ViewingCommand,
        argument: &str,
        out: &mut Output,
    ) -> Effect<Demineur> {
        let Some(viewer) = ReviewViewer::new(self.game().clone(), review) else {
            return Effect::refusal(review::nothing_to_review(self.lang), out);
        };
        if command == ViewingCommand::Review && !out.is_screen() {
            out.page(review::report(self.lang, &viewer.review));
        }
        self.viewer = Some(Viewer::Review(viewer));
        self.follow_viewer();
        if matches!(command, ViewingCommand::Go | ViewingCommand::Report) {
            self.view(command, argument, out);
        }
        Effect::Changed
    }

    pub(super) fn follow_viewer(&mut self) {
        let clicked: Option<Spot> = match &self.viewer {
            Some(Viewer::Review(viewer)) => Some(viewer.click().spot),
            _ => self.shown().moves().last().map(|last| last.spot()),
        };
        clicked.into_iter().for_each(|spot| self.point_at(spot));
        self.follow_shown();
    }
}

/// A number within bounds, with a decimal point or comma.
fn read_number<T: std::str::FromStr + PartialOrd + ToString>(
    lang: Lang,
    typed: &str,
    least: T,
    most: T,
) -> Result<T, String> {
    let number: Option<T> = typed.replace(',', ".").parse().ok();
    number
        .filter(|number| least <= *number && *number <= most)
        .ok_or_else(|| bad_number(lang, &excerpt(typed), &least.to_string(), &most.to_string()))
}

messages! {
    not_over_yet() =>
        "A game is gone over once it has ended; resign ends it now.", "Une partie se revoit une fois finie ; abandonner y met fin.";
    needs_the_screen() =>
        "A replay is watched on the full screen; here, review steps through the game.",
        "Un enregistrement se regarde en plein écran ; ici, analyse parcourt la partie clic par clic.";
    nothing_to_play_on() =>
        "First step back to a click, in the review or the replay.", "Revenez d'abord à un clic, dans l'analyse ou l'enregistrement.";
    first_click() => "This is the start.", "C'est le début.";
    last_click() => "This is the last click.", "C'est le dernier clic.";
    all_safe() => "Every click was safe.", "Tous les clics étaient sûrs.";
    bad_number(found: &str, least: &str, most: &str) =>
        "Found \"{found}\", expected a number from {least} to {most}.", "Trouvé « {found} », attendu un nombre de {least} à {most}.";
}
