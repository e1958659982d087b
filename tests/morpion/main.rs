//! Morpion, through its library and as its users run it.

mod coach;
mod files;
mod other_programs;
mod players;
mod prompt;
mod protocol;
mod renju;
mod renju_rules;
mod round_trip;
mod rules;
mod screen;
#[path = "../support/mod.rs"]
mod support;
mod swap2;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const PROGRAM: &str = env!("CARGO_BIN_EXE_morpion");

fn home() -> support::Home {
    support::Home::new(PROGRAM)
}

/// Copies of a sample, each with a few bytes changed, added or dropped.
fn mutations(sample: &str, count: usize) -> Vec<Vec<u8>> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut mutate = || {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..chance.random_range(1..4) {
            let place = chance.random_range(0..bytes.len());
            let byte = *b"0129,,.-/ \nXOx\x1b\xff\0".choose(&mut chance).unwrap();
            match chance.random_range(0..3) {
                0 => bytes[place] = byte,
                1 => bytes.insert(place, byte),
                _ => drop(bytes.remove(place)),
            }
        }
        bytes
    };
    (0..count).map(|_| mutate()).collect()
}
