//! From a two-player game's command line to what it asks for.

use std::process::ExitCode;

use super::coach::review;
use super::options::{
    self, BEST, ENGINE, GREED, MATCH, OPENINGS, PERFT, POSITION, REVIEW, TUI, TURN, VARIED,
};
use super::player::{Method, Player, Settings};
use super::session::preferences::Preferences;
use super::session::stored::{self, Stored};
use super::session::table::Table;
use super::session::turns;
use super::tabletop::Tabletop;
use super::{agent, arena, bench, queries};
use crate::game::Side;
use crate::record::game::Record;
use crate::record::loaded::Loaded;
use crate::record::saves::{self, Saves};
use crate::record::text::{self, Text};
use crate::terminal::args::Args;
use crate::terminal::failure::Failure;
use crate::terminal::language::messages;
use crate::terminal::manual::Opt;
use crate::terminal::program::options::{BENCH, JSON, MOVES, RESUME, SHOW};
use crate::terminal::program::{self, Invocation};

/// The whole program of a two-player game.
pub(crate) fn main<G: Tabletop>() -> ExitCode {
    let rules = |invocation: &Invocation| {
        Ok(G::set_up(&invocation.args, None, None)?.rules(invocation.console.look))
    };
    program::run(options::manual::<G>(), rules, dispatch::<G>)
}

fn dispatch<G: Tabletop>(invocation: &Invocation) -> Result<(), Failure> {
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
        let [player, _]: [Player; 2] = options::players::<G>(
            args,
            options::settings(args, Settings::default())?,
            ["r4", "h"],
        )?;
        let method: Method = player
            .method
            .ok_or_else(|| Failure::usage(agent::not_a_computer))?;
        return G::serve(
            load::<G>(invocation)?.position().clone(),
            &method,
            invocation,
        );
    }

    let mut saves: Saves = Saves::of(G::NAME, stored::VERSION);
    let is_query: bool = command.is_some_and(|command| command != TUI);
    let game: Stored<G> = match (args.has(&RESUME), is_query) {
        (false, _) => fresh(invocation)?,
        (true, true) => resumed(saves.peek(&invocation.console, Stored::read), args)?,
        (true, false) => resumed(saves.resume(&invocation.console, Stored::read), args)?,
    };
    match command {
        Some(SHOW) => queries::show(invocation, &game),
        Some(PERFT) => queries::perft(invocation, game.record),
        Some(BEST) => queries::best(invocation, &game),
        Some(REVIEW) => review::run(invocation, &game.record),
        Some(MATCH) => arena::command::run(invocation, game.record, &game.players),
        _ => {
            let mut table: Table<G> = Table::new(game, saves, invocation)?;
            let played: Result<(), Failure> =
                G::FULL_SCREEN
                    .filter(|_| args.has(&TUI))
                    .unwrap_or(turns::run)(&mut table, invocation);
            table.leave(&invocation.console, played)
        }
    }
}

/// Refuses options that contradict each other, and gives the one that says what to do, if any.
fn check_usage<G: Tabletop>(invocation: &Invocation) -> Result<Option<Opt>, Failure> {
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
pub(crate) fn load<G: Tabletop>(invocation: &Invocation) -> Result<Record<G>, Failure> {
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

fn fresh<G: Tabletop>(invocation: &Invocation) -> Result<Stored<G>, Failure> {
    let args: &Args = &invocation.args;
    let settings: Settings = options::settings(args, Settings::default())?;
    let players: [Player; 2] = options::players::<G>(args, settings, ["h", "h"])?;
    Ok(Stored {
        record: load(invocation)?,
        players,
        settings,
        preferences: Preferences::default().with(args),
    })
}

/// A saved game, with whatever the command line changes in it.
fn resumed<G: Tabletop>(saved: Option<Stored<G>>, args: &Args) -> Result<Stored<G>, Failure> {
    let saved: Stored<G> = saved.ok_or_else(|| Failure::trouble(saves::nothing_to_resume))?;
    let settings: Settings = options::settings(args, saved.settings)?;
    let players: [Player; 2] = options::players::<G>(
        args,
        settings,
        saved.players.each_ref().map(|player| player.spec.as_str()),
    )?;
    Ok(Stored {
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
