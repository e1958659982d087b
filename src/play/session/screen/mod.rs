//! The turn loop on the full screen: `--tui`.

mod dialogs;
mod keys;
pub(crate) mod stage;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use self::keys::{Action, Keys};
pub(crate) use self::stage::{BoardScreen, Input, Window};
use super::table::Table;
use super::words;
use crate::cli::program::Invocation;
use crate::error::{Failure, Message};
use crate::game::Side;
use crate::i18n::{Lang, Localize, messages};
use crate::play::coach::Advice;
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::play::program::Program;
use crate::play::queries;
use crate::play::view::{Highlight, Scene};
use crate::record::Record;
use crate::record::history::{nothing_to_redo, nothing_to_undo};
use crate::search::analysis::Analysis;
use crate::terminal::screen::{Button, Event, Key, Screen};
use crate::terminal::style::Line;

/// How often a waiting screen looks whether the computer has moved.
const POLL: Duration = Duration::from_millis(20);

/// What a person asks of the loop.
enum Wish<G: Program> {
    Act(Action),
    Move(String),
    NewGame(G),
    Seat(Side, &'static str),
}

/// Plays until the person leaves.
pub(crate) fn run<G: Program, S: BoardScreen<G>>(
    table: &mut Table<G>,
    invocation: &Invocation,
) -> Result<(), Failure> {
    let screen: Screen = Screen::open(invocation.console.display)
        .map_err(|error| Failure::Trouble(Message::of(error)))?;
    table.news = table.waiting_game().into_iter().collect();
    let board_screen: S = S::new(table.record(), invocation);
    let mut show: Show<G, S> = Show {
        lang: invocation.console.lang(),
        screen,
        board_screen,
        table,
        advice: None,
        held_back: None,
    };
    let mut wish: Option<Wish<G>> = None;
    loop {
        wish = match wish {
            Some(Wish::Act(Action::Quit)) => return Ok(()),
            Some(wish) => show.grant(wish)?,
            None if show.awaits_computer() => show.computers_turn(),
            None => show.listen(None, None, Duration::MAX),
        };
    }
}

struct Show<'a, G: Program, S> {
    screen: Screen,
    board_screen: S,
    table: &'a mut Table<G>,
    lang: Lang,
    advice: Option<G::Move>,
    /// A move that the tutor objected to, which stands if it is played again.
    held_back: Option<G::Move>,
}

impl<G: Program, S: BoardScreen<G>> Show<'_, G, S> {
    fn awaits_computer(&self) -> bool {
        self.table.outcome().is_none()
            && !self.table.is_person(self.table.turn())
            && !self.board_screen.is_in_menu()
    }

    fn window(&self) -> Window {
        let (rows, cols): (usize, usize) = self.screen.size();
        Window {
            rows: rows.saturating_sub(1),
            cols,
            has_symbols: self.screen.has_symbols(),
        }
    }

    fn keys(&self) -> Keys {
        Keys {
            lang: self.lang,
            can_turn: G::CAN_TURN,
        }
    }

    /// Draws everything, with `footer` in place of the keys if there is one.
    fn draw(&mut self, frame: Option<usize>, footer: Option<&str>) {
        let warning: Option<String> = self.table.warning.take();
        self.table.news.extend(warning);
        let window: Window = self.window();
        let scene: Scene<G> = self.table.scene(
            self.screen.display(),
            self.advice.map_or(Highlight::Nothing, Highlight::Advice),
        );
        let mut lines: Vec<Line> = self.board_screen.paint(&scene, window, frame);
        lines.resize(window.rows, Line::default());
        lines.push(footer.map_or_else(|| self.keys().draw(), Line::from));
        self.screen.draw(&lines);
    }

    /// Draws, then waits for one event and says what it asks for.
    fn listen(
        &mut self,
        frame: Option<usize>,
        footer: Option<&str>,
        wait: Duration,
    ) -> Option<Wish<G>> {
        self.draw(frame, footer);
        let event: Event = self.screen.next_event(wait);
        self.interpret(event)
    }

    fn interpret(&mut self, event: Event) -> Option<Wish<G>> {
        let window: Window = self.window();
        match event {
            Event::Tick => return None,
            Event::Leave => return Some(Wish::Act(Action::Quit)),
            Event::Click {
                button: Button::Left,
                y,
                x,
            } if y == window.rows => {
                return self.keys().clicked(x).map(Wish::Act);
            }
            _ => {}
        }
        match (
            self.board_screen.react(
                &self.table.scene(self.screen.display(), Highlight::Nothing),
                window,
                event,
            ),
            event,
        ) {
            (Input::Move(typed), _) => Some(Wish::Move(typed)),
            (Input::NewGame(start), _) => Some(Wish::NewGame(start)),
            (Input::Seat(side, player), _) => Some(Wish::Seat(side, player)),
            (Input::Ignored, Event::Key(Key::Char(typed))) => {
                self.keys().pressed(typed).map(Wish::Act)
            }
            _ => None,
        }
    }

    /// Does what was asked, and hands back whatever was asked meanwhile.
    fn grant(&mut self, wish: Wish<G>) -> Result<Option<Wish<G>>, Failure> {
        let (lang, is_over): (Lang, bool) = (self.lang, self.table.outcome().is_some());
        let held_back: Option<G::Move> = self.held_back.take();
        self.advice = None;
        self.table.news.clear();
        match wish {
            Wish::Move(_) | Wish::Act(Action::Hint) if is_over || self.awaits_computer() => {}
            Wish::Move(typed) => return self.try_move(&typed, held_back),
            Wish::Act(Action::Hint) => {
                self.draw(None, Some(&thinking(lang)));
                let (coach, record) = self.table.coach()?;
                let Advice { best, notes } = coach.advise(record, lang, &AtomicBool::new(false));
                (self.advice, self.table.news) = (Some(best), notes);
            }
            Wish::Act(Action::Undo) if !self.table.undo() => {
                self.table.news.push(nothing_to_undo(lang))
            }
            Wish::Act(Action::Redo) if !self.table.redo() => {
                self.table.news.push(nothing_to_redo(lang))
            }
            Wish::Act(Action::Undo | Action::Redo | Action::Quit) => {}
            Wish::Act(Action::Save) => return Ok(self.save()),
            Wish::Act(Action::Rules) => return Ok(self.read_rules()),
            Wish::Seat(side, player) => self.table.seat(side, player)?,
            Wish::Act(Action::Flip) => self.table.prefer(|wish| wish.viewer = !wish.viewer),
            Wish::Act(Action::New) => self.table.restart(self.table.record().start().clone()),
            Wish::NewGame(start) => self.table.restart(start),
        }
        Ok(None)
    }

    fn try_move(
        &mut self,
        typed: &str,
        held_back: Option<G::Move>,
    ) -> Result<Option<Wish<G>>, Failure> {
        let mv: G::Move = match self.table.record().position().read_typed(typed) {
            Ok(mv) => mv,
            Err(error) => {
                self.table.news.push(error.localize(self.lang));
                return Ok(None);
            }
        };
        if self.table.game.preferences.tutor && held_back != Some(mv) {
            let (coach, record) = self.table.coach()?;
            if let Some(objection) = coach.object(record, mv, self.lang, &AtomicBool::new(false)) {
                self.table.news = vec![objection, words::tutor_again(self.lang)];
                self.held_back = Some(mv);
                return Ok(None);
            }
        }
        Ok(self.play(mv))
    }

    /// Plays a move and its animation, which any key or click cuts short.
    fn play(&mut self, mv: G::Move) -> Option<Wish<G>> {
        let old_news: usize = self.table.news.len().saturating_sub(1);
        self.table.news.drain(..old_news);
        self.table.play(mv);
        let (started, frames): (Instant, usize) = (
            Instant::now(),
            self.board_screen.frames(self.table.record()),
        );
        loop {
            let frame: usize = (started.elapsed().as_millis() / S::FRAME.as_millis()) as usize;
            if frame >= frames {
                return None;
            }
            self.draw(Some(frame), None);
            match self.screen.next_event(POLL) {
                Event::Tick => {}
                // The key that skips is not a move: its player has not seen the board yet.
                event => {
                    return self
                        .interpret(event)
                        .filter(|wish| !matches!(wish, Wish::Move(_)));
                }
            }
        }
    }

    /// Lets the computer think on another thread, while this one keeps listening.
    fn computers_turn(&mut self) -> Option<Wish<G>> {
        let side: usize = self.table.turn().index();
        let mut computer: SeededPlayer<G> = self.table.computers[side].take()?;
        let (record, lang, against_person): (Record<G>, Lang, bool) = (
            self.table.record().clone(),
            self.lang,
            self.table.has_person(),
        );
        let (stop, status): (AtomicBool, Mutex<Option<String>>) = Default::default();
        let report = |analysis: &Analysis<G::Move>| {
            *status.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(queries::thought(&record, analysis, lang));
        };
        let (wish, thought) = thread::scope(|scope| {
            let thinker = scope.spawn(|| {
                computer.think(
                    &record,
                    &MoveRequest {
                        report: Some(&report),
                        against_person,
                        ..MoveRequest::new(&stop)
                    },
                )
            });
            let mut wish: Option<Wish<G>> = None;
            // At least one look at the keys, so that a game between fast computers can be left.
            loop {
                let footer: Option<String> = status
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .as_ref()
                    .map(|status| format!("{} {status}", thinking(lang)));
                wish = self
                    .listen(None, footer.as_deref(), POLL)
                    .filter(|wish| !matches!(wish, Wish::Move(_) | Wish::Act(Action::Hint)))
                    .or(wish);
                if wish.is_some() || thinker.is_finished() {
                    break;
                }
            }
            stop.store(true, Ordering::Relaxed);
            (
                wish,
                thinker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            )
        });
        self.table.computers[side] = Some(computer);
        match thought {
            _ if wish.is_some() => wish,
            Ok(analysis) => self.play(analysis.best_move()),
            Err(fault) => {
                self.table.concede(fault);
                None
            }
        }
    }
}

messages! {
    thinking() => "Thinking...", "Réflexion...";
}
