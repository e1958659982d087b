//! The colours of the board and of its pegs. On the light board the pegs are deeper, and white is grey.

use crate::mastermind::rules::code::ByDigit;
use crate::mastermind::rules::variant::Scoring;
use crate::terminal::style::Style;
use crate::terminal::theme::{self, Basic, Color};

pub(super) const BOARD: Color = Color::themed(232, 230);
/// The ground of the row that is being played.
pub(super) const ACTIVE_ROW: Color = Color::themed(235, 195);
pub(super) const WOOD: Color = Color::themed(94, 137);
pub(super) const HOLE: Color = Color::themed(238, 250);
/// A peg that the player has crossed out, and the cover of the secret.
pub(super) const FADED: Color = Color::themed(240, 252);

pub(super) const TEXT: Style = Style::colored(theme::TEXT);
pub(super) const MUTED: Style = Style {
    dim: true,
    ..Style::colored(Color::themed(247, 240))
};
pub(super) const CURSOR: Style =
    Style::colored(Color::themed(117, 25).or_basic(Basic::Cyan, Basic::Blue)).bold();
pub(super) const PINNED: Style =
    Style::colored(Color::themed(114, 22).or_basic(Basic::Green, Basic::Green)).bold();
/// Crosses, and answers that clash.
pub(super) const WRONG: Style =
    Style::colored(Color::themed(210, 124).or_basic(Basic::Red, Basic::Red)).bold();

pub(super) const FADED_LABEL: Color = Color::themed(253, 238);
/// Buttons that stand right under others.
pub(super) const LOWER_BUTTON: Color = Color::themed(240, 251);

const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// Each digit's peg, its label, and the digit as text: on a dark ground, then on a light one.
const DIGITS: ByDigit<[(u8, u8, u8); 2]> = [
    [(137, BLACK, 180), (94, WHITE, 94)],   // brown
    [(196, BLACK, 203), (160, WHITE, 124)], // red
    [(40, BLACK, 77), (28, WHITE, 22)],     // green
    [(33, BLACK, 75), (26, WHITE, 25)],     // blue
    [(226, BLACK, 226), (136, BLACK, 58)],  // yellow
    [(135, BLACK, 177), (92, WHITE, 91)],   // purple
    [(208, BLACK, 208), (166, BLACK, 88)],  // orange
    [(51, BLACK, 51), (30, BLACK, 23)],     // cyan
    [(218, BLACK, 218), (162, WHITE, 125)], // pink
    [(231, BLACK, 231), (238, WHITE, 238)], // white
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
    let [(dark, ..), (light, ..)] = DIGITS[usize::from(digit)];
    Color::themed(dark, light)
}

/// The digit on a peg.
pub(super) fn label(digit: u8) -> Color {
    let [(_, dark, _), (_, light, _)] = DIGITS[usize::from(digit)];
    Color::themed(dark, light)
}

/// A digit in running text.
pub(super) fn digit(digit: u8) -> Style {
    let [(.., dark), (.., light)] = DIGITS[usize::from(digit)];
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
    /// A white peg is hollow, so on a light board its outline is dark.
    const HOLLOW: Color = Color::themed(WHITE, 235);
    let (exact, near, ground): (Color, Color, Option<Color>) = match scoring {
        Scoring::WhiteRed => (
            HOLLOW,
            Color::themed(203, 160).or_basic(Basic::Red, Basic::Red),
            None,
        ),
        // On the dark board, the one grey on which both black and white can be read.
        Scoring::BlackWhite => (Color::fixed(BLACK), HOLLOW, Some(Color::themed(243, 254))),
        Scoring::BullsAndCows => (Color::themed(214, 94), HOLLOW, None),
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
    use crate::terminal::theme::contrast;

    #[test]
    fn text_and_pegs_stand_out_from_their_grounds() {
        for own in 0..10 {
            assert!(contrast(label(own), peg(own)) >= 4.5, "{own}");
            assert!(contrast(digit(own).color.unwrap(), BOARD) >= 4.5, "{own}");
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
                for ground in [BOARD, ACTIVE_ROW, theme::PAGE, theme::PANEL] {
                    assert!(
                        contrast(ink, colors.ground.unwrap_or(ground)) >= 4.5,
                        "{ink:?}"
                    );
                }
            }
        }
    }
}
