//! The turn loop at the prompt.

use super::orders::{self, Order};
use super::table::Table;
use super::words;
use crate::cli::program::Invocation;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, Localize};
use crate::play::program::Program;
use crate::play::queries;
use crate::play::view::{Highlight, Scene, side_name};
use crate::storage::text;
use crate::terminal::console::Console;
use crate::terminal::prompt::Prompt;
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::Line;

/// What the loop does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    /// Nothing has changed: ask again.
    Ask,
    /// Look at the game afresh, and draw it.
    Draw,
    Leave,
}

/// A table, and the prompt that it is played at.
pub(super) struct Sitting<'a, G: Program> {
    pub(super) table: &'a mut Table<G>,
    pub(super) prompt: Prompt,
    pub(super) console: &'a Console,
    pub(super) lang: Lang,
    invocation: &'a Invocation,
}

/// Plays until the game ends or is left.
pub(crate) fn run<G: Program>(
    table: &mut Table<G>,
    invocation: &Invocation,
) -> Result<(), Failure> {
    let console: &Console = &invocation.console;
    let mut sitting: Sitting<G> = Sitting {
        table,
        prompt: Prompt::new(console),
        console,
        lang: console.lang(),
        invocation,
    };
    sitting.welcome();
    loop {
        let next: Next = if sitting.table.outcome().is_some() {
            sitting.end_of_game()?
        } else if sitting.table.is_person(sitting.table.turn()) {
            sitting.persons_turn()?
        } else {
            sitting.computers_turns()?
        };
        if next == Next::Leave {
            return Ok(());
        }
    }
}

impl<G: Program> Sitting<'_, G> {
    /// Puts what a newcomer needs in the news.
    pub(super) fn welcome(&mut self) {
        let (table, lang): (&mut Table<G>, Lang) = (self.table, self.lang);
        if !table.has_person() || table.outcome().is_some() {
            return;
        }
        let mut news: Vec<String> = vec![
            table.record().position().welcome(lang),
            words::first_steps(lang),
        ];
        match Side::BOTH.map(|side| table.is_person(side)) {
            [true, true] => news.push(words::play_the_computer(lang)),
            [false, true] if G::CAN_TURN && table.game.preferences.viewer == Side::First => {
                news.push(words::turn_the_board(lang))
            }
            _ => {}
        }
        news.extend(table.waiting_game());
        table.news = news;
    }

    /// Draws the board with the news, and with `notes` after them.
    pub(super) fn draw(
        &mut self,
        highlight: Highlight<G::Move>,
        notes: Vec<String>,
    ) -> Result<(), Failure> {
        let mut scene: Scene<G> = self.table.scene(self.console.display, highlight);
        scene.notes.extend(notes);
        let mut lines: Vec<Line> = vec![Line::default()];
        lines.extend(G::draw(&scene));
        self.console.print(&lines)?;
        self.table
            .warning
            .take()
            .iter()
            .for_each(|warning| self.console.warn(warning));
        Ok(())
    }

    /// Lets the computers play until a person must, or the game is over.
    fn computers_turns(&mut self) -> Result<Next, Failure> {
        let interrupt: SignalGuard = SignalGuard::of_interrupt();
        let against_person: bool = self.table.has_person();
        while self.table.outcome().is_none() && !self.table.is_person(self.table.turn()) {
            let side: usize = self.table.turn().index();
            if !against_person || self.table.game.players[side].takes_its_time() {
                self.draw(Highlight::Nothing, Vec::new())?;
            }
            if !against_person {
                self.table.news.clear();
            }
            let Some(computer) = &mut self.table.computers[side] else {
                break;
            };
            let thought = queries::think_visibly(
                computer,
                &self.table.game.record,
                self.invocation,
                &interrupt,
                against_person,
            );
            if interrupt.is_raised() && !against_person {
                self.console
                    .say(&format!("\n{}", words::stopped(self.lang)))?;
                return Ok(Next::Leave);
            }
            match thought {
                Ok(analysis) => self.table.play(analysis.best_move()),
                Err(fault) => self.table.concede(fault),
            }
        }
        Ok(Next::Draw)
    }

    fn persons_turn(&mut self) -> Result<Next, Failure> {
        self.draw(Highlight::Nothing, Vec::new())?;
        self.table.news.clear();
        let label: String = format!("{}> ", side_name::<G>(self.table.turn(), self.lang));
        loop {
            let position: &G = self.table.record().position();
            let mut completions: Vec<String> = orders::completions::<G>(self.lang);
            completions.extend(
                position
                    .legal_moves()
                    .iter()
                    .map(|&mv| position.write_typed(mv)),
            );
            let Some(line) = self.prompt.read(&label, completions)? else {
                return Ok(Next::Leave);
            };
            let next: Next = match orders::parse::<G>(&line) {
                Some((order, argument)) => self.obey(order, argument)?,
                None if line.is_empty() => Next::Ask,
                None => self.try_move(text::tidy(&line).trim())?,
            };
            if next != Next::Ask {
                return Ok(next);
            }
        }
    }

    fn try_move(&mut self, typed: &str) -> Result<Next, Failure> {
        let mv: G::Move = match self.table.record().position().read_typed(typed) {
            Ok(mv) => mv,
            Err(error) => {
                // A word without a digit was more likely meant as a command.
                let is_word: bool = !typed.contains(|letter: char| letter.is_ascii_digit());
                let why: String = error.localize(self.lang);
                self.console.refuse(&if is_word {
                    words::see_commands(self.lang, &why)
                } else {
                    why
                });
                return Ok(Next::Ask);
            }
        };
        if self.table.game.preferences.tutor
            && let Some(next) = self.hold_back(mv)?
        {
            return Ok(next);
        }
        self.table.play(mv);
        Ok(Next::Draw)
    }

    /// Lets the tutor object to a move. `None` if the move stands.
    fn hold_back(&mut self, mv: G::Move) -> Result<Option<Next>, Failure> {
        let (coach, record) = self.table.coach()?;
        let Some(objection) =
            coach.object(record, mv, self.lang, SignalGuard::of_interrupt().flag())
        else {
            return Ok(None);
        };
        self.draw(Highlight::Nothing, vec![objection])?;
        loop {
            let Some(answer) = self.prompt.ask(&words::tutor_question(self.lang))? else {
                return Ok(Some(Next::Leave));
            };
            match (answer.to_lowercase().as_str(), orders::parse::<G>(&answer)) {
                ("k" | "keep" | "g" | "garder" | "y" | "yes" | "o" | "oui", _) => return Ok(None),
                ("" | "t" | "think" | "réfléchir" | "n" | "no" | "non", _)
                | (_, Some((Order::Undo, _))) => return Ok(Some(Next::Ask)),
                (_, Some((Order::Hint | Order::Help, _))) => {
                    return self.obey(Order::Hint, "").map(Some);
                }
                (_, Some((order, argument))) => return self.obey(order, argument).map(Some),
                (typed, None) => match self.table.record().position().read_typed(typed) {
                    Ok(again) if again == mv => return Ok(None),
                    Ok(_) => return self.try_move(typed).map(Some),
                    Err(_) => {}
                },
            }
        }
    }
}
