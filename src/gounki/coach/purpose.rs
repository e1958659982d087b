//! True things about a move, read off the position and the line that follows.

use std::cmp::Reverse;

use super::reason::Reason;
use crate::game::{Game, Side};
use crate::gounki::rules::cell::{Cell, Cells, each};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move, Route};
use crate::play::coach::continuation;
use crate::play::coach::material::Captures;

pub(super) type Continuation = continuation::Continuation<Position>;

/// The ranks of one side's half of the board.
pub(super) const HALF: usize = 4;

/// What is worth saying of the first move of a line, the most telling first. Never empty.
pub(super) fn reasons(line: &Continuation) -> Vec<Reason> {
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
    let threatens_exit: bool = after.can_exit(before.turn());
    // A runner that is only outrun has not been stopped.
    let is_outrun =
        |&cell: &Cell| threatens_exit && cell != route.to() && !before.can_exit(!before.turn());
    let stopped: Option<Cell> =
        runner(&before.passed()).filter(|cell| runner(after).is_none() && !is_outrun(cell));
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
    reasons.extend(threatens_exit.then_some(Reason::ThreatensExit));
    if captures.at(0) > 0 {
        return reasons;
    } else if let Some(runner) = winner.filter(|_| reasons.is_empty()) {
        return vec![match runner == route.from {
            true => Reason::BreaksThrough(runner),
            false => Reason::Escorts(runner),
        }];
    }
    reasons.extend(retaking.map(|reply| match captures.balance() {
        0.. => Reason::OffersTrade(reply.route().to()),
        _ if line.score > 0 && line.moves().len() > 2 => Reason::Invests {
            given: after.stack(reply.route().to()),
            reply,
            next: line.moves()[2],
        },
        _ => Reason::GivesUp(after.stack(reply.route().to()), reply),
    }));
    reasons.extend(defence(before, route, after));
    reasons.extend(attack(before, after).filter(|_| retaking.is_none()));
    if reasons.is_empty() {
        let first: Reason = quiet(line);
        let is_a_double: bool = matches!(first, Reason::Builds(stack, _) if stack.height() == 2);
        let is_a_triple =
            |next: &Reason| matches!(next, Reason::PreparesStack(stack, _) if stack.height() == 3);
        reasons.push(first);
        reasons.extend(next_stack(line).filter(|next| is_a_double && is_a_triple(next)));
    }
    reasons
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
fn exiting_stack(line: &Continuation) -> Option<Cell> {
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

/// The enemy's best capture, given the move, with what it wins, if it loses nothing.
pub(super) fn best_threat(position: &Position) -> Option<(Move, i32)> {
    captures_in(&position.passed())
        .into_iter()
        .filter(|&(_, profit)| profit >= 0)
        .min_by_key(|&(_, profit)| Reverse(profit))
}

/// How a move meets the enemy's best capture, if it does.
fn defence(before: &Position, route: &Route, after: &Position) -> Option<Reason> {
    let (threat, profit): (Move, i32) = best_threat(before)?;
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

/// What a move does that neither captures, threatens nor parries.
pub(super) fn quiet(line: &Continuation) -> Reason {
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
            match route.action {
                Action::Deploy(_) if has > had + 1 => Reason::Spreads(from, has - had),
                Action::Deploy(_) => Reason::Deploys(from),
                _ if route.gain > 0 => Reason::Advances(from),
                _ => Reason::Shifts {
                    from,
                    inwards: off_centre(to) < off_centre(from),
                },
            }
        })
}

/// How far a cell is from the middle of its rank, in half cells.
pub(super) fn off_centre(cell: Cell) -> usize {
    (2 * cell.file()).abs_diff(2 * HALF - 1)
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

fn next_stack(line: &Continuation) -> Option<Reason> {
    let next: &Route = line.moves().get(2)?.route();
    let (cell, landings): (Cell, Cells) = (next.to(), line.first().route().landings());
    let stacks: bool = next.action == Action::Move
        && next.goal & line.positions()[2].army(line.before().turn()) != 0
        && (next.goal | next.from.bit()) & landings != 0;
    stacks.then(|| Reason::PreparesStack(line.positions()[3].stack(cell), cell))
}
