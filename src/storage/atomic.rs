//! Writing a file so that a crash or a full disk leaves the old one whole.

use std::fs::{self, Metadata, OpenOptions, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::MutexGuard;
use std::time::SystemTime;

use tempfile::NamedTempFile;

use super::text::{read_bytes, refuse_file};
use crate::error::Failure;
use crate::i18n::{Localize, messages};
use crate::terminal::signals;

/// How the name of a file still being written starts.
pub(crate) const DRAFT_PREFIX: &str = ".ludotheque-";

/// The modes of a new file. The user's umask narrows them.
const ANYONE: u32 = 0o666;
const OWNER_ONLY: u32 = 0o600;

/// Writes a draft beside the file, and renames it over the file once it is safely on disk.
pub(crate) fn write(path: &Path, content: &[u8]) -> Result<(), Failure> {
    replace(path, content, ANYONE).map_err(|error| cannot_write_to(path, error))
}

/// The same, but a new file is for its owner alone.
pub(crate) fn write_private(path: &Path, content: &[u8]) -> Result<(), Failure> {
    replace(path, content, OWNER_ONLY).map_err(|error| cannot_write_to(path, error))
}

/// What a write would replace: nothing, if this is a stream or no file.
pub(crate) fn old_content(path: &Path) -> Option<Vec<u8>> {
    let is_file: bool = !is_stream(path, Some(&fs::metadata(path).ok()?));
    is_file.then(|| read_bytes(path).ok())?
}

/// Fails now if the file plainly cannot be written, rather than after a long game or job.
pub(crate) fn check_writable(path: &Path) -> Result<(), Failure> {
    let check: io::Result<()> = match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if is_stream(path, Some(&old)) => Ok(()),
        old => draft_for(&target_of(path), old.ok(), ANYONE).map(drop),
    };
    check.map_err(|error| cannot_write_to(path, error))
}

fn replace(path: &Path, content: &[u8], mode: u32) -> io::Result<()> {
    // So that a limit on the size of files gives an error, and not a fatal signal.
    signals::watch();
    let old: Option<Metadata> = fs::metadata(path).ok();
    // Opened anew, a file that stands for the output would be written over by what is printed next.
    if path == Path::new("/dev/stdout") {
        return io::stdout()
            .write_all(content)
            .and_then(|()| io::stdout().flush());
    } else if is_stream(path, old.as_ref()) {
        return OpenOptions::new()
            .append(true)
            .open(path)?
            .write_all(content);
    }
    let _whole: MutexGuard<()> = signals::finish_first();
    let target: PathBuf = target_of(path);
    let mut draft: NamedTempFile = draft_for(&target, old, mode)?;
    draft.as_file_mut().write_all(content)?;
    // The system's own stamp is too coarse to tell which of two saves is the newer.
    let _ = draft.as_file().set_modified(SystemTime::now());
    draft.as_file().sync_data()?;
    draft
        .persist(&target)
        .map(drop)
        .map_err(|failed| failed.error)
}

/// A device or a pipe must be written to, not replaced.
fn is_stream(path: &Path, old: Option<&Metadata>) -> bool {
    old.is_some_and(|old| !old.is_file())
        || path.starts_with("/dev/fd")
        || ["/dev/stdout", "/dev/stderr"]
            .map(Path::new)
            .contains(&path)
}

/// Through a link, it is the file behind that changes.
fn target_of(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// An empty draft that may replace `target`, which is now as `old` describes.
fn draft_for(target: &Path, old: Option<Metadata>, mode: u32) -> io::Result<NamedTempFile> {
    let draft: NamedTempFile = draft_beside(target, mode)?;
    if let Some(old) = old {
        // A rename would get round the file's own protection.
        OpenOptions::new().append(true).open(target)?;
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

fn draft_beside(path: &Path, mode: u32) -> io::Result<NamedTempFile> {
    let folder: &Path = path.parent().ok_or(io::ErrorKind::NotFound)?;
    let folder: &Path = if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    };
    tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .permissions(Permissions::from_mode(mode))
        .tempfile_in(folder)
}

pub(crate) fn cannot_write_to(path: &Path, error: io::Error) -> Failure {
    refuse_file(path, move |lang| cannot_write(lang, &error.localize(lang)))
}

messages! {
    cannot_write(cause: &str) => "cannot write it: {cause}", "écriture impossible : {cause}";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replaced_file_keeps_its_mode_and_its_links() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("game"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write(&link, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(
            fs::metadata(&file).unwrap().permissions().mode() & 0o777,
            0o640
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
