//! A lesson or a puzzle on the game's own screen.

use std::time::Duration;

use super::MastermindScreen;
use crate::error::Failure;
use crate::i18n::Phrase;
use crate::mastermind::coach::adviser::Pending;
use crate::mastermind::coach::exercise::NextRow;
use crate::mastermind::formats::notes;
use crate::mastermind::formats::save::Settings;
use crate::mastermind::program::backend::commands::MastermindCommand;
use crate::mastermind::program::backend::game::Mastermind;
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::{Solver, Strategy};
use crate::session::command::Command;
use crate::session::event::Event;
use crate::session::practice::PracticeCommand;
use crate::session::practice::screen::{ExerciseBoard, Words};
use crate::session::screen::board_screen::{BoardScreen, Input, Window};
use crate::terminal::screen::ScreenEvent;
use crate::terminal::style::{DisplayOptions, Line};

pub(crate) struct PracticeBoard {
    screen: MastermindScreen,
    /// The exercise as that screen reads it, with the person's notes.
    shown: Mastermind,
}

impl PracticeBoard {
    pub(crate) fn new(display: DisplayOptions) -> Result<PracticeBoard, Failure> {
        let rules: Rules = Rules::default();
        let settings: Settings = Settings {
            full_screen: true,
            ..Settings::default_for(rules)
        };
        let solver: Solver = Solver::new(rules, Strategy::Simple)?;
        Ok(PracticeBoard {
            screen: MastermindScreen::default(),
            shown: Mastermind::new(
                Game::new(rules, Roles::PersonAnswers),
                settings,
                solver,
                0,
                display,
            ),
        })
    }

    fn follow(&mut self, exercise: &NextRow) {
        let pending: Option<Pending> = exercise.pending.map(|guess| Pending {
            guess,
            purpose: None,
        });
        let game: &Game = &self.shown.game;
        let is_same: bool = (game.roles(), game.attempts(), self.shown.pending_guess())
            == (
                exercise.game.roles(),
                exercise.game.attempts(),
                exercise.pending,
            );
        if !is_same {
            (self.shown.game, self.shown.pending) = (exercise.game.clone(), pending);
            self.screen = MastermindScreen::default();
        }
        self.screen.state.is_exercise = true;
    }
}

impl ExerciseBoard<NextRow> for PracticeBoard {
    /// The panel has little room, so the teaching gives way to what is said of a try.
    fn paint(
        &mut self,
        exercise: &NextRow,
        words: &Words,
        window: Window,
        _: Option<Duration>,
    ) -> Vec<Line> {
        self.follow(exercise);
        let middle: &[String] = if words.notes.is_empty() {
            std::slice::from_ref(&words.teaching)
        } else {
            &words.notes
        };
        let notes: Vec<String> = [
            std::slice::from_ref(&words.heading),
            middle,
            std::slice::from_ref(&words.task),
        ]
        .concat();
        self.screen.paint(&self.shown, &notes, window, None)
    }

    fn react(&mut self, _: &NextRow, window: Window, event: ScreenEvent) -> Input<PracticeCommand> {
        match self.screen.react(&self.shown, window, event) {
            Input::Ignored => Input::Ignored,
            Input::Event(Event::Move(typed)) => Input::Event(Event::Move(typed)),
            Input::Event(Event::Command(Command::Own(MastermindCommand::Note(mark)), text)) => {
                for subject in notes::read(self.shown.game.rules(), &text)
                    .into_iter()
                    .flatten()
                {
                    self.shown.game.notes.toggle(subject, mark);
                }
                Input::Absorbed
            }
            Input::Absorbed | Input::Command(_) | Input::Event(_) => Input::Absorbed,
        }
    }

    fn controls(&self, _: &NextRow) -> Vec<(Phrase, Phrase)> {
        self.screen.controls(&self.shown)
    }
}
