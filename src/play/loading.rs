//! The game that a command line describes: a fresh one, or one that was saved.

use super::backend::preferences::Preferences;
use super::backend::saved_game::{self, SavedGame};
use super::formats::Formats;
use super::interactive::Interactive;
use super::options::{self, POSITION, TURN};
use super::player_spec::PlayerSpec;
use super::settings::Settings;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::options::{MOVES, RESUME};
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::messages;
use crate::record::Record;
use crate::storage::move_list::Loaded;
use crate::storage::saves::{self, Saves};
use crate::storage::text::{self, Text};

/// The game that `-c`, `--turn` and `-t` describe.
pub(crate) fn load<G: Formats>(invocation: &Invocation) -> Result<Record<G>, Failure> {
    let Invocation { args, console, .. } = invocation;
    let turn: Option<Side> = args.choice(&TURN, &Side::BOTH)?;
    let file: Option<Text> = args
        .path(&POSITION)
        .map(|path| Text::open(&path))
        .transpose()?;
    let start: G = G::set_up(args, file.as_ref(), turn)?;
    let Some(path) = args.path(&MOVES) else {
        return Ok(Record::new(start));
    };
    let Loaded { record, ignored } = G::read_record(start, &Text::open(&path)?, args)?;
    if ignored > 0 {
        console.warn(&runs_on(
            console.lang(),
            &text::name_of(&path),
            record.moves().len(),
            ignored,
        ));
    }
    Ok(record)
}

/// The game that the options describe. `absent` are the players where `-b` and `-n` name none.
pub(crate) fn fresh<G: Interactive>(
    invocation: &Invocation,
    absent: [&str; 2],
) -> Result<SavedGame<G>, Failure> {
    let args: &Args = &invocation.args;
    let settings: Settings = options::settings(args, Settings::default())?;
    let players: [PlayerSpec; 2] = options::players::<G>(args, settings, absent)?;
    Ok(SavedGame {
        record: load(invocation)?,
        players,
        settings,
        preferences: Preferences::default().with(args),
    })
}

/// A saved game, with whatever the command line changes in it.
pub(super) fn resumed<G: Interactive>(
    saved: Option<SavedGame<G>>,
    args: &Args,
) -> Result<SavedGame<G>, Failure> {
    let saved: SavedGame<G> = saved.ok_or_else(|| Failure::trouble(saves::nothing_to_resume))?;
    let settings: Settings = options::settings(args, saved.settings)?;
    let players: [PlayerSpec; 2] = options::players::<G>(
        args,
        settings,
        saved.players.each_ref().map(|player| player.spec.as_str()),
    )?;
    Ok(SavedGame {
        record: saved.record,
        players,
        settings,
        preferences: saved.preferences.with(args),
    })
}

/// The game for a command that prints and exits, which leaves a save where it is.
pub(super) fn peek<G: Interactive>(
    program: &'static str,
    invocation: &Invocation,
) -> Result<SavedGame<G>, Failure> {
    if !invocation.args.has(&RESUME) {
        return fresh(invocation, ["h", "h"]);
    }
    let saves: Saves = Saves::of(program, saved_game::VERSION);
    resumed(
        saves.peek(&invocation.console, SavedGame::read),
        &invocation.args,
    )
}

messages! {
    runs_on(path: &str, plies: usize, ignored: usize) =>
        "note: {path} runs on after the game ended at ply {plies}; plies ignored: {ignored}",
        "remarque : {path} continue après la fin de la partie, au demi-coup {plies} ; demi-coups ignorés : {ignored}";
}
