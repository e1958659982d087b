//! Choosing among good moves: the pool of `-a`, and opponents that err as people do.

use rand::RngExt;

use super::analysis::{Analysis, PrincipalVariation};
use super::heuristic::Heuristic;
use super::score::{self, PROVED, Score};
use crate::random::Rng;

/// The rungs of a whole ladder.
pub(crate) const RUNGS: usize = 20;

/// An opponent for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// How far an opponent for people sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lookahead {
    /// Every line, to this depth.
    Plies(u32),
    /// The engine, for this many nodes.
    Nodes(u64),
}

/// How an opponent for people plays: it sees only so far, and is not fussy among good moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub(crate) lookahead: Lookahead,
    pub(crate) heuristic: Heuristic,
    /// How much worse than the best a move may look, and still be played now and then.
    pub(crate) slack: Score,
    /// On this many moves in a hundred, it looks at its own move and not at the reply.
    pub(crate) lapses: u32,
}

impl Level {
    pub(crate) const fn plies(depth: u32, slack: Score) -> Level {
        Level {
            lookahead: Lookahead::Plies(depth),
            heuristic: Heuristic::Best,
            slack,
            lapses: 0,
        }
    }

    pub(crate) const fn nodes(nodes: u64, slack: Score) -> Level {
        Level {
            lookahead: Lookahead::Nodes(nodes),
            ..Level::plies(0, slack)
        }
    }

    /// The same, judging by the plain heuristic.
    pub(crate) const fn plain(self) -> Level {
        Level {
            heuristic: Heuristic::Plain,
            ..self
        }
    }

    pub(crate) const fn lapsing(self, lapses: u32) -> Level {
        Level { lapses, ..self }
    }
}

/// A ladder for a game that has measured none: each rung sees further and is fussier than the last.
pub(crate) const fn untuned_ladder(piece: Score) -> [Level; RUNGS] {
    let mut ladder: [Level; RUNGS] = [Level::plies(1, 0); RUNGS];
    let mut place: usize = 0;
    while place < RUNGS {
        let above: Score = (RUNGS - 1 - place) as Score;
        ladder[place] = Level::nodes(1 << place, piece * above * above / 200);
        place += 1;
    }
    ladder
}

/// How the engine varies its first moves against a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variety {
    /// How many of its best moves it draws among.
    pub(crate) moves: usize,
    /// How much worse than the best one of them may look.
    pub(crate) slack: Score,
    /// Whether those are all as likely, rather than the better ones the likelier.
    pub(crate) is_even: bool,
}

impl Variety {
    /// For a game in which an opening is balanced up to this lead.
    pub(crate) const fn usual(slight_lead: Score) -> Variety {
        Variety {
            moves: 4,
            slack: slight_lead / 3,
            is_even: false,
        }
    }
}

/// The lowest score within `slack` of the best. A proved win is taken by the shortest way, and a
/// proved loss only when all moves lose.
pub(crate) fn floor_below(best: Score, slack: Score) -> Score {
    if score::is_proved(best) {
        best
    } else {
        (best - slack).max(1 - PROVED)
    }
}

/// The lowest score in the pool of `-a -g greed`, where a piece is worth `piece`.
pub(crate) fn pool_floor(best: Score, greed: u32, piece: Score) -> Score {
    floor_below(best, best.abs().max(piece) * (100 - greed as Score) / 100)
}

/// Puts first one of the listed moves, each as likely as another.
pub(crate) fn draw_evenly<M>(analysis: &mut Analysis<M>, rng: &mut Rng) {
    let drawn: usize = rng.random_range(0..analysis.variations.len());
    analysis.variations.swap(0, drawn);
}

/// Puts first one of the moves within `slack` of the best, the better ones being the likelier.
pub(crate) fn draw_favouring_best<M: Copy>(
    analysis: &mut Analysis<M>,
    slack: Score,
    rng: &mut Rng,
) {
    let floor: Score = floor_below(analysis.score(), slack);
    analysis
        .variations
        .retain(|variation| variation.score >= floor);
    let weight =
        |variation: &PrincipalVariation<M>| (i64::from(variation.score - floor) + 1).pow(2);
    let mut ticket: i64 = rng.random_range(0..analysis.variations.iter().map(weight).sum::<i64>());
    let drawn: Option<usize> = analysis.variations.iter().position(|variation| {
        ticket -= weight(variation);
        ticket < 0
    });
    analysis.variations.swap(0, drawn.unwrap_or(0));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pool_is_a_share_of_the_best_or_of_a_piece() {
        assert_eq!(pool_floor(500, 90, 100), 450);
        assert_eq!(pool_floor(-500, 90, 100), -550);
        assert_eq!(pool_floor(20, 90, 100), 10);
        assert_eq!(pool_floor(20, 100, 100), 20);
    }

    #[test]
    fn the_pool_never_delays_a_win_or_walks_into_a_loss() {
        assert_eq!(pool_floor(score::win_in(3), 1, 100), score::win_in(3));
        assert_eq!(pool_floor(score::loss_in(6), 1, 100), score::loss_in(6));
        assert!(!score::is_proved(pool_floor(-20_000, 1, 100)));
    }
}
