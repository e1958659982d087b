//! The files of the game: layouts, positions, moves and replays.

mod blanks;
mod click_log;
pub(crate) mod deal;
mod drawing;
pub(crate) mod error;
mod layout;
mod mbf;
pub(crate) mod mine;
pub(crate) mod moves;
pub(crate) mod replay;
mod rows;
pub(crate) mod save;
pub(crate) mod scores;
mod tatham;

use std::path::Path;

pub use self::error::FormatError;
pub(crate) use self::moves::play_file;
pub(crate) use self::rows::rows_of;
use super::rules::deal::Deal;
use super::rules::game::Game;
use super::rules::{Board, MarkedPosition, Setup, Spot};
use crate::error::Failure;
use crate::i18n::{Localize, Phrase};
use crate::storage::text::{self, Text};
use crate::storage::{atomic, games};

const LAYOUTS: Phrase = Phrase::new(
    "layouts as rows of text or as it draws them, .mbf boards, the boards of .evf, .avf and .rawvf replays, and game IDs of Tatham's Mines",
    "les grilles en rangées de texte ou telles qu'il les dessine, les .mbf, les grilles des enregistrements .evf, .avf et .rawvf, et les identifiants de Mines de Tatham",
);
const POSITIONS: Phrase = Phrase::new(
    ".mine positions, and the boards that it draws",
    "les positions .mine, et les grilles qu'il dessine",
);

/// The game on the layout that `--load` names: a file, a replay, or a game ID itself. `wanted` is
/// the rank of the board in a file of several. The text holds the reader's notes.
pub(crate) fn load_layout(path: &Path, wanted: Option<usize>) -> Result<(Game, Text), Failure> {
    let read = |bytes: &[u8]| {
        let text: Text = Text::decode(path, bytes);
        let (board, start): (Board, Option<Spot>) = read_layout(path, bytes, &text, wanted)?;
        Ok((Game::dealt(board, Deal::Given { start }), text))
    };
    match path.to_str() {
        Some(id) if tatham::is_id(id) && !path.exists() => read(id.as_bytes()),
        _ if mbf::is_named(path) => read(&text::read_bytes(path)?),
        // What is wrong with a replay is told as it is, not as a foreign format.
        _ => games::read_or_name_format(path, LAYOUTS, |bytes| {
            match replay::is_replay(path, bytes) {
                true => Ok(replay::read(path, bytes)
                    .map(|recording| (Game::on(recording.game.board()), Text::decode(path, b"")))),
                false => read(bytes).map(Ok),
            }
        })?,
    }
}

/// The position that `--odds` names, with its text for later errors.
pub(crate) fn load_position(
    path: &Path,
    wanted: Option<usize>,
) -> Result<(MarkedPosition, Text), Failure> {
    games::read_or_name_format(path, POSITIONS, |bytes| {
        let text: Text = Text::decode(path, bytes);
        let chosen: Text = games::choose(&text, mine::positions(&text), wanted)?;
        let position: MarkedPosition =
            mine::read_position(&chosen).map_err(|error| error.in_file(&text))?;
        Ok((position, text))
    })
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

/// `text` is `bytes` decoded. The content tells the format, and the name only which error to give.
fn read_layout(
    path: &Path,
    bytes: &[u8],
    text: &Text,
    wanted: Option<usize>,
) -> Result<(Board, Option<Spot>), Failure> {
    // No text is a sound .mbf.
    let not_mbf: Failure = match mbf::read(bytes) {
        Ok(board) => return games::choose(text, std::iter::empty(), wanted).map(|_| (board, None)),
        Err(fault) => text.refuse(move |lang| fault.localize(lang)),
    };
    let chosen: Text = games::choose(text, layout::boards(text), wanted)?;
    layout::read(&chosen).map_err(|error| {
        if mbf::is_named(path) {
            not_mbf
        } else {
            error.in_file(text)
        }
    })
}

#[cfg(test)]
mod tests;
