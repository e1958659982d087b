//! What the tags of an `.ogn` file mean: the variant, the result, and why the game ended.

use std::cmp::Ordering;

use crate::awale::rules::Rule;
use crate::game::{Outcome, Side};
use crate::record::result::{GameResult, Termination};

pub(super) const VARIANT: &str = "Variant";
pub(super) const FEN: &str = "FEN";
pub(super) const RESULT: &str = "Result";
pub(super) const TERMINATION: &str = "Termination";

/// The value of a tag that is not known.
pub(super) const UNKNOWN: &str = "?";

/// The result of a game that goes on.
pub(super) const UNFINISHED: &str = "*";

/// PGN's terminations. A normal end that the rules did not bring is a resignation, or an agreed draw.
const PGN_TERMINATIONS: [(&str, Termination); 4] = [
    ("normal", Termination::Resignation),
    ("time forfeit", Termination::Time),
    ("abandoned", Termination::Forfeit),
    ("rules infraction", Termination::Forfeit),
];

/// The value of a tag, if it has one that says something.
pub(super) fn known<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter()
        .find(|(own, _)| own.eq_ignore_ascii_case(name))
        .map(|(_, value)| value.as_str())
        .filter(|value| !["", UNKNOWN, UNFINISHED].contains(value))
}

/// Gives a tag this value, in place of any that it had.
pub(super) fn set(tags: &mut Vec<(String, String)>, name: &str, value: &str) {
    remove(tags, name);
    tags.push((name.to_owned(), value.to_owned()));
}

pub(super) fn remove(tags: &mut Vec<(String, String)>, name: &str) {
    tags.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
}

pub(super) fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}

pub(super) fn unescape(value: &str) -> String {
    let parts: Vec<String> = value
        .split("\\\\")
        .map(|part| part.replace("\\\"", "\""))
        .collect();
    parts.join("\\")
}

pub(super) fn variant_of(rule: Rule) -> &'static str {
    match rule {
        Rule::Abapa => "Oware Abapa",
        Rule::Coursework => "Awale coursework",
    }
}

/// The rule of a variant. Where the game alone is named, it is the tournament rule.
pub(super) fn rule_of(variant: &str) -> Option<Rule> {
    let name: String = variant.to_lowercase().replace('é', "e");
    match name.split_whitespace().take(3).collect::<Vec<&str>>()[..] {
        ["oware" | "awale"] | ["oware" | "awale", "abapa"] | ["abapa"] => Some(Rule::Abapa),
        ["oware" | "awale", "coursework"] | ["coursework"] => Some(Rule::Coursework),
        _ => None,
    }
}

/// An outcome in points, for a game whose seeds do not tell it.
pub(super) fn points_of(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Side::First) => "1-0",
        Outcome::Win(Side::Second) => "0-1",
        Outcome::Draw => "1/2-1/2",
    }
}

/// The outcome that the `Result` tag states, in seeds or in points.
pub(super) fn stated_outcome(tags: &[(String, String)]) -> Option<Outcome> {
    let halves = |points: &str| match points.trim() {
        "1/2" | "½" => Some(1),
        whole => whole.parse::<u8>().ok().map(|whole| 2 * u16::from(whole)),
    };
    let (south, north): (&str, &str) = known(tags, RESULT)?.split_once('-')?;
    Some(match halves(south)?.cmp(&halves(north)?) {
        Ordering::Greater => Outcome::Win(Side::First),
        Ordering::Less => Outcome::Win(Side::Second),
        Ordering::Equal => Outcome::Draw,
    })
}

/// The result that the tags declare. It needs its reason: a score alone may be that of a longer
/// game, or of one that was adjourned.
pub(super) fn declared_result(tags: &[(String, String)]) -> Option<GameResult> {
    let (outcome, reason): (Outcome, &str) = (stated_outcome(tags)?, known(tags, TERMINATION)?);
    let ours = Termination::ALL.map(|termination| (termination.name(), termination));
    let (_, termination): (&str, Termination) = ours
        .into_iter()
        .chain(PGN_TERMINATIONS)
        .find(|(name, _)| name.eq_ignore_ascii_case(reason))?;
    let termination: Termination = match (outcome, termination) {
        (Outcome::Draw, Termination::Resignation) => Termination::Agreement,
        _ => termination,
    };
    Some(GameResult {
        outcome,
        termination,
    })
}
