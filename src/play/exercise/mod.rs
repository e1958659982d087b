//! The exercises of a two-player game: a position, and an aim that any fitting move meets.

pub(crate) mod aim;
mod problem;
mod puzzles;
pub(crate) mod taught;

use self::aim::{Aim, Miss};
use self::taught::{Setup, Taught};
use super::backend::presentation::tell_move;
use super::coach::continuation::Continuation;
use super::coach::wording;
use super::view::{Highlight, Scene, side_name};
use crate::game::{self, Game, Side};
use crate::i18n::{Lang, Localize, messages};
use crate::record::Record;
use crate::session::backend::Homonym;
use crate::session::practice::exercise::{Appraisal, Consequence, Exercise};
use crate::session::practice::tutorial::{Lesson, Lessons};
use crate::terminal::style::{DisplayOptions, Line};
use crate::terminal::viewport::Viewport;

#[derive(Clone)]
pub(crate) struct BoardExercise<G: Game> {
    pub(super) record: Record<G>,
    /// What is left to do, as it may take several moves; `None` once it is done.
    aim: Option<Aim<G>>,
    highlight: Highlight<G::Move>,
    display: DisplayOptions,
}

impl<G: Taught> BoardExercise<G> {
    fn new(position: G, aim: Aim<G>, display: DisplayOptions) -> BoardExercise<G> {
        BoardExercise {
            record: Record::new(position),
            aim: Some(aim),
            highlight: Highlight::Nothing,
            display,
        }
    }

    pub(super) fn scene(&self, display: DisplayOptions) -> Scene<'_, G> {
        Scene {
            highlight: self.highlight.clone(),
            awaits_person: self.aim.is_some(),
            viewer: if G::CAN_TURN {
                self.pupil()
            } else {
                Side::First
            },
            ..Scene::of(&self.record, display)
        }
    }

    fn pupil(&self) -> Side {
        self.record.line()[0].turn()
    }

    fn name(&self, position: &G, mv: G::Move) -> String {
        position.write_for_people(mv, self.display.notation)
    }

    fn verdict_on(&self, mv: G::Move, miss: Miss<G::Move>) -> Appraisal {
        let (lang, mut after): (Lang, G) = (self.display.lang, self.record.position().clone());
        let played: &str = &self.name(&after, mv);
        after.play(mv);
        let opponent: &str = side_name::<G>(after.turn(), lang);
        Appraisal::Wrong(match miss {
            Miss::TooSlow => return Appraisal::Beside(too_slow(lang, played)),
            Miss::NotTheAim => not_the_aim(lang, played),
            Miss::Loses(line) => match line.first() {
                Some(&reply) => loses(lang, played, opponent, &self.name(&after, reply)),
                None => loses_at_once(lang, played),
            },
            Miss::Parried(line) => {
                let reply: &str = &self.name(&after, line[0]);
                match (
                    self.record.position().captured_by(mv),
                    after.captured_by(line[0]),
                ) {
                    (_, 0) => refuted(lang, played, opponent, reply),
                    (won, lost) => taken_back(lang, played, opponent, reply, won, lost),
                }
            }
        })
    }

    /// What a move does, by the line that the engine expects after it.
    fn purpose_of(&self, mv: G::Move) -> String {
        let line: &[G] = self.record.line();
        let next: Vec<G> = [line, &[game::successor(line, mv)]].concat();
        let reply: Option<Continuation<G>> = aim::search(&next, aim::NODES)
            .map(|found| Continuation::of(&next, &found.variations[0]));
        wording::purpose(
            &Continuation::starting_with(line, mv, reply.as_ref()),
            self.display,
        )
    }

    /// Plays a move, and tells it.
    fn narrate(&mut self, mv: G::Move) -> String {
        let told: String = tell_move(
            self.record.position(),
            side_name::<G>(self.record.position().turn(), self.display.lang),
            mv,
            self.display,
        );
        self.record.play(mv);
        told
    }
}

impl<G: Taught> Lessons for BoardExercise<G> {
    type Setup = Setup<G>;

    const LESSONS: &'static [Lesson<Setup<G>>] = G::LESSONS;
    const FIRST_GAME: &'static str = G::FIRST_GAME;

    fn of_lesson(setup: &Setup<G>, display: DisplayOptions) -> BoardExercise<G> {
        BoardExercise::new(G::of_lesson(setup.position), setup.aim.clone(), display)
    }
}

impl<G: Taught> Exercise for BoardExercise<G> {
    type Move = G::Move;

    fn read_move(&self, typed: &str) -> Result<G::Move, String> {
        let position: &G = self.record.position();
        position
            .read_move(typed)
            .map_err(|error| position.why_refused(&error, self.display))
    }

    fn homonym(&self, typed: &str) -> Option<Homonym> {
        self.record.position().homonym(typed, self.display.lang)
    }

    fn attempt(&mut self, mv: G::Move) -> Appraisal {
        let (lang, played): (Lang, String) =
            (self.display.lang, self.name(self.record.position(), mv));
        let Some(aim) = self.aim.clone() else {
            return Appraisal::Solved(played);
        };
        let answer: Option<G::Move> = match aim.judge(self.record.line(), mv) {
            Ok(answer) => answer,
            Err(miss) => return self.verdict_on(mv, miss),
        };
        self.record.play(mv);
        self.aim = aim.rest();
        let (Some(answer), true) = (answer, self.aim.is_some()) else {
            self.aim = None;
            return Appraisal::Solved(played);
        };
        let words: String = good(lang, &self.narrate(answer));
        if self.record.outcome().is_none() {
            return Appraisal::GoOn(words);
        }
        self.aim = None;
        Appraisal::Solved(format!(
            "{words} {} {played}",
            G::ending(&self.record, self.display)
        ))
    }

    /// A step for each move of the opponent.
    fn refute(&self, mv: G::Move, why: &str) -> Vec<Consequence<Self>> {
        let line: Vec<G::Move> = match self
            .aim
            .as_ref()
            .map(|aim| aim.judge(self.record.line(), mv))
        {
            Some(Err(Miss::Loses(line) | Miss::Parried(line))) => [vec![mv], line].concat(),
            _ => vec![mv],
        };
        let mut board: BoardExercise<G> = BoardExercise {
            aim: None,
            ..self.clone()
        };
        let mut steps: Vec<Consequence<Self>> = Vec::new();
        for pair in line.chunks(2) {
            let told: Vec<String> = pair.iter().map(|&mv| board.narrate(mv)).collect();
            let caption: String = if steps.is_empty() {
                why.to_owned()
            } else {
                told.join(" ")
            };
            steps.push(Consequence {
                board: board.clone(),
                caption,
            });
        }
        let ending: String = match (board.record.outcome(), &self.aim) {
            (Some(_), _) => G::ending(&board.record, self.display),
            (None, Some(Aim::Gain { .. })) => too_little(self.display.lang),
            (None, _) => no_win_in_time(self.display.lang),
        };
        steps
            .last_mut()
            .into_iter()
            .for_each(|last| last.caption += &format!(" {ending}"));
        steps
    }

    fn task_left(&self, lang: Lang) -> Option<String> {
        match self
            .aim
            .as_ref()
            .filter(|_| !self.record.moves().is_empty())?
        {
            Aim::Win(1) => Some(finish_now(lang)),
            &Aim::Win(moves) => Some(moves_left(lang, moves)),
            &Aim::Gain {
                moves: moves @ 2.., ..
            } => Some(collect_within(lang, moves)),
            _ => Some(collect_now(lang)),
        }
    }

    fn hint(&mut self) -> String {
        let solution: Option<G::Move> = self
            .aim
            .as_ref()
            .and_then(|aim| aim.solution(self.record.line()));
        self.highlight = solution.map_or(Highlight::Nothing, Highlight::Advice);
        let Some(mv) = solution else {
            return start_again(self.display.lang);
        };
        let name: String = self
            .record
            .position()
            .write_offered(mv, self.display.notation);
        match self.aim {
            // A lesson on the rules asks for a kind of move, and not for a good one.
            Some(Aim::Play(_)) => try_this(self.display.lang, &name),
            _ => try_this_because(self.display.lang, &name, &self.purpose_of(mv)),
        }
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
    moves_left(moves: u32) => "Win in {moves} more moves.", "Gagnez maintenant en {moves} coups.";
    finish_now() => "Now finish the game.", "Concluez maintenant.";
    collect_now() => "Now make the capture.", "Capturez maintenant.";
    try_this(mv: &str) => "Try {mv}.", "Essayez {mv}.";
    try_this_because(mv: &str, purpose: &str) => "Try {mv}: it {purpose}.", "Essayez {mv} : ce coup {purpose}.";
    start_again() => "From here it is out of reach: u starts again.", "D'ici, c'est hors d'atteinte : u recommence.";
    not_the_aim(mv: &str) => "{mv} is legal, but not what is asked.", "{mv} est permis, mais ce n'est pas le but.";
    too_slow(mv: &str) =>
        "{mv} keeps a slower win: look for the quick one.", "{mv} garde un gain plus lent : cherchez le plus rapide.";
    refuted(mv: &str, side: &str, reply: &str) => "Not {mv}: {side} would answer {reply}.", "Non : sur {mv}, {side} répondrait {reply}.";
    taken_back(mv: &str, side: &str, reply: &str, won: usize, lost: usize) =>
        "Not {mv}: {side} would answer {reply}. So far you take {won}, and lose {lost}.",
        "Non : sur {mv}, {side} répondrait {reply}. Jusque-là, vous en prenez {won} et en perdez {lost}.";
    loses(mv: &str, side: &str, reply: &str) =>
        "Not {mv}: {side} would answer {reply}, and win.", "Non : sur {mv}, {side} répondrait {reply}, et gagnerait.";
    loses_at_once(mv: &str) => "Not {mv}: it loses the game.", "Non : {mv} perd la partie.";
    too_little() => "That falls short of the gain that was there.", "C'est moins que le gain qui était possible.";
    no_win_in_time() => "The quick win is gone.", "Le gain rapide a disparu.";
    collect_within(moves: u32) => "Make the capture within {moves} more moves.", "Capturez en {moves} coups.";
    good(answer: &str) => "Good. {answer}", "Bien. {answer}";
}
