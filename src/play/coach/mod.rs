//! The coach: hints, warnings and reviews, all drawn from the engine.

mod chart;
pub(crate) mod explain;
pub(crate) mod review;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::interactive::Interactive;
use super::players::new_engine;
use super::tables::LazyTables;
use super::view::side_name;
use crate::error::Failure;
use crate::game::{self, Game};
use crate::i18n::{Lang, messages};
use crate::record::Record;
use crate::search::analysis::{Analysis, PrincipalVariation};
use crate::search::engine::{Engine, EngineConfig, SearchRequest};
use crate::search::limits::Limits;
use crate::search::score::{self, Score};
use crate::search::searchable::Searchable;
use crate::terminal::style::Notation;

const HINTS: usize = 3;

/// Nodes make the advice repeatable; the time keeps it prompt on a slow machine.
const HINT_LIMITS: Limits = Limits {
    depth: None,
    time: Some(Duration::from_millis(750)),
    nodes: Some(600_000),
};
const TUTOR_LIMITS: Limits = Limits {
    depth: None,
    time: Some(Duration::from_millis(400)),
    nodes: Some(150_000),
};

/// How bad a move is, by the winning chances that it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Sound,
    Doubtful,
    Mistake,
    Blunder,
}

impl Mark {
    fn of(loss: f64) -> Mark {
        match loss {
            0.30.. => Mark::Blunder,
            0.20.. => Mark::Mistake,
            0.10.. => Mark::Doubtful,
            _ => Mark::Sound,
        }
    }

    fn sign(self) -> &'static str {
        ["", "?!", "?", "??"][self as usize]
    }
}

/// A move beside the best one.
#[derive(Clone, Debug)]
struct Assessment<M> {
    played: PrincipalVariation<M>,
    best: PrincipalVariation<M>,
    /// The mover's winning chances with the best move, and with the one played.
    before: f64,
    after: f64,
}

impl<M> Assessment<M> {
    fn loss(&self) -> f64 {
        (self.before - self.after).max(0.0)
    }

    fn mark(&self) -> Mark {
        Mark::of(self.loss())
    }
}

/// The best moves, in words, and the first of them.
#[derive(Clone, Debug)]
pub(crate) struct Advice<M> {
    pub(crate) best: M,
    pub(crate) notes: Vec<String>,
}

/// An engine of the coach's own, so that asking for help does not change the opponent's play.
pub(crate) struct Coach<G: Searchable> {
    tables: LazyTables<G>,
    engine: Engine,
}

impl<G: Interactive> Coach<G> {
    pub(crate) fn new(tables: LazyTables<G>) -> Result<Coach<G>, Failure> {
        Ok(Coach {
            tables,
            engine: new_engine(EngineConfig::fitting(TUTOR_LIMITS))?,
        })
    }

    /// The three best moves of an unfinished game.
    pub(crate) fn advise(
        &mut self,
        game: &Record<G>,
        lang: Lang,
        stop: &AtomicBool,
    ) -> Advice<G::Move> {
        let search: SearchRequest<G::Move> = SearchRequest {
            variations: HINTS,
            ..HINT_LIMITS.into()
        };
        let analysis: Analysis<G::Move> =
            self.engine
                .search(game.line(), self.tables.get(), search, stop, &mut |_| {});
        let note = |(rank, variation): (usize, &PrincipalVariation<G::Move>)| {
            let mv: String = game
                .position()
                .write_offered(variation.first(), Notation::Numbers);
            hint(
                lang,
                rank + 1,
                &mv,
                &value::<G>(variation.score, lang),
                &G::reason(game.line(), variation, lang),
            )
        };
        Advice {
            best: analysis.best_move(),
            notes: analysis.variations.iter().enumerate().map(note).collect(),
        }
    }

    /// Why a move should be thought over, if it loses much: what it costs, and the punishment.
    pub(crate) fn object(
        &mut self,
        game: &Record<G>,
        mv: G::Move,
        lang: Lang,
        stop: &AtomicBool,
    ) -> Option<String> {
        let assessment: Assessment<G::Move> = self.assess(game.line(), mv, TUTOR_LIMITS, stop);
        if assessment.mark() < Mark::Mistake {
            return None;
        }
        let cost: String = costs(
            lang,
            &game.position().write_for_people(mv, Notation::Numbers),
            percent(assessment.before),
            percent(assessment.after),
        );
        let mut line: Vec<G> = game.line().to_vec();
        line.push(game::successor(&line, mv));
        let after: &G = game::current(&line);
        if after.outcome().is_some() {
            return Some(format!("{cost} {}", ends_the_game(lang)));
        }
        let reply: PrincipalVariation<G::Move> = self
            .engine
            .search(
                &line,
                self.tables.get(),
                TUTOR_LIMITS.into(),
                stop,
                &mut |_| {},
            )
            .variations
            .swap_remove(0);
        let side: &str = side_name::<G>(after.turn(), lang);
        Some(format!(
            "{cost} {}",
            punished(
                lang,
                side,
                &after.write_for_people(reply.first(), Notation::Numbers),
                &G::reason(&line, &reply, lang)
            )
        ))
    }

    fn assess(
        &mut self,
        line: &[G],
        mv: G::Move,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Assessment<G::Move> {
        let search: SearchRequest<G::Move> = SearchRequest {
            also: Some(mv),
            ..limits.into()
        };
        let variations: Vec<PrincipalVariation<G::Move>> = self
            .engine
            .search(line, self.tables.get(), search, stop, &mut |_| {})
            .variations;
        let played: &PrincipalVariation<G::Move> = variations
            .iter()
            .find(|variation| variation.first() == mv)
            .unwrap_or(&variations[0]);
        let best: &PrincipalVariation<G::Move> = if variations[0].score > played.score {
            &variations[0]
        } else {
            played
        };
        Assessment {
            before: chances::<G>(best.score),
            after: chances::<G>(played.score),
            played: played.clone(),
            best: best.clone(),
        }
    }
}

/// The share of the points that a score promises, from 0 to 1.
fn chances<G: Searchable>(score: Score) -> f64 {
    if score::is_proved(score) {
        return f64::from(score > 0);
    }
    // Only a proof is certain.
    (1.0 / (1.0 + 3f64.powf(-f64::from(score) / f64::from(G::CLEAR_LEAD)))).clamp(0.01, 0.99)
}

fn percent(chances: f64) -> u32 {
    (chances * 100.0).round() as u32
}

/// A score as a person understands it.
fn value<G: Searchable>(score: Score, lang: Lang) -> String {
    proved_end(score, lang).unwrap_or_else(|| format!("{} %", percent(chances::<G>(score))))
}

/// "wins in 3", counting the winner's moves.
pub(crate) fn proved_end(score: Score, lang: Lang) -> Option<String> {
    let plies: i32 = score::plies_to_end(score)?;
    let moves: u32 = plies.unsigned_abs().div_ceil(2);
    Some(if score > 0 {
        wins_in(lang, moves)
    } else {
        loses_in(lang, moves)
    })
}

/// The depth, the score and the best line.
pub(crate) fn thought<G: Game>(
    record: &Record<G>,
    analysis: &Analysis<G::Move>,
    lang: Lang,
) -> String {
    let score: String =
        proved_end(analysis.score(), lang).unwrap_or_else(|| format!("{:+}", analysis.score()));
    depth_score_line(
        lang,
        analysis.depth,
        &score,
        &record.notation_after(analysis.line()).join(" "),
    )
}

messages! {
    depth_score_line(depth: u32, score: &str, line: &str) => "depth {depth}, {score}: {line}", "profondeur {depth}, {score} : {line}";
    wins_in(moves: u32) => "wins in {moves}", "gagne en {moves}";
    loses_in(moves: u32) => "loses in {moves}", "perd en {moves}";
    hint(rank: usize, mv: &str, value: &str, reason: &str) => "#{rank} {mv} ({value}): {reason}.", "#{rank} {mv} ({value}) : {reason}.";
    costs(mv: &str, before: u32, after: u32) =>
        "Careful: {mv} takes your chances from {before} % to {after} %.",
        "Attention : {mv} fait passer vos chances de {before} % à {after} %.";
    punished(side: &str, reply: &str, reason: &str) =>
        "{side} answers {reply}, which {reason}.", "{side} répond {reply}, qui {reason}.";
    ends_the_game() => "It ends the game.", "Ce coup termine la partie.";
}
