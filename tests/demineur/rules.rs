use std::collections::HashMap;

use ludotheque::demineur::{Board, FirstClick, Game, Move, MoveError, Setup, Size, Spot, Status};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{COURSEWORK, table};

pub fn setup(rows: usize, cols: usize, bombs: usize, first_click: FirstClick) -> Setup {
    Setup::new(Size::new(rows, cols).unwrap(), bombs)
        .unwrap()
        .with_first_click(first_click)
}

pub fn open(row: usize, col: usize) -> Move {
    Move::Open(Spot::new(row, col))
}

fn mark(row: usize, col: usize) -> Move {
    Move::Mark(Spot::new(row, col))
}

fn coursework(moves: &[Move]) -> Game {
    let mut game = Game::on(&COURSEWORK.parse().unwrap());
    moves.iter().for_each(|&click| game.play(click).unwrap());
    game
}

#[test]
fn numbers_and_3bv_match_other_programs() {
    for row in table(include_str!("bbbv.tsv")) {
        let board: Board = row[2]
            .replace(|letter: char| letter.is_ascii_digit(), ".")
            .parse()
            .unwrap();
        assert_eq!(board.bbbv().to_string(), row[1], "{}", row[0]);
        for (spot, symbol) in board.size().spots().zip(row[2].replace('/', "").chars()) {
            let number = (!board[spot].is_bomb()).then(|| board[spot].number().into());
            assert_eq!(number, symbol.to_digit(10), "{} at {spot}", row[0]);
        }
    }
}

#[test]
fn the_shuffle_is_uniform() {
    // Two bombs in the five cells that the first click leaves, or in all six.
    for (rule, layouts, limit) in [(FirstClick::Safe, 10, 27.9), (FirstClick::Any, 15, 36.1)] {
        let mut counts: HashMap<String, f64> = HashMap::new();
        for seed in 0..30_000 {
            let mut game = Game::new(setup(2, 3, 2, rule), seed);
            game.play(open(0, 1)).unwrap();
            *counts.entry(game.board().to_string()).or_default() += 1.0;
        }
        assert_eq!(counts.len(), layouts);
        let expected = 30_000.0 / layouts as f64;
        let chi_square: f64 = counts
            .values()
            .map(|count| (count - expected).powi(2) / expected)
            .sum();
        assert!(
            chi_square < limit,
            "{chi_square} is past the 99.9th percentile"
        );
    }
}

#[test]
fn the_first_click_never_loses_even_after_an_undo() {
    for seed in 0..200 {
        let mut game = Game::new(setup(3, 3, 8, FirstClick::Safe), seed);
        for spot in game.board().size().spots() {
            game.play(Move::Open(spot)).unwrap();
            assert_eq!(game.status(), Status::Won);
            game.undo();
        }
    }
}

#[test]
fn an_opening_first_click_is_blank_or_else_safe() {
    for seed in 0..200 {
        for (bombs, start, blank) in [
            (7, (1, 1), true),
            (8, (1, 1), false),
            (12, (0, 0), true),
            (15, (0, 0), false),
        ] {
            let mut game = Game::new(setup(4, 4, bombs, FirstClick::Open), seed);
            game.play(open(start.0, start.1)).unwrap();
            assert_ne!(game.status(), Status::Lost);
            assert_eq!(
                game.board()[Spot::new(start.0, start.1)].number() == 0,
                blank
            );
            assert_eq!(game.board().to_string().matches('*').count(), bombs);
        }
    }
}

#[test]
fn a_million_cells_open_on_a_small_stack() {
    let flood = || {
        let mut game = Game::new(setup(1000, 1000, 1, FirstClick::Open), 1);
        game.play(open(500, 500)).unwrap();
        assert_eq!((game.status(), game.board().bbbv()), (Status::Won, 1));
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(flood)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn a_marked_cell_does_not_open() {
    let mut game = coursework(&[mark(1, 2), mark(0, 0)]);
    assert_eq!(
        game.play(open(1, 2)),
        Err(MoveError::Marked(Spot::new(1, 2)))
    );
    game.play(open(1, 0)).unwrap();
    assert!(game.board()[Spot::new(0, 0)].is_guess());
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_number_opens_its_neighbours_once_it_has_its_marks() {
    let mut game = coursework(&[open(1, 0)]);
    assert_eq!(
        game.play(open(1, 1)),
        Err(MoveError::Unsatisfied {
            number: 1,
            marks: 0
        })
    );
    let game = coursework(&[open(1, 0), mark(1, 2), open(1, 1)]);
    assert!(
        [0, 2]
            .iter()
            .all(|&row| game.board()[Spot::new(row, 2)].is_exposed())
    );
    assert_eq!(game.status(), Status::Playing);
    let mut game = coursework(&[open(1, 0), mark(0, 2), open(1, 1)]);
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.play(open(0, 6)), Err(MoveError::Over));
}

#[test]
fn undo_and_redo_restore_every_board_and_text_round_trips() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for seed in 0..300 {
        let (rows, cols) = (rng.random_range(1..12), rng.random_range(1..12));
        let mut game = Game::new(setup(rows, cols, rows * cols / 6, FirstClick::Any), seed);
        let mut boards = vec![game.board().clone()];
        for _ in 0..60 {
            let kind = if rng.random_bool(0.4) { mark } else { open };
            let click = kind(rng.random_range(0..=rows), rng.random_range(0..=cols));
            assert_eq!(click.to_string().parse(), Ok(click));
            match game.play(click) {
                Ok(()) => boards.push(game.board().clone()),
                Err(_) => assert_eq!(Some(game.board()), boards.last()),
            }
        }
        let board = game.board();
        let hidden = board
            .size()
            .spots()
            .filter(|&spot| !board[spot].is_exposed() && !board[spot].is_bomb());
        assert_eq!(hidden.count(), board.remaining());
        assert_eq!(
            board.to_string().parse::<Board>().unwrap().to_string(),
            board.to_string()
        );
        for board in boards.iter().rev() {
            assert_eq!(game.board(), board);
            game.undo();
        }
        for board in &boards {
            assert_eq!(game.board(), board);
            game.redo();
        }
    }
}
