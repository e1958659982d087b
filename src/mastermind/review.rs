//! Each guess of a game, set beside the one that a strategy would have played.

use super::code::{Attempt, Code};
use super::rules::Rules;
use super::solver::{Advice, Candidates, Outlook, Solver, SolverError, Strategy, Watch};

/// The figure by which a strategy judges a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    MeanTries,
    WorstLeft,
    MeanLeft,
    Bits,
    Answers,
}

impl Measure {
    pub(super) fn of(strategy: Strategy) -> Measure {
        match strategy {
            Strategy::Optimal => Measure::MeanTries,
            Strategy::Knuth => Measure::WorstLeft,
            Strategy::Simple | Strategy::Expected => Measure::MeanLeft,
            Strategy::Entropy => Measure::Bits,
            Strategy::Parts => Measure::Answers,
        }
    }

    fn is_as_good(self, figure: f64, as_this: f64) -> bool {
        const ROUNDING: f64 = 1e-9;
        match self {
            Measure::Bits | Measure::Answers => figure >= as_this - ROUNDING,
            _ => figure <= as_this + ROUNDING,
        }
    }
}

/// What the review says of one guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct Remark {
    pub(super) attempt: Attempt,
    pub(super) figure: f64,
    pub(super) advice: Advice,
    pub(super) best_figure: f64,
    /// Whether nothing was lost by playing this guess rather than the advice.
    pub(super) is_best: bool,
    /// The first earlier row, from 0, which shows that the guess was not the secret.
    pub(super) contradicts: Option<usize>,
    pub(super) estimated: bool,
}

/// Reviews the attempts up to the first whose earlier answers contradict each other.
pub(super) fn review(
    solver: &mut Solver,
    attempts: &[Attempt],
    watch: Watch,
) -> Result<Vec<Remark>, SolverError> {
    let rules: Rules = solver.rules();
    let mut remarks: Vec<Remark> = Vec::new();
    for (row, &attempt) in attempts.iter().enumerate() {
        let watch: Watch = watch.share(row, 1, attempts.len());
        watch.report()?;
        let earlier: &[Attempt] = &attempts[..row];
        let candidates: Candidates = Candidates::new(rules, earlier);
        if candidates.count() == 0 {
            break;
        }
        // After a guess that told nothing, the advice stands, unless this is the last try.
        let stands =
            |advice: &Advice| advice.candidates == candidates.count() && row + 1 < rules.tries();
        let advice: Advice = match remarks.last().map(|last| last.advice).filter(stands) {
            Some(advice) => advice,
            None => solver.advise_watched(earlier, watch.share(0, 1, 2))?,
        };
        let measure: Measure = Measure::of(solver.strategy());
        let mut judge = |guess: Code| {
            let outlook: Outlook = Outlook::new(rules, &candidates, guess);
            let tries: Option<f64> = solver.mean_tries(earlier, guess, watch.share(1, 1, 2))?;
            Ok::<_, SolverError>((tries.unwrap_or_else(|| figure(measure, outlook)), outlook))
        };
        let (figure, outlook): (f64, Outlook) = judge(attempt.guess)?;
        let (best_figure, _): (f64, Outlook) = judge(advice.guess)?;
        let contradicts: Option<usize> = first_contradicted(earlier, attempt.guess);
        // One-step figures ignore the chance to win at once, and on the last try only that counts.
        let missed_chance: bool = contradicts.is_some()
            && advice.may_win
            && (row + 1 == rules.tries()
                || measure != Measure::MeanTries && measure.is_as_good(best_figure, figure));
        remarks.push(Remark {
            attempt,
            figure,
            advice,
            best_figure,
            is_best: measure.is_as_good(figure, best_figure) && !missed_chance,
            contradicts,
            estimated: outlook.estimated || advice.sampled,
        });
    }
    Ok(remarks)
}

/// The first row whose pegs would be different if `code` were the secret.
pub(super) fn first_contradicted(attempts: &[Attempt], code: Code) -> Option<usize> {
    attempts.iter().position(|attempt| !attempt.allows(code))
}

fn figure(measure: Measure, outlook: Outlook) -> f64 {
    match measure {
        Measure::WorstLeft => outlook.worst_left as f64,
        Measure::MeanLeft | Measure::MeanTries => outlook.mean_left,
        Measure::Bits => outlook.bits,
        Measure::Answers => outlook.answers as f64,
    }
}
