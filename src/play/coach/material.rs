//! What is captured along a line.

use std::cmp::Reverse;
use std::ops::Range;

use super::continuation::Continuation;
use super::explain::Explain;

/// An exchange counts if it starts within so many plies, and one more for each piece that it takes.
const NEAR: usize = 2;

/// A large loss within so many plies is worth a word, though it is too far off to earn a mark.
const FAR: usize = 10;

/// The captures in the part of a line that is believed.
#[derive(Clone, Debug)]
pub(crate) struct Captures {
    /// For each ply: more than zero if the line's own side captures, less if its opponent does.
    gains: Vec<i32>,
}

impl Captures {
    /// The count runs past the game's foresight, rather than stop in the middle of an exchange.
    pub(crate) fn along<G: Explain>(line: &Continuation<G>) -> Captures {
        Captures::within(line, G::FORESIGHT)
    }

    fn within<G: Explain>(line: &Continuation<G>, plies: usize) -> Captures {
        let gains = line.steps().enumerate().map_while(|(ply, (position, mv))| {
            let captured: i32 = position.captured_by(mv) as i32;
            (ply < plies || captured > 0).then_some([captured, -captured][ply % 2])
        });
        Captures {
            gains: gains.collect(),
        }
    }

    /// How many plies were counted.
    pub(crate) fn plies(&self) -> usize {
        self.gains.len()
    }

    /// What is captured at a ply, by either side.
    pub(crate) fn at(&self, ply: usize) -> usize {
        self.gains
            .get(ply)
            .map_or(0, |gain| gain.unsigned_abs() as usize)
    }

    /// What the line's own side captures, less what it loses.
    pub(crate) fn balance(&self) -> i32 {
        self.gains.iter().sum()
    }

    /// All that is captured by the side that moves at ply `first`.
    pub(crate) fn total(&self, first: usize) -> usize {
        (first..self.plies())
            .step_by(2)
            .map(|ply| self.at(ply))
            .sum()
    }

    /// The ply at which the side that moves at ply `first` captures most.
    pub(crate) fn largest(&self, first: usize) -> Option<usize> {
        (first..self.plies())
            .step_by(2)
            .min_by_key(|&ply| Reverse(self.at(ply)))
    }

    /// The ply of the capture that does most for the side that comes out ahead, if one does: the
    /// largest of its best exchange, once the even trades that open it are set aside. The smaller a
    /// capture, the sooner it must come to explain anything.
    pub(crate) fn decisive(&self) -> Option<usize> {
        let sign: i32 = self.balance().signum();
        let profit = |plies: Range<usize>| sign * self.gains[plies].iter().sum::<i32>();
        let mut start: usize = 0;
        let exchanges = self.gains.split(|&gain| gain == 0).map(|exchange| {
            let plies: Range<usize> = start..start + exchange.len();
            start = plies.end + 1;
            plies
        });
        let best: Range<usize> = exchanges.min_by_key(|plies| Reverse(profit(plies.clone())))?;
        let since: usize = (best.start..=best.end).rfind(|&ply| profit(best.start..ply) <= 0)?;
        let ply: usize = (since..best.end).min_by_key(|&ply| Reverse(sign * self.gains[ply]))?;
        (best.start <= NEAR + self.at(ply)).then_some(ply)
    }
}

/// The ply at which `played` loses material that `best` keeps, or spends on a win.
pub(super) fn lost_at<G: Explain>(
    played: &Continuation<G>,
    best: &Continuation<G>,
) -> Option<usize> {
    let captures: Captures = Captures::along(played);
    let standard: i32 = if best.is_win() {
        0
    } else {
        Captures::along(best).balance().min(0)
    };
    captures
        .decisive()
        .filter(|_| captures.balance() < standard && !played.is_win())
}

/// The ply of the largest loss along `played`, if it is of several pieces, comes after the reply,
/// gains nothing, and `best` is spared it.
pub(super) fn later_loss<G: Explain>(
    played: &Continuation<G>,
    best: &Continuation<G>,
) -> Option<usize> {
    let [captures, instead]: [Captures; 2] = [played, best].map(|line| Captures::within(line, FAR));
    let ply: usize = captures.largest(1).filter(|&ply| ply > 1)?;
    // Past the game's foresight, only an attack that starts at once is the first move's doing.
    if ply > G::FORESIGHT + 1 && captures.at(1) == 0 {
        return None;
    }
    let to_beat: usize = instead.largest(1).map_or(0, |ply| instead.at(ply)).max(1);
    // An even trade that comes late rests on too many choices to be blamed on the first move.
    let is_lost: bool = captures.balance() < instead.balance().min(0)
        || (captures.balance() == 0 && instead.balance() >= 0 && ply <= G::FORESIGHT);
    (captures.at(ply) > to_beat && is_lost).then_some(ply)
}

/// The ply at which `best` wins material that `played` does not.
pub(super) fn missed_at<G: Explain>(
    played: &Continuation<G>,
    best: &Continuation<G>,
) -> Option<usize> {
    let [captures, instead]: [Captures; 2] = [best, played].map(Captures::along);
    captures.decisive().filter(|&ply| {
        captures.balance() > instead.balance().max(0) && (ply > 0 || captures.at(0) > instead.at(0))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_decisive_capture_is_neither_a_trade_nor_a_trifle() {
        let cases: [(&[i32], Option<usize>); 8] = [
            (&[0, 0, 0, 0, 0, -2], None),
            (&[0, -3, 0, 0, 3, -3], Some(1)),
            (&[0, -2, 2, 0], None),
            (&[0, -3, 1], Some(1)),
            (&[1, -3], Some(1)),
            (&[0, -3, 3, -1], Some(3)),
            (&[0, -2, 0, -10], Some(3)),
            (&[2, -2, 1, 0, 1], Some(2)),
        ];
        for (gains, ply) in cases {
            let captures = Captures {
                gains: gains.to_vec(),
            };
            assert_eq!(captures.decisive(), ply, "{gains:?}");
        }
    }
}
