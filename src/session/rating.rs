//! A person's rating, by Glicko-2, and the steps that it is measured against.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::storage::archive::summary::Verdict;
use crate::storage::progress::{Progress, RatedResult};

/// A newcomer's: that of `level2`, and of the easiest puzzles.
const START: Glicko2Rating = Glicko2Rating {
    rating: 550.0,
    deviation: 350.0,
    volatility: 0.06,
};

/// How well the rating of a rung or a grade is known.
const STEP_DEVIATION: f64 = 50.0;

/// With a wider deviation than this, a rating is only a first guess.
const PROVISIONAL: f64 = 110.0;

pub(crate) const LADDER: Scale = Scale {
    first: 400,
    step: 150,
};
pub(crate) const GRADES: Scale = Scale {
    first: 550,
    step: 250,
};

/// The pool of the puzzles. Any other is a variant.
pub(crate) const PUZZLES: &str = "puzzles";

/// Steps of fixed ratings, numbered from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    first: i32,
    step: i32,
}

impl Scale {
    pub(crate) fn rating_of(self, step: usize) -> i32 {
        self.first + self.step * (step as i32 - 1)
    }

    /// The nearest of the first so many steps.
    pub(crate) fn nearest(self, rating: Rating, steps: usize) -> usize {
        let above_first: f64 = f64::from(rating.points() - self.first) / f64::from(self.step);
        (1 + above_first.round().max(0.0) as usize).min(steps)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rating {
    glicko: Glicko2Rating,
    /// Until a game is not won, nothing says how strong the person may be.
    has_won_all: bool,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating {
            glicko: START,
            has_won_all: true,
        }
    }
}

impl Rating {
    pub(crate) fn is_provisional(self) -> bool {
        self.glicko.deviation > PROVISIONAL
    }

    pub(crate) fn of(progress: &Progress, pool: &str) -> Rating {
        Rating::history(progress, pool).pop().unwrap_or_default()
    }

    /// The rating after each result of a pool.
    pub(crate) fn history(progress: &Progress, pool: &str) -> Vec<Rating> {
        let follow = |rating: &mut Rating, result: &RatedResult| {
            *rating = rating.after(result.against, result.verdict);
            Some(*rating)
        };
        progress
            .results(pool)
            .into_iter()
            .scan(Rating::default(), follow)
            .collect()
    }

    pub(crate) fn points(self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub(crate) fn deviation(self) -> i32 {
        self.glicko.deviation.round() as i32
    }

    /// Each game is a rating period of its own. The deviation stays a newcomer's for as long as
    /// every game is won, or an expert would need a hundred games to climb to their rung.
    fn after(self, against: i32, verdict: Verdict) -> Rating {
        let opponent: Glicko2Rating = Glicko2Rating {
            rating: against.into(),
            deviation: STEP_DEVIATION,
            ..START
        };
        let outcome: Outcomes = match verdict {
            Verdict::Won => Outcomes::WIN,
            Verdict::Drawn => Outcomes::DRAW,
            Verdict::Lost => Outcomes::LOSS,
        };
        let (mut glicko, _) = glicko2(&self.glicko, &opponent, &outcome, &Glicko2Config::new());
        let has_won_all: bool = self.has_won_all && verdict == Verdict::Won;
        if has_won_all {
            glicko.deviation = START.deviation;
        }
        glicko.rating = glicko.rating.max(0.0);
        Rating {
            glicko,
            has_won_all,
        }
    }
}

/// A question mark follows one that is provisional.
impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doubt: &str = if self.is_provisional() { "?" } else { "" };
        write!(formatter, "{}{doubt}", self.points())
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random;

    /// Glickman's formulas by hand: g = 0.9876, E = 0.5, so the deviation is 248.2 and the step 175.2.
    #[test]
    fn a_first_game_against_an_equal_moves_the_rating_by_175() {
        let after = |verdict| Rating::default().after(550, verdict);
        assert_eq!(
            [Verdict::Won, Verdict::Drawn, Verdict::Lost].map(|verdict| after(verdict).points()),
            [725, 550, 375]
        );
        assert_eq!(after(Verdict::Lost).deviation(), 248);
    }

    #[test]
    fn the_nearest_rung_gives_players_of_any_strength_an_even_game() {
        for seed in 0..10 {
            let (mut rng, mut wins) = (random::seeded(seed), 0);
            for player in 0..50 {
                let strength = 400.0 + 2850.0 * f64::from(player) / 49.0;
                let mut rating = Rating::default();
                for game in 1..=40 {
                    let against = LADDER.rating_of(LADDER.nearest(rating, 20));
                    let is_won = rng.random_bool(
                        1.0 / (1.0 + 10f64.powf((f64::from(against) - strength) / 400.0)),
                    );
                    rating =
                        rating.after(against, if is_won { Verdict::Won } else { Verdict::Lost });
                    wins += usize::from(is_won && game > 10);
                }
            }
            assert!((600..=900).contains(&wins), "{wins} of 1500");
        }
    }
}
