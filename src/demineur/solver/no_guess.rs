//! Boards that logic alone clears.
//!
//! The solver plays a random board. Where it sticks, a bomb is moved and it plays on. A move can
//! spoil an earlier deduction, so a board is accepted only after a whole game without one.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::knowledge::{Clue, Contradiction, Knowledge, Site, State};
use super::player::Solver;
use crate::demineur::rules::{Board, Setup, Size, Spot};
use crate::random::Rng;

/// The work before giving up, in cells visited: well under a second. A clock would let the same
/// seed give different boards.
const BUDGET: usize = 2_000_000;
/// A huge board gets this many games more.
const SPARE_GAMES: usize = 2;
/// The total of bombs is used once this few cells are unknown, as a person would.
const COUNTED_CELLS: usize = 16;
/// The games played on one layout before a fresh one is drawn.
const MOST_GAMES: usize = 200;
/// A repair picks among this many of the newest clues, so that it keeps at one spot.
const RECENT_CLUES: usize = 4;
/// A pocket with no more safe cells than this is filled with bombs.
const SMALL_POCKET: usize = 3;
/// A larger one gets a bomb from its wall for every so many of its safe cells.
const BREACH_SHARE: usize = 16;
/// The random draws after which a cell of the wanted kind is given up on.
const MOST_DRAWS: usize = 64;

/// A board that needs no guess from `start`, if one is found.
pub(crate) fn no_guess_board(setup: Setup, start: Spot, rng: &mut Rng) -> Option<Board> {
    let mut work: usize = 0;
    loop {
        let board: Board = Board::initialize_board(setup, start, rng);
        let mut generator: Generator = Generator {
            board,
            start,
            spared: setup.spared(start),
            rng,
            work: &mut work,
        };
        for _ in 0..MOST_GAMES {
            if generator.play() == Ok(0) {
                return Some(generator.board);
            } else if generator.is_spent() {
                return None;
            }
        }
    }
}

struct Generator<'a> {
    board: Board,
    start: Spot,
    spared: Vec<Spot>,
    rng: &'a mut Rng,
    work: &'a mut usize,
}

impl Generator<'_> {
    fn is_spent(&self) -> bool {
        *self.work > BUDGET + SPARE_GAMES * self.board.size().cells()
    }

    /// Plays one game, mending the board on the way. Returns the number of times it stuck.
    fn play(&mut self) -> Result<usize, Contradiction> {
        let mut player: Solver = Solver::new(self.board.setup());
        player.see(self.start, self.board[self.start].number());
        let mut pool: Vec<Site> = player.knowledge.unknown_sites().collect();
        *self.work += self.board.size().cells() + 20;
        let mut repairs: usize = 0;
        while !self.clear(&mut player)? {
            repairs += 1;
            if self.is_spent() {
                break;
            }
            if !self.ease_clue(&mut player.knowledge, &mut pool) {
                self.break_deadlock(&mut player.knowledge);
                break;
            }
        }
        Ok(repairs)
    }

    /// Opens all that can be proved safe. Returns whether that wins.
    fn clear(&mut self, player: &mut Solver) -> Result<bool, Contradiction> {
        loop {
            while let Some(site) = player.plainly_safe()? {
                let spot: Spot = player.knowledge.spot(site);
                player.see(spot, self.board[spot].number());
            }
            let (bombs, unknown): (usize, usize) =
                (player.knowledge.bombs_left()?, player.knowledge.unknown());
            if bombs == unknown {
                return Ok(true);
            } else if bombs > 0 && unknown > COUNTED_CELLS {
                return Ok(false);
            }
            *self.work += 50;
            if player.count()?.is_some() {
                return Ok(false);
            }
        }
    }

    /// Brings a recent clue one bomb nearer to being empty or full, by a trade with an unknown
    /// cell of `pool`. Returns whether it could.
    fn ease_clue(&mut self, knowledge: &mut Knowledge, pool: &mut Vec<Site>) -> bool {
        *self.work += 20;
        knowledge.drop_last_spent_clues(RECENT_CLUES);
        let recent: Vec<Clue> = knowledge.clues().rev().take(RECENT_CLUES).collect();
        let Some(&clue) = recent.choose(self.rng) else {
            return false;
        };
        let room: i8 = clue.cells.count_ones() as i8;
        // Emptying is preferred, unless the bombs would then pile up in what is left.
        let crowded: bool = knowledge.bombs_left().unwrap_or(0) * self.board.size().cells()
            > knowledge.unknown() * self.board.bombs();
        let fill: bool = crowded && 2 * clue.need >= room;
        [fill, !fill].into_iter().any(|fill| {
            let is_bomb = |site: Site| self.board[knowledge.spot(site)].is_bomb();
            let cells: Vec<Site> = knowledge
                .unknown_around(clue.site)
                .filter(|&site| is_bomb(site) != fill)
                .collect();
            let ours: Option<Site> = cells.choose(self.rng).copied();
            let theirs: Option<Site> = self.partner(knowledge, pool, fill);
            ours.zip(theirs)
                .map(|(ours, theirs)| self.trade(knowledge, ours, theirs))
                .is_some()
        })
    }

    /// A random unknown cell that touches no number, with a bomb or without.
    fn partner(&mut self, knowledge: &Knowledge, pool: &mut Vec<Site>, bomb: bool) -> Option<Site> {
        let mut misses: usize = 0;
        while !pool.is_empty() && misses < MOST_DRAWS {
            let rank: usize = self.rng.random_range(0..pool.len());
            let (site, spot): (Site, Spot) = (pool[rank], knowledge.spot(pool[rank]));
            if knowledge.state(site) != State::Unknown || !knowledge.is_interior(site) {
                pool.swap_remove(rank);
            } else if self.board[spot].is_bomb() == bomb {
                return Some(site);
            } else {
                misses += 1;
            }
        }
        None
    }

    /// Swaps two unknown cells, and shows the solver the numbers that this changes.
    fn trade(&mut self, knowledge: &mut Knowledge, ours: Site, theirs: Site) {
        self.swap(knowledge.spot(ours), knowledge.spot(theirs));
        for site in knowledge.around(ours) {
            if knowledge.state(site) == State::Open {
                knowledge.open(site, self.board[knowledge.spot(site)].number());
            }
        }
    }

    /// With no cell left to trade unseen, reworks each pocket of unknown cells for the next game:
    /// bombs that the solver has reached move into it, which fills it or breaches its wall.
    fn break_deadlock(&mut self, knowledge: &mut Knowledge) {
        let size: Size = self.board.size();
        let reached: Vec<Spot> = self.bombs_in_sight(knowledge, size.spots());
        for site in knowledge.unknown_sites().collect::<Vec<Site>>() {
            let pocket: Vec<Spot> = take_pocket(knowledge, site);
            let is_free =
                |spot: &&Spot| !self.board[**spot].is_bomb() && !self.spared.contains(spot);
            let safe: Vec<Spot> = pocket.iter().filter(is_free).copied().collect();
            if safe.len() <= SMALL_POCKET {
                self.move_bombs(&reached, &safe, safe.len());
            } else {
                let rim = pocket.iter().flat_map(|&spot| size.around(spot));
                let wall: Vec<Spot> = self.bombs_in_sight(
                    knowledge,
                    rim.filter(|&spot| knowledge.state(knowledge.site(spot)) == State::Bomb),
                );
                self.move_bombs(
                    if wall.is_empty() { &reached } else { &wall },
                    &safe,
                    safe.len().div_ceil(BREACH_SHARE),
                );
            }
            *self.work += 2 * pocket.len();
        }
    }

    /// The bombs among `spots` that touch an open cell.
    fn bombs_in_sight(
        &self,
        knowledge: &Knowledge,
        spots: impl Iterator<Item = Spot>,
    ) -> Vec<Spot> {
        spots
            .filter(|&spot| {
                self.board[spot].is_bomb() && !knowledge.is_interior(knowledge.site(spot))
            })
            .collect()
    }

    /// Moves up to `count` bombs, each from a random cell of `from` to one of `to`.
    fn move_bombs(&mut self, from: &[Spot], to: &[Spot], count: usize) {
        for &target in to.sample(self.rng, count) {
            if let Some(&source) = from
                .choose(self.rng)
                .filter(|&&source| self.board[source].is_bomb())
            {
                self.board.move_bomb(source, target);
            }
        }
    }

    /// Swaps a bomb and a safe cell, given in either order.
    fn swap(&mut self, one: Spot, other: Spot) {
        if self.board[one].is_bomb() {
            self.board.move_bomb(one, other);
        } else {
            self.board.move_bomb(other, one);
        }
    }
}

/// The unknown cells joined to `site`. They are settled, so that each is taken once.
fn take_pocket(knowledge: &mut Knowledge, site: Site) -> Vec<Spot> {
    let mut pocket: Vec<Spot> = Vec::new();
    let mut edge: Vec<Site> = vec![site];
    while let Some(site) = edge.pop() {
        if knowledge.state(site) == State::Unknown {
            knowledge.settle(site, State::Safe);
            pocket.push(knowledge.spot(site));
            edge.extend(knowledge.unknown_around(site));
        }
    }
    pocket
}
