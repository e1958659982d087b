//! The last line of the full screen: the keys that every game has, which can be clicked too.

use crate::i18n::{Lang, Phrase};
use crate::terminal::style::{Line, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Hint,
    Undo,
    Redo,
    Save,
    New,
    Flip,
    Rules,
    Quit,
}

/// The way out comes first, so that a narrow window still shows it.
const ACTIONS: [(Action, char, Phrase); 8] = [
    (Action::Quit, 'q', Phrase::new("quit", "quitter")),
    (Action::Hint, '?', Phrase::new("hint", "indice")),
    (Action::Undo, 'u', Phrase::new("undo", "annuler")),
    (Action::Redo, 'b', Phrase::new("redo", "rejouer")),
    (Action::Save, 's', Phrase::new("save", "sauver")),
    (Action::New, 'n', Phrase::new("new", "nouvelle")),
    (Action::Flip, 'f', Phrase::new("flip", "tourner")),
    (Action::Rules, 'i', Phrase::new("rules", "règles")),
];

/// The keys that one game offers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    pub(super) lang: Lang,
    pub(super) can_turn: bool,
}

impl Keys {
    fn offered(self) -> impl Iterator<Item = (Action, char, Phrase)> {
        let is_offered =
            move |&(action, ..): &(Action, char, Phrase)| action != Action::Flip || self.can_turn;
        ACTIONS.into_iter().filter(is_offered)
    }

    fn buttons(self) -> impl Iterator<Item = (Action, Line)> {
        // French is longer, and must fit 80 columns too.
        let gap: &str = self.lang.pick("   ", " ");
        self.offered().map(move |(action, key, name)| {
            let name: String = format!(":{}{gap}", name.get(self.lang));
            (
                action,
                Line::styled(key.to_string(), Style::BOLD).with(name, Style::PLAIN),
            )
        })
    }

    pub(super) fn draw(self) -> Line {
        let mut line: Line = Line::default();
        self.buttons().for_each(|(_, button)| line.append(&button));
        line
    }

    pub(super) fn clicked(self, x: usize) -> Option<Action> {
        let mut end: usize = 0;
        let reaches = |(_, button): &(Action, Line)| {
            end += button.width();
            x < end
        };
        self.buttons().find(reaches).map(|(action, _)| action)
    }

    pub(super) fn pressed(self, typed: char) -> Option<Action> {
        match typed.to_ascii_lowercase() {
            // The prompt's letter for undo works here too.
            'r' => Some(Action::Undo),
            typed => self
                .offered()
                .find(|&(_, key, _)| key == typed)
                .map(|(action, ..)| action),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::style::PAGE_WIDTH;

    #[test]
    fn the_keys_fit_the_page_and_a_click_finds_the_word_under_it() {
        for (lang, word) in [(Lang::En, "save"), (Lang::Fr, "sauver")] {
            let keys = Keys {
                lang,
                can_turn: true,
            };
            assert!(keys.draw().width() <= PAGE_WIDTH);
            assert_eq!(
                keys.clicked(keys.draw().to_string().find(word).unwrap()),
                Some(Action::Save)
            );
        }
    }
}
