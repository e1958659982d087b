//! Figures and signs drawn in pixels, for cells that have the room.

use crate::demineur::rules::Spot;
use crate::demineur::view::{Frame, Symbols, Tile};
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::pixel_font::{HEIGHT, picture};
use crate::terminal::style::{Line, Style};

/// Draws again, large, each cell of a painted board that shows a single sign.
pub(super) fn draw(
    canvas: &mut Canvas,
    frame: Frame,
    board: Rect,
    symbols: Symbols,
    cursor: Option<Spot>,
    tile: impl Fn(Spot) -> Tile,
) {
    if 2 * frame.place_of(0, 0).rows <= HEIGHT {
        return;
    }
    for row in 0..frame.grid.rows {
        for col in 0..frame.grid.cols {
            let (spot, place): (Spot, Rect) = (frame.spot(row, col), frame.place_of(row, col));
            let place: Rect = Rect {
                y: board.y + place.y,
                x: board.x + place.x,
                ..place
            };
            let style: Style = frame.style_of(spot, tile(spot), cursor == Some(spot), true);
            enlarge(canvas, place, &symbols.text(tile(spot), true), style);
        }
    }
}

/// Leaves alone a text that has no picture, such as a percentage.
fn enlarge(canvas: &mut Canvas, place: Rect, text: &str, style: Style) {
    let sign: Option<char> = text.trim_matches([' ', '(', ')']).parse().ok();
    let (ink, ground) = match style.reverse {
        true => (style.ground, style.color),
        false => (style.color, style.ground),
    };
    let (Some(picture), Some(ink), Some(ground)) = (sign.and_then(picture), ink, ground) else {
        return;
    };
    let style: Style = Style::colored(ink).on(ground);
    canvas.fill(place, style);
    if text.starts_with('(') {
        canvas.write_centred(place, &Line::styled("(     )", style));
    }
    let top: usize = 2 * place.y + (2 * place.rows - HEIGHT).div_ceil(2);
    canvas.sprite(top, place.centred(1, picture[0].len()).x, &picture, ink);
}
