//! Where a two-player game's puzzles come from: games between two rungs, and the person's own.

use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::BoardExercise;
use super::aim::{Aim, LONGEST_REFUTATION, Miss};
use super::problem::Problem;
use super::taught::{Taught, Theme};
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::play::backend::saved_game::{self, SavedGame};
use crate::play::level_player::{LevelPlayer, Strength};
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::play::view::side_name;
use crate::random::Rng;
use crate::record::Record;
use crate::search::forced_win::Prover;
use crate::session::practice::puzzle::{Puzzle, PuzzleSource};
use crate::storage::archive::{Archive, Entry};
use crate::terminal::style::DisplayOptions;

/// The rung that plays for the first grade. Each grade takes the next, whose mistakes lie deeper.
const FIRST_RUNG: usize = 8;

/// By then, the game has had its tactics.
const LONGEST_GAME: usize = 80;

/// So many games, divided by the grade, are looked through before the grade below will do.
const GAMES: usize = 40;

/// The nodes that the proofs in one game may take.
const PROOF_NODES: u64 = 200_000;

/// The most right defences in one of the person's own positions.
const SEVERAL: usize = 10;

/// So many of the person's moves are looked at, from the last, and so many blunders are kept.
const MOVES_LOOKED_AT: usize = 40;
const BLUNDERS: usize = 2;

impl<G: Taught> PuzzleSource for BoardExercise<G> {
    type Variant = G;

    const OPTIONS: &'static [Opt] = G::VARIANT_OPTIONS;
    const GRADES: usize = G::PUZZLES.grades();

    fn variant(args: &Args) -> Result<G, Failure> {
        G::start_of_puzzles(args)
    }

    fn find(start: &G, grade: usize, rng: &mut Rng, display: DisplayOptions) -> Puzzle<Self> {
        let mut look = |grade: usize| {
            let game: Record<G> = self_play(start, Strength::Rung(FIRST_RUNG + grade - 1), rng);
            Problem::in_game(&game, grade, &mut Prover::within(PROOF_NODES))
        };
        let mut grade: usize = grade;
        loop {
            let mut found = (0..GAMES / grade).filter_map(|_| look(grade));
            match found.next() {
                Some(first) if first.is_obvious() => {
                    let subtler: Option<Problem<G>> = found.find(|other| !other.is_obvious());
                    return pose(subtler.unwrap_or(first), display);
                }
                Some(first) => return pose(first, display),
                None => grade = (grade - 1).max(1),
            }
        }
    }

    fn blunders(
        archive: &Archive,
        entry: &Entry,
        display: DisplayOptions,
    ) -> Vec<(usize, Puzzle<Self>)> {
        let Ok(SavedGame::<G> { record, .. }) =
            archive.open(entry, saved_game::VERSION, SavedGame::read_archived)
        else {
            return Vec::new();
        };
        let mut prover: Prover<G> = Prover::within(PROOF_NODES);
        let blunder = |(ply, (position, &played)): (usize, (&G, &G::Move))| {
            let problem: Problem<G> = match G::PUZZLES {
                Theme::Wins(most) => Problem::win(position, 2..=most, &mut prover).or_else(|| {
                    prover.loss_after(position, played, 3)?;
                    Problem::defence(position, SEVERAL, 1..=LONGEST_REFUTATION, &mut prover)
                }),
                Theme::Captures(_) => (2..=3).find_map(|moves| Problem::capture(position, moves)),
            }?;
            // A slower win is no blunder.
            let is_wrong: bool = !matches!(
                problem.aim.judge(std::slice::from_ref(position), played),
                Ok(_) | Err(Miss::TooSlow)
            );
            is_wrong.then(|| (ply + 1, pose(problem, display)))
        };
        let moves = record.line().iter().zip(record.moves()).enumerate().rev();
        let own = moves.filter(|(_, (position, _))| Some(position.turn()) == entry.summary.side);
        own.take(MOVES_LOOKED_AT)
            .filter_map(blunder)
            .take(BLUNDERS)
            .collect()
    }
}

fn self_play<G: Taught>(start: &G, strength: Strength, rng: &mut Rng) -> Record<G> {
    let mut player: SeededPlayer<G> =
        SeededPlayer::new(Box::new(LevelPlayer::new(strength)), rng.random());
    let (mut game, stop): (Record<G>, AtomicBool) =
        (Record::new(start.clone()), AtomicBool::new(false));
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let mv: Option<G::Move> = match game.moves().len() < start.opening_plies() {
            true => game.position().candidates().choose(rng).copied(),
            false => player
                .think(&game, &MoveRequest::new(&stop))
                .ok()
                .map(|found| found.best_move()),
        };
        let Some(mv) = mv else { break };
        game.play(mv);
    }
    game
}

fn pose<G: Taught>(problem: Problem<G>, display: DisplayOptions) -> Puzzle<BoardExercise<G>> {
    let grade: usize = problem.grade();
    let Problem {
        position,
        aim,
        plies,
        solution,
    } = problem;
    let lang: Lang = display.lang;
    let [side, opponent]: [&str; 2] =
        [position.turn(), !position.turn()].map(|side| side_name::<G>(side, lang));
    let mut json: Value = json!({ "turn": position.turn().number(), "plies": plies });
    position.describe(&mut json);
    let (kind, task): (&str, String) = match aim {
        Aim::Win(moves) => ("win", win(lang, side, moves)),
        Aim::Gain { pieces, moves } => {
            json["gain"] = pieces.into();
            ("capture", capture(lang, side, pieces, moves))
        }
        _ if solution.len() == 1 => ("defence", only_defence(lang, side, opponent)),
        _ => ("defence", defend(lang, side, opponent)),
    };
    json["kind"] = kind.into();
    Puzzle {
        grade,
        task,
        solution: solution.iter().map(|&mv| position.write_move(mv)).collect(),
        json,
        exercise: BoardExercise::new(position, aim, display),
    }
}

messages! {
    win(side: &str, moves: u32) => "{side} to play and win in {moves} moves.", "{side} joue et gagne en {moves} coups.";
    capture(side: &str, seeds: i32, moves: u32) =>
        "{side} to play: within {moves} moves, capture {seeds} seeds more than you lose.",
        "{side} joue : en {moves} coups, gagnez {seeds} graines, reprises déduites.";
    only_defence(side: &str, opponent: &str) =>
        "{opponent} threatens to win. Find {side}'s only defence.", "{opponent} menace de gagner. Trouvez la seule défense de {side}.";
    defend(side: &str, opponent: &str) =>
        "{opponent} threatens to win. Find a defence for {side}.", "{opponent} menace de gagner. Trouvez une défense pour {side}.";
}
