//! The user's table: building it, keeping it in the cache folder, and loading it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Instant;

use serde_json::json;

use crate::awale::engine::endgames::{Endgames, MOST_SEEDS};
use crate::cli::invocation::Invocation;
use crate::error::Failure;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, Localize, messages};
use crate::storage::folders;
use crate::storage::{atomic, text};
use crate::terminal::console::Console;
use crate::terminal::progress::ProgressLine;
use crate::terminal::style::Line;
use crate::threads;

/// The user's table, if there is one. One that cannot be used is reported, and done without.
pub(crate) fn load(console: &Console) -> Option<Endgames> {
    let path: PathBuf = path().filter(|path| path.is_file())?;
    let warn = |why: &Failure| console.warn(&unused(console.lang(), &why.localize(console.lang())));
    read(&path).inspect_err(warn).ok()
}

fn path() -> Option<PathBuf> {
    Some(folders::cache_folder()?.join("awale-endgames.bin"))
}

fn read(path: &Path) -> Result<Endgames, Failure> {
    let bytes: Vec<u8> = read_table_file(path)
        .map_err(|error| text::refuse_file(path, move |lang| error.localize(lang)))?;
    Endgames::from_bytes(bytes)
        .map_err(|error| text::refuse_file(path, move |lang| error.localize(lang)))
}

/// A table is larger than any other file may be, so it has a limit of its own.
fn read_table_file(path: &Path) -> io::Result<Vec<u8>> {
    let file: File = File::open(path)?;
    let length: u64 = file.metadata()?.len();
    if length > Endgames::file_size(MOST_SEEDS) as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes: Vec<u8> = Vec::new();
    bytes.try_reserve_exact(length as usize)?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `--build-endgames`.
pub(crate) fn build(invocation: &Invocation, seeds: u8) -> Result<(), Failure> {
    let path: PathBuf = path().ok_or_else(|| Failure::trouble(no_cache))?;
    fs::create_dir_all(path.with_file_name(""))
        .map_err(|error| atomic::cannot_write_to(&path, error))?;
    atomic::check_writable(&path)?;

    let started: Instant = Instant::now();
    let table: Endgames = solve_with_progress(invocation, seeds)?;
    let (boards, exact): (usize, usize) = (Endgames::boards(seeds), table.exact_boards());
    atomic::write(&path, &table.into_bytes())?;
    let seconds: f64 = started.elapsed().as_secs_f64();

    let (lang, file): (Lang, String) = (invocation.console.lang(), text::name_of(&path));
    invocation.report(
        &json!({ "seeds": seeds, "positions": boards, "exact": exact, "seconds": seconds, "file": file }),
        &[
            Line::from(solved(lang, boards, seeds, &decimal(lang, seconds, 1))),
            Line::from(exact_share(lang, exact)),
            Line::from(kept_in(lang, &file)),
        ],
    )
}

fn solve_with_progress(invocation: &Invocation, seeds: u8) -> Result<Endgames, Failure> {
    // The table, and its last layer a second time.
    let needed: usize = 2 * Endgames::file_size(seeds) - Endgames::file_size(seeds - 1);
    let too_large = move || Failure::trouble(move |lang| no_memory(lang, seeds, needed >> 20));
    let bar: ProgressLine = ProgressLine::of_shares(&invocation.console);
    let report = |layer: u8, share: f64| {
        bar.describe(&solving(invocation.console.lang(), layer));
        bar.reach(share);
    };
    threads::on_cores(invocation.jobs()?, || Endgames::solve(seeds, report))?
        .map_err(|_| too_large())
}

messages! {
    unused(why: &str) =>
        "{why}. Playing without the endgame table; --build-endgames makes a new one.",
        "{why}. Le jeu se passe de la table de finales ; --build-endgames la refait.";
    no_cache() =>
        "there is no cache folder for the table: set HOME or XDG_CACHE_HOME",
        "aucun dossier de cache pour la table : définissez HOME ou XDG_CACHE_HOME";
    no_memory(seeds: u8, megabytes: usize) =>
        "a table of {seeds} seeds needs {megabytes} MB, which does not fit in memory",
        "une table de {seeds} graines demande {megabytes} Mo, ce qui ne tient pas en mémoire";
    solving(seeds: u8) => "boards of {seeds} seeds", "plateaux de {seeds} graines";
    solved(boards: usize, seeds: u8, seconds: &str) =>
        "Solved the {boards} positions of {seeds} seeds or fewer in {seconds} s.",
        "Les {boards} positions d'au plus {seeds} graines sont résolues en {seconds} s.";
    exact_share(exact: usize) =>
        "{exact} have an exact value; the others depend on how a repetition falls.",
        "{exact} ont une valeur exacte ; les autres dépendent d'une répétition.";
    kept_in(file: &str) =>
        "r4 and the coach will now use {file}", "r4 et l'entraîneur emploieront désormais {file}";
}
