//! What stands above the board: the bombs left, the face and the time.

use crate::demineur::program::backend::game::Demineur;
use crate::demineur::rules::game::Status;
use crate::demineur::view::{narration, palette};
use crate::session::screen::board_screen::Window;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::pixel_font;
use crate::terminal::style::{Line, Style};

/// The room that the large counters and face take.
pub(super) const DISPLAY_ROWS: usize = 4;
pub(super) const DISPLAY_WIDTH: usize = 37;

/// The large face is a square of pixels, and the counters are as high.
const SIDE: usize = 7;
const HEAD: [&str; SIDE] = [
    " ##### ", "#######", "#######", "#######", "#######", "#######", " ##### ",
];
const COUNTER_WIDTH: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    Calm,
    /// A button is held.
    Anxious,
    Proud,
    Dead,
}

impl Mood {
    pub(super) fn of(status: Status, is_pressing: bool) -> Mood {
        match status {
            Status::Won => Mood::Proud,
            Status::Lost => Mood::Dead,
            Status::Playing if is_pressing => Mood::Anxious,
            Status::Playing => Mood::Calm,
        }
    }

    fn smiley(self) -> &'static str {
        [":-)", ":-o", "B-)", "X-("][self as usize]
    }

    /// From the second row of the head.
    #[rustfmt::skip]
    fn features(self) -> [&'static str; 5] {
        match self {
            Mood::Calm =>    ["       ", "  # #  ", "       ", " #   # ", "  ###  "],
            Mood::Anxious => ["       ", "  # #  ", "       ", "   #   ", "   #   "],
            Mood::Proud =>   ["#######", " ## ## ", "       ", " #   # ", "  ###  "],
            Mood::Dead =>    ["       ", " ## ## ", "       ", "  ###  ", " #   # "],
        }
    }
}

/// The bombs left and the time, in words.
pub(super) fn counters(game: &Demineur) -> [String; 2] {
    [
        narration::counter(game.lang, game.shown()),
        narration::time_spent(game.lang, &narration::clock_face(game.shown_millis())),
    ]
}

/// Gives the place of the face.
pub(super) fn draw(
    canvas: &mut Canvas,
    window: Window,
    area: Rect,
    game: &Demineur,
    mood: Mood,
) -> Rect {
    if area.rows >= DISPLAY_ROWS {
        let face: Rect = area.centred(DISPLAY_ROWS, SIDE);
        let top: usize = 2 * area.y;
        canvas.sprite(top, face.x, &HEAD, palette::FACE);
        canvas.sprite(top + 1, face.x, &mood.features(), palette::FEATURES);
        draw_counter(canvas, top, area.x, narration::bombs_unmarked(game.shown()));
        draw_counter(
            canvas,
            top,
            area.right() - COUNTER_WIDTH,
            (game.shown_millis() / 1000).cast_signed() as isize,
        );
        return face;
    }
    let face: Line = match window.display.paints() {
        true => Line::styled(
            format!(" {} ", mood.smiley()),
            Style::colored(palette::FEATURES).on(palette::FACE).bold(),
        ),
        false => Line::styled(format!("[{}]", mood.smiley()), Style::BOLD),
    };
    let [bombs, time]: [Line; 2] = counters(game).map(|text| Line::styled(text, Style::BOLD));
    if 2 * bombs.width().max(time.width()) + face.width() > area.cols {
        let short: String = format!(
            "* {}  {}",
            narration::bombs_unmarked(game.shown()),
            narration::clock_face(game.shown_millis())
        );
        canvas.write_centred(area, &short.into());
        return Rect::default();
    }
    canvas.write(area.y, area.x, &bombs);
    canvas.write(area.y, area.right() - time.width(), &time);
    canvas.write_centred(area, &face)
}

/// Three lit figures, which stop at their ends as the classic ones do.
fn draw_counter(canvas: &mut Canvas, top: usize, x: usize, value: isize) {
    canvas.sprite(
        top,
        x,
        &vec!["#".repeat(COUNTER_WIDTH); SIDE],
        palette::DISPLAY,
    );
    for (place, sign) in format!("{:03}", value.clamp(-99, 999)).chars().enumerate() {
        if let Some(picture) = pixel_font::picture(sign) {
            canvas.sprite(top + 1, x + 1 + 4 * place, &picture, palette::DIGITS);
        }
    }
}
