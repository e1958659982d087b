//! Writing a whole game: tags in brackets, then numbered moves with their notes.

use super::clock_command;
use super::dialect::{Dialect, VARIANT};
use super::escapes::{escape_comment, escape_value};
use crate::i18n::printable;
use crate::record::tags::{RESULT, Tags, UNFINISHED, UNKNOWN};
use crate::record::tree::Annotation;
use crate::record::{Record, TreeItem};

const WIDEST_LINE: usize = 79;

/// The tags that every file has before its players and its result.
pub(crate) const EVENT_TAGS: [&str; 4] = ["Event", "Site", "Date", "Round"];

/// The file of a record that stands at the end of its main line.
pub(crate) fn write<G: Dialect>(record: &Record<G>, players: [&str; 2]) -> String {
    let mut tags: Tags = tags_of(record, players);
    tags.set(VARIANT, record.start().variant_name());
    for (key, value) in record.start().header() {
        let named = G::START_TAGS.iter().filter(|&&(_, own)| own == key);
        named.for_each(|(name, _)| tags.set(name, &value));
    }
    let mut words: Vec<String> = words_of(record);
    words.extend(
        tags.stated_outcome()
            .and(tags.known(RESULT))
            .or(G::UNFINISHED_MARKER)
            .map(str::to_owned),
    );
    format!("{}\n{}", heading::<G>(tags), fill_lines(&words))
}

/// A record's tags, brought up to date, without those of its start.
pub(crate) fn tags_of<G: Dialect>(record: &Record<G>, players: [&str; 2]) -> Tags {
    let mut tags: Tags = Tags::default();
    for (name, value) in record
        .tags
        .iter()
        .filter(|(name, _)| !G::is_start_tag(name))
    {
        tags.push(name, value);
    }
    // A computer goes by its name on the command line. A person's name is unknown.
    for (name, player) in G::PLAYER_TAGS.into_iter().zip(players) {
        if tags.known(name).is_none() && !player.eq_ignore_ascii_case("h") {
            tags.set(name, &printable(player));
        }
    }
    match (record.outcome(), record.declared_result()) {
        (Some(outcome), _) if tags.stated_outcome() != Some(outcome) => {
            tags.state_result(outcome, None);
            if let Some(score) = record.position().final_score() {
                tags.set(RESULT, &score);
            }
        }
        (Some(_), _) => {}
        (None, declared) if declared == tags.declared_result() => {}
        (None, Some(result)) => tags.state_result(result.outcome, Some(result.termination)),
        (None, None) => tags.forget_result(),
    }
    tags
}

/// The tags that every file has, in their order, then the others by name.
fn heading<G: Dialect>(mut tags: Tags) -> String {
    let roster: Vec<&str> = [&[VARIANT][..], &EVENT_TAGS, &G::PLAYER_TAGS, &[RESULT]].concat();
    if tags.known(RESULT).is_none() {
        tags.set(RESULT, UNFINISHED);
    }
    for name in &roster {
        if !tags.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
            tags.push(name, UNKNOWN);
        }
    }
    let mut sorted: Vec<(&str, &str)> = tags.iter().collect();
    sorted.sort_by_cached_key(|&(name, _)| {
        let rank: Option<usize> = roster.iter().position(|own| own.eq_ignore_ascii_case(name));
        (rank.unwrap_or(roster.len()), name)
    });
    sorted
        .iter()
        .map(|(name, value)| format!("[{name} \"{}\"]\n", escape_value(value)))
        .collect()
}

/// The numbers, moves, marks, comments and variations, in their order.
fn words_of<G: Dialect>(record: &Record<G>) -> Vec<String> {
    let mut words: Vec<String> = Vec::from_iter(braced(&escape_comment(&record.comment)));
    let mut opens_variation: bool = false;
    record.walk(&mut |item| match item {
        TreeItem::Move {
            id,
            before,
            step,
            after,
        } => {
            let (first, earlier): (usize, usize) = (words.len(), record.tree().ply(id) - 1);
            words.extend(braced(&escape_comment(&step.annotation.preface)));
            if earlier % 2 == 0 || opens_variation {
                words.push(format!("{}{}", earlier / 2 + 1, [".", "..."][earlier % 2]));
            }
            if std::mem::take(&mut opens_variation) {
                words[first].insert(0, '(');
            }
            push_move(
                &mut words,
                before.write_in_record(step.mv, after),
                &step.annotation,
            );
        }
        TreeItem::Open => opens_variation = true,
        TreeItem::Close => words.last_mut().into_iter().for_each(|last| last.push(')')),
    });
    words
}

/// A move with its sign, as in `F+2!`, then its other marks and its comment.
fn push_move(words: &mut Vec<String>, name: String, annotation: &Annotation) {
    let mut marks = annotation.marks.split_whitespace().peekable();
    words.push(name + marks.next_if(|mark| !mark.starts_with('$')).unwrap_or(""));
    words.extend(marks.map(str::to_owned));
    let parts = annotation.clock.map(clock_command::write).into_iter();
    let parts: Vec<String> = parts.chain([escape_comment(&annotation.comment)]).collect();
    words.extend(braced(parts.join(" ").trim_end_matches(' ')));
}

fn braced(escaped: &str) -> Option<String> {
    (!escaped.is_empty()).then(|| format!("{{ {escaped} }}"))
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
