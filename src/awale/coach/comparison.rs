//! The features that part two quiet moves.

use super::features::{can_lap, is_in_reach, is_weak, reserve};
use super::purpose::Line;
use super::reason::Reason;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::game::{Game, Side};
use crate::play::coach::explain::Difference;
use crate::play::coach::material::Captures;

/// Two lines are compared after at most so many plies.
const OUTLOOK: usize = 16;

/// A smaller difference, in seeds or in waiting moves, tells nothing.
const MARGIN: usize = 2;

/// With more waiting moves than these, a few more matter less than what is captured.
const PLENTY: usize = 2;

/// What tells against the worse of two moves, and what tells for the better.
pub(super) fn difference(worse: &Line, better: &Line) -> Difference<Reason> {
    let (before, side): (&Position, Side) = (worse.before(), worse.before().turn());
    let reserves: [usize; 2] = [worse, better].map(|line| reserve(line.after(), side));
    let rows: [u8; 2] = [worse, better].map(|line| line.after().row(side).total());
    let [spends, spends_too]: [bool; 2] = [worse, better].map(|line| can_lap(before, line.first()));
    let (drawback, merit): (Option<Reason>, Option<Reason>) = if let Some(captures) =
        holds(worse, better).or_else(|| nets(worse, better).filter(|_| reserves[0] > PLENTY))
    {
        (None, Some(captures))
    } else if spends && !spends_too && before.captures(worse.first()) == 0 {
        (
            Some(Reason::Spends(worse.first(), before.seeds(worse.first()))),
            None,
        )
    } else if reserves[1] >= reserves[0] + MARGIN {
        (
            Some(Reason::Reserves(reserves[0])),
            Some(Reason::WaitsLonger(reserves[1])),
        )
    } else if usize::from(rows[1]) >= usize::from(rows[0]) + MARGIN {
        let given: usize = (before.row(side).total() - rows[0]).into();
        (
            Some(Reason::Gives {
                given,
                kept: rows[0],
            }),
            Some(Reason::Keeps(rows[1])),
        )
    } else {
        let waits_longer: Option<Reason> =
            (reserves[1] > reserves[0].max(1)).then_some(Reason::WaitsLonger(reserves[1]));
        (
            exposed(worse, better),
            nets(worse, better)
                .or_else(|| outlasts(worse, better))
                .or(waits_longer),
        )
    };
    Difference { drawback, merit }
}

/// Whether the better line gives up fewer seeds, where the worse comes out behind.
fn holds(worse: &Line, better: &Line) -> Option<Reason> {
    let [lost, held]: [Captures; 2] = [worse, better].map(Captures::along);
    (lost.balance() < 0 && held.total(1) < lost.total(1) && held.plies() / 2 == lost.plies() / 2)
        .then(|| Reason::Holds {
            lost: held.total(1),
            against: lost.total(1),
            moves: held.plies() / 2,
        })
}

fn exposed(worse: &Line, better: &Line) -> Option<Reason> {
    let is_exposed = |&house: &House| {
        house.owner() == worse.before().turn()
            && is_weak(worse.after(), house)
            && is_in_reach(worse.after(), house)
            && !is_weak(better.after(), house)
    };
    House::all().find(is_exposed).map(Reason::Exposes)
}

/// How many moves two lines both have, if more than one, and where each then stands.
fn ends<'a>(worse: &'a Line, better: &'a Line) -> Option<(usize, [&'a Position; 2])> {
    let moves: usize = worse.shared_plies(better, OUTLOOK) / 2;
    (moves > 1).then(|| {
        (
            moves,
            [worse, better].map(|line| &line.positions()[2 * moves]),
        )
    })
}

fn nets(worse: &Line, better: &Line) -> Option<Reason> {
    let (side, (moves, ends)) = (better.before().turn(), ends(worse, better)?);
    let [behind, ahead]: [i32; 2] =
        ends.map(|end| i32::from(end.store(side)) - i32::from(end.store(!side)));
    let more: usize = ahead.abs_diff(behind) as usize;
    (ahead > behind).then_some(Reason::Nets { more, moves })
}

/// Whether the better line runs the opponent short of moves sooner, or keeps more seeds to move.
fn outlasts(worse: &Line, better: &Line) -> Option<Reason> {
    let side: Side = better.before().turn();
    let [many, few]: [usize; 2] = [worse, better].map(|line| reserve(line.after(), !side));
    if many >= few + MARGIN {
        return Some(Reason::Hurries(few, many));
    }
    let (moves, ends): (usize, [&Position; 2]) = ends(worse, better)?;
    let [against, seeds]: [u8; 2] = ends.map(|end| end.row(side).total());
    (seeds > against).then_some(Reason::Retains {
        seeds,
        against,
        moves,
    })
}
