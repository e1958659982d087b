//! The engine's knowledge, against the plain rules.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use rand::seq::{IndexedRandom, SliceRandom};

use super::node::*;
use super::shape::Threat;
use crate::game::{self, Game, Side};
use crate::learn::book::BookGrower;
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::random::{self, Rng};
use crate::search::book::Book;
use crate::search::engine::Engine;
use crate::search::engine::EngineConfig;
use crate::search::heuristic::Heuristic;
use crate::search::limits::Limits;
use crate::search::score::{self, Score};
use crate::search::searchable::{Node, Searchable};

fn variant(size: usize, connect: usize, rule: Rule) -> Variant {
    let variant = Variant::new(size).unwrap().with_rule(rule);
    variant.with_connect(connect).unwrap()
}

/// The unfinished positions of a random game between players who make or block a line.
fn random_game(variant: Variant, rng: &mut Rng) -> Vec<Position> {
    let (mut position, mut line) = (Position::new(variant), Vec::new());
    while let Some(&cell) = position.candidates().choose(rng) {
        line.push(position.clone());
        position.play(cell);
    }
    line
}

#[test]
fn what_is_kept_move_by_move_is_what_the_stones_say() {
    let mut rng = random::seeded(1);
    for (size, connect) in [(3, 2), (3, 3), (7, 4), (9, 5), (26, 5), (10, 7), (10, 9)] {
        for rule in [Rule::Freestyle, Rule::Exact] {
            let mut line = vec![Position::new(variant(size, connect, rule))];
            let mut node = SearchNode::new(&line, Heuristic::Best, &());
            for step in 0..90 {
                let mut next = game::current(&line).clone();
                let cell = *next.candidates().choose(&mut rng).unwrap();
                next.play(cell);
                node.make(cell);
                line.push(next);
                if step % 4 == 3 || game::current(&line).outcome().is_some() {
                    node.unmake();
                    line.pop();
                }
                let position = game::current(&line);
                assert_eq!(node.key(), position.key());
                for side in Side::BOTH {
                    let fives = node.board.cells(side, Threat::Five);
                    assert_eq!(fives, position.winning_cells(side));
                    for cell in position.empty_cells().iter() {
                        assert_eq!(node.board.threat(cell, side), position.threat(cell, side));
                        assert_eq!(fives.contains(cell), position.wins_at(cell, side));
                    }
                }
                if position.stone_count() > 0 {
                    let mut fresh = SearchNode::new(&line, Heuristic::Best, &());
                    assert_eq!(node.evaluate(), fresh.evaluate(), "{position}");
                }
            }
        }
    }
}

/// The exact score, from the rules alone.
fn solve(position: &Position, known: &mut HashMap<Position, Score>) -> Score {
    if let Some(score) = score::of_ending(position, 0).or(known.get(position).copied()) {
        return score;
    }
    let worth = |&cell: &Cell| worth_of(position, cell, known);
    let best = position.legal_moves().iter().map(worth).max().unwrap();
    known.insert(position.clone(), best);
    best
}

fn worth_of(position: &Position, cell: Cell, known: &mut HashMap<Position, Score>) -> Score {
    let mut next = position.clone();
    next.play(cell);
    score::from_root(-solve(&next, known), 1)
}

#[test]
fn verdicts_forced_replies_and_series_of_fours_agree_with_a_full_search() {
    let mut rng = random::seeded(2);
    let (mut verdicts, mut series) = (0, 0);
    for (size, connect) in [(3, 3), (4, 3), (5, 3), (5, 4), (6, 4)] {
        for rule in [Rule::Freestyle, Rule::Exact] {
            for _ in 0..60 {
                let mut known = HashMap::new();
                let game = random_game(variant(size, connect, rule), &mut rng);
                for position in game.iter().filter(|position| position.count_moves() <= 8) {
                    let truth = solve(position, &mut known);
                    let mut node = SearchNode::with_network(position, None);
                    if let Some(verdict) = node.verdict() {
                        assert_eq!(verdict, truth, "{position}");
                        verdicts += 1;
                    } else if let Some(win) = node.forced_win() {
                        assert!(win <= truth, "{position}");
                        series += 1;
                    }
                    let choices = node.choices();
                    let worth = |cell| worth_of(position, cell, &mut known);
                    let best = choices.iter().map(worth).max().unwrap();
                    assert_eq!(best, truth, "{position}");
                }
            }
        }
    }
    assert!(verdicts > 100 && series > 0, "{verdicts} {series}");
}

/// An unfinished renju position, with so many stones of X and of O.
fn scattered(size: usize, [crosses, noughts]: [usize; 2], rng: &mut Rng) -> Position {
    let mut cells: Vec<Cell> = CellSet::square(size).iter().collect();
    loop {
        cells.shuffle(rng);
        let stones = [&cells[..crosses], &cells[crosses..][..noughts]]
            .map(|own| own.iter().copied().collect());
        let turn = *Side::BOTH.choose(rng).unwrap();
        let position = Position::with_stones(variant(size, 5, Rule::Renju), stones, turn);
        if position.outcome().is_none() {
            return position;
        }
    }
}

#[test]
fn forbidden_points_are_kept_move_by_move() {
    let mut rng = random::seeded(3);
    let mut false_fouls = 0;
    for _ in 0..30 {
        let mut line = vec![scattered(12, [32, 4], &mut rng)];
        let mut node = SearchNode::new(&line, Heuristic::Best, &());
        for step in 0..30 {
            let cell = *game::current(&line).legal_moves().choose(&mut rng).unwrap();
            node.make(cell);
            line.push(game::successor(&line, cell));
            if step % 3 == 2 || game::current(&line).outcome().is_some() {
                node.unmake();
                line.pop();
            }
            let position = game::current(&line);
            for cell in position.empty_cells().iter() {
                for side in Side::BOTH {
                    let threat = position.threat(cell, side);
                    assert_eq!(node.board.threat(cell, side), threat, "{position} {cell}");
                }
                let looks_double =
                    Threat::of(position.shapes(cell, Side::First)) == Threat::DoubleThree;
                false_fouls += usize::from(looks_double && position.foul(cell).is_none());
            }
            assert!((node.choices() & position.forbidden_points()).is_empty());
        }
    }
    assert!(false_fouls > 100, "{false_fouls}");
}

#[test]
fn verdicts_and_forced_replies_in_renju_agree_with_a_full_search() {
    let mut rng = random::seeded(4);
    let (mut positions, mut traps, mut passes) = (0, 0, 0);
    while positions < 500 {
        let position = &scattered(8, [32, 26], &mut rng);
        let is_open = position.winning_cells(position.turn()).is_empty();
        let has_foul = position
            .empty_cells()
            .iter()
            .any(|cell| position.foul(cell).is_some());
        if !is_open || !has_foul {
            continue;
        }
        positions += 1;
        let mut known = HashMap::new();
        let truth = solve(position, &mut known);
        let mut node = SearchNode::with_network(position, None);
        let traps_black = node
            .board
            .fours_at_forbidden_points(position.turn())
            .is_some();
        if let Some(verdict) = node.verdict() {
            assert_eq!(verdict, truth, "{position}");
        } else if let Some(win) = node.forced_win() {
            assert!(win <= truth, "{position}");
            traps += usize::from(traps_black);
        }
        passes += known
            .keys()
            .filter(|own| own.forced_pass().is_some())
            .count();
        let worth = |cell| worth_of(position, cell, &mut known);
        assert_eq!(
            node.choices().iter().map(worth).max(),
            Some(truth),
            "{position}"
        );
    }
    assert!(traps > 5 && passes > 100, "{traps} {passes}");
}

#[test]
fn a_whole_book_of_noughts_and_crosses_holds_the_values_of_a_full_search() {
    let (start, stop) = (Position::default(), AtomicBool::new(false));
    let config = EngineConfig::fitting(Limits::nodes(1));
    let engine = Engine::new(config).unwrap();
    let mut grower = BookGrower::new(std::slice::from_ref(&start), engine, 20_000, &stop);
    while grower.grow() {}
    let book = Book::from_bytes(&grower.book().to_bytes()).unwrap();
    let mut known = HashMap::new();
    for &first in start.legal_moves().iter() {
        let line = [
            start.clone(),
            crate::game::successor(std::slice::from_ref(&start), first),
        ];
        let replies = book.moves(&line);
        for &reply in line[1].legal_moves().iter() {
            let worth = worth_of(&line[1], reply, &mut known).signum();
            let in_book = replies
                .iter()
                .find(|(own, _)| *own == reply)
                .map(|(_, score)| score.signum());
            // Every reply that holds the draw is there, and no other is called a draw.
            assert!(
                in_book == Some(worth) || (in_book.is_none() && worth < 0),
                "{first} {reply}"
            );
        }
    }
}
