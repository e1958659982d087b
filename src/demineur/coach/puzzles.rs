//! Puzzles: a position whose easiest safe cell needs a given step of the ladder.

use serde_json::json;

use super::exercise::{Sweep, arrange};
use super::lessons::Aim;
use super::words::rule_name;
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::demineur::formats::mine::write_position;
use crate::demineur::formats::save::{self, SavedGame};
use crate::demineur::rules::game::{Game, Move, Status};
use crate::demineur::rules::{Board, FirstClick, Position, Setup, Size, Spot};
use crate::demineur::solver::ladder::deduction::Rule;
use crate::demineur::solver::{self, Hint, Odds, Proof};
use crate::error::Failure;
use crate::i18n::{Lang, messages};
use crate::random::Rng;
use crate::session::practice::puzzle::{Puzzle, PuzzleSource};
use crate::storage::archive::{Archive, Entry};
use crate::terminal::style::DisplayOptions;

/// The board of a puzzle. One from a larger game is cut down to the second pair.
const SIZE: (usize, usize) = (8, 9);
const LARGEST: (usize, usize) = (9, 12);
const BOMBS: usize = 14;

/// So many boards are played through for the grade that is wanted.
const BOARDS: usize = 1500;

/// With more safe cells than this, one is hit by chance.
const MOST_SAFE: usize = 4;

impl PuzzleSource for Sweep {
    type Variant = ();

    const OPTIONS: &'static [Opt] = &[];
    const GRADES: usize = grade_of(Rule::BombCount);

    fn variant(_: &Args) -> Result<(), Failure> {
        Ok(())
    }

    fn find((): &(), grade: usize, rng: &mut Rng, display: DisplayOptions) -> Puzzle<Sweep> {
        let setup = Setup::of(SIZE.0, SIZE.1, BOMBS);
        let setup: Setup = setup
            .expect("the bombs fit")
            .with_first_click(FirstClick::Open);
        let mut nearest: Option<Puzzle<Sweep>> = None;
        let mut boards: usize = 0;
        loop {
            let found: Vec<Puzzle<Sweep>> = on_a_board(setup, grade, rng, display.lang);
            boards += 1;
            nearest = match (nearest.into_iter().chain(found))
                .min_by_key(|own| own.grade.abs_diff(grade))
            {
                Some(puzzle) if puzzle.grade == grade || boards >= BOARDS => return puzzle,
                so_far => so_far,
            };
        }
    }

    /// The fatal click, if a cell was safe.
    fn blunders(
        archive: &Archive,
        entry: &Entry,
        display: DisplayOptions,
    ) -> Vec<(usize, Puzzle<Sweep>)> {
        let before_the_end = |SavedGame { mut game, .. }: SavedGame| {
            let bomb: Spot = game.fatal_bomb()?;
            game.undo()?;
            let part: Game = part_around(game.board(), easiest_proof(&game, bomb)?.spot)?;
            let proof: Proof = easiest_proof(&part, part.board().size().centre())?;
            Some((game.moves().len() + 1, pose(&part, &proof, display.lang)?))
        };
        let saved: Option<SavedGame> = archive
            .open(entry, save::VERSION, SavedGame::from_archive)
            .ok();
        saved.and_then(before_the_end).into_iter().collect()
    }
}

/// The puzzles met while a new board is cleared, up to its first guess.
fn on_a_board(setup: Setup, grade: usize, rng: &mut Rng, lang: Lang) -> Vec<Puzzle<Sweep>> {
    let start: Spot = setup.size().centre();
    let mut game: Game = Game::on(&Board::initialize_board(setup, start, rng));
    let (mut next, mut found): (Option<Spot>, Vec<Puzzle<Sweep>>) = (Some(start), Vec::new());
    while let Some(spot) = next.filter(|&spot| game.play(Move::Open(spot)).is_ok()) {
        // The easiest grade is the only one that wants a plain step left.
        next = plainly_safe(&mut game).filter(|_| grade > 1 || game.moves().len() < BOMBS);
        if next.is_none()
            && let Some(proof) = easiest_proof(&game, spot)
        {
            next = Some(proof.spot);
            found.extend(pose(&game, &proof, lang).filter(|own| own.solution.len() <= MOST_SAFE));
        }
    }
    found
}

const fn grade_of(rule: Rule) -> usize {
    rule as usize + 1
}

/// Marks the bombs that one number proves, and gives a cell that one number then clears.
fn plainly_safe(game: &mut Game) -> Option<Spot> {
    let size: Size = game.board().size();
    for spot in size.spots() {
        let board: &Board = game.board();
        let mut hidden: Vec<Spot> = size
            .around(spot)
            .filter(|&near| !board[near].is_exposed())
            .collect();
        if board[spot].is_exposed() && hidden.len() == usize::from(board[spot].number()) {
            hidden.retain(|&bomb| !board[bomb].is_guess());
            for bomb in hidden {
                game.play(Move::Mark(bomb)).ok()?;
            }
        }
    }
    let board: &Board = game.board();
    let mut satisfied = size.spots().filter(|&spot| board.is_satisfied(spot));
    satisfied.find_map(|spot| board.targets(spot).pop())
}

/// The proof takes no mark on trust.
fn easiest_proof(game: &Game, near: Spot) -> Option<Proof> {
    (game.status() == Status::Playing).then_some(())?;
    match solver::hint(&game.board().position(), &[], near)? {
        Hint::Safe(proof) => Some(proof),
        Hint::Guess(_) => None,
    }
}

/// As much of a board as a puzzle has room for, without its wrong marks. The numbers along a cut
/// count only the bombs that are left.
fn part_around(board: &Board, middle: Spot) -> Option<Game> {
    let whole: Size = board.size();
    let size: Size = Size::new(whole.rows().min(LARGEST.0), whole.cols().min(LARGEST.1)).ok()?;
    let top: usize = middle
        .row
        .saturating_sub(size.rows() / 2)
        .min(whole.rows() - size.rows());
    let left: usize = middle
        .col
        .saturating_sub(size.cols() / 2)
        .min(whole.cols() - size.cols());
    let cell = |spot: Spot| board[Spot::new(top + spot.row, left + spot.col)];
    arrange(
        size,
        |spot| cell(spot).is_bomb(),
        |spot| cell(spot).is_exposed(),
        |spot| cell(spot).is_guess() && cell(spot).is_bomb(),
    )
}

/// `None` for a proof that is on no step of the ladder.
fn pose(game: &Game, proof: &Proof, lang: Lang) -> Option<Puzzle<Sweep>> {
    let (position, rule): (Position, Rule) = (game.board().position(), proof.rule()?);
    let odds: Odds = position.odds().ok()?;
    let safe = position
        .size()
        .spots()
        .filter(|&spot| odds.chance(spot) == Some(0.0));
    Some(Puzzle {
        exercise: Sweep::new(game.clone(), Aim::SafeCell, lang),
        grade: grade_of(rule),
        task: task(lang, rule_name(lang, Some(rule))),
        solution: safe.map(|spot| Move::Open(spot).to_string()).collect(),
        json: json!({ "position": write_position(game.board()), "rule": rule_name(Lang::En, Some(rule)) }),
    })
}

messages! {
    task(rule: &str) =>
        "Open a cell that is sure to be safe. The pattern to look for: {rule}.",
        "Ouvrez une case dont on peut prouver qu'elle est sûre. Motif à chercher : {rule}.";
}
