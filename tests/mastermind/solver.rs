//! The strategies, against published totals and against brute force.

use std::collections::HashMap;

use ludotheque::mastermind::{
    Attempt, Code, CodeError, Evaluation, Rules, Solver, SolverError, Strategy,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::oracle::{self, random_code, rules};

fn evaluate(rules: Rules, strategy: Strategy) -> Evaluation {
    Solver::new(rules, strategy).unwrap().evaluate().unwrap()
}

/// Random guesses against a random secret, none of which wins.
fn random_attempts(rules: Rules, count: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Attempt> {
    let secret = random_code(rules, rng);
    let guesses = (0..count)
        .map(|_| random_code(rules, rng))
        .filter(|&guess| guess != secret);
    guesses
        .map(|guess| Attempt::new(guess, secret.score(guess)))
        .collect()
}

/// The guesses that following the advice takes, added up over `secrets`.
fn advised_total(solver: &mut Solver, attempts: &[Attempt], secrets: &[Code]) -> usize {
    let guess = solver.advise(attempts).unwrap().guess;
    let mut total = secrets.len();
    for part in oracle::split(secrets, guess)
        .values()
        .filter(|part| part[0] != guess)
    {
        let longer = [attempts, &[Attempt::new(guess, part[0].score(guess))]].concat();
        total += advised_total(solver, &longer, part);
    }
    total
}

#[test]
fn the_classic_strategies_have_their_published_results() {
    let published: [(Strategy, &str, usize, &[usize]); 5] = [
        (
            Strategy::Simple,
            "1111",
            7471,
            &[1, 4, 25, 108, 305, 602, 196, 49, 6],
        ),
        (Strategy::Knuth, "1122", 5801, &[1, 6, 62, 533, 694]),
        (Strategy::Entropy, "1234", 5722, &[1, 4, 71, 612, 596, 12]),
        (Strategy::Expected, "1123", 5696, &[1, 10, 54, 645, 583, 3]),
        (Strategy::Parts, "1123", 5668, &[1, 12, 72, 635, 569, 7]),
    ];
    let rules = Rules::default();
    for (strategy, first, total, histogram) in published {
        let evaluation = evaluate(rules, strategy);
        assert_eq!(
            (evaluation.total(), evaluation.histogram()),
            (total, histogram)
        );
        let mut solver = Solver::new(rules, strategy).unwrap();
        assert_eq!(solver.advise(&[]).unwrap().guess.to_string(), first);
        assert_eq!(
            advised_total(&mut solver, &[], &oracle::codes(rules)),
            total
        );
    }
}

#[test]
fn the_default_advice_is_optimal() {
    let rules = Rules::default();
    let mut solver = Solver::new(rules, Strategy::best_for(rules)).unwrap();
    assert_eq!(advised_total(&mut solver, &[], &oracle::codes(rules)), 5625);
}

#[test]
fn the_optimal_search_finds_the_known_totals() {
    let totals: [&[usize]; 5] = [
        &[8, 21, 45, 81, 132, 198, 284, 388],
        &[18, 73, 206, 451, 854, 1474, 2359, 3596],
        &[44, 246, 905, 2463, 5625],
        &[97, 816, 3954],
        &[224, 2649],
    ];
    for (row, length) in totals.into_iter().zip(2..) {
        for (&total, digits) in row.iter().zip(2..) {
            let found = evaluate(rules(length, digits, true), Strategy::Optimal).total();
            assert_eq!(found, total, "{length}x{digits}");
        }
    }
    for (digits, total) in [(6, 1446), (7, 3639), (8, 7817)] {
        assert_eq!(
            evaluate(rules(4, digits, false), Strategy::Optimal).total(),
            total
        );
    }
}

#[test]
fn optimal_advice_equals_brute_force_after_any_opening() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for rules in [
        rules(3, 5, true),
        rules(4, 3, true),
        rules(6, 2, true),
        rules(4, 5, false),
    ] {
        let (guesses, mut known) = (oracle::codes(rules), HashMap::new());
        let mut solver = Solver::new(rules, Strategy::Optimal).unwrap();
        for round in 0..20 {
            let attempts = random_attempts(rules, 1 + round % 2, &mut rng);
            let secrets = oracle::candidates(rules, &attempts);
            if secrets.len() <= 30 {
                let least = oracle::least_total(&secrets, &guesses, &mut known);
                assert_eq!(
                    advised_total(&mut solver, &attempts, &secrets),
                    least,
                    "{attempts:?}"
                );
            }
        }
    }
}

#[test]
fn deep_comes_between_the_known_optimum_and_the_best_one_step_strategy() {
    // Koyama and Lai's 5625 and Kooi's 5668; then the totals of `optimal` and `entropy`.
    for (length, digits, optimum, one_step) in [(4, 6, 5625, 5668), (5, 5, 13_496, 13_593)] {
        let total = evaluate(rules(length, digits, true), Strategy::Deep).total();
        assert!(
            (optimum..(optimum + one_step) / 2).contains(&total),
            "{total}"
        );
    }
    let too_large = Solver::new(rules(5, 9, true), Strategy::Deep).err();
    assert_eq!(too_large, Some(SolverError::TooLargeForDeep(59_049)));
}

#[test]
fn following_the_advice_of_deep_takes_the_guesses_that_its_evaluation_counts() {
    for rules in [
        rules(3, 7, true),
        rules(8, 2, true),
        rules(4, 6, false),
        rules(2, 10, false),
    ] {
        let mut solver = Solver::new(rules, Strategy::Deep).unwrap();
        let total = advised_total(&mut solver, &[], &oracle::codes(rules));
        assert_eq!(total, solver.evaluate().unwrap().total(), "{rules:?}");
    }
}

#[test]
fn symmetry_never_changes_a_one_step_choice() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for rules in [rules(3, 8, true), rules(5, 3, true), rules(4, 7, false)] {
        let mut solver = Solver::new(rules, Strategy::Expected).unwrap();
        for round in 0..15 {
            let attempts = random_attempts(rules, 1 + round % 3, &mut rng);
            let secrets = oracle::candidates(rules, &attempts);
            let best = oracle::codes(rules).into_iter().min_by_key(|guess| {
                let parts = oracle::split(&secrets, *guess);
                let squares: usize = parts.values().map(|part| part.len().pow(2)).sum();
                (squares, !secrets.contains(guess))
            });
            let advice = solver.advise(&attempts).unwrap();
            assert_eq!(Some(advice.guess), best, "{attempts:?}");
            assert_eq!(advice.candidates, secrets.len());
            assert_eq!(advice.may_win, secrets.contains(&advice.guess));
        }
    }
}

#[test]
fn a_contradiction_names_answers_that_are_all_needed() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut longest = 0;
    for _ in 0..150 {
        let rules = rules(3, 6, rng.random());
        let attempts = [
            random_attempts(rules, 3, &mut rng),
            random_attempts(rules, 1, &mut rng),
        ]
        .concat();
        match Solver::new(rules, Strategy::Simple)
            .unwrap()
            .advise(&attempts)
        {
            Ok(advice) => assert_eq!(advice.guess, oracle::candidates(rules, &attempts)[0]),
            Err(SolverError::Contradiction(rows)) => {
                let named: Vec<Attempt> = rows.iter().map(|&row| attempts[row]).collect();
                assert_eq!(oracle::candidates(rules, &named), []);
                for dropped in 0..named.len() {
                    let others = [&named[..dropped], &named[dropped + 1..]].concat();
                    assert_ne!(oracle::candidates(rules, &others), []);
                }
                longest = longest.max(rows.len());
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert!(longest >= 3);
}

#[test]
fn the_largest_game_is_counted_exactly_and_won_by_sampling() {
    let rules = rules(8, 9, true);
    let mut solver = Solver::new(rules, Strategy::best_for(rules)).unwrap();
    let blank = Attempt::new(
        rules.parse("11112222").unwrap(),
        rules.parse_pegs("0 0").unwrap(),
    );
    let advice = solver.advise(&[blank]).unwrap();
    assert_eq!((advice.candidates, advice.sampled), (7_usize.pow(8), true));

    let secret = rules.parse("91827399").unwrap();
    let mut attempts: Vec<Attempt> = Vec::new();
    while attempts.last().is_none_or(|last| last.guess() != secret) {
        let guess = solver.advise(&attempts).unwrap().guess;
        attempts.push(Attempt::new(guess, secret.score(guess)));
        assert!(attempts.len() <= 10);
    }
}

#[test]
fn the_last_try_may_always_win() {
    // Four codes fit these answers, and only a fifth, 1462, tells them all apart.
    let rules = Rules::default();
    let secret = rules.parse("3632").unwrap();
    let attempts = ["1122", "1344", "3526"].map(|text| {
        let guess = rules.parse(text).unwrap();
        Attempt::new(guess, secret.score(guess))
    });
    let advise = |rules| {
        Solver::new(rules, Strategy::Knuth)
            .unwrap()
            .advise(&attempts)
            .unwrap()
    };
    assert_eq!(advise(rules).guess.to_string(), "1462");
    assert!(!advise(rules).may_win);
    assert!(advise(rules.with_tries(4).unwrap()).may_win);
}

#[test]
fn what_is_out_of_reach_is_refused() {
    let large = rules(5, 8, true);
    let refusal = Solver::new(large, Strategy::Optimal).err().unwrap();
    assert_eq!(refusal, SolverError::OutOfReach(large));
    assert!(refusal.to_string().ends_with("--strategy entropy"));

    let huge = Solver::new(rules(8, 9, true), Strategy::Knuth).unwrap();
    assert_eq!(huge.evaluate(), Err(SolverError::TooManyCodes(43_046_721)));

    let foreign = large.parse("12345").unwrap();
    let mut solver = Solver::new(Rules::default(), Strategy::Optimal).unwrap();
    let refusal = SolverError::Guess(CodeError::Length {
        found: 5,
        expected: 4,
    });
    assert_eq!(
        solver.advise(&[Attempt::new(foreign, foreign.score(foreign))]),
        Err(refusal)
    );
}
