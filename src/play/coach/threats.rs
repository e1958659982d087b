//! What the opponent would do, given the move, and how a move meets that.

use super::assessment::cost;
use super::continuation::Continuation;
use super::explain::Explain;
use super::material::Captures;
use super::wording::{effect, name, quote};
use super::{Coach, VERIFICATION};
use crate::game;
use crate::i18n::{Lang, messages};
use crate::play::view::side_name;
use crate::terminal::style::DisplayOptions;

/// A capture that wins nothing is still a threat if allowing it would cost so much.
const HARMFUL: f64 = 0.08;

impl<G: Explain> Coach<'_, G> {
    /// The opponent's move, and the sentences on it. Any capture that a hint may speak of parrying
    /// is a threat here, even one that does not press.
    pub(super) fn describe_threat(
        &mut self,
        line: &[G],
        display: DisplayOptions,
    ) -> (Option<G::Move>, Vec<String>) {
        let (lang, position): (Lang, &G) = (display.lang, game::current(line));
        let side: &str = side_name::<G>(!position.turn(), lang);
        let best: Continuation<G> = self.best(line);
        let Some(mut threat) = self.threat(line, &best) else {
            return (None, vec![no_move_to_threaten(lang, side)]);
        };
        let text: String = if is_pressing(&threat, &best) {
            threatening(&threat, display)
        } else if let Some(capture) = position.threatened_capture() {
            threat = self.verify(&[position.with_turn_passed()], capture, VERIFICATION);
            threatening(&threat, display)
        } else if Captures::along(&threat).at(1) > 0 {
            // What the move gives up would be no reason for it.
            no_threat(lang, side, &name(&threat, display))
        } else {
            no_threat(
                lang,
                side,
                &which(lang, &name(&threat, display), &effect(&threat, display)),
            )
        };
        let rest: Option<String> =
            (threat.moves().len() > 1).then(|| the_line(lang, &quote(&threat, display)));
        (
            Some(threat.first()),
            [text].into_iter().chain(rest).collect(),
        )
    }

    /// The purpose of a move, with its answer to a threat to win where the purpose does not show it.
    pub(super) fn purpose_against(
        &mut self,
        line: &[G],
        own: &Continuation<G>,
        threat: Option<&Continuation<G>>,
        display: DisplayOptions,
    ) -> String {
        let (lang, purpose): (Lang, String) = (display.lang, G::purpose(own, display));
        let Some(threat) = threat
            .filter(|threat| threat.is_win() && !own.is_proved() && !G::shows_its_defence(own))
        else {
            return purpose;
        };
        if !own.after().legal_moves().contains(&threat.first()) {
            return rules_out(lang, &purpose, &name(threat, display));
        }
        let next: Vec<G> = [line, &own.positions()[1..2]].concat();
        match self.verify(&next, threat.first(), VERIFICATION).skipping(1) {
            Some(answer) if !answer.is_loss() => {
                let answer: String =
                    which(lang, &name(&answer, display), &effect(&answer, display));
                meets(lang, &purpose, &name(threat, display), &answer)
            }
            _ => purpose,
        }
    }

    /// The opponent's best line if the side to move passed, unless the opponent has no move. A
    /// capture that presses is a plainer threat than a better quiet move, and comes first.
    pub(super) fn threat(&mut self, line: &[G], best: &Continuation<G>) -> Option<Continuation<G>> {
        let passed: [G; 1] = [game::current(line).with_turn_passed()];
        let mut quiet: Vec<G::Move> = passed[0].legal_moves().to_vec();
        let mut threat: Continuation<G> = self.others(&passed, &[], 1, VERIFICATION).pop()?;
        if !is_pressing(&threat, best) {
            quiet.retain(|&mv| passed[0].captured_by(mv) == 0);
            let capture: Option<Continuation<G>> =
                self.others(&passed, &quiet, 1, VERIFICATION).pop();
            threat = capture
                .filter(|capture| is_pressing(capture, best))
                .unwrap_or(threat);
        }
        Some(self.complete(&passed, threat))
    }
}

/// Whether a free move would win the game or material, or start a trade that hurts one whose best
/// line is `best`.
pub(super) fn is_pressing<G: Explain>(threat: &Continuation<G>, best: &Continuation<G>) -> bool {
    let captures: Captures = Captures::along(threat);
    let hurts: bool = cost::<G>(best.score, -threat.score) > HARMFUL;
    threat.is_win()
        || (G::is_forcing(threat) && captures.balance() > 0)
        || (captures.at(0) > 0 && hurts)
}

pub(super) fn threatening<G: Explain>(threat: &Continuation<G>, display: DisplayOptions) -> String {
    let side: &str = side_name::<G>(threat.before().turn(), display.lang);
    threatens(
        display.lang,
        side,
        &name(threat, display),
        &effect(threat, display),
    )
}

messages! {
    threatens(side: &str, mv: &str, effect: &str) =>
        "{side} threatens {mv}, which {effect}.", "{side} menace de jouer {mv}, qui {effect}.";
    no_threat(side: &str, mv: &str) =>
        "{side} has no immediate threat. Given the move, {side} would play {mv}.",
        "{side} n'a pas de menace immédiate. Avec le trait, {side} jouerait {mv}.";
    which(mv: &str, effect: &str) => "{mv}, which {effect}", "{mv}, qui {effect}";
    rules_out(purpose: &str, threat: &str) => "{purpose}, which rules out {threat}", "{purpose}, ce qui interdit {threat}";
    meets(purpose: &str, threat: &str, answer: &str) =>
        "{purpose}, to meet {threat} with {answer}", "{purpose}, pour répondre à {threat} par {answer}";
    no_move_to_threaten(side: &str) =>
        "{side} threatens nothing, and would have no move to play.", "{side} ne menace rien, et n'aurait aucun coup à jouer.";
    the_line(line: &str) => "The line: {line}", "La suite : {line}";
}
