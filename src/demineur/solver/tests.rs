//! The guesses and the proofs, against trying everything on small boards.

use std::collections::BTreeMap;

use super::exact_proof::exact_proof;
use super::{Effort, Solver, wins};
use crate::demineur::rules::{Board, Setup, Size, Spot};
use crate::random::seeded;

/// Every board with these bombs.
fn boards(size: Size, bombs: u32) -> Vec<Board> {
    let flags = |layout: u32| {
        (0..size.cells())
            .map(|cell| layout >> cell & 1 == 1)
            .collect::<Vec<_>>()
    };
    let layouts = (0..1_u32 << size.cells()).filter(|layout| layout.count_ones() == bombs);
    layouts
        .map(|layout| Board::with_bombs(size, &flags(layout)).unwrap())
        .collect()
}

/// The most of these boards that any way of playing wins, if it opens `spot` next.
fn best_play(boards: &[&Board], spot: Spot) -> usize {
    let mut by_number: BTreeMap<u8, Vec<&Board>> = BTreeMap::new();
    for &board in boards.iter().filter(|board| !board[spot].is_bomb()) {
        by_number
            .entry(board[spot].number())
            .or_default()
            .push(board);
    }
    let best = |alike: &Vec<&Board>| {
        let face =
            |board: &Board, spot: Spot| (!board[spot].is_bomb()).then(|| board[spot].number());
        let varies = |&spot: &Spot| {
            alike
                .iter()
                .any(|board| face(board, spot) != face(alike[0], spot))
        };
        alike[0]
            .size()
            .spots()
            .filter(varies)
            .map(|spot| best_play(alike, spot))
            .max()
            .unwrap_or(1)
    };
    by_number.values().map(best).sum()
}

#[test]
fn the_endgame_is_played_perfectly() {
    for (rows, cols, bombs) in [
        (3, 3, 2),
        (3, 3, 4),
        (2, 5, 3),
        (3, 4, 3),
        (1, 9, 3),
        (2, 6, 4),
    ] {
        let boards = boards(Size::new(rows, cols).unwrap(), bombs);
        let best = best_play(&boards.iter().collect::<Vec<_>>(), Spot::default());
        for effort in [Effort::Fast, Effort::Deep] {
            let is_won = |board: &&Board| wins(board, Spot::default(), effort);
            let won = boards.iter().filter(is_won).count();
            assert_eq!(won, best, "{rows}x{cols}, {bombs}, {effort:?}");
        }
    }
}

#[test]
fn a_deep_look_ahead_leaves_no_trace_in_what_is_known() {
    let setup = Setup::new(Size::new(12, 12).unwrap(), 30).unwrap();
    let mut guesses = 0;
    for seed in 0..8 {
        let mut board = Board::initialize_board(setup, Spot::default(), &mut seeded(seed));
        let mut player = Solver::new(setup).with_effort(Effort::Deep);
        let mut spot = Spot::default();
        while !board[spot].is_bomb() && board.remaining() > 40 {
            for flipped in board.flip_cell(spot) {
                player.see(flipped, board[flipped].number());
            }
            let choice = player.choose().unwrap().unwrap();
            let chance = board
                .position()
                .odds()
                .unwrap()
                .chance(choice.spot)
                .unwrap();
            assert!((choice.risk - chance).abs() < 1e-9, "{choice:?}, {chance}");
            guesses += usize::from(chance > 0.0);
            spot = choice.spot;
        }
    }
    assert!(guesses > 8);
}

#[test]
fn a_proof_suffices_and_has_no_number_to_spare() {
    let size = Size::new(4, 4).unwrap();
    let all: Vec<Board> = (0..16).flat_map(|bombs| boards(size, bombs)).collect();
    let (mut local, mut global) = (0, 0);
    for seed in 0..60 {
        let mut board = Board::initialize_board(
            Setup::new(size, 4).unwrap(),
            Spot::default(),
            &mut seeded(seed),
        );
        board.flip_cell(Spot::default());
        loop {
            let position = board.position();
            let mut player = Solver::at(&position);
            let Some(choice) = player.choose().unwrap() else {
                break;
            };
            let proof = (choice.risk == 0.0)
                .then(|| exact_proof(&position, player, Spot::default()).unwrap());
            let spot = proof.as_ref().map_or(choice.spot, |proof| proof.spot);
            let covered = |other: &&Board| {
                size.spots()
                    .all(|spot| position.number(spot).is_none() || !other[spot].is_bomb())
            };
            let rivals: Vec<&Board> = all
                .iter()
                .filter(|other| other[spot].is_bomb())
                .filter(covered)
                .collect();
            let refuted = |clues: &[Spot], total: bool| {
                let fits = |other: &&Board| {
                    clues
                        .iter()
                        .all(|&clue| Some(other[clue].number()) == position.number(clue))
                };
                !rivals
                    .iter()
                    .any(|other| fits(other) && (!total || other.bombs() == 4))
            };
            let numbers: Vec<Spot> = size
                .spots()
                .filter(|&spot| position.number(spot).is_some())
                .collect();
            match &proof {
                None => assert!(!refuted(&numbers, true)),
                Some(proof) if proof.counted.is_some() => {
                    assert!(refuted(&numbers, true) && !refuted(&numbers, false));
                    global += 1;
                }
                Some(proof) => {
                    assert!(refuted(&proof.clues, false));
                    let without =
                        |rank: usize| [&proof.clues[..rank], &proof.clues[rank + 1..]].concat();
                    assert!((0..proof.clues.len()).all(|rank| !refuted(&without(rank), false)));
                    let mut pairs = numbers
                        .iter()
                        .flat_map(|&one| numbers.iter().map(move |&other| [one, other]));
                    assert!(proof.clues.len() <= 2 || pairs.all(|pair| !refuted(&pair, false)));
                    local += 1;
                }
            }
            if board[spot].is_bomb() {
                break;
            }
            board.flip_cell(spot);
        }
    }
    assert!(local > 50 && global > 5);
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_first() {
    // The two top left cells hold one bomb, and only bombs lie below them.
    let mut board: Board = ("*...........\n............\n***.........\n".to_owned()
        + &"*..*..*..*..\n".repeat(9))
        .parse()
        .unwrap();
    board.flip_cell(Spot::new(0, 11));
    let mut player = Solver::at(&board.position());
    let guess = loop {
        let choice = player.choose().unwrap().unwrap();
        if choice.risk > 0.0 {
            break choice;
        }
        player.see(choice.spot, board[choice.spot].number());
    };
    assert!(
        guess.spot.col == 0 && guess.spot.row <= 1 && (guess.risk - 0.5).abs() < 1e-9,
        "{guess:?}"
    );
}
