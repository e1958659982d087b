//! Learning the network from nothing, by self-play.
//!
//! Each generation plays games with the latest network, then teaches it what its own search
//! found: how the games went, and which moves were best. The first one judges by the heuristic.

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

/// The last generation studies this many times longer, ever more gently.
const LAST_STUDY: usize = 12;

const LEARNING_RATE: f32 = 0.004;

/// Trains a network. The same arguments give the same weights.
///
/// `report` hears of each generation: a line of figures, and the content of the weights file.
///
/// # Errors
/// The first one that `report` returns.
pub fn train<E>(
    seed: u64,
    generations: usize,
    mut report: impl FnMut(&str, &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let mut chance: Chance = chance::seeded(seed);
    let mut student: Student = Student::new(&mut chance);
    let mut selfplay: SelfPlay = SelfPlay::new();
    let mut network: Option<Arc<Network>> = None;
    let mut lessons: VecDeque<Lesson> = VecDeque::new();

    for generation in 1..=generations {
        let (games, nodes): (usize, u64) = effort(generation);
        let mut fresh: Vec<Lesson> = Vec::new();
        for _ in 0..games {
            fresh.extend(selfplay.game(network.as_ref(), nodes, &mut chance));
        }
        let errors: Errors = student.examine(&fresh);
        let new: usize = fresh.len();
        // Early lessons come from weak play, so a quarter as many are forgotten as are learnt.
        lessons.drain(..(new / 4).min(lessons.len()));
        lessons.extend(fresh);

        let length: usize = if generation == generations {
            LAST_STUDY
        } else {
            1
        };
        study(
            &mut student,
            &lessons,
            new * REVISIONS * length / BATCH,
            &mut chance,
        );
        let latest: &Network = network.insert(Arc::new(student.network()));
        let figures: String = format!("generation {generation}: {new} new lessons; {errors}");
        report(&figures, &latest.write())?;
    }
    Ok(())
}

/// The games of a generation, and the nodes for each move: both grow as play gets worth copying.
fn effort(generation: usize) -> (usize, u64) {
    (
        (200 + 50 * generation).min(800),
        (200 + 50 * generation as u64).min(900),
    )
}

/// Takes so many steps, at a rate that falls to nothing.
fn study(student: &mut Student, lessons: &VecDeque<Lesson>, steps: usize, chance: &mut Chance) {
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
            let (mut chance, mut selfplay) = (chance::seeded(1), SelfPlay::new());
            let mut student = Student::new(&mut chance);
            let mut lessons: Vec<Lesson> = (0..16)
                .flat_map(|_| selfplay.game(None, 50, &mut chance))
                .collect();
            let unseen = lessons.split_off(lessons.len() * 3 / 4);
            let before = student.examine(&unseen);
            study(&mut student, &lessons.into(), 25, &mut chance);
            assert!(student.examine(&unseen).choice < 0.8 * before.choice);
            student.network()
        };
        assert!(learn() == learn());
    }
}
