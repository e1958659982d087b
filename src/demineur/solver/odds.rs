//! The chance of a bomb in every hidden cell.

use super::knowledge::{Contradiction, Knowledge, Site, State};
use super::probabilities::{FULL_BUDGET, LayoutCounter, Probabilities};
use crate::demineur::rules::{Position, Size, Spot};

/// Each hidden cell's chance of holding a bomb, when all layouts that fit are equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    size: Size,
    chances: Vec<Option<f64>>,
    interior: Option<f64>,
    exact: bool,
}

impl Odds {
    /// The chance of a bomb at a place, or `None` if no hidden cell is there.
    ///
    /// It is 0 or 1 only where that is proved, even when the odds are approximate.
    pub fn chance(&self, spot: Spot) -> Option<f64> {
        self.size
            .contains(spot)
            .then(|| self.chances[self.size.index(spot)])?
    }

    /// Whether every layout was counted. If not, the position was too large for the budget.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The chance shared by the cells that touch no number, if they are in doubt.
    pub(crate) fn interior(&self) -> Option<f64> {
        self.interior
    }
}

impl Position {
    /// Works out the odds, counting the total of bombs.
    ///
    /// ```
    /// use ludotheque::demineur::{Position, Spot};
    ///
    /// let position: Position = "4x1x2\nH1HH\n".parse()?;
    /// let odds = position.odds()?;
    /// assert_eq!(odds.chance(Spot::new(0, 0)), Some(0.5));
    /// assert_eq!(odds.chance(Spot::new(0, 3)), Some(1.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no layout fits the numbers and the total.
    pub fn odds(&self) -> Result<Odds, Contradiction> {
        let mut knowledge: Knowledge = Knowledge::of(self);
        knowledge.deduce()?;
        let probabilities: Probabilities =
            LayoutCounter::default().probabilities(&mut knowledge, FULL_BUDGET)?;
        let chance = |site: Site| match knowledge.state(site) {
            State::Unknown => probabilities.interior,
            State::Safe => Some(0.0),
            State::Bomb => Some(1.0),
            State::Open | State::Outside => None,
        };
        let size: Size = self.size();
        let mut chances: Vec<Option<f64>> = Vec::with_capacity(size.cells());
        size.spots()
            .for_each(|spot| chances.push(chance(knowledge.site(spot))));
        for &(site, chance) in &probabilities.frontier {
            chances[size.index(knowledge.spot(site))] = Some(chance);
        }
        Ok(Odds {
            size,
            chances,
            interior: probabilities
                .interior
                .filter(|&chance| 0.0 < chance && chance < 1.0),
            exact: probabilities.exact,
        })
    }
}
