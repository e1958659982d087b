//! The best guess, when no cell is proved safe.

use super::endgame::{self, MOST_CELLS};
use super::fifty_fifty::{FiftyFifties, fifty_fifties};
use super::knowledge::{Knowledge, Site, State};
use super::probabilities::{LayoutCounter, Probabilities, QUICK_BUDGET};

/// The most layouts of an endgame that is searched, and the work allowed for that search.
const ENDGAME_LAYOUTS: usize = 2000;
const ENDGAME_BUDGET: usize = 300_000;
/// A candidate is worth at least this much of the best one.
const CUT_OFF: f64 = 0.9;
/// The most interior cells tried beside the frontier.
const INTERIOR_TRIED: usize = 8;
/// The share of a sunk risk that is forgiven.
const FORGIVEN: f64 = 0.9;
/// The weight of the second safest next move: it is better to have a choice.
const SECOND_CHOICE: f64 = 0.2;
/// What a proved safe cell is worth beyond one safe move.
const PROGRESS_BONUS: f64 = 0.02;
/// What is left of the score of a cell that can show only one number.
const DEAD_CELL_DISCOUNT: f64 = 0.9;
/// Numbers that together are less likely than this are not looked at.
const NEGLIGIBLE: f64 = 1e-3;
/// The work allowed for looking ahead, over all the candidates of one guess.
const LOOKAHEAD_BUDGET: usize = 5_000_000;

/// A cell worth a closer look.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    site: Site,
    safety: f64,
    /// Its safety, raised for the risk that is sunk in any case.
    worth: f64,
}

/// Chooses a cell and gives its chance of a bomb. `probabilities` must hold no certainty.
pub(super) fn best_guess(
    knowledge: &mut Knowledge,
    counter: &mut LayoutCounter,
    probabilities: &Probabilities,
) -> Option<(Site, f64)> {
    let site: Site = solved_guess(knowledge, probabilities)
        .or_else(|| judged_guess(knowledge, counter, probabilities))?;
    Some((site, probabilities.chance(site)))
}

/// The perfect guess for the whole board, or else for a region that nothing outside can help.
fn solved_guess(knowledge: &mut Knowledge, probabilities: &Probabilities) -> Option<Site> {
    if probabilities.exact
        && knowledge.unknown() <= MOST_CELLS
        && probabilities.log_layouts < (ENDGAME_LAYOUTS as f64).ln()
    {
        let mut sites: Vec<Site> = probabilities
            .frontier
            .iter()
            .map(|&(site, _)| site)
            .collect();
        sites.extend(
            knowledge
                .unknown_sites()
                .filter(|&site| knowledge.is_interior(site)),
        );
        let bombs: usize = knowledge.bombs_left().ok()?;
        if let Some(site) =
            endgame::best_guess(knowledge, &sites, bombs, ENDGAME_LAYOUTS, ENDGAME_BUDGET)
        {
            return Some(site);
        }
    }
    probabilities
        .fixed_regions
        .iter()
        .filter(|(range, _)| range.len() <= MOST_CELLS)
        .find_map(|(range, bombs)| {
            let sites: Vec<Site> = probabilities.frontier[range.clone()]
                .iter()
                .map(|&(site, _)| site)
                .collect();
            let sealed: bool = sites.iter().all(|&site| {
                knowledge
                    .unknown_around(site)
                    .all(|near| sites.contains(&near))
            });
            sealed.then(|| {
                endgame::best_guess(knowledge, &sites, *bombs, ENDGAME_LAYOUTS, ENDGAME_BUDGET)
            })?
        })
}

/// The guess most likely to be survived together with the move after it.
fn judged_guess(
    knowledge: &mut Knowledge,
    counter: &mut LayoutCounter,
    probabilities: &Probabilities,
) -> Option<Site> {
    let work_limit: usize = counter.work() + LOOKAHEAD_BUDGET;
    let candidates: Vec<Candidate> = candidates(knowledge, counter, probabilities, work_limit);
    let mut best: (f64, Site) = (0.0, candidates.first()?.site);
    for candidate in candidates {
        if !probabilities.exact || counter.work() > work_limit {
            break;
        }
        let score: f64 = score(knowledge, counter, probabilities, candidate, best.0);
        // The margin keeps rounding from deciding between equals.
        if score > best.0 + 1e-9 {
            best = (score, candidate.site);
        }
    }
    Some(best.1)
}

/// The cells nearly as safe as the safest, the most promising first.
fn candidates(
    knowledge: &mut Knowledge,
    counter: &mut LayoutCounter,
    probabilities: &Probabilities,
    work_limit: usize,
) -> Vec<Candidate> {
    let mut cells: Vec<(Site, f64)> = probabilities.frontier.clone();
    if let Some(chance) = probabilities.interior {
        cells.extend(
            interior_candidates(knowledge)
                .into_iter()
                .map(|site| (site, chance)),
        );
    }
    let sites: Vec<Site> = cells.iter().map(|&(site, _)| site).collect();
    let fifty_fifties: FiftyFifties = if probabilities.exact {
        fifty_fifties(knowledge, counter, probabilities, &sites, work_limit)
    } else {
        FiftyFifties::default()
    };
    if !fifty_fifties.forced.is_empty() {
        cells = fifty_fifties
            .forced
            .iter()
            .map(|&site| (site, probabilities.chance(site)))
            .collect();
    }
    let mut candidates: Vec<Candidate> = cells
        .into_iter()
        .map(|(site, chance)| {
            let sunk: f64 = fifty_fifties
                .sunk_risk
                .get(&site)
                .map_or(0.0, |sunk| sunk.min(chance).min(1.0 - chance));
            Candidate {
                site,
                safety: 1.0 - chance,
                worth: 1.0 - chance + FORGIVEN * sunk,
            }
        })
        .collect();
    if fifty_fifties.forced.is_empty()
        && candidates
            .iter()
            .any(|candidate| !is_dead(knowledge, candidate.site))
    {
        candidates.retain(|candidate| !is_dead(knowledge, candidate.site));
    }
    candidates.sort_by_key(|candidate| std::cmp::Reverse((candidate.worth * 1e9).round() as u64));
    let least: f64 = candidates.first().map_or(0.0, |best| CUT_OFF * best.worth);
    candidates.retain(|candidate| candidate.worth >= least);
    candidates
}

/// Interior cells are equally safe, and those with few interior neighbours tell the most.
fn interior_candidates(knowledge: &Knowledge) -> Vec<Site> {
    let mut interior: Vec<bool> = vec![false; knowledge.sites()];
    knowledge
        .unknown_sites()
        .for_each(|site| interior[site] = true);
    for clue in knowledge.clues() {
        knowledge
            .unknown_around(clue.site)
            .for_each(|site| interior[site] = false);
    }
    let mut ranked: Vec<(usize, Site)> = Vec::new();
    // Cells that touch no frontier cell differ only by their number of neighbours.
    let mut remote: Option<(usize, Site)> = None;
    for site in (0..interior.len()).filter(|&site| interior[site]) {
        let neighbours: usize = knowledge.unknown_around(site).count();
        let free: usize = knowledge
            .unknown_around(site)
            .filter(|&near| interior[near])
            .count();
        if free < neighbours {
            ranked.push((2 * free + neighbours, site));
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
        sites.extend(interior.iter().position(|&interior| interior));
    }
    sites
}

/// Whether the number of a cell is plainly known before it is opened.
fn is_dead(knowledge: &Knowledge, site: Site) -> bool {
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

/// The chance to live through this guess and the next move, with a bonus for progress. It stops
/// early, with a low score, once it cannot reach `to_beat`.
fn score(
    knowledge: &mut Knowledge,
    counter: &mut LayoutCounter,
    probabilities: &Probabilities,
    candidate: Candidate,
    to_beat: f64,
) -> f64 {
    let Candidate {
        site,
        safety,
        worth,
    }: Candidate = candidate;
    let fewest: u8 = knowledge.bombs_around(site);
    let most: u8 = fewest + knowledge.unknown_around(site).count() as u8;
    let expected: f64 = f64::from(fewest)
        + knowledge
            .unknown_around(site)
            .map(|near| probabilities.chance(near))
            .sum::<f64>();
    let mut numbers: Vec<u8> = (fewest..=most).collect();
    numbers.sort_by_key(|&number| ((f64::from(number) - expected).abs() * 100.0) as u32);
    let (mut score, mut unseen): (f64, f64) = (0.0, 1.0);
    for number in numbers {
        if worth * (score + unseen * (1.0 + PROGRESS_BONUS)) <= to_beat || unseen < NEGLIGIBLE {
            break;
        }
        let known: usize = knowledge.settled().len();
        knowledge.suppose(|knowledge| {
            knowledge.open(site, number);
            if let Ok(after) = counter.probabilities(knowledge, QUICK_BUDGET) {
                let likelihood: f64 =
                    (after.log_layouts - probabilities.log_layouts).exp() / safety;
                let discount: f64 = if likelihood > 1.0 - 1e-7 {
                    DEAD_CELL_DISCOUNT
                } else {
                    1.0
                };
                score += likelihood * discount * outlook(knowledge, &after, known);
                unseen -= likelihood;
            }
        });
    }
    // The numbers not looked at are taken to be middling.
    worth * (score + unseen.max(0.0) * 0.8)
}

/// The safety of the next move, once a guess has gone well. `known` is how many cells were
/// settled before that guess.
fn outlook(knowledge: &mut Knowledge, probabilities: &Probabilities, known: usize) -> f64 {
    probabilities.settle_frontier(knowledge);
    let is_lead = |&site: &Site| knowledge.state(site) == State::Safe && !is_dead(knowledge, site);
    if knowledge.settled()[known..].iter().any(is_lead)
        || knowledge.unknown() == 0
        || probabilities.interior == Some(0.0)
    {
        return 1.0 + PROGRESS_BONUS;
    }
    let mut risks: [f64; 2] = [probabilities.interior.unwrap_or(1.0); 2];
    for &(site, chance) in &probabilities.frontier {
        if chance > 0.0 && chance < risks[1] && !is_dead(knowledge, site) {
            risks = [risks[0].min(chance), risks[0].max(chance)];
        }
    }
    let [least, second]: [f64; 2] = risks.map(|risk| risk.min(0.5));
    1.0 - least - SECOND_CHOICE * (second - least)
}
