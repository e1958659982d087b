//! A learner at the table: the player `q`.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::learner::Learner;
use crate::awale::board::House;
use crate::awale::engine::SEED;
use crate::awale::game::Position;
use crate::chance::Chance;
use crate::play::computer::{Mind, Request};
use crate::play::player::Settings;
use crate::play::protocol::link::Fault;
use crate::play::tabletop::{Built, OwnPlayer};
use crate::record::game::Record;
use crate::record::{atomic, text};
use crate::search::analysis::Analysis;
use crate::search::score::Score;
use crate::terminal::failure::Failure;
use crate::terminal::language::{Localize, Phrase, excerpt, messages};

pub(in crate::awale) const Q: OwnPlayer<Position> = OwnPlayer {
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
            Arc::new(open(&atomic::typed_path(path))?)
        }
        _ => {
            let found: String = excerpt(list);
            return Err(Failure::usage(move |lang| only_a_file(lang, &found)));
        }
    };
    Ok(Box::new(learner))
}

/// Reads an agent's file.
pub(super) fn open(path: &Path) -> Result<Learner, Failure> {
    Learner::from_bytes(&text::read_bytes(path)?)
        .map_err(|error| text::refuse_file(path, move |lang| error.localize(lang)))
}

impl Mind<Position> for Arc<Learner> {
    fn think(
        &mut self,
        game: &Record<Position>,
        _: &Request<House>,
        chance: &mut Chance,
    ) -> Result<Analysis<House>, Fault> {
        let (house, lead): (House, f32) = self.choose(game.line(), chance);
        Ok(Analysis::of_move(house, (lead * SEED as f32) as Score))
    }
}

messages! {
    only_a_file(found: &str) =>
        "q takes file=FILE, not \"{found}\"", "q accepte file=FICHIER, et non « {found} »";
}
