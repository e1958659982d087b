//! The figures by which ranked players compare games.

use std::collections::BTreeSet;

use super::click::{ClickKind, ClickLog, Millis, TimedClick};
use super::game::Game;
use super::{Board, Spot};

/// The clicks of a game by kind, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClickCounts {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) chords: usize,
    /// The left clicks that opened a safe cell, and the chords that opened anything.
    useful_openings: usize,
    /// The bombs that were marked, each counted once.
    pub(crate) bombs_marked: usize,
}

impl ClickCounts {
    pub(crate) fn total(self) -> usize {
        self.left + self.right + self.chords
    }

    pub(crate) fn effective(self) -> usize {
        self.useful_openings + self.bombs_marked
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Figures {
    /// From the click that opened the first cell to the last action.
    pub(crate) millis: Millis,
    pub(crate) bbbv: usize,
    pub(crate) bbbv_solved: usize,
    pub(crate) clicks: ClickCounts,
}

impl Figures {
    pub(crate) fn of(game: &Game, log: &ClickLog) -> Figures {
        let board: &Board = game.board();
        let mut counts: ClickCounts = ClickCounts::default();
        let mut start: Option<Millis> = None;
        let (mut marks, mut bombs_marked): (BTreeSet<Spot>, BTreeSet<Spot>) = Default::default();
        for TimedClick {
            millis,
            click,
            is_wasted,
        } in log.clicks(game)
        {
            match click.kind {
                ClickKind::Left => counts.left += 1,
                ClickKind::Right => counts.right += 1,
                ClickKind::Chord => counts.chords += 1,
            }
            match click.spot.filter(|_| !is_wasted) {
                Some(spot) if click.kind == ClickKind::Right => {
                    if !marks.remove(&spot) {
                        marks.insert(spot);
                    }
                    bombs_marked.extend(board[spot].is_bomb().then_some(spot));
                }
                Some(spot) => {
                    start.get_or_insert(millis);
                    counts.useful_openings += usize::from(!board[spot].is_bomb());
                }
                None => {}
            }
            // Before the start, clicks count only for as long as a mark stands.
            if start.is_none() && marks.is_empty() {
                counts = ClickCounts::default();
                bombs_marked.clear();
            }
        }
        counts.bombs_marked = bombs_marked.len();
        Figures {
            millis: start.map_or(0, |start| log.end.saturating_sub(start)),
            bbbv: board.bbbv(),
            bbbv_solved: board.bbbv_solved(),
            clicks: counts,
        }
    }

    pub(crate) fn seconds(self) -> f64 {
        self.millis as f64 / 1000.0
    }

    /// Solved 3BV a second. A game that took no time has none.
    pub(crate) fn speed(self) -> Option<f64> {
        (self.millis > 0).then(|| self.bbbv_solved as f64 / self.seconds())
    }

    /// Solved 3BV a click, known as IOE. Chords can take it over 1.
    pub(crate) fn efficiency(self) -> f64 {
        self.bbbv_solved as f64 / self.clicks.total().max(1) as f64
    }
}
