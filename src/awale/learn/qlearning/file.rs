//! An agent's file. Its body is little-endian: the learner, the rule, the games trained on, then
//! either every weight of the features, or each board of the table with its six worths.

use super::features::{PatternWeights, WEIGHTS};
use super::learner::{Learner, QFunction};
use super::table::QTable;
use crate::awale::rules::board::{Board, HOUSES, ROW, SEEDS};
use crate::awale::rules::variant::Rule;
use crate::i18n::Phrase;
use crate::storage::envelope::{Envelope, EnvelopeError};

const ENVELOPE: Envelope = Envelope {
    signature: *b"AWALE-QL",
    version: 1,
    name: Phrase::new("an Awalé agent", "un agent d'Awalé"),
};

const FEATURES: u8 = 0;
const TABLE: u8 = 1;

/// The bytes of one board of a table.
const ENTRY: usize = HOUSES + ROW * size_of::<f32>();

/// Far beyond any worth in seeds, yet far from overflowing a sum.
const LARGEST_WORTH: f32 = 1e6;

impl Learner {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let kind: u8 = match self.q {
            QFunction::Features(_) => FEATURES,
            QFunction::Table(_) => TABLE,
        };
        let mut body: Vec<u8> = vec![kind, self.rule as u8];
        body.extend(self.games.to_le_bytes());
        match &self.q {
            QFunction::Features(features) => body.extend(bytes_of(&features.weights)),
            QFunction::Table(table) => {
                for (board, worths) in &table.boards {
                    body.extend(board.counts().into_iter().chain(bytes_of(worths)));
                }
            }
        }
        ENVELOPE.seal(body)
    }

    pub(crate) fn from_bytes(file: &[u8]) -> Result<Learner, EnvelopeError> {
        read_body(ENVELOPE.open(file)?).ok_or(EnvelopeError::Damaged)
    }
}

fn read_body(body: &[u8]) -> Option<Learner> {
    let (&[kind, rule, games @ ..], rest): (&[u8; 10], &[u8]) = body.split_first_chunk()?;
    let q: QFunction = match kind {
        FEATURES if rest.len() == WEIGHTS * size_of::<f32>() => {
            QFunction::Features(PatternWeights {
                weights: worths_of(rest)?,
            })
        }
        TABLE if rest.len() % ENTRY == 0 => QFunction::Table(QTable {
            boards: rest.chunks(ENTRY).map(read_entry).collect::<Option<_>>()?,
        }),
        _ => return None,
    };
    Some(Learner {
        q,
        rule: *Rule::ALL.get(usize::from(rule))?,
        games: u64::from_le_bytes(games),
    })
}

fn read_entry(entry: &[u8]) -> Option<(Board, [f32; ROW])> {
    let (&counts, worths): (&[u8; HOUSES], &[u8]) = entry.split_first_chunk()?;
    let total: usize = counts.into_iter().map(usize::from).sum();
    let worths: [f32; ROW] = worths_of(worths)?.try_into().ok()?;
    (total <= SEEDS.into()).then(|| (Board::new(counts), worths))
}

fn bytes_of(worths: &[f32]) -> impl Iterator<Item = u8> {
    worths.iter().flat_map(|worth| worth.to_le_bytes())
}

fn worths_of(bytes: &[u8]) -> Option<Vec<f32>> {
    let worths = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
    worths
        .map(|worth| (worth.abs() <= LARGEST_WORTH).then_some(worth))
        .collect()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::awale::learn::qlearning::learner::Hyperparameters;
    use crate::awale::rules::position::Position;
    use crate::random;
    use crate::storage::text::MAX_FILE;

    fn trained(q: QFunction) -> Learner {
        let mut learner = Learner {
            q,
            rule: Rule::Coursework,
            games: 0,
        };
        learner.train(Hyperparameters::default(), &mut random::seeded(1));
        learner
    }

    #[test]
    fn both_learners_come_back_from_their_files() {
        for memory in [
            QFunction::Features(PatternWeights::default()),
            QFunction::Table(QTable::default()),
        ] {
            let learner = trained(memory.clone());
            assert_ne!(learner.q, memory);
            assert_eq!(Learner::from_bytes(&learner.to_bytes()), Ok(learner));
        }
    }

    #[test]
    fn the_largest_table_can_be_read_back() {
        assert!((QTable::capacity(QTable::MOST_MEGABYTES) * ENTRY + 100) as u64 <= MAX_FILE);
    }

    #[test]
    fn nonsense_under_a_right_checksum_is_refused_or_plays() {
        let mut rng = random::seeded(2);
        let body = ENVELOPE
            .open_in_place(trained(QFunction::Table(QTable::default())).to_bytes())
            .unwrap();
        let mut refused = 0;
        for _ in 0..2000 {
            let mut mutant = body.clone();
            for _ in 0..3 {
                mutant[rng.random_range(0..body.len())] = rng.random();
            }
            match Learner::from_bytes(&ENVELOPE.seal(mutant)) {
                Ok(learner) => assert!(
                    learner
                        .choose(&[Position::default()], &mut rng)
                        .1
                        .is_finite()
                ),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 1000);
    }
}
