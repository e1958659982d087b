//! Sharing work among the cores.

use std::fmt::Display;

use rayon::ThreadPool;

use crate::error::Failure;
use crate::i18n::messages;

/// The most threads that anyone may ask for.
pub(crate) const MAX_THREADS: usize = 256;

/// Runs `work`, whose parallel iterators then use so many threads.
pub(crate) fn on_cores<T: Send>(
    threads: usize,
    work: impl FnOnce() -> T + Send,
) -> Result<T, Failure> {
    let pool: ThreadPool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(cannot_start)?;
    Ok(pool.install(work))
}

/// The failure when the system refuses a thread.
pub(crate) fn cannot_start(error: impl Display) -> Failure {
    let cause: String = error.to_string();
    Failure::trouble(move |lang| no_threads(lang, &cause))
}

messages! {
    no_threads(cause: &str) =>
        "cannot start that many threads ({cause}): try a smaller --jobs",
        "impossible de lancer autant de fils d'exécution ({cause}) : réduisez --jobs";
}
