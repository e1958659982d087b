//! What the coach says of one position: a hint, the tutor's objection, a threat, and why.

use std::cmp::Reverse;

use super::assessment::{Assessment, Mark, cost};
use super::chances::percent;
use super::continuation::Continuation;
use super::contrast::Fault;
use super::explain::Explain;
use super::material::Captures;
use super::wording::{effect, name, names, quote, value};
use super::{CHALLENGE, Coach, VERIFICATION};
use crate::game;
use crate::i18n::{Lang, messages};
use crate::play::view::side_name;
use crate::terminal::style::{self, DisplayOptions, PAGE_WIDTH};

const HINTS: usize = 3;

/// The room that every board leaves for notes.
const MOST_LINES: usize = 5;

/// A capture that wins nothing is still a threat if allowing it would cost so much.
const HARMFUL: f64 = 0.08;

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
    /// The three best moves of an unfinished game, after the threat that they have to meet.
    pub(crate) fn advise(&mut self, line: &[G], display: DisplayOptions) -> Advice<G::Move> {
        let best: Continuation<G> = self.best(line);
        let best: Continuation<G> = self.complete(line, best);
        let others: Vec<Assessment<G>> = self.runners_up(line, &best, HINTS - 1);
        let mut notes: Vec<String> = Vec::new();
        if !best.is_win()
            && let Some(threat) = self
                .threat(line, &best)
                .filter(|threat| is_pressing(threat, &best))
        {
            notes.push(threatening(&threat, display));
        }
        let mut reason: String = G::purpose(&best, display);
        if best.is_win() && best.moves().len() > 1 {
            reason = format!("{reason} ({})", quote(&best, display));
        }
        notes.push(entry(1, &best, Some(&reason), display));
        for (rank, other) in (2..).zip(&others) {
            let reason: String = match other.fault() {
                Some(fault @ (Fault::AllowsWin | Fault::LosesMaterial(_))) => {
                    other.drawback(fault, display)
                }
                _ => G::purpose(&other.played, display),
            };
            notes.push(entry(rank, &other.played, Some(&reason), display));
        }
        // The board must stay in sight, so the lesser moves give up their reasons first.
        let first_other: usize = notes.len() - others.len();
        for (index, other) in others.iter().enumerate().rev() {
            let height: usize = notes
                .iter()
                .map(|note| style::wrap(note, PAGE_WIDTH - 1).len())
                .sum();
            if height > MOST_LINES {
                notes[first_other + index] = entry(index + 2, &other.played, None, display);
            }
        }
        Advice {
            mv: Some(best.first()),
            notes,
        }
    }

    /// What the opponent would do, given the move.
    pub(crate) fn warn(&mut self, line: &[G], display: DisplayOptions) -> Advice<G::Move> {
        let lang: Lang = display.lang;
        let side: &str = side_name::<G>(!game::current(line).turn(), lang);
        let best: Continuation<G> = self.best(line);
        let threat: Option<Continuation<G>> = self.threat(line, &best);
        let notes: Vec<String> = match &threat {
            None => vec![no_move_to_threaten(lang, side)],
            Some(threat) => {
                let text: String = if is_pressing(threat, &best) {
                    threatening(threat, display)
                } else {
                    no_threat(lang, side, &name(threat, display), &effect(threat, display))
                };
                let rest: Option<String> =
                    (threat.moves().len() > 1).then(|| the_line(lang, &quote(threat, display)));
                [text].into_iter().chain(rest).collect()
            }
        };
        Advice {
            mv: threat.as_ref().map(Continuation::first),
            notes,
        }
    }

    /// Why a move, or else the best one, is as good or as bad as it is.
    pub(crate) fn explain(
        &mut self,
        line: &[G],
        mv: Option<G::Move>,
        display: DisplayOptions,
    ) -> Explanation<G::Move> {
        let lang: Lang = display.lang;
        let mv: G::Move = mv.unwrap_or_else(|| self.best(line).first());
        let assessment: Assessment<G> = self.assess(line, mv);
        let (played, best): (&Continuation<G>, &Continuation<G>) =
            (&assessment.played, &assessment.best);
        let worth = |line: &Continuation<G>| value::<G>(line.score, lang);
        let mut sentences: Vec<String> = vec![assessment.reason_for_it(display)];
        if !assessment.is_best() {
            let marked: String = name(played, display) + assessment.mark().sign();
            sentences.insert(
                0,
                beside(
                    lang,
                    &marked,
                    &worth(played),
                    &name(best, display),
                    &worth(best),
                ),
            );
        } else {
            sentences.insert(0, is_best(lang, &name(best, display), &worth(best)));
            // The best move is best understood beside the next one.
            if let Some(second) = self.runners_up(line, best, 1).pop() {
                let other: String = name(&second.played, display);
                match second.fault() {
                    Some(fault) => sentences.push(instead(
                        lang,
                        &other,
                        &worth(&second.played),
                        &second.drawback(fault, display),
                    )),
                    None if best.is_proved() => {}
                    None => sentences.push(as_good(lang, &other)),
                }
            }
        }
        let steps: usize = match played.is_proved() {
            true => played.moves().len(),
            false => Captures::along(played)
                .plies()
                .max(FEWEST_STEPS)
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

    /// The next best moves in order, each beside `best`.
    fn runners_up(
        &mut self,
        line: &[G],
        best: &Continuation<G>,
        count: usize,
    ) -> Vec<Assessment<G>> {
        let mut others: Vec<Assessment<G>> = Vec::new();
        for other in self.others(line, &[best.first()], count, CHALLENGE) {
            let mut played: Continuation<G> = self.verify(line, other.first(), VERIFICATION);
            // The best move has kept its place against any that is about equal.
            played.score = played.score.min(best.score);
            others.push(Assessment {
                played: self.complete(line, played),
                best: best.clone(),
            });
        }
        others.sort_by_key(|other| Reverse(other.played.score));
        others
    }

    /// The opponent's best line if the side to move passed, unless the opponent has no move. A
    /// capture that presses is a plainer threat than a better quiet move, and comes first.
    fn threat(&mut self, line: &[G], best: &Continuation<G>) -> Option<Continuation<G>> {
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

impl<G: Explain> Assessment<G> {
    /// The tutor's words on a move that should be thought over. They keep the best move back.
    pub(crate) fn objection(&self, display: DisplayOptions) -> Option<String> {
        let lang: Lang = display.lang;
        let fault: Fault = self.fault().filter(|_| self.mark() > Mark::Sound)?;
        let played: String = name(&self.played, display);
        let warning: String = costs(lang, &played, percent(self.before()), percent(self.after()));
        let answer = |reply: Continuation<G>| {
            let side: &str = side_name::<G>(reply.before().turn(), lang);
            punished(lang, side, &name(&reply, display), &effect(&reply, display))
        };
        let drawback = || it(lang, &self.drawback(fault, display));
        let why: String = match (self.punishment(fault), self.played.skipping(1)) {
            (Some(reply), _) => answer(reply),
            (None, Some(reply)) if fault == Fault::Positional => {
                format!("{} {}", drawback(), answer(reply))
            }
            (None, _) => drawback(),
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

/// Whether a free move would win the game or material, or start a trade that hurts one whose best
/// line is `best`.
fn is_pressing<G: Explain>(threat: &Continuation<G>, best: &Continuation<G>) -> bool {
    let captures: Captures = Captures::along(threat);
    let hurts: bool = cost::<G>(best.score, -threat.score) > HARMFUL;
    threat.is_win()
        || (G::is_forcing(threat) && captures.balance() > 0)
        || (captures.at(0) > 0 && hurts)
}

fn threatening<G: Explain>(threat: &Continuation<G>, display: DisplayOptions) -> String {
    let side: &str = side_name::<G>(threat.before().turn(), display.lang);
    threatens(
        display.lang,
        side,
        &name(threat, display),
        &effect(threat, display),
    )
}

/// A move in the middle of a line.
fn caption<G: Explain>(rest: &Continuation<G>, display: DisplayOptions) -> String {
    let side: &str = side_name::<G>(rest.before().turn(), display.lang);
    then_plays(
        display.lang,
        side,
        &name(rest, display),
        &G::purpose(rest, display),
    )
}

fn entry<G: Explain>(
    rank: usize,
    line: &Continuation<G>,
    reason: Option<&str>,
    display: DisplayOptions,
) -> String {
    let mv: String = line.before().write_offered(line.first(), display.notation);
    let value: String = value::<G>(line.score, display.lang);
    match reason {
        Some(reason) => hint(display.lang, rank, &mv, &value, reason),
        None => format!("#{rank} {mv} ({value})"),
    }
}

messages! {
    hint(rank: usize, mv: &str, value: &str, reason: &str) => "#{rank} {mv} ({value}): {reason}.", "#{rank} {mv} ({value}) : {reason}.";
    threatens(side: &str, mv: &str, effect: &str) =>
        "{side} threatens {mv}, which {effect}.", "{side} menace de jouer {mv}, qui {effect}.";
    no_threat(side: &str, mv: &str, effect: &str) =>
        "{side} threatens to win nothing at once. Given the move, {side} would play {mv}, which {effect}.",
        "{side} ne menace de rien gagner dans l'immédiat. Avec le trait, {side} jouerait {mv}, qui {effect}.";
    no_move_to_threaten(side: &str) =>
        "{side} threatens nothing, and would have no move to play.", "{side} ne menace rien, et n'aurait aucun coup à jouer.";
    then_plays(side: &str, mv: &str, purpose: &str) => "{side} plays {mv}, which {purpose}.", "{side} joue {mv}, qui {purpose}.";
    the_line(line: &str) => "The line: {line}", "La suite : {line}";
    is_best(mv: &str, value: &str) => "The best move is {mv} ({value}).", "Le meilleur coup est {mv} ({value}).";
    beside(played: &str, value: &str, best: &str, best_value: &str) =>
        "{played} ({value}), against {best} ({best_value}).", "{played} ({value}), contre {best} ({best_value}).";
    instead(other: &str, value: &str, drawback: &str) => "The next best, {other} ({value}), {drawback}.", "Le suivant, {other} ({value}), {drawback}.";
    as_good(other: &str) => "{other} is about equal.", "{other} vaut à peu près autant.";
    costs(mv: &str, before: u32, after: u32) =>
        "Careful: {mv} takes your chances from {before} % to {after} %.",
        "Attention : {mv} fait passer vos chances de {before} % à {after} %.";
    punished(side: &str, reply: &str, effect: &str) =>
        "{side} answers {reply}, which {effect}.", "{side} répond {reply}, qui {effect}.";
    it(drawback: &str) => "It {drawback}.", "Ce coup {drawback}.";
}
