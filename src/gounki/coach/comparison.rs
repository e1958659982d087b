//! The features that part two quiet moves.

use super::purpose::{HALF, Line, quiet, reasons};
use super::reason::Reason;
use crate::game::{Game, Side};
use crate::gounki::rules::cell::{Cell, Cells, each, rank};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move, Route};
use crate::gounki::rules::stack::Stack;

/// Two lines are compared after so many plies.
const OUTLOOK: usize = 6;

/// What tells against a quiet move, beside a better one.
pub(super) fn drawback(worse: &Line, better: &Line) -> Option<Reason> {
    let side: Side = worse.before().turn();
    let uncovered = |&reply: &Move| {
        let cell: Cells = reply.route().to().bit();
        worse.before().attacks(side) & better.after().attacks(side) & cell != 0
    };
    let admitted = || {
        let (stack, cell): (Stack, Cell) = leads_further(worse, better, !side)?;
        Some(Reason::Admits(stack, cell))
    };
    let broken_up = || {
        let deploys = |line: &Line| matches!(line.first().route().action, Action::Deploy(_));
        (deploys(worse) && !deploys(better) && !matches!(quiet(worse), Reason::Builds(..)))
            .then_some(Reason::BreaksUp(worse.first().origin()))
    };
    (free_advance(worse).filter(uncovered).map(Reason::Uncovers))
        .or_else(admitted)
        .or_else(broken_up)
}

/// What tells for a quiet move, beside a worse one, if its own first reason does not.
pub(super) fn merit(worse: &Line, better: &Line) -> Option<Reason> {
    let side: Side = better.before().turn();
    let [weight, to_beat]: [u8; 2] = [better, worse].map(|line| reasons(line)[0].weight());
    // A cell that was guarded already is not the better move's doing.
    let only_here: Cells = better.after().attacks(side)
        & !worse.after().attacks(side)
        & !better.before().attacks(side);
    let covered = |&reply: &Move| {
        only_here & reply.route().to().bit() != 0 && better.after().legal_moves().contains(&reply)
    };
    let invades = || {
        let (stack, cell): (Stack, Cell) = leads_further(better, worse, side)?;
        Some(Reason::Invades(stack, cell))
    };
    let covers_more = || {
        let front = |line: &Line| {
            line.after().attacks(side) & (rank(side, HALF - 2) | rank(side, HALF - 1))
        };
        let mut cells = each(front(better) & only_here & !better.after().occupied());
        let is_wider: bool = front(better).count_ones() > front(worse).count_ones();
        Some(Reason::CoversMore(
            cells.next().filter(|_| is_wider)?,
            cells.next()?,
        ))
    };
    let forestalls: Option<Reason> = free_advance(worse).filter(covered).map(Reason::Forestalls);
    match weight {
        2.. => None,
        _ if weight > to_beat => forestalls,
        _ => forestalls
            .or_else(invades)
            .or_else(covers_more)
            .or_else(|| development(worse, better)),
    }
}

/// How much sooner one line than another gets its pieces ready.
fn development(worse: &Line, better: &Line) -> Option<Reason> {
    let side: Side = better.before().turn();
    let plies: usize = shared_outlook(worse, better);
    let [few, many]: [u32; 2] = [worse, better].map(|line| {
        let position: &Position = &line.positions()[plies];
        (position.army(side) & position.triples()).count_ones()
    });
    let [less, more]: [usize; 2] = [worse, better].map(|line| line.after().passed().count_moves());
    let is_from_home = |line: &Line| line.first().origin().advance(side) == 0;
    ((many > few).then_some(Reason::MoreTriples(many, few)))
        .or((is_from_home(better) && !is_from_home(worse))
            .then_some(Reason::Develops(better.first().origin())))
        .or((more >= less + 3).then_some(Reason::MoreMoves(more, less)))
}

fn shared_outlook(one: &Line, other: &Line) -> usize {
    one.moves().len().min(other.moves().len()).min(OUTLOOK)
}

/// The reply, if it moves a whole stack forward to a cell where nothing can take it.
fn free_advance(line: &Line) -> Option<Move> {
    let reply: Move = *line.moves().get(1)?;
    let (route, side): (&Route, Side) = (reply.route(), line.before().turn());
    let is_free: bool = line.after().attacks(side) & route.to().bit() == 0;
    (route.action == Action::Move && route.gain > 0 && is_free).then_some(reply)
}

/// The foremost stack that `side` brings into the enemy's half along one line, if it gets
/// further than any does along the other in as many plies.
fn leads_further(one: &Line, other: &Line, side: Side) -> Option<(Stack, Cell)> {
    let plies: usize = shared_outlook(one, other);
    let foremost = |line: &Line| {
        let position: &Position = &line.positions()[plies];
        let cell: Cell = leader(position, side)?;
        Some((position.stack(cell), cell))
    };
    let to_beat: usize = [
        leader(one.before(), side),
        foremost(other).map(|(_, cell)| cell),
    ]
    .into_iter()
    .flatten()
    .map(|cell| cell.advance(side))
    .fold(HALF - 1, usize::max);
    foremost(one).filter(|(_, cell)| cell.advance(side) > to_beat)
}

/// A side's most advanced stack of two or three.
fn leader(position: &Position, side: Side) -> Option<Cell> {
    each(position.army(side) & position.tall())
        .max_by_key(|&cell| (cell.advance(side), position.stack(cell).height()))
}
