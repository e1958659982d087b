//! How a game goes to and from files.

use std::path::Path;

use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::Localize;
use crate::record::Record;
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::{Commas, Text};

/// A game's position files, move files and saves.
pub(crate) trait Formats: Game<MoveError: Localize> {
    /// Its options that choose the variant.
    const VARIANT_OPTIONS: &'static [Opt] = &[];

    /// The position that the command line starts from: the game's own options, the file of `-c`,
    /// and `--turn` where the file does not say who moves.
    fn set_up(args: &Args, file: Option<&Text>, turn: Option<Side>) -> Result<Self, Failure>;

    /// Plays the file of `-t`, or one line of `--openings`, from `start`. A format that holds its
    /// own start may replace it, unless `args` say otherwise.
    fn read_record(start: Self, text: &Text, _args: &Args) -> Result<Loaded<Self>, Failure> {
        Loaded::from_move_list(start, text, Commas::Separate, PastTheEnd::Refuse)
    }

    /// The content of the move file at `path`, whose name may choose the format.
    fn write_record(record: &Record<Self>, _path: &Path, _players: [&str; 2]) -> String {
        record.to_move_list()
    }

    /// The content of a position file.
    fn position_file(&self) -> String;

    /// Whether `-c` would give the move to the right side without `--turn`.
    fn file_holds_turn(&self) -> bool {
        true
    }

    /// Adds `position`, and any keys of the game's own, to the object of `--show --json`.
    fn describe(&self, object: &mut serde_json::Value);

    /// A starting position on one line, variant and turn included, for the automatic save.
    fn to_saved(&self) -> String;

    /// The inverse of [`Formats::to_saved`]. It must read what every release has written.
    fn from_saved(text: &str) -> Option<Self>;
}
