//! The player that tries out the weights that `--learn` wrote.

use std::path::Path;
use std::sync::Arc;

use super::fault::Fault;
use super::opponents::{Built, OwnPlayer};
use super::player::{MoveRequest, Player};
use super::players::new_engine;
use super::program::Program;
use super::settings::Settings;
use crate::error::Failure;
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::learn::{Learnable, WeightsError};
use crate::random::Rng;
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::search::engine::Engine;
use crate::storage::{text, typed_path};

/// `learnt:file=FILE`.
pub(crate) const fn player<G: Program + Learnable>() -> OwnPlayer<G> {
    OwnPlayer {
        name: "learnt",
        help: Phrase::new(
            "r4 with the weights that --learn wrote: learnt:file=F,time=100",
            "r4 avec les poids écrits par --learn : learnt:file=F,time=100",
        ),
        build: build::<G>,
    }
}

fn build<G: Program + Learnable>(list: &str, defaults: &Settings) -> Built<G> {
    let (files, others): (Vec<&str>, Vec<&str>) = list
        .split(',')
        .partition(|item| item.trim().starts_with("file="));
    let [file] = files[..] else {
        return Err(Failure::usage(needs_file));
    };
    let allowed: &[&str] = &["time", "nodes", "depth", "threads", "hash"];
    let settings: Settings = defaults.with(&others.join(","), allowed)?;
    let path: &Path = &typed_path::expand_home(&file.trim()["file=".len()..]);
    let weights: G::Weights = G::read_weights(&text::read_bytes(path)?)
        .map_err(|error| text::refuse_file(path, move |lang| error.localize(lang)))?;
    Ok(Box::new(LearntEngine::<G> {
        engine: new_engine(settings.setup())?,
        settings,
        weights: Arc::new(weights),
    }))
}

/// The full engine, with weights from a file.
struct LearntEngine<G: Learnable> {
    engine: Engine,
    settings: Settings,
    weights: Arc<G::Weights>,
}

impl<G: Learnable> Player<G> for LearntEngine<G> {
    fn think(
        &mut self,
        game: &Record<G>,
        request: &MoveRequest<G::Move>,
        _: &mut Rng,
    ) -> Result<Analysis<G::Move>, Fault> {
        Ok(self.engine.search_node(
            game.position(),
            G::node_with(game.line(), Arc::clone(&self.weights)),
            request.limits_of(self.settings).into(),
            request.stop,
            &mut |analysis| request.report.iter().for_each(|report| report(analysis)),
        ))
    }

    fn forget(&mut self) {
        self.engine.forget();
    }
}

impl Localize for WeightsError {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            WeightsError::Envelope(error) => error.localize(lang),
            WeightsError::OtherGame => other_game(lang),
        }
    }
}

messages! {
    needs_file() =>
        "this player needs one file of weights: learnt:file=F",
        "ce joueur demande un fichier de poids : learnt:file=F";
    other_game() => "these weights were learnt for another game", "ces poids ont été appris pour un autre jeu";
}
