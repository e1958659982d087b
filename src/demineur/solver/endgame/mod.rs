//! The endgame: once few layouts remain, list them all, and find the guess that wins the most.

mod layouts;
mod search;

use self::layouts::Layouts;
use self::search::Search;
use super::knowledge::{Knowledge, Site};
use super::probabilities::Probabilities;

/// The most unknown cells of an endgame: one for each bit of a `Cells`.
const MOST_CELLS: usize = Cells::BITS as usize;

/// A set of the cells of an endgame.
type Cells = u64;

/// How large an endgame is searched, and how thoroughly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub(super) layouts: usize,
    /// The most cells tried as the first guess, and as each later one.
    pub(super) first_guesses: usize,
    pub(super) later_guesses: usize,
    /// The work allowed, in layouts looked at.
    pub(super) work: usize,
}

impl Limits {
    /// A search that tries every cell.
    pub(super) const fn perfect(layouts: usize, work: usize) -> Limits {
        Limits {
            layouts,
            first_guesses: MOST_CELLS,
            later_guesses: MOST_CELLS,
            work,
        }
    }
}

/// The search ran out of work, or the layouts were too many to list.
struct GaveUp;

/// The best guess in a region that nothing outside can help, or else on the whole board, with the
/// chance of clearing that region or board.
pub(super) fn best_guess(
    knowledge: &mut Knowledge,
    probabilities: &Probabilities,
    limits: Limits,
) -> Option<(Site, f64)> {
    let frontier = probabilities.frontier.iter().map(|&(site, _)| site);
    // Such a region must be guessed sooner or later, and the rest has fewer layouts without it.
    for (range, bombs) in &probabilities.fixed_regions {
        let sites = frontier.clone().take(range.end).skip(range.start);
        let is_inside = |near: Site| sites.clone().any(|site| site == near);
        if range.len() <= MOST_CELLS
            && (sites.clone()).all(|site| knowledge.unknown_around(site).all(is_inside))
            && let Ok(guess) = solve(knowledge, probabilities, sites.collect(), *bombs, limits)
        {
            return Some(guess);
        }
    }
    if !probabilities.exact
        || knowledge.unknown() > MOST_CELLS
        || probabilities.log_layouts > (limits.layouts as f64).ln()
    {
        return None;
    }
    let interior = knowledge
        .unknown_sites()
        .filter(|&site| knowledge.is_interior(site));
    let sites: Vec<Site> = frontier.chain(interior).collect();
    let bombs: usize = knowledge.bombs_left().ok()?;
    solve(knowledge, probabilities, sites, bombs, limits).ok()
}

/// `sites` hold `bombs` between them, and share no clue or neighbour with other unknown cells.
fn solve(
    knowledge: &mut Knowledge,
    probabilities: &Probabilities,
    sites: Vec<Site>,
    bombs: usize,
    limits: Limits,
) -> Result<(Site, f64), GaveUp> {
    let layouts: Layouts = Layouts::list(knowledge, probabilities, &sites, bombs, limits.layouts)?;
    let (cell, wins): (usize, usize) = Search::new(&layouts, limits).best_guess()?;
    Ok((sites[cell], wins as f64 / layouts.all.len() as f64))
}

/// The members of a set, in order.
fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell: Option<usize> = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}
