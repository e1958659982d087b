//! The odds of every unknown cell: regions are counted apart, then tied by the total of bombs.

use std::ops::Range;

use super::belief_propagation::{Estimate, estimate};
use super::counting_order::{Heading, OrderPlanner};
use super::knowledge::{Contradiction, Knowledge, Site, State};
use super::regions::Frontier;
use super::total::{Sharing, Tally, log_binomial, share};
use super::trellis::{Counted, Trellis, Uncounted, chance};

/// The work allowed for odds that a person asked for: about a second and 300 MB at worst.
pub(super) const FULL_BUDGET: usize = 60_000_000;
/// The work allowed for each of the many counts that go into choosing a guess.
pub(super) const QUICK_BUDGET: usize = 1_000_000;
/// What a region may cost for each of its clues even when the budget is spent.
const ALLOWANCE: usize = 200;

/// The odds of a position.
#[derive(Clone, Debug)]
pub(super) struct Probabilities {
    /// The chance of a bomb in each cell that touches a clue. Only a proof gives 0 or 1.
    pub(super) frontier: Vec<(Site, f64)>,
    /// The stretches of `frontier` that are whole regions with a fixed number of bombs.
    pub(super) fixed_regions: Vec<(Range<usize>, usize)>,
    /// The chance of a bomb in any other unknown cell, if there is one.
    pub(super) interior: Option<f64>,
    pub(super) log_layouts: f64,
    pub(super) exact: bool,
}

impl Probabilities {
    /// The chance of a bomb in one unknown cell.
    pub(super) fn chance(&self, site: Site) -> f64 {
        let listed: Option<&(Site, f64)> = self.frontier.iter().find(|(other, _)| *other == site);
        listed
            .map(|&(_, chance)| chance)
            .or(self.interior)
            .unwrap_or(1.0)
    }

    /// Hands `knowledge` the cells that are certain.
    pub(super) fn settle(&self, knowledge: &mut Knowledge) {
        if let Some(state) = self.interior.and_then(certainty) {
            let interior: Vec<Site> = knowledge
                .unknown_sites()
                .filter(|&site| knowledge.is_interior(site))
                .collect();
            interior
                .into_iter()
                .for_each(|site| knowledge.settle(site, state));
        }
        self.settle_frontier(knowledge);
    }

    /// Moves the certain cells of the frontier to `knowledge`, which may leave its regions in pieces.
    pub(super) fn hand_over_frontier(&mut self, knowledge: &mut Knowledge) {
        self.settle_frontier(knowledge);
        self.frontier
            .retain(|&(_, chance)| certainty(chance).is_none());
        self.fixed_regions.clear();
    }

    fn settle_frontier(&self, knowledge: &mut Knowledge) {
        for &(site, chance) in &self.frontier {
            if let Some(state) = certainty(chance) {
                knowledge.settle(site, state);
            }
        }
    }
}

fn certainty(chance: f64) -> Option<State> {
    match chance {
        0.0 => Some(State::Safe),
        1.0 => Some(State::Bomb),
        _ => None,
    }
}

/// The layouts of a position, before the odds of the regions' cells are worked out.
struct Count {
    regions: Vec<Counted>,
    sharing: Sharing,
    probabilities: Probabilities,
}

/// Counts layouts. It keeps its memory from one to the next.
#[derive(Debug, Default)]
pub(super) struct LayoutCounter {
    frontier: Frontier,
    planner: OrderPlanner,
    trellis: Trellis,
    work: usize,
}

impl LayoutCounter {
    /// The work of every count so far.
    pub(super) fn work(&self) -> usize {
        self.work
    }

    /// The odds of what is still unknown once single clues have been read.
    pub(super) fn probabilities(
        &mut self,
        knowledge: &mut Knowledge,
        budget: usize,
    ) -> Result<Probabilities, Contradiction> {
        let Count {
            regions,
            sharing,
            mut probabilities,
        }: Count = self.count(knowledge, budget)?;
        probabilities.frontier.reserve(self.frontier.cells());
        for (region, shares) in regions.iter().zip(&sharing.shares) {
            self.add_region(&mut probabilities, region, shares);
        }
        Ok(probabilities)
    }

    /// The logarithm of the number of layouts, if there are any and they can all be counted.
    pub(super) fn log_layouts(&mut self, knowledge: &mut Knowledge, budget: usize) -> Option<f64> {
        let counted: Probabilities = self.count(knowledge, budget).ok()?.probabilities;
        counted.exact.then_some(counted.log_layouts)
    }

    fn count(&mut self, knowledge: &mut Knowledge, budget: usize) -> Result<Count, Contradiction> {
        knowledge.read_clues()?;
        let bombs: usize = knowledge.bombs_left()?;
        let (regions, tangled): (Vec<Counted>, Vec<u32>) = self.count_regions(knowledge, budget)?;
        let mut tallies: Vec<Tally> = Vec::with_capacity(regions.len() + 2);
        tallies.extend(regions.iter().map(|region| self.tally(region)));
        let mut frontier: Vec<(Site, f64)> = Vec::new();
        if !tangled.is_empty() {
            let Estimate { chances, tally }: Estimate = estimate(
                &self.frontier,
                &tangled,
                knowledge.steps(),
                bombs,
                knowledge.unknown(),
            );
            frontier = chances;
            tallies.push(tally);
        }
        let interior_cells: usize = knowledge.unknown() - self.frontier.cells();
        let interior: Tally = interior_tally(&tallies, interior_cells, bombs)?;
        let fewest_interior: usize = interior.fewest;
        tallies.push(interior);
        let tilt: f64 = ((bombs as f64 + 0.5) / ((knowledge.unknown() - bombs) as f64 + 0.5)).ln();
        let sharing: Sharing = share(&tallies, bombs, tilt)?;
        let probabilities: Probabilities = Probabilities {
            frontier,
            fixed_regions: Vec::new(),
            interior: interior_chance(
                interior_cells,
                fewest_interior,
                &sharing.shares[tallies.len() - 1],
            ),
            log_layouts: sharing.log_layouts + log_binomial(interior_cells, fewest_interior),
            exact: sharing.exact && tangled.is_empty(),
        };
        Ok(Count {
            regions,
            sharing,
            probabilities,
        })
    }

    /// Whether the clues are shown to have no layout, whatever the total of bombs.
    pub(super) fn refutes(&mut self, knowledge: &mut Knowledge) -> bool {
        knowledge.read_clues().is_err() || self.count_regions(knowledge, QUICK_BUDGET).is_err()
    }

    /// Returns the regions that could be counted, and the constraints of the others.
    fn count_regions(
        &mut self,
        knowledge: &Knowledge,
        budget: usize,
    ) -> Result<(Vec<Counted>, Vec<u32>), Contradiction> {
        self.frontier
            .build(knowledge.clues(), knowledge.steps(), knowledge.sites());
        self.trellis.clear();
        let across: Heading = if knowledge.size().cols() >= knowledge.size().rows() {
            Heading::Rightwards {
                stride: knowledge.stride(),
            }
        } else {
            Heading::Downwards
        };
        let (mut counted, mut tangled): (Vec<Counted>, Vec<u32>) = (Vec::new(), Vec::new());
        for region in self.frontier.regions() {
            let mut outcome: Result<Counted, Uncounted> = Err(Uncounted::OverBudget);
            for (heading, part) in [(Heading::Nearest, 3), (across, 1)] {
                let allowed: usize = (budget.saturating_sub(self.trellis.work()) / part)
                    .max(ALLOWANCE * region.len());
                if matches!(outcome, Err(Uncounted::OverBudget))
                    && let Some(stages) = self.planner.plan(&self.frontier, region, heading)
                {
                    outcome = self.trellis.count(stages, allowed);
                }
            }
            match outcome {
                Ok(region) => counted.push(region),
                Err(Uncounted::OverBudget) => tangled.extend(region),
                Err(Uncounted::NoLayout) => return Err(Contradiction),
            }
        }
        self.work += self.trellis.work() + ALLOWANCE * tangled.len();
        Ok((counted, tangled))
    }

    fn tally(&self, region: &Counted) -> Tally {
        let (fewest, layouts): (usize, &[f64]) = self.trellis.layouts(region);
        Tally {
            fewest,
            logs: layouts.iter().map(|count| count.ln()).collect(),
        }
    }

    fn add_region(&mut self, probabilities: &mut Probabilities, region: &Counted, shares: &[f64]) {
        let start: usize = probabilities.frontier.len();
        self.trellis.odds(region, shares, |group, chance| {
            probabilities.frontier.extend(
                self.frontier.groups[group]
                    .sites
                    .iter()
                    .map(|&site| (site as Site, chance)),
            );
        });
        if let (bombs, [_]) = self.trellis.layouts(region) {
            probabilities
                .fixed_regions
                .push((start..probabilities.frontier.len(), bombs));
        }
    }
}

/// The interior cells take the bombs that the regions leave.
fn interior_tally(regions: &[Tally], cells: usize, bombs: usize) -> Result<Tally, Contradiction> {
    let fewest: usize = bombs.saturating_sub(regions.iter().map(Tally::most).sum());
    let most: usize = bombs
        .checked_sub(regions.iter().map(|tally| tally.fewest).sum())
        .ok_or(Contradiction)?;
    if fewest > cells {
        return Err(Contradiction);
    }
    Ok(Tally::free(cells, fewest, most.min(cells)))
}

fn interior_chance(cells: usize, fewest: usize, shares: &[f64]) -> Option<f64> {
    let terms = (fewest..).zip(shares);
    let bombs: f64 = terms
        .clone()
        .map(|(bombs, share)| share * bombs as f64)
        .sum();
    let safe: f64 = terms
        .map(|(bombs, share)| share * (cells - bombs) as f64)
        .sum();
    (cells > 0).then(|| chance(bombs, safe))
}
