//! A game gone over click by click: the risks taken, the wrong marks, and where the time went.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::advice::{Advice, Stage};
use super::judgement::{Judgement, Verdict};
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::game::{Game, Move};
use crate::demineur::rules::replay::Recording;
use crate::demineur::rules::{Board, Spot};
use crate::demineur::solver::{Hint, Solver};

/// So many waits are looked into, if they last this long.
const LONGEST_WAITS: usize = 3;
const NOTABLE_WAIT: Millis = 1000;

/// A click that opened something.
#[derive(Clone, Debug)]
pub(crate) struct ReviewedClick {
    /// The moves played before it, marks included.
    pub(crate) rank: usize,
    pub(crate) spot: Spot,
    pub(crate) is_chord: bool,
    pub(crate) is_fatal: bool,
    pub(crate) millis: Millis,
    /// The time since the opening click before it.
    pub(crate) wait: Millis,
    pub(crate) judgement: Judgement,
}

/// A mark on a cell that holds no bomb.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WrongMark {
    pub(crate) spot: Spot,
    pub(crate) is_lifted: bool,
}

/// One of the longest waits.
#[derive(Clone, Debug)]
pub(crate) struct Wait {
    /// The place in [`Review::clicks`] of the click that ended it.
    pub(crate) click: usize,
    /// The easiest move that there was to find.
    pub(crate) easiest: Hint,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) clicks: Vec<ReviewedClick>,
    pub(crate) wrong_marks: Vec<WrongMark>,
    /// The longest first.
    pub(crate) waits: Vec<Wait>,
}

impl Review {
    /// `goes_on` is told the share that is done before each move, and may stop the work.
    pub(crate) fn of(
        recording: &Recording,
        mut goes_on: impl FnMut(f64) -> bool,
    ) -> Option<Review> {
        let moves: &[Move] = recording.game.moves();
        let mut game: Game = recording.game.clone();
        game.seek(0);
        let mut solver: Solver = Solver::at(&game.board().position());
        let mut clicks: Vec<ReviewedClick> = Vec::new();
        for (rank, (&played, &millis)) in moves.iter().zip(&recording.log.times).enumerate() {
            goes_on(rank as f64 / moves.len() as f64).then_some(())?;
            let Move::Open(spot) = played else {
                game.redo();
                continue;
            };
            let judgement: Judgement = if recording.is_start_safe && !game.has_begun() {
                Judgement::SAFE
            } else {
                Judgement::of(&mut solver, game.board(), spot).with_bomb_proof(
                    &mut solver,
                    game.board(),
                    spot,
                )
            };
            game.redo();
            let is_fatal: bool = game.fatal_bomb().is_some();
            for &flipped in game.last_flipped().iter().filter(|_| !is_fatal) {
                solver.see(flipped, game.board()[flipped].number());
            }
            let wait: Millis = clicks
                .last()
                .map_or(0, |last| millis.saturating_sub(last.millis));
            clicks.push(ReviewedClick {
                rank,
                spot,
                is_chord: game.is_chord(rank),
                is_fatal,
                millis,
                wait,
                judgement,
            });
        }
        Some(Review {
            wrong_marks: wrong_marks(&game),
            waits: longest_waits(&mut game, &clicks),
            clicks,
        })
    }

    pub(crate) fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &ReviewedClick> {
        self.clicks
            .iter()
            .filter(move |click| click.judgement.verdict == verdict)
    }
}

fn wrong_marks(game: &Game) -> Vec<WrongMark> {
    let board: &Board = game.board();
    let marked = game
        .moves()
        .iter()
        .filter(|played| matches!(played, Move::Mark(_)))
        .map(|played| played.spot());
    let wrong: BTreeMap<Spot, bool> = marked
        .filter(|&spot| !board[spot].is_bomb())
        .map(|spot| (spot, !board[spot].is_guess()))
        .collect();
    wrong
        .into_iter()
        .map(|(spot, is_lifted)| WrongMark { spot, is_lifted })
        .collect()
}

fn longest_waits(game: &mut Game, clicks: &[ReviewedClick]) -> Vec<Wait> {
    let mut slow: Vec<usize> = (0..clicks.len())
        .filter(|&click| clicks[click].wait >= NOTABLE_WAIT)
        .collect();
    slow.sort_by_key(|&click| Reverse(clicks[click].wait));
    let look_into = |click: usize| {
        game.seek(clicks[click].rank);
        let advice: Advice = Advice::of(
            &game.board().position(),
            &game.board().marks(),
            clicks[click].spot,
            Stage::Answer,
        )?;
        Some(Wait {
            click,
            easiest: advice.hint,
        })
    };
    slow.into_iter()
        .take(LONGEST_WAITS)
        .filter_map(look_into)
        .collect()
}
