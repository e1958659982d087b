//! The sequential probability ratio test, which ends a match as soon as its result is clear.
//!
//! It weighs two guesses at the first player's lead against each other, with the normal
//! approximation of the generalised test, over pairs of games.

use super::tally::{Tally, expected_share};

/// The chance of accepting either guess when the other is true.
const ERROR_RATE: f64 = 0.05;

/// Before this many pairs, their spread is too uncertain to decide on.
pub(super) const LEAST_PAIRS: usize = 10;

pub(super) const LARGEST_ELO: f64 = 1000.0;

/// The two guesses, in Elo points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprt {
    pub(super) lower: f64,
    pub(super) upper: f64,
}

/// The guess that a test has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Lower,
    Upper,
}

impl Sprt {
    /// `0,10`: two leads, the smaller first.
    pub(super) fn read(text: &str) -> Option<Sprt> {
        let elo = |text: &str| {
            text.trim()
                .parse::<f64>()
                .ok()
                .filter(|elo| elo.abs() <= LARGEST_ELO)
        };
        let (lower, upper): (&str, &str) = text.split_once(',')?;
        Some(Sprt {
            lower: elo(lower)?,
            upper: elo(upper)?,
        })
        .filter(|test| test.lower < test.upper)
    }

    /// How far the ratio must go, either way, to decide.
    pub(super) fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The logarithm of how much likelier the upper guess makes these games than the lower.
    pub(super) fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        if tally.pair_count() == 0 {
            return 0.0;
        }
        let [lower, upper]: [f64; 2] = [self.lower, self.upper].map(expected_share);
        let (mean, variance): (f64, f64) = tally.mean_and_variance_of_pairs();
        tally.pair_count() as f64 * (upper - lower) * (2.0 * mean - lower - upper)
            / (2.0 * variance)
    }

    pub(super) fn verdict(self, tally: &Tally) -> Option<Verdict> {
        let ratio: f64 = self.log_likelihood_ratio(tally);
        (tally.pair_count() >= LEAST_PAIRS && ratio.abs() >= Sprt::bound()).then_some(
            if ratio > 0.0 {
                Verdict::Upper
            } else {
                Verdict::Lower
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random;

    /// How many of 1,000 tests of 0 against 30 accept 30, and their mean number of pairs. Each
    /// opening gives its first side an edge, as real ones do.
    fn simulate(lead: f64, edge: f64) -> (usize, usize) {
        let (test, mut rng) = (Sprt::read("0,30").unwrap(), random::seeded(1));
        let (mut accepted, mut pairs) = (0, 0);
        for _ in 0..1000 {
            let mut tally = Tally::default();
            while test.verdict(&tally).is_none() {
                let wins = [edge, -edge].map(|edge| rng.random_bool(expected_share(lead) + edge));
                tally.count_pair(2 * wins.iter().filter(|&&won| won).count());
            }
            accepted += usize::from(test.verdict(&tally) == Some(Verdict::Upper));
            pairs += tally.pair_count();
        }
        (accepted, pairs / 1000)
    }

    #[test]
    fn either_guess_is_wrongly_accepted_about_one_time_in_twenty() {
        for edge in [0.0, 0.35] {
            // Three standard deviations of a count of 50 in 1,000 are 21.
            assert!((25..=71).contains(&simulate(0.0, edge).0));
            assert!((929..=975).contains(&simulate(30.0, edge).0));
        }
    }

    #[test]
    fn pairs_cancel_the_luck_of_the_opening_and_a_large_lead_shows_soon() {
        // An edge of 0.35 leaves 51 % of a game's variance.
        let (even, lopsided) = (simulate(0.0, 0.0).1, simulate(0.0, 0.35).1);
        assert!(
            (40..=65).contains(&(100 * lopsided / even)),
            "{even} {lopsided}"
        );
        assert!(simulate(200.0, 0.0).1 < even / 8);
    }

    #[test]
    fn the_guesses_are_two_numbers_in_order() {
        assert_eq!(
            Sprt::read("-5, 2.5"),
            Some(Sprt {
                lower: -5.0,
                upper: 2.5
            })
        );
        for text in ["", "5", "5,5", "10,0", "0,inf", "nan,1", "0,1,2"] {
            assert_eq!(Sprt::read(text), None, "{text}");
        }
    }
}
