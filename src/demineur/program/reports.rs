//! `--show`, `--replay`, `--odds` and `--scores`: the commands that read something and print it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::loading;
use super::options::{self, BOMBS, COLS, LEVEL, ODDS, ROWS};
use crate::cli::invocation::Invocation;
use crate::demineur::formats::save::SavedGame;
use crate::demineur::formats::scores::{Score, best_times};
use crate::demineur::formats::{load_position, rows_of};
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::{Game, Status};
use crate::demineur::rules::{MarkedPosition, Setup, Size, Spot};
use crate::demineur::solver::Odds;
use crate::demineur::view::{Frame, Symbols, Tile, figures, narration};
use crate::error::Failure;
use crate::i18n::numbers::{decimal, percent};
use crate::i18n::{Lang, Localize, messages};
use crate::storage::text::Text;
use crate::terminal::console::Console;
use crate::terminal::style::{Line, PAGE_WIDTH, Style};

/// The cells named beside each chance in the list of odds.
const CELLS_NAMED: usize = 6;

pub(super) fn position(invocation: &Invocation, saved: &SavedGame) -> Result<(), Failure> {
    let (game, console): (&Game, &Console) = (&saved.game, &invocation.console);
    let size: Size = game.board().size();
    let (status, sentence): (&str, fn(Lang) -> String) = match game.status() {
        Status::Playing => ("playing", is_on),
        Status::Won => ("won", is_won),
        Status::Lost => ("lost", is_lost),
    };
    if invocation.wants_json() {
        let history: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
        return console.json(&json!({
            "status": status,
            "grid": rows_of(size, |spot| Tile::of(game, spot).letter()),
            "bombs": game.board().bombs(),
            "bbbv": (game.status() != Status::Playing).then(|| game.board().bbbv()),
            "history": history,
        }));
    }
    let mut lines: Vec<Line> = picture(console, saved);
    lines.push(
        format!(
            "{}   {}",
            narration::counter(console.lang(), game),
            sentence(console.lang())
        )
        .into(),
    );
    console.print(&lines)
}

fn picture(console: &Console, saved: &SavedGame) -> Vec<Line> {
    let symbols: Symbols = Symbols::new(!console.display.ascii, saved.preferences);
    Frame::whole(saved.game.board().size()).draw(console.display, symbols, None, |spot| {
        Tile::of(&saved.game, spot)
    })
}

/// The last position of a replay, and its figures.
pub(super) fn replay(invocation: &Invocation, saved: &SavedGame) -> Result<(), Failure> {
    let (game, lang): (&Game, Lang) = (&saved.game, invocation.console.lang());
    let own: Figures = Figures::of(game, &saved.log);
    let mut lines: Vec<Line> = picture(&invocation.console, saved);
    lines.push(
        format!(
            "{}   {}",
            narration::counter(lang, game),
            figures::outcome(lang, game, own)
        )
        .into(),
    );
    lines.extend(figures::table(lang, own, PAGE_WIDTH / 2));
    let report: Value = json!({
        "rows": game.board().size().rows(),
        "cols": game.board().size().cols(),
        "bombs": game.board().bombs(),
        "won": game.status() == Status::Won,
        "seconds": own.seconds(),
        "bbbv": own.bbbv,
        "bbbv_solved": own.bbbv_solved,
        "left": own.clicks.left,
        "right": own.clicks.right,
        "double": own.clicks.chords,
        "effective": own.clicks.effective(),
    });
    invocation.report(&report, &lines)
}

pub(super) fn odds(invocation: &Invocation) -> Result<(), Failure> {
    let console: &Console = &invocation.console;
    let path: PathBuf = invocation.args.path(&ODDS).unwrap_or_default();
    let (MarkedPosition { position, .. }, text): (MarkedPosition, Text) =
        load_position(&path, loading::wanted_game(&invocation.args)?)?;
    text.report_notes(console);
    let odds: Odds = position
        .odds()
        .map_err(|error| text.refuse(move |lang| error.localize(lang)))?;
    let size: Size = position.size();
    if invocation.wants_json() {
        let row = |row: usize| {
            (0..size.cols())
                .map(|col| odds.chance(Spot::new(row, col)))
                .collect::<Value>()
        };
        let mut report: Value = json!({ "exact": odds.is_exact() });
        report["odds"] = (0..size.rows()).map(row).collect();
        return console.json(&report);
    }
    let (frame, symbols): (Frame, Symbols) =
        (Frame::whole(size), Symbols::usual(!console.display.ascii));
    let tile = |spot: Spot| {
        position
            .number(spot)
            .map_or(Tile::Hidden, Tile::Number)
            .helped(spot, Some(&odds), None)
    };
    console.print(&frame.label(frame.draw(console.display, symbols, None, tile), None))?;
    console.say(&narration::bombs_left(
        console.lang(),
        position.bombs().cast_signed(),
    ))?;
    console.say(&narration::odds_key(
        console.lang(),
        symbols,
        frame.is_roomy(),
        odds.is_exact(),
    ))?;
    console.print(&ranking(console.lang(), size, &odds))
}

/// Each chance from the lowest, with the cells that have it.
fn ranking(lang: Lang, size: Size, odds: &Odds) -> Vec<Line> {
    let places: usize = if odds.is_exact() { 4 } else { 0 };
    let mut ranks: BTreeMap<String, Vec<Spot>> = BTreeMap::new();
    for (spot, chance) in size
        .spots()
        .filter_map(|spot| Some((spot, odds.chance(spot)?)))
    {
        // Aligned to the right, percentages sort as text.
        ranks
            .entry(format!("{:>10}", percent(lang, chance, places)))
            .or_default()
            .push(spot);
    }
    let line = |(chance, spots): (String, Vec<Spot>)| {
        let mut names: Vec<String> = spots
            .iter()
            .take(CELLS_NAMED)
            .map(Spot::to_string)
            .collect();
        names
            .extend((spots.len() > CELLS_NAMED).then(|| and_more(lang, spots.len() - CELLS_NAMED)));
        Line::from(format!("{chance}  {}", names.join(", ")))
    };
    ranks.into_iter().map(line).collect()
}

pub(super) fn scores(invocation: &Invocation) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let mut scores: Vec<Score> = best_times()?;
    if [ROWS, COLS, BOMBS, LEVEL]
        .iter()
        .any(|option| invocation.args.has(option))
    {
        let setup: Setup = options::setup(&invocation.args)?;
        scores.retain(|score| (score.size, score.bombs) == (setup.size(), setup.bombs()));
    }
    let unranked: usize = scores.extract_if(.., |score| !score.is_ranked()).count();
    let mut lines: Vec<Line> = Vec::new();
    for board in scores.chunk_by(Score::rivals) {
        let Score {
            size,
            bombs,
            no_guess,
            ..
        }: Score = board[0];
        lines.push(Line::styled(
            narration::board_title(lang, size, bombs, no_guess),
            Style::BOLD,
        ));
        for (rank, score) in (1..).zip(board) {
            let (seconds, speed): (String, String) = (
                decimal(lang, score.time.as_secs_f64(), 2),
                decimal(lang, score.speed(), 2),
            );
            lines.push(
                format!(
                    "  {rank}. {seconds:>8} s   3BV {:<4} {speed:>6} 3BV/s",
                    score.bbbv
                )
                .into(),
            );
        }
    }
    lines.extend(scores.is_empty().then(|| no_scores(lang).into()));
    lines.extend((unranked > 0).then(|| not_ranked(lang, unranked).into()));
    let describe = |score: &Score| {
        json!({
            "rows": score.size.rows(),
            "cols": score.size.cols(),
            "bombs": score.bombs,
            "no_guess": score.no_guess,
            "seconds": score.time.as_secs_f64(),
            "bbbv": score.bbbv,
        })
    };
    invocation.report(
        &json!({ "scores": scores.iter().map(describe).collect::<Value>() }),
        &lines,
    )
}

messages! {
    is_on() => "The game is on.", "La partie est en cours.";
    is_won() => "The game is won.", "La partie est gagnée.";
    is_lost() => "The game is lost.", "La partie est perdue.";
    and_more(count: usize) => "and {count} more", "et {count} de plus";
    no_scores() =>
        "No best time yet: win on a random board, without help or undo.",
        "Aucun meilleur temps : gagnez une grille au hasard, sans aide ni annulation.";
    not_ranked(count: usize) =>
        "Times not ranked, as one click cleared the board: {count}.",
        "Temps non classés, car un seul clic a dégagé la grille : {count}.";
}
