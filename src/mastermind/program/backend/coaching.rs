//! The commands that help: hints, deductions, checks, notes, corrections and the review.

use super::game::Mastermind;
use crate::i18n::{Lang, Localize, excerpt, messages};
use crate::mastermind::coach::{self, adviser, report, review};
use crate::mastermind::formats::notes;
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::{Attempt, Code, Pegs};
use crate::mastermind::rules::game::Roles;
use crate::mastermind::rules::notes::Mark;
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::mastermind::solver::deduction::Prover;
use crate::mastermind::view::narration;
use crate::mastermind::view::words::pegs_in_words;
use crate::random;
use crate::session::backend::Effect;
use crate::session::output::Output;
use crate::terminal::style::{self, PAGE_WIDTH};

/// The most codes that `l` lists: a screenful at the greatest length.
const MOST_LISTED: usize = 130;

impl Mastermind {
    pub(super) fn hint(&self) -> Effect<Mastermind> {
        self.consult(adviser::hint, |this, hint, out| {
            match hint {
                Ok(hint) => {
                    this.hinted = Some(hint.advice.guess);
                    for sentences in [
                        coach::deductions(this.lang, &hint.deductions),
                        coach::hint(this.lang, &hint),
                    ] {
                        if !sentences.is_empty() {
                            out.say(sentences.join("\n"));
                        }
                    }
                }
                Err(error) => out.warn(error.localize(this.lang)),
            }
            Ok(Effect::Nothing)
        })
    }

    pub(super) fn deduce(&self) -> Effect<Mastermind> {
        self.consult(
            |_, game, _| Ok(Prover::new(game.rules(), game.attempts()).deductions(usize::MAX)),
            |this, deductions, out| {
                match coach::deductions(this.lang, &deductions?).join("\n") {
                    text if text.is_empty() => out.say(coach::nothing_to_deduce(this.lang)),
                    text if out.is_screen() => out.say(text),
                    text => out.page(style::wrap(&text, PAGE_WIDTH - 1)),
                }
                Ok(Effect::Nothing)
            },
        )
    }

    pub(super) fn list(&self, out: &mut Output) {
        let candidates: Candidates = self.candidates();
        let codes: Vec<Code> = candidates.sample(MOST_LISTED, &mut random::seeded(0));
        out.page(coach::listing(self.lang, &codes, candidates.count()));
    }

    /// Makes notes on the digits that `text` names, or rubs them out.
    pub(super) fn note(&mut self, mark: Mark, text: &str, out: &mut Output) -> Effect<Mastermind> {
        let Some(subjects) = notes::read(self.game.rules(), text) else {
            return Effect::refusal(not_noted(self.lang), out);
        };
        subjects
            .into_iter()
            .for_each(|subject| self.game.notes.toggle(subject, mark));
        Effect::Redraw
    }

    /// Changes one of the person's answers: `text` is its row, then the pegs.
    pub(super) fn correct(&mut self, text: &str, out: &mut Output) -> Effect<Mastermind> {
        let (row, pegs): (usize, Pegs) = match self.read_correction(text) {
            Ok(correction) => correction,
            Err(why) => return Effect::refusal(not_corrected(self.lang, &why), out),
        };
        let words = |pegs: Pegs| pegs_in_words(self.lang, self.game.rules().scoring(), pegs);
        out.say(corrected(
            self.lang,
            row + 1,
            &words(pegs),
            &words(self.game.attempts()[row].pegs),
        ));
        self.game.correct(row, pegs);
        self.pending = None;
        Effect::Changed
    }

    fn read_correction(&self, text: &str) -> Result<(usize, Pegs), String> {
        let (lang, rules): (Lang, Rules) = (self.lang, self.game.rules());
        if self.game.roles() != Roles::PersonAnswers {
            return Err(not_your_answers(lang));
        }
        let (row, pegs): (&str, &str) = text
            .split_once([' ', ':', ','])
            .ok_or_else(|| which_row(lang))?;
        let number: usize = row.parse().map_err(|_| which_row(lang))?;
        if !(1..=self.game.attempts().len()).contains(&number) {
            return Err(no_such_row(lang, &excerpt(row)));
        }
        let pegs: Pegs = rules.parse_pegs(pegs).map_err(|why| why.localize(lang))?;
        Ok((number - 1, pegs))
    }

    pub(super) fn review(&self) -> Effect<Mastermind> {
        self.consult(
            |solver, game, monitor| review::review(solver, game.attempts(), monitor),
            |this, remarks, out| {
                match remarks {
                    Ok(remarks) => {
                        out.page(report::review(this.lang, this.settings.strategy, &remarks))
                    }
                    Err(error) => out.warn(error.localize(this.lang)),
                }
                Ok(Effect::Nothing)
            },
        )
    }

    /// Sets a code, or else the last guess, against the pegs.
    pub(super) fn check(&self, text: &str, out: &mut Output) {
        let (lang, attempts): (Lang, &[Attempt]) = (self.lang, self.game.attempts());
        let scoring: Scoring = self.game.rules().scoring();
        if text.is_empty() {
            return out.say(match attempts.split_last() {
                Some((last, earlier)) => coach::verdict(lang, scoring, earlier, last.guess),
                None => narration::no_guess_yet(lang),
            });
        }
        match self.game.rules().parse(text) {
            Ok(code) if self.game.roles() == Roles::PersonAnswers => {
                out.say(coach::corrections(lang, &self.game, code).join("\n"))
            }
            Ok(code) => out.say(coach::verdict(lang, scoring, attempts, code)),
            Err(why) => out.refuse(not_checked(lang, &why.localize(lang))),
        }
    }
}

messages! {
    not_noted() =>
        "Not noted: give digits of the game, then if you like @ and a place, as in 12 @1.",
        "Non noté : donnez des chiffres du jeu, puis au besoin @ et une place, comme 12 @1.";
    not_checked(why: &str) => "Not checked: {why}.", "Non vérifié : {why}.";
    not_corrected(why: &str) => "Not corrected: {why}.", "Non corrigé : {why}.";
    not_your_answers() =>
        "the answers are yours only under --break", "les réponses ne sont les vôtres qu'avec --break";
    which_row() =>
        "give the row, then its answer, as in correct 2 1 0", "donnez la ligne, puis sa réponse, comme corriger 2 1 0";
    no_such_row(row: &str) => "row {row} has no answer", "la ligne {row} n'a pas de réponse";
    corrected(row: usize, new: &str, old: &str) =>
        "Row {row} now has {new}, in place of {old}.", "La ligne {row} a maintenant {new}, au lieu de {old}.";
}
