//! From a two-player game's command line to what it asks for.

use std::process::ExitCode;

use super::backend::game::TwoPlayer;
use super::backend::preferences::Preferences;
use super::backend::saved_game::{self, SavedGame};
use super::coach::review;
use super::options::{
    self, BEST, ENGINE, GREED, MATCH, OPENINGS, PERFT, POSITION, REVIEW, TUI, TURN, VARIED,
};
use super::player_spec::{PlayerSpec, Settings};
use super::program::Program;
use super::{arena, bench, queries};
use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::cli::options::{BENCH, JSON, MOVES, RESUME, SHOW};
use crate::cli::program::{self, Invocation};
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::messages;
use crate::record::Record;
use crate::session::{self, Ui};
use crate::storage::move_list::Loaded;
use crate::storage::saves::{self, Saves};
use crate::storage::text::{self, Text};
use crate::terminal::screen::Screen;

/// The whole program of a two-player game.
pub(crate) fn main<G: Program>() -> ExitCode {
    let rules = |invocation: &Invocation| {
        Ok(G::set_up(&invocation.args, None, None)?.rules(invocation.console.display))
    };
    program::run(options::manual::<G>(), rules, dispatch::<G>)
}

fn dispatch<G: Program>(invocation: &Invocation) -> Result<(), Failure> {
    let args: &Args = &invocation.args;
    let command: Option<Opt> = check_usage::<G>(invocation)?;
    G::prepare(invocation)?;
    if let Some((_, run)) = G::OWN_COMMANDS.iter().find(|(option, _)| args.has(option)) {
        return run(invocation);
    }
    if command == Some(BENCH) {
        return bench::run::<G>(invocation);
    }
    if command == Some(ENGINE) || (command.is_none() && G::is_engine_by_name()) {
        let [player, _]: [PlayerSpec; 2] = options::players::<G>(
            args,
            options::settings(args, Settings::default())?,
            ["r4", "h"],
        )?;
        return G::serve(
            load::<G>(invocation)?.position().clone(),
            player.computer()?,
            invocation,
        );
    }

    let mut saves: Saves = Saves::of(G::NAME, saved_game::VERSION);
    let is_query: bool = command.is_some_and(|command| command != TUI);
    let game: SavedGame<G> = match (args.has(&RESUME), is_query) {
        (false, _) => fresh(invocation, ["h", "h"])?,
        (true, true) => resumed(saves.peek(&invocation.console, SavedGame::read), args)?,
        (true, false) => resumed(saves.resume(&invocation.console, SavedGame::read), args)?,
    };
    match command {
        Some(SHOW) => queries::show(invocation, &game),
        Some(PERFT) => queries::perft(invocation, game.record),
        Some(BEST) => queries::best(invocation, &game),
        Some(REVIEW) => review::run(invocation, &game.record),
        Some(MATCH) => arena::subcommand::run(invocation, game.record, &game.players),
        _ => {
            let game: TwoPlayer<G> =
                TwoPlayer::new(game, invocation.seed, invocation.console.display)?;
            let ui: Ui<TwoPlayer<G>> = match G::FULL_SCREEN.filter(|_| args.has(&TUI)) {
                Some(board) => Ui::Screen(
                    Screen::open(invocation.console.display)?,
                    board(game.record(), args),
                ),
                None => Ui::Prompt,
            };
            session::run(game, Some(saves), ui, &invocation.console)
        }
    }
}

/// Refuses options that contradict each other, and gives the one that says what to do, if any.
fn check_usage<G: Program>(invocation: &Invocation) -> Result<Option<Opt>, Failure> {
    let args: &Args = &invocation.args;
    let mut commands: Vec<Opt> = vec![SHOW, BEST, PERFT, REVIEW, MATCH, BENCH];
    commands.extend(G::OWN_COMMANDS.iter().map(|&(option, _)| option));
    args.requires_one_of(&JSON, &commands)?;
    commands.extend([ENGINE, TUI]);
    args.at_most_one(&commands)?;
    let command: Option<Opt> = commands.into_iter().find(|option| args.has(option));

    // A resumed game has its own start and variant.
    args.excludes(&RESUME, &[POSITION, MOVES, TURN, ENGINE, BENCH])?;
    G::manual()
        .sections
        .iter()
        .try_for_each(|section| args.excludes(&RESUME, &section.options))?;
    args.requires(&OPENINGS, &MATCH)?;
    args.excludes(&OPENINGS, &[MOVES])?;
    if !args.has(&RESUME) {
        args.requires(&REVIEW, &MOVES)?;
    }
    invocation.jobs()?;
    options::players::<G>(
        args,
        options::settings(args, Settings::default())?,
        ["h", "h"],
    )?;
    if args.has(&GREED) && !args.has(&VARIED) && !args.has(&RESUME) {
        invocation
            .console
            .warn(&greed_without_a(invocation.console.lang()));
    }
    Ok(command)
}

/// The game that `-c`, `--turn` and `-t` describe.
pub(crate) fn load<G: Program>(invocation: &Invocation) -> Result<Record<G>, Failure> {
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
pub(crate) fn fresh<G: Program>(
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
fn resumed<G: Program>(saved: Option<SavedGame<G>>, args: &Args) -> Result<SavedGame<G>, Failure> {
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

messages! {
    greed_without_a() => "note: -g has no effect without -a", "remarque : -g est sans effet sans -a";
    runs_on(path: &str, plies: usize, ignored: usize) =>
        "note: {path} runs on after the game ended at ply {plies}; plies ignored: {ignored}",
        "remarque : {path} continue après la fin de la partie, au demi-coup {plies} ; demi-coups ignorés : {ignored}";
}
