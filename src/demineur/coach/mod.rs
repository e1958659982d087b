//! Why a cell is safe, and what a loss teaches.

use super::rules::game::Game;
use super::rules::{Position, Spot};
use super::solver::{self, Choice, Hint, Proof};
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, messages};

/// A proof's numbers are named one by one up to this many.
const CLUES_NAMED: usize = 4;

pub(crate) fn hint(lang: Lang, hint: &Hint, is_marked: bool) -> String {
    match hint {
        Hint::Safe(proof) if is_marked => format!("{} {}", safe_cell(lang, proof), lift_mark(lang)),
        Hint::Safe(proof) => safe_cell(lang, proof),
        Hint::Guess(Choice {
            spot,
            risk,
            exact: true,
        }) => must_guess(lang, *spot, &percent(lang, *risk, 1)),
        Hint::Guess(Choice { spot, risk, .. }) => may_guess(lang, *spot, &percent(lang, *risk, 0)),
    }
}

fn safe_cell(lang: Lang, proof: &Proof) -> String {
    let named: Vec<String> = proof
        .clues
        .iter()
        .take(CLUES_NAMED)
        .map(Spot::to_string)
        .collect();
    match (proof.uses_total, proof.clues.len()) {
        (true, 0) => safe_by_total_alone(lang, proof.spot),
        (true, _) => safe_by_total(lang, proof.spot),
        (false, 1) => safe_by_one(lang, proof.spot, &named[0]),
        (false, ..=CLUES_NAMED) => safe_by_few(lang, proof.spot, &named.join(", ")),
        (false, count) => safe_by_many(lang, proof.spot, count),
    }
}

/// What the game lost on `bomb` teaches.
pub(crate) fn loss(lang: Lang, game: &Game, bomb: Spot) -> String {
    let marks: Vec<String> = game.fatal_marks().iter().map(Spot::to_string).collect();
    let lesson: String = match &marks[..] {
        [] => judge_click(lang, &game.previous_position(), bomb),
        [mark] => wrong_mark(lang, mark),
        _ => wrong_marks(lang, &marks.join(", ")),
    };
    format!("{} {lesson}", lost(lang, bomb))
}

/// Sets a click on a bomb against what could be known `before` it.
fn judge_click(lang: Lang, before: &Position, bomb: Spot) -> String {
    let was_proved: bool = before
        .odds()
        .is_ok_and(|odds| odds.chance(bomb) == Some(1.0));
    match solver::hint(before, bomb) {
        Some(Hint::Safe(proof)) if was_proved => safe_move_and_proved_bomb(lang, proof.spot),
        Some(Hint::Safe(proof)) => safe_move_existed(lang, proof.spot),
        _ if was_proved => proved_bomb(lang),
        Some(Hint::Guess(Choice { exact: true, .. })) => no_safe_move_existed(lang),
        _ => no_safe_move_found(lang),
    }
}

messages! {
    first_click_hint(spot: Spot) =>
        "The first click is never a bomb. The best start is {spot}.",
        "Le premier clic n'est jamais une bombe. Le meilleur départ est {spot}.";
    safe_by_one(spot: Spot, clue: &str) =>
        "Cell {spot} is safe: the number at {clue} proves it.", "La case {spot} est sûre : le nombre en {clue} le prouve.";
    safe_by_few(spot: Spot, clues: &str) =>
        "Cell {spot} is safe: a bomb there cannot fit the numbers at {clues}.",
        "La case {spot} est sûre : une bombe y contredirait les nombres en {clues}.";
    safe_by_many(spot: Spot, count: usize) =>
        "Cell {spot} is safe: a bomb there cannot fit the {count} numbers lit.",
        "La case {spot} est sûre : une bombe y contredirait les {count} nombres en évidence.";
    safe_by_total(spot: Spot) =>
        "Cell {spot} is safe: a bomb there cannot fit both the numbers lit and the count of bombs left.",
        "La case {spot} est sûre : une bombe y contredirait les nombres en évidence et le compte des bombes restantes.";
    safe_by_total_alone(spot: Spot) =>
        "Cell {spot} is safe: the count shows that every bomb is elsewhere.",
        "La case {spot} est sûre : le compte montre que toutes les bombes sont ailleurs.";
    lift_mark() => "Its mark is wrong.", "Sa marque est fausse.";
    must_guess(spot: Spot, risk: &str) =>
        "No cell is sure: a guess is needed. The best is {spot}, with a risk of {risk}.",
        "Aucune case n'est sûre : il faut deviner. Le mieux est {spot}, avec un risque de {risk}.";
    may_guess(spot: Spot, risk: &str) =>
        "No safe cell was found, though the position is too large to be sure. A good guess is {spot}, with an approximate risk of {risk}.",
        "Aucune case sûre trouvée, mais la position est trop vaste pour en être certain. Tentez {spot}, au risque approximatif de {risk}.";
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
