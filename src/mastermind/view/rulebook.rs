//! The rules, with worked examples.

use super::{board, painted, pegs_in_words, size_in_words};
use crate::i18n::{Lang, Phrase, messages};
use crate::mastermind::rules::code::{Code, Pegs};
use crate::mastermind::rules::variant::Rules;
use crate::terminal::rulebook::Rulebook;
use crate::terminal::style::{self, DisplayOptions, Line, Style};

const SECRET: [u8; 4] = [1, 2, 2, 3];

#[rustfmt::skip]
const EXAMPLES: [([u8; 4], Phrase); 4] = [
    ([1, 4, 5, 6], Phrase::new("the 1 is in its place", "le 1 est à sa place")),
    ([3, 1, 4, 4], Phrase::new("the 3 and the 1 belong elsewhere", "le 3 et le 1 vont ailleurs")),
    ([2, 2, 2, 2], Phrase::new("the secret has only two 2s", "le secret n'a que deux 2")),
    ([1, 2, 2, 3], Phrase::new("found", "trouvé")),
];

pub(crate) fn draw(display: DisplayOptions, rules: Rules) -> Vec<Line> {
    let lang: Lang = display.lang;
    let repeats: String = if rules.repeats() {
        may_repeat(lang)
    } else {
        may_not_repeat(lang)
    };
    Rulebook::default()
        .title("Mastermind")
        .paragraph(&aim(
            lang,
            &size_in_words(lang, rules),
            &repeats,
            rules.tries(),
        ))
        .figure(style::beside(Vec::new(), &board::legend(display), 2))
        .paragraph(&counting(lang))
        .figure(examples(display))
        .paragraph(&ending(lang))
        .into_lines()
}

fn examples(display: DisplayOptions) -> Vec<Line> {
    let secret: Code = Code::new(SECRET);
    let mut heading: Line = Line::from("  ");
    heading.append(&painted(secret, " "));
    let mut lines: Vec<Line> =
        vec![heading.with(format!("   {}", the_secret(display.lang)), Style::PLAIN)];
    for (digits, reason) in EXAMPLES {
        let guess: Code = Code::new(digits);
        let pegs: Pegs = secret.score(guess);
        let mut line: Line = Line::from("  ");
        line.append(&painted(guess, " "));
        line.push("   ", Style::PLAIN);
        line.append(&board::pegs(display, pegs, SECRET.len()));
        let words: String = pegs_in_words(display.lang, pegs);
        lines.push(line.with(
            format!("   {words:<20}{}", reason.get(display.lang)),
            Style::PLAIN,
        ));
    }
    lines
}

messages! {
    aim(size: &str, repeats: &str, tries: usize) =>
        "The secret is a row of {size}. {repeats} Find it by try {tries} at the latest. Each guess is answered with pegs:",
        "Le secret est une suite de {size}. {repeats} Trouvez-le au plus tard à l'essai {tries}. Chaque essai reçoit des pions :";
    may_repeat() => "A digit may come more than once.", "Un chiffre peut revenir plusieurs fois.";
    may_not_repeat() => "A guess may not repeat a digit either.", "Un essai non plus ne peut pas répéter un chiffre.";
    counting() =>
        "Each digit of the secret earns one peg at most, white if it can. The order of the pegs does not tell which digits earned them. For example:",
        "Chaque chiffre du secret donne au plus un pion, blanc si possible. L'ordre des pions ne dit pas quels chiffres les ont valus. Par exemple :";
    the_secret() => "the secret", "le secret";
    ending() =>
        "You win when every peg is white. If the tries run out first, the secret is shown. With --break the roles are swapped: you hold the secret and give the pegs.",
        "Vous gagnez quand tous les pions sont blancs. Si les essais s'épuisent avant, le secret est dévoilé. Avec --break, les rôles s'inversent : vous tenez le secret et donnez les pions.";
}
