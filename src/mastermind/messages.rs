//! The errors of the rules and of the solver, in words.

use std::ops::RangeInclusive;

use super::rules::variant::{CodeError, DIGITS, LENGTHS, PegsError, Rules, RulesError, TRIES};
use super::solver::{MOST_CODES_EVALUATED, MOST_CODES_FOR_DEEP, SolverError, Strategy};
use crate::error::{Failure, Message};
use crate::i18n::listed;
use crate::i18n::{Lang, Localize, english_errors, excerpt, messages};

english_errors!(RulesError, CodeError, PegsError, SolverError);

messages! {
    out_of_range(what: &str, low: usize, high: usize, found: usize) =>
        "{what} must be from {low} to {high}, not {found}",
        "{what} doit aller de {low} à {high}, et non valoir {found}";
    too_few_digits(length: usize, digits: usize) =>
        "without repeats, a code of length {length} needs at least {length} digits, not {digits}",
        "sans répétition, un code de longueur {length} demande au moins {length} chiffres, et non {digits}";
    not_a_digit(found: &str, highest: usize) =>
        "\"{found}\" is not a digit from 1 to {highest}",
        "« {found} » n'est pas un chiffre de 1 à {highest}";
    no_digit_at_all(found: &str) => "\"{found}\" is not a digit", "« {found} » n'est pas un chiffre";
    wrong_length(found: usize, expected: usize) =>
        "a code has {expected} digits, not {found}",
        "un code a {expected} chiffres, et non {found}";
    repeated(digit: u8) =>
        "{digit} comes twice, and this game has no repeats",
        "{digit} revient deux fois, et cette partie est sans répétition";
    not_an_answer(found: &str) =>
        "\"{found}\" is not an answer: count the well placed, then the misplaced, as in 1 0",
        "« {found} » n'est pas une réponse : comptez les bien placés, puis les mal placés, comme 1 0";
    too_many_pegs(found: usize, length: usize) =>
        "that makes {found} pegs for {length} digits",
        "cela fait {found} pions pour {length} chiffres";
    lone_near() =>
        "if all the other digits are well placed, the last cannot be misplaced",
        "si tous les autres chiffres sont bien placés, le dernier ne peut pas être mal placé";
    out_of_reach(length: usize, digits: usize, instead: &str) =>
        "the optimal search is out of reach at length {length} with {digits} digits: use --strategy {instead}",
        "la recherche optimale est hors de portée en longueur {length} avec {digits} chiffres : prenez --strategy {instead}";
    too_large_for_deep(count: usize, most: usize) =>
        "this game has {count} codes, and the strategy deep handles {most} at most: try entropy",
        "ce jeu a {count} codes, or la stratégie deep en traite {most} au plus : essayez entropy";
    too_many_codes(count: usize, most: usize) =>
        "{count} secrets are too many to evaluate, the most being {most}: use a smaller game, or --strategy simple",
        "{count} secrets, c'est trop pour une évaluation ({most} au plus) : prenez un jeu plus petit, ou --strategy simple";
    impossible_answer(row: usize) =>
        "no code gives answer {row}",
        "aucun code ne donne la réponse {row}";
    clashing_pair(first: usize, second: usize) =>
        "answers {first} and {second} cannot both be true",
        "les réponses {first} et {second} ne peuvent pas être vraies toutes les deux";
    clashing_answers(rows: &str) =>
        "answers {rows} cannot all be true",
        "les réponses {rows} ne peuvent pas être toutes vraies";
    stopped() => "interrupted", "interrompu";
}

impl Localize for RulesError {
    fn localize(&self, lang: Lang) -> String {
        let outside = |en: &str, fr: &str, range: RangeInclusive<usize>, found: usize| {
            out_of_range(lang, lang.pick(en, fr), *range.start(), *range.end(), found)
        };
        match *self {
            RulesError::Length(found) => outside("the length", "la longueur", LENGTHS, found),
            RulesError::Digits(found) => outside(
                "the number of digits",
                "le nombre de chiffres",
                DIGITS,
                found,
            ),
            RulesError::Tries(found) => {
                outside("the number of tries", "le nombre d'essais", TRIES, found)
            }
            RulesError::TooFewDigits { length, digits } => too_few_digits(lang, length, digits),
        }
    }
}

impl Localize for CodeError {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            CodeError::Digit { found, highest } => {
                not_a_digit(lang, &excerpt(&found.to_string()), highest)
            }
            CodeError::NotADigit(found) => no_digit_at_all(lang, &excerpt(&found.to_string())),
            CodeError::Length { found, expected } => wrong_length(lang, found, expected),
            CodeError::Repeat(digit) => repeated(lang, digit),
        }
    }
}

impl Localize for PegsError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            PegsError::Unreadable(found) => not_an_answer(lang, &excerpt(found)),
            PegsError::TooMany { found, length } => too_many_pegs(lang, *found, *length),
            PegsError::LoneNear => lone_near(lang),
        }
    }
}

impl Localize for SolverError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            SolverError::OutOfReach(rules) => beyond_optimal(lang, *rules),
            SolverError::TooManyCodes(count) => too_many_codes(lang, *count, MOST_CODES_EVALUATED),
            SolverError::Contradiction(rows) => contradiction(lang, rows),
            SolverError::Guess(error) => error.localize(lang),
            SolverError::TooLargeForDeep(count) => {
                too_large_for_deep(lang, *count, MOST_CODES_FOR_DEEP)
            }
            SolverError::Stopped => stopped(lang),
        }
    }
}

impl From<SolverError> for Failure {
    fn from(error: SolverError) -> Failure {
        match error {
            SolverError::OutOfReach(_)
            | SolverError::TooManyCodes(_)
            | SolverError::TooLargeForDeep(_) => Failure::Usage(Message::of(error)),
            _ => Failure::Trouble(Message::of(error)),
        }
    }
}

fn beyond_optimal(lang: Lang, rules: Rules) -> String {
    out_of_reach(
        lang,
        rules.length(),
        rules.digits(),
        Strategy::best_for(rules).name(),
    )
}

/// Names the rows as the board numbers them, from 1.
pub(super) fn contradiction(lang: Lang, rows: &[usize]) -> String {
    match rows {
        [] => String::new(),
        [row] => impossible_answer(lang, row + 1),
        [first, second] => clashing_pair(lang, first + 1, second + 1),
        _ => clashing_answers(
            lang,
            &listed(rows.iter().map(|row| row + 1), lang.pick("and", "et")),
        ),
    }
}
