//! What is said around the board: the welcome, whose turn it is, and the end.

use super::words::{
    Noun, example, game_name, peg_names, pegs_in_words, size_in_words, strategy_in_words,
};
use crate::i18n::{Lang, messages};
use crate::mastermind::messages::contradiction;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::notes::{Mark, Notes, Subject};
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::mastermind::solver::Strategy;

/// The aim of the game in one line.
pub(crate) fn title(lang: Lang, game: &Game, strategy: Strategy) -> String {
    let (name, size): (&str, String) = (
        game_name(lang, game.rules()),
        size_in_words(lang, game.rules()),
    );
    match game.roles() {
        Roles::PersonGuesses { .. } => find_it(lang, name, &size),
        Roles::PersonAnswers => think_of_one(lang, name, &size),
        Roles::ComputerAlone { secret } => {
            watch_it(lang, name, secret, strategy_in_words(lang, strategy))
        }
    }
}

/// What to type, in one line.
pub(crate) fn instructions(lang: Lang, game: &Game) -> String {
    let scoring: Scoring = game.rules().scoring();
    let [exact, near]: [Noun; 2] = peg_names(lang, scoring);
    match game.roles() {
        Roles::PersonAnswers if scoring == Scoring::BullsAndCows => how_to_count_bulls(lang),
        Roles::PersonAnswers => how_to_answer(lang, exact.many, near.many),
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
        (Status::Playing, _, Some(guess)) => {
            let [exact, near]: [Noun; 2] = peg_names(lang, rules.scoring());
            computer_asks(
                lang,
                played + 1,
                rules.tries(),
                guess,
                exact.many,
                near.many,
            )
        }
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
        (Status::Resigned, Some(secret), _) => you_give_up(lang, secret),
        (Status::Resigned, None, _) => abandoned(lang),
    }
}

/// The person's notes in one line, if there are any.
pub(crate) fn notes(lang: Lang, notes: &Notes) -> Option<String> {
    let note = |(Subject { place, digit }, mark): (Subject, Mark)| match (mark, place) {
        (Mark::Crossed, None) => crossed(lang, digit),
        (Mark::Pinned, None) => pinned(lang, digit),
        (Mark::Crossed, Some(place)) => at_place(lang, &crossed(lang, digit), place + 1),
        (Mark::Pinned, Some(place)) => at_place(lang, &digit.to_string(), place + 1),
    };
    let notes: Vec<String> = notes.iter().map(note).collect();
    (!notes.is_empty()).then(|| your_notes(lang, &notes.join(", ")))
}

/// One move of a game that the computer plays alone.
pub(crate) fn computer_move(lang: Lang, scoring: Scoring, attempt: Attempt) -> String {
    computer_plays(
        lang,
        attempt.guess,
        &pegs_in_words(lang, scoring, attempt.pegs),
    )
}

messages! {
    your_notes(notes: &str) => "Your notes: {notes}.", "Vos notes : {notes}.";
    crossed(digit: u8) => "no {digit}", "pas de {digit}";
    pinned(digit: u8) => "{digit} is in", "{digit} y est";
    at_place(note: &str, place: usize) => "{note} in place {place}", "{note} en place {place}";
    no_guess_yet() => "No guess has been played yet.", "Aucun essai n'a encore été joué.";
    find_it(name: &str, size: &str) =>
        "{name}: find the secret code, {size}.", "{name} : trouvez le code secret, {size}.";
    think_of_one(name: &str, size: &str) =>
        "{name}: think of a code, {size}.", "{name} : pensez à un code, {size}.";
    watch_it(name: &str, secret: Code, strategy: &str) =>
        "{name}: the computer looks for {secret} (strategy {strategy}).",
        "{name} : l'ordinateur cherche {secret} (stratégie {strategy}).";
    how_to_guess(example: Code) =>
        "Type a guess such as {example}, ? for a hint, h for help or q to leave.",
        "Tapez un essai comme {example}, ? pour un indice, h pour l'aide, q pour quitter.";
    how_to_answer(exact: &str, near: &str) =>
        "Answer with the {exact} pegs, then the {near}, such as 1 0. h is help, q leaves.",
        "Répondez par les {exact}, puis les {near}, comme 1 0. h : aide, q : quitter.";
    how_to_count_bulls() =>
        "Answer with the bulls, then the cows: 1 2, or 1A2B. h is help, q leaves.",
        "Répondez par les taureaux, puis les vaches : 1 2, ou 1A2B. h : aide.";
    how_to_swap() =>
        "To have the computer find your code: mastermind --break",
        "Pour que l'ordinateur trouve votre code : mastermind --break";
    resumed() =>
        "Your unfinished game goes on. Type new to start another.",
        "Votre partie inachevée reprend. Tapez nouvelle pour en commencer une autre.";
    resumed_on_screen() => "Your unfinished game goes on.", "Votre partie inachevée reprend.";
    your_turn(row: usize, tries: usize) =>
        "Your turn! Try {row} of {tries}.", "À vous de jouer ! Essai {row} sur {tries}.";
    computer_asks(row: usize, tries: usize, guess: Code, exact: &str, near: &str) =>
        "Try {row} of {tries}: the computer plays {guess}. How many {exact}, how many {near}?",
        "Essai {row} sur {tries} : l'ordinateur joue {guess}. Combien de {exact}, de {near} ?";
    computer_plays(guess: Code, pegs: &str) =>
        "The computer plays {guess}: {pegs}.", "L'ordinateur joue {guess} : {pegs}.";
    mistake(clash: &str) =>
        "Contradiction: {clash}.", "Contradiction : {clash}.";
    how_to_mend() =>
        "Type r to undo an answer, correct with a row and its answer to change one, or check and your code to see which is wrong.",
        "Tapez r pour annuler une réponse, corriger avec une ligne et sa réponse pour en changer une, ou vérifier et votre code pour voir l'erreur.";
    how_to_mend_on_screen() =>
        "Click the wrong row, or press Up, to correct it. To find it, type :check and your code.",
        "Cliquez sur la ligne fausse, ou appuyez sur Haut, pour la corriger. Pour la trouver, tapez :vérifier et votre code.";
    where_help_is() => "Press m for the commands.", "Appuyez sur m pour voir les commandes.";
    you_give_up(secret: Code) =>
        "You give up. The secret was {secret}.", "Vous abandonnez. Le secret était {secret}.";
    abandoned() => "The game is abandoned.", "La partie est abandonnée.";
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
