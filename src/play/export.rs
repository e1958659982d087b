//! Choosing the format of a game's file, and saying what that format leaves out.

use std::path::Path;

use super::formats::{Formats, TreeFormat};
use crate::i18n::{Lang, messages};
use crate::record::Record;
use crate::record::tags::{RESULT, TERMINATION};
use crate::record::tree::MoveId;
use crate::session::backend::Export;
use crate::storage::text::{self, Text};

/// The file at `path`. A format that holds no variations gets the moves that stand.
pub(super) fn export<G: Formats>(
    record: Record<G>,
    path: &Path,
    players: [&str; 2],
    lang: Lang,
) -> Export {
    let is_choosing: bool = record.swap2_step().is_some();
    let mut file: Export = in_its_format(record, path, players, lang);
    let remarks = file
        .remark
        .take()
        .into_iter()
        .chain(is_choosing.then(|| drops_swap2(lang)));
    file.remark = remarks.reduce(|first, second| format!("{first} {second}"));
    file
}

fn in_its_format<G: Formats>(
    mut record: Record<G>,
    path: &Path,
    players: [&str; 2],
    lang: Lang,
) -> Export {
    let has_notes: bool = has_notes(&record, path);
    let Some(format) = tree_format::<G>(path, has_notes && !record.is_empty()) else {
        let extensions: Vec<String> = G::tree_formats()
            .iter()
            .map(|format| format!(".{}", format.extension))
            .collect();
        let loss: Option<String> =
            has_notes.then(|| drops_notes(lang, &extensions.join(&or(lang))));
        let remarks = G::remark_on_record(&record, path, lang)
            .into_iter()
            .chain(loss);
        return Export {
            content: G::write_record(&record, path, players),
            remark: remarks.reduce(|first, second| format!("{first} {second}")),
        };
    };
    record.go_to_move(record.tree().end_of_main_line());
    let has_properties = || {
        record
            .tree()
            .steps()
            .any(|step| !step.annotation.properties.is_empty())
    };
    Export {
        content: (format.write)(&record, players),
        remark: (!format.has_properties && has_properties()).then(|| drops_properties(lang)),
    }
}

/// The name chooses the format. But a game with notes never turns a file that could hold them into
/// a bare list, nor is it one where the file has no name.
fn tree_format<G: Formats>(path: &Path, has_notes: bool) -> Option<TreeFormat<G>> {
    let named = |format: &TreeFormat<G>| text::has_extension(path, format.extension);
    G::tree_formats().into_iter().find(named).or_else(|| {
        if has_notes && path.as_os_str().is_empty() {
            return Some(TreeFormat::PGN);
        }
        let old: Text = (has_notes && path.is_file()).then(|| Text::open(path).ok())??;
        G::tree_formats()
            .into_iter()
            .find(|format| (format.recognises)(&old))
    })
}

/// Whether a record has anything that a file of one line, at `path`, would not hold.
fn has_notes<G: Formats>(record: &Record<G>, path: &Path) -> bool {
    let is_a_note = |(name, _): (&str, &str)| {
        !G::is_start_tag(name)
            && ![RESULT, TERMINATION].contains(&name)
            && !G::keeps_tag(name, path)
    };
    !record.comment.is_empty()
        || record.tags.all_known().any(is_a_note)
        || record.tree().has_notes_after(MoveId::START)
}

messages! {
    drops_notes(extensions: &str) =>
        "This format leaves out names, times, comments and variations. A file named {extensions} keeps them.",
        "Ce format omet les noms, les temps, les commentaires et les variantes. Un fichier {extensions} les conserve.";
    drops_swap2() =>
        "The file cannot say that the sides are still to be chosen; --resume can.",
        "Le fichier ne peut pas dire que les camps restent à choisir ; --resume le peut.";
    or() => " or ", " ou ";
    drops_properties() =>
        "This format leaves out the labels and other SGF properties of moves. A file named .sgf keeps them.",
        "Ce format omet les étiquettes et les autres propriétés SGF des coups. Un fichier .sgf les conserve.";
}
