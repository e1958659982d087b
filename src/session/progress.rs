//! The person's progress, as a session reads and adds to it. Trouble with it never stops a game.

use std::io::{self, IsTerminal};

use super::output::{Interface, Output};
use crate::i18n::{Lang, Localize, messages};
use crate::storage::progress::{Event, Progress};
use crate::terminal::console::Console;

pub(crate) fn load(program: &str, lang: Lang, out: &mut Output) -> Progress {
    let is_script: bool = out.interface == Interface::Piped;
    load_or_warn(program, is_script, lang, |trouble| out.warn(trouble))
}

/// The same, before a session has begun.
pub(super) fn at_the_start(console: &Console) -> Progress {
    let is_script: bool = !io::stdin().is_terminal();
    load_or_warn(console.program, is_script, console.lang(), |trouble| {
        console.warn(&trouble)
    })
}

/// A script always has a newcomer's, which is not kept.
fn load_or_warn(program: &str, is_script: bool, lang: Lang, warn: impl FnOnce(String)) -> Progress {
    if is_script {
        return Progress::default();
    }
    Progress::load(program).unwrap_or_else(|failure| {
        warn(not_kept(lang, &failure.localize(lang)));
        Progress::default()
    })
}

pub(crate) fn add(progress: &mut Progress, event: Event, lang: Lang, out: &mut Output) {
    if let Err(failure) = progress.add(event) {
        out.warn(not_kept(lang, &failure.localize(lang)));
    }
}

messages! {
    not_kept(cause: &str) => "your progress cannot be kept ({cause})", "vos progrès ne peuvent pas être gardés ({cause})";
}
