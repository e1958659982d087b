//! A review written into its game, as marks, comments and variations.

use super::Review;
use crate::i18n::messages;
use crate::play::coach::assessment::{Assessment, Mark};
use crate::play::coach::chances::percent;
use crate::play::coach::explain::Explain;
use crate::record::tree::Annotation;
use crate::record::{Bookmark, Record};
use crate::terminal::style::DisplayOptions;

/// What stands around the coach's part of a comment, by which a later review knows it.
const OPENING: &str = "(Coach";
const CLOSING: &str = ".)";

/// The most plies that are written of a line that proves nothing.
const LONGEST_VARIATION: usize = 8;

impl<G: Explain> Review<G> {
    /// Annotates the game that was reviewed. What people wrote there stays, their marks included.
    pub(crate) fn annotate(&self, record: &mut Record<G>, display: DisplayOptions) {
        let (place, small_steps): (Bookmark, Vec<usize>) = (record.bookmark(), self.small_steps());
        for (ply, assessment) in self.assessments().iter().enumerate() {
            record.go_to(ply + 1);
            let Some(annotation) = record.annotation_mut() else {
                continue;
            };
            erase_earlier_note(annotation);
            if assessment.mark() == Mark::Sound && !small_steps.contains(&ply) {
                continue;
            }
            write_note(annotation, assessment, display);
            record.go_to(ply);
            if record.find_next(assessment.best.first()).is_none() {
                let plies: usize = if assessment.best.is_proved() {
                    usize::MAX
                } else {
                    LONGEST_VARIATION
                };
                assessment
                    .best
                    .moves()
                    .iter()
                    .take(plies)
                    .for_each(|&mv| record.add(mv));
                record.return_to(Bookmark { ply, ..place });
            }
        }
        record.return_to(place);
    }
}

fn write_note<G: Explain>(
    annotation: &mut Annotation,
    assessment: &Assessment<G>,
    display: DisplayOptions,
) {
    let mut sign: &str = assessment.mark().sign();
    if annotation.marks.is_empty() {
        annotation.marks = sign.to_owned();
    } else {
        sign = "";
    }
    let [before, after]: [u32; 2] = [assessment.before(), assessment.after()].map(percent);
    let text: String = note(display.lang, before, after, &assessment.reason(display));
    let whole: String = format!("{} {OPENING}{sign}{text})", annotation.comment);
    annotation.comment = whole.trim_start().to_owned();
}

/// Takes out the note of an earlier review, with the mark that it gave.
fn erase_earlier_note(annotation: &mut Annotation) {
    let Some((before, note, after)) =
        annotation
            .comment
            .split_once(OPENING)
            .and_then(|(before, rest)| {
                let (note, after): (&str, &str) = rest.split_once(CLOSING)?;
                Some((before, note, after)).filter(|_| note.contains('%'))
            })
    else {
        return;
    };
    if note.split([':', ' ']).next() == Some(annotation.marks.as_str()) {
        annotation.marks.clear();
    }
    annotation.comment = format!("{}{after}", before.trim_end())
        .trim_start()
        .to_owned();
}

messages! {
    note(before: u32, after: u32, reason: &str) =>
        ": {before} % to {after} %. {reason}", " : de {before} % à {after} %. {reason}";
}
