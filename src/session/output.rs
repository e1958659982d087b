//! What a session has to tell the person, until the prompt or the screen shows it.

use crate::i18n::sentence;
use crate::storage::archive::Contents;
use crate::terminal::style::{Line, Style};

/// Where a session is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interface {
    /// The prompt, with a script at the other end.
    Piped,
    Prompt,
    Screen,
}

/// One thing to show.
#[derive(Debug)]
pub(super) enum Item {
    Message(String, Style),
    /// Why something was not done.
    Refusal(String),
    /// Trouble beside the game, such as a save that fails.
    Warning(String),
    /// A text that may be longer than the window.
    Page(Vec<Line>),
    /// The screen's own page of help.
    Help,
    /// The screen's list of finished games.
    Archive(Contents),
    /// The board as it is now, with the notes.
    Board,
    /// The start of a command, for the screen's command line.
    Draft(String),
    /// A move was played, which the screen may animate.
    Moved,
}

/// The screen has one place for words, so there every message becomes a note.
#[derive(Debug)]
pub(crate) struct Output {
    pub(crate) interface: Interface,
    /// What has happened since a person last acted. It is drawn with the board.
    pub(crate) notes: Vec<String>,
    items: Vec<Item>,
}

impl Output {
    pub(super) fn new(interface: Interface) -> Output {
        Output {
            interface,
            notes: Vec::new(),
            items: Vec::new(),
        }
    }

    pub(crate) fn is_screen(&self) -> bool {
        self.interface == Interface::Screen
    }

    pub(crate) fn note(&mut self, text: String) {
        self.notes.push(text);
    }

    pub(crate) fn say(&mut self, text: String) {
        self.push(Item::Message(text, Style::PLAIN));
    }

    pub(crate) fn say_in_bold(&mut self, text: String) {
        self.push(Item::Message(text, Style::BOLD));
    }

    pub(crate) fn refuse(&mut self, why: String) {
        self.push(Item::Refusal(why));
    }

    pub(crate) fn ends_in_refusal(&self) -> bool {
        matches!(self.items.last(), Some(Item::Refusal(_)))
    }

    pub(crate) fn warn(&mut self, trouble: String) {
        self.push(Item::Warning(trouble));
    }

    pub(crate) fn page(&mut self, lines: Vec<Line>) {
        self.push(Item::Page(lines));
    }

    /// A move was played, which the screen may show in motion.
    pub(crate) fn animate_move(&mut self) {
        self.push(Item::Moved);
    }

    /// Has the screen open its command line with this text, for the person to finish.
    pub(crate) fn start_line(&mut self, text: String) {
        self.push(Item::Draft(text));
    }

    pub(crate) fn draw_board(&mut self) {
        self.push(Item::Board);
    }

    pub(super) fn push(&mut self, item: Item) {
        match item {
            Item::Message(text, _) | Item::Refusal(text) if self.is_screen() => self.note(text),
            Item::Warning(trouble) if self.is_screen() => self.note(sentence(&trouble)),
            item => self.items.push(item),
        }
    }

    pub(super) fn take_items(&mut self) -> Vec<Item> {
        std::mem::take(&mut self.items)
    }
}
