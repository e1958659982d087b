//! The tutorial on the full screen.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::backend::{Tutorial, TutorialCommand};
use super::exercise::Exercise;
use crate::i18n::{Localize, Phrase};
use crate::session::command::Command;
use crate::session::event::Event;
use crate::session::screen::board_screen::{BoardScreen, Input, Window};
use crate::session::screen::key_bar::KeyBar;
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::{self, Line, Style};

/// The board shrinks to leave the words the first of these; only the smallest leaves them the second.
const PANEL_WIDTHS: [RangeInclusive<usize>; 2] = [32..=52, 22..=32];

const GO_ON: [(Phrase, Phrase); 1] = [(
    Phrase::new("Enter", "Entrée"),
    Phrase::new("go on", "continuer"),
)];

/// What stands beside a lesson's board.
#[derive(Clone)]
pub(crate) struct Words {
    pub(crate) heading: String,
    pub(crate) teaching: String,
    pub(crate) task: String,
    /// What was said of the last move or command.
    pub(crate) notes: Vec<String>,
    /// How to play on the board just now. It is shown if there is room.
    pub(crate) guidance: String,
}

/// An exercise's board: its drawing, and the meaning of keys and clicks on it.
pub(crate) trait ExerciseBoard<E> {
    /// The whole window. [`beside_words`] lays it out for a board that has no panel of its own.
    fn paint(
        &mut self,
        exercise: &E,
        words: &Words,
        window: Window,
        elapsed: Option<Duration>,
    ) -> Vec<Line>;

    fn react(&mut self, exercise: &E, window: Window, event: ScreenEvent)
    -> Input<TutorialCommand>;

    /// For the help page.
    fn controls(&self, exercise: &E) -> Vec<(Phrase, Phrase)>;

    /// Its own keys, for the key bar.
    fn keys(&self) -> &'static [(Phrase, Phrase)] {
        &[]
    }

    /// How long the last move's animation lasts.
    fn animation(&self, _exercise: &E) -> Duration {
        Duration::ZERO
    }
}

/// A board beside a panel of words. `sizes` are the rows and columns that the board can take, from
/// the largest; `draw` is told which one fits, and where.
pub(crate) fn beside_words(
    window: Window,
    words: &Words,
    sizes: &[(usize, usize)],
    draw: impl FnOnce(&mut Canvas, usize, Rect),
) -> Vec<Line> {
    let Some((scale, board, panel)) = widgets::largest_beside_panel(window, sizes, PANEL_WIDTHS)
    else {
        return widgets::too_small(window);
    };
    let mut canvas: Canvas = window.canvas();
    draw(&mut canvas, scale, board);
    let text: Rect = widgets::panel(&mut canvas, window, panel, "");
    canvas.write_block(text, &words.lines(text));
    canvas.into_lines()
}

impl Words {
    /// In a small panel, the teaching gives way to the notes.
    fn lines(&self, area: Rect) -> Vec<Line> {
        let paragraph = |text: &str, style: Style| {
            [
                style::wrap_in(text, area.cols.max(1), style),
                vec![Line::default()],
            ]
            .concat()
        };
        let (heading, teaching): (Vec<Line>, Vec<Line>) = (
            paragraph(&self.heading, widgets::TITLE),
            paragraph(&self.teaching, Style::PLAIN),
        );
        let notes: Vec<Line> = self
            .notes
            .iter()
            .flat_map(|note| paragraph(note, Style::PLAIN))
            .collect();
        let rest: Vec<Line> = [paragraph(&self.task, Style::BOLD), notes].concat();
        let has_room: bool = heading.len() + teaching.len() + rest.len() <= area.rows + 1;
        let mut lines: Vec<Line> = if has_room || self.notes.is_empty() {
            [heading, teaching, rest].concat()
        } else {
            [heading, rest].concat()
        };
        let guidance: Vec<Line> = paragraph(&self.guidance, Style::DIM);
        if lines.len() + guidance.len() <= area.rows + 1 {
            lines.extend(guidance);
        }
        lines
    }
}

pub(super) struct TutorialScreen<B>(pub(super) B);

impl<E: Exercise, B: ExerciseBoard<E>> BoardScreen<Tutorial<E>> for TutorialScreen<B> {
    fn paint(
        &mut self,
        tutorial: &Tutorial<E>,
        notes: &[String],
        window: Window,
        elapsed: Option<Duration>,
    ) -> Vec<Line> {
        let task = tutorial.praise.iter().cloned().chain([tutorial.task()]);
        let words: Words = Words {
            heading: tutorial.heading(),
            teaching: tutorial.lesson().teaching.localize(window.display.lang),
            task: task.collect::<Vec<String>>().join(" "),
            notes: notes.to_vec(),
            guidance: String::new(),
        };
        self.0.paint(&tutorial.exercise, &words, window, elapsed)
    }

    fn react(
        &mut self,
        tutorial: &Tutorial<E>,
        window: Window,
        event: ScreenEvent,
    ) -> Input<TutorialCommand> {
        match event {
            _ if tutorial.praise.is_none() => self.0.react(&tutorial.exercise, window, event),
            ScreenEvent::Key(Key::Enter | Key::Char(' '))
            | ScreenEvent::Click {
                button: Button::Left,
                ..
            } => Input::Event(Event::Command(
                Command::Own(TutorialCommand::Next),
                String::new(),
            )),
            _ => Input::Ignored,
        }
    }

    fn key_bar(&self, tutorial: &Tutorial<E>) -> KeyBar<TutorialCommand> {
        let [hint, next, back] = [
            TutorialCommand::Hint,
            TutorialCommand::Next,
            TutorialCommand::Back,
        ]
        .map(Command::Own);
        let (controls, commands) = match tutorial.praise {
            Some(_) => (&GO_ON[..], vec![Command::Undo]),
            None => (
                self.0.keys(),
                vec![hint, next, back, Command::Undo, Command::Rules],
            ),
        };
        KeyBar {
            controls,
            commands,
            lines: 1,
        }
    }

    fn controls(&self, tutorial: &Tutorial<E>) -> Vec<(Phrase, Phrase)> {
        self.0.controls(&tutorial.exercise)
    }

    fn animation(&self, tutorial: &Tutorial<E>) -> Duration {
        match tutorial.has_moved {
            true => self.0.animation(&tutorial.exercise),
            false => Duration::ZERO,
        }
    }
}
