//! Where the programs keep their files, and the copies of those that they replace.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;

use super::atomic;
use super::text::name_of;
use crate::error::Failure;
use crate::i18n::{Lang, messages};

/// For what the programs remember by themselves: saves and best times.
pub(crate) fn state_folder() -> Option<PathBuf> {
    ours_in(Xdg::state_dir)
}

/// For what can be computed again.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    ours_in(|xdg| Some(xdg.cache_dir()))
}

pub(super) fn config_folder() -> Option<PathBuf> {
    ours_in(|xdg| Some(xdg.config_dir()))
}

/// For what a person has achieved in one program.
pub(super) fn data_folder(program: &str) -> Option<PathBuf> {
    Some(ours_in(|xdg| Some(xdg.data_dir()))?.join(program))
}

fn ours_in(base: fn(&Xdg) -> Option<PathBuf>) -> Option<PathBuf> {
    Some(base(&Xdg::new().ok()?)?.join("ludotheque"))
}

/// Lets `write` replace a person's file. What it held is kept if `is_precious`, and a sentence says where.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce() -> Result<(), Failure>,
    is_precious: impl Fn(&[u8]) -> bool,
    lang: Lang,
) -> Result<Option<String>, Failure> {
    let old: Option<Vec<u8>> = atomic::old_content(path);
    write()?;
    let copy: Option<PathBuf> = old
        .filter(|old| is_precious(old))
        .and_then(|old| keep_replaced(path, &old));
    Ok(copy.map(|copy| old_content_kept(lang, &name_of(path), &name_of(&copy))))
}

/// If another copy has the file's name, this one's starts with its checksum.
fn keep_replaced(path: &Path, content: &[u8]) -> Option<PathBuf> {
    let folder: PathBuf = state_folder()?.join("replaced");
    let mut copy: PathBuf = folder.join(path.file_name()?);
    if atomic::old_content(&copy).is_some_and(|other| other != content) {
        let checksum: u32 = crc32fast::hash(content);
        copy = folder.join(format!("{checksum:08x}-{}", path.file_name()?.display()));
    }
    fs::create_dir_all(folder).ok()?;
    atomic::write(&copy, content).ok().map(|()| copy)
}

/// Renames a damaged file so that nothing overwrites it, and gives the place where it now is.
pub(crate) fn set_aside(path: &Path) -> PathBuf {
    let name = |copy: u32| {
        path.with_extension(if copy == 1 {
            "damaged".to_owned()
        } else {
            format!("{copy}.damaged")
        })
    };
    let aside: Option<PathBuf> = (1..1000).map(name).find(|aside| !aside.exists());
    aside
        .filter(|aside| fs::rename(path, aside).is_ok())
        .unwrap_or_else(|| path.to_owned())
}

messages! {
    old_content_kept(path: &str, copy: &str) =>
        "What {path} held before is kept as {copy}", "L'ancien contenu de {path} est gardé dans {copy}";
    no_home() => "there is no home folder", "il n'y a pas de dossier personnel";
}
