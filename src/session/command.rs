//! The commands of the prompt. A letter or a word means the same in every game that has it.

use crate::cli::manual::{self, Glossary};
use crate::i18n::{Lang, Phrase, to_ascii};
use crate::terminal::style::Line;

/// A command's names and its line of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verb {
    /// Empty if it has none.
    letter: &'static str,
    word: Phrase,
    /// What may follow it, as the help shows that.
    argument: Option<Phrase>,
    help: Phrase,
}

impl Verb {
    pub(crate) const fn new(letter: &'static str, word: Phrase, help: Phrase) -> Verb {
        Verb {
            letter,
            word,
            argument: None,
            help,
        }
    }

    pub(crate) const fn taking(self, argument: Phrase) -> Verb {
        Verb {
            argument: Some(argument),
            ..self
        }
    }

    /// The same command, in one game's own words.
    pub(crate) const fn meaning(self, help: Phrase) -> Verb {
        Verb { help, ..self }
    }

    fn is_named(&self, name: &str) -> bool {
        let names: [&str; 3] = [self.letter, self.word.en, self.word.fr];
        !name.is_empty()
            && names
                .iter()
                .any(|own| to_ascii(own).eq_ignore_ascii_case(name))
    }

    fn usage(&self, lang: Lang) -> String {
        let argument: &str = self.argument.map_or("", |argument| argument.get(lang));
        format!("{:<2} {} {argument}", self.letter, self.word.get(lang))
    }
}

/// A game's commands, each with the value that the game knows it by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verbs<'a, C>(pub(crate) &'a [(C, Verb)]);

impl<C: Copy> Verbs<'_, C> {
    /// The command that a line names, in either language, and the rest of the line.
    pub(crate) fn parse<'l>(&self, line: &'l str) -> Option<(C, &'l str)> {
        let (name, rest): (&str, &str) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (name, rest): (&str, &str) = (&to_ascii(name), rest.trim());
        let fits =
            |verb: &Verb| verb.is_named(name) && (rest.is_empty() || verb.argument.is_some());
        self.0
            .iter()
            .find(|(_, verb)| fits(verb))
            .map(|&(command, _)| (command, rest))
    }

    /// The words for Tab to complete.
    pub(crate) fn words(&self, lang: Lang) -> Vec<String> {
        self.0
            .iter()
            .map(|(_, verb)| to_ascii(verb.word.get(lang)).into_owned())
            .collect()
    }

    /// The answer to `h`.
    pub(crate) fn help(&self, lang: Lang) -> Vec<Line> {
        let rows: Vec<(String, &str)> = self
            .0
            .iter()
            .map(|(_, verb)| (verb.usage(lang), verb.help.get(lang)))
            .collect();
        manual::two_columns(&rows)
    }

    /// The same list, for `--help` and the manual page.
    pub(crate) fn glossary(&self) -> Glossary {
        let entry =
            |(_, verb): &(C, Verb)| ([verb.usage(Lang::En), verb.usage(Lang::Fr)], verb.help);
        Glossary {
            title: Phrase::new("At the prompt", "À l'invite"),
            entries: self.0.iter().map(entry).collect(),
        }
    }
}

const fn verb(
    letter: &'static str,
    word: [&'static str; 2],
    en: &'static str,
    fr: &'static str,
) -> Verb {
    Verb::new(letter, Phrase::new(word[0], word[1]), Phrase::new(en, fr))
}

const FILE: Phrase = Phrase::new("[FILE]", "[FICHIER]");

pub(crate) const HELP: Verb = verb(
    "h",
    ["help", "aide"],
    "list the commands",
    "lister les commandes",
);
pub(crate) const VALUE: Verb = verb(
    "v",
    ["value", "valeur"],
    "show or hide the heuristic's value",
    "afficher ou masquer la valeur de l'heuristique",
);
pub(crate) const LEGEND: Verb = verb(
    "a",
    ["legend", "légende"],
    "show or hide the legend",
    "afficher ou masquer la légende",
);
pub(crate) const HISTORY: Verb = verb(
    "c",
    ["history", "historique"],
    "list the moves so far",
    "lister les coups joués",
);
pub(crate) const UNDO: Verb = verb(
    "r",
    ["undo", "annuler"],
    "take back your last move",
    "annuler votre dernier coup",
);
pub(crate) const REDO: Verb = verb(
    "b",
    ["redo", "rejouer"],
    "replay what r took back",
    "rejouer ce que r a annulé",
);
pub(crate) const QUIT: Verb = verb("q", ["quit", "quitter"], "leave", "quitter");
pub(crate) const SAVE: Verb = verb(
    "s",
    ["save", "sauvegarder"],
    "save the moves",
    "sauvegarder les coups",
)
.taking(FILE);
pub(crate) const POSITION: Verb = verb(
    "p",
    ["position", "position"],
    "save the position",
    "sauvegarder la position",
)
.taking(FILE);
pub(crate) const MOVES: Verb = verb(
    "l",
    ["moves", "coups"],
    "list the legal moves, or draw those of one piece",
    "lister les coups permis, ou dessiner ceux d'une pièce",
)
.taking(Phrase::new("[CELL]", "[CASE]"));
pub(crate) const HINT: Verb = verb(
    "?",
    ["hint", "indice"],
    "the best moves, with reasons",
    "les meilleurs coups, et pourquoi",
);
pub(crate) const NEW: Verb = verb(
    "",
    ["new", "nouvelle"],
    "start again",
    "commencer une nouvelle partie",
);
pub(crate) const RULES: Verb = verb(
    "",
    ["rules", "règles"],
    "show the rules",
    "afficher les règles",
);
pub(crate) const REVIEW: Verb = verb(
    "",
    ["review", "analyse"],
    "go over the game",
    "analyser la partie",
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_known_by_its_letter_or_either_word() {
        let verbs = Verbs(&[('l', LEGEND), ('s', SAVE), ('n', NEW)]);
        for line in ["a", "A", "legend", "LÉGENDE", "legende"] {
            assert_eq!(verbs.parse(line), Some(('l', "")), "{line}");
        }
        assert_eq!(verbs.parse("S  My Game.txt"), Some(('s', "My Game.txt")));
        for line in ["", "a 3", "a2-a3"] {
            assert_eq!(verbs.parse(line), None, "{line}");
        }
    }
}
