//! What each command of the prompt does.

use std::path::Path;

use super::orders::{Order, verbs};
use super::table::Table;
use super::turns::{Next, Sitting};
use super::words;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, Localize, Phrase};
use crate::play::coach::Advice;
use crate::play::coach::review::Review;
use crate::play::player_spec::PlayerSpec;
use crate::play::program::Program;
use crate::play::protocol::link::Fault;
use crate::play::view::{Highlight, side_name};
use crate::record::Record;
use crate::record::history::{nothing_to_redo, nothing_to_undo};
use crate::storage::{atomic, text};
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::{self, Line, PAGE_WIDTH};

impl<G: Program> Sitting<'_, G> {
    pub(super) fn obey(&mut self, order: Order, argument: &str) -> Result<Next, Failure> {
        let lang: Lang = self.lang;
        match order {
            Order::Hint | Order::Moves | Order::Resign if self.table.outcome().is_some() => {
                return self.refuse(&words::game_is_over(lang));
            }
            Order::Help => return self.page(&verbs::<G>().help(lang)),
            Order::Rules => {
                return self.page(&self.table.record().position().rules(self.console.display));
            }
            Order::History => return self.page(&history(self.table.record(), lang)),
            Order::Hint => return self.hint(),
            Order::Moves => return self.list_moves(argument),
            Order::Review => return self.review(),
            Order::Save => return self.save_moves(argument).map(|_| Next::Ask),
            Order::Position => return self.save_position(argument),
            Order::Quit => return self.quit(),
            Order::Undo => {
                return self.step(Table::undo, nothing_to_undo, words::taken_back);
            }
            Order::Redo => return self.step(Table::redo, nothing_to_redo, words::replayed),
            Order::GoTo => return self.go_to(argument),
            Order::PlayerSpec => return self.change_player(argument),
            Order::Value => self.table.prefer(|wish| wish.value = !wish.value),
            Order::Legend => self.table.prefer(|wish| wish.legend = !wish.legend),
            Order::Flip => self.table.prefer(|wish| wish.viewer = !wish.viewer),
            Order::Tutor => {
                self.table.prefer(|wish| wish.tutor = !wish.tutor);
                self.table.news.push(if self.table.game.preferences.tutor {
                    words::tutor_on(lang)
                } else {
                    words::tutor_off(lang)
                });
            }
            Order::Resign => self.table.concede(Fault::Resigned),
            Order::New => {
                self.table.restart(self.table.record().start().clone());
                self.welcome();
            }
        }
        Ok(Next::Draw)
    }

    /// True if the file was written. A failure is reported, and the game goes on.
    pub(super) fn save_moves(&mut self, name: &str) -> Result<bool, Failure> {
        let Some(path) = atomic::choose_file(&mut self.prompt, self.lang, name)? else {
            return Ok(false);
        };
        let written: Result<(), Failure> = self.table.write_moves(&path);
        self.acknowledge(&path, written)
    }

    fn save_position(&mut self, name: &str) -> Result<Next, Failure> {
        let Some(path) = atomic::choose_file(&mut self.prompt, self.lang, name)? else {
            return Ok(Next::Ask);
        };
        let position: &G = self.table.record().position();
        let written: Result<(), Failure> =
            atomic::write(&path, position.position_file().as_bytes());
        if self.acknowledge(&path, written)? && !position.file_holds_turn() {
            self.console
                .say(&words::needs_turn(self.lang, position.turn().number()))?;
        }
        Ok(Next::Ask)
    }

    fn acknowledge(&self, path: &Path, written: Result<(), Failure>) -> Result<bool, Failure> {
        match &written {
            Ok(()) => self
                .console
                .say(&atomic::saved_to(self.lang, &text::name_of(path)))?,
            Err(failure) => self.console.refuse(&failure.localize(self.lang)),
        }
        Ok(written.is_ok())
    }

    fn hint(&mut self) -> Result<Next, Failure> {
        let (coach, record) = self.table.coach()?;
        let advice: Advice<G::Move> =
            coach.advise(record, self.lang, SignalGuard::of_interrupt().flag());
        self.draw(Highlight::Advice(advice.best), advice.notes)
            .map(|()| Next::Ask)
    }

    fn list_moves(&mut self, cell: &str) -> Result<Next, Failure> {
        let position: &G = self.table.record().position();
        let moves: Vec<G::Move> = match cell {
            "" => position.legal_moves().to_vec(),
            _ => match position.moves_of(&text::tidy(cell)) {
                Ok(moves) => moves,
                Err(reason) => return self.refuse(&reason.localize(self.lang)),
            },
        };
        let names: Vec<String> = moves
            .iter()
            .map(|&mv| position.write_typed(mv).replace(' ', ","))
            .collect();
        let list: String = words::legal_moves(self.lang, names.len(), &names.join(" "));
        match cell {
            "" => self.page(&style::wrap(&list, PAGE_WIDTH - 1)),
            _ => self
                .draw(Highlight::Choices(moves), vec![list])
                .map(|()| Next::Ask),
        }
    }

    fn review(&mut self) -> Result<Next, Failure> {
        let Some(review) = Review::of(self.table.record(), self.console)? else {
            return Ok(Next::Ask);
        };
        let viewer: Side = self.table.game.preferences.viewer;
        self.page(&review.lines(self.console.display, viewer, words::play_on))
    }

    /// Undoes or redoes, and says which moves that concerned.
    fn step(
        &mut self,
        step: fn(&mut Table<G>) -> bool,
        cannot: fn(Lang) -> String,
        done: fn(Lang, &str) -> String,
    ) -> Result<Next, Failure> {
        let before: Vec<String> = spoken(self.table.record());
        if !step(self.table) {
            return self.refuse(&cannot(self.lang));
        }
        let after: Vec<String> = spoken(self.table.record());
        let (shorter, longer): (&[String], &[String]) = if after.len() < before.len() {
            (&after, &before)
        } else {
            (&before, &after)
        };
        if longer.len() > shorter.len() {
            self.table
                .news
                .push(done(self.lang, &longer[shorter.len()..].join(", ")));
        }
        Ok(Next::Draw)
    }

    fn go_to(&mut self, number: &str) -> Result<Next, Failure> {
        let last: usize = self.table.record().moves().len() + self.table.record().undone() + 1;
        let Some(number) = number
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=last).contains(number))
        else {
            return self.refuse(&words::which_move(self.lang, last));
        };
        self.table.go_to(number - 1);
        if self.table.is_person(self.table.turn()) {
            self.table.news.push(words::before_move(self.lang, number));
        }
        Ok(Next::Draw)
    }

    fn change_player(&mut self, argument: &str) -> Result<Next, Failure> {
        let lang: Lang = self.lang;
        let (name, spec): (&str, &str) = argument.split_once(' ').unwrap_or_default();
        let is_named = |side: &Side| {
            let Phrase { en, fr } = G::SIDES[side.index()];
            [en, fr, &side.number().to_string()]
                .iter()
                .any(|own| own.eq_ignore_ascii_case(name))
        };
        let Some(side) = Side::BOTH.into_iter().find(is_named) else {
            return self.refuse(&words::which_player(lang));
        };
        if let Err(failure) = self.table.seat(side, spec) {
            return self.refuse(&failure.localize(lang));
        }
        let player: &PlayerSpec = &self.table.game.players[side.index()];
        let who: String = if player.is_person() {
            words::a_person(lang)
        } else {
            player.label()
        };
        self.table
            .news
            .push(words::now_plays(lang, side_name::<G>(side, lang), &who));
        Ok(Next::Draw)
    }

    fn page(&mut self, lines: &[Line]) -> Result<Next, Failure> {
        self.prompt.page(lines).map(|()| Next::Ask)
    }

    fn refuse(&self, why: &str) -> Result<Next, Failure> {
        self.console.refuse(why);
        Ok(Next::Ask)
    }
}

fn spoken<G: Program>(record: &Record<G>) -> Vec<String> {
    record
        .line()
        .iter()
        .zip(record.moves())
        .map(|(position, &mv)| position.write_for_people(mv))
        .collect()
}

/// The moves so far, numbered as `goto` and the review number them, in columns.
fn history<G: Program>(record: &Record<G>, lang: Lang) -> Vec<Line> {
    let moves: Vec<String> = spoken(record);
    let digits: usize = moves.len().to_string().len();
    let Some(width) = moves.iter().map(|mv| mv.chars().count()).max() else {
        return vec![Line::from(words::no_moves_yet(lang))];
    };
    let cells: Vec<String> = (1..)
        .zip(&moves)
        .map(|(number, mv): (usize, &String)| format!("{number:>digits$}. {mv:<width$}"))
        .collect();
    // An even number of columns keeps each side's moves under each other.
    let columns: usize = (PAGE_WIDTH / (digits + width + 4) / 2 * 2).max(2);
    cells
        .chunks(columns)
        .map(|row| Line::from(row.join("  ")))
        .collect()
}
