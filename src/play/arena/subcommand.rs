//! `--match`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::sprt::{Sprt, Verdict};
use super::tally::Tally;
use super::{Played, Schedule};
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::numbers::decimal;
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
use crate::terminal::style::Line;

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
        Sprt::read(&text).ok_or_else(|| Failure::usage(move |lang| bad_sprt(lang, &excerpt(&text))))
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
        progress.advance(1);
        let ratio: String = sprt.map(|test| format!("  LLR {}", decimal(lang, test.log_likelihood_ratio(tally), 2))).unwrap_or_default();
        progress.describe(&format!("+{} ={} -{}  {}{ratio}", tally.wins, tally.draws, tally.losses, strength(lang, tally)));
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
    report(invocation, &tally, sprt, &names, &forfeits).and(written)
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

fn report(
    invocation: &Invocation,
    tally: &Tally,
    sprt: Option<Sprt>,
    names: &[String; 2],
    forfeits: &[serde_json::Value],
) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let has_result: bool = tally.games() > 0;
    let pace: [f64; 2] = [0, 1].map(|player| tally.time_per_move(player).as_secs_f64());
    let object: serde_json::Value = json!({
        "wins": tally.wins, "draws": tally.draws, "losses": tally.losses,
        "elo": has_result.then(|| tally.elo()), "elo_margin": has_result.then(|| tally.elo_margin()),
        "games": tally.games(), "seconds_per_move": pace, "forfeits": forfeits,
        "pairs": tally.pairs(), "sprt": sprt.map(|test| test_in_json(test, tally)),
    });
    if !has_result {
        return invocation.report(&object, &[no_result(lang).into()]);
    }
    let lines: [String; 3] = [
        score(
            lang,
            &names[0],
            &names[1],
            tally.wins,
            tally.draws,
            tally.losses,
        ),
        strength(lang, tally),
        time_per_move(
            lang,
            &decimal(lang, pace[0] * 1000.0, 2),
            &decimal(lang, pace[1] * 1000.0, 2),
        ),
    ];
    let of_test: Option<String> = sprt.map(|test| test_in_words(lang, test, tally));
    invocation.report(
        &object,
        &Vec::from_iter(lines.into_iter().chain(of_test).map(Line::from)),
    )
}

fn test_in_json(test: Sprt, tally: &Tally) -> serde_json::Value {
    let accepted: Option<f64> = test.verdict(tally).map(|verdict| match verdict {
        Verdict::Lower => test.lower,
        Verdict::Upper => test.upper,
    });
    json!({ "llr": test.log_likelihood_ratio(tally), "bound": Sprt::bound(), "accepted": accepted })
}

fn test_in_words(lang: Lang, test: Sprt, tally: &Tally) -> String {
    let verdict: String = match test.verdict(tally) {
        Some(Verdict::Upper) => rather(lang, test.upper, test.lower),
        Some(Verdict::Lower) => rather(lang, test.lower, test.upper),
        None => undecided(lang),
    };
    let [ratio, bound]: [String; 2] =
        [test.log_likelihood_ratio(tally), Sprt::bound()].map(|number| decimal(lang, number, 2));
    sequential_test(lang, &verdict, &ratio, &bound)
}

fn strength(lang: Lang, tally: &Tally) -> String {
    points(
        lang,
        &decimal(lang, tally.share() * 100.0, 1),
        tally.elo(),
        tally.elo_margin(),
    )
}

messages! {
    needs_computers() =>
        "a match needs two computers, such as -b r3 -n r1", "un match demande deux ordinateurs, par exemple -b r3 -n r1";
    already_over() => "the game is already over: there is nothing to play", "la partie est déjà finie : il n'y a rien à jouer";
    bad_sprt(found: &str) =>
        "--sprt takes two leads in Elo, the smaller first, as in 0,10, not \"{found}\"",
        "--sprt attend deux écarts Elo, le plus petit d'abord, comme 0,10, et non « {found} »";
    sequential_test(verdict: &str, ratio: &str, bound: &str) =>
        "Sequential test: {verdict} (LLR {ratio}, bounds ± {bound})", "Test séquentiel : {verdict} (LLR {ratio}, bornes ± {bound})";
    rather(accepted: f64, rejected: f64) => "{accepted:+} Elo rather than {rejected:+}", "{accepted:+} Elo plutôt que {rejected:+}";
    undecided() => "undecided", "indécis";
    no_result() => "The match was stopped before its first result.", "Le match a été arrêté avant son premier résultat.";
    opening_is_over() => "this opening ends the game", "cette ouverture termine la partie";
    too_many_openings(most: usize) =>
        "too many openings: the limit is {most} plies in all", "trop d'ouvertures : la limite est de {most} demi-coups en tout";
    no_openings() => "found no opening, expected one a line", "aucune ouverture : il en faut une par ligne";
    forfeit(game: usize, player: &str, why: &str) =>
        "game {game}: {player} forfeits: {why}", "partie {game} : {player} perd par forfait : {why}";
    score(one: &str, other: &str, wins: usize, draws: usize, losses: usize) =>
        "{one} against {other}: {wins} won, {draws} drawn, {losses} lost",
        "{one} contre {other} : gagnées {wins}, nulles {draws}, perdues {losses}";
    points(share: &str, elo: f64, margin: f64) =>
        "{share} % of the points, Elo {elo:+.0} ± {margin:.0}", "{share} % des points, Elo {elo:+.0} ± {margin:.0}";
    time_per_move(one: &str, other: &str) =>
        "Time per move: {one} ms and {other} ms", "Temps par coup : {one} ms et {other} ms";
}
