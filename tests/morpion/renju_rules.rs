//! Renju's forbidden points, against other programs and against the rules read word for word.

use ludotheque::morpion::{Cell, Foul, MoveError, Position, Rule, Variant, VariantError};
use ludotheque::{Game, Outcome, Record, Side};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// X to play, and both empty cells would make an overline.
pub const ONLY_FORBIDDEN_POINTS: &str = "XX.XXX/OXOOOX/OOOXXO/OOXOOO/OOXOOX/XXX.XX";

pub fn renju(size: usize) -> Variant {
    Variant::new(size).unwrap().with_rule(Rule::Renju)
}

pub fn game(moves: &str) -> Record<Position> {
    let mut record = Record::new(Position::new(renju(15)));
    for text in moves.split_whitespace() {
        record.play_text(text).unwrap();
    }
    record
}

/// A row of the table, with its cells row first.
pub struct Case {
    pub kind: &'static str,
    pub moves: String,
    /// In reading order.
    pub forbidden: Vec<Cell>,
}

pub fn cases() -> Vec<Case> {
    let cells = |list: &str| -> Vec<Cell> {
        let pairs = list.split(' ').filter_map(|cell| cell.split_once(','));
        pairs
            .map(|(x, y)| Cell::new(y.parse().unwrap(), x.parse().unwrap()).unwrap())
            .collect()
    };
    let case = |row: &'static str| {
        let [_, kind, moves, forbidden] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let moves: Vec<String> = cells(moves).iter().map(Cell::to_string).collect();
        let mut forbidden = cells(forbidden);
        forbidden.sort();
        Case {
            kind,
            moves: moves.join(" "),
            forbidden,
        }
    };
    let rows = include_str!("forbidden.tsv")
        .lines()
        .filter(|row| !row.starts_with('#'));
    rows.skip(1).map(case).collect()
}

fn all_cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size * size).map(move |index| Cell::new(index / size, index % size).unwrap())
}

type Point = (i32, i32);

const LINES: [Point; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The rules as they are written, which put stones down and count them.
#[derive(Clone)]
struct Literal(Vec<Vec<u8>>);

impl Literal {
    /// The edge is as good as a white stone.
    fn at(&self, (row, col): Point) -> u8 {
        let cell = || {
            self.0
                .get(usize::try_from(row).ok()?)?
                .get(usize::try_from(col).ok()?)
        };
        cell().copied().unwrap_or(b'O')
    }

    /// Asks a question with one more black stone on the board.
    fn with<T>(&mut self, (row, col): Point, ask: impl FnOnce(&mut Literal) -> T) -> T {
        self.0[row as usize][col as usize] = b'X';
        let answer = ask(self);
        self.0[row as usize][col as usize] = b'.';
        answer
    }

    /// The unbroken black stones through a stone, in order.
    fn run(&self, stone: Point, line: Point) -> Vec<Point> {
        let count = |sign: i32| {
            (1..)
                .take_while(|&n| self.at(step(stone, line, sign * n)) == b'X')
                .count() as i32
        };
        (-count(-1)..=count(1))
            .map(|n| step(stone, line, n))
            .collect()
    }

    fn empty_points(&self, stone: Point, line: Point) -> Vec<Point> {
        (-4..=4)
            .map(|n| step(stone, line, n))
            .filter(|&point| self.at(point) == b'.')
            .collect()
    }

    /// Each set of four stones, this one among them, that a fifth makes a five.
    fn fours(&mut self, stone: Point, line: Point) -> usize {
        let mut fours: Vec<Vec<Point>> = Vec::new();
        for fifth in self.empty_points(stone, line) {
            let mut run = self.with(fifth, |board| board.run(stone, line));
            if run.len() == 5 && run.contains(&fifth) {
                run.retain(|&point| point != fifth);
                fours.push(run);
            }
        }
        fours.dedup();
        fours.len()
    }

    /// A run of four that either end makes a five.
    fn is_straight_four(&mut self, stone: Point, line: Point) -> bool {
        let run = self.run(stone, line);
        run.len() == 4
            && [step(run[0], line, -1), step(run[3], line, 1)]
                .into_iter()
                .all(|end| {
                    self.at(end) == b'.'
                        && self.with(end, |board| board.run(stone, line).len() == 5)
                })
    }

    fn makes_five(&mut self, point: Point) -> bool {
        self.with(point, |board| {
            LINES.iter().any(|&line| board.run(point, line).len() == 5)
        })
    }

    /// Whether a fourth stone makes a straight four; if `is_strict`, by a move that is neither a
    /// five nor forbidden.
    fn is_three(&mut self, stone: Point, line: Point, is_strict: bool) -> bool {
        self.empty_points(stone, line).into_iter().any(|fourth| {
            self.with(fourth, |board| {
                board.run(stone, line).contains(&fourth) && board.is_straight_four(stone, line)
            }) && (!is_strict || (!self.makes_five(fourth) && self.foul(fourth, true).is_none()))
        })
    }

    fn foul(&mut self, point: Point, is_strict: bool) -> Option<Foul> {
        if self.at(point) != b'.' || self.makes_five(point) {
            return None;
        }
        self.with(point, |board| {
            if LINES.iter().any(|&line| board.run(point, line).len() > 5) {
                Some(Foul::Overline)
            } else if LINES
                .iter()
                .map(|&line| board.fours(point, line))
                .sum::<usize>()
                > 1
            {
                Some(Foul::DoubleFour)
            } else {
                let threes = LINES
                    .iter()
                    .filter(|&&line| board.is_three(point, line, is_strict));
                (threes.count() > 1).then_some(Foul::DoubleThree)
            }
        })
    }
}

fn step((row, col): Point, (down, right): Point, steps: i32) -> Point {
    (row + down * steps, col + right * steps)
}

#[test]
fn forbidden_points_are_those_that_other_programs_find() {
    let cases = cases();
    assert_eq!(cases.len(), 60);
    for Case {
        kind,
        moves,
        forbidden,
    } in cases
    {
        let position = game(&moves).position().clone();
        let legal = position.legal_moves();
        let refused =
            all_cells(15).filter(|cell| position.stone(*cell).is_none() && !legal.contains(cell));
        assert_eq!(refused.collect::<Vec<_>>(), forbidden, "{kind}: {moves}");
        assert_eq!(position.count_moves(), legal.len());
        let foul = match kind {
            "overline" => Foul::Overline,
            "double-three" => Foul::DoubleThree,
            _ if kind.starts_with("double-four") => Foul::DoubleFour,
            _ => continue,
        };
        let refusal = position.read_move(&forbidden[0].to_string());
        assert_eq!(refusal, Err(MoveError::Forbidden(forbidden[0], foul)));
    }
}

#[test]
fn forbidden_points_are_those_of_a_literal_checker() {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut fouls, mut false_threes) = ([0; 3], 0);
    for round in 0..600 {
        // O's stones keep to the last rows but for a few, so that X's have room for their shapes.
        let (size, count) = (15, 15 + round % 35);
        let mut cells = [vec![b'X'; count], vec![b'O'; round % 12]].concat();
        cells.resize(10 * size, b'.');
        cells.shuffle(&mut chance);
        let spare = (0..5 * size).filter(|index| (index / size * 2 + index % size) % 5 != 0);
        cells.resize(size * size, b'.');
        spare
            .take(count - round % 12)
            .for_each(|index| cells[10 * size + index] = b'O');
        let rows: Vec<&str> = cells
            .chunks(size)
            .map(|row| str::from_utf8(row).unwrap())
            .collect();
        let Ok(position) = Position::from_rows(renju(size), &rows, None) else {
            continue;
        };
        let mut literal = Literal(cells.chunks(size).map(<[u8]>::to_vec).collect());
        for cell in all_cells(size) {
            let point = (cell.row() as i32, cell.col() as i32);
            let apparent = literal.foul(point, false);
            let foul = apparent.and_then(|_| literal.foul(point, true));
            assert_eq!(position.foul(cell), foul, "{cell} in {position}");
            foul.into_iter().for_each(|foul| fouls[foul as usize] += 1);
            false_threes += usize::from(foul != apparent);
        }
    }
    assert!(
        fouls.iter().all(|&count| count > 100) && false_threes > 100,
        "{fouls:?} {false_threes}"
    );
}

#[test]
fn only_white_wins_by_an_overline_and_may_make_a_double_three() {
    let six = "0,0 7,2 0,2 7,3 0,4 7,4 0,6 7,6 0,8 7,7 0,10 7,5";
    assert_eq!(game(six).outcome(), Some(Outcome::Win(Side::Second)));
    assert_eq!(
        game("0,0 7,5 0,3 7,6 0,6 5,7 0,9 6,7 0,12 7,7").outcome(),
        None
    );
    // X's forbidden point is open to O.
    assert_eq!(
        game("7,5 0,0 7,6 0,3 5,7 0,6 6,7 0,9 14,14 7,7").outcome(),
        None
    );
}

#[test]
fn black_passes_when_only_forbidden_points_remain() {
    let rows: Vec<&str> = ONLY_FORBIDDEN_POINTS.split('/').collect();
    let mut record = Record::new(Position::from_rows(renju(6), &rows, None).unwrap());
    assert_eq!(
        record.position().legal_moves()[..],
        [Cell::new(0, 2).unwrap()]
    );
    record.play_text("5,3").unwrap();
    assert_eq!(record.position().to_string(), ONLY_FORBIDDEN_POINTS);
    assert_eq!(record.position().turn(), Side::Second);
    for text in ["0,2", "5,3", "5,3"] {
        record.play_text(text).unwrap();
    }
    assert_eq!(record.outcome(), Some(Outcome::Draw));
}

#[test]
fn renju_is_five_in_a_row() {
    assert_eq!(renju(15).with_connect(6), Err(VariantError::Renju(6)));
    assert_eq!(Variant::default().with_rule(Rule::Renju), renju(15));
    let four = Variant::new(9).unwrap().with_connect(4).unwrap();
    assert_eq!(four.with_rule(Rule::Renju).connect(), 5);
}
