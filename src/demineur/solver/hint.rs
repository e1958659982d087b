//! Hints: a safe cell with the reasoning that proves it, or else the best guess.

use std::collections::BTreeSet;

use super::exact_proof::{ExactProof, exact_bomb_proof, exact_proof};
use super::ladder;
use super::ladder::deduction::{Deduction, Rule};
use super::odds::Odds;
use super::player::{Choice, Solver};
use crate::demineur::rules::{Position, Spot};

/// What to play next.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    Safe(Proof),
    Guess(Choice),
}

impl Hint {
    pub(crate) fn spot(&self) -> Spot {
        match self {
            Hint::Safe(proof) => proof.spot,
            Hint::Guess(guess) => guess.spot,
        }
    }
}

/// Why a cell is safe, or why it is a bomb.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Proof {
    pub(crate) spot: Spot,
    /// The numbers and the proved bombs that the reasoning rests on.
    pub(crate) numbers: BTreeSet<Spot>,
    pub(crate) bombs: BTreeSet<Spot>,
    pub(crate) reasoning: Reasoning,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reasoning {
    /// Named steps, in the order that they are told. The last settles the cell.
    Ladder(Vec<Deduction>),
    /// Every layout was tried.
    Exact { uses_total: bool },
}

impl Proof {
    /// Why a cell that is sure to hold a bomb does. The bombs in `proved` are taken as known.
    pub(crate) fn of_bomb(position: &Position, proved: &[Spot], bomb: Spot) -> Proof {
        let mut proof: Proof = match ladder::climb_to_bomb(position, proved, bomb) {
            Some(chain) => Proof::of_chain(chain, bomb),
            None => Proof::of_exact(exact_bomb_proof(position, bomb)),
        };
        proof.bombs.insert(bomb);
        proof
    }

    fn of_chain(chain: Vec<Deduction>, spot: Spot) -> Proof {
        let bombs_of = |step: &Deduction| step.premises().into_iter().chain(step.bombs.clone());
        Proof {
            spot,
            numbers: chain
                .iter()
                .flat_map(Deduction::clues)
                .map(|clue| clue.spot)
                .collect(),
            bombs: chain.iter().flat_map(bombs_of).collect(),
            reasoning: Reasoning::Ladder(chain),
        }
    }

    fn of_exact(
        ExactProof {
            spot,
            clues,
            counted,
        }: ExactProof,
    ) -> Proof {
        Proof {
            spot,
            numbers: clues.into_iter().collect(),
            reasoning: Reasoning::Exact {
                uses_total: counted.is_some(),
            },
            bombs: counted.into_iter().flatten().collect(),
        }
    }

    /// The deduction that gives it its name, if it is on the ladder.
    pub(crate) fn hardest_step(&self) -> Option<&Deduction> {
        self.steps().iter().max_by_key(|step| step.rule)
    }

    pub(crate) fn rule(&self) -> Option<Rule> {
        self.hardest_step().map(|step| step.rule)
    }

    /// Whether it proves a cell safe. Its last step may clear several, and a count clears too many to show.
    pub(crate) fn clears(&self, spot: Spot) -> bool {
        let last: Option<&Deduction> = self
            .steps()
            .last()
            .filter(|last| last.rule != Rule::BombCount);
        (spot == self.spot && !self.is_of_bomb())
            || last.is_some_and(|last| last.safe.contains(&spot))
    }

    pub(crate) fn is_of_bomb(&self) -> bool {
        self.bombs.contains(&self.spot)
    }

    /// Whether its last step compares numbers that all touch a cell.
    pub(crate) fn shares(&self, spot: Spot) -> bool {
        self.steps()
            .last()
            .is_some_and(|last| last.shared_cells().contains(&spot))
    }

    fn steps(&self) -> &[Deduction] {
        match &self.reasoning {
            Reasoning::Ladder(chain) => chain,
            Reasoning::Exact { .. } => &[],
        }
    }
}

/// What the numbers say of a player's marks. Those that they leave in doubt are in neither list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CheckedMarks {
    pub(crate) proved: Vec<Spot>,
    pub(crate) wrong: Vec<Spot>,
    /// A number that has too many marks around it, which one cannot always tell apart.
    pub(crate) overmarked: Option<Spot>,
}

impl CheckedMarks {
    /// `marks` are in reading order.
    pub(crate) fn of(position: &Position, marks: &[Spot]) -> CheckedMarks {
        let odds: Option<Odds> = marks.first().and_then(|_| position.odds().ok());
        let with_chance = |chance: f64| {
            let has_it =
                |&mark: &Spot| odds.as_ref().and_then(|odds| odds.chance(mark)) == Some(chance);
            marks.iter().copied().filter(has_it).collect()
        };
        let is_overmarked = |&spot: &Spot| {
            let marked = position
                .size()
                .around(spot)
                .filter(|near| marks.binary_search(near).is_ok());
            position
                .number(spot)
                .is_some_and(|number| marked.count() > number.into())
        };
        CheckedMarks {
            proved: with_chance(1.0),
            wrong: with_chance(0.0),
            overmarked: marks
                .iter()
                .flat_map(|&mark| position.size().around(mark))
                .find(is_overmarked),
        }
    }
}

/// The easiest safe cell around `near`, or the best guess; `None` once only bombs are hidden.
/// The reasoning takes the bombs in `proved` as known.
pub(crate) fn hint(position: &Position, proved: &[Spot], near: Spot) -> Option<Hint> {
    let mut player: Solver = Solver::at(position);
    let choice: Choice = player.choose().ok()??;
    if choice.risk > 0.0 {
        return Some(Hint::Guess(choice));
    }
    let proof: Proof = match ladder::climb(position, proved, near) {
        Some(chain) => {
            let safe = chain.last()?.safe.iter().copied();
            let spot: Spot = safe.min_by_key(|&spot| (spot.distance(near), spot))?;
            Proof::of_chain(chain, spot)
        }
        None => Proof::of_exact(exact_proof(position, player, near)?),
    };
    Some(Hint::Safe(proof))
}
