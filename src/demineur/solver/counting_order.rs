//! The order in which a region's groups are counted.
//!
//! The cost of counting grows steeply with the clues that are begun and not yet finished, so the
//! order keeps those few.

use arrayvec::ArrayVec;

use super::regions::{Constraint, Frontier, Group};

/// The bombs that each unfinished clue still needs, four bits to a clue.
pub(super) type Needs = u128;

const SLOTS: usize = Needs::BITS as usize / 4;

/// What giving bombs to one group does to the unfinished clues.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub(super) group: usize,
    pub(super) cells: u8,
    /// The needs of the clues that this group begins.
    pub(super) begun: Needs,
    /// One bomb for each clue of the group.
    pub(super) unit: Needs,
    /// For each clue of the group: where its need is kept, and its cells in later groups.
    pub(super) clues: ArrayVec<(u8, u8), 8>,
}

#[derive(Clone, Copy, Debug)]
struct Progress {
    /// Where its need is kept, once it is begun.
    shift: Option<u8>,
    cells_left: u8,
    groups_left: u8,
}

/// How the next clue to finish is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    /// The one nearest to done, which follows a winding frontier well.
    Nearest,
    /// The leftmost or the topmost, which suits numbers strewn over an area.
    Rightwards {
        stride: usize,
    },
    Downwards,
}

/// Plans orders. It keeps its memory from one to the next.
#[derive(Debug, Default)]
pub(super) struct OrderPlanner {
    stages: Vec<Stage>,
    progress: Vec<Progress>,
    visited: Vec<bool>,
    unfinished: ArrayVec<u32, SLOTS>,
    slots_taken: u32,
}

impl OrderPlanner {
    /// The stages of a region, or `None` if too many clues would be unfinished at once.
    pub(super) fn plan(
        &mut self,
        frontier: &Frontier,
        region: &[u32],
        heading: Heading,
    ) -> Option<&[Stage]> {
        self.reset(frontier, region);
        let site = |constraint: u32| frontier.constraints[constraint as usize].clue.site;
        let rank = |planner: &OrderPlanner, constraint: u32| match heading {
            Heading::Nearest => (
                usize::from(planner.progress[constraint as usize].groups_left),
                0,
            ),
            Heading::Rightwards { stride } => (site(constraint) % stride, site(constraint)),
            Heading::Downwards => (site(constraint), 0),
        };
        let mut next: Option<u32> = match heading {
            Heading::Nearest => region.last().copied(),
            _ => region
                .iter()
                .copied()
                .min_by_key(|&constraint| rank(self, constraint)),
        };
        while let Some(constraint) = next {
            for &group in &frontier.constraints[constraint as usize].groups {
                if !std::mem::replace(&mut self.visited[group as usize], true) {
                    self.visit(frontier, group as usize)?;
                }
            }
            next = self
                .unfinished
                .iter()
                .copied()
                .min_by_key(|&constraint| rank(self, constraint));
        }
        Some(&self.stages)
    }

    fn reset(&mut self, frontier: &Frontier, region: &[u32]) {
        let blank: Progress = Progress {
            shift: None,
            cells_left: 0,
            groups_left: 0,
        };
        self.stages.clear();
        self.unfinished.clear();
        self.slots_taken = 0;
        self.progress.resize(frontier.constraints.len(), blank);
        self.visited.resize(frontier.groups.len(), false);
        for &index in region {
            let constraint: &Constraint = &frontier.constraints[index as usize];
            self.progress[index as usize] = Progress {
                shift: None,
                cells_left: constraint.clue.cells.count_ones() as u8,
                groups_left: constraint.groups.len() as u8,
            };
            constraint
                .groups
                .iter()
                .for_each(|&group| self.visited[group as usize] = false);
        }
    }

    fn visit(&mut self, frontier: &Frontier, group: usize) -> Option<()> {
        let Group { sites, constraints }: &Group = &frontier.groups[group];
        let mut stage: Stage = Stage {
            group,
            cells: sites.len() as u8,
            begun: 0,
            unit: 0,
            clues: ArrayVec::new(),
        };
        let mut slots_freed: u32 = 0;
        for &constraint in constraints {
            let progress: &mut Progress = &mut self.progress[constraint as usize];
            let shift: u8 = match progress.shift {
                Some(shift) => shift,
                None => {
                    self.unfinished.try_push(constraint).ok()?;
                    let slot: u32 = self.slots_taken.trailing_ones();
                    self.slots_taken |= 1 << slot;
                    stage.begun |= (frontier.constraints[constraint as usize].clue.need as Needs)
                        << (4 * slot);
                    *progress.shift.insert(4 * slot as u8)
                }
            };
            progress.cells_left -= stage.cells;
            progress.groups_left -= 1;
            slots_freed |= u32::from(progress.groups_left == 0) << (shift / 4);
            stage.unit |= 1 << shift;
            stage.clues.push((shift, progress.cells_left));
        }
        if slots_freed != 0 {
            self.slots_taken &= !slots_freed;
            self.unfinished
                .retain(|constraint| self.progress[*constraint as usize].groups_left > 0);
        }
        self.stages.push(stage);
        Some(())
    }
}
