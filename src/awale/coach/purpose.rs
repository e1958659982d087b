//! True things about a move, read off the position and the line that follows.

use super::features::{
    Capture, can_lap, is_aimed, is_in_reach, is_weak, most_at_once, waiting_moves,
};
use super::reason::Reason;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::awale::rules::variant::Ending;
use crate::game::{Game, Side};
use crate::play::coach::continuation;
use crate::play::coach::material::Captures;

pub(super) type Continuation = continuation::Continuation<Position>;

/// A capture of so many seeds outweighs whatever else a move does.
const LARGE: usize = 5;

/// A capture within so many plies may be what a loss of seeds is for.
const FAR: usize = 10;

/// The most telling fact about the first move of a line and, after a capture or a defence, what else it does.
pub(super) fn reasons(line: &Continuation) -> Vec<Reason> {
    let side: Side = line.before().turn();
    if let Some(ending) = line.after().ending() {
        let scores: [u8; 2] = [side, !side].map(|side| line.after().score(side));
        return vec![Reason::Ends(ending, scores)];
    }
    let first: Reason = tactical(line)
        .or_else(|| winning_capture(line))
        .unwrap_or_else(|| quiet(line));
    if let Reason::Opens(open) = first {
        return match compensation(line, open) {
            Some(least @ Reason::OpensLeast(_)) => vec![least],
            other => other.into_iter().chain([first]).collect(),
        };
    }
    let second: Option<Reason> = match first {
        Reason::Captures { reply: 0, .. } => match Capture::best(line.after()) {
            Some(open) => (!line.is_win()).then_some(Reason::Opens(open)),
            None => defence(line),
        },
        Reason::Defends { left: None, .. } => menace(line).map(Reason::Threatens),
        _ => None,
    };
    [first].into_iter().chain(second).collect()
}

/// What can be said for a move that leaves a capture open, which is no reason to play it.
fn compensation(line: &Continuation, open: Capture) -> Option<Reason> {
    let before: &Position = line.before();
    let is_least: bool = before.count_moves() > 1
        && (before.legal_moves().into_iter())
            .all(|house| most_at_once(&before.after(house)) >= open.taken);
    let later = || {
        let mut plies = (2..line.moves().len().min(FAR)).step_by(2);
        let ply: usize = plies.find(|&ply| capture_at(line, ply).taken > open.taken)?;
        Some(Reason::Prepares {
            capture: capture_at(line, ply),
            moves: ply / 2,
        })
    };
    let standing: Option<Capture> =
        Capture::best(&line.after().passed()).filter(|own| own.taken > open.taken);
    (menace(line).or(standing).map(Reason::Threatens))
        .or_else(later)
        .or(is_least.then_some(Reason::OpensLeast(open)))
        .or_else(|| Some(quiet(line)).filter(|quiet| !matches!(quiet, Reason::Opens(_))))
}

/// The capture at a ply of a line.
pub(super) fn capture_at(line: &Continuation, ply: usize) -> Capture {
    Capture::of(&line.positions()[ply], line.moves()[ply])
}

/// The capture that ends a forced win, however far off: it is what a quiet move there is for.
fn winning_capture(line: &Continuation) -> Option<Reason> {
    let ply: usize = line.moves().len() - 1;
    let ends_so: bool = line.end().ending() == Some(Ending::Majority) && ply.is_multiple_of(2);
    (line.is_win() && ends_so).then(|| Reason::Prepares {
        capture: capture_at(line, ply),
        moves: ply / 2,
    })
}

fn tactical(line: &Continuation) -> Option<Reason> {
    let captures: Captures = Captures::along(line);
    let reply: u8 = captures.at(1) as u8;
    if captures.at(0) > 0 {
        return Some(Reason::Captures {
            capture: capture_at(line, 0),
            reply: if line.is_win() { 0 } else { reply },
        });
    }
    let prepared: Option<usize> = captures.decisive().filter(|_| captures.balance() > 0);
    let prepares = |ply: usize| Reason::Prepares {
        capture: capture_at(line, ply),
        moves: ply / 2,
    };
    let regained: Option<usize> = prepared
        .or_else(|| captures.largest(0))
        .filter(|&ply| reply > 0 && captures.balance() >= 0 && captures.at(ply) >= reply.into());
    Some(match (prepared, regained, defence(line)) {
        (Some(ply), ..) if captures.at(ply) >= LARGE => prepares(ply),
        (Some(_), Some(ply), _) | (_, Some(ply), None) => Reason::Sacrifices {
            given: capture_at(line, 1),
            regained: capture_at(line, ply),
        },
        (.., Some(defence)) => defence,
        _ if reply > 0 => Reason::Opens(capture_at(line, 1)),
        _ => (menace(line).map(Reason::Threatens)).or(prepared.map(prepares))?,
    })
}

/// How a move lessens the opponent's best capture, if it allows no larger one.
fn defence(line: &Continuation) -> Option<Reason> {
    let (threat, after): (Capture, &Position) =
        (Capture::best(&line.before().passed())?, line.after());
    let is_as_strong: bool =
        after.legal_moves().contains(&threat.house) && after.captures(threat.house) >= threat.taken;
    (!is_as_strong && most_at_once(after) <= threat.taken).then(|| Reason::Defends {
        threat,
        left: Capture::best(after),
    })
}

fn menace(line: &Continuation) -> Option<Capture> {
    Capture::best(&line.after().passed())
        .filter(|menace| menace.taken > most_at_once(line.before()))
}

fn quiet(line: &Continuation) -> Reason {
    let (before, after, side): (&Position, &Position, Side) =
        (line.before(), line.after(), line.before().turn());
    let path: Vec<House> = Sowing::of(before, line.first()).path;
    let crossed: usize = path.iter().filter(|house| house.owner() != side).count();
    if before.row(!side).is_empty() {
        return Reason::Feeds(crossed);
    }
    let filled = path.iter().copied().find(|&house| {
        house.owner() == side
            && is_weak(before, house)
            && !is_weak(after, house)
            && is_in_reach(after, house)
    });
    let safe_moves: usize = (before.legal_moves().into_iter())
        .filter(|&house| most_at_once(&before.after(house)) == 0)
        .count();
    let open: Option<Capture> = Capture::best(after);
    let alone_is_safe: bool = open.is_none() && safe_moves == 1 && before.count_moves() > 1;
    let waits: Option<Reason> = (crossed == 0).then(|| Reason::Waits(waiting_moves(after, side)));
    (alone_is_safe.then_some(Reason::AloneIsSafe))
        .or_else(|| built(line, side))
        .or_else(|| overloaded(line, !side))
        .or(filled.map(Reason::Fills))
        .or(waits.filter(|&waits| waits != Reason::Waits(0)))
        .or_else(|| trap(line))
        .or(waits)
        .unwrap_or(open.map_or(Reason::IsSafe, Reason::Opens))
}

/// A house of `owner` that the move makes large enough to go round the board.
pub(super) fn built(line: &Continuation, owner: Side) -> Option<Reason> {
    House::all()
        .filter(|house| house.owner() == owner)
        .find(|&house| can_lap(line.after(), house) && !can_lap(line.before(), house))
        .map(|house| Reason::Builds(house, line.after().seeds(house)))
}

/// A large house of `owner` that the move makes overshoot the other row.
pub(super) fn overloaded(line: &Continuation, owner: Side) -> Option<Reason> {
    let (before, after): (&Position, &Position) = (line.before(), line.after());
    House::all()
        .filter(|&house| house.owner() == owner && can_lap(after, house))
        .find(|&house| is_aimed(before, house) && !is_aimed(after, house))
        .map(|house| Reason::Overloads(house, after.seeds(house)))
}

/// The quiet reply that would lose most, if it would not have before the move, and to no open threat.
pub(super) fn trap(line: &Continuation) -> Option<Reason> {
    let (passed, after): (Position, &Position) = (line.before().passed(), line.after());
    let lost_before = |reply: House| match passed.legal_moves().contains(&reply) {
        true => most_at_once(&passed.after(reply)),
        false => 0,
    };
    (after.legal_moves().into_iter())
        .filter(|&reply| after.captures(reply) == 0 && line.moves().get(1) != Some(&reply))
        .filter_map(|reply| Some((reply, Capture::best(&after.after(reply))?)))
        .filter(|&(reply, capture)| capture.taken > lost_before(reply))
        .filter(|(_, capture)| menace(line).is_none_or(|menace| menace.house != capture.house))
        .max_by_key(|(_, capture)| capture.taken)
        .map(|(reply, capture)| Reason::SetsTrap(reply, capture))
}
