//! File names typed where no shell reads them.

use std::path::PathBuf;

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
