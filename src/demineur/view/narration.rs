//! What the game says to the player.

use std::time::Duration;

use super::{Symbols, palette};
use crate::demineur::formats::scores::Score;
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::game::{Game, Status};
use crate::demineur::rules::{FirstClick, Setup, Size, Spot};
use crate::i18n::numbers::{decimal, percent};
use crate::i18n::{Lang, messages};
use crate::terminal::style::Style;

/// A text in which no line breaks within a cell's name, nor between a label and its figure.
/// It must then be wrapped, which brings back the plain spaces.
pub(crate) fn unbroken(text: &str) -> String {
    let glue = |(at, letter): (usize, char)| {
        let is_bound: bool = letter == ' '
            && text[..at].ends_with(|last: char| last.is_ascii_digit() || last == ':')
            && text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        if is_bound { '\u{a0}' } else { letter }
    };
    text.char_indices().map(glue).collect()
}

/// Minutes and seconds.
pub(crate) fn clock_face(millis: Millis) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// The bombs less the marks. A win marks them all.
pub(crate) fn bombs_unmarked(game: &Game) -> isize {
    if game.status() == Status::Won {
        0
    } else {
        game.board().bombs_unmarked()
    }
}

pub(crate) fn counter(lang: Lang, game: &Game) -> String {
    bombs_left(lang, bombs_unmarked(game))
}

/// "16x30, 99 bombs, no guess".
pub(crate) fn board_title(lang: Lang, size: Size, bombs: usize, is_no_guess: bool) -> String {
    let title: String = size_and_bombs(lang, size.rows(), size.cols(), bombs, lang.plural(bombs));
    if is_no_guess {
        format!("{title}, {}", no_guess(lang))
    } else {
        title
    }
}

pub(crate) fn game_title(lang: Lang, game: &Game) -> String {
    let setup: Setup = game.board().setup();
    board_title(
        lang,
        setup.size(),
        setup.bombs(),
        setup.first_click() == FirstClick::NoGuess,
    )
}

/// Which game `--resume` took.
pub(crate) fn resumed(lang: Lang, game: &Game) -> String {
    let moves: usize = game.moves().len();
    game_resumed(lang, &game_title(lang, game), moves, lang.plural(moves))
}

pub(crate) fn win(lang: Lang, score: Score, clicks: usize) -> String {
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

pub(crate) fn standing(lang: Lang, time: Duration, former_best: Option<Duration>) -> String {
    match former_best {
        Some(best) if best <= time => best_time_is(lang, &decimal(lang, best.as_secs_f64(), 2)),
        _ => new_best_time(lang),
    }
}

/// How to read the odds in roomy cells, or in narrow ones.
pub(crate) fn odds_key(lang: Lang, symbols: Symbols, roomy: bool, exact: bool) -> String {
    let scale: String = match symbols.bands {
        _ if roomy => odds_in_percent(lang),
        Some([lower @ .., highest]) => {
            let band = |(sign, &(most, _)): (&char, &(f64, Style))| {
                format!("{sign}\u{a0}{}", percent(lang, most, 0))
            };
            let bands: Vec<String> = lower.iter().zip(&palette::HEAT[1..]).map(band).collect();
            odds_in_bands(lang, &bands.join(", "), highest)
        }
        None => odds_in_tenths(lang),
    };
    let caveat: String = if exact {
        String::new()
    } else {
        format!(" {}", approximate(lang))
    };
    format!("{}{caveat}", odds_symbols(lang, symbols.safe, &scale))
}

messages! {
    legend(mark: &str, bomb: &str) =>
        ". hidden   1-8 bombs around   {mark} marked   {bomb} bomb   X wrong mark",
        ". cachée   1-8 bombes voisines   {mark} marquée   {bomb} bombe   X marque fausse";
    bombs_left(count: isize) => "Bombs: {count}", "Bombes : {count}";
    time_spent(time: &str) => "Time: {time}", "Temps : {time}";
    cursor_at(spot: Spot) => "Cell: {spot} (row, col)", "Case : {spot} (ligne, col)";
    no_guess() => "no guess", "sans hasard";
    size_and_bombs(rows: usize, cols: usize, bombs: usize, s: &str) => "{rows}x{cols}, {bombs} bomb{s}", "{rows}x{cols}, {bombs} bombe{s}";
    game_resumed(board: &str, moves: usize, s: &str) =>
        "Your game is resumed: {board}, after {moves} move{s}.", "Votre partie reprend : {board}, après {moves} coup{s}.";
    paused() => "Paused. Press p to go on.", "Pause. Appuyez sur p pour reprendre.";
    nothing_laid() =>
        "No layout was saved, as the bombs are laid at the first click.",
        "Aucune grille n'a été sauvegardée, car les bombes sont posées au premier clic.";

    odds_symbols(safe: &str, scale: &str) => "Odds: {safe} safe, ! bomb, {scale}.", "Risques : {safe} sûre, ! bombe, {scale}.";
    odds_in_percent() => "else the chance of a bomb", "sinon la probabilité d'une bombe";
    odds_in_tenths() => ".2 for a risk from 20% to 29%", ".2 pour un risque de 20 à 29 %";
    odds_in_bands(bands: &str, highest: char) =>
        "a risk of up to {bands}, {highest}\u{a0}more", "un risque d'au plus {bands}, {highest}\u{a0}au-delà";
    approximate() =>
        "The position is so large that they are approximate; safe is still proved.",
        "La position est si vaste qu'ils sont approximatifs ; « sûre » reste prouvé.";
    risk_elsewhere(risk: &str) => "Far from the numbers: {risk}.", "Loin des nombres : {risk}.";
    risk_here(risk: &str) => "Here: {risk}.", "Ici : {risk}.";
    odds_after_first_click() =>
        "The odds will show after the first click, which is never a bomb.",
        "Les risques s'afficheront après le premier clic, qui n'est jamais une bombe.";

    won(seconds: &str, bbbv: usize, speed: &str) =>
        "You won in {seconds} s! 3BV {bbbv}, {speed} 3BV/s.", "Gagné en {seconds} s ! 3BV {bbbv}, {speed} 3BV/s.";
    won_at_once(bbbv: usize) => "You won at the first click, in 0 s! 3BV {bbbv}.", "Gagné au premier clic, en 0 s ! 3BV {bbbv}.";
    given_up() => "You gave up.", "Vous avez abandonné.";
    new_best_time() => "A new best time!", "Nouveau meilleur temps !";
    best_time_is(seconds: &str) => "The best time is {seconds} s.", "Le meilleur temps est de {seconds} s.";
    does_not_count() =>
        "With help or undo, the time does not count.", "Avec une aide ou une annulation, le temps ne compte pas.";
    known_board() =>
        "On a seeded or loaded board, the time does not count.",
        "Sur une grille chargée ou tirée d'une graine choisie, le temps ne compte pas.";
    one_click_board() =>
        "On a board that one click clears, the time does not count.",
        "Sur une grille qu'un seul clic dégage, le temps ne compte pas.";
    time_not_kept(cause: &str) => "the time could not be kept ({cause})", "le temps n'a pas pu être gardé ({cause})";

    solver_starts(spot: Spot) => "The solver starts at {spot}.", "Le solveur commence en {spot}.";
    solver_opens(spot: Spot) => "The solver opens {spot}, which is safe.", "Le solveur ouvre {spot}, qui est sûre.";
    solver_guesses(spot: Spot, risk: &str) =>
        "The solver guesses {spot}, with a risk of {risk}.", "Le solveur tente {spot}, avec un risque de {risk}.";
    solver_won(bbbv: usize) => "The solver won. 3BV {bbbv}.", "Le solveur a gagné. 3BV {bbbv}.";
    solver_lost(bomb: Spot) =>
        "The solver lost its guess on the bomb at {bomb}.", "Le solveur a perdu son pari sur la bombe en {bomb}.";
}
