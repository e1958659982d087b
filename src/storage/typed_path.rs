//! File names typed where no shell reads them.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::text;

/// A name as a shell would read it, if it is quoted or escaped. Else it is taken as it stands, so
/// that spaces and apostrophes need no care.
pub(crate) fn read(name: &str) -> PathBuf {
    let is_shell_style: bool =
        name.starts_with(['"', '\'']) || ["\\", "/\"", "/'"].iter().any(|sign| name.contains(sign));
    match shlex::split(name).as_deref() {
        Some([word]) if is_shell_style => expand_home(word),
        _ => expand_home(name),
    }
}

/// `~` and `~/name` start from the home folder.
pub(crate) fn expand_home(name: &str) -> PathBuf {
    let in_home: Option<&str> = name.strip_prefix("~/").or((name == "~").then_some(""));
    match (in_home, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(name),
    }
}

/// A name that no file of the working folder has: `game.pgn`, else `game-2.pgn`, and so on.
pub(crate) fn unused(name: &str) -> String {
    let numbered = (2..1000).map(|number: u32| name.replacen('.', &format!("-{number}."), 1));
    std::iter::once(name.to_owned())
        .chain(numbered)
        .find(|name| !Path::new(name).exists())
        .unwrap_or_else(|| name.to_owned())
}

/// The files of the working folder that may hold a game, newest first.
pub(crate) fn recent_games() -> Vec<String> {
    const EXTENSIONS: [&str; 9] = [
        "pgn", "ogn", "sgf", "psq", "txt", "evf", "avf", "rawvf", "mbf",
    ];
    let mut names: Vec<String> = completions("");
    names.retain(|name| {
        EXTENSIONS
            .iter()
            .any(|extension| text::has_extension(Path::new(name), extension))
    });
    names.sort_by_cached_key(|name| {
        Reverse(fs::metadata(name).and_then(|file| file.modified()).ok())
    });
    names
}

/// What the start of a path could go on to: the entries of its folder, with a `/` after a folder.
pub(crate) fn completions(start: &str) -> Vec<String> {
    let folder: &str = &start[..start.rfind('/').map_or(0, |slash| slash + 1)];
    let entries = fs::read_dir(expand_home(&format!("{folder}.")))
        .into_iter()
        .flatten()
        .flatten();
    let typed = |entry: fs::DirEntry| {
        Some(format!(
            "{folder}{}{}",
            entry.file_name().to_str()?,
            if entry.path().is_dir() { "/" } else { "" }
        ))
    };
    entries.filter_map(typed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_escapes_are_read_and_plain_names_are_left_alone() {
        let cases = [
            ("'q r.txt'", "q r.txt"),
            ("\"l'an\"", "l'an"),
            (r"my\ game.txt", "my game.txt"),
            ("a/'b c'", "a/b c"),
            ("my game.txt", "my game.txt"),
            ("l'été.txt", "l'été.txt"),
            ("l'été d'hier", "l'été d'hier"),
            ("~x", "~x"),
        ];
        for (typed, meant) in cases {
            assert_eq!(read(typed), PathBuf::from(meant));
        }
    }
}
