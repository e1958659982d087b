//! The cells worth a closer look when none is safe.

use std::cmp::Reverse;

use crate::demineur::solver::fifty_fifty::FiftyFifties;
use crate::demineur::solver::knowledge::{Knowledge, Site, State};
use crate::demineur::solver::probabilities::{LayoutCounter, Probabilities};

/// A candidate is worth at least this much of the best one.
const CUT_OFF: f64 = 0.9;
/// The most interior cells tried beside the frontier.
const INTERIOR_TRIED: usize = 8;
/// The share of a sunk risk that is forgiven.
const FORGIVEN: f64 = 0.78;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) site: Site,
    pub(super) safety: f64,
    /// Its safety, raised for the risk that is sunk in any case.
    pub(super) worth: f64,
}

/// The cells nearly as safe as the safest, the most promising first.
pub(super) fn candidates(
    knowledge: &mut Knowledge,
    counter: &mut LayoutCounter,
    probabilities: &Probabilities,
    work_limit: usize,
) -> Vec<Candidate> {
    let mut cells: Vec<(Site, f64)> = probabilities.frontier.clone();
    if let Some(chance) = probabilities.interior {
        let interior: Vec<Site> = interior_candidates(knowledge, probabilities);
        cells.extend(interior.into_iter().map(|site| (site, chance)));
    }
    let sites: Vec<Site> = cells.iter().map(|&(site, _)| site).collect();
    let FiftyFifties { forced, sunk_risk }: FiftyFifties = if probabilities.exact {
        FiftyFifties::of(knowledge, counter, probabilities, &sites, work_limit)
    } else {
        FiftyFifties::default()
    };
    if !forced.is_empty() {
        let toss = |site: Site| Candidate {
            site,
            safety: 1.0 - probabilities.chance(site),
            worth: 1.0,
        };
        return forced.into_iter().map(toss).collect();
    }
    let candidate = |(site, chance): (Site, f64)| {
        let safety: f64 = 1.0 - chance;
        let sunk: f64 = sunk_risk
            .get(&site)
            .map_or(0.0, |sunk| sunk.min(chance).min(safety));
        Candidate {
            site,
            safety,
            worth: safety + FORGIVEN * sunk,
        }
    };
    let mut candidates: Vec<Candidate> = cells.into_iter().map(candidate).collect();
    // Rounding keeps the order of equals.
    candidates.sort_by_key(|candidate| Reverse((candidate.worth * 1e9 + 0.5) as u64));
    let is_alive = |candidate: &Candidate| !is_dead(knowledge, candidate.site);
    let best_alive: Option<Candidate> = candidates.iter().copied().find(is_alive);
    if let Some(best) = best_alive.or(candidates.first().copied()) {
        candidates.retain(|other| {
            other.worth >= CUT_OFF * best.worth && (best_alive.is_none() || is_alive(other))
        });
    }
    candidates
}

/// Interior cells are equally safe, and those with few interior neighbours tell the most.
fn interior_candidates(knowledge: &Knowledge, probabilities: &Probabilities) -> Vec<Site> {
    /// Marks a frontier cell, and is more than any count of neighbours.
    const ON_FRONTIER: u8 = 16;
    let mut frontier_around: Vec<u8> = vec![0; knowledge.sites()];
    for &(site, _) in &probabilities.frontier {
        frontier_around[site] += ON_FRONTIER;
        knowledge
            .unknown_around(site)
            .for_each(|near| frontier_around[near] += 1);
    }
    let interior = || {
        knowledge
            .unknown_sites()
            .filter(|&site| frontier_around[site] < ON_FRONTIER)
    };
    let mut ranked: Vec<(u8, Site)> = Vec::new();
    // Cells that touch no frontier cell differ only by their number of neighbours.
    let mut remote: Option<(u8, Site)> = None;
    for site in interior() {
        let neighbours: u8 = knowledge.unknown_neighbours(site);
        if frontier_around[site] > 0 {
            ranked.push((3 * neighbours - 2 * frontier_around[site], site));
        } else if neighbours > 0 && remote.is_none_or(|(fewest, _)| neighbours < fewest) {
            remote = Some((neighbours, site));
        }
    }
    ranked.sort_unstable();
    ranked.truncate(INTERIOR_TRIED);
    let mut sites: Vec<Site> = remote
        .into_iter()
        .chain(ranked)
        .map(|(_, site)| site)
        .collect();
    if sites.is_empty() {
        sites.extend(interior().next());
    }
    sites
}

/// Whether the number of a cell is plainly known before it is opened.
pub(super) fn is_dead(knowledge: &Knowledge, site: Site) -> bool {
    let ours = knowledge.unknown_around(site);
    let Some(first) = ours.clone().next() else {
        return true;
    };
    let mut clues = knowledge
        .around(first)
        .filter(|&clue| knowledge.state(clue) == State::Open);
    clues.any(|clue| {
        knowledge
            .unknown_around(clue)
            .filter(|&near| near != site)
            .eq(ours.clone())
    })
}
