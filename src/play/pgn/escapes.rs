//! Text within a tag's quotes and a comment's braces.

use super::clock_command;

/// PGN cannot escape a closing brace, and other programs would take what follows `\}` for moves.
/// So it is written as in HTML, which they show as it stands.
const BRACE: &str = "&#125;";
const AMPERSAND: &str = "&#38;";
/// Starts a comment whose own text would be taken for a time.
const BRACKET: &str = "&#91;";

pub(super) fn escape_comment(comment: &str) -> String {
    let escaped: String = comment
        .replace(AMPERSAND, "&#38;#38;")
        .replace(BRACE, "&#38;#125;")
        .replace(BRACKET, "&#38;#91;")
        .replace('}', BRACE);
    match clock_command::read(comment) {
        Some(_) => escaped.replacen('[', BRACKET, 1),
        None => escaped,
    }
}

pub(super) fn unescape_comment(comment: &str) -> String {
    comment
        .replace(BRACE, "}")
        .replace(BRACKET, "[")
        .replace(AMPERSAND, "&")
}

/// A tag stands on one line.
pub(super) fn escape_value(value: &str) -> String {
    value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('\n', " ")
}

pub(super) fn unescape_value(value: &str) -> String {
    let parts: Vec<String> = value
        .split("\\\\")
        .map(|part| part.replace("\\\"", "\""))
        .collect();
    parts.join("\\")
}
