//! Démineur on the full screen.

pub(crate) mod exercise;
mod header;
mod input;
mod large_signs;
mod layout;
mod mouse;
mod panel;
mod rulers;
mod sidebar;
mod state;

use std::time::Duration;

pub(crate) use self::state::DemineurScreen;
use super::controls::CONTROLS;
use crate::demineur::program::backend::commands::{DemineurCommand, ViewingCommand};
use crate::demineur::program::backend::game::Demineur;
use crate::demineur::program::viewer::Viewer;
use crate::demineur::rules::game::Status;
use crate::i18n::Phrase;
use crate::session::command::Command;
use crate::session::screen::board_screen::{BoardScreen, Input, Window};
use crate::session::screen::key_bar::KeyBar;
use crate::terminal::screen::ScreenEvent;
use crate::terminal::style::Line;

const PLAYING: [(Phrase, Phrase); 2] = [
    (
        Phrase::new("Space", "Espace"),
        Phrase::new("open", "ouvrir"),
    ),
    (Phrase::new("f", "f"), Phrase::new("mark", "marquer")),
];
const BACK: (Phrase, Phrase) = (Phrase::new("Esc", "Échap"), Phrase::new("back", "retour"));
const RESUME: (Phrase, Phrase) = (Phrase::new("p", "p"), Phrase::new("resume", "reprendre"));

impl BoardScreen<Demineur> for DemineurScreen {
    fn paint(
        &mut self,
        game: &Demineur,
        notes: &[String],
        window: Window,
        _: Option<Duration>,
    ) -> Vec<Line> {
        self.draw(game, notes, window)
    }

    fn react(&mut self, game: &Demineur, _: Window, event: ScreenEvent) -> Input<DemineurCommand> {
        match event {
            ScreenEvent::Key(key) => self.key(game, key),
            ScreenEvent::Click { button, y, x } => self.press(game, button, y, x),
            ScreenEvent::Drag { y, x } => self.drag(game, y, x),
            ScreenEvent::Release { button, y, x } => self.release(game, button, y, x),
            ScreenEvent::Tick | ScreenEvent::Leave => Input::Absorbed,
        }
    }

    fn key_bar(&self, game: &Demineur) -> KeyBar<DemineurCommand> {
        use Command::{New, Own, Redo, Undo};
        use DemineurCommand::{Hint, Odds, Pause, Retry, Solution};
        use ViewingCommand::{
            Faster, Next, NextRisk, PlayOn, Previous, Replay, Report, Review, Slower,
        };
        let own = ViewingCommand::command;
        let is_on: bool = game.game().status() == Status::Playing;
        let (controls, commands): (&[(Phrase, Phrase)], Vec<Command<DemineurCommand>>) =
            match (&game.viewer, is_on, game.is_autoplayed()) {
                (Some(Viewer::Review(_)), ..) => (
                    &[BACK],
                    vec![
                        own(Previous),
                        own(Next),
                        own(NextRisk),
                        own(PlayOn),
                        own(Report),
                        Own(Odds),
                        Own(Retry),
                        New,
                    ],
                ),
                (Some(Viewer::Replay(replay)), ..) if !replay.is_running() => (
                    &[BACK, RESUME],
                    vec![
                        own(Previous),
                        own(Next),
                        own(Review),
                        own(PlayOn),
                        own(Slower),
                        own(Faster),
                        New,
                    ],
                ),
                (Some(Viewer::Replay(_)), ..) => (
                    &[BACK],
                    vec![
                        Own(Pause),
                        own(Slower),
                        own(Faster),
                        own(Review),
                        own(PlayOn),
                        own(Previous),
                        own(Next),
                        New,
                    ],
                ),
                (None, true, _) if game.is_paused => (&[RESUME], vec![New]),
                (None, true, false) => (
                    &PLAYING,
                    vec![Own(Hint), Own(Odds), New, Undo, Own(Pause), Redo],
                ),
                (None, true, true) => (&[], vec![New, Own(Pause), Own(Odds)]),
                (None, false, false) => (
                    &[],
                    vec![
                        New,
                        own(Review),
                        own(Replay),
                        Own(Retry),
                        Undo,
                        Own(Solution),
                    ],
                ),
                (None, false, true) => (&[], vec![New, own(Review), Own(Solution)]),
            };
        KeyBar {
            controls,
            commands,
            lines: 1,
        }
    }

    fn controls(&self, _: &Demineur) -> Vec<(Phrase, Phrase)> {
        CONTROLS.to_vec()
    }

    fn next_frame(&self, game: &Demineur) -> Option<Duration> {
        game.saved.stopwatch.next_second()
    }

    fn holds_game(&self, game: &Demineur) -> bool {
        game.is_paused
    }
}
