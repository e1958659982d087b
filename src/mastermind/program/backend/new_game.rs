//! The choices for another game: the screen's dialogue, and the words after `new`.

use crate::error::Failure;
use crate::i18n::{Lang, Localize, Phrase, excerpt, messages};
use crate::mastermind::rules::variant::{self, Rules, RulesError, Scoring};
use crate::mastermind::view::words::{Noun, peg_names, size_in_words};
use crate::session::form::{Choice, Form};

/// The games that have a name.
const PRESETS: [(&str, Phrase, Rules); 3] = [
    (
        "classic",
        Phrase::new("Classic", "Classique"),
        Rules::CLASSIC,
    ),
    ("super", Phrase::new("Super", "Super"), Rules::SUPER),
    (
        "bulls-and-cows",
        Phrase::new("Bulls and Cows", "Taureaux et vaches"),
        Rules::BULLS_AND_COWS,
    ),
];
const CUSTOM: &str = "custom";

/// All that is chosen.
#[derive(Clone, Copy, Debug)]
pub(super) struct NewGame {
    pub(super) rules: Rules,
    pub(super) computer_guesses: bool,
    pub(super) tutor: bool,
}

impl NewGame {
    pub(super) fn form(self, lang: Lang) -> Form {
        let NewGame {
            rules,
            computer_guesses,
            tutor,
        }: NewGame = self;
        let choice = |word: &str, en: &str, fr: &str| Choice::new(word, lang.pick(en, fr));
        let yes_or_no = || vec![choice("yes", "yes", "oui"), choice("no", "no", "non")];
        let word = |is_so: bool| if is_so { "yes" } else { "no" };
        let preset = |&(word, name, rules): &(&str, Phrase, Rules)| {
            Choice::new(word, name.get(lang)).meaning(size_in_words(lang, rules))
        };
        let games = PRESETS
            .iter()
            .map(preset)
            .chain([choice(CUSTOM, "Custom", "Libre")]);
        let pegs = Scoring::ALL.map(|scoring| {
            let [exact, near]: [Noun; 2] = peg_names(lang, scoring);
            Choice::new(scoring.name(), format!("{}, {}", exact.many, near.many))
                .meaning(peg_order(lang))
        });
        let guessers: Vec<Choice> = vec![
            choice("person", "you", "vous").meaning(you_guess(lang)),
            choice("computer", "the computer", "l'ordinateur").meaning(computer_guesses_it(lang)),
        ];
        let tutors: Vec<Choice> = vec![
            choice("yes", "yes", "oui").meaning(tutor_warns(lang)),
            choice("no", "no", "non"),
        ];
        Form::for_new_game(lang)
            .choice(
                "game",
                lang.pick("Game", "Jeu"),
                games.collect(),
                preset_of(rules),
            )
            .choice(
                "guesser",
                lang.pick("Who guesses", "Qui devine"),
                guessers,
                if computer_guesses {
                    "computer"
                } else {
                    "person"
                },
            )
            .number(
                "length",
                lang.pick("Length", "Longueur"),
                variant::LENGTHS,
                rules.length(),
            )
            .number(
                "digits",
                lang.pick("Digits", "Chiffres"),
                variant::DIGITS,
                rules.digits(),
            )
            .number(
                "tries",
                lang.pick("Tries", "Essais"),
                variant::TRIES,
                rules.tries(),
            )
            .choice(
                "repeats",
                lang.pick("Repeats", "Répétitions"),
                yes_or_no(),
                word(rules.repeats()),
            )
            .choice(
                "pegs",
                lang.pick("Answers", "Réponses"),
                pegs.to_vec(),
                rules.scoring().name(),
            )
            .choice("tutor", lang.pick("Tutor", "Tuteur"), tutors, word(tutor))
            .revised_by(revise)
    }

    /// The same with the changes that `words` ask for: a size such as `5 8`, or settings of the form.
    pub(super) fn changed(self, words: &str, lang: Lang) -> Result<NewGame, Failure> {
        if words.starts_with(|first: char| first.is_ascii_digit()) {
            return Ok(NewGame {
                rules: resized(self.rules, words)?,
                ..self
            });
        }
        let form: Form = self.form(lang).filled(words)?;
        Ok(NewGame {
            rules: rules_of(&form).map_err(refusal)?,
            computer_guesses: form.word("guesser") == "computer",
            tutor: form.word("tutor") == "yes",
        })
    }
}

/// A named game sets the size, and any other size is a custom game.
fn revise(form: &mut Form, changed: &str) {
    if changed != "game" {
        return form.set("game", rules_of(form).map_or(CUSTOM, preset_of));
    }
    let Some(&(.., rules)) = PRESETS.iter().find(|(word, ..)| *word == form.word("game")) else {
        return;
    };
    form.set("length", rules.length());
    form.set("digits", rules.digits());
    form.set("repeats", if rules.repeats() { "yes" } else { "no" });
    // One who likes black and white pegs keeps them from one Mastermind to another.
    if rules.scoring() == Scoring::BullsAndCows || form.word("pegs") == Scoring::BullsAndCows.name()
    {
        form.set("pegs", rules.scoring().name());
    }
}

fn preset_of(rules: Rules) -> &'static str {
    let size = |rules: Rules| (rules.length(), rules.digits(), rules.repeats());
    PRESETS
        .iter()
        .find(|(.., own)| size(*own) == size(rules))
        .map_or(CUSTOM, |&(word, ..)| word)
}

fn rules_of(form: &Form) -> Result<Rules, RulesError> {
    let number = |key: &str| form.word(key).parse().unwrap_or_default();
    let rules: Rules = Rules::of(
        number("length"),
        number("digits"),
        number("tries"),
        form.word("repeats") == "yes",
    )?;
    Ok(rules.with_scoring(Scoring::named(&form.word("pegs")).unwrap_or_default()))
}

fn refusal(error: RulesError) -> Failure {
    Failure::usage(move |lang| no_new_game(lang, &error.localize(lang)))
}

/// The rules after `new LENGTH DIGITS`, which may be followed by the tries.
fn resized(rules: Rules, size: &str) -> Result<Rules, Failure> {
    let words = size
        .split([' ', ',', 'x', 'X', '×'])
        .filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
    let (length, digits, tries): (usize, usize, usize) = match numbers.as_deref() {
        Some(&[length, digits]) => (length, digits, rules.tries()),
        Some(&[length, digits, tries]) => (length, digits, tries),
        _ => {
            let found: String = excerpt(size);
            return Err(Failure::usage(move |lang| not_a_size(lang, &found)));
        }
    };
    Rules::of(length, digits, tries, rules.repeats())
        .map(|new| new.with_scoring(rules.scoring()))
        .map_err(refusal)
}

messages! {
    not_a_size(found: &str) =>
        "\"{found}\" is not a size: give the length, then the highest digit, such as 5 8.",
        "« {found} » n'est pas une taille : donnez la longueur, puis le plus grand chiffre, comme 5 8.";
    no_new_game(why: &str) => "No new game: {why}.", "Pas de nouvelle partie : {why}.";
    peg_order() => "for a well placed digit, then for a misplaced one", "pour un chiffre bien placé, puis pour un mal placé";
    you_guess() => "find the computer's code", "trouver le code de l'ordinateur";
    computer_guesses_it() => "think of a code, and answer its guesses", "penser à un code, et répondre à ses essais";
    tutor_warns() => "warns before a poor guess that cannot be the secret", "prévient avant un mauvais essai qui ne peut pas gagner";
}
