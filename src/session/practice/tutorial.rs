//! `--tutorial`: a game's lessons, one after another.

use super::course::{self, Course, Entry, Going, PracticeCommand, Step};
use super::exercise::Exercise;
use crate::i18n::{Lang, Localize, Phrase, excerpt, messages};
use crate::session::command::{self, Command, CommandName};
use crate::session::output::Output;
use crate::session::progress;
use crate::storage::progress::{Event, Progress};
use crate::terminal::style::{DisplayOptions, Line, Style};

/// A few words, and something to do on a board.
pub(crate) struct Lesson<S> {
    pub(crate) title: Phrase,
    pub(crate) teaching: Phrase,
    pub(crate) task: Phrase,
    /// The board and the aim, as the game describes them.
    pub(crate) setup: S,
}

/// The exercise of a game that has lessons.
pub(crate) trait Lessons: Exercise {
    type Setup: Sync + 'static;

    const LESSONS: &'static [Lesson<Self::Setup>];

    /// The command line of a good first game.
    const FIRST_GAME: &'static str;

    fn of_lesson(setup: &Self::Setup, display: DisplayOptions) -> Self;
}

const NEXT: CommandName = CommandName::new(
    "n",
    ["next", "suivante"],
    ["skip to the next lesson", "passer à la leçon suivante"],
)
.on_key('n');
const BACK: CommandName = CommandName::new(
    "",
    ["back", "précédente"],
    ["go back one lesson", "revenir à la leçon précédente"],
)
.on_key(',');
const LESSONS: CommandName = CommandName::new(
    "",
    ["lesson", "leçon"],
    [
        "list the lessons, or go to one",
        "lister les leçons, ou aller à l'une d'elles",
    ],
)
.taking("[N]", "[N]");

pub(super) struct Tutorial<E: Lessons> {
    lessons: &'static [Lesson<E::Setup>],
    index: usize,
    /// Whether the person went on past the last lesson.
    has_graduated: bool,
    progress: Progress,
    display: DisplayOptions,
}

/// The name under which a lesson, numbered from 1, is noted as done.
pub(crate) fn lesson_key(number: usize) -> String {
    format!("lesson {number}")
}

impl<E: Lessons> Tutorial<E> {
    /// It starts at the first lesson that is not done, if there is one.
    pub(super) fn new(progress: Progress, display: DisplayOptions) -> Tutorial<E> {
        let first: Option<usize> =
            (0..E::LESSONS.len()).find(|index| !progress.is_done(&lesson_key(index + 1)));
        Tutorial {
            lessons: E::LESSONS,
            index: first.unwrap_or(0),
            has_graduated: false,
            progress,
            display,
        }
    }

    fn lesson(&self) -> &Lesson<E::Setup> {
        &self.lessons[self.index]
    }

    fn contents(&self) -> Vec<Line> {
        let entry = |(number, lesson): (usize, &Lesson<E::Setup>)| {
            let style: Style = if number == self.index + 1 {
                Style::BOLD
            } else {
                Style::PLAIN
            };
            let done: &str = match self.progress.is_done(&lesson_key(number)) {
                true => self.display.lang.pick(" (done)", " (faite)"),
                false => "",
            };
            Line::styled(
                format!("{number:>3}. {}", lesson.title.get(self.display.lang)),
                style,
            )
            .with(done, Style::DIM)
        };
        (1..).zip(self.lessons).map(entry).collect()
    }
}

impl<E: Lessons> Course for Tutorial<E> {
    type Exercise = E;

    const COMMANDS: &'static [Entry] = &[
        (Command::Help, command::HELP),
        course::HINT,
        course::MOVES,
        course::AGAIN,
        (Command::Own(PracticeCommand::Go(Step::Next)), NEXT),
        (Command::Own(PracticeCommand::Go(Step::Back)), BACK),
        (Command::Own(PracticeCommand::Go(Step::Chosen)), LESSONS),
        (Command::Board, command::BOARD),
        (Command::Rules, command::RULES),
        (Command::Quit, command::QUIT),
    ];
    const REFUTES: bool = false;

    fn exercise(&self) -> E {
        E::of_lesson(&self.lesson().setup, self.display)
    }

    fn heading(&self) -> String {
        let lang: Lang = self.display.lang;
        lesson_of(
            lang,
            self.index + 1,
            self.lessons.len(),
            self.lesson().title.get(lang),
        )
    }

    fn teaching(&self) -> String {
        self.lesson().teaching.localize(self.display.lang)
    }

    fn task(&self) -> String {
        self.lesson().task.localize(self.display.lang)
    }

    fn how_to_go_on(&self) -> String {
        match self.is_last() {
            true => press_enter_to_leave(self.display.lang),
            false => press_enter(self.display.lang),
        }
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lessons.len()
    }

    fn count(&mut self, is_solved: bool, out: &mut Output) -> Option<String> {
        let key: String = lesson_key(self.index + 1);
        if is_solved && !self.progress.is_done(&key) {
            progress::add(&mut self.progress, Event::Done(key), self.display.lang, out);
        }
        None
    }

    fn go(&mut self, step: Step, argument: &str, out: &mut Output) -> Going<Self> {
        self.index = match (step, argument.parse::<usize>()) {
            (Step::Next, _) if self.is_last() => {
                self.has_graduated = true;
                return Going::Ended;
            }
            (Step::Next, _) => self.index + 1,
            (Step::Back, _) => self.index.saturating_sub(1),
            (Step::Chosen, Ok(number)) if (1..=self.lessons.len()).contains(&number) => number - 1,
            (Step::Chosen, _) => {
                match argument {
                    "" => out.page(self.contents()),
                    _ => out.refuse(no_such_lesson(
                        self.display.lang,
                        &excerpt(argument),
                        self.lessons.len(),
                    )),
                }
                return Going::Stayed;
            }
        };
        Going::Arrived
    }

    fn farewell(&self) -> Option<String> {
        self.has_graduated
            .then(|| graduation(self.display.lang, E::FIRST_GAME))
    }
}

messages! {
    lesson_of(number: usize, count: usize, title: &str) =>
        "Lesson {number} of {count}: {title}", "Leçon {number} sur {count} : {title}";
    press_enter() => "Press Enter for the next lesson.", "Appuyez sur Entrée pour la leçon suivante.";
    press_enter_to_leave() => "Press Enter to finish.", "Appuyez sur Entrée pour terminer.";
    no_such_lesson(typed: &str, count: usize) =>
        "There is no lesson \"{typed}\": they go from 1 to {count}.", "Il n'y a pas de leçon « {typed} » : elles vont de 1 à {count}.";
    graduation(command: &str) =>
        "That was the last lesson. For a first game: {command}", "C'était la dernière leçon. Pour une première partie : {command}";
}
