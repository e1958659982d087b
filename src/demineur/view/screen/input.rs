//! What keys and the mouse mean on the board.

use super::mouse::TerminalMouse;
use super::sidebar::Target;
use super::state::DemineurScreen;
use crate::demineur::program::backend::commands::{DemineurCommand, ViewingCommand};
use crate::demineur::program::backend::game::Demineur;
use crate::demineur::program::viewer::Viewer;
use crate::demineur::rules::click::{Click, ClickKind, Millis};
use crate::demineur::rules::game::{Move, Status};
use crate::demineur::rules::{Board, Spot, mouse};
use crate::session::command::Command;
use crate::session::event::Event;
use crate::session::screen::board_screen::Input;
use crate::session::screen::cursor::{self, Offset};
use crate::terminal::screen::{Button, Key};

/// The rows that one notch of the wheel scrolls.
const WHEEL_ROWS: isize = 3;

type Reply = Input<DemineurCommand>;

impl DemineurScreen {
    pub(super) fn key(&mut self, game: &Demineur, key: Key) -> Reply {
        // The key may open a page, behind which a button could rise unseen.
        self.mouse = TerminalMouse::default();
        if let Some(reply) = game
            .viewer
            .as_ref()
            .and_then(|viewer| self.viewing_key(viewer, key))
        {
            return reply;
        }
        match key {
            Key::Char('q' | 'n') => return Input::Ignored,
            Key::Char('p' | ' ') | Key::Enter if game.is_paused => {
                return Input::Event(Event::Dismiss);
            }
            _ if game.is_paused && !game.is_autoplayed() => {}
            Key::Char(' ') | Key::Enter => return self.play_key(Move::Open(self.cursor)),
            Key::Char('f') => return self.play_key(Move::Mark(self.cursor)),
            Key::Char('?' | 'u' | 'r' | 'b') if game.is_autoplayed() => {}
            Key::Char('?') => {
                // The cursor goes to a lit cell, which it would only hide.
                self.shows_cursor = game.shown().is_first_click_safe();
                return command(Command::Own(DemineurCommand::Hint), self.cursor);
            }
            // One key must not throw away a game that is going on.
            Key::Char('t') if game.game().status() == Status::Playing => {}
            Key::WheelUp => self.scroll((-WHEEL_ROWS, 0)),
            Key::WheelDown => self.scroll((WHEEL_ROWS, 0)),
            _ => {
                let Some(offset) =
                    cursor::offset_of(key, (self.frame.grid.rows, self.frame.grid.cols))
                else {
                    return Input::Ignored;
                };
                self.shows_cursor = true;
                self.walk(offset);
                // The odds under the cursor take the place of an old message.
                if game.odds.is_some() && !game.is_paused {
                    return Input::Event(Event::Dismiss);
                }
            }
        }
        Input::Absorbed
    }

    fn play_key(&mut self, click: Move) -> Reply {
        self.shows_cursor = true;
        play(click)
    }

    fn viewing_key(&self, viewer: &Viewer, key: Key) -> Option<Reply> {
        let given: ViewingCommand = match (key, viewer) {
            (Key::WheelUp | Key::WheelDown, _) if !self.frame.is_whole() => return None,
            (Key::Right | Key::Down | Key::WheelDown | Key::Char('l' | 'j' | '.'), _) => {
                ViewingCommand::Next
            }
            (Key::Left | Key::Up | Key::WheelUp | Key::Char('h' | 'k' | ','), _) => {
                ViewingCommand::Previous
            }
            (Key::Char(' '), Viewer::Replay(_)) => {
                return Some(Input::Command(Command::Own(DemineurCommand::Pause)));
            }
            (Key::Char(' '), Viewer::Review(_)) => ViewingCommand::Next,
            (Key::Char('='), _) => ViewingCommand::Faster,
            (Key::Tab, _) => ViewingCommand::NextRisk,
            (Key::Enter, _) => ViewingCommand::PlayOn,
            (Key::Escape, _) => ViewingCommand::Close,
            (Key::Home, Viewer::Review(_)) => return Some(go_to_click(0)),
            (Key::End, Viewer::Review(viewer)) => {
                return Some(go_to_click(viewer.review.clicks.len() - 1));
            }
            (Key::Home, Viewer::Replay(_)) => return Some(go_to_moment(0)),
            (Key::End, Viewer::Replay(replay)) => return Some(go_to_moment(replay.length())),
            (Key::Char('f'), _) => return Some(Input::Absorbed),
            _ => return None,
        };
        Some(Input::Command(given.command()))
    }

    pub(super) fn press(&mut self, game: &Demineur, button: Button, y: usize, x: usize) -> Reply {
        let is_playable: bool = self.board.contains(y, x) && self.arrow_at(y, x).is_none();
        if takes_clicks(game) && is_playable {
            let spot: Option<Spot> = self.spot_at(y, x);
            (self.cursor, self.shows_cursor) = (spot.unwrap_or(self.cursor), false);
            let click: Option<Click> = self.mouse.press(classic(button), spot, game.game().board());
            return self.click(game, click, true);
        }
        self.mouse.ignore(classic(button));
        match (self.targets.at(y, x), &game.viewer) {
            _ if button != Button::Left => {}
            (Some(Target::Face), _) => return command(Command::New, ""),
            (Some(&Target::Reviewed(place)), _) => return go_to_click(place),
            (Some(&Target::Moment(millis)), _) => return go_to_moment(millis),
            (None, _) if game.is_paused => {}
            (None, Some(Viewer::Review(viewer))) if is_playable => {
                let rank: Option<usize> = self
                    .spot_at(y, x)
                    .and_then(|spot| game.game().opener_of(spot));
                let place: Option<usize> = viewer
                    .review
                    .clicks
                    .iter()
                    .position(|click| Some(click.rank) == rank);
                return place.map_or(Input::Absorbed, go_to_click);
            }
            (None, _) => self.scroll(self.arrow_at(y, x).unwrap_or_default()),
        }
        Input::Absorbed
    }

    pub(super) fn drag(&mut self, game: &Demineur, y: usize, x: usize) -> Reply {
        if let Some(&Target::Moment(millis)) = self.targets.at(y, x) {
            return go_to_moment(millis);
        }
        self.mouse.drag(self.spot_at(y, x), game.game().board());
        Input::Absorbed
    }

    pub(super) fn release(
        &mut self,
        game: &Demineur,
        button: Option<Button>,
        y: usize,
        x: usize,
    ) -> Reply {
        let spot: Option<Spot> = self.spot_at(y, x).filter(|_| self.arrow_at(y, x).is_none());
        let click: Option<Click> =
            self.mouse
                .release(button.map(classic), spot, game.game().board());
        self.click(
            game,
            click.filter(|_| takes_clicks(game)),
            self.board.contains(y, x),
        )
    }

    /// A left click is always tried as a move, so on a satisfied number it chords.
    fn click(&mut self, game: &Demineur, click: Option<Click>, is_on_board: bool) -> Reply {
        let Some(click) = click else {
            return Input::Absorbed;
        };
        let board: &Board = game.game().board();
        self.cursor = click.spot.unwrap_or(self.cursor);
        match (click.kind, click.spot) {
            (ClickKind::Left, Some(spot)) => play(Move::Open(spot)),
            (ClickKind::Chord, Some(spot)) if board.is_satisfied(spot) => play(Move::Open(spot)),
            (ClickKind::Right, Some(spot)) => play(Move::Mark(spot)),
            (_, None) if is_on_board => Input::Command(Command::Own(DemineurCommand::Miss)),
            _ => Input::Command(Command::Own(DemineurCommand::Waste(click))),
        }
    }

    /// On a line between two cells, a button that is held stays with the one that it came from.
    fn spot_at(&self, y: usize, x: usize) -> Option<Spot> {
        let is_inside: bool = self.board.contains(y, x);
        is_inside.then(|| {
            self.frame
                .spot_at(y - self.board.y, x - self.board.x)
                .or(self.mouse.held_on())
        })?
    }

    /// How far a click scrolls, on a side of the frame beyond which the board goes on: half a page.
    fn arrow_at(&self, y: usize, x: usize) -> Option<Offset> {
        let (first, last): (Spot, Spot) = (self.frame.origin, self.frame.last());
        let toward = |back: bool, forth: bool, cells: usize| {
            (isize::from(forth) - isize::from(back)) * cells.div_ceil(2) as isize
        };
        let offset: Offset = (
            toward(
                y == self.board.y && first.row > 0,
                y + 1 == self.board.bottom() && last.row + 1 < self.size.rows(),
                self.frame.grid.rows,
            ),
            toward(
                x == self.board.x && first.col > 0,
                x + 1 == self.board.right() && last.col + 1 < self.size.cols(),
                self.frame.grid.cols,
            ),
        );
        (self.board.contains(y, x) && offset != (0, 0)).then_some(offset)
    }
}

fn takes_clicks(game: &Demineur) -> bool {
    game.game().status() == Status::Playing && !game.is_paused && !game.is_autoplayed()
}

fn classic(button: Button) -> mouse::Button {
    match button {
        Button::Left => mouse::Button::Left,
        Button::Middle => mouse::Button::Middle,
        Button::Right => mouse::Button::Right,
    }
}

fn play(click: Move) -> Reply {
    Input::Event(Event::Move(click.to_string()))
}

fn command(command: Command<DemineurCommand>, argument: impl ToString) -> Reply {
    Input::Event(Event::Command(command, argument.to_string()))
}

fn go_to_click(place: usize) -> Reply {
    command(ViewingCommand::Go.command(), place + 1)
}

fn go_to_moment(millis: Millis) -> Reply {
    command(ViewingCommand::Go.command(), millis as f64 / 1000.0)
}
