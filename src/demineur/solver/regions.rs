//! The hidden cells that touch a number, sorted into groups and independent regions.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::knowledge::{Clue, Site, Steps};

/// Indexes of the few things that touch one cell or one clue.
pub(super) type Links = ArrayVec<u32, 8>;

const ABSENT: u32 = u32::MAX;

/// Cells that touch the very same clues, so that only their number of bombs matters.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) sites: Links,
    pub(super) constraints: Links,
}

/// A clue, as a number of bombs among some groups.
#[derive(Clone, Debug)]
pub(super) struct Constraint {
    pub(super) clue: Clue,
    pub(super) groups: Links,
}

/// Groups and constraints. It keeps its memory from one position to the next.
#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub(super) groups: Vec<Group>,
    pub(super) constraints: Vec<Constraint>,
    /// The constraints, region after region, each region from one end outwards.
    order: Vec<u32>,
    regions: Vec<Range<usize>>,
    /// Each cell met so far with its constraints, and for each site its rank in that list.
    cells: Vec<(Site, Links)>,
    ranks: Vec<u32>,
    reached: Vec<bool>,
}

impl Frontier {
    /// Sorts the cells of `clues`, whose sites are all below `sites`.
    pub(super) fn build(&mut self, clues: impl Iterator<Item = Clue>, steps: Steps, sites: usize) {
        self.ranks.resize(sites, ABSENT);
        self.constraints.clear();
        for clue in clues {
            for site in steps.from(clue.site, clue.cells) {
                if self.ranks[site] == ABSENT {
                    self.ranks[site] = self.cells.len() as u32;
                    self.cells.push((site, Links::new()));
                }
                self.cells[self.ranks[site] as usize]
                    .1
                    .push(self.constraints.len() as u32);
            }
            self.constraints.push(Constraint {
                clue,
                groups: Links::new(),
            });
        }
        self.form_groups();
        self.find_regions();
    }

    /// The constraints of each region. No cell touches two regions.
    pub(super) fn regions(&self) -> impl Iterator<Item = &[u32]> {
        self.regions.iter().map(|range| &self.order[range.clone()])
    }

    /// The groups of a region, each once.
    pub(super) fn groups_of(&self, region: &[u32]) -> impl Iterator<Item = usize> {
        region.iter().flat_map(move |&constraint| {
            let groups = self.constraints[constraint as usize]
                .groups
                .iter()
                .map(|&group| group as usize);
            groups.filter(move |&group| self.groups[group].constraints[0] == constraint)
        })
    }

    pub(super) fn cells(&self) -> usize {
        self.groups.iter().map(|group| group.sites.len()).sum()
    }

    fn form_groups(&mut self) {
        self.groups.clear();
        for (site, constraints) in self.cells.drain(..) {
            self.ranks[site] = ABSENT;
            let siblings: &Links = &self.constraints[constraints[0] as usize].groups;
            let same = |&&group: &&u32| {
                self.groups[group as usize]
                    .constraints
                    .iter()
                    .eq(&constraints)
            };
            if let Some(&group) = siblings.iter().find(same) {
                self.groups[group as usize].sites.push(site as u32);
                continue;
            }
            for &constraint in &constraints {
                self.constraints[constraint as usize]
                    .groups
                    .push(self.groups.len() as u32);
            }
            self.groups.push(Group {
                sites: Links::from_iter([site as u32]),
                constraints,
            });
        }
    }

    /// Searches breadth first, so the last constraint of a region lies at one of its ends.
    fn find_regions(&mut self) {
        self.order.clear();
        self.regions.clear();
        self.reached.clear();
        self.reached.resize(self.constraints.len(), false);
        for seed in 0..self.constraints.len() {
            if std::mem::replace(&mut self.reached[seed], true) {
                continue;
            }
            let start: usize = self.order.len();
            self.order.push(seed as u32);
            let mut next: usize = start;
            while let Some(&constraint) = self.order.get(next) {
                for &group in &self.constraints[constraint as usize].groups {
                    for &other in &self.groups[group as usize].constraints {
                        if !std::mem::replace(&mut self.reached[other as usize], true) {
                            self.order.push(other);
                        }
                    }
                }
                next += 1;
            }
            self.regions.push(start..next);
        }
    }
}
