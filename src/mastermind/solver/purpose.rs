//! What a guess is for, when it cannot be the secret.

use std::collections::BTreeMap;

use super::one_step::{Criterion, Rater, TOLERANCE};
use super::outlook::Outlook;
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::{Attempt, Code, DigitSet, Pegs};
use crate::mastermind::rules::variant::Rules;

/// Up to this many candidates, each is rated against all the others.
const MOST_COMPARED: usize = 3000;

/// What the answer to a guess is sure to bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Each candidate gives another answer, so the next guess wins.
    TellsAllApart,
    /// It shows the digit of this place, from 0.
    SettlesPlace(usize),
    /// It shows, for each of these digits, whether the code has it.
    SettlesDigits(DigitSet),
    /// It is the first to try these digits.
    TriesDigits(DigitSet),
    /// It sorts the candidates into more parts than the best of them, its rival, would.
    MakesMoreParts { parts: usize, rival: usize },
    /// Its largest part is smaller than that of any candidate.
    LowersTheWorst { left: usize, rival: usize },
    /// It leaves fewer codes on average than any candidate, or tells more.
    SplitsMoreEvenly,
    /// It leaves so many at worst, and is not known to beat the candidates at one step.
    Narrows(usize),
}

impl Purpose {
    pub(crate) fn of(
        rules: Rules,
        attempts: &[Attempt],
        candidates: &Candidates,
        guess: Code,
    ) -> Purpose {
        let mut parts: BTreeMap<Pegs, Vec<Code>> = BTreeMap::new();
        if !Outlook::is_estimate(candidates) {
            for code in candidates.each() {
                parts.entry(code.score(guess)).or_default().push(code);
            }
        }
        // The answer settles a question if the parts differ on it, and the codes of one part do not.
        let settles = |question: &dyn Fn(Code) -> u8| {
            let mut firsts = parts.values().map(|part| question(part[0]));
            let first: Option<u8> = firsts.next();
            firsts.any(|other| Some(other) != first)
                && parts
                    .values()
                    .all(|part| part.iter().all(|&code| question(code) == question(part[0])))
        };
        let digits: DigitSet = rules
            .each_digit()
            .filter(|&digit| settles(&|code| code.tally().of(digit).min(1)))
            .collect();
        let tried: DigitSet = DigitSet::of(attempts.iter().map(|attempt| attempt.guess));
        let is_new = |digit: &u8| !tried.contains(*digit) && candidates.alive().contains(*digit);
        let new: DigitSet = guess.digits().iter().copied().filter(is_new).collect();
        if parts.len() == candidates.count() {
            Purpose::TellsAllApart
        } else if let Some(place) =
            (0..rules.length()).find(|&place| settles(&|code| code.digits()[place]))
        {
            Purpose::SettlesPlace(place)
        } else if !digits.is_empty() {
            Purpose::SettlesDigits(digits)
        } else if !new.is_empty() {
            Purpose::TriesDigits(new)
        } else {
            Purpose::against_candidates(rules, candidates, guess)
        }
    }

    /// What the guess does better than every code that fits.
    fn against_candidates(rules: Rules, candidates: &Candidates, guess: Code) -> Purpose {
        let Outlook {
            answers,
            worst_left,
            ..
        }: Outlook = Outlook::new(rules, candidates, guess);
        let beaten = |criterion: Criterion| {
            let (rater, rival): (Rater, f64) = best_candidate(rules, candidates, criterion)?;
            (rater.rate(guess) < rival - TOLERANCE).then_some(rival.abs() as usize)
        };
        if let Some(rival) = beaten(Criterion::MostParts) {
            Purpose::MakesMoreParts {
                parts: answers,
                rival,
            }
        } else if let Some(rival) = beaten(Criterion::SmallestWorstPart) {
            Purpose::LowersTheWorst {
                left: worst_left,
                rival,
            }
        } else if beaten(Criterion::SmallestExpectedPart)
            .or_else(|| beaten(Criterion::HighestEntropy))
            .is_some()
        {
            Purpose::SplitsMoreEvenly
        } else {
            Purpose::Narrows(worst_left)
        }
    }
}

/// The fewest codes that a guess which may win leaves on average, if there is time to rate them all.
pub(crate) fn least_left_by_a_candidate(rules: Rules, candidates: &Candidates) -> Option<f64> {
    best_candidate(rules, candidates, Criterion::SmallestExpectedPart)
        .map(|(_, rating)| rating / candidates.count() as f64)
}

/// A rater of guesses against the candidates, and the rating of the best among them.
fn best_candidate(
    rules: Rules,
    candidates: &Candidates,
    criterion: Criterion,
) -> Option<(Rater, f64)> {
    (candidates.count() <= MOST_COMPARED).then(|| {
        let codes: Vec<Code> = candidates.all();
        let rater: Rater = Rater::new(rules, criterion, &codes);
        let rating: f64 = rater.rate(rater.best(codes));
        (rater, rating)
    })
}
