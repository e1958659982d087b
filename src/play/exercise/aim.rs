//! What an exercise asks, and whether a move meets that.

use std::sync::atomic::AtomicBool;

use crate::game::{self, Game};
use crate::play::coach::explain::Explain;
use crate::search::alphabeta::alpha_beta;
use crate::search::analysis::Analysis;
use crate::search::engine::{Engine, EngineConfig};
use crate::search::forced_win::{ForcedWins, Prover};
use crate::search::heuristic::Heuristic;
use crate::search::limits::Limits;
use crate::search::score::Score;
use crate::search::searchable::Searchable;

/// The search that picks a natural move among equals, and sees a win that is slower than asked.
pub(super) const NODES: u64 = 10_000;

/// A forced loss in more moves than this is past an exercise's point.
pub(super) const LONGEST_REFUTATION: u32 = 4;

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

/// Why a move misses its aim.
#[derive(Clone, Debug)]
pub(super) enum Miss<M> {
    /// It loses by force, by these moves. There are none if it ends the game.
    Loses(Vec<M>),
    /// After these moves, the aim is out of reach. There is at least one.
    Parried(Vec<M>),
    TooSlow,
    NotTheAim,
}

impl<G: ForcedWins + Explain> Aim<G> {
    /// What is left of it after a right move.
    pub(super) fn rest(&self) -> Option<Aim<G>> {
        match *self {
            Aim::Win(moves @ 2..) => Some(Aim::Win(moves - 1)),
            Aim::Gain {
                pieces,
                moves: moves @ 2..,
            } => Some(Aim::Gain {
                pieces,
                moves: moves - 1,
            }),
            _ => None,
        }
    }

    /// Judges a move at the end of `line`, which starts where the exercise does. If the aim takes
    /// more moves, it gives the opponent's best answer.
    pub(super) fn judge(&self, line: &[G], mv: G::Move) -> Result<Option<G::Move>, Miss<G::Move>> {
        let (position, mut prover): (&G, Prover<G>) = (game::current(line), Prover::new());
        let next: Vec<G> = [line, &[game::successor(line, mv)]].concat();
        let after: &G = game::current(&next);
        if let Aim::Win(moves) = *self
            && prover.wins_by(position, mv, moves)
        {
            return Ok(search(&next, NODES)
                .map(|liked| prover.longest_defence(after, moves - 1, liked.best_move())));
        } else if let Some(moves) = prover.loss_after(position, mv, LONGEST_REFUTATION) {
            return Err(Miss::Loses(winning_line(after.clone(), moves, &mut prover)));
        }
        match *self {
            Aim::Play(test) if !test(position, mv) => Err(Miss::NotTheAim),
            Aim::Play(_) | Aim::Defend => Ok(None),
            Aim::Win(moves) => Err(match search(&next, NODES) {
                Some(reply) if reply.mate().is_some_and(|plies| plies < 0) => Miss::TooSlow,
                Some(reply) if moves > 1 => Miss::Parried(vec![prover.longest_defence(
                    after,
                    moves - 1,
                    reply.best_move(),
                )]),
                _ => Miss::NotTheAim,
            }),
            Aim::Gain { pieces, moves } => judge_gain(next, pieces, 2 * moves - 1),
        }
    }

    /// A move that meets it. The engine's own is tried first, as it most often does.
    pub(super) fn solution(&self, line: &[G]) -> Option<G::Move> {
        let position: &G = game::current(line);
        if let Aim::Win(most) = *self {
            let mut prover: Prover<G> = Prover::new();
            let moves: u32 = prover.shortest_win(position, most)?;
            return prover.winning_move(position, moves);
        }
        let favourite: Option<G::Move> = search(line, NODES).map(|found| found.best_move());
        let others: G::Moves = position.legal_moves();
        favourite
            .into_iter()
            .chain(others.iter().copied())
            .find(|&mv| self.judge(line, mv).is_ok())
    }
}

/// Judges the last move of `line` by the count of pieces so many plies later.
fn judge_gain<G: Explain>(
    mut line: Vec<G>,
    pieces: i32,
    plies: u32,
) -> Result<Option<G::Move>, Miss<G::Move>> {
    let after: &G = game::current(&line);
    if let Some(outcome) = after.outcome() {
        return (outcome == game::Outcome::Win(!after.turn()))
            .then_some(None)
            .ok_or(Miss::NotTheAim);
    }
    let reply: Analysis<G::Move> = count_pieces(&line, plies, None);
    // The plain heuristic may count a little besides the pieces.
    if -reply.score() - line[0].estimate(Heuristic::Plain) > G::PIECE * pieces - G::PIECE / 2 {
        return Ok(plainest_defence(&line, plies, reply.score()));
    }
    let mut moves: Vec<G::Move> = Vec::new();
    for left in (1..=plies).rev() {
        if game::current(&line).outcome().is_none() {
            let mv: G::Move = count_pieces(&line, left, None).best_move();
            line.push(game::successor(&line, mv));
            moves.push(mv);
        }
    }
    Err(Miss::Parried(moves))
}

/// Of the replies that lose no more than the best, the one that leaves the fewest captures, as a
/// person would expect it to save what it can.
fn plainest_defence<G: Explain>(line: &[G], plies: u32, best: Score) -> Option<G::Move> {
    let captures_left = |&reply: &G::Move| {
        let next: G = game::successor(line, reply);
        let moves: G::Moves = next.legal_moves();
        moves.iter().filter(|&&mv| next.captured_by(mv) > 0).count()
    };
    let equals: Analysis<G::Move> = count_pieces(line, plies, Some(best - G::PIECE / 4));
    (equals.variations.iter().map(|own| own.first())).min_by_key(captures_left)
}

/// A win in so many moves played out to the end, against the longest defence.
fn winning_line<G: ForcedWins>(mut position: G, most: u32, prover: &mut Prover<G>) -> Vec<G::Move> {
    let mut line: Vec<G::Move> = Vec::new();
    while let Some(moves) = prover.shortest_win(&position, most)
        && let Some(attack) = prover.winning_move(&position, moves)
    {
        position.play(attack);
        line.push(attack);
        if let Some(&any) = position.candidates().first() {
            let defence: G::Move = prover.longest_defence(&position, moves - 1, any);
            position.play(defence);
            line.push(defence);
        }
    }
    line
}

/// Minimax on the count of pieces. Every move that reaches `floor` is listed after the best.
pub(super) fn count_pieces<G: Searchable>(
    line: &[G],
    plies: u32,
    floor: Option<Score>,
) -> Analysis<G::Move> {
    alpha_beta(
        line,
        plies,
        Heuristic::Plain,
        |best| floor.filter(|&floor| floor <= best),
        &AtomicBool::new(false),
    )
}

/// The engine's look at the end of `line`, unless the game is over.
pub(super) fn search<G: Searchable>(line: &[G], nodes: u64) -> Option<Analysis<G::Move>> {
    let limits: Limits = Limits::nodes(nodes);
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
