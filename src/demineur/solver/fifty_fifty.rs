//! Fifty-fifties: guesses that no later number can settle.
//!
//! Two layouts are twins when they differ in a few cells and every cell that could tell them apart
//! holds a bomb. One of the two is lost however the game goes on, so that part of a cell's risk is
//! no reason to avoid it.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::knowledge::{Knowledge, Site, State};
use super::probabilities::{LayoutCounter, Probabilities, QUICK_BUDGET};

/// Twins that need more unknown cells than this to be bombs are too rare to weigh on a guess.
const MOST_WITNESSES: usize = 3;
/// Nor are twins counted when a rough guess puts their chance below this.
const LEAST_CHANCE: f64 = 0.002;
const LONGEST_CHAIN: usize = 16;
const LARGE_INTERIOR: usize = 30;

type Sites = ArrayVec<Site, { LONGEST_CHAIN / 2 }>;

/// Cells whose bombs and safe cells could change places with no open number changing.
#[derive(Debug)]
pub(super) struct Swap {
    pub(super) bombs: Sites,
    pub(super) safe: Sites,
    /// The unknown cells whose number would change.
    pub(super) witnesses: Sites,
}

/// What twins say about the next guess.
#[derive(Debug, Default)]
pub(super) struct FiftyFifties {
    /// Cells whose whole risk must be run sooner or later.
    pub(super) forced: Vec<Site>,
    /// For other cells, the part of their risk that is so.
    pub(super) sunk_risk: FxHashMap<Site, f64>,
}

impl FiftyFifties {
    /// Looks for the twins that bear on `sites`, until the counter has done `work_limit`.
    pub(super) fn of(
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
        let mut found: FiftyFifties = FiftyFifties::default();
        for swap in swaps(knowledge, probabilities, sites, MOST_WITNESSES) {
            let cells = swap.bombs.iter().chain(&swap.safe);
            let involved = cells.clone().chain(&swap.witnesses);
            let rough: f64 = swap.witnesses.iter().map(chance).product::<f64>()
                * cells.clone().map(chance).fold(1.0, f64::min);
            if rough < LEAST_CHANCE || counter.work() > work_limit {
                continue;
            }
            let lost: f64 = swap.chance(knowledge, counter, probabilities);
            involved.for_each(|&site| *found.sunk_risk.entry(site).or_default() += lost);
            found
                .forced
                .extend(cells.filter(|site| lost > chance(site) * (1.0 - 1e-7)));
            if !found.forced.is_empty() {
                break;
            }
        }
        found
    }
}

/// The swaps in and around `sites` that have no more than `most_witnesses`.
pub(super) fn swaps(
    knowledge: &mut Knowledge,
    probabilities: &Probabilities,
    sites: &[Site],
    most_witnesses: usize,
) -> Vec<Swap> {
    let mut swaps: Vec<Swap> = blocks(knowledge, sites, most_witnesses);
    swaps.extend(chains(knowledge, probabilities, most_witnesses));
    swaps.sort_by_key(|swap| swap.witnesses.len());
    swaps
}

/// The pairs of neighbours and the squares of four that hold one of `sites`.
fn blocks(knowledge: &Knowledge, sites: &[Site], most_witnesses: usize) -> Vec<Swap> {
    let below: usize = knowledge.stride();
    let unknown = |site: Site| knowledge.state(site) == State::Unknown;
    let mut corners: Vec<Site> = sites
        .iter()
        .flat_map(|&site| [site, site - 1, site - below, site - below - 1])
        .filter(|&site| unknown(site))
        .collect();
    corners.sort_unstable();
    corners.dedup();
    let mut swaps: Vec<Swap> = Vec::new();
    for site in corners {
        for (along, across) in [(1, below), (below, 1)] {
            if unknown(site + along) {
                let ends: [Site; 2] = [site - along, site + 2 * along];
                let changed = ends.map(|end| [end - across, end, end + across]);
                swaps.extend(Swap::new(
                    knowledge,
                    &[site],
                    &[site + along],
                    changed.as_flattened(),
                    most_witnesses,
                ));
            }
        }
        let (bombs, safe): ([Site; 2], [Site; 2]) =
            ([site, site + below + 1], [site + 1, site + below]);
        if bombs.into_iter().chain(safe).all(unknown) {
            let changed = [site - below, site + 2 * below].map(|row| [row - 1, row + 2]);
            swaps.extend(Swap::new(
                knowledge,
                &bombs,
                &safe,
                changed.as_flattened(),
                most_witnesses,
            ));
        }
    }
    swaps
}

/// Longer runs of even chances, in which any one cell decides all the others.
fn chains(
    knowledge: &mut Knowledge,
    probabilities: &Probabilities,
    most_witnesses: usize,
) -> Vec<Swap> {
    let mut seen: Vec<Site> = Vec::new();
    let mut swaps: Vec<Swap> = Vec::new();
    for &(site, _) in probabilities
        .frontier
        .iter()
        .filter(|(_, chance)| (chance - 0.5).abs() < 1e-9)
    {
        if seen
            .iter()
            .rev()
            .take(4 * LONGEST_CHAIN)
            .any(|&other| other == site)
        {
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
            let changed: Vec<Site> = changed_numbers(knowledge, &bombs, &safe);
            swaps.extend(Swap::new(
                knowledge,
                &bombs,
                &safe,
                &changed,
                most_witnesses,
            ));
        }
    }
    swaps
}

/// The other cells that do not touch as many of `bombs` as of `safe`.
fn changed_numbers(knowledge: &Knowledge, bombs: &[Site], safe: &[Site]) -> Vec<Site> {
    let mut changes: Vec<(Site, i8)> = Vec::new();
    for (sites, change) in [(bombs, 1), (safe, -1)] {
        let around = sites.iter().flat_map(|&site| knowledge.around(site));
        changes.extend(around.map(|near| (near, change)));
    }
    changes.sort_unstable();
    changes
        .chunk_by(|one, other| one.0 == other.0)
        .filter(|run| run.iter().map(|(_, change)| change).sum::<i8>() != 0)
        .map(|run| run[0].0)
        .filter(|site| !bombs.contains(site) && !safe.contains(site))
        .collect()
}

impl Swap {
    /// `None` if one of the cells whose number is `changed` is safe, or too many are unknown.
    fn new(
        knowledge: &Knowledge,
        bombs: &[Site],
        safe: &[Site],
        changed: &[Site],
        most_witnesses: usize,
    ) -> Option<Swap> {
        let mut witnesses: Sites = Sites::new();
        for &site in changed {
            match knowledge.state(site) {
                State::Unknown if witnesses.len() < most_witnesses => witnesses.push(site),
                State::Bomb | State::Outside => {}
                State::Unknown | State::Open | State::Safe => return None,
            }
        }
        Some(Swap {
            bombs: bombs.try_into().ok()?,
            safe: safe.try_into().ok()?,
            witnesses,
        })
    }

    /// The chance of one side of the swap, with a bomb on every witness.
    fn chance(
        &self,
        knowledge: &mut Knowledge,
        counter: &mut LayoutCounter,
        probabilities: &Probabilities,
    ) -> f64 {
        let bombs = self.bombs.iter().chain(&self.witnesses);
        // The cells of a large interior are all but independent.
        if let Some(chance) = probabilities.interior
            && knowledge.unknown() - probabilities.frontier.len() >= LARGE_INTERIOR
            && (bombs.clone().chain(&self.safe)).all(|&site| knowledge.is_interior(site))
        {
            return chance.powi(bombs.count() as i32) * (1.0 - chance).powi(self.safe.len() as i32);
        }
        knowledge.suppose(|knowledge| {
            bombs.for_each(|&site| knowledge.settle(site, State::Bomb));
            self.safe
                .iter()
                .for_each(|&site| knowledge.settle(site, State::Safe));
            let after: Option<f64> = counter.log_layouts(knowledge, QUICK_BUDGET);
            after.map_or(0.0, |after| (after - probabilities.log_layouts).exp())
        })
    }
}
