//! Guesses that differ only by a renaming of places and digits that the game so far cannot see.
//!
//! Such guesses are equally good, so a solver tries only the lowest of each family.

use arrayvec::ArrayVec;
use rand::seq::SliceRandom;

use super::fixed_rng;
use crate::mastermind::rules::code::{ByDigit, Code, DigitSet, MAX_LENGTH, NO_DIGIT};
use crate::mastermind::rules::variant::{ALL_DIGITS, Rules};

/// A shuffle of places and digits that leaves every earlier guess as it was.
#[derive(Clone)]
struct Renaming {
    /// For each place, the place that its digit comes from.
    sources: ArrayVec<u8, MAX_LENGTH>,
    /// The new name of each digit that is both played and alive. [`NO_DIGIT`] for the others.
    names: ByDigit<u8>,
}

/// All the renamings of a position.
pub(super) struct Symmetry {
    renamings: Vec<Renaming>,
    alive: DigitSet,
    /// The digits that may be in the secret and were never played: any can stand for another.
    fresh: ArrayVec<u8, ALL_DIGITS>,
    /// The digits that cannot be in the secret: all act as a blank.
    dead: ArrayVec<u8, ALL_DIGITS>,
    repeats: bool,
}

impl Symmetry {
    /// `alive` must hold every digit that the secret may hold.
    pub(super) fn new(rules: Rules, played: &[Code], alive: DigitSet) -> Symmetry {
        let seen: DigitSet = DigitSet::of(played.iter().copied());
        let is_fresh = |&digit: &u8| alive.contains(digit) && !seen.contains(digit);
        let is_dead = |&digit: &u8| !alive.contains(digit);
        let mut symmetry: Symmetry = Symmetry {
            renamings: Vec::new(),
            alive,
            fresh: rules.each_digit().filter(is_fresh).collect(),
            dead: rules.each_digit().filter(is_dead).collect(),
            repeats: rules.repeats(),
        };
        let empty: Renaming = Renaming {
            sources: ArrayVec::new(),
            names: [NO_DIGIT; ALL_DIGITS],
        };
        symmetry.complete(&empty, played, rules.length());
        // Found in order, neighbours are alike. Mixed, one that lowers a guess comes early.
        symmetry.renamings.shuffle(&mut fixed_rng());
        symmetry
    }

    /// Whether no guess of the same family is lower.
    pub(super) fn is_lowest(&self, guess: Code) -> bool {
        self.images(guess).all(|image| image >= guess)
    }

    /// The lowest guess of the same family.
    pub(super) fn lowest(&self, guess: Code) -> Code {
        self.images(guess).fold(guess, Code::min)
    }

    fn images(&self, guess: Code) -> impl Iterator<Item = Code> {
        let renamings = self.renamings.iter();
        renamings.map(move |renaming| self.rename(guess, renaming))
    }

    /// The image of a guess, its fresh and dead digits named as low as they can be.
    fn rename(&self, guess: Code, renaming: &Renaming) -> Code {
        let mut names: ByDigit<u8> = renaming.names;
        let (mut fresh, mut dead): (usize, usize) = (0, 0);
        Code::new(renaming.sources.iter().map(|&source| {
            let digit: u8 = guess.digits()[usize::from(source)];
            let name: &mut u8 = &mut names[usize::from(digit)];
            if *name == NO_DIGIT && self.alive.contains(digit) {
                *name = self.fresh[fresh];
                fresh += 1;
            } else if *name == NO_DIGIT {
                *name = self.dead[dead];
                dead += usize::from(!self.repeats);
            }
            *name
        }))
    }

    /// Records every renaming that begins as `start` does.
    fn complete(&mut self, start: &Renaming, played: &[Code], length: usize) {
        if start.sources.len() == length {
            return self.renamings.push(start.clone());
        }
        for source in (0..length as u8).filter(|source| !start.sources.contains(source)) {
            if let Some(longer) = self.extend(start, source, played) {
                self.complete(&longer, played, length);
            }
        }
    }

    /// Fills the next place from `source`, if the digits can be renamed to hide the change.
    fn extend(&self, start: &Renaming, source: u8, played: &[Code]) -> Option<Renaming> {
        let mut longer: Renaming = start.clone();
        for guess in played {
            let from: u8 = guess.digits()[usize::from(source)];
            let to: u8 = guess.digits()[start.sources.len()];
            match (self.alive.contains(from), self.alive.contains(to)) {
                (false, false) => {}
                (true, true) if longer.names[usize::from(from)] == to => {}
                (true, true) if longer.names[usize::from(from)] == NO_DIGIT => {
                    if longer.names.contains(&to) {
                        return None;
                    }
                    longer.names[usize::from(from)] = to;
                }
                _ => return None,
            }
        }
        longer.sources.push(source);
        Some(longer)
    }
}
