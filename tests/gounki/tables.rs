//! Answers from independent programs, and a short way to write a board.

use ludotheque::Side;
use ludotheque::gounki::Position;

/// Each row of a table: its position, then its other columns.
fn rows(table: &'static str) -> impl Iterator<Item = (Position, Vec<&'static str>)> {
    table.lines().skip(1).map(|row| {
        let columns: Vec<&str> = row.split('\t').collect();
        let turn = if columns[1] == "B" {
            Side::First
        } else {
            Side::Second
        };
        (
            Position::from_codes(columns[0], turn).unwrap(),
            columns[2..].to_vec(),
        )
    })
}

/// Positions with their counts of move sequences, from depth 1.
pub fn perft() -> impl Iterator<Item = (Position, Vec<u64>)> {
    rows(include_str!("perft.tsv")).map(|(position, columns)| {
        (
            position,
            columns[0]
                .split(' ')
                .map(|count| count.parse().unwrap())
                .collect(),
        )
    })
}

/// Positions with the plies of their shortest win, and every first move of such a win.
pub fn tactics() -> impl Iterator<Item = (Position, i32, Vec<&'static str>)> {
    rows(include_str!("tactics.tsv")).map(|(position, columns)| {
        (
            position,
            columns[0].parse().unwrap(),
            columns[1].split(' ').collect(),
        )
    })
}

/// A board written as `"d4:B7 e5:N1"`.
pub fn board(stacks: &str, turn: Side) -> Position {
    let mut codes = ["V0"; 64];
    for stack in stacks.split(' ') {
        let name = stack.as_bytes();
        codes[usize::from((name[1] - b'1') * 8 + name[0] - b'a')] = &stack[3..];
    }
    Position::from_codes(&codes.concat(), turn).unwrap()
}
