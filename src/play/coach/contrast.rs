//! Why one move is worse than another, from what happens along their two lines.

use super::PROOF;
use super::assessment::{Assessment, DOUBTFUL, Mark, NEGLIGIBLE};
use super::continuation::Continuation;
use super::explain::{Explain, Weight, is_forcing, weights};
use super::material;
use super::parry::purpose_against;
use super::wording::{chief_purpose, effect, list, name, names, purpose};
use crate::i18n::{Lang, messages};
use crate::play::view::side_name;
use crate::terminal::style::DisplayOptions;

/// A sentence spells out at most so many plies on the way to a capture.
const LONGEST_WAY: usize = 3;

/// Where nothing is won or lost within sight, two moves are about equal up to so wide a gap.
const CLOSE: f64 = 0.05;

/// What is wrong with a move, the most telling first. A number is a ply of a line, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcoming {
    EndsTheGame,
    /// The reply starts a forced win.
    AllowsWin,
    /// The opponent's capture at this ply of its line is not made good.
    LosesMaterial(usize),
    MissesWin,
    /// The best line wins material by its capture at this ply.
    MissesMaterial(usize),
    /// The reply captures or threatens, and the best line is spared that.
    AllowsThreat,
    /// Nothing is won or lost within sight.
    Positional,
}

impl<G: Explain> Assessment<G> {
    /// `None` if the move is the best, or about as good.
    pub(crate) fn fault(&self) -> Option<Shortcoming> {
        let Assessment { played, best, .. } = self;
        let misses_win: bool = best.is_win() && !played.is_win();
        if self.cost() <= NEGLIGIBLE && !self.loses_by_force() && !misses_win {
            return None;
        }
        let reply: Option<Continuation<G>> = played.skipping(1);
        let is_new_threat =
            |reply: &Continuation<G>| is_forcing(reply) && !also_allows(best, reply);
        Some(if played.after().outcome().is_some() {
            Shortcoming::EndsTheGame
        } else if played.is_loss() && reply.is_some() {
            Shortcoming::AllowsWin
        } else if let Some(ply) = material::lost_at(played, best) {
            Shortcoming::LosesMaterial(ply)
        } else if misses_win && played.effort >= best.effort {
            Shortcoming::MissesWin
        } else if let Some(ply) = material::missed_at(played, best) {
            Shortcoming::MissesMaterial(ply)
        } else if reply.as_ref().is_some_and(is_new_threat) {
            Shortcoming::AllowsThreat
        } else if self.cost() <= CLOSE && !misses_win {
            return None;
        } else {
            Shortcoming::Positional
        })
    }

    /// One sentence on the move: "b2-b3 allows d5-f3, which captures ...; e2-e3 guards ...".
    pub(crate) fn reason(&self, display: DisplayOptions) -> String {
        self.reason_about(&name(&self.played, display), display)
    }

    /// The same, where the move has just been named.
    pub(super) fn reason_for_it(&self, display: DisplayOptions) -> String {
        self.reason_about(&this_move(display.lang), display)
    }

    fn reason_about(&self, played: &str, display: DisplayOptions) -> String {
        let (lang, best): (Lang, String) = (display.lang, name(&self.best, display));
        let does: String = effect(&self.played, display);
        match (self.fault(), self.best.moves_to_end()) {
            (Some(fault), _) => self.contrast(played, fault, display),
            _ if self.played.before().count_moves() == 1 => only_move(lang, played, &does),
            _ if self.best.is_loss() => all_lose(lang, played, &does),
            _ if self.is_best() => format!("{played} {does}."),
            (_, Some(moves)) if Some(moves) < self.played.moves_to_end() => {
                sooner(lang, played, &does, &best, moves)
            }
            _ => about_equal(lang, played, &does, &best),
        }
    }

    fn contrast(&self, played: &str, fault: Shortcoming, display: DisplayOptions) -> String {
        let (lang, best): (Lang, String) = (display.lang, name(&self.best, display));
        let (does, merit): (String, String) =
            (effect(&self.played, display), self.merit(fault, display));
        match self.flaw(fault, display) {
            // The opponent's win and the better move are often on one cell, so each is given its owner.
            Some(flaw) if fault == Shortcoming::AllowsWin => {
                better_is(lang, played, &flaw, &best, &merit)
            }
            Some(flaw) => whereas(lang, played, &flaw, &best, &merit),
            None if self.does_less() => whereas(lang, played, &only(lang, &does), &best, &merit),
            None if self.advantage(display).is_some()
                || self.best.is_win()
                || matches!(fault, Shortcoming::MissesMaterial(_)) =>
            {
                outdone(lang, played, &does, &best, &merit)
            }
            None if self.loss() <= CLOSE && self.mark() == Mark::Sound => {
                about_equal(lang, played, &does, &best)
            }
            // What the two moves do does not part them, so what comes next has to.
            None => match (self.concession(display), self.best.skipping(2)) {
                (Some(concession), _) => whereas(lang, played, &concession, &best, &merit),
                (None, Some(next)) if !is_tactical(&self.best) => {
                    let (mv, then) = (name(&next, display), purpose(&next, display));
                    let merit: String = goes_on(lang, &merit, &mv, &then);
                    whereas(lang, played, &does, &best, &merit)
                }
                (None, Some(next)) if does == merit => same_then(
                    lang,
                    played,
                    &does,
                    &best,
                    &name(&next, display),
                    &purpose(&next, display),
                ),
                (None, _) => whereas(lang, played, &does, &best, &merit),
            },
        }
    }

    /// The reply, as a phrase with the move for its subject, if it achieves something and the best
    /// move is answered otherwise.
    pub(super) fn concession(&self, display: DisplayOptions) -> Option<String> {
        let reply: Continuation<G> = self.played.skipping(1)?;
        (!also_allows(&self.best, &reply) && !weights(&reply).is_empty())
            .then(|| allowing(&reply, display))
    }

    /// Whether the purpose of the best move is plainly worth more.
    fn does_less(&self) -> bool {
        weights(&self.played) < weights(&self.best)
    }

    /// What the best move has over a move that loses nothing, as a phrase with it for its subject.
    pub(super) fn advantage(&self, display: DisplayOptions) -> Option<String> {
        let (best, does): (&Continuation<G>, String) = (&self.best, purpose(&self.best, display));
        if self.does_less() {
            return Some(does);
        }
        let feature: String = best
            .before()
            .word(G::difference(&self.played, best).merit?, display);
        // Three things in a row are too many.
        let is_worth_both: bool = is_tactical(best) && does != purpose(&self.played, display);
        Some(match (is_worth_both, G::reasons(best).len()) {
            (false, _) => feature,
            (true, 1) => list([does, feature], display.lang),
            (true, _) => does,
        })
    }

    /// The opponent's answer, where that is itself what is wrong with the move.
    pub(super) fn punishment(&self, fault: Shortcoming) -> Option<Continuation<G>> {
        let is_at_once: bool = matches!(
            fault,
            Shortcoming::AllowsWin | Shortcoming::LosesMaterial(1) | Shortcoming::AllowsThreat
        );
        self.played.skipping(1).filter(|_| is_at_once)
    }

    /// The fault, as a phrase with the move for its subject. `None` if nothing tells against the
    /// move but that another does more.
    pub(super) fn flaw(&self, fault: Shortcoming, display: DisplayOptions) -> Option<String> {
        let (lang, played): (Lang, &Continuation<G>) = (display.lang, &self.played);
        if let Some(reply) = self.punishment(fault) {
            return Some(allowing(&reply, display));
        }
        match fault {
            Shortcoming::EndsTheGame => Some(purpose(played, display)),
            Shortcoming::LosesMaterial(ply) => leading_to(played, ply, display),
            Shortcoming::MissesWin if weights(played).is_empty() => {
                Some(also_misses_a_win(lang, &chief_purpose(played, display)))
            }
            Shortcoming::MissesWin => Some(misses_a_win(lang, &chief_purpose(played, display))),
            Shortcoming::MissesMaterial(_) if played.before().captured_by(played.first()) > 0 => {
                Some(misses_more(lang))
            }
            Shortcoming::MissesMaterial(0) => Some(misses_a_capture(lang)),
            Shortcoming::MissesMaterial(_) => None,
            _ => match material::later_loss(played, &self.best) {
                Some(ply) => leading_to(played, ply, display),
                None => G::difference(played, &self.best)
                    .drawback
                    .map(|reason| played.before().word(reason, display)),
            },
        }
    }

    /// What the best move does instead, as a phrase with that move for its subject.
    pub(super) fn merit(&self, fault: Shortcoming, display: DisplayOptions) -> String {
        let best: &Continuation<G> = &self.best;
        let merit: String = match (fault, self.punishment(fault)) {
            _ if best.is_win() || best.after().outcome().is_some() => None,
            (_, Some(reply)) => Some(purpose_against(best, &reply, self.answer.as_ref(), display)),
            (Shortcoming::MissesMaterial(ply @ 1..), _) => leading_to(best, ply, display),
            (Shortcoming::MissesMaterial(_) | Shortcoming::LosesMaterial(_), _)
                if is_tactical(best) =>
            {
                None
            }
            _ => self.advantage(display),
        }
        .unwrap_or_else(|| effect(best, display));
        let holds: bool = !best.is_proved() && best.effort >= PROOF && best.chances() >= DOUBTFUL;
        if fault == Shortcoming::AllowsWin && holds {
            stays_in(display.lang, &merit)
        } else {
            merit
        }
    }
}

fn allowing<G: Explain>(reply: &Continuation<G>, display: DisplayOptions) -> String {
    allows(display.lang, &name(reply, display), &effect(reply, display))
}

fn is_tactical<G: Explain>(line: &Continuation<G>) -> bool {
    weights(line).contains(&Weight::Tactical)
}

/// Whether `reply` would capture as much, or threaten too, after the first move of `best`.
fn also_allows<G: Explain>(best: &Continuation<G>, reply: &Continuation<G>) -> bool {
    let (position, mv): (&G, G::Move) = (best.after(), reply.first());
    let forces = || {
        is_forcing(&Continuation::starting_with(
            &best.positions()[..2],
            mv,
            None,
        ))
    };
    best.moves().get(1) == Some(&mv)
        || (position.legal_moves().contains(&mv)
            && position.captured_by(mv) >= reply.before().captured_by(mv)
            && forces())
}

/// How a line comes to its capture at `ply`, which is at least the third.
fn leading_to<G: Explain>(
    line: &Continuation<G>,
    ply: usize,
    display: DisplayOptions,
) -> Option<String> {
    let capture: Continuation<G> = line.skipping(ply)?;
    let (lang, mv, does): (Lang, String, String) = (
        display.lang,
        name(&capture, display),
        // Whatever else so distant a move does is beside the point.
        chief_purpose(&capture, display),
    );
    let side: &str = side_name::<G>(capture.before().turn(), lang);
    let reply: Continuation<G> = line.skipping(1)?;
    let is_own: bool = ply.is_multiple_of(2);
    Some(if !is_own && is_forcing(&reply) {
        // What a quiet reply threatens is most often that very capture.
        let first: String = match reply.before().captured_by(reply.first()) {
            0 => allows_briefly(lang, &name(&reply, display)),
            _ => allowing(&reply, display),
        };
        allows_then(lang, &first, &mv, &does)
    } else if ply <= LONGEST_WAY + 1 {
        let way: String = names(line, display)[1..ply].join(", ");
        leads_to(lang, &way, side, &mv, &does)
    } else if is_own {
        prepares(lang, ply / 2, &mv, &does)
    } else {
        leads_later_to(lang, ply.div_ceil(2), side, &mv, &does)
    })
}

messages! {
    whereas(played: &str, drawback: &str, best: &str, merit: &str) =>
        "{played} {drawback}; {best} {merit}.", "{played} {drawback} ; {best} {merit}.";
    better_is(played: &str, drawback: &str, best: &str, merit: &str) =>
        "{played} {drawback}; better is {best}, which {merit}.", "{played} {drawback} ; mieux vaut {best}, qui {merit}.";
    allows(reply: &str, effect: &str) => "allows {reply}, which {effect}", "permet {reply}, qui {effect}";
    allows_briefly(reply: &str) => "allows {reply}", "permet {reply}";
    leads_to(moves: &str, side: &str, capture: &str, effect: &str) =>
        "leads to {moves}, and then {side} plays {capture}, which {effect}", "mène à {moves}, puis {side} joue {capture}, qui {effect}";
    leads_later_to(moves: usize, side: &str, capture: &str, effect: &str) =>
        "leads, {moves} moves later, to a position where {side} plays {capture}, which {effect}",
        "mène, {moves} coups plus tard, à une position où {side} joue {capture}, qui {effect}";
    allows_then(allows: &str, capture: &str, effect: &str) =>
        "{allows}, and later {capture}, which {effect}", "{allows}, et plus tard {capture}, qui {effect}";
    outdone(played: &str, does: &str, best: &str, merit: &str) =>
        "{played} {does}, but {best} does better: it {merit}.", "{played} {does}, mais {best} fait mieux : il {merit}.";
    prepares(moves: usize, capture: &str, effect: &str) =>
        "prepares {capture}, {moves} moves later, which {effect}", "prépare {capture}, {moves} coups plus tard, qui {effect}";
    misses_a_win(purpose: &str) => "{purpose}, but misses a forced win", "{purpose}, mais manque un gain forcé";
    also_misses_a_win(purpose: &str) => "{purpose}, and misses a forced win", "{purpose}, et manque un gain forcé";
    misses_more() => "misses a way to capture more", "manque l'occasion de prendre davantage";
    misses_a_capture() => "misses a capture", "manque une prise";
    only(purpose: &str) => "only {purpose}", "{purpose}, sans plus";
    this_move() => "It", "Ce coup";
    stays_in(merit: &str) => "{merit}, and stays in the game", "{merit}, et reste dans la partie";
    goes_on(merit: &str, next: &str, effect: &str) =>
        "{merit}, to go on with {next}, which {effect}", "{merit}, pour poursuivre par {next}, qui {effect}";
    same_then(played: &str, does: &str, best: &str, next: &str, effect: &str) =>
        "{played} {does}; so does {best}, which can go on with {next}: that {effect}.",
        "{played} {does} ; {best} aussi, mais il permet ensuite {next}, qui {effect}.";
    only_move(played: &str, does: &str) => "{played} {does}, and is the only move.", "{played} {does}, et c'est le seul coup.";
    all_lose(played: &str, does: &str) =>
        "{played} {does}, but every move loses here.", "{played} {does}, mais ici tous les coups perdent.";
    sooner(played: &str, does: &str, best: &str, moves: u32) =>
        "{played} {does}; {best} wins sooner, in {moves}.", "{played} {does} ; {best} gagne plus vite, en {moves}.";
    about_equal(played: &str, does: &str, best: &str) =>
        "{played} {does}; it is about equal to {best}.", "{played} {does} ; cela vaut à peu près {best}.";
}
