//! The classic mouse behind a terminal, which may lose a press or a release.
//!
//! tmux 3.3 drops a press that comes within 300 ms of another button's, and passes on only
//! the first release of two buttons. The old encoding does not say which button rose.

use crate::demineur::rules::click::{Click, ClickKind};
use crate::demineur::rules::mouse::{Button, Mouse, MouseAction, Sunken};
use crate::demineur::rules::{Board, Spot};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TerminalMouse {
    mouse: Mouse,
    /// After a chord, the other button may have risen unseen. A drag shows that it has not.
    is_in_doubt: bool,
    /// A button that counts as up, though its release may yet come.
    stray: Option<Button>,
}

impl TerminalMouse {
    pub(super) fn sunken(self) -> Sunken {
        self.mouse.sunken()
    }

    /// The cell that a held button is on.
    pub(super) fn held_on(self) -> Option<Spot> {
        self.held().and(self.mouse.pointer)
    }

    pub(super) fn held(self) -> Option<Button> {
        [Button::Middle, Button::Left, Button::Right]
            .into_iter()
            .find(|&button| self.mouse.is_down(button))
    }

    /// A press that is not for the board: neither is its release.
    pub(super) fn ignore(&mut self, button: Button) {
        *self = TerminalMouse {
            stray: Some(button),
            ..TerminalMouse::default()
        };
    }

    pub(super) fn press(
        &mut self,
        button: Button,
        spot: Option<Spot>,
        board: &Board,
    ) -> Option<Click> {
        self.stray.take_if(|stray| *stray == button);
        // Nobody chords on a hidden cell, so a press there is taken to be alone.
        let is_alone: bool = self.is_in_doubt && spot.is_some_and(|spot| !board[spot].is_exposed());
        if is_alone || self.mouse.is_down(button) {
            self.stray = self.held().filter(|&held| held != button);
            self.mouse = Mouse::default();
        }
        self.is_in_doubt = false;
        self.mouse.act(MouseAction::Press(button), spot, board)
    }

    pub(super) fn drag(&mut self, spot: Option<Spot>, board: &Board) {
        self.is_in_doubt = false;
        self.mouse.act(MouseAction::Move, spot, board);
    }

    pub(super) fn release(
        &mut self,
        button: Option<Button>,
        spot: Option<Spot>,
        board: &Board,
    ) -> Option<Click> {
        let button: Button = button.or(self.held())?;
        if !self.mouse.is_down(button) {
            return self.release_unpressed(button, spot, board);
        }
        let click: Option<Click> = self.mouse.act(MouseAction::Release(button), spot, board);
        self.is_in_doubt = self.held().is_some();
        click
    }

    /// Takes it as a whole click, or as a chord if another button is down. All are then up.
    fn release_unpressed(
        &mut self,
        button: Button,
        spot: Option<Spot>,
        board: &Board,
    ) -> Option<Click> {
        if self.stray.take() == Some(button) && self.mouse.pointer == spot {
            return None;
        }
        let is_hidden: bool = !board[spot?].is_exposed();
        let other: Option<Button> = self.held().filter(|_| !(self.is_in_doubt && is_hidden));
        *self = TerminalMouse {
            stray: other,
            ..TerminalMouse::default()
        };
        self.mouse.pointer = spot;
        let kind: ClickKind = match (button, other) {
            (Button::Left, None) => ClickKind::Left,
            (Button::Right, None) => ClickKind::Right,
            _ => ClickKind::Chord,
        };
        Some(Click { kind, spot })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a press (`L`, `R`), a release (`l`, `r`, or `u` if unknown) or a drag (`d`), then a
    /// column. Column 0 is open, and the others are hidden.
    fn clicks(events: &str) -> String {
        let mut board: Board = ".*..".parse().unwrap();
        board.flip_cell(Spot::new(0, 0));
        let mut mouse = TerminalMouse::default();
        let click = |word: &str| {
            let spot = Some(Spot::new(0, word[1..].parse().unwrap()));
            let click = match &word[..1] {
                "L" => mouse.press(Button::Left, spot, &board),
                "R" => mouse.press(Button::Right, spot, &board),
                "l" => mouse.release(Some(Button::Left), spot, &board),
                "r" => mouse.release(Some(Button::Right), spot, &board),
                "u" => mouse.release(None, spot, &board),
                _ => {
                    mouse.drag(spot, &board);
                    None
                }
            }?;
            Some(format!("{:?}{}", click.kind, click.spot?.col))
        };
        events
            .split(' ')
            .filter_map(click)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn a_dropped_press_is_made_good() {
        assert_eq!(clicks("L2 l2 r1"), "Left2 Right1");
        assert_eq!(clicks("L0 r0 L2 l2"), "Chord0 Left2");
        assert_eq!(clicks("R1 d0 l0 r0 R3 r3"), "Right1 Chord0 Right3");
    }

    #[test]
    fn a_dropped_release_leaves_no_button_stuck() {
        assert_eq!(clicks("L0 R0 l0 L2 l2"), "Chord0 Left2");
        assert_eq!(clicks("L0 R0 r0 R1 r1"), "Chord0 Right1");
        assert_eq!(clicks("L0 R0 l0 R1 r1"), "Chord0 Right1");
    }

    #[test]
    fn a_button_that_drags_is_still_down() {
        assert_eq!(clicks("R1 d0 L0 l0 d2 L2 l2 r2"), "Right1 Chord0 Chord2");
    }

    #[test]
    fn the_old_encoding_chords_too() {
        assert_eq!(clicks("L0 R0 u0 u0 L2 u2 u2"), "Chord0 Left2");
    }
}
