//! Putting lines on the screen.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use crate::i18n::{printable, to_ascii};
use crate::terminal::style::{Attributes, DisplayOptions, Line, Style};
use crate::terminal::theme;

/// Draws frames, each row only when it has changed.
pub(super) struct Painter {
    pub(super) display: DisplayOptions,
    /// Outside UTF-8, lines are drawn with the terminal's own characters, and the rest in ASCII.
    unicode: bool,
    /// The number of each pair of ink and ground that has been used.
    pairs: FxHashMap<[Option<u8>; 2], i16>,
    shown: Vec<Line>,
}

impl Painter {
    pub(super) fn new(display: DisplayOptions, unicode: bool) -> Painter {
        Painter {
            display,
            unicode,
            pairs: FxHashMap::default(),
            shown: Vec::new(),
        }
    }

    pub(super) fn has_symbols(&self) -> bool {
        self.unicode && !self.display.ascii
    }

    pub(super) fn draw(&mut self, mut lines: Vec<Line>, caret: Option<(usize, usize)>) {
        let (rows, cols): (usize, usize) = window_size();
        lines.resize(rows, Line::default());
        for (y, line) in lines.iter().enumerate() {
            if self.shown.get(y) != Some(line) {
                self.draw_row(y, line, cols);
            }
        }
        self.shown = lines;
        ncurses::curs_set(match caret {
            Some(_) => ncurses::CURSOR_VISIBILITY::CURSOR_VISIBLE,
            None => ncurses::CURSOR_VISIBILITY::CURSOR_INVISIBLE,
        });
        let (y, x): (usize, usize) = caret.unwrap_or_default();
        ncurses::mv(y as i32, x as i32);
        ncurses::refresh();
    }

    /// ncurses would keep to `LINES` and `COLUMNS`, where they are exported, whatever the window does.
    pub(super) fn follow_window(&mut self) {
        if let Ok(window) = rustix::termios::tcgetwinsize(std::io::stdout())
            && let size @ (1.., 1..) = (i32::from(window.ws_row), i32::from(window.ws_col))
            && size != (ncurses::LINES(), ncurses::COLS())
        {
            ncurses::resizeterm(size.0, size.1);
            ncurses::clearok(ncurses::stdscr(), true);
            self.shown.clear();
        }
    }

    fn draw_row(&mut self, y: usize, line: &Line, cols: usize) {
        self.use_style(Style::PLAIN);
        let _ = ncurses::mvaddstr(y as i32, 0, &" ".repeat(cols));
        let mut x: usize = 0;
        for span in &line.spans {
            self.use_style(span.style);
            for letter in printable(&span.text).chars() {
                x += self.put(y, x, letter, cols);
            }
        }
    }

    /// Draws one character if it fits, and gives the columns that it takes.
    fn put(&self, y: usize, x: usize, letter: char, cols: usize) -> usize {
        let mut buffer: [u8; 4] = [0; 4];
        let text: &str = letter.encode_utf8(&mut buffer);
        if let Some(line) = line_character(letter).filter(|_| !self.unicode && !self.display.ascii)
        {
            ncurses::mvaddch(y as i32, x as i32, line);
            return 1;
        }
        let width: usize = text.width();
        let text: &str = &match letter {
            _ if self.has_symbols() || letter.is_ascii() => Cow::Borrowed(text),
            '«' | '»' => Cow::Borrowed("\""),
            // It keeps its columns, or the rest of the row would move.
            _ => Cow::Owned(format!("{:width$.width$}", to_ascii(text))),
        };
        if x + width <= cols {
            // `printable` has left no NUL, the only cause of an error.
            let _ = ncurses::mvaddstr(y as i32, x as i32, text);
        }
        width
    }

    fn use_style(&mut self, style: Style) {
        let Attributes {
            ink,
            ground,
            bold,
            dim,
            reverse,
        } = style.attributes(self.display, Some(theme::PAGE));
        let effects: [(bool, ncurses::attr_t); 3] = [
            (bold, ncurses::A_BOLD),
            (dim, ncurses::A_DIM),
            (reverse, ncurses::A_REVERSE),
        ];
        let wanted = effects
            .into_iter()
            .filter_map(|(is_wanted, effect)| is_wanted.then_some(effect));
        // `COLOR_PAIR` would keep only eight bits of the pair's number.
        ncurses::attr_set(wanted.sum(), self.pair_of([ink, ground]));
    }

    /// Pair 0 is the terminal's own colours, which also stand in for a pair that cannot be made.
    fn pair_of(&mut self, colors: [Option<u8>; 2]) -> i16 {
        let next: i16 = self.pairs.len() as i16 + 1;
        *self.pairs.entry(colors).or_insert_with(|| {
            let [ink, ground]: [i16; 2] = colors.map(|color| color.map_or(-1, i16::from));
            let is_made: bool =
                colors != [None; 2] && ncurses::init_pair(next, ink, ground) == ncurses::OK;
            if is_made { next } else { 0 }
        })
    }
}

pub(super) fn window_size() -> (usize, usize) {
    (
        ncurses::LINES().max(0) as usize,
        ncurses::COLS().max(0) as usize,
    )
}

fn line_character(letter: char) -> Option<ncurses::chtype> {
    Some(match letter {
        '─' => ncurses::ACS_HLINE(),
        '│' => ncurses::ACS_VLINE(),
        '┌' | '╭' => ncurses::ACS_ULCORNER(),
        '┐' | '╮' => ncurses::ACS_URCORNER(),
        '└' | '╰' => ncurses::ACS_LLCORNER(),
        '┘' | '╯' => ncurses::ACS_LRCORNER(),
        '├' => ncurses::ACS_LTEE(),
        '┤' => ncurses::ACS_RTEE(),
        '┬' => ncurses::ACS_TTEE(),
        '┴' => ncurses::ACS_BTEE(),
        '┼' => ncurses::ACS_PLUS(),
        _ => return None,
    })
}
