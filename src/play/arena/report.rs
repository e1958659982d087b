//! The result of a match, in words and in JSON.

use serde_json::json;

use super::sprt::{LEAST_PAIRS, Sprt, Verdict};
use super::tally::Tally;
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::terminal::style::Line;

pub(super) struct Report {
    pub(super) names: [String; 2],
    pub(super) tally: Tally,
    pub(super) sprt: Option<Sprt>,
    pub(super) forfeits: Vec<serde_json::Value>,
    /// How many games only repeated an earlier one.
    pub(super) repeats: usize,
    pub(super) is_interrupted: bool,
}

impl Report {
    pub(super) fn print(&self, invocation: &Invocation) -> Result<(), Failure> {
        let lang: Lang = invocation.console.lang();
        if self.repeats > 0 {
            let warning: String = repeated(lang, self.repeats, self.tally.games());
            invocation.console.warn(&warning);
        }
        let lines: Vec<Line> = self.in_words(lang).into_iter().map(Line::from).collect();
        invocation.report(&self.in_json(), &lines)
    }

    fn seconds_per_move(&self) -> [f64; 2] {
        [0, 1].map(|player| self.tally.time_per_move(player).as_secs_f64())
    }

    fn in_json(&self) -> serde_json::Value {
        let tally: &Tally = &self.tally;
        let has_result: bool = tally.games() > 0;
        json!({
            "wins": tally.wins, "draws": tally.draws, "losses": tally.losses,
            "elo": has_result.then(|| tally.elo()), "elo_margin": has_result.then(|| tally.elo_margin()),
            "games": tally.games(), "seconds_per_move": self.seconds_per_move(), "forfeits": self.forfeits,
            "pairs": tally.pairs(), "sprt": self.sprt.map(|test| test_in_json(test, tally)),
            "repeats": self.repeats, "interrupted": self.is_interrupted,
        })
    }

    fn in_words(&self, lang: Lang) -> Vec<String> {
        let (tally, [one, other]): (&Tally, &[String; 2]) = (&self.tally, &self.names);
        if tally.games() == 0 {
            return vec![no_result(lang)];
        }
        let pace: [String; 2] = self
            .seconds_per_move()
            .map(|seconds| decimal(lang, seconds * 1000.0, 2));
        let mut lines: Vec<String> = vec![
            score(lang, one, other, tally.wins, tally.draws, tally.losses),
            strength(lang, tally),
            time_per_move(lang, &pace[0], &pace[1]),
        ];
        lines.extend(self.sprt.map(|test| test_in_words(lang, test, tally)));
        lines.extend(self.is_interrupted.then(|| interrupted(lang)));
        lines
    }
}

/// What stands beside the progress bar.
pub(super) fn running_score(lang: Lang, tally: &Tally, sprt: Option<Sprt>) -> String {
    let ratio: String = sprt
        .map(|test| decimal(lang, test.log_likelihood_ratio(tally), 2))
        .map_or_else(String::new, |ratio| format!("  LLR {ratio}"));
    let (wins, draws, losses): (usize, usize, usize) = (tally.wins, tally.draws, tally.losses);
    format!(
        "+{wins} ={draws} -{losses}  {}{ratio}",
        strength(lang, tally)
    )
}

fn test_in_json(test: Sprt, tally: &Tally) -> serde_json::Value {
    let accepted: Option<f64> = test.verdict(tally).map(|verdict| match verdict {
        Verdict::Lower => test.lower,
        Verdict::Upper => test.upper,
    });
    json!({ "llr": test.log_likelihood_ratio(tally), "bound": Sprt::bound(), "accepted": accepted })
}

/// A test rules one guess out. It does not say that the lead is the other.
fn test_in_words(lang: Lang, test: Sprt, tally: &Tally) -> String {
    let verdict: String = match test.verdict(tally) {
        Some(Verdict::Upper) => passed(lang, test.lower),
        Some(Verdict::Lower) => failed(lang, test.upper),
        None if tally.pair_count() < LEAST_PAIRS => too_short(lang, 2 * LEAST_PAIRS),
        None => undecided(lang),
    };
    let [ratio, bound]: [String; 2] =
        [test.log_likelihood_ratio(tally), Sprt::bound()].map(|number| decimal(lang, number, 2));
    sequential_test(lang, &verdict, &ratio, &bound)
}

fn strength(lang: Lang, tally: &Tally) -> String {
    let lead: String = match tally.least_lead_of_a_sweep() {
        Some(least) if tally.wins > 0 => at_least(lang, least),
        Some(least) => at_most(lang, -least),
        None => format!("{:+.0} ± {:.0}", tally.elo(), tally.elo_margin()),
    };
    points(lang, &decimal(lang, tally.share() * 100.0, 1), &lead)
}

messages! {
    score(one: &str, other: &str, wins: usize, draws: usize, losses: usize) =>
        "{one} against {other}: {wins} won, {draws} drawn, {losses} lost",
        "{one} contre {other} : gagnées {wins}, nulles {draws}, perdues {losses}";
    points(share: &str, lead: &str) => "{share} % of the points, Elo {lead}", "{share} % des points, Elo {lead}";
    at_least(elo: f64) => "{elo:+.0} at least", "{elo:+.0} au moins";
    at_most(elo: f64) => "{elo:+.0} at most", "{elo:+.0} au plus";
    time_per_move(one: &str, other: &str) =>
        "Time per move: {one} ms and {other} ms", "Temps par coup : {one} ms et {other} ms";
    sequential_test(verdict: &str, ratio: &str, bound: &str) =>
        "Sequential test {verdict} (LLR {ratio}, bounds ± {bound})", "Test séquentiel {verdict} (LLR {ratio}, bornes ± {bound})";
    passed(elo: f64) => "passed: the Elo difference is above {elo}", "réussi : l'écart dépasse {elo} Elo";
    failed(elo: f64) => "failed: the Elo difference is below {elo}", "échoué : l'écart est sous {elo} Elo";
    too_short(games: usize) => "undecided: it needs {games} games at least", "indécis : il faut {games} parties au moins";
    undecided() => "undecided: it needs more games", "indécis : il faut plus de parties";
    interrupted() => "The match was stopped before its end.", "Le match a été arrêté avant sa fin.";
    no_result() => "The match was stopped before its first result.", "Le match a été arrêté avant son premier résultat.";
    repeated(repeats: usize, games: usize) =>
        "games that repeat an earlier one move for move: {repeats} of {games}; the result is less sure than it looks, so give more openings",
        "parties qui en répètent une autre coup pour coup : {repeats} sur {games} ; le résultat est moins sûr qu'il ne paraît, donnez plus d'ouvertures";
}
