//! What follows the moves of a `.psq` file: two names, a status, then `result,league`.

use crate::game::{Game, Outcome};
use crate::morpion::rules::notation::read_number;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Rule;
use crate::record::Record;
use crate::record::tags::Tags;

/// The tags that keep a footer until the game is saved again.
const NAMES: [&str; 2] = ["Player1", "Player2"];
const STATUS: &str = "Status";
const LEAGUE: &str = "League";
const WINNER: &str = "WinningEngine";
const PLY_COUNT: &str = "PlyCount";

pub(super) const TAGS: [&str; 6] = [NAMES[0], NAMES[1], STATUS, LEAGUE, WINNER, PLY_COUNT];

const NOT_RECORDED: &str = "-1";

/// Any part may be absent.
#[derive(Default)]
pub(super) struct Footer<'a> {
    names: Vec<&'a str>,
    status: Option<&'a str>,
    pub(super) league: Option<League<'a>>,
    /// The first line that has no place in a footer.
    pub(super) stray: Option<(usize, &'a str)>,
}

#[derive(Clone, Copy)]
pub(super) struct League<'a> {
    pub(super) line: usize,
    pub(super) name: &'a str,
    /// 0 for a draw, 1 for the engine that moved first after the opening, 2 for the other.
    winner: &'a str,
}

/// The rule of a league, if it is played here. A name may end in a size or a division.
pub(super) fn rule_of(league: &str) -> Option<Rule> {
    let name: &str = league.trim_end_matches(|sign: char| !sign.is_alphabetic());
    match name.to_ascii_lowercase().as_str() {
        "standard" => Some(Rule::Exact),
        "renju" => Some(Rule::Renju),
        "freestyle" | "fastgame" => Some(Rule::Freestyle),
        _ => None,
    }
}

/// Gomocup's league for a rule, unless that goes without saying.
fn league_of(rule: Rule) -> Option<&'static str> {
    match rule {
        Rule::Freestyle => None,
        Rule::Exact => Some("Standard"),
        Rule::Renju => Some("Renju"),
    }
}

impl<'a> Footer<'a> {
    pub(super) fn read(lines: impl Iterator<Item = (usize, &'a str)>) -> Footer<'a> {
        let mut footer: Footer = Footer::default();
        for (line, content) in lines {
            let league: Option<(&str, &str)> = content
                .split_once(',')
                .filter(|(winner, _)| read_number(winner).is_some());
            if let Some((winner, name)) = league.filter(|_| footer.league.is_none()) {
                let (winner, name): (&str, &str) = (winner.trim(), name.trim());
                footer.league = Some(League { line, name, winner });
            } else if footer.status.is_none() && read_number(content).is_some() {
                footer.status = Some(content);
            } else if footer.status.is_none() && footer.names.len() < NAMES.len() {
                footer.names.push(content);
            } else {
                footer.stray.get_or_insert((line, content));
            }
        }
        footer
    }

    /// The tags for a game of so many plies.
    pub(super) fn tags(&self, plies: usize) -> Tags {
        let league = self.league.iter();
        let mut tags: Tags = Tags::default();
        NAMES
            .into_iter()
            .zip(self.names.iter().copied())
            .chain(self.status.map(|status| (STATUS, status)))
            .chain(league.flat_map(|league| [(LEAGUE, league.name), (WINNER, league.winner)]))
            .for_each(|(name, value)| tags.push(name, value));
        tags.push(PLY_COUNT, &plies.to_string());
        tags
    }
}

pub(super) fn tag<'a>(record: &'a Record<Position>, name: &str) -> Option<&'a str> {
    record
        .tags
        .iter()
        .find_map(|(own, value)| (own == name).then_some(value))
}

/// The footer of a game. It keeps that of the file that the game came from, as far as it holds.
pub(super) fn write(record: &Record<Position>) -> String {
    let is_unchanged: bool = tag(record, PLY_COUNT) == Some(&record.moves().len().to_string());
    let of_the_ending = |name: &str| tag(record, name).filter(|_| is_unchanged);
    let rule: Rule = record.start().variant().rule();
    let league: Option<&str> = tag(record, LEAGUE)
        .filter(|league| rule_of(league).unwrap_or_default() == rule)
        .or(league_of(rule));
    let winner: &str =
        of_the_ending(WINNER).unwrap_or(match record.result().map(|result| result.outcome) {
            Some(Outcome::Win(side)) if side == record.start().turn() => "1",
            Some(Outcome::Win(_)) => "2",
            Some(Outcome::Draw) | None => "0",
        });
    NAMES
        .into_iter()
        .filter_map(|name| tag(record, name))
        .chain([of_the_ending(STATUS).unwrap_or(NOT_RECORDED)])
        .map(|line| format!("{line}\n"))
        .chain(league.map(|league| format!("{winner},{league}\n")))
        .collect()
}
