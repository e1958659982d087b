//! What the coach says of one position: a hint, a threat, and why.

use std::cmp::Reverse;

use super::assessment::Assessment;
use super::continuation::Continuation;
use super::explain::Explain;
use super::judgement::Judgement;
use super::material::{self, Captures};
use super::objection::answering;
use super::opening::{by_the_book, value_and_source, with_sequel};
use super::parry::{leaves_standing, purpose_against, purpose_despite};
use super::threats::{is_pressing, threatening};
use super::wording::{chief_purpose, effect, name, names, purpose, quote, value};
use super::{CHALLENGE, Coach, LONG_PROOF, SCAN};
use crate::i18n::{Lang, messages};
use crate::play::view::side_name;
use crate::terminal::style::{self, DisplayOptions, PAGE_WIDTH};

const HINTS: usize = 3;

/// `why` shows at least so many plies of a line that has them.
const FEWEST_STEPS: usize = 6;

/// Sentences on a position, and the move that they point out on the board.
#[derive(Clone, Debug)]
pub(crate) struct Advice<M> {
    pub(crate) mv: Option<M>,
    pub(crate) notes: Vec<String>,
}

/// The answer to `why`: a line, with the name and the words of each of its moves. The words of the
/// first hold the verdict.
#[derive(Clone, Debug)]
pub(crate) struct Explanation<M> {
    pub(crate) moves: Vec<M>,
    pub(crate) names: Vec<String>,
    pub(crate) captions: Vec<String>,
}

impl<G: Explain> Coach<'_, G> {
    /// The three best moves of an unfinished game, after the threat that they have to meet. `room`
    /// is the lines that it may take before the board goes out of sight.
    pub(crate) fn advise(
        &mut self,
        line: &[G],
        room: usize,
        display: DisplayOptions,
    ) -> Advice<G::Move> {
        let mut judgement: Judgement<G> = self.judge(line);
        judgement.best = self.complete(line, judgement.best);
        let others: Vec<Assessment<G>> = self.runners_up(line, &judgement);
        let best: &Continuation<G> = &judgement.best;
        let threat: Option<Continuation<G>> = match best.is_win() {
            true => None,
            false => self
                .threat(line, best)
                .filter(|threat| is_pressing(threat, best)),
        };
        let mut notes: Vec<String> =
            Vec::from_iter(threat.as_ref().map(|threat| threatening(threat, display)));
        let mut reason: String = self.reason_to_play(line, best, threat.as_ref(), display);
        let passing_loses = || threat.as_ref().is_some_and(Continuation::is_win);
        if best.is_win() && best.moves().len() > 1 {
            reason = format!("{reason} ({})", quote(best, display));
        } else if best.is_loss() {
            reason = nothing_holds(display.lang, &reason);
        } else if judgement.is_in_doubt(&others, passing_loses) {
            reason = any_may_lose(display.lang, &reason);
        } else {
            reason = with_sequel(reason, best, display);
        }
        notes.push(entry(1, best, Some(&reason), display));
        let first_other: usize = notes.len();
        let mut brief: Vec<String> = Vec::new();
        for (rank, other) in (2..).zip(&others) {
            let warning: Option<String> = other.warning(threat.as_ref(), display);
            let reason: String = (warning.clone()).unwrap_or_else(|| {
                self.reason_to_play(line, &other.played, threat.as_ref(), display)
            });
            notes.push(entry(rank, &other.played, Some(&reason), display));
            let gist: String = match warning {
                Some(warning) => other.punishment_in_brief(display).unwrap_or(warning),
                None => chief_purpose(&other.played, display),
            };
            brief.push(entry(rank, &other.played, Some(&gist), display));
        }
        // The lesser moves give up their words first, the last one before the other.
        let bare = (2..)
            .zip(&others)
            .map(|(rank, other)| entry(rank, &other.played, None, display));
        for shorter in [brief, bare.collect()] {
            for (index, note) in shorter.into_iter().enumerate().rev() {
                if notes
                    .iter()
                    .map(|note| style::wrap(note, PAGE_WIDTH - 1).len())
                    .sum::<usize>()
                    > room
                {
                    notes[first_other + index] = note;
                }
            }
        }
        Advice {
            mv: Some(best.first()),
            notes,
        }
    }

    /// What the opponent would do, given the move.
    pub(crate) fn warn(&mut self, line: &[G], display: DisplayOptions) -> Advice<G::Move> {
        let (mv, notes): (Option<G::Move>, Vec<String>) = self.describe_threat(line, display);
        Advice { mv, notes }
    }

    /// Why a move, or else the best one, is as good or as bad as it is.
    pub(crate) fn explain(
        &mut self,
        line: &[G],
        mv: Option<G::Move>,
        display: DisplayOptions,
    ) -> Explanation<G::Move> {
        let lang: Lang = display.lang;
        let judgement: Judgement<G> = self.judge(line);
        let mv: G::Move = mv.unwrap_or(judgement.best.first());
        let assessment: Assessment<G> = self.examine(line, &judgement, mv);
        // The words on a fault rest on the line that was searched.
        let shown: Continuation<G> = match assessment.fault() {
            Some(_) => assessment.played.clone(),
            None => by_the_book(line, &assessment.played),
        };
        let (played, best): (&Continuation<G>, &Continuation<G>) =
            (&self.lengthened(line, &shown), &assessment.best);
        let worth = |line: &Continuation<G>| value_and_source(line, lang);
        let verdict: String = match assessment.is_best() {
            true => is_best(lang, &name(best, display), &worth(best)),
            false => {
                let marked: String = name(played, display) + assessment.mark().sign();
                beside(
                    lang,
                    &marked,
                    &worth(played),
                    &name(best, display),
                    &worth(best),
                )
            }
        };
        let mut sentences: Vec<String> = vec![verdict, assessment.reason_for_it(display)];
        let unsaid = |reply: &Continuation<G>| {
            let written: String = reply
                .before()
                .write_briefly(reply.first(), display.notation);
            let mut words = sentences[1].split([' ', ',', ';', '.', ')']);
            !sentences[1].contains(&name(reply, display)) && !words.any(|word| word == written)
        };
        if assessment.is_answered_by_a_capture()
            && !played.is_proved()
            && played.before().captured_by(mv) == 0
        {
            let reply: Option<Continuation<G>> = played.skipping(1).filter(unsaid);
            sentences.extend(reply.map(|reply| answering(&reply, display)));
        }
        let others: Vec<Assessment<G>> = self.runners_up(line, &judgement);
        let passing_loses = || {
            self.threat(line, &judgement.best)
                .is_some_and(|threat| threat.is_win())
        };
        if !best.is_proved() && judgement.is_in_doubt(&others, passing_loses) {
            sentences.push(no_sure_defence(lang));
        }
        if mv == judgement.best.first()
            && let Some(second) = others.into_iter().next()
        {
            sentences.extend(self.next_best(line, second, display));
        }
        let steps: usize = match played.is_proved() {
            true => played.moves().len(),
            false => Captures::along(played)
                .plies()
                .max(FEWEST_STEPS)
                .max(material::later_loss(played, best).map_or(0, |ply| ply + 1))
                .min(played.moves().len()),
        };
        let later = (1..steps)
            .filter_map(|ply| played.skipping(ply))
            .map(|rest| caption(&rest, display));
        Explanation {
            moves: played.moves()[..steps].to_vec(),
            names: names(played, display)[..steps].to_vec(),
            captions: [sentences.join(" ")].into_iter().chain(later).collect(),
        }
    }

    /// A search may cut a line short where it has met the position before, which leaves little to show.
    fn lengthened(&mut self, line: &[G], known: &Continuation<G>) -> Continuation<G> {
        let plies: usize = known.moves().len();
        if plies >= FEWEST_STEPS || known.is_proved() || known.end().outcome().is_some() {
            return known.clone();
        }
        let so_far: Vec<G> = [line, &known.positions()[1..]].concat();
        known.going_on(line, plies, &self.search(&so_far, SCAN))
    }

    /// The best move is best understood beside the next one, which is that of the hint.
    fn next_best(
        &mut self,
        line: &[G],
        mut second: Assessment<G>,
        display: DisplayOptions,
    ) -> Option<String> {
        if second.misses_win() {
            second = self.look_for_a_slower_win(line, second, LONG_PROOF);
        }
        let (lang, other): (Lang, String) = (display.lang, name(&second.played, display));
        let Some(fault) = second.fault() else {
            return (!second.best.is_proved()).then(|| as_good(lang, &other));
        };
        let flaw: String = second
            .flaw(fault, display)
            .unwrap_or_else(|| effect(&second.played, display));
        Some(instead(lang, &other, &value(&second.played, lang), &flaw))
    }

    /// The next best moves in order, each beside the best. Those that were refuted only fill the list.
    fn runners_up(&mut self, line: &[G], judgement: &Judgement<G>) -> Vec<Assessment<G>> {
        let refuted: Vec<G::Move> = judgement.refuted();
        let known: Vec<G::Move> = [&refuted[..], &[judgement.best.first()]].concat();
        let found: Vec<Continuation<G>> = self.others(line, &known, HINTS - 1, CHALLENGE);
        let mut others: Vec<Assessment<G>> = Vec::new();
        for mv in found.iter().map(Continuation::first).chain(refuted) {
            let played: Continuation<G> = self.compare(line, judgement, mv).played;
            others.push(Assessment::of(
                self.complete(line, played),
                judgement.best.clone(),
            ));
        }
        others.sort_by_key(|other| Reverse(other.played.score));
        others.truncate(HINTS - 1);
        others
    }

    /// The purpose of a move, with what it does about the threat.
    fn reason_to_play(
        &mut self,
        line: &[G],
        own: &Continuation<G>,
        threat: Option<&Continuation<G>>,
        display: DisplayOptions,
    ) -> String {
        let Some(threat) = threat else {
            return purpose(own, display);
        };
        if !threat.is_win() && leaves_standing(own, threat) {
            return purpose_despite(own, threat, display);
        }
        let answer: Option<Continuation<G>> = threat
            .is_win()
            .then(|| self.answer(line, own, threat.first()))
            .flatten();
        purpose_against(own, threat, answer.as_ref(), display)
    }
}

/// A move in the middle of a line.
fn caption<G: Explain>(rest: &Continuation<G>, display: DisplayOptions) -> String {
    let side: &str = side_name::<G>(rest.before().turn(), display.lang);
    then_plays(
        display.lang,
        side,
        &name(rest, display),
        &purpose(rest, display),
    )
}

fn entry<G: Explain>(
    rank: usize,
    line: &Continuation<G>,
    reason: Option<&str>,
    display: DisplayOptions,
) -> String {
    let mv: String = line.before().write_offered(line.first(), display.notation);
    let value: String = value_and_source(line, display.lang);
    match reason {
        Some(reason) => hint(display.lang, rank, &mv, &value, reason),
        None => format!("#{rank} {mv} ({value})"),
    }
}

messages! {
    hint(rank: usize, mv: &str, value: &str, reason: &str) => "#{rank} {mv} ({value}): {reason}.", "#{rank} {mv} ({value}) : {reason}.";
    then_plays(side: &str, mv: &str, purpose: &str) => "{side} plays {mv}, which {purpose}.", "{side} joue {mv}, qui {purpose}.";
    is_best(mv: &str, value: &str) => "The best move is {mv} ({value}).", "Le meilleur coup est {mv} ({value}).";
    beside(played: &str, value: &str, best: &str, best_value: &str) =>
        "{played} ({value}), against {best} ({best_value}).", "{played} ({value}), contre {best} ({best_value}).";
    instead(other: &str, value: &str, drawback: &str) => "The next best, {other} ({value}), {drawback}.", "Le suivant, {other} ({value}), {drawback}.";
    as_good(other: &str) => "{other} is about equal.", "{other} vaut à peu près autant.";
    any_may_lose(purpose: &str) => "{purpose}; but any move may lose here", "{purpose} ; mais ici tout coup risque de perdre";
    no_sure_defence() =>
        "But no sure defence was found: any move may lose here.", "Mais aucune défense sûre n'est en vue : ici tout coup risque de perdre.";
    nothing_holds(purpose: &str) => "{purpose}; every move loses here", "{purpose} ; ici tous les coups perdent";
}
