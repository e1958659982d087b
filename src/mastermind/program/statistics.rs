//! A person's results at Mastermind: their guesses, beside those of perfect play.

use serde_json::{Value, json};

use crate::i18n::numbers::{decimal, percent};
use crate::i18n::{Lang, messages};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::{Evaluation, Solver, Strategy};
use crate::session::archive::statistics::{Totals, bar, group_by, mean};
use crate::session::archive::view::{ArchiveView, Report};
use crate::storage::archive::summary::Summary;
use crate::terminal::style::{self, DisplayOptions, Line, PAGE_WIDTH, Style};
use crate::terminal::table::{Column, table};
use crate::terminal::theme;

/// The name of a summary's figure.
pub(super) const TRIES: &str = "tries";

const NO_REPEATS: &str = " no-repeats";

/// Where perfect play takes too long, the default strategy stands in for it, up to so many codes.
const MOST_CODES: usize = 5040;

pub(super) const ARCHIVE_VIEW: ArchiveView = ArchiveView {
    variant: variant_label,
    neutral_result: |_, lang| lang.pick("your code", "votre code").to_owned(),
    remark: |game, lang| {
        let ending = Ending::ALL
            .into_iter()
            .find(|own| own.name() == game.reason);
        let is_news = |&ending: &Ending| ending != Ending::Found || game.verdict.is_none();
        ending
            .filter(is_news)
            .map_or("", |ending| ending.label(lang))
            .to_owned()
    },
    statistics,
    ..ArchiveView::PLAIN
};

/// How a game ended, for the side that guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Found,
    OutOfTries,
    Resignation,
    SecretSeen,
}

impl Ending {
    const ALL: [Ending; 4] = [
        Ending::Found,
        Ending::OutOfTries,
        Ending::Resignation,
        Ending::SecretSeen,
    ];

    /// Its name in the archive and in JSON.
    pub(super) fn name(self) -> &'static str {
        self.label(Lang::En)
    }

    fn label(self, lang: Lang) -> &'static str {
        match self {
            Ending::Found => lang.pick("found", "trouvé"),
            Ending::OutOfTries => lang.pick("out of tries", "plus d'essais"),
            Ending::Resignation => lang.pick("resignation", "abandon"),
            Ending::SecretSeen => lang.pick("secret seen", "secret vu"),
        }
    }
}

/// "4x6", or "4x10 no-repeats".
pub(super) fn variant_words(rules: Rules) -> String {
    let repeats: &str = if rules.repeats() { "" } else { NO_REPEATS };
    format!("{}x{}{repeats}", rules.length(), rules.digits())
}

fn variant_label(words: &str, lang: Lang) -> String {
    words.replace(NO_REPEATS, lang.pick(", no repeats", ", sans doublon"))
}

fn rules_of(words: &str) -> Option<Rules> {
    let (length, digits): (&str, &str) = words.trim_end_matches(NO_REPEATS).split_once('x')?;
    let rules: Rules = Rules::new(length.parse().ok()?, digits.parse().ok()?).ok()?;
    if words.ends_with(NO_REPEATS) {
        rules.without_repeats().ok()
    } else {
        Some(rules)
    }
}

/// The games of one variant in which the person guessed.
struct VariantResults<'a> {
    words: &'a str,
    totals: Totals,
    wins: Vec<&'a Summary>,
    /// The solver's games against every secret, if it can play them at once.
    solver: Option<(Strategy, Evaluation)>,
}

impl<'a> VariantResults<'a> {
    fn of((words, mut games): (&'a str, Vec<&'a Summary>)) -> VariantResults<'a> {
        let evaluate = |rules: Rules| {
            let strategy: Strategy = Strategy::best_for(rules);
            if strategy != Strategy::Optimal && rules.code_count() > MOST_CODES {
                return None;
            }
            Some((
                strategy,
                Solver::new(rules, strategy).ok()?.evaluate().ok()?,
            ))
        };
        let totals: Totals = Totals::of(&games);
        games.retain(|game| game.is_won());
        VariantResults {
            words,
            totals,
            wins: games,
            solver: rules_of(words).and_then(evaluate),
        }
    }

    fn mean_guesses(&self, counts: fn(&Summary) -> bool) -> Option<f64> {
        mean(
            self.wins
                .iter()
                .filter(|game| counts(game))
                .map(|game| game.moves as f64),
        )
    }

    fn is_solved_perfectly(&self) -> bool {
        matches!(self.solver, Some((Strategy::Optimal, _)))
    }

    fn json(&self) -> Value {
        let mut object: Value = self.totals.json();
        object["variant"] = json!(self.words);
        object["mean_guesses"] = json!(self.mean_guesses(Summary::is_won));
        object["unaided_mean_guesses"] = json!(self.mean_guesses(Summary::is_won_unaided));
        object["solver"] = json!(self.solver.as_ref().map(|(strategy, _)| strategy.name()));
        object["solver_mean_guesses"] = json!(self.solver.as_ref().map(|(_, games)| games.mean()));
        object
    }

    fn row(&self, lang: Lang) -> [String; 6] {
        let figure = |mean: Option<f64>| mean.map_or("-".to_owned(), |mean| decimal(lang, mean, 2));
        let about: &str = if self.solver.is_some() && !self.is_solved_perfectly() {
            "~"
        } else {
            ""
        };
        [
            variant_label(self.words, lang),
            self.totals.games.to_string(),
            self.totals.win_rate(lang),
            figure(self.mean_guesses(Summary::is_won)),
            figure(self.mean_guesses(Summary::is_won_unaided)),
            about.to_owned() + &figure(self.solver.as_ref().map(|(_, games)| games.mean())),
        ]
    }

    /// For each number of guesses, the share of the person's wins and that of the solver's.
    fn chart(&self, display: DisplayOptions) -> Vec<Line> {
        const BAR_WIDTH: usize = 24;
        /// Longer games share the last row.
        const MOST_ROWS: usize = 12;
        let lang: Lang = display.lang;
        let solved: &[usize] = self
            .solver
            .as_ref()
            .map_or(&[], |(_, games)| games.histogram());
        let longest: usize = self
            .wins
            .iter()
            .map(|game| game.moves)
            .fold(solved.len(), usize::max);
        let cells = |count: usize, total: usize, color| {
            let share: f64 = count as f64 / total.max(1) as f64;
            let figure: String = if count > 0 {
                percent(lang, share, 0)
            } else {
                String::new()
            };
            [
                Line::from(figure),
                bar(share, BAR_WIDTH, Style::colored(color), display),
            ]
        };
        let row = |guesses: usize| {
            let own: usize = self
                .wins
                .iter()
                .filter(|game| game.moves.min(MOST_ROWS) == guesses)
                .count();
            let [own, own_bar] = cells(own, self.wins.len(), theme::GOOD);
            let [best, best_bar] = cells(
                solved.get(guesses - 1).copied().unwrap_or(0),
                solved.iter().sum(),
                theme::ACCENT,
            );
            let more: &str = if guesses == MOST_ROWS { "+" } else { "" };
            [
                Line::from(format!("{guesses}{more}")),
                own,
                own_bar,
                best,
                best_bar,
            ]
        };
        let columns: [Column; 5] = [
            Column::Right(lang.pick("Guesses", "Essais")),
            Column::Right(lang.pick("You", "Vous")),
            Column::Left(""),
            Column::Right(if self.is_solved_perfectly() {
                lang.pick("Perfect", "Parfait")
            } else {
                lang.pick("Solver", "Solveur")
            }),
            Column::Left(""),
        ];
        table(columns, (1..=longest.min(MOST_ROWS)).map(row))
    }
}

fn statistics(games: &[&Summary], display: DisplayOptions, report: &mut Report) {
    let lang: Lang = display.lang;
    let (guessed, answered): (Vec<&Summary>, Vec<&Summary>) =
        games.iter().partition(|game| game.verdict.is_some());
    let variants: Vec<VariantResults> = group_by(&guessed, |game| game.variant.as_str())
        .into_iter()
        .map(VariantResults::of)
        .collect();
    report.json["variants"] = variants.iter().map(VariantResults::json).collect();
    if !answered.is_empty() {
        report
            .lines
            .push(Line::from(own_codes(lang, answered.len())));
    }
    let Some(most_played) = variants.first() else {
        return;
    };
    let columns: [Column; 6] = [
        Column::Left(lang.pick("Variant", "Variante")),
        Column::Right(lang.pick("Games", "Parties")),
        Column::Right(lang.pick("Won", "Taux")),
        Column::Right(lang.pick("Guesses", "Essais")),
        Column::Right(lang.pick("Without help", "Sans aide")),
        Column::Right(lang.pick("Perfect play", "Jeu parfait")),
    ];
    report.add(table(
        columns,
        variants.iter().map(|variant| variant.row(lang)),
    ));
    let mut notes: Vec<String> = vec![means_of_wins(lang)];
    if !variants.iter().all(VariantResults::is_solved_perfectly) {
        notes.push(out_of_reach(lang));
    }
    report
        .lines
        .extend(style::wrap_in(&notes.join(" "), PAGE_WIDTH - 5, Style::DIM));
    if !most_played.wins.is_empty() {
        let variant: String = variant_label(most_played.words, lang);
        report.add(vec![Line::styled(wins_in(lang, &variant), Style::BOLD)]);
        report.lines.extend(most_played.chart(display));
    }
}

messages! {
    own_codes(count: usize) =>
        "Codes of yours that the computer looked for: {count}.", "Codes à vous que l'ordinateur a cherchés : {count}.";
    means_of_wins() => "Guesses are the mean of the games won.", "Les essais sont la moyenne des parties gagnées.";
    out_of_reach() =>
        "Where perfect play takes too long to work out, ~ marks a figure close to it, and --evaluate gives a missing one.",
        "Là où le jeu parfait est trop long à calculer, ~ signale une valeur proche, et --evaluate donne celle qui manque.";
    wins_in(variant: &str) => "The games won in {variant}", "Les parties gagnées en {variant}";
}
