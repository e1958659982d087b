//! The choice of a board, a winning length and a rule.

use crate::i18n::{Lang, messages};
use crate::morpion::rules::variant::{Rule, Variant, VariantError};
use crate::play::view::Offer;
use crate::session::form::{Choice, Form};

const SIZE: &str = "size";
const CONNECT: &str = "connect";
const RULE: &str = "rule";

/// The coursework's two games.
pub(super) const OFFERS: [Offer; 2] = [
    Offer {
        word: "3",
        settings: "size=3 connect=3 rule=freestyle",
    },
    Offer {
        word: "19",
        settings: "size=19 connect=5 rule=freestyle",
    },
];

pub(super) fn add_fields(form: Form, current: Variant, lang: Lang) -> Form {
    let mut sizes: Vec<(usize, String)> = vec![
        (3, noughts_and_crosses(lang)),
        (15, clubs(lang)),
        (19, go_board(lang)),
    ];
    if sizes.iter().all(|&(size, _)| size != current.size()) {
        sizes.push((current.size(), String::new()));
    }
    let board = |(size, caption): (usize, String)| {
        Choice::new(size.to_string(), format!("{size}x{size}")).meaning(caption)
    };
    let rules: Vec<Choice> = vec![
        Choice::new(Rule::Freestyle.name(), lang.pick("freestyle", "libre"))
            .meaning(freestyle(lang)),
        Choice::new(Rule::Exact.name(), lang.pick("exact", "exacte")).meaning(exact(lang)),
        Choice::new(Rule::Renju.name(), Rule::Renju.name()).meaning(renju(lang)),
    ];
    form.choice(
        SIZE,
        lang.pick("Board", "Plateau"),
        sizes.into_iter().map(board).collect(),
        &current.size().to_string(),
    )
    .number(
        CONNECT,
        lang.pick("In a row", "À aligner"),
        Variant::SHORTEST_LINE..=*Variant::SIZES.end(),
        current.connect(),
    )
    .choice(
        RULE,
        lang.pick("Rule", "Règle"),
        rules,
        current.rule().name(),
    )
    .revised_by(revise)
}

/// A new board brings its usual winning length, and renju its own; the other choice gives way.
fn revise(form: &mut Form, changed: &str) {
    let Ok(usual) = Variant::new(number(form, SIZE)) else {
        return;
    };
    if changed == SIZE {
        form.set(CONNECT, usual.connect());
        if usual.try_rule(rule(form)).is_err() {
            form.set(RULE, usual.rule().name());
        }
    } else if changed == RULE && rule(form) == Rule::Renju {
        let renju: Variant = usual.with_rule(Rule::Renju);
        form.set(SIZE, renju.size());
        form.set(CONNECT, renju.connect());
    }
}

pub(super) fn variant_of(form: &Form) -> Result<Variant, VariantError> {
    Variant::new(number(form, SIZE))?
        .with_connect(number(form, CONNECT))?
        .try_rule(rule(form))
}

/// "15x15 renju", or "9x9/4 exact" where the length to make is not the usual one.
pub(super) fn variant_words(variant: Variant) -> String {
    let (size, connect, rule): (usize, usize, &str) =
        (variant.size(), variant.connect(), variant.rule().name());
    if variant.has_usual_connect() {
        format!("{size}x{size} {rule}")
    } else {
        format!("{size}x{size}/{connect} {rule}")
    }
}

/// The usual rule goes without saying.
pub(super) fn variant_label(words: &str) -> String {
    words
        .trim_end_matches(Rule::default().name())
        .trim_end()
        .to_owned()
}

fn rule(form: &Form) -> Rule {
    Rule::named(&form.word(RULE)).unwrap_or_default()
}

fn number(form: &Form, key: &str) -> usize {
    form.word(key).parse().unwrap_or_default()
}

messages! {
    noughts_and_crosses() => "Noughts and crosses.", "Le jeu classique.";
    clubs() => "Five in a row, on the board that clubs use.", "Cinq pions alignés, sur le plateau des clubs.";
    go_board() => "Five in a row, on a Go board.", "Cinq pions alignés, sur un plateau de go.";
    freestyle() => "A longer line wins too.", "Un alignement plus long gagne aussi.";
    renju() => "X may not make a double three, a double four or an overline.", "X n'a droit ni au double trois, ni au double quatre, ni à six pions.";
    exact() => "A longer line is legal, but does not win.", "Un alignement plus long est permis, mais ne gagne pas.";
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_renju(words: &str) -> String {
        let form = add_fields(Form::for_new_game(Lang::En), Variant::RENJU, Lang::En);
        variant_words(variant_of(&form.filled(words).unwrap()).unwrap())
    }

    #[test]
    fn a_typed_length_outlasts_a_change_of_board() {
        assert_eq!(
            after_renju("connect=4 size=19 freestyle"),
            "19x19/4 freestyle"
        );
    }

    #[test]
    fn the_offers_leave_the_last_rule_behind() {
        let offered = OFFERS.map(|offer| after_renju(offer.settings));
        assert_eq!(offered, ["3x3 freestyle", "19x19 freestyle"]);
    }
}
