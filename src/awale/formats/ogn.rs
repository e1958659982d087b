//! Writing Oware Game Notation: tags in brackets, then numbered moves with their notes.

use super::tags::{self, FEN, RESULT, TERMINATION, UNFINISHED, UNKNOWN, VARIANT};
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::game::Side;
use crate::i18n::printable;
use crate::record::result::GameResult;
use crate::record::tree::Step;
use crate::record::{Record, TreeItem};

const WIDEST_LINE: usize = 79;

const PLAYERS: [&str; 2] = ["South", "North"];

/// The tags that every file has, in their order. Others follow by name.
const ROSTER: [&str; 8] = [
    VARIANT, "Event", "Site", "Date", "Round", PLAYERS[0], PLAYERS[1], RESULT,
];

/// The moves that stand, as Aualé would write them.
pub(super) fn write(record: &Record<Position>, players: [&str; 2]) -> String {
    let tags: Vec<(String, String)> = tags_of(record, players);
    let heading: String = tags
        .iter()
        .map(|(name, value)| format!("[{name} \"{}\"]\n", tags::escape(value)))
        .collect();
    let mut words: Vec<String> = words_of(record);
    words.extend(tags::stated_outcome(&tags).and(tags::known(&tags, RESULT).map(str::to_owned)));
    format!("{heading}\n{}", fill_lines(&words))
}

/// Whether a record holds anything that a list of moves cannot.
pub(super) fn has_notes(record: &Record<Position>) -> bool {
    let is_a_note = |(name, value): &(String, String)| {
        value != UNKNOWN && ![VARIANT, FEN, RESULT, TERMINATION].contains(&name.as_str())
    };
    let mut has_notes: bool = !record.comment.is_empty() || record.tags.iter().any(is_a_note);
    record.walk(&mut |item| {
        has_notes |= match item {
            TreeItem::Move { step, .. } => {
                !step.annotation.comment.is_empty() || !step.annotation.marks.is_empty()
            }
            TreeItem::Open | TreeItem::Close => true,
        };
    });
    has_notes
}

/// The tags that the game was loaded with, brought up to date.
fn tags_of(record: &Record<Position>, players: [&str; 2]) -> Vec<(String, String)> {
    let (mut tags, start): (Vec<(String, String)>, &Position) =
        (record.tags.clone(), record.start());
    tags::set(&mut tags, VARIANT, tags::variant_of(start.rule()));
    tags::remove(&mut tags, FEN);
    if !start.is_start() {
        tags::set(&mut tags, FEN, &start.to_string());
    }
    // A computer goes by its name on the command line. A person's name is unknown.
    for (name, player) in PLAYERS.into_iter().zip(players) {
        if tags::known(&tags, name).is_none() && !player.eq_ignore_ascii_case("h") {
            tags::set(&mut tags, name, &printable(player));
        }
    }
    if !stated_result_holds(record) {
        set_result(&mut tags, record);
    }
    for name in ROSTER {
        if !tags.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
            tags::set(&mut tags, name, UNKNOWN);
        }
    }
    tags.sort_by_cached_key(|(name, _)| {
        let rank: Option<usize> = ROSTER.iter().position(|own| own.eq_ignore_ascii_case(name));
        (rank.unwrap_or(ROSTER.len()), name.clone())
    });
    tags
}

/// Whether the game still ends as the file that it came from says.
fn stated_result_holds(record: &Record<Position>) -> bool {
    // Only a move that was played here has been timed.
    let mut is_played_on: bool = false;
    record.walk(&mut |item| {
        is_played_on |=
            matches!(item, TreeItem::Move { step, .. } if step.annotation.time.is_some());
    });
    let agrees: bool = match record.outcome() {
        Some(outcome) => tags::stated_outcome(&record.tags) == Some(outcome),
        None => tags::declared_result(&record.tags) == record.result(),
    };
    agrees && !is_played_on && record.undone() == 0 && tags::known(&record.tags, RESULT).is_some()
}

/// The seeds where the rules ended the game. Any other end is in points, with its reason.
fn set_result(tags: &mut Vec<(String, String)>, record: &Record<Position>) {
    tags::remove(tags, TERMINATION);
    let result: String = match record.result() {
        None => UNFINISHED.to_owned(),
        Some(_) if record.outcome().is_some() => {
            let [south, north]: [u8; 2] = Side::BOTH.map(|side| record.position().score(side));
            format!("{south}-{north}")
        }
        Some(GameResult {
            outcome,
            termination,
        }) => {
            tags::set(tags, TERMINATION, termination.name());
            tags::points_of(outcome).to_owned()
        }
    };
    tags::set(tags, RESULT, &result);
}

/// The numbers, moves, marks, comments and variations, in their order.
fn words_of(record: &Record<Position>) -> Vec<String> {
    let mut words: Vec<String> = Vec::from_iter(braced(&record.comment));
    // The plies before the next move, and the same for each line that a variation has left.
    let (mut ply, mut forks): (usize, Vec<usize>) = (0, Vec::new());
    let (mut opens_variation, mut is_taken_back): (bool, bool) = (false, false);
    record.walk(&mut |item| match item {
        _ if is_taken_back => {}
        TreeItem::Move { .. } if forks.is_empty() && ply == record.moves().len() => {
            is_taken_back = true;
        }
        TreeItem::Move { before, step } => {
            let first: usize = words.len();
            words.extend(braced(&step.annotation.preface));
            if ply % 2 == 0 || opens_variation {
                words.push(format!("{}{}", ply / 2 + 1, [".", "..."][ply % 2]));
            }
            if std::mem::take(&mut opens_variation) {
                words[first].insert(0, '(');
            }
            ply += 1;
            // Only the record knows of a repetition, which credits the row to the last move.
            let after: Position = if forks.is_empty() {
                record.line()[ply]
            } else {
                before.after(step.mv)
            };
            push_move(&mut words, before, step, &after);
        }
        TreeItem::Open => {
            forks.push(ply);
            (ply, opens_variation) = (ply - 1, true);
        }
        TreeItem::Close => {
            ply = forks.pop().unwrap_or(ply);
            words
                .iter_mut()
                .rev()
                .take(1)
                .for_each(|last| last.push(')'));
        }
    });
    words
}

/// A move with its gain and its sign, as in `F+2!`, then its other marks and its comment.
fn push_move(words: &mut Vec<String>, before: &Position, step: &Step<House>, after: &Position) {
    let (house, mover): (House, Side) = (step.mv, step.mv.owner());
    let mut marks = step.annotation.marks.split_whitespace().peekable();
    let sign: &str = marks.next_if(|mark| !mark.starts_with('$')).unwrap_or("");
    words.push(match after.score(mover) - before.store(mover) {
        0 => format!("{house}{sign}"),
        gain => format!("{house}+{gain}{sign}"),
    });
    words.extend(marks.map(str::to_owned));
    words.extend(braced(&step.annotation.comment));
}

/// The notation has no way to write a closing brace within a comment.
fn braced(comment: &str) -> Option<String> {
    (!comment.is_empty()).then(|| format!("{{ {} }}", comment.replace('}', ")")))
}

/// Lines of as many words as fit. A comment is one word, so that it comes back as it was.
fn fill_lines(words: &[String]) -> String {
    let (mut text, mut width): (String, usize) = (String::new(), 0);
    for word in words {
        let length: usize = word.chars().count();
        if width > 0 {
            let fits: bool = width + 1 + length <= WIDEST_LINE;
            text.push(if fits { ' ' } else { '\n' });
            width = if fits { width + 1 } else { 0 };
        }
        text.push_str(word);
        width += length;
    }
    if width > 0 {
        text.push('\n');
    }
    text
}
