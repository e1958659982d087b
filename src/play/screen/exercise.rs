//! A two-player game's own board, in a lesson or a puzzle.

use std::time::Duration;

use super::board::{BoardInput, Placement, ScreenBoard};
use super::display_of;
use crate::i18n::Phrase;
use crate::play::exercise::BoardExercise;
use crate::play::exercise::taught::Taught;
use crate::play::view::Scene;
use crate::session::event::Event;
use crate::session::practice::PracticeCommand;
use crate::session::practice::screen::{ExerciseBoard, Words, beside_words};
use crate::session::screen::board_screen::{Input, Window};
use crate::terminal::screen::ScreenEvent;
use crate::terminal::style::Line;

impl<G: Taught> ExerciseBoard<BoardExercise<G>> for Box<dyn ScreenBoard<G>> {
    fn paint(
        &mut self,
        exercise: &BoardExercise<G>,
        words: &Words,
        window: Window,
        elapsed: Option<Duration>,
    ) -> Vec<Line> {
        let scene: Scene<G> = exercise.scene(display_of(window));
        beside_words(
            window,
            words,
            &self.sizes(&scene, window),
            |canvas, scale, area| {
                self.draw(
                    canvas,
                    &scene,
                    Placement {
                        window,
                        area,
                        scale,
                        elapsed,
                    },
                );
                match scene.awaits_person {
                    true => self.guidance(&scene),
                    false => String::new(),
                }
            },
        )
    }

    fn react(
        &mut self,
        exercise: &BoardExercise<G>,
        window: Window,
        event: ScreenEvent,
    ) -> Input<PracticeCommand> {
        let scene: Scene<G> = exercise.scene(display_of(window));
        match self.as_mut().react(&scene, event) {
            BoardInput::Ignored => Input::Ignored,
            BoardInput::Absorbed => Input::Absorbed,
            BoardInput::Play(mv) => {
                Input::Event(Event::Move(scene.record.position().write_move(mv)))
            }
        }
    }

    fn controls(&self, _: &BoardExercise<G>) -> Vec<(Phrase, Phrase)> {
        self.as_ref().controls()
    }

    fn keys(&self) -> &'static [(Phrase, Phrase)] {
        self.as_ref().keys()
    }

    fn animation(&self, exercise: &BoardExercise<G>) -> Duration {
        self.as_ref().animation(&exercise.record)
    }
}
