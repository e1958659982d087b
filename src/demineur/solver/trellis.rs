//! Counts the layouts of a region without listing them.
//!
//! The groups get their bombs one after the other. Partial layouts that leave the same needs to
//! the unfinished clues have the same futures, so they share a node, which counts them by their
//! number of bombs. A pass back over the same nodes then gives each group's odds.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::counting_order::{Needs, Stage};

/// `WAYS[cells][bombs]`: the ways to put some bombs in a group.
const WAYS: [[f64; 9]; 9] = {
    let mut ways: [[f64; 9]; 9] = [[0.0; 9]; 9];
    let mut entry: usize = 0;
    while entry < 81 {
        let (cells, bombs): (usize, usize) = (entry / 9, entry % 9);
        if bombs == 0 {
            ways[cells][0] = 1.0;
        } else if cells > 0 {
            ways[cells][bombs] = ways[cells - 1][bombs - 1] + ways[cells - 1][bombs];
        }
        entry += 1;
    }
    ways
};

/// Above this, the weights of the backward pass could round to zero.
const MOST_LAYOUTS: f64 = 1e250;
/// The least chance given to a number of bombs that is possible at all.
const LEAST_SHARE: f64 = 1e-40;
/// Up to this many nodes, a layer is searched faster than it is hashed.
const SHORT_LAYER: usize = 24;
/// What an edge costs beside the counts that it carries, in the units of a budget.
const EDGE_COST: usize = 8;

#[derive(Clone, Copy, Debug)]
struct Node {
    fewest: u32,
    most: u32,
    /// Where its counts start, one for each number of bombs from `fewest` to `most`.
    start: u32,
}

impl Node {
    fn width(self) -> usize {
        (self.most - self.fewest) as usize + 1
    }

    fn counts(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.width()
    }

    /// The counts of `self` that those of `from` lead to, with `bombs` more.
    fn counts_after(self, from: Node, bombs: u8) -> Range<usize> {
        let start: usize = (self.start + from.fewest + u32::from(bombs) - self.fewest) as usize;
        start..start + from.width()
    }
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    bombs: u8,
}

#[derive(Clone, Debug)]
struct Layer {
    group: usize,
    cells: u8,
    edges: Range<usize>,
}

/// A region that has been counted.
#[derive(Clone, Debug)]
pub(super) struct Counted {
    layers: Range<usize>,
    end: Node,
}

/// Why a region was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Uncounted {
    NoLayout,
    OverBudget,
}

/// The nodes of every region of a position. It keeps its memory from one position to the next.
#[derive(Debug, Default)]
pub(super) struct Trellis {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    layers: Vec<Layer>,
    /// For each node and number of bombs: the partial layouts, and the weight of their futures.
    counts: Vec<f64>,
    futures: Vec<f64>,
    /// The needs of the nodes in the last layer, and in the one being made.
    needs: Vec<Needs>,
    next_needs: Vec<Needs>,
    next_ranks: FxHashMap<Needs, usize>,
    work: usize,
}

impl Trellis {
    pub(super) fn clear(&mut self) {
        self.truncate([0; 4]);
        self.futures.clear();
        self.work = 0;
    }

    /// The work done since `clear`, which bounds both time and memory.
    pub(super) fn work(&self) -> usize {
        self.work
    }

    /// Counts the layouts of a region, in at most about `budget` work.
    pub(super) fn count(&mut self, stages: &[Stage], budget: usize) -> Result<Counted, Uncounted> {
        let lengths: [usize; 4] = [
            self.nodes.len(),
            self.edges.len(),
            self.layers.len(),
            self.counts.len(),
        ];
        self.extend(stages, self.work + budget)
            .inspect_err(|_| self.truncate(lengths))
    }

    /// The fewest bombs of a region, and its layouts for that number and each one above.
    pub(super) fn layouts(&self, region: &Counted) -> (usize, &[f64]) {
        (
            region.end.fewest as usize,
            &self.counts[region.end.counts()],
        )
    }

    /// Reports each group's chance of a bomb, given the chance of each number of bombs in the
    /// region. It is 0 or 1 only if no layout says otherwise.
    pub(super) fn odds(
        &mut self,
        region: &Counted,
        shares: &[f64],
        mut report: impl FnMut(usize, f64),
    ) {
        self.futures.resize(self.counts.len(), 0.0);
        for (index, &share) in region
            .end
            .counts()
            .zip(shares)
            .filter(|(_, share)| **share > 0.0)
        {
            self.futures[index] = share.max(LEAST_SHARE) / self.counts[index];
        }
        for layer in self.layers[region.layers.clone()].iter().rev() {
            let (mut bombs, mut safe): (f64, f64) = (0.0, 0.0);
            for edge in &self.edges[layer.edges.clone()] {
                let from: Node = self.nodes[edge.from as usize];
                let after: Range<usize> =
                    self.nodes[edge.to as usize].counts_after(from, edge.bombs);
                let ways: f64 = WAYS[usize::from(layer.cells)][usize::from(edge.bombs)];
                let mut weight: f64 = 0.0;
                for (source, target) in from.counts().zip(after) {
                    let future: f64 = ways * self.futures[target];
                    self.futures[source] += future;
                    weight += self.counts[source] * future;
                }
                bombs += weight * f64::from(edge.bombs);
                safe += weight * f64::from(layer.cells - edge.bombs);
            }
            report(layer.group, chance(bombs, safe));
        }
    }

    fn truncate(&mut self, [nodes, edges, layers, counts]: [usize; 4]) {
        self.nodes.truncate(nodes);
        self.edges.truncate(edges);
        self.layers.truncate(layers);
        self.counts.truncate(counts);
    }

    fn extend(&mut self, stages: &[Stage], limit: usize) -> Result<Counted, Uncounted> {
        let first_layer: usize = self.layers.len();
        self.nodes.push(Node {
            fewest: 0,
            most: 0,
            start: self.counts.len() as u32,
        });
        self.counts.push(1.0);
        self.needs.clear();
        self.needs.push(0);
        for stage in stages {
            let (first_node, first_edge): (usize, usize) = (self.nodes.len(), self.edges.len());
            self.branch(stage);
            if self.needs.is_empty() {
                return Err(Uncounted::NoLayout);
            } else if self.work > limit {
                return Err(Uncounted::OverBudget);
            }
            self.carry_counts(stage.cells, first_node, first_edge);
            self.layers.push(Layer {
                group: stage.group,
                cells: stage.cells,
                edges: first_edge..self.edges.len(),
            });
        }
        // Every clue is finished, so the last layer is one node.
        let end: Node = self.nodes[self.nodes.len() - 1];
        if self.counts[end.counts()]
            .iter()
            .any(|&count| count > MOST_LAYOUTS)
        {
            return Err(Uncounted::OverBudget);
        }
        Ok(Counted {
            layers: first_layer..self.layers.len(),
            end,
        })
    }

    /// Makes the next layer's nodes, and the edges that lead to them.
    fn branch(&mut self, stage: &Stage) {
        let first_next: usize = self.nodes.len();
        for rank in 0..self.needs.len() {
            let from: usize = first_next - self.needs.len() + rank;
            let Node { fewest, most, .. }: Node = self.nodes[from];
            let needs: Needs = self.needs[rank] | stage.begun;
            let (mut least, mut greatest): (u8, u8) = (0, stage.cells);
            for &(shift, room) in &stage.clues {
                let need: u8 = (needs >> shift) as u8 & 0xf;
                least = least.max(need.saturating_sub(room));
                greatest = greatest.min(need);
            }
            for bombs in least..greatest + 1 {
                let to: usize = first_next + self.rank_of(needs - stage.unit * Needs::from(bombs));
                if to == self.nodes.len() {
                    self.nodes.push(Node {
                        fewest: u32::MAX,
                        most: 0,
                        start: 0,
                    });
                }
                let node: &mut Node = &mut self.nodes[to];
                node.fewest = node.fewest.min(fewest + u32::from(bombs));
                node.most = node.most.max(most + u32::from(bombs));
                self.edges.push(Edge {
                    from: from as u32,
                    to: to as u32,
                    bombs,
                });
                self.work += EDGE_COST + (most - fewest) as usize;
            }
        }
        std::mem::swap(&mut self.needs, &mut self.next_needs);
        self.next_needs.clear();
        if !self.next_ranks.is_empty() {
            self.next_ranks = FxHashMap::default();
        }
    }

    /// The rank in the new layer of the node with these needs, which is added if it is new.
    fn rank_of(&mut self, needs: Needs) -> usize {
        let fresh: usize = self.next_needs.len();
        let rank: usize = if self.needs.len() <= SHORT_LAYER {
            self.next_needs
                .iter()
                .position(|&known| known == needs)
                .unwrap_or(fresh)
        } else {
            if fresh == 0 {
                self.next_ranks.reserve(2 * self.needs.len());
            }
            *self.next_ranks.entry(needs).or_insert(fresh)
        };
        if rank == fresh {
            self.next_needs.push(needs);
        }
        rank
    }

    fn carry_counts(&mut self, cells: u8, first_node: usize, first_edge: usize) {
        let mut length: usize = self.counts.len();
        for node in &mut self.nodes[first_node..] {
            node.start = length as u32;
            length += node.width();
        }
        self.counts.resize(length, 0.0);
        for edge in &self.edges[first_edge..] {
            let from: Node = self.nodes[edge.from as usize];
            let after: Range<usize> = self.nodes[edge.to as usize].counts_after(from, edge.bombs);
            let ways: f64 = WAYS[usize::from(cells)][usize::from(edge.bombs)];
            for (source, target) in from.counts().zip(after) {
                // The ceiling keeps a dead end from becoming infinite, and so from spoiling odds.
                self.counts[target] =
                    (self.counts[target] + ways * self.counts[source]).min(2.0 * MOST_LAYOUTS);
            }
        }
    }
}

/// The share of `bombs` in two weights, kept from rounding to a certainty that it is not.
pub(super) fn chance(bombs: f64, safe: f64) -> f64 {
    if bombs == 0.0 {
        0.0
    } else if safe == 0.0 {
        1.0
    } else {
        (bombs / (bombs + safe)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    }
}
