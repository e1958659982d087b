//! What the archive notes of a game of Démineur: its level, its figures, and how it was lost.

use std::fmt;

use super::options::{LEVEL_NAMES, LEVELS};
use crate::demineur::coach::judgement::{Judgement, Verdict};
use crate::demineur::formats::scores::Score;
use crate::demineur::rules::game::Game;
use crate::demineur::solver::Solver;
use crate::i18n::{Lang, messages};

/// The names of a summary's figures.
pub(super) const MILLISECONDS: &str = "milliseconds";
pub(super) const BBBV: &str = "bbbv";
pub(super) const BBBV_SOLVED: &str = "bbbv_solved";
pub(super) const CLICKS: &str = "clicks";

const NO_GUESS: &str = " no-guess";

/// The boards whose times are compared. It is written `16x30/99 no-guess`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Level {
    /// Rows, columns and bombs.
    pub(super) measures: [usize; 3],
    pub(super) no_guess: bool,
}

impl Level {
    pub(super) fn of(score: &Score) -> Level {
        Level {
            measures: [score.size.rows(), score.size.cols(), score.bombs],
            no_guess: score.no_guess,
        }
    }

    pub(super) fn read(words: &str) -> Option<Level> {
        let numbers = words.trim_end_matches(NO_GUESS).split(['x', '/']);
        let numbers: Vec<usize> = numbers
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()?;
        Some(Level {
            measures: numbers.try_into().ok()?,
            no_guess: words.ends_with(NO_GUESS),
        })
    }

    pub(super) fn label(self, lang: Lang) -> String {
        let name: String = match LEVELS.iter().position(|&level| level == self.measures) {
            Some(rank) => LEVEL_NAMES[rank].get(lang).to_owned(),
            None => Level {
                no_guess: false,
                ..self
            }
            .to_string(),
        };
        if self.no_guess {
            without_guess(lang, &name)
        } else {
            name
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rows, cols, bombs]: [usize; 3] = self.measures;
        write!(
            formatter,
            "{rows}x{cols}/{bombs}{}",
            if self.no_guess { NO_GUESS } else { "" }
        )
    }
}

/// How a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Loss {
    Click(Verdict),
    /// The cells around a number were opened on the faith of it.
    WrongMark,
    Resignation,
}

impl Loss {
    pub(super) const ALL: [Loss; 5] = [
        Loss::Click(Verdict::ForcedGuess),
        Loss::Click(Verdict::NeedlessGuess),
        Loss::Click(Verdict::ProvedBomb),
        Loss::WrongMark,
        Loss::Resignation,
    ];

    /// The review's verdict on the fatal click, unless a mark or a resignation is to blame.
    pub(super) fn of(game: &Game) -> Loss {
        let mut before: Game = game.clone();
        match game.fatal_bomb().and_then(|_| before.undo()) {
            None => Loss::Resignation,
            Some(_) if !game.fatal_marks().is_empty() => Loss::WrongMark,
            Some(click) => {
                let mut solver: Solver = Solver::at(&before.board().position());
                Loss::Click(Judgement::of(&mut solver, before.board(), click.spot()).verdict)
            }
        }
    }

    /// Its name in the archive and in JSON.
    pub(super) fn name(self) -> &'static str {
        self.label(Lang::En)
    }

    pub(super) fn label(self, lang: Lang) -> &'static str {
        match self {
            Loss::Click(verdict) => verdict.name(lang),
            Loss::WrongMark => lang.pick("wrong mark", "marque fausse"),
            Loss::Resignation => lang.pick("resignation", "abandon"),
        }
    }
}

messages! {
    without_guess(level: &str) => "{level}, no guess", "{level}, sans hasard";
}
