//! What a position is worth once a guess has gone well, judged without looking further.
//!
//! The weights are a least-squares fit: rival guesses were played out on the same expert boards,
//! and the differences in their results were set against the differences in these terms. The unit
//! is a share of the chance of winning, so -0.1 is as bad as a risk of one in ten.

use super::candidates::is_dead;
use crate::demineur::solver::knowledge::{Knowledge, Site, State};
use crate::demineur::solver::probabilities::Probabilities;

/// More leads than this are worth no more.
const MOST_LEADS: usize = 8;
const LEAD: f64 = 0.0055;
/// What is lost when no lead is likely to settle all its neighbours.
const DULL_LEADS: f64 = -0.036;
/// With 0, 1, 2 or more leads: a constant, and the weight of the least risk on the board.
const BY_LEADS: [(f64, f64); 4] = [(0.03, -1.03), (0.0, -0.166), (0.0, 0.0), (0.0, 0.14)];
/// With no lead, the weight of how much worse the second safest cell is.
const SECOND_CHOICE: f64 = -0.32;
/// For each frontier cell: the weight of how much safer it is than the average, and of its variance.
const SAFE_FRONTIER: f64 = 0.031;
const DOUBTFUL_FRONTIER: f64 = -0.0175;
/// For the guess itself: each unknown neighbour, each interior one, and being interior.
const NEIGHBOUR: f64 = -0.0023;
const INTERIOR_NEIGHBOUR: f64 = 0.0045;
const INTERIOR: f64 = -0.0064;
/// A guess that can show only one number.
pub(super) const DEAD_GUESS: f64 = -0.06;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub(super) value: f64,
    /// The safe cells whose number may tell something, and the likeliest to.
    pub(super) leads: usize,
    pub(super) best_lead: Option<Site>,
}

/// The position before the guess, which those after it are compared with.
#[derive(Clone, Copy, Debug)]
pub(super) struct Baseline {
    settled: usize,
    density: f64,
    frontier: f64,
}

impl Baseline {
    pub(super) fn of(knowledge: &Knowledge, probabilities: &Probabilities) -> Baseline {
        let density: f64 = knowledge.bombs_left().unwrap_or(0) as f64 / knowledge.unknown() as f64;
        Baseline {
            settled: knowledge.settled().len(),
            density,
            frontier: frontier_value(probabilities, density),
        }
    }

    /// `knowledge` must hold the certainties of the frontier, and `probabilities` no longer.
    pub(super) fn outlook(&self, knowledge: &Knowledge, probabilities: &Probabilities) -> Outlook {
        let is_lead =
            |&site: &Site| knowledge.state(site) == State::Safe && !is_dead(knowledge, site);
        let (mut leads, mut settling_chances): (usize, f64) = (0, 0.0);
        let mut best: (f64, Option<Site>) = (-1.0, None);
        let fresh = knowledge.settled()[self.settled..].iter().copied();
        for lead in fresh.filter(is_lead).take(MOST_LEADS) {
            let chance: f64 = chance_to_settle(knowledge, probabilities, lead);
            (leads, settling_chances) = (leads + 1, settling_chances + chance);
            if chance > best.0 {
                best = (chance, Some(lead));
            }
        }
        if knowledge.unknown() == 0 || probabilities.interior == Some(0.0) {
            leads = MOST_LEADS;
        }
        let [least, second]: [f64; 2] = least_risks(knowledge, probabilities);
        let (constant, risk): (f64, f64) = BY_LEADS[leads.min(BY_LEADS.len() - 1)];
        let choice: f64 = if leads == 0 { second - least } else { 0.0 };
        let value: f64 = constant
            + risk * least
            + SECOND_CHOICE * choice
            + LEAD * leads as f64
            + DULL_LEADS * (-2.0 * settling_chances).exp()
            + (frontier_value(probabilities, self.density) - self.frontier);
        Outlook {
            value,
            leads,
            best_lead: best.1,
        }
    }
}

/// What the place of a guess is worth, whatever it shows.
pub(super) fn placement(knowledge: &Knowledge, site: Site) -> f64 {
    let interior = |site: Site| f64::from(knowledge.is_interior(site));
    let neighbours = knowledge.unknown_around(site);
    INTERIOR * interior(site)
        + neighbours
            .map(|near| NEIGHBOUR + INTERIOR_NEIGHBOUR * interior(near))
            .sum::<f64>()
}

/// Roughly, the chance that the unknown cells around a lead are all safe or all bombs.
fn chance_to_settle(knowledge: &Knowledge, probabilities: &Probabilities, lead: Site) -> f64 {
    let (mut safe, mut bombs): (f64, f64) = (1.0, 1.0);
    for chance in knowledge
        .unknown_around(lead)
        .map(|near| probabilities.chance(near))
    {
        (safe, bombs) = (safe * (1.0 - chance), bombs * chance);
    }
    safe + bombs
}

/// The risks of the two safest guesses.
fn least_risks(knowledge: &Knowledge, probabilities: &Probabilities) -> [f64; 2] {
    let mut risks: [f64; 2] = [probabilities.interior.unwrap_or(1.0).min(0.5); 2];
    for &(site, chance) in &probabilities.frontier {
        if chance < risks[1] && !is_dead(knowledge, site) {
            risks = [risks[0].min(chance), risks[0].max(chance)];
        }
    }
    risks
}

fn frontier_value(probabilities: &Probabilities, density: f64) -> f64 {
    let value = |&(_, chance): &(Site, f64)| {
        SAFE_FRONTIER * (density - chance).max(0.0) + DOUBTFUL_FRONTIER * chance * (1.0 - chance)
    };
    probabilities.frontier.iter().map(value).sum()
}
