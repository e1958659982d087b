//! The files of the game: layouts, positions and moves.

pub(crate) mod error;
mod mbf;
pub(crate) mod mine;
pub(crate) mod moves;
mod rows;
pub(crate) mod save;
pub(crate) mod scores;
mod tatham;

use std::path::Path;

pub use self::error::FormatError;
pub(crate) use self::mine::read_position;
pub(crate) use self::moves::{play_file, read_spot};
pub(crate) use self::rows::{read_rows, rows_of};
use super::rules::game::{Deal, Game};
use super::rules::{Board, Setup, Spot};
use crate::error::Failure;
use crate::i18n::Localize;
use crate::storage::atomic;
use crate::storage::text::{self, Text};

/// The game on the layout that `--load` names: a file, or a game ID itself.
pub(crate) fn load_layout(path: &Path) -> Result<Game, Failure> {
    let typed_id: Option<&str> = path
        .to_str()
        .filter(|name| tatham::is_id(name) && !path.exists());
    let bytes: Vec<u8> = match typed_id {
        Some(id) => id.into(),
        None => text::read_bytes(path)?,
    };
    let (board, start): (Board, Option<Spot>) = read_layout(path, &bytes)?;
    Ok(Game::dealt(board, Deal::Given { start }))
}

/// Fails now if a board like this could not be saved there.
pub(crate) fn check_saveable(path: &Path, setup: Setup) -> Result<(), Failure> {
    if mbf::is_named(path) {
        mbf::header(setup)
            .map_err(|error| text::refuse_file(path, move |lang| error.localize(lang)))?;
    }
    atomic::check_writable(path)
}

/// Writes a layout as `.mbf` if the name ends so, else as rows of text.
pub(crate) fn save_layout(path: &Path, board: &Board) -> Result<(), Failure> {
    if !mbf::is_named(path) {
        return atomic::write(path, board.to_string().as_bytes());
    }
    atomic::write(
        path,
        &mbf::write(board)
            .map_err(|error| text::refuse_file(path, move |lang| error.localize(lang)))?,
    )
}

fn read_layout(path: &Path, bytes: &[u8]) -> Result<(Board, Option<Spot>), Failure> {
    // No text is a sound .mbf, so one is known even under another name.
    match mbf::read(bytes) {
        Ok(board) => return Ok((board, None)),
        Err(error) if mbf::is_named(path) => {
            return Err(text::refuse_file(path, move |lang| error.localize(lang)));
        }
        Err(_) => {}
    }
    let text: Text = Text::decode(path, bytes);
    let layout: Result<(Board, Option<Spot>), FormatError> = match text.lines().next() {
        Some((_, first)) if tatham::is_id(first) => tatham::read(&text),
        Some((line, first)) if mine::read_heading(first).is_some() => {
            Err(error::Fault::NotALayout.at(line))
        }
        _ => read_rows(text.lines()).map(|board| (board, None)),
    };
    layout.map_err(|error| error.in_file(&text))
}

#[cfg(test)]
mod tests;
