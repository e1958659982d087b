//! The game that a command line describes: a fresh one, or one that was saved.

use std::path::Path;

use super::backend::opening::open_by_swap2;
use super::backend::preferences::Preferences;
use super::backend::saved_game::{self, SavedGame};
use super::backend::study::Study;
use super::clock::game_clock::GameClock;
use super::formats::{self, Formats};
use super::interactive::Interactive;
use super::options::{self, OPENING, POSITION, SAVE, TURN};
use super::player_spec::PlayerSpec;
use super::settings::Settings;
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Manual, Opt};
use crate::cli::options::{GAME, MOVES, RESUME};
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, Phrase, messages};
use crate::record::Record;
use crate::session::archive::subcommands::opened;
use crate::storage::archive::help::{Help, HelpUsed};
use crate::storage::games;
use crate::storage::move_list::Loaded;
use crate::storage::saves::Saves;
use crate::storage::text::Text;

/// A command line that says nothing, since a file that is opened later owes nothing to the first.
const NO_OPTIONS: Manual = Manual {
    name: "",
    summary: Phrase::new("", ""),
    examples: Vec::new(),
    sections: Vec::new(),
    glossaries: Vec::new(),
};

/// The game that `-c`, `--turn`, `-t` and `--game` describe.
pub(crate) fn load<G: Formats>(invocation: &Invocation) -> Result<Record<G>, Failure> {
    let args: &Args = &invocation.args;
    let turn: Option<Side> = args.choice(&TURN, &Side::BOTH)?;
    let wanted: Option<usize> = args.number(&GAME, 1..=usize::MAX)?;
    args.requires_one_of(&GAME, &[MOVES])?;
    with_file::<G, _>(invocation, &POSITION, |position| {
        with_file::<G, _>(invocation, &MOVES, |file| {
            let Some(file) = file else {
                return Ok(Record::new(G::set_up(args, position, None, turn)?));
            };
            if saves_over_its_source(args) && G::games(file, args).nth(1).is_some() {
                return Err(file.refuse(would_lose_games));
            }
            read_game(file, wanted, args, |moves| {
                G::set_up(args, position, Some(moves), turn)
            })
        })
    })
}

/// One game of a file, from the start that `set_up` gives it.
fn read_game<G: Formats>(
    file: &Text,
    wanted: Option<usize>,
    args: &Args,
    set_up: impl FnOnce(&Text) -> Result<G, Failure>,
) -> Result<Record<G>, Failure> {
    let moves: Text = games::choose(file, G::games(file, args), wanted)?;
    let Loaded {
        mut record,
        ignored,
    } = G::read_record(set_up(&moves)?, &moves, args)?;
    if ignored > 0 {
        let plies: usize = record.moves().len();
        file.note(move |lang| runs_on(lang, plies, ignored));
    }
    formats::apply_stated_result(&mut record, &moves);
    Ok(record)
}

/// What `load` opens, with the notes made on it: a game as `-t` alone reads it; failing that, one
/// that does not state its start and is played from `start`; or else a position.
pub(super) fn open<G: Formats>(
    typed: &Path,
    start: &G,
    lang: Lang,
) -> Result<(Record<G>, Vec<String>), Failure> {
    let (path, wanted): (&Path, Option<usize>) = without_game_number(typed);
    let args: &Args = &Args::parse(&NO_OPTIONS, &[])?;
    let as_game = |file: &Text| {
        read_game(file, wanted, args, |moves| {
            G::set_up(args, None, Some(moves), None)
        })
    };
    let from_start = |file: &Text| {
        read_game(file, wanted, args, |moves| {
            let stated: G = G::set_up(args, None, Some(moves), None)?;
            Ok(if stated.header().is_empty() {
                start.clone()
            } else {
                stated
            })
        })
    };
    let as_position = |file: &Text| G::set_up(args, Some(file), None, None).map(Record::new);
    games::read_or_name_format(path, G::FORMAT_NAMES, |bytes| {
        let attempt = |read: &dyn Fn(&Text) -> Result<Record<G>, Failure>| {
            let file: Text = Text::decode(path, bytes);
            read(&file).map(|record| (record, file.take_notes(lang)))
        };
        attempt(&as_game).or_else(|failure| {
            attempt(&from_start)
                .or_else(|_| attempt(&as_position))
                .map_err(|_| failure)
        })
    })
}

/// Parts `games.pgn --game 2`, as the note on a file of several games has it typed.
fn without_game_number(typed: &Path) -> (&Path, Option<usize>) {
    let parts = typed
        .to_str()
        .and_then(|typed| typed.rsplit_once(&format!(" {} ", GAME.flag())));
    match parts.map(|(name, number)| (name, number.trim().parse())) {
        Some((name, Ok(number @ 1..))) if !typed.exists() => (Path::new(name), Some(number)),
        _ => (typed, None),
    }
}

/// Whether `-s` names the file of `-t`.
fn saves_over_its_source(args: &Args) -> bool {
    args.name_one_file(&MOVES, &SAVE)
}

/// Gives `read` the file of an option, if there is one, then shows the notes made on it.
fn with_file<G: Formats, T>(
    invocation: &Invocation,
    option: &Opt,
    read: impl FnOnce(Option<&Text>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let Some(path) = invocation.args.path(option) else {
        return read(None);
    };
    games::read_or_name_format(&path, G::FORMAT_NAMES, |bytes| {
        let text: Text = Text::decode(&path, bytes);
        read(Some(&text)).inspect(|_| text.report_notes(&invocation.console))
    })
}

/// The game that the options describe. `absent` are the players where `-b` and `-n` name none.
pub(crate) fn fresh<G: Interactive>(
    invocation: &Invocation,
    absent: [&str; 2],
) -> Result<SavedGame<G>, Failure> {
    let args: &Args = &invocation.args;
    let settings: Settings = options::settings(args, Settings::default())?;
    let players: [PlayerSpec; 2] = options::players::<G>(args, settings, absent)?;
    let sits_second: bool =
        G::CAN_TURN && players.each_ref().map(PlayerSpec::is_person) == [false, true];
    let viewer: Side = if sits_second {
        Side::Second
    } else {
        Side::First
    };
    let mut record: Record<G> = load(invocation)?;
    if args.choice(&OPENING, &[false, true])? == Some(true) {
        open_by_swap2(&mut record)?;
    }
    Ok(SavedGame {
        help: HelpUsed::default().with(Help::Loaded, !record.is_empty()),
        clock: clock_of(args, GameClock::of_record(&record), &mut record)?,
        record,
        study: Study::default(),
        players,
        settings,
        preferences: Preferences {
            viewer,
            saves_over_source: saves_over_its_source(args),
            ..Preferences::default()
        }
        .with(args),
    })
}

/// The game of `--open`, or else a fresh one.
pub(super) fn archived_or_fresh<G: Interactive>(
    invocation: &Invocation,
) -> Result<SavedGame<G>, Failure> {
    match opened(invocation, saved_game::VERSION, SavedGame::read_archived)? {
        Some(archived) => resumed(archived, &invocation.args),
        None => fresh(invocation, ["h", "h"]),
    }
}

/// A saved game, with whatever the command line changes in it.
pub(super) fn resumed<G: Interactive>(
    mut saved: SavedGame<G>,
    args: &Args,
) -> Result<SavedGame<G>, Failure> {
    let settings: Settings = options::settings(args, saved.settings)?;
    let players: [PlayerSpec; 2] = options::players::<G>(
        args,
        settings,
        saved.players.each_ref().map(|player| player.spec.as_str()),
    )?;
    Ok(SavedGame {
        help: saved.help.with(Help::Opponent, players != saved.players),
        clock: clock_of(args, saved.clock, &mut saved.record)?,
        record: saved.record,
        study: saved.study,
        players,
        settings,
        preferences: saved.preferences.with(args),
    })
}

/// The clock that a game already has, unless `--clock` asks for another.
fn clock_of<G: Formats>(
    args: &Args,
    own: Option<GameClock>,
    record: &mut Record<G>,
) -> Result<Option<GameClock>, Failure> {
    Ok(match options::time_control(args)? {
        Some(control) if own.is_none_or(|own| own.control != control) => {
            Some(GameClock::set_for(record, control))
        }
        _ => own,
    })
}

/// The game for a command that prints and exits, which leaves a save where it is.
pub(super) fn peek<G: Interactive>(
    program: &'static str,
    invocation: &Invocation,
) -> Result<SavedGame<G>, Failure> {
    if !invocation.args.has(&RESUME) {
        return archived_or_fresh(invocation);
    }
    let saves: Saves = Saves::of(program, saved_game::VERSION);
    resumed(
        saves
            .peek(&invocation.console, SavedGame::read)
            .ok_or_else(|| saves.nothing_to_resume())?,
        &invocation.args,
    )
}

messages! {
        would_lose_games() =>
        "it holds several games, and -s would replace them with one: give -s another file",
        "il contient plusieurs parties, que -s remplacerait par une seule : donnez un autre fichier à -s";
    runs_on(plies: usize, ignored: usize) =>
        "it runs on after the game ended at ply {plies}; plies ignored: {ignored}",
        "il continue après la fin de la partie, au demi-coup {plies} ; demi-coups ignorés : {ignored}";
}
