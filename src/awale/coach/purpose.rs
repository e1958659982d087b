//! True things about a move, read off the position and the line that follows.

use super::features::{Capture, can_lap, is_in_reach, is_weak, reserve};
use super::reason::Reason;
use crate::awale::rules::Ending;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::game::{Game, Side};
use crate::play::coach::continuation::Continuation;
use crate::play::coach::material::Captures;

pub(super) type Line = Continuation<Position>;

/// A capture of so many seeds outweighs whatever else a move does.
const LARGE: u8 = 5;

/// The most telling fact about the first move of a line.
pub(super) fn reason(line: &Line) -> Reason {
    let side: Side = line.before().turn();
    match line.after().ending() {
        Some(ending) => Reason::Ends(ending, [side, !side].map(|side| line.after().score(side))),
        None => tactical(line)
            .or_else(|| winning_capture(line))
            .unwrap_or_else(|| quiet(line)),
    }
}

/// The capture that ends a forced win, however far off: it is what a quiet move there is for.
fn winning_capture(line: &Line) -> Option<Reason> {
    let ply: usize = line.moves().len() - 1;
    let ends_so: bool = line.end().ending() == Some(Ending::Majority) && ply.is_multiple_of(2);
    (line.is_win() && ends_so).then(|| Reason::Prepares {
        capture: Capture::of(&line.positions()[ply], line.moves()[ply]),
        moves: ply / 2,
    })
}

fn tactical(line: &Line) -> Option<Reason> {
    let (before, after, captures): (&Position, &Position, Captures) =
        (line.before(), line.after(), Captures::along(line));
    let at = |ply: usize| Capture::of(&line.positions()[ply], line.moves()[ply]);
    let reply: u8 = captures.at(1) as u8;
    if captures.at(0) > 0 {
        return Some(Reason::Captures {
            capture: at(0),
            reply: if line.is_win() { 0 } else { reply },
        });
    }
    let prepared: Option<usize> = captures.decisive().filter(|_| captures.balance() > 0);
    let prepares = |ply: usize| Reason::Prepares {
        capture: at(ply),
        moves: ply / 2,
    };
    let taken = |capture: Option<Capture>| capture.map_or(0, |capture| capture.taken);
    let left: u8 = taken(Capture::best(after));
    let parried: Option<Capture> =
        Capture::best(&before.passed()).filter(|threat| left < threat.taken);
    let menace: Option<Capture> =
        Capture::best(&after.passed()).filter(|menace| menace.taken > taken(Capture::best(before)));
    Some(match (prepared, parried, menace) {
        (Some(ply), ..) if at(ply).taken >= LARGE => prepares(ply),
        _ if reply > 0 && captures.balance() >= 0 && (prepared.is_some() || parried.is_none()) => {
            let [taken, given]: [u8; 2] = [0, 1].map(|first| captures.total(first) as u8);
            Reason::Sacrifices { given, taken }
        }
        (_, Some(threat), _) => Reason::Defends { threat, left },
        _ if reply > 0 => Reason::Concedes(at(1)),
        (.., Some(menace)) => Reason::Threatens(menace),
        _ => prepares(prepared?),
    })
}

fn quiet(line: &Line) -> Reason {
    let (before, after, side): (&Position, &Position, Side) =
        (line.before(), line.after(), line.before().turn());
    let path: Vec<House> = Sowing::of(before, line.first()).path;
    let (kept, crossed): (Vec<House>, Vec<House>) =
        path.into_iter().partition(|house| house.owner() == side);
    let built = kept
        .iter()
        .find(|&&house| can_lap(after, house) && !can_lap(before, house));
    let filled = kept.iter().find(|&&house| {
        is_weak(before, house) && !is_weak(after, house) && is_in_reach(after, house)
    });
    let target = crossed
        .iter()
        .find(|&&house| before.seeds(house) == 0 && is_in_reach(after, house));
    let [had, has]: [usize; 2] = [before, after].map(|position| reserve(position, side));
    match (built, filled, target) {
        _ if before.row(!side).is_empty() => Reason::Feeds(crossed.len()),
        (Some(&house), ..) => Reason::Builds(house, after.seeds(house)),
        (_, Some(&house), _) => Reason::Fills(house),
        _ if crossed.is_empty() => Reason::Waits(has),
        (.., Some(&house)) => Reason::Targets(house),
        _ if had == 0 && has > 0 => Reason::Frees(has),
        _ => Reason::Gives {
            given: crossed.len(),
            kept: after.row(side).total(),
        },
    }
}
