//! True things about a move, read off the position and the line that follows.

use std::cmp::Reverse;

use crate::game::{Game, Side};
use crate::gounki::rules::cell::{Cell, Cells, each, rank};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move, Route};
use crate::gounki::rules::stack::Stack;
use crate::play::coach::continuation::Continuation;
use crate::play::coach::material::Captures;

type Line = Continuation<Position>;

/// The ranks of one side's half of the board.
const HALF: usize = 4;

/// Two lines are compared after so many plies.
const OUTLOOK: usize = 6;

/// One true thing about a move. A lone cell names the stack that stood there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Exits,
    TakesLastPiece,
    /// The reply takes the stack moved, and `runner` then wins by an exit.
    Sacrifices {
        given: Stack,
        reply: Move,
        runner: Cell,
    },
    /// The stack moved goes on to exit, by force.
    BreaksThrough(Cell),
    /// Another stack goes on to exit, by force.
    Escorts(Cell),
    Captures(Cell),
    /// It captures a stack that could have exited within two moves.
    CapturesRunner(Cell),
    /// A capture that the engine expects to be answered on the same cell.
    Trades(Cell),
    /// This stack could have exited within two moves, and now none can.
    Stops(Cell),
    ThreatensExit,
    /// The reply takes a piece put here, which the line makes good.
    OffersTrade(Cell),
    /// The reply takes a piece just moved, for too little.
    GivesUp(Stack, Move),
    /// The stack that this capture would have taken has moved to safety.
    Escapes(Move),
    /// It bars the way of this capture.
    Blocks(Move),
    /// This capture is still there, but can now be answered.
    Guards(Move),
    /// This stack can now be captured at a profit.
    Attacks(Cell),
    /// The line wins material by the later capture of this stack.
    Prepares(Stack, Cell),
    Builds(Stack, Cell),
    /// The enemy's `stack` could land on `cell` for free, and now cannot.
    Covers {
        cell: Cell,
        stack: Cell,
    },
    /// It comes nearer to the path of the enemy's stack.
    Faces(Cell),
    /// A stack of two or three comes so many ranks short of where it can exit.
    Approaches {
        from: Cell,
        ranks: usize,
    },
    /// The line's next move stacks with the piece moved.
    PreparesStack(Stack, Cell),
    /// This stack had no defender, and now has one.
    Supports(Cell),
    /// A deployment that covers so many more cells.
    Spreads(Cell, u32),
    /// A deployment that does not.
    BreaksUp(Cell),
    Advances(Cell),
    /// A step sideways, towards the centre or not.
    Shifts {
        from: Cell,
        inwards: bool,
    },
    Passes,
    /// The reply lands on this cell, which was covered and no longer is.
    Uncovers(Move),
    /// In its line an enemy stack comes this far, which is further than in the better one.
    Admits(Stack, Cell),
    /// It covers the cell on which the reply to the worse move lands.
    Forestalls(Move),
    /// In its line a stack comes this far, which is further than any in the worse one.
    Invades(Stack, Cell),
    /// It covers these cells of its own half, and the worse move does not.
    CoversMore(Cell, Cell),
}

impl Reason {
    /// 0 for what any move does, 1 for a quiet gain, 2 for tactics.
    pub(super) fn weight(self) -> u8 {
        use Reason::*;
        match self {
            Advances(_) | Shifts { .. } | BreaksUp(_) | Supports(_) | Passes | GivesUp(..) => 0,
            Builds(..)
            | Covers { .. }
            | Faces(_)
            | Approaches { .. }
            | PreparesStack(..)
            | Spreads(..)
            | OffersTrade(_) => 1,
            _ => 2,
        }
    }
}

/// What is worth saying of the first move of a line, the most telling first. Never empty.
pub(super) fn reasons(line: &Line) -> Vec<Reason> {
    let (before, after, route): (&Position, &Position, &Route) =
        (line.before(), line.after(), line.first().route());
    if after.outcome().is_some() {
        return vec![match route.action {
            Action::Exit => Reason::Exits,
            _ => Reason::TakesLastPiece,
        }];
    }
    let retaking: Option<Move> = line
        .moves()
        .get(1)
        .copied()
        .filter(|reply| reply.route().goal & route.landings() != 0);
    let captures: Captures = Captures::along(line);
    let stopped: Option<Cell> = runner(&before.passed()).filter(|_| runner(after).is_none());
    let winner: Option<Cell> = exiting_stack(line);
    let mut reasons: Vec<Reason> = Vec::new();
    match (captures.at(0) > 0, retaking, winner) {
        (true, ..) if stopped == Some(route.to()) => {
            reasons.push(Reason::CapturesRunner(route.to()))
        }
        (true, None, _) => reasons.push(Reason::Captures(route.to())),
        (true, Some(_), _) => reasons.push(Reason::Trades(route.to())),
        (false, Some(reply), Some(runner))
            if runner != route.from && route.action == Action::Move =>
        {
            return vec![Reason::Sacrifices {
                given: after.stack(route.to()),
                reply,
                runner,
            }];
        }
        _ => {}
    }
    reasons.extend(
        stopped
            .filter(|&cell| cell != route.to())
            .map(Reason::Stops),
    );
    reasons.extend(
        after
            .can_exit(before.turn())
            .then_some(Reason::ThreatensExit),
    );
    if reasons.is_empty() && winner == Some(route.from) {
        return vec![Reason::BreaksThrough(route.from)];
    } else if captures.at(0) > 0 {
        return reasons;
    }
    reasons.extend(retaking.map(|reply| match captures.balance() {
        0.. => Reason::OffersTrade(reply.route().to()),
        _ => Reason::GivesUp(after.stack(reply.route().to()), reply),
    }));
    reasons.extend(defence(before, route, after));
    reasons.extend(attack(before, after).filter(|_| retaking.is_none()));
    if reasons.is_empty() {
        let quiet: Reason = later_capture(line, &captures).unwrap_or_else(|| quiet(line));
        reasons.push(
            winner
                .filter(|_| quiet.weight() == 0)
                .map_or(quiet, Reason::Escorts),
        );
    }
    reasons
}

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
    let only_here: Cells = better.after().attacks(side) & !worse.after().attacks(side);
    let covered = |&reply: &Move| {
        only_here & !better.before().attacks(side) & reply.route().to().bit() != 0
            && better.after().legal_moves().contains(&reply)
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
        _ => forestalls.or_else(invades).or_else(covers_more),
    }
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
    let plies: usize = one.moves().len().min(other.moves().len()).min(OUTLOOK);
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

/// A stack with which the side to move exits now, or next turn whatever the reply.
fn runner(position: &Position) -> Option<Cell> {
    let side: Side = position.turn();
    let unstoppable = |mv: &&Move| {
        let after: Position = position.after(**mv);
        after.can_exit(side) && !after.wins_at_once() && after.defences().is_empty()
    };
    each(position.exiting(side)).next().or_else(|| {
        let moves = position.legal_moves();
        moves.iter().find(unstoppable).map(|mv| mv.route().from)
    })
}

/// Where the stack stands now that ends a forced win by an exit.
fn exiting_stack(line: &Line) -> Option<Cell> {
    let mut own_moves = line.moves().iter().step_by(2).rev();
    let exit: &Move = own_moves
        .next()
        .filter(|mv| line.is_win() && mv.route().action == Action::Exit)?;
    let came_from = |cell: Cell, mv: &Move| {
        if mv.landings().contains(&cell) {
            mv.origin()
        } else {
            cell
        }
    };
    Some(own_moves.fold(exit.origin(), came_from))
}

/// The captures of the side to move, each with what it wins if it is taken back where it can be.
fn captures_in(position: &Position) -> Vec<(Move, i32)> {
    let profit = |mv: Move| {
        let guarded: Cells = position.after(mv).attacks(!position.turn());
        (mv, position.profit(mv.route(), guarded))
    };
    let moves = position.legal_moves();
    moves
        .iter()
        .copied()
        .filter(|&mv| position.captures(mv) > 0)
        .map(profit)
        .collect()
}

/// How a move meets the enemy's best capture, if it does.
fn defence(before: &Position, route: &Route, after: &Position) -> Option<Reason> {
    let (threat, profit): (Move, i32) = captures_in(&before.passed())
        .into_iter()
        .filter(|&(_, profit)| profit >= 0)
        .min_by_key(|&(_, profit)| Reverse(profit))?;
    let (target, now): (Cell, Vec<(Move, i32)>) = (threat.route().to(), captures_in(after));
    let worst_on = |cells: Cells| {
        let on_them = now.iter().filter(|(mv, _)| mv.route().goal & cells != 0);
        on_them.map(|&(_, profit)| profit).max()
    };
    if target == route.from {
        return worst_on(route.landings() | target.bit())
            .is_none()
            .then_some(Reason::Escapes(threat));
    }
    match worst_on(target.bit()) {
        None => Some(Reason::Blocks(threat)),
        Some(left) => (left < profit).then_some(Reason::Guards(threat)),
    }
}

/// The tallest stack that can be captured at a profit, and could not be before.
fn attack(before: &Position, after: &Position) -> Option<Reason> {
    let prey = |position: &Position| -> Cells {
        let profitable = captures_in(position)
            .into_iter()
            .filter(|&(_, profit)| profit > 0);
        profitable.fold(0, |cells, (mv, _)| cells | mv.route().goal)
    };
    each(prey(&after.passed()) & !prey(before))
        .max_by_key(|&cell| before.stack(cell).height())
        .map(Reason::Attacks)
}

fn later_capture(line: &Line, captures: &Captures) -> Option<Reason> {
    let ply: usize = captures
        .decisive()
        .filter(|_| captures.balance() > 0 && !line.is_proved())?;
    let cell: Cell = line.moves()[ply].route().to();
    Some(Reason::Prepares(line.positions()[ply].stack(cell), cell))
}

/// What a move does that neither captures, threatens nor parries.
fn quiet(line: &Line) -> Reason {
    let (before, after, route): (&Position, &Position, &Route) =
        (line.before(), line.after(), line.first().route());
    let (side, from, to): (Side, Cell, Cell) = (before.turn(), route.from, route.to());
    if after.differences(before) == 0 {
        return Reason::Passes;
    }
    let built: Option<Cell> = each(route.landings() & before.army(side))
        .max_by_key(|&cell| after.stack(cell).height())
        .filter(|&cell| after.stack(cell).height() >= route.stack.height());
    let newly_covered: Cells = after.attacks(side) & !before.attacks(side);
    // A stack exits from as many ranks back as it has pieces.
    let ranks: usize = (2 * HALF - route.stack.height()).saturating_sub(to.advance(side));
    let approaches: bool =
        !route.deploys && route.gain > 0 && route.stack.height() > 1 && (1..=3).contains(&ranks);
    let supported: Option<Cell> = each(newly_covered & before.army(side) & !from.bit())
        .filter(|cell| cell.advance(side) >= 2)
        .max_by_key(|&cell| before.stack(cell).height());
    (built.map(|cell| Reason::Builds(after.stack(cell), cell)))
        .or_else(|| approaches.then_some(Reason::Approaches { from, ranks }))
        .or_else(|| against_the_leader(before, route, newly_covered))
        .or_else(|| next_stack(line))
        .or_else(|| supported.map(Reason::Supports))
        .unwrap_or_else(|| {
            let [had, has]: [u32; 2] =
                [before, after].map(|position| position.attacks(side).count_ones());
            let off_centre = |cell: Cell| (2 * cell.file()).abs_diff(2 * HALF - 1);
            match route.action {
                Action::Deploy(_) if has > had + 1 => Reason::Spreads(from, has - had),
                Action::Deploy(_) => Reason::BreaksUp(from),
                _ if route.gain > 0 => Reason::Advances(from),
                _ => Reason::Shifts {
                    from,
                    inwards: off_centre(to) < off_centre(from),
                },
            }
        })
}

/// What a move does about the enemy's stacks that have left home.
fn against_the_leader(before: &Position, route: &Route, newly_covered: Cells) -> Option<Reason> {
    let enemy: Side = !before.turn();
    let is_out = |cell: Cell| cell.advance(enemy) >= 2;
    let moves = before
        .passed()
        .moves_from(before.tall() & before.army(enemy));
    let covered: Option<&Route> = moves
        .iter()
        .map(|mv| mv.route())
        .filter(|theirs| {
            !theirs.deploys && theirs.gain > 0 && theirs.to().advance(enemy) >= HALF - 1
        })
        .filter(|theirs| theirs.goal & newly_covered & !before.occupied() != 0)
        .max_by_key(|theirs| (theirs.to().advance(enemy), theirs.stack.height()));
    let faces = |&leader: &Cell| {
        let [was, is]: [usize; 2] =
            [route.from, route.to()].map(|cell| cell.file().abs_diff(leader.file()));
        is_out(leader) && is < was && is <= 1 && route.to().advance(enemy) > leader.advance(enemy)
    };
    (covered.map(|theirs| Reason::Covers {
        cell: theirs.to(),
        stack: theirs.from,
    }))
    .or_else(|| {
        each(before.tall() & before.army(enemy))
            .filter(faces)
            .max_by_key(|&cell| before.stack(cell).height())
            .map(Reason::Faces)
    })
}

fn next_stack(line: &Line) -> Option<Reason> {
    let next: &Route = line.moves().get(2)?.route();
    let (cell, landings): (Cell, Cells) = (next.to(), line.first().route().landings());
    let stacks: bool = next.action == Action::Move
        && next.goal & line.positions()[2].army(line.before().turn()) != 0
        && (next.goal | next.from.bit()) & landings != 0;
    stacks.then(|| Reason::PreparesStack(line.positions()[3].stack(cell), cell))
}
