//! A course as a back end of the session.

use std::collections::VecDeque;
use std::time::Duration;

use super::course::{Course, Going, PracticeCommand, Step};
use super::exercise::{Appraisal, Consequence, Exercise};
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::session::backend::{
    Acted, Backend, Effect, Greeting, Homonym, Persistence, Presentation, Turn,
};
use crate::session::command::Commands;
use crate::session::job::Job;
use crate::session::output::{Interface, Output};
use crate::storage::text;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::viewport::Viewport;

type MoveOf<C> = <<C as Course>::Exercise as Exercise>::Move;

/// What a line that is no command does.
#[derive(Clone, PartialEq)]
pub(super) enum Reply<M> {
    Try(M),
    /// Goes on from an exercise that is done.
    Continue,
}

/// The exercise under way.
pub(super) struct Practice<C: Course> {
    pub(super) course: C,
    pub(super) exercise: C::Exercise,
    /// What was said of the move that solved it.
    pub(super) praise: Option<String>,
    /// What is left to show of a wrong move's consequences. The first is on the board.
    refutation: VecDeque<Consequence<C::Exercise>>,
    /// Whether the last move tried was played, and not refused.
    pub(super) has_moved: bool,
    interface: Interface,
    display: DisplayOptions,
}

impl<C: Course> Practice<C> {
    pub(super) fn new(course: C, display: DisplayOptions) -> Practice<C> {
        Practice {
            exercise: course.exercise(),
            course,
            praise: None,
            refutation: VecDeque::new(),
            has_moved: false,
            interface: Interface::Piped,
            display,
        }
    }

    /// The board that is in sight.
    pub(super) fn shown(&self) -> &C::Exercise {
        self.refutation
            .front()
            .map_or(&self.exercise, |step| &step.board)
    }

    /// What Enter does, if that is all that there is to do.
    pub(super) fn way_on(&self) -> Option<PracticeCommand> {
        self.on_enter().or(self
            .praise
            .as_ref()
            .map(|_| PracticeCommand::Go(Step::Next)))
    }

    /// What the person is to do now.
    pub(super) fn task(&self) -> String {
        let lang: Lang = self.display.lang;
        match (&self.praise, self.refutation.len()) {
            (Some(_), _) => self.course.how_to_go_on(),
            (None, 0) => self
                .exercise
                .task_left(lang)
                .unwrap_or_else(|| self.course.task()),
            (None, 1) => try_again(lang),
            (None, _) => see_more(lang),
        }
    }

    /// Starts the course's current exercise.
    fn begin(&mut self, out: &mut Output) -> Effect<Self> {
        (self.exercise, self.praise, self.has_moved) = (self.course.exercise(), None, false);
        self.refutation.clear();
        // The screen keeps the teaching and the task in sight by itself.
        if !out.is_screen() {
            out.notes = vec![
                self.course.teaching(),
                with_keys(self.display.lang, &self.task()),
            ];
        }
        Effect::Changed
    }

    fn go(&mut self, step: Step, argument: &str, out: &mut Output) -> Effect<Self> {
        match self.course.go(step, argument, out) {
            Going::Arrived => self.begin(out),
            Going::Stayed => Effect::Nothing,
            Going::Ended => Effect::Leave,
            Going::Seeking(seek) => Effect::Start(Job::new(
                |_| seek(),
                |practice: &mut Self, course, out| {
                    practice.course = course;
                    Ok(practice.begin(out))
                },
            )),
        }
    }

    /// Things that were said, followed at the prompt by what is still to do.
    fn note(&self, words: impl IntoIterator<Item = String>, out: &mut Output) {
        out.notes
            .extend(words.into_iter().filter(|words| !words.is_empty()));
        if !out.is_screen() && self.way_on().is_none() {
            out.note(self.task());
        }
    }

    fn show_consequence(&self, out: &mut Output) -> Effect<Self> {
        self.note(
            self.refutation.front().map(|step| step.caption.clone()),
            out,
        );
        Effect::Redraw
    }

    fn attempt(&mut self, mv: MoveOf<C>, out: &mut Output) -> Effect<Self> {
        let verdict: Appraisal = self.exercise.attempt(mv.clone());
        self.has_moved = matches!(verdict, Appraisal::Solved(_) | Appraisal::GoOn(_));
        self.refutation.clear();
        match verdict {
            Appraisal::Solved(words) => {
                self.praise = Some(well_done(self.display.lang, &words));
                out.notes
                    .extend(self.praise.clone().filter(|_| !out.is_screen()));
                let remark: Option<String> = self.course.count(true, out);
                out.notes.extend(remark);
            }
            Appraisal::GoOn(words) => self.note([words], out),
            Appraisal::Wrong(why) if C::REFUTES => {
                self.refutation = self.exercise.refute(mv, &why).into();
                let effect: Effect<Self> = self.show_consequence(out);
                let remark: Option<String> = self.course.count(false, out);
                out.notes.extend(remark);
                return effect;
            }
            Appraisal::Wrong(why) | Appraisal::Beside(why) if out.is_screen() => {
                return Effect::refusal(why, out);
            }
            Appraisal::Wrong(why) | Appraisal::Beside(why) => {
                return Effect::refusal(format!("{why} {}", self.task()), out);
            }
        }
        Effect::Changed
    }
}

impl<C: Course> Backend for Practice<C> {
    type Move = Reply<MoveOf<C>>;
    type Own = PracticeCommand;

    fn commands() -> Commands<PracticeCommand> {
        Commands(C::COMMANDS)
    }

    /// A person must see an exercise's last board before the next one pushes it away.
    fn turn(&self) -> Turn {
        let waits: bool = match self.interface {
            Interface::Piped => false,
            Interface::Prompt => !self.course.is_last(),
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
        self.begin(out);
    }

    fn read_move(&self, line: &str) -> Result<Option<Self::Move>, String> {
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
        self.exercise
            .homonym(typed)
            .filter(|_| self.praise.is_none())
    }

    fn play(&mut self, reply: Self::Move, out: &mut Output) -> Acted<Self> {
        Ok(match reply {
            Reply::Try(mv) => self.attempt(mv, out),
            Reply::Continue => self.go(Step::Next, "", out),
        })
    }

    fn computer_move(&mut self, _: &mut Output) -> Acted<Self> {
        Ok(Effect::Play(Reply::Continue))
    }

    fn undo(&mut self, out: &mut Output) -> bool {
        self.begin(out);
        true
    }

    fn apply(&mut self, command: PracticeCommand, argument: &str, out: &mut Output) -> Acted<Self> {
        use PracticeCommand::*;
        if command != Forward {
            self.refutation.clear();
        }
        Ok(match (command, self.praise.is_some()) {
            (Go(Step::Back), true) => self.begin(out),
            (Go(step), _) => self.go(step, argument, out),
            (_, true) => self.go(Step::Next, "", out),
            (Forward, false) => {
                self.refutation.pop_front();
                self.show_consequence(out)
            }
            (Hint, false) => {
                let words: Vec<Option<String>> =
                    vec![Some(self.exercise.hint()), self.course.count(false, out)];
                self.note(words.into_iter().flatten(), out);
                Effect::Redraw
            }
            (Moves, false) => match self.exercise.list_moves(argument) {
                Some(Ok(moves)) => {
                    self.note([moves], out);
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

    fn on_enter(&self) -> Option<PracticeCommand> {
        self.refutation.front().map(|_| PracticeCommand::Forward)
    }

    fn finish(&mut self, out: &mut Output) -> Result<(), Failure> {
        self.course
            .farewell()
            .into_iter()
            .for_each(|words| out.say(words));
        Ok(())
    }
}

impl<C: Course> Presentation for Practice<C> {
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let heading: Vec<Line> = vec![
            Line::default(),
            Line::styled(self.course.heading(), Style::BOLD),
        ];
        [heading, self.shown().draw(viewport, notes)].concat()
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        self.exercise.rules(display)
    }

    fn prompt(&self) -> String {
        match self.way_on() {
            Some(_) => format!("{} ", self.task()),
            None => self.exercise.prompt(),
        }
    }

    fn typed_moves(&self) -> Vec<String> {
        self.exercise.typed_moves()
    }
}

impl<C: Course> Persistence for Practice<C> {}

messages! {
    with_keys(task: &str) => "{task} (? solution, n next, q quit)", "{task} (? solution, n suivant, q quitter)";
    well_done(what: &str) => "{what}: well done!", "{what} : bravo !";
    see_more() => "Press Enter to see what follows.", "Appuyez sur Entrée pour voir la suite.";
    try_again() => "Press Enter to try again.", "Appuyez sur Entrée pour réessayer.";
    no_list() => "This game has no list of moves; ? shows a solution.", "Ce jeu n'a pas de liste de coups ; ? montre une solution.";
}
