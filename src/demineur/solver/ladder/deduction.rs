//! One step of reasoning, as a person makes it.

use crate::demineur::rules::Spot;

/// The steps of the ladder, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    SingleNumber,
    OneOne,
    /// A 1-1 that reaches into a wall.
    Hole,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    SeveralNumbers,
    BombCount,
}

/// An open number, less the bombs already proved around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) spot: Spot,
    pub(crate) number: usize,
    /// Its undecided neighbours, in reading order.
    pub(crate) cells: Vec<Spot>,
    /// The proved bombs that reduce it.
    pub(crate) bombs: Vec<Spot>,
}

impl Clue {
    /// The bombs among its cells.
    pub(crate) fn need(&self) -> usize {
        self.number - self.bombs.len()
    }

    pub(super) fn overlaps(&self, other: &Clue) -> bool {
        self.cells.iter().any(|cell| other.cells.contains(cell))
    }
}

/// The bombs that numbers with no cell in common need together.
pub(crate) fn need_of<'a>(group: impl IntoIterator<Item = &'a Clue>) -> usize {
    group.into_iter().map(Clue::need).sum()
}

/// Why a deduction holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// The number has only as many hidden neighbours as bombs.
    Full(Clue),
    /// The number has all its bombs.
    Satisfied(Clue),
    /// `more` needs as many bombs beyond those of `less` as it has cells of its own, perhaps none.
    /// Each is one number, or several that share no cell.
    Comparison { more: Vec<Clue>, less: Vec<Clue> },
    /// Numbers in a line along hidden cells.
    Wall(Vec<Clue>),
    /// Numbers that share no cell, against the bombs `left` once the `proved` ones are taken off.
    Count {
        clues: Vec<Clue>,
        left: usize,
        proved: Vec<Spot>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub(crate) rule: Rule,
    pub(crate) argument: Argument,
    /// What it proves.
    pub(crate) bombs: Vec<Spot>,
    pub(crate) safe: Vec<Spot>,
}

impl Deduction {
    /// The numbers that it reads.
    pub(crate) fn clues(&self) -> impl Iterator<Item = &Clue> {
        let (first, second): (&[Clue], &[Clue]) = match &self.argument {
            Argument::Full(clue) | Argument::Satisfied(clue) => (std::slice::from_ref(clue), &[]),
            Argument::Comparison { more, less } => (more, less),
            Argument::Wall(clues) | Argument::Count { clues, .. } => (clues, &[]),
        };
        first.iter().chain(second)
    }

    /// The cells that both sides of a comparison touch.
    pub(crate) fn shared_cells(&self) -> Vec<Spot> {
        let Argument::Comparison { more, less } = &self.argument else {
            return Vec::new();
        };
        let cells = more.iter().flat_map(|clue| clue.cells.iter().copied());
        cells
            .filter(|cell| less.iter().any(|clue| clue.cells.contains(cell)))
            .collect()
    }

    /// The bombs that must be proved before it.
    pub(crate) fn premises(&self) -> Vec<Spot> {
        match &self.argument {
            Argument::Full(_) => Vec::new(),
            Argument::Count { proved, .. } => proved.clone(),
            _ => self.clues().flat_map(|clue| clue.bombs.clone()).collect(),
        }
    }

    /// Whether its pattern shows only once proved bombs are taken off the numbers.
    pub(crate) fn is_reduced(&self) -> bool {
        self.rule != Rule::SingleNumber && self.clues().any(|clue| !clue.bombs.is_empty())
    }
}
