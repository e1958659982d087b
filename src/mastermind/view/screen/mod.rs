//! Mastermind on the full screen.

mod answers;
mod draft;
pub(crate) mod exercise;
mod input;
mod layout;
mod panel;
mod pegs;
mod rows;
mod state;
mod tray;

use std::time::Duration;

use self::draft::GuessDraft;
use self::input::{Controls, Prefix, Reaction};
use self::layout::Layout;
use self::state::{Scene, State, Target, Task};
use crate::i18n::Phrase;
use crate::mastermind::program::backend::commands::MastermindCommand;
use crate::mastermind::program::backend::game::Mastermind;
use crate::mastermind::rules::game::Roles;
use crate::mastermind::rules::variant::Rules;
use crate::session::command::{Command, FileKind};
use crate::session::event::Event;
use crate::session::screen::board_screen::{BoardScreen, Input, Window};
use crate::session::screen::key_bar::KeyBar;
use crate::session::screen::widgets;
use crate::terminal::canvas::Targets;
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::Line;

const ENTER: Phrase = Phrase::new("Enter", "Entrée");
const GUESSING_KEYS: [(Phrase, Phrase); 1] = [(ENTER, Phrase::new("play", "jouer"))];
const ANSWERING_KEYS: [(Phrase, Phrase); 1] = [(ENTER, Phrase::new("answer", "répondre"))];

#[rustfmt::skip]
const GUESSING_HELP: [([&str; 2], [&str; 2]); 7] = [
    (["Digit, click in the tray", "Chiffre, clic en réserve"], ["place a peg; it can also be dragged, or copied by a click on an earlier row", "poser un pion ; on peut aussi le glisser, ou le copier d'un clic sur une ligne jouée"]),
    (["Left, Right, click", "Gauche, Droite, clic"], ["choose the place", "choisir la place"]),
    (["Backspace, Esc; Enter", "Retour, Échap ; Entrée"], ["erase a peg, or the row; play the row", "effacer un pion, ou la ligne ; la jouer"]),
    (["Space, right click", "Espace, clic droit"], ["hold a peg for the next row", "garder un pion pour la ligne suivante"]),
    (["x or p, then a digit", "x ou p, puis un chiffre"], ["cross it out, or pin it; so do a right click on a peg and a click in the notes", "le barrer, ou l'épingler ; de même par un clic droit sur un pion, ou un clic dans les notes"]),
    (["Tab; t", "Tab ; t"], ["go to the notes and back; take the hint", "aller aux notes et revenir ; prendre l'indice"]),
    (["Wheel, Page Up, Page Down", "Molette, Page préc., suiv."], ["scroll a long message, or else the rows", "faire défiler un long message, sinon les lignes"]),
];

#[rustfmt::skip]
const ANSWERING_HELP: [([&str; 2], [&str; 2]); 3] = [
    (["Two digits, or clicks", "Deux chiffres, ou clics"], ["count the well placed digits, then the misplaced", "compter les chiffres bien placés, puis les mal placés"]),
    (["Enter; Esc", "Entrée ; Échap"], ["give the answer; start it again", "donner la réponse ; la recommencer"]),
    (["Up, Down, click on a row", "Haut, Bas, clic sur ligne"], ["correct an earlier answer", "corriger une réponse"]),
];

#[derive(Debug, Default)]
pub(crate) struct MastermindScreen {
    state: State,
    prefix: Option<Prefix>,
    targets: Targets<Target>,
    /// A peg of the tray while the button is down, and the row as it was before.
    dragged: Option<(u8, GuessDraft)>,
    /// Whether the last event only made a note.
    is_noting: bool,
    words_overflow: bool,
}

impl BoardScreen<Mastermind> for MastermindScreen {
    fn paint(
        &mut self,
        mastermind: &Mastermind,
        notes: &[String],
        window: Window,
        _: Option<Duration>,
    ) -> Vec<Line> {
        self.state.follow(&mastermind.game);
        if (!self.is_noting || !notes.is_empty()) && self.state.said != notes {
            (self.state.said, self.state.hinted, self.state.words_top) =
                (notes.to_vec(), mastermind.hinted, 0);
        }
        self.targets.clear();
        let Some(layout) = Layout::choose(&mastermind.game, window) else {
            return widgets::too_small(window);
        };
        let mut scene: Scene = Scene {
            mastermind,
            state: &mut self.state,
            window,
            canvas: window.canvas(),
            targets: &mut self.targets,
        };
        scene.draw_board(&layout);
        scene.draw_tray(&layout);
        self.words_overflow = scene.draw_panel(&layout);
        scene.canvas.into_lines()
    }

    fn react(&mut self, mastermind: &Mastermind, _: Window, event: ScreenEvent) -> Reaction {
        let rules: Rules = mastermind.game.rules();
        if matches!(event, ScreenEvent::Key(_) | ScreenEvent::Click { .. }) {
            (self.state.prompt, self.dragged) = (None, None);
        }
        let mut controls: Controls = Controls {
            game: &mastermind.game,
            lang: mastermind.lang,
            state: &mut self.state,
            prefix: &mut self.prefix,
        };
        let reaction: Reaction = match event {
            ScreenEvent::Key(key) => match controls.press(key) {
                Input::Ignored => self.scroll(key),
                reaction => reaction,
            },
            ScreenEvent::Click { button, y, x } => {
                let Some(&target) = self.targets.at(y, x) else {
                    return Input::Absorbed;
                };
                if let (Target::TrayPeg(digit), Button::Left) = (target, button) {
                    self.dragged = Some((digit, controls.state.guess.clone()));
                }
                controls.click(button, target)
            }
            // The press has placed the peg at the cursor. Let go over another place, it goes there instead.
            ScreenEvent::Release { y, x, .. } => {
                if let (Some((digit, before)), Some(&Target::Slot(place))) =
                    (self.dragged.take(), self.targets.at(y, x))
                {
                    self.state.guess = before;
                    self.state.guess.put(rules, place, digit);
                }
                Input::Absorbed
            }
            ScreenEvent::Drag { .. } | ScreenEvent::Tick | ScreenEvent::Leave => Input::Absorbed,
        };
        if !matches!(reaction, Input::Absorbed) {
            self.is_noting = matches!(
                reaction,
                Input::Event(Event::Command(Command::Own(MastermindCommand::Note(_)), _))
            );
        }
        reaction
    }

    fn key_bar(&self, mastermind: &Mastermind) -> KeyBar<MastermindCommand> {
        let [hint, resign, review] = [
            MastermindCommand::Hint,
            MastermindCommand::Resign,
            MastermindCommand::Review,
        ]
        .map(Command::Own);
        let (controls, commands): (&[(Phrase, Phrase)], Vec<Command<MastermindCommand>>) =
            match Task::of(&mastermind.game) {
                Task::Guess => (
                    &GUESSING_KEYS,
                    vec![hint, Command::Undo, Command::New, resign, Command::Rules],
                ),
                Task::Answer => (
                    &ANSWERING_KEYS,
                    vec![Command::Undo, Command::New, Command::Rules],
                ),
                Task::Watch => (
                    &[],
                    vec![
                        Command::New,
                        review,
                        Command::Undo,
                        Command::Save(FileKind::Moves),
                    ],
                ),
            };
        KeyBar {
            controls,
            commands,
            lines: 1,
        }
    }

    fn controls(&self, mastermind: &Mastermind) -> Vec<(Phrase, Phrase)> {
        let help: &[([&str; 2], [&str; 2])] = match mastermind.game.roles() {
            Roles::PersonGuesses { .. } => &GUESSING_HELP,
            Roles::PersonAnswers => &ANSWERING_HELP,
            Roles::ComputerAlone { .. } => &[],
        };
        let phrase = |[en, fr]: [&'static str; 2]| Phrase::new(en, fr);
        help.iter()
            .map(|&(keys, meaning)| (phrase(keys), phrase(meaning)))
            .collect()
    }
}

impl MastermindScreen {
    /// Scrolls a message that is too long for the panel, or else the rows.
    fn scroll(&mut self, key: Key) -> Reaction {
        let down: isize = match key {
            Key::Up | Key::WheelUp => -1,
            Key::Down | Key::WheelDown => 1,
            Key::PageUp => -8,
            Key::PageDown => 8,
            _ => return Input::Ignored,
        };
        if self.words_overflow && !matches!(key, Key::Up | Key::Down) {
            self.state.words_top = self.state.words_top.saturating_add_signed(down);
        } else {
            self.state.rows_back = self.state.rows_back.saturating_add_signed(-down);
        }
        Input::Absorbed
    }
}
