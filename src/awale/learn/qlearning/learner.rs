//! Q-learning by self-play, the same for both learners.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::features::PatternWeights;
use super::table::QTable;
use crate::awale::rules::board::{Board, House, ROW};
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::{self, Rule};
use crate::game::{self, Game, Outcome, Side};
use crate::random::Rng;

/// How a learner learns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hyperparameters {
    /// The share of each error that is corrected.
    pub(crate) rate: f32,
    /// What a seed is worth when it comes one ply later.
    pub(crate) discount: f32,
    /// The share of moves that are played at random.
    pub(crate) exploration: f32,
    /// The most memory that a table may take.
    pub(crate) megabytes: usize,
}

impl Default for Hyperparameters {
    fn default() -> Hyperparameters {
        Hyperparameters {
            rate: 0.1,
            discount: 0.995,
            exploration: 0.1,
            megabytes: 32,
        }
    }
}

/// Where the worth of moves is kept.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum QFunction {
    Features(PatternWeights),
    Table(QTable),
}

/// An agent that plays by what it has learnt, with no search.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Learner {
    pub(crate) q: QFunction,
    /// The rule that it trains under.
    pub(crate) rule: Rule,
    /// The games that it has trained on.
    pub(crate) games: u64,
}

/// A legal move, where it leads, and its Q: the seeds that its player can expect to gain.
#[derive(Clone, Copy)]
struct Choice {
    place: usize,
    left: Board,
    captured: u8,
    worth: f32,
}

type Choices = ArrayVec<Choice, ROW>;

impl Learner {
    fn choices(&self, board: Board, rule: Rule, mover: Side) -> Choices {
        let known: [f32; ROW] = match &self.q {
            QFunction::Table(table) => table.worths(board),
            QFunction::Features(_) => [0.0; ROW],
        };
        let choice = |place: usize| {
            let (left, captured): (Board, u8) = rule.play(board, place, mover);
            let worth: f32 = match &self.q {
                QFunction::Features(features) => f32::from(captured) + features.worth(left),
                QFunction::Table(_) => known[place],
            };
            Choice {
                place,
                left,
                captured,
                worth,
            }
        };
        variant::playable(board).map(choice).collect()
    }

    /// Plays one game against itself, learning from each move.
    ///
    /// It sees only the houses, so the game is played out past 25 seeds: every seed then counts
    /// alike, whatever the stores hold.
    pub(crate) fn train(&mut self, hyperparameters: Hyperparameters, rng: &mut Rng) {
        let (mut board, mut mover): (Board, Side) = (Position::default().board(), Side::First);
        let mut since_capture: Vec<(Board, Side)> = Vec::new();
        let mut choices: Choices = self.choices(board, self.rule, mover);
        while !choices.is_empty() {
            let chosen: Choice = if rng.random::<f32>() < hyperparameters.exploration {
                choices[rng.random_range(0..choices.len())]
            } else {
                best_of(&choices, rng)
            };
            since_capture.push((board, mover));
            if chosen.captured > 0 {
                since_capture.clear();
            }
            mover = !mover;
            choices = if since_capture.contains(&(chosen.left, mover)) {
                Choices::new()
            } else {
                self.choices(chosen.left, self.rule, mover)
            };
            // What the opponent gains next, the mover loses. At the end, that is the rows.
            let reply: Option<f32> = choices.iter().map(|choice| choice.worth).reduce(f32::max);
            let reply: f32 = reply.unwrap_or(chosen.left.row_lead() as f32);
            let target: f32 = f32::from(chosen.captured) - hyperparameters.discount * reply;
            self.correct(board, chosen, target, hyperparameters);
            board = chosen.left;
        }
        self.games = self.games.saturating_add(1);
    }

    fn correct(
        &mut self,
        board: Board,
        chosen: Choice,
        target: f32,
        hyperparameters: Hyperparameters,
    ) {
        // No move is worth more than the seeds in play. This also keeps a high rate from diverging.
        let most: f32 = board.total().into();
        let change: f32 = hyperparameters.rate * (target.clamp(-most, most) - chosen.worth);
        match &mut self.q {
            QFunction::Features(features) => features.adjust(chosen.left, change),
            QFunction::Table(table) => {
                table.adjust(
                    board,
                    chosen.place,
                    change,
                    QTable::capacity(hyperparameters.megabytes),
                );
            }
        }
    }

    /// Its move at the end of `line`, an unfinished game, and the final lead that it expects.
    pub(crate) fn choose(&self, line: &[Position], rng: &mut Rng) -> (House, f32) {
        let position: &Position = game::current(line);
        let mover: Side = position.turn();
        let mut choices: Choices = self.choices(position.board(), position.rule(), mover);
        for choice in &mut choices {
            // A move that ends the game needs no estimate.
            choice.worth = match game::successor(line, House::at(mover, choice.place)).outcome() {
                None => (position.lead() as f32 + choice.worth).clamp(1.0 - WON, WON - 1.0),
                Some(Outcome::Draw) => 0.0,
                Some(Outcome::Win(winner)) if winner == mover => WON,
                Some(Outcome::Win(_)) => -WON,
            };
        }
        let best: Choice = best_of(&choices, rng);
        (House::at(mover, best.place), best.worth)
    }
}

/// The lead that stands for a won game: more than all the seeds.
const WON: f32 = 100.0;

/// The choice of greatest worth; any of them when several are equal.
fn best_of(choices: &Choices, rng: &mut Rng) -> Choice {
    let mut best: Choices = Choices::new();
    for &choice in choices {
        if best.first().is_some_and(|first| choice.worth > first.worth) {
            best.clear();
        }
        if best.first().is_none_or(|first| choice.worth == first.worth) {
            best.push(choice);
        }
    }
    best[rng.random_range(0..best.len())]
}
