//! A review written into its game, as marks, comments and variations.

use super::Review;
use crate::i18n::{Lang, messages};
use crate::play::coach::assessment::{Assessment, Mark};
use crate::play::coach::chances::percent;
use crate::play::coach::explain::Explain;
use crate::record::tree::Annotation;
use crate::record::{Bookmark, Record};
use crate::terminal::style::{DisplayOptions, Notation};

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
    let lang: Lang = display.lang;
    let [before, after]: [u32; 2] = [assessment.before(), assessment.after()].map(percent);
    let mut text: String = note(lang, before, after, &reason_for_a_file(assessment, display));
    // The note names the mark only if it is the coach's own, which a later review may take back.
    if annotation.marks.is_empty()
        && let Some(verdict) = verdict(assessment.mark(), lang)
    {
        annotation.marks = assessment.mark().sign().to_owned();
        text = format!("{verdict}, {text}");
    }
    let whole: String = format!("{} {OPENING}{}{text})", annotation.comment, colon(lang));
    annotation.comment = whole.trim_start().to_owned();
}

/// The reason, with moves written as the file writes them. Where the board names them otherwise,
/// that name follows: `8,10 [k7]`.
fn reason_for_a_file<G: Explain>(assessment: &Assessment<G>, display: DisplayOptions) -> String {
    let [written, shown]: [String; 2] = [Notation::default(), display.notation].map(|notation| {
        assessment.reason(DisplayOptions {
            notation,
            ..display
        })
    });
    let both = |(written, shown): (&str, &str)| {
        let [name, other]: [&str; 2] =
            [written, shown].map(|word| word.trim_end_matches([',', ';', ':', '.', ')']));
        match name == other {
            true => written.to_owned(),
            false => format!("{name} [{other}]{}", &written[name.len()..]),
        }
    };
    let words: Vec<String> = written.split(' ').zip(shown.split(' ')).map(both).collect();
    words.join(" ")
}

fn verdict(mark: Mark, lang: Lang) -> Option<String> {
    match mark {
        Mark::Sound => None,
        Mark::Doubtful => Some(doubtful(lang)),
        Mark::Mistake => Some(mistake(lang)),
        Mark::Blunder => Some(blunder(lang)),
    }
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
    let named: Option<&str> = note.trim_start_matches([' ', ':']).split(',').next();
    let is_named = |mark: Mark| {
        [Lang::En, Lang::Fr]
            .into_iter()
            .any(|lang| verdict(mark, lang).as_deref() == named)
    };
    if [Mark::Doubtful, Mark::Mistake, Mark::Blunder]
        .into_iter()
        .any(|mark| mark.sign() == annotation.marks && is_named(mark))
    {
        annotation.marks.clear();
    }
    annotation.comment = format!("{}{after}", before.trim_end())
        .trim_start()
        .to_owned();
}

messages! {
    note(before: u32, after: u32, reason: &str) =>
        "{before} % to {after} %. {reason}", "de {before} % à {after} %. {reason}";
    colon() => ": ", " : ";
    doubtful() => "a doubtful move", "un coup douteux";
    mistake() => "a mistake", "une erreur";
    blunder() => "a blunder", "une gaffe";
}
