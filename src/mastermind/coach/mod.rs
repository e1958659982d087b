//! Hints, checks and reviews, in words.

pub(crate) mod adviser;
pub(crate) mod review;

use self::review::{Measure, Remark, Verdict, first_contradicted};
use super::rules::code::{Attempt, Code};
use super::solver::{Advice, Outlook, Strategy};
use super::view::{painted, pegs_in_words, strategy_in_words};
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::terminal::style::{self, Line, PAGE_WIDTH, Style};

/// The columns of a review, before its verdicts.
const COLUMNS: usize = 6;

/// The answer to `?`, a sentence a line. `mean_tries` is known to the optimal strategy alone.
pub(crate) fn hint(
    lang: Lang,
    strategy: Strategy,
    advice: Advice,
    outlook: Outlook,
    mean_tries: Option<f64>,
) -> Vec<String> {
    if advice.candidates == 1 {
        return vec![only_code(lang, advice.guess)];
    }
    let headline = if advice.sampled {
        good_guess
    } else {
        best_guess
    };
    let mut sentences: Vec<String> = vec![headline(
        lang,
        advice.guess,
        strategy_in_words(lang, strategy),
    )];
    let split = if outlook.estimated {
        leaves_about
    } else {
        leaves
    };
    let mean: String = amount(lang, outlook.mean_left);
    sentences.push(split(lang, advice.candidates, outlook.worst_left, &mean));
    sentences.extend(mean_tries.map(|tries| perfect_play(lang, &decimal(lang, tries, 2))));
    sentences.extend((!advice.may_win).then(|| cannot_win(lang)));
    sentences.extend(advice.sampled.then(|| sampled(lang)));
    sentences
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
pub(crate) fn objection(lang: Lang, attempts: &[Attempt], code: Code) -> Option<String> {
    let row: usize = first_contradicted(attempts, code)?;
    let Attempt { guess, pegs }: Attempt = attempts[row];
    let (got, due): (String, String) = (
        pegs_in_words(lang, pegs),
        pegs_in_words(lang, code.score(guess)),
    );
    Some(contradicts(lang, code, row + 1, guess, &due, &got))
}

/// The answer to `check`.
pub(crate) fn verdict(lang: Lang, attempts: &[Attempt], code: Code) -> String {
    objection(lang, attempts, code).unwrap_or_else(|| fits(lang, code))
}

/// Each answer that is wrong if `secret` is the person's code.
pub(crate) fn corrections(lang: Lang, attempts: &[Attempt], secret: Code) -> Vec<String> {
    let wrong = attempts
        .iter()
        .zip(1..)
        .filter(|(attempt, _)| !attempt.allows(secret));
    let mut sentences: Vec<String> = wrong
        .map(|(attempt, row)| {
            let due: String = pegs_in_words(lang, secret.score(attempt.guess));
            correction(
                lang,
                row,
                attempt.guess,
                &due,
                &pegs_in_words(lang, attempt.pegs),
            )
        })
        .collect();
    if sentences.is_empty() {
        sentences.push(fits(lang, secret));
    }
    sentences
}

pub(crate) fn history(lang: Lang, attempts: &[Attempt]) -> Vec<Line> {
    let rows = attempts
        .iter()
        .zip(1..)
        .map(|(attempt, row): (&Attempt, usize)| {
            let mut line: Line = Line::from(format!("{row:>2}. "));
            line.append(&painted(attempt.guess, ""));
            line.with(
                format!("  {}", pegs_in_words(lang, attempt.pegs)),
                Style::PLAIN,
            )
        });
    rows.collect()
}

pub(crate) fn review(lang: Lang, strategy: Strategy, remarks: &[Remark]) -> Vec<Line> {
    let measure: Measure = Measure::of(strategy);
    let titles: [&str; COLUMNS] = lang.pick(
        ["", "codes", "played", "value", "best", "value"],
        ["", "codes", "joué", "valeur", "meilleur", "valeur"],
    );
    let mut table: Vec<[Line; COLUMNS]> =
        vec![titles.map(|title| Line::styled(title, Style::BOLD))];
    table.extend(
        remarks
            .iter()
            .zip(1..)
            .map(|(remark, row)| review_row(lang, measure, remark, row)),
    );
    let figures: Vec<Line> = (0..COLUMNS).fold(Vec::new(), |left, col| {
        let column: Vec<Line> = table.iter().map(|row| row[col].clone()).collect();
        style::beside(left, &column, if col == 0 { 0 } else { 2 })
    });
    let width: usize = style::block_width(&figures);
    let room: usize = (PAGE_WIDTH - 3).saturating_sub(width);
    let verdicts = remarks
        .iter()
        .map(|remark| style::wrap(&verdict_in_words(lang, remark), room));
    let title: Vec<Line> = vec![Line::styled("verdict", Style::BOLD)];
    let mut lines: Vec<Line> = Vec::new();
    for (mut row, verdict) in figures
        .into_iter()
        .zip(std::iter::once(title).chain(verdicts))
    {
        row.pad_to(width);
        lines.extend(style::beside(vec![row], &verdict, 2));
    }
    let mut key: String = review_key(
        lang,
        strategy_in_words(lang, strategy),
        &meaning(lang, measure),
    );
    if remarks.iter().any(|remark| !remark.advice.may_win) {
        key = format!("{key} {}", star_key(lang));
    }
    if remarks.iter().any(|remark| remark.estimated) {
        key = format!("{key} {}", tilde_key(lang));
    }
    lines.extend(style::wrap(&key, PAGE_WIDTH - 1));
    lines
}

fn review_row(lang: Lang, measure: Measure, remark: &Remark, row: usize) -> [Line; COLUMNS] {
    let value = |figure: f64| {
        let number: String = match measure {
            Measure::MeanTries | Measure::Bits => decimal(lang, figure, 3),
            Measure::MeanLeft => amount(lang, figure),
            Measure::WorstLeft | Measure::Answers => decimal(lang, figure, 0),
        };
        Line::from(format!(
            "{}{number}",
            if remark.estimated { "~" } else { "" }
        ))
    };
    let star: &str = if remark.advice.may_win { "" } else { "*" };
    [
        Line::from(format!("{row:>2}.")),
        Line::from(remark.advice.candidates.to_string()),
        painted(remark.attempt.guess, ""),
        value(remark.figure),
        painted(remark.advice.guess, "").with(star, Style::PLAIN),
        value(remark.best_figure),
    ]
}

fn verdict_in_words(lang: Lang, remark: &Remark) -> String {
    let verdict: &str = match remark.verdict {
        Verdict::AsGood => return lang.pick("as good", "aussi bon").to_owned(),
        Verdict::NearlyAsGood => lang.pick("a little weaker", "un peu moins bon"),
        Verdict::Weaker => lang.pick("weaker", "moins bon"),
        Verdict::MuchWeaker => lang.pick("much weaker", "bien moins bon"),
        Verdict::Hopeless => lang.pick("could not win", "sans espoir"),
    };
    remark.contradicts.map_or_else(
        || verdict.to_owned(),
        |row| against_row(lang, verdict, row + 1),
    )
}

/// A mean number of codes, with a decimal only while that matters.
fn amount(lang: Lang, codes: f64) -> String {
    decimal(lang, codes, usize::from(codes < 100.0))
}

fn meaning(lang: Lang, measure: Measure) -> String {
    let (en, fr): (&str, &str) = match measure {
        Measure::MeanTries => (
            "the tries still needed on average, with perfect play; lower is better",
            "les essais encore nécessaires en moyenne, en jouant parfaitement ; plus elle est basse, mieux c'est",
        ),
        Measure::WorstLeft => (
            "the codes left at worst; lower is better",
            "les codes restants au pire ; plus elle est basse, mieux c'est",
        ),
        Measure::MeanLeft => (
            "the codes left on average; lower is better",
            "les codes restants en moyenne ; plus elle est basse, mieux c'est",
        ),
        Measure::Bits => (
            "the information in the answer, in bits; higher is better",
            "l'information de la réponse, en bits ; plus elle est haute, mieux c'est",
        ),
        Measure::Answers => (
            "the number of possible answers; higher is better",
            "le nombre de réponses possibles ; plus elle est haute, mieux c'est",
        ),
    };
    lang.pick(en, fr).to_owned()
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
    cannot_win() =>
        "It cannot be the secret, but it narrows the search better than those that can.",
        "Ce ne peut pas être le secret, mais il départage mieux que les codes possibles.";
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
    correction(row: usize, guess: Code, due: &str, got: &str) =>
        "Row {row}: {guess} earns {due}, not {got}.", "Ligne {row} : {guess} mérite {due}, et non {got}.";
    against_row(verdict: &str, row: usize) => "{verdict}; contradicts row {row}", "{verdict} ; contredit la ligne {row}";
    review_key(strategy: &str, meaning: &str) =>
        "Strategy {strategy}. Value: {meaning}.", "Stratégie {strategy}. Valeur : {meaning}.";
    star_key() => "* could not be the secret.", "* ne pouvait pas être le secret.";
    tilde_key() => "~ comes from sampling.", "~ vient d'un échantillon.";
}
