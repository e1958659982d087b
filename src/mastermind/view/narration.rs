//! What is said around the board: the welcome, whose turn it is, and the end.

use super::{example, pegs_in_words, size_in_words, strategy_in_words};
use crate::i18n::{Lang, messages};
use crate::mastermind::messages::contradiction;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::Strategy;

/// The aim of the game in one line.
pub(crate) fn title(lang: Lang, game: &Game, strategy: Strategy) -> String {
    let size: String = size_in_words(lang, game.rules());
    match game.roles() {
        Roles::PersonGuesses { .. } => find_it(lang, &size),
        Roles::PersonAnswers => think_of_one(lang, &size),
        Roles::ComputerAlone { secret } => {
            watch_it(lang, secret, strategy_in_words(lang, strategy))
        }
    }
}

/// What to type, in one line.
pub(crate) fn instructions(lang: Lang, game: &Game) -> String {
    match game.roles() {
        Roles::PersonAnswers => how_to_answer(lang),
        _ => how_to_guess(lang, example(game.rules())),
    }
}

/// How the game stands. `pending` is the computer's guess, if it waits for its pegs.
pub(crate) fn status(lang: Lang, game: &Game, pending: Option<Code>) -> String {
    let (rules, played): (Rules, usize) = (game.rules(), game.attempts().len());
    let tries: &str = if played == 1 {
        lang.pick("try", "essai")
    } else {
        lang.pick("tries", "essais")
    };
    let secret: Option<Code> = match game.roles() {
        Roles::PersonGuesses { secret } => Some(secret),
        _ => None,
    };
    match (game.status(), secret, pending) {
        (Status::Playing, _, Some(guess)) => computer_asks(lang, played + 1, rules.tries(), guess),
        (Status::Playing, _, None) if game.is_secret_seen() => {
            format!(
                "{} {}",
                your_turn(lang, played + 1, rules.tries()),
                secret_seen(lang)
            )
        }
        (Status::Playing, _, None) => your_turn(lang, played + 1, rules.tries()),
        (Status::Contradicted(rows), ..) => mistake(lang, &contradiction(lang, rows)),
        (Status::Won, Some(_), _) => you_win(lang, played, tries),
        (Status::Won, None, _) => {
            computer_wins(lang, game.attempts()[played - 1].guess, played, tries)
        }
        (Status::Copied, ..) => no_win(lang),
        (Status::Lost, Some(secret), _) => you_lose(lang, secret),
        (Status::Lost, None, _) => computer_loses(lang, played, tries),
    }
}

/// One move of a game that the computer plays alone.
pub(crate) fn computer_move(lang: Lang, attempt: Attempt) -> String {
    computer_plays(lang, attempt.guess, &pegs_in_words(lang, attempt.pegs))
}

messages! {
    no_guess_yet() => "No guess has been played yet.", "Aucun essai n'a encore été joué.";
    find_it(size: &str) =>
        "Mastermind: find the secret code, {size}.", "Mastermind : trouvez le code secret, {size}.";
    think_of_one(size: &str) =>
        "Mastermind: think of a code, {size}.", "Mastermind : pensez à un code, {size}.";
    watch_it(secret: Code, strategy: &str) =>
        "Mastermind: the computer looks for {secret} (strategy {strategy}).",
        "Mastermind : l'ordinateur cherche {secret} (stratégie {strategy}).";
    how_to_guess(example: Code) =>
        "Type a guess such as {example}, ? for a hint, h for help or q to leave.",
        "Tapez un essai comme {example}, ? pour un indice, h pour l'aide, q pour quitter.";
    how_to_answer() =>
        "Answer with the white pegs, then the red, such as 1 0. h is help, q leaves.",
        "Répondez par les blancs, puis les rouges, comme 1 0. h : aide, q : quitter.";
    how_to_swap() =>
        "To have the computer find your code: mastermind --break",
        "Pour que l'ordinateur trouve votre code : mastermind --break";
    resumed() =>
        "Your unfinished game goes on. Type new to start another.",
        "Votre partie inachevée reprend. Tapez nouvelle pour en commencer une autre.";
    your_turn(row: usize, tries: usize) =>
        "Your turn! Try {row} of {tries}.", "À vous de jouer ! Essai {row} sur {tries}.";
    computer_asks(row: usize, tries: usize, guess: Code) =>
        "Try {row} of {tries}: the computer plays {guess}. How many white, how many red?",
        "Essai {row} sur {tries} : l'ordinateur joue {guess}. Combien de blancs, de rouges ?";
    computer_plays(guess: Code, pegs: &str) =>
        "The computer plays {guess}: {pegs}.", "L'ordinateur joue {guess} : {pegs}.";
    mistake(clash: &str) =>
        "Contradiction: {clash}.", "Contradiction : {clash}.";
    how_to_mend() =>
        "Type r to undo an answer, or check and your code to see which is wrong.",
        "Tapez r pour annuler une réponse, ou vérifier et votre code pour voir l'erreur.";
    you_win(count: usize, tries: &str) =>
        "You win! You found the code in {count} {tries}.",
        "Vous avez gagné ! Code trouvé en {count} {tries}.";
    secret_seen() =>
        "The secret was seen: finding it is no win.", "Le secret a été vu : le trouver ne fait plus gagner.";
    no_win() =>
        "That is the code, but the secret was seen: this counts as no win.",
        "C'est le bon code, mais le secret avait été vu : ce n'est pas une victoire.";
    you_lose(secret: Code) =>
        "You lose: no tries are left. The secret was {secret}.",
        "Vous avez perdu : il ne reste aucun essai. Le secret était {secret}.";
    computer_wins(secret: Code, count: usize, tries: &str) =>
        "The computer found {secret} in {count} {tries}.",
        "L'ordinateur a trouvé {secret} en {count} {tries}.";
    computer_loses(count: usize, tries: &str) =>
        "The computer did not find the code in {count} {tries}.",
        "L'ordinateur n'a pas trouvé le code en {count} {tries}.";
    play_again() =>
        "Play again? (y/n, or review to go over the game)",
        "Rejouer ? (o/n, ou analyse pour revoir la partie)";
}
