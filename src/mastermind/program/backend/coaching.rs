//! The commands that help: hints, deductions, checks, notes, corrections and the review.

use super::game::Mastermind;
use crate::i18n::{Lang, Localize, excerpt, messages};
use crate::mastermind::coach::adviser::Hint;
use crate::mastermind::coach::{self, adviser, report, review};
use crate::mastermind::formats::notes;
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::{Attempt, Code, Pegs};
use crate::mastermind::rules::game::Roles;
use crate::mastermind::rules::notes::Mark;
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::mastermind::solver::deduction::Prover;
use crate::mastermind::view::narration;
use crate::mastermind::view::words::{as_typed, pegs_in_words};
use crate::random;
use crate::session::backend::Effect;
use crate::session::output::{Interface, Output};
use crate::storage::archive::help::Help;
use crate::terminal::style::{self, PAGE_WIDTH};

/// The most codes that `l` lists: a screenful at the greatest length.
const MOST_LISTED: usize = 130;
/// More sentences would push the best guess out of the screen's panel.
const MOST_DEDUCTIONS_IN_PANEL: usize = 3;

impl Mastermind {
    pub(super) fn hint(&self) -> Effect<Mastermind> {
        self.consult(adviser::hint, |this, hint, out| {
            let hint: Hint = match hint {
                Ok(hint) => hint,
                Err(error) => {
                    out.warn(error.localize(this.lang));
                    return Ok(Effect::Nothing);
                }
            };
            this.hinted = Some(hint.advice.guess);
            let mut deductions: Vec<String> = coach::deductions(this.lang, &hint.deductions);
            if out.is_screen() {
                deductions.truncate(MOST_DEDUCTIONS_IN_PANEL);
            }
            Ok(tell_with_board(
                &[deductions, coach::hint(this.lang, &hint)],
                out,
            ))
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
        let example: String = as_typed(
            lang.pick("correct 2 1 0", "corriger 2 1 0"),
            self.settings.full_screen,
        );
        let (row, pegs): (&str, &str) = text
            .split_once([' ', ':', ','])
            .ok_or_else(|| which_row(lang, &example))?;
        let number: usize = row.parse().map_err(|_| which_row(lang, &example))?;
        if !(1..=self.game.attempts().len()).contains(&number) {
            return Err(no_such_row(lang, &excerpt(row)));
        }
        let pegs: Pegs = rules.parse_pegs(pegs).map_err(|why| why.localize(lang))?;
        Ok((number - 1, pegs))
    }

    pub(super) fn review(&self) -> Effect<Mastermind> {
        self.consult(review::review, |this, remarks, out| {
            match remarks {
                Ok(remarks) => out.page(report::review(
                    this.display,
                    this.game.rules().scoring(),
                    this.settings.strategy,
                    &remarks,
                )),
                Err(error) => out.warn(error.localize(this.lang)),
            }
            Ok(Effect::Nothing)
        })
    }

    /// Sets a code, or else the last guess, against the pegs.
    pub(super) fn check(&mut self, text: &str, out: &mut Output) -> Effect<Mastermind> {
        let (lang, attempts): (Lang, &[Attempt]) = (self.lang, self.game.attempts());
        let scoring: Scoring = self.game.rules().scoring();
        let sentences: Vec<String> = match self.game.rules().parse(text) {
            _ if text.is_empty() => vec![match attempts.split_last() {
                Some((last, earlier)) => coach::verdict(lang, scoring, earlier, last.guess),
                None => narration::no_guess_yet(lang),
            }],
            Ok(code) if self.game.roles() == Roles::PersonAnswers => {
                coach::corrections(lang, &self.game, code, out.is_screen())
            }
            Ok(code) => vec![coach::verdict(lang, scoring, attempts, code)],
            Err(why) => return Effect::refusal(not_checked(lang, &why.localize(lang)), out),
        };
        self.settings.help.add(Help::Analysis);
        tell_with_board(&[sentences], out)
    }
}

/// Tells paragraphs that speak of the rows. At a terminal's prompt they come under a shortened
/// board, as they would else push the whole one out of the window.
fn tell_with_board(paragraphs: &[Vec<String>], out: &mut Output) -> Effect<Mastermind> {
    let texts = paragraphs
        .iter()
        .filter(|sentences| !sentences.is_empty())
        .map(|sentences| sentences.join("\n"));
    if out.interface == Interface::Prompt {
        out.notes.extend(texts);
        Effect::Redraw
    } else {
        texts.for_each(|text| out.say(text));
        Effect::Nothing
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
    which_row(example: &str) =>
        "give the row, then its answer, as in {example}", "donnez la ligne, puis sa réponse, comme {example}";
    no_such_row(row: &str) => "row {row} has no answer", "la ligne {row} n'a pas de réponse";
    corrected(row: usize, new: &str, old: &str) =>
        "Row {row} now has {new}, in place of {old}.", "La ligne {row} a maintenant {new}, au lieu de {old}.";
}
