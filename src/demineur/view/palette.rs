//! Démineur's colours, by role.

use crate::terminal::style::Style;
use crate::terminal::theme::{self, Basic, Color};

/// The grounds of the cells. Without lines between them, every other one takes the second shade.
pub(super) const OPEN: [Color; 2] = [Color::themed(234, 231), Color::themed(235, 255)];
pub(super) const HIDDEN: [Color; 2] = [Color::themed(241, 110), Color::themed(240, 111)];

/// The grid's lines take no click, so they must not look like part of a tile.
pub(super) const GAP: Style = Style::colored(Color::themed(238, 250)).on(theme::PAGE);

const BLACK: Color = Color::fixed(16);
const WHITE: Color = Color::fixed(231);

/// The inks of 1 to 8, after the classic blue, green, red, navy, maroon, teal, black and grey.
pub(super) const NUMBERS: [Style; 8] = [
    Style::colored(Color::themed(75, 21).or_basic(Basic::Cyan, Basic::Blue)).bold(),
    Style::colored(Color::themed(77, 22).or_basic(Basic::Green, Basic::Green)).bold(),
    Style::colored(Color::themed(203, 160).or_basic(Basic::Red, Basic::Red)).bold(),
    Style::colored(Color::themed(177, 90).or_basic(Basic::Magenta, Basic::Magenta)).bold(),
    Style::colored(Color::themed(214, 94).or_basic(Basic::Yellow, Basic::Cyan)).bold(),
    Style::colored(Color::themed(51, 24).or_basic(Basic::Cyan, Basic::Blue)),
    Style::colored(Color::themed(231, 16)).bold(),
    Style::colored(Color::themed(246, 241)),
];

/// Inks on a hidden cell.
pub(super) const DOT: Style = Style::colored(Color::themed(254, 236));
pub(super) const MARK: Style =
    Style::colored(Color::themed(226, 52).or_basic(Basic::Yellow, Basic::Red)).bold();

pub(super) const SUNKEN: Style = Style::colored(Color::themed(250, 240))
    .on(Color::themed(236, 254))
    .or_reversed();
pub(super) const CURSOR: Style = Style::colored(WHITE).on(Color::fixed(26)).bold();
pub(super) const BOMB: Style = Style::colored(Color::themed(231, 16))
    .on(Color::themed(52, 217))
    .bold();
pub(super) const EXPLODED: Style = standing_out(WHITE, 160);
pub(super) const WRONG_MARK: Style = Style::colored(WHITE.or_basic(Basic::Magenta, Basic::Magenta))
    .on(Color::fixed(90))
    .bold();
/// A number that a hint's reasoning reads.
pub(super) const CLUE: Style = standing_out(BLACK, 227);
/// The guess that a hint advises.
pub(super) const GUESS: Style = standing_out(BLACK, 215);

/// A hidden cell that two of those numbers share.
pub(super) const SHARED: Style = Style::colored(BLACK).on(Color::fixed(186)).or_reversed();

/// Only the terminal's own ink is sure to be legible in reverse video, so it has no basic colour.
const fn standing_out(ink: Color, ground: u8) -> Style {
    Style::colored(ink)
        .on(Color::fixed(ground))
        .bold()
        .or_reversed()
}

const fn heat(ink: Color, basic: Basic, ground: u8) -> Style {
    Style::colored(ink.or_basic(basic, basic)).on(Color::fixed(ground))
}

/// The heat map, ever darker: each style is for the chances up to its own.
pub(super) const HEAT: [(f64, Style); 7] = [
    (0.0, standing_out(BLACK, 120)),
    (0.1, heat(BLACK, Basic::Green, 222)),
    (0.2, heat(BLACK, Basic::Green, 215).bold()),
    (0.35, heat(BLACK, Basic::Magenta, 209)),
    (0.5, heat(BLACK, Basic::Magenta, 167).bold()),
    (1.0_f64.next_down(), heat(WHITE, Basic::Red, 160)),
    (1.0, standing_out(WHITE, 88)),
];

/// The place of a chance in [`HEAT`].
pub(super) fn band_of(chance: f64) -> usize {
    HEAT.partition_point(|&(most, _)| most < chance)
        .min(HEAT.len() - 1)
}

pub(super) fn heat_of(chance: f64) -> Style {
    HEAT[band_of(chance)].1
}

/// The face above the board, and the counters beside it.
pub(super) const FACE: Color = Color::fixed(220);
pub(super) const FEATURES: Color = BLACK;
pub(super) const DISPLAY: Color = BLACK;
pub(super) const DIGITS: Color = Color::fixed(196);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::theme::contrast;

    #[test]
    fn every_cell_can_be_read() {
        let on = |inks: &[Style], grounds: [Color; 2]| -> Vec<Style> {
            inks.iter()
                .flat_map(|ink| grounds.map(|ground| ink.on(ground)))
                .collect()
        };
        let whole = vec![
            SUNKEN,
            CURSOR,
            BOMB,
            EXPLODED,
            WRONG_MARK,
            CLUE,
            SHARED,
            GUESS,
            Style::colored(FEATURES).on(FACE),
            Style::colored(DIGITS).on(DISPLAY),
        ];
        for style in [
            on(&NUMBERS, OPEN),
            on(&[DOT, MARK], HIDDEN),
            HEAT.map(|(_, style)| style).to_vec(),
            whole,
        ]
        .concat()
        {
            assert!(
                contrast(style.color.unwrap(), style.ground.unwrap()) >= 4.5,
                "{style:?}"
            );
        }
    }

    #[test]
    fn hidden_cells_stand_out_from_open_ones() {
        for (hidden, open) in HIDDEN
            .into_iter()
            .flat_map(|hidden| OPEN.map(|open| (hidden, open)))
        {
            assert!(contrast(hidden, open) >= 1.8, "{hidden:?} on {open:?}");
        }
    }
}
