//! Going over a game: where the chances were lost, and what was better.

mod annotation;
mod report;

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::assessment::{Assessment, Findings, HOPELESS, Mark};
use super::continuation::Continuation;
use super::explain::Explain;
use super::judgement::Judgement;
use super::{CHALLENGE, Coach, PROOF, Pace, SCAN, VERIFICATION};
use crate::error::Failure;
use crate::game::{Outcome, Side};
use crate::play::players::new_engine;
use crate::record::Record;
use crate::search::engine::EngineConfig;
use crate::search::limits::Limits;

/// A move that seems to cost this much is examined as a hint would be.
const SUSPECT: f64 = 0.07;

/// A review may spend so many scans for each ply, and [`SPARE_SCANS`] besides.
const SCANS_PER_PLY: f64 = 2.0;
const SPARE_SCANS: f64 = 130.0;

/// A shorter game may spend on proofs what a game of so many plies would have besides.
const USUAL_PLIES: usize = 80;

/// The part of that which lesser swings may not use.
const KEPT_FOR_MISTAKES: f64 = 50.0;

/// The scans kept for each ply to come: its own, and a share of the verifications.
const RESERVED_PER_PLY: f64 = 1.5;

/// With these chances, a side is still level.
const LEVEL: f64 = 0.45;

/// Unmarked moves that together give up so much are part of the story of a loss.
const SLOW_SLIDE: f64 = 0.15;

/// How many of those moves are shown.
const SMALL_STEPS: usize = 3;

/// The judgement of every move of a game.
pub(crate) struct Review<G: Explain> {
    /// At the end of the line reviewed.
    record: Record<G>,
    pub(crate) findings: Arc<Findings<G>>,
}

/// A review under way.
struct Reviewer<'a, 'b, G: Explain> {
    coach: &'a mut Coach<'b, G>,
    line: &'a [G],
    /// The scans that proofs may still spend outside the budget.
    for_proofs: f64,
    /// The scans that the review may spend.
    budget: f64,
}

impl<G: Explain> Coach<'_, G> {
    /// Reviews the moves that stand; `None` if it was stopped. `time` is for
    /// each ply. `report` hears what share of the work is done.
    pub(crate) fn review(
        &mut self,
        record: Record<G>,
        time: Option<Duration>,
        report: impl Fn(f64),
    ) -> Result<Option<Review<G>>, Failure> {
        self.hindsight = None;
        self.spent = 0.0;
        if let Some(time) = time {
            self.engine = new_engine(EngineConfig::fitting(Limits::time(time)))?;
        }
        let (plies, started): (usize, Instant) = (record.moves().len(), Instant::now());
        let mut reviewer: Reviewer<G> = Reviewer {
            coach: self,
            line: record.line(),
            for_proofs: SCANS_PER_PLY * USUAL_PLIES.saturating_sub(plies) as f64,
            budget: SPARE_SCANS + SCANS_PER_PLY * record.line().len() as f64,
        };
        // From the end, so that each move is judged knowing where it led.
        let mut assessments: Vec<Assessment<G>> = Vec::new();
        for (ply, &mv) in record.moves().iter().enumerate().rev() {
            report(assessments.len() as f64 / plies as f64);
            if let Some(time) = time {
                let share: Duration = share_of_time(time, plies, ply + 1, started.elapsed());
                reviewer.coach.pace = Pace::Time(share.div_f64(SCAN + VERIFICATION + CHALLENGE));
            }
            let line: &[G] = &record.line()[..=ply];
            let played: Continuation<G> = match assessments.last() {
                Some(next) => Continuation::starting_with(line, mv, Some(&next.best)),
                None => reviewer.coach.vet(line, mv),
            };
            assessments.push(reviewer.assess(line, played));
            if reviewer.coach.is_stopped() {
                return Ok(None);
            }
        }
        assessments.reverse();
        reviewer.carry_proofs_forward(&mut assessments);
        let findings: Findings<G> = Findings {
            line: record.line().to_vec(),
            assessments,
        };
        Ok((!self.is_stopped()).then(|| Review {
            record,
            findings: Arc::new(findings),
        }))
    }
}

/// The time for the next of the plies that are left, so that each of them all gets `time` on average.
fn share_of_time(time: Duration, plies: usize, plies_left: usize, elapsed: Duration) -> Duration {
    let left: Duration = time.mul_f64(plies as f64).saturating_sub(elapsed);
    left.div_f64(plies_left as f64).clamp(time / 4, time * 4)
}

impl<G: Explain> Reviewer<'_, '_, G> {
    /// Spends little on a move that a scan approves, and most on one that seems to lose by force.
    fn assess(&mut self, line: &[G], played: Continuation<G>) -> Assessment<G> {
        let scan: Continuation<G> = self.coach.search(line, SCAN);
        let scan: Continuation<G> = self.coach.hold_to_proofs(line, scan);
        let at_first_sight: Assessment<G> = Assessment::of(played.clone(), scan.clone());
        let is_suspect: bool =
            at_first_sight.weighted_cost() >= SUSPECT || at_first_sight.mark() > Mark::Sound;
        if played.is_win() || !(is_suspect || self.coach.is_timed()) {
            return Assessment::new(played, scan);
        }
        let margin: f64 = if at_first_sight.mark() >= Mark::Mistake {
            0.0
        } else {
            KEPT_FOR_MISTAKES
        };
        if !self.can_afford_more(line.len(), margin) {
            if at_first_sight.mark() == Mark::Sound || scan.is_proved() {
                return Assessment::new(played, scan);
            }
            // No move is marked on the word of a scan alone, and no position is given up on one move's.
            let checked: Continuation<G> = self.coach.verify(line, scan.first(), VERIFICATION);
            if !checked.is_loss() && !at_first_sight.is_best() {
                return Assessment::new(played, checked);
            }
        }
        let judgement: Judgement<G> = self.coach.choose(line, scan, Some(&played));
        self.settle(line, played, judgement)
    }

    /// Before a move is blamed, the best one is put to the same proof as a hint's. The game may have
    /// been lost already: then the move before is judged in that light, and so on back to one that
    /// had a way out.
    fn settle(
        &mut self,
        line: &[G],
        played: Continuation<G>,
        judgement: Judgement<G>,
    ) -> Assessment<G> {
        let so_far: Assessment<G> = Assessment::new(played.clone(), judgement.best.clone());
        // Forced losses come first, since their proofs tell on the moves before.
        let margin: f64 = match so_far.loses_by_force() {
            true => 0.0,
            false => KEPT_FOR_MISTAKES + PROOF,
        };
        if so_far.mark() == Mark::Sound
            || !self.can_afford_more(line.len(), margin - self.for_proofs)
        {
            return so_far;
        }
        let before: f64 = self.coach.spent;
        // Where the move played loses by force, even a best move that looks well may lose too.
        let best: Continuation<G> = match so_far.loses_by_force() {
            true => self.coach.find_what_holds(line, judgement).best,
            false => self.coach.defend(line, judgement).best,
        };
        let granted: f64 = (self.coach.spent - before).min(self.for_proofs);
        self.for_proofs -= granted;
        self.budget += granted;
        Assessment::new(played, best)
    }

    /// A win that was proved at one ply is still there at the next, unless the winner let it go.
    fn carry_proofs_forward(&mut self, assessments: &mut [Assessment<G>]) {
        let mut proved: Option<Continuation<G>> = None;
        for (ply, assessment) in assessments.iter_mut().enumerate() {
            let line: &[G] = &self.line[..=ply];
            let Assessment { played, best, .. } = assessment.clone();
            let best: Continuation<G> = proved.filter(|_| !best.is_proved()).unwrap_or(best);
            *assessment = Assessment::new(played, best);
            if assessment.misses_win() && self.can_afford_more(0, -self.for_proofs) {
                *assessment = self
                    .coach
                    .look_for_a_slower_win(line, assessment.clone(), PROOF);
            }
            if assessment.mark() > Mark::Sound || assessment.played.moves().len() == 1 {
                *assessment = self.coach.completed(line, assessment.clone());
            }
            proved = assessment
                .played
                .skipping(1)
                .filter(Continuation::is_proved);
        }
    }

    /// Whether the review is within its budget by `margin` scans, given the plies that it has yet to look at.
    fn can_afford_more(&self, plies_left: usize, margin: f64) -> bool {
        self.coach.is_timed() || self.scans_to_spare(plies_left) >= margin
    }

    fn scans_to_spare(&self, plies_left: usize) -> f64 {
        self.budget - self.coach.spent - RESERVED_PER_PLY * plies_left as f64
    }
}

impl<G: Explain> Review<G> {
    fn assessments(&self) -> &[Assessment<G>] {
        &self.findings.assessments
    }

    fn mover(&self, ply: usize) -> Side {
        self.record.line()[ply].turn()
    }

    fn plies_of(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.assessments().len()).filter(move |&ply| self.mover(ply) == side)
    }

    fn loser(&self) -> Option<Side> {
        match self.record.result()?.outcome {
            Outcome::Win(winner) => Some(!winner),
            Outcome::Draw => None,
        }
    }

    /// The plies of a side since it was last level, or else since the start.
    fn decline(&self, side: Side) -> impl Iterator<Item = usize> {
        let is_level = |&ply: &usize| self.assessments()[ply].before() >= LEVEL;
        let since: usize = self.plies_of(side).rfind(is_level).unwrap_or(0);
        self.plies_of(side).filter(move |&ply| ply >= since)
    }

    /// The costliest unmarked moves of the loser's last decline, in order, if such moves did much
    /// of the harm.
    fn small_steps(&self) -> Vec<usize> {
        let at = |ply: usize| &self.assessments()[ply];
        let decline = self
            .loser()
            .into_iter()
            .flat_map(|loser| self.decline(loser));
        let (mut steps, marked): (Vec<usize>, Vec<usize>) =
            decline.partition(|&ply| at(ply).mark() == Mark::Sound);
        let total: f64 = steps.iter().map(|&ply| at(ply).loss()).sum();
        steps
            .retain(|&ply| at(ply).fault().is_some() && (total >= SLOW_SLIDE || marked.is_empty()));
        steps.sort_by(|&one, &other| at(other).loss().total_cmp(&at(one).loss()));
        steps.truncate(SMALL_STEPS);
        steps.sort_unstable();
        steps
    }

    /// The worst move of the loser's last decline, however small. Failing that, the worst marked move.
    fn turning_point(&self) -> Option<usize> {
        let gravity = |&ply: &usize| {
            let assessment: &Assessment<G> = &self.assessments()[ply];
            // Both what a move gives up and what share of the chances that is: 30 % to 10 % is graver
            // than 55 % to 35 %, and than 5 % to nothing.
            let weight: f64 = assessment.loss() * assessment.loss() / assessment.before();
            (
                assessment.before() >= HOPELESS,
                assessment.mark() > Mark::Sound,
                (1e6 * weight) as u32,
            )
        };
        let decline = self
            .loser()
            .into_iter()
            .flat_map(|loser| self.decline(loser));
        let marked = (0..self.assessments().len())
            .filter(|&ply| self.assessments()[ply].mark() > Mark::Sound);
        decline
            .filter(|&ply| self.assessments()[ply].fault().is_some())
            .max_by_key(gravity)
            .or_else(|| marked.max_by_key(gravity))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_given_is_for_each_ply_and_what_is_saved_is_used_later() {
        let seconds = Duration::from_secs;
        assert_eq!(share_of_time(seconds(3), 10, 10, seconds(0)), seconds(3));
        assert_eq!(share_of_time(seconds(3), 10, 5, seconds(5)), seconds(5));
        assert_eq!(share_of_time(seconds(4), 10, 5, seconds(60)), seconds(1));
    }
}
