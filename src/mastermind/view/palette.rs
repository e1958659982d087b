//! The colours of the board and of its pegs. The board is dark in both themes, as yellow and
//! white pegs need it to be.

use crate::mastermind::rules::code::ByDigit;
use crate::mastermind::rules::variant::Scoring;
use crate::terminal::style::Style;
use crate::terminal::theme::{Basic, Color};

pub(super) const BOARD: Color = Color::fixed(232);
/// The ground of the row that is being played.
pub(super) const ACTIVE_ROW: Color = Color::fixed(235);
pub(super) const WOOD: Color = Color::themed(94, 137);
pub(super) const HOLE: Color = Color::fixed(238);
/// A peg that the player has crossed out, and the cover of the secret.
pub(super) const FADED: Color = Color::fixed(240);

pub(super) const TEXT: Style = Style::colored(Color::fixed(253));
pub(super) const MUTED: Style = Style {
    dim: true,
    ..Style::colored(Color::fixed(247))
};
pub(super) const CURSOR: Style =
    Style::colored(Color::fixed(117).or_basic(Basic::Cyan, Basic::Blue)).bold();
pub(super) const PINNED: Style =
    Style::colored(Color::fixed(114).or_basic(Basic::Green, Basic::Green)).bold();
/// Crosses, and answers that clash.
pub(super) const WRONG: Style =
    Style::colored(Color::fixed(210).or_basic(Basic::Red, Basic::Red)).bold();

/// The digit on a peg.
pub(super) const LABEL: Color = Color::fixed(16);
pub(super) const FADED_LABEL: Color = Color::fixed(253);

/// Each digit's peg, then the digit as text on a dark and on a light page.
const DIGITS: ByDigit<(u8, u8, u8)> = [
    (137, 180, 94),  // brown
    (196, 203, 124), // red
    (40, 77, 22),    // green
    (33, 75, 25),    // blue
    (226, 226, 58),  // yellow
    (135, 177, 91),  // purple
    (208, 208, 88),  // orange
    (51, 51, 23),    // cyan
    (218, 218, 125), // pink
    (231, 231, 238), // white
];

/// The digits from 1 among eight colours, less blue on a dark background and yellow on a light one.
/// The others are in the terminal's own ink.
const BASIC_DIGITS: [(Basic, Basic); 5] = [
    (Basic::Red, Basic::Red),
    (Basic::Green, Basic::Green),
    (Basic::Cyan, Basic::Blue),
    (Basic::Yellow, Basic::Cyan),
    (Basic::Magenta, Basic::Magenta),
];

pub(super) fn peg(digit: u8) -> Color {
    Color::fixed(DIGITS[usize::from(digit)].0)
}

/// A digit on the prompt's board, where it is painted.
pub(super) fn digit_on_board(digit: u8) -> Style {
    Style::colored(Color::fixed(DIGITS[usize::from(digit)].1)).bold()
}

/// A digit in running text.
pub(super) fn digit(digit: u8) -> Style {
    let (_, dark, light): (u8, u8, u8) = DIGITS[usize::from(digit)];
    let color: Color = Color::themed(dark, light);
    Style::colored(
        match usize::from(digit)
            .checked_sub(1)
            .and_then(|index| BASIC_DIGITS.get(index))
        {
            Some(&(dark, light)) => color.or_basic(dark, light),
            None => color,
        },
    )
    .bold()
}

/// The colours of the pegs that answer a guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyColors {
    pub(super) exact: Color,
    pub(super) near: Color,
    /// The ground that they need, if the board's will not do.
    pub(super) ground: Option<Color>,
}

pub(super) fn keys(scoring: Scoring) -> KeyColors {
    const WHITE: Color = Color::fixed(231);
    let (exact, near, ground): (Color, Color, Option<Color>) = match scoring {
        Scoring::WhiteRed => (
            WHITE,
            Color::fixed(203).or_basic(Basic::Red, Basic::Red),
            None,
        ),
        // The one grey on which both black and white can be read.
        Scoring::BlackWhite => (Color::fixed(16), WHITE, Some(Color::fixed(243))),
        Scoring::BullsAndCows => (Color::fixed(214), WHITE, None),
    };
    KeyColors {
        exact,
        near,
        ground,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::theme::{self, contrast};

    #[test]
    fn text_and_pegs_stand_out_from_their_grounds() {
        for own in 0..10 {
            assert!(contrast(LABEL, peg(own)) >= 4.5, "{own}");
            assert!(
                contrast(digit_on_board(own).color.unwrap(), BOARD) >= 4.5,
                "{own}"
            );
            for ground in [BOARD, ACTIVE_ROW] {
                assert!(contrast(peg(own), ground) >= 3.0, "{own}");
            }
            for ground in [theme::PAGE, theme::PANEL] {
                assert!(contrast(digit(own).color.unwrap(), ground) >= 4.5, "{own}");
            }
        }
        for style in [TEXT, MUTED, CURSOR, PINNED, WRONG] {
            assert!(
                contrast(style.color.unwrap(), ACTIVE_ROW) >= 4.5,
                "{style:?}"
            );
        }
        assert!(contrast(FADED_LABEL, FADED) >= 4.5);
        for colors in Scoring::ALL.map(keys) {
            for ink in [colors.exact, colors.near] {
                assert!(
                    contrast(ink, colors.ground.unwrap_or(ACTIVE_ROW)) >= 4.5,
                    "{ink:?}"
                );
            }
        }
    }
}
