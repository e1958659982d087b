//! The Q-learning agent as the player `q`.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::learner::Learner;
use crate::awale::engine::evaluation::SEED_SCORE;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::error::Failure;
use crate::i18n::{Localize, Phrase, excerpt, messages};
use crate::play::fault::Fault;
use crate::play::opponents::{Built, OwnPlayer};
use crate::play::player::{MoveRequest, Player};
use crate::play::settings::Settings;
use crate::random::Rng;
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::search::score::Score;
use crate::storage::{text, typed_path};

pub(crate) const Q: OwnPlayer<Position> = OwnPlayer {
    name: "q",
    help: Phrase::new(
        "the Q-learning agent, with no search; q:file=F is one that --train made",
        "l'agent de Q-learning, sans recherche ; q:file=F en charge un issu de --train",
    ),
    build,
};

static BUILT_IN: LazyLock<Arc<Learner>> = LazyLock::new(|| {
    let file: &[u8] = include_bytes!("agent.bin");
    Arc::new(Learner::from_bytes(file).expect("the built-in agent is sound"))
});

fn build(list: &str, _: &Settings) -> Built<Position> {
    let learner: Arc<Learner> = match list.split_once('=') {
        None if list.trim().is_empty() => Arc::clone(&BUILT_IN),
        Some((key, path)) if key.trim().eq_ignore_ascii_case("file") && !path.is_empty() => {
            Arc::new(open(&typed_path::read(path))?)
        }
        _ => {
            let found: String = excerpt(list);
            return Err(Failure::usage(move |lang| only_a_file(lang, &found)));
        }
    };
    Ok(Box::new(learner))
}

/// Reads an agent's file.
pub(crate) fn open(path: &Path) -> Result<Learner, Failure> {
    Learner::from_bytes(&text::read_bytes(path)?)
        .map_err(|error| text::refuse_file(path, move |lang| error.localize(lang)))
}

impl Player<Position> for Arc<Learner> {
    fn think(
        &mut self,
        game: &Record<Position>,
        _: &MoveRequest<House>,
        rng: &mut Rng,
    ) -> Result<Analysis<House>, Fault> {
        let (house, lead): (House, f32) = self.choose(game.line(), rng);
        Ok(Analysis::of_move(
            house,
            (lead * SEED_SCORE as f32) as Score,
        ))
    }
}

messages! {
    only_a_file(found: &str) =>
        "q takes file=FILE, not \"{found}\"", "q accepte file=FICHIER, et non « {found} »";
}
