//! The commands, at the prompt and on the screen. A name means the same in every game that has it.

use crate::cli::manual::{self, Glossary};
use crate::i18n::{Lang, Phrase, to_ascii};
use crate::terminal::style::Line;

/// A command. The session does the first ones itself; `O` is the type of a game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command<O> {
    Help,
    Rules,
    History,
    Board,
    Undo,
    Redo,
    Save(FileKind),
    Load,
    New,
    Archive(ArchiveCommand),
    Quit,
    Own(O),
}

/// How a command is typed, pressed and described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CommandName {
    /// The letters that stand for it at the prompt. The help shows the first.
    letters: &'static str,
    word: Phrase,
    /// Another word that names it, and is not shown.
    synonym: Option<&'static str>,
    /// What may follow it, as the help shows that.
    argument: Option<Phrase>,
    help: Phrase,
    /// Its key on the screen, with its label in the key bar.
    key: Option<(char, Phrase)>,
}

impl CommandName {
    /// The word and the help are each in English, then in French.
    pub(crate) const fn new(
        letters: &'static str,
        word: [&'static str; 2],
        help: [&'static str; 2],
    ) -> CommandName {
        CommandName {
            letters,
            word: Phrase::new(word[0], word[1]),
            synonym: None,
            argument: None,
            help: Phrase::new(help[0], help[1]),
            key: None,
        }
    }

    pub(crate) const fn taking(self, en: &'static str, fr: &'static str) -> CommandName {
        CommandName {
            argument: Some(Phrase::new(en, fr)),
            ..self
        }
    }

    /// The same command, in one game's own words.
    pub(crate) const fn meaning(self, en: &'static str, fr: &'static str) -> CommandName {
        CommandName {
            help: Phrase::new(en, fr),
            ..self
        }
    }

    const fn also_named(self, word: &'static str) -> CommandName {
        CommandName {
            synonym: Some(word),
            ..self
        }
    }

    pub(crate) const fn with_letters(self, letters: &'static str) -> CommandName {
        CommandName { letters, ..self }
    }

    /// With a key on the screen, which the key bar labels with the command's word.
    pub(crate) const fn on_key(self, key: char) -> CommandName {
        self.on_labelled_key(key, self.word)
    }

    pub(crate) const fn on_labelled_key(self, key: char, label: Phrase) -> CommandName {
        CommandName {
            key: Some((key, label)),
            ..self
        }
    }

    /// What to type for it, then what may follow.
    pub(super) fn synopsis(&self, lang: Lang) -> String {
        let argument: &str = self.argument.map_or("", |argument| argument.get(lang));
        format!("{} {argument}", self.word.get(lang))
    }

    pub(crate) fn word(&self, lang: Lang) -> &'static str {
        self.word.get(lang)
    }

    pub(super) fn help(&self, lang: Lang) -> &'static str {
        self.help.get(lang)
    }

    pub(super) fn key(&self) -> Option<char> {
        self.key.map(|(key, _)| key)
    }

    /// Whether it means nothing without an argument.
    pub(super) fn needs_argument(&self) -> bool {
        self.argument
            .is_some_and(|argument| !argument.en.starts_with('['))
    }

    /// `name` is in ASCII and in lower case.
    fn is_named(&self, name: &str) -> bool {
        (name.len() == 1 && self.letters.contains(name))
            || self.synonym == Some(name)
            || [self.word.en, self.word.fr]
                .iter()
                .any(|word| to_ascii(word) == name)
    }

    fn usage(&self, lang: Lang) -> String {
        format!("{:<2.1} {}", self.letters, self.synopsis(lang))
    }
}

/// A game's commands, in the order of its help.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Commands<O: 'static>(pub(crate) &'static [(Command<O>, CommandName)]);

impl<O: Copy + Eq> Commands<O> {
    /// The command that a line names, in either language, and the rest of the line.
    pub(crate) fn parse(self, line: &str) -> Option<(Command<O>, &str)> {
        let (name, rest): (&str, &str) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (name, rest): (String, &str) = (to_ascii(name).to_ascii_lowercase(), rest.trim());
        let fits =
            |own: &CommandName| own.is_named(&name) && (rest.is_empty() || own.argument.is_some());
        Some((self.find(fits)?, rest))
    }

    /// The command of a key on the screen. A letter of the prompt works too, where it is free.
    pub(super) fn of_key(self, key: char) -> Option<Command<O>> {
        self.find(|name| name.key.is_some_and(|(own, _)| own == key))
            .or_else(|| self.find(|name| name.letters.contains(key)))
    }

    pub(super) fn name_of(self, command: Command<O>) -> Option<CommandName> {
        Some(self.0.iter().find(|(own, _)| *own == command)?.1)
    }

    /// A command's key and its label, if it has one.
    pub(super) fn key_of(self, command: Command<O>) -> Option<(char, Phrase)> {
        self.name_of(command)?.key
    }

    /// The words for Tab to complete.
    pub(super) fn words(self, lang: Lang) -> Vec<String> {
        self.0
            .iter()
            .map(|(_, name)| to_ascii(name.word.get(lang)).into_owned())
            .collect()
    }

    /// The answer to `h`.
    pub(super) fn help(self, lang: Lang) -> Vec<Line> {
        let rows: Vec<(String, &str)> = self
            .0
            .iter()
            .map(|(_, name)| (name.usage(lang), name.help.get(lang)))
            .collect();
        manual::two_columns(&rows)
    }

    /// The same list, for `--help` and the manual page.
    pub(crate) fn glossary(self) -> Glossary {
        let entry = |(_, name): &(Command<O>, CommandName)| {
            ([name.usage(Lang::En), name.usage(Lang::Fr)], name.help)
        };
        Glossary {
            title: Phrase::new("At the prompt", "À l'invite"),
            entries: self.0.iter().map(entry).collect(),
        }
    }

    fn find(self, fits: impl Fn(&CommandName) -> bool) -> Option<Command<O>> {
        self.0
            .iter()
            .find(|(_, name)| fits(name))
            .map(|&(command, _)| command)
    }
}

pub(crate) const HELP: CommandName = CommandName::new(
    "h",
    ["help", "aide"],
    ["list the commands", "lister les commandes"],
)
.on_key('m');
pub(crate) const HINT: CommandName = CommandName::new(
    "?",
    ["hint", "indice"],
    [
        "the best moves, with reasons",
        "les meilleurs coups, et pourquoi",
    ],
)
.on_key('?');
pub(crate) const MOVES: CommandName = CommandName::new(
    "l",
    ["moves", "coups"],
    [
        "list the legal moves, or draw those of one piece",
        "lister les coups permis, ou dessiner ceux d'une pièce",
    ],
)
.taking("[CELL]", "[CASE]");
pub(crate) const UNDO: CommandName = CommandName::new(
    "ru",
    ["undo", "annuler"],
    ["take back your last move", "annuler votre dernier coup"],
)
.on_key('u');
pub(crate) const REDO: CommandName = CommandName::new(
    "b",
    ["redo", "rétablir"],
    ["replay what was taken back", "rétablir le coup annulé"],
)
.also_named("rejouer")
.on_key('b');
pub(crate) const HISTORY: CommandName = CommandName::new(
    "c",
    ["history", "historique"],
    ["list the moves so far", "lister les coups joués"],
);
pub(crate) const BOARD: CommandName = CommandName::new(
    "",
    ["board", "plateau"],
    ["draw the board again", "redessiner le plateau"],
);
pub(crate) const LOAD: CommandName = CommandName::new(
    "",
    ["load", "charger"],
    ["open a file", "ouvrir un fichier"],
)
.taking("FILE", "FICHIER");
pub(crate) const RESIGN: CommandName = CommandName::new(
    "",
    ["resign", "abandonner"],
    ["give up the game", "abandonner la partie"],
);
pub(crate) const VALUE: CommandName = CommandName::new(
    "v",
    ["value", "valeur"],
    [
        "show or hide the heuristic's value",
        "afficher ou masquer la valeur de l'heuristique",
    ],
);
pub(crate) const LEGEND: CommandName = CommandName::new(
    "a",
    ["legend", "légende"],
    ["show or hide the legend", "afficher ou masquer la légende"],
);
pub(crate) const SAVE: CommandName = CommandName::new(
    "s",
    ["save", "sauvegarder"],
    ["save the moves", "sauvegarder les coups"],
)
.taking("[FILE]", "[FICHIER]")
.on_labelled_key('s', Phrase::new("save", "sauver"));
pub(crate) const POSITION: CommandName = CommandName::new(
    "p",
    ["position", "position"],
    ["save the position", "sauvegarder la position"],
)
.taking("[FILE]", "[FICHIER]");
pub(crate) const QUIT: CommandName =
    CommandName::new("q", ["quit", "quitter"], ["leave", "quitter"]).on_key('q');
pub(crate) const NEW: CommandName = CommandName::new(
    "",
    ["new", "nouvelle"],
    [
        "start again; new ? lists the settings",
        "recommencer ; nouvelle ? liste les réglages",
    ],
)
.taking("[SETTINGS]", "[RÉGLAGES]")
.on_labelled_key('n', Phrase::new("new", "nouveau"));
pub(crate) const RULES: CommandName = CommandName::new(
    "",
    ["rules", "règles"],
    ["show the rules", "afficher les règles"],
)
.on_key('i');
pub(crate) const REVIEW: CommandName = CommandName::new(
    "",
    ["review", "analyse"],
    ["go over the game", "analyser la partie"],
);

const STATS: CommandName = CommandName::new(
    "",
    ["stats", "statistiques"],
    ["show your results", "afficher vos résultats"],
)
.on_key('%');
const ARCHIVE: CommandName = CommandName::new(
    "",
    ["archive", "archives"],
    [
        "list your finished games, or open game N",
        "lister vos parties finies, ou ouvrir la partie N",
    ],
)
.taking("[N]", "[N]")
.on_key('*');
const FORGET: CommandName = CommandName::new(
    "",
    ["forget", "oublier"],
    [
        "delete game N of the archive",
        "effacer la partie N des archives",
    ],
)
.taking("N", "N");

/// The commands on the person's finished games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArchiveCommand {
    Stats,
    /// Without a number, it lists the games.
    Open,
    Forget,
}

impl ArchiveCommand {
    /// Its row in a game's table.
    pub(crate) const fn row<O>(self) -> (Command<O>, CommandName) {
        let name: CommandName = match self {
            ArchiveCommand::Stats => STATS,
            ArchiveCommand::Open => ARCHIVE,
            ArchiveCommand::Forget => FORGET,
        };
        (Command::Archive(self), name)
    }
}

/// What `s` and `p` write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Moves,
    Position,
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVING: Command<char> = Command::Save(FileKind::Moves);
    const COMMANDS: Commands<char> = Commands(&[
        (Command::Own('l'), LEGEND),
        (SAVING, SAVE),
        (Command::Undo, UNDO),
        (Command::Own('x'), REVIEW.on_key('a')),
    ]);

    #[test]
    fn a_command_is_known_by_its_letter_or_either_word() {
        for line in ["a", "A", "legend", "LÉGENDE", "legende"] {
            assert_eq!(
                COMMANDS.parse(line),
                Some((Command::Own('l'), "")),
                "{line}"
            );
        }
        assert_eq!(
            COMMANDS.parse("S  My Game.txt"),
            Some((SAVING, "My Game.txt"))
        );
        for line in ["", "a 3", "a2-a3", "ru"] {
            assert_eq!(COMMANDS.parse(line), None, "{line}");
        }
    }

    #[test]
    fn a_key_of_the_screen_comes_before_a_letter_of_the_prompt() {
        assert_eq!(COMMANDS.of_key('a'), Some(Command::Own('x')));
        assert_eq!(
            ['r', 'u'].map(|key| COMMANDS.of_key(key)),
            [Some(Command::Undo); 2]
        );
    }
}
