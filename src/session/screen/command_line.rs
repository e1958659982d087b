//! The line at the foot of the screen, where a command or an answer is typed.

use crate::terminal::canvas::{Canvas, Rect, Targets};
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
    answers: Targets<String>,
    pub(super) is_open: bool,
}

impl CommandLine {
    pub(super) fn open_with(&mut self, text: &str) {
        self.editor.set(text);
        self.is_open = true;
    }

    /// Draws it after its question, and gives the place of the caret. Until something is typed,
    /// as many of the likely answers as fit are buttons.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        row: Rect,
        question: Option<String>,
        answers: impl FnOnce() -> Vec<String>,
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
        self.answers.clear();
        let mut free: usize = x + 2;
        let shown: Option<Vec<String>> = self.editor.text().is_empty().then(answers);
        for answer in shown.unwrap_or_default() {
            let button: Line = Line::styled(format!(" {answer} "), Style::SELECTED);
            if free + button.width() <= row.right() {
                self.answers.add(canvas.write(row.y, free, &button), answer);
                free += button.width() + 1;
            }
        }
        (row.y, x + caret)
    }

    /// A click gives the answer that it is on, or else gives the line up.
    pub(super) fn click(&mut self, y: usize, x: usize) -> String {
        self.is_open = false;
        self.editor.clear();
        self.answers.at(y, x).cloned().unwrap_or_default()
    }

    /// Gives the line once it is entered; an empty one if it is given up.
    pub(super) fn press(
        &mut self,
        key: Key,
        completions: impl FnOnce(&str) -> Vec<String>,
    ) -> Option<String> {
        match key {
            Key::Enter => {}
            Key::Escape => self.editor.clear(),
            Key::Tab => self.editor.complete(&completions(self.editor.text())),
            _ => self.editor.press(key),
        }
        self.is_open = !matches!(key, Key::Enter | Key::Escape);
        (!self.is_open).then(|| self.editor.enter())
    }
}
