//! How a game goes to and from files.

use std::path::Path;

use super::pgn;
use super::pgn::dialect::Dialect;
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::{Lang, Phrase};
use crate::record::Record;
use crate::record::result::GameResult;
use crate::storage::header;
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::{Commas, Text};

/// A format that holds a whole game: its tags, comments, marks and variations.
pub(crate) struct TreeFormat<G: Game> {
    pub(crate) extension: &'static str,
    /// Whether a text is in this format.
    pub(crate) recognises: fn(&Text) -> bool,
    /// Writes a record that stands at the end of its main line, given its players.
    pub(crate) write: fn(&Record<G>, [&str; 2]) -> String,
    /// Whether it holds SGF's properties too.
    pub(crate) has_properties: bool,
}

impl<G: Dialect> TreeFormat<G> {
    pub(crate) const PGN: TreeFormat<G> = TreeFormat {
        extension: "pgn",
        recognises: pgn::is_pgn::<G>,
        write: pgn::writer::write::<G>,
        has_properties: false,
    };
}

/// A game's position files, move files and saves.
pub(crate) trait Formats: Dialect {
    /// Its options that choose the variant.
    const VARIANT_OPTIONS: &'static [Opt] = &[];

    /// The formats that it reads, for the refusal of any other.
    const FORMAT_NAMES: Phrase;

    /// The position that the command line starts from: the game's own options, the `position` of
    /// `-c`, and `--turn` where no file says who moves. `moves` is the game that will be played
    /// from it, whose header may state the start.
    fn set_up(
        args: &Args,
        position: Option<&Text>,
        moves: Option<&Text>,
        turn: Option<Side>,
    ) -> Result<Self, Failure>;

    /// The games of a file. Where only the rules tell them apart, `args` give the variant.
    fn games<'a>(text: &'a Text, args: &'a Args) -> Box<dyn Iterator<Item = Text> + 'a>;

    /// Plays one game of `-t` from `start`. A format that holds its
    /// own start may replace it, unless `args` say otherwise.
    fn read_record(start: Self, text: &Text, _args: &Args) -> Result<Loaded<Self>, Failure> {
        Loaded::from_move_list(start, text, Commas::Separate, PastTheEnd::Refuse)
    }

    /// Plays one line of `--openings` from `start`.
    fn read_opening(start: Self, line: &Text, args: &Args) -> Result<Record<Self>, Failure> {
        Ok(Self::read_record(start, line, args)?.record)
    }

    /// The formats in which it writes a whole game.
    fn tree_formats() -> Vec<TreeFormat<Self>> {
        vec![TreeFormat::PGN]
    }

    /// The moves that stand, for a file in any other format, which its name may choose.
    fn write_record(record: &Record<Self>, _path: &Path, _players: [&str; 2]) -> String {
        move_list(record)
    }

    /// Whether that file holds this tag.
    fn keeps_tag(_name: &str, _path: &Path) -> bool {
        false
    }

    /// What the person must know to load that file again, if it cannot hold the whole game.
    fn remark_on_record(_record: &Record<Self>, _path: &Path, _lang: Lang) -> Option<String> {
        None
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

/// How the file of `--match -s` starts each game.
pub(crate) const MATCH_GAME: &str = "# game ";

const RESULT: &str = "result";

/// The games of a file that `--match -s` wrote. Any other file is one game.
pub(crate) fn games_of_a_match(text: &Text) -> impl Iterator<Item = Text> {
    // Under tags, such a line is part of a comment.
    let has_tags: bool = text
        .lines()
        .next()
        .is_some_and(|(_, line)| line.starts_with('['));
    text.split_before(move |line| {
        let number: Option<(&str, &str)> = line
            .strip_prefix(MATCH_GAME)
            .and_then(|rest| rest.split_once(':'));
        !has_tags && number.is_some_and(|(number, _)| number.parse::<usize>().is_ok())
    })
}

/// The games of a `.pgn`. A match's file may have that name too.
pub(crate) fn pgn_games<G: Dialect>(text: &Text) -> impl Iterator<Item = Text> {
    games_of_a_match(text).flat_map(|part| pgn::games::<G>(&part))
}

/// The `#` lines without which the moves of a record would load as another game.
pub(crate) fn header_of<G: Formats>(record: &Record<G>) -> String {
    let mut fields: Vec<(&str, String)> = record.start().header();
    fields.extend(result_field(record));
    header::write(&fields)
}

/// The field for a result that the moves do not show.
pub(crate) fn result_field<G: Game>(record: &Record<G>) -> Option<(&'static str, String)> {
    let result: GameResult = record.declared_result()?;
    Some((RESULT, result.to_string()))
}

/// One move a line, under the header that they need.
pub(crate) fn move_list<G: Formats>(record: &Record<G>) -> String {
    header_of(record) + &record.to_move_list()
}

/// Gives an unfinished record the result that its header states, such as a resignation.
pub(crate) fn apply_stated_result<G: Formats>(record: &mut Record<G>, text: &Text) {
    // A person's own "# result: 1-0" is only a comment.
    let stated: Option<GameResult> =
        header::field(text, RESULT).and_then(|field| GameResult::read(field.value));
    if let Some(result) = stated.filter(|_| record.result().is_none()) {
        record.declare(result);
    }
}
