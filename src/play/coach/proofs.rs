//! Proofs: the longer search before a move that may win is blamed, and the wins already announced.

use super::assessment::{ALL_BUT_LOST, Assessment};
use super::continuation::Continuation;
use super::explain::{Explain, is_forcing};
use super::{Coach, LONG_PROOF, PROOF, VERIFICATION};
use crate::game;
use crate::search::score::{self, Score};

/// The proved lines that the coach has found in a game. A fresh search may find a longer win first,
/// so they are kept for the count to go down as the win is played out.
#[derive(Clone, Debug)]
pub(crate) struct Proofs<G: Explain>(Vec<Continuation<G>>);

/// What an earlier proof says of a position.
enum Known<G: Explain> {
    /// The game has followed the proof's line, and this is the rest.
    Line(Continuation<G>),
    /// The loser has just left that line, so the side to move has a win of at least this score.
    Win(Score),
}

impl<G: Explain> Proofs<G> {
    pub(crate) fn new() -> Proofs<G> {
        Proofs(Vec::new())
    }

    /// Keeps a line from the end of `line` if it is proved, and drops those of other games.
    pub(super) fn keep(&mut self, line: &[G], found: &Continuation<G>) {
        if found.is_proved() {
            let is_same = |old: &Continuation<G>| old.positions()[..2] == found.positions()[..2];
            // A move that was taken back stays refuted.
            let is_one_move_on = |old: &Continuation<G>| {
                let moves: G::Moves = found.before().legal_moves();
                moves
                    .iter()
                    .any(|&mv| game::successor(line, mv) == *old.before())
            };
            self.0.retain(|old| {
                (line.contains(old.before()) || is_one_move_on(old)) && !is_same(old)
            });
            self.0.push(found.clone());
        }
    }

    /// The latest proof of a win for the side to move in this position.
    pub(super) fn win_from(&self, position: &G) -> Option<&Continuation<G>> {
        let mut wins = self.0.iter().filter(|proof| proof.is_win());
        wins.rfind(|proof| proof.before() == position)
    }

    /// What the latest proof that bears on the end of `line` says of it.
    fn at(&self, line: &[G]) -> Option<Known<G>> {
        self.0.iter().rev().find_map(|proof| {
            let start: usize = line.iter().rposition(|past| past == proof.before())?;
            let (played, plies): (&[G], usize) = (&line[start..], line.len() - 1 - start);
            let is_winners_turn: bool = proof.is_win() == plies.is_multiple_of(2);
            // Only the last move may differ, and never the first, which is all that the proof is of.
            if plies == 0 || !proof.positions().starts_with(&played[..plies.max(2)]) {
                return None;
            }
            let rest: Option<Continuation<G>> = proof
                .skipping(plies)
                .filter(|_| proof.positions().starts_with(played));
            let bound: Score = score::from_position(proof.score.abs(), plies);
            (rest.map(Known::Line)).or(is_winners_turn.then_some(Known::Win(bound)))
        })
    }
}

impl<G: Explain> Coach<'_, G> {
    /// The best line at the end of `line`: `found`, unless an earlier proof promised a sooner end.
    pub(super) fn hold_to_proofs(&mut self, line: &[G], found: Continuation<G>) -> Continuation<G> {
        match self.proofs.at(line) {
            Some(Known::Line(rest)) if rest.score.abs() > found.score.abs() => rest,
            Some(Known::Win(bound)) if found.score < bound => {
                let deeper: Continuation<G> = self.search(line, LONG_PROOF);
                if deeper.is_win() && deeper.score > found.score {
                    deeper
                } else {
                    found
                }
            }
            _ => found,
        }
    }

    /// Tries to prove that a move which seems the lesser one wins. It is searched for as long
    /// as the best move was and, if it stays well ahead or attacks from ahead, for up to `most` scans.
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
            let is_promising: bool =
                1.0 - deeper.chances() < ALL_BUT_LOST || (deeper.score > 0 && is_forcing(&deeper));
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

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::gounki::Position;
    use crate::play::tables::LazyTables;
    use crate::search::score::{loss_in, win_in};

    #[test]
    fn a_win_that_was_announced_only_comes_nearer() {
        let start: [Position; 1] = [Position::sketch("a6:B1 h8:N1")];
        let game = |moves: &str| Continuation::written(&start, moves, 0).positions().to_vec();
        let stop = AtomicBool::new(false);
        let mut coach: Coach<Position> = Coach::new(LazyTables::none(), None, &stop).unwrap();
        let proof = Continuation::written(&start, "a6-a7 h8-h7 a7-a8 h7-h6 a8#", win_in(5));
        coach.proofs.keep(&start, &proof);
        for (played, slower, score, expected) in [
            ("a6-a7", "h8-g8", loss_in(6), loss_in(4)),
            ("a6-a7 h8-h7", "a7-b7", win_in(5), win_in(3)),
            // The loser leaves the line, and then the winner does.
            ("a6-a7 h8-g8", "a7-b7", win_in(5), win_in(3)),
            ("a6-b6 h8-h7", "b6-b7", win_in(5), win_in(5)),
        ] {
            let line: Vec<Position> = game(played);
            let found = Continuation::written(&line, slower, score);
            assert_eq!(
                coach.hold_to_proofs(&line, found).score,
                expected,
                "{played}"
            );
        }
    }
}
