//! The ways a stack could go on an empty board: runs, bounces, deployments and exits.
//!
//! This is the slow, literal reading of the rules. `routes` compiles it into masks for play,
//! and `refusal` walks it to explain why a move is illegal.

use arrayvec::ArrayVec;

use super::cell::{Cell, Spot};
use super::stack::{Piece, Stack};
use crate::game::Side;

/// The two things that a stack can do in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// It travels whole.
    Move,
    /// It drops a piece at each step, starting with this kind.
    Deploy(Piece),
}

/// The steps of one move or deployment. Only the last can be off the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    pub(crate) kind: MoveKind,
    pub(crate) steps: ArrayVec<Spot, { Stack::TALLEST }>,
}

impl Course {
    pub(crate) fn end(&self) -> Spot {
        self.steps[self.steps.len() - 1]
    }

    pub(crate) fn exits(&self) -> bool {
        self.end().cell().is_none()
    }

    /// The steps that are on the board.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().filter_map(|step| step.cell())
    }

    /// The cells that a move passes over before its last step.
    pub(crate) fn crossed(&self) -> impl Iterator<Item = Cell> {
        self.cells().take(self.steps.len() - 1)
    }

    /// Every way to add a run of `length` steps, or fewer if it exits, to this course.
    fn runs(
        self,
        start: Spot,
        side: Side,
        piece: Piece,
        length: usize,
    ) -> impl Iterator<Item = Course> {
        headings(side, piece)
            .iter()
            // A run never begins with a bounce.
            .filter(move |(across, _)| (0..8).contains(&(start.file + across)))
            .map(move |&heading| self.clone().run(start, heading, length))
    }

    fn run(mut self, mut spot: Spot, (mut across, ahead): Heading, length: usize) -> Course {
        for _ in 0..length {
            if !(0..8).contains(&(spot.file + across)) {
                across = -across;
            }
            spot.file += across;
            spot.rank += ahead;
            self.steps.push(spot);
            if self.exits() {
                break;
            }
        }
        self
    }
}

/// What one step adds to the file and to the rank.
type Heading = (i8, i8);

fn headings(side: Side, piece: Piece) -> &'static [Heading] {
    match (side, piece) {
        (Side::First, Piece::Square) => &[(0, 1), (-1, 0), (1, 0)],
        (Side::First, Piece::Round) => &[(-1, 1), (1, 1)],
        (Side::Second, Piece::Square) => &[(0, -1), (1, 0), (-1, 0)],
        (Side::Second, Piece::Round) => &[(1, -1), (-1, -1)],
    }
}

/// Every course of a stack: its moves, shortest first, then its deployments.
pub(crate) fn courses(side: Side, stack: Stack, from: Cell) -> Vec<Course> {
    let mut all: Vec<Course> = Vec::with_capacity(24);
    add_moves(&mut all, side, stack, from.into());
    if stack.height() > 1 {
        add_deployments(&mut all, side, stack, from.into());
    }
    all
}

fn unstarted(kind: MoveKind) -> Course {
    Course {
        kind,
        steps: ArrayVec::new(),
    }
}

fn add_moves(all: &mut Vec<Course>, side: Side, stack: Stack, from: Spot) {
    for length in 1..=Stack::TALLEST {
        for piece in Piece::BOTH {
            if length > stack.count(piece) {
                continue;
            }
            for course in unstarted(MoveKind::Move).runs(from, side, piece, length) {
                // Three squares can bounce to where one step leads, which is legal whenever
                // the bounce is.
                if all.iter().all(|known| known.end() != course.end()) {
                    all.push(course);
                }
            }
        }
    }
}

fn add_deployments(all: &mut Vec<Course>, side: Side, stack: Stack, from: Spot) {
    for first in Piece::BOTH {
        let (leading, trailing): (usize, usize) = (stack.count(first), stack.count(first.other()));
        if leading == 0 {
            continue;
        }
        for course in unstarted(MoveKind::Deploy(first)).runs(from, side, first, leading) {
            if trailing == 0 || course.exits() {
                all.push(course);
            } else {
                let turn: Spot = course.end();
                all.extend(course.runs(turn, side, first.other(), trailing));
            }
        }
    }
}
