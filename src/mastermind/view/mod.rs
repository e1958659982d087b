//! What the player sees, as lines.

pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod narration;
pub(crate) mod prompt;
pub(crate) mod rulebook;

use super::rules::code::{Code, Pegs};
use super::rules::variant::Rules;
use super::solver::Strategy;
use crate::i18n::{Lang, messages};
use crate::terminal::style::{Line, Style};
use crate::terminal::theme;

/// There are more digits than colours, so the last three are in reverse.
const DIGIT_STYLES: [Style; 9] = [
    Style::colored(theme::BAD).bold(),
    Style::colored(theme::GOOD).bold(),
    Style::colored(theme::WARNING).bold(),
    Style::colored(theme::ACCENT).bold(),
    Style::colored(theme::ADVICE).bold(),
    Style::colored(theme::ACCENT).bold(),
    Style::colored(theme::BAD).reversed(),
    Style::colored(theme::GOOD).reversed(),
    Style::colored(theme::WARNING).reversed(),
];

/// A code with each digit in its colour, and `gap` between them.
pub(crate) fn painted(code: Code, gap: &str) -> Line {
    let mut line: Line = Line::default();
    for (place, &digit) in code.digits().iter().enumerate() {
        if place > 0 {
            line.push(gap, Style::PLAIN);
        }
        line.push(digit.to_string(), DIGIT_STYLES[usize::from(digit) - 1]);
    }
    line
}

/// "1 white, 2 red".
pub(crate) fn pegs_in_words(lang: Lang, pegs: Pegs) -> String {
    let ending = |count: usize| lang.pick("", lang.plural(count));
    let (exact, near): (usize, usize) = (pegs.exact(), pegs.near());
    white_and_red(lang, exact, ending(exact), near, ending(near))
}

/// "4 digits from 1 to 6".
pub(crate) fn size_in_words(lang: Lang, rules: Rules) -> String {
    let words = if rules.repeats() {
        any_digits
    } else {
        distinct_digits
    };
    words(lang, rules.length(), rules.digits())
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
    };
    lang.pick(strategy.name(), french)
}

/// A code to show as an example of what to type.
pub(crate) fn example(rules: Rules) -> Code {
    Code::new(rules.each_digit().cycle().take(rules.length()))
}

messages! {
    any_digits(length: usize, highest: usize) =>
        "{length} digits from 1 to {highest}", "{length} chiffres de 1 à {highest}";
    distinct_digits(length: usize, highest: usize) =>
        "{length} different digits from 1 to {highest}", "{length} chiffres différents de 1 à {highest}";
    white_and_red(exact: usize, exact_ending: &str, near: usize, near_ending: &str) =>
        "{exact} white{exact_ending}, {near} red{near_ending}",
        "{exact} blanc{exact_ending}, {near} rouge{near_ending}";
}
