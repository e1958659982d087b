//! What a reader skipped or assumed, kept until it can be shown.

use crate::error::Message;
use crate::i18n::{Lang, Localize, messages};

/// Beyond so many, notes are only counted.
const MOST_SHOWN: usize = 10;

#[derive(Debug, Default)]
pub(super) struct Notes {
    shown: Vec<Message>,
    others: usize,
}

impl Notes {
    pub(super) fn push(&mut self, note: Message) {
        if self.shown.len() < MOST_SHOWN {
            self.shown.push(note);
        } else {
            self.others += 1;
        }
    }

    pub(super) fn into_lines(self, lang: Lang) -> Vec<String> {
        let shown = self
            .shown
            .iter()
            .map(|what| note(lang, &what.localize(lang)));
        shown
            .chain((self.others > 0).then(|| more_notes(lang, self.others)))
            .collect()
    }
}

messages! {
    note(what: &str) => "note: {what}", "remarque : {what}";
    more_notes(count: usize) => "further notes, not shown: {count}", "autres remarques, non affichées : {count}";
}
