//! The rules, with worked examples.

use super::words::{game_name, peg_names, pegs_in_words, size_in_words};
use super::{board, painted};
use crate::i18n::{Lang, Phrase, messages};
use crate::mastermind::rules::code::{Code, Pegs};
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::terminal::rulebook::Rulebook;
use crate::terminal::style::{self, DisplayOptions, Line, Style};

/// A secret, and guesses with the reason for their pegs.
type Examples = ([u8; 4], [([u8; 4], Phrase); 4]);

#[rustfmt::skip]
const WITH_REPEATS: Examples = ([1, 2, 2, 3], [
    ([1, 4, 5, 6], Phrase::new("the 1 is in its place", "le 1 est à sa place")),
    ([3, 1, 4, 4], Phrase::new("the 3 and the 1 belong elsewhere", "le 3 et le 1 vont ailleurs")),
    ([2, 2, 2, 2], Phrase::new("the secret has only two 2s", "le secret n'a que deux 2")),
    ([1, 2, 2, 3], Phrase::new("found", "trouvé")),
]);

#[rustfmt::skip]
const WITHOUT_REPEATS: Examples = ([4, 2, 6, 1], [
    ([4, 3, 5, 7], Phrase::new("the 4 is in its place", "le 4 est à sa place")),
    ([1, 3, 5, 6], Phrase::new("the 1 and the 6 belong elsewhere", "le 1 et le 6 vont ailleurs")),
    ([1, 2, 3, 4], Phrase::new("only the 2 is in its place", "seul le 2 est à sa place")),
    ([4, 2, 6, 1], Phrase::new("found", "trouvé")),
]);

pub(crate) fn draw(display: DisplayOptions, rules: Rules) -> Vec<Line> {
    let lang: Lang = display.lang;
    let repeats: String = if rules.repeats() {
        may_repeat(lang)
    } else {
        may_not_repeat(lang)
    };
    let exact: &str = peg_names(lang, rules.scoring())[0].one;
    let (counting, ending): (String, String) = match rules.scoring() {
        Scoring::BullsAndCows => (counting_bulls(lang), all_bulls(lang)),
        Scoring::WhiteRed | Scoring::BlackWhite => {
            (counting_pegs(lang, exact), all_pegs(lang, exact))
        }
    };
    Rulebook::default()
        .title(game_name(lang, rules))
        .paragraph(&aim(
            lang,
            &size_in_words(lang, rules),
            &repeats,
            rules.tries(),
        ))
        .figure(style::beside(
            Vec::new(),
            &board::legend(display, rules.scoring()),
            2,
        ))
        .paragraph(&counting)
        .figure(examples(display, rules))
        .paragraph(&format!("{ending} {}", out_of_tries(lang)))
        .into_lines()
}

fn examples(display: DisplayOptions, rules: Rules) -> Vec<Line> {
    let (secret, guesses): Examples = if rules.repeats() {
        WITH_REPEATS
    } else {
        WITHOUT_REPEATS
    };
    let secret: Code = Code::new(secret);
    let mut heading: Line = Line::from("  ");
    heading.append(&painted(secret, " "));
    let mut lines: Vec<Line> =
        vec![heading.with(format!("   {}", the_secret(display.lang)), Style::PLAIN)];
    for (digits, reason) in guesses {
        let guess: Code = Code::new(digits);
        let pegs: Pegs = secret.score(guess);
        let mut line: Line = Line::from("  ");
        line.append(&painted(guess, " "));
        line.push("   ", Style::PLAIN);
        line.append(
            &board::pegs(display, rules.scoring(), pegs, digits.len(), " ").painted(board::SURFACE),
        );
        let words: String = pegs_in_words(display.lang, rules.scoring(), pegs);
        lines.push(line.with(
            format!("   {words:<22}{}", reason.get(display.lang)),
            Style::PLAIN,
        ));
    }
    lines
}

messages! {
    aim(size: &str, repeats: &str, tries: usize) =>
        "The secret is a row of {size}. {repeats} Find it by try {tries} at the latest. Each guess gets an answer:",
        "Le secret est une suite de {size}. {repeats} Trouvez-le au plus tard à l'essai {tries}. Chaque essai reçoit une réponse :";
    may_repeat() => "A digit may come more than once.", "Un chiffre peut revenir plusieurs fois.";
    may_not_repeat() => "A guess may not repeat a digit either.", "Un essai non plus ne peut pas répéter un chiffre.";
    counting_bulls() =>
        "The answer counts the bulls and the cows, without telling which digits they are. One bull and two cows may be written 1A2B. For example:",
        "La réponse compte les taureaux et les vaches, sans dire de quels chiffres il s'agit. Un taureau et deux vaches s'écrivent aussi 1A2B. Par exemple :";
    counting_pegs(exact: &str) =>
        "Each digit of the secret earns one peg at most, {exact} if it can. The order of the pegs does not tell which digits earned them. For example:",
        "Chaque chiffre du secret donne au plus un pion, {exact} si possible. L'ordre des pions ne dit pas de quels chiffres ils viennent. Par exemple :";
    the_secret() => "the secret", "le secret";
    all_bulls() => "You win when every digit is a bull.", "Vous gagnez quand chaque chiffre est un taureau.";
    all_pegs(exact: &str) => "You win when every peg is {exact}.", "Vous gagnez quand tous les pions sont {exact}s.";
    out_of_tries() =>
        "If the tries run out first, the secret is shown. With --break the roles are swapped: you hold the secret and give the answers.",
        "Si les essais s'épuisent avant, le secret est dévoilé. Avec --break, les rôles s'inversent : vous tenez le secret et donnez les réponses.";
}
