//! A line of play that the engine expects, with every position along it.

use crate::game::{self, Game};
use crate::search::analysis::PrincipalVariation;
use crate::search::score::{self, Score};

/// No line is followed further than this, in plies.
pub(super) const LONGEST: usize = 60;

/// A move, the play expected after it, and what that is worth to the side that makes it.
#[derive(Clone, Debug)]
pub(crate) struct Continuation<G: Game> {
    /// The position before each move, then the one after the last.
    positions: Vec<G>,
    /// Never empty.
    moves: Vec<G::Move>,
    pub(crate) score: Score,
    /// The size of the search that vouches for the score, in scans.
    pub(super) effort: f64,
}

impl<G: Game> Continuation<G> {
    /// Plays `variation` at the end of `line`, as far as the game would last.
    pub(crate) fn of(line: &[G], variation: &PrincipalVariation<G::Move>) -> Continuation<G> {
        let mut played: Vec<G> = line.to_vec();
        let mut moves: Vec<G::Move> = Vec::new();
        for &mv in variation.moves.iter().take(LONGEST) {
            if !game::current(&played).legal_moves().contains(&mv) {
                break;
            }
            played.push(game::successor(&played, mv));
            moves.push(mv);
        }
        Continuation {
            positions: played.split_off(line.len() - 1),
            moves,
            score: variation.score,
            effort: 0.0,
        }
    }

    /// `mv` at the end of `line`, then `reply`, which is `None` only if the move ends the game.
    pub(crate) fn starting_with(
        line: &[G],
        mv: G::Move,
        reply: Option<&Continuation<G>>,
    ) -> Continuation<G> {
        let theirs: Option<Score> = reply
            .map(|reply| reply.score)
            .or_else(|| score::of_ending(&game::successor(line, mv), 0));
        let variation: PrincipalVariation<G::Move> = PrincipalVariation {
            moves: [&[mv][..], reply.map_or(&[], Continuation::moves)].concat(),
            score: score::from_root(-theirs.unwrap_or(0), 1),
        };
        Continuation {
            effort: reply.map_or(0.0, |reply| reply.effort),
            ..Continuation::of(line, &variation)
        }
    }

    /// Its first so many plies and then `rest`, for the same score. `line` ends where it starts.
    pub(super) fn going_on(
        &self,
        line: &[G],
        plies: usize,
        rest: &Continuation<G>,
    ) -> Continuation<G> {
        let variation: PrincipalVariation<G::Move> = PrincipalVariation {
            moves: [&self.moves[..plies], rest.moves()].concat(),
            score: self.score,
        };
        Continuation {
            effort: self.effort,
            ..Continuation::of(line, &variation)
        }
    }

    /// The rest of the line after so many plies, if it has any.
    pub(crate) fn skipping(&self, plies: usize) -> Option<Continuation<G>> {
        let sign: Score = if plies.is_multiple_of(2) { 1 } else { -1 };
        (plies < self.moves.len()).then(|| Continuation {
            positions: self.positions[plies..].to_vec(),
            moves: self.moves[plies..].to_vec(),
            score: score::from_position(sign * self.score, plies),
            effort: self.effort,
        })
    }

    pub(crate) fn first(&self) -> G::Move {
        self.moves[0]
    }

    pub(crate) fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    pub(crate) fn positions(&self) -> &[G] {
        &self.positions
    }

    /// The position that the first move is played from.
    pub(crate) fn before(&self) -> &G {
        &self.positions[0]
    }

    /// The position that the first move leaves.
    pub(crate) fn after(&self) -> &G {
        &self.positions[1]
    }

    pub(crate) fn end(&self) -> &G {
        game::current(&self.positions)
    }

    /// How many plies this line and another both have, up to `most`.
    pub(crate) fn shared_plies(&self, other: &Continuation<G>, most: usize) -> usize {
        self.moves.len().min(other.moves.len()).min(most)
    }

    /// Each move, with the position that it is played from.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (&G, G::Move)> {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    pub(crate) fn is_proved(&self) -> bool {
        score::is_proved(self.score)
    }

    pub(crate) fn is_win(&self) -> bool {
        self.is_proved() && self.score > 0
    }

    pub(crate) fn is_loss(&self) -> bool {
        self.is_proved() && self.score < 0
    }

    /// The winner's moves to the end, if that is proved.
    pub(crate) fn moves_to_end(&self) -> Option<u32> {
        Some(score::plies_to_end(self.score)?.unsigned_abs().div_ceil(2))
    }
}

#[cfg(test)]
impl<G: Game> Continuation<G> {
    /// A line of random moves, half of which are captures where there are any.
    pub(crate) fn random(
        start: &G,
        captures: fn(&G, G::Move) -> bool,
        rng: &mut crate::random::Rng,
    ) -> Continuation<G> {
        use rand::RngExt;
        use rand::seq::IndexedRandom;

        let mut position: G = start.clone();
        let mut next = || {
            let mut moves: Vec<G::Move> = position.legal_moves().to_vec();
            if rng.random() && moves.iter().any(|&mv| captures(&position, mv)) {
                moves.retain(|&mv| captures(&position, mv));
            }
            moves.choose(rng).copied().inspect(|&mv| position.play(mv))
        };
        let moves: Vec<G::Move> = (0..10).map_while(|_| next()).collect();
        Continuation::of(
            std::slice::from_ref(start),
            &PrincipalVariation { moves, score: 0 },
        )
    }

    /// The moves of a text, parted by spaces, played at the end of `line`.
    pub(crate) fn written(line: &[G], text: &str, score: Score) -> Continuation<G> {
        let mut position: G = game::current(line).clone();
        let play = |text: &str| {
            let mv: G::Move = position.read_move(text).unwrap();
            position.play(mv);
            mv
        };
        let moves: Vec<G::Move> = text.split(' ').map(play).collect();
        Continuation::of(line, &PrincipalVariation { moves, score })
    }
}
