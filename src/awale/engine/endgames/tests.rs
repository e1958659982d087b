//! The table against plain search.

use std::collections::HashMap;

use super::index::{board_at, boards_below};
use super::*;
use crate::awale::rules::variant::{play_abapa, playable};

fn solved(seeds: u8) -> Endgames {
    Endgames::solve(seeds, |_, _| {}).unwrap()
}

fn boards(seeds: u8) -> impl Iterator<Item = Board> {
    (boards_below(seeds)..boards_below(seeds + 1)).map(move |index| board_at(index, seeds))
}

/// Minimax to a depth. At the horizon the mover gains `share` (-1, 0 or 1) times the seeds left.
fn minimax(
    board: Board,
    depth: u32,
    share: i32,
    seen: &mut HashMap<(Board, u32, i32), i32>,
) -> i32 {
    if playable(board).is_empty() {
        return board.row_lead();
    }
    if depth == 0 {
        return share * i32::from(board.total());
    }
    if let Some(&gain) = seen.get(&(board, depth, share)) {
        return gain;
    }
    let moves = playable(board).map(|place| play_abapa(board, place));
    let gains =
        moves.map(|(left, captured)| i32::from(captured) - minimax(left, depth - 1, -share, seen));
    let gain = gains.max().unwrap();
    seen.insert((board, depth, share), gain);
    gain
}

/// Alpha-beta to the very end, under the real rule on repetition.
fn play_out(line: &mut Vec<Board>, board: Board, mut alpha: i32, beta: i32) -> i32 {
    let repeated = line
        .iter()
        .rev()
        .skip(1)
        .step_by(2)
        .any(|&earlier| earlier == board);
    if repeated || playable(board).is_empty() {
        return board.row_lead();
    }
    line.push(board);
    for place in playable(board) {
        let (left, captured) = play_abapa(board, place);
        let captured = i32::from(captured);
        alpha = alpha.max(captured - play_out(line, left, captured - beta, captured - alpha));
        if alpha >= beta {
            break;
        }
    }
    line.pop();
    alpha
}

#[test]
fn all_three_values_equal_those_of_a_deep_minimax() {
    let (table, mut seen) = (solved(5), HashMap::new());
    for board in (0..=5).flat_map(boards) {
        let [least, likely, most] = [-1, 0, 1].map(|share| minimax(board, 120, share, &mut seen));
        assert_eq!(
            table.probe(board),
            Some(Value {
                least,
                likely,
                most
            }),
            "{board:?}"
        );
    }
}

#[test]
fn real_play_with_repetitions_stays_within_the_range() {
    let table = solved(3);
    for board in (0..=3).flat_map(boards) {
        let (value, seeds) = (table.value(board), i32::from(board.total()));
        let gain = play_out(&mut Vec::new(), board, -seeds, seeds);
        assert!((value.least..=value.most).contains(&gain), "{board:?}");
    }
}

#[test]
fn two_seeds_that_chase_each_other_depend_on_repetition() {
    let chase = Board::new([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
    assert_eq!(
        solved(2).probe(chase),
        Some(Value {
            least: -2,
            likely: 0,
            most: 2
        })
    );
    assert_eq!(solved(1).probe(chase), None);
}

#[test]
fn the_first_version_of_the_file_still_loads() {
    let sample = include_bytes!("../../../../tests/awale/endgames-v1.bin");
    assert_eq!(Endgames::from_bytes(sample.to_vec()), Ok(solved(3)));
    assert_eq!(
        Endgames::from_bytes(ENVELOPE.seal(vec![0; 4])),
        Err(EnvelopeError::Damaged)
    );
}
