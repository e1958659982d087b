//! The longer search that comes before a move that may win is blamed.

use super::assessment::{ALL_BUT_LOST, Assessment};
use super::continuation::Continuation;
use super::explain::Explain;
use super::{Coach, PROOF, VERIFICATION};

impl<G: Explain> Coach<'_, G> {
    /// Tries to prove that a move which seems the lesser one wins. It is searched for as long
    /// as the best move was and, if it stays well ahead, for up to `most` scans.
    pub(super) fn look_for_a_slower_win(
        &mut self,
        line: &[G],
        assessment: Assessment<G>,
        most: f64,
    ) -> Assessment<G> {
        let Assessment {
            mut played, best, ..
        } = assessment;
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
                return Assessment::of(played, best);
            }
            size = most;
        }
    }
}
