//! Each reason in a position made for it, and each claim checked by playing it out.

use rand::seq::IndexedRandom;

use super::*;
use crate::game::{Game, Outcome, Side};
use crate::morpion::engine::shape::Shape;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::variant::Variant;
use crate::random;
use crate::terminal::style::Notation;

/// The reason for X to play on the `*`. Rows may be cut short.
fn reason_in(size: usize, rows: &[&str]) -> Reason {
    let cells = |mark: char| -> CellSet {
        let of_row = |(row, text): (usize, &&str)| {
            text.match_indices(mark)
                .map(|(col, _)| Cell::at(row, col))
                .collect::<Vec<_>>()
        };
        rows.iter().enumerate().flat_map(of_row).collect()
    };
    let position = Position::with_stones(
        Variant::new(size).unwrap(),
        ['X', 'O'].map(cells),
        Side::First,
    );
    reasons(&position, cells('*').iter().next().unwrap()).0
}

#[test]
fn each_reason_is_given_where_it_holds() {
    let at = Cell::at;
    let cases: [(&[&str], Reason); 19] = [
        (&["XX*XX", ".OOOO"], Reason::Wins),
        (&["OOOO*"], Reason::Blocks),
        (&["*OOOO."], Reason::LetsWin(at(0, 5))),
        (&["OOOO.", ".XXX*"], Reason::LetsWin(at(0, 4))),
        (&[".XXX*"], Reason::OpenFour),
        (&["*XXX", "X", "X", "X"], Reason::TwoWaysToWin),
        (&["", "XXX*", "...X", "...X"], Reason::FourThree),
        // After the block at 0,4, a stone on 3,3 makes two fours.
        (
            &["XXX*", "...X", "", "XXX", "...X"],
            Reason::SeriesOfFours(at(0, 4)),
        ),
        (&["XXX*"], Reason::Four(at(0, 4))),
        (&[".OOO*"], Reason::StopsOpenThree),
        (
            &["*OOO.X", "O", "O", "O", "", "X"],
            Reason::StopsFork(at(0, 0)),
        ),
        (&[".OOO..*"], Reason::LetsFork(at(0, 4))),
        (&["", ".*XX", ".X", ".X"], Reason::TwoThrees),
        (&[".X.X*"], Reason::OpenThree),
        (
            &["", ".*OO", ".O", ".O"],
            Reason::StopsDoubleThreat(at(1, 1)),
        ),
        (
            &["", "..X*", ".X", ".X"],
            Reason::PreparesDoubleThreat(at(1, 1)),
        ),
        (&[".OO*"], Reason::Cuts(Shape::OpenThree, at(0, 2))),
        (&["", ".*X", ".X"], Reason::OpenTwos(2)),
        (&[".*"], Reason::Edge),
    ];
    for (rows, expected) in cases {
        assert_eq!(reason_in(15, rows), expected, "{rows:?}");
    }
}

#[test]
fn the_small_board_has_true_reasons_too() {
    assert_eq!(reason_in(3, &["", ".*"]), Reason::Centre);
    assert_eq!(reason_in(3, &["X*", ".O"]), Reason::Four(Cell::at(0, 2)));
    assert_eq!(
        reason_in(3, &["XO", ".XO", "*.O"]),
        Reason::LetsWin(Cell::at(0, 2))
    );
    assert_eq!(reason_in(3, &["XOX", "XOO", "OX*"]), Reason::Dead);
}

fn with(position: &Position, side: Side, cell: Cell) -> Position {
    let mut next = position.clone();
    next.put(cell, side);
    next
}

fn ways_to_win(position: &Position, side: Side) -> usize {
    position
        .empty_cells()
        .iter()
        .filter(|&cell| position.wins_at(cell, side))
        .count()
}

fn can_fork(position: &Position, side: Side) -> bool {
    position
        .empty_cells()
        .iter()
        .any(|cell| ways_to_win(&with(position, side, cell), side) > 1)
}

/// Whether a stone there would leave a fork that no one stone prevents, or force a block first.
fn is_double(position: &Position, side: Side, cell: Cell) -> bool {
    let next = with(position, side, cell);
    ways_to_win(&next, side) > 0 || can_fork(&next, side)
}

#[test]
fn every_claim_holds_when_it_is_played_out() {
    use Reason::*;
    let mut rng = random::seeded(1);
    for _ in 0..10 {
        let mut before = Position::new(Variant::new(8).unwrap().with_connect(5).unwrap());
        while let Some(&cell) = before.legal_moves().choose(&mut rng) {
            let (us, them) = (before.turn(), !before.turn());
            let mut after = before.clone();
            after.play(cell);
            let is_in_line = |stone: Cell| {
                let (rows, cols) = (
                    stone.row().abs_diff(cell.row()),
                    stone.col().abs_diff(cell.col()),
                );
                rows.max(cols) < 5 && (rows == cols || rows.min(cols) == 0)
            };
            let (first, second) = reasons(&before, cell);
            for reason in [first].into_iter().chain(second) {
                let holds = match reason {
                    Wins => after.outcome() == Some(Outcome::Win(us)),
                    Blocks => ways_to_win(&before, them) == 1 && ways_to_win(&after, them) == 0,
                    LetsWin(cell) => after.wins_at(cell, them),
                    OpenFour | TwoWaysToWin => ways_to_win(&after, us) > 1,
                    FourThree => ways_to_win(&after, us) > 0,
                    Four(cell) | SeriesOfFours(cell) => after.wins_at(cell, us),
                    StopsOpenThree | StopsFork(_) => {
                        can_fork(&before, them) && !can_fork(&after, them)
                    }
                    LetsFork(cell) => ways_to_win(&with(&after, them, cell), them) > 1,
                    TwoThrees | OpenThree => can_fork(&after, us),
                    StopsDoubleThreat(cell) => is_double(&before, them, cell),
                    PreparesDoubleThreat(cell) => is_double(&after, us, cell),
                    Joins(_, stone) => before.stone(stone) == Some(us) && is_in_line(stone),
                    Cuts(_, stone) => before.stone(stone) == Some(them) && is_in_line(stone),
                    _ => ways_to_win(&after, us) == ways_to_win(&before, us),
                };
                assert!(holds, "{before} {cell} {reason:?}");
            }
            before = after;
        }
    }
}

#[test]
fn cells_are_named_in_the_notation_that_was_chosen() {
    let mut position = Position::new(Variant::new(15).unwrap());
    for text in ["h8", "a1"] {
        position.play(position.read_move(text).unwrap());
    }
    let display = DisplayOptions {
        notation: Notation::Letters,
        ..DisplayOptions::default()
    };
    let line = Continuation::written(&[position], "i9", 0);
    assert_eq!(
        Position::purpose(&line, display),
        "makes an open two with h8"
    );
}
