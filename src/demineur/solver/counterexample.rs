//! A layout that shows why a cell is not safe.

use rand::seq::SliceRandom;

use super::odds::Odds;
use crate::demineur::rules::{Position, Size, Spot};
use crate::random;

/// The search gives up after so many choices. A puzzle's board takes far fewer.
const MOST_STEPS: usize = 200_000;

/// Bombs that fit every number and the count, with one on this hidden cell.
pub(crate) fn layout_with_bomb(position: &Position, bomb: Spot) -> Option<Vec<Spot>> {
    let (size, odds): (Size, Odds) = (position.size(), position.odds().ok()?);
    let is_watched = |spot: &Spot| {
        size.around(*spot)
            .any(|near| position.number(near).is_some())
    };
    let hidden = size.spots().filter(|&spot| position.number(spot).is_none());
    let (mut frontier, mut unwatched): (Vec<Spot>, Vec<Spot>) =
        hidden.partition(|spot| *spot == bomb || is_watched(spot));
    let is_certain = |spot: Spot| matches!(odds.chance(spot), Some(0.0 | 1.0));
    frontier.sort_by_key(|&spot| (spot != bomb, !is_certain(spot), spot.distance(bomb)));
    let mut search: Backtracking = Backtracking {
        position,
        odds: &odds,
        frontier: &frontier,
        unwatched: unwatched.len(),
        bombs: Vec::new(),
        steps: 0,
    };
    search.decide(0, true).then_some(())?;
    unwatched.shuffle(&mut random::seeded(0));
    unwatched.truncate(position.bombs() - search.bombs.len());
    Some([search.bombs, unwatched].concat())
}

struct Backtracking<'a> {
    position: &'a Position,
    odds: &'a Odds,
    /// The hidden cells beside a number, in the order in which they are decided.
    frontier: &'a [Spot],
    /// How many other cells are hidden.
    unwatched: usize,
    bombs: Vec<Spot>,
    steps: usize,
}

impl Backtracking<'_> {
    /// Decides the cell at this place, then the rest. False if nothing fits.
    fn decide(&mut self, place: usize, is_bomb: bool) -> bool {
        let before: usize = self.bombs.len();
        self.bombs.extend(is_bomb.then_some(self.frontier[place]));
        self.steps += 1;
        let fits: bool = self.steps < MOST_STEPS
            && self.can_still_fit(place)
            && self.frontier.get(place + 1).is_none_or(|&next| {
                let chance: f64 = self.odds.chance(next).unwrap_or(0.0);
                let likelier: bool = chance > 0.5;
                self.decide(place + 1, likelier)
                    || (chance > 0.0 && chance < 1.0 && self.decide(place + 1, !likelier))
            });
        if !fits {
            self.bombs.truncate(before);
        }
        fits
    }

    /// Whether the count, and the numbers around the cell just decided, can be met by the cells left.
    fn can_still_fit(&self, place: usize) -> bool {
        let (size, undecided): (Size, &[Spot]) =
            (self.position.size(), &self.frontier[place + 1..]);
        let can_be_met = |near: Spot| {
            let among = |cells: &[Spot]| {
                size.around(near)
                    .filter(|cell| cells.contains(cell))
                    .count()
            };
            self.position.number(near).is_none_or(|number| {
                (among(&self.bombs)..=among(&self.bombs) + among(undecided))
                    .contains(&number.into())
            })
        };
        (self.bombs.len()..=self.bombs.len() + undecided.len() + self.unwatched)
            .contains(&self.position.bombs())
            && size.around(self.frontier[place]).all(can_be_met)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_exists_for_just_the_cells_that_are_not_safe() {
        // 1-2-1 along a wall: the bombs are under the ones, and the third is anywhere behind.
        let position: Position = "3x3x3\n121\nHHH\nHHH".parse().unwrap();
        let layout = |row, col| {
            layout_with_bomb(&position, Spot::new(row, col)).map(|mut bombs| {
                bombs.sort();
                bombs
            })
        };
        assert_eq!(layout(1, 1), None);
        assert_eq!(
            layout(2, 1),
            Some(vec![Spot::new(1, 0), Spot::new(1, 2), Spot::new(2, 1)])
        );
        assert_eq!(layout(1, 0).unwrap().len(), 3);
    }
}
