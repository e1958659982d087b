//! What a stone threatens, stops or prepares.

use std::cmp::Reverse;

use crate::game::{Game, Outcome, Side};
use crate::morpion::engine::node::SearchNode;
use crate::morpion::engine::shape::{Shape, Threat};
use crate::morpion::rules::cell::{Cell, CellSet, Direction};
use crate::morpion::rules::position::Position;
use crate::play::coach::continuation::Continuation;
use crate::search::searchable::Node;

/// One true thing about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Wins,
    /// It takes the one cell where the opponent would win.
    Blocks,
    /// The opponent can still win at once there.
    LetsWin(Cell),
    OpenFour,
    /// It leaves two cells to win on, other than by an open four.
    TwoWaysToWin,
    FourThree,
    /// It threatens to win there, and further such threats win by force.
    SeriesOfFours(Cell),
    /// It threatens to win there.
    Four(Cell),
    StopsOpenThree,
    /// The opponent had a move there that left two cells to win on, and has none now.
    StopsFork(Cell),
    /// The opponent has such a move there.
    LetsFork(Cell),
    TwoThrees,
    OpenThree,
    /// The opponent could have made two threats at once on that cell, and now cannot.
    StopsDoubleThreat(Cell),
    /// The mover could now make two threats at once on that cell.
    PreparesDoubleThreat(Cell),
    /// It makes two or more open twos.
    OpenTwos(usize),
    /// What it makes with the mover's stone on that cell, and no better on any line.
    Joins(Shape, Cell),
    /// What the opponent would have made here with its stone on that cell.
    Cuts(Shape, Cell),
    /// It shares no live line with any stone.
    Centre,
    Corner,
    Edge,
    Apart,
    /// No winning line through it is open to either side.
    Dead,
    /// The line's next move threatens from that cell, thanks to this stone.
    PreparesThreat(Cell),
    /// It takes the cell on which a worse move is answered.
    TakesItFirst,
    /// It threatens, and the answer leaves less than a quiet move would.
    SpendsAThreat,
    /// The mover then has so many cells to threaten from, and after a worse move so few.
    MoreThreats(usize, usize),
    /// The opponent then has so few cells to threaten from, and after a worse move so many.
    FewerThreats(usize, usize),
}

impl Reason {
    pub(super) fn is_a_threat(self) -> bool {
        use Reason::*;
        matches!(
            self,
            Wins | OpenFour
                | TwoWaysToWin
                | FourThree
                | SeriesOfFours(_)
                | TwoThrees
                | OpenThree
                | PreparesDoubleThreat(_)
        )
    }

    /// 0 for less than an open two, 1 for a quiet gain, 2 for a threat that is made or met.
    pub(super) fn weight(self) -> u8 {
        use Reason::*;
        match self {
            Joins(shape, _) => u8::from(shape >= Shape::OpenTwo),
            Cuts(shape, _) => u8::from(shape >= Shape::OpenThree),
            Centre | Corner | Edge | Apart | Dead | LetsWin(_) | LetsFork(_) => 0,
            OpenTwos(_) => 1,
            _ => 2,
        }
    }
}

/// The most pressing thing that a stone on `cell` does, and the next if it both attacks and defends.
pub(super) fn reasons(position: &Position, cell: Cell) -> (Reason, Option<Reason>) {
    let mut after: Position = position.clone();
    after.play(cell);
    let (us, them): (Side, Side) = (position.turn(), after.turn());
    if after.outcome() == Some(Outcome::Win(us)) {
        return (Reason::Wins, None);
    } else if let Some(left) = after.winning_cells(them).iter().next() {
        return (Reason::LetsWin(left), None);
    }
    let four: Option<Reason> = four(position, cell, &after);
    let three = || match count(position, cell, us, Shape::OpenThree) {
        0 => None,
        1 => Some(Reason::OpenThree),
        _ => Some(Reason::TwoThrees),
    };
    if position.wins_at(cell, them) {
        return (Reason::Blocks, four.or_else(three));
    } else if let Some(four) = four {
        return (four, None);
    }
    match answer_to_a_fork(position, &after) {
        Some(lets @ Reason::LetsFork(_)) => return (lets, None),
        Some(stops) => return (stops, three()),
        None => {}
    }
    let attack: Option<Reason> = three().or_else(|| building(position, cell, &after));
    let defence: Option<Reason> = hindering(position, cell, &after);
    let mut both: Vec<Reason> = attack.into_iter().chain(defence).collect();
    both.sort_by_key(|reason| Reverse(reason.weight()));
    match both[..] {
        [first, second] if second.weight() > 0 => (first, Some(second)),
        [first, ..] if first.weight() > 0 || cell != position.variant().centre() => (first, None),
        _ => (placement(position, cell), None),
    }
}

/// The threat that a line's first stone makes possible, if its next move carries that out.
pub(super) fn follow_up(line: &Continuation<Position>) -> Option<Reason> {
    let (next, us): (Cell, Side) = (*line.moves().get(2)?, line.before().turn());
    let [without, with]: [Threat; 2] = [0, 2].map(|ply| line.positions()[ply].threat(next, us));
    (without == Threat::None && with > Threat::None).then_some(Reason::PreparesThreat(next))
}

/// The side whose choice of threats differs more between two moves, if that favours the better.
pub(super) fn potential(worse: &Position, better: &Position) -> Option<Reason> {
    let threats = |side: Side| {
        [better, worse].map(|position| {
            let empty: CellSet = position.empty_cells();
            empty
                .iter()
                .filter(|&cell| position.threat(cell, side) > Threat::None)
                .count()
        })
    };
    let ([own, own_else], [theirs, theirs_else]) =
        (threats(!better.turn()), threats(better.turn()));
    match (
        own.saturating_sub(own_else),
        theirs_else.saturating_sub(theirs),
    ) {
        (0, 0) => None,
        (gained, denied) if gained > denied => Some(Reason::MoreThreats(own, own_else)),
        _ => Some(Reason::FewerThreats(theirs, theirs_else)),
    }
}

fn count(position: &Position, cell: Cell, side: Side, shape: Shape) -> usize {
    position
        .shapes(cell, side)
        .into_iter()
        .filter(|&own| own == shape)
        .count()
}

/// The empty cells on which a stone of `side` would make one of these threats.
fn cells_making(position: &Position, side: Side, threats: &[Threat]) -> CellSet {
    let makes_one = |&cell: &Cell| threats.contains(&position.threat(cell, side));
    position.empty_cells().iter().filter(makes_one).collect()
}

fn double_threats(position: &Position, side: Side) -> CellSet {
    cells_making(
        position,
        side,
        &[Threat::DoubleThree, Threat::FourThree, Threat::DoubleFour],
    )
}

fn four(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let us: Side = position.turn();
    let winning: CellSet = after.winning_cells(us) - position.winning_cells(us);
    let block: Cell = winning.iter().next()?;
    if position.shapes(cell, us).contains(&Shape::OpenFour) {
        return Some(Reason::OpenFour);
    } else if winning.len() > 1 {
        return Some(Reason::TwoWaysToWin);
    } else if position.threat(cell, us) == Threat::FourThree && position.variant().connect() == 5 {
        return Some(Reason::FourThree);
    }
    let mut node: SearchNode = SearchNode::with_network(after, None);
    node.make(block);
    Some(match node.verdict().or_else(|| node.forced_win()) {
        Some(1..) => Reason::SeriesOfFours(block),
        _ => Reason::Four(block),
    })
}

fn answer_to_a_fork(position: &Position, after: &Position) -> Option<Reason> {
    let them: Side = after.turn();
    let forks = |position: &Position| cells_making(position, them, &[Threat::DoubleFour]);
    if let Some(fork) = forks(after).iter().next() {
        return Some(Reason::LetsFork(fork));
    }
    let fork: Cell = forks(position).iter().next()?;
    Some(
        match position.shapes(fork, them).contains(&Shape::OpenFour) {
            true if position.variant().connect() == 5 => Reason::StopsOpenThree,
            _ => Reason::StopsFork(fork),
        },
    )
}

/// What a stone that threatens nothing adds to its own side's lines.
fn building(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let us: Side = position.turn();
    let prepared: CellSet = double_threats(after, us) - double_threats(position, us);
    match (
        prepared.iter().next(),
        count(position, cell, us, Shape::OpenTwo),
    ) {
        (Some(next), _) => Some(Reason::PreparesDoubleThreat(next)),
        (None, twos @ 2..) if position.variant().connect() == 5 => Some(Reason::OpenTwos(twos)),
        _ => partner(position, cell, us).map(|(shape, stone)| Reason::Joins(shape, stone)),
    }
}

/// What it takes from the opponent's.
fn hindering(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let them: Side = after.turn();
    let stopped: CellSet = double_threats(position, them) - double_threats(after, them);
    let named: Option<Cell> = stopped
        .iter()
        .max_by_key(|&own| (position.threat(own, them), own == cell));
    (named.map(Reason::StopsDoubleThreat))
        .or_else(|| partner(position, cell, them).map(|(shape, stone)| Reason::Cuts(shape, stone)))
}

/// The best shape that `side` would make on `cell` with a stone of its own, and the nearest such stone.
fn partner(position: &Position, cell: Cell, side: Side) -> Option<(Shape, Cell)> {
    let (size, connect): (usize, isize) = (
        position.variant().size(),
        position.variant().connect() as isize,
    );
    let nearest = |direction: Direction, sign: isize| {
        let (steps, stone): (isize, Cell) = (1..connect)
            .map_while(|steps| Some((steps, cell.step(direction, sign * steps, size)?)))
            .find(|&(_, next)| position.stone(next).is_some())?;
        (position.stone(stone) == Some(side)).then_some((steps, stone))
    };
    let lines = Direction::ALL.into_iter().zip(position.shapes(cell, side));
    lines
        .filter(|&(_, shape)| shape > Shape::Dead)
        .flat_map(|(direction, shape)| [-1, 1].map(|sign| Some((shape, nearest(direction, sign)?))))
        .flatten()
        .max_by_key(|&(shape, (steps, _))| (shape, -steps))
        .map(|(shape, (_, stone))| (shape, stone))
}

fn placement(position: &Position, cell: Cell) -> Reason {
    let is_dead = |side: Side| count(position, cell, side, Shape::Dead) == Direction::ALL.len();
    let empty: Position = Position::new(position.variant());
    let lines = |cell: Cell| -> usize {
        Direction::ALL
            .map(|line| empty.lines_through(cell, line, Side::First))
            .iter()
            .sum()
    };
    let is_edge = |index: usize| index == 0 || index + 1 == position.variant().size();
    if Side::BOTH.into_iter().all(is_dead) {
        Reason::Dead
    } else if cell == position.variant().centre() {
        Reason::Centre
    } else if is_edge(cell.row()) && is_edge(cell.col()) && position.variant().is_small() {
        Reason::Corner
    } else if lines(cell) < lines(position.variant().centre()) && !position.variant().is_small() {
        Reason::Edge
    } else {
        Reason::Apart
    }
}
