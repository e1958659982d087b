//! True things about a move, read off the position and the line that follows.

use std::collections::BTreeSet;

use crate::awale::rules::Ending;
use crate::awale::rules::board::{HOUSES, House, ROW};
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::game::{Game, Side};
use crate::play::coach::continuation::Continuation;
use crate::play::coach::material::Captures;

type Line = Continuation<Position>;

/// A capture of so many seeds outweighs whatever else a move does.
const LARGE: u8 = 5;

/// A move that captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Capture {
    pub(super) house: House,
    /// The seeds that it lifts.
    pub(super) sown: u8,
    pub(super) taken: u8,
}

impl Capture {
    fn of(position: &Position, house: House) -> Capture {
        Capture {
            house,
            sown: position.seeds(house),
            taken: position.captures(house),
        }
    }

    /// The most that the player to move can capture at once.
    pub(super) fn best(position: &Position) -> Option<Capture> {
        let captures = position
            .legal_moves()
            .into_iter()
            .map(|house| Capture::of(position, house));
        captures
            .filter(|capture| capture.taken > 0)
            .max_by_key(|capture| capture.taken)
    }

    pub(super) fn laps(self) -> bool {
        usize::from(self.sown) >= HOUSES
    }
}

/// One true thing about a move. Numbers count seeds, unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// With the final scores, the mover's first.
    Ends(Ending, [u8; 2]),
    /// `reply` is what the expected answer captures, unless the game is won all the same.
    Captures { capture: Capture, reply: u8 },
    /// The expected answer captures, but the line's captures come to more.
    Sacrifices { given: u8, taken: u8 },
    /// The opponent threatened a capture, and now has only a smaller one, or none.
    Defends { threat: Capture, left: u8 },
    /// The expected answer captures.
    Concedes(Capture),
    /// The mover would capture more than before, if it could move again.
    Threatens(Capture),
    /// The line wins seeds, most of them by this capture, so many moves later.
    Prepares { capture: Capture, moves: usize },
    /// The opponent's row was empty.
    Feeds(usize),
    /// A house now holds enough to go round the board.
    Builds(House, u8),
    /// This house held one or two seeds, so that it could be captured, and now holds more.
    Fills(House),
    /// No seed crosses. So many moves of that kind are left.
    Waits(usize),
    /// This empty house of the opponent's now holds a seed or two.
    Targets(House),
    /// The mover's row had no move that keeps its seeds at home, and now has so many.
    Frees(usize),
    /// So many seeds cross to the opponent, and so many are left in the row.
    Gives { given: usize, kept: u8 },
    /// It lifts a house that could go round the board, and captures nothing.
    Spends(House, u8),
    /// This house is left with one or two seeds.
    Exposes(House),
    /// So many moves are left that give the opponent no seed.
    Reserves(usize),
    /// So many seeds stay in the mover's row.
    Keeps(u8),
    /// The opponent takes only so much in the next so many moves of the line.
    Holds { lost: usize, moves: usize },
}

impl Reason {
    /// The most telling fact about the first move of a line.
    pub(super) fn of(line: &Line) -> Reason {
        let side: Side = line.before().turn();
        match line.after().ending() {
            Some(ending) => {
                Reason::Ends(ending, [side, !side].map(|side| line.after().score(side)))
            }
            None => Reason::tactical(line).unwrap_or_else(|| Reason::quiet(line)),
        }
    }

    /// Whether it tells of seeds that are won or saved, or of a house that could win some.
    pub(super) fn is_concrete(self) -> bool {
        use Reason::*;
        matches!(
            self,
            Captures { .. }
                | Sacrifices { .. }
                | Defends { .. }
                | Threatens(_)
                | Prepares { .. }
                | Builds(..)
                | Fills(_)
        )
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
        let menace: Option<Capture> = Capture::best(&after.passed())
            .filter(|menace| menace.taken > taken(Capture::best(before)));
        Some(match (prepared, parried, menace) {
            (Some(ply), ..) if at(ply).taken >= LARGE => prepares(ply),
            (Some(_), ..) if reply > 0 => {
                let [taken, given]: [u8; 2] = [0, 1].map(|first| total(&captures, first) as u8);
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
        let can_lap =
            |position: &Position, house: House| usize::from(position.seeds(house)) >= HOUSES;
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
}

/// What tells against the worse of two moves, and what tells for the better.
pub(super) fn difference(worse: &Line, better: &Line) -> [Option<Reason>; 2] {
    let (before, side): (&Position, Side) = (worse.before(), worse.before().turn());
    let [lost, held]: [Captures; 2] = [worse, better].map(Captures::along);
    let is_concrete: bool = Reason::of(better).is_concrete();
    let holds: bool =
        lost.balance() < 0 && total(&held, 1) < total(&lost, 1) && held.plies() >= lost.plies();
    let is_large = |line: &Line| usize::from(before.seeds(line.first())) >= HOUSES;
    let exposed: Option<House> = House::all().find(|&house| {
        house.owner() == side
            && is_weak(worse.after(), house)
            && is_in_reach(worse.after(), house)
            && !is_weak(better.after(), house)
    });
    let reserves: [usize; 2] = [worse, better].map(|line| reserve(line.after(), side));
    let rows: [u8; 2] = [worse, better].map(|line| line.after().row(side).total());
    let [drawback, merit]: [Option<Reason>; 2] = if holds {
        [
            None,
            Some(Reason::Holds {
                lost: total(&held, 1),
                moves: held.plies() / 2,
            }),
        ]
    } else if is_large(worse) && !is_large(better) && lost.at(0) == 0 {
        [
            Some(Reason::Spends(worse.first(), before.seeds(worse.first()))),
            None,
        ]
    } else if reserves[1] >= reserves[0] + 2 {
        reserves.map(|moves| Some(Reason::Reserves(moves)))
    } else if rows[1] >= rows[0] + 2 {
        let given: usize = (before.row(side).total() - rows[0]).into();
        [
            Some(Reason::Gives {
                given,
                kept: rows[0],
            }),
            Some(Reason::Keeps(rows[1])),
        ]
    } else {
        [exposed.map(Reason::Exposes), None]
    };
    let is_alone: bool = holds || drawback.is_none();
    [drawback, merit.filter(|_| !(is_concrete && is_alone))]
}

/// The seeds captured at every other ply, from `first`.
fn total(captures: &Captures, first: usize) -> usize {
    (first..captures.plies())
        .step_by(2)
        .map(|ply| captures.at(ply))
        .sum()
}

/// Whether one more seed would make two or three.
fn is_weak(position: &Position, house: House) -> bool {
    matches!(position.seeds(house), 1 | 2)
}

/// Whether a house of the other row has seeds enough to sow as far as this one.
fn is_in_reach(position: &Position, house: House) -> bool {
    let reaches = |place: usize| {
        usize::from(position.row(!house.owner()).seeds(place)) >= ROW - place + house.place()
    };
    (0..ROW).any(reaches)
}

/// The most moves that a side could make without a seed crossing, were its row left alone.
fn reserve(position: &Position, side: Side) -> usize {
    type Row = [usize; ROW];
    let sow = |mut row: Row, place: usize| {
        let seeds: usize = std::mem::take(&mut row[place]);
        row.get_mut(place + 1..=place + seeds)?
            .iter_mut()
            .for_each(|house| *house += 1);
        (seeds > 0).then_some(row)
    };
    let next = |rows: &BTreeSet<Row>| {
        let sown = rows
            .iter()
            .flat_map(|&row| (0..ROW).filter_map(move |place| sow(row, place)));
        Some(sown.collect::<BTreeSet<Row>>()).filter(|rows| !rows.is_empty())
    };
    let row: Row = std::array::from_fn(|place| position.row(side).seeds(place).into());
    std::iter::successors(Some(BTreeSet::from([row])), next).count() - 1
}
