//! A two-player game's table of commands.

use std::time::Duration;

use super::backend::game::TwoPlayer;
use super::backend::saved_game;
use super::exercise::BoardExercise;
use super::loading::peek;
use super::options::{
    self, BEST, CLOCK, ENGINE, FIRST, FLIP, GREED, HASH, HOST, JOIN, MATCH, NAME, NO_OFFER,
    OPENING, OPENINGS, PACE, PERFT, RESET_RATING, REVIEW, SAVE, SECOND, THREADS, TIME, TUTOR,
    UNRATED, VARIED,
};
use super::player_spec::PlayerSpec;
use super::program::Program;
use super::protocol::host::Host;
use super::remote::launch::{Launched, launch};
use super::screen::TwoPlayerScreen;
use super::settings::Settings;
use super::tables::LazyTables;
use super::{arena, bench, book_growing, queries};
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::cli::options::{
    BENCH, COUNT, GRADE, JOBS, JSON, MOVES, NEW_GAME, OPEN, RESUME, RULES, SHOW, TUI,
};
use crate::cli::subcommand::{CommandLine, Subcommand};
use crate::error::Failure;
use crate::i18n::messages;
use crate::session::{self, Ui, archive, practice};
use crate::storage::progress::{Event, Progress};
use crate::storage::saves::Saves;
use crate::terminal::console;
use crate::terminal::screen::Screen;

/// The pause between the moves of two computers, on a terminal.
const USUAL_PACE: Duration = Duration::from_millis(700);

/// The whole command line of a two-player game.
pub(crate) fn command_line<G: Program>() -> CommandLine {
    let start: &[Opt] = &options::of_the_start::<G>();
    let game: &[Opt] = &[start, &[RESUME, OPEN]].concat();
    let players: &[Opt] = &options::of_the_players::<G>();
    let club: &[Opt] = &options::of_club_play::<G>();
    let playing = |command: Subcommand| {
        command
            .taking(game)
            .taking(players)
            .taking(club)
            .taking(&[SAVE, TUTOR, UNRATED, FLIP, PACE, HOST, JOIN, NAME])
            .refusing(&[JSON])
    };
    let mut subcommands: Vec<Subcommand> = vec![
        playing(Subcommand::by_default(play::<G>)).taking(&[NO_OFFER]),
        playing(Subcommand::new(TUI, play::<G>)).taking(&[NEW_GAME]),
        Subcommand::new(SHOW, |invocation| {
            queries::show(invocation, &peek::<G>(G::NAME, invocation)?)
        })
        .taking(game)
        .taking(&[FIRST, SECOND, FLIP, JSON]),
        Subcommand::new(BEST, |invocation| {
            queries::best(invocation, &peek::<G>(G::NAME, invocation)?)
        })
        .taking(game)
        .taking(players)
        .taking(&[JSON]),
        Subcommand::new(PERFT, |invocation| {
            queries::perft(invocation, peek::<G>(G::NAME, invocation)?.record)
        })
        .taking(game)
        .taking(&[JSON]),
        Subcommand::new(REVIEW, |invocation| {
            queries::review(invocation, peek::<G>(G::NAME, invocation)?)
        })
        .needing(&[MOVES, RESUME, OPEN])
        .taking(game)
        .taking(G::TABLE_OPTIONS)
        .taking(&[FLIP, JSON, TIME, SAVE]),
        Subcommand::new(MATCH, |invocation| {
            arena::subcommand::run(invocation, peek::<G>(G::NAME, invocation)?)
        })
        .taking(game)
        .taking(players)
        .taking(club)
        .taking(&[OPENINGS, options::SPRT, JOBS, SAVE, JSON]),
        Subcommand::new(BENCH, bench::run::<G>)
            .taking(G::BENCH_OPTIONS)
            .taking(G::TABLE_OPTIONS)
            .taking(&[THREADS, HASH, JSON])
            .refusing(&[RESUME]),
        engine_command::<G>().refusing(&[RESUME]),
        Subcommand::new(RESET_RATING, reset_rating::<G>)
            .taking(G::VARIANT_OPTIONS)
            .refusing(&[RESUME, JSON]),
        book_growing::command::<G>().refusing(&[RESUME]),
    ];
    subcommands.extend(practice::subcommands::<BoardExercise<G>>(
        practise::<G>,
        &[RESUME],
    ));
    subcommands.extend(archive::subcommands::of::<TwoPlayer<G>>(
        play::<G>,
        &[game, &[SAVE]].concat(),
    ));
    subcommands.extend(
        G::own_commands()
            .into_iter()
            .map(|own| own.refusing(&[RESUME])),
    );
    let rules = |invocation: &Invocation| {
        let position: G = G::set_up(&invocation.args, None, None, None)?;
        invocation.print_text(&position.rules(invocation.console.display))
    };
    CommandLine {
        manual: options::manual::<G>(),
        subcommands,
        rules: Subcommand::new(RULES, rules)
            .taking(G::VARIANT_OPTIONS)
            .taking(&[JSON]),
        strict: [
            &[OPENINGS, HOST, JOIN, NAME, COUNT, GRADE],
            G::STRICT_OPTIONS,
        ]
        .concat(),
        // A resumed game has its own start and variant.
        clashes: vec![
            (RESUME, start.to_vec()),
            (
                OPEN,
                [start, &[RESUME, HOST, JOIN, OPENING, OPENINGS, NEW_GAME]].concat(),
            ),
            // The terms are the host's, and the coach is off.
            (
                JOIN,
                [
                    start,
                    &[HOST, FIRST, SECOND, CLOCK, OPENING, TUTOR, NEW_GAME],
                ]
                .concat(),
            ),
            (HOST, vec![TUTOR, NEW_GAME]),
            (OPENINGS, vec![MOVES]),
            (OPENING, vec![OPENINGS, RESUME]),
        ],
        check: check::<G>,
    }
}

/// `--engine`, which plays as `-b` says.
pub(crate) fn engine_command<G: Program>() -> Subcommand {
    let serve = |invocation: &Invocation| {
        let settings: Settings = options::settings(&invocation.args, Settings::default())?;
        let [player, _]: [PlayerSpec; 2] =
            options::players::<G>(&invocation.args, settings, ["r4", "h"])?;
        G::serve(
            Host::new(player.computer()?, G::tables(invocation), invocation.seed)?,
            invocation,
        )
    };
    let mut takes: Vec<Opt> = options::of_the_players::<G>();
    takes.retain(|&option| option != SECOND);
    Subcommand::new(ENGINE, serve)
        .taking(&takes)
        .taking(&G::start_options())
        .refusing(&[JSON])
}

fn check<G: Program>(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. } = invocation;
    options::players::<G>(
        args,
        options::settings(args, Settings::default())?,
        ["h", "h"],
    )?;
    options::time_control(args)?;
    args.requires_one_of(&NAME, &[HOST, JOIN, RESUME])?;
    if args.has(&GREED) && !args.has(&VARIED) && !args.has(&RESUME) {
        console.warn(&greed_without_a(console.lang()));
    }
    Ok(())
}

fn practise<G: Program>(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. } = invocation;
    let open = || Ok((Screen::open(console.display)?, G::screen_board(args)));
    practice::run::<BoardExercise<G>, _>(invocation, || args.has(&TUI).then(open).transpose())
}

fn reset_rating<G: Program>(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { args, console, .. } = invocation;
    let variant: String = G::set_up(args, None, None, None)?.variant_words();
    let game: String = format!(
        "{} {}",
        G::TITLE,
        G::variant_label(&variant, console.lang())
    );
    Progress::load(G::NAME)?.add(Event::Reset(variant))?;
    console.say(&rating_afresh(console.lang(), game.trim_end()))
}

fn play<G: Program>(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation {
        args,
        console,
        seed,
    } = invocation;
    let mut saves: Saves = Saves::of(G::NAME, saved_game::VERSION);
    let (saved, remote): Launched<G> = launch(invocation, &mut saves)?;
    let on_screen: bool =
        args.has(&TUI) || (saved.preferences.full_screen && console::is_capable_terminal());
    let tables: LazyTables<G> = G::tables(invocation);
    if on_screen {
        // A warning about them would spoil the screen.
        tables.get();
    }
    let game: TwoPlayer<G> = TwoPlayer::new(saved, tables, *seed, console.display)?
        .paced(options::pace(args, USUAL_PACE)?)
        .linked(G::NAME, remote);
    let ui: Ui<TwoPlayer<G>> = if on_screen {
        let board: TwoPlayerScreen<G> = TwoPlayerScreen::new(G::screen_board(args));
        Ui::screen(Screen::open(console.display)?, Box::new(board), args)
    } else {
        Ui::Prompt
    };
    session::run(game, Some(saves), ui, console)
}

messages! {
    rating_afresh(game: &str) => "{game}: your rating starts afresh.", "{game} : votre classement est réinitialisé.";
    greed_without_a() => "note: -g has no effect without -a", "remarque : -g est sans effet sans -a";
}
