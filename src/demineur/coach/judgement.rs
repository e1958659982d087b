//! What an opening click is worth, given only what could be seen. The tutor and the review both ask.

use super::advice::{Advice, Stage};
use crate::demineur::rules::{Board, Spot};
use crate::demineur::solver::{Hint, Proof, Solver};
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Safe,
    /// No cell was sure.
    ForcedGuess,
    /// Another cell was.
    NeedlessGuess,
    ProvedBomb,
}

impl Verdict {
    pub(crate) fn name(self, lang: Lang) -> &'static str {
        match self {
            Verdict::Safe => lang.pick("safe", "sûr"),
            Verdict::ForcedGuess => lang.pick("forced guess", "pari forcé"),
            Verdict::NeedlessGuess => lang.pick("needless guess", "pari inutile"),
            Verdict::ProvedBomb => lang.pick("proved bomb", "bombe certaine"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    /// The chance of a bomb. For a chord, that of one in any cell that it opens.
    pub(crate) risk: f64,
    /// The move that was there, unless this one was safe.
    pub(crate) advice: Option<Advice>,
}

impl Judgement {
    pub(crate) const SAFE: Judgement = Judgement {
        verdict: Verdict::Safe,
        risk: 0.0,
        advice: None,
    };

    /// Judges a click before it is played. `solver` has seen the open cells of `board`, whose
    /// hidden ones are not looked at.
    pub(crate) fn of(solver: &mut Solver, board: &Board, spot: Spot) -> Judgement {
        // A real board always fits its own numbers.
        let risk: f64 = solver.risk(&board.targets(spot)).unwrap_or(0.0);
        if risk == 0.0 {
            return Judgement::SAFE;
        }
        let advice: Option<Advice> =
            Advice::of(&board.position(), &board.marks(), spot, Stage::Answer);
        let verdict: Verdict = match advice.as_ref().map(|advice| &advice.hint) {
            _ if risk == 1.0 => Verdict::ProvedBomb,
            Some(Hint::Safe(_)) => Verdict::NeedlessGuess,
            _ => Verdict::ForcedGuess,
        };
        Judgement {
            verdict,
            risk,
            advice,
        }
    }

    /// Adds to a click on a proved bomb the proof of it. A chord may be sure to hit one of several
    /// cells, none of which is.
    pub(crate) fn with_bomb_proof(
        mut self,
        solver: &mut Solver,
        board: &Board,
        spot: Spot,
    ) -> Judgement {
        if let (Verdict::ProvedBomb, Some(advice)) = (self.verdict, &mut self.advice) {
            let mut targets = board.targets(spot).into_iter();
            advice.bomb = targets
                .find(|&target| solver.risk(&[target]).is_ok_and(|risk| risk == 1.0))
                .map(|bomb| Proof::of_bomb(&board.position(), &advice.marks.proved, bomb));
        }
        self
    }
}

/// Why the tutor holds back a click, if it does. It leaves the safe cell for the player to find.
pub(crate) fn objection(lang: Lang, board: &Board, spot: Spot) -> Option<String> {
    let Judgement { verdict, risk, .. }: Judgement =
        Judgement::of(&mut Solver::at(&board.position()), board, spot);
    let risk: String = percent(lang, risk, 0);
    match (verdict, board[spot].is_exposed()) {
        (Verdict::Safe | Verdict::ForcedGuess, _) => None,
        (Verdict::NeedlessGuess, false) => Some(needless_guess(lang, spot, &risk)),
        (Verdict::NeedlessGuess, true) => Some(unproved_chord(lang, spot, &risk)),
        (Verdict::ProvedBomb, false) => Some(proved_bomb(lang, spot)),
        (Verdict::ProvedBomb, true) => Some(fatal_chord(lang, spot)),
    }
}

messages! {
    needless_guess(spot: Spot, risk: &str) =>
        "Tutor: {spot} is a guess, with a risk of {risk}, while a safe cell exists; ? shows where to look.",
        "Tuteur : {spot} est un pari, au risque de {risk}, alors qu'une case sûre existe ; ? montre où regarder.";
    unproved_chord(spot: Spot, risk: &str) =>
        "Tutor: the marks around {spot} are a guess, with a risk of {risk}, while a safe cell exists; ? shows where to look.",
        "Tuteur : les marques autour de {spot} sont un pari, au risque de {risk}, alors qu'une case sûre existe ; ? montre où regarder.";
    proved_bomb(spot: Spot) =>
        "Tutor: the numbers prove that {spot} is a bomb.", "Tuteur : les nombres prouvent que {spot} est une bombe.";
    fatal_chord(spot: Spot) =>
        "Tutor: a mark around {spot} is wrong, so this would open a bomb.",
        "Tuteur : une marque autour de {spot} est fausse, et ce clic ouvrirait une bombe.";
}
