//! Awalé on the full screen: seeds drawn as seeds, a cursor, and the sowing shown step by step.

mod animation;
mod drawing;

use std::time::Duration;

use self::animation::Moment;
use self::drawing::{Layout, board, indented};
use super::board::Picture;
use super::frame::Frame;
use crate::awale::rules::board::{House, ROW};
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::game::{Game, Side};
use crate::i18n::{Lang, Localize, messages};
use crate::play::backend::commands::{TwoPlayerCommand, two_player_key_bar};
use crate::play::backend::game::TwoPlayer;
use crate::play::view::{Scene, View};
use crate::session::event::Event;
use crate::session::screen::board_screen::{BoardScreen, Input, Window};
use crate::session::screen::cursor;
use crate::session::screen::key_bar::KeyBar;
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::{self, DisplayOptions, Line, Style};

/// How long each frame of a sowing stays.
const FRAME: Duration = Duration::from_millis(170);

/// The full screen's own state.
#[derive(Default)]
pub(crate) struct AwaleScreen {
    /// The column of the chosen house, in the row of whoever is to move.
    column: usize,
    /// Whether the last click was on the wrong row.
    misclicked: bool,
}

impl BoardScreen<TwoPlayer<Position>> for AwaleScreen {
    fn key_bar(&self, _: &TwoPlayer<Position>) -> KeyBar<TwoPlayerCommand> {
        two_player_key_bar()
    }

    fn animation(&self, game: &TwoPlayer<Position>) -> Duration {
        let frames =
            |(before, house): (&Position, House)| animation::frames(&Sowing::of(before, house));
        FRAME * game.record().last_move().map_or(0, frames) as u32
    }

    fn paint(
        &mut self,
        game: &TwoPlayer<Position>,
        notes: &[String],
        window: Window,
        elapsed: Option<Duration>,
    ) -> Vec<Line> {
        let display: DisplayOptions = DisplayOptions {
            ascii: !window.has_symbols,
            ..window.display
        };
        let scene: &Scene<Position> = &game.scene(display, notes);
        let frame: Option<usize> = elapsed.map(|elapsed| elapsed.div_duration_f32(FRAME) as usize);
        let layout: Layout = Layout::of(window, scene.viewer);
        let mut picture: Picture = Picture::of_scene(scene);
        let mut lit: Option<(House, Style)> = None;
        let mut cursor: Option<House> = self.cursor(scene, layout);
        let mut status: String = cursor.map_or(String::new(), |house| self.advice(scene, house));
        if let (Some(frame), Some((before, house))) = (frame, scene.record.last_move()) {
            let moment: Moment = Moment::during(before, &Sowing::of(before, house), frame);
            let shown: Position = Position::new(moment.houses, moment.stores, before.turn());
            picture = Picture {
                bottom: scene.viewer,
                is_moving: true,
                ..Picture::of(shown)
            };
            (lit, cursor, status) = (moment.lit, None, sowing_now(display.lang, moment.in_hand));
        }

        let player =
            |side: Side| indented(layout.left + Frame::MARGIN, &picture.player(side, scene));
        let mut lines: Vec<Line> = vec![player(!scene.viewer)];
        lines.extend(board(&picture, lit, cursor, layout, display));
        lines.push(player(scene.viewer));
        if window.cols < layout.frame.width() - Frame::MARGIN || window.rows < lines.len() {
            return style::wrap(
                &too_small(display.lang, &picture.position),
                window.cols.max(1),
            );
        }
        let mut words: Vec<Line> = scene.note_lines(window.cols);
        words.push(Line::styled(status, Style::DIM));
        // The latest notes matter most, and the status line least.
        let room: usize = window.rows - lines.len();
        words.drain(..words.len().saturating_sub(room + 1));
        lines.extend((words.len() < room).then(Line::default));
        lines.extend(words);
        lines
    }

    fn react(
        &mut self,
        game: &TwoPlayer<Position>,
        window: Window,
        event: ScreenEvent,
    ) -> Input<TwoPlayerCommand> {
        let scene: &Scene<Position> = &game.scene(window.display, &[]);
        let layout: Layout = Layout::of(window, scene.viewer);
        let mover: Side = scene.record.position().turn();
        self.misclicked = false;
        let house: Option<House> = match event {
            ScreenEvent::Key(key)
                if let Some((0, right)) = cursor::offset_of(key, (0, 1))
                    && right != 0 =>
            {
                self.column = (self.column + ROW).saturating_add_signed(right) % ROW;
                return Input::Absorbed;
            }
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) => self.cursor(scene, layout),
            ScreenEvent::Key(Key::Char(key)) => {
                key.to_digit(10).and_then(|n| House::new(mover, n as usize))
            }
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } => {
                let place: Option<(usize, usize)> =
                    y.checked_sub(1).zip(x.checked_sub(layout.left));
                place.and_then(|(y, x)| layout.frame.house_at(y, x))
            }
            _ => None,
        };
        match house {
            None => Input::Ignored,
            Some(house) if house.owner() != mover => {
                self.misclicked = true;
                Input::Absorbed
            }
            Some(house) => {
                self.column = layout.frame.column_of(house);
                Input::Event(Event::Move(house.to_string()))
            }
        }
    }
}

impl AwaleScreen {
    /// The chosen house, while a person is to move.
    fn cursor(&self, scene: &Scene<Position>, layout: Layout) -> Option<House> {
        let mover: Side = scene.record.position().turn();
        let is_awaited: bool = !scene.is_over && scene.players[mover.index()].is_empty();
        is_awaited.then(|| {
            layout
                .frame
                .house(usize::from(mover == scene.viewer), self.column)
        })
    }

    /// How to play, and later what the chosen house would do.
    fn advice(&self, scene: &Scene<Position>, house: House) -> String {
        let (position, lang): (&Position, Lang) = (scene.record.position(), scene.display.lang);
        if self.misclicked {
            wrong_row(lang)
        } else if scene.record.moves().len() < 2 {
            how_to_play(lang, position.rule().name())
        } else if position.legal_moves().contains(&house) {
            let sowing: String = Sowing::of(position, house).localize(lang);
            preview(
                lang,
                &position.write_for_people(house, scene.display.notation),
                &sowing,
            )
        } else {
            String::new()
        }
    }
}

messages! {
    how_to_play(rule: &str) =>
        "Rule: {rule}. Click one of your houses, type 1 to 6, or use arrows and Enter.",
        "Règle : {rule}. Pour jouer : un clic, 1 à 6, ou les flèches puis Entrée.";
    wrong_row() => "That house is your opponent's: choose one in your own row.", "Cette case est à l'adversaire : choisissez dans votre rangée.";
    preview(house: &str, sowing: &str) => "Enter: {house} {sowing}.", "Entrée : {house} {sowing}.";
    sowing_now(in_hand: usize) =>
        "In hand: {in_hand}. Any key skips the sowing.", "En main : {in_hand}. Une touche abrège le semis.";
    too_small(position: &Position) => "Window too small. {position}", "Fenêtre trop petite. {position}";
}
