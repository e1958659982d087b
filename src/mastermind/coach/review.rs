//! Each guess of a game, set beside the one that a strategy would have played.

use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::deduction::{Deduction, Prover};
use crate::mastermind::solver::purpose::Purpose;
use crate::mastermind::solver::{
    Advice, Candidates, Monitor, Outlook, Solver, SolverError, Stopped, Strategy,
};

/// The figure by which a strategy judges a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    MeanTries,
    WorstLeft,
    MeanLeft,
    Bits,
    Answers,
}

impl Measure {
    pub(crate) fn of(strategy: Strategy) -> Measure {
        match strategy {
            Strategy::Optimal => Measure::MeanTries,
            Strategy::Knuth => Measure::WorstLeft,
            Strategy::Simple | Strategy::Expected => Measure::MeanLeft,
            Strategy::Entropy | Strategy::Deep => Measure::Bits,
            Strategy::Parts => Measure::Answers,
        }
    }

    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Measure::MeanTries => "mean_tries",
            Measure::WorstLeft => "worst_left",
            Measure::MeanLeft => "mean_left",
            Measure::Bits => "bits",
            Measure::Answers => "answers",
        }
    }

    fn is_as_good(self, figure: f64, as_this: f64) -> bool {
        const ROUNDING: f64 = 1e-9;
        match self {
            Measure::Bits | Measure::Answers => figure >= as_this - ROUNDING,
            _ => figure <= as_this + ROUNDING,
        }
    }

    /// The verdict on a figure that falls short of the `best`.
    fn shortfall(self, figure: f64, best: f64) -> Verdict {
        /// What a try divides the codes by, roughly.
        const GAIN_OF_A_TRY: f64 = 6.0;
        // On one scale for all: how many times more codes the guess leaves.
        let ratio: f64 = match self {
            Measure::MeanTries => GAIN_OF_A_TRY.powf(figure - best),
            Measure::WorstLeft | Measure::MeanLeft => figure / best,
            Measure::Bits => (best - figure).exp2(),
            Measure::Answers => best / figure,
        };
        match ratio {
            ..1.25 => Verdict::NearlyAsGood,
            ..2.0 => Verdict::Weaker,
            _ => Verdict::MuchWeaker,
        }
    }
}

/// A guess beside the best one, whatever the measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Nothing was lost by playing it rather than the advice.
    AsGood,
    NearlyAsGood,
    Weaker,
    MuchWeaker,
    /// It was the last try, and could not be the secret.
    Hopeless,
}

/// What there is to say of a guess, beyond its figures.
#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// It was played for what it would tell, and rightly.
    Probe(Purpose),
    Overlooked(Deduction),
    /// The computer plays the best guess that it knows, so it chose this one on other answers, or by another strategy.
    Outdated,
}

/// What the review says of one guess.
#[derive(Clone, Debug)]
pub(crate) struct Remark {
    pub(crate) attempt: Attempt,
    pub(crate) figure: f64,
    pub(crate) advice: Advice,
    pub(crate) best_figure: f64,
    pub(crate) verdict: Verdict,
    /// The first earlier row, from 0, which shows that the guess was not the secret.
    pub(crate) contradicts: Option<usize>,
    pub(crate) reason: Option<Reason>,
    /// The codes that its answer left, and those that it leaves on average.
    pub(crate) left: usize,
    pub(crate) mean_left: f64,
    pub(crate) estimated: bool,
}

/// Reviews the attempts up to the first whose earlier answers contradict each other.
pub(crate) fn review(
    solver: &mut Solver,
    game: &Game,
    monitor: Monitor,
) -> Result<Vec<Remark>, SolverError> {
    let (rules, attempts): (Rules, &[Attempt]) = (solver.rules(), game.attempts());
    let mut remarks: Vec<Remark> = Vec::new();
    let mut candidates: Candidates = Candidates::new(rules, &[]);
    let mut prover: Option<Prover> = None;
    for (row, &attempt) in attempts.iter().enumerate() {
        let monitor: Monitor = monitor.share(row, 1, attempts.len());
        monitor.report()?;
        let earlier: &[Attempt] = &attempts[..row];
        // A long game is mostly rows that tell nothing, after which all stands as it was.
        let advice: Advice = match remarks.last().map(|last| last.advice) {
            _ if candidates.count() == 0 => break,
            Some(last) if last.candidates == candidates.count() && row + 1 < rules.tries() => last,
            _ => {
                prover = None;
                solver.advise_monitored(earlier, monitor.share(0, 1, 2))?
            }
        };
        let turn: Turn = Turn {
            earlier,
            candidates: &candidates,
            monitor: monitor.share(1, 1, 2),
        };
        let mut remark: Remark = turn.remark(solver, attempt, advice)?;
        remark.reason = match (remark.verdict, remark.contradicts) {
            (Verdict::AsGood, contradicts) => contradicts
                .map(|_| Reason::Probe(Purpose::of(rules, earlier, &candidates, attempt.guess))),
            _ if game.roles() == Roles::PersonAnswers => Some(Reason::Outdated),
            (_, Some(_)) => prover
                .get_or_insert_with(|| Prover::new(rules, earlier))
                .refutation(attempt.guess)
                .map(Reason::Overlooked),
            (_, None) => None,
        };
        if may_tell(attempt, earlier, &candidates) {
            candidates = Candidates::new(rules, &attempts[..=row]);
            remark.left = candidates.count();
        }
        remarks.push(remark);
    }
    Ok(remarks)
}

/// Whether a guess that follows the `earlier` rows loses nothing against the advice.
pub(super) fn is_as_good(
    solver: &mut Solver,
    earlier: &[Attempt],
    attempt: Attempt,
    advice: Advice,
    monitor: Monitor,
) -> Result<bool, Stopped> {
    let turn: Turn = Turn {
        earlier,
        candidates: &Candidates::new(solver.rules(), earlier),
        monitor,
    };
    Ok(turn.remark(solver, attempt, advice)?.verdict == Verdict::AsGood)
}

/// False if `attempt` plainly rules out none of the codes that the rows `before` it left.
fn may_tell(attempt: Attempt, before: &[Attempt], left: &Candidates) -> bool {
    let is_settled: bool =
        left.count() == 1 && left.lowest().is_some_and(|code| attempt.allows(code));
    !is_settled && !before.contains(&attempt)
}

/// The game as it stood before a guess.
struct Turn<'a> {
    earlier: &'a [Attempt],
    candidates: &'a Candidates,
    monitor: Monitor<'a>,
}

impl Turn<'_> {
    /// The verdict and its figures. The reason, and what the answer left, are for the caller to add.
    fn remark(
        &self,
        solver: &mut Solver,
        attempt: Attempt,
        advice: Advice,
    ) -> Result<Remark, Stopped> {
        let measure: Measure = Measure::of(solver.strategy());
        let figure: f64 = self.figure(solver, attempt.guess)?;
        let best_figure: f64 = self.figure(solver, advice.guess)?;
        let contradicts: Option<usize> = first_contradicted(self.earlier, attempt.guess);
        // One-step figures ignore the chance to win at once, and on the last try only that counts.
        let is_last_try: bool = self.earlier.len() + 1 == solver.rules().tries();
        let chance_decides: bool =
            measure != Measure::MeanTries && measure.is_as_good(best_figure, figure);
        let verdict: Verdict = match contradicts {
            None if is_last_try => Verdict::AsGood,
            Some(_) if is_last_try => Verdict::Hopeless,
            _ if !measure.is_as_good(figure, best_figure) => measure.shortfall(figure, best_figure),
            // With one code left all guesses have one figure, and any other wastes a try.
            Some(_) if advice.candidates == 1 => Verdict::MuchWeaker,
            Some(_) if chance_decides && advice.may_win => Verdict::NearlyAsGood,
            _ => Verdict::AsGood,
        };
        Ok(Remark {
            attempt,
            figure,
            advice,
            best_figure,
            verdict,
            contradicts,
            reason: None,
            left: advice.candidates,
            mean_left: Outlook::new(solver.rules(), self.candidates, attempt.guess).mean_left,
            estimated: advice.sampled || Outlook::is_estimate(self.candidates),
        })
    }

    fn figure(&self, solver: &mut Solver, guess: Code) -> Result<f64, Stopped> {
        if let Some(tries) = solver.mean_tries(self.earlier, guess, self.monitor)? {
            return Ok(tries);
        }
        let outlook: Outlook = Outlook::new(solver.rules(), self.candidates, guess);
        Ok(match Measure::of(solver.strategy()) {
            Measure::WorstLeft => outlook.worst_left as f64,
            Measure::MeanLeft | Measure::MeanTries => outlook.mean_left,
            Measure::Bits => outlook.bits,
            Measure::Answers => outlook.answers as f64,
        })
    }
}

/// The first row whose pegs would be different if `code` were the secret.
pub(crate) fn first_contradicted(attempts: &[Attempt], code: Code) -> Option<usize> {
    attempts.iter().position(|attempt| !attempt.allows(code))
}
