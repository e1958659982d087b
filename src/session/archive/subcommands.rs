//! `--stats`, `--archive`, `--open` and `--forget`.

use super::view::Report;
use super::{listing, statistics};
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Opt, Section};
use crate::cli::options::{ARCHIVE, FORGET, JSON, OPEN, STATS};
use crate::cli::subcommand::{Run, Subcommand};
use crate::error::Failure;
use crate::i18n::{Lang, Phrase, messages};
use crate::session::backend::Backend;
use crate::storage::archive::{Archive, Contents, Entry};
use crate::storage::progress::Progress;
use crate::storage::save::Save;
use crate::terminal::prompt::Prompt;

/// Their part of a program's help.
pub(crate) fn section() -> Section {
    Section {
        title: Phrase::new("Your finished games", "Vos parties finies"),
        options: vec![STATS, ARCHIVE, OPEN, FORGET],
    }
}

/// `play` starts a game, whose screen then opens at the page that is asked for. `sources` are the
/// options that choose another game than one of the archive.
pub(crate) fn of<B: Backend>(play: Run, sources: &[Opt]) -> [Subcommand; 3] {
    [
        Subcommand::new(STATS, stats::<B>)
            .or_on_screen(play)
            .taking(&[JSON]),
        Subcommand::new(ARCHIVE, list::<B>)
            .or_on_screen(play)
            .taking(&[JSON]),
        Subcommand::new(FORGET, forget::<B>).refusing(&[JSON]),
    ]
    .map(|command| command.refusing(sources).refusing(&[OPEN]))
}

/// The game of `--open`, if that is given, as `load` makes it of a save of `version` at most.
pub(crate) fn opened<T>(
    invocation: &Invocation,
    version: u32,
    load: impl FnOnce(&Save) -> Option<T>,
) -> Result<Option<T>, Failure> {
    let open = |entry: Entry| Archive::of(invocation.console.program).open(&entry, version, load);
    numbered(invocation, &OPEN)?.map(open).transpose()
}

fn numbered(invocation: &Invocation, option: &Opt) -> Result<Option<Entry>, Failure> {
    let number: Option<usize> = invocation.args.number(option, 1..=u32::MAX as usize)?;
    number
        .map(|number| contents(invocation)?.numbered(number).cloned())
        .transpose()
}

fn contents(invocation: &Invocation) -> Result<Contents, Failure> {
    let contents: Contents = Archive::of(invocation.console.program).contents()?;
    if let Some(warning) = contents.warning(invocation.console.lang()) {
        invocation.console.warn(&warning);
    }
    Ok(contents)
}

fn stats<B: Backend>(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation { console, .. } = invocation;
    let contents: Contents = Archive::of(console.program).contents()?;
    let progress: Progress = Progress::load(console.program)?;
    let report: Report = statistics::report(
        B::title(),
        &contents,
        &progress,
        B::ARCHIVE,
        console.display,
    );
    report
        .warnings
        .iter()
        .for_each(|warning| console.warn(warning));
    invocation.report(&report.json, &report.lines)
}

fn list<B: Backend>(invocation: &Invocation) -> Result<(), Failure> {
    let (Invocation { console, .. }, contents) = (invocation, contents(invocation)?);
    if invocation.wants_json() {
        return console.json(&listing::json(&contents.entries, B::ARCHIVE));
    }
    let lang: Lang = console.lang();
    Prompt::new(console).page(&listing::page(
        &contents.entries,
        B::ARCHIVE,
        lang,
        &how_to_open(lang),
    ))
}

fn forget<B: Backend>(invocation: &Invocation) -> Result<(), Failure> {
    let (Invocation { console, .. }, lang) = (invocation, invocation.console.lang());
    let Some(entry) = numbered(invocation, &FORGET)? else {
        return Ok(());
    };
    Archive::of(console.program).delete(&entry)?;
    console.say(&listing::deleted(
        lang,
        &listing::describe(&entry, B::ARCHIVE, lang),
    ))
}

messages! {
    how_to_open() => "--open N opens a game, and --forget N deletes it.", "--open N ouvre une partie, --forget N l'efface.";
}
