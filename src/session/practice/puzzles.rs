//! `--puzzles`: puzzles without end, graded to the person.

use super::blunders::{Blunders, Origin};
use super::course::{self, Course, Entry, Going, PracticeCommand, Step};
use super::puzzle::{Puzzle, PuzzleSource};
use crate::i18n::{Lang, excerpt, messages};
use crate::random::{self, Rng};
use crate::session::command::{self, Command, CommandName};
use crate::session::output::Output;
use crate::session::progress;
use crate::session::rating::{GRADES, PUZZLES, Rating};
use crate::storage::archive::summary::Verdict;
use crate::storage::progress::{Event, Progress, RatedResult};
use crate::terminal::style::DisplayOptions;

/// One puzzle in so many is a blunder of the person's own, while there are any.
const BLUNDER_EVERY: usize = 3;

/// One in so many is a grade easier, for a change and for heart.
const EASIER_EVERY: usize = 3;

const NEXT: CommandName = CommandName::new(
    "n",
    ["next", "suivant"],
    ["go to another puzzle", "passer à un autre problème"],
)
.on_key('n');
const GRADE: CommandName = CommandName::new(
    "",
    ["grade", "difficulté"],
    [
        "keep to one grade; with auto, follow your rating",
        "s'en tenir à une difficulté ; avec auto, suivre votre classement",
    ],
)
.taking("N|auto", "N|auto");

/// All that decides which puzzle comes next.
#[derive(Clone)]
pub(super) struct Supply<E: PuzzleSource> {
    pub(super) variant: E::Variant,
    /// `None` to follow the rating.
    pub(super) grade: Option<usize>,
    pub(super) blunders: Option<Blunders<E>>,
    pub(super) progress: Progress,
    pub(super) seed: u64,
    pub(super) display: DisplayOptions,
}

impl<E: PuzzleSource> Supply<E> {
    /// Puzzle `number`, from 1.
    fn puzzle(&mut self, number: usize) -> (Option<Origin>, Puzzle<E>) {
        let is_time: bool = number % BLUNDER_EVERY == 1 && self.grade.is_none();
        let blunders: Option<&mut Blunders<E>> = self.blunders.as_mut().filter(|_| is_time);
        if let Some((origin, puzzle)) =
            blunders.and_then(|own| own.next(&mut self.progress, self.display))
        {
            return (Some(origin), puzzle);
        }
        let nearest: usize = GRADES.nearest(Rating::of(&self.progress, PUZZLES), E::GRADES);
        let easing: usize = usize::from(number.is_multiple_of(EASIER_EVERY));
        let grade: usize = self.grade.unwrap_or((nearest - easing).max(1));
        (
            None,
            E::find(
                &self.variant,
                grade,
                &mut rng_of(self.seed, number),
                self.display,
            ),
        )
    }
}

/// Each puzzle has its own, so that those of a seed are the same played or printed.
pub(super) fn rng_of(seed: u64, number: usize) -> Rng {
    random::seeded(random::seed_of_job(seed, number as u64))
}

#[derive(Clone)]
pub(super) struct Puzzles<E: PuzzleSource> {
    supply: Supply<E>,
    puzzle: Puzzle<E>,
    origin: Option<Origin>,
    /// From 1.
    number: usize,
    /// Only the first try at a puzzle counts.
    is_counted: bool,
    tried: usize,
    solved: usize,
}

impl<E: PuzzleSource> Puzzles<E> {
    pub(super) fn new(mut supply: Supply<E>) -> Puzzles<E> {
        let (origin, puzzle): (Option<Origin>, Puzzle<E>) = supply.puzzle(1);
        Puzzles {
            supply,
            puzzle,
            origin,
            number: 1,
            is_counted: false,
            tried: 0,
            solved: 0,
        }
    }

    fn advanced(mut self) -> Puzzles<E> {
        (self.number, self.is_counted) = (self.number + 1, false);
        (self.origin, self.puzzle) = self.supply.puzzle(self.number);
        self
    }

    fn rating(&self) -> Rating {
        Rating::of(&self.supply.progress, PUZZLES)
    }

    fn lang(&self) -> Lang {
        self.supply.display.lang
    }
}

impl<E: PuzzleSource> Course for Puzzles<E> {
    type Exercise = E;

    const COMMANDS: &'static [Entry] = &[
        (Command::Help, command::HELP),
        course::HINT,
        course::MOVES,
        course::AGAIN,
        (Command::Own(PracticeCommand::Go(Step::Next)), NEXT),
        (Command::Own(PracticeCommand::Go(Step::Chosen)), GRADE),
        (Command::Board, command::BOARD),
        (Command::Rules, command::RULES),
        (Command::Quit, command::QUIT),
    ];
    const REFUTES: bool = true;

    fn exercise(&self) -> E {
        self.puzzle.exercise.clone()
    }

    fn heading(&self) -> String {
        heading(self.lang(), self.number, self.puzzle.grade, E::GRADES)
    }

    fn teaching(&self) -> String {
        match &self.origin {
            Some(origin) => own_blunder(self.lang(), origin.game),
            None => your_rating(self.lang(), self.rating()),
        }
    }

    fn task(&self) -> String {
        self.puzzle.task.clone()
    }

    fn how_to_go_on(&self) -> String {
        press_enter(self.lang())
    }

    /// A blunder has been seen before, so it is not rated.
    fn count(&mut self, is_solved: bool, out: &mut Output) -> Option<String> {
        if std::mem::replace(&mut self.is_counted, true) {
            return None;
        }
        (self.tried, self.solved) = (self.tried + 1, self.solved + usize::from(is_solved));
        let (lang, before): (Lang, Rating) = (self.lang(), self.rating());
        let event: Event = match &self.origin {
            Some(_) if !is_solved => return Some(comes_back(lang)),
            Some(origin) => Event::Done(origin.key.clone()),
            None => Event::Rated(RatedResult {
                pool: PUZZLES.to_owned(),
                against: GRADES.rating_of(self.puzzle.grade),
                verdict: if is_solved {
                    Verdict::Won
                } else {
                    Verdict::Lost
                },
                game: String::new(),
            }),
        };
        progress::add(&mut self.supply.progress, event, lang, out);
        let after: Rating = self.rating();
        self.origin
            .is_none()
            .then(|| new_rating(lang, after, after.points() - before.points()))
    }

    fn go(&mut self, step: Step, argument: &str, out: &mut Output) -> Going<Self> {
        if step == Step::Chosen {
            self.supply.grade = match argument.parse::<usize>() {
                Ok(grade) if (1..=E::GRADES).contains(&grade) => Some(grade),
                _ if argument.eq_ignore_ascii_case("auto") => None,
                _ => {
                    out.refuse(no_such_grade(self.lang(), &excerpt(argument), E::GRADES));
                    return Going::Stayed;
                }
            };
        }
        let course: Puzzles<E> = self.clone();
        Going::Seeking(Box::new(move || course.advanced()))
    }

    fn farewell(&self) -> Option<String> {
        (self.tried > 0).then(|| tally(self.lang(), self.solved, self.tried))
    }
}

messages! {
    heading(number: usize, grade: usize, grades: usize) =>
        "Puzzle {number}, grade {grade} of {grades}", "Problème {number}, difficulté {grade} sur {grades}";
    your_rating(rating: Rating) => "Your rating at puzzles: {rating}", "Votre classement aux problèmes : {rating}";
    own_blunder(game: usize) =>
        "You went wrong here, in game {game} of your archive.", "Vous avez manqué un meilleur coup ici (partie archivée n° {game}).";
    comes_back() => "This one will come back another day.", "Ce problème vous sera reproposé.";
    new_rating(rating: Rating, change: i32) => "Rating: {rating} ({change:+}).", "Classement : {rating} ({change:+}).";
    press_enter() => "Press Enter for the next puzzle.", "Appuyez sur Entrée pour le problème suivant.";
    no_such_grade(typed: &str, grades: usize) =>
        "Found \"{typed}\", expected a grade from 1 to {grades}, or auto.",
        "Trouvé « {typed} », attendu une difficulté de 1 à {grades}, ou auto.";
    tally(solved: usize, tried: usize) =>
        "Solved at the first try: {solved} of {tried}.", "Résolus du premier coup : {solved} sur {tried}.";
}
