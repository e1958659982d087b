//! Awalé's own part of `--bench`: every kind of player against every other.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};

use super::pruning;
use crate::awale::rules::position::Position;
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, Phrase, messages};
use crate::play::arena::Schedule;
use crate::play::arena::tally::Tally;
use crate::play::player_spec::{PlayerKind, PlayerSpec};
use crate::play::program::Program;
use crate::play::settings::Settings;
use crate::terminal::progress::ProgressLine;
use crate::terminal::style::{self, Line, PAGE_WIDTH, Style};

const PLAYERS: usize = 6;

/// The classical players count the stores alone, so that the table compares ways of choosing.
const ENTRANTS: [(Phrase, &str); PLAYERS] = [
    (Phrase::new("random", "hasard"), "r1"),
    (Phrase::new("heuristic", "heuristique"), "r2:heuristic=1"),
    (
        Phrase::new("minimax", "minimax"),
        "minimax:depth=4,heuristic=1",
    ),
    (
        Phrase::new("alpha-beta", "alpha-bêta"),
        "r3:depth=6,heuristic=1",
    ),
    (Phrase::new("Q-learning", "Q-learning"), "q"),
    (Phrase::new("r4", "r4"), "r4:nodes=2000"),
];

/// The games of each pair.
const GAMES: usize = 40;

/// The points that each player took from each other.
type Points = [[f64; PLAYERS]; PLAYERS];

pub(crate) fn figures(
    invocation: &Invocation,
    object: &mut Value,
    lines: &mut Vec<Line>,
) -> Result<(), Failure> {
    let lang: Lang = invocation.console.lang();
    let (points, paces): (Points, [f64; PLAYERS]) = round_robin(invocation)?;
    let ratings: [f64; PLAYERS] = ratings(&points);
    lines.extend([Line::default(), Line::from(league_title(lang, GAMES))]);
    lines.push(Line::styled(league_columns(lang), Style::BOLD));
    let mut table: Vec<Value> = Vec::new();
    for (row, (name, spec)) in ENTRANTS.iter().enumerate() {
        let cell = |(column, points): (usize, &f64)| match column == row {
            true => format!("{:>6}", "-"),
            false => format!("{:>6.0}", points * 100.0 / GAMES as f64),
        };
        let shares: String = points[row].iter().enumerate().map(cell).collect();
        let (name, elo, pace): (&str, f64, f64) = (name.get(lang), ratings[row], paces[row]);
        lines.push(Line::from(format!(
            "{} {name:<14}{shares}{elo:>8.0}{:>12}",
            row + 1,
            decimal(lang, pace * 1e3, 4)
        )));
        table.push(
            json!({ "player": spec, "points": points[row], "elo": elo, "seconds_per_move": pace }),
        );
    }
    let specs = (1..)
        .zip(ENTRANTS)
        .map(|(number, (_, spec))| format!("{number}={spec}"));
    lines.extend(style::wrap(
        &specs.collect::<Vec<String>>().join("  "),
        PAGE_WIDTH - 1,
    ));
    object["round_robin"] = json!({ "games_per_pair": GAMES, "players": table });
    object["pruning"] = pruning::figures(lang, lines);
    Ok(())
}

/// The points, and each player's seconds for a move.
fn round_robin(invocation: &Invocation) -> Result<(Points, [f64; PLAYERS]), Failure> {
    let mut kinds: Vec<PlayerKind> = Vec::new();
    for (_, spec) in ENTRANTS {
        kinds.extend(PlayerSpec::parse::<Position>(spec, Settings::default())?.kind);
    }
    let pairs = (0..PLAYERS).flat_map(|one| (0..one).map(move |other| [one, other]));
    let progress: ProgressLine =
        ProgressLine::bar(&invocation.console, (pairs.clone().count() * GAMES) as u64);
    let schedule: Schedule<Position> = Schedule {
        tables: Position::tables(invocation),
        ..Schedule::new(Position::default(), GAMES, 0)
    };
    let (mut points, mut paces): (Points, [f64; PLAYERS]) = Default::default();
    for pair @ [one, other] in pairs {
        let kinds: [&PlayerKind; 2] = pair.map(|player| &kinds[player]);
        let tally: Tally = schedule.play(
            kinds,
            invocation.jobs()?,
            &AtomicBool::new(false),
            |_, _| {
                progress.advance(1);
                ControlFlow::Continue(())
            },
        )?;
        points[one][other] = tally.wins as f64 + tally.draws as f64 / 2.0;
        points[other][one] = GAMES as f64 - points[one][other];
        for (seat, player) in pair.into_iter().enumerate() {
            paces[player] += tally.time_per_move(seat).as_secs_f64() / (PLAYERS - 1) as f64;
        }
    }
    Ok((points, paces))
}

/// The Elo ratings that best explain the points, the first player's being 0 (Zermelo's method).
///
/// Each pair is given one more game, a draw, so that a clean sweep has a finite worth.
fn ratings(points: &Points) -> [f64; PLAYERS] {
    let mut strengths: [f64; PLAYERS] = [1.0; PLAYERS];
    for one in (0..PLAYERS).cycle().take(2000 * PLAYERS) {
        let others = (0..PLAYERS).filter(|&other| other != one);
        let won: f64 = others.clone().map(|other| points[one][other] + 0.5).sum();
        let meetings = others.map(|other| {
            (points[one][other] + points[other][one] + 1.0) / (strengths[one] + strengths[other])
        });
        strengths[one] = won / meetings.sum::<f64>();
    }
    strengths.map(|strength| 400.0 * (strength / strengths[0]).log10())
}

messages! {
    league_title(games: usize) =>
        "Round-robin, {games} games a pair: the row's share of the points, in %",
        "Tournoi toutes rondes, {games} parties par paire : % des points pris par la ligne";
    league_columns() =>
        "  player             1     2     3     4     5     6     Elo     ms/move",
        "  joueur             1     2     3     4     5     6     Elo     ms/coup";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_are_recovered_from_the_scores_that_they_predict() {
        let elos = [0.0, 100.0, 150.0, 400.0, 600.0, -200.0];
        let points =
            elos.map(|one: f64| elos.map(|other| 1e6 / (1.0 + 10f64.powf((other - one) / 400.0))));
        for (found, elo) in ratings(&points).into_iter().zip(elos) {
            assert!((found - elo).abs() < 0.5, "{found} for {elo}");
        }
    }
}
