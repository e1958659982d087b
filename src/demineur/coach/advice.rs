//! A hint in two stages: where to look, then the answer with its reasoning.

use super::reasoning;
use super::words::list;
use crate::demineur::rules::{Position, Spot};
use crate::demineur::solver::{self, CheckedMarks, Choice, Hint, Proof};
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    WhereToLook,
    Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) hint: Hint,
    pub(crate) marks: CheckedMarks,
    pub(crate) stage: Stage,
    /// In a review, why the click was sure to hit a bomb. It is told in place of the hint's proof.
    pub(crate) bomb: Option<Proof>,
}

impl Advice {
    /// `marks` are in reading order. `None` once only bombs are hidden.
    pub(crate) fn of(
        position: &Position,
        marks: &[Spot],
        near: Spot,
        stage: Stage,
    ) -> Option<Advice> {
        let marks: CheckedMarks = CheckedMarks::of(position, marks);
        let hint: Hint = solver::hint(position, &marks.proved, near)?;
        // Before a guess there is nothing to look for.
        let stage: Stage = if matches!(hint, Hint::Guess(_)) {
            Stage::Answer
        } else {
            stage
        };
        Some(Advice {
            hint,
            marks,
            stage,
            bomb: None,
        })
    }

    pub(crate) fn proof(&self) -> Option<&Proof> {
        match &self.hint {
            Hint::Safe(proof) => Some(proof),
            Hint::Guess(_) => None,
        }
    }

    /// The proof that is told and lit.
    pub(crate) fn told_proof(&self) -> Option<&Proof> {
        self.bomb.as_ref().or(self.proof())
    }

    /// The cell to bring into sight: at first a number, which does not give the answer away.
    pub(crate) fn focus(&self) -> Option<Spot> {
        match (self.stage, self.proof()) {
            (Stage::WhereToLook, Some(proof)) => proof
                .numbers
                .iter()
                .copied()
                .min_by_key(|number| number.distance(proof.spot)),
            _ => Some(self.hint.spot()),
        }
    }

    pub(crate) fn words(&self, lang: Lang) -> String {
        let hint: String = match (&self.hint, self.stage) {
            (Hint::Safe(proof), _) if self.bomb.is_some() => safe_instead(lang, proof.spot),
            (Hint::Safe(proof), Stage::WhereToLook) => {
                let title: String = reasoning::title(lang, proof);
                match self.focus() {
                    Some(number) if proof.numbers.len() == 1 => look_at_one(lang, number, &title),
                    Some(number) => look_at_several(lang, number, &title),
                    None => look_at_the_count(lang, &title),
                }
            }
            (Hint::Safe(proof), Stage::Answer) => safe_cell(
                lang,
                proof.spot,
                &reasoning::title(lang, proof),
                &reasoning::tell(lang, proof),
            ),
            (
                &Hint::Guess(Choice {
                    spot,
                    risk,
                    exact: true,
                }),
                _,
            ) => must_guess(lang, spot, &percent(lang, risk, 1)),
            (&Hint::Guess(Choice { spot, risk, .. }), _) => {
                may_guess(lang, spot, &percent(lang, risk, 0))
            }
        };
        let bomb: Option<String> = self.bomb.as_ref().map(|proof| {
            bomb_cell(
                lang,
                proof.spot,
                &reasoning::title(lang, proof),
                &reasoning::tell(lang, proof),
            )
        });
        let parts: Vec<String> = bomb
            .into_iter()
            .chain([hint])
            .chain(self.about_marks(lang))
            .collect();
        parts.join(" ")
    }

    fn about_marks(&self, lang: Lang) -> Option<String> {
        Some(match (&self.marks.wrong[..], self.stage) {
            ([], _) => too_many_marks(lang, self.marks.overmarked?),
            (_, Stage::WhereToLook) => some_mark_is_wrong(lang),
            (&[mark], _) if mark == self.hint.spot() => its_mark_is_wrong(lang),
            (&[mark], _) => mark_is_wrong(lang, mark),
            (marks, _) => marks_are_wrong(lang, &list(lang, marks)),
        })
    }
}

messages! {
    first_click_hint(spot: Spot) =>
        "The first click is never a bomb. The best start is {spot}.",
        "Le premier clic n'est jamais une bombe. Le meilleur départ est {spot}.";
    look_at_one(number: Spot, rule: &str) =>
        "Look at the number at {number}: it proves a cell safe ({rule}). Another ? gives the answer.",
        "Regardez le nombre en {number} : il prouve qu'une case est sûre ({rule}). Un autre ? donne la réponse.";
    look_at_several(number: Spot, rule: &str) =>
        "Look at the numbers lit around {number}: they prove a cell safe ({rule}). Another ? gives the answer.",
        "Regardez les nombres en évidence vers {number} : ils prouvent qu'une case est sûre ({rule}). Un autre ? donne la réponse.";
    look_at_the_count(rule: &str) =>
        "Look at the count of bombs left: it proves a cell safe ({rule}). Another ? gives the answer.",
        "Regardez combien il reste de bombes : cela prouve qu'une case est sûre ({rule}). Un autre ? donne la réponse.";
    safe_cell(spot: Spot, rule: &str, reasoning: &str) =>
        "Cell {spot} is safe ({rule}). {reasoning}", "La case {spot} est sûre ({rule}). {reasoning}";
    bomb_cell(spot: Spot, rule: &str, reasoning: &str) =>
        "Cell {spot} is a bomb ({rule}). {reasoning}", "La case {spot} est une bombe ({rule}). {reasoning}";
    safe_instead(spot: Spot) => "Cell {spot} was safe.", "La case {spot} était sûre.";
    must_guess(spot: Spot, risk: &str) =>
        "No cell is sure: a guess is needed. The best is {spot}, with a risk of {risk}.",
        "Aucune case n'est sûre : il faut deviner. Le mieux est {spot}, avec un risque de {risk}.";
    may_guess(spot: Spot, risk: &str) =>
        "No safe cell was found, though the position is too large to be sure. A good guess is {spot}, with an approximate risk of {risk}.",
        "Aucune case sûre trouvée, mais la position est trop vaste pour en être certain. Tentez {spot}, au risque approximatif de {risk}.";
    some_mark_is_wrong() => "Beware: a mark is wrong.", "Attention : une marque est fausse.";
    its_mark_is_wrong() => "Its mark is wrong.", "Sa marque est fausse.";
    mark_is_wrong(mark: Spot) => "The mark at {mark} is wrong.", "La marque en {mark} est fausse.";
    marks_are_wrong(marks: &str) => "The marks at {marks} are wrong.", "Les marques en {marks} sont fausses.";
    too_many_marks(number: Spot) =>
        "The number at {number} has too many marks around it, so one is wrong.",
        "Le nombre en {number} a trop de marques autour de lui : l'une est donc fausse.";
}
