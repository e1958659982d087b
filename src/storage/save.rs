//! The text of an automatic save: a heading with the version, lines of `key value`, and `end`.

use std::fmt::Display;

/// The content of a save. A key may come several times; a value is one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) version: u32,
    fields: Vec<(String, String)>,
}

impl Save {
    pub(crate) fn new(version: u32) -> Save {
        Save {
            version,
            fields: Vec::new(),
        }
    }

    pub(crate) fn put(&mut self, key: &str, value: impl Display) {
        self.fields
            .push((key.to_owned(), value.to_string().replace(['\n', '\r'], " ")));
    }

    /// Every key with its value, in order.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub(crate) fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.fields()
            .filter_map(move |(own, value)| (own == key).then_some(value))
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }

    pub(crate) fn parsed<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.parse().ok()
    }

    pub(crate) fn to_text(&self, program: &str) -> String {
        let fields: String = self
            .fields
            .iter()
            .map(|(key, value)| format!("{key} {value}").trim_end().to_owned() + "\n")
            .collect();
        format!("ludotheque {program} save {}\n{fields}end\n", self.version)
    }

    /// `None` if the text is not a whole save of that program.
    pub(crate) fn from_text(program: &str, text: &str) -> Option<Save> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let version: u32 = version_of(program, lines.next()?)?;
        lines.next_back().filter(|&last| last == "end")?;
        let field = |line: &str| {
            let (key, value): (&str, &str) = line.split_once(' ').unwrap_or((line, ""));
            (key.to_owned(), value.to_owned())
        };
        Some(Save {
            version,
            fields: lines.map(field).collect(),
        })
    }
}

pub(crate) fn version_of(program: &str, heading: &str) -> Option<u32> {
    heading
        .trim()
        .strip_prefix(&format!("ludotheque {program} save "))?
        .parse()
        .ok()
        .filter(|&version| version > 0)
}
