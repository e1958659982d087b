//! What a loss teaches.

use crate::demineur::rules::game::Game;
use crate::demineur::rules::{Position, Spot};
use crate::demineur::solver::{self, Choice, Hint};
use crate::i18n::{Lang, messages};

/// What the game lost on `bomb` teaches.
pub(crate) fn lesson(lang: Lang, game: &Game, bomb: Spot) -> String {
    let marks: Vec<String> = game.fatal_marks().iter().map(Spot::to_string).collect();
    let cause: String = match &marks[..] {
        [] => judge_click(lang, &game.previous_position(), bomb),
        [mark] => wrong_mark(lang, mark),
        _ => wrong_marks(lang, &marks.join(", ")),
    };
    format!("{} {cause}", lost(lang, bomb))
}

/// Sets a click on a bomb against what could be known `before` it.
fn judge_click(lang: Lang, before: &Position, bomb: Spot) -> String {
    let was_proved: bool = before
        .odds()
        .is_ok_and(|odds| odds.chance(bomb) == Some(1.0));
    match solver::hint(before, &[], bomb) {
        Some(Hint::Safe(proof)) if was_proved => safe_move_and_proved_bomb(lang, proof.spot),
        Some(Hint::Safe(proof)) => safe_move_existed(lang, proof.spot),
        _ if was_proved => proved_bomb(lang),
        Some(Hint::Guess(Choice { exact: true, .. })) => no_safe_move_existed(lang),
        _ => no_safe_move_found(lang),
    }
}

messages! {
    lost(bomb: Spot) => "Boom! You lost on the bomb at {bomb}.", "Boum ! Perdu sur la bombe en {bomb}.";
    safe_move_existed(spot: Spot) => "A safe move existed: {spot}.", "Un coup sûr existait : {spot}.";
    proved_bomb() => "That cell was a proved bomb.", "Cette case était une bombe certaine.";
    safe_move_and_proved_bomb(spot: Spot) =>
        "A safe move existed: {spot}. The cell that you opened was a proved bomb.",
        "Un coup sûr existait : {spot}. La case que vous avez ouverte était une bombe certaine.";
    wrong_mark(mark: &str) =>
        "The mark at {mark} was wrong, so opening around the number hit the bomb.",
        "La marque en {mark} était fausse : ouvrir autour du nombre a découvert la bombe.";
    wrong_marks(marks: &str) =>
        "The marks at {marks} were wrong, so opening around the number hit the bomb.",
        "Les marques en {marks} étaient fausses : ouvrir autour du nombre a découvert la bombe.";
    no_safe_move_existed() =>
        "No safe move existed: a guess was needed.", "Aucun coup sûr n'existait : il fallait deviner.";
    no_safe_move_found() =>
        "No safe move was found, though the position is too large to be sure.",
        "Aucun coup sûr n'a été trouvé, mais la position est trop vaste pour en être certain.";
}
