//! A review in words: one click, a row of a list, or the whole page.

use super::figures::seconds;
use super::narration::{clock_face, unbroken};
use crate::demineur::coach::judgement::Verdict;
use crate::demineur::coach::review::{Review, ReviewedClick, Wait, WrongMark};
use crate::demineur::coach::words::{list, rule_name};
use crate::demineur::rules::Spot;
use crate::demineur::rules::click::Millis;
use crate::demineur::solver::Hint;
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, messages};
use crate::terminal::style::{self, Line, PAGE_WIDTH, Style};
use crate::terminal::theme;

/// A longer run of safe clicks takes one row of the page.
const LONGEST_RUN: usize = 5;
/// Risks that differ by less than this are printed alike.
const SAME_RISK: f64 = 0.0005;
const VERDICTS: [Verdict; 4] = [
    Verdict::Safe,
    Verdict::ForcedGuess,
    Verdict::NeedlessGuess,
    Verdict::ProvedBomb,
];

pub(super) fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Safe => Style::colored(theme::GOOD),
        Verdict::ForcedGuess => Style::colored(theme::ACCENT),
        Verdict::NeedlessGuess => Style::colored(theme::WARNING).bold(),
        Verdict::ProvedBomb => Style::colored(theme::BAD).bold(),
    }
}

/// What one click was, and then what was there instead.
pub(super) fn comment(lang: Lang, review: &Review, place: usize) -> (String, Option<String>) {
    let click: &ReviewedClick = &review.clicks[place];
    let what: String = if click.is_chord {
        chord_at(lang, click.spot)
    } else {
        click.spot.to_string()
    };
    let mut verdict: String = click.judgement.verdict.name(lang).to_owned();
    if matches!(
        click.judgement.verdict,
        Verdict::ForcedGuess | Verdict::NeedlessGuess
    ) {
        verdict = with_risk(lang, &verdict, &percent(lang, click.judgement.risk, 1));
    }
    let mut heading: String = click_number(lang, place + 1, review.clicks.len(), &what, &verdict);
    if click.is_fatal {
        heading = format!("{heading} {}", it_lost(lang));
    }
    (
        heading,
        click
            .judgement
            .advice
            .as_ref()
            .map(|advice| advice.words(lang)),
    )
}

/// The whole review.
pub(crate) fn report(lang: Lang, review: &Review) -> Vec<Line> {
    if review.clicks.is_empty() {
        return vec![nothing_to_review(lang).into()];
    }
    let headings: [&str; 6] = lang.pick(
        [
            "Click",
            "Clock",
            "Cell",
            "Verdict",
            "Risk",
            "What was there",
        ],
        [
            "Clic",
            "Horloge",
            "Case",
            "Verdict",
            "Risque",
            "Ce qu'il y avait",
        ],
    );
    let mut lines: Vec<Line> = vec![row(headings, Style::BOLD, Style::BOLD)];
    let numbered: Vec<(usize, &ReviewedClick)> = (1..).zip(&review.clicks).collect();
    let is_safe = |(_, click): &(usize, &ReviewedClick)| click.judgement.verdict == Verdict::Safe;
    for run in numbered.chunk_by(|one, next| is_safe(one) && is_safe(next)) {
        match run {
            [(first, click), .., (last, end)] if run.len() > LONGEST_RUN => {
                let (numbers, time): (String, String) =
                    (format!("{first}-{last}"), moment(lang, click.millis));
                let span: String = run_until(lang, run.len(), &moment(lang, end.millis));
                lines.push(row(
                    [&numbers, &time, "", Verdict::Safe.name(lang), "", &span],
                    Style::PLAIN,
                    style_of(Verdict::Safe),
                ));
            }
            _ => lines.extend(
                run.iter()
                    .map(|&(number, click)| click_row(lang, number, click)),
            ),
        }
    }
    lines.push(Line::default());
    lines.extend(
        conclusions(lang, review)
            .iter()
            .flat_map(|text| style::wrap(&unbroken(text), PAGE_WIDTH)),
    );
    lines
}

/// What the clock showed, to a tenth of a second.
fn moment(lang: Lang, millis: Millis) -> String {
    format!(
        "{}{}{}",
        clock_face(millis),
        lang.pick(".", ","),
        millis / 100 % 10
    )
}

fn row(
    [number, time, cell, verdict, risk, instead]: [&str; 6],
    style: Style,
    verdict_style: Style,
) -> Line {
    let rest: String = format!("{verdict:<14} {risk:>7}  {instead}");
    let (verdict, rest): (&str, &str) = rest.trim_end().split_at(verdict.len());
    Line::styled(format!("{number:>7} {time:>8}  {cell:<7} "), style)
        .with(verdict, verdict_style)
        .with(rest, style)
}

fn click_row(lang: Lang, number: usize, click: &ReviewedClick) -> Line {
    let risk: String = if click.judgement.risk > 0.0 {
        percent(lang, click.judgement.risk, 1)
    } else {
        String::new()
    };
    let instead: String = match click.judgement.advice.as_ref().map(|advice| &advice.hint) {
        Some(Hint::Safe(proof)) => was_safe(lang, proof.spot, rule_name(lang, proof.rule())),
        Some(Hint::Guess(best)) if best.risk > click.judgement.risk - SAME_RISK => {
            nothing_better(lang)
        }
        Some(Hint::Guess(best)) => best_guess(lang, best.spot, &percent(lang, best.risk, 1)),
        None => String::new(),
    };
    let (time, verdict): (String, Verdict) = (moment(lang, click.millis), click.judgement.verdict);
    row(
        [
            &number.to_string(),
            &time,
            &click.spot.to_string(),
            verdict.name(lang),
            &risk,
            &instead,
        ],
        Style::PLAIN,
        style_of(verdict),
    )
}

/// The review in short: the verdicts, the wrong marks and the longest wait.
pub(super) fn summary(lang: Lang, review: &Review) -> String {
    let mut texts: Vec<String> = findings(lang, review);
    texts.extend(
        review
            .waits
            .first()
            .map(|wait| longest_wait(lang, &tell_wait(lang, review, wait))),
    );
    texts.join(" ")
}

/// The count of each verdict, and the wrong marks.
fn findings(lang: Lang, review: &Review) -> Vec<String> {
    let [safe, forced, needless, bombs]: [usize; 4] =
        VERDICTS.map(|verdict| review.with_verdict(verdict).count());
    let mut texts: Vec<String> = vec![tally(lang, safe, forced, needless, bombs)];
    let mark = |mark: &WrongMark| {
        if mark.is_lifted {
            lifted(lang, mark.spot)
        } else {
            mark.spot.to_string()
        }
    };
    if !review.wrong_marks.is_empty() {
        let marks: Vec<String> = review.wrong_marks.iter().map(mark).collect();
        texts.push(wrong_marks(lang, &marks.join(", ")));
    }
    texts
}

/// The findings, and where the time went.
fn conclusions(lang: Lang, review: &Review) -> Vec<String> {
    let mut texts: Vec<String> = findings(lang, review);
    let total: Millis = review.clicks.iter().map(|click| click.wait).sum();
    let before_safe: Millis = review
        .with_verdict(Verdict::Safe)
        .map(|click| click.wait)
        .sum();
    if total > 0 {
        texts.push(time_spent(
            lang,
            &seconds(lang, before_safe, 1),
            &seconds(lang, total - before_safe, 1),
        ));
    }
    let wait = |wait: &Wait| tell_wait(lang, review, wait);
    if !review.waits.is_empty() {
        texts.push(longest_waits(
            lang,
            &list(lang, review.waits.iter().map(wait)),
        ));
    }
    texts
}

fn tell_wait(lang: Lang, review: &Review, Wait { click, easiest }: &Wait) -> String {
    let task: &str = match easiest {
        Hint::Safe(proof) => rule_name(lang, proof.rule()),
        Hint::Guess(_) => Verdict::ForcedGuess.name(lang),
    };
    wait_before(
        lang,
        &seconds(lang, review.clicks[*click].wait, 1),
        click + 1,
        task,
    )
}

messages! {
    nothing_to_review() => "No click has opened a cell, so there is nothing to review.", "Aucun clic n'a ouvert de case : il n'y a rien à analyser.";
    chord_at(spot: Spot) => "a chord on {spot}", "accord en {spot}";
    with_risk(verdict: &str, risk: &str) => "{verdict}, with a risk of {risk}", "{verdict}, au risque de {risk}";
    click_number(number: usize, count: usize, what: &str, verdict: &str) =>
        "Click {number} of {count}, {what}: {verdict}.", "Clic {number} sur {count}, {what} : {verdict}.";
    it_lost() => "It lost the game.", "Ce clic a été fatal.";
    was_safe(spot: Spot, rule: &str) => "{spot} was safe ({rule})", "{spot} sûre ({rule})";
    nothing_better() => "nothing clearly better", "rien de nettement mieux";
    best_guess(spot: Spot, risk: &str) => "best guess {spot}, {risk}", "meilleur pari {spot}, {risk}";
    tally(safe: usize, forced: usize, needless: usize, bombs: usize) =>
        "Safe clicks: {safe}. Forced guesses: {forced}. Needless guesses: {needless}. Proved bombs: {bombs}.",
        "Clics sûrs : {safe}. Paris forcés : {forced}. Paris inutiles : {needless}. Bombes certaines : {bombs}.";
    lifted(spot: Spot) => "{spot} (lifted)", "{spot} (ôtée)";
    wrong_marks(marks: &str) => "Wrong marks: {marks}.", "Marques fausses : {marks}.";
    time_spent(safe: &str, others: &str) =>
        "Time: {safe} before safe clicks, {others} before the others.", "Temps : {safe} avant les clics sûrs, {others} avant les autres.";
    wait_before(time: &str, number: usize, task: &str) => "{time} before click {number} ({task})", "{time} avant le clic {number} ({task})";
    run_until(clicks: usize, end: &str) => "{clicks} clicks, until {end}", "{clicks} clics, jusqu'à {end}";
    longest_wait(wait: &str) => "The longest wait: {wait}.", "La plus longue attente : {wait}.";
    longest_waits(waits: &str) =>
        "The longest waits, with the easiest move that there was: {waits}.", "Les plus longues attentes, avec le coup le plus simple à trouver : {waits}.";
}
