//! What each key and each click does.

use super::draft::{AnswerDraft, GuessDraft, PegKind, Slot};
use super::state::{Action, State, Target, Task};
use crate::i18n::{Lang, Localize, messages, sentence};
use crate::mastermind::formats::notes;
use crate::mastermind::program::backend::commands::MastermindCommand;
use crate::mastermind::rules::code::Pegs;
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::notes::{Mark, Subject};
use crate::mastermind::rules::variant::Rules;
use crate::session::command::Command;
use crate::session::event::Event;
use crate::session::screen::board_screen::Input;
use crate::terminal::screen::{Button, Key};

pub(super) type Reaction = Input<MastermindCommand>;

/// A key whose meaning the next one completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prefix {
    /// A digit follows.
    Note(Mark),
    /// The same key confirms it.
    Resign,
}

/// The person's hands on the screen, for one key or click.
pub(super) struct Controls<'a> {
    pub(super) game: &'a Game,
    pub(super) lang: Lang,
    pub(super) state: &'a mut State,
    pub(super) prefix: &'a mut Option<Prefix>,
}

impl Controls<'_> {
    pub(super) fn press(&mut self, key: Key) -> Reaction {
        match (self.prefix.take(), key) {
            (Some(Prefix::Resign), Key::Char('g')) => Input::Ignored,
            (Some(_), Key::Escape) => Input::Absorbed,
            (Some(Prefix::Note(mark)), Key::Char(symbol @ '0'..='9')) => self
                .with_digit(symbol, |_, digit| {
                    note(Subject { place: None, digit }, mark)
                }),
            (_, Key::Char('g')) if !self.game.is_over() => {
                self.expect(Prefix::Resign, confirm_resigning(self.lang))
            }
            _ => match (
                self.state.note_cursor,
                self.game.roles(),
                Task::of(self.game),
            ) {
                (Some(cursor), ..) => self.press_in_notes(cursor, key),
                (None, Roles::PersonAnswers, _) => self.press_to_answer(key),
                (None, _, Task::Guess) => self.press_to_guess(key),
                _ => Input::Ignored,
            },
        }
    }

    pub(super) fn click(&mut self, button: Button, target: Target) -> Reaction {
        let (rules, guess): (Rules, &mut GuessDraft) = (self.game.rules(), &mut self.state.guess);
        (*self.prefix, self.state.note_cursor) = (None, None);
        match (target, button == Button::Left) {
            (Target::TrayPeg(digit), true) => self.put(self.state.guess.cursor, digit),
            (Target::TrayPeg(digit), false) => {
                return self.cycle_note(Subject { place: None, digit });
            }
            (Target::Slot(place), true) => guess.cursor = place,
            (Target::Slot(place) | Target::HoldMark(place), _) => guess.toggle_hold(place),
            (Target::PlayedPeg { place, digit }, true) => self.put(place, digit),
            (Target::PlayedPeg { place, digit }, false) => {
                return self.cycle_note(Subject {
                    place: Some(place),
                    digit,
                });
            }
            (Target::Note(subject), true) => return self.cycle_note(subject),
            (Target::Note(subject), false) => return note(subject, Mark::Pinned),
            (Target::Row(row), _) => self.select_row(row),
            (Target::Count(kind, count), _) => self.state.answer.set(rules, kind, count),
            (Target::Button(action), true) => return self.act(action),
            (Target::Button(_), false) => {}
        }
        Input::Absorbed
    }

    fn put(&mut self, place: usize, digit: u8) {
        let rules: Rules = self.game.rules();
        if !rules.repeats() && self.state.guess.has_elsewhere(place, digit) {
            self.state.prompt = Some(peg_moved(self.lang, digit));
        }
        self.state.guess.put(rules, place, digit);
    }

    fn press_to_guess(&mut self, key: Key) -> Reaction {
        let (rules, guess): (Rules, &mut GuessDraft) = (self.game.rules(), &mut self.state.guess);
        match key {
            Key::Char(symbol @ '0'..='9') => {
                return self.with_digit(symbol, |this, digit| {
                    this.click(Button::Left, Target::TrayPeg(digit))
                });
            }
            Key::Left => guess.cursor = guess.cursor.saturating_sub(1),
            Key::Right => guess.cursor = (guess.cursor + 1).min(rules.length() - 1),
            Key::Home => guess.cursor = 0,
            Key::End => guess.cursor = rules.length() - 1,
            Key::Delete => guess.slots[guess.cursor] = Slot::Empty,
            Key::Escape => guess.clear(),
            Key::Backspace => return self.act(Action::Erase),
            Key::Char(' ') => return self.act(Action::Hold),
            Key::Char('t') => return self.act(Action::TakeHint),
            Key::Enter => return self.act(Action::Submit),
            Key::Char('x') => {
                return self.expect(Prefix::Note(Mark::Crossed), which_to_cross(self.lang));
            }
            Key::Char('p') => {
                return self.expect(Prefix::Note(Mark::Pinned), which_to_pin(self.lang));
            }
            Key::Tab | Key::BackTab => {
                self.state.note_cursor = Some(Subject {
                    place: None,
                    digit: *rules.each_digit().start(),
                })
            }
            _ => return Input::Ignored,
        }
        Input::Absorbed
    }

    fn press_in_notes(&mut self, cursor: Subject, key: Key) -> Reaction {
        let Subject { place, digit }: Subject = cursor;
        let (lowest, highest): (u8, u8) = self.game.rules().each_digit().into_inner();
        let last: usize = self.game.rules().length() - 1;
        self.state.note_cursor = match key {
            Key::Left => Some(Subject {
                place,
                digit: digit.saturating_sub(1).max(lowest),
            }),
            Key::Right => Some(Subject {
                place,
                digit: (digit + 1).min(highest),
            }),
            Key::Up => Some(Subject {
                place: place.and_then(|place| place.checked_sub(1)),
                digit,
            }),
            Key::Down => Some(Subject {
                place: Some(place.map_or(0, |place| last.min(place + 1))),
                digit,
            }),
            Key::Tab | Key::BackTab | Key::Escape => None,
            Key::Char(' ') | Key::Enter => return self.cycle_note(cursor),
            Key::Char('x') => return note(cursor, Mark::Crossed),
            Key::Char('p') => return note(cursor, Mark::Pinned),
            Key::Char(symbol @ '0'..='9') => {
                return self.with_digit(symbol, |this, digit| {
                    this.state.note_cursor = Some(Subject { place, digit });
                    this.cycle_note(Subject { place, digit })
                });
            }
            _ => return Input::Ignored,
        };
        Input::Absorbed
    }

    fn press_to_answer(&mut self, key: Key) -> Reaction {
        let (rules, answer): (Rules, AnswerDraft) = (self.game.rules(), self.state.answer);
        let row: usize = answer.corrected.unwrap_or(self.game.attempts().len());
        match key {
            Key::Up => self.select_row(row.saturating_sub(1)),
            Key::Down => self.select_row(row + 1),
            _ if self.state.active_row(self.game).is_none() => return Input::Ignored,
            Key::Char(symbol @ '0'..='9') => {
                self.state
                    .answer
                    .set(rules, answer.focus, symbol as u8 - b'0')
            }
            // The letters of 1A2B, which are else commands.
            Key::Char('a' | 'b') if answer.pegs.is_some() => {}
            Key::Left | Key::Right | Key::Tab | Key::BackTab => {
                self.state.answer.focus = answer.focus.other()
            }
            Key::Backspace | Key::Delete => {
                self.state.answer = AnswerDraft {
                    pegs: None,
                    focus: PegKind::Exact,
                    ..answer
                }
            }
            Key::Escape => return self.act(Action::Cancel),
            Key::Enter => return self.act(Action::Submit),
            _ => return Input::Ignored,
        }
        Input::Absorbed
    }

    fn act(&mut self, action: Action) -> Reaction {
        match action {
            Action::Erase => self.state.guess.erase(),
            Action::Hold => self.state.guess.toggle_nearest_hold(),
            Action::TakeHint => self
                .state
                .hinted
                .into_iter()
                .for_each(|code| self.state.guess.put_all(self.game.rules(), code)),
            Action::Cancel => self.state.answer = AnswerDraft::default(),
            Action::Submit if self.game.roles() == Roles::PersonAnswers => {
                return self.submit_answer();
            }
            Action::Submit => match self.state.guess.code() {
                Some(code) => return Input::Event(Event::Move(code.to_string())),
                None => self.state.prompt = Some(fill_the_row(self.lang)),
            },
            Action::PlayAgain => return Input::Command(Command::New),
            Action::Review => return Input::Command(Command::Own(MastermindCommand::Review)),
        }
        Input::Absorbed
    }

    fn submit_answer(&mut self) -> Reaction {
        let Some(Pegs { exact, near }) = self.state.answer.pegs else {
            self.state.prompt = Some(choose_the_counts(self.lang));
            return Input::Absorbed;
        };
        let pegs: String = format!("{exact} {near}");
        if let Err(why) = self.game.rules().parse_pegs(&pegs) {
            self.state.prompt = Some(sentence(&why.localize(self.lang)));
            return Input::Absorbed;
        }
        Input::Event(match self.state.answer.corrected.take() {
            Some(row) => {
                self.state.answer = AnswerDraft::default();
                Event::Command(
                    Command::Own(MastermindCommand::Correct),
                    format!("{} {pegs}", row + 1),
                )
            }
            None => Event::Move(pegs),
        })
    }

    /// An earlier row opens with its answer. Past the last, the keys go back to the new guess.
    fn select_row(&mut self, row: usize) {
        let pegs: Option<Pegs> = self.game.attempts().get(row).map(|attempt| attempt.pegs);
        if self.state.answer.corrected != pegs.and(Some(row)) {
            self.state.answer = AnswerDraft {
                corrected: pegs.and(Some(row)),
                pegs,
                focus: PegKind::Exact,
            };
        }
    }

    /// From nothing to a cross, a pin, and nothing again.
    fn cycle_note(&self, subject: Subject) -> Reaction {
        note(
            subject,
            self.game
                .notes
                .get(subject)
                .map_or(Mark::Crossed, |_| Mark::Pinned),
        )
    }

    fn expect(&mut self, prefix: Prefix, prompt: String) -> Reaction {
        (*self.prefix, self.state.prompt) = (Some(prefix), Some(prompt));
        Input::Absorbed
    }

    /// Acts on a digit of the game, and says why not on any other.
    fn with_digit(
        &mut self,
        symbol: char,
        act: impl FnOnce(&mut Self, u8) -> Reaction,
    ) -> Reaction {
        match self.game.rules().parse_digit(symbol) {
            Ok(digit) => act(self, digit),
            Err(why) => {
                self.state.prompt = Some(sentence(&why.localize(self.lang)));
                Input::Absorbed
            }
        }
    }
}

fn note(subject: Subject, mark: Mark) -> Reaction {
    Input::Event(Event::Command(
        Command::Own(MastermindCommand::Note(mark)),
        notes::write(subject),
    ))
}

messages! {
    confirm_resigning() => "Give up? Press g again if you mean it.", "Abandonner ? Appuyez encore sur g pour confirmer.";
    which_to_cross() => "Cross out which digit?", "Quel chiffre barrer ?";
    which_to_pin() => "Pin which digit?", "Quel chiffre épingler ?";
    peg_moved(digit: u8) => "No digit comes twice, so the {digit} has moved.", "Aucun chiffre ne se répète : le {digit} a changé de place.";
    fill_the_row() => "Fill every place first.", "Remplissez d'abord toutes les places.";
    choose_the_counts() => "Choose the counts first, even if they are 0.", "Choisissez d'abord les nombres, même s'ils valent 0.";
}
