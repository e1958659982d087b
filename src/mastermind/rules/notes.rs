//! The player's own notes on the digits. They are never checked, and bind no guess.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The digit is thought not to be there.
    Crossed,
    /// It is thought to be there.
    Pinned,
}

/// What a note is about: a digit at one place, from 0, or else anywhere in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Subject {
    pub(crate) place: Option<usize>,
    pub(crate) digit: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes(BTreeMap<Subject, Mark>);

impl Notes {
    pub(crate) fn get(&self, subject: Subject) -> Option<Mark> {
        self.0.get(&subject).copied()
    }

    /// Makes a note, or rubs it out if it was already made.
    pub(crate) fn toggle(&mut self, subject: Subject, mark: Mark) {
        if self.0.remove(&subject) != Some(mark) {
            self.0.insert(subject, mark);
        }
    }

    /// Those on the whole code first, then place by place.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Subject, Mark)> {
        self.0.iter().map(|(&subject, &mark)| (subject, mark))
    }

    /// Whether a digit is crossed out at this place, or everywhere.
    pub(crate) fn rules_out(&self, subject: Subject) -> bool {
        [
            subject,
            Subject {
                place: None,
                ..subject
            },
        ]
        .into_iter()
        .any(|own| self.get(own) == Some(Mark::Crossed))
    }
}
