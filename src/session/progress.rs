//! The person's progress, as a session reads and adds to it. Trouble with it never stops a game.

use std::io::{self, IsTerminal};

use super::output::{Interface, Output};
use crate::i18n::{Lang, Localize, messages};
use crate::storage::progress::{Event, Progress};
use crate::terminal::console::Console;

/// A script always has a newcomer's, which is not kept.
pub(crate) fn load(program: &str, lang: Lang, out: &mut Output) -> Progress {
    if out.interface == Interface::Piped {
        return Progress::default();
    }
    Progress::load(program).unwrap_or_else(|failure| {
        out.warn(not_kept(lang, &failure.localize(lang)));
        Progress::default()
    })
}

/// The same, before a session has begun.
pub(super) fn at_the_start(console: &Console) -> Progress {
    match io::stdin()
        .is_terminal()
        .then(|| Progress::load(console.program))
    {
        Some(Ok(progress)) => return progress,
        Some(Err(failure)) => {
            console.warn(&not_kept(console.lang(), &failure.localize(console.lang())))
        }
        None => {}
    }
    Progress::default()
}

pub(crate) fn add(progress: &mut Progress, event: Event, lang: Lang, out: &mut Output) {
    if let Err(failure) = progress.add(event) {
        out.warn(not_kept(lang, &failure.localize(lang)));
    }
}

messages! {
    not_kept(cause: &str) => "your progress cannot be kept ({cause})", "vos progrès ne peuvent pas être gardés ({cause})";
}
