//! The learning curve: how a learner fares against two fixed opponents as it trains.

use serde_json::json;

use super::learner::Learner;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::i18n::{Lang, messages};
use crate::play::agent::{Agent, Computer};
use crate::play::arena::play_match;
use crate::random::{self, Rng};
use crate::record::Record;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme;

const OPPONENTS: [&str; 2] = ["r1", "r3:depth=4,heuristic=1"];

/// The games against each opponent. They always have the same openings, so that points compare.
const TEST_GAMES: usize = 200;

/// The columns of a bar of 100 %.
const BAR: usize = 25;

/// A learner's results at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) games: u64,
    /// Its share of the points against each of [`OPPONENTS`].
    shares: [f64; 2],
}

struct LearnerAgent<'a> {
    learner: &'a Learner,
    rng: Rng,
}

impl Agent<Position> for LearnerAgent<'_> {
    fn choose(&mut self, game: &Record<Position>) -> Option<House> {
        Some(self.learner.choose(game.line(), &mut self.rng).0)
    }
}

impl Point {
    pub(crate) fn measure(learner: &Learner) -> Point {
        let start: Position = Position::default().with_rule(learner.rule);
        let share = |opponent: &str| {
            let mut opponent: Computer<Position> =
                Computer::new(opponent, 0).expect("these players exist");
            let mut candidate: LearnerAgent = LearnerAgent {
                learner,
                rng: random::seeded(0),
            };
            play_match(&start, &mut candidate, &mut opponent, TEST_GAMES, 0).share()
        };
        Point {
            games: learner.games,
            shares: OPPONENTS.map(share),
        }
    }

    /// Its line of the chart.
    pub(crate) fn draw(&self, display: DisplayOptions) -> Line {
        let mut line: Line = Line::from(format!("{:>10}", self.games));
        for (share, color) in self.shares.into_iter().zip([theme::ACCENT, theme::GOOD]) {
            let filled: usize = (share * BAR as f64).round() as usize;
            line.push(format!("  {:>3.0} % ", share * 100.0), Style::PLAIN);
            line.push(
                display.glyph("█", "#").repeat(filled),
                Style::colored(color),
            );
            line.push(display.glyph("·", ".").repeat(BAR - filled), Style::DIM);
        }
        line
    }

    pub(crate) fn to_json(self) -> serde_json::Value {
        json!({ "games": self.games, "against_r1": self.shares[0], "against_r3": self.shares[1] })
    }
}

/// What stands above the chart.
pub(crate) fn heading(lang: Lang) -> [Line; 2] {
    [
        Line::from(title(lang, TEST_GAMES)),
        Line::styled(columns(lang, OPPONENTS[0], OPPONENTS[1]), Style::BOLD),
    ]
}

pub(crate) fn to_csv(curve: &[Point]) -> String {
    let row =
        |Point { games, shares }: &Point| format!("{games},{:.4},{:.4}\n", shares[0], shares[1]);
    "games,against_r1,against_r3\n".to_owned() + &curve.iter().map(row).collect::<String>()
}

messages! {
    title(games: usize) =>
        "Learning curve: the share of the points in {games} test games",
        "Courbe d'apprentissage : part des points sur {games} parties d'essai";
    columns(first: &str, second: &str) =>
        "     games  against {first:<25}against {second}", "   parties  contre {first:<26}contre {second}";
}
