//! Awalé, through its library and its program.

mod coach;
mod engine;
mod files;
mod learning;
mod ogn;
mod prompt;
mod round_trip;
mod rules;
mod screen;
#[path = "../support/mod.rs"]
mod support;

fn home() -> support::Home {
    support::Home::new(env!("CARGO_BIN_EXE_awale"))
}

/// The moves that `--show` finds with these arguments, as one word.
fn history(home: &support::Home, args: &str) -> String {
    let game = home.json(&format!("--show {args}"));
    let moves = game["history"].as_array().unwrap().iter();
    moves.map(|mv| mv.as_str().unwrap()).collect()
}

/// A game from PlayStrategy (MIT licence) whose last ply repeats a position, for 23-25.
const CYCLE: &str = "FfCbBcFfAaAdCcBdFaCbAfAcBeAaDcAfAeAbCcDeEdBfEdBeCcDdAeDaBbEdFeCaEbDdEeBcCfDeAaCbDdEf\
                     BeAbDaFeEaCdBeDcEeCdDbEcFeAbBaCfBdAeBcCbEeDdEcFfBeAbCdEaBeDcEbC";

/// South captures 5 seeds with `F`, which wins 26-20.
const WIN_IN_ONE: &str = "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S";
