//! The tables that a program hands to its engines, such as Awalé's endgames.

use std::sync::{Arc, LazyLock};

use crate::search::searchable::Searchable;

type Loader<T> = Box<dyn FnOnce() -> T + Send>;

/// A game's tables, which are loaded when a player first needs them, and then shared.
pub(crate) struct LazyTables<G: Searchable>(Arc<LazyLock<G::Tables, Loader<G::Tables>>>);

impl<G: Searchable> LazyTables<G> {
    pub(crate) fn new(load: impl FnOnce() -> G::Tables + Send + 'static) -> LazyTables<G> {
        LazyTables(Arc::new(LazyLock::new(Box::new(load))))
    }

    /// No table: the engine does without.
    pub(crate) fn none() -> LazyTables<G> {
        LazyTables::new(G::Tables::default)
    }

    pub(crate) fn get(&self) -> &G::Tables {
        &self.0
    }
}

impl<G: Searchable> Clone for LazyTables<G> {
    fn clone(&self) -> LazyTables<G> {
        LazyTables(Arc::clone(&self.0))
    }
}
