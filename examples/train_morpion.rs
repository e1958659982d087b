//! Trains the five-in-a-row network by self-play: `train_morpion SEED GENERATIONS FILE`.
//!
//! The file is written again after each generation.

use std::error::Error;
use std::io::{self, Write};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [seed, generations, file] = arguments.as_slice() else {
        return Err("usage: train_morpion SEED GENERATIONS FILE".into());
    };
    ludotheque::morpion::train(seed.parse()?, generations.parse()?, |figures, weights| {
        fs::write(file, weights)?;
        writeln!(io::stderr(), "{figures}")
    })?;
    Ok(())
}
