//! Lessons and puzzles, at the prompt or on the full screen.

mod backend;
mod blunders;
mod course;
pub(crate) mod exercise;
pub(crate) mod puzzle;
mod puzzles;
pub(crate) mod screen;
pub(crate) mod tutorial;

use serde_json::{Value, json};

use self::backend::Practice;
use self::blunders::Blunders;
use self::course::Course;
pub(crate) use self::course::PracticeCommand;
use self::puzzle::{Puzzle, PuzzleSource};
use self::puzzles::{Puzzles, Supply};
use self::screen::{ExerciseBoard, PracticeScreen};
use self::tutorial::{Lessons, Tutorial};
use super::{Ui, progress};
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Opt, Section};
use crate::cli::options::{COUNT, GRADE, JSON, PUZZLES, SEED, TUI, TUTORIAL};
use crate::cli::subcommand::{Run, Subcommand};
use crate::error::Failure;
use crate::i18n::{Phrase, messages};
use crate::random::Rng;
use crate::storage::progress::Progress;
use crate::terminal::screen::Screen;
use crate::terminal::style::{Line, Style};
use crate::terminal::viewport::Viewport;

/// More puzzles than this would take a day to print.
const MOST_PRINTED: usize = 100_000;

/// Their part of a program's help.
pub(crate) fn section() -> Section {
    Section {
        title: Phrase::new("Lessons and puzzles", "Leçons et problèmes"),
        options: vec![TUTORIAL, PUZZLES, GRADE, COUNT],
    }
}

/// `--tutorial` and `--puzzles`. `practise` opens the game's screen or none, and calls [`run`].
/// `sources` are the options that choose a game to play.
pub(crate) fn subcommands<E: PuzzleSource>(practise: Run, sources: &[Opt]) -> [Subcommand; 2] {
    [
        Subcommand::new(TUTORIAL, practise),
        Subcommand::new(PUZZLES, practise)
            .taking(E::OPTIONS)
            .taking(&[GRADE, COUNT, SEED, JSON]),
    ]
    .map(|command| command.or_on_screen(practise).refusing(sources))
}

/// The lessons or the puzzles, as the options ask. `open` gives the full screen, if that is to be used.
pub(crate) fn run<E: Lessons + PuzzleSource, B: ExerciseBoard<E> + 'static>(
    invocation: &Invocation,
    open: impl FnOnce() -> Result<Option<(Screen, B)>, Failure>,
) -> Result<(), Failure> {
    let Invocation {
        args,
        console,
        seed,
    } = invocation;
    if args.has(&TUTORIAL) {
        let tutorial: Tutorial<E> = Tutorial::new(progress::at_the_start(console), console.display);
        return follow(tutorial, open()?, invocation);
    }
    let (variant, grade): (E::Variant, Option<usize>) =
        (E::variant(args)?, args.number(&GRADE, 1..=E::GRADES)?);
    args.requires_one_of(&JSON, &[COUNT])?;
    args.excludes(&COUNT, &[TUI])?;
    if let Some(count) = args.number(&COUNT, 0..=MOST_PRINTED)? {
        return print::<E>(invocation, &variant, grade, count);
    }
    let progress: Progress = progress::at_the_start(console);
    // A seed gives the same puzzles, whatever was played before.
    let looks_back: bool = progress.is_kept() && !args.has(&SEED);
    let puzzles: Puzzles<E> = Puzzles::new(Supply {
        variant,
        grade,
        blunders: looks_back.then(|| Blunders::of(console.program, &progress)),
        progress,
        seed: *seed,
        display: console.display,
    });
    follow(puzzles, open()?, invocation)
}

fn follow<C: Course, B: ExerciseBoard<C::Exercise> + 'static>(
    course: C,
    screen: Option<(Screen, B)>,
    Invocation { args, console, .. }: &Invocation,
) -> Result<(), Failure> {
    let ui: Ui<Practice<C>> = match screen {
        Some((screen, board)) => Ui::screen(screen, Box::new(PracticeScreen(board)), args),
        None => Ui::Prompt,
    };
    super::run(Practice::new(course, console.display), None, ui, console)
}

/// `--count`. Without a grade, it takes each in turn.
fn print<E: PuzzleSource>(
    invocation: &Invocation,
    variant: &E::Variant,
    grade: Option<usize>,
    count: usize,
) -> Result<(), Failure> {
    let Invocation { console, seed, .. } = invocation;
    let mut objects: Vec<Value> = Vec::new();
    for place in 0..count {
        let mut rng: Rng = puzzles::rng_of(*seed, place + 1);
        let Puzzle {
            exercise,
            grade,
            task,
            solution,
            mut json,
        } = E::find(
            variant,
            grade.unwrap_or(place % E::GRADES + 1),
            &mut rng,
            console.display,
        );
        if invocation.wants_json() {
            (json["solution"], json["grade"]) = (json!(solution), json!(grade));
            objects.push(json);
            continue;
        }
        let heading: String = puzzles::heading(console.lang(), place + 1, grade, E::GRADES);
        let notes: [String; 2] = [task, solved_by(console.lang(), &solution.join(" / "))];
        let board: Vec<Line> = exercise.draw(Viewport::of_stdout(console.display), &notes);
        console.print(
            &[
                vec![Line::styled(heading, Style::BOLD)],
                board,
                vec![Line::default()],
            ]
            .concat(),
        )?;
    }
    match invocation.wants_json() {
        true => console.json(&json!({ "puzzles": objects })),
        false => Ok(()),
    }
}

messages! {
    solved_by(moves: &str) => "Solution: {moves}", "Solution : {moves}";
}
