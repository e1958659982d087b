//! The foot of the full screen: the keys, which can be clicked too.

use crate::i18n::{Lang, Phrase};
use crate::session::command::{Command, Commands};
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::screen::Key;
use crate::terminal::style::{Line, Style};
use crate::terminal::theme;

/// A window lower than this gives the bar one line, whatever it asks for.
const LEAST_ROWS_FOR_TWO_LINES: usize = 12;

/// What a game shows in the bar. The most needed come first, as a small window drops the last.
pub(crate) struct KeyBar<O> {
    /// How to play on the board: the keys or clicks, and what they do. Where that is a single
    /// character, a click presses it.
    pub(crate) controls: &'static [(Phrase, Phrase)],
    /// Those that the game's table gives no key are left out. Help and the way out are added.
    pub(crate) commands: Vec<Command<O>>,
    pub(crate) lines: usize,
}

/// One key of the bar.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) keys: String,
    pub(crate) label: &'static str,
    /// What a click on it presses.
    pub(crate) key: Option<Key>,
}

impl Entry {
    pub(crate) fn new(keys: &str, label: &'static str) -> Entry {
        let key: Option<Key> = match keys {
            "Enter" | "Entrée" => Some(Key::Enter),
            "Esc" | "Échap" => Some(Key::Escape),
            _ => keys.parse().ok().map(Key::Char),
        };
        Entry {
            keys: keys.to_owned(),
            label,
            key,
        }
    }

    pub(crate) fn close(lang: Lang) -> Entry {
        Entry::new(lang.pick("Esc", "Échap"), lang.pick("close", "fermer"))
    }

    pub(crate) fn more(lang: Lang) -> Entry {
        Entry {
            key: Some(Key::PageDown),
            ..Entry::new(lang.pick("Space", "Espace"), lang.pick("more", "suite"))
        }
    }

    fn text(&self, padding: &str) -> Line {
        Line::styled(
            format!("{padding}{}", self.keys),
            Style::colored(theme::ACCENT).bold(),
        )
        .with(format!(" {}{padding}", self.label), Style::PLAIN)
        .painted(if self.key.is_some() && !padding.is_empty() {
            Style::PLAIN.on(theme::BUTTON)
        } else {
            Style::PLAIN
        })
    }
}

impl<O: Copy + Eq> KeyBar<O> {
    pub(super) fn height(&self, rows: usize) -> usize {
        if rows < LEAST_ROWS_FOR_TWO_LINES {
            1
        } else {
            self.lines
        }
    }

    pub(super) fn entries(&self, table: Commands<O>, lang: Lang) -> Vec<Entry> {
        let always: [Command<O>; 2] = [Command::Help, Command::Quit];
        let controls = self
            .controls
            .iter()
            .map(|(keys, label)| Entry::new(keys.get(lang), label.get(lang)));
        let commands = self
            .commands
            .iter()
            .filter(|command| !always.contains(command))
            .chain(&always);
        let keyed = commands.filter_map(|&command| table.key_of(command));
        controls
            .chain(keyed.map(|(key, label)| Entry::new(&key.to_string(), label.get(lang))))
            .collect()
    }
}

/// Draws as many entries as fit, and always the last two, as far apart as there is room for.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, mut entries: Vec<Entry>) -> Targets<Key> {
    const FEW_ENTRIES: usize = 7;
    const SPACINGS: [(&str, usize); 3] = [(" ", 2), (" ", 1), ("", 2)];
    let (rows, (padding, gap)): (Vec<Vec<&Entry>>, (&str, usize)) = loop {
        // Entries give up their look of buttons only to keep a few of them in sight.
        let allowed: usize = if entries.len() > FEW_ENTRIES { 2 } else { 3 };
        let mut ways = SPACINGS[..allowed]
            .iter()
            .map(|&spacing| (break_into_rows(&entries, spacing, area.cols).len(), spacing));
        match ways.find(|&(rows, _)| rows <= area.rows) {
            None if entries.len() > 2 => drop(entries.remove(entries.len() - 3)),
            fitting => {
                let spacing: (&str, usize) = fitting.map_or(SPACINGS[2], |(_, spacing)| spacing);
                break (break_into_rows(&entries, spacing, area.cols), spacing);
            }
        }
    };
    let mut targets: Targets<Key> = Targets::default();
    let top: usize = area.bottom() - rows.len().min(area.rows);
    for (y, row) in (top..area.bottom()).zip(rows) {
        let width: usize = row
            .iter()
            .map(|entry| entry.text(padding).width() + gap)
            .sum();
        let mut x: usize = area.centred(1, width.saturating_sub(gap)).x;
        for entry in row {
            let place: Rect = canvas.write(y, x, &entry.text(padding));
            entry
                .key
                .into_iter()
                .for_each(|key| targets.add(place, key));
            x = place.right() + gap;
        }
    }
    targets
}

fn break_into_rows<'a>(
    entries: &'a [Entry],
    (padding, gap): (&str, usize),
    width: usize,
) -> Vec<Vec<&'a Entry>> {
    let (mut rows, mut used): (Vec<Vec<&Entry>>, usize) = (Vec::new(), 0);
    for entry in entries {
        let own: usize = entry.text(padding).width();
        match rows.last_mut() {
            Some(row) if used + gap + own <= width => {
                row.push(entry);
                used += gap + own;
            }
            _ => {
                rows.push(vec![entry]);
                used = own;
            }
        }
    }
    rows
}
