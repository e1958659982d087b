//! Colours, named by role, and what each theme makes of them.
//!
//! Indices are those of xterm's 256 colours. The first sixteen are avoided, as people change them.

/// What `--theme` chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Dark,
    Light,
    /// The terminal's own eight colours, on its own background.
    Plain,
}

impl Theme {
    pub(crate) const ALL: [Theme; 3] = [Theme::Dark, Theme::Light, Theme::Plain];
    /// As options and settings spell them.
    pub(crate) const NAMES: [&'static str; 3] = ["dark", "light", "plain"];
}

/// What text is written on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Background {
    #[default]
    Dark,
    Light,
}

/// A theme, as far as the terminal can show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Palette {
    pub(crate) background: Background,
    pub(crate) is_plain: bool,
    pub(crate) has_256_colors: bool,
}

impl Palette {
    /// Eight colours hold no pair of grounds that both sides' pieces stand out on, so with them
    /// every theme is drawn as `plain` is.
    pub(crate) fn paints(self) -> bool {
        self.has_256_colors && !self.is_plain
    }

    /// The terminal's number for a colour; `None` for its own ink.
    pub(super) fn index(self, color: Color) -> Option<u8> {
        let which: usize = self.background as usize;
        if self.paints() {
            Some(color.painted[which])
        } else {
            color.basic[which].map(|basic| basic as u8)
        }
    }
}

/// The colours that every terminal has, in the order of their codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basic {
    Red = 1,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

/// The colour of one role, for a dark background and for a light one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color {
    painted: [u8; 2],
    basic: [Option<Basic>; 2],
}

impl Color {
    /// Where nothing is painted, it is the terminal's own ink.
    pub(crate) const fn themed(dark: u8, light: u8) -> Color {
        Color {
            painted: [dark, light],
            basic: [None; 2],
        }
    }

    /// The same in both themes, as on a board that brings its own ground.
    pub(crate) const fn fixed(index: u8) -> Color {
        Color::themed(index, index)
    }

    /// With the colours that stand for it where nothing is painted.
    pub(crate) const fn or_basic(self, dark: Basic, light: Basic) -> Color {
        Color {
            basic: [Some(dark), Some(light)],
            ..self
        }
    }
}

/// The ground of the full screen.
pub(crate) const PAGE: Color = Color::themed(233, 255);
/// The ground of a side panel or a dialogue.
pub(crate) const PANEL: Color = Color::themed(235, 231);
/// The ground of something to click.
pub(crate) const BUTTON: Color = Color::themed(237, 253);
/// The ground of what is chosen, and the ink on it.
pub(crate) const SELECTION: Color = Color::themed(75, 25);
pub(crate) const ON_SELECTION: Color = Color::themed(16, 231);
/// Frames and rules, which nobody has to read.
pub(crate) const BORDER: Color = Color::themed(240, 248);

pub(crate) const TEXT: Color = Color::themed(253, 235);
pub(crate) const MUTED: Color = Color::themed(248, 240);
/// Keys, titles and bars.
pub(crate) const ACCENT: Color = Color::themed(75, 25).or_basic(Basic::Cyan, Basic::Blue);
pub(crate) const GOOD: Color = Color::themed(71, 22).or_basic(Basic::Green, Basic::Green);
pub(crate) const WARNING: Color = Color::themed(172, 94).or_basic(Basic::Yellow, Basic::Red);
pub(crate) const BAD: Color = Color::themed(203, 124).or_basic(Basic::Red, Basic::Red);
/// The two sides, in text and charts.
pub(crate) const SIDES: [Color; 2] = [WARNING.or_basic(Basic::Red, Basic::Red), ACCENT];

/// The lower of the two themes' contrasts between two colours, as WCAG defines it: from 1 to 21.
#[cfg(test)]
pub(crate) fn contrast(ink: Color, ground: Color) -> f64 {
    let [dark, light] =
        [0, 1].map(|theme| crate::support::contrast(ink.painted[theme], ground.painted[theme]));
    dark.min(light)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_agrees_with_published_ratios() {
        for (ink, ground, ratio) in [
            (16, 231, 21.0),
            (231, 137, 3.2),
            (75, 234, 7.3),
            (241, 255, 5.2),
        ] {
            let ours = contrast(Color::fixed(ink), Color::fixed(ground));
            assert!(
                (ratio - 0.001..ratio + 0.1).contains(&ours),
                "{ink} on {ground}: {ours}"
            );
        }
    }

    #[test]
    fn every_ink_can_be_read_on_the_grounds_that_it_is_for() {
        let inks = [TEXT, MUTED, ACCENT, GOOD, WARNING, BAD];
        let on_pages = inks.into_iter().flat_map(|ink| [(ink, PAGE), (ink, PANEL)]);
        let on_buttons = [TEXT, MUTED, ACCENT].map(|ink| (ink, BUTTON));
        for (ink, ground) in on_pages
            .chain(on_buttons)
            .chain([(ON_SELECTION, SELECTION)])
        {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}
