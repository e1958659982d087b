//! Replays: `.evf`, `.avf` and `.rawvf` are read, and the first and last are written.

mod avf;
mod bytes;
mod events;
mod evf;
mod fault;
mod rawvf;

use std::path::Path;

use self::fault::ReplayFault;
use crate::demineur::rules::Size;
use crate::demineur::rules::replay::Recording;
use crate::error::Failure;
use crate::i18n::Localize;
use crate::storage::{atomic, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Evf,
    Avf,
    Rawvf,
}

impl Format {
    fn of_name(path: &Path) -> Option<Format> {
        [
            ("evf", Format::Evf),
            ("avf", Format::Avf),
            ("rawvf", Format::Rawvf),
        ]
        .into_iter()
        .find_map(|(extension, format)| text::has_extension(path, extension).then_some(format))
    }

    fn read(self, bytes: &[u8]) -> Result<Recording, ReplayFault> {
        match self {
            _ if bytes.is_empty() => Err(ReplayFault::Empty),
            Format::Evf => evf::read(bytes),
            Format::Avf => avf::read(bytes),
            Format::Rawvf => rawvf::read(bytes),
        }
    }
}

/// Whether a file claims to be a replay, by its name or its first line.
pub(crate) fn is_replay(path: &Path, bytes: &[u8]) -> bool {
    Format::of_name(path).is_some() || rawvf::is_signed(bytes)
}

/// The content tells the format, and the name only which error to give.
pub(crate) fn read(path: &Path, bytes: &[u8]) -> Result<Recording, Failure> {
    let claimed: Option<Format> = rawvf::is_signed(bytes)
        .then_some(Format::Rawvf)
        .or(Format::of_name(path));
    let as_claimed: Result<Recording, ReplayFault> =
        claimed.map_or(Err(ReplayFault::UnknownFormat), |format| format.read(bytes));
    as_claimed
        .or_else(|fault| {
            let mut others = [Format::Evf, Format::Avf, Format::Rawvf]
                .into_iter()
                .filter(|&format| Some(format) != claimed);
            others
                .find_map(|format| format.read(bytes).ok())
                .ok_or(fault)
        })
        .map_err(|fault| refuse(path, fault))
}

pub(crate) fn load(path: &Path) -> Result<Recording, Failure> {
    read(path, &text::read_bytes(path)?)
}

/// Fails now if the replay of a board of this size could not be written there.
pub(crate) fn check_saveable(path: &Path, size: Size) -> Result<(), Failure> {
    writer(path, size)?;
    atomic::check_writable(path)
}

/// Writes a replay in the format that the name asks for.
pub(crate) fn save(path: &Path, recording: &Recording) -> Result<(), Failure> {
    atomic::write(
        path,
        &writer(path, recording.game.board().size())?(recording),
    )
}

fn writer(path: &Path, size: Size) -> Result<fn(&Recording) -> Vec<u8>, Failure> {
    match Format::of_name(path) {
        Some(Format::Rawvf) => Ok(rawvf::write),
        Some(Format::Evf) if evf::holds(size) => Ok(evf::write),
        Some(Format::Evf) => Err(refuse(path, ReplayFault::TooLargeForEvf)),
        Some(Format::Avf) | None => Err(refuse(path, ReplayFault::NotWritten)),
    }
}

fn refuse(path: &Path, fault: ReplayFault) -> Failure {
    text::refuse_file(path, move |lang| fault.localize(lang))
}
