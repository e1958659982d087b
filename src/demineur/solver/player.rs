//! The solver as a player: it is told the numbers that it opens, and nothing else.

use super::guess::{Effort, best_guess};
use super::knowledge::{Contradiction, Knowledge, Site, State};
use super::probabilities::{FULL_BUDGET, LayoutCounter, Probabilities};
use crate::demineur::rules::{Board, FirstClick, Position, Setup, Size, Spot};

/// A cell to open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) spot: Spot,
    /// The chance of a bomb there. It is 0 only for a cell proved safe.
    pub(crate) risk: f64,
    /// Whether the whole position was counted, so that a guess is known to be needed.
    pub(crate) exact: bool,
}

/// Plays one game.
#[derive(Debug)]
pub(crate) struct Solver {
    pub(super) knowledge: Knowledge,
    pub(super) counter: LayoutCounter,
    effort: Effort,
    /// The settled cells before this rank are open or bombs.
    played: usize,
    /// The bombs among those before this rank have been told by `next_bomb`.
    told: usize,
}

impl Solver {
    /// Before the first click.
    pub(crate) fn new(setup: Setup) -> Solver {
        Solver::knowing(Knowledge::new(setup.size(), setup.bombs()))
    }

    pub(crate) fn at(position: &Position) -> Solver {
        Solver::knowing(Knowledge::of(position))
    }

    fn knowing(knowledge: Knowledge) -> Solver {
        Solver {
            knowledge,
            counter: LayoutCounter::default(),
            effort: Effort::default(),
            played: 0,
            told: 0,
        }
    }

    pub(crate) fn with_effort(self, effort: Effort) -> Solver {
        Solver { effort, ..self }
    }

    pub(crate) fn effort(&self) -> Effort {
        self.effort
    }

    /// Learns the number of a cell that was opened.
    pub(crate) fn see(&mut self, spot: Spot, number: u8) {
        self.knowledge.open(self.knowledge.site(spot), number);
    }

    /// A safe cell if there is one, else the best guess; `None` once only bombs are hidden.
    pub(crate) fn choose(&mut self) -> Result<Option<Choice>, Contradiction> {
        loop {
            if let Some(site) = self.plainly_safe()? {
                return Ok(Some(Choice {
                    spot: self.knowledge.spot(site),
                    risk: 0.0,
                    exact: true,
                }));
            }
            if let Some(probabilities) = self.count()? {
                let guess: Option<Site> = best_guess(
                    &mut self.knowledge,
                    &mut self.counter,
                    &probabilities,
                    self.effort,
                );
                return Ok(guess.map(|site| Choice {
                    spot: self.knowledge.spot(site),
                    risk: probabilities.chance(site),
                    exact: probabilities.exact,
                }));
            }
        }
    }

    /// The chance that at least one of these hidden cells holds a bomb.
    pub(crate) fn risk(&mut self, cells: &[Spot]) -> Result<f64, Contradiction> {
        for (rank, &spot) in cells.iter().enumerate() {
            let site: Site = self.knowledge.site(spot);
            let (chance, rest): (f64, &[Spot]) = (self.chance(site)?, &cells[rank + 1..]);
            if chance == 1.0 || (chance > 0.0 && rest.is_empty()) {
                return Ok(chance);
            } else if chance > 0.0 {
                let mut spared: Solver = Solver::knowing(self.knowledge.clone());
                spared.knowledge.settle(site, State::Safe);
                let later: f64 = spared.risk(rest)?;
                return Ok(if later == 1.0 {
                    later
                } else {
                    chance + (1.0 - chance) * later
                });
            }
        }
        Ok(0.0)
    }

    /// Layouts are counted only for a cell that the local rules leave in doubt.
    fn chance(&mut self, site: Site) -> Result<f64, Contradiction> {
        loop {
            self.knowledge.deduce()?;
            match self.knowledge.state(site) {
                State::Unknown => {}
                state => return Ok(f64::from(state == State::Bomb)),
            }
            if let Some(counted) = self.count()? {
                let own: Option<&(Site, f64)> =
                    counted.frontier.iter().find(|(own, _)| *own == site);
                return own
                    .map(|&(_, chance)| chance)
                    .or(counted.interior)
                    .ok_or(Contradiction);
            }
        }
    }

    /// A bomb that it has proved and not yet told.
    pub(crate) fn next_bomb(&mut self) -> Option<Spot> {
        while let Some(&site) = self.knowledge.settled()[..self.played].get(self.told) {
            self.told += 1;
            if self.knowledge.state(site) == State::Bomb {
                return Some(self.knowledge.spot(site));
            }
        }
        None
    }

    /// A hidden cell that the two local rules, or an earlier count, prove safe.
    pub(super) fn plainly_safe(&mut self) -> Result<Option<Site>, Contradiction> {
        loop {
            while let Some(&site) = self.knowledge.settled().get(self.played) {
                if self.knowledge.state(site) == State::Safe {
                    return Ok(Some(site));
                }
                self.played += 1;
            }
            self.knowledge.read_clues()?;
            if self.played == self.knowledge.settled().len() && !self.knowledge.compare_clues() {
                return Ok(None);
            }
        }
    }

    /// Counts the layouts and settles what that proves. Returns the odds if it proves nothing.
    pub(super) fn count(&mut self) -> Result<Option<Probabilities>, Contradiction> {
        self.knowledge.drop_spent_clues();
        let unknown: usize = self.knowledge.unknown();
        let probabilities: Probabilities = self
            .counter
            .probabilities(&mut self.knowledge, FULL_BUDGET)?;
        probabilities.settle(&mut self.knowledge);
        Ok((self.knowledge.unknown() == unknown).then_some(probabilities))
    }
}

/// The first click that wins most often.
pub(crate) fn best_start(setup: Setup) -> Spot {
    let size: Size = setup.size();
    let inset = |side: usize| if size.cells() > 256 { 3 } else { 2 }.min((side - 1) / 2);
    let start: Spot = match setup.first_click() {
        FirstClick::NoGuess => size.centre(),
        _ => Spot::new(inset(size.rows()), inset(size.cols())),
    };
    // Where no opening is promised, a corner is the likeliest cell to give one.
    if setup.spared(start).len() > 1 {
        start
    } else {
        Spot::default()
    }
}

/// Whether the solver wins on `board`, starting at `start`.
pub(crate) fn wins(board: &Board, start: Spot, effort: Effort) -> bool {
    let mut player: Solver = Solver::new(board.setup()).with_effort(effort);
    let mut spot: Spot = start;
    while !board[spot].is_bomb() {
        player.see(spot, board[spot].number());
        match player.choose() {
            Ok(Some(choice)) => spot = choice.spot,
            end => return end.is_ok(),
        }
    }
    false
}
