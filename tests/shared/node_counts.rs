//! Fixed searches of `r4`. Any change to the search, the order of moves or the weights moves
//! these numbers: it is a change in play, and needs a match.

use ludotheque::morpion::{Rule, Variant};
use ludotheque::{Computer, Playable, Record, awale, gounki, morpion};

/// The nodes of an eight-ply search after `moves`, under heuristics 1 and 2.
fn nodes<G: Playable>(start: G, moves: &str) -> [u64; 2] {
    let mut game = Record::new(start);
    for mv in moves.split_whitespace() {
        game.play_text(mv).unwrap();
    }
    [1, 2].map(|heuristic| {
        Computer::new(&format!("r4:depth=8,hash=4,heuristic={heuristic}"), 0)
            .unwrap()
            .analyse(&game)
            .unwrap()
            .nodes()
    })
}

#[test]
fn gounki_visits_the_same_nodes() {
    assert_eq!(nodes(gounki::Position::start(), ""), [6_253, 2_546]);
}

#[test]
fn awale_visits_the_same_nodes() {
    assert_eq!(nodes(awale::Position::default(), ""), [2_872, 1_492]);
}

#[test]
fn morpion_visits_the_same_nodes() {
    let board = |size, rule| morpion::Position::new(Variant::new(size).unwrap().with_rule(rule));
    let opening = "4,4 5,5 4,5 3,3";
    assert_eq!(nodes(board(19, Rule::Freestyle), opening), [29_682, 1_103]);
    assert_eq!(nodes(board(15, Rule::Exact), opening), [46_134, 1_413]);
    assert_eq!(nodes(board(15, Rule::Renju), opening), [52_030, 1_485]);
}
