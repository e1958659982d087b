//! What the player sees, as lines.

pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod narration;
mod palette;
pub(crate) mod prompt;
pub(crate) mod rulebook;
pub(crate) mod screen;
pub(crate) mod words;

use super::rules::code::Code;
use crate::terminal::style::{Line, Style};

/// A code with each digit in its colour, and `gap` between them.
pub(crate) fn painted(code: Code, gap: &str) -> Line {
    let mut line: Line = Line::default();
    for (place, &digit) in code.digits().iter().enumerate() {
        if place > 0 {
            line.push(gap, Style::PLAIN);
        }
        line.push(digit.to_string(), palette::digit(digit));
    }
    line
}
