//! The longer searches that come before a move is blamed for a forced loss, or for a missed win.

use super::assessment::Assessment;
use super::continuation::Continuation;
use super::explain::Explain;
use super::{CHALLENGE, Coach, LONG_PROOF, PROOF, VERIFICATION};

/// One side's chances are so small that a longer search may well prove the game lost.
const ALL_BUT_LOST: f64 = 0.15;

impl<G: Explain> Coach<'_, G> {
    /// Tries to prove that a move which seems to miss a win has one too. It is searched for as long
    /// as the best move was and, if it stays well ahead, for up to `most` scans.
    pub(super) fn look_for_a_slower_win(
        &mut self,
        line: &[G],
        assessment: Assessment<G>,
        most: f64,
    ) -> Assessment<G> {
        let Assessment { mut played, best } = assessment;
        let mut size: f64 = best.effort.max(if played.score > 0 {
            PROOF
        } else {
            VERIFICATION
        });
        loop {
            let deeper: Continuation<G> = self.verify(line, played.first(), size);
            let is_promising: bool = G::CALIBRATION.chances(-deeper.score) < ALL_BUT_LOST;
            if deeper.is_win() {
                return Assessment::new(deeper, best);
            } else if size >= most || !is_promising {
                played.effort = size;
                return Assessment::new(played, best);
            }
            size = most;
        }
    }

    /// Tries to prove that the alternatives to a losing move lose too, one after the other, until
    /// one holds, none is left, or about `allowance` scans are spent.
    pub(super) fn look_for_a_defence(
        &mut self,
        line: &[G],
        assessment: Assessment<G>,
        allowance: f64,
    ) -> Assessment<G> {
        let Assessment { played, best } = assessment;
        if best.is_proved() {
            return Assessment { played, best };
        }
        // What refutes one move refutes most of the others.
        if self.scan_time.is_none() {
            self.engine.forget();
        }
        self.keeps_table = true;
        let best: Continuation<G> = self.defence(line, &played, best, allowance);
        self.keeps_table = false;
        Assessment::new(played, best)
    }

    fn defence(
        &mut self,
        line: &[G],
        played: &Continuation<G>,
        mut candidate: Continuation<G>,
        mut allowance: f64,
    ) -> Continuation<G> {
        let mut refuted: Vec<G::Move> = vec![played.first()];
        let mut longest: Continuation<G> = played.clone();
        let mut search_size: f64 = CHALLENGE;
        loop {
            for size in [VERIFICATION, PROOF, LONG_PROOF] {
                let is_in_doubt: bool = G::CALIBRATION.chances(candidate.score) < ALL_BUT_LOST;
                if candidate.is_proved() || (size > PROOF && !(is_in_doubt && size <= allowance)) {
                    break;
                }
                let deeper: Continuation<G> = self.verify(line, candidate.first(), size);
                allowance -= size;
                // A move that holds keeps the chances that a hint gives it.
                if deeper.is_proved() {
                    candidate = deeper;
                }
                candidate.effort = size;
            }
            if !candidate.is_loss() {
                return candidate;
            }
            refuted.push(candidate.first());
            longest = longer(longest, candidate);
            candidate = match self.others(line, &refuted, 1, search_size).pop() {
                None => return longest,
                Some(next) if next.is_loss() => return longer(longest, next),
                Some(next) => next,
            };
            allowance -= search_size;
            if allowance <= 0.0 || self.is_stopped() {
                // No search of its own vouches for it.
                candidate.effort = 0.0;
                return candidate;
            }
            search_size = (2.0 * search_size).min(2.0 * PROOF);
        }
    }
}

/// Of two lost lines, the one that resists longer.
fn longer<G: Explain>(one: Continuation<G>, other: Continuation<G>) -> Continuation<G> {
    if other.score > one.score { other } else { one }
}
