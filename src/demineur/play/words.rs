//! What the game says to the player.

use std::time::Duration;

use super::scores::Score;
use crate::demineur::game::{Game, Status};
use crate::demineur::rules::Spot;
use crate::demineur::solver::{Choice, Hint, Proof};
use crate::demineur::view::Symbols;
use crate::terminal::language::{Lang, messages};

/// A proof's numbers are named one by one up to this many.
const CLUES_NAMED: usize = 4;

/// An error's words as a sentence of their own.
pub(crate) fn sentence(text: &str) -> String {
    let mut letters: std::str::Chars = text.chars();
    letters.next().map_or_else(String::new, |first| {
        format!("{}{}.", first.to_uppercase(), letters.as_str())
    })
}

pub(crate) fn decimal(lang: Lang, number: f64, places: usize) -> String {
    format!("{number:.places$}").replace('.', lang.pick(".", ","))
}

/// A chance in percent, which is 0 or 100 only when it is certain.
pub(crate) fn percent(lang: Lang, chance: f64, places: usize) -> String {
    let least: f64 = if chance == 0.0 || chance == 1.0 {
        0.0
    } else {
        0.1_f64.powi(places as i32)
    };
    decimal(lang, (100.0 * chance).clamp(least, 100.0 - least), places) + lang.pick("%", " %")
}

/// Minutes and seconds.
pub(super) fn clock_face(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// The bombs less the marks.
pub(crate) fn counter(lang: Lang, game: &Game) -> String {
    bombs_left(
        lang,
        if game.status() == Status::Won {
            0
        } else {
            game.board().bombs_unmarked()
        },
    )
}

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

/// `before` is the hint that the player could have had.
pub(super) fn loss(lang: Lang, bomb: Spot, before: Option<&Hint>) -> String {
    let lesson: String = match before {
        Some(Hint::Safe(proof)) => safe_move_existed(lang, proof.spot),
        Some(Hint::Guess(Choice { exact: true, .. })) => no_safe_move_existed(lang),
        _ => no_safe_move_found(lang),
    };
    format!("{} {lesson}", lost(lang, bomb))
}

pub(super) fn win(lang: Lang, score: Score, clicks: usize) -> String {
    if clicks <= 1 {
        return won_at_once(lang, score.bbbv);
    }
    won(
        lang,
        &decimal(lang, score.time.as_secs_f64(), 2),
        score.bbbv,
        &decimal(lang, score.speed(), 2),
    )
}

pub(super) fn standing(lang: Lang, time: Duration, former_best: Option<Duration>) -> String {
    match former_best {
        Some(best) if best <= time => best_time_is(lang, &decimal(lang, best.as_secs_f64(), 2)),
        _ => new_best_time(lang),
    }
}

/// How to read the odds on a board with inner lines, or on one without.
pub(crate) fn odds_key(lang: Lang, symbols: Symbols, roomy: bool, exact: bool) -> String {
    let scale: String = if roomy {
        odds_in_percent(lang)
    } else {
        odds_in_tenths(lang)
    };
    let caveat: String = if exact {
        String::new()
    } else {
        format!(" {}", approximate(lang))
    };
    format!("{}{caveat}", odds_symbols(lang, symbols.safe, &scale))
}

messages! {
    bombs_left(count: isize) => "Bombs: {count}", "Bombes : {count}";
    time_spent(time: &str) => "Time: {time}", "Temps : {time}";
    cursor_at(spot: Spot) => "Cell: {spot}", "Case : {spot}";
    no_guess() => "no guess", "sans hasard";
    paused() => "Paused. Press p to go on.", "Pause. Appuyez sur p pour reprendre.";
    nothing_laid() =>
        "No layout was saved, as the bombs are laid at the first click.",
        "Aucune grille n'a été sauvegardée, car les bombes sont posées au premier clic.";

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

    odds_symbols(safe: &str, scale: &str) => "Odds: {safe} safe, ! bomb, {scale}.", "Risques : {safe} sûre, ! bombe, {scale}.";
    odds_in_percent() => "else the chance of a bomb", "sinon la probabilité d'une bombe";
    odds_in_tenths() => ".2 for a risk from 20% to 29%", ".2 pour un risque de 20 à 29 %";
    approximate() =>
        "The position is so large that they are approximate; safe is still proved.",
        "La position est si vaste qu'ils sont approximatifs ; « sûre » reste prouvé.";
    risk_here(risk: &str) => "Here: {risk}.", "Ici : {risk}.";
    odds_after_first_click() =>
        "The odds will show after the first click, which is never a bomb.",
        "Les risques s'afficheront après le premier clic, qui n'est jamais une bombe.";

    won(seconds: &str, bbbv: usize, speed: &str) =>
        "You won in {seconds} s! 3BV {bbbv}, {speed} 3BV/s.", "Gagné en {seconds} s ! 3BV {bbbv}, {speed} 3BV/s.";
    won_at_once(bbbv: usize) => "You won at the first click, in 0 s! 3BV {bbbv}.", "Gagné au premier clic, en 0 s ! 3BV {bbbv}.";
    new_best_time() => "A new best time!", "Nouveau meilleur temps !";
    best_time_is(seconds: &str) => "The best time is {seconds} s.", "Le meilleur temps est de {seconds} s.";
    does_not_count() =>
        "With help or undo, the time does not count.", "Avec une aide ou une annulation, le temps ne compte pas.";
    time_not_kept(cause: &str) => "the time could not be kept ({cause})", "le temps n'a pas pu être gardé ({cause})";
    lost(bomb: Spot) => "Boom! You lost on the bomb at {bomb}.", "Boum ! Perdu sur la bombe en {bomb}.";
    safe_move_existed(spot: Spot) => "A safe move existed: {spot}.", "Un coup sûr existait : {spot}.";
    no_safe_move_existed() =>
        "No safe move existed: a guess was needed.", "Aucun coup sûr n'existait : il fallait deviner.";
    no_safe_move_found() =>
        "No safe move was found, though the position is too large to be sure.",
        "Aucun coup sûr n'a été trouvé, mais la position est trop vaste pour en être certain.";

    solver_starts(spot: Spot) => "The solver starts at {spot}.", "Le solveur commence en {spot}.";
    solver_opens(spot: Spot) => "The solver opens {spot}, which is safe.", "Le solveur ouvre {spot}, qui est sûre.";
    solver_guesses(spot: Spot, risk: &str) =>
        "The solver guesses {spot}, with a risk of {risk}.", "Le solveur tente {spot}, avec un risque de {risk}.";
    solver_won(bbbv: usize) => "The solver won. 3BV {bbbv}.", "Le solveur a gagné. 3BV {bbbv}.";
    solver_lost(bomb: Spot) =>
        "The solver lost its guess on the bomb at {bomb}.", "Le solveur a perdu son pari sur la bombe en {bomb}.";
}
