//! Styled lines: what a view returns, and what the prompt or the screen then shows.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::theme::{self, Color, Palette};
use crate::i18n::Lang;

/// How the user wants things shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DisplayOptions {
    pub(crate) lang: Lang,
    /// No character beyond ASCII. Accents are dropped on output; views choose their own symbols.
    pub(crate) ascii: bool,
    /// Whether styles will be seen. Views must say everything without them.
    pub(crate) color: bool,
    pub(crate) palette: Palette,
    pub(crate) notation: Notation,
}

/// How cells are named for people, in a game that has two ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `7,7`: the row and the column, from 0 at the top left.
    #[default]
    Numbers,
    /// `h8`: as on a chessboard.
    Letters,
}

impl Notation {
    pub(crate) const ALL: [Notation; 2] = [Notation::Numbers, Notation::Letters];
    /// As options and settings spell them.
    pub(crate) const NAMES: [&'static str; 2] = ["numbers", "letters"];
}

impl DisplayOptions {
    /// Whether grounds will be seen, so that a board can do without lines.
    pub(crate) fn paints(self) -> bool {
        self.color && self.palette.paints()
    }

    /// A symbol, or its stand-in under `--ascii`.
    pub(crate) fn glyph<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}

/// The look of a piece of text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) color: Option<Color>,
    /// Left out where nothing is painted.
    pub(crate) ground: Option<Color>,
    pub(crate) bold: bool,
    pub(crate) dim: bool,
    pub(crate) reverse: bool,
    /// Whether reverse video stands in for a ground that is left out.
    pub(crate) stands_out: bool,
}

impl Style {
    pub(crate) const PLAIN: Style = Style {
        color: None,
        ground: None,
        bold: false,
        dim: false,
        reverse: false,
        stands_out: false,
    };
    pub(crate) const BOLD: Style = Style::PLAIN.bold();
    pub(crate) const DIM: Style = Style {
        dim: true,
        ..Style::PLAIN
    };

    /// What is chosen, or has the focus.
    pub(crate) const SELECTED: Style = Style::colored(theme::ON_SELECTION)
        .on(theme::SELECTION)
        .bold()
        .or_reversed();

    pub(crate) const fn colored(color: Color) -> Style {
        Style {
            color: Some(color),
            ..Style::PLAIN
        }
    }

    pub(crate) const fn on(self, ground: Color) -> Style {
        Style {
            ground: Some(ground),
            ..self
        }
    }

    /// In reverse video where its ground is not painted.
    pub(crate) const fn or_reversed(self) -> Style {
        Style {
            stands_out: true,
            ..self
        }
    }

    /// What the terminal is told. `page` is the ground of text that has none of its own.
    pub(super) fn attributes(self, display: DisplayOptions, page: Option<Color>) -> Attributes {
        let ground: Option<Color> = self.ground.or(page).filter(|_| display.paints());
        // On a ground of ours, the terminal's own ink and its faint text could be anything.
        let usual: Option<Color> =
            ground.map(|_| if self.dim { theme::MUTED } else { theme::TEXT });
        let index = |color: Option<Color>| display.palette.index(color.filter(|_| display.color)?);
        Attributes {
            ink: index(self.color.or(usual)),
            ground: index(ground),
            bold: self.bold,
            dim: self.dim && ground.is_none(),
            reverse: self.reverse || (self.stands_out && ground.is_none()),
        }
    }

    pub(crate) const fn bold(self) -> Style {
        Style { bold: true, ..self }
    }

    pub(crate) const fn reversed(self) -> Style {
        Style {
            reverse: true,
            ..self
        }
    }
}

/// A style in the terminal's own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attributes {
    pub(super) ink: Option<u8>,
    pub(super) ground: Option<u8>,
    pub(super) bold: bool,
    pub(super) dim: bool,
    pub(super) reverse: bool,
}

/// Text in one style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) text: String,
    pub(crate) style: Style,
}

/// One row of output. It displays as its bare text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) spans: Vec<Span>,
}

impl Line {
    pub(crate) fn styled(text: impl AsRef<str>, style: Style) -> Line {
        Line::default().with(text, style)
    }

    pub(crate) fn push(&mut self, text: impl AsRef<str>, style: Style) {
        match self.spans.last_mut() {
            Some(last) if last.style == style => last.text.push_str(text.as_ref()),
            _ => self.spans.push(Span {
                text: text.as_ref().to_owned(),
                style,
            }),
        }
    }

    pub(crate) fn with(mut self, text: impl AsRef<str>, style: Style) -> Line {
        self.push(text, style);
        self
    }

    pub(crate) fn append(&mut self, other: &Line) {
        for span in &other.spans {
            self.push(&span.text, span.style);
        }
    }

    /// The columns that it takes on a terminal.
    pub(crate) fn width(&self) -> usize {
        self.spans.iter().map(|span| span.text.width()).sum()
    }

    /// The line on a surface, which gives its ink and its ground to the text that has none.
    pub(crate) fn painted(mut self, surface: Style) -> Line {
        for Span { style, .. } in &mut self.spans {
            style.color = style.color.or(surface.color);
            style.ground = style.ground.or(surface.ground);
        }
        self
    }

    /// The line in `width` columns at most. Two dots show that some was cut.
    pub(crate) fn cut_to(self, width: usize) -> Line {
        if self.width() <= width {
            return self;
        }
        let mut cut: Line = Line::default();
        let letters = self
            .spans
            .iter()
            .flat_map(|span| span.text.graphemes(true).map(|letter| (letter, span.style)));
        for (letter, style) in letters {
            if cut.width() + letter.width() + 2 > width {
                cut.push(&".."[..width.min(2)], style);
                break;
            }
            cut.push(letter, style);
        }
        cut
    }

    /// Adds spaces up to `width` columns.
    pub(crate) fn pad_to(&mut self, width: usize) {
        let missing: usize = width.saturating_sub(self.width());
        if missing > 0 {
            self.push(" ".repeat(missing), Style::PLAIN);
        }
    }
}

impl From<String> for Line {
    fn from(text: String) -> Line {
        Line {
            spans: vec![Span {
                text,
                style: Style::PLAIN,
            }],
        }
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Line {
        Line::from(text.to_owned())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans
            .iter()
            .try_for_each(|span| formatter.write_str(&span.text))
    }
}

/// The width that everything is laid out for.
pub(crate) const PAGE_WIDTH: usize = 80;

/// A text as plain lines of at most `width` columns, broken between words.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<Line> {
    wrap_in(text, width, Style::PLAIN)
}

/// The same in a style.
pub(crate) fn wrap_in(text: &str, width: usize, style: Style) -> Vec<Line> {
    let options: textwrap::Options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    // French sets a space inside these marks, where a line must not break.
    let glued: String = [" :", " ;", " %", " »", "« "]
        .iter()
        .fold(text.to_owned(), |text, mark| {
            text.replace(mark, &mark.replace(' ', "\u{a0}"))
        });
    textwrap::wrap(&glued, options)
        .iter()
        .map(|row| Line::styled(row.replace('\u{a0}', " "), style))
        .collect()
}

/// The width of the widest line.
pub(crate) fn block_width(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Two blocks side by side, `gap` columns apart.
pub(crate) fn beside(mut left: Vec<Line>, right: &[Line], gap: usize) -> Vec<Line> {
    let column: usize = block_width(&left) + gap;
    left.resize(left.len().max(right.len()), Line::default());
    for (line, addition) in left.iter_mut().zip(right) {
        if addition.width() > 0 {
            line.pad_to(column);
            line.append(addition);
        }
    }
    left
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_does_not_start_with_a_french_colon() {
        let rows: Vec<String> = wrap("le tournant : ici", 11)
            .iter()
            .map(Line::to_string)
            .collect();
        assert_eq!(rows, ["le", "tournant :", "ici"]);
    }
}
