//! The tutorial as a back end of the session.

use std::time::Duration;

use super::exercise::{Exercise, Lesson, Verdict};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, Phrase, excerpt, messages};
use crate::session::backend::{
    Acted, Backend, Effect, Greeting, Homonym, Persistence, Presentation, Turn,
};
use crate::session::command::{self, Command, CommandName, Commands};
use crate::session::output::{Interface, Output};
use crate::storage::text;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::viewport::Viewport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TutorialCommand {
    Hint,
    Moves,
    Next,
    Back,
    Lessons,
}

const HINT: CommandName = command::HINT.meaning("show a solution", "montrer une solution");
const RESTART: CommandName = CommandName::new(
    "u",
    ["undo", "annuler"],
    ["start the lesson again", "recommencer la leçon"],
)
.on_labelled_key('u', Phrase::new("again", "recommencer"));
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

const COMMANDS: Commands<TutorialCommand> = Commands(&[
    (Command::Help, command::HELP),
    (Command::Own(TutorialCommand::Hint), HINT),
    (Command::Own(TutorialCommand::Moves), command::MOVES),
    (Command::Undo, RESTART),
    (Command::Own(TutorialCommand::Next), NEXT),
    (Command::Own(TutorialCommand::Back), BACK),
    (Command::Own(TutorialCommand::Lessons), LESSONS),
    (Command::Board, command::BOARD),
    (Command::Rules, command::RULES),
    (Command::Quit, command::QUIT),
]);

/// What a line that is no command does.
#[derive(Clone, PartialEq)]
pub(crate) enum Reply<M> {
    Try(M),
    /// Goes on from a lesson that is done.
    Continue,
}

/// The lesson under way.
pub(crate) struct Tutorial<E> {
    index: usize,
    pub(super) exercise: E,
    /// What was said of the move that solved it.
    pub(super) praise: Option<String>,
    /// Whether the last move tried was played, and not refused.
    pub(super) has_moved: bool,
    /// Whether the person went on past the last lesson.
    has_graduated: bool,
    interface: Interface,
    display: DisplayOptions,
}

impl<E: Exercise> Tutorial<E> {
    pub(super) fn new(display: DisplayOptions) -> Tutorial<E> {
        Tutorial {
            index: 0,
            exercise: E::new(&E::LESSONS[0].setup, display),
            praise: None,
            has_moved: false,
            has_graduated: false,
            interface: Interface::Piped,
            display,
        }
    }

    pub(super) fn lesson(&self) -> &'static Lesson<E::Setup> {
        &E::LESSONS[self.index]
    }

    pub(super) fn heading(&self) -> String {
        let lang: Lang = self.display.lang;
        lesson_of(
            lang,
            self.index + 1,
            E::LESSONS.len(),
            self.lesson().title.get(lang),
        )
    }

    /// What the person is to do now.
    pub(super) fn task(&self) -> String {
        let lang: Lang = self.display.lang;
        match (&self.praise, self.is_last()) {
            (Some(_), true) => press_enter_to_leave(lang),
            (Some(_), false) => press_enter(lang),
            (None, _) => self
                .exercise
                .task_left(lang)
                .unwrap_or_else(|| self.lesson().task.localize(lang)),
        }
    }

    fn is_last(&self) -> bool {
        self.index + 1 == E::LESSONS.len()
    }

    /// Starts a lesson, or ends the tutorial if there is none of that index.
    fn begin(&mut self, index: usize, out: &mut Output) -> Effect<Self> {
        let Some(lesson) = E::LESSONS.get(index) else {
            self.has_graduated = true;
            return Effect::Leave;
        };
        (self.index, self.praise, self.has_moved) = (index, None, false);
        self.exercise = E::new(&lesson.setup, self.display);
        // The screen keeps the teaching and the task in sight by itself.
        if !out.is_screen() {
            out.notes = vec![
                lesson.teaching.localize(self.display.lang),
                with_keys(self.display.lang, &self.task()),
            ];
        }
        Effect::Changed
    }

    /// Something that was said, followed at the prompt by what is still to do.
    fn note(&self, words: String, out: &mut Output) {
        out.note(words);
        if !out.is_screen() && self.praise.is_none() {
            out.note(self.task());
        }
    }

    fn choose_lesson(&mut self, argument: &str, out: &mut Output) -> Effect<Self> {
        let lang: Lang = self.display.lang;
        if argument.is_empty() {
            let entry = |(index, lesson): (usize, &Lesson<E::Setup>)| {
                let style: Style = if index == self.index {
                    Style::BOLD
                } else {
                    Style::PLAIN
                };
                Line::styled(
                    format!("{:>3}. {}", index + 1, lesson.title.get(lang)),
                    style,
                )
            };
            out.page(E::LESSONS.iter().enumerate().map(entry).collect());
            return Effect::Nothing;
        }
        match argument.parse::<usize>() {
            Ok(number) if (1..=E::LESSONS.len()).contains(&number) => self.begin(number - 1, out),
            _ => Effect::refusal(
                no_such_lesson(lang, &excerpt(argument), E::LESSONS.len()),
                out,
            ),
        }
    }
}

impl<E: Exercise> Backend for Tutorial<E> {
    type Move = Reply<E::Move>;
    type Own = TutorialCommand;

    fn commands() -> Commands<TutorialCommand> {
        COMMANDS
    }

    /// A person must see a lesson's last board before the next one pushes it away.
    fn turn(&self) -> Turn {
        let waits: bool = match self.interface {
            Interface::Piped => false,
            Interface::Prompt => !self.is_last(),
            Interface::Screen => true,
        };
        if self.praise.is_none() || waits {
            Turn::Person
        } else {
            Turn::Computer {
                pause: Duration::ZERO,
                is_shown: true,
            }
        }
    }

    fn welcome(&mut self, _: Greeting, out: &mut Output) {
        self.interface = out.interface;
        self.begin(0, out);
    }

    fn read_move(&self, line: &str) -> Result<Option<Reply<E::Move>>, String> {
        if self.praise.is_some() {
            Ok(Some(Reply::Continue))
        } else if line.is_empty() {
            Ok(None)
        } else {
            Ok(Some(Reply::Try(
                self.exercise.read_move(text::tidy(line).trim())?,
            )))
        }
    }

    fn homonym(&self, typed: &str) -> Option<Homonym> {
        self.exercise.homonym(typed)
    }

    fn play(&mut self, reply: Reply<E::Move>, out: &mut Output) -> Acted<Self> {
        let Reply::Try(mv) = reply else {
            return Ok(self.begin(self.index + 1, out));
        };
        let verdict: Verdict = self.exercise.attempt(mv);
        self.has_moved = !matches!(verdict, Verdict::Wrong(_));
        match verdict {
            Verdict::Solved(words) => {
                self.praise = Some(well_done(self.display.lang, &words));
                out.notes
                    .extend(self.praise.clone().filter(|_| !out.is_screen()));
            }
            Verdict::GoOn(words) => self.note(words, out),
            Verdict::Wrong(why) if out.is_screen() => return Ok(Effect::refusal(why, out)),
            Verdict::Wrong(why) => {
                return Ok(Effect::refusal(format!("{why} {}", self.task()), out));
            }
        }
        Ok(Effect::Changed)
    }

    fn computer_move(&mut self, _: &mut Output) -> Acted<Self> {
        Ok(Effect::Play(Reply::Continue))
    }

    fn undo(&mut self, out: &mut Output) -> bool {
        self.begin(self.index, out);
        true
    }

    fn apply(&mut self, command: TutorialCommand, argument: &str, out: &mut Output) -> Acted<Self> {
        Ok(match (command, self.praise.is_some()) {
            (TutorialCommand::Lessons, _) => self.choose_lesson(argument, out),
            (TutorialCommand::Back, true) => self.begin(self.index, out),
            (TutorialCommand::Back, false) => self.begin(self.index.saturating_sub(1), out),
            (TutorialCommand::Next, _) | (_, true) => self.begin(self.index + 1, out),
            (TutorialCommand::Hint, false) => {
                let words: String = self.exercise.hint();
                self.note(words, out);
                Effect::Redraw
            }
            (TutorialCommand::Moves, false) => match self.exercise.list_moves(argument) {
                Some(Ok(moves)) => {
                    self.note(moves, out);
                    Effect::Redraw
                }
                Some(Err(why)) => Effect::refusal(why, out),
                None => Effect::refusal(no_list(self.display.lang), out),
            },
        })
    }

    fn dismiss(&mut self) {
        self.exercise.dismiss();
    }

    fn finish(&mut self, out: &mut Output) -> Result<(), Failure> {
        if self.has_graduated {
            out.say(graduation(self.display.lang, E::FIRST_GAME));
        }
        Ok(())
    }
}

impl<E: Exercise> Presentation for Tutorial<E> {
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let heading: Vec<Line> = vec![Line::default(), Line::styled(self.heading(), Style::BOLD)];
        [heading, self.exercise.draw(viewport, notes)].concat()
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        self.exercise.rules(display)
    }

    fn prompt(&self) -> String {
        match self.praise {
            Some(_) => format!("{} ", self.task()),
            None => self.exercise.prompt(),
        }
    }

    fn typed_moves(&self) -> Vec<String> {
        self.exercise.typed_moves()
    }
}

impl<E> Persistence for Tutorial<E> {}

messages! {
    lesson_of(number: usize, count: usize, title: &str) =>
        "Lesson {number} of {count}: {title}", "Leçon {number} sur {count} : {title}";
    with_keys(task: &str) => "{task} (? solution, n next, q quit)", "{task} (? solution, n suivante, q quitter)";
    well_done(what: &str) => "{what}: well done!", "{what} : bravo !";
    press_enter() => "Press Enter for the next lesson.", "Appuyez sur Entrée pour la leçon suivante.";
    press_enter_to_leave() => "Press Enter to finish.", "Appuyez sur Entrée pour terminer.";
    no_such_lesson(typed: &str, count: usize) =>
        "There is no lesson \"{typed}\": they go from 1 to {count}.", "Il n'y a pas de leçon « {typed} » : elles vont de 1 à {count}.";
    no_list() => "This game has no list of moves; ? shows a solution.", "Ce jeu n'a pas de liste de coups ; ? montre une solution.";
    graduation(command: &str) =>
        "That was the last lesson. For a first game: {command}", "C'était la dernière leçon. Pour une première partie : {command}";
}
