//! The score of a match, and what it says about strength.

use std::collections::HashMap;
use std::time::Duration;

use super::Played;
use crate::game::{Game, Outcome};
use crate::record::seating::Seat;

/// Standard deviations on each side of a 95 % interval.
const CONFIDENCE: f64 = 1.96;

/// The chance that a bound at 95 % is wrong.
const RISK: f64 = 0.05;

/// The games of a match, counted for its first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
    /// How many pairs of games on one opening gave 0 half points, 1, and so on to 4.
    pairs: [usize; 5],
    thinking: [(Duration, u32); 2],
}

/// The share of the points that a lead in Elo points is worth.
pub(super) fn expected_share(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

fn lead_of(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

/// Counts games as they end, in any order, and joins the two of each opening.
#[derive(Default)]
pub(super) struct Scorer {
    pub(super) tally: Tally,
    /// The half points of each game whose twin has not ended, by the number of their pair.
    unpaired: HashMap<usize, usize>,
}

impl Scorer {
    pub(super) fn count<G: Game>(&mut self, played: &Played<G>) {
        let tally: &mut Tally = &mut self.tally;
        let (count, half_points): (&mut usize, usize) = match played.outcome {
            Outcome::Win(side) if played.record.seat_of(side) == Seat::One => (&mut tally.wins, 2),
            Outcome::Draw => (&mut tally.draws, 1),
            Outcome::Win(_) => (&mut tally.losses, 0),
        };
        *count += 1;
        for (total, game) in tally.thinking.iter_mut().zip(played.thinking) {
            *total = (total.0 + game.0, total.1.saturating_add(game.1));
        }
        match self.unpaired.remove(&(played.number / 2)) {
            Some(twin) => tally.count_pair(half_points + twin),
            None => drop(self.unpaired.insert(played.number / 2, half_points)),
        }
    }
}

impl Tally {
    /// Games played.
    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1; a draw is half a point.
    pub fn share(&self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (self.wins as f64 + self.draws as f64 / 2.0) / games as f64,
        }
    }

    /// The lead in Elo points. A clean sweep counts as if one more game had been drawn.
    pub fn elo(&self) -> f64 {
        lead_of(self.finite_share())
    }

    /// Half the width of the 95 % interval around [`Tally::elo`]. The two games of an opening are
    /// one sample, since they share its luck.
    pub fn elo_margin(&self) -> f64 {
        let share: f64 = self.finite_share();
        let (_, variance): (f64, f64) = self.mean_and_variance_of_pairs();
        let elo_per_share: f64 = 400.0 / (std::f64::consts::LN_10 * share * (1.0 - share));
        CONFIDENCE * (variance / (self.pair_count() as f64 + 1.0)).sqrt() * elo_per_share
    }

    /// If one player won every game, the smallest lead that would make that likely enough.
    /// A sweep bounds the lead on one side only.
    pub(super) fn least_lead_of_a_sweep(&self) -> Option<f64> {
        let is_sweep: bool = self.wins.max(self.losses) == self.games();
        (is_sweep && self.pair_count() > 0)
            .then(|| lead_of(RISK.powf(1.0 / self.pair_count() as f64)))
    }

    pub(super) fn pairs(&self) -> [usize; 5] {
        self.pairs
    }

    pub(super) fn pair_count(&self) -> usize {
        self.pairs.iter().sum()
    }

    /// Of a pair's share of its points.
    pub(super) fn mean_and_variance_of_pairs(&self) -> (f64, f64) {
        let shares =
            || (0..5).map(|half_points| (half_points as f64 / 4.0, self.pairs[half_points] as f64));
        let count: f64 = self.pair_count() as f64;
        let mean: f64 = match self.pair_count() {
            0 => 0.5,
            _ => shares().map(|(share, pairs)| share * pairs).sum::<f64>() / count,
        };
        // Half a pair won and half a pair lost are added, or a short one-sided match would look certain.
        let with_doubt = shares().chain([(0.0, 0.5), (1.0, 0.5)]);
        let spread: f64 = with_doubt
            .map(|(share, pairs)| pairs * (share - mean).powi(2))
            .sum();
        (mean, spread / (count + 1.0))
    }

    /// The mean time that player 0 or 1 took for a move.
    pub(crate) fn time_per_move(&self, player: usize) -> Duration {
        let (time, moves): (Duration, u32) = self.thinking[player];
        time / moves.max(1)
    }

    pub(super) fn count_pair(&mut self, half_points: usize) {
        self.pairs[half_points] += 1;
    }

    fn finite_share(&self) -> f64 {
        let least: f64 = 0.5 / (self.games() as f64 + 1.0);
        self.share().clamp(least, 1.0 - least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(wins: usize, draws: usize, losses: usize) -> Tally {
        Tally {
            wins,
            draws,
            losses,
            ..Tally::default()
        }
    }

    #[test]
    fn three_games_in_four_are_191_elo() {
        assert_eq!(tally(70, 10, 20).elo().round(), 191.0);
        assert_eq!(tally(20, 10, 70).elo().round(), -191.0);
    }

    #[test]
    fn the_margin_of_an_even_match_is_that_of_a_fair_coin() {
        // 1.96 * sqrt(0.25 / 10,000) of the points, at 695 Elo for all of them.
        let even = Tally {
            pairs: [1250, 0, 2500, 0, 1250],
            ..tally(5000, 0, 5000)
        };
        assert!((even.elo_margin() - 6.81).abs() < 0.01);
    }

    #[test]
    fn openings_that_each_player_wins_once_add_no_doubt() {
        // A tenth of the pairs are decisive, not half: the margin is a fifth's root of the coin's.
        let even = Tally {
            pairs: [250, 0, 4500, 0, 250],
            ..tally(5000, 0, 5000)
        };
        assert!((even.elo_margin() - 6.81 * 0.2_f64.sqrt()).abs() < 0.01);
    }

    #[test]
    fn a_sweep_bounds_the_lead_on_one_side() {
        // 0.8074 to the power 14 is 0.05, and 80.74 % of the points are 249 Elo.
        let sweep = Tally {
            pairs: [0, 0, 0, 0, 14],
            ..tally(28, 0, 0)
        };
        assert_eq!(sweep.least_lead_of_a_sweep().map(f64::round), Some(249.0));
        assert_eq!(Tally { draws: 1, ..sweep }.least_lead_of_a_sweep(), None);
    }

    #[test]
    fn a_sweep_and_a_match_of_draws_are_neither_infinite_nor_certain() {
        for tally in [
            Tally {
                pairs: [0, 0, 0, 0, 5],
                ..tally(10, 0, 0)
            },
            tally(0, 0, 1),
            Tally {
                pairs: [0, 0, 5, 0, 0],
                ..tally(0, 10, 0)
            },
            tally(0, 0, 0),
        ] {
            assert!(
                tally.elo().is_finite()
                    && tally.elo_margin().is_finite()
                    && tally.elo_margin() > 50.0
            );
        }
    }
}
