//! Fits the coach's curve of winning chances to games between the levels, then checks the curve
//! on other games: `cargo run --release --example calibrate gounki`.
//!
//! Seeds and node limits fix every game and score, so each run prints the same figures.

use std::error::Error;

use ludotheque::morpion::{Rule, Variant, VariantError};
use ludotheque::{Agent, Computer, Outcome, Playable, Record, awale, gounki, morpion};

/// The levels that meet. Most are equals, or a lead would tell who plays better, not who stands better.
const PAIRINGS: [[&str; 2]; 10] = [
    ["easy", "easy"],
    ["easy", "easy"],
    ["medium", "medium"],
    ["medium", "medium"],
    ["hard", "hard"],
    ["hard", "hard"],
    ["easy", "medium"],
    ["medium", "easy"],
    ["medium", "hard"],
    ["hard", "medium"],
];

/// For the fit, and again for the check.
const GAMES: u64 = 500;

/// A longer game is a draw.
const LONGEST_GAME: usize = 300;

/// The positions of one game tell much the same, so only so many are scored, evenly spaced.
const SAMPLES_PER_GAME: usize = 5;

/// A position, as the side to move sees it.
struct Sample {
    score: f64,
    /// The result, if the engine has proved it.
    proved: Option<f64>,
    /// What the side to move went on to get: 1, a half or 0.
    points: f64,
}

/// The log-odds of winning are `steepness * asinh(score / scale)`.
#[derive(Clone, Copy, Debug)]
struct Curve {
    steepness: f64,
    scale: f64,
}

impl Curve {
    fn chances(self, sample: &Sample) -> f64 {
        let log_odds: f64 = self.steepness * (sample.score / self.scale).asinh();
        sample.proved.unwrap_or(1.0 / (1.0 + (-log_odds).exp()))
    }

    fn log_loss(self, samples: &[Sample]) -> f64 {
        let loss = |sample: &Sample| {
            let chances: f64 = self.chances(sample).clamp(1e-6, 1.0 - 1e-6);
            -sample.points * chances.ln() - (1.0 - sample.points) * (1.0 - chances).ln()
        };
        samples.iter().map(loss).sum()
    }

    /// The likeliest curve of a grid.
    fn fit(samples: &[Sample]) -> Option<Curve> {
        let with_steepness = |tenths: u32| {
            (1..=200).map(move |step: u32| Curve {
                steepness: f64::from(tenths) / 10.0,
                scale: f64::from(20 * step),
            })
        };
        let curves = (2..=40).flat_map(with_steepness);
        let losses = curves.map(|curve| (curve.log_loss(samples), curve));
        Some(losses.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }
}

fn play<G: Playable>(start: &G, seed: u64) -> Result<Record<G>, Box<dyn Error>> {
    let [first, second]: [&str; 2] = PAIRINGS[seed as usize % PAIRINGS.len()];
    let mut players: [Computer<G>; 2] = [
        Computer::new(first, 2 * seed)?,
        Computer::new(second, 2 * seed + 1)?,
    ];
    let mut game: Record<G> = Record::new(start.clone());
    while game.moves().len() < LONGEST_GAME
        && let Some(mv) = players[game.position().turn().index()].choose(&game)
    {
        game.play(mv);
    }
    Ok(game)
}

fn samples<G: Playable>(
    start: &G,
    nodes: u64,
    first_seed: u64,
) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut engine: Computer<G> = Computer::new(&format!("r4:nodes={nodes}"), 0)?;
    let mut samples: Vec<Sample> = Vec::new();
    for seed in first_seed..first_seed + GAMES {
        let mut game: Record<G> = play(start, seed)?;
        let outcome: Option<Outcome> = game.outcome();
        let stride: usize = game.moves().len().div_ceil(SAMPLES_PER_GAME);
        while game.undo().is_some() {
            if !(game.moves().len() + seed as usize / PAIRINGS.len()).is_multiple_of(stride) {
                continue;
            }
            engine.new_game(0);
            let analysis = engine.analyse(&game).ok_or("the engine gave no move")?;
            samples.push(Sample {
                score: analysis.score().into(),
                proved: analysis.mate().map(|plies| f64::from(plies > 0)),
                points: match outcome {
                    Some(Outcome::Win(side)) => f64::from(side == game.position().turn()),
                    Some(Outcome::Draw) | None => 0.5,
                },
            });
        }
    }
    Ok(samples)
}

fn calibrate<G: Playable>(start: &G, nodes: u64) -> Result<(), Box<dyn Error>> {
    let curve: Curve = Curve::fit(&samples(start, nodes, 0)?).ok_or("no curve fits")?;
    println!("{curve:?}");
    // Each position counts for the side that is ahead, as the lower tenths mirror the upper ones.
    let mut tenths: [Vec<f64>; 5] = Default::default();
    for sample in samples(start, nodes, GAMES)? {
        let (chances, points): (f64, f64) = match curve.chances(&sample) {
            behind @ ..0.5 => (1.0 - behind, 1.0 - sample.points),
            ahead => (ahead, sample.points),
        };
        tenths[((10.0 * chances) as usize).min(9) - 5].push(points);
    }
    for (low, points) in (50..).step_by(10).zip(tenths) {
        let won: f64 = 100.0 * points.iter().sum::<f64>() / points.len() as f64;
        let (high, count): (u32, usize) = (low + 10, points.len());
        println!("called {low} to {high} %: {won:.0} % won, of {count} positions");
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let morpion = |rule: Rule| -> Result<morpion::Position, VariantError> {
        Ok(morpion::Position::new(Variant::new(15)?.with_rule(rule)))
    };
    // The nodes are those of the coach's first look at a position.
    match std::env::args().nth(1).as_deref() {
        Some("gounki") => calibrate(&gounki::Position::start(), 25_000),
        Some("awale") => calibrate(&awale::Position::default(), 70_000),
        Some("morpion") => calibrate(&morpion(Rule::Freestyle)?, 18_000),
        Some("exact") => calibrate(&morpion(Rule::Exact)?, 18_000),
        Some("renju") => calibrate(&morpion(Rule::Renju)?, 18_000),
        _ => Err("name a game: gounki, awale, morpion, exact or renju".into()),
    }
}
