//! The game that the command line describes: a saved one, a layout, a list of moves, or a new one.

use std::path::PathBuf;

use super::backend::game::Player;
use super::batch;
use super::options::{
    self, BOMBS, COLS, EMOJI, FIRST_CLICK, FLAGS, LEVEL, LOAD, NO_GUESS, RECORD, REPLAY, ROWS,
    SAVE, TUTOR,
};
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::cli::options::{GAME, MOVES, RESUME, SEED};
use crate::demineur::formats::moves::{self, DealtByFile};
use crate::demineur::formats::save::{self, SavedGame, saves};
use crate::demineur::formats::{check_saveable, load_layout, play_file, replay};
use crate::demineur::rules::deal::Deal;
use crate::demineur::rules::game::Game;
use crate::demineur::rules::replay::Recording;
use crate::demineur::rules::{FirstClick, Setup};
use crate::error::Failure;
use crate::i18n::{Phrase, messages};
use crate::session::archive::subcommands::opened;
use crate::storage::games;
use crate::storage::saves::Saves;
use crate::storage::text::Text;

const MOVE_FILES: Phrase = Phrase::new(
    "lists of moves, ROW COL or f ROW COL",
    "les listes de coups, LIGNE COL ou f LIGNE COL",
);

/// The game of `--replay` or `--open`, or the one after the moves of `-t`. A saved one is taken over by
/// `claim` if that is given, and else only read.
pub(super) fn game(
    invocation: &Invocation,
    claim: Option<&mut Saves>,
) -> Result<(SavedGame, Player), Failure> {
    let args: &Args = &invocation.args;
    args.requires_one_of(&GAME, &[LOAD, MOVES])?;
    let recording: Option<Recording> = match args.path(&REPLAY) {
        Some(path) => Some(replay::load(&path)?),
        None => opened(invocation, save::VERSION, SavedGame::from_archive)?
            .map(|saved| saved.recording()),
    };
    let (mut saved, player): (SavedGame, Player) = match recording {
        Some(recording) => (
            SavedGame::of_recording(&recording),
            Player::Recorded(Box::new(recording)),
        ),
        None => (own_game(invocation, claim)?, Player::Person),
    };
    saved.preferences.emoji |= args.has(&EMOJI);
    saved.preferences.flags |= args.has(&FLAGS);
    saved.preferences.tutor |= args.has(&TUTOR);
    if let Some(path) = args.path(&SAVE) {
        check_saveable(&path, saved.game.board().setup())?;
    }
    if let Some(path) = args.path(&RECORD) {
        if let Some(source) = [REPLAY, LOAD]
            .into_iter()
            .find(|source| args.name_one_file(&RECORD, source))
        {
            return Err(Failure::usage(move |lang| {
                would_replace(lang, &source.flag())
            }));
        }
        replay::check_saveable(&path, saved.game.board().size())?;
    }
    Ok((saved, player))
}

fn own_game(invocation: &Invocation, claim: Option<&mut Saves>) -> Result<SavedGame, Failure> {
    let args: &Args = &invocation.args;
    match args.path(&MOVES) {
        Some(path) => games::read_or_name_format(&path, MOVE_FILES, |bytes| {
            // With both files, --game chooses among the boards.
            let wanted: Option<usize> = wanted_game(args)?.filter(|_| !args.has(&LOAD));
            let text: Text = Text::decode(&path, bytes);
            let chosen: Text = games::choose(&text, moves::games(&text), wanted)?;
            let saved: SavedGame = after_moves(invocation, claim, &chosen)?;
            text.report_notes(&invocation.console);
            Ok(saved)
        }),
        None => before_moves(invocation, claim, None),
    }
}

pub(super) fn wanted_game(args: &Args) -> Result<Option<usize>, Failure> {
    args.number(&GAME, 1..=usize::MAX)
}

/// The file of `--save`, unless it is that of `--load`: it holds the layout, and perhaps more.
pub(super) fn layout_file(invocation: &Invocation) -> Option<PathBuf> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    if let Some(source) = [LOAD, REPLAY]
        .iter()
        .find(|source| args.name_one_file(&SAVE, source))
    {
        console.warn(&already_saved(console.lang(), &source.flag()));
        return None;
    }
    args.path(&SAVE)
}

fn after_moves(
    invocation: &Invocation,
    claim: Option<&mut Saves>,
    text: &Text,
) -> Result<SavedGame, Failure> {
    let dealt: Option<DealtByFile> = DealtByFile::read(text)?;
    let mut saved: SavedGame = before_moves(invocation, claim, dealt.as_ref())?;
    let (deal, was_laid): (Deal, bool) = (saved.game.deal(), saved.game.is_laid());
    play_file(&mut saved.game, text)?;
    saved.log_moves();
    saved.helped = true;
    let is_given = |option: &Opt| invocation.args.has(option);
    if dealt.is_none() && ![LOAD, RESUME, SEED].iter().any(is_given) && saved.game.has_begun() {
        text.note(random_board);
    } else if dealt.is_some() && was_laid && saved.game.deal() != deal {
        text.note(laid_anew);
    }
    Ok(saved)
}

fn before_moves(
    invocation: &Invocation,
    claim: Option<&mut Saves>,
    dealt: Option<&DealtByFile>,
) -> Result<SavedGame, Failure> {
    let Invocation { args, console, .. }: &Invocation = invocation;
    if args.has(&RESUME) {
        let saved: Option<SavedGame> = match claim {
            Some(saves) => saves.resume(console, SavedGame::from_save),
            None => saves().peek(console, SavedGame::from_save),
        };
        let saved: SavedGame = saved.ok_or_else(|| saves().nothing_to_resume())?;
        check_same_bombs(dealt, &saved.game, &RESUME)?;
        return Ok(saved);
    }
    let loaded: Option<Game> = args
        .path(&LOAD)
        .map(|path| load_layout(&path, wanted_game(args)?))
        .transpose()?
        .map(|(game, text)| {
            text.report_notes(console);
            game
        });
    let game: Game = match (loaded, dealt) {
        (Some(loaded), None) => loaded,
        (Some(loaded), Some(by_file)) => {
            check_same_bombs(dealt, &loaded, &LOAD)?;
            Game::dealt(by_file.game.board().covered(), by_file.game.deal().fixed())
        }
        (None, Some(dealt)) => {
            check_options(invocation, dealt)?;
            dealt.game.clone()
        }
        (None, None) => {
            let setup: Setup = options::setup(args)?;
            batch::check_dealable(setup, invocation.seed)?;
            Game::new(setup, invocation.seed)
        }
    };
    Ok(SavedGame {
        seeded: args.has(&SEED) || dealt.is_some(),
        ..SavedGame::of(game)
    })
}

fn check_same_bombs(dealt: Option<&DealtByFile>, game: &Game, option: &Opt) -> Result<(), Failure> {
    match dealt {
        Some(dealt) if dealt.game.board().rows() != game.board().rows() => {
            Err(dealt.contradicted("layout", option.flag()))
        }
        _ => Ok(()),
    }
}

/// Refuses an option that asks for another board than the file's.
fn check_options(invocation: &Invocation, dealt: &DealtByFile) -> Result<(), Failure> {
    let args: &Args = &invocation.args;
    let setup: Setup = dealt.game.board().setup();
    let level: Option<[usize; 3]> = options::level(args)?;
    let measures: [(Opt, &str, usize); 3] = [
        (ROWS, "rows", setup.size().rows()),
        (COLS, "cols", setup.size().cols()),
        (BOMBS, "bombs", setup.bombs()),
    ];
    for (rank, (option, key, stated)) in measures.into_iter().enumerate() {
        let asked: Option<(Opt, usize)> = match args.number(&option, 0..=usize::MAX)? {
            Some(number) => Some((option, number)),
            None => level.map(|level| (LEVEL, level[rank])),
        };
        if let Some((option, _)) = asked.filter(|&(_, number)| number != stated) {
            return Err(dealt.contradicted(key, option.flag()));
        }
    }
    let rule: Option<FirstClick> = options::first_click(args)?;
    if rule.is_some_and(|rule| rule != setup.first_click()) {
        let option: Opt = if args.has(&NO_GUESS) {
            NO_GUESS
        } else {
            FIRST_CLICK
        };
        return Err(dealt.contradicted("first-click", option.flag()));
    } else if args.has(&SEED) && dealt.game.deal().seed() != Some(invocation.seed) {
        return Err(dealt.contradicted("seed", SEED.flag()));
    }
    Ok(())
}

messages! {
    random_board() =>
        "it does not say where the bombs are, so its moves are played on a random board; --load or --seed gives theirs",
        "il ne dit pas où sont les bombes : ses coups sont donc joués sur une grille au hasard ; --load ou --seed donne la leur";
    laid_anew() =>
        "its first click is not the start that its header names, so the bombs were laid anew",
        "son premier clic n'est pas le départ que donne son en-tête : les bombes ont donc été replacées";
    would_replace(option: &str) =>
        "--record names the file of {option}, which it would replace", "--record désigne le fichier de {option}, qu'il remplacerait";
    already_saved(option: &str) =>
        "note: --save names the file of {option}, which is left as it is",
        "remarque : --save désigne le fichier de {option}, qui reste tel quel";
}
