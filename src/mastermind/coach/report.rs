//! The review in words: a table of figures, then a comment on each guess.

use super::reasons::{self, amount};
use super::review::{Measure, Reason, Remark, Verdict};
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::variant::Scoring;
use crate::mastermind::solver::{Advice, Strategy};
use crate::mastermind::view::words::strategy_in_words;
use crate::mastermind::view::{board, painted};
use crate::terminal::style::{self, DisplayOptions, Line, PAGE_WIDTH, Style};

/// The columns of a review, before its verdicts.
const COLUMNS: usize = 7;

pub(crate) fn review(
    display: DisplayOptions,
    scoring: Scoring,
    strategy: Strategy,
    remarks: &[Remark],
) -> Vec<Line> {
    let (lang, measure): (Lang, Measure) = (display.lang, Measure::of(strategy));
    let titles: [&str; COLUMNS] = lang.pick(
        ["", "codes", "played", "pegs", "value", "best", "value"],
        ["", "codes", "joué", "pions", "valeur", "meilleur", "valeur"],
    );
    let mut table: Vec<[Line; COLUMNS]> =
        vec![titles.map(|title| Line::styled(title, Style::BOLD))];
    table.extend(
        remarks
            .iter()
            .zip(1..)
            .map(|(remark, row)| review_row(display, scoring, measure, remark, row)),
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
    lines.push(Line::default());
    for (remark, row) in remarks.iter().zip(1..) {
        let text: String = heading(lang, row, remark.attempt.guess, &comment(lang, remark));
        let rows = style::wrap(&text, PAGE_WIDTH - 3).into_iter().enumerate();
        lines.extend(rows.map(|(index, row)| {
            if index == 0 {
                row
            } else {
                Line::from(format!("  {row}"))
            }
        }));
    }
    lines
}

fn review_row(
    display: DisplayOptions,
    scoring: Scoring,
    measure: Measure,
    remark: &Remark,
    row: usize,
) -> [Line; COLUMNS] {
    let lang: Lang = display.lang;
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
        board::pegs(
            display,
            scoring,
            remark.attempt.pegs,
            remark.attempt.guess.digits().len(),
            "",
        ),
        value(remark.figure),
        painted(remark.advice.guess, "").with(star, Style::PLAIN),
        value(remark.best_figure),
    ]
}

pub(crate) fn verdict_name(lang: Lang, verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::AsGood => lang.pick("as good", "aussi bon"),
        Verdict::NearlyAsGood => lang.pick("a little weaker", "un peu moins bon"),
        Verdict::Weaker => lang.pick("weaker", "moins bon"),
        Verdict::MuchWeaker => lang.pick("much weaker", "bien moins bon"),
        Verdict::Hopeless => lang.pick("could not win", "sans espoir"),
    }
}

fn verdict_in_words(lang: Lang, remark: &Remark) -> String {
    let verdict: &str = verdict_name(lang, remark.verdict);
    match remark.contradicts {
        _ if matches!(remark.reason, Some(Reason::Outdated)) => in_hindsight(lang, verdict),
        Some(row) if remark.verdict != Verdict::AsGood => against_row(lang, verdict, row + 1),
        _ => verdict.to_owned(),
    }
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

/// The verdict on a guess, its reason, and what came of it.
pub(crate) fn comment(lang: Lang, remark: &Remark) -> String {
    let (advice, guess): (Advice, Code) = (remark.advice, remark.attempt.guess);
    let mut sentences: Vec<String> = vec![match remark.verdict {
        Verdict::AsGood if advice.candidates == 1 => the_only_code(lang),
        Verdict::AsGood if guess == advice.guess => the_best(lang),
        Verdict::AsGood => as_good_as(lang, advice.guess),
        Verdict::Hopeless => hopeless(lang, advice.guess),
        _ if advice.candidates == 1 => wasted(lang, advice.guess),
        verdict => weaker_than(
            lang,
            &capitalised(verdict_name(lang, verdict)),
            advice.guess,
        ),
    }];
    sentences.extend(match (&remark.reason, remark.contradicts) {
        (Some(Reason::Probe(purpose)), _) => Some(a_probe(
            lang,
            &reasons::purpose(lang, *purpose, advice.candidates),
        )),
        (Some(Reason::Overlooked(deduction)), _) => Some(overlooked(
            lang,
            &reasons::clause(lang, &[deduction.fact], &deduction.rows),
        )),
        (Some(Reason::Outdated), _) => Some(outdated(lang)),
        (None, Some(row)) => Some(ruled_out(lang, row + 1)),
        (None, None) => None,
    });
    sentences.extend(match remark.left {
        _ if remark.attempt.wins() && advice.candidates > 1 => {
            Some(lucky_win(lang, advice.candidates))
        }
        _ if advice.candidates == 1 => None,
        left if left == advice.candidates => Some(told_nothing(lang)),
        _ => Some(outcome(lang, remark)),
    });
    sentences.join(" ")
}

/// The codes that an answer left, beside those that the same guess usually leaves.
fn outcome(lang: Lang, remark: &Remark) -> String {
    /// Luck is to be this share of the mean away from it, and at least one code.
    const MARGIN: f64 = 0.25;
    let excess: f64 = remark.left as f64 - remark.mean_left;
    let (left, codes): (usize, usize) = (remark.left, remark.advice.candidates);
    if excess.abs() < (MARGIN * remark.mean_left).max(1.0) {
        return left_as_usual(lang, left, codes);
    }
    let luck: &str = if excess < 0.0 {
        lang.pick("Lucky", "Chance")
    } else {
        lang.pick("Unlucky", "Malchance")
    };
    left_by_luck(lang, luck, left, codes, &amount(lang, remark.mean_left))
}

fn capitalised(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}

messages! {
    heading(row: usize, guess: Code, comment: &str) => "Guess {row}, {guess}. {comment}", "Essai {row}, {guess}. {comment}";
    the_only_code() => "The only code left.", "Le seul code restant.";
    the_best() => "The best guess.", "Le meilleur essai.";
    as_good_as(best: Code) => "As good as {best}.", "Aussi bon que {best}.";
    weaker_than(verdict: &str, best: Code) => "{verdict} than {best}.", "{verdict} que {best}.";
    hopeless(best: Code) =>
        "The last try had to be a code that fits, such as {best}.",
        "Le dernier essai devait être un code possible, comme {best}.";
    wasted(only: Code) => "A wasted try: only {only} was left.", "Un essai perdu : il ne restait que {only}.";
    a_probe(purpose: &str) =>
        "It could not be the secret, but served to {purpose}.", "Ce ne pouvait pas être le secret, mais il servait à {purpose}.";
    overlooked(deduction: &str) => "It overlooks a deduction: {deduction}.", "Il néglige une déduction : {deduction}.";
    ruled_out(row: usize) => "Row {row} had ruled it out.", "La ligne {row} l'avait exclu.";
    lucky_win(codes: usize) => "It won, on one chance in {codes}.", "Il a gagné, avec une chance sur {codes}.";
    told_nothing() => "Its answer told nothing new.", "Sa réponse n'a rien révélé.";
    left_as_usual(left: usize, codes: usize) =>
        "It left {left} of {codes} codes, about as it usually does.", "Il a laissé {left} des {codes} codes, à peu près comme d'ordinaire.";
    left_by_luck(luck: &str, left: usize, codes: usize, mean: &str) =>
        "{luck}: {left} of {codes} codes left, where this guess usually leaves {mean}.",
        "{luck} : il a laissé {left} des {codes} codes, quand il en laisse d'ordinaire {mean}.";
    outdated() =>
        "The computer chose it before an answer was corrected, or by another strategy.",
        "L'ordinateur l'a choisi avant la correction d'une réponse, ou selon une autre stratégie.";
    in_hindsight(verdict: &str) => "{verdict}, in hindsight", "{verdict}, après coup";
    against_row(verdict: &str, row: usize) => "{verdict}; contradicts row {row}", "{verdict} ; contredit la ligne {row}";
    review_key(strategy: &str, meaning: &str) =>
        "Strategy {strategy}. Value: {meaning}.", "Stratégie {strategy}. Valeur : {meaning}.";
    star_key() => "* could not be the secret.", "* ne pouvait pas être le secret.";
    tilde_key() => "~ comes from sampling.", "~ vient d'un échantillon.";
}
