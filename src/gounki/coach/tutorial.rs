//! `--tutorial`: the lessons, one after another.

use std::time::Duration;

use super::lessons::{Aim, LESSONS, Lesson, best_reply, refutation};
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::gounki::messages::side_name;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::Move;
use crate::i18n::{Lang, Localize, messages};
use crate::play::view::{Highlight, Scene, View};
use crate::record::Record;
use crate::session::backend::{Acted, Backend, Effect, Greeting, Persistence, Presentation, Turn};
use crate::session::command::{self, Command, CommandName, Commands};
use crate::session::output::{Interface, Output};
use crate::session::{self, Ui};
use crate::storage::text;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::viewport::Viewport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LessonCommand {
    Hint,
    Moves,
    Next,
    Back,
}

const HINT: CommandName = command::HINT.meaning("show a solution", "montrer une solution");
const RESTART: CommandName =
    command::UNDO.meaning("start the lesson again", "recommencer la leçon");
const NEXT: CommandName = CommandName::new(
    "n",
    ["next", "suivante"],
    ["skip to the next lesson", "passer à la leçon suivante"],
);
const BACK: CommandName = CommandName::new(
    "",
    ["back", "précédente"],
    ["go back one lesson", "revenir à la leçon précédente"],
);

const COMMANDS: Commands<LessonCommand> = Commands(&[
    (Command::Help, command::HELP),
    (Command::Own(LessonCommand::Hint), HINT),
    (Command::Own(LessonCommand::Moves), command::MOVES),
    (Command::Undo, RESTART),
    (Command::Own(LessonCommand::Next), NEXT),
    (Command::Own(LessonCommand::Back), BACK),
    (Command::Rules, command::RULES),
    (Command::Quit, command::QUIT),
]);

/// What a line that is no command does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    Try(Move),
    /// Goes on from a lesson that is done.
    Continue,
}

/// The lesson under way.
struct Tutorial {
    index: usize,
    record: Record<Position>,
    /// What is left to do, as a win takes several moves; `None` once the lesson is done.
    aim: Option<Aim>,
    highlight: Highlight<Move>,
    /// Whether a person must see a lesson's last board before the next one pushes it away.
    is_interactive: bool,
    lang: Lang,
}

pub(crate) fn run(invocation: &Invocation) -> Result<(), Failure> {
    let tutorial: Tutorial = Tutorial {
        index: 0,
        record: Record::new(Position::start()),
        aim: None,
        highlight: Highlight::Nothing,
        is_interactive: false,
        lang: invocation.console.lang(),
    };
    session::run(tutorial, None, Ui::Prompt, &invocation.console)
}

impl Backend for Tutorial {
    type Move = Reply;
    type Own = LessonCommand;

    fn commands() -> Commands<LessonCommand> {
        COMMANDS
    }

    fn turn(&self) -> Turn {
        if self.aim.is_some() || (self.is_interactive && self.index + 1 < LESSONS.len()) {
            Turn::Person
        } else {
            Turn::Computer {
                pause: Duration::ZERO,
                is_shown: true,
            }
        }
    }

    fn welcome(&mut self, _: Greeting, out: &mut Output) {
        self.is_interactive = out.interface != Interface::Piped;
        self.begin(0, out);
    }

    fn read_move(&self, line: &str) -> Result<Option<Reply>, String> {
        if self.aim.is_none() {
            return Ok(Some(Reply::Continue));
        } else if line.is_empty() {
            return Ok(None);
        }
        match self.record.position().read_move(text::tidy(line).trim()) {
            Ok(mv) => Ok(Some(Reply::Try(mv))),
            Err(error) => Err(error.localize(self.lang)),
        }
    }

    fn play(&mut self, reply: Reply, out: &mut Output) -> Acted<Tutorial> {
        Ok(match (reply, self.aim) {
            (Reply::Try(mv), Some(aim)) if aim.is_met(self.record.position(), mv) => {
                self.go_on(mv, out)
            }
            (Reply::Try(mv), Some(aim)) => Effect::refusal(self.shortfall(aim, mv), out),
            _ => self.begin(self.index + 1, out),
        })
    }

    fn computer_move(&mut self, _: &mut Output) -> Acted<Tutorial> {
        Ok(Effect::Play(Reply::Continue))
    }

    fn undo(&mut self, out: &mut Output) -> bool {
        self.begin(self.index, out);
        true
    }

    fn apply(
        &mut self,
        command: LessonCommand,
        argument: &str,
        out: &mut Output,
    ) -> Acted<Tutorial> {
        let position: Position = *self.record.position();
        Ok(match (command, self.aim) {
            (LessonCommand::Back, None) => self.begin(self.index, out),
            (LessonCommand::Back, Some(_)) => self.begin(self.index.saturating_sub(1), out),
            (LessonCommand::Next, _) | (_, None) => self.begin(self.index + 1, out),
            (LessonCommand::Hint, Some(aim)) => {
                out.note(self.task());
                if let Some(&mv) = aim.solutions(&position).first() {
                    self.highlight = Highlight::Advice(mv);
                    out.note(try_this(self.lang, mv));
                }
                Effect::Redraw
            }
            (LessonCommand::Moves, _) if argument.is_empty() => {
                out.say(listed(&position.legal_moves()));
                Effect::Nothing
            }
            (LessonCommand::Moves, _) => match position.moves_of(argument, Default::default()) {
                Ok(moves) => {
                    out.notes = vec![listed(&moves), self.task()];
                    self.highlight = Highlight::Choices(moves);
                    Effect::Redraw
                }
                Err(why) => Effect::refusal(why.localize(self.lang), out),
            },
        })
    }

    fn dismiss(&mut self) {
        self.highlight = Highlight::Nothing;
    }
}

impl Presentation for Tutorial {
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let title: &str = LESSONS[self.index].title.get(self.lang);
        let heading: String = lesson_of(self.lang, self.index + 1, LESSONS.len(), title);
        let mut lines: Vec<Line> = vec![Line::default(), Line::styled(heading, Style::BOLD)];
        lines.extend(Position::draw(&Scene {
            highlight: self.highlight.clone(),
            notes: notes.to_vec(),
            ..Scene::of(&self.record, viewport.display)
        }));
        lines
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        self.record.position().rules(display)
    }

    fn prompt(&self) -> String {
        match self.aim {
            Some(_) => format!("{}> ", side_name(self.lang, Side::First)),
            None => format!("{} ", press_enter(self.lang)),
        }
    }

    fn typed_moves(&self) -> Vec<String> {
        self.record
            .position()
            .legal_moves()
            .iter()
            .map(Move::to_string)
            .collect()
    }
}

impl Persistence for Tutorial {}

impl Tutorial {
    /// Starts a lesson, or ends the tutorial if there is none of that index.
    fn begin(&mut self, index: usize, out: &mut Output) -> Effect<Tutorial> {
        let Some(lesson) = LESSONS.get(index) else {
            out.say(graduation(self.lang));
            return Effect::Leave;
        };
        (self.index, self.aim) = (index, Some(lesson.aim));
        self.record = Record::new(Position::sketch(lesson.stacks));
        out.notes = vec![lesson.teaching.localize(self.lang), self.task()];
        Effect::Changed
    }

    fn task(&self) -> String {
        let lesson: &Lesson = &LESSONS[self.index];
        match self.aim.filter(|&aim| aim != lesson.aim) {
            Some(Aim::Win(1)) => finish_now(self.lang),
            Some(Aim::Win(moves)) => moves_left(self.lang, moves),
            _ => task(self.lang, lesson.task.get(self.lang)),
        }
    }

    /// Why a legal move is not the one wanted.
    fn shortfall(&self, aim: Aim, mv: Move) -> String {
        let reply = |moves: u32| best_reply(&self.record.position().after(mv), moves).best_move();
        let why: String = match (aim, refutation(self.record.position(), mv)) {
            (_, Some(reply)) => loses(self.lang, mv, reply),
            (Aim::Win(moves @ 2..), None) => refuted(self.lang, mv, reply(moves - 1)),
            _ => not_the_aim(self.lang, mv),
        };
        format!("{why} {}", self.task())
    }

    /// Plays a move that meets the aim, and Black's reply if the lesson lasts longer.
    fn go_on(&mut self, mv: Move, out: &mut Output) -> Effect<Tutorial> {
        self.record.play(mv);
        if let (Some(Aim::Win(moves)), None) = (self.aim, self.record.outcome()) {
            let reply: Move = best_reply(self.record.position(), moves - 1).best_move();
            self.record.play(reply);
            self.aim = Some(Aim::Win(moves - 1));
            out.notes = vec![answers(self.lang, reply), self.task()];
        } else {
            self.aim = None;
            out.note(well_done(self.lang, mv));
        }
        Effect::Changed
    }
}

fn listed(moves: &[Move]) -> String {
    let names: Vec<String> = moves.iter().map(Move::to_string).collect();
    names.join(" ")
}

messages! {
    lesson_of(number: usize, count: usize, title: &str) =>
        "Lesson {number} of {count}: {title}", "Leçon {number} sur {count} : {title}";
    task(task: &str) =>
        "{task} (? solution, n next, q quit)", "{task} (? solution, n suivante, q quitter)";
    moves_left(moves: u32) => "Win in {moves} more moves.", "Gagnez en {moves} coups de plus.";
    finish_now() => "Now finish the game.", "Concluez maintenant.";
    try_this(mv: Move) => "Try {mv}.", "Essayez {mv}.";
    not_the_aim(mv: Move) =>
        "{mv} is legal, but not what is asked.", "{mv} est permis, mais ce n'est pas le but.";
    refuted(mv: Move, reply: Move) =>
        "Not {mv}: Black would answer {reply}.", "Pas {mv} : Noir répondrait {reply}.";
    loses(mv: Move, reply: Move) =>
        "Not {mv}: Black would answer {reply}, and win.", "Pas {mv} : Noir répondrait {reply}, et gagnerait.";
    answers(reply: Move) => "Good. Black answers {reply}.", "Bien. Noir répond {reply}.";
    well_done(mv: Move) => "{mv}: well done!", "{mv} : bravo !";
    press_enter() => "Press Enter for the next lesson.", "Appuyez sur Entrée pour la leçon suivante.";
    graduation() =>
        "That was the last lesson. For a first game: gounki -n easy --tutor",
        "C'était la dernière leçon. Pour une première partie : gounki -n easy --tutor";
}
