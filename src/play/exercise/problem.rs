//! Whether a position makes a puzzle, and the proof of its solution.

use std::ops::RangeInclusive;

use super::aim::{Aim, LONGEST_REFUTATION, count_pieces, search};
use super::taught::{Taught, Theme};
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::search::forced_win::{Prover, after, sort_most_forcing_first};
use crate::search::heuristic::Heuristic;
use crate::search::score::Score;

/// The search that says whether a proof is worth trying.
const GLANCE: u64 = 1_500;

/// The most right first moves of a puzzle that is found in a game.
const FEW: usize = 2;

/// Wins and defences are looked for in the last so many plies of a game.
const LAST_PLIES: usize = 12;

/// So many other moves of a winner are tried, for one that leaves a single defence.
const TRIES: usize = 30;

/// The search in which the only defence must still look playable.
const CHECK: u64 = 20_000;

/// A threat that takes more moves than this is too far off to call for the only defence.
const LONGEST_THREAT: u32 = 3;

/// A position with few right moves.
pub(super) struct Problem<G: Taught> {
    pub(super) position: G,
    pub(super) aim: Aim<G>,
    /// To the win or the gain; for a defence, to the end that any other move allows.
    pub(super) plies: u32,
    pub(super) solution: Vec<G::Move>,
}

impl Theme {
    pub(super) const fn grades(self) -> usize {
        match self {
            Theme::Wins(most) => 2 * most as usize - 3,
            Theme::Captures(most) => most as usize - 1,
        }
    }
}

impl<G: Taught> Problem<G> {
    /// The further one must see, the higher.
    pub(super) fn grade(&self) -> usize {
        match G::PUZZLES {
            Theme::Wins(_) => (self.plies as usize - 2).clamp(1, G::PUZZLES.grades()),
            Theme::Captures(_) => self.plies as usize / 2,
        }
    }

    /// Whether it is a defence by the only capture on the board, which anyone would try first.
    pub(super) fn is_obvious(&self) -> bool {
        let moves: G::Moves = self.position.legal_moves();
        let captures = (moves.iter()).filter(|&&mv| self.position.captured_by(mv) > 0);
        matches!(self.aim, Aim::Defend) && captures.eq(&self.solution)
    }

    /// The last position of a game that makes a puzzle of this grade.
    pub(super) fn in_game(
        game: &Record<G>,
        grade: usize,
        prover: &mut Prover<G>,
    ) -> Option<Problem<G>> {
        let mut positions = game.line().iter().rev().skip(1);
        let suits =
            |problem: &Problem<G>| problem.solution.len() <= FEW && problem.grade() == grade;
        if let Theme::Captures(_) = G::PUZZLES {
            return positions
                .find_map(|position| Problem::capture(position, grade as u32 + 1).filter(suits));
        }
        let plies: u32 = grade as u32 + 2;
        let moves: u32 = plies.div_ceil(2);
        positions.take(LAST_PLIES).find_map(|position| {
            if !plies.is_multiple_of(2) {
                return Problem::win(position, moves..=moves, prover).filter(suits);
            }
            // Games seldom leave a single defence. A winner's second-best moves often would have.
            search(std::slice::from_ref(position), GLANCE / 3)?
                .mate()
                .filter(|&plies| plies > 1)?;
            let mut tries = most_forcing_first(position).into_iter().take(TRIES);
            tries.find_map(|mv| Problem::defence(&after(position, mv), 1, moves..=moves, prover))
        })
    }

    /// A forced win whose shortest way takes so many moves.
    pub(super) fn win(
        position: &G,
        wanted: RangeInclusive<u32>,
        prover: &mut Prover<G>,
    ) -> Option<Problem<G>> {
        let plies: u32 = search(std::slice::from_ref(position), GLANCE)?
            .mate()?
            .try_into()
            .ok()?;
        if !wanted.contains(&plies.div_ceil(2)) || position.candidates().len() < 2 {
            return None;
        }
        let moves: u32 = prover
            .shortest_win(position, *wanted.end())
            .filter(|moves| wanted.contains(moves))?;
        let solution: Vec<G::Move> = prover.winning_moves(position, moves);
        (!prover.has_given_up()).then(|| Problem {
            position: position.clone(),
            aim: Aim::Win(moves),
            plies: 2 * moves - 1,
            solution,
        })
    }

    /// A threat that all moves but `most` at most lose to, the slowest in so many moves, and that one of those
    /// meets for good. The others may be threats that only put it off.
    pub(super) fn defence(
        position: &G,
        most: usize,
        wanted: RangeInclusive<u32>,
        prover: &mut Prover<G>,
    ) -> Option<Problem<G>> {
        if position.candidates().len() < 2 {
            return None;
        }
        prover.shortest_win(
            &position.with_turn_passed(),
            LONGEST_THREAT.min(*wanted.end()),
        )?;
        let (mut solution, mut longest): (Vec<G::Move>, u32) = (Vec::new(), 0);
        for mv in most_forcing_first(position) {
            match prover.loss_after(position, mv, *wanted.end()) {
                Some(moves) => longest = longest.max(moves),
                None => solution.push(mv),
            }
            if solution.len() > most || prover.has_given_up() {
                return None;
            }
        }
        let holds = |&mv: &G::Move| {
            let is_playable = |nodes: u64| {
                search(&[after(position, mv)], nodes)
                    .is_some_and(|reply| reply.score() < 2 * G::CLEAR_LEAD)
            };
            is_playable(GLANCE)
                && is_playable(CHECK)
                && prover
                    .loss_after(position, mv, LONGEST_REFUTATION)
                    .is_none()
                && !prover.has_given_up()
        };
        (wanted.contains(&longest) && solution.iter().any(holds)).then(|| Problem {
            position: position.clone(),
            aim: Aim::Defend,
            plies: 2 * longest,
            solution,
        })
    }

    /// Pieces that are won by force on the last of so many moves and no sooner, and are kept through
    /// the reply. The right moves all win as many, and no other wins any.
    pub(super) fn capture(position: &G, moves: u32) -> Option<Problem<G>> {
        let (line, start): (&[G], Score) = (
            std::slice::from_ref(position),
            position.estimate(Heuristic::Plain),
        );
        if position.count_moves() < 3 || count_pieces(line, 2 * moves - 3, None).score() > start {
            return None;
        }
        let gainers = |plies: u32| {
            let found: Analysis<G::Move> = count_pieces(line, plies, Some(start + 1));
            let is_even: bool = found
                .variations
                .iter()
                .all(|own| own.score == found.score());
            let listed = |mv: &G::Move| found.variations.iter().any(|own| own.first() == *mv);
            let right: Vec<G::Move> = position
                .legal_moves()
                .iter()
                .copied()
                .filter(listed)
                .collect();
            let pieces: i32 = (found.score() - start) / G::PIECE;
            (pieces > 1 && is_even && found.mate().is_none()).then_some((right, pieces))
        };
        let (solution, _): (Vec<G::Move>, i32) = gainers(2 * moves - 1)?;
        let (_, pieces): (Vec<G::Move>, i32) =
            gainers(2 * moves).filter(|(kept, _)| *kept == solution)?;
        let aim: Aim<G> = Aim::Gain { pieces, moves };
        // A capture that costs more later would teach the wrong thing.
        let is_sound: bool = solution.len() < position.count_moves() - 1
            && solution.contains(&search(line, CHECK)?.best_move())
            && solution.iter().all(|&mv| aim.judge(line, mv).is_ok());
        is_sound.then(|| Problem {
            position: position.clone(),
            aim,
            plies: 2 * moves - 1,
            solution,
        })
    }
}

fn most_forcing_first<G: Taught>(position: &G) -> Vec<G::Move> {
    let mut moves: Vec<G::Move> = position.legal_moves().to_vec();
    sort_most_forcing_first(position, &mut moves);
    moves
}
