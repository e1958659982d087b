//! The engine's best lines in the panel, under a bar of the chances.

use crate::i18n::messages;
use crate::i18n::numbers::percent;
use crate::play::coach::lines::LiveLines;
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::style::{Line, Style};
use crate::terminal::theme;

/// Its title, the bar, and three lines.
pub(super) const ROWS: usize = 5;

/// `emblems` stand for the two sides, at the ends of the bar.
pub(super) fn draw(
    canvas: &mut Canvas,
    window: Window,
    mut area: Rect,
    found: &LiveLines,
    emblems: [Line; 2],
) {
    let title: String = match found.depth {
        0 => lines_title(window.display.lang),
        depth => at_depth(
            window.display.lang,
            depth,
            if found.is_running { "..." } else { "" },
        ),
    };
    widgets::divider(canvas, window, area.take_top(1), &title);
    let row: Rect = area.take_top(1);
    canvas.write_block(row, &[bar(window, found.chances, emblems, row.cols)]);
    let width: usize = found
        .lines
        .iter()
        .map(|line| line.value.chars().count())
        .max()
        .unwrap_or(0);
    for line in &found.lines {
        let mut text: Line = Line::styled(format!("{:>width$}", line.value), Style::BOLD);
        for (place, mv) in line.moves.iter().enumerate() {
            if place > 0 && text.width() + 1 + mv.chars().count() > area.cols {
                break;
            }
            text.push(
                format!(" {mv}"),
                if place == 0 { Style::PLAIN } else { Style::DIM },
            );
        }
        canvas.write_block(area.take_top(1), &[text]);
    }
}

/// The first side's share is solid, and its figure stands beside it.
fn bar(window: Window, chances: f64, [mut line, second]: [Line; 2], width: usize) -> Line {
    line.push(
        format!("{:>5} ", percent(window.display.lang, chances, 0)),
        Style::BOLD,
    );
    let length: usize = width.saturating_sub(line.width() + second.width() + 1);
    let share: usize = (chances * length as f64).round() as usize;
    line.push(
        window.symbol("█", "#").repeat(share),
        Style::colored(theme::SIDES[0]),
    );
    line.push(
        window.symbol("░", "-").repeat(length - share) + " ",
        Style::colored(theme::SIDES[1]),
    );
    line.append(&second);
    line
}

messages! {
    lines_title() => "Lines", "Lignes";
    at_depth(depth: u32, dots: &str) => "Lines, depth {depth}{dots}", "Lignes, prof. {depth}{dots}";
}
