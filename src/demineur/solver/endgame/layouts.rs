//! The list of an endgame's layouts, sorted into classes of twins.

use arrayvec::ArrayVec;
use rand::Rng as _;

use super::{Cells, GaveUp, MOST_CELLS, members};
use crate::demineur::solver::fifty_fifty::{Swap, swaps};
use crate::demineur::solver::knowledge::{Knowledge, Site, State};
use crate::demineur::solver::probabilities::Probabilities;
use crate::random::{Rng, seeded};

/// Endgames are crowded, so even twins that need many bombs around them are common.
const MOST_WITNESSES: usize = 4;

/// What each cell shows in one layout: 0 for a bomb, else one more than its unknown bombs around.
pub(super) type Faces = [u8; MOST_CELLS];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// Its place in the list.
    pub(super) rank: u32,
    /// The layouts of a class are all twins of one another, so at most one of them is won.
    pub(super) class: u32,
}

/// Every layout. Those of a class follow one another.
pub(super) struct Layouts {
    pub(super) cells: Cells,
    pub(super) all: Vec<Layout>,
    /// By rank: the bombs, the faces, and a random number. The exclusive or of those names a set.
    pub(super) bombs: Vec<Cells>,
    pub(super) faces: Vec<Faces>,
    pub(super) keys: Vec<u64>,
}

impl Layouts {
    /// The ways to put `bombs` in `sites`, whose interior cells come last, unless over `most`.
    pub(super) fn list(
        knowledge: &mut Knowledge,
        probabilities: &Probabilities,
        sites: &[Site],
        bombs: usize,
        most: usize,
    ) -> Result<Layouts, GaveUp> {
        let mut lister: Lister = Lister::new(knowledge, sites, most);
        lister.list(0, 0, bombs)?;
        let bit = |site: Site| {
            let cell: Option<usize> = sites.iter().position(|&own| own == site);
            cell.map_or(0, |cell| 1 << cell)
        };
        let set = |sites: &[Site]| sites.iter().map(|&site| bit(site)).sum::<Cells>();
        let swaps: Vec<[Cells; 3]> = swaps(knowledge, probabilities, sites, MOST_WITNESSES)
            .iter()
            .map(|swap: &Swap| [set(&swap.bombs), set(&swap.safe), set(&swap.witnesses)])
            .filter(|&[bombs, ..]| bombs != 0)
            .take(u64::BITS as usize)
            .collect();
        let mut classed: Vec<(Class, Cells)> = (lister.found.iter())
            .map(|&bombs| (class(bombs, &swaps), bombs))
            .collect();
        if !swaps.is_empty() {
            classed.sort_unstable();
        }
        let all = (0..)
            .zip(classed.chunk_by(|one, other| one.0 == other.0))
            .flat_map(|(class, twins)| twins.iter().map(move |_| class))
            .zip(0..)
            .map(|(class, rank)| Layout { rank, class });
        let around: Vec<Cells> = (sites.iter())
            .map(|&site| knowledge.unknown_around(site).map(bit).sum())
            .collect();
        let bombs: Vec<Cells> = classed.iter().map(|&(_, bombs)| bombs).collect();
        let mut rng: Rng = seeded(0);
        Ok(Layouts {
            cells: set(sites),
            all: all.collect(),
            faces: faces(&bombs, &around),
            keys: bombs.iter().map(|_| rng.next_u64()).collect(),
            bombs,
        })
    }
}

/// One layout of a class, and the swaps that lead from it to the others.
type Class = (Cells, u64);

/// `swaps` are the two sides and the witnesses of each. Only swaps that leave one another alone
/// make a class, as a twin's twin need not be a twin.
fn class(bombs: Cells, swaps: &[[Cells; 3]]) -> Class {
    let (mut first, mut used): Class = (bombs, 0);
    let (mut swapped, mut witnessing): (Cells, Cells) = (0, 0);
    for (rank, &[one, other, witnesses]) in swaps.iter().enumerate() {
        let cells: Cells = one | other;
        if (bombs & !swapped & witnesses == witnesses)
            & ((bombs & cells == one) | (bombs & cells == other))
            & (cells & (swapped | witnessing) == 0)
        {
            first = first & !other | one;
            used |= 1 << rank;
            swapped |= cells;
            witnessing |= witnesses;
        }
    }
    (first, used)
}

/// Layouts that follow one another differ in few cells, so each starts from the one before.
fn faces(layouts: &[Cells], around: &[Cells]) -> Vec<Faces> {
    /// Added to the face of a bomb, and more than any number.
    const BOMB: u8 = 16;
    let effect = |(cell, &near): (usize, &Cells)| {
        let mut effect: Faces = [0; MOST_CELLS];
        members(near).for_each(|near| effect[near] = 1);
        effect[cell] = BOMB;
        effect
    };
    let effects: Vec<Faces> = around.iter().enumerate().map(effect).collect();
    let (mut before, mut sums): (Cells, Faces) = (0, [1; MOST_CELLS]);
    let next = |&bombs: &Cells| {
        for cell in members(before & !bombs) {
            sums = std::array::from_fn(|near| sums[near] - effects[cell][near]);
        }
        for cell in members(bombs & !before) {
            sums = std::array::from_fn(|near| sums[near] + effects[cell][near]);
        }
        before = bombs;
        std::array::from_fn(|cell| if sums[cell] < BOMB { sums[cell] } else { 0 })
    };
    layouts.iter().map(next).collect()
}

/// Lists layouts by trying each cell in turn as safe and as a bomb.
struct Lister {
    /// For each cell, the clues that it touches.
    clues: Vec<ArrayVec<u16, 8>>,
    /// For each clue, the safe cells and the bombs that it still needs.
    needs: Vec<[u8; 2]>,
    most: usize,
    steps_left: usize,
    found: Vec<Cells>,
}

impl Lister {
    fn new(knowledge: &Knowledge, sites: &[Site], most: usize) -> Lister {
        let mut open: Vec<Site> = Vec::new();
        let mut rank = |clue: Site| {
            open.iter()
                .position(|&known| known == clue)
                .unwrap_or_else(|| {
                    open.push(clue);
                    open.len() - 1
                }) as u16
        };
        let clues: Vec<ArrayVec<u16, 8>> = (sites.iter())
            .map(|&site| {
                (knowledge.around(site))
                    .filter(|&near| knowledge.state(near) == State::Open)
                    .map(&mut rank)
                    .collect()
            })
            .collect();
        let needs = open.iter().map(|&site| knowledge.clue(site));
        Lister {
            clues,
            needs: needs
                .map(|clue| {
                    [
                        clue.cells.count_ones() as u8 - clue.need as u8,
                        clue.need as u8,
                    ]
                })
                .collect(),
            most,
            steps_left: 128 * most,
            found: Vec::new(),
        }
    }

    /// Completes a layout whose cells before `cell` hold `placed`, with `bombs` more.
    fn list(&mut self, cell: usize, placed: Cells, bombs: usize) -> Result<(), GaveUp> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(GaveUp)?;
        if cell == self.clues.len() {
            self.found.push(placed);
            return (self.found.len() <= self.most).then_some(()).ok_or(GaveUp);
        }
        let left: [usize; 2] = [self.clues.len() - cell - bombs, bombs];
        for bomb in [0, 1] {
            let is_needed = |&clue: &u16| self.needs[usize::from(clue)][bomb] > 0;
            if left[bomb] > 0 && self.clues[cell].iter().all(is_needed) {
                for &clue in &self.clues[cell] {
                    self.needs[usize::from(clue)][bomb] -= 1;
                }
                self.list(cell + 1, placed | (bomb as Cells) << cell, bombs - bomb)?;
                for &clue in &self.clues[cell] {
                    self.needs[usize::from(clue)][bomb] += 1;
                }
            }
        }
        Ok(())
    }
}
