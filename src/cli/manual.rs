//! A program's table of options: the one source of its parser, help, manual page and completions.

use crate::i18n::{Lang, Phrase};
use crate::terminal::style::{self, Line, PAGE_WIDTH, Style};

/// What follows an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    None,
    File,
    /// A value with this name in the help, such as `N`.
    Named(&'static str),
    /// One of these words.
    OneOf(&'static [&'static str]),
    /// A named value, which is often one of these words.
    Often(&'static str, &'static [&'static str]),
}

/// One option. Either name may be empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opt {
    pub(crate) short: &'static str,
    pub(crate) long: &'static str,
    pub(crate) value: Value,
    pub(crate) help: Phrase,
}

/// An option is known by its name, whatever one game's help says of it.
impl PartialEq for Opt {
    fn eq(&self, other: &Opt) -> bool {
        self.key() == other.key()
    }
}

impl Opt {
    /// A name of one letter makes `-x`, and a longer one `--name`.
    pub(crate) const fn new(
        name: &'static str,
        value: Value,
        en: &'static str,
        fr: &'static str,
    ) -> Opt {
        let (short, long): (&str, &str) = if name.len() == 1 {
            (name, "")
        } else {
            ("", name)
        };
        Opt {
            short,
            long,
            value,
            help: Phrase::new(en, fr),
        }
    }

    pub(crate) const fn or_short(self, short: &'static str) -> Opt {
        Opt { short, ..self }
    }

    /// The name that getopts knows it by.
    pub(crate) fn key(&self) -> &'static str {
        if self.long.is_empty() {
            self.short
        } else {
            self.long
        }
    }

    /// Its spellings on a command line, the short one first.
    pub(crate) fn flags(&self) -> Vec<String> {
        let names: [(&str, &str); 2] = [("-", self.short), ("--", self.long)];
        names
            .iter()
            .filter(|(_, name)| !name.is_empty())
            .map(|(dashes, name)| format!("{dashes}{name}"))
            .collect()
    }

    /// How a message names it.
    pub(crate) fn flag(&self) -> String {
        self.flags().swap_remove(0)
    }

    pub(crate) fn value_name(&self, lang: Lang) -> String {
        match self.value {
            Value::None => String::new(),
            Value::File => lang.pick("FILE", "FICHIER").to_owned(),
            Value::Named(name) | Value::Often(name, _) => {
                lang.pick(name, in_french(name)).to_owned()
            }
            Value::OneOf(words) => words.join("|"),
        }
    }
}

/// The name of an option's value.
fn in_french(name: &str) -> &str {
    match name {
        "PLAYER" => "JOUEUR",
        "GAMES" => "PARTIES",
        "SEEDS" => "GRAINES",
        "COMMAND" => "COMMANDE",
        "MB" => "MO",
        "NAME" => "NOM",
        "MINUTES+SECONDS" => "MINUTES+SECONDES",
        "[ADDRESS:]PORT" => "[ADRESSE:]PORT",
        "ADDRESS:PORT/CODE" => "ADRESSE:PORT/CODE",
        _ => name,
    }
}

/// Options that belong together.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub(crate) title: Phrase,
    pub(crate) options: Vec<Opt>,
}

/// A list of terms with their meanings: examples, players, keys.
#[derive(Clone, Debug)]
pub(crate) struct Glossary {
    pub(crate) title: Phrase,
    /// Each term in English and in French, then its meaning.
    pub(crate) entries: Vec<([String; 2], Phrase)>,
}

impl Glossary {
    /// A glossary whose terms are typed alike in both languages.
    pub(crate) fn of(title: Phrase, entries: &[(&str, Phrase)]) -> Glossary {
        let entry = |&(term, meaning): &(&str, Phrase)| {
            (
                [
                    term.to_owned(),
                    term.replace("COMMAND", in_french("COMMAND")),
                ],
                meaning,
            )
        };
        Glossary {
            title,
            entries: entries.iter().map(entry).collect(),
        }
    }
}

/// Everything that a program says about itself.
#[derive(Clone, Debug)]
pub(crate) struct Manual {
    pub(crate) name: &'static str,
    /// Lower case, with no full stop: it follows the name.
    pub(crate) summary: Phrase,
    /// Whole command lines, and what each does.
    pub(crate) examples: Vec<(&'static str, Phrase)>,
    /// The options of every program are added to these.
    pub(crate) sections: Vec<Section>,
    pub(crate) glossaries: Vec<Glossary>,
}

pub(crate) const EXAMPLES: Phrase = Phrase::new("Examples", "Exemples");

/// The title of the glossary whose terms may come first on the command line.
pub(crate) const GAMES: Phrase = Phrase::new("Games", "Jeux");

impl Manual {
    /// The names that may come first on the command line.
    pub(super) fn games(&self) -> Vec<&str> {
        let lists = self
            .glossaries
            .iter()
            .filter(|glossary| glossary.title == GAMES);
        lists
            .flat_map(|glossary| &glossary.entries)
            .map(|([name, _], _)| name.as_str())
            .collect()
    }

    pub(crate) fn options(&self) -> impl Iterator<Item = &Opt> {
        self.sections.iter().flat_map(|section| &section.options)
    }

    /// The text of `--help`, which opens with examples.
    pub(crate) fn help(&self, lang: Lang) -> Vec<Line> {
        let mut lines: Vec<Line> = style::wrap(
            &format!("{} - {}", self.name, self.summary.get(lang)),
            PAGE_WIDTH,
        );
        for (title, entries) in self.chapters(lang) {
            let rows: Vec<(String, &str)> = entries
                .into_iter()
                .map(|(term, meaning)| (term, meaning.get(lang)))
                .collect();
            lines.extend([Line::default(), Line::styled(title.get(lang), Style::BOLD)]);
            lines.extend(two_columns(&rows));
        }
        lines
    }

    /// The examples, the sections and the glossaries, each as terms with their meanings.
    pub(super) fn chapters(&self, lang: Lang) -> Vec<(Phrase, Vec<(String, Phrase)>)> {
        let example = |&(command, what): &(&str, Phrase)| (command.to_owned(), what);
        let usage = |option: &Opt| {
            (
                format!("{} {}", option.flags().join(", "), option.value_name(lang)),
                option.help,
            )
        };
        let term =
            |([en, fr], meaning): &([String; 2], Phrase)| (lang.pick(en, fr).clone(), *meaning);
        let sections = (self.sections.iter())
            .map(|section| (section.title, section.options.iter().map(usage).collect()));
        let glossaries = (self.glossaries.iter())
            .map(|glossary| (glossary.title, glossary.entries.iter().map(term).collect()));
        [(EXAMPLES, self.examples.iter().map(example).collect())]
            .into_iter()
            .chain(sections)
            .chain(glossaries)
            .collect()
    }
}

/// Terms on the left and their meanings on the right. An overlong term has a line to itself.
pub(crate) fn two_columns(rows: &[(String, &str)]) -> Vec<Line> {
    const WIDEST_TERM: usize = 32;
    let terms: Vec<Line> = rows
        .iter()
        .map(|(term, _)| Line::from(format!("  {}", term.trim_end())))
        .collect();
    let column: usize = terms
        .iter()
        .map(Line::width)
        .filter(|&width| width <= WIDEST_TERM)
        .max()
        .unwrap_or(4)
        + 2;
    let mut lines: Vec<Line> = Vec::new();
    for (mut line, (_, meaning)) in terms.into_iter().zip(rows) {
        if line.width() + 2 > column {
            lines.push(std::mem::take(&mut line));
        }
        for row in style::wrap(meaning, PAGE_WIDTH - 1 - column) {
            line.pad_to(column);
            line.append(&row);
            lines.push(std::mem::take(&mut line));
        }
    }
    lines
}
