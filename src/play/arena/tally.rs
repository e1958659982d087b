//! The score of a match, and what it says about strength.

use std::time::Duration;

use super::Played;
use crate::game::{Game, Outcome};
use crate::record::seating::Seat;

/// Standard deviations on each side of a 95 % interval.
const CONFIDENCE: f64 = 1.96;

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
    thinking: [(Duration, u32); 2],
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
        let share: f64 = self.finite_share();
        400.0 * (share / (1.0 - share)).log10()
    }

    /// Half the width of the 95 % interval around [`Tally::elo`].
    pub fn elo_margin(&self) -> f64 {
        let share: f64 = self.finite_share();
        // Half a win and half a loss are added, or a short one-sided match would look certain.
        let games: f64 = self.games() as f64 + 1.0;
        let spread: f64 = (self.wins as f64 + 0.5) * (1.0 - share).powi(2)
            + self.draws as f64 * (0.5 - share).powi(2)
            + (self.losses as f64 + 0.5) * share.powi(2);
        let elo_per_share: f64 = 400.0 / (std::f64::consts::LN_10 * share * (1.0 - share));
        CONFIDENCE * spread.sqrt() / games * elo_per_share
    }

    /// The mean time that player 0 or 1 took for a move.
    pub(crate) fn time_per_move(&self, player: usize) -> Duration {
        let (time, moves): (Duration, u32) = self.thinking[player];
        time / moves.max(1)
    }

    pub(super) fn count<G: Game>(&mut self, played: &Played<G>) {
        match played.outcome {
            Outcome::Draw => self.draws += 1,
            Outcome::Win(side) if played.record.seat_of(side) == Seat::One => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
        }
        for (total, game) in self.thinking.iter_mut().zip(played.thinking) {
            *total = (total.0 + game.0, total.1.saturating_add(game.1));
        }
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
        assert!((tally(5000, 0, 5000).elo_margin() - 6.81).abs() < 0.01);
    }

    #[test]
    fn a_sweep_and_a_match_of_draws_are_neither_infinite_nor_certain() {
        for tally in [
            tally(10, 0, 0),
            tally(0, 0, 1),
            tally(0, 10, 0),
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
