//! The result of `--evaluate`.

use super::words;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::{Evaluation, Strategy};
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme::{self, Color};

const LONGEST_BAR: usize = 50;

pub(crate) fn draw(
    display: DisplayOptions,
    rules: Rules,
    strategy: Strategy,
    evaluation: &Evaluation,
    seconds: f64,
) -> Vec<Line> {
    let lang: Lang = display.lang;
    let histogram: &[usize] = evaluation.histogram();
    let most: usize = histogram.iter().copied().fold(1, usize::max);
    let mut lines: Vec<Line> = vec![
        Line::styled(
            title(
                lang,
                words::strategy_in_words(lang, strategy),
                rules.code_count(),
                &words::size_in_words(lang, rules),
            ),
            Style::BOLD,
        ),
        Line::default(),
        Line::from(header(lang)),
    ];
    for (&secrets, guesses) in histogram.iter().zip(1..) {
        let bar: String = display
            .glyph("█", "#")
            .repeat((secrets * LONGEST_BAR).div_ceil(most));
        let color: Color = if guesses > rules.tries() {
            theme::BAD
        } else {
            theme::ACCENT
        };
        lines.push(
            Line::from(format!("{guesses:>7} {secrets:>9} ")).with(bar, Style::colored(color)),
        );
    }
    lines.push(Line::default());
    let (mean, time): (String, String) = (
        decimal(lang, evaluation.mean(), 3),
        decimal(lang, seconds, 2),
    );
    lines.push(Line::from(summary(
        lang,
        evaluation.total(),
        &mean,
        evaluation.worst(),
        &time,
    )));
    let late: usize = histogram.iter().skip(rules.tries()).sum();
    if late > 0 {
        lines.push(Line::from(beyond_tries(lang, rules.tries(), late)));
    }
    lines
}

messages! {
    title(strategy: &str, secrets: usize, size: &str) =>
        "{strategy} against all {secrets} secrets of {size}",
        "Stratégie {strategy} contre les {secrets} secrets de {size}";
    header() => "guesses   secrets", " essais   secrets";
    summary(total: usize, mean: &str, worst: usize, seconds: &str) =>
        "Total {total}, mean {mean}, worst {worst} ({seconds} s).",
        "Total {total}, moyenne {mean}, au pire {worst} ({seconds} s).";
    beyond_tries(tries: usize, secrets: usize) =>
        "Secrets not found by try {tries}, the last allowed: {secrets}.",
        "Secrets non trouvés à l'essai {tries}, le dernier permis : {secrets}.";
}
