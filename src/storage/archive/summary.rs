//! What lists and statistics know of a finished game, without reading its moves.

use jiff::Timestamp;

use super::help::HelpUsed;
use crate::game::Side;

/// A result, for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl Verdict {
    const ALL: [Verdict; 3] = [Verdict::Won, Verdict::Drawn, Verdict::Lost];

    pub(crate) fn named(name: &str) -> Option<Verdict> {
        Verdict::ALL.into_iter().find(|own| own.name() == name)
    }

    /// Its name in the archive and in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Verdict::Won => "won",
            Verdict::Drawn => "drawn",
            Verdict::Lost => "lost",
        }
    }
}

/// One ending of a game. Its words are the same in every language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) ended: Timestamp,
    /// As `--show` gives it.
    pub(crate) result: String,
    /// `None` where the person had both sides, or only answered the computer's guesses.
    pub(crate) verdict: Option<Verdict>,
    /// How the game came to end.
    pub(crate) reason: String,
    pub(crate) variant: String,
    /// Empty in a game for one.
    pub(crate) opponent: String,
    /// That of the person, in a game against someone else.
    pub(crate) side: Option<Side>,
    pub(crate) moves: usize,
    pub(crate) help: HelpUsed,
    /// Counts of the game's own, by name.
    pub(crate) figures: Vec<(String, u64)>,
}

impl Summary {
    pub(crate) fn figure(&self, name: &str) -> Option<u64> {
        let found = self.figures.iter().find(|(own, _)| own == name);
        found.map(|&(_, count)| count)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.verdict == Some(Verdict::Won)
    }

    pub(crate) fn is_won_unaided(&self) -> bool {
        self.is_won() && self.help.is_empty()
    }

    /// Its keys and values, but for the empty ones.
    pub(super) fn fields(&self) -> Vec<(&'static str, String)> {
        let mut fields: Vec<(&str, String)> = vec![
            ("ended", self.ended.to_string()),
            ("result", self.result.clone()),
            ("verdict", self.verdict.map_or("", Verdict::name).to_owned()),
            ("reason", self.reason.clone()),
            ("variant", self.variant.clone()),
            ("opponent", self.opponent.clone()),
            (
                "side",
                self.side
                    .map_or_else(String::new, |side| side.number().to_string()),
            ),
            ("moves", self.moves.to_string()),
            ("help", self.help.to_string()),
        ];
        fields.retain(|(_, value)| !value.is_empty());
        fields.extend(
            self.figures
                .iter()
                .map(|(name, count)| ("figure", format!("{name} {count}"))),
        );
        fields
    }

    /// `None` if they are damaged. An unknown key is passed over.
    pub(super) fn from_fields<'a>(
        fields: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Option<Summary> {
        let (mut summary, mut ended): (Summary, Option<Timestamp>) = Default::default();
        for (key, value) in fields {
            match key {
                "ended" => ended = Some(value.parse().ok()?),
                "result" => summary.result = value.to_owned(),
                "verdict" => summary.verdict = Some(Verdict::named(value)?),
                "reason" => summary.reason = value.to_owned(),
                "variant" => summary.variant = value.to_owned(),
                "opponent" => summary.opponent = value.to_owned(),
                "side" => {
                    summary.side = Some(
                        Side::BOTH
                            .into_iter()
                            .find(|side| value.parse() == Ok(side.number()))?,
                    )
                }
                "moves" => summary.moves = value.parse().ok()?,
                "help" => summary.help = HelpUsed::read(value),
                "figure" => {
                    let (name, count): (&str, &str) = value.split_once(' ')?;
                    summary.figures.push((name.to_owned(), count.parse().ok()?));
                }
                _ => {}
            }
        }
        summary.ended = ended?;
        (!summary.result.is_empty()).then_some(summary)
    }
}
