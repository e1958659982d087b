//! A peg, at each scale: a disc where colours are painted, and else an outline.

use super::layout::Scale;
use crate::mastermind::view::{board, palette};
use crate::session::screen::board_screen::Window;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::pixel_font;
use crate::terminal::style::{Line, Style};
use crate::terminal::theme::Color;

const MEDIUM_DISC: [&str; 3] = ["▗▄▄▄▖", "█████", "▝▀▀▀▘"];
const LARGE_DISC: [&str; 3] = ["▗▟███▙▖", "███████", "▝▜███▛▘"];
#[rustfmt::skip]
const HUGE_DISC: [&str; 5] = [" ▄▟███▙▄ ", "▟███████▙", "█████████", "▝███████▘", "  ▀▀▀▀▀  "];

/// What stands in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Peg {
    Digit(u8),
    /// A digit that the player's notes rule out.
    Faded(u8),
    /// A digit of the secret.
    Covered,
    Hole,
}

pub(super) fn draw(canvas: &mut Canvas, window: Window, scale: Scale, place: Rect, peg: Peg) {
    let (digit, color, ink): (Option<u8>, Color, Color) = match peg {
        Peg::Digit(digit) => (Some(digit), palette::peg(digit), palette::label(digit)),
        Peg::Faded(digit) => (Some(digit), palette::FADED, palette::FADED_LABEL),
        Peg::Covered => (None, palette::FADED, palette::FADED_LABEL),
        Peg::Hole => return hole(canvas, window, place),
    };
    let label: String = digit.map_or_else(|| "?".to_owned(), |digit| digit.to_string());
    if !window.display.paints() {
        return outline(canvas, window, place, peg, &label);
    }
    let picture: Option<&[&str]> = match scale {
        Scale::Tight | Scale::Small => None,
        Scale::Medium => Some(&MEDIUM_DISC),
        Scale::Large => Some(&LARGE_DISC),
        Scale::Huge => Some(&HUGE_DISC),
    };
    let style: Style = Style::colored(ink).on(color).bold();
    match picture.filter(|_| window.has_symbols) {
        Some(picture) => {
            // The full blocks become ground, which leaves no seam in any font.
            for (y, row) in (place.y..).zip(picture) {
                for (x, block) in (place.x..).zip(row.chars()) {
                    let cell: Line = match block {
                        '█' => Line::styled(" ", style),
                        _ => Line::styled(block.to_string(), Style::colored(color)),
                    };
                    canvas.write(y, x, &cell);
                }
            }
        }
        None if scale == Scale::Medium => canvas.fill(place.centred(1, place.cols), style),
        None => canvas.fill(place, style),
    }
    if scale == Scale::Huge
        && let Some(figure) = label.parse().ok().and_then(pixel_font::picture)
    {
        canvas.sprite(2 * place.y + 2, place.x + 3, &figure, ink);
    } else {
        canvas.write_centred(place, &Line::styled(label, style));
    }
}

fn hole(canvas: &mut Canvas, window: Window, place: Rect) {
    if place.rows > 1 && window.display.paints() && window.has_symbols {
        canvas.write_centred(place, &Line::styled("▐█▌", Style::colored(palette::HOLE)));
    } else {
        canvas.write_centred(
            place,
            &Line::styled(board::hole(window.display), palette::MUTED),
        );
    }
}

/// A faded peg has no outline, so that it differs without colour too.
fn outline(canvas: &mut Canvas, window: Window, place: Rect, peg: Peg, label: &str) {
    let style: Style = match peg {
        Peg::Digit(digit) => palette::digit(digit),
        _ => Style::DIM,
    };
    let inside: usize = place.cols - 2;
    let edge = |[left, middle, right]: [&str; 3]| format!("{left}{}{right}", middle.repeat(inside));
    let rows: Vec<String> = match peg {
        Peg::Faded(_) => Vec::new(),
        _ if place.rows == 1 => vec![edge(["(", " ", ")"])],
        _ => window
            .symbol(
                [["╭", "─", "╮"], ["│", " ", "│"], ["╰", "─", "╯"]],
                [[".", "-", "."], ["|", " ", "|"], ["'", "-", "'"]],
            )
            .map(edge)
            .to_vec(),
    };
    let lines: Vec<Line> = rows.iter().map(|row| Line::styled(row, style)).collect();
    canvas.write_block(place, &lines);
    canvas.write_centred(place, &Line::styled(label, style));
}
