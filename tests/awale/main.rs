//! Awalé, through its library and its program.

mod engine;
mod files;
mod learning;
mod prompt;
mod rules;
mod screen;
#[path = "../support/mod.rs"]
mod support;

fn home() -> support::Home {
    support::Home::new(env!("CARGO_BIN_EXE_awale"))
}

/// A game from PlayStrategy (MIT licence) whose last ply repeats a position, for 23-25.
const CYCLE: &str = "FfCbBcFfAaAdCcBdFaCbAfAcBeAaDcAfAeAbCcDeEdBfEdBeCcDdAeDaBbEdFeCaEbDdEeBcCfDeAaCbDdEf\
                     BeAbDaFeEaCdBeDcEeCdDbEcFeAbBaCfBdAeBcCbEeDdEcFfBeAbCdEaBeDcEbC";

/// South captures 5 seeds with `F`, which wins 26-20.
const WIN_IN_ONE: &str = "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S";
