//! How a move meets a threat.

use super::assessment::DOUBTFUL;
use super::continuation::Continuation;
use super::explain::{Explain, is_forcing};
use super::wording::{chief_purpose, name, purpose};
use super::{Coach, VERIFICATION};
use crate::game;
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
        let is_too_slow: bool =
            answer.is_win() && (is_forcing(own) || answer.after().outcome().is_some());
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
        match own.chances() < DOUBTFUL {
            true => hopes_to_meet(lang, &does, &it, &name(answer, display)),
            false => meets(lang, &does, &it, &name(answer, display)),
        }
    } else {
        does
    }
}

/// Whether a threatened capture is as strong after a move as before it, and the move's purpose
/// does not say so.
pub(super) fn leaves_standing<G: Explain>(own: &Continuation<G>, threat: &Continuation<G>) -> bool {
    threat.before().captured_by(threat.first()) > 0
        && !own.is_proved()
        && !G::shows_its_defence(own, threat.first())
        && survives(own.after(), threat)
}

fn survives<G: Explain>(position: &G, threat: &Continuation<G>) -> bool {
    let mv: G::Move = threat.first();
    position.legal_moves().contains(&mv)
        && position.captured_by(mv) >= threat.before().captured_by(mv)
}

/// The purpose of a move that leaves such a threat standing, and why it may.
pub(super) fn purpose_despite<G: Explain>(
    own: &Continuation<G>,
    threat: &Continuation<G>,
    display: DisplayOptions,
) -> String {
    let (lang, does, it): (Lang, String, String) = (
        display.lang,
        chief_purpose(own, display),
        name(threat, display),
    );
    let leaves_it = |&mv: &G::Move| survives(&game::successor(&own.positions()[..1], mv), threat);
    let is_carried_out: bool = own.moves().get(1) == Some(&threat.first());
    match (own.skipping(1), own.skipping(2)) {
        (Some(reply), _) if !is_carried_out && is_forcing(own) => {
            comes_first(lang, &does, &name(&reply, display), &it)
        }
        (_, Some(next)) if is_carried_out && is_forcing(&next) => {
            meets(lang, &does, &it, &name(&next, display))
        }
        _ if own.before().legal_moves().iter().all(leaves_it) => unstoppable(lang, &does, &it),
        _ => still_allows(lang, &does, &it),
    }
}

messages! {
    comes_first(purpose: &str, reply: &str, threat: &str) =>
        "{purpose}, so that the likely answer is {reply} rather than {threat}", "{purpose}, si bien que la réponse probable est {reply} plutôt que {threat}";
    unstoppable(purpose: &str, threat: &str) => "{purpose}; no move rules out {threat}", "{purpose} ; aucun coup n'interdit {threat}";
    still_allows(purpose: &str, threat: &str) => "{purpose}, and accepts {threat}", "{purpose}, et accepte {threat}";
    gets_there_first(purpose: &str) => "{purpose}, by taking that cell first", "{purpose}, en prenant cette case le premier";
    rules_out(purpose: &str, threat: &str) => "{purpose}, and it rules out {threat}", "{purpose}, et il interdit {threat}";
    takes_nothing(purpose: &str, threat: &str) =>
        "{purpose}, and leaves {threat} nothing to capture", "{purpose}, et {threat} ne prend plus rien";
    hopes_to_meet(purpose: &str, threat: &str, answer: &str) =>
        "{purpose}, hoping to meet {threat} with {answer}", "{purpose}, dans l'espoir de répondre à {threat} par {answer}";
    meets(purpose: &str, threat: &str, answer: &str) =>
        "{purpose}, ready to meet {threat} with {answer}", "{purpose}, pour répondre à {threat} par {answer}";
}
