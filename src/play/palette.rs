//! The colours that the three wooden boards share.

use crate::terminal::style::Style;
use crate::terminal::theme::{Basic, Color};

pub(crate) const BLACK: Color = Color::fixed(16);
pub(crate) const WHITE: Color = Color::fixed(231);

/// A board that is written on.
pub(crate) const WOOD: Color = Color::fixed(223);
/// Its lines and dots.
pub(crate) const GRAIN: Color = Color::fixed(137);
pub(crate) const SURFACE: Style = Style::colored(GRAIN).on(WOOD);

/// The grounds of marked cells on it.
pub(crate) const LAST_MOVE: Color = Color::fixed(150);
pub(crate) const LEGAL_MOVE: Color = Color::fixed(152);
pub(crate) const CURSOR: Color = Color::fixed(117);
pub(crate) const ADVICE: Color = Color::fixed(183);
pub(crate) const CAPTURE: Color = Color::fixed(217);
pub(crate) const VICTORY: Color = Color::fixed(220);

/// The inks of the signs that go with those grounds, which take their place where nothing is painted.
pub(crate) const GOOD_SIGN: Color = BLACK.or_basic(Basic::Green, Basic::Green);
pub(crate) const BAD_SIGN: Color = BLACK.or_basic(Basic::Red, Basic::Red);
pub(crate) const LAST_SIGN: Color = BLACK.or_basic(Basic::Magenta, Basic::Magenta);
