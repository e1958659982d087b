//! The full screen's layout: a status line, the board, a message, and the keys.

use super::{Frame, Symbols, narration};
use crate::demineur::program::session::Session;
use crate::demineur::rules::game::Status;
use crate::demineur::rules::{FirstClick, Setup, Size, Spot};
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, Phrase};
use crate::terminal::style::{Color, DisplayOptions, Line, Style, wrap};

/// A key, and what it does.
type KeyName = (Phrase, Phrase);

const fn key(name: &'static str, en: &'static str, fr: &'static str) -> KeyName {
    (Phrase::new(name, name), Phrase::new(en, fr))
}

const UNDO: KeyName = key("u", "undo", "annuler");
const ODDS: KeyName = key("o", "odds", "risques");
const PAUSE: KeyName = key("p", "pause", "pause");
const NEW: KeyName = key("n", "new game", "nouvelle");
const QUIT: KeyName = key("q", "quit", "quitter");

/// The most needed come first, as a small window drops the last.
const PLAYING_KEYS: &[KeyName] = &[
    (
        Phrase::new("Space/click", "Espace/clic"),
        Phrase::new("open", "ouvrir"),
    ),
    (
        Phrase::new("f/right click", "f/clic droit"),
        Phrase::new("mark", "marquer"),
    ),
    (
        Phrase::new("arrows/hjkl", "flèches/hjkl"),
        Phrase::new("move", "bouger"),
    ),
    QUIT,
    key("?", "hint", "indice"),
    ODDS,
    UNDO,
    key("b", "redo", "rejouer"),
    PAUSE,
    NEW,
];

/// Everything that one drawing depends on, beside the session.
pub(crate) struct Page<'a> {
    pub(crate) display: DisplayOptions,
    pub(crate) symbols: Symbols,
    pub(crate) layout: Layout,
    pub(crate) frame: Frame,
    pub(crate) cursor: Spot,
    pub(crate) note: Option<&'a str>,
    pub(crate) paused: bool,
    pub(crate) watching: bool,
}

/// How a window's lines are shared out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    height: usize,
    width: usize,
    message_lines: usize,
    key_lines: usize,
}

impl Layout {
    /// The line on which the board's frame starts.
    pub(crate) const BOARD_TOP: usize = 1;

    pub(crate) fn of_window(height: usize, width: usize) -> Layout {
        let (message_lines, key_lines): (usize, usize) = match height {
            ..8 => (1, 0),
            8..12 => (1, 1),
            _ => (2, 2),
        };
        Layout {
            height,
            width,
            message_lines,
            key_lines,
        }
    }

    pub(crate) fn frame(self, size: Size) -> Frame {
        Frame::fitting(
            size,
            self.height
                .saturating_sub(Layout::BOARD_TOP + self.message_lines + self.key_lines),
            self.width,
        )
    }
}

impl Page<'_> {
    pub(crate) fn lines(&self, session: &Session) -> Vec<Line> {
        let mut lines: Vec<Line> = vec![self.status_line(session)];
        if self.paused && !self.watching {
            lines.resize(
                Layout::BOARD_TOP + self.frame.grid.height(),
                Line::default(),
            );
        } else {
            // Once the game is over, the cursor would only hide the bomb that went off.
            let is_on: bool = session.game().status() == Status::Playing || !self.frame.is_whole();
            lines.extend(self.frame.draw(
                self.display,
                self.symbols,
                is_on.then_some(self.cursor),
                |spot| session.tile(spot),
            ));
        }
        let keys: Vec<Line> = self.key_lines(session);
        let mut message: Vec<Line> = self.message(session);
        // A long message takes the spare lines, then those of the keys.
        message.resize(
            message.len().max(self.layout.message_lines),
            Line::default(),
        );
        lines.extend(message.into_iter().chain(keys));
        lines
    }

    fn status_line(&self, session: &Session) -> Line {
        let lang: Lang = self.display.lang;
        let setup: Setup = session.game().board().setup();
        let time: String = narration::clock_face(session.elapsed());
        let mut parts: Vec<String> = vec![
            narration::counter(lang, session.game()),
            narration::time_spent(lang, &time),
            narration::cursor_at(lang, self.cursor),
        ];
        parts.extend(
            (setup.first_click() == FirstClick::NoGuess).then(|| narration::no_guess(lang)),
        );
        let titled: Line =
            Line::styled("Démineur   ", Style::BOLD).with(parts.join("   "), Style::PLAIN);
        let shorter: [Line; 2] =
            [parts.len(), 2].map(|count| Line::from(parts[..count].join("   ")));
        let fitting: Option<Line> = [titled]
            .into_iter()
            .chain(shorter)
            .find(|line| line.width() <= self.layout.width);
        fitting.unwrap_or_else(|| {
            format!("* {}  {time}", session.game().board().bombs_unmarked()).into()
        })
    }

    fn message(&self, session: &Session) -> Vec<Line> {
        let lang: Lang = self.display.lang;
        let (text, style): (String, Style) = if self.paused {
            (narration::paused(lang), Style::BOLD)
        } else if let Some(verdict) = session.verdict() {
            let color: Color = if session.game().status() == Status::Won {
                Color::Green
            } else {
                Color::Red
            };
            (
                format!("{verdict} {}", self.note.unwrap_or_default()),
                Style::colored(color).bold(),
            )
        } else {
            (
                self.note
                    .map(str::to_owned)
                    .or_else(|| self.odds_key(session))
                    .unwrap_or_default(),
                Style::PLAIN,
            )
        };
        wrap(&text, self.layout.width.max(1))
            .iter()
            .map(|row| Line::styled(row.to_string(), style))
            .collect()
    }

    fn odds_key(&self, session: &Session) -> Option<String> {
        let lang: Lang = self.display.lang;
        let key: String = narration::odds_key(
            lang,
            self.symbols,
            self.frame.grid.inner_lines,
            session.odds()?.is_exact(),
        );
        Some(match session.odds()?.chance(self.cursor) {
            Some(chance) => format!(
                "{key} {}",
                narration::risk_here(lang, &percent(lang, chance, 1))
            ),
            None => key,
        })
    }

    fn key_lines(&self, session: &Session) -> Vec<Line> {
        let keys: &[KeyName] = match (self.watching, session.game().status()) {
            (true, _) => &[QUIT, NEW, PAUSE, ODDS],
            (false, Status::Playing) => PLAYING_KEYS,
            (false, _) => &[QUIT, NEW, UNDO],
        };
        let mut lines: Vec<Line> = Vec::new();
        for (name, meaning) in keys {
            let entry: Line = Line::styled(name.get(self.display.lang), Style::BOLD)
                .with(format!(" {}", meaning.get(self.display.lang)), Style::PLAIN);
            match lines
                .last_mut()
                .filter(|line| line.width() + 2 + entry.width() <= self.layout.width.min(80))
            {
                Some(line) => {
                    line.push("  ", Style::PLAIN);
                    line.append(&entry);
                }
                None => lines.push(entry),
            }
        }
        lines
    }
}
