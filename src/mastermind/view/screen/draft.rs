//! A guess or an answer while it is being put together.

use crate::mastermind::rules::code::{Code, Pegs};
use crate::mastermind::rules::variant::Rules;

/// One place of the row being built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Slot {
    #[default]
    Empty,
    Placed(u8),
    /// It stays for the next row.
    Held(u8),
}

impl Slot {
    pub(super) fn digit(self) -> Option<u8> {
        match self {
            Slot::Empty => None,
            Slot::Placed(digit) | Slot::Held(digit) => Some(digit),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct GuessDraft {
    pub(super) slots: Vec<Slot>,
    /// The place that the next digit goes to.
    pub(super) cursor: usize,
}

impl GuessDraft {
    pub(super) fn new(rules: Rules) -> GuessDraft {
        GuessDraft {
            slots: vec![Slot::Empty; rules.length()],
            cursor: 0,
        }
    }

    pub(super) fn code(&self) -> Option<Code> {
        let digits: Option<Vec<u8>> = self.slots.iter().map(|slot| slot.digit()).collect();
        digits.map(Code::new)
    }

    /// Whether a digit stands in another place than `place`.
    pub(super) fn has_elsewhere(&self, place: usize, digit: u8) -> bool {
        self.slots
            .iter()
            .enumerate()
            .any(|(other, slot)| other != place && slot.digit() == Some(digit))
    }

    /// Puts a digit in a place, and goes on to the next that is empty. Without repeats, the peg
    /// moves there from where it stood.
    pub(super) fn put(&mut self, rules: Rules, place: usize, digit: u8) {
        let is_same = |slot: &Slot| slot.digit() == Some(digit);
        if !is_same(&self.slots[place]) {
            if let Some(twin) = self
                .slots
                .iter()
                .position(is_same)
                .filter(|_| !rules.repeats())
            {
                self.slots[twin] = Slot::Empty;
            }
            self.slots[place] = Slot::Placed(digit);
        }
        let mut onwards = (place..self.slots.len()).chain(0..place);
        let last: usize = self.slots.len() - 1;
        self.cursor = onwards
            .find(|&next| self.slots[next] == Slot::Empty)
            .unwrap_or(last.min(place + 1));
    }

    pub(super) fn put_all(&mut self, rules: Rules, code: Code) {
        for (place, &digit) in code.digits().iter().enumerate() {
            self.put(rules, place, digit);
        }
    }

    /// Takes out the peg at the cursor, or else the nearest before it. Held pegs go last.
    pub(super) fn erase(&mut self) {
        let place: Option<usize> = self
            .nearest(|slot| matches!(slot, Slot::Placed(_)))
            .or(self.nearest(|slot| slot != Slot::Empty));
        if let Some(place) = place {
            (self.slots[place], self.cursor) = (Slot::Empty, place);
        }
    }

    /// Takes out the pegs that are not held, as for the next row.
    pub(super) fn clear(&mut self) {
        for slot in &mut self.slots {
            if let Slot::Placed(_) = slot {
                *slot = Slot::Empty;
            }
        }
        self.cursor = self
            .slots
            .iter()
            .position(|&slot| slot == Slot::Empty)
            .unwrap_or(0);
    }

    pub(super) fn toggle_hold(&mut self, place: usize) {
        self.slots[place] = match self.slots[place] {
            Slot::Empty => Slot::Empty,
            Slot::Placed(digit) => Slot::Held(digit),
            Slot::Held(digit) => Slot::Placed(digit),
        };
    }

    /// The same for the peg at the cursor or, as the cursor moves on by itself, the one before.
    pub(super) fn toggle_nearest_hold(&mut self) {
        if let Some(place) = self.nearest(|slot| slot != Slot::Empty) {
            self.toggle_hold(place);
        }
    }

    /// The first such slot, going left from the cursor and round the row.
    fn nearest(&self, is_wanted: impl Fn(Slot) -> bool) -> Option<usize> {
        let mut backwards = (0..=self.cursor)
            .rev()
            .chain((self.cursor..self.slots.len()).rev());
        backwards.find(|&place| is_wanted(self.slots[place]))
    }
}

/// The two counts of an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum PegKind {
    #[default]
    Exact,
    Near,
}

impl PegKind {
    pub(super) const BOTH: [PegKind; 2] = [PegKind::Exact, PegKind::Near];

    pub(super) fn other(self) -> PegKind {
        match self {
            PegKind::Exact => PegKind::Near,
            PegKind::Near => PegKind::Exact,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AnswerDraft {
    /// The earlier row, from 0, whose answer is being changed.
    pub(super) corrected: Option<usize>,
    /// Nothing until a count is chosen, so that one Enter too many answers nothing.
    pub(super) pegs: Option<Pegs>,
    /// The count that the next digit sets.
    pub(super) focus: PegKind,
}

impl AnswerDraft {
    pub(super) fn count(self, kind: PegKind) -> Option<u8> {
        self.pegs.map(|pegs| {
            if kind == PegKind::Exact {
                pegs.exact
            } else {
                pegs.near
            }
        })
    }

    /// Sets one count, and lowers the other if there would be more pegs than places.
    pub(super) fn set(&mut self, rules: Rules, kind: PegKind, count: u8) {
        let Some(room) = (rules.length() as u8).checked_sub(count) else {
            return;
        };
        let other: u8 = self.count(kind.other()).unwrap_or(0).min(room);
        let (exact, near): (u8, u8) = if kind == PegKind::Exact {
            (count, other)
        } else {
            (other, count)
        };
        (self.pegs, self.focus) = (Some(Pegs { exact, near }), kind.other());
    }
}
