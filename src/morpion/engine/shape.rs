//! What a stone would make along one line, and along all four together.
//!
//! The names are those of five in a row, whatever the winning length: a "four" lacks one stone,
//! a "three" two, and so on.

use crate::game::Side;
use crate::morpion::rules::cell::{Cell, Direction, bits};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::renju::BLACK;
use crate::morpion::rules::variant::{Goal, Rule};

/// What one side sees from a cell, looking one way until an opposing stone or the edge.
///
/// Bit `n` is set for its own stone `n + 1` cells away, and the highest set bit marks the end of
/// the view. So `0b1_001` is a stone and two empty cells, and `0b1` is no room at all.
pub(crate) type Arm = u32;

/// What a stone makes along one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// No winning line fits.
    Dead,
    /// There is room, and little else.
    One,
    /// One more stone makes a three.
    Two,
    /// One more stone makes an open three.
    OpenTwo,
    /// One more stone makes a four.
    Three,
    /// One more stone makes an open four.
    OpenThree,
    /// One cell completes the line.
    Four,
    /// Either of two cells completes the line.
    OpenFour,
    /// The line is complete.
    Five,
}

impl Shape {
    /// The shape made by a stone between two arms.
    pub(crate) fn between(back: Arm, forth: Arm, goal: Goal) -> Shape {
        Stretch::between(back, forth).shape(goal)
    }

    /// A number such that the sum over four lines tells the [`Threat`].
    pub(crate) const fn force(self) -> u8 {
        match self {
            Shape::Dead | Shape::One | Shape::Two => 0,
            Shape::OpenTwo | Shape::Three => 1,
            Shape::OpenThree => 5,
            Shape::Four => 21,
            Shape::OpenFour => 42,
            Shape::Five => 169,
        }
    }
}

/// A stretch of a line with no opposing stone in it, and a stone on its `centre`.
#[derive(Clone, Copy)]
struct Stretch {
    stones: u64,
    centre: usize,
    length: usize,
}

impl Stretch {
    fn between(back: Arm, forth: Arm) -> Stretch {
        let (behind, ahead): (u32, u32) = (back.ilog2(), forth.ilog2());
        let stones_behind: u64 = u64::from(back).reverse_bits() >> 1 >> (63 - behind);
        let stones_ahead: u64 = u64::from(forth ^ 1 << ahead);
        Stretch {
            stones: stones_behind | (stones_ahead << 1 | 1) << behind,
            centre: behind as usize,
            length: (behind + 1 + ahead) as usize,
        }
    }

    fn shape(self, goal: Goal) -> Shape {
        let Some(missing) = self.gaps(goal).map(u64::count_ones).min() else {
            return Shape::Dead;
        };
        let useful: u64 = self
            .gaps(goal)
            .filter(|gaps| gaps.count_ones() == missing)
            .fold(0, |all, gaps| all | gaps);
        let leads_to = |shape: Shape| {
            bits(useful).any(|gap| {
                let stones: u64 = self.stones | 1 << gap;
                Stretch { stones, ..self }.shape(goal) == shape
            })
        };
        match missing {
            0 => Shape::Five,
            1 if useful.count_ones() > 1 => Shape::OpenFour,
            1 => Shape::Four,
            2 if leads_to(Shape::OpenFour) => Shape::OpenThree,
            2 => Shape::Three,
            3 if leads_to(Shape::OpenThree) => Shape::OpenTwo,
            3 => Shape::Two,
            _ => Shape::One,
        }
    }

    /// The empty cells of each winning line that could be made through the centre.
    fn gaps(self, goal: Goal) -> impl Iterator<Item = u64> {
        let connect: usize = goal.connect;
        let first: usize = (self.centre + 1).saturating_sub(connect);
        let end: usize = (self.centre + 1).min((self.length + 1).saturating_sub(connect));
        (first..end).filter_map(move |start| {
            let line: u64 = ((1 << connect) - 1) << start;
            let too_long: bool = (line << 1 | line >> 1) & !line & self.stones != 0;
            (!too_long || !goal.is_exact).then_some(line & !self.stones)
        })
    }
}

/// What a stone makes along its four lines together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    /// Renju does not let the stone be played.
    Forbidden,
    None,
    /// An open three.
    Three,
    /// An open three, and on another line something to go on with.
    ThreeAndMore,
    /// Two open threes.
    DoubleThree,
    Four,
    /// A four, and on another line something to go on with.
    FourAndMore,
    /// A four and an open three.
    FourThree,
    /// An open four or two fours: two ways to win.
    DoubleFour,
    Five,
}

impl Threat {
    pub(crate) const COUNT: usize = Threat::Five as usize + 1;

    /// The threat of shapes whose [`Shape::force`] adds up to this.
    pub(crate) const fn of_force(force: usize) -> Threat {
        match force {
            0..5 => Threat::None,
            5 => Threat::Three,
            6..10 => Threat::ThreeAndMore,
            10..21 => Threat::DoubleThree,
            21 => Threat::Four,
            22..26 => Threat::FourAndMore,
            26..42 => Threat::FourThree,
            42..169 => Threat::DoubleFour,
            _ => Threat::Five,
        }
    }

    /// 0 for none, and 1 more for each greater threat.
    pub(crate) const fn rank(self) -> i32 {
        self as i32 - Threat::None as i32
    }

    pub(crate) fn of(shapes: [Shape; 4]) -> Threat {
        Threat::of_force(shapes.iter().map(|shape| usize::from(shape.force())).sum())
    }
}

impl Position {
    /// What `side` sees from a cell, backwards and forwards along a line, as far as matters.
    pub(crate) fn arms(&self, cell: Cell, line: Direction, side: Side) -> [Arm; 2] {
        let reach: usize = self.variant().goal(side).reach();
        [-1, 1].map(|sign: isize| {
            let (stones, end): (Arm, Arm) = (1..=reach as isize)
                .map_while(|steps| cell.step(line, sign * steps, self.variant().size()))
                .take_while(|&next| !self.stones(!side).contains(next))
                .fold((0, 1), |(stones, bit), next| {
                    let own: bool = self.stones(side).contains(next);
                    (stones | (bit * Arm::from(own)), bit << 1)
                });
            stones | end
        })
    }

    /// What a stone of `side` on a cell would make along each line.
    pub(crate) fn shapes(&self, cell: Cell, side: Side) -> [Shape; 4] {
        Direction::ALL.map(|line| {
            let [back, forth]: [Arm; 2] = self.arms(cell, line, side);
            Shape::between(back, forth, self.variant().goal(side))
        })
    }

    /// How many winning lines through a cell, in one direction, `side` could still complete.
    pub(crate) fn lines_through(&self, cell: Cell, line: Direction, side: Side) -> usize {
        let [back, forth]: [Arm; 2] = self.arms(cell, line, side);
        Stretch::between(back, forth)
            .gaps(self.variant().goal(side))
            .count()
    }

    /// What a stone of `side` on a cell would threaten.
    pub(crate) fn threat(&self, cell: Cell, side: Side) -> Threat {
        if side != BLACK || self.variant().rule() != Rule::Renju {
            return Threat::of(self.shapes(cell, side));
        } else if self.foul(cell).is_some() {
            return Threat::Forbidden;
        }
        match Threat::of(self.shapes(cell, side)) {
            // The stone is allowed, so one of its threes is false.
            Threat::DoubleThree => Threat::ThreeAndMore,
            threat => threat,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::morpion::rules::variant::Variant;

    /// The shape that X makes on the `*` of a row, between the edges of the board.
    fn shape(row: &str, rule: Rule) -> Shape {
        let variant = Variant::new(row.len()).unwrap().with_connect(5).unwrap();
        let mut position = Position::new(variant.with_rule(rule));
        for (col, letter) in row.chars().enumerate() {
            match letter {
                'X' => position.put(Cell::at(0, col), Side::First),
                'O' => position.put(Cell::at(0, col), Side::Second),
                _ => {}
            }
        }
        position.shapes(Cell::at(0, row.find('*').unwrap()), Side::First)[0]
    }

    #[test]
    fn shapes_have_their_usual_names() {
        for (row, expected) in [
            ("XX*XX", Shape::Five),
            ("XXX*XX", Shape::Five),
            (".XX*X.", Shape::OpenFour),
            ("X.X*X.X", Shape::OpenFour),
            ("OXX*X.", Shape::Four),
            (".XX.*X.", Shape::Four),
            ("..X*X.", Shape::OpenThree),
            (".X.*X.", Shape::OpenThree),
            ("O.X*X.O", Shape::Three),
            ("..X.*.X..", Shape::Three),
            ("..X*..", Shape::OpenTwo),
            (".X..*.", Shape::OpenTwo),
            ("X*....", Shape::Two),
            ("...*...", Shape::One),
            ("OXX*XO", Shape::Dead),
        ] {
            assert_eq!(shape(row, Rule::Freestyle), expected, "{row}");
        }
    }

    #[test]
    fn a_line_that_would_be_too_long_does_not_count_under_the_exact_rule() {
        for (row, expected) in [
            ("XXX*XX", Shape::Dead),
            ("X.XXX*.", Shape::Four),
            ("X.XXX*.X", Shape::Dead),
            (".XXXX*.", Shape::Five),
        ] {
            assert_eq!(shape(row, Rule::Exact), expected, "{row}");
        }
    }
}
