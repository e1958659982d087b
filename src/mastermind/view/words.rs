//! The names of things, in either language and for each way of scoring.

use crate::i18n::{Lang, messages};
use crate::mastermind::rules::code::{Code, Pegs};
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::mastermind::solver::Strategy;

/// A noun, alone and in the plural.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noun {
    pub(crate) one: &'static str,
    pub(crate) many: &'static str,
}

/// What a well placed digit earns, then what a misplaced one earns.
pub(crate) fn peg_names(lang: Lang, scoring: Scoring) -> [Noun; 2] {
    let names: [(&str, &str); 2] = match (scoring, lang) {
        (Scoring::WhiteRed, Lang::En) => [("white", "white"), ("red", "red")],
        (Scoring::WhiteRed, Lang::Fr) => [("blanc", "blancs"), ("rouge", "rouges")],
        (Scoring::BlackWhite, Lang::En) => [("black", "black"), ("white", "white")],
        (Scoring::BlackWhite, Lang::Fr) => [("noir", "noirs"), ("blanc", "blancs")],
        (Scoring::BullsAndCows, Lang::En) => [("bull", "bulls"), ("cow", "cows")],
        (Scoring::BullsAndCows, Lang::Fr) => [("taureau", "taureaux"), ("vache", "vaches")],
    };
    names.map(|(one, many)| Noun { one, many })
}

/// "1 white, 2 red".
pub(crate) fn pegs_in_words(lang: Lang, scoring: Scoring, pegs: Pegs) -> String {
    let counted = |count: usize, noun: Noun| match lang.plural(count) {
        "" => format!("{count} {}", noun.one),
        _ => format!("{count} {}", noun.many),
    };
    let [exact, near]: [Noun; 2] = peg_names(lang, scoring);
    format!(
        "{}, {}",
        counted(pegs.exact(), exact),
        counted(pegs.near(), near)
    )
}

pub(crate) fn game_name(lang: Lang, rules: Rules) -> &'static str {
    match rules.scoring() {
        Scoring::BullsAndCows => lang.pick("Bulls and Cows", "Taureaux et vaches"),
        Scoring::WhiteRed | Scoring::BlackWhite => "Mastermind",
    }
}

/// "4 digits from 1 to 6".
pub(crate) fn size_in_words(lang: Lang, rules: Rules) -> String {
    let words = if rules.repeats() {
        any_digits
    } else {
        distinct_digits
    };
    let (lowest, highest): (u8, u8) = rules.each_digit().into_inner();
    words(lang, rules.length(), lowest, highest)
}

/// What follows the word "strategy": its name on the command line, or in French an epithet.
pub(crate) fn strategy_in_words(lang: Lang, strategy: Strategy) -> &'static str {
    let french: &str = match strategy {
        Strategy::Simple => "simple",
        Strategy::Knuth => "de Knuth",
        Strategy::Entropy => "de l'entropie",
        Strategy::Expected => "de la moyenne",
        Strategy::Parts => "des parts",
        Strategy::Optimal => "optimale",
        Strategy::Deep => "profonde",
    };
    lang.pick(strategy.name(), french)
}

/// A command, kept on one line. On the screen it needs a colon, or its letters would act as keys.
pub(crate) fn as_typed(command: &str, is_on_screen: bool) -> String {
    let colon: &str = if is_on_screen { ":" } else { "" };
    format!("{colon}{}", command.replace(' ', "\u{a0}"))
}

/// A code to show as an example of what to type.
pub(crate) fn example(rules: Rules) -> Code {
    Code::new(rules.each_digit().cycle().take(rules.length()))
}

messages! {
    any_digits(length: usize, lowest: u8, highest: u8) =>
        "{length} digits from {lowest} to {highest}", "{length} chiffres de {lowest} à {highest}";
    distinct_digits(length: usize, lowest: u8, highest: u8) =>
        "{length} different digits from {lowest} to {highest}", "{length} chiffres différents de {lowest} à {highest}";
}
