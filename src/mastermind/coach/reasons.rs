//! Deductions and purposes, as parts of sentences.

use crate::i18n::listed;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::mastermind::rules::code::DigitSet;
use crate::mastermind::solver::deduction::{Bounds, Fact};
use crate::mastermind::solver::purpose::Purpose;

/// "place 3 is a 2 or a 5 (rows 1 and 2)", for facts that the same `rows` prove.
pub(super) fn clause(lang: Lang, facts: &[Fact], rows: &[usize]) -> String {
    let excludes = |fact: &Fact| matches!(fact, Fact::NoneOf { .. });
    let parts: Vec<String> = facts
        .iter()
        .enumerate()
        .map(|(index, &fact)| {
            fact_in_words(lang, fact, facts[..index].last().is_some_and(excludes))
        })
        .collect();
    let numbers: String = match *rows {
        [first, _, .., last] if last - first + 1 == rows.len() => {
            format!("{} {} {}", first + 1, lang.pick("to", "à"), last + 1)
        }
        _ => listed(rows.iter().map(|row| row + 1), lang.pick("and", "et")),
    };
    proved_by(
        lang,
        &parts.join(lang.pick("; ", " ; ")),
        lang.plural(rows.len()),
        &numbers,
    )
}

/// What a place is not is said more briefly if it `follows_an_exclusion`.
fn fact_in_words(lang: Lang, fact: Fact, follows_an_exclusion: bool) -> String {
    match fact {
        Fact::Absent(digits) => no_such_digit(
            lang,
            &lang.pick(any_of(lang, digits), french_negation(digits)),
        ),
        Fact::OneOf { place, digits } => place_is(
            lang,
            place + 1,
            &with_articles(lang, digits, lang.pick("or", "ou")),
        ),
        Fact::NoneOf { place, digits } => {
            let words = if follows_an_exclusion {
                nor_is_place
            } else {
                place_is_not
            };
            words(
                lang,
                place + 1,
                &lang.pick(with_articles(lang, digits, "or"), french_negation(digits)),
            )
        }
        Fact::Count { digits, bounds } => count(lang, digits, bounds),
    }
}

/// "pas de 1", or "ni 1 ni 5".
fn french_negation(digits: DigitSet) -> String {
    let word: &str = if digits.len() == 1 { "pas de" } else { "ni" };
    let each: Vec<String> = digits
        .iter()
        .map(|digit| format!("{word} {digit}"))
        .collect();
    each.join(" ")
}

/// What follows "it is there to".
pub(crate) fn purpose(lang: Lang, purpose: Purpose, candidates: usize) -> String {
    match purpose {
        Purpose::TellsAllApart => tell_apart(lang, candidates),
        Purpose::SettlesPlace(place) => settle_place(lang, place + 1),
        Purpose::SettlesDigits(digits) if digits.len() == 1 => {
            settle_digit(lang, &with_articles(lang, digits, ""))
        }
        Purpose::SettlesDigits(digits) => settle_digits(lang, &all_of(lang, digits)),
        Purpose::TriesDigits(digits) => try_digits(lang, &all_of(lang, digits)),
        Purpose::MakesMoreParts { parts, rival } => more_parts(lang, candidates, parts, rival),
        Purpose::LowersTheWorst { left, rival } => lower_worst(lang, left, rival),
        Purpose::SplitsMoreEvenly => split_evenly(lang, candidates),
        Purpose::Narrows(left) => narrow(lang, candidates, left),
    }
}

/// A mean number of codes, with a decimal only while that matters.
pub(super) fn amount(lang: Lang, codes: f64) -> String {
    decimal(lang, codes, usize::from(codes < 100.0))
}

fn count(lang: Lang, digits: DigitSet, Bounds { least, most }: Bounds) -> String {
    let (how, count): (&str, u8) = match least {
        0 => (lang.pick("at most", "au plus"), most),
        _ if least == most => (lang.pick("exactly", "exactement"), least),
        _ => (lang.pick("at least", "au moins"), least),
    };
    let numbers: [&str; 8] = lang.pick(
        [
            "one", "two", "three", "four", "five", "six", "seven", "eight",
        ],
        [
            "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit",
        ],
    );
    let how_many: String = format!("{how} {}", numbers[usize::from(count) - 1]);
    let named: String = any_of(lang, digits);
    match (digits.len(), count) {
        (1, 1) => digit_once(lang, &how_many, &named),
        (1, _) => digit_often(lang, &how_many, &named),
        (_, 1) => untried_fill_one(lang, &all_of(lang, digits), how),
        _ => untried_fill(lang, &all_of(lang, digits), &how_many),
    }
}

fn all_of(lang: Lang, digits: DigitSet) -> String {
    listed(digits.iter(), lang.pick("and", "et"))
}

fn any_of(lang: Lang, digits: DigitSet) -> String {
    listed(digits.iter(), lang.pick("or", "ou"))
}

/// "a 2 or an 8".
fn with_articles(lang: Lang, digits: DigitSet, last: &str) -> String {
    let named = |digit: u8| {
        format!(
            "{} {digit}",
            lang.pick(if digit == 8 { "an" } else { "a" }, "un")
        )
    };
    listed(digits.iter().map(named), last)
}

messages! {
    proved_by(fact: &str, plural: &str, rows: &str) => "{fact} (row{plural} {rows})", "{fact} (ligne{plural} {rows})";
    no_such_digit(digit: &str) => "there is no {digit}", "il n'y a {digit}";
    place_is(place: usize, digits: &str) => "place {place} is {digits}", "la place {place} porte {digits}";
    place_is_not(place: usize, digits: &str) => "place {place} is not {digits}", "la place {place} ne porte {digits}";
    nor_is_place(place: usize, digits: &str) => "place {place} not {digits}", "la {place}, {digits}";
    digit_once(how_many: &str, digit: &str) => "there is {how_many} {digit}", "il y a {how_many} {digit}";
    digit_often(how_many: &str, digit: &str) => "there are {how_many} {digit}s", "il y a {how_many} {digit}";
    untried_fill_one(digits: &str, how: &str) =>
        "the untried digits, {digits}, fill {how} one place", "les chiffres non essayés, {digits}, occupent {how} une place";
    untried_fill(digits: &str, how_many: &str) =>
        "the untried digits, {digits}, fill {how_many} places", "les chiffres non essayés, {digits}, occupent {how_many} places";
    tell_apart(codes: usize) =>
        "tell all {codes} codes apart, so that the next try wins", "départager les {codes} codes, pour gagner à l'essai suivant";
    settle_place(place: usize) => "find out the digit of place {place}", "connaître le chiffre de la place {place}";
    settle_digit(digit: &str) => "find out whether there is {digit}", "savoir s'il y a {digit}";
    settle_digits(digits: &str) => "find out which of {digits} are in the code", "savoir lesquels, parmi {digits}, sont dans le code";
    try_digits(digits: &str) => "try {digits} for the first time", "essayer {digits} pour la première fois";
    more_parts(codes: usize, parts: usize, rival: usize) =>
        "sort the {codes} codes into {parts} groups, where a code that fits makes {rival} at most",
        "répartir les {codes} codes en {parts} groupes, quand un code possible en fait {rival} au plus";
    lower_worst(left: usize, rival: usize) =>
        "leave {left} codes at worst, where any code that fits may leave {rival} or more",
        "laisser {left} codes au pire, quand tout code possible peut en laisser {rival} ou plus";
    split_evenly(codes: usize) =>
        "split the {codes} codes more evenly than any of them would", "partager les {codes} codes plus également qu'aucun d'eux ne le ferait";
    narrow(codes: usize, left: usize) =>
        "narrow the {codes} codes down to {left} at worst", "ramener les {codes} codes à {left} au pire";
}
