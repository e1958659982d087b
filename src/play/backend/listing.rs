//! The tree of moves as people read it, at the prompt or on the screen.

use super::game::TwoPlayer;
use crate::game::Side;
use crate::i18n::{messages, printable};
use crate::play::interactive::Interactive;
use crate::play::numbering;
use crate::record::tree::{Annotation, Entry, MoveId, MoveTree};
use crate::record::{Record, TreeItem};
use crate::terminal::style::{self, Line, PAGE_WIDTH};

/// Deeper variations are indented no further, to leave room for their moves.
const DEEPEST_INDENT: usize = 15;

/// The signs that PGN numbers `$1` to `$6`.
pub(super) const SIGNS: [(&str, &str); 6] = [
    ("$1", "!"),
    ("$2", "?"),
    ("$3", "!!"),
    ("$4", "??"),
    ("$5", "!?"),
    ("$6", "?!"),
];

/// A move of the tree. Its texts are on one line, and safe to print.
#[derive(Clone, Debug)]
pub(crate) struct ListedMove {
    /// What `goto` takes to come to just after it.
    pub(crate) id: MoveId,
    /// `70.`, or `35...` where records number pairs.
    pub(crate) number: String,
    pub(crate) side: Side,
    pub(crate) name: String,
    /// As they follow the name: `?!`, or `! $14`.
    pub(crate) marks: String,
    pub(crate) comment: String,
    /// How many variations hold it.
    pub(crate) depth: usize,
    pub(crate) opens_variation: bool,
    /// How many variations end after it.
    pub(crate) closes: usize,
    pub(crate) is_current: bool,
}

impl<G: Interactive> TwoPlayer<G> {
    /// The moves in reading order, as far as `radius` places before and after the current one.
    pub(crate) fn listed_moves(&self, radius: usize) -> Vec<ListedMove> {
        let record: &Record<G> = self.record();
        let mut moves = record
            .tree()
            .entries()
            .filter(|entry| matches!(entry, Entry::Move(_)));
        let centre: usize = moves
            .position(|entry| entry == Entry::Move(record.current()))
            .unwrap_or(0);
        let mut listed: Vec<ListedMove> = Vec::new();
        let (mut place, mut depth): (usize, usize) = (0, 0);
        let (mut opens_variation, mut is_listed): (bool, bool) = (false, false);
        record.walk(&mut |item| match item {
            TreeItem::Open => (depth, opens_variation) = (depth + 1, true),
            TreeItem::Close => {
                depth -= 1;
                if let Some(last) = listed.last_mut().filter(|_| is_listed) {
                    last.closes += 1;
                }
            }
            TreeItem::Move {
                id, before, step, ..
            } => {
                is_listed = centre.abs_diff(place) <= radius;
                listed.extend(is_listed.then(|| ListedMove {
                    id,
                    number: numbering::label(record, record.tree().ply(id)),
                    side: before.turn(),
                    name: self.short_name(before, step.mv),
                    marks: marks_of(&step.annotation),
                    comment: comment_of(&step.annotation),
                    depth,
                    opens_variation,
                    closes: 0,
                    is_current: id == record.current(),
                }));
                (place, opens_variation) = (place + 1, false);
            }
        });
        listed
    }

    /// The names that the tags give, in the order of the sides.
    pub(crate) fn player_names(&self) -> [Option<String>; 2] {
        G::PLAYER_TAGS.map(|tag| self.record().tags.known(tag).map(one_line))
    }

    /// The comment on the move just played, or on the game before its first move. It may be empty.
    pub(crate) fn current_comment(&self) -> String {
        let record: &Record<G> = self.record();
        let step = record.tree().step(record.current());
        step.map_or_else(
            || one_line(&record.comment),
            |step| comment_of(&step.annotation),
        )
    }

    /// A move of the tree with its number and marks. `before` is the position that it is played from.
    pub(super) fn numbered(&self, before: &G, id: MoveId) -> String {
        let tree: &MoveTree<G::Move> = self.record().tree();
        tree.step(id).map_or_else(String::new, |step| {
            let number: String = numbering::label(self.record(), tree.ply(id));
            format!(
                "{number}\u{a0}{}{}",
                self.short_name(before, step.mv),
                marks_of(&step.annotation)
            )
        })
    }

    /// Without the other name that a sentence may add.
    fn short_name(&self, before: &G, mv: G::Move) -> String {
        let mut name: String = before.write_for_people(mv, self.display.notation);
        name.truncate(name.find(" [").unwrap_or(name.len()));
        name
    }

    /// The answer to `tree`: each variation is a paragraph, under the move that it replaces.
    pub(super) fn tree_page(&self) -> Vec<Line> {
        let mut page: Vec<Line> = style::wrap(&one_line(&self.record().comment), PAGE_WIDTH - 1);
        page.retain(|line| line.width() > 0);
        let moves: Vec<ListedMove> = self.listed_moves(usize::MAX);
        for run in moves.chunk_by(|last, next| last.closes == 0 && !next.opens_variation) {
            let indent: String = "  ".repeat(run[0].depth.min(DEEPEST_INDENT));
            for row in style::wrap(&paragraph::<G>(run), PAGE_WIDTH - 1 - indent.len()) {
                let mut line: Line = Line::from(indent.clone());
                line.append(&row);
                page.push(line);
            }
        }
        if let Some(first) = moves.iter().find(|mv| mv.opens_variation) {
            page.push(Line::from(how_to_enter(self.lang(), first.id)));
        }
        page
    }
}

fn paragraph<G: Interactive>(moves: &[ListedMove]) -> String {
    let mut words: Vec<String> = Vec::new();
    let mut follows_a_move: bool = false;
    for mv in moves {
        let mut word: String = format!("{}{}", mv.name, mv.marks);
        if !(G::NUMBERS_PAIRS && mv.side == Side::Second && follows_a_move) {
            word = format!("{}\u{a0}{word}", mv.number);
        }
        words.extend(mv.opens_variation.then(|| format!("({}", mv.id)));
        words.push(if mv.is_current {
            format!("[{word}]")
        } else {
            word
        });
        follows_a_move = mv.comment.is_empty();
        words.extend((!follows_a_move).then(|| format!("{{{}}}", mv.comment)));
    }
    words.join(" ") + &")".repeat(moves.last().map_or(0, |last| last.closes))
}

fn marks_of(annotation: &Annotation) -> String {
    let shown = |mark: &str| match SIGNS.iter().find(|&&(number, _)| number == mark) {
        Some((_, sign)) => (*sign).to_owned(),
        None if mark.starts_with('$') => format!(" {}", printable(mark)),
        None => printable(mark),
    };
    annotation.marks.split_whitespace().map(shown).collect()
}

fn comment_of(annotation: &Annotation) -> String {
    one_line(&format!("{} {}", annotation.preface, annotation.comment))
}

/// A file's text, fit for the terminal.
pub(super) fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<&str>>().join(" "))
}

messages! {
    how_to_enter(id: MoveId) =>
        "goto {id} enters the variation of that number.", "aller {id} entre dans la variante de ce numéro.";
}
