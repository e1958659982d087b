//! Moving a cursor over a grid with the keys.

use crate::terminal::screen::event::Key;

/// So many rows down and columns to the right.
pub(crate) type Offset = (isize, isize);

/// How far a key moves a cursor, where a page has so many rows and columns.
pub(crate) fn offset_of(key: Key, page: (usize, usize)) -> Option<Offset> {
    let (rows, cols): Offset = (page.0 as isize, page.1 as isize);
    Some(match key {
        Key::Up | Key::Char('k') => (-1, 0),
        Key::Down | Key::Char('j') => (1, 0),
        Key::Left | Key::Char('h') => (0, -1),
        Key::Right | Key::Char('l') => (0, 1),
        Key::PageUp => (-rows, 0),
        Key::PageDown => (rows, 0),
        Key::Home => (0, -cols),
        Key::End => (0, cols),
        Key::WheelUp => (-1, 0),
        Key::WheelDown => (1, 0),
        _ => return None,
    })
}

/// The row and column reached from `place`, stopping at the edges of a grid of that size.
pub(crate) fn moved(place: (usize, usize), offset: Offset, size: (usize, usize)) -> (usize, usize) {
    (
        place.0.saturating_add_signed(offset.0).min(size.0 - 1),
        place.1.saturating_add_signed(offset.1).min(size.1 - 1),
    )
}
