//! `--tutorial`: the lessons, played at the prompt.

use super::lessons::{Aim, LESSONS, Lesson, best_reply};
use crate::cli::program::Invocation;
use crate::error::Failure;
use crate::game::Game;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::Move;
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::play::view::{Highlight, Scene, View};
use crate::record::Record;
use crate::session::command::{self, Verb, Verbs};
use crate::storage::text;
use crate::terminal::console::Console;
use crate::terminal::prompt::Prompt;
use crate::terminal::style::{Line, Style};

#[derive(Clone, Copy)]
enum Order {
    Help,
    Hint,
    Moves,
    Restart,
    Next,
    Back,
    Rules,
    Quit,
}

#[rustfmt::skip]
const ORDERS: Verbs<Order> = Verbs(&[
    (Order::Help, command::HELP),
    (Order::Hint, command::HINT.meaning(Phrase::new("show a solution", "montrer une solution"))),
    (Order::Moves, command::MOVES),
    (Order::Restart, command::UNDO.meaning(Phrase::new("start the lesson again", "recommencer la leçon"))),
    (Order::Next, Verb::new("n", Phrase::new("next", "suivante"), Phrase::new("skip to the next lesson", "passer à la leçon suivante"))),
    (Order::Back, Verb::new("", Phrase::new("back", "précédente"), Phrase::new("go back one lesson", "revenir à la leçon précédente"))),
    (Order::Rules, command::RULES),
    (Order::Quit, command::QUIT),
]);

/// Where the pupil goes from a lesson.
enum Step {
    /// To the lesson of this index.
    To(usize),
    Leave,
}

/// A lesson under way.
struct Class<'a> {
    console: &'a Console,
    prompt: &'a mut Prompt,
    lang: Lang,
    index: usize,
    record: Record<Position>,
    /// What is left to do: a win takes several moves.
    aim: Aim,
}

pub(crate) fn run(invocation: &Invocation) -> Result<(), Failure> {
    let console: &Console = &invocation.console;
    let mut prompt: Prompt = Prompt::new(console);
    let mut index: usize = 0;
    while let Some(lesson) = LESSONS.get(index) {
        let class: Class = Class {
            console,
            prompt: &mut prompt,
            lang: console.lang(),
            index,
            record: Record::new(Position::sketch(lesson.stacks)),
            aim: lesson.aim,
        };
        match class.attend()? {
            Step::To(next) => index = next,
            Step::Leave => return Ok(()),
        }
    }
    console.say(&graduation(console.lang()))
}

impl Class<'_> {
    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    fn attend(mut self) -> Result<Step, Failure> {
        let teaching: String = self.lesson().teaching.localize(self.lang);
        self.draw(Highlight::Nothing, vec![teaching, self.task()])?;
        loop {
            let mut completions: Vec<String> = ORDERS.words(self.lang);
            completions.extend(
                self.record
                    .position()
                    .legal_moves()
                    .iter()
                    .map(Move::to_string),
            );
            let label: &str = self.lang.pick("White> ", "Blanc> ");
            let Some(line) = self.prompt.read(label, completions)? else {
                return Ok(Step::Leave);
            };
            let step: Option<Step> = match ORDERS.parse(&line) {
                Some((order, argument)) => self.obey(order, argument)?,
                None if line.is_empty() => None,
                None => self.try_move(text::tidy(&line).trim())?,
            };
            if let Some(step) = step {
                return Ok(step);
            }
        }
    }

    fn task(&self) -> String {
        match self.aim {
            Aim::Win(1) if self.aim != self.lesson().aim => finish_now(self.lang),
            Aim::Win(moves) if self.aim != self.lesson().aim => moves_left(self.lang, moves),
            _ => task(self.lang, self.lesson().task.get(self.lang)),
        }
    }

    fn draw(&self, highlight: Highlight<Move>, notes: Vec<String>) -> Result<(), Failure> {
        let title: &str = self.lesson().title.get(self.lang);
        let heading: String = lesson_of(self.lang, self.index + 1, LESSONS.len(), title);
        let mut lines: Vec<Line> = vec![Line::default(), Line::styled(heading, Style::BOLD)];
        lines.extend(Position::draw(&Scene {
            highlight,
            notes,
            ..Scene::of(&self.record, self.console.display)
        }));
        self.console.print(&lines)
    }

    fn obey(&mut self, order: Order, argument: &str) -> Result<Option<Step>, Failure> {
        let position: Position = *self.record.position();
        match order {
            Order::Help => self.console.print(&ORDERS.help(self.lang))?,
            Order::Rules => self.prompt.page(&position.rules(self.console.display))?,
            Order::Hint => {
                if let Some(&mv) = self.aim.solutions(&position).first() {
                    self.draw(
                        Highlight::Advice(mv),
                        vec![self.task(), try_this(self.lang, mv)],
                    )?;
                }
            }
            Order::Moves if argument.is_empty() => {
                self.console.say(&listed(&position.legal_moves()))?;
            }
            Order::Moves => match position.moves_of(argument) {
                Ok(moves) => {
                    let notes: Vec<String> = vec![listed(&moves), self.task()];
                    self.draw(Highlight::Choices(moves), notes)?;
                }
                Err(reason) => self.console.refuse(&reason.localize(self.lang)),
            },
            Order::Restart => return Ok(Some(Step::To(self.index))),
            Order::Next => return Ok(Some(Step::To(self.index + 1))),
            Order::Back => return Ok(Some(Step::To(self.index.saturating_sub(1)))),
            Order::Quit => return Ok(Some(Step::Leave)),
        }
        Ok(None)
    }

    fn try_move(&mut self, typed: &str) -> Result<Option<Step>, Failure> {
        let position: Position = *self.record.position();
        match position.read_move(typed) {
            Ok(mv) if self.aim.is_met(&position, mv) => return self.go_on(mv),
            Ok(mv) => self.console.refuse(&self.shortfall(&position, mv)),
            Err(error) => self.console.refuse(&error.localize(self.lang)),
        }
        Ok(None)
    }

    /// Why a legal move is not the one wanted.
    fn shortfall(&self, position: &Position, mv: Move) -> String {
        let reply = |moves: u32| best_reply(&position.after(mv), moves).best_move();
        let why: String = match self.aim {
            Aim::Win(moves @ 2..) => refuted(self.lang, mv, reply(moves - 1)),
            Aim::Defend => refuted(self.lang, mv, reply(1)),
            _ => not_the_aim(self.lang, mv),
        };
        format!("{why} {}", self.task())
    }

    /// Plays a move that meets the aim, and Black's reply if the lesson lasts longer.
    fn go_on(&mut self, mv: Move) -> Result<Option<Step>, Failure> {
        self.record.play(mv);
        if let (Aim::Win(moves), None) = (self.aim, self.record.outcome()) {
            let reply: Move = best_reply(self.record.position(), moves - 1).best_move();
            self.record.play(reply);
            self.aim = Aim::Win(moves - 1);
            self.draw(
                Highlight::Nothing,
                vec![answers(self.lang, reply), self.task()],
            )?;
            return Ok(None);
        }
        self.draw(Highlight::Nothing, vec![well_done(self.lang, mv)])?;
        // The next board would push this one off the screen.
        if self.prompt.is_interactive() && self.index + 1 < LESSONS.len() {
            let answer: Option<String> = self.prompt.ask(&press_enter(self.lang))?;
            match answer.as_deref().map(|line| ORDERS.parse(line)) {
                None | Some(Some((Order::Quit, _))) => return Ok(Some(Step::Leave)),
                Some(Some((Order::Restart | Order::Back, _))) => {
                    return Ok(Some(Step::To(self.index)));
                }
                Some(_) => {}
            }
        }
        Ok(Some(Step::To(self.index + 1)))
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
    answers(reply: Move) => "Good. Black answers {reply}.", "Bien. Noir répond {reply}.";
    well_done(mv: Move) => "{mv}: well done!", "{mv} : bravo !";
    press_enter() => "Press Enter for the next lesson.", "Appuyez sur Entrée pour la leçon suivante.";
    graduation() =>
        "That was the last lesson. For a first game: gounki -n easy --tutor",
        "C'était la dernière leçon. Pour une première partie : gounki -n easy --tutor";
}
