//! Expectimax over the numbers that a guess could show, and the moves that would follow.

use arrayvec::ArrayVec;

use super::candidates::{Candidate, candidates};
use super::outlook::{Baseline, DEAD_GUESS, Outlook, placement};
use crate::demineur::solver::knowledge::{Knowledge, Site};
use crate::demineur::solver::probabilities::{LayoutCounter, Probabilities, QUICK_BUDGET};

/// The work allowed for looking ahead, at each depth, over all the candidates of one guess.
const BUDGET: usize = 5_000_000;
/// Numbers that together are less likely than this are not looked at.
const NEGLIGIBLE: f64 = 0.01;
/// The best outlook that is hoped for, on average, from the numbers not yet looked at.
const HOPE: f64 = 0.04;
/// Keeps rounding from deciding between equals.
const MARGIN: f64 = 1e-9;
/// At each further depth, the share of the best score that a guess needs to stay in the running.
const RIVALS: [f64; MOST_DEPTH] = [0.978, 0.992];
/// The most moves played after the guess itself.
pub(super) const MOST_DEPTH: usize = 2;
/// The most guesses that are deepened, and the most that are tried after another move.
const WIDTH: usize = 5;
/// Play goes on only after a number at least this likely, and that leaves no more leads than this.
const LEAST_LIKELIHOOD: f64 = 0.03;
const MOST_LEADS: usize = 3;
/// The weight of what a further move finds against the outlook before it, and what opening a lead
/// adds by merely using up a move. Both were fitted like the weights of the outlook.
const TRUST: f64 = 0.9;
const LEAD_BIAS: f64 = 0.007;

pub(super) struct Lookahead<'a> {
    counter: &'a mut LayoutCounter,
    baseline: Baseline,
    work_limit: usize,
}

impl Lookahead<'_> {
    /// The guess with the best outlook `depth` moves after it.
    pub(super) fn best_guess(
        knowledge: &mut Knowledge,
        counter: &mut LayoutCounter,
        probabilities: &Probabilities,
        depth: usize,
    ) -> Option<Site> {
        let mut lookahead: Lookahead = Lookahead {
            work_limit: counter.work() + BUDGET * (1 + depth),
            baseline: Baseline::of(knowledge, probabilities),
            counter,
        };
        let mut rivals: Vec<Candidate> = lookahead.candidates(knowledge, probabilities);
        // Iterative deepening, over ever fewer rivals.
        for (ply, &share) in RIVALS[..depth].iter().chain(&[1.0]).enumerate() {
            if rivals.len() < 2 || !probabilities.exact {
                break;
            }
            let ranked: Vec<(f64, Candidate)> =
                lookahead.rank(knowledge, probabilities, &rivals, ply, share);
            if ranked.is_empty() || (ply > 0 && lookahead.is_spent()) {
                break;
            }
            rivals = ranked
                .into_iter()
                .take(WIDTH)
                .map(|(_, rival)| rival)
                .collect();
        }
        rivals.first().map(|best| best.site)
    }

    fn is_spent(&self) -> bool {
        self.counter.work() > self.work_limit
    }

    fn candidates(
        &mut self,
        knowledge: &mut Knowledge,
        probabilities: &Probabilities,
    ) -> Vec<Candidate> {
        candidates(knowledge, self.counter, probabilities, self.work_limit)
    }

    /// The candidates that reach `share` of the best score, the best first. Of equals, which are
    /// mostly mirror images, only the first is kept.
    fn rank(
        &mut self,
        knowledge: &mut Knowledge,
        probabilities: &Probabilities,
        candidates: &[Candidate],
        depth: usize,
        share: f64,
    ) -> Vec<(f64, Candidate)> {
        let mut ranked: Vec<(f64, Candidate)> = Vec::new();
        let bar = |ranked: &[(f64, Candidate)]| ranked.first().map_or(0.0, |best| share * best.0);
        for &candidate in candidates {
            if !self.is_spent()
                && let Some(score) =
                    self.score(knowledge, probabilities, candidate, depth, bar(&ranked))
                && ranked
                    .iter()
                    .all(|(other, _)| (other - score).abs() > MARGIN)
            {
                let place: usize = ranked.partition_point(|&(other, _)| other > score);
                ranked.insert(place, (score, candidate));
            }
        }
        let least: f64 = bar(&ranked);
        ranked.retain(|&(score, _)| score >= least);
        ranked
    }

    /// The worth of a move, weighed by the outlook `depth` moves later. `None` once it is unlikely
    /// to reach `to_beat`.
    fn score(
        &mut self,
        knowledge: &mut Knowledge,
        probabilities: &Probabilities,
        Candidate {
            site,
            safety,
            worth,
        }: Candidate,
        depth: usize,
        to_beat: f64,
    ) -> Option<f64> {
        let is_guess: bool = safety < 1.0;
        let place: f64 = if is_guess {
            placement(knowledge, site)
        } else {
            0.0
        };
        let needed: f64 = (to_beat / worth).ln() - place;
        let (mut sum, mut seen): (f64, f64) = (0.0, 0.0);
        for number in numbers(knowledge, probabilities, site) {
            if seen > 1.0 - NEGLIGIBLE {
                break;
            } else if sum + (1.0 - seen) * HOPE <= needed {
                return None;
            }
            knowledge.suppose(|knowledge| {
                knowledge.open(site, number);
                if let Ok(after) = self.counter.probabilities(knowledge, QUICK_BUDGET) {
                    let likelihood: f64 =
                        (after.log_layouts - probabilities.log_layouts).exp() / safety;
                    let depth: usize = if likelihood < LEAST_LIKELIHOOD {
                        0
                    } else {
                        depth
                    };
                    let is_dead: bool = is_guess && likelihood > 1.0 - 1e-7;
                    sum += likelihood
                        * (self.value(knowledge, after, depth) + DEAD_GUESS * f64::from(is_dead));
                    seen += likelihood;
                }
            });
        }
        Some(worth * (place + sum / seen).exp()).filter(|score| score.is_finite())
    }

    /// The outlook of a position after `depth` more moves: a lead if it has one, else a guess.
    fn value(
        &mut self,
        knowledge: &mut Knowledge,
        mut probabilities: Probabilities,
        depth: usize,
    ) -> f64 {
        probabilities.hand_over_frontier(knowledge);
        let Outlook {
            value,
            leads,
            best_lead,
        }: Outlook = self.baseline.outlook(knowledge, &probabilities);
        if depth == 0
            || leads > MOST_LEADS
            || !probabilities.exact
            || self.is_spent()
            || knowledge.read_clues().is_err()
        {
            return value;
        }
        let score: Option<f64> = if let Some(site) = best_lead {
            let lead: Candidate = Candidate {
                site,
                safety: 1.0,
                worth: 1.0,
            };
            let score: Option<f64> = self.score(knowledge, &probabilities, lead, depth - 1, 0.0);
            score.map(|score| score - LEAD_BIAS)
        } else {
            let mut guesses: Vec<Candidate> = self.candidates(knowledge, &probabilities);
            guesses.truncate(WIDTH);
            let ranked: Vec<(f64, Candidate)> =
                self.rank(knowledge, &probabilities, &guesses, depth - 1, 1.0);
            ranked.first().map(|&(score, _)| score)
        };
        score.map_or(value, |score| value + TRUST * (score - 1.0 - value))
    }
}

/// The numbers that a cell could show, the likeliest first as far as can be told at a glance.
fn numbers(knowledge: &Knowledge, probabilities: &Probabilities, site: Site) -> ArrayVec<u8, 9> {
    let fewest: u8 = knowledge.bombs_around(site);
    let chances = knowledge
        .unknown_around(site)
        .map(|near| probabilities.chance(near));
    let expected: f64 = f64::from(fewest) + chances.sum::<f64>();
    let mut numbers: ArrayVec<u8, 9> =
        (fewest..=fewest + knowledge.unknown_neighbours(site)).collect();
    numbers.sort_by_key(|&number| ((f64::from(number) - expected).abs() * 100.0) as u32);
    numbers
}
