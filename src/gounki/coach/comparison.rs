//! The features that part two quiet moves.

use super::purpose::{Continuation, HALF, off_centre, quiet, reasons};
use super::reason::Reason;
use crate::game::{Game, Side};
use crate::gounki::rules::cell::{Cell, Cells, each, rank};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move, Route};
use crate::gounki::rules::stack::Stack;
use crate::play::coach::explain::{Fact, Weight};

/// Two lines are compared after so many plies.
const OUTLOOK: usize = 6;

/// What tells against a quiet move, beside a better one.
pub(super) fn drawback(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let side: Side = worse.before().turn();
    let uncovered = |&reply: &Move| {
        let cell: Cells = reply.route().to().bit();
        worse.before().attacks(side) & better.after().attacks(side) & cell != 0
    };
    let admitted = || {
        let (stack, cell): (Stack, Cell) = leads_further(worse, better, !side)?;
        Some(Reason::Admits(stack, cell))
    };
    risk(worse, better)
        .or_else(|| free_advance(worse).filter(uncovered).map(Reason::Uncovers))
        .or_else(|| scattering(worse).filter(|_| !better.first().is_deployment()))
        .or_else(admitted)
        .or_else(|| on_the_edge(worse).filter(|_| on_the_edge(better).is_none()))
        .or_else(|| alone(worse).filter(|_| matches!(quiet(better), Reason::Builds(..))))
        .or_else(|| undefended(worse).filter(|_| undefended(better).is_none()))
}

/// What parts two captures on one cell: the stack that each leaves there to be taken back.
fn risk(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let cell: Cell = worse.first().route().to();
    let exposed = |line: &Continuation| {
        let is_capture: bool =
            line.before().captures(line.first()) > 0 && line.first().route().to() == cell;
        is_capture.then(|| line.after().stack(cell))
    };
    let (taller, lower): (Stack, Stack) = (exposed(worse)?, exposed(better)?);
    let can_be_retaken: bool = worse.after().attacks(worse.after().turn()) & cell.bit() != 0;
    (can_be_retaken && taller.height() > lower.height()).then_some(Reason::Risks(taller, lower))
}

/// A single piece that a move leaves single, with nothing to show for it.
fn alone(line: &Continuation) -> Option<Reason> {
    let route: &Route = line.first().route();
    let is_idle: bool =
        route.action == Action::Move && reasons(line)[0].weight() < Weight::Tactical;
    let piece: Stack = is_idle.then(|| line.after().stack(route.to()))?;
    (piece.height() == 1).then_some(Reason::StaysAlone(piece, route.to()))
}

/// The tallest stack that has gone out and is left without a defender.
fn undefended(line: &Continuation) -> Option<Reason> {
    let (after, side): (&Position, Side) = (line.after(), line.before().turn());
    each(after.army(side) & !after.attacks(side))
        .filter(|cell| cell.advance(side) >= 2)
        .max_by_key(|&cell| after.stack(cell).height())
        .map(|cell| Reason::Undefended(after.stack(cell), cell))
}

/// A stack that a quiet move builds on a side file, or brings there.
fn on_the_edge(line: &Continuation) -> Option<Reason> {
    let route: &Route = line.first().route();
    let is_quiet: bool = route.action == Action::Move && line.before().captures(line.first()) == 0;
    let stack: Stack = is_quiet.then(|| line.after().stack(route.to()))?;
    let is_on_the_edge: bool = [0, 2 * HALF - 1].contains(&route.to().file());
    (is_on_the_edge && stack.height() > 1).then_some(Reason::OnTheEdge(stack, route.to()))
}

/// What a deployment costs, unless it builds a taller stack.
fn scattering(line: &Continuation) -> Option<Reason> {
    let route: &Route = line.first().route();
    match quiet(line) {
        _ if !line.first().is_deployment() => None,
        Reason::Builds(stack, _) if stack.height() > route.stack.height() => None,
        Reason::Builds(..) => each(route.landings())
            .map(|cell| (line.after().stack(cell), cell))
            .find(|(stack, _)| stack.height() == 1)
            .map(|lone| Reason::Splits {
                from: route.from,
                lone,
            }),
        _ => Some(Reason::BreaksUp(route.from)),
    }
}

/// What tells for a quiet move, beside a worse one.
pub(super) fn merit(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let side: Side = better.before().turn();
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
        let front = |line: &Continuation| {
            line.after().attacks(side) & (rank(side, HALF - 2) | rank(side, HALF - 1))
        };
        let mut cells = each(front(better) & only_here & !better.after().occupied());
        let is_wider: bool = front(better).count_ones() > front(worse).count_ones();
        Some(Reason::CoversMore(
            cells.next().filter(|_| is_wider)?,
            cells.next()?,
        ))
    };
    (free_advance(worse).filter(covered).map(Reason::Forestalls))
        .or_else(|| placement(worse, better))
        .or_else(|| development(worse, better))
        .or_else(invades)
        .or_else(covers_more)
}

/// Where two moves leave their stacks, if that is all that parts them.
fn placement(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let side: Side = better.before().turn();
    let landing = |line: &Continuation| {
        let route: &Route = line.first().route();
        (route.action == Action::Move).then(|| (line.after().stack(route.to()), route.to()))
    };
    let ((lesser, other), (stack, cell)) = (landing(worse)?, landing(better)?);
    if stack.height() == 1 || stack.height() < lesser.height() {
        None
    } else if cell == other {
        (stack.height() > lesser.height()).then_some(Reason::Taller(stack, cell))
    } else if cell.advance(side) > other.advance(side) {
        (better.first().route().gain > 0).then_some(Reason::Further(stack, cell, other))
    } else {
        let is_level: bool = cell.advance(side) == other.advance(side);
        (is_level && off_centre(cell) < off_centre(other))
            .then_some(Reason::MoreCentral(stack, cell, other))
    }
}

/// How much sooner one line than another gets its pieces ready.
fn development(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let (side, plies): (Side, usize) =
        (better.before().turn(), worse.shared_plies(better, OUTLOOK));
    let [few, many]: [Cells; 2] = [worse, better].map(|line| {
        let built = |ply: usize| {
            let route: &Route = line.moves()[ply].route();
            let [before, after]: [&Position; 2] = [ply, ply + 1].map(|ply| &line.positions()[ply]);
            route.landings() & before.army(side) & !route.from.bit() & after.triples()
        };
        (0..plies)
            .step_by(2)
            .fold(0, |cells, ply| cells | built(ply))
    });
    let mut own_moves = better.moves()[..plies]
        .iter()
        .step_by(2)
        .map(|mv| mv.route());
    let landed: Cells = better.first().route().landings();
    // A triple that other pieces build is not the first move's doing.
    let is_part_of_it: bool = landed & many != 0
        || own_moves.any(|route| route.from.bit() & landed != 0 && route.landings() & many != 0);
    let is_from_home = |line: &Continuation| line.first().origin().advance(side) == 0;
    let leaves_home: bool = is_from_home(better) && better.first().route().gain > 0;
    ((leaves_home && !is_from_home(worse)).then_some(Reason::Develops(better.first().origin())))
        .or((many.count_ones() > few.count_ones() && is_part_of_it)
            .then_some(Reason::MoreTriples(many, few.count_ones())))
}

/// The reply, if it moves a whole stack forward to a cell where nothing can take it.
fn free_advance(line: &Continuation) -> Option<Move> {
    let reply: Move = *line.moves().get(1)?;
    let (route, side): (&Route, Side) = (reply.route(), line.before().turn());
    let is_free: bool = line.after().attacks(side) & route.to().bit() == 0;
    (route.action == Action::Move && route.gain > 0 && is_free).then_some(reply)
}

/// The foremost stack that `side` brings into the enemy's half along one line, if it gets
/// further than any does along the other in as many plies.
fn leads_further(one: &Continuation, other: &Continuation, side: Side) -> Option<(Stack, Cell)> {
    let plies: usize = one.shared_plies(other, OUTLOOK);
    let foremost = |line: &Continuation| {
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
