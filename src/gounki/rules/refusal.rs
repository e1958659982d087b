//! Checking a written move against the board, and finding the rule that it breaks.

use super::cell::{Cell, Spot};
use super::course::{Course, MoveKind, courses};
use super::moves::Moves;
use super::notation::{ParsedMove, parse};
use super::position::Position;
use super::routes::{Action, Move, Route};
use super::stack::{Piece, Stack};
use crate::game::{Game, Side};

/// Why a text is not a legal move. It displays as a sentence that names the broken rule.
///
/// ```
/// use ludotheque::Game;
/// use ludotheque::gounki::Position;
///
/// let error = Position::start().read_move("a2-a3").unwrap_err();
/// assert_eq!(error.to_string(), "the round on a2 moves diagonally: b3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError(pub(crate) Refusal);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The text, which is not in the notation.
    Malformed(String),
    GameOver,
    Empty(Cell),
    /// The stack on the cell belongs to that side, whose turn it is not.
    NotYours(Cell, Side),
    /// The stack cannot do that; `legal` is what it can do.
    Broken {
        from: Cell,
        stack: Stack,
        rule: Rule,
        legal: Vec<Move>,
    },
}

/// The rule that a stack was asked to break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Backward,
    /// No run of the stack ends there.
    OutOfReach,
    /// A move names one cell, and this one names several.
    MissingSign,
    /// A move would jump over this cell.
    Blocked(Cell),
    /// This cell would hold so many pieces.
    TooTall(Cell, usize),
    SingleDeploys,
    /// The sign names a kind of piece that the stack lacks.
    NoSuchPiece(Piece),
    /// The first step is not one of the kind that the sign names.
    WrongSign(Piece),
    /// A deployment names one cell for each piece.
    DropCount,
    /// The cells are not one run for each kind of piece.
    NotRuns,
    /// A deployment would drop on this enemy.
    DeploysOnEnemy(Cell),
    TooFarToExit,
}

impl Position {
    /// The legal move that a text names.
    pub(crate) fn interpret(&self, text: &str) -> Result<Move, MoveError> {
        let refuse = |refusal: Refusal| Err(MoveError(refusal));
        let Some((from, request)) = parse(text) else {
            return refuse(Refusal::Malformed(text.trim().to_owned()));
        };
        match self.owner(from) {
            _ if self.outcome().is_some() => return refuse(Refusal::GameOver),
            None => return refuse(Refusal::Empty(from)),
            Some(owner) if owner != self.turn() => return refuse(Refusal::NotYours(from, owner)),
            Some(_) => {}
        }
        let attempt: MoveCheck = MoveCheck {
            position: self,
            from,
            stack: self.stack(from),
            courses: courses(self.turn(), self.stack(from), from),
            legal: self.moves_from(from.bit()),
        };
        let found: Result<Move, Rule> = match request {
            ParsedMove::Exit => attempt.exit(),
            ParsedMove::Travel(kind, steps) => attempt.travel(kind, &steps),
        };
        found.or_else(|rule| {
            refuse(Refusal::Broken {
                from,
                stack: attempt.stack,
                rule,
                legal: attempt.legal.to_vec(),
            })
        })
    }
}

/// A stack of the side to move, about to be asked to do something.
struct MoveCheck<'a> {
    position: &'a Position,
    from: Cell,
    stack: Stack,
    courses: Vec<Course>,
    legal: Moves,
}

impl MoveCheck<'_> {
    fn find(&self, wanted: impl Fn(&Route) -> bool) -> Option<Move> {
        self.legal.iter().copied().find(|mv| wanted(mv.route()))
    }

    fn exit(&self) -> Result<Move, Rule> {
        // The original program also writes the capture of the last piece with a `#`.
        let last_enemy = |route: &Route| route.goal == self.position.army(!self.position.turn());
        let winning: Option<Move> = self
            .find(|route| route.action == Action::Exit)
            .or_else(|| self.find(last_enemy));
        winning.ok_or_else(|| {
            let mut exits = self.courses.iter().filter(|course| course.exits());
            let obstacle: Option<Rule> = exits.find_map(|course| self.obstacle(course));
            obstacle.unwrap_or(Rule::TooFarToExit)
        })
    }

    fn travel(&self, kind: MoveKind, steps: &[Spot]) -> Result<Move, Rule> {
        let named = |course: &&Course| match kind {
            MoveKind::Move => [course.end()] == steps,
            MoveKind::Deploy(_) => *course.steps == *steps,
        };
        let mut alike = self.courses.iter().filter(|course| course.kind == kind);
        let Some(course) = alike.find(named) else {
            return Err(self.misshapen(kind, steps));
        };
        if let Some(rule) = self.obstacle(course) {
            return Err(rule);
        }
        let same = |route: &Route| match (route.action, kind) {
            (Action::Exit, _) => course.exits(),
            (Action::Move, MoveKind::Move) => Spot::from(route.to()) == course.end(),
            (Action::Deploy(first), _) => {
                kind == MoveKind::Deploy(first)
                    && route
                        .drops()
                        .iter()
                        .map(|&cell| Spot::from(cell))
                        .eq(course.steps.clone())
            }
            (Action::Move, MoveKind::Deploy(_)) => false,
        };
        self.find(same).ok_or(Rule::OutOfReach)
    }

    /// Why these steps would be illegal even on an empty board.
    fn misshapen(&self, kind: MoveKind, steps: &[Spot]) -> Rule {
        let start: Spot = self.from.into();
        let ahead: i8 = if self.position.turn() == Side::First {
            1
        } else {
            -1
        };
        let first_step_fits = |course: &Course| course.kind == kind && course.steps[0] == steps[0];
        let first_is_step = |course: &Course| course.steps[0] == steps[0];
        match kind {
            _ if (steps[0].rank - start.rank) * ahead < 0 => Rule::Backward,
            MoveKind::Move if steps.len() > 1 => Rule::MissingSign,
            MoveKind::Move => Rule::OutOfReach,
            MoveKind::Deploy(_) if self.stack.height() == 1 => Rule::SingleDeploys,
            MoveKind::Deploy(first) if self.stack.count(first) == 0 => Rule::NoSuchPiece(first),
            MoveKind::Deploy(_) if steps.len() != self.stack.height() => Rule::DropCount,
            MoveKind::Deploy(first)
                if !self.courses.iter().any(first_step_fits)
                    && self.courses.iter().any(first_is_step) =>
            {
                Rule::WrongSign(first)
            }
            MoveKind::Deploy(_) => Rule::NotRuns,
        }
    }

    /// The first thing on the board that stops a course.
    fn obstacle(&self, course: &Course) -> Option<Rule> {
        let enemy = |cell: Cell| self.position.owner(cell) == Some(!self.position.turn());
        let height = |cell: Cell| match cell == self.from {
            true => 0,
            false => self.position.stack(cell).height(),
        };
        let overflow = |cell: Cell, added: usize| {
            let total: usize = height(cell) + added;
            (total > Stack::TALLEST).then_some(Rule::TooTall(cell, total))
        };
        if course.kind == MoveKind::Move {
            let jumped: Option<Cell> = course.crossed().find(|&cell| height(cell) > 0);
            let end: Option<Cell> = course.end().cell().filter(|&cell| !enemy(cell));
            return jumped
                .map(Rule::Blocked)
                .or_else(|| overflow(end?, self.stack.height()));
        }
        course.cells().find_map(|cell| match enemy(cell) {
            true => Some(Rule::DeploysOnEnemy(cell)),
            false => overflow(cell, course.cells().filter(|&drop| drop == cell).count()),
        })
    }
}
