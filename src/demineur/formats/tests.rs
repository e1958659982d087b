//! No input makes a reader panic, and whatever is accepted is sound.

use std::path::Path;

use rand::RngExt;

use super::mine::read_position;
use super::save::SavedGame;
use super::{mbf, play_file, read_layout};
use crate::demineur::rules::game::Game;
use crate::error::Failure;
use crate::i18n::{Lang, Localize};
use crate::random::{Rng, seeded};
use crate::storage::save::Save;
use crate::storage::text::Text;

const ROUNDS: usize = 10_000;

/// Feeds `read` with the samples, slightly or wholly changed. Some must pass, and some not.
fn fuzz(samples: &[&[u8]], read: impl Fn(&[u8]) -> bool) {
    let mut rng = seeded(9);
    let accepted = (0..ROUNDS)
        .filter(|round| read(&mutate(samples[round % samples.len()], &mut rng)))
        .count();
    assert!(0 < accepted && accepted < ROUNDS);
}

fn mutate(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    const PIECES: [&str; 16] = [
        "0",
        "1",
        "8",
        "x",
        ",",
        ":",
        "*",
        "H",
        " ",
        "\n",
        "é",
        "m",
        "/",
        "#",
        "1000",
        "18446744073709551615",
    ];
    let mut bytes = sample.to_vec();
    for _ in 0..[1, 1, 2, 4, 40][rng.random_range(0..5)] {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..3));
        let piece = match rng.random_range(0..5) {
            0 => vec![rng.random()],
            1 => vec![rng.random_range(0..9)],
            2 => Vec::new(),
            _ => PIECES[rng.random_range(0..PIECES.len())].into(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

/// Whether it was accepted. A refusal must be fit to print.
fn passes<T>(outcome: Result<T, Failure>, check: impl Fn(T)) -> bool {
    let refusal = outcome.map(check).err();
    for lang in [Lang::En, Lang::Fr] {
        assert!(
            !refusal
                .iter()
                .any(|failure| failure.localize(lang).contains(char::is_control))
        );
    }
    refusal.is_none()
}

fn layout_passes(name: &str, bytes: &[u8]) -> bool {
    let text = Text::decode(name, bytes);
    passes(
        read_layout(Path::new(name), bytes, &text, None),
        |(board, start)| {
            assert!(start.is_none_or(|spot| !board[spot].is_bomb()));
            assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
            assert!(
                mbf::write(&board)
                    .ok()
                    .is_none_or(|bytes| mbf::read(&bytes) == Ok(board))
            );
        },
    )
}

#[test]
fn text_layouts() {
    fuzz(
        &[
            b"..*\n...\n*..\n",
            b"01*/011",
            b"# a\r\n. * .\r\n",
            b"2 3\n#..\n...\n1 2\nx.\n0 0",
            b"  1*\n  11\n    ",
            b"+----+\n| 1 *|\n| . .|\n+----+\nBombs: 1",
        ],
        |bytes| layout_passes("a", bytes),
    );
}

#[test]
fn mbf_boards() {
    fuzz(&[&[7, 7, 0, 3, 2, 1, 2, 3, 4, 6], &[1, 1, 0, 0]], |bytes| {
        layout_passes("a.mbf", bytes)
    });
}

#[test]
fn game_ids() {
    fuzz(
        &[
            b"7x7:0,1,m948f8d9093b10",
            b"7x7n3:u0040010000020",
            b"1:m0",
            b"2x3:0,0,m14",
        ],
        |bytes| layout_passes("a", bytes),
    );
}

#[test]
fn positions() {
    fuzz(
        &[
            b"4x3x3\nH1HH\nHH2F\n1HHH\n",
            b"1x1x0\nH",
            b"+---+---+\n| 1 | . |\n+---+---+\nBombs: 1",
        ],
        |bytes| {
            let text = Text::decode("a", bytes);
            passes(
                read_position(&text).map_err(|error| error.in_file(&text)),
                |marked| {
                    let position = marked.position;
                    let Ok(odds) = position.odds() else { return };
                    let total: f64 = position
                        .size()
                        .spots()
                        .filter_map(|spot| odds.chance(spot))
                        .sum();
                    assert!((total - position.bombs() as f64).abs() < 1e-9);
                },
            )
        },
    );
}

#[test]
fn move_files() {
    let board = "..*./..../*...".parse().unwrap();
    fuzz(&[b"0 0\nf 0 2\n1 1\n", b"1. 2,3; F 2 0"], |bytes| {
        let mut game = Game::on(&board);
        let played = play_file(&mut game, &Text::decode("a", bytes));
        while game.undo().is_some() {}
        assert_eq!(game.board(), &board);
        passes(played, |()| {})
    });
}

#[test]
fn saves() {
    fuzz(
        &[include_bytes!("../../../tests/demineur/version-1.save")],
        |bytes| {
            let save = Save::from_text("demineur", &String::from_utf8_lossy(bytes));
            let Some(SavedGame { mut game, .. }) = save.as_ref().and_then(SavedGame::from_save)
            else {
                return false;
            };
            while game.redo().is_some() {}
            assert!(game.undone().is_empty());
            true
        },
    );
}
