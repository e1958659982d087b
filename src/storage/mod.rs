//! Files: the text reader, atomic writes, automatic saves and the archive.

pub(crate) mod archive;
pub(crate) mod atomic;
mod decoding;
pub(crate) mod envelope;
pub(crate) mod folders;
pub(crate) mod games;
pub(crate) mod header;
mod journal;
pub(crate) mod move_list;
pub(crate) mod notes;
pub(crate) mod progress;
pub(crate) mod record_fields;
pub(crate) mod save;
pub(crate) mod saves;
pub(crate) mod settings;
pub(crate) mod text;
pub(crate) mod typed_path;
pub(crate) mod variations;
