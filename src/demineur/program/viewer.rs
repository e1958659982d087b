//! Looking back over a finished game: stepping through its review, or watching its replay.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::demineur::coach::judgement::Verdict;
use crate::demineur::coach::review::{Review, ReviewedClick};
use crate::demineur::rules::click::{ClickLog, Millis};
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::Game;
use crate::demineur::rules::replay::{Pointer, Recording};

/// How many times as fast as life a replay may run.
pub(crate) const SPEEDS: RangeInclusive<f64> = 0.01..=1000.0;

/// A longer gap between two frames means that something hid the board, and is not played.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// It has its own copy of the game, so the real one stays finished.
pub(crate) enum Viewer {
    Review(ReviewViewer),
    Replay(ReplayViewer),
}

impl Viewer {
    /// The game at the moment that is looked at.
    pub(crate) fn game(&self) -> &Game {
        match self {
            Viewer::Review(viewer) => &viewer.game,
            Viewer::Replay(viewer) => &viewer.recording.game,
        }
    }

    /// The time on the game's clock at that moment.
    pub(crate) fn millis(&self) -> Millis {
        match self {
            Viewer::Review(viewer) => viewer.click().millis,
            Viewer::Replay(viewer) => viewer.figures.millis,
        }
    }

    /// Goes so many clicks on, or back. False if it is at that end already.
    pub(crate) fn step(&mut self, clicks: isize) -> bool {
        let before: usize = self.game().moves().len();
        match self {
            Viewer::Review(viewer) => viewer.go_to(viewer.place.saturating_add_signed(clicks)),
            Viewer::Replay(viewer) => viewer.stop_after(before.saturating_add_signed(clicks)),
        }
        self.game().moves().len() != before
    }
}

/// Shows the board as it was just before one click.
pub(crate) struct ReviewViewer {
    game: Game,
    pub(crate) review: Review,
    /// The place of that click in the review.
    pub(crate) place: usize,
}

impl ReviewViewer {
    /// It opens on the first mistake, or else on the last click. `None` if no click opened anything.
    pub(crate) fn new(game: Game, review: Review) -> Option<ReviewViewer> {
        let is_mistake = |click: &ReviewedClick| {
            matches!(
                click.judgement.verdict,
                Verdict::NeedlessGuess | Verdict::ProvedBomb
            )
        };
        let place: usize = review
            .clicks
            .iter()
            .position(is_mistake)
            .or(review.clicks.len().checked_sub(1))?;
        let mut viewer: ReviewViewer = ReviewViewer {
            game,
            review,
            place,
        };
        viewer.go_to(place);
        Some(viewer)
    }

    pub(crate) fn click(&self) -> &ReviewedClick {
        &self.review.clicks[self.place]
    }

    /// Past the last click, it stops there.
    pub(crate) fn go_to(&mut self, place: usize) {
        self.place = place.min(self.review.clicks.len() - 1);
        self.game.seek(self.click().rank);
    }

    /// The place of the next click that was not safe, going round.
    pub(crate) fn next_risk(&self) -> Option<usize> {
        let count: usize = self.review.clicks.len();
        let mut places = (1..=count).map(|ahead| (self.place + ahead) % count);
        places.find(|&place| self.review.clicks[place].judgement.verdict != Verdict::Safe)
    }
}

/// Plays a game again, against the clock.
pub(crate) struct ReplayViewer {
    recording: Recording,
    /// As they stand at the moment shown.
    pub(crate) figures: Figures,
    /// The time shown, finer than `figures` has it so that a slow replay still moves.
    clock: Duration,
    /// When the clock last moved, unless it is stopped.
    last_frame: Option<Instant>,
}

impl ReplayViewer {
    pub(crate) fn new(recording: Recording) -> ReplayViewer {
        let mut viewer: ReplayViewer = ReplayViewer {
            figures: recording.figures(),
            recording,
            clock: Duration::ZERO,
            last_frame: Some(Instant::now()),
        };
        viewer.seek(0);
        viewer
    }

    pub(crate) fn length(&self) -> Millis {
        self.recording.log.end
    }

    pub(crate) fn is_running(&self) -> bool {
        self.last_frame.is_some()
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.figures.millis >= self.length()
            && self.recording.game.moves().len() == self.recording.log.times.len()
    }

    pub(crate) fn pointer(&self) -> Pointer {
        self.recording.pointer_at(self.figures.millis)
    }

    /// Stops, or goes on; from the end, starts again.
    pub(crate) fn toggle_pause(&mut self) {
        if self.last_frame.take().is_none() {
            if self.is_at_end() {
                self.seek(0);
            }
            self.last_frame = Some(Instant::now());
        }
    }

    pub(crate) fn advance(&mut self, speed: f64) {
        if let Some(last) = self.last_frame {
            self.last_frame = Some(Instant::now());
            self.set_clock(self.clock + last.elapsed().min(LONGEST_FRAME).mul_f64(speed));
            self.last_frame
                .take_if(|_| self.figures.millis >= self.recording.log.end);
        }
    }

    pub(crate) fn seek(&mut self, millis: Millis) {
        self.set_clock(Duration::from_millis(millis));
    }

    fn set_clock(&mut self, clock: Duration) {
        self.clock = clock.min(Duration::from_millis(self.length()));
        let now: Millis = self.clock.as_millis() as Millis;
        self.show(
            self.recording
                .log
                .times
                .partition_point(|&time| time <= now),
            now,
        );
    }

    fn stop_after(&mut self, moves: usize) {
        let times: &[Millis] = &self.recording.log.times;
        let moves: usize = moves.min(times.len());
        let now: Millis = times[..moves].last().copied().unwrap_or(0);
        (self.clock, self.last_frame) = (Duration::from_millis(now), None);
        self.show(moves, now);
    }

    fn show(&mut self, moves: usize, now: Millis) {
        let Recording { game, log, .. }: &mut Recording = &mut self.recording;
        // Counting takes a pass over the board, too slow for every frame.
        if game.moves().len() != moves || now == log.end {
            game.seek(moves);
            let mut so_far: ClickLog = log.clone();
            so_far.wasted.retain(|wasted| wasted.millis <= now);
            so_far.follow(game, now);
            self.figures = Figures::of(game, &so_far);
        }
        self.figures.millis = now;
    }
}
