//! Why a program stops short, and with what exit status.

use std::{fmt, io};

use crate::i18n::{Lang, Localize, messages};

/// A message that waits for its language.
pub(crate) struct Message(Box<dyn Fn(Lang) -> String + Send + Sync>);

impl Message {
    pub(crate) fn new(word: impl Fn(Lang) -> String + Send + Sync + 'static) -> Message {
        Message(Box::new(word))
    }

    pub(crate) fn of(error: impl Localize + Send + Sync + 'static) -> Message {
        Message::new(move |lang| error.localize(lang))
    }
}

impl Localize for Message {
    fn localize(&self, lang: Lang) -> String {
        self.0(lang)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.localize(Lang::En))
    }
}

/// What ends a program early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The command line is wrong: status 2.
    Usage(Message),
    /// A bad file, a failed write, or a job that cannot be done: status 1.
    Trouble(Message),
    /// Whoever read our output has gone, which is no fault: status 0, in silence.
    PipeClosed,
}

impl Failure {
    pub(crate) fn usage(word: impl Fn(Lang) -> String + Send + Sync + 'static) -> Failure {
        Failure::Usage(Message::new(word))
    }

    pub(crate) fn trouble(word: impl Fn(Lang) -> String + Send + Sync + 'static) -> Failure {
        Failure::Trouble(Message::new(word))
    }

    pub(crate) fn of_output(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => Failure::trouble(move |lang| cannot_print(lang, &error.localize(lang))),
        }
    }

    pub(crate) fn status(&self) -> u8 {
        match self {
            Failure::PipeClosed => 0,
            Failure::Trouble(_) => 1,
            Failure::Usage(_) => 2,
        }
    }
}

impl Localize for Failure {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Failure::Usage(reason) | Failure::Trouble(reason) => reason.localize(lang),
            Failure::PipeClosed => io::Error::from(io::ErrorKind::BrokenPipe).localize(lang),
        }
    }
}

impl Localize for io::Error {
    fn localize(&self, lang: Lang) -> String {
        use io::ErrorKind::*;
        let (en, fr): (&str, &str) = match self.kind() {
            NotFound => ("no such file or folder", "fichier ou dossier introuvable"),
            PermissionDenied => ("permission denied", "permission refusée"),
            IsADirectory => ("it is a folder", "c'est un dossier"),
            NotADirectory | AlreadyExists => (
                "a file stands where a folder is needed",
                "un fichier tient la place d'un dossier",
            ),
            StorageFull | QuotaExceeded => ("no space left on the disk", "le disque est plein"),
            ReadOnlyFilesystem => ("the disk is read-only", "le disque est en lecture seule"),
            FileTooLarge => ("the file is too large", "le fichier est trop grand"),
            InvalidFilename => ("the name is too long", "le nom est trop long"),
            BrokenPipe => ("the pipe is closed", "le tube est fermé"),
            _ => return self.to_string(),
        };
        lang.pick(en, fr).to_owned()
    }
}

messages! {
    cannot_print(cause: &str) => "cannot write the output: {cause}", "impossible d'écrire la sortie : {cause}";
}
