//! The one judgement of a position, on which the hint, the tutor, `why` and the review all rest.

use super::assessment::{ALL_BUT_LOST, Assessment, DOUBTFUL, NEGLIGIBLE, cost};
use super::continuation::Continuation;
use super::explain::Explain;
use super::opening::book_line;
use super::{CHALLENGE, Coach, LONG_PROOF, PROOF, SCAN, VERIFICATION};

/// The most candidates that are verified before the search for a defence.
const MOST_CANDIDATES: usize = 6;

/// About the most scans that one position gets. It keeps a hint within a second.
const ALLOWANCE: f64 = 36.0;

/// The best move of a position, and what was found of the others on the way.
#[derive(Clone, Debug)]
pub(super) struct Judgement<G: Explain> {
    pub(super) best: Continuation<G>,
    /// The lines of the moves that have had a search of their own, the latest last.
    verified: Vec<Continuation<G>>,
    /// The scans that it has taken.
    spent: f64,
}

impl<G: Explain> Judgement<G> {
    /// Whether the side to move is behind, so that a longer search may prove its best move lost.
    fn is_in_danger(&self) -> bool {
        self.best.score < 0 && !self.best.is_proved()
    }

    /// Whether the best move may lose by force, though nothing proves it. Either the search for a
    /// defence ran out before it could test that move as it did the others, or the move has poor
    /// chances where the next best lose by force, or where passing would. That last costs a search,
    /// so it is asked only if it decides.
    pub(super) fn is_in_doubt(
        &self,
        runners_up: &[Assessment<G>],
        passing_loses: impl FnOnce() -> bool,
    ) -> bool {
        if !self.is_in_danger() {
            return false;
        }
        let is_untested: bool = self.best.effort < PROOF && self.refuted().len() > 1;
        let is_last_hope: bool =
            !runners_up.is_empty() && runners_up.iter().all(|other| other.played.is_loss());
        is_untested || (self.best.chances() < DOUBTFUL && (is_last_hope || passing_loses()))
    }

    /// The moves that are known to lose by force, other than the best.
    pub(super) fn refuted(&self) -> Vec<G::Move> {
        let mut moves: Vec<G::Move> = Vec::new();
        for line in self.verified.iter().filter(|line| line.is_loss()) {
            if line.first() != self.best.first() && !moves.contains(&line.first()) {
                moves.push(line.first());
            }
        }
        moves
    }

    fn line_of(&self, mv: G::Move) -> Option<&Continuation<G>> {
        let mut lines = self.verified.iter().chain([&self.best]);
        lines.rfind(|line| line.first() == mv)
    }
}

impl<G: Explain> Coach<'_, G> {
    /// Judges the end of `line`, an unfinished game. What a review found there stands.
    pub(super) fn judge(&mut self, line: &[G]) -> Judgement<G> {
        if let Some(known) = self.recall(line) {
            return Judgement {
                best: known.best.clone(),
                verified: vec![known.played.clone()],
                spent: 0.0,
            };
        }
        let scan: Continuation<G> = self.search(line, SCAN);
        let judgement: Judgement<G> = self.choose(line, scan, None);
        let mut judgement: Judgement<G> = self.defend(line, judgement);
        judgement.best = self.hold_to_proofs(line, judgement.best);
        self.proofs.keep_best(line, &judgement.best);
        judgement
    }

    /// A legal move at the end of `line`, beside the best one.
    pub(crate) fn assess(&mut self, line: &[G], mv: G::Move) -> Assessment<G> {
        let judgement: Judgement<G> = self.judge(line);
        self.examine(line, &judgement, mv)
    }

    /// The same, in a position that is judged already.
    pub(super) fn examine(
        &mut self,
        line: &[G],
        judgement: &Judgement<G>,
        mv: G::Move,
    ) -> Assessment<G> {
        let mut assessment: Assessment<G> = self.compare(line, judgement, mv);
        let is_reviewed: bool = self
            .recall(line)
            .is_some_and(|known| known.played.first() == mv);
        if (assessment.misses_win() || assessment.may_start_a_win()) && !is_reviewed {
            assessment = self.look_for_a_slower_win(line, assessment, LONG_PROOF);
        }
        self.completed(line, assessment)
    }

    /// Answers a costly move with a capture, if one punishes it about as well as the quiet reply
    /// that the search chose. A person can see the point of a capture.
    fn refute_by_a_capture(&mut self, line: &[G], mut assessment: Assessment<G>) -> Assessment<G> {
        let played: &Continuation<G> = &assessment.played;
        if !assessment.is_costly()
            || played.is_proved()
            || played.moves().len() < 2
            || assessment.is_answered_by_a_capture()
        {
            return assessment;
        }
        let after: Vec<G> = [line, &played.positions()[1..2]].concat();
        let quiet: Vec<G::Move> = (played.after().legal_moves().iter().copied())
            .filter(|&mv| played.after().captured_by(mv) == 0)
            .collect();
        let capture: Option<Continuation<G>> = self.others(&after, &quiet, 1, VERIFICATION).pop();
        if let Some(capture) = capture.filter(|capture| {
            !capture.is_proved() && cost(played.after(), -played.score, capture.score) <= NEGLIGIBLE
        }) {
            assessment.played = played.going_on(line, 1, &capture);
        }
        assessment
    }

    /// A move beside the best one, which gives way to nothing but the proof of a better win.
    pub(super) fn compare(
        &mut self,
        line: &[G],
        judgement: &Judgement<G>,
        mv: G::Move,
    ) -> Assessment<G> {
        let best: Continuation<G> = judgement.best.clone();
        let mut played: Continuation<G> = match judgement.line_of(mv) {
            Some(known) => known.clone(),
            None => self.vet(line, mv),
        };
        self.proofs.keep(line, &played);
        if played.is_win() && played.score > best.score {
            return Assessment::new(played, best);
        }
        played.score = played.score.min(best.score);
        Assessment::of(played, best)
    }

    /// The line of a move that is no candidate. If it looks all but lost, a longer search may prove so.
    pub(super) fn vet(&mut self, line: &[G], mv: G::Move) -> Continuation<G> {
        let found: Continuation<G> = self.verify(line, mv, VERIFICATION);
        if found.is_proved() || found.chances() >= ALL_BUT_LOST {
            return found;
        }
        let deeper: Continuation<G> = self.verify(line, mv, CHALLENGE);
        if deeper.is_proved() { deeper } else { found }
    }

    /// Picks the plainest refutation, plays proved lines out, and finds how the best move meets what
    /// refutes the other.
    pub(super) fn completed(&mut self, line: &[G], assessment: Assessment<G>) -> Assessment<G> {
        let assessment: Assessment<G> = self.refute_by_a_capture(line, assessment);
        let [played, best]: [Continuation<G>; 2] =
            [assessment.played, assessment.best].map(|known| self.complete(line, known));
        let refutation: Option<Continuation<G>> = played.skipping(1).filter(Continuation::is_win);
        Assessment {
            answer: refutation.and_then(|threat| self.answer(line, &best, threat.first())),
            played,
            best,
        }
    }

    /// The first half of a judgement: verifies the move of the opening book or else of `scan`, then
    /// any other that promises clearly more. `known` is a line that needs no verification.
    pub(super) fn choose(
        &mut self,
        line: &[G],
        scan: Continuation<G>,
        known: Option<&Continuation<G>>,
    ) -> Judgement<G> {
        let started: f64 = self.spent - SCAN;
        let scan: Continuation<G> = book_line(line).unwrap_or(scan);
        let mut verified: Vec<Continuation<G>> = Vec::from_iter(known.cloned());
        let mut check = |coach: &mut Self, candidate: Continuation<G>| {
            let found: Continuation<G> = match known {
                _ if candidate.is_proved() => candidate,
                Some(known) if known.first() == candidate.first() => known.clone(),
                _ => coach.verify(line, candidate.first(), VERIFICATION),
            };
            verified.push(found.clone());
            found
        };
        let is_plain: bool = scan.is_loss() || scan.moves_to_end().is_some_and(|moves| moves <= 2);
        let mut tried: Vec<G::Move> = vec![scan.first()];
        let mut best: Continuation<G> = check(self, scan);
        // A win is challenged once, for a shorter one.
        while !is_plain && (!best.is_win() || tried.len() == 1) {
            let size: f64 = match tried.len() {
                1 => CHALLENGE,
                _ => VERIFICATION,
            };
            let challenger: Option<Continuation<G>> = self.others(line, &tried, 1, size).pop();
            let Some(candidate) = challenger.filter(|other| is_clearly_better(other, &best)) else {
                break;
            };
            if tried.len() == MOST_CANDIDATES {
                // A loss is not proved while a move is left that may hold.
                best = if best.is_loss() { candidate } else { best };
                break;
            }
            tried.push(candidate.first());
            let candidate: Continuation<G> = check(self, candidate);
            if is_clearly_better(&candidate, &best) {
                best = candidate;
            }
        }
        Judgement {
            best,
            verified,
            spent: self.spent - started,
        }
    }

    /// The second half, for one who is in danger.
    pub(super) fn defend(&mut self, line: &[G], judgement: Judgement<G>) -> Judgement<G> {
        match judgement.is_in_danger() {
            true => self.find_what_holds(line, judgement),
            false => judgement,
        }
    }

    /// Tries to prove the best move lost, then the next best, until one holds, none is left, or
    /// the allowance is spent.
    pub(super) fn find_what_holds(
        &mut self,
        line: &[G],
        mut judgement: Judgement<G>,
    ) -> Judgement<G> {
        let limit: f64 = self.spent + ALLOWANCE - judgement.spent;
        self.proving(|coach| {
            while !judgement.best.is_proved() && !coach.is_stopped() {
                let best: &mut Continuation<G> = &mut judgement.best;
                let wanted: f64 = match best.chances() {
                    ..ALL_BUT_LOST => LONG_PROOF,
                    _ => PROOF,
                };
                let size: f64 = wanted.min(limit - coach.spent).max(VERIFICATION);
                let deeper: Continuation<G> = coach.verify(line, best.first(), size);
                if !deeper.is_proved() {
                    // It keeps the chances that searches as long as its rivals' gave it.
                    best.effort = size;
                    break;
                }
                judgement.verified.push(deeper.clone());
                judgement.best = deeper;
                if judgement.best.is_loss() {
                    judgement.best = coach.next_defence(line, &judgement);
                }
                if coach.spent > limit + PROOF {
                    break;
                }
            }
        });
        judgement
    }

    /// The best move that is not yet refuted or, if all lose, the one that resists longest.
    fn next_defence(&mut self, line: &[G], judgement: &Judgement<G>) -> Continuation<G> {
        let refuted: Vec<G::Move> = [judgement.refuted(), vec![judgement.best.first()]].concat();
        let lost = refuted.iter().filter_map(|&mv| judgement.line_of(mv));
        let next: Option<Continuation<G>> = self.others(line, &refuted, 1, CHALLENGE).pop();
        let longest: Option<&Continuation<G>> =
            next.iter().chain(lost).max_by_key(|line| line.score);
        longest.unwrap_or(&judgement.best).clone()
    }

    fn recall(&self, line: &[G]) -> Option<&Assessment<G>> {
        self.hindsight.as_ref()?.after(line)
    }
}

/// A move keeps its place against one that is about equal, so that advice does not waver.
fn is_clearly_better<G: Explain>(challenger: &Continuation<G>, holder: &Continuation<G>) -> bool {
    challenger.score > holder.score
        && (challenger.is_proved()
            || holder.is_proved()
            || cost(holder.before(), challenger.score, holder.score) > NEGLIGIBLE)
}
