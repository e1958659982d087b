//! The features that part two moves: first the captures of their lines, then what they leave on the board.

use super::features::{Capture, can_lap, is_in_reach, is_weak, most_at_once, waiting_moves};
use super::purpose::{Continuation, built, capture_at, overloaded, reasons, trap};
use super::reason::Reason;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::game::{Game, Side};
use crate::play::coach::material::Captures;

/// A smaller difference, in seeds or in waiting moves, tells nothing.
const MARGIN: usize = 2;

/// The first ply of the mover, and that of the opponent.
const OWN: usize = 0;
const THEIRS: usize = 1;

/// What tells against a move, beside a better one.
pub(super) fn drawback(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let side: Side = worse.before().turn();
    let only_here = |feature: fn(&Continuation, Side) -> Option<Reason>, owner: Side| {
        feature(worse, owner).filter(|_| feature(better, owner).is_none())
    };
    let loses = |ply: usize| match (capture_at(worse, ply), ply / 2) {
        (capture, 0) => Reason::Opens(capture),
        (capture, moves) => Reason::Loses { capture, moves },
    };
    let runs_out = || {
        let (own, theirs): (usize, usize) = race(worse);
        (own < theirs && waits_longer(better, worse)).then_some(Reason::Race { own, theirs })
    };
    (parting(worse, better, THEIRS).map(loses))
        .or_else(|| spent(worse).filter(|_| spent(better).is_none()))
        .or_else(|| only_here(overloaded, side))
        .or_else(|| only_here(built, !side))
        .or_else(|| {
            let open: Capture = Capture::best(worse.after())?;
            (most_at_once(better.after()) == 0).then_some(Reason::Opens(open))
        })
        .or_else(runs_out)
        .or_else(|| given(worse, better))
        .or_else(|| exposed(worse, better))
}

/// What tells for a move, beside a worse one.
pub(super) fn merit(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let house: House = worse.first();
    let prepares = || {
        let ply: usize = parting(better, worse, OWN).filter(|&ply| ply > 0)?;
        let capture: Capture = capture_at(better, ply);
        let is_said = |reason: Reason| match reason {
            Reason::Threatens(said)
            | Reason::Prepares { capture: said, .. }
            | Reason::Sacrifices { regained: said, .. } => said.house == capture.house,
            _ => false,
        };
        let moves: usize = ply / 2;
        (!reasons(better).into_iter().any(is_said)).then_some(Reason::Prepares { capture, moves })
    };
    let spares = || {
        let lost: Capture = capture_at(worse, parting(worse, better, THEIRS)?);
        let is_lost_too = |ply: usize| capture_at(better, ply).shares_prey_with(lost);
        let mut plies = (THEIRS..Captures::along(better).plies()).step_by(2);
        let is_open = |house: House| Capture::of(better.after(), house).shares_prey_with(lost);
        let is_safe: bool =
            !plies.any(is_lost_too) && !better.after().legal_moves().into_iter().any(is_open);
        is_safe.then_some(Reason::Spares(lost))
    };
    let keeps = || {
        let seeds: u8 = better.after().seeds(house);
        let is_wasted: bool = spent(worse).or(given(worse, better)).is_some();
        (is_wasted && seeds > 0).then_some(Reason::Keeps(house, seeds))
    };
    let outlasts = || {
        let (own, theirs): (usize, usize) = race(better);
        (own >= theirs && waits_longer(better, worse)).then_some(Reason::Race { own, theirs })
    };
    let is_safer: bool = most_at_once(better.after()) == 0 && most_at_once(worse.after()) > 0;
    let is_a_defence = |reason: &Reason| matches!(reason, Reason::Defends { .. });
    let is_said: bool = reasons(better).iter().any(is_a_defence);
    prepares()
        .or_else(|| spares().filter(|_| !is_said))
        .or((is_safer && !is_said).then_some(Reason::IsSafe))
        .or_else(keeps)
        .or_else(outlasts)
        .or_else(|| trap(better).filter(|_| trap(worse).is_none()))
}

/// Where two lines part: the first capture, by the side that moves at ply `first`, that puts it
/// ahead of what it takes along the other line. `None` unless that side also comes out better.
fn parting(line: &Continuation, other: &Continuation, first: usize) -> Option<usize> {
    let [here, there]: [Captures; 2] = [line, other].map(Captures::along);
    let gain: i32 = (here.balance() - there.balance()) * if first == OWN { 1 } else { -1 };
    let mut taken: usize = 0;
    let is_ahead = |&ply: &usize| {
        taken += here.at(ply);
        taken > there.total(first)
    };
    ((first..here.plies()).step_by(2).find(is_ahead)).filter(|_| gain > 0)
}

/// The waiting moves that a move leaves its side, and the opponent.
fn race(line: &Continuation) -> (usize, usize) {
    let side: Side = line.before().turn();
    (
        waiting_moves(line.after(), side),
        waiting_moves(line.after(), !side),
    )
}

/// Whether one move stands clearly better than another in the race of waiting moves.
fn waits_longer(line: &Continuation, other: &Continuation) -> bool {
    let [(own, theirs), (own_else, theirs_else)] = [line, other].map(race);
    own + theirs_else >= own_else + theirs + MARGIN
}

fn spent(line: &Continuation) -> Option<Reason> {
    let (before, house): (&Position, House) = (line.before(), line.first());
    (can_lap(before, house) && before.captures(house) == 0)
        .then(|| Reason::Spends(house, before.seeds(house)))
}

/// The seeds that a quiet move sows across, if they are clearly more than the better move's.
fn given(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let (before, side): (&Position, Side) = (worse.before(), worse.before().turn());
    let [many, few]: [u8; 2] =
        [worse, better].map(|line| before.row(side).total() - line.after().row(side).total());
    (before.captures(worse.first()) == 0 && usize::from(many) >= usize::from(few) + MARGIN)
        .then_some(Reason::Gives(worse.first(), many))
}

fn exposed(worse: &Continuation, better: &Continuation) -> Option<Reason> {
    let is_exposed = |&house: &House| {
        house.owner() == worse.before().turn()
            && is_weak(worse.after(), house)
            && is_in_reach(worse.after(), house)
            && !is_weak(better.after(), house)
    };
    let house: House = House::all().find(is_exposed)?;
    Some(Reason::Exposes(house, worse.after().seeds(house)))
}
