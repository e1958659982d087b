//! The full screen of a two-player game: the game's own board, and the panel that all share.

mod analysis;
pub(crate) mod board;
mod commentary;
pub(crate) mod exercise;
mod move_tree;
mod network;
mod panel;
mod players;

use std::ops::RangeInclusive;
use std::time::Duration;

use self::board::{BoardInput, Placement, ScreenBoard};
use self::panel::Panel;
use super::backend::coaching::CoachCommand;
use super::backend::commands::TwoPlayerCommand;
use super::backend::game::TwoPlayer;
use super::backend::stepping::StepCommand;
use super::clock;
use super::interactive::Interactive;
use super::view::Scene;
use crate::i18n::Phrase;
use crate::session::command::{Command, FileKind};
use crate::session::event::Event;
use crate::session::screen::board_screen::{BoardScreen, Input, Window};
use crate::session::screen::key_bar::KeyBar;
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::screen::{Key, ScreenEvent};
use crate::terminal::style::{DisplayOptions, Line};

/// The board shrinks to leave the panel the first of these; only the smallest leaves it the second.
const PANEL_WIDTHS: [RangeInclusive<usize>; 2] = [28..=52, 18..=28];

/// How often the lines of a running search are drawn again.
const ANALYSIS_FRAME: Duration = Duration::from_millis(150);

/// The keys while `why` shows a line.
const LINE_KEYS: [(Phrase, Phrase); 3] = [
    (
        Phrase::new("Enter", "Entrée"),
        Phrase::new("next move", "coup suivant"),
    ),
    (Phrase::new(",", ","), Phrase::new("back", "reculer")),
    (
        Phrase::new("Esc", "Échap"),
        Phrase::new("the game", "la partie"),
    ),
];

pub(crate) struct TwoPlayerScreen<G: Interactive> {
    board: Box<dyn ScreenBoard<G>>,
    panel: Panel,
    /// Whether the window was too small for the last drawing, so that no move can be meant.
    is_cramped: bool,
}

impl<G: Interactive> TwoPlayerScreen<G> {
    pub(crate) fn new(board: Box<dyn ScreenBoard<G>>) -> TwoPlayerScreen<G> {
        TwoPlayerScreen {
            board,
            panel: Panel::default(),
            is_cramped: false,
        }
    }

    /// The largest scale that fits, with the places of the board and of the panel.
    fn layout(&self, scene: &Scene<G>, window: Window) -> Option<(usize, Rect, Rect)> {
        widgets::largest_beside_panel(window, &self.board.sizes(scene, window), PANEL_WIDTHS)
    }
}

impl<G: Interactive> BoardScreen<TwoPlayer<G>> for TwoPlayerScreen<G> {
    fn paint(
        &mut self,
        game: &TwoPlayer<G>,
        notes: &[String],
        window: Window,
        elapsed: Option<Duration>,
    ) -> Vec<Line> {
        if network::is_inviting(game) {
            return network::invitation(game, notes, window);
        }
        let mut scene: Scene<G> = game.scene(display_of(window), notes);
        // The end is announced once its move has been shown.
        scene.is_over &= elapsed.is_none();
        let comment: String = game.current_comment();
        if !comment.is_empty()
            && game.demonstration().is_none()
            && !scene.notes.iter().any(|note| note.contains(&comment))
        {
            scene.notes.push(comment);
        }
        let layout: Option<(usize, Rect, Rect)> = self.layout(&scene, window);
        self.is_cramped = layout.is_none();
        let Some((scale, area, panel)) = layout else {
            return widgets::too_small(window);
        };
        let mut canvas: Canvas = window.canvas();
        self.board.draw(
            &mut canvas,
            &scene,
            Placement {
                window,
                area,
                scale,
                elapsed,
            },
        );
        self.panel.draw(
            &mut canvas,
            window,
            panel,
            game,
            &scene,
            self.board.as_ref(),
        );
        canvas.into_lines()
    }

    fn react(
        &mut self,
        game: &TwoPlayer<G>,
        window: Window,
        event: ScreenEvent,
    ) -> Input<TwoPlayerCommand> {
        if let Some(answer) = network::answer(game, event) {
            return Input::Command(answer);
        } else if self.is_cramped || network::is_inviting(game) {
            return Input::Ignored;
        }
        let on_the_panel: Option<Input<TwoPlayerCommand>> = self.panel.react(event);
        if game.demonstration().is_some() {
            return follow_line(event, on_the_panel);
        } else if let Some(input) = on_the_panel {
            return input;
        }
        let scene: Scene<G> = game.scene(display_of(window), &[]);
        let is_finished: bool =
            scene.is_over && !game.is_browsing() && game.live_remote().is_none();
        if is_finished && matches!(event, ScreenEvent::Key(Key::Enter)) {
            return Input::Command(Command::New);
        }
        match self.board.react(&scene, event) {
            BoardInput::Ignored => self.panel.scroll(event),
            BoardInput::Absorbed => Input::Absorbed,
            BoardInput::Play(mv) => {
                Input::Event(Event::Move(scene.record.position().write_move(mv)))
            }
        }
    }

    fn key_bar(&self, game: &TwoPlayer<G>) -> KeyBar<TwoPlayerCommand> {
        use CoachCommand::{Hint, Lines, Threat, Why};
        use Command::{Load, New, Own, Rules, Save, Undo};
        let [hint, why, threat, lines] =
            [Hint, Why, Threat, Lines].map(|own| Own(TwoPlayerCommand::Coach(own)));
        let [previous, next] = [StepCommand::Previous, StepCommand::Next]
            .map(|step| Own(TwoPlayerCommand::Step(step)));
        let (save, flip) = (Save(FileKind::Moves), Own(TwoPlayerCommand::Flip));
        let (controls, commands) = match (game.demonstration(), game.is_browsing()) {
            (Some(_), _) => (&LINE_KEYS[..], vec![lines]),
            (None, true) => (
                self.board.keys(),
                vec![
                    previous, next, lines, why, save, hint, Load, New, threat, flip,
                ],
            ),
            (None, false) => (
                self.board.keys(),
                vec![hint, Undo, New, save, why, Rules, threat, lines, flip],
            ),
        };
        network::key_bar(
            game,
            KeyBar {
                controls,
                commands,
                lines: 1,
            },
        )
    }

    fn next_frame(&self, game: &TwoPlayer<G>) -> Option<Duration> {
        let of_clock: Option<Duration> = game
            .running_time()
            .filter(|left| !left.is_zero())
            .map(clock::until_next_reading);
        of_clock
            .into_iter()
            .chain(self.panel.is_searching.then_some(ANALYSIS_FRAME))
            .min()
    }

    fn controls(&self, _: &TwoPlayer<G>) -> Vec<(Phrase, Phrase)> {
        [self.board.controls(), panel::CONTROLS.to_vec()].concat()
    }

    fn asks_first(&self) -> bool {
        self.board.asks_first()
    }

    fn animation(&self, game: &TwoPlayer<G>) -> Duration {
        self.board.animation(game.record())
    }
}

/// While `why` shows a line, whatever would step through the game steps through that line.
fn follow_line(
    event: ScreenEvent,
    on_the_panel: Option<Input<TwoPlayerCommand>>,
) -> Input<TwoPlayerCommand> {
    let is_forward: bool = match (on_the_panel, event) {
        (
            Some(Input::Command(Command::Own(TwoPlayerCommand::Step(
                step @ (StepCommand::Next | StepCommand::Previous),
            )))),
            _,
        ) => step == StepCommand::Next,
        (Some(input), _) => return input,
        (None, ScreenEvent::Key(Key::Escape)) => return Input::Event(Event::Dismiss),
        (
            None,
            ScreenEvent::Key(Key::Enter | Key::Right | Key::Char(' ' | '.' | 'l'))
            | ScreenEvent::Click { .. },
        ) => true,
        (None, ScreenEvent::Key(Key::Left | Key::Backspace | Key::Char(',' | 'h'))) => false,
        (None, _) => return Input::Ignored,
    };
    Input::Command(Command::Own(TwoPlayerCommand::Coach(if is_forward {
        CoachCommand::Forward
    } else {
        CoachCommand::Back
    })))
}

/// A terminal outside UTF-8 has lines, but none of the symbols of the pieces.
fn display_of(window: Window) -> DisplayOptions {
    DisplayOptions {
        ascii: !window.has_symbols,
        ..window.display
    }
}
