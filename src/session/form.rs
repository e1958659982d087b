//! A set of choices, such as those for a new game. The screen shows it as a dialogue, and the
//! prompt fills it from words such as `size=15`.

use std::ops::RangeInclusive;

use crate::error::Failure;
use crate::i18n::{Lang, excerpt, messages};

/// One of a field's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// What stands for it after the `=`.
    pub(crate) word: String,
    pub(crate) label: String,
    /// A line that explains it, or none.
    pub(crate) caption: String,
}

impl Choice {
    pub(crate) fn new(word: impl Into<String>, label: impl Into<String>) -> Choice {
        Choice {
            word: word.into(),
            label: label.into(),
            caption: String::new(),
        }
    }

    pub(crate) fn meaning(self, caption: impl Into<String>) -> Choice {
        Choice {
            caption: caption.into(),
            ..self
        }
    }
}

/// What a field may hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    /// The field's value is a place in this list.
    OneOf(Vec<Choice>),
    Number(RangeInclusive<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) key: &'static str,
    pub(crate) label: String,
    pub(crate) domain: Domain,
    pub(crate) value: usize,
}

impl Field {
    pub(crate) fn range(&self) -> RangeInclusive<usize> {
        match &self.domain {
            Domain::OneOf(choices) => 0..=choices.len() - 1,
            Domain::Number(range) => range.clone(),
        }
    }

    fn word(&self) -> String {
        match &self.domain {
            Domain::OneOf(choices) => choices[self.value].word.clone(),
            Domain::Number(_) => self.value.to_string(),
        }
    }

    fn value_of(&self, word: &str) -> Option<usize> {
        match &self.domain {
            Domain::OneOf(choices) => choices.iter().position(|choice| {
                choice.word.eq_ignore_ascii_case(word) || choice.label.eq_ignore_ascii_case(word)
            }),
            Domain::Number(range) => word.parse().ok().filter(|number| range.contains(number)),
        }
    }

    /// `size=3|15|19`, or `rows=1..99`.
    fn usage(&self) -> String {
        let values: String = match &self.domain {
            Domain::OneOf(choices) => choices
                .iter()
                .map(|choice| choice.word.as_str())
                .collect::<Vec<&str>>()
                .join("|"),
            Domain::Number(range) => format!("{}..{}", range.start(), range.end()),
        };
        format!("{}={values}", self.key)
    }
}

/// Brings the other fields in line with the one of this key, which has just changed.
pub(crate) type Revise = fn(&mut Form, &str);

#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub(crate) title: String,
    /// The label of the button that accepts it.
    pub(crate) accept: String,
    pub(crate) fields: Vec<Field>,
    revisions: Vec<Revise>,
}

impl Form {
    pub(crate) fn new(title: String, accept: String) -> Form {
        Form {
            title,
            accept,
            fields: Vec::new(),
            revisions: Vec::new(),
        }
    }

    pub(crate) fn for_new_game(lang: Lang) -> Form {
        Form::new(new_game(lang), start(lang))
    }

    /// Adds a field of choices. `current` is a word; if it is none of theirs, it joins them.
    pub(crate) fn choice(
        mut self,
        key: &'static str,
        label: impl Into<String>,
        mut choices: Vec<Choice>,
        current: &str,
    ) -> Form {
        let value: usize = choices
            .iter()
            .position(|choice| choice.word == current)
            .unwrap_or(choices.len());
        if value == choices.len() {
            choices.push(Choice::new(current, current));
        }
        self.fields.push(Field {
            key,
            label: label.into(),
            domain: Domain::OneOf(choices),
            value,
        });
        self
    }

    pub(crate) fn number(
        mut self,
        key: &'static str,
        label: impl Into<String>,
        range: RangeInclusive<usize>,
        value: usize,
    ) -> Form {
        let range: RangeInclusive<usize> = value.min(*range.start())..=value.max(*range.end());
        self.fields.push(Field {
            key,
            label: label.into(),
            domain: Domain::Number(range),
            value,
        });
        self
    }

    pub(crate) fn revised_by(mut self, revise: Revise) -> Form {
        self.revisions.push(revise);
        self
    }

    /// The word that a field holds; empty if there is no such field.
    pub(crate) fn word(&self, key: &str) -> String {
        self.fields
            .iter()
            .find(|field| field.key == key)
            .map(Field::word)
            .unwrap_or_default()
    }

    /// Has a field hold a word, if it can. No other field changes.
    pub(crate) fn set(&mut self, key: &str, word: impl ToString) {
        for field in self.fields.iter_mut().filter(|field| field.key == key) {
            field.value = field.value_of(&word.to_string()).unwrap_or(field.value);
        }
    }

    /// A person gives the field at this place a value, or the nearest that it can hold.
    pub(crate) fn change(&mut self, place: usize, value: usize) {
        let field: &mut Field = &mut self.fields[place];
        field.value = value.clamp(*field.range().start(), *field.range().end());
        let key: &str = field.key;
        for revise in self.revisions.clone() {
            revise(self, key);
        }
    }

    /// All its fields, as [`Form::filled`] reads them.
    pub(crate) fn to_words(&self) -> String {
        let words: Vec<String> = self
            .fields
            .iter()
            .map(|field| format!("{}={}", field.key, field.word()))
            .collect();
        words.join(" ")
    }

    /// The form with the changes that some words ask for. A word without a key goes to the first
    /// field that can hold it.
    pub(crate) fn filled(mut self, words: &str) -> Result<Form, Failure> {
        let mut changes: Vec<(usize, usize)> = Vec::new();
        for word in words.split_whitespace() {
            let (key, value): (Option<&str>, &str) = word
                .split_once('=')
                .map_or((None, word), |(key, value)| (Some(key), value));
            let mut named = self
                .fields
                .iter()
                .enumerate()
                .filter(|(_, field)| key.is_none_or(|key| key.eq_ignore_ascii_case(field.key)));
            let Some((place, value)) =
                named.find_map(|(place, field)| Some((place, field.value_of(value)?)))
            else {
                let usage: Vec<String> = self.fields.iter().map(Field::usage).collect();
                let (word, usage): (String, String) = (excerpt(word), usage.join(" "));
                return Err(Failure::usage(move |lang| match word.as_str() {
                    "?" => the_settings(lang, &usage),
                    _ => no_such_setting(lang, &word, &usage),
                }));
            };
            changes.push((place, value));
        }
        // A choice may bring its usual numbers, which must not replace one that was typed.
        changes.sort_by_key(|&(place, _)| matches!(self.fields[place].domain, Domain::Number(_)));
        for (place, value) in changes {
            if self.fields[place].value != value {
                self.change(place, value);
            }
        }
        Ok(self)
    }
}

messages! {
    new_game() => "New game", "Nouvelle partie";
    start() => "Start", "Commencer";
    the_settings(usage: &str) => "The settings: {usage}", "Les réglages : {usage}";
    no_such_setting(word: &str, usage: &str) =>
        "\"{word}\" is none of the settings: {usage}", "« {word} » n'est aucun des réglages : {usage}";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Localize;

    fn form() -> Form {
        let levels = vec![Choice::new("small", "petit"), Choice::new("large", "grand")];
        Form::for_new_game(Lang::En)
            .choice("level", "Level", levels, "small")
            .number("rows", "Rows", 1..=30, 9)
            .revised_by(|form, key| {
                if key == "level" {
                    form.set("rows", 16)
                }
            })
    }

    #[test]
    fn a_choice_brings_its_numbers_unless_they_are_typed() {
        let filled = |words| form().filled(words).unwrap().to_words();
        assert_eq!(filled(""), "level=small rows=9");
        assert_eq!(filled("GRAND"), "level=large rows=16");
        assert_eq!(filled("level=large 20"), "level=large rows=20");
        assert_eq!(filled("rows=20 level=large"), "level=large rows=20");
        assert_eq!(filled("rows=9 level=large"), "level=large rows=9");
    }

    #[test]
    fn a_wrong_word_is_refused_with_the_right_ones() {
        for word in ["rows=31", "level=9", "colour=red", "="] {
            let why = form().filled(word).unwrap_err().localize(Lang::En);
            assert!(why.ends_with("level=small|large rows=1..30"), "{why}");
        }
    }
}
