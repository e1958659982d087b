//! Fifty-fifties: guesses that no later number can settle.
//!
//! Two layouts are twins when they differ in a few cells and every cell that could tell them apart
//! holds a bomb. One of the two is lost however the game goes on, so that part of a cell's risk is
//! no reason to avoid it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::knowledge::{Knowledge, Site, State};
use super::probabilities::{LayoutCounter, Probabilities, QUICK_BUDGET};

/// Twins that need more unknown cells than this to be bombs are too rare to matter.
const MOST_WITNESSES: usize = 3;
/// Nor are twins counted when a rough guess puts their chance below this.
const LEAST_CHANCE: f64 = 0.002;
const LONGEST_CHAIN: usize = 16;

/// Cells whose bombs and safe cells could change places.
#[derive(Debug)]
struct Swap {
    bombs: Vec<Site>,
    safe: Vec<Site>,
}

/// What twins say about the next guess.
#[derive(Debug, Default)]
pub(super) struct FiftyFifties {
    /// Cells whose whole risk must be run sooner or later.
    pub(super) forced: Vec<Site>,
    /// For other cells, the part of their risk that is so.
    pub(super) sunk_risk: FxHashMap<Site, f64>,
}

/// Looks for twins in and around `sites`, until the counter has done `work_limit`.
pub(super) fn fifty_fifties(
    knowledge: &mut Knowledge,
    counter: &mut LayoutCounter,
    probabilities: &Probabilities,
    sites: &[Site],
    work_limit: usize,
) -> FiftyFifties {
    let chances: FxHashMap<Site, f64> = probabilities.frontier.iter().copied().collect();
    let chance = |site: &Site| {
        chances
            .get(site)
            .copied()
            .or(probabilities.interior)
            .unwrap_or(0.0)
    };
    let mut swaps: Vec<Swap> = blocks(knowledge, sites);
    swaps.extend(chains(knowledge, probabilities));
    let mut fifty_fifties: FiftyFifties = FiftyFifties::default();
    for swap in &swaps {
        let Some(witnesses) = swap.witnesses(knowledge) else {
            continue;
        };
        let cells = swap.bombs.iter().chain(&swap.safe);
        let rough: f64 = witnesses.iter().map(chance).product::<f64>()
            * cells.clone().map(chance).fold(1.0, f64::min);
        if rough < LEAST_CHANCE || counter.work() > work_limit {
            continue;
        }
        let lost: f64 = swap.chance(knowledge, counter, &witnesses, probabilities.log_layouts);
        for site in cells.clone().chain(&witnesses) {
            *fifty_fifties.sunk_risk.entry(*site).or_default() += lost;
        }
        fifty_fifties
            .forced
            .extend(cells.filter(|site| lost > chance(site) * (1.0 - 1e-7)));
        if !fifty_fifties.forced.is_empty() {
            break;
        }
    }
    fifty_fifties
}

/// The pairs of neighbours and the squares of four that hold one of `sites`.
fn blocks(knowledge: &Knowledge, sites: &[Site]) -> Vec<Swap> {
    let below: usize = knowledge.stride();
    let mut corners: Vec<Site> = sites
        .iter()
        .flat_map(|&site| [site, site - 1, site - below, site - below - 1])
        .collect();
    corners.sort_unstable();
    corners.dedup();
    let unknown = |site: Site| knowledge.state(site) == State::Unknown;
    let shut = |sites: &[Site]| {
        sites
            .iter()
            .all(|&site| knowledge.state(site) != State::Open)
            && sites.iter().filter(|&&site| unknown(site)).count() <= MOST_WITNESSES
    };
    let mut swaps: Vec<Swap> = Vec::new();
    for site in corners.into_iter().filter(|&site| unknown(site)) {
        for (along, across) in [(1, below), (below, 1)] {
            let [before, after]: [Site; 2] = [site - along, site + 2 * along];
            if unknown(site + along)
                && shut(&[
                    before - across,
                    before,
                    before + across,
                    after - across,
                    after,
                    after + across,
                ])
            {
                swaps.push(Swap {
                    bombs: vec![site],
                    safe: vec![site + along],
                });
            }
        }
        if [site + 1, site + below, site + below + 1]
            .into_iter()
            .all(unknown)
            && shut(&[
                site - below - 1,
                site - below + 2,
                site + 2 * below - 1,
                site + 2 * below + 2,
            ])
        {
            swaps.push(Swap {
                bombs: vec![site, site + below + 1],
                safe: vec![site + 1, site + below],
            });
        }
    }
    swaps
}

/// Longer runs of even chances, in which any one cell decides all the others.
fn chains(knowledge: &mut Knowledge, probabilities: &Probabilities) -> Vec<Swap> {
    let mut seen: FxHashSet<Site> = FxHashSet::default();
    let mut swaps: Vec<Swap> = Vec::new();
    for &(site, _) in probabilities
        .frontier
        .iter()
        .filter(|(_, chance)| (chance - 0.5).abs() < 1e-9)
    {
        if seen.contains(&site) {
            continue;
        }
        let known: usize = knowledge.settled().len();
        let (bombs, safe): (Vec<Site>, Vec<Site>) = knowledge.suppose(|knowledge| {
            knowledge.settle(site, State::Bomb);
            let decided: &[Site] = if knowledge.read_clues().is_ok() {
                &knowledge.settled()[known..]
            } else {
                &[]
            };
            decided
                .iter()
                .partition(|&&site| knowledge.state(site) == State::Bomb)
        });
        seen.extend(bombs.iter().chain(&safe));
        if bombs.len() == safe.len() && (2..=LONGEST_CHAIN / 2).contains(&bombs.len()) {
            swaps.push(Swap { bombs, safe });
        }
    }
    swaps
}

impl Swap {
    /// The unknown cells whose number the swap would change; `None` if an open one's would.
    fn witnesses(&self, knowledge: &Knowledge) -> Option<Vec<Site>> {
        let mut changes: Vec<(Site, i8)> = Vec::new();
        for (sites, change) in [(&self.bombs, 1), (&self.safe, -1)] {
            changes.extend(
                sites
                    .iter()
                    .flat_map(|&site| knowledge.around(site))
                    .map(|near| (near, change)),
            );
        }
        changes.sort_unstable();
        let mut witnesses: Vec<Site> = Vec::new();
        for run in changes.chunk_by(|one, other| one.0 == other.0) {
            let site: Site = run[0].0;
            let balanced: bool = run.iter().map(|(_, change)| change).sum::<i8>() == 0;
            if balanced || self.bombs.contains(&site) || self.safe.contains(&site) {
                continue;
            }
            match knowledge.state(site) {
                State::Unknown => witnesses.push(site),
                State::Open | State::Safe => return None,
                State::Bomb | State::Outside => {}
            }
        }
        (witnesses.len() <= MOST_WITNESSES).then_some(witnesses)
    }

    /// The chance of one side of the swap, with a bomb on every witness.
    fn chance(
        &self,
        knowledge: &mut Knowledge,
        counter: &mut LayoutCounter,
        witnesses: &[Site],
        log_layouts: f64,
    ) -> f64 {
        knowledge.suppose(|knowledge| {
            self.bombs
                .iter()
                .chain(witnesses)
                .for_each(|&site| knowledge.settle(site, State::Bomb));
            self.safe
                .iter()
                .for_each(|&site| knowledge.settle(site, State::Safe));
            let probabilities: Option<Probabilities> = counter
                .probabilities(knowledge, QUICK_BUDGET)
                .ok()
                .filter(|probabilities| probabilities.exact);
            probabilities.map_or(0.0, |probabilities| {
                (probabilities.log_layouts - log_layouts).exp()
            })
        })
    }
}
