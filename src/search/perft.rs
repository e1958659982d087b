//! Counting move sequences: the test that a game's rules agree with other programs'.

use crate::game::{self, Game};

/// The sequences of exactly `depth` plies from the end of `line`. A game that ends on the last
/// ply counts 1, and one that ends sooner counts 0.
pub(crate) fn perft<G: Game>(line: &[G], depth: u32) -> u64 {
    count(&mut line.to_vec(), depth)
}

fn count<G: Game>(line: &mut Vec<G>, depth: u32) -> u64 {
    let position: &G = game::current(line);
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        // The last two plies are most of the work, and need no place in the line.
        2 => {
            let replies = |&mv: &G::Move| game::successor(line, mv).count_moves() as u64;
            position.legal_moves().iter().map(replies).sum()
        }
        _ => {
            let mut sequences: u64 = 0;
            for &mv in position.legal_moves().iter() {
                line.push(game::successor(line, mv));
                sequences += count(line, depth - 1);
                line.pop();
            }
            sequences
        }
    }
}
