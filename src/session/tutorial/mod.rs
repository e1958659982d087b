//! `--tutorial`: a game's lessons, one after another, at the prompt or on the full screen.

mod backend;
pub(crate) mod exercise;
pub(crate) mod screen;

use self::backend::Tutorial;
pub(crate) use self::backend::TutorialCommand;
use self::exercise::Exercise;
use self::screen::{ExerciseBoard, TutorialScreen};
use super::Ui;
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::terminal::screen::Screen;

pub(crate) fn at_the_prompt<E: Exercise>(invocation: &Invocation) -> Result<(), Failure> {
    run::<E>(invocation, Ui::Prompt)
}

pub(crate) fn on_screen<E: Exercise>(
    invocation: &Invocation,
    screen: Screen,
    board: impl ExerciseBoard<E> + 'static,
) -> Result<(), Failure> {
    run::<E>(
        invocation,
        Ui::screen(screen, Box::new(TutorialScreen(board)), &invocation.args),
    )
}

fn run<E: Exercise>(invocation: &Invocation, ui: Ui<Tutorial<E>>) -> Result<(), Failure> {
    super::run(
        Tutorial::new(invocation.console.display),
        None,
        ui,
        &invocation.console,
    )
}
