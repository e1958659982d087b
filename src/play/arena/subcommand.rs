//! `--match`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::repeats::Repeats;
use super::report::{Report, running_score};
use super::sprt::{LARGEST_ELO, Sprt};
use super::tally::Tally;
use super::{Played, Schedule};
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, Localize, excerpt, messages, printable};
use crate::play::backend::saved_game::SavedGame;
use crate::play::formats::{self, MATCH_GAME};
use crate::play::options::{MATCH, OPENINGS, SAVE, SPRT};
use crate::play::player_spec::PlayerKind;
use crate::play::program::Program;
use crate::record::Record;
use crate::record::tags;
use crate::storage::atomic;
use crate::storage::text::Text;
use crate::terminal::progress::ProgressLine;
use crate::terminal::signals::SignalGuard;

const MOST_GAMES: usize = 10_000_000;

/// Openings beyond this many moves in all would take more memory than a match should.
const MOST_OPENING_PLIES: usize = 1_000_000;

/// Plays the match that the command line asks for. Ctrl-C ends it with the games finished so far.
pub(crate) fn run<G: Program>(invocation: &Invocation, game: SavedGame<G>) -> Result<(), Failure> {
    if let Some(caveat) = game.engine_caveat(invocation.console.lang()) {
        invocation.console.warn(&caveat);
    }
    let SavedGame {
        record: start,
        players,
        clock,
        ..
    } = game;
    let Invocation {
        args,
        console,
        seed,
    } = invocation;
    let lang: Lang = console.lang();
    let games: usize = args.number(&MATCH, 1..=MOST_GAMES)?.unwrap_or(1);
    let read_sprt = |text: String| {
        Sprt::read(&text)
            .ok_or_else(|| Failure::usage(move |lang| bad_sprt(lang, LARGEST_ELO, &excerpt(&text))))
    };
    let sprt: Option<Sprt> = args.text(&SPRT).map(read_sprt).transpose()?;
    let kinds: (&PlayerKind, &PlayerKind) = players[0]
        .kind
        .as_ref()
        .zip(players[1].kind.as_ref())
        .ok_or_else(|| Failure::usage(needs_computers))?;
    if start.outcome().is_some() {
        return Err(Failure::trouble(already_over));
    }
    let openings: Vec<Record<G>> = args.path(&OPENINGS).map_or(Ok(Vec::new()), |path| {
        read_openings(&path, start.start(), invocation)
    })?;
    let log_path: Option<PathBuf> = args.path(&SAVE);
    log_path.as_deref().map_or(Ok(()), atomic::check_writable)?;

    let names: [String; 2] = players.each_ref().map(|player| printable(&player.spec));
    let (mut log, mut forfeits): (Vec<(usize, String)>, Vec<serde_json::Value>) =
        Default::default();
    let mut repeats: Repeats<G> = Repeats::new(openings.len());
    let interrupt: SignalGuard = SignalGuard::of_interrupt_that_kills_engines();
    let progress: ProgressLine = ProgressLine::bar(console, games as u64);
    let schedule: Schedule<G> = Schedule {
        start,
        openings,
        clock: clock.map(|clock| clock.control),
        games,
        seed: *seed,
        tables: G::tables(invocation),
    };
    let tally: Tally = schedule.play(kinds.into(), invocation.jobs()?, interrupt.flag(), |played, tally| {
        if let Some((seat, fault)) = &played.forfeit {
            let player: usize = seat.index();
            progress.aside(|| console.warn(&forfeit(lang, played.number + 1, &names[player], &fault.localize(lang))));
            forfeits.push(json!({ "game": played.number + 1, "player": player + 1, "reason": fault.localize(Lang::En) }));
        }
        if log_path.is_some() {
            log.push((played.number, log_entry(&played, &names)));
        }
        repeats.note(&played);
        progress.advance(1);
        progress.describe(&running_score(lang, tally, sprt));
        match sprt.and_then(|test| test.verdict(tally)) {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    })?;
    drop(progress);

    log.sort_unstable();
    let log: String = log.into_iter().map(|(_, entry)| entry).collect();
    let written: Result<(), Failure> = log_path
        .filter(|_| !log.is_empty())
        .map_or(Ok(()), |path| atomic::write(&path, log.as_bytes()));
    let report: Report = Report {
        names,
        tally,
        sprt,
        forfeits,
        repeats: repeats.count(),
        is_interrupted: interrupt.is_raised() && tally.games() < games,
    };
    report.print(invocation).and(written)
}

fn read_openings<G: Program>(
    path: &Path,
    start: &G,
    invocation: &Invocation,
) -> Result<Vec<Record<G>>, Failure> {
    let text: Text = Text::open(path)?.without_title(could_be_an_opening);
    let mut openings: Vec<Record<G>> = Vec::new();
    let mut plies: usize = 0;
    for (number, line) in text.lines() {
        let opening: Record<G> =
            G::read_opening(start.clone(), &text.part(number, line), &invocation.args)?;
        plies += opening.line().len();
        if opening.result().is_some() {
            return Err(text.refuse_line(number, opening_is_over));
        } else if plies > MOST_OPENING_PLIES {
            return Err(
                text.refuse_line(number, |lang| too_many_openings(lang, MOST_OPENING_PLIES))
            );
        }
        openings.push(opening);
    }
    text.report_notes(&invocation.console);
    if openings.is_empty() {
        Err(text.refuse(no_openings))
    } else {
        Ok(openings)
    }
}

/// False for a line with a real word in it. Awalé's moves run together, but use only A to F.
fn could_be_an_opening(line: &str) -> bool {
    let is_a_word = |word: &str| {
        word.len() > 3
            && word
                .chars()
                .filter(|letter| !letter.is_ascii_hexdigit())
                .count()
                > 1
            && !word.eq_ignore_ascii_case("moves")
    };
    !line
        .split(|letter: char| !letter.is_alphabetic())
        .any(is_a_word)
}

/// A comment, then the moves on one line, which `-t` reads.
fn log_entry<G: Program>(played: &Played<G>, names: &[String; 2]) -> String {
    let [first, second]: [&String; 2] =
        Side::BOTH.map(|side| &names[played.record.seat_of(side).index()]);
    let result: &str = tags::points(played.outcome);
    let fault: String = played
        .forfeit
        .as_ref()
        .map(|(_, fault)| format!(" ({})", fault.localize(Lang::En)))
        .unwrap_or_default();
    format!(
        "{MATCH_GAME}{}: {first} against {second}, {result}{fault}\n{}{}\n",
        played.number + 1,
        formats::header_of(&played.record),
        played.record.notation().join(" ")
    )
}

messages! {
    needs_computers() =>
        "a match needs two computers, such as -b r3 -n r1", "un match demande deux ordinateurs, par exemple -b r3 -n r1";
    already_over() => "the game is already over: there is nothing to play", "la partie est déjà finie : il n'y a rien à jouer";
    bad_sprt(most: f64, found: &str) =>
        "--sprt takes two leads in Elo from -{most} to {most}, the smaller first, as in 0,10, not \"{found}\"",
        "--sprt attend deux écarts Elo de -{most} à {most}, le plus petit d'abord, comme 0,10, et non « {found} »";
    opening_is_over() => "this opening ends the game", "cette ouverture termine la partie";
    too_many_openings(most: usize) =>
        "too many openings: the limit is {most} plies in all", "trop d'ouvertures : la limite est de {most} demi-coups en tout";
    no_openings() => "found no opening, expected one a line", "aucune ouverture : il en faut une par ligne";
    forfeit(game: usize, player: &str, why: &str) =>
        "game {game}: {player} forfeits: {why}", "partie {game} : {player} perd par forfait : {why}";
}
