//! What the opponent would do, given the move.

use super::assessment::cost;
use super::continuation::Continuation;
use super::explain::{Explain, is_forcing};
use super::material::Captures;
use super::wording::{chief_purpose, effect, name, quote};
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
        let best: Continuation<G> = self.judge(line).best;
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
        let taken = |mv: G::Move| threat.before().captured_by(mv);
        let larger: Option<String> = (position.threatened_capture())
            .filter(|&capture| !threat.is_win() && taken(capture) > taken(threat.first()))
            .map(|capture| {
                let other: Continuation<G> =
                    Continuation::starting_with(&threat.positions()[..1], capture, None);
                also_threatens(
                    lang,
                    side,
                    &name(&other, display),
                    &chief_purpose(&other, display),
                )
            });
        (
            Some(threat.first()),
            [text].into_iter().chain(rest).chain(larger).collect(),
        )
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
    let hurts: bool = cost(best.before(), best.score, -threat.score) > HARMFUL;
    threat.is_win()
        || (is_forcing(threat) && captures.balance() > 0)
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
    also_threatens(side: &str, mv: &str, effect: &str) =>
        "{side} also threatens {mv}, which {effect}.", "{side} menace aussi de jouer {mv}, qui {effect}.";
    no_threat(side: &str, mv: &str) =>
        "{side} has no immediate threat. Given the move, {side} would play {mv}.",
        "{side} n'a pas de menace immédiate. Avec le trait, {side} jouerait {mv}.";
    which(mv: &str, effect: &str) => "{mv}, which {effect}", "{mv}, qui {effect}";
    no_move_to_threaten(side: &str) =>
        "{side} threatens nothing, and would have no move to play.", "{side} ne menace rien, et n'aurait aucun coup à jouer.";
    the_line(line: &str) => "The line: {line}", "La suite : {line}";
}
