//! The exercises of a two-player game's lessons: a position, and an aim that any fitting move meets.

use std::sync::atomic::AtomicBool;

use super::interactive::Interactive;
use super::view::{Highlight, Scene, side_name};
use crate::game::{self, Game, Outcome, Side};
use crate::i18n::{Lang, Localize, messages};
use crate::record::Record;
use crate::search::alphabeta::alpha_beta;
use crate::search::analysis::Analysis;
use crate::search::engine::{Engine, EngineConfig};
use crate::search::heuristic::Heuristic;
use crate::search::limits::Limits;
use crate::search::score::Score;
use crate::session::backend::Homonym;
use crate::session::tutorial::exercise::{Exercise, Lesson, Verdict};
use crate::terminal::style::{DisplayOptions, Line};
use crate::terminal::viewport::Viewport;

/// The search that looks for a forced win, for the pupil or against them.
const PROOF_NODES: u64 = 10_000;

/// A forced loss in more moves than this is past a lesson's point.
const LONGEST_REFUTATION: u32 = 4;

/// A two-player game that has lessons.
pub(crate) trait Taught: Interactive {
    const LESSONS: &'static [Lesson<Setup<Self>>];

    /// See [`Exercise::FIRST_GAME`].
    const FIRST_GAME: &'static str;

    /// The position that a lesson writes down. The pupil is to move.
    fn of_lesson(text: &str) -> Self;
}

pub(crate) struct Setup<G: Game> {
    /// As [`Taught::of_lesson`] reads it.
    pub(crate) position: &'static str,
    pub(crate) aim: Aim<G>,
}

/// What the pupil is asked to do. No aim is met by a move that loses by force.
#[derive(Clone)]
pub(crate) enum Aim<G: Game> {
    /// A move that passes this test.
    Play(fn(&G, G::Move) -> bool),
    /// Any move that does not lose.
    Defend,
    /// A win in so many moves, against any defence.
    Win(u32),
    /// So many pieces won within so many moves, and kept through the reply.
    Gain { pieces: i32, moves: u32 },
}

pub(crate) struct BoardExercise<G: Game> {
    pub(super) record: Record<G>,
    /// What is left to do, as it may take several moves; `None` once it is done.
    aim: Option<Aim<G>>,
    highlight: Highlight<G::Move>,
    display: DisplayOptions,
}

impl<G: Taught> BoardExercise<G> {
    pub(super) fn scene(&self, display: DisplayOptions) -> Scene<'_, G> {
        Scene {
            highlight: self.highlight.clone(),
            awaits_person: self.aim.is_some(),
            ..Scene::of(&self.record, display)
        }
    }

    fn pupil(&self) -> Side {
        self.record.line()[0].turn()
    }

    fn name(&self, position: &G, mv: G::Move) -> String {
        position.write_for_people(mv, self.display.notation)
    }

    /// The opponent's best answer to the last move of `line`, by the measure of the aim.
    fn reply(&self, aim: &Aim<G>, line: &[G]) -> Option<Analysis<G::Move>> {
        match *aim {
            Aim::Gain { moves, .. } if game::current(line).outcome().is_none() => Some(alpha_beta(
                line,
                2 * moves - 1,
                Heuristic::Plain,
                |_| None,
                &AtomicBool::new(false),
            )),
            _ => search(line),
        }
    }

    /// Whether a move meets the aim, and the opponent's answer to it; or why it does not.
    fn judge(&self, aim: &Aim<G>, mv: G::Move) -> Result<Option<G::Move>, String> {
        let (position, lang): (&G, Lang) = (self.record.position(), self.display.lang);
        let line: Vec<G> = [
            self.record.line(),
            &[game::successor(self.record.line(), mv)],
        ]
        .concat();
        let (after, played): (&G, String) = (game::current(&line), self.name(position, mv));
        let opponent: &str = side_name::<G>(after.turn(), lang);
        let is_short = |plies: i32| (1..2 * LONGEST_REFUTATION as i32).contains(&plies);
        if let Some(win) = search(&line).filter(|reply| reply.mate().is_some_and(is_short)) {
            return Err(loses(
                lang,
                &played,
                opponent,
                &self.name(after, win.best_move()),
            ));
        }
        let reply: Option<Analysis<G::Move>> = self.reply(aim, &line);
        let plies_to_win: Option<i32> = match (after.outcome(), &reply) {
            (Some(Outcome::Win(winner)), _) if winner == self.pupil() => Some(0),
            (_, reply) => reply
                .as_ref()
                .and_then(Analysis::mate)
                .filter(|&plies| plies < 0)
                .map(i32::abs),
        };
        let answer: Option<G::Move> = reply.as_ref().map(Analysis::best_move);
        let is_met: bool = match *aim {
            Aim::Play(test) => test(position, mv),
            Aim::Defend => after.outcome() != Some(Outcome::Win(!self.pupil())),
            Aim::Win(moves) => plies_to_win.is_some_and(|plies| plies <= 2 * (moves as i32 - 1)),
            Aim::Gain { pieces, .. } => {
                let start: Score = self.record.line()[0].estimate(Heuristic::Plain);
                let end: Option<Score> = reply.as_ref().map(|reply| -reply.score());
                // The plain heuristic may count a little besides the pieces.
                plies_to_win.is_some()
                    || end.is_some_and(|end| end - start > G::PIECE * pieces - G::PIECE / 2)
            }
        };
        match (is_met, aim, answer) {
            (true, ..) => Ok(answer),
            (_, Aim::Win(_), _) if plies_to_win.is_some() => Err(too_slow(lang, &played)),
            (_, Aim::Win(2..) | Aim::Gain { .. }, Some(answer)) => {
                Err(refuted(lang, &played, opponent, &self.name(after, answer)))
            }
            _ => Err(not_the_aim(lang, &played)),
        }
    }

    /// A move that meets the aim. The engine's own is tried first, as it most often does.
    fn solution(&self, aim: &Aim<G>) -> Option<G::Move> {
        let favourite: Option<G::Move> = search(self.record.line()).map(|found| found.best_move());
        let others: G::Moves = self.record.position().legal_moves();
        favourite
            .into_iter()
            .chain(others.iter().copied())
            .find(|&mv| self.judge(aim, mv).is_ok())
    }
}

/// The engine's look at the end of `line`, unless the game is over.
fn search<G: Taught>(line: &[G]) -> Option<Analysis<G::Move>> {
    let limits: Limits = Limits::nodes(PROOF_NODES);
    let mut engine: Engine = Engine::new(EngineConfig::fitting(limits)).ok()?;
    let is_open: bool = game::current(line).outcome().is_none();
    is_open.then(|| {
        engine.search(
            line,
            &G::Tables::default(),
            limits.into(),
            &AtomicBool::new(false),
            &mut |_| {},
        )
    })
}

impl<G: Taught> Exercise for BoardExercise<G> {
    type Setup = Setup<G>;
    type Move = G::Move;

    const LESSONS: &'static [Lesson<Setup<G>>] = G::LESSONS;
    const FIRST_GAME: &'static str = G::FIRST_GAME;

    fn new(setup: &Setup<G>, display: DisplayOptions) -> BoardExercise<G> {
        BoardExercise {
            record: Record::new(G::of_lesson(setup.position)),
            aim: Some(setup.aim.clone()),
            highlight: Highlight::Nothing,
            display,
        }
    }

    fn read_move(&self, typed: &str) -> Result<G::Move, String> {
        let position: &G = self.record.position();
        position
            .read_move(typed)
            .map_err(|error| position.why_refused(&error, self.display))
    }

    fn homonym(&self, typed: &str) -> Option<Homonym> {
        self.record.position().homonym(typed, self.display.lang)
    }

    fn attempt(&mut self, mv: G::Move) -> Verdict {
        let (lang, played): (Lang, String) =
            (self.display.lang, self.name(self.record.position(), mv));
        let Some(aim) = self.aim.clone() else {
            return Verdict::Solved(played);
        };
        let answer: Option<G::Move> = match self.judge(&aim, mv) {
            Ok(answer) => answer,
            Err(why) => return Verdict::Wrong(why),
        };
        self.record.play(mv);
        self.aim = match aim {
            Aim::Win(moves @ 2..) => Some(Aim::Win(moves - 1)),
            Aim::Gain {
                pieces,
                moves: moves @ 2..,
            } => Some(Aim::Gain {
                pieces,
                moves: moves - 1,
            }),
            _ => None,
        };
        let (Some(answer), true) = (answer, self.aim.is_some()) else {
            self.aim = None;
            return Verdict::Solved(played);
        };
        let position: &G = self.record.position();
        let words: String = answers(
            lang,
            side_name::<G>(position.turn(), lang),
            &self.name(position, answer),
        );
        self.record.play(answer);
        if self.record.outcome().is_none() {
            return Verdict::GoOn(words);
        }
        self.aim = None;
        Verdict::Solved(format!(
            "{words} {} {played}",
            G::ending(&self.record, self.display)
        ))
    }

    fn task_left(&self, lang: Lang) -> Option<String> {
        match self
            .aim
            .as_ref()
            .filter(|_| !self.record.moves().is_empty())?
        {
            Aim::Win(1) => Some(finish_now(lang)),
            &Aim::Win(moves) => Some(moves_left(lang, moves)),
            _ => Some(collect_now(lang)),
        }
    }

    fn hint(&mut self) -> String {
        let solution: Option<G::Move> = self.aim.as_ref().and_then(|aim| self.solution(aim));
        self.highlight = solution.map_or(Highlight::Nothing, Highlight::Advice);
        let position: &G = self.record.position();
        solution.map_or_else(
            || start_again(self.display.lang),
            |mv| {
                try_this(
                    self.display.lang,
                    &position.write_offered(mv, self.display.notation),
                )
            },
        )
    }

    fn list_moves(&mut self, cell: &str) -> Option<Result<String, String>> {
        let position: &G = self.record.position();
        let moves: Vec<G::Move> = match cell {
            "" => position.legal_moves().to_vec(),
            _ => match position.moves_of(cell, self.display.notation) {
                Ok(moves) => moves,
                Err(why) => return Some(Err(why.localize(self.display.lang))),
            },
        };
        let names: Vec<String> = moves.iter().map(|&mv| self.name(position, mv)).collect();
        if !cell.is_empty() {
            self.highlight = Highlight::Choices(moves);
        }
        Some(Ok(names.join(" ")))
    }

    fn dismiss(&mut self) {
        self.highlight = Highlight::Nothing;
    }

    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        G::draw(&Scene {
            notes: notes.to_vec(),
            ..self.scene(viewport.display)
        })
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        self.record.position().rules(display)
    }

    fn prompt(&self) -> String {
        format!("{}> ", side_name::<G>(self.pupil(), self.display.lang))
    }

    fn typed_moves(&self) -> Vec<String> {
        let position: &G = self.record.position();
        let typed = |&mv: &G::Move| position.write_typed(mv, self.display.notation);
        position.legal_moves().iter().map(typed).collect()
    }
}

messages! {
    moves_left(moves: u32) => "Win in {moves} more moves.", "Gagnez en {moves} coups de plus.";
    finish_now() => "Now finish the game.", "Concluez maintenant.";
    collect_now() => "Now make the capture.", "Faites maintenant la prise.";
    try_this(mv: &str) => "Try {mv}.", "Essayez {mv}.";
    start_again() => "From here it is out of reach: u starts the lesson again.", "D'ici, c'est hors d'atteinte : u recommence la leçon.";
    not_the_aim(mv: &str) => "{mv} is legal, but not what is asked.", "{mv} est permis, mais ce n'est pas le but.";
    too_slow(mv: &str) => "{mv} wins too, but more slowly.", "{mv} gagne aussi, mais moins vite.";
    refuted(mv: &str, side: &str, reply: &str) => "Not {mv}: {side} would answer {reply}.", "Pas {mv} : {side} répondrait {reply}.";
    loses(mv: &str, side: &str, reply: &str) =>
        "Not {mv}: {side} would answer {reply}, and win.", "Pas {mv} : {side} répondrait {reply}, et gagnerait.";
    answers(side: &str, reply: &str) => "Good. {side} answers {reply}.", "Bien. {side} répond {reply}.";
}
