//! The rules and the notation.

use std::collections::HashSet;

use ludotheque::morpion::{Cell, MoveError, Position, PositionError, Rule, Variant};
use ludotheque::{Game, Outcome, Side};
use proptest::prelude::*;

const X_WINS: Option<Outcome> = Some(Outcome::Win(Side::First));

fn after(variant: Variant, moves: &str) -> Position {
    let mut position = Position::new(variant);
    for text in moves.split_whitespace() {
        position.play(position.read_move(text).unwrap());
    }
    position
}

/// X plays these cells, column first, while O fills every other cell of the last row.
fn outcome_of_crosses(rule: Rule, cells: &str) -> Option<Outcome> {
    let mut moves: Vec<String> = Vec::new();
    for (turn, cell) in cells.split(' ').enumerate() {
        let (x, y) = cell.split_once(',').unwrap();
        moves.extend([format!("{y},{x}"), format!("18,{}", 2 * turn)]);
    }
    moves.pop();
    after(Variant::new(19).unwrap().with_rule(rule), &moves.join(" ")).outcome()
}

#[test]
fn noughts_and_crosses_has_its_published_counts() {
    fn walk(
        position: &Position,
        plies: usize,
        ends: &mut Vec<(usize, Outcome)>,
        seen: &mut HashSet<Position>,
    ) {
        seen.insert(position.clone());
        ends.extend(position.outcome().map(|outcome| (plies, outcome)));
        for cell in position.legal_moves() {
            let mut next = position.clone();
            next.play(cell);
            walk(&next, plies + 1, ends, seen);
        }
    }
    let (mut ends, mut seen) = (Vec::new(), HashSet::new());
    walk(&Position::default(), 0, &mut ends, &mut seen);

    let games = |outcome| ends.iter().filter(|end| end.1 == outcome).count();
    let outcomes = [
        Outcome::Win(Side::First),
        Outcome::Win(Side::Second),
        Outcome::Draw,
    ];
    assert_eq!(ends.len(), 255_168);
    assert_eq!(outcomes.map(games), [131_184, 77_904, 46_080]);
    let wins = |plies| {
        ends.iter()
            .filter(|end| end.0 == plies && end.1 != Outcome::Draw)
            .count()
    };
    assert_eq!(
        [5, 6, 7, 8, 9].map(wins),
        [1_440, 5_328, 47_952, 72_576, 81_792]
    );
    assert_eq!(seen.len(), 5_478);
    assert_eq!(
        seen.iter()
            .filter(|position| position.outcome().is_some())
            .count(),
        958
    );
    assert_eq!(
        seen.iter().map(Position::key).collect::<HashSet<_>>().len(),
        5_478
    );

    // Of all the ways to fill nine cells, exactly those positions can be read.
    let filling = |code: usize| {
        let mark = |cell: u32| ['.', 'X', 'O'][code / 3_usize.pow(cell) % 3];
        [0, 3, 6]
            .map(|first| (first..first + 3).map(mark).collect::<String>())
            .join("/")
    };
    let read: HashSet<Position> = (0..19_683)
        .filter_map(|code| filling(code).parse().ok())
        .collect();
    assert!(read == seen);
}

#[test]
fn the_faults_of_the_coursework_are_not_ours() {
    for (cells, freestyle, exact) in [
        ("0,0 1,0 2,0 4,0 5,0 6,0", None, None),
        ("7,0 8,0 0,0 1,0 3,0 4,0 2,0", X_WINS, X_WINS),
        ("0,0 1,0 2,0 4,0 5,0 3,0", X_WINS, None),
        ("5,0 6,1 3,2 8,3 1,4", None, None),
        ("4,0 3,1 2,2 1,3 0,4", X_WINS, X_WINS),
        // A row does not wrap round the edge.
        ("17,0 18,0 0,1 1,1 2,1", None, None),
        // Six along the row, and exactly five down the column.
        ("0,0 1,0 2,0 4,0 5,0 3,1 3,2 3,3 3,4 3,0", X_WINS, X_WINS),
    ] {
        assert_eq!(
            outcome_of_crosses(Rule::Freestyle, cells),
            freestyle,
            "{cells}"
        );
        assert_eq!(outcome_of_crosses(Rule::Exact, cells), exact, "{cells}");
    }
}

#[test]
fn a_line_made_by_the_ninth_move_is_a_win() {
    let position = after(Variant::default(), "0,0 0,1 0,2 1,0 1,1 1,2 2,1 2,0 2,2");
    assert_eq!(position.outcome(), X_WINS);
    assert_eq!(position.read_move("0,0"), Err(MoveError::GameOver));
}

#[test]
fn a_whole_row_of_the_largest_board_can_be_the_line() {
    let moves: Vec<String> = (0..26).map(|col| format!("25,{col} 0,{col}")).collect();
    let variant = Variant::new(26).unwrap().with_connect(26).unwrap();
    assert_eq!(
        after(variant, moves.join(" ").trim_end_matches("0,25")).outcome(),
        X_WINS
    );
}

#[test]
fn a_cell_has_three_spellings() {
    let position = Position::new(Variant::new(19).unwrap());
    for text in ["11 7", "11,7", " 11 ,\t7 ", "h8", "H8"] {
        assert_eq!(position.read_move(text).ok(), Cell::new(11, 7), "{text}");
    }
    assert_eq!(position.read_move("i19").ok(), Cell::new(0, 8));
    for text in [
        "19 0",
        "0,19",
        "-1 0",
        "t1",
        "a0",
        "a20",
        "1 99999999999999999999",
    ] {
        assert!(
            matches!(position.read_move(text), Err(MoveError::OffBoard { .. })),
            "{text}"
        );
    }
    for text in ["", "7", "1 2 3", "1,2,3", "h", "8h", "é8", "1.5 2"] {
        assert!(
            matches!(position.read_move(text), Err(MoveError::Malformed(_))),
            "{text}"
        );
    }
}

#[test]
fn a_position_that_no_game_leads_to_is_refused() {
    let read =
        |rows: &[&str], turn| Position::from_rows(Variant::new(rows.len()).unwrap(), rows, turn);
    assert_eq!(
        read(&["XXX", "OO.", "O.."], None),
        Err(PositionError::PlayedOn(Side::First))
    );
    let two_lines = ["XXXXX.", "OOOO..", "XXXXX.", "OOOO..", "......", "O....."];
    assert_eq!(
        read(&two_lines, None),
        Err(PositionError::PlayedOn(Side::First))
    );
    assert!(matches!(
        read(&["O..", "...", "..."], None),
        Err(PositionError::Stones { .. })
    ));
    assert!(matches!(
        read(&["X..", "...", "..."], Some(Side::First)),
        Err(PositionError::Stones { .. })
    ));
    assert_eq!(
        read(&["O..", "...", "..."], Some(Side::First))
            .unwrap()
            .turn(),
        Side::First
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_a_legal_move_or_an_error(text in "[-0-9a-z, ]{0,5}|\\PC{0,6}") {
        let position = after(Variant::new(9).unwrap(), "4,4 1,1");
        if let Ok(cell) = position.read_move(&text) {
            prop_assert!(position.legal_moves().contains(&cell));
        }
    }

    #[test]
    fn any_text_is_a_position_that_reads_back_or_an_error(text in "([.xXO]{4}/){3}[.XO]{3,5}|[.XO/…é ]{0,20}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
