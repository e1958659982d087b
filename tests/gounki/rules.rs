//! The rules and the notation.

use ludotheque::gounki::Position;
use ludotheque::{Game, Outcome, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::tables::{self, board};

fn perft(position: &Position, depth: usize) -> u64 {
    if depth == 1 {
        return position.count_moves() as u64;
    }
    let below = |&mv| {
        let mut next = *position;
        next.play(mv);
        perft(&next, depth - 1)
    };
    position.legal_moves().iter().map(below).sum()
}

/// Every position of some random games.
pub fn random_positions(seed: u64, games: usize) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut seen = Vec::new();
    for _ in 0..games {
        let mut position = Position::start();
        while let Some(&mv) = position.legal_moves().choose(&mut rng) {
            seen.push(position);
            position.play(mv);
        }
    }
    seen
}

fn white(stacks: &str) -> Position {
    board(stacks, Side::First)
}

fn after(mut position: Position, text: &str) -> Position {
    position.play(position.read_move(text).unwrap());
    position
}

/// The squares and rounds of White, then of Black.
fn census(position: &Position) -> [usize; 4] {
    const SQUARES: [usize; 10] = [0, 1, 0, 2, 0, 3, 0, 1, 2, 1];
    const ROUNDS: [usize; 10] = [0, 0, 1, 0, 2, 0, 3, 1, 1, 2];
    let mut counts = [0; 4];
    for code in position.to_string().as_bytes().chunks(2) {
        let (side, digit) = (
            2 * usize::from(code[0] == b'N'),
            usize::from(code[1] - b'0'),
        );
        counts[side] += SQUARES[digit];
        counts[side + 1] += ROUNDS[digit];
    }
    counts
}

#[test]
fn move_trees_have_the_size_that_other_generators_find() {
    for (position, counts) in tables::perft() {
        for (depth, &count) in counts.iter().enumerate().take(5) {
            assert_eq!(perft(&position, depth + 1), count, "{position}");
        }
    }
}

#[test]
fn the_start_is_that_of_the_booklet() {
    assert_eq!(tables::perft().next().unwrap().0, Position::start());
}

#[test]
fn moves_and_deployments_leave_the_boards_of_the_rules() {
    for (before, mv, expected) in [
        ("d4:B1 d5:N9", "d4-d5", "d5:B1"),
        ("d4:B3 d6:B2", "d4-d6", "d6:B8"),
        ("b3:B4", "b3-b5", "b5:B4"),
        ("g2:B3", "g2-g2", "g2:B3"),
        ("g2:B3", "g2+h2-g2", "g2:B1 h2:B1"),
        ("b3:B8", "b3+a3-b3-c4", "a3:B1 b3:B1 c4:B2"),
        ("c6:B5 b6:B2", "c6+b6-a6-b6", "a6:B1 b6:B8"),
        ("d4:B9 e5:B3", "d4*e5-f6-f7", "e5:B8 f6:B2 f7:B1"),
    ] {
        let played = after(white(&format!("{before} h8:N1")), mv);
        assert_eq!(
            played,
            board(&format!("{expected} h8:N1"), Side::Second),
            "{mv}"
        );
    }
}

#[test]
fn exits_and_the_last_capture_win() {
    for (stacks, typed, written) in [
        ("g8:B1 a7:N1", "G8#", "g8#"),
        ("g8:B1 a7:N1", "g8-g9", "g8#"),
        ("g7:B7 a7:N1", "g7+g8-h9", "g7#"),
        ("d7:B3 d8:B3 a7:N1", "d7#", "d7#"),
        ("a6:B9 h7:N1", "a6#", "a6#"),
        ("d4:B1 d5:N5", "d4-d5", "d4-d5"),
        ("d4:B1 d5:N5", "d4#", "d4-d5"),
    ] {
        let position = white(stacks);
        assert_eq!(position.read_move(typed).unwrap().to_string(), written);
        assert_eq!(
            after(position, typed).outcome(),
            Some(Outcome::Win(Side::First))
        );
        assert!(after(position, typed).legal_moves().is_empty());
    }
    let black = after(board("a1:N1 h1:B1", Side::Second), "a1-a0");
    assert_eq!(black.outcome(), Some(Outcome::Win(Side::Second)));
}

#[test]
fn a_refusal_names_the_broken_rule() {
    for (stacks, text, reason) in [
        ("d4:B1", "d4/d5", "is not a move"),
        ("d4:B1", "e4-e5", "no piece on e4"),
        ("d4:B1", "h8-h7", "h8 belongs to Black"),
        ("d4:B1", "d4-d3", "nothing goes backward"),
        ("d4:B1", "d4-e5", "moves forward or sideways: c4, d5, e4"),
        (
            "d4:B8",
            "d4-f6",
            "up to 2 cells forward or sideways, or one cell diagonally",
        ),
        ("d4:B3 d5:B1", "d4-d6", "cannot jump over d5"),
        ("g2:B3 h2:B1", "g2-g2", "cannot jump over h2"),
        ("d4:B3 d5:B4", "d4-d5", "d5 would have 4"),
        ("c6:B5 b6:B4", "c6+b6-a6-b6", "b6 would have 4"),
        ("d4:B3", "d4-d5-d6", "starts with +"),
        ("d4:B1", "d4+d5", "only a stack of 2 or 3"),
        ("d4:B3", "d4*d5-d6", "has none"),
        ("d4:B7", "d4*d5-e6", "they step diagonally"),
        ("d4:B5", "d4+d5-d7", "names 3 cells"),
        ("d4:B5", "d4+d5-h8-d7", "in one line"),
        ("d2:B5", "d2+d3-d9-d5", "in one line"),
        ("d4:B8", "d4+d5-e6-e7", "in one line"),
        ("d4:B3 d6:N1", "d4+d5-d6", "never captures"),
        ("a1:B1", "a1#", "too far"),
        ("d7:B3 d8:N1", "d7#", "cannot jump over d8"),
    ] {
        let error = white(&format!("{stacks} h8:N1"))
            .read_move(text)
            .unwrap_err();
        assert!(error.to_string().contains(reason), "{text}: {error}");
    }
}

#[test]
fn texts_round_trip_and_pieces_are_conserved() {
    for position in random_positions(1, 20) {
        let codes = position.to_string();
        assert_eq!(Position::from_codes(&codes, position.turn()), Ok(position));
        assert_eq!(position.count_moves(), position.legal_moves().len());
        let (own, enemy) = (2 * position.turn().index(), 2 * (!position.turn()).index());
        let before = census(&position);
        for &mv in position.legal_moves().iter() {
            assert_eq!(position.read_move(&mv.to_string()), Ok(mv));
            let now = census(&after(position, &mv.to_string()));
            assert_eq!(now[own..own + 2], before[own..own + 2]);
            let taken = before[enemy] - now[enemy] + before[enemy + 1] - now[enemy + 1];
            assert!(taken == 0 || taken <= 3 && mv.to_string().len() == 5);
        }
    }
}

fn mutate(text: &str, rng: &mut Xoshiro256PlusPlus) -> String {
    let alphabet: Vec<char> = "abdghBNV0123456789+*-# é\0\u{1b}💣".chars().collect();
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..rng.random_range(1..3) {
        let (place, letter) = (
            rng.random_range(0..letters.len()),
            *alphabet.choose(rng).unwrap(),
        );
        match rng.random_range(0..4) {
            0 => letters.insert(place, letter),
            1 => drop(letters.remove(place)),
            _ => letters[place] = letter,
        }
    }
    letters.into_iter().collect()
}

#[test]
fn mutated_texts_are_legal_or_refused_in_printable_words() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for position in random_positions(3, 20) {
        let legal = position.legal_moves();
        for mv in legal.iter() {
            match position.read_move(&mutate(&mv.to_string(), &mut rng)) {
                Ok(read) => assert!(legal.contains(&read)),
                Err(error) => assert!(!error.to_string().contains(char::is_control)),
            }
        }
        match Position::from_codes(&mutate(&position.to_string(), &mut rng), Side::First) {
            Ok(read) => assert_eq!(read.legal_moves().is_empty(), read.outcome().is_some()),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn impossible_boards_are_refused() {
    for (codes, reason) in [
        ("V0".repeat(64), "empty"),
        ("B5".repeat(63) + "N1", "White has 189 pieces"),
        ("V0".repeat(63), "stops after 63"),
        ("V0".repeat(64) + "B1", "after the 64 codes"),
        ("V0N0".to_owned(), "code of b1"),
    ] {
        let error = Position::from_codes(&codes, Side::First).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
    assert_eq!(white("d4:N1").outcome(), Some(Outcome::Win(Side::Second)));
}
