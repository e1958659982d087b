//! Proofs: the longer search before a move that may win is blamed, and the wins already announced.

use super::assessment::{ALL_BUT_LOST, Assessment};
use super::continuation::Continuation;
use super::explain::{Explain, is_forcing};
use super::{Coach, LONG_PROOF, PROOF, VERIFICATION};
use crate::game;
use crate::search::score::{self, Score};

/// Enough for the tries of a person who goes back and forth in a game.
const MOST_SOLVED: usize = 100;

/// What the coach has proved in a game, which a fresh search might not find again.
#[derive(Clone, Debug)]
pub(crate) struct Proofs<G: Explain> {
    /// Proved lines from the positions so far, for the count to go down as a win is played out.
    lines: Vec<Continuation<G>>,
    /// The best lines of positions that are won or lost, for when moves are taken back.
    solved: Vec<Continuation<G>>,
}

/// What an earlier proof says of a position.
enum Known<G: Explain> {
    /// The game has followed the proof's line, and this is the rest.
    Line(Continuation<G>),
    /// The loser has just left that line, so the side to move has a win of at least this score.
    Win(Score),
}

impl<G: Explain> Proofs<G> {
    pub(crate) fn new() -> Proofs<G> {
        Proofs {
            lines: Vec::new(),
            solved: Vec::new(),
        }
    }

    /// Keeps a line from the end of `line` if it is proved, and drops those of other games.
    pub(super) fn keep(&mut self, line: &[G], found: &Continuation<G>) {
        if found.is_proved() {
            let is_same = |old: &Continuation<G>| old.positions()[..2] == found.positions()[..2];
            self.lines
                .retain(|old| line.contains(old.before()) && !is_same(old));
            self.lines.push(found.clone());
        }
    }

    /// Keeps the best line at the end of `line` if it is proved. If even that one loses, the last
    /// move has won.
    pub(super) fn keep_best(&mut self, line: &[G], best: &Continuation<G>) {
        self.keep(line, best);
        if !best.is_proved() {
            return;
        }
        self.solve(best.clone());
        if let [.., previous, current] = line
            && best.is_loss()
            && self.solution(previous).is_none()
        {
            let earlier: &[G] = &line[..line.len() - 1];
            let leads_here = |&mv: &G::Move| game::successor(earlier, mv) == *current;
            if let Some(last) = previous.legal_moves().iter().copied().find(leads_here) {
                self.solve(Continuation::starting_with(earlier, last, Some(best)));
            }
        }
    }

    fn solve(&mut self, best: Continuation<G>) {
        self.solved.retain(|old| old.before() != best.before());
        if self.solved.len() == MOST_SOLVED {
            self.solved.remove(0);
        }
        self.solved.push(best);
    }

    /// The best line of a position that is known to be won or lost.
    pub(super) fn solution(&self, position: &G) -> Option<&Continuation<G>> {
        self.solved.iter().find(|best| best.before() == position)
    }

    /// What the latest proof that bears on the end of `line` says of it.
    fn at(&self, line: &[G]) -> Option<Known<G>> {
        self.lines.iter().rev().find_map(|proof| {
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
    /// The best line at the end of `line`: `found`, unless an earlier proof promised an end, or a sooner one.
    pub(super) fn hold_to_proofs(&mut self, line: &[G], found: Continuation<G>) -> Continuation<G> {
        let found: Continuation<G> = match self.proofs.solution(game::current(line)) {
            Some(solution) if !found.is_proved() => solution.clone(),
            _ => found,
        };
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
