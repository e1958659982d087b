//! The line at the foot of the screen, where a command or an answer is typed.

use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::editor::LineEditor;
use crate::terminal::screen::Key;
use crate::terminal::style::{Line, Style};
use crate::terminal::theme;

use super::widgets;

/// The key that opens it for any command of the prompt.
pub(super) const COMMAND_KEY: char = ':';

/// The columns that a question leaves for its answer.
const LEAST_ROOM: usize = 12;

#[derive(Default)]
pub(super) struct CommandLine {
    editor: LineEditor,
    pub(super) is_open: bool,
}

impl CommandLine {
    pub(super) fn open_with(&mut self, text: &str) {
        self.editor.set(text);
        self.is_open = true;
    }

    /// Draws it after its question, and gives the place of the caret.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        question: Option<String>,
    ) -> (usize, usize) {
        canvas.fill(row, Style::PLAIN.on(theme::BUTTON));
        let label: Line = Line::styled(question.unwrap_or(COMMAND_KEY.to_string()), widgets::TITLE);
        let x: usize = canvas
            .write(
                row.y,
                row.x,
                &label.cut_to(row.cols.saturating_sub(LEAST_ROOM)),
            )
            .right()
            + 1;
        let (text, caret): (&str, usize) = self.editor.view(row.right().saturating_sub(x));
        canvas.write(row.y, x, &Line::from(text));
        (row.y, x + caret)
    }

    /// Gives the line once it is entered; an empty one if it is given up.
    pub(super) fn press(
        &mut self,
        key: Key,
        completions: impl FnOnce() -> Vec<String>,
    ) -> Option<String> {
        match key {
            Key::Enter => {}
            Key::Escape => self.editor.clear(),
            Key::Tab => self.editor.complete(&completions()),
            _ => self.editor.press(key),
        }
        self.is_open = !matches!(key, Key::Enter | Key::Escape);
        (!self.is_open).then(|| self.editor.enter())
    }
}
