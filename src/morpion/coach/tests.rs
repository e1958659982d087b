//! Each reason in a position made for it, and each claim checked by playing it out.

use rand::seq::IndexedRandom;

use super::*;
use crate::game::Outcome;
use crate::morpion::engine::shape::Shape;
use crate::morpion::rules::cell::{CellSet, Direction};
use crate::morpion::rules::variant::Variant;
use crate::play::coach::agreement;
use crate::play::coach::assessment::Assessment;
use crate::play::coach::wording::purpose;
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
    reasons(&position, cells('*').iter().next().unwrap())[0]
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
            for reason in reasons(&before, cell) {
                let holds = match reason {
                    Wins => after.outcome() == Some(Outcome::Win(us)),
                    WinsByOverline(_) => after.winning_stones(us).len() > 5,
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

/// Whether a stone there would threaten to win, or to make two ways to win along one line.
fn threatens_along(position: &Position, side: Side, cell: Cell, direction: Direction) -> bool {
    let on_the_line =
        || (-4..=4).filter_map(|steps| cell.step(direction, steps, position.variant().size()));
    let is_five = |position: &Position, gap: Cell| {
        let run = |sign: isize| {
            let cells = (1..)
                .map_while(|steps| gap.step(direction, sign * steps, position.variant().size()));
            cells
                .take_while(|&next| position.stone(next) == Some(side))
                .count()
        };
        position.stone(gap).is_none() && run(1) + run(-1) >= 4
    };
    let ways = |position: &Position| on_the_line().filter(|&gap| is_five(position, gap)).count();
    let next = with(position, side, cell);
    is_five(position, cell)
        || ways(&next) > 0
        || on_the_line()
            .any(|more| next.stone(more).is_none() && ways(&with(&next, side, more)) > 1)
}

/// The rows, columns and diagonals with a cell to threaten from, each known by its first cell.
fn lines_with_a_threat(position: &Position, side: Side) -> usize {
    let of = |direction: Direction| {
        let start = |cell: Cell| {
            (0..)
                .map_while(|steps| cell.step(direction, -steps, position.variant().size()))
                .last()
        };
        let cells = position.empty_cells();
        let threats = cells
            .iter()
            .filter(|&cell| threatens_along(position, side, cell, direction));
        threats.filter_map(start).collect::<CellSet>().len()
    };
    Direction::ALL.into_iter().map(of).sum()
}

#[test]
fn every_difference_holds_along_any_two_lines() {
    use Reason::*;
    let mut rng = random::seeded(2);
    let distance = |one: Cell, other: Cell| {
        one.row()
            .abs_diff(other.row())
            .max(one.col().abs_diff(other.col()))
    };
    let is_threat = |position: &Position, cell: Cell| {
        Direction::ALL
            .into_iter()
            .any(|direction| threatens_along(position, position.turn(), cell, direction))
    };
    for _ in 0..5 {
        let mut before = Position::new(Variant::new(9).unwrap().with_connect(5).unwrap());
        for _ in 0..24 {
            let (us, them) = (before.turn(), !before.turn());
            let [worse, better] =
                [(); 2].map(|()| Continuation::random(&before, is_threat, &mut rng));
            let threatens = |line: &Continuation, side: Side, cell: Cell| {
                line.steps().any(|(position, mv)| {
                    (position.turn(), mv) == (side, cell) && is_threat(position, cell)
                })
            };
            let lines =
                |side: Side| [&better, &worse].map(|line| lines_with_a_threat(line.after(), side));
            let stones = CellSet::square(9) - before.empty_cells();
            let nearest = |line: &Continuation| {
                stones
                    .iter()
                    .map(|stone| distance(stone, line.first()))
                    .min()
            };
            let from_the_centre =
                |line: &Continuation| distance(line.first(), before.variant().centre());
            for reason in drawback(&worse, &better)
                .into_iter()
                .chain(merit(&worse, &better))
            {
                let holds = match reason {
                    SpendsAThreat(block) => {
                        is_threat(&before, worse.first()) && worse.moves()[1] == block
                    }
                    Strays(steps) => nearest(&worse) == Some(steps) && nearest(&better) == Some(1),
                    AllowsAttack(cells) => cells.iter().all(|&cell| threatens(&worse, them, cell)),
                    Attacks(cells) => cells.iter().all(|&cell| threatens(&better, us, cell)),
                    PreparesThreat(cell) => threatens(&better, us, cell),
                    TakesItFirst => worse.moves()[1] == better.first(),
                    MoreLines(many, few) => many > few && lines(us) == [many, few],
                    FewerLines(few, many) => many > few && lines(them) == [few, many],
                    Touches(stone) => {
                        stones.contains(stone) && distance(stone, better.first()) == 1
                    }
                    MoreRoom => from_the_centre(&better) < from_the_centre(&worse),
                    _ => false,
                };
                assert!(
                    holds,
                    "{before} {:?} {:?} {reason:?}",
                    worse.moves(),
                    better.moves()
                );
            }
            before = worse.after().clone();
            if before.outcome().is_some() {
                break;
            }
        }
    }
}

fn in_letters() -> DisplayOptions {
    DisplayOptions {
        notation: Notation::Letters,
        ..DisplayOptions::default()
    }
}

fn after(moves: &str) -> [Position; 1] {
    let start = Position::new(Variant::new(15).unwrap());
    [Continuation::written(&[start], moves, 0).end().clone()]
}

#[test]
fn cells_are_named_in_the_notation_that_was_chosen() {
    let line = Continuation::written(&after("h8 a1"), "i9", 0);
    assert_eq!(purpose(&line, in_letters()), "makes an open two with h8");
}

#[test]
fn renju_has_reasons_of_its_own() {
    // h8 would give X a double three, and O's stones on its diagonal are closed by m3.
    let ban = "f8 j6 g8 k5 h10 a1 h9 a4 m3";
    // The three of h8's column becomes a straight four only at h11, which would be a double four.
    let false_three = "h10 h6 h9 a1 d11 c11 e11 a4 f11 a7";
    let four_three = format!("{false_three} e8 d8 f8 o1 g8 o4");
    #[rustfmt::skip]
    let cases = [
        (ban.to_owned(), "l4", "prepares a four that X may not block, as h8 is forbidden"),
        (format!("{ban} l4"), "o15", "lets O make a four through the forbidden point h8"),
        (format!("{ban} l4"), "i7", "keeps O from making a four through the forbidden point h8"),
        (format!("{ban} l4 o15"), "i7", "makes a four that X may not block, as h8 would be a double three"),
        (format!("{ban} l4 o15 i7"), "o1", "cannot stop O's win at h8, a forbidden point"),
    ];
    let said = |variant: Variant, game: &str, mv: &str| {
        let start = Continuation::written(&[Position::new(variant)], game, 0)
            .end()
            .clone();
        purpose(&Continuation::written(&[start], mv, 0), in_letters())
    };
    for (game, mv, expected) in cases {
        let said = said(Variant::RENJU, &game, mv);
        assert!(said.starts_with(expected), "{said}");
    }
    for game in [false_three, &four_three] {
        assert!(said(Variant::new(15).unwrap(), game, "h8").contains("an open three"));
        assert!(!said(Variant::RENJU, game, "h8").contains("an open three"));
    }
}

#[test]
fn a_line_that_is_too_long_is_told_as_such() {
    let exact = Variant::RENJU.with_rule(Rule::Exact);
    let line = |variant: Variant, game: &str, mv: &str, score: i32| {
        let start = Continuation::written(&[Position::new(variant)], game, 0);
        Continuation::written(&[start.end().clone()], mv, score)
    };
    let split = "d8 a1 e8 o1 f8 a15 h8 o15 i8 h1";
    let closed = "d8 c8 e8 o1 f8 a15";
    #[rustfmt::skip]
    let cases = [
        (exact, split, "g8", "makes 6 in a row without winning"),
        (exact, "d8 d2 e8 e2 f8 f2 h8 o15 i8 h15", "g8", "lets O make two ways to win at c2 and makes 6 in a row without winning"),
        (Variant::new(15).unwrap(), split, "g8", "wins with 6 in a row"),
        (Variant::RENJU, "a1 d8 o1 e8 a15 f8 o15 h8 h1 i8 a8", "g8", "wins with 6 in a row"),
        // The same stone makes five in its column.
        (exact, &format!("{split} g9 a3 g10 a5 g11 a7 g12 a9"), "g8", "makes 5 in a row"),
        (exact, "e8 a1 f8 o1 g8 a15 j8 o15", "h8", "makes a four that O must block at d8 and cannot win at i8, which would make 6 in a row"),
        (exact, closed, "i8", "spoils its own line through f8, as more than 5 in a row does not win"),
        (exact, closed, "h8", "makes a four that O must block at g8"),
    ];
    for (variant, game, mv, expected) in cases {
        assert_eq!(purpose(&line(variant, game, mv, 0), in_letters()), expected);
    }
    let [worse, better] = ["i8", "f9"].map(|mv| line(exact, closed, mv, 0));
    assert_eq!(
        drawback(&worse, &better),
        Some(Reason::Spoils(Cell::at(7, 5)))
    );
    let [worse, better] = ["i8", "f9"].map(|mv| line(Variant::new(15).unwrap(), closed, mv, 0));
    assert!(!matches!(
        drawback(&worse, &better),
        Some(Reason::Spoils(_))
    ));
}

#[test]
fn an_even_board_has_four_central_cells() {
    let start = [Position::new(Variant::new(4).unwrap())];
    let said = |mv| purpose(&Continuation::written(&start, mv, 0), in_letters());
    for mv in ["b2", "b3", "c2", "c3"] {
        assert!(said(mv).contains("centre"), "{mv} {}", said(mv));
    }
    assert!(!said("a2").contains("centre"));
}

#[test]
fn two_quiet_stones_are_told_apart() {
    #[rustfmt::skip]
    let cases = [
        ("h8", "j6", "i9", "j6 stands 2 cells from the nearest stone, out of the play; i9 stays in contact, next to h8."),
        ("h8 g5 h7 a1 h6", "h9", "h5", "h9 only stops X's open three; h5 stops X's open three and makes an open two with g5."),
        ("h8 a1 h7 a3", "h6 h5", "g7", "h6 spends a threat, which O simply blocks at h5; g7 has 3 lines where one more stone makes a threat, against 1."),
    ];
    for (game, played, best, expected) in cases {
        let line = |moves: &str, score: i32| Continuation::written(&after(game), moves, score);
        assert_eq!(
            Assessment::of(line(played, 0), line(best, 300)).reason(in_letters()),
            expected
        );
    }
}

#[test]
fn the_hint_the_tutor_and_the_review_agree() {
    agreement::check(&Position::new(Variant::new(15).unwrap()), 2);
}
