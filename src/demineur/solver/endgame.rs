//! Perfect play once few layouts remain: list them all, and find the guess that wins the most.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use rand::Rng as _;
use rustc_hash::FxHashMap;

use super::knowledge::{Knowledge, Site, State};
use crate::random::{Rng, seeded};

/// The most unknown cells of an endgame.
pub(super) const MOST_CELLS: usize = 64;

/// What each cell shows in one layout: 0 for a bomb, else one more than its unknown bombs around.
type Faces = [u8; MOST_CELLS];
/// The rank of a layout.
type Layout = u16;

/// The search ran out of work, or the layouts were too many to list.
struct GaveUp;

/// The cell of `sites` that wins most often, if the search ends within `budget`.
///
/// The cells hold `bombs` between them, and must share no clue or neighbour with other unknown cells.
pub(super) fn best_guess(
    knowledge: &mut Knowledge,
    sites: &[Site],
    bombs: usize,
    most_layouts: usize,
    budget: usize,
) -> Option<Site> {
    let mut lister: Lister = Lister {
        sites,
        bombs,
        most_layouts,
        steps_left: 64 * most_layouts,
        found: Vec::new(),
    };
    lister.list(knowledge).ok()?;
    let mut search: Search = Search::new(knowledge, sites, &lister.found, budget);
    let mut layouts: Vec<Layout> = (0..lister.found.len() as Layout).collect();
    let survey: Survey = search.survey(&layouts).ok()?;
    let telling: Option<usize> = search.best_of(&mut layouts, &survey, 0).ok()?.1;
    // Where no cell tells anything, one layout is won by any guess.
    let safest: usize = (0..sites.len()).min_by_key(|&cell| Reverse(survey.safe[cell]))?;
    Some(sites[telling.unwrap_or(safest)])
}

struct Lister<'a> {
    sites: &'a [Site],
    bombs: usize,
    most_layouts: usize,
    steps_left: usize,
    /// One bit a bomb, in the order of `sites`.
    found: Vec<u64>,
}

impl Lister<'_> {
    fn list(&mut self, knowledge: &mut Knowledge) -> Result<(), GaveUp> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(GaveUp)?;
        let (mut bombs, mut unknown): (u64, u64) = (0, 0);
        for (cell, &site) in self.sites.iter().enumerate() {
            bombs |= u64::from(knowledge.state(site) == State::Bomb) << cell;
            unknown |= u64::from(knowledge.state(site) == State::Unknown) << cell;
        }
        let placed: usize = bombs.count_ones() as usize;
        if placed > self.bombs || placed + (unknown.count_ones() as usize) < self.bombs {
            return Ok(());
        }
        if unknown == 0 {
            self.found.push(bombs);
            return if self.found.len() > self.most_layouts {
                Err(GaveUp)
            } else {
                Ok(())
            };
        }
        let site: Site = self.sites[unknown.trailing_zeros() as usize];
        [State::Safe, State::Bomb]
            .into_iter()
            .try_for_each(|state| {
                knowledge.suppose(|knowledge| {
                    knowledge.settle(site, state);
                    knowledge
                        .read_clues()
                        .map_or(Ok(()), |()| self.list(knowledge))
                })
            })
    }
}

/// What each cell does over a set of layouts.
struct Survey {
    /// The layouts in which it is safe.
    safe: [u16; MOST_CELLS],
    /// The cells that can show two different numbers, safest first. The others teach nothing.
    telling: ArrayVec<u8, MOST_CELLS>,
}

/// What is known of the layouts won in a set: exactly `wins`, or no more than that.
#[derive(Clone, Copy)]
struct Verdict {
    wins: usize,
    exact: bool,
}

struct Search {
    cells: usize,
    faces: Vec<Faces>,
    /// A random number for each layout. Their exclusive or names a set.
    keys: Vec<u64>,
    verdicts: FxHashMap<u64, Verdict>,
    work_left: usize,
    unsorted: Vec<Layout>,
}

impl Search {
    fn new(knowledge: &Knowledge, sites: &[Site], layouts: &[u64], budget: usize) -> Search {
        let cell_of = |site: Site| sites.iter().position(|&other| other == site);
        let around: Vec<u64> = sites
            .iter()
            .map(|&site| {
                knowledge
                    .unknown_around(site)
                    .filter_map(cell_of)
                    .map(|cell| 1 << cell)
                    .sum()
            })
            .collect();
        let faces = layouts.iter().map(|&bombs| {
            let mut faces: Faces = [0; MOST_CELLS];
            for (cell, near) in around
                .iter()
                .enumerate()
                .filter(|(cell, _)| bombs >> cell & 1 == 0)
            {
                faces[cell] = 1 + (bombs & near).count_ones() as u8;
            }
            faces
        });
        let mut rng: Rng = seeded(0);
        Search {
            cells: sites.len(),
            faces: faces.collect(),
            keys: layouts.iter().map(|_| rng.next_u64()).collect(),
            verdicts: FxHashMap::default(),
            work_left: budget,
            unsorted: Vec::new(),
        }
    }

    /// The layouts that perfect play wins. A result of `floor` or less is only an upper bound.
    fn wins(&mut self, layouts: &mut [Layout], floor: usize) -> Result<usize, GaveUp> {
        if layouts.len() <= floor.max(1) {
            return Ok(layouts.len());
        }
        let key: u64 = layouts
            .iter()
            .fold(0, |key, &layout| key ^ self.keys[usize::from(layout)]);
        if let Some(known) = self
            .verdicts
            .get(&key)
            .filter(|known| known.exact || known.wins <= floor)
        {
            return Ok(known.wins);
        }
        let survey: Survey = self.survey(layouts)?;
        let wins: usize = self.best_of(layouts, &survey, floor)?.0.max(1);
        self.verdicts.insert(
            key,
            Verdict {
                wins,
                exact: wins > floor,
            },
        );
        Ok(wins)
    }

    /// The most layouts won by opening a telling cell, and that cell, if that beats `floor`.
    fn best_of(
        &mut self,
        layouts: &mut [Layout],
        survey: &Survey,
        floor: usize,
    ) -> Result<(usize, Option<usize>), GaveUp> {
        let mut best: (usize, Option<usize>) = (floor, None);
        for cell in survey.telling.iter().map(|&cell| usize::from(cell)) {
            let safe: usize = usize::from(survey.safe[cell]);
            if safe <= best.0 {
                break;
            }
            let wins: usize = self.wins_after(layouts, cell, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        Ok(best)
    }

    /// As `wins`, when `cell` is opened first.
    fn wins_after(
        &mut self,
        layouts: &mut [Layout],
        cell: usize,
        floor: usize,
    ) -> Result<usize, GaveUp> {
        let ends: [usize; 10] = self.sort_by_face(layouts, cell);
        let mut hope: usize = layouts.len() - ends[0];
        for face in 1..ends.len() {
            let part: &mut [Layout] = &mut layouts[ends[face - 1]..ends[face]];
            hope -= part.len();
            hope += self.wins(part, floor.saturating_sub(hope))?;
            if hope <= floor {
                break;
            }
        }
        Ok(hope)
    }

    /// A counting sort. Returns where the layouts of each face end.
    fn sort_by_face(&mut self, layouts: &mut [Layout], cell: usize) -> [usize; 10] {
        let face = |layout: Layout| usize::from(self.faces[usize::from(layout)][cell]);
        let mut next: [usize; 10] = [0; 10];
        layouts.iter().for_each(|&layout| next[face(layout)] += 1);
        let mut start: usize = 0;
        for slot in &mut next {
            start += std::mem::replace(slot, start);
        }
        self.unsorted.clear();
        self.unsorted.extend_from_slice(layouts);
        for &layout in &self.unsorted {
            layouts[next[face(layout)]] = layout;
            next[face(layout)] += 1;
        }
        next
    }

    fn survey(&mut self, layouts: &[Layout]) -> Result<Survey, GaveUp> {
        const OVERHEAD: usize = 16;
        self.work_left = self
            .work_left
            .checked_sub(layouts.len() + OVERHEAD)
            .ok_or(GaveUp)?;
        let mut safe: [u16; MOST_CELLS] = [0; MOST_CELLS];
        let (mut lowest, mut highest): (Faces, Faces) = ([u8::MAX; MOST_CELLS], [0; MOST_CELLS]);
        for &layout in layouts {
            let faces: &Faces = &self.faces[usize::from(layout)];
            for cell in 0..MOST_CELLS {
                safe[cell] += u16::from(faces[cell] != 0);
                // A bomb wraps round to the top, so it counts for neither bound.
                lowest[cell] = lowest[cell].min(faces[cell].wrapping_sub(1));
                highest[cell] = highest[cell].max(faces[cell]);
            }
        }
        let tells =
            |&cell: &u8| lowest[usize::from(cell)] < highest[usize::from(cell)].saturating_sub(1);
        let mut telling: ArrayVec<u8, MOST_CELLS> = (0..self.cells as u8).filter(tells).collect();
        let rank = |&cell: &u8| {
            (
                Reverse(safe[usize::from(cell)]),
                Reverse(highest[usize::from(cell)] - lowest[usize::from(cell)]),
            )
        };
        // Opening a safe cell loses nothing, so no other need be tried.
        match telling.iter().copied().min_by_key(rank) {
            Some(cell) if usize::from(safe[usize::from(cell)]) == layouts.len() => {
                telling = ArrayVec::from_iter([cell])
            }
            _ => telling.sort_by_key(rank),
        }
        Ok(Survey { safe, telling })
    }
}
