//! A good guess where rating every code against every candidate would take too long.
//!
//! A pool of candidates and random codes is rated against a sample of the candidates. The best
//! breed by small changes for a few rounds, and a larger sample then judges the finalists.

use std::collections::HashSet;

use super::fixed_rng;
use super::one_step::{Criterion, Rater};
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::variant::Rules;
use crate::random::Rng;

const SAMPLED_SECRETS: usize = 3000;
/// Up to this many candidates, the finalists meet them all.
pub(super) const FINAL_SECRETS: usize = 100_000;
const INITIAL_POPULATION: usize = 2000;
const ROUNDS: usize = 6;
const PARENTS: usize = 16;
const FINALISTS: usize = 48;

/// `fits` says whether a code is a candidate: among equals, one of those is chosen.
pub(super) fn search(
    rules: Rules,
    criterion: Criterion,
    candidates: &Candidates,
    fits: impl Fn(Code) -> bool,
) -> Code {
    let mut rng: Rng = fixed_rng();
    let fitness: Rater = Rater::new(
        rules,
        criterion,
        &candidates.sample(SAMPLED_SECRETS, &mut rng),
    );
    let mut newcomers: Vec<Code> = candidates.sample(INITIAL_POPULATION, &mut rng);
    newcomers.extend((0..INITIAL_POPULATION).map(|_| rules.random_code(&mut rng)));
    let mut seen: HashSet<Code> = HashSet::new();
    let mut pool: Vec<(f64, Code)> = Vec::new();
    for _ in 0..ROUNDS {
        newcomers.retain(|&guess| seen.insert(guess));
        pool.extend(newcomers.iter().map(|&guess| (fitness.rate(guess), guess)));
        // The sort is stable, so candidates stay ahead of their equals.
        pool.sort_by(|a, b| a.0.total_cmp(&b.0));
        pool.truncate(FINALISTS);
        let parents = pool.iter().take(PARENTS);
        newcomers = parents
            .flat_map(|&(_, guess)| neighbours(rules, guess))
            .collect();
    }
    let mut finalists: Vec<Code> = pool.into_iter().map(|(_, guess)| guess).collect();
    finalists.sort_by_cached_key(|&guess| (!fits(guess), guess));
    Rater::new(
        rules,
        criterion,
        &candidates.sample(FINAL_SECRETS, &mut rng),
    )
    .best(finalists)
}

/// The codes that differ by one digit, or by a swap of two.
fn neighbours(rules: Rules, code: Code) -> Vec<Code> {
    let mut found: Vec<Code> = Vec::new();
    for (place, &old) in code.digits().iter().enumerate() {
        let digits = rules
            .each_digit()
            .filter(|&digit| rules.may_add(code, digit));
        found.extend(digits.map(|digit| code.with_digit(place, digit)));
        for (other, &digit) in code.digits()[..place].iter().enumerate() {
            found.push(code.with_digit(place, digit).with_digit(other, old));
        }
    }
    found
}
