//! `stats`, `archive` and `forget`, at the prompt and on the screen.

use super::view::Report;
use super::{listing, statistics};
use crate::error::Failure;
use crate::i18n::answer::yes_or_no;
use crate::i18n::{Lang, Localize, excerpt, messages, sentence};
use crate::session::backend::Backend;
use crate::session::command::ArchiveCommand;
use crate::session::output::Item;
use crate::session::state::Session;
use crate::storage::archive::{Contents, Entry};
use crate::storage::progress::Progress;

impl<B: Backend> Session<B> {
    pub(in crate::session) fn use_archive(&mut self, command: ArchiveCommand, argument: &str) {
        let done: Result<(), Failure> = self.apply_archive_command(command, argument);
        self.refuse_if_failed(done);
    }

    /// Replaces the game by one of the archive. A failure leaves it as it was.
    pub(in crate::session) fn open_archived(&mut self, entry: &Entry) -> Result<(), Failure> {
        let (archive, lang) = (self.archiver.archive.clone(), self.display.lang);
        self.replace_game(|game, _| game.open_archived(&archive, entry))?;
        self.out.notes.insert(
            0,
            from_the_archive(lang, &listing::describe(entry, B::ARCHIVE, lang)),
        );
        Ok(())
    }

    /// Deletes a game, once the person has confirmed it.
    pub(in crate::session) fn forget(&mut self, entry: &Entry) {
        let lang: Lang = self.display.lang;
        let done: Result<(), Failure> = self.archiver.delete(entry);
        if done.is_ok() {
            self.out.say(listing::deleted(
                lang,
                &listing::describe(entry, B::ARCHIVE, lang),
            ));
        }
        self.refuse_if_failed(done);
    }

    fn apply_archive_command(
        &mut self,
        command: ArchiveCommand,
        argument: &str,
    ) -> Result<(), Failure> {
        let (contents, lang): (Contents, Lang) =
            (self.archiver.archive.contents()?, self.display.lang);
        match command {
            ArchiveCommand::Stats => {
                let progress: Progress = Progress::load(self.archiver.archive.program)?;
                let report: Report =
                    statistics::report(B::title(), &contents, &progress, B::ARCHIVE, self.display);
                report
                    .warnings
                    .into_iter()
                    .for_each(|warning| self.out.warn(warning));
                self.out.page(report.lines);
            }
            ArchiveCommand::Open if argument.is_empty() && self.out.is_screen() => {
                self.out.push(Item::Archive(contents))
            }
            ArchiveCommand::Open if argument.is_empty() => {
                contents
                    .warning(lang)
                    .into_iter()
                    .for_each(|warning| self.out.warn(warning));
                self.out.page(listing::page(
                    &contents.entries,
                    B::ARCHIVE,
                    lang,
                    &how_to_open(lang),
                ));
            }
            ArchiveCommand::Open => self.open_archived(numbered(&contents, argument)?)?,
            ArchiveCommand::Forget => {
                let entry: &Entry = numbered(&contents, argument)?;
                self.out.say(from_the_archive(
                    lang,
                    &listing::describe(entry, B::ARCHIVE, lang),
                ));
                self.dialogue
                    .ask_to_forget(entry.clone(), yes_or_no(lang, &delete_it(lang)));
            }
        }
        Ok(())
    }

    fn refuse_if_failed(&mut self, done: Result<(), Failure>) {
        if let Err(failure) = done {
            self.out
                .refuse(sentence(&failure.localize(self.display.lang)));
        }
    }
}

fn numbered<'a>(contents: &'a Contents, argument: &str) -> Result<&'a Entry, Failure> {
    let found: String = excerpt(argument);
    let refusal = |_| Failure::usage(move |lang| which_game(lang, &found));
    contents.numbered(argument.parse().map_err(refusal)?)
}

messages! {
    how_to_open() => "archive N opens a game, and forget N deletes it.", "archives N ouvre une partie, oublier N l'efface.";
    from_the_archive(game: &str) => "From the archive: {game}.", "Partie archivée : {game}.";
    delete_it() => "Delete this game?", "Effacer cette partie ?";
    which_game(found: &str) =>
        "found \"{found}\", expected the number of a game, as archive lists them",
        "trouvé « {found} », attendu le numéro d'une partie, dans la liste des archives";
}
