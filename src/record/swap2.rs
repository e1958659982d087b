//! Swap2, the opening that makes five in a row fair.
//!
//! One player proposes three stones. The other takes either side, or adds two stones and leaves
//! the choice to the first. Whoever proposes a lopsided start thus gets the worse side of it.

use std::fmt;

use super::Record;
use super::seating::Seat;
use crate::game::{Game, Side};

/// The stones on the board at each of the two choices.
const PROPOSED: usize = 3;
const WITH_ADDED: usize = 5;

/// What the opening asks of the player who is to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swap2Step {
    /// To place so many more stones, of the colours whose turn it is.
    Place(usize),
    /// To take a side, or to add two stones.
    FirstChoice,
    /// To take a side.
    LastChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Proposing,
    Adding,
    ChosenFirst,
    ChosenLast,
}

const PHASES: [(&str, Phase); 4] = [
    ("proposing", Phase::Proposing),
    ("adding", Phase::Adding),
    ("chosen-first", Phase::ChosenFirst),
    ("chosen-last", Phase::ChosenLast),
];

/// Who opens, and the choices that the stones do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swap2 {
    pub(crate) opener: Seat,
    phase: Phase,
}

impl Swap2 {
    /// How many stones the second player may add.
    pub(crate) const ADDED: usize = WITH_ADDED - PROPOSED;

    /// The inverse of its display.
    pub(crate) fn read(text: &str) -> Option<Swap2> {
        let (opener, name): (&str, &str) = text.split_once(' ')?;
        Some(Swap2 {
            opener: Seat::numbered(opener.parse().ok()?)?,
            phase: PHASES.iter().find(|(own, _)| *own == name)?.1,
        })
    }

    /// Who acts after so many stones, while the opening lasts.
    pub(super) fn mover(self, stones: usize) -> Option<Seat> {
        let is_answering: bool = (PROPOSED..WITH_ADDED).contains(&stones);
        self.step(stones).map(|_| {
            if is_answering {
                !self.opener
            } else {
                self.opener
            }
        })
    }

    fn step(self, stones: usize) -> Option<Swap2Step> {
        match (stones, self.phase) {
            (..PROPOSED, _) => Some(Swap2Step::Place(PROPOSED - stones)),
            (PROPOSED, Phase::Proposing) => Some(Swap2Step::FirstChoice),
            (..WITH_ADDED, Phase::Adding | Phase::ChosenLast) => {
                Some(Swap2Step::Place(WITH_ADDED - stones))
            }
            (WITH_ADDED, Phase::Adding) => Some(Swap2Step::LastChoice),
            _ => None,
        }
    }
}

/// As saves write it: `1 adding`.
impl fmt::Display for Swap2 {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} {}",
            self.opener.number(),
            PHASES[self.phase as usize].0
        )
    }
}

impl<G: Game> Record<G> {
    /// Has a game without a move start with Swap2.
    pub(crate) fn start_swap2(&mut self, opener: Seat) {
        self.seating.first_side = opener;
        self.swap2 = Some(Swap2 {
            opener,
            phase: Phase::Proposing,
        });
    }

    /// What the opening asks for now, while it lasts.
    pub(crate) fn swap2_step(&self) -> Option<Swap2Step> {
        self.swap2?.step(self.moves.len())
    }

    pub(crate) fn is_choosing_side(&self) -> bool {
        matches!(
            self.swap2_step(),
            Some(Swap2Step::FirstChoice | Swap2Step::LastChoice)
        )
    }

    /// The player who has the choice takes a side.
    pub(crate) fn take_side(&mut self, side: Side) {
        let (chooser, is_first): (Seat, bool) = (self.mover(), self.moves.len() == PROPOSED);
        self.seating.first_side = if side == Side::First {
            chooser
        } else {
            !chooser
        };
        self.advance_swap2(if is_first {
            Phase::ChosenFirst
        } else {
            Phase::ChosenLast
        });
    }

    /// The stones that come next are placed, not played: at the first choice, they are added.
    pub(crate) fn choose_to_place(&mut self) {
        if self.swap2_step() == Some(Swap2Step::FirstChoice) {
            self.advance_swap2(Phase::Adding);
        }
    }

    /// Notes what a move that is about to be played means to the opening: whoever plays instead
    /// of choosing takes the side to move, and a stone that replaces another reopens the choice.
    pub(crate) fn note_move_in_swap2(&mut self) {
        match self.swap2_step() {
            None => {}
            Some(Swap2Step::Place(_)) if self.moves.len() < PROPOSED => {
                self.advance_swap2(Phase::Proposing)
            }
            Some(Swap2Step::Place(_)) => self.advance_swap2(Phase::Adding),
            Some(Swap2Step::FirstChoice | Swap2Step::LastChoice) => {
                self.take_side(self.position().turn())
            }
        }
    }

    /// Takes back the choice that was made in this position, if one was and `may` lets its maker.
    pub(crate) fn take_back_choice(&mut self, may: impl FnOnce(Seat) -> bool) -> bool {
        let Some(swap2) = self.swap2 else {
            return false;
        };
        let (chooser, before): (Seat, Phase) = match (self.moves.len(), swap2.phase) {
            (PROPOSED, Phase::Proposing) => return false,
            (PROPOSED, _) => (!swap2.opener, Phase::Proposing),
            (WITH_ADDED, Phase::ChosenLast) => (swap2.opener, Phase::Adding),
            _ => return false,
        };
        let is_allowed: bool = may(chooser);
        if is_allowed {
            self.advance_swap2(before);
        }
        is_allowed
    }

    fn advance_swap2(&mut self, phase: Phase) {
        if let Some(swap2) = &mut self.swap2 {
            swap2.phase = phase;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::morpion::{Position, Variant};

    /// The seats that act, then the one that has Black. `s` takes Black, `a` adds, `.` is a stone.
    fn course(acts: &str) -> (String, usize) {
        let mut game = Record::new(Position::new(Variant::new(15).unwrap()));
        game.start_swap2(Seat::One);
        let mut movers = String::new();
        for act in acts.chars() {
            movers += &game.mover().number().to_string();
            match act {
                's' => game.take_side(Side::First),
                'a' => game.choose_to_place(),
                _ => {
                    game.note_move_in_swap2();
                    game.play(game.position().legal_moves()[0]);
                }
            }
        }
        assert_eq!(game.swap2_step(), None);
        (movers, game.seat_of(Side::First).number())
    }

    #[test]
    fn each_of_the_four_courses_gives_the_turns_and_sides_of_the_rule() {
        assert_eq!(course("...s.."), ("111212".to_owned(), 2));
        assert_eq!(course("......"), ("111212".to_owned(), 1));
        assert_eq!(course("...a..s.."), ("111222121".to_owned(), 1));
        assert_eq!(course("...a....."), ("111222121".to_owned(), 2));
    }
}
