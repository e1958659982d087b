//! Branch and bound over sets of layouts. No play wins more layouts than a set has classes.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::layouts::{Faces, Layout, Layouts};
use super::{Cells, GaveUp, Limits, MOST_CELLS, members};

/// A bomb, and the numbers from 0 to 8.
const FACES: usize = 10;
/// What a survey costs beside its layouts, in the units of `Limits::work`.
const SURVEY_COST: usize = 16;

/// The layouts that still fit, at some point of the search.
#[derive(Clone, Debug, Default)]
struct Set {
    /// Where they are on the stack.
    range: Range<usize>,
    classes: usize,
    key: u64,
}

/// A cell that can show two different numbers. The better guess is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Guess {
    /// The classes that have a layout in which it is safe.
    survivors: u32,
    /// How far apart its numbers can be.
    spread: u8,
    cell: u8,
}

/// What is known of the layouts won in a set: exactly `wins`, or no more than that.
#[derive(Clone, Copy)]
struct Verdict {
    wins: u32,
    exact: bool,
}

pub(super) struct Search<'a> {
    layouts: &'a Layouts,
    limits: Limits,
    /// The sets of the line of play being searched, one after the other.
    stack: Vec<Layout>,
    verdicts: FxHashMap<u64, Verdict>,
}

impl Search<'_> {
    pub(super) fn new(layouts: &Layouts, limits: Limits) -> Search<'_> {
        Search {
            layouts,
            limits,
            stack: layouts.all.clone(),
            verdicts: FxHashMap::with_capacity_and_hasher(layouts.all.len(), Default::default()),
        }
    }

    /// The cell to open, and the layouts that are won from there.
    pub(super) fn best_guess(mut self) -> Result<(usize, usize), GaveUp> {
        let Layouts {
            all, bombs, cells, ..
        }: &Layouts = self.layouts;
        let set: Set = Set {
            range: 0..all.len(),
            classes: all.last().ok_or(GaveUp)?.class as usize + 1,
            key: 0,
        };
        let (wins, best): (usize, Option<usize>) =
            self.best_of(&set, *cells, 0, self.limits.first_guesses)?;
        // Where no cell tells anything, one layout is won by any guess.
        let risk = |&cell: &usize| {
            bombs
                .iter()
                .filter(|&&bombs| bombs >> cell & 1 == 1)
                .count()
        };
        let safest = || members(*cells).min_by_key(risk);
        Ok((best.or_else(safest).ok_or(GaveUp)?, wins.max(1)))
    }

    /// The layouts won by opening `cells`. A result of `floor` or less is only an upper bound.
    fn wins(&mut self, set: &Set, cells: Cells, floor: usize) -> Result<usize, GaveUp> {
        if set.classes <= floor.max(1) {
            return Ok(set.classes);
        } else if let [one, other] = self.stack[set.range.clone()] {
            return Ok(1 + usize::from(self.can_tell_apart(one, other)));
        } else if let Some(known) = self.verdicts.get(&set.key)
            && (known.exact || known.wins as usize <= floor)
        {
            return Ok(known.wins as usize);
        }
        let width: usize = self.limits.later_guesses;
        let wins: usize = self.best_of(set, cells, floor, width)?.0.max(1);
        let verdict: Verdict = Verdict {
            wins: wins as u32,
            exact: wins > floor,
        };
        self.verdicts.insert(set.key, verdict);
        Ok(wins)
    }

    fn can_tell_apart(&self, one: Layout, other: Layout) -> bool {
        let [one, other]: [&Faces; 2] =
            [one, other].map(|layout| &self.layouts.faces[layout.rank as usize]);
        let tells = |(&one, &other): (&u8, &u8)| (one != other) & (one.min(other) != 0);
        (one.iter().zip(other)).fold(false, |told, faces| told | tells(faces))
    }

    /// The most layouts won by one of the `width` likeliest guesses, and its cell if that beats
    /// `floor`.
    fn best_of(
        &mut self,
        set: &Set,
        cells: Cells,
        floor: usize,
        width: usize,
    ) -> Result<(usize, Option<usize>), GaveUp> {
        let mut guesses: ArrayVec<Guess, MOST_CELLS> = ArrayVec::new();
        let telling: Cells = self.survey(set, cells, &mut guesses)?;
        let (mut most, mut best): (usize, Option<usize>) = (0, None);
        for _ in 0..width {
            let Some(&guess) = guesses.iter().max() else {
                break;
            };
            let to_beat: usize = most.max(floor);
            if guess.survivors as usize <= to_beat {
                most = most.max(guess.survivors as usize);
                break;
            }
            let cell: usize = guess.cell.into();
            let (parts, dominated): ([Set; FACES], Cells) = self.split(set, cell);
            let wins: usize = self.wins_of_parts(&parts[1..], telling, to_beat)?;
            self.stack.truncate(parts[0].range.start);
            if wins > to_beat {
                best = Some(cell);
            }
            most = most.max(wins);
            guesses.retain(|other| dominated >> other.cell & 1 == 0);
        }
        Ok((most, best))
    }

    /// As `wins`, for sets that are told apart.
    fn wins_of_parts(
        &mut self,
        parts: &[Set],
        cells: Cells,
        floor: usize,
    ) -> Result<usize, GaveUp> {
        let mut hope: usize = parts.iter().map(|part| part.classes).sum();
        for part in parts.iter().filter(|part| part.classes > 1) {
            hope -= part.classes;
            hope += self.wins(part, cells, floor.saturating_sub(hope))?;
            if hope <= floor {
                break;
            }
        }
        Ok(hope)
    }

    /// Stacks the layouts of each face of `cell`. Also gives the cells that hold a bomb whenever it
    /// does: they are no better guesses, since it could be opened before them at no cost.
    fn split(&mut self, set: &Set, cell: usize) -> ([Set; FACES], Cells) {
        let Layouts {
            bombs, faces, keys, ..
        }: &Layouts = self.layouts;
        let face = |layout: &Layout| usize::from(faces[layout.rank as usize][cell]);
        let mut sizes: [usize; FACES] = [0; FACES];
        for layout in &self.stack[set.range.clone()] {
            sizes[face(layout)] += 1;
        }
        let mut end: usize = self.stack.len();
        let mut parts: [Set; FACES] = Default::default();
        for (part, size) in parts.iter_mut().zip(sizes) {
            part.range = end..end;
            end += size;
        }
        self.stack.resize(end, Layout::default());
        let mut last_classes: [u32; FACES] = [u32::MAX; FACES];
        for place in set.range.clone() {
            let layout: Layout = self.stack[place];
            let face: usize = face(&layout);
            let part: &mut Set = &mut parts[face];
            self.stack[part.range.end] = layout;
            part.range.end += 1;
            part.key ^= keys[layout.rank as usize];
            part.classes += usize::from(last_classes[face] != layout.class);
            last_classes[face] = layout.class;
        }
        let lost = self.stack[parts[0].range.clone()].iter();
        let dominated: Cells = lost.fold(Cells::MAX, |all, lost| all & bombs[lost.rank as usize]);
        (parts, dominated)
    }

    /// Lists the guesses worth trying. Returns those of `cells` that can show two different
    /// numbers: the others teach nothing.
    fn survey(
        &mut self,
        set: &Set,
        cells: Cells,
        guesses: &mut ArrayVec<Guess, MOST_CELLS>,
    ) -> Result<Cells, GaveUp> {
        let cost: usize = set.range.len() + SURVEY_COST;
        self.limits.work = self.limits.work.checked_sub(cost).ok_or(GaveUp)?;
        let layouts: &[Layout] = &self.stack[set.range.clone()];
        let (mut lowest, mut highest): (Faces, Faces) = ([u8::MAX; MOST_CELLS], [0; MOST_CELLS]);
        let mut risky: Cells = 0;
        for layout in layouts {
            let faces: &Faces = &self.layouts.faces[layout.rank as usize];
            risky |= self.layouts.bombs[layout.rank as usize];
            for cell in 0..MOST_CELLS {
                // A bomb wraps round to the top, so it counts for neither bound.
                lowest[cell] = lowest[cell].min(faces[cell].wrapping_sub(1));
                highest[cell] = highest[cell].max(faces[cell]);
            }
        }
        let spreads: Faces = std::array::from_fn(|cell| {
            highest[cell].saturating_sub(1).saturating_sub(lowest[cell])
        });
        let telling: Cells = members(cells)
            .map(|cell| Cells::from(spreads[cell] > 0) << cell)
            .sum();
        let guess = |cell: usize, deaths: u32| Guess {
            survivors: set.classes as u32 - deaths,
            spread: spreads[cell],
            cell: cell as u8,
        };
        // Opening a safe cell loses nothing, so no other need be tried.
        if let Some(cell) = members(telling & !risky).max_by_key(|&cell| spreads[cell]) {
            guesses.push(guess(cell, 0));
        } else if telling != 0 {
            let deaths: [u32; MOST_CELLS] = self.deaths(layouts);
            guesses.extend(members(telling).map(|cell| guess(cell, deaths[cell])));
        }
        Ok(telling)
    }

    /// For each cell, the classes that have a bomb there in every layout.
    fn deaths(&self, layouts: &[Layout]) -> [u32; MOST_CELLS] {
        // Binary counters, side by side: `digits[i]` holds digit `i` of every cell's.
        let mut digits: [Cells; u32::BITS as usize] = [0; u32::BITS as usize];
        let length: usize = layouts.len().ilog2() as usize + 1;
        for twins in layouts.chunk_by(|one, other| one.class == other.class) {
            let bombs = twins
                .iter()
                .map(|twin| self.layouts.bombs[twin.rank as usize]);
            let mut carry: Cells = bombs.fold(Cells::MAX, |all, bombs| all & bombs);
            for digit in &mut digits[..length] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        let mut deaths: [u32; MOST_CELLS] = [0; MOST_CELLS];
        for (place, &digit) in digits[..length].iter().enumerate() {
            members(digit).for_each(|cell| deaths[cell] += 1 << place);
        }
        deaths
    }
}
