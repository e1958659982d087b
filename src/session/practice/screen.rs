//! A lesson or a puzzle on the full screen.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::backend::Practice;
use super::course::{Course, PracticeCommand, Step};
use crate::i18n::Phrase;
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

/// What stands beside an exercise's board.
#[derive(Clone)]
pub(crate) struct Words {
    pub(crate) heading: String,
    pub(crate) teaching: String,
    pub(crate) task: String,
    /// What was said of the last move or command.
    pub(crate) notes: Vec<String>,
    /// Whether the task only says how to go on from the notes, and so comes after them.
    pub(crate) is_task_last: bool,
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
    -> Input<PracticeCommand>;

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
/// the largest; `draw` is told which one fits, and where. It answers with how to play on the board
/// just now, which is shown if there is room.
pub(crate) fn beside_words(
    window: Window,
    words: &Words,
    sizes: &[(usize, usize)],
    draw: impl FnOnce(&mut Canvas, usize, Rect) -> String,
) -> Vec<Line> {
    let Some((scale, board, panel)) = widgets::largest_beside_panel(window, sizes, PANEL_WIDTHS)
    else {
        return widgets::too_small(window);
    };
    let mut canvas: Canvas = window.canvas();
    let guidance: String = draw(&mut canvas, scale, board);
    let text: Rect = widgets::panel(&mut canvas, window, panel, "");
    canvas.write_block(text, &words.lines(text, &guidance));
    canvas.into_lines()
}

impl Words {
    /// In a small panel, the teaching gives way to the notes.
    fn lines(&self, area: Rect, guidance: &str) -> Vec<Line> {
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
        let task: Vec<Line> = paragraph(&self.task, Style::BOLD);
        let rest: Vec<Line> = match self.is_task_last {
            true => [notes, task].concat(),
            false => [task, notes].concat(),
        };
        let has_room: bool = heading.len() + teaching.len() + rest.len() <= area.rows + 1;
        let mut lines: Vec<Line> = if has_room || self.notes.is_empty() {
            [heading, teaching, rest].concat()
        } else {
            [heading, rest].concat()
        };
        let guidance: Vec<Line> = paragraph(guidance, Style::DIM);
        if lines.len() + guidance.len() <= area.rows + 1 {
            lines.extend(guidance);
        }
        lines
    }
}

pub(super) struct PracticeScreen<B>(pub(super) B);

impl<C: Course, B: ExerciseBoard<C::Exercise>> BoardScreen<Practice<C>> for PracticeScreen<B> {
    fn paint(
        &mut self,
        practice: &Practice<C>,
        notes: &[String],
        window: Window,
        elapsed: Option<Duration>,
    ) -> Vec<Line> {
        let task = practice.praise.iter().cloned().chain([practice.task()]);
        let words: Words = Words {
            heading: practice.course.heading(),
            teaching: practice.course.teaching(),
            task: task.collect::<Vec<String>>().join(" "),
            notes: notes.to_vec(),
            is_task_last: practice.praise.is_none() && practice.way_on().is_some(),
        };
        self.0.paint(practice.shown(), &words, window, elapsed)
    }

    fn react(
        &mut self,
        practice: &Practice<C>,
        window: Window,
        event: ScreenEvent,
    ) -> Input<PracticeCommand> {
        match (practice.way_on(), event) {
            (None, _) => self.0.react(&practice.exercise, window, event),
            (
                Some(command),
                ScreenEvent::Key(Key::Enter | Key::Char(' '))
                | ScreenEvent::Click {
                    button: Button::Left,
                    ..
                },
            ) => Input::Event(Event::Command(Command::Own(command), String::new())),
            _ => Input::Ignored,
        }
    }

    fn key_bar(&self, practice: &Practice<C>) -> KeyBar<PracticeCommand> {
        let [hint, next, back] = [
            PracticeCommand::Hint,
            PracticeCommand::Go(Step::Next),
            PracticeCommand::Go(Step::Back),
        ]
        .map(Command::Own);
        let (controls, mut commands) = match (&practice.praise, practice.way_on()) {
            (Some(_), _) => (&GO_ON[..], vec![Command::Undo]),
            (None, Some(_)) => (&GO_ON[..], vec![hint, next, Command::Undo]),
            (None, None) => (
                self.0.keys(),
                vec![hint, next, back, Command::Undo, Command::Rules],
            ),
        };
        commands.retain(|command| C::COMMANDS.iter().any(|(own, _)| own == command));
        KeyBar {
            controls,
            commands,
            lines: 1,
        }
    }

    fn controls(&self, practice: &Practice<C>) -> Vec<(Phrase, Phrase)> {
        self.0.controls(&practice.exercise)
    }

    fn animation(&self, practice: &Practice<C>) -> Duration {
        match practice.has_moved {
            true => self.0.animation(&practice.exercise),
            false => Duration::ZERO,
        }
    }
}
