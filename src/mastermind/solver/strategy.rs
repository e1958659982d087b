//! The ways to choose a guess, and the sizes of game that each can handle.

use super::deep;
use super::one_step::Criterion;
use crate::mastermind::rules::variant::Rules;

/// A way to choose the next guess. A candidate is a code that fits every answer so far.
///
/// The four that look one guess ahead rate every code. Among the best they prefer a candidate, and
/// among those the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest candidate (Shapiro, 1983).
    Simple,
    /// The guess that leaves the fewest candidates at worst (Knuth, 1977).
    Knuth,
    /// The guess whose answer tells the most (Neuwirth, 1982).
    Entropy,
    /// The guess that leaves the fewest candidates on average (Irving, 1979).
    Expected,
    /// The guess with the most possible answers (Kooi, 2005).
    Parts,
    /// The fewest guesses on average, by a full search (Koyama and Lai, 1993).
    Optimal,
    /// The most promising guesses played out to the end, where the full search is out of reach.
    Deep,
}

/// For each length from 2 up, the most digits with which the optimal search ends within a fraction
/// of a second, and within minutes.
const OPTIMAL_DIGITS: [(usize, usize); 7] =
    [(10, 10), (10, 10), (6, 8), (4, 5), (3, 3), (2, 3), (2, 2)];
/// The same without repeats.
const OPTIMAL_DISTINCT_DIGITS: [(usize, usize); 7] =
    [(10, 10), (10, 10), (7, 10), (6, 7), (0, 6), (0, 0), (0, 0)];

impl Strategy {
    pub(crate) const ALL: [Strategy; 7] = [
        Strategy::Simple,
        Strategy::Knuth,
        Strategy::Entropy,
        Strategy::Expected,
        Strategy::Parts,
        Strategy::Optimal,
        Strategy::Deep,
    ];

    /// The best strategy that answers at once under these rules.
    pub fn best_for(rules: Rules) -> Strategy {
        if rules.digits() <= optimal_digits(rules).0 {
            Strategy::Optimal
        } else {
            Strategy::Entropy
        }
    }

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Strategy::Simple => "simple",
            Strategy::Knuth => "knuth",
            Strategy::Entropy => "entropy",
            Strategy::Expected => "expected",
            Strategy::Parts => "parts",
            Strategy::Optimal => "optimal",
            Strategy::Deep => "deep",
        }
    }

    /// The strategy of this name on the command line.
    pub(crate) fn named(name: &str) -> Option<Strategy> {
        Strategy::ALL
            .into_iter()
            .find(|own| own.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn can_play(self, rules: Rules) -> bool {
        match self {
            Strategy::Optimal => rules.digits() <= optimal_digits(rules).1,
            Strategy::Deep => rules.code_count() <= deep::MOST_CODES,
            _ => true,
        }
    }

    pub(super) fn criterion(self) -> Option<Criterion> {
        match self {
            Strategy::Knuth => Some(Criterion::SmallestWorstPart),
            Strategy::Entropy => Some(Criterion::HighestEntropy),
            Strategy::Expected => Some(Criterion::SmallestExpectedPart),
            Strategy::Parts => Some(Criterion::MostParts),
            Strategy::Simple | Strategy::Optimal | Strategy::Deep => None,
        }
    }
}

fn optimal_digits(rules: Rules) -> (usize, usize) {
    let table: [(usize, usize); 7] = if rules.repeats() {
        OPTIMAL_DIGITS
    } else {
        OPTIMAL_DISTINCT_DIGITS
    };
    table[rules.length() - 2]
}
