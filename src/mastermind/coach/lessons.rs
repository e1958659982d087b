//! The lessons of the tutorial: answering, deducing, and choosing a guess.

use crate::i18n::Phrase;
use crate::session::practice::tutorial::Lesson;

pub(crate) struct Setup {
    pub(super) secret: &'static str,
    /// The rows already played; for [`Aim::Answer`], the one to answer.
    pub(super) guesses: &'static [&'static str],
    pub(super) aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// Give the pegs of a guess.
    Answer,
    /// Play a code that could be the secret.
    Fit,
    /// Play a guess that leaves so many codes at most, whatever its answer.
    Leave(usize),
}

#[rustfmt::skip]
pub(crate) const LESSONS: [Lesson<Setup>; 8] = [
    Lesson {
        title: Phrase::new("Well placed", "Bien placés"),
        teaching: Phrase::new(
            "One player hides a code of four digits from 1 to 6, and answers each guess with two counts. The first counts the digits that are right and in the right place. Type both counts, as in 1 0.",
            "Un joueur cache un code de quatre chiffres de 1 à 6, et répond à chaque essai par deux nombres. Le premier compte les chiffres justes et à la bonne place. Tapez les deux nombres, comme 1 0."),
        task: Phrase::new("Your code is 1234. Answer 1536.", "Votre code est 1234. Répondez à 1536."),
        setup: Setup { secret: "1234", guesses: &["1536"], aim: Aim::Answer },
    },
    Lesson {
        title: Phrase::new("Misplaced", "Mal placés"),
        teaching: Phrase::new(
            "The second count is of the digits that are in the code, but elsewhere. The answer never says which digits it means.",
            "Le second nombre compte les chiffres qui sont dans le code, mais ailleurs. La réponse ne dit jamais de quels chiffres il s'agit."),
        task: Phrase::new("Your code is 1234. Answer 2136.", "Votre code est 1234. Répondez à 2136."),
        setup: Setup { secret: "1234", guesses: &["2136"], aim: Aim::Answer },
    },
    Lesson {
        title: Phrase::new("Repeats", "Les répétitions"),
        teaching: Phrase::new(
            "Each digit of the code is counted once at most, and the well placed ones first. A second 1 in the guess finds nothing if the code has only one.",
            "Chaque chiffre du code compte une fois au plus, les bien placés d'abord. Un second 1 dans l'essai ne trouve rien si le code n'en a qu'un."),
        task: Phrase::new("Your code is 1234. Answer 1122.", "Votre code est 1234. Répondez à 1122."),
        setup: Setup { secret: "1234", guesses: &["1122"], aim: Aim::Answer },
    },
    Lesson {
        title: Phrase::new("An empty answer", "Une réponse vide"),
        teaching: Phrase::new(
            "Now you guess. An answer of nothing is worth a lot: none of those digits is in the code. A code fits if it would have given the same answer.",
            "À vous de deviner. Une réponse vide en dit long : aucun de ces chiffres n'est dans le code. Un code convient s'il aurait donné la même réponse."),
        task: Phrase::new("Play a code that fits.", "Jouez un code qui convient."),
        setup: Setup { secret: "5465", guesses: &["1123"], aim: Aim::Fit },
    },
    Lesson {
        title: Phrase::new("Testing a code", "Vérifier un code"),
        teaching: Phrase::new(
            "Before you play a code, suppose that it is the secret, and answer each earlier row yourself. If one answer differs, it cannot be right.",
            "Avant de jouer un code, supposez que c'est le secret, et répondez vous-même à chaque ligne. Si une seule réponse diffère, ce n'est pas lui."),
        task: Phrase::new("Play a code that fits both rows.", "Jouez un code qui convient aux deux lignes."),
        setup: Setup { secret: "2531", guesses: &["1122", "3344"], aim: Aim::Fit },
    },
    Lesson {
        title: Phrase::new("The first guess", "Le premier essai"),
        teaching: Phrase::new(
            "There are 1,296 codes. A good guess leaves few whatever the answer: four like digits ask too little, and four different ones are a little worse than a pair and two more.",
            "Il y a 1 296 codes. Un bon essai en laisse peu quelle que soit la réponse : quatre chiffres pareils en testent trop peu, et quatre différents font un peu moins bien qu'un essai avec une paire."),
        task: Phrase::new("Leave 280 codes at worst.", "Jouez un essai qui laisse au plus 280 codes."),
        setup: Setup { secret: "4163", guesses: &[], aim: Aim::Leave(280) },
    },
    Lesson {
        title: Phrase::new("Asking, not guessing", "Questionner sans deviner"),
        teaching: Phrase::new(
            "The code is 112 and one of 3, 4, 5 or 6. Trying them in turn may take four rows. A guess that cannot be the secret can test several at once.",
            "Le code est 112 suivi de 3, 4, 5 ou 6. Les essayer tour à tour peut prendre quatre lignes. Un essai qui ne peut pas être le secret en teste plusieurs à la fois."),
        task: Phrase::new("Leave two codes at worst.", "Jouez un essai qui laisse au plus deux codes."),
        setup: Setup { secret: "1125", guesses: &["1122", "1121"], aim: Aim::Leave(2) },
    },
    Lesson {
        title: Phrase::new("The only code", "Le seul code"),
        teaching: Phrase::new(
            "Compare rows that differ little: what changed in the answer comes from what changed in the guess. These four leave a single code.",
            "Comparez les lignes presque pareilles : ce qui change dans la réponse vient de ce qui a changé dans l'essai. Ces quatre lignes ne laissent qu'un code."),
        task: Phrase::new("Find it.", "Trouvez-le."),
        setup: Setup { secret: "3526", guesses: &["1144", "2233", "3556", "3566"], aim: Aim::Fit },
    },
];
