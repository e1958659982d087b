//! What is known of a game besides its moves, under PGN's names.

use std::cmp::Ordering;

use super::result::{GameResult, Termination};
use crate::game::{Outcome, Side};

pub(crate) const RESULT: &str = "Result";
pub(crate) const TERMINATION: &str = "Termination";

/// The value of a tag that is not known.
pub(crate) const UNKNOWN: &str = "?";

/// The result of a game that goes on.
pub(crate) const UNFINISHED: &str = "*";

/// PGN's terminations. A normal end that the rules did not bring is a resignation, or an agreed draw.
const PGN_TERMINATIONS: [(&str, Termination); 4] = [
    ("normal", Termination::Resignation),
    ("time forfeit", Termination::Time),
    ("abandoned", Termination::Forfeit),
    ("rules infraction", Termination::Forfeit),
];

/// Names and values, in the order of their file. The case of a name does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags(Vec<(String, String)>);

/// An outcome as PGN writes it.
pub(crate) fn points(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Side::First) => "1-0",
        Outcome::Win(Side::Second) => "0-1",
        Outcome::Draw => "1/2-1/2",
    }
}

impl Tags {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// Those whose value says something.
    pub(crate) fn all_known(&self) -> impl Iterator<Item = (&str, &str)> {
        self.iter()
            .filter(|(_, value)| !["", UNKNOWN, UNFINISHED].contains(value))
    }

    /// The value of a tag, if it has one that says something.
    pub(crate) fn known(&self, name: &str) -> Option<&str> {
        self.all_known()
            .find_map(|(own, value)| own.eq_ignore_ascii_case(name).then_some(value))
    }

    /// Adds a tag, even if one has that name: a file may give several values.
    pub(crate) fn push(&mut self, name: &str, value: &str) {
        self.0.push((name.to_owned(), value.to_owned()));
    }

    /// Gives a tag this value, in place of any that it had.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        let is_it = |(own, _): &(String, String)| own.eq_ignore_ascii_case(name);
        let place: usize = self.0.iter().position(is_it).unwrap_or(self.0.len());
        let name: String = self.0.get(place).map_or(name, |(own, _)| own).to_owned();
        self.remove(&name);
        self.0.insert(place, (name, value.to_owned()));
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
    }

    /// States an outcome in points, with its reason if the position does not show it.
    pub(crate) fn state_result(&mut self, outcome: Outcome, reason: Option<Termination>) {
        self.set(RESULT, points(outcome));
        match reason {
            Some(reason) => self.set(TERMINATION, reason.name()),
            None => self.remove(TERMINATION),
        }
    }

    pub(crate) fn forget_result(&mut self) {
        self.remove(RESULT);
        self.remove(TERMINATION);
    }

    /// The outcome that the `Result` tag states, in points or as a score.
    pub(crate) fn stated_outcome(&self) -> Option<Outcome> {
        let halves = |points: &str| match points.trim() {
            "1/2" | "½" => Some(1),
            whole => whole.parse::<u8>().ok().map(|whole| 2 * u16::from(whole)),
        };
        let (first, second): (&str, &str) = self.known(RESULT)?.split_once('-')?;
        Some(match halves(first)?.cmp(&halves(second)?) {
            Ordering::Greater => Outcome::Win(Side::First),
            Ordering::Less => Outcome::Win(Side::Second),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The result that the tags declare. It needs its reason: a score alone may be that of a longer
    /// game, or of one that was adjourned.
    pub(crate) fn declared_result(&self) -> Option<GameResult> {
        let (outcome, reason): (Outcome, &str) = (self.stated_outcome()?, self.known(TERMINATION)?);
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
}
