//! The classic mouse: from presses and releases to clicks.

use super::click::{Click, ClickKind};
use super::{Board, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Middle,
    Right,
}

/// What the hand does, at some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseAction {
    Move,
    Press(Button),
    Release(Button),
    /// Presses a button that is up, or releases one that is down.
    Toggle(Button),
    /// Presses whichever of left and right is up.
    PressBoth,
    /// A left press with Shift, whose release chords.
    ShiftPress,
}

/// The hidden, unmarked cells that look pushed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sunken {
    #[default]
    Nothing,
    Cell(Spot),
    /// A cell and its eight neighbours.
    Block(Spot),
}

impl Sunken {
    pub(crate) fn covers(self, spot: Spot) -> bool {
        match self {
            Sunken::Nothing => false,
            Sunken::Cell(cell) => cell == spot,
            Sunken::Block(centre) => centre.distance(spot) <= 1,
        }
    }
}

/// The left and right buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Neither,
    Left,
    ShiftedLeft,
    /// Still down after a chord: its release does nothing.
    SpentLeft,
    /// It has done its work, and a left click now chords: the 1.5 click.
    Right,
    /// Pressed here, on no hidden cell. It is a wasted click unless it grows into a chord.
    IdleRight(Option<Spot>),
    Both,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mouse {
    held: Held,
    is_middle_down: bool,
    /// `None` off the board.
    pub(crate) pointer: Option<Spot>,
}

impl Mouse {
    /// Follows an action at a place, and gives the click that it completes.
    pub(crate) fn act(
        &mut self,
        action: MouseAction,
        spot: Option<Spot>,
        board: &Board,
    ) -> Option<Click> {
        use Button::{Left, Middle, Right};
        use MouseAction::{Press, PressBoth, Release, ShiftPress, Toggle};
        self.pointer = spot;
        let click = |kind: ClickKind| Some(Click { kind, spot });
        let chord: Option<Click> = spot.and(click(ClickKind::Chord));
        let is_hidden: bool = spot.is_some_and(|spot| !board[spot].is_exposed());
        let (held, done): (Held, Option<Click>) = match (action, self.held) {
            (Toggle(button), _) if self.is_down(button) => {
                return self.act(Release(button), spot, board);
            }
            (Toggle(button), _) => return self.act(Press(button), spot, board),
            (Press(Middle) | Release(Middle), held) => {
                self.is_middle_down = action == Press(Middle);
                (held, chord.filter(|_| !self.is_middle_down))
            }
            (Press(Left), Held::Neither) => (Held::Left, None),
            (ShiftPress, Held::Neither) => (Held::ShiftedLeft, None),
            (Press(Right), Held::Neither) if is_hidden => (Held::Right, click(ClickKind::Right)),
            (Press(Right), Held::Neither) => (Held::IdleRight(spot), None),
            (Press(Left) | ShiftPress, Held::Right | Held::IdleRight(_))
            | (Press(Right), Held::Left | Held::ShiftedLeft | Held::SpentLeft)
            | (PressBoth, _) => (Held::Both, None),
            (Release(Left), Held::Left) => (Held::Neither, click(ClickKind::Left)),
            (Release(Left), Held::ShiftedLeft) => (Held::Neither, chord),
            (Release(Left), Held::Both) => (Held::Right, chord),
            (Release(Right), Held::Both) => (Held::SpentLeft, chord),
            (Release(Right), Held::IdleRight(spot)) => (
                Held::Neither,
                Some(Click {
                    kind: ClickKind::Right,
                    spot,
                }),
            ),
            (Release(Left), Held::SpentLeft) | (Release(Right), Held::Right) => {
                (Held::Neither, None)
            }
            (_, held) => (held, None),
        };
        self.held = held;
        done
    }

    pub(crate) fn is_down(self, button: Button) -> bool {
        match button {
            Button::Left => matches!(
                self.held,
                Held::Left | Held::ShiftedLeft | Held::SpentLeft | Held::Both
            ),
            Button::Middle => self.is_middle_down,
            Button::Right => matches!(self.held, Held::Right | Held::IdleRight(_) | Held::Both),
        }
    }

    pub(crate) fn sunken(self) -> Sunken {
        match (self.pointer, self.held) {
            (Some(spot), Held::Both | Held::ShiftedLeft) => Sunken::Block(spot),
            (Some(spot), _) if self.is_middle_down => Sunken::Block(spot),
            (Some(spot), Held::Left) => Sunken::Cell(spot),
            _ => Sunken::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Button::{Left, Middle, Right};
    use super::MouseAction::{Move, Press, PressBoth, Release, ShiftPress, Toggle};
    use super::*;

    const OPEN: Option<Spot> = Some(Spot::new(0, 0));
    const HIDDEN: Option<Spot> = Some(Spot::new(0, 1));

    fn board() -> Board {
        let mut board: Board = ".*.".parse().unwrap();
        board.flip_cell(Spot::new(0, 0));
        board
    }

    /// What each action gives: `L`, `R` or `C`, or a dot.
    fn clicks(actions: &[(MouseAction, Option<Spot>)]) -> String {
        let (mut mouse, board) = (Mouse::default(), board());
        let letter =
            |click: Option<Click>| click.map_or('.', |click| ['L', 'R', 'C'][click.kind as usize]);
        actions
            .iter()
            .map(|&(action, spot)| letter(mouse.act(action, spot, &board)))
            .collect()
    }

    #[test]
    fn left_acts_on_release_where_the_pointer_then_is() {
        let (mut mouse, board) = (Mouse::default(), board());
        assert_eq!(mouse.act(Press(Left), OPEN, &board), None);
        mouse.act(Move, HIDDEN, &board);
        assert_eq!(mouse.sunken(), Sunken::Cell(Spot::new(0, 1)));
        assert_eq!(
            mouse.act(Release(Left), None, &board),
            Some(Click {
                kind: ClickKind::Left,
                spot: None
            })
        );
        assert_eq!(mouse.sunken(), Sunken::Nothing);
    }

    #[test]
    fn right_marks_on_the_press() {
        assert_eq!(
            clicks(&[(Press(Right), HIDDEN), (Release(Right), HIDDEN)]),
            "R."
        );
        assert_eq!(
            clicks(&[(Press(Right), OPEN), (Release(Right), OPEN)]),
            ".R"
        );
    }

    #[test]
    fn two_buttons_chord_once_in_any_order() {
        for [first, second] in [[Left, Right], [Right, Left]] {
            for [up, last] in [[Left, Right], [Right, Left]] {
                let actions = [Press(first), Press(second), Release(up), Release(last)];
                assert_eq!(clicks(&actions.map(|action| (action, OPEN))), "..C.");
            }
        }
        assert_eq!(
            clicks(&[
                (Press(Left), HIDDEN),
                (Press(Right), HIDDEN),
                (Release(Left), None)
            ]),
            "..."
        );
    }

    #[test]
    fn the_one_and_a_half_click_marks_then_chords_again_and_again() {
        let chord = [(Press(Left), OPEN), (Release(Left), OPEN)];
        let actions = [
            &[(Press(Right), HIDDEN)][..],
            &chord,
            &chord,
            &[(Release(Right), OPEN)],
        ];
        assert_eq!(clicks(&actions.concat()), "R.C.C.");
    }

    #[test]
    fn the_other_ways_to_chord() {
        for actions in [
            [Press(Middle), Release(Middle)],
            [Toggle(Middle), Toggle(Middle)],
            [ShiftPress, Release(Left)],
            [PressBoth, Toggle(Right)],
        ] {
            assert_eq!(clicks(&actions.map(|action| (action, OPEN))), ".C");
        }
    }
}
