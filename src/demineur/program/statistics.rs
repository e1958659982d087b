//! A person's results at Démineur: times and efficiency by level, and how the losses came about.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::summary::{BBBV, CLICKS, Level, Loss, MILLISECONDS};
use crate::demineur::coach::judgement::Verdict;
use crate::demineur::formats::scores::{self, Score};
use crate::demineur::view::figures::seconds;
use crate::i18n::numbers::{decimal, percent};
use crate::i18n::{Lang, Localize, messages};
use crate::session::archive::statistics::{Totals, bar, group_by, mean};
use crate::session::archive::view::{ArchiveView, Report};
use crate::storage::archive::summary::Summary;
use crate::terminal::style::{self, DisplayOptions, Line, PAGE_WIDTH, Style};
use crate::terminal::table::{Column, table};
use crate::terminal::theme;

pub(super) const ARCHIVE_VIEW: ArchiveView = ArchiveView {
    variant: |words, lang| Level::read(words).map_or_else(String::new, |level| level.label(lang)),
    remark,
    statistics,
    ..ArchiveView::PLAIN
};

/// The games of one level. The means are those of the wins without help.
struct LevelResults {
    level: Level,
    totals: Totals,
    best_millis: Option<u64>,
    mean_millis: Option<f64>,
    /// 3BV a second.
    speed: Option<f64>,
    /// 3BV a click.
    efficiency: Option<f64>,
}

impl LevelResults {
    /// `record` is the first of the best times, which may be older than the archive.
    fn of(level: Level, games: &[&Summary], record: Option<&Score>) -> LevelResults {
        // As in the best times, a board that one click clears is not ranked.
        let wins = games
            .iter()
            .filter(|game| game.is_won_unaided() && game.figure(BBBV) > Some(1));
        let times = wins.clone().filter_map(|game| game.figure(MILLISECONDS));
        let bbbv_per = |name: &str| {
            mean(wins.clone().filter_map(|game| {
                Some(game.figure(BBBV)? as f64 / game.figure(name)?.max(1) as f64)
            }))
        };
        LevelResults {
            level,
            totals: Totals::of(games),
            best_millis: times
                .clone()
                .chain(record.map(|score| score.time.as_millis() as u64))
                .min(),
            mean_millis: mean(times.map(|millis| millis as f64)),
            speed: bbbv_per(MILLISECONDS).map(|speed| 1000.0 * speed),
            efficiency: bbbv_per(CLICKS),
        }
    }

    fn json(&self) -> Value {
        let mut object: Value = self.totals.json();
        for (key, count) in ["rows", "cols", "bombs"]
            .into_iter()
            .zip(self.level.measures)
        {
            object[key] = json!(count);
        }
        object["no_guess"] = json!(self.level.no_guess);
        object["best_seconds"] = json!(self.best_millis.map(|millis| millis as f64 / 1000.0));
        object["mean_seconds"] = json!(self.mean_millis.map(|millis| millis / 1000.0));
        object["bbbv_per_second"] = json!(self.speed);
        object["efficiency"] = json!(self.efficiency);
        object
    }

    fn row(&self, lang: Lang) -> [String; 7] {
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
        [
            self.level.label(lang),
            self.totals.games.to_string(),
            or_dash((self.totals.games > 0).then(|| self.totals.win_rate(lang))),
            or_dash(self.best_millis.map(|millis| seconds(lang, millis, 2))),
            or_dash(
                self.mean_millis
                    .map(|millis| seconds(lang, millis.round() as u64, 1)),
            ),
            or_dash(self.speed.map(|speed| decimal(lang, speed, 2))),
            or_dash(
                self.efficiency
                    .map(|share| decimal(lang, 100.0 * share, 0) + lang.pick("%", " %")),
            ),
        ]
    }
}

/// The time of a win, or the cause of a loss.
fn remark(game: &Summary, lang: Lang) -> String {
    match Loss::ALL
        .into_iter()
        .find(|loss| loss.name() == game.reason)
    {
        Some(loss) => loss.label(lang).to_owned(),
        None => seconds(lang, game.figure(MILLISECONDS).unwrap_or_default(), 2),
    }
}

fn statistics(games: &[&Summary], display: DisplayOptions, report: &mut Report) {
    let lang: Lang = display.lang;
    let records: Vec<Score> = scores::best_times().unwrap_or_else(|failure| {
        report.warnings.push(failure.localize(lang));
        Vec::new()
    });
    let levels: Vec<LevelResults> = levels(games, &records);
    report.json["levels"] = levels.iter().map(LevelResults::json).collect();
    if !levels.is_empty() {
        let columns: [Column; 7] = [
            Column::Left(lang.pick("Level", "Niveau")),
            Column::Right(lang.pick("Games", "Parties")),
            Column::Right(lang.pick("Won", "Taux")),
            Column::Right(lang.pick("Best", "Record")),
            Column::Right(lang.pick("Mean", "Moyenne")),
            Column::Right("3BV/s"),
            Column::Right(lang.pick("Efficiency", "Effic.")),
        ];
        report.add(table(columns, levels.iter().map(|level| level.row(lang))));
        report.lines.extend(style::wrap_in(
            &of_unaided_wins(lang),
            PAGE_WIDTH - 5,
            Style::DIM,
        ));
    }
    add_losses(games, display, report);
}

/// Every level that has a game or a best time, from the smallest.
fn levels(games: &[&Summary], records: &[Score]) -> Vec<LevelResults> {
    let records = records.iter().filter(|score| score.is_ranked());
    let mut levels: BTreeMap<Level, Vec<&Summary>> = records
        .clone()
        .map(|score| (Level::of(score), Vec::new()))
        .collect();
    let played = group_by(games, |game| game.variant.as_str()).into_iter();
    levels.extend(played.filter_map(|(words, games)| Some((Level::read(words)?, games))));
    let results = |(level, games): (Level, Vec<&Summary>)| {
        LevelResults::of(
            level,
            &games,
            records.clone().find(|score| Level::of(score) == level),
        )
    };
    levels.into_iter().map(results).collect()
}

fn add_losses(games: &[&Summary], display: DisplayOptions, report: &mut Report) {
    const BAR_WIDTH: usize = 30;
    let counts: [(Loss, usize); 5] = Loss::ALL.map(|loss| {
        (
            loss,
            games
                .iter()
                .filter(|game| game.reason == loss.name())
                .count(),
        )
    });
    report.json["lost_by"] = counts
        .iter()
        .map(|&(loss, count)| (loss.name(), count))
        .collect();
    let (total, lang): (usize, Lang) = (counts.iter().map(|(_, count)| count).sum(), display.lang);
    if total == 0 {
        return;
    }
    let columns: [Column; 4] = [
        Column::Left(lang.pick("Lost by", "Cause de la défaite")),
        Column::Right(lang.pick("Games", "Parties")),
        Column::Right(""),
        Column::Left(""),
    ];
    let row = |(loss, count): (Loss, usize)| {
        let share: f64 = count as f64 / total as f64;
        // Only a forced guess is nobody's fault.
        let color = if loss == Loss::Click(Verdict::ForcedGuess) {
            theme::ACCENT
        } else {
            theme::WARNING
        };
        [
            Line::from(loss.label(lang)),
            Line::from(count.to_string()),
            Line::from(percent(lang, share, 0)),
            bar(share, BAR_WIDTH, Style::colored(color), display),
        ]
    };
    report.add(table(
        columns,
        counts.into_iter().filter(|&(_, count)| count > 0).map(row),
    ));
}

messages! {
    of_unaided_wins() =>
        "Times and efficiency are those of wins without help, on random boards.",
        "Temps et efficacité sont ceux des victoires sans aide, sur des grilles tirées au hasard.";
}
