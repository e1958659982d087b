//! How a move meets a threat.

use super::continuation::Continuation;
use super::explain::{Explain, is_forcing};
use super::wording::{name, purpose};
use super::{Coach, VERIFICATION};
use crate::i18n::{Lang, messages};
use crate::terminal::style::DisplayOptions;

impl<G: Explain> Coach<'_, G> {
    /// What holds if the opponent goes on with `threat` after the first move of `own`. `None` where
    /// that move's purpose says enough.
    pub(super) fn answer(
        &mut self,
        line: &[G],
        own: &Continuation<G>,
        threat: G::Move,
    ) -> Option<Continuation<G>> {
        let is_still_there: bool = own.after().legal_moves().contains(&threat);
        if own.is_proved() || !is_still_there || G::shows_its_defence(own, threat) {
            return None;
        }
        let next: Vec<G> = [line, &own.positions()[1..2]].concat();
        let answer: Continuation<G> = self.verify(&next, threat, VERIFICATION).skipping(1)?;
        // After a threat of one's own, the opponent has no time for it.
        let is_too_slow: bool = answer.is_win() && is_forcing(own);
        (!answer.is_loss() && !is_too_slow).then_some(answer)
    }
}

/// The purpose of a move and, where that does not show it, what becomes of `threat`.
pub(super) fn purpose_against<G: Explain>(
    own: &Continuation<G>,
    threat: &Continuation<G>,
    answer: Option<&Continuation<G>>,
    display: DisplayOptions,
) -> String {
    let (lang, mv): (Lang, G::Move) = (display.lang, threat.first());
    let (does, it): (String, String) = (purpose(own, display), name(threat, display));
    if own.is_proved() || G::shows_its_defence(own, mv) {
        does
    } else if own.first() == mv {
        gets_there_first(lang, &does)
    } else if !own.after().legal_moves().contains(&mv) {
        rules_out(lang, &does, &it)
    } else if threat.before().captured_by(mv) > 0 && own.after().captured_by(mv) == 0 {
        takes_nothing(lang, &does, &it)
    } else if let Some(answer) = answer {
        meets(lang, &does, &it, &name(answer, display))
    } else {
        does
    }
}

messages! {
    gets_there_first(purpose: &str) => "{purpose}, by taking that cell first", "{purpose}, en prenant cette case le premier";
    rules_out(purpose: &str, threat: &str) => "{purpose}, and it rules out {threat}", "{purpose}, et il interdit {threat}";
    takes_nothing(purpose: &str, threat: &str) =>
        "{purpose}, and leaves {threat} nothing to capture", "{purpose}, et ne laisse rien à prendre à {threat}";
    meets(purpose: &str, threat: &str, answer: &str) =>
        "{purpose}, ready to meet {threat} with {answer}", "{purpose}, pour répondre à {threat} par {answer}";
}
