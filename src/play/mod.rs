//! What the two-player games share: options, players, the turn loop, matches and the coach.

pub(crate) mod agent;
pub(crate) mod arena;
pub(crate) mod backend;
pub(crate) mod bench;
pub(crate) mod clock;
pub(crate) mod coach;
mod export;
pub(crate) mod formats;
pub(crate) mod interactive;
pub(crate) mod learning;
pub(crate) mod loading;
pub(crate) mod numbering;
pub(crate) mod opponents;
pub(crate) mod options;
pub(crate) mod palette;
pub(crate) mod pgn;
pub(crate) mod player;
pub(crate) mod player_spec;
pub(crate) mod players;
pub(crate) mod program;
pub(crate) mod protocol;
mod queries;
pub(crate) mod screen;
pub(crate) mod settings;
pub(crate) mod subcommands;
pub(crate) mod tables;
pub(crate) mod view;
