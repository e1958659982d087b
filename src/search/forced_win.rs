//! An exact search for a win in so many moves, as a problem's solver makes it.
//!
//! It rests on the rules alone: no estimate, and no pruning that could hide a defence.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::searchable::Searchable;
use crate::game::{Outcome, Side};

/// What a game may know that shortens the search, and changes no answer.
pub(crate) trait ForcedWins: Searchable {
    /// Whether the side to move has a move that wins the game.
    fn has_winning_move(&self) -> bool {
        let wins = |&mv: &Self::Move| after(self, mv).outcome() == Some(Outcome::Win(self.turn()));
        self.legal_moves().iter().any(wins)
    }

    /// The moves of the side to move that can tell on whether `attacker` wins with so many more.
    /// Any other does no more than a pass would. The defender must be left at least one.
    fn relevant_moves(&self, _attacker: Side, _moves: u32) -> Self::Moves {
        self.legal_moves()
    }
}

/// It remembers what it has found, so questions on one game are best put to one prover.
pub(crate) struct Prover<G: ForcedWins> {
    /// By key and number of moves, whether the side to move wins.
    known: FxHashMap<(u64, u32), bool>,
    /// By the attacker's moves left, the last move that won and the last that defended.
    killers: FxHashMap<(u32, bool), G::Move>,
    nodes_left: u64,
}

impl<G: ForcedWins> Prover<G> {
    pub(crate) fn new() -> Prover<G> {
        Prover::within(u64::MAX)
    }

    /// One that gives up after so many nodes.
    pub(crate) fn within(nodes: u64) -> Prover<G> {
        Prover {
            known: FxHashMap::default(),
            killers: FxHashMap::default(),
            nodes_left: nodes,
        }
    }

    /// If so, its answers are worthless.
    pub(crate) fn has_given_up(&self) -> bool {
        self.nodes_left == 0
    }

    /// The fewest moves in which the side to move wins against any defence, up to `most`.
    pub(crate) fn shortest_win(&mut self, position: &G, most: u32) -> Option<u32> {
        if position.outcome().is_some() {
            return None;
        }
        (1..=most).find(|&moves| self.wins_in(position, moves))
    }

    /// A move that wins in so many, where none wins in fewer.
    pub(crate) fn winning_move(&mut self, position: &G, moves: u32) -> Option<G::Move> {
        self.find(position, position.turn(), moves, |prover, mv| {
            prover.wins_by(position, mv, moves)
        })
    }

    /// Every such move.
    pub(crate) fn winning_moves(&mut self, position: &G, moves: u32) -> Vec<G::Move> {
        let mut tries: Vec<G::Move> = position.relevant_moves(position.turn(), moves).to_vec();
        tries.retain(|&mv| self.wins_by(position, mv, moves));
        tries
    }

    /// Whether a move wins in at most so many, itself included.
    pub(crate) fn wins_by(&mut self, position: &G, mv: G::Move, moves: u32) -> bool {
        let next: G = after(position, mv);
        match next.outcome() {
            Some(outcome) => outcome == Outcome::Win(position.turn()),
            None => moves > 1 && self.defence(&next, moves - 1).is_none(),
        }
    }

    /// In how many moves the opponent wins after a move, up to `most`: none, if the move itself loses.
    pub(crate) fn loss_after(&mut self, position: &G, mv: G::Move, most: u32) -> Option<u32> {
        let next: G = after(position, mv);
        match next.outcome() {
            Some(outcome) => (outcome == Outcome::Win(!position.turn())).then_some(0),
            None => self.shortest_win(&next, most),
        }
    }

    /// A move after which the opponent does not win in so many, in an unfinished game.
    fn defence(&mut self, position: &G, moves: u32) -> Option<G::Move> {
        self.find(position, !position.turn(), moves, |prover, mv| {
            prover.loss_after(position, mv, moves).is_none()
        })
    }

    /// In a game that is lost in so many moves at most, the move that holds out longest; `liked`, if it is one.
    pub(crate) fn longest_defence(&mut self, position: &G, most: u32, liked: G::Move) -> G::Move {
        let moves: G::Moves = position.relevant_moves(!position.turn(), most);
        let mut resistance = |mv: G::Move| self.loss_after(position, mv, most).unwrap_or(u32::MAX);
        let all = moves.iter().copied().chain([liked]);
        all.max_by_key(|&mv| resistance(mv)).unwrap_or(liked)
    }

    fn wins_in(&mut self, position: &G, moves: u32) -> bool {
        if moves == 1 {
            return position.has_winning_move();
        } else if let Some(&wins) = self.known.get(&(position.key(), moves)) {
            return wins;
        }
        let attack: Option<G::Move> = self.winning_move(position, moves);
        self.known.insert((position.key(), moves), attack.is_some());
        attack.is_some()
    }

    /// The first relevant move that `works`. What worked last time is tried first, as it often does again.
    fn find(
        &mut self,
        position: &G,
        attacker: Side,
        moves: u32,
        mut works: impl FnMut(&mut Self, G::Move) -> bool,
    ) -> Option<G::Move> {
        let role: (u32, bool) = (moves, position.turn() == attacker);
        let mut tries: G::Moves = position.relevant_moves(attacker, moves);
        let killer: Option<G::Move> = self
            .killers
            .get(&role)
            .copied()
            .filter(|killer| tries.contains(killer));
        let mut attempt = |prover: &mut Self, mv: G::Move| {
            prover.nodes_left = prover.nodes_left.saturating_sub(1);
            prover.has_given_up() || works(prover, mv)
        };
        if killer.is_some_and(|mv| attempt(self, mv)) {
            return killer;
        }
        // Nearer the end, trying a move costs less than sorting it.
        if moves > 2 || (moves == 2 && !role.1) {
            sort_most_forcing_first(position, &mut tries);
        }
        let found: G::Move = *tries
            .iter()
            .find(|&&mv| Some(mv) != killer && attempt(self, mv))?;
        self.killers.insert(role, found);
        Some(found)
    }
}

pub(crate) fn sort_most_forcing_first<G: Searchable>(position: &G, moves: &mut [G::Move]) {
    moves.sort_by_cached_key(|&mv| Reverse(position.order_hint(mv)));
}

/// A problem has no earlier moves, so no repetition can end it.
pub(crate) fn after<G: Searchable>(position: &G, mv: G::Move) -> G {
    let mut next: G = position.clone();
    next.play(mv);
    next
}
