//! The solver at the controls, one visible move at a time.

use std::time::{Duration, Instant};

use crate::demineur::rules::Spot;
use crate::demineur::rules::game::{Game, Move, MoveError, Status};
use crate::demineur::solver::{Choice, Effort, Solver, best_start};
use crate::demineur::view::narration;
use crate::i18n::Lang;
use crate::i18n::numbers::percent;

/// A cell that the solver opened.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Start(Spot),
    Safe(Spot),
    Guess(Choice),
}

impl Step {
    pub(crate) fn spot(self) -> Spot {
        let (Step::Start(spot) | Step::Safe(spot) | Step::Guess(Choice { spot, .. })): Step = self;
        spot
    }

    pub(crate) fn words(self, lang: Lang) -> String {
        match self {
            Step::Start(spot) => narration::solver_starts(lang, spot),
            Step::Safe(spot) => narration::solver_opens(lang, spot),
            Step::Guess(guess) => {
                narration::solver_guesses(lang, guess.spot, &percent(lang, guess.risk, 1))
            }
        }
    }
}

/// The solver, following one game.
pub(crate) struct Autoplay {
    solver: Solver,
    pub(crate) last_step: Option<Step>,
}

impl Autoplay {
    pub(crate) fn of(game: &Game, effort: Effort) -> Autoplay {
        Autoplay {
            solver: Solver::at(&game.board().position()).with_effort(effort),
            last_step: None,
        }
    }

    /// The same solver, following another game.
    pub(crate) fn again(&self, game: &Game) -> Autoplay {
        Autoplay::of(game, self.solver.effort())
    }

    /// Opens up to `most` cells, stopping at a guess or when `time` is up, and gives the last step.
    pub(crate) fn play(
        &mut self,
        game: &mut Game,
        most: usize,
        time: Duration,
    ) -> Result<Option<Step>, MoveError> {
        let started: Instant = Instant::now();
        self.last_step = None;
        for _ in 0..most {
            let Some(step) = self.choose(game) else { break };
            self.open(game, step.spot())?;
            self.last_step = Some(step);
            if !matches!(step, Step::Safe(_)) || started.elapsed() > time {
                break;
            }
        }
        Ok(self.last_step)
    }

    /// Marks the bombs found so far, and opens one cell.
    fn open(&mut self, game: &mut Game, spot: Spot) -> Result<(), MoveError> {
        while let Some(bomb) = self.solver.next_bomb() {
            set_mark(game, bomb, true)?;
        }
        set_mark(game, spot, false)?;
        game.play(Move::Open(spot))?;
        if game.status() == Status::Playing {
            for &flipped in game.last_flipped() {
                self.solver.see(flipped, game.board()[flipped].number());
            }
        }
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Option<Step> {
        if game.status() != Status::Playing {
            return None;
        } else if !game.has_begun() {
            return Some(Step::Start(best_start(game.board().setup())));
        }
        let choice: Choice = self.solver.choose().ok()??;
        Some(if choice.risk == 0.0 {
            Step::Safe(choice.spot)
        } else {
            Step::Guess(choice)
        })
    }
}

fn set_mark(game: &mut Game, spot: Spot, marked: bool) -> Result<(), MoveError> {
    if game.board()[spot].is_guess() == marked {
        Ok(())
    } else {
        game.play(Move::Mark(spot))
    }
}
