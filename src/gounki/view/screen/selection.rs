//! A move being put together on the screen, cell by cell.

use crate::game::{Game, Side};
use crate::gounki::rules::cell::Cell;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move};
use crate::gounki::rules::stack::{Piece, Stack};

/// How far a move has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Selection {
    #[default]
    Nothing,
    /// A stack of the side to move, which may go somewhere whole.
    Own(Cell),
    /// A stack that is being deployed, with the cells that have had a piece.
    Deploying(Cell, Vec<Cell>),
    /// A stack that cannot be played now, whose threats are shown.
    Enemy(Cell),
}

impl Selection {
    /// The cell of the stack.
    pub(super) fn origin(&self) -> Option<Cell> {
        match *self {
            Selection::Nothing => None,
            Selection::Own(cell) | Selection::Deploying(cell, _) | Selection::Enemy(cell) => {
                Some(cell)
            }
        }
    }

    /// The moves that it can still become. Those of an enemy are as if it had the turn.
    pub(super) fn moves(&self, position: &Position) -> Vec<Move> {
        let Some(origin) = self.origin() else {
            return Vec::new();
        };
        let is_its_turn: bool = position.owner(origin) == Some(position.turn());
        let position: Position = if is_its_turn {
            *position
        } else {
            position.passed()
        };
        let mut moves: Vec<Move> = position.moves_from(origin.bit()).to_vec();
        if let Selection::Deploying(_, drops) = self {
            moves.retain(|&mv| mv.is_deployment() && mv.landings().starts_with(drops));
        }
        moves
    }

    /// The cells that can take the next piece of a deployment.
    pub(super) fn next_drops(&self, position: &Position) -> Vec<Cell> {
        match self {
            Selection::Deploying(_, drops) => self
                .moves(position)
                .iter()
                .map(|mv| mv.landings()[drops.len()])
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The board with the stack lifted and some of it dropped, and the pieces still in hand.
    /// Until the first drop, either kind may come first, and the stack stays where it is.
    pub(super) fn preview(&self, position: &Position) -> Option<(Position, Vec<Piece>)> {
        let Selection::Deploying(origin, drops) = self else {
            return None;
        };
        let mv: Move = *self.moves(position).first().filter(|_| !drops.is_empty())?;
        let Action::Deploy(first) = mv.route().action else {
            return None;
        };
        let pieces: Vec<(Cell, Piece)> = mv.route().dropped(first).collect();
        let (dropped, in_hand) = pieces.split_at(drops.len());
        let side: Side = position.turn();
        let standing = position.stacks().filter(|&(cell, ..)| cell != *origin);
        let landed = dropped
            .iter()
            .map(|&(cell, piece)| (cell, side, Stack::single(piece)));
        Some((
            Position::from_stacks(standing.chain(landed), side),
            in_hand.iter().map(|&(_, piece)| piece).collect(),
        ))
    }

    /// A cell is chosen, which may complete a move. With `may_move` false, one only looks.
    pub(super) fn choose(
        &mut self,
        position: &Position,
        cell: Cell,
        may_move: bool,
    ) -> Option<Move> {
        let moves: Vec<Move> = self.moves(position);
        let reaches = |mv: &&Move| mv.landings().contains(&cell);
        match self {
            Selection::Deploying(..) if self.next_drops(position).contains(&cell) => {
                return self.drop_on(position, cell);
            }
            Selection::Deploying(_, drops) if drops.last() == Some(&cell) => self.take_back(),
            Selection::Deploying(origin, drops) if drops.is_empty() && *origin == cell => {
                *self = Selection::Nothing
            }
            // A stray click must not undo what has been dropped.
            Selection::Deploying(_, drops) if !drops.is_empty() => {}
            Selection::Own(origin) if *origin == cell => {
                if !self.deploy(position) {
                    *self = Selection::Nothing;
                }
            }
            Selection::Own(_)
                if let Some(&mv) = moves
                    .iter()
                    .filter(reaches)
                    .find(|&&mv| !mv.is_deployment()) =>
            {
                return Some(mv);
            }
            Selection::Own(_)
                if position.owner(cell).is_none() && moves.iter().any(|mv| reaches(&mv)) =>
            {
                let ways: Vec<&[Cell]> = moves
                    .iter()
                    .filter(reaches)
                    .map(|mv| mv.landings())
                    .collect();
                *self = Selection::Deploying(moves[0].origin(), shared_start(&ways, cell));
            }
            Selection::Enemy(origin) if *origin == cell => *self = Selection::Nothing,
            _ => {
                *self = match position.owner(cell) {
                    None => Selection::Nothing,
                    Some(side) if may_move && side == position.turn() => Selection::Own(cell),
                    Some(_) => Selection::Enemy(cell),
                }
            }
        }
        None
    }

    /// Starts deploying the chosen stack. False if it has no deployment.
    pub(super) fn deploy(&mut self, position: &Position) -> bool {
        match *self {
            Selection::Own(origin) if self.moves(position).into_iter().any(Move::is_deployment) => {
                *self = Selection::Deploying(origin, Vec::new());
                true
            }
            _ => false,
        }
    }

    /// Drops a piece on a cell that can take one, and gives the move if that was the last.
    pub(super) fn drop_on(&mut self, position: &Position, cell: Cell) -> Option<Move> {
        let is_allowed: bool = self.next_drops(position).contains(&cell);
        let moves: Vec<Move> = self.moves(position);
        let Selection::Deploying(_, drops) = self else {
            return None;
        };
        let longer: Vec<Cell> = [drops, &[cell][..]].concat();
        let finished: Option<Move> = moves.into_iter().find(|mv| mv.landings() == longer);
        if is_allowed && finished.is_none() {
            *drops = longer;
        }
        finished
    }

    /// Takes back the last drop, or else the choice to deploy, or else the choice of a stack.
    pub(super) fn take_back(&mut self) {
        *self = match std::mem::take(self) {
            Selection::Deploying(origin, mut drops) => match drops.pop() {
                Some(_) => Selection::Deploying(origin, drops),
                None => Selection::Own(origin),
            },
            _ => Selection::Nothing,
        }
    }

    /// The move by which the chosen stack leaves the board.
    pub(super) fn exit(&self, position: &Position) -> Option<Move> {
        self.own_move(position, |mv| mv.route().action == Action::Exit)
    }

    /// The move by which it bounces off a wall and back to its own cell.
    pub(super) fn bounce_home(&self, position: &Position) -> Option<Move> {
        self.own_move(position, |mv| {
            mv.route().action == Action::Move && mv.landings() == [mv.origin()]
        })
    }

    fn own_move(&self, position: &Position, is_wanted: fn(&Move) -> bool) -> Option<Move> {
        let is_own: bool = matches!(self, Selection::Own(_) | Selection::Deploying(..));
        position
            .moves_from(self.origin().filter(|_| is_own)?.bit())
            .iter()
            .copied()
            .find(is_wanted)
    }
}

/// The drops that all the ways to a cell begin with. The last of a deployment is left to the person.
fn shared_start(ways: &[&[Cell]], goal: Cell) -> Vec<Cell> {
    let first: &[Cell] = ways[0];
    let is_shared = |&length: &usize| {
        !first[..length - 1].contains(&goal)
            && ways.iter().all(|way| way.starts_with(&first[..length]))
    };
    first[..(1..first.len()).take_while(is_shared).count()].to_vec()
}

/// The cell of the stack that a move would capture, whoever has the turn.
pub(super) fn victim_of(position: &Position, mv: Move) -> Option<Cell> {
    let cell: Cell = mv.route().to();
    let is_enemy: bool = position
        .owner(cell)
        .is_some_and(|side| Some(side) != position.owner(mv.origin()));
    (mv.route().action == Action::Move && is_enemy).then_some(cell)
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;

    /// The move that comes of clicking as the help page says.
    fn clicked(position: &Position, mv: Move) -> Option<Move> {
        let mut selection = Selection::Nothing;
        assert_eq!(selection.choose(position, mv.origin(), true), None);
        match mv.route().action {
            Action::Exit => selection.exit(position),
            Action::Move if mv.landings() == [mv.origin()] => selection.bounce_home(position),
            Action::Move => selection.choose(position, mv.landings()[0], true),
            Action::Deploy(_) => {
                let (last, others) = mv.landings().split_last().unwrap();
                for &cell in [mv.origin()].iter().chain(others) {
                    assert_eq!(selection.choose(position, cell, true), None);
                }
                let before = selection.clone();
                selection.take_back();
                assert_eq!(
                    selection.choose(position, others[others.len() - 1], true),
                    None
                );
                assert_eq!(selection, before);
                let (shown, in_hand) = selection.preview(position).unwrap();
                assert_eq!(
                    (shown.pieces(position.turn()) + 1, in_hand.len()),
                    (position.pieces(position.turn()), 1)
                );
                selection.choose(position, *last, true)
            }
        }
    }

    #[test]
    fn every_legal_move_of_random_games_can_be_clicked() {
        let mut rng = crate::random::seeded(14);
        for _ in 0..20 {
            let mut position = Position::start();
            while let Some(&next) = position.legal_moves().choose(&mut rng) {
                for &mv in position.legal_moves().iter() {
                    assert_eq!(clicked(&position, mv), Some(mv));
                }
                position.play(next);
            }
        }
    }
}
