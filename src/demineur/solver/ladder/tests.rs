//! The hints of whole games, against the exact odds and against the numbers that they name.

use std::collections::BTreeMap;

use super::deduction::Rule;
use crate::demineur::rules::{Board, FirstClick, Position, Setup, Size, Spot};
use crate::demineur::solver::dealer::deal_board;
use crate::demineur::solver::hint::Reasoning;
use crate::demineur::solver::{CheckedMarks, Hint, Proof, hint};

/// How many hints took each step; `None` stands for the exact proof.
type Tally = BTreeMap<Option<Rule>, usize>;

/// Whether a bomb in `supposed` fits these numbers, by trying every layout of the cells that they touch.
fn fits(position: &Position, numbers: &[Spot], known: &[Spot], supposed: (Spot, bool)) -> bool {
    fn extend(position: &Position, numbers: &[Spot], cells: &mut BTreeMap<Spot, bool>) -> bool {
        let Some((&number, rest)) = numbers.split_first() else {
            return true;
        };
        let around: Vec<Spot> = position
            .size()
            .around(number)
            .filter(|&near| position.number(near).is_none())
            .collect();
        let Some(&free) = around.iter().find(|near| !cells.contains_key(near)) else {
            let bombs = around.iter().filter(|near| cells[near]).count();
            return position.number(number) == Some(bombs as u8) && extend(position, rest, cells);
        };
        [false, true].into_iter().any(|is_bomb| {
            cells.insert(free, is_bomb);
            let fits = extend(position, numbers, cells);
            cells.remove(&free);
            fits
        })
    }
    extend(
        position,
        numbers,
        &mut known
            .iter()
            .map(|&bomb| (bomb, true))
            .chain([supposed])
            .collect(),
    )
}

/// Each step must follow from its own numbers and from bombs that were marked or told before it.
fn check_steps(position: &Position, proof: &Proof, marks: &[Spot]) {
    let Reasoning::Ladder(chain) = &proof.reasoning else {
        return;
    };
    let mut known: Vec<Spot> = marks.to_vec();
    for step in chain {
        if step.rule == Rule::BombCount {
            known.extend(step.premises());
        } else {
            let numbers: Vec<Spot> = step.clues().map(|clue| clue.spot).collect();
            assert!(
                step.safe
                    .iter()
                    .all(|&safe| !fits(position, &numbers, &known, (safe, true))),
                "{chain:?}"
            );
            assert!(
                step.bombs
                    .iter()
                    .all(|&bomb| !fits(position, &numbers, &known, (bomb, false))),
                "{chain:?}"
            );
        }
        known.extend(&step.bombs);
    }
}

/// Follows the hints to the end of each game, marking the bombs that they prove or not.
fn follow_hints(setup: Setup, boards: u64, with_marks: bool) -> Tally {
    let mut tally: Tally = Tally::new();
    for seed in 0..boards {
        let mut last: Spot = setup.size().centre();
        let mut board: Board = deal_board(setup, last, seed).unwrap();
        while !board[last].is_bomb() {
            board.flip_cell(last);
            let position: Position = board.position();
            let (odds, marks) = (
                position.odds().unwrap(),
                CheckedMarks::of(&position, &board.marks()),
            );
            assert_eq!(marks.proved, board.marks());
            let Some(found) = hint(&position, &marks.proved, last) else {
                break;
            };
            last = found.spot();
            let Hint::Safe(proof) = found else {
                assert!(
                    setup
                        .size()
                        .spots()
                        .all(|spot| odds.chance(spot) != Some(0.0))
                );
                continue;
            };
            assert!(
                setup
                    .size()
                    .spots()
                    .filter(|&spot| proof.clears(spot))
                    .all(|spot| odds.chance(spot) == Some(0.0)),
                "{proof:?}"
            );
            assert!(
                proof
                    .bombs
                    .iter()
                    .all(|&bomb| odds.chance(bomb) == Some(1.0)),
                "{proof:?}"
            );
            check_steps(&position, &proof, &marks.proved);
            *tally.entry(proof.rule()).or_default() += 1;
            for &bomb in proof
                .bombs
                .iter()
                .filter(|bomb| with_marks && !marks.proved.contains(bomb))
            {
                board.toggle_guess(bomb);
            }
        }
    }
    tally
}

fn setup(rows: usize, cols: usize, bombs: usize, first_click: FirstClick) -> Setup {
    Setup::new(Size::new(rows, cols).unwrap(), bombs)
        .unwrap()
        .with_first_click(first_click)
}

fn assert_mostly_named(boards: u64) {
    for with_marks in [false, true] {
        let tally: Tally = follow_hints(setup(16, 30, 99, FirstClick::NoGuess), boards, with_marks);
        let hints: usize = tally.values().sum();
        println!("marks: {with_marks}, hints: {hints}, {tally:?}");
        assert!(20 * tally.get(&None).unwrap_or(&0) <= hints && hints > 100);
    }
}

#[test]
fn hints_on_no_guess_expert_boards_are_right_and_nearly_all_named() {
    assert_mostly_named(6);
}

#[test]
#[ignore = "the measure of the benchmarks page"]
fn the_share_of_each_step() {
    assert_mostly_named(200);
}

#[test]
fn every_step_is_right_on_crowded_boards() {
    let mut tally: Tally = follow_hints(setup(6, 7, 10, FirstClick::Open), 300, false);
    tally.extend(follow_hints(setup(8, 8, 16, FirstClick::Open), 150, true));
    assert_eq!(tally.len(), 9, "{tally:?}");
}

#[test]
fn every_sure_bomb_has_a_proof_that_holds() {
    let (mut named, mut exact): (usize, usize) = (0, 0);
    let setup: Setup = setup(6, 7, 10, FirstClick::Open);
    for seed in 0..150 {
        let mut board: Board = deal_board(setup, setup.size().centre(), seed).unwrap();
        board.flip_cell(setup.size().centre());
        let position: Position = board.position();
        let odds = position.odds().unwrap();
        for bomb in setup
            .size()
            .spots()
            .filter(|&spot| odds.chance(spot) == Some(1.0))
        {
            let proof: Proof = Proof::of_bomb(&position, &[], bomb);
            check_steps(&position, &proof, &[]);
            match &proof.reasoning {
                Reasoning::Ladder(chain) => {
                    assert!(chain.last().unwrap().bombs.contains(&bomb));
                    named += 1;
                }
                Reasoning::Exact { uses_total: false } => {
                    assert!(!fits(
                        &position,
                        &Vec::from_iter(proof.numbers),
                        &[],
                        (bomb, false)
                    ));
                    exact += 1;
                }
                Reasoning::Exact { uses_total: true } => {}
            }
        }
    }
    assert!(
        named > 10 * exact && exact > 0,
        "{named} named, {exact} exact"
    );
}
