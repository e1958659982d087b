//! The words for an assessed move: a warning in a hint, the tutor's objection, or praise.

use super::assessment::{Assessment, Mark};
use super::chances::percent;
use super::continuation::Continuation;
use super::contrast::{Shortcoming, allows_briefly};
use super::explain::{Explain, is_forcing, weights};
use super::wording::{effect, name, purpose};
use crate::i18n::{Lang, messages};
use crate::play::view::side_name;
use crate::terminal::style::DisplayOptions;

impl<G: Explain> Assessment<G> {
    /// What a hint says of a lesser move in place of its purpose, if it loses the game or material,
    /// or if that purpose would not show why it is the lesser.
    pub(super) fn warning(
        &self,
        threat: Option<&Continuation<G>>,
        display: DisplayOptions,
    ) -> Option<String> {
        let loses: bool = self.played.is_loss() && self.played.score < self.best.score;
        let is_ignored = |threat: &&Continuation<G>| {
            threat.is_win()
                && self.played.moves().get(1) == Some(&threat.first())
                && self.played.moves_to_end() <= threat.moves_to_end()
        };
        match (threat.filter(is_ignored), self.fault()) {
            (Some(threat), _) if loses => Some(does_not_stop(display.lang, &name(threat, display))),
            _ if loses => self.flaw(Shortcoming::AllowsWin, display),
            (_, Some(fault @ Shortcoming::LosesMaterial(_))) => self.flaw(fault, display),
            (_, Some(fault)) if purpose(&self.played, display) == purpose(&self.best, display) => {
                Some(same_but(display.lang, &self.flaw(fault, display)?))
            }
            (_, Some(fault)) if weights(&self.played).is_empty() => self.flaw(fault, display),
            _ => None,
        }
    }

    pub(super) fn punishment_in_brief(&self, display: DisplayOptions) -> Option<String> {
        let reply: Continuation<G> = self.punishment(self.fault()?)?;
        Some(allows_briefly(display.lang, &name(&reply, display)))
    }

    /// The tutor's words on a move that should be thought over. They may say what the best move
    /// does, but keep its name back.
    pub(crate) fn objection(&self, display: DisplayOptions) -> Option<String> {
        let lang: Lang = display.lang;
        let fault: Shortcoming = self.fault().filter(|_| self.mark() > Mark::Sound)?;
        let played: String = name(&self.played, display);
        let warning: String = costs(lang, &played, percent(self.before()), percent(self.after()));
        let answer = |reply: Continuation<G>| answering(&reply, display);
        let better: Option<String> = match fault {
            Shortcoming::MissesMaterial(_) => Some(self.merit(fault, display)),
            Shortcoming::Positional => self.advantage(display),
            _ => None,
        };
        let flaw: Option<String> = self.flaw(fault, display).or_else(|| {
            // A capture or a threat in reply says more than what a better move does.
            let is_sharp: bool = self.played.skipping(1).as_ref().is_some_and(is_forcing);
            self.concession(display)
                .filter(|_| is_sharp || better.is_none())
        });
        // What the move itself does is no objection to it, so that is left out.
        let capture: Option<Continuation<G>> = (self.played.skipping(1)).filter(|_| {
            fault == Shortcoming::Positional && self.is_costly() && self.is_answered_by_a_capture()
        });
        let why: String = match (self.punishment(fault).or(capture), flaw, better) {
            (Some(reply), ..) => answer(reply),
            (None, Some(flaw), Some(better)) => another_move(lang, &flaw, &better),
            (None, Some(flaw), None) => it(lang, &flaw),
            (None, None, Some(better)) => passes_up(lang, &better),
            (None, None, None) => self
                .played
                .skipping(1)
                .map_or_else(|| it(lang, &effect(&self.played, display)), answer),
        };
        Some(format!("{warning} {why}"))
    }

    /// What a good move does.
    pub(crate) fn praise(&self, display: DisplayOptions) -> String {
        format!(
            "{} {}.",
            name(&self.played, display),
            effect(&self.played, display)
        )
    }
}

/// The reply to a move, as a sentence.
pub(super) fn answering<G: Explain>(reply: &Continuation<G>, display: DisplayOptions) -> String {
    let side: &str = side_name::<G>(reply.before().turn(), display.lang);
    punished(
        display.lang,
        side,
        &name(reply, display),
        &effect(reply, display),
    )
}

messages! {
    costs(mv: &str, before: u32, after: u32) =>
        "Careful: {mv} takes your chances from {before} % to {after} %.",
        "Attention : {mv} fait passer vos chances de {before} % à {after} %.";
    punished(side: &str, reply: &str, effect: &str) =>
        "{side} answers {reply}, which {effect}.", "{side} répond {reply}, qui {effect}.";
    passes_up(better: &str) => "It passes up a better move, which {better}.", "Il y avait un meilleur coup, qui {better}.";
    same_but(flaw: &str) => "does what #1 does, but {flaw}", "fait comme le #1, mais {flaw}";
    another_move(flaw: &str, better: &str) =>
        "It {flaw}. A better move {better}.", "Ce coup {flaw}. Un meilleur coup {better}.";
    does_not_stop(threat: &str) => "does not stop {threat}", "ne pare pas {threat}";
    it(drawback: &str) => "It {drawback}.", "Ce coup {drawback}.";
}
