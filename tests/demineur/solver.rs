use ludotheque::demineur::{Board, FirstClick, Game, Move, MoveError, Position, Spot, Status};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::rules::{open, setup};
use crate::table;

fn position(cols: usize, bombs: usize, cells: &[char]) -> Position {
    let rows: Vec<String> = cells.chunks(cols).map(String::from_iter).collect();
    format!("{cols}x{}x{bombs}\n{}", rows.len(), rows.join("\n"))
        .parse()
        .unwrap()
}

/// A random board, and a position in which each safe cell is open with the chance `shown`.
fn strewn(rows: usize, cols: usize, bombs: usize, shown: f64, seed: u64) -> (Board, Vec<char>) {
    let board = Game::new(setup(rows, cols, bombs, FirstClick::Any), seed)
        .board()
        .clone();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let symbol = |spot| match board[spot] {
        cell if !cell.is_bomb() && rng.random_bool(shown) => char::from(b'0' + cell.number()),
        _ => 'H',
    };
    let cells = board.size().spots().map(symbol).collect();
    (board, cells)
}

/// The chance of a bomb in each cell of a small position, by trying every layout.
fn enumerate(position: &Position) -> Option<Vec<f64>> {
    let spots: Vec<Spot> = position.size().spots().collect();
    let near = |one: Spot, other: Spot| {
        one.row.abs_diff(other.row) <= 1 && one.col.abs_diff(other.col) <= 1
    };
    let around = |spot: Spot| {
        (0..spots.len())
            .filter(|&cell| near(spot, spots[cell]))
            .map(|cell| 1 << cell)
            .sum::<u32>()
    };
    let clues: Vec<(u32, u32, u8)> = (0..)
        .zip(&spots)
        .filter_map(|(cell, &spot)| Some((1 << cell, around(spot), position.number(spot)?)))
        .collect();
    let fits = |bombs: &u32| {
        bombs.count_ones() as usize == position.bombs()
            && clues.iter().all(|&(own, around, number)| {
                bombs & own == 0 && (bombs & around).count_ones() == u32::from(number)
            })
    };
    let layouts: Vec<u32> = (0..1 << spots.len()).filter(fits).collect();
    let chance = |cell| {
        layouts
            .iter()
            .filter(|&&bombs| bombs >> cell & 1 == 1)
            .count() as f64
            / layouts.len() as f64
    };
    (!layouts.is_empty()).then(|| (0..spots.len()).map(chance).collect())
}

#[track_caller]
fn assert_same_chance(found: f64, expected: f64, name: &str) {
    assert!(
        (found - expected).abs() <= 1e-9,
        "{name}: {found} for {expected}"
    );
    assert_eq!(
        (found == 0.0, found == 1.0),
        (expected == 0.0, expected == 1.0),
        "{name}"
    );
}

#[test]
fn odds_match_the_table() {
    for row in table(include_str!("probabilities.tsv")) {
        let position: Position = format!("{}x{}x{}\n{}", row[1], row[2], row[3], row[4])
            .parse()
            .unwrap();
        let odds = position.odds().unwrap();
        let found: Vec<f64> = position
            .size()
            .spots()
            .filter_map(|spot| odds.chance(spot))
            .collect();
        assert!(odds.is_exact());
        assert_eq!(found.len(), row[5].split(',').count());
        for (found, expected) in found.into_iter().zip(row[5].split(',')) {
            assert_same_chance(found, expected.parse().unwrap(), row[0]);
        }
    }
}

#[test]
fn odds_and_contradictions_match_an_enumeration() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut contradictions = 0;
    for seed in 0..1500 {
        let (rows, cols) = [(4, 4), (3, 5), (2, 8), (1, 14), (15, 1), (7, 2)][seed as usize % 6];
        let bombs = rng.random_range(0..9);
        let (_, mut cells) = strewn(rows, cols, bombs, rng.random_range(0.0..0.6), seed);
        if seed % 5 == 0 {
            cells[rng.random_range(0..rows * cols)] = char::from(b'0' + rng.random_range(0..4));
        }
        let position = position(cols, bombs + usize::from(seed % 7 == 0), &cells);
        let (odds, expected) = (position.odds(), enumerate(&position));
        assert_eq!(odds.is_ok(), expected.is_some(), "{position:?}");
        contradictions += usize::from(odds.is_err());
        for (spot, expected) in position.size().spots().zip(expected.unwrap_or_default()) {
            let found = odds.as_ref().unwrap().chance(spot);
            assert_eq!(found.is_none(), position.number(spot).is_some());
            assert_same_chance(found.unwrap_or(0.0), expected, &format!("{position:?}"));
        }
    }
    assert!(contradictions > 100);
}

#[test]
fn odds_stay_exact_where_counts_outgrow_a_float() {
    // A 1 amid each of 2,000 squares of nine cells, and 3,000 more bombs in the 6,000 cells left.
    let strips: String = "H1HH".repeat(250);
    let cells: Vec<char> = (0..24)
        .flat_map(|row| {
            if row % 3 == 1 {
                strips.clone()
            } else {
                "H".repeat(1000)
            }
            .chars()
            .collect::<Vec<_>>()
        })
        .collect();
    let odds = position(1000, 5000, &cells).odds().unwrap();
    assert!(odds.is_exact());
    assert_same_chance(
        odds.chance(Spot::new(0, 0)).unwrap(),
        1.0 / 8.0,
        "beside a 1",
    );
    assert_same_chance(
        odds.chance(Spot::new(0, 3)).unwrap(),
        3000.0 / 6000.0,
        "between two",
    );
}

#[test]
fn a_tangled_position_gets_fair_odds_and_only_true_certainties() {
    let (board, cells) = strewn(120, 120, 4500, 0.35, 4);
    let odds = position(120, 4500, &cells).odds().unwrap();
    assert!(!odds.is_exact());
    let chances: Vec<(f64, bool)> = board
        .size()
        .spots()
        .filter_map(|spot| Some((odds.chance(spot)?, board[spot].is_bomb())))
        .collect();
    assert!(chances.contains(&(0.0, false)));
    assert!(!chances.contains(&(0.0, true)) && !chances.contains(&(1.0, false)));
    for fifth in 0..5 {
        let alike: Vec<_> = chances
            .iter()
            .filter(|(chance, _)| (chance * 5.0) as usize == fifth)
            .collect();
        let error: f64 = alike
            .iter()
            .map(|&&(chance, bomb)| chance - f64::from(bomb))
            .sum();
        assert!(
            error.abs() < 0.07 * alike.len() as f64,
            "{error} over {} cells",
            alike.len()
        );
    }
}

/// Opens safe cells for as long as `safe_cells` finds some.
fn assert_needs_no_guess(mut game: Game, safe_cells: impl Fn(&Position) -> Vec<Spot>) {
    while game.status() == Status::Playing {
        let safe = safe_cells(&game.board().position());
        assert!(!safe.is_empty(), "a guess is needed in\n{}", game.board());
        for spot in safe {
            if !game.board()[spot].is_exposed() {
                game.play(Move::Open(spot)).unwrap();
            }
        }
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn no_guess_boards_are_cleared_by_proofs_alone() {
    for (rows, cols, bombs, games) in [
        (9, 9, 10, 40),
        (9, 9, 35, 40),
        (16, 30, 99, 30),
        (16, 30, 170, 20),
        (60, 60, 900, 1),
        (3, 40, 25, 10),
    ] {
        for seed in 0..games {
            let mut game = Game::new(setup(rows, cols, bombs, FirstClick::NoGuess), seed);
            game.play(open(seed as usize % rows, seed as usize * 7 % cols))
                .unwrap();
            assert_eq!(game.board().to_string().matches('*').count(), bombs);
            assert_needs_no_guess(game, |position| {
                let odds = position.odds().unwrap();
                position
                    .size()
                    .spots()
                    .filter(|&spot| odds.chance(spot) == Some(0.0))
                    .collect()
            });
        }
    }
}

#[test]
fn a_small_no_guess_board_is_sound_or_refused() {
    let mut made = 0;
    for (rows, cols, bombs, col) in [
        (2, 5, 3, 0),
        (2, 5, 3, 2),
        (2, 5, 4, 0),
        (4, 4, 5, 1),
        (3, 3, 8, 1),
        (1, 9, 3, 4),
        (3, 5, 6, 0),
    ] {
        let mut game = Game::new(setup(rows, cols, bombs, FirstClick::NoGuess), 1);
        if let Err(error) = game.play(open(0, col)) {
            assert_eq!(
                (error, game.moves().len()),
                (MoveError::NoBoard(Spot::new(0, col)), 0)
            );
            continue;
        }
        made += 1;
        assert_needs_no_guess(game, |position| {
            let chances = position.size().spots().zip(enumerate(position).unwrap());
            chances
                .filter(|&(spot, chance)| chance == 0.0 && position.number(spot).is_none())
                .map(|(spot, _)| spot)
                .collect()
        });
    }
    assert!(made >= 5);
}
