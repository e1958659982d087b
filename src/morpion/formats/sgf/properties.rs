//! What SGF's properties mean here.

use crate::game::{Outcome, Side};
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::record::result::Termination;
use crate::record::tags::{RESULT, Tags};

/// Our own properties, for what SGF has no name for: how many stones in a row win, a tag with
/// its name as in `TAG[Opening:D4]`, and a mark such as `$14`.
pub(super) const CONNECT: &str = "CONNECT";
pub(super) const OTHER_TAG: &str = "TAG";
pub(super) const OTHER_MARK: &str = "NAG";

/// The properties that describe the file or the start, and are written afresh.
pub(super) const OF_THE_START: [&str; 9] =
    ["FF", "GM", "CA", "SZ", CONNECT, "AB", "AW", "AE", "PL"];

/// The properties that PGN has a tag for. Any other is a tag under its own name.
pub(crate) const TAGS: [(&str, &str); 7] = [
    ("PB", "Black"),
    ("PW", "White"),
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("AN", "Annotator"),
];

/// Each sign, with its property and value.
pub(super) const MARKS: [(&str, &str, &str); 6] = [
    ("!", "TE", "1"),
    ("!!", "TE", "2"),
    ("?", "BM", "1"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
];

pub(super) const COLOURS: [&str; 2] = ["B", "W"];

const REASONS: [(&str, Termination); 3] = [
    ("R", Termination::Resignation),
    ("T", Termination::Time),
    ("F", Termination::Forfeit),
];

/// Up to this size, `tt` is a pass.
const LARGEST_WITHOUT_TT: usize = 19;

pub(super) fn side_of(colour: &str) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|side| COLOURS[side.index()].eq_ignore_ascii_case(colour))
}

pub(super) fn read_cell(value: &str, variant: Variant) -> Option<Cell> {
    let place = |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
    match *value.as_bytes() {
        [col, row] => variant.cell(place(row), place(col)),
        _ => None,
    }
}

pub(super) fn write_cell(cell: Cell) -> String {
    String::from_iter([cell.col(), cell.row()].map(|place| char::from(b'a' + place as u8)))
}

pub(super) fn is_pass(value: &str, variant: Variant) -> bool {
    value.is_empty() || (value == "tt" && variant.size() <= LARGEST_WITHOUT_TT)
}

/// The rule that `RU` names, if it is played here.
pub(super) fn rule_of(value: &str) -> Option<Rule> {
    match value.to_ascii_lowercase().as_str() {
        "0" => Some(Rule::Freestyle),
        "1" | "standard" => Some(Rule::Exact),
        "2" | "4" => Some(Rule::Renju),
        name => Rule::named(name),
    }
}

/// The value of `RU` for a rule. Other programs know renju by its capital.
pub(super) fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Renju => "Renju",
        Rule::Freestyle | Rule::Exact => rule.name(),
    }
}

/// Puts the value of `RE` in PGN's terms. It is also kept as it is, if those would spell it otherwise.
/// A draw before the game is over was agreed.
pub(super) fn state_result(tags: &mut Tags, value: &str, is_over: bool) {
    match read_result(value) {
        Some((Outcome::Draw, _)) if !is_over => {
            tags.state_result(Outcome::Draw, Some(Termination::Agreement))
        }
        Some((outcome, reason)) => tags.state_result(outcome, reason),
        None => {}
    }
    tags.remove("RE");
    if write_result(tags).as_deref() != Some(value) {
        tags.push("RE", value);
    }
}

/// `B+`, `B+R`, `W+Time`, `B+F` or `Draw`.
fn read_result(value: &str) -> Option<(Outcome, Option<Termination>)> {
    if value == "0" || value.eq_ignore_ascii_case("draw") {
        return Some((Outcome::Draw, None));
    }
    let (winner, why): (&str, &str) = value.split_once('+')?;
    let why: String = why.to_ascii_uppercase();
    let reason = REASONS.iter().find(|(letter, _)| why.starts_with(letter));
    Some((
        Outcome::Win(side_of(winner)?),
        reason.map(|&(_, reason)| reason),
    ))
}

/// The value of `RE` for these tags: the file's own, as long as it holds.
pub(super) fn write_result(tags: &Tags) -> Option<String> {
    let declared: Option<Termination> = tags
        .declared_result()
        .filter(|result| result.outcome != Outcome::Draw)
        .map(|result| result.termination);
    let stated = tags.stated_outcome().map(|outcome| (outcome, declared));
    let original = tags
        .iter()
        .find(|&(name, value)| name == "RE" && read_result(value) == stated);
    let reason = REASONS
        .iter()
        .find(|&&(_, reason)| Some(reason) == declared);
    match (original, stated) {
        (Some((_, value)), _) => Some(value.to_owned()),
        (None, None) => tags.known(RESULT).map(str::to_owned),
        (None, Some((Outcome::Draw, _))) => Some("0".to_owned()),
        (None, Some((Outcome::Win(side), _))) => Some(format!(
            "{}+{}",
            COLOURS[side.index()],
            reason.map_or("", |(letter, _)| letter)
        )),
    }
}
