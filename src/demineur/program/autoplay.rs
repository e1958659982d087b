//! The solver at the controls, one visible move at a time.

use super::session::Session;
use crate::demineur::rules::Spot;
use crate::demineur::rules::game::{Game, Move, MoveError, Status};
use crate::demineur::solver::{Choice, Solver, best_start};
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
pub(crate) struct Autoplay(Solver);

impl Autoplay {
    pub(crate) fn of(game: &Game) -> Autoplay {
        Autoplay(Solver::at(&game.board().position()))
    }

    /// Marks the bombs found so far and opens one cell. `None` once the game is over.
    pub(crate) fn step(&mut self, session: &mut Session) -> Result<Option<Step>, MoveError> {
        let Some(step) = self.choose(session.game()) else {
            return Ok(None);
        };
        while let Some(bomb) = self.0.next_bomb() {
            set_mark(session, bomb, true)?;
        }
        set_mark(session, step.spot(), false)?;
        session.play(Move::Open(step.spot()))?;
        let game: &Game = session.game();
        if game.status() == Status::Playing {
            game.last_flipped()
                .iter()
                .for_each(|&spot| self.0.see(spot, game.board()[spot].number()));
        }
        Ok(Some(step))
    }

    fn choose(&mut self, game: &Game) -> Option<Step> {
        if game.status() != Status::Playing {
            return None;
        } else if !game.has_begun() {
            return Some(Step::Start(best_start(game.board().setup())));
        }
        let choice: Choice = self.0.choose().ok()??;
        Some(if choice.risk == 0.0 {
            Step::Safe(choice.spot)
        } else {
            Step::Guess(choice)
        })
    }
}

fn set_mark(session: &mut Session, spot: Spot, marked: bool) -> Result<(), MoveError> {
    if session.game().board()[spot].is_guess() == marked {
        Ok(())
    } else {
        session.play(Move::Mark(spot))
    }
}
