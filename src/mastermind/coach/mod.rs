//! Hints, checks and reviews, in words.

pub(crate) mod adviser;
pub(crate) mod exercise;
pub(super) mod lessons;
mod puzzles;
pub(crate) mod reasons;
pub(crate) mod report;
pub(crate) mod review;

use self::adviser::Hint;
use self::reasons::amount;
use self::review::first_contradicted;
use super::rules::code::{Attempt, Code, Pegs};
use super::rules::game::Game;
use super::rules::variant::Scoring;
use super::solver::deduction::{Deduction, Fact};
use super::view::painted;
use super::view::words::{as_typed, pegs_in_words, strategy_in_words};
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages, sentence};
use crate::terminal::style::{Line, PAGE_WIDTH, Style};

/// What `?` says after its deductions, a sentence a line.
pub(crate) fn hint(lang: Lang, hint: &Hint) -> Vec<String> {
    let Hint {
        advice, outlook, ..
    }: &Hint = hint;
    if advice.candidates == 1 {
        return vec![only_code(lang, advice.guess)];
    }
    let mut sentences: Vec<String> = Vec::new();
    let headline = if advice.sampled {
        good_guess
    } else {
        best_guess
    };
    sentences.push(headline(
        lang,
        advice.guess,
        strategy_in_words(lang, hint.strategy),
    ));
    sentences.extend(
        hint.purpose
            .map(|purpose| cannot_win(lang, &reasons::purpose(lang, purpose, advice.candidates))),
    );
    let split = if outlook.estimated {
        leaves_about
    } else {
        leaves
    };
    let mean: String = amount(lang, outlook.mean_left);
    sentences.push(split(lang, advice.candidates, outlook.worst_left, &mean));
    let rival: Option<String> = hint
        .least_left_by_a_candidate
        .filter(|&left| left > outlook.mean_left)
        .map(|left| amount(lang, left));
    sentences.extend(
        rival
            .filter(|left| *left != mean)
            .map(|left| candidates_leave(lang, &left)),
    );
    sentences.extend(
        hint.mean_tries
            .map(|tries| perfect_play(lang, &decimal(lang, tries, 2))),
    );
    sentences.extend(advice.sampled.then(|| sampled(lang)));
    sentences
}

/// A sentence for each set of rows, with all that it proves.
pub(crate) fn deductions(lang: Lang, deductions: &[Deduction]) -> Vec<String> {
    let mut proofs: Vec<(&[usize], Vec<Fact>)> = Vec::new();
    for Deduction { fact, rows } in deductions {
        match proofs.iter_mut().find(|(own, _)| own == rows) {
            Some((_, facts)) => facts.push(*fact),
            None => proofs.push((rows, vec![*fact])),
        }
    }
    proofs
        .iter()
        .map(|(rows, facts)| sentence(&reasons::clause(lang, facts, rows)))
        .collect()
}

pub(crate) fn count(lang: Lang, candidates: usize) -> String {
    match candidates {
        0 => no_code_fits(lang),
        1 => one_code_fits(lang),
        _ => codes_fit(lang, candidates),
    }
}

/// Some or all of the codes that fit.
pub(crate) fn listing(lang: Lang, codes: &[Code], candidates: usize) -> Vec<Line> {
    let mut title: String = count(lang, candidates);
    if codes.len() < candidates {
        title = format!("{title} {}", some_of_them(lang, codes.len()));
    }
    let width: usize = codes.first().map_or(0, |code| code.digits().len()) + 2;
    let rows = codes.chunks((PAGE_WIDTH - 1) / width).map(|codes| {
        let mut line: Line = Line::default();
        for &code in codes {
            line.push("  ", Style::PLAIN);
            line.append(&painted(code, ""));
        }
        line
    });
    std::iter::once(Line::from(title)).chain(rows).collect()
}

/// Why `code` cannot be the secret, if it cannot.
pub(crate) fn objection(
    lang: Lang,
    scoring: Scoring,
    attempts: &[Attempt],
    code: Code,
) -> Option<String> {
    let row: usize = first_contradicted(attempts, code)?;
    let Attempt { guess, pegs }: Attempt = attempts[row];
    let (got, due): (String, String) = (
        pegs_in_words(lang, scoring, pegs),
        pegs_in_words(lang, scoring, code.score(guess)),
    );
    Some(contradicts(lang, code, row + 1, guess, &due, &got))
}

/// The answer to `check`.
pub(crate) fn verdict(lang: Lang, scoring: Scoring, attempts: &[Attempt], code: Code) -> String {
    objection(lang, scoring, attempts, code).unwrap_or_else(|| fits(lang, code))
}

/// Each answer that is wrong if `secret` is the person's code, with the way to mend it.
pub(crate) fn corrections(
    lang: Lang,
    game: &Game,
    secret: Code,
    is_on_screen: bool,
) -> Vec<String> {
    let words = |pegs: Pegs| pegs_in_words(lang, game.rules().scoring(), pegs);
    let wrong = game
        .attempts()
        .iter()
        .zip(1..)
        .filter(|(attempt, _)| !attempt.allows(secret));
    let mut sentences: Vec<String> = wrong
        .map(|(attempt, row)| {
            let due: Pegs = secret.score(attempt.guess);
            let command: String = format!(
                "{} {row} {} {}",
                lang.pick("correct", "corriger"),
                due.exact,
                due.near
            );
            let remedy: String = if is_on_screen {
                click_the_row(lang)
            } else {
                type_it(lang, &as_typed(&command, false))
            };
            correction(
                lang,
                row,
                attempt.guess,
                &words(due),
                &words(attempt.pegs),
                &remedy,
            )
        })
        .collect();
    if sentences.is_empty() {
        sentences.push(fits(lang, secret));
    }
    sentences
}

pub(crate) fn history(lang: Lang, game: &Game) -> Vec<Line> {
    let scoring: Scoring = game.rules().scoring();
    let rows = game
        .attempts()
        .iter()
        .zip(1..)
        .map(|(attempt, row): (&Attempt, usize)| {
            let mut line: Line = Line::from(format!("{row:>2}. "));
            line.append(&painted(attempt.guess, ""));
            line.with(
                format!("  {}", pegs_in_words(lang, scoring, attempt.pegs)),
                Style::PLAIN,
            )
        });
    rows.collect()
}

messages! {
    only_code(code: Code) => "Only one code fits: {code}.", "Un seul code convient : {code}.";
    best_guess(guess: Code, strategy: &str) =>
        "Best guess: {guess} (strategy {strategy}).", "Meilleur essai : {guess} (stratégie {strategy}).";
    good_guess(guess: Code, strategy: &str) =>
        "Best guess found: {guess} (strategy {strategy}).", "Meilleur essai trouvé : {guess} (stratégie {strategy}).";
    leaves(candidates: usize, worst: usize, mean: &str) =>
        "Of {candidates} codes, it leaves {mean} on average and {worst} at worst.",
        "Sur {candidates} codes, il en laisse {mean} en moyenne et {worst} au pire.";
    leaves_about(candidates: usize, worst: usize, mean: &str) =>
        "Of {candidates} codes, a sample says it leaves {mean} on average, {worst} at worst.",
        "Sur {candidates} codes, d'après un échantillon, il en laisse {mean} en moyenne et {worst} au pire.";
    perfect_play(tries: &str) =>
        "Perfect play needs {tries} more tries on average.",
        "Un jeu parfait demande encore {tries} essais en moyenne.";
    cannot_win(purpose: &str) =>
        "It cannot be the secret: it is there to {purpose}.", "Ce ne peut pas être le secret : il sert à {purpose}.";
    candidates_leave(mean: &str) =>
        "A code that could win leaves {mean} or more on average.",
        "Un code qui peut gagner en laisse au moins {mean} en moyenne.";
    sampled() =>
        "There are too many guesses to rate them all: this one comes from sampling.",
        "Il y a trop d'essais pour tous les évaluer : celui-ci vient d'un échantillon.";
    no_code_fits() => "No code fits.", "Aucun code ne convient.";
    one_code_fits() => "1 code still fits.", "1 code convient encore.";
    codes_fit(count: usize) => "{count} codes still fit.", "{count} codes conviennent encore.";
    some_of_them(count: usize) => "Here are {count} of them:", "En voici {count} :";
    contradicts(code: Code, row: usize, guess: Code, due: &str, got: &str) =>
        "{code} contradicts row {row}: were it the secret, {guess} would have got {due}, not {got}.",
        "{code} contredit la ligne {row} : si c'était le secret, {guess} aurait reçu {due}, et non {got}.";
    fits(code: Code) => "{code} fits all the earlier pegs.", "{code} s'accorde avec tous les pions précédents.";
    correction(row: usize, guess: Code, due: &str, got: &str, remedy: &str) =>
        "Row {row}: {guess} earns {due}, not {got}. {remedy}",
        "Ligne {row} : {guess} mérite {due}, et non {got}. {remedy}";
    type_it(command: &str) => "Type {command}.", "Tapez {command}.";
    click_the_row() => "Click the row to correct it.", "Cliquez sur la ligne pour la corriger.";
    nothing_to_deduce() =>
        "Nothing can be deduced yet about any one digit or place.", "Rien ne se déduit encore sur un chiffre ou une place.";
}
