//! The foot of the board: the pegs to play with or the counts to answer with, and the buttons.

use super::draft::PegKind;
use super::layout::{COUNT_LABEL, COUNT_WIDTH, Layout, Scale};
use super::pegs;
use super::state::{Action, Scene, Target, Task};
use crate::i18n::Lang;
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::notes::{Mark, Subject};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::view::words::peg_names;
use crate::mastermind::view::{board, palette};
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::Rect;
use crate::terminal::style::{Line, Style};
use crate::terminal::theme;

impl Scene<'_> {
    pub(super) fn draw_tray(&mut self, layout: &Layout) {
        let game: &Game = &self.mastermind.game;
        let mut area: Rect = layout.tray;
        let foot: Rect = area.take_bottom(1);
        let is_answering: bool =
            game.roles() == Roles::PersonAnswers && self.state.active_row(game).is_some();
        if is_answering {
            self.draw_counts(area);
        } else if game.is_over() && !self.state.is_exercise {
            // Clear of the foot, where a double click on the last move would fall.
            self.draw_buttons(
                area.centred(1, area.cols),
                &[(Action::Review, false), (Action::PlayAgain, false)],
            );
        } else if game.roles() != Roles::PersonAnswers && !game.is_over() {
            self.draw_pegs(area, layout.tray_scale);
        }
        let can_answer: bool = self.state.answer.pegs.is_some();
        let buttons: &[(Action, bool)] = match Task::of(game) {
            _ if self.state.answer.corrected.is_some() => {
                &[(Action::Cancel, false), (Action::Submit, can_answer)]
            }
            Task::Guess => &[
                (Action::Erase, false),
                (Action::Hold, false),
                (Action::Submit, self.state.guess.code().is_some()),
            ],
            _ if is_answering => &[(Action::Submit, can_answer)],

            _ => &[],
        };
        self.draw_buttons(foot, buttons);
    }

    /// Each button comes with whether it is the thing to do next.
    pub(super) fn draw_buttons(&mut self, area: Rect, buttons: &[(Action, bool)]) {
        let lines: Vec<Line> = buttons
            .iter()
            .map(|&(action, is_next)| widgets::button(self.window, self.label(action), is_next))
            .collect();
        let width: usize = lines.iter().map(|line| line.width() + 1).sum();
        let mut x: usize = area.centred(1, width.saturating_sub(1)).x;
        for (line, &(action, _)) in lines.iter().zip(buttons) {
            let place: Rect = self.canvas.write(area.y, x, line);
            self.targets.add(place, Target::Button(action));
            x = place.right() + 1;
        }
    }

    fn label(&self, action: Action) -> &'static str {
        let lang: Lang = self.window.display.lang;
        let (en, fr): (&str, &str) = match action {
            Action::Erase => ("Erase", "Effacer"),
            Action::Hold => ("Hold", "Garder"),
            Action::Submit if self.state.answer.corrected.is_some() => ("Correct", "Corriger"),
            Action::Submit if Task::of(&self.mastermind.game) == Task::Guess => ("Play", "Jouer"),
            Action::Submit => ("Answer", "Répondre"),
            Action::Cancel => ("Cancel", "Renoncer"),
            Action::TakeHint => ("Take the hint (t)", "Prendre l'indice (t)"),
            Action::PlayAgain => ("Play again", "Rejouer"),
            Action::Review => ("Review", "Analyse"),
        };
        lang.pick(en, fr)
    }

    /// Under each peg stands the note on its digit.
    fn draw_pegs(&mut self, area: Rect, scale: Scale) {
        let game: &Game = &self.mastermind.game;
        let left: usize = area.centred(1, scale.width(game.rules().digits())).x;
        for (index, digit) in game.rules().each_digit().enumerate() {
            let (spot, subject): (Rect, Subject) = (
                scale.place(area.y, left, index),
                Subject { place: None, digit },
            );
            let peg: pegs::Peg = self.peg_of(subject);
            pegs::draw(&mut self.canvas, self.window, scale, spot, peg);
            if Task::of(game) == Task::Guess {
                let under: Rect = Rect {
                    y: spot.bottom(),
                    rows: 1,
                    ..spot
                };
                if let Some(mark) = game.notes.get(subject) {
                    let style: Style = if mark == Mark::Crossed {
                        palette::WRONG
                    } else {
                        palette::PINNED
                    };
                    self.canvas
                        .write_centred(under, &Line::styled(sign(self.window, mark), style));
                }
                self.targets.add(spot, Target::TrayPeg(digit));
                self.targets.add(under, Target::Note(subject));
            }
        }
    }

    /// A line of numbers for each kind of peg.
    fn draw_counts(&mut self, area: Rect) {
        let (rules, window): (Rules, Window) = (self.mastermind.game.rules(), self.window);
        let left: usize = area
            .centred(1, COUNT_LABEL + COUNT_WIDTH * (rules.length() + 1))
            .x;
        for (index, kind) in PegKind::BOTH.into_iter().enumerate() {
            let y: usize = area.y + index * area.rows / 2;
            let style: Style = if self.state.answer.focus == kind {
                palette::CURSOR
            } else {
                palette::TEXT
            };
            let name: &str = peg_names(window.display.lang, rules.scoring())[index].many;
            let label: Line = board::key_pegs(window.display, rules.scoring())[index]
                .clone()
                .with(format!(" {name}"), style);
            self.canvas.write(y, left, &label);
            for count in 0..=rules.length() as u8 {
                let is_chosen: bool = self.state.answer.count(kind) == Some(count);
                // With no line between them, buttons of one shade would run together.
                let style: Style = match (is_chosen, y == area.y + 1) {
                    (true, _) => Style::SELECTED,
                    (false, true) => Style::BOLD.on(palette::LOWER_BUTTON),
                    (false, false) => Style::BOLD.on(theme::BUTTON),
                };
                let text: String = match (is_chosen, window.display.paints()) {
                    (true, _) => format!(">{count}<"),
                    (false, true) => format!(" {count} "),
                    (false, false) => format!("[{count}]"),
                };
                let place: Rect = self.canvas.write(
                    y,
                    left + COUNT_LABEL + COUNT_WIDTH * usize::from(count),
                    &Line::styled(text, style),
                );
                self.targets.add(place, Target::Count(kind, count));
            }
        }
    }
}

pub(super) fn sign(window: Window, mark: Mark) -> &'static str {
    match mark {
        Mark::Crossed => window.symbol("×", "x"),
        Mark::Pinned => window.symbol("✓", "+"),
    }
}
