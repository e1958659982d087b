//! Files that hold several games, and files in formats that we do not read.

use std::path::Path;

use super::text::{self, Text};
use crate::error::Failure;
use crate::i18n::{Phrase, messages};

/// Other programs' formats, by their extension and by the bytes that they start with.
const FOREIGN: [(&str, Option<&[u8]>); 10] = [
    ("rmv", Some(b"*rmv")),
    ("mvf", Some(b"\x11\x4d")),
    ("avf", None),
    ("evf", None),
    ("rawvf", Some(b"RawVF_Version")),
    ("pos", None),
    ("lib", Some(b"\xffRenLib")),
    ("xml", Some(b"<?xml")),
    ("rif", Some(b"<database")),
    ("zip", Some(b"PK\x03\x04")),
];

/// The game that `--game` asks for, from 1, or else the first, with a note if there are others.
pub(crate) fn choose(
    text: &Text,
    games: impl Iterator<Item = Text>,
    wanted: Option<usize>,
) -> Result<Text, Failure> {
    let (mut chosen, mut count): (Option<Text>, usize) = (None, 0);
    for game in games {
        count += 1;
        if count == wanted.unwrap_or(1) {
            chosen = Some(game);
        }
    }
    match (chosen, wanted) {
        (None, Some(wanted @ 2..)) => {
            Err(text.refuse(move |lang| no_such_game(lang, wanted, count.max(1))))
        }
        (None, _) => Ok(text.clone()),
        (Some(game), wanted) => {
            if count > 1 && wanted.is_none() {
                text.note(move |lang| first_of_several(lang, count));
            }
            Ok(game)
        }
    }
}

/// Reads a file with `read`. If that fails on a known format of another program, the error says
/// so and lists `ours`, since an error about its first line would only puzzle.
pub(crate) fn read_or_name_format<T>(
    path: &Path,
    ours: Phrase,
    read: impl FnOnce(&[u8]) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let bytes: Vec<u8> = text::read_bytes(path)?;
    read(&bytes).map_err(|failure| {
        let start: &[u8] = bytes
            .strip_prefix(b"\xef\xbb\xbf")
            .unwrap_or(&bytes)
            .trim_ascii_start();
        let by_content = FOREIGN
            .iter()
            .find(|(_, signature)| signature.is_some_and(|own| start.starts_with(own)));
        match by_content.or_else(|| {
            FOREIGN
                .iter()
                .find(|(name, _)| text::has_extension(path, name))
        }) {
            Some(&(name, _)) => {
                text::refuse_file(path, move |lang| foreign(lang, name, ours.get(lang)))
            }
            None if bytes
                .iter()
                .filter(|&&byte| byte < b'\t' && byte != 0)
                .count()
                > 2 =>
            {
                text::refuse_file(path, move |lang| binary(lang, ours.get(lang)))
            }
            None => failure,
        }
    })
}

messages! {
    no_such_game(wanted: usize, count: usize) =>
        "there is no game {wanted}: the file holds {count}", "il n'y a pas de partie {wanted} : le fichier en contient {count}";
    first_of_several(count: usize) =>
        "it holds {count} games, and this is the first; --game N takes another",
        "il contient {count} parties, et voici la première ; --game N en prend une autre";
    foreign(name: &str, ours: &str) =>
        "this program does not read the .{name} format; it reads {ours}", "ce programme ne lit pas le format .{name} ; il lit {ours}";
    binary(ours: &str) =>
        "this program does not read this binary format; it reads {ours}", "ce programme ne lit pas ce format binaire ; il lit {ours}";
}
