//! A sixth game: Connect Four, which our players take up from its rules and an evaluation.
//!
//! `cargo run --release --example connect_four` has `r4` play a match against `r2`, then shows
//! one of its games against `r3`.

use std::error::Error;
use std::fmt;

use arrayvec::ArrayVec;
use ludotheque::{Agent, Computer, Evaluate, Game, Outcome, Record, Side, Tally, play_match};

const COLUMNS: usize = 7;
const ROWS: usize = 6;

/// A set of cells. Each column takes seven bits from the bottom up; the seventh stays empty, so
/// that no line runs from one column's top to the next one's foot.
type Cells = u64;

const STRIDE: usize = ROWS + 1;
const FIRST_COLUMN: Cells = (1 << ROWS) - 1;
const BOTTOM_ROW: Cells = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
const BOARD: Cells = BOTTOM_ROW * FIRST_COLUMN;

/// The shifts that step along a column, a row and the two diagonals.
const DIRECTIONS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

/// A move: the column in which a disc is dropped, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Column(usize);

impl Column {
    const MIDDLE: Column = Column(COLUMNS / 2);

    fn cells(self) -> Cells {
        FIRST_COLUMN << (self.0 * STRIDE)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Position {
    discs: [Cells; 2],
}

impl Position {
    fn occupied(&self) -> Cells {
        self.discs[0] | self.discs[1]
    }

    /// The lowest empty cell of a column; none if it is full.
    fn landing(&self, column: Column) -> Cells {
        (self.occupied() + BOTTOM_ROW) & column.cells()
    }

    /// The empty cells that would give a side four in a row.
    fn threats(&self, side: Side) -> Cells {
        let own: Cells = self.discs[side.index()];
        let along = |step: usize| {
            let before: Cells = own << step & own << (2 * step);
            let after: Cells = own >> step & own >> (2 * step);
            before & (own << (3 * step) | own >> step) | after & (own >> (3 * step) | own << step)
        };
        let cells: Cells = DIRECTIONS.iter().fold(0, |all, &step| all | along(step));
        cells & BOARD & !self.occupied()
    }
}

fn has_four(discs: Cells) -> bool {
    DIRECTIONS.iter().any(|&step| {
        let pairs: Cells = discs & discs >> step;
        pairs & pairs >> (2 * step) != 0
    })
}

#[derive(Debug)]
struct NoSuchMove;

impl fmt::Display for NoSuchMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a move is a column with room, 1 to {COLUMNS}")
    }
}

impl Error for NoSuchMove {}

impl Game for Position {
    type Move = Column;
    type Moves = ArrayVec<Column, COLUMNS>;
    type MoveError = NoSuchMove;

    fn turn(&self) -> Side {
        Side::BOTH[self.occupied().count_ones() as usize % 2]
    }

    fn outcome(&self) -> Option<Outcome> {
        let last: Side = !self.turn();
        if has_four(self.discs[last.index()]) {
            return Some(Outcome::Win(last));
        }
        (self.occupied() == BOARD).then_some(Outcome::Draw)
    }

    fn legal_moves(&self) -> Self::Moves {
        if self.outcome().is_some() {
            return ArrayVec::new();
        }
        let columns = (0..COLUMNS).map(Column);
        columns
            .filter(|&column| self.landing(column) != 0)
            .collect()
    }

    fn play(&mut self, column: Column) {
        self.discs[self.turn().index()] |= self.landing(column);
    }

    fn key(&self) -> u64 {
        // The sum is different for every position; the rest spreads its bits.
        let mixed: u64 = (self.discs[0] + self.occupied()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn read_move(&self, text: &str) -> Result<Column, NoSuchMove> {
        let mut moves = self.legal_moves().into_iter();
        moves
            .find(|&column| self.write_move(column) == text.trim())
            .ok_or(NoSuchMove)
    }

    fn write_move(&self, column: Column) -> String {
        (column.0 + 1).to_string()
    }
}

impl Evaluate for Position {
    const MOVE_INDICES: usize = COLUMNS;

    fn move_index(column: Column) -> usize {
        column.0
    }

    fn evaluate(&self) -> i32 {
        let worth = |side: Side| {
            let central: Cells = self.discs[side.index()] & Column::MIDDLE.cells();
            (100 * self.threats(side).count_ones() + 30 * central.count_ones()) as i32
        };
        worth(self.turn()) - worth(!self.turn())
    }

    /// The middle columns lie on the most lines.
    fn order_hint(&self, column: Column) -> i32 {
        -(column.0.abs_diff(Column::MIDDLE.0) as i32)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..ROWS).rev() {
            for column in 0..COLUMNS {
                let cell: Cells = 1 << (column * STRIDE + row);
                let owner: Option<usize> = self.discs.iter().position(|discs| discs & cell != 0);
                write!(formatter, " {}", owner.map_or('.', |side| ['X', 'O'][side]))?;
            }
            writeln!(formatter)?;
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let start: Position = Position::default();
    let mut engine: Computer<Position> = Computer::new("r4:nodes=50000", 1)?;
    let tally: Tally = play_match(&start, &mut engine, &mut Computer::new("r2", 2)?, 10, 1);
    println!(
        "r4 against r2: +{} ={} -{}",
        tally.wins, tally.draws, tally.losses
    );

    let mut players: [Computer<Position>; 2] = [engine, Computer::new("r3:depth=4", 3)?];
    let mut game: Record<Position> = Record::new(start);
    while let Some(column) = players[game.position().turn().index()].choose(&game) {
        game.play(column);
    }
    println!("r4 (X) against r3: {}", game.notation().join(" "));
    print!("{}", game.position());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_are_counted_as_the_rules_say() {
        // No game ends before ply 7, and only seven sequences of 7 plies overfill a column.
        let game = Record::new(Position::default());
        assert_eq!(
            [game.perft(6), game.perft(7)],
            [7_u64.pow(6), 7_u64.pow(7) - 7]
        );
    }

    #[test]
    fn r4_finds_the_win_by_an_open_three() {
        let mut game = Record::new(Position::default());
        for column in ["3", "3", "4", "4"] {
            game.play_text(column).unwrap();
        }
        let analysis = Computer::new("r4:nodes=5000", 1)
            .unwrap()
            .analyse(&game)
            .unwrap();
        assert!([Column(1), Column(4)].contains(&analysis.best_move()));
        assert_eq!(analysis.mate(), Some(3));
    }
}
