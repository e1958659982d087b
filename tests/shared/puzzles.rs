//! The puzzles of the five games, checked by searches that know nothing but the rules.

use std::collections::BTreeSet;

use ludotheque::{Game, Outcome, Side, awale, gounki, morpion};
use serde_json::Value;

use crate::support::Home;
use crate::{ALL_FIVE, PROGRAMS};

fn puzzles(program: &str, args: &str) -> Vec<Value> {
    let printed = Home::new(program).json(&format!("--puzzles --seed 7 {args}"));
    printed["puzzles"].as_array().unwrap().clone()
}

fn solution(puzzle: &Value) -> BTreeSet<String> {
    serde_json::from_value(puzzle["solution"].clone()).unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn successors<G: Game>(position: &G) -> Vec<(G::Move, G)> {
    let play = |&mv: &G::Move| {
        let mut next = position.clone();
        next.play(mv);
        (mv, next)
    };
    position.legal_moves().iter().map(play).collect()
}

fn moves_to<G: Game>(position: &G, is_right: impl Fn(&G) -> bool) -> BTreeSet<String> {
    let right = successors(position)
        .into_iter()
        .filter(|(_, next)| is_right(next));
    right.map(|(mv, _)| position.write_move(mv)).collect()
}

fn wins_within<G: Game>(position: &G, side: Side, plies: usize) -> bool {
    if position.outcome().is_some() || plies == 0 {
        return position.outcome() == Some(Outcome::Win(side));
    }
    let wins = |(_, next): &(G::Move, G)| wins_within(next, side, plies - 1);
    match position.turn() == side {
        true => successors(position).iter().any(wins),
        false => successors(position).iter().all(wins),
    }
}

fn check_win_or_defence<G: Game>(position: &G, puzzle: &Value) {
    let (side, plies) = (position.turn(), number(&puzzle["plies"]));
    assert_eq!(plies, number(&puzzle["grade"]) + 2, "{puzzle}");
    let right = if puzzle["kind"] == "win" {
        assert!(!wins_within(position, side, plies - 2), "{puzzle}");
        moves_to(position, |next| wins_within(next, side, plies - 1))
    } else {
        moves_to(position, |next| !wins_within(next, !side, plies - 1))
    };
    assert!(!right.is_empty());
    assert_eq!(solution(puzzle), right, "{puzzle}");
}

#[test]
fn a_win_or_a_defence_lists_every_right_move_and_no_other() {
    let mut kinds = BTreeSet::new();
    for grade in 1..=2 {
        for puzzle in puzzles(PROGRAMS[0], &format!("--count 4 --grade {grade}")) {
            let turn = [Side::First, Side::Second][number(&puzzle["turn"]) - 1];
            let position = gounki::Position::from_codes(puzzle["position"].as_str().unwrap(), turn);
            check_win_or_defence(&position.unwrap(), &puzzle);
            kinds.insert(format!("gounki {}", puzzle["kind"]));
        }
        for puzzle in puzzles(PROGRAMS[2], &format!("--count 3 --grade {grade} --size 9")) {
            let position: morpion::Position = puzzle["position"].as_str().unwrap().parse().unwrap();
            check_win_or_defence(&position, &puzzle);
            kinds.insert(format!("morpion {}", puzzle["kind"]));
        }
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

/// The lead in captured seeds that `side` can force.
fn lead(position: &awale::Position, side: Side, plies: usize) -> i64 {
    if position.outcome().is_some() || plies == 0 {
        return i64::from(position.score(side)) - i64::from(position.score(!side));
    }
    let leads = successors(position)
        .into_iter()
        .map(|(_, next)| lead(&next, side, plies - 1));
    match position.turn() == side {
        true => leads.max().unwrap(),
        false => leads.min().unwrap(),
    }
}

#[test]
fn a_capture_cannot_be_stopped_nor_made_sooner() {
    for grade in 1..=2 {
        for puzzle in puzzles(PROGRAMS[1], &format!("--count 6 --grade {grade}")) {
            let position: awale::Position = puzzle["position"].as_str().unwrap().parse().unwrap();
            let (side, plies) = (position.turn(), number(&puzzle["plies"]));
            let start = lead(&position, side, 0);
            assert_eq!(plies, 2 * grade + 1);
            assert!(lead(&position, side, plies - 2) <= start, "{puzzle}");
            assert_eq!(puzzle["gain"], lead(&position, side, plies + 1) - start);
            let right = moves_to(&position, |next| lead(next, side, plies - 1) > start);
            assert_eq!(solution(&puzzle), right, "{puzzle}");
        }
    }
}

#[test]
fn one_code_fits_the_rows() {
    let pegs = |secret: &[u8], guess: &[u8]| {
        let count = |code: &[u8], digit| code.iter().filter(|&&own| own == digit).count();
        let shared: usize = (b'1'..=b'6')
            .map(|digit| count(secret, digit).min(count(guess, digit)))
            .sum();
        let exact = secret
            .iter()
            .zip(guess)
            .filter(|(one, other)| one == other)
            .count();
        (exact, shared - exact)
    };
    for puzzle in puzzles(PROGRAMS[3], "--count 10") {
        let fits = |code: &String| {
            puzzle["position"].as_array().unwrap().iter().all(|row| {
                pegs(code.as_bytes(), row["guess"].as_str().unwrap().as_bytes())
                    == (number(&row["exact"]), number(&row["near"]))
            })
        };
        let codes = (1111..=6666)
            .map(|code| code.to_string())
            .filter(|code| !code.contains(['0', '7', '8', '9']));
        assert_eq!(solution(&puzzle).len(), 1);
        assert_eq!(solution(&puzzle), codes.filter(fits).collect());
    }
}

#[test]
fn the_safe_cells_are_the_solution_and_need_the_step_that_is_named() {
    let (home, mut rules) = (Home::new(PROGRAMS[4]), BTreeSet::new());
    for (grade, puzzle) in (1..).zip(puzzles(PROGRAMS[4], "--count 4")) {
        let text = puzzle["position"].as_str().unwrap();
        let position: ludotheque::demineur::Position = text.parse().unwrap();
        let odds = position.odds().unwrap();
        let safe = position
            .size()
            .spots()
            .filter(|&spot| odds.chance(spot) == Some(0.0));
        assert_eq!(
            solution(&puzzle),
            safe.map(|spot| format!("{} {}", spot.row, spot.col))
                .collect()
        );
        home.write("puzzle.mine", text);
        assert_eq!(home.json("--explain puzzle.mine")["rule"], puzzle["rule"]);
        assert_eq!(puzzle["grade"], grade);
        rules.insert(puzzle["rule"].to_string());
    }
    assert_eq!(rules.len(), 4);
}

#[test]
fn a_seed_gives_the_same_puzzles_and_another_seed_others() {
    for program in PROGRAMS {
        let print =
            |seed| Home::new(program).json(&format!("--puzzles --count 2 --grade 1 --seed {seed}"));
        assert_eq!(print(3), print(3));
        assert_ne!(print(3), print(4));
    }
}

/// The options that start puzzles of one grade at the prompt.
fn at_the_prompt(place: usize, grade: usize) -> String {
    let plain = if ALL_FIVE[place].at_prompt.contains("--plain") {
        "--plain"
    } else {
        ""
    };
    format!("--puzzles --seed 7 --grade {grade} {plain}")
}

#[test]
fn every_right_answer_is_accepted() {
    for (place, program) in PROGRAMS.into_iter().enumerate() {
        let grade = if program == PROGRAMS[1] { 1 } else { 2 };
        for answer in solution(&puzzles(program, &format!("--count 1 --grade {grade}"))[0]) {
            let output =
                Home::new(program).run(&at_the_prompt(place, grade), format!("{answer}\n"));
            assert!(
                output.stdout.contains("well done") || output.stdout.contains("Good."),
                "{answer}: {}",
                output.stdout
            );
        }
    }
}

#[test]
fn a_wrong_defence_is_played_out_to_the_loss_and_counts_once() {
    let puzzle = &puzzles(PROGRAMS[2], "--count 1 --grade 4")[0];
    let position: morpion::Position = puzzle["position"].as_str().unwrap().parse().unwrap();
    let right = solution(puzzle).pop_first().unwrap();
    let wrong = moves_to(&position, |_| true)
        .into_iter()
        .find(|mv| *mv != right)
        .unwrap();
    let winner = ["O", "X"][number(&puzzle["turn"]) - 1];
    Home::new(PROGRAMS[2])
        .run(&at_the_prompt(2, 4), format!("{wrong}\n\n\n\n{right}\nq\n"))
        .assert_says(&format!("{winner} would answer"))
        .assert_says(&format!("{winner} wins"))
        .assert_says("well done")
        .assert_says("Solved at the first try: 0 of 1.");
}

#[test]
fn a_blunder_of_ones_own_comes_back_until_it_is_solved() {
    let home = Home::new(PROGRAMS[2]);
    // Both have an open three, and X looks away.
    home.write("game", "2,3 6,3 2,4 6,4 2,5 6,5");
    let mut game = home.terminal_of("--size 9 -t game -n r4:nodes=2000", 40, 100);
    ["8 8", "resign"].iter().for_each(|line| game.enter(line));
    game.wait_for_prompt();
    game.send("\x04");
    game.finish();
    // One of the two last cells is blocked, and the other wins.
    for (answers, comes_back) in [("8 8", true), ("2 2;2 1;2 6", true), ("n", false)] {
        let mut terminal = home.terminal_of("--puzzles", 40, 100);
        assert_eq!(
            terminal
                .wait_for_prompt()
                .contains("game 1 of your archive"),
            comes_back
        );
        answers.split(';').for_each(|line| terminal.enter(line));
        terminal.enter("q");
        assert_eq!(terminal.finish(), 0);
    }
    assert_eq!(home.json("--stats")["puzzles"]["tried"], 0);
}

#[test]
fn an_open_three_that_was_left_alone_comes_back_though_its_block_would_win() {
    let home = Home::new(PROGRAMS[2]);
    // O's three is 6,8 7,9 8,10.
    home.write("game", "7,7 9,7 7,8 7,9 7,6 5,9 6,7 8,10 8,8 6,8");
    let mut game = home.terminal_of("--size 15 -t game -n level1", 40, 100);
    ["0 0", "resign"].iter().for_each(|line| game.enter(line));
    game.wait_for_prompt();
    game.send("\x04");
    game.finish();
    let mut terminal = home.terminal_of("--puzzles", 40, 100);
    assert!(terminal.wait_for_prompt().contains("You went wrong here"));
    terminal.enter("?");
    terminal.wait_for(": it stops");
}
