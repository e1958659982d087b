//! Learning the network from nothing, by self-play.
//!
//! Each generation plays games with the latest network, then teaches it what its own search
//! found: how the games went, and which moves were best. The first one judges by the heuristic.

mod adam;
pub(super) mod command;
mod selfplay;
mod student;

use std::collections::VecDeque;
use std::sync::Arc;

use rand::RngExt;

use self::selfplay::{Lesson, SelfPlay};
use self::student::{Errors, Student};
use super::engine::network::Network;
use crate::chance::{self, Chance};

/// Lessons in one step of the weights.
const BATCH: usize = 256;

/// How many lessons are studied for each new one.
const REVISIONS: usize = 8;

const LEARNING_RATE: f32 = 0.004;

/// The oldest lessons are forgotten past this many, which take about 1.5 GB.
const MOST_LESSONS: usize = 800_000;

/// A training under way. The same seed and calls give the same weights.
struct School {
    chance: Chance,
    student: Student,
    selfplay: SelfPlay,
    /// `None` during the first generation.
    network: Option<Arc<Network>>,
    lessons: VecDeque<Lesson>,
    /// The lessons of this generation, not yet studied, and the games that gave them.
    fresh: Vec<Lesson>,
    fresh_games: usize,
    generation: usize,
    games: usize,
    positions: usize,
}

impl School {
    fn new(seed: u64) -> School {
        let mut chance: Chance = chance::seeded(seed);
        School {
            student: Student::new(&mut chance),
            chance,
            selfplay: SelfPlay::new(),
            network: None,
            lessons: VecDeque::new(),
            fresh: Vec::new(),
            fresh_games: 0,
            generation: 1,
            games: 0,
            positions: 0,
        }
    }

    /// Searches grow, like generations, as play gets worth copying.
    fn play_game(&mut self) {
        let nodes: u64 = (200 + 50 * self.generation as u64).min(900);
        let lessons: Vec<Lesson> =
            self.selfplay
                .game(self.network.as_ref(), nodes, &mut self.chance);
        self.positions += lessons.len();
        self.games += 1;
        self.fresh_games += 1;
        self.fresh.extend(lessons);
    }

    fn is_generation_over(&self) -> bool {
        self.fresh_games >= (200 + 50 * self.generation).min(800)
    }

    /// Ends a generation, and gives the errors made on its lessons before they were studied.
    fn study(&mut self) -> Errors {
        let errors: Errors = self.student.examine(&self.fresh);
        let (old, new): (usize, usize) = (self.lessons.len(), self.fresh.len());
        // Early lessons come from weak play, so a quarter as many are forgotten as are learnt.
        let forgotten: usize = (new / 4).max((old + new).saturating_sub(MOST_LESSONS));
        self.lessons.drain(..forgotten.min(old));
        self.lessons.extend(self.fresh.drain(..));

        let steps: usize = new * REVISIONS / BATCH;
        take_steps(&mut self.student, &self.lessons, steps, &mut self.chance);
        self.network = Some(Arc::new(self.network()));
        (self.generation, self.fresh_games) = (self.generation + 1, 0);
        errors
    }

    fn network(&self) -> Network {
        self.student.network()
    }
}

/// Takes so many steps, at a rate that falls to nothing.
fn take_steps(
    student: &mut Student,
    lessons: &VecDeque<Lesson>,
    steps: usize,
    chance: &mut Chance,
) {
    for step in 0..steps {
        let batch = (0..BATCH).map(|_| &lessons[chance.random_range(0..lessons.len())]);
        student.study(batch, LEARNING_RATE * (1.0 - step as f32 / steps as f32));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_one_network_and_it_predicts_games_that_it_has_not_seen() {
        let learn = || {
            let mut school = School::new(1);
            let errors = [(); 2].map(|()| {
                (0..20).for_each(|_| school.play_game());
                school.study().choice()
            });
            assert!(errors[1] < 0.95 * errors[0], "{errors:?}");
            school.network()
        };
        assert!(learn() == learn());
    }
}
