//! The board as the protocol describes it: our stones and theirs, in no order.

use super::{read_cell, write_cell};
use crate::game::Side;
use crate::i18n::excerpt;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::notation::read_number;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};

/// The protocol names no colours, so our stones are X's until renju needs to know.
pub(super) const US: Side = Side::First;
pub(super) const THEM: Side = Side::Second;

/// The stones on the board. A request works on a copy, so that an error changes nothing.
#[derive(Clone, Copy)]
pub(super) struct Stones {
    pub(super) variant: Variant,
    pub(super) sets: [CellSet; 2],
    /// Whose turn it is.
    pub(super) turn: Side,
}

impl Stones {
    pub(super) fn none(variant: Variant) -> Stones {
        Stones {
            variant,
            sets: Default::default(),
            turn: US,
        }
    }

    pub(super) fn variant_under(&self, rule: Rule) -> Result<Variant, String> {
        self.variant
            .try_rule(rule)
            .map_err(|error| error.to_string())
    }

    /// The position under a rule. In renju, the side to move is White if it has fewer stones.
    pub(super) fn position(&self, rule: Rule) -> Result<Position, String> {
        let variant: Variant = self.variant_under(rule)?;
        let [mover, other]: [CellSet; 2] =
            [self.turn, !self.turn].map(|side| self.sets[side.index()]);
        Ok(if rule == Rule::Renju && mover.len() < other.len() {
            Position::with_stones(variant, [other, mover], Side::Second)
        } else {
            Position::with_stones(variant, [mover, other], Side::First)
        })
    }

    pub(super) fn cell(&self, text: &str) -> Result<Cell, String> {
        read_cell(text, self.variant)
            .ok_or_else(|| format!("\"{}\" is not a cell of the board", excerpt(text)))
    }

    pub(super) fn add(&mut self, text: &str, side: Side) -> Result<Cell, String> {
        let cell: Cell = self.cell(text)?;
        if self.sets.iter().any(|set| set.contains(cell)) {
            return Err(format!("{} is taken", write_cell(cell)));
        }
        self.sets[side.index()].insert(cell);
        self.turn = !side;
        Ok(cell)
    }

    /// Adds a line of `BOARD`.
    pub(super) fn add_listed(&mut self, line: &str) -> Result<Cell, String> {
        match line
            .rsplit_once(',')
            .map(|(cell, owner)| (cell, read_number(owner)))
        {
            Some((cell, Some(1))) if cell.contains(',') => self.add(cell, US),
            Some((cell, Some(2))) if cell.contains(',') => self.add(cell, THEM),
            _ => Err(format!(
                "expected x,y,1 or x,y,2 or DONE, found \"{}\"",
                excerpt(line)
            )),
        }
    }

    pub(super) fn remove(&mut self, text: &str) -> Result<(), String> {
        let cell: Cell = self.cell(text)?;
        self.turn = (Side::BOTH.into_iter())
            .find(|side| self.sets[side.index()].contains(cell))
            .ok_or_else(|| format!("{} is empty", write_cell(cell)))?;
        self.sets[self.turn.index()].toggle(cell);
        Ok(())
    }
}
