//! Following what comes over the link: the session's copy of the game, and what the person is told.

use crate::game::Side;
use crate::i18n::{Lang, messages, sentence};
use crate::play::backend::coaching::state::Coaching;
use crate::play::backend::game::TwoPlayer;
use crate::play::backend::study::{Changes, Study};
use crate::play::interactive::Interactive;
use crate::play::remote::act::{Act, Offer, Role};
use crate::play::remote::end::News;
use crate::play::remote::friend::Remote;
use crate::play::remote::words;
use crate::play::view::{Highlight, side_name};
use crate::session::backend::{AfterGame, Effect};
use crate::session::output::Output;

/// The notes that are kept while the person does nothing, however much happens.
const NOTES_KEPT: usize = 4;

impl<G: Interactive> TwoPlayer<G> {
    /// The same game in a program of that name, perhaps with its other seat at the far end of a link.
    pub(crate) fn linked(
        mut self,
        program: &'static str,
        remote: Option<Remote<G>>,
    ) -> TwoPlayer<G> {
        self.program = program;
        remote.into_iter().for_each(|remote| self.link_to(remote));
        self
    }

    pub(super) fn link_to(&mut self, remote: Remote<G>) {
        // A finished game may have been annotated since.
        let is_outdated: bool = !remote.is_over() || self.record().is_empty();
        // It is the link that keeps the time.
        (self.remote, self.saved.clock) = (Some(remote), None);
        if is_outdated {
            self.copy_shared_game();
        }
    }

    pub(crate) fn remote(&self) -> Option<&Remote<G>> {
        self.remote.as_ref()
    }

    /// Draws the board with the person's side at the bottom.
    pub(super) fn face_own_side(&mut self) {
        if let Some(remote) = self.remote.as_ref().filter(|_| G::CAN_TURN) {
            self.saved.preferences.viewer = remote.side_of(remote.role());
        }
    }

    pub(in crate::play::backend) fn tell_news(&mut self, out: &mut Output) -> Effect<Self> {
        let mut has_changed: bool = false;
        while let Some(news) = self.remote.as_mut().and_then(Remote::take_news) {
            has_changed |= self.tell(news, out);
        }
        out.notes
            .drain(..out.notes.len().saturating_sub(NOTES_KEPT));
        match self.after_network_game() {
            _ if has_changed => Effect::Changed,
            Some(AfterGame::Leave) if !out.is_screen() => Effect::Leave,
            _ => Effect::Nothing,
        }
    }

    /// The prompt stays for a rematch. If it is to ask nothing, it leaves once the friend has the result.
    pub(in crate::play::backend) fn after_network_game(&self) -> Option<AfterGame> {
        let remote: &Remote<G> = self.remote.as_ref()?;
        let is_done: bool =
            remote.is_over() && remote.is_delivered() && !self.saved.preferences.offer;
        Some(if is_done {
            AfterGame::Leave
        } else {
            AfterGame::Stay
        })
    }

    /// True if the board is to be drawn again. What the screen shows all the time is said only at the prompt.
    fn tell(&mut self, news: News, out: &mut Output) -> bool {
        let (lang, friend): (Lang, String) = (self.lang(), self.friend());
        let own: Option<Role> = self.remote.as_ref().map(Remote::role);
        match news {
            News::Joined { is_first_time } => {
                let is_live: bool = self.live_remote().is_some();
                if is_live {
                    self.copy_shared_game();
                }
                out.note(if is_first_time {
                    has_joined(lang, &friend)
                } else {
                    is_here(lang, &friend)
                });
                out.notes.extend(self.own_side_note());
                out.notes.extend(
                    (self.record().is_empty() && !out.is_screen())
                        .then(|| self.first_steps_online())
                        .into_iter()
                        .flatten(),
                );
                return true;
            }
            News::Acted(by, act) if act.changes_game() => {
                self.follow_act(Some(by) == own, &act, out);
                return true;
            }
            News::Acted(by, Act::Decline(_)) if Some(by) == own => out.say(you_decline(lang)),
            News::Acted(_, Act::Decline(_)) => out.say(declines(lang, &friend)),
            News::Crossed => out.say(crossed(lang)),
            News::Refused(by, refusal) if own == Some(Role::Host) => {
                out.refuse(sentence(&words::refusal(lang, &refusal, Some(by) == own)))
            }
            _ if out.is_screen() => {}
            News::Acted(..) => self
                .offer_note()
                .into_iter()
                .for_each(|note| out.say_in_bold(note)),
            News::Refused(..) => self
                .link_note()
                .into_iter()
                .for_each(|note| out.refuse(note)),
            News::Gone => self.link_note().into_iter().for_each(|note| out.say(note)),
            News::Said(remark) => out.say_in_bold(super::status::remark(lang, &friend, &remark)),
        }
        false
    }

    fn follow_act(&mut self, is_own: bool, act: &Act, out: &mut Output) {
        let (lang, before): (Lang, Vec<String>) = (self.lang(), self.move_names());
        let was_choosing: bool = self.record().swap2_step().is_some();
        // Nothing that was said earlier is to come between the person and the result.
        if self.live_remote().is_none() {
            out.notes.clear();
        }
        if let Act::Move(text) = act
            && let Ok(mv) = self.position().read_move(text)
        {
            out.note(self.narrate_placing(mv).unwrap_or_else(|| self.narrate(mv)));
            out.animate_move();
        }
        self.copy_shared_game();
        match act {
            Act::Accept(Offer::Undo) => out.note(taken_back(
                lang,
                &before[self.record().moves().len().min(before.len())..].join(", "),
            )),
            Act::Accept(Offer::Rematch) => {
                self.face_own_side();
                out.notes = vec![rematch_begins(lang)];
                out.notes.extend(self.own_side_note());
            }
            Act::Add if !is_own => out.note(adds(lang, &self.friend())),
            Act::Take(side) if !is_own => {
                out.note(takes(lang, &self.friend(), side_name::<G>(*side, lang)));
                out.notes.extend(self.own_side_note());
            }
            _ if was_choosing => out.notes.extend(self.own_side_note()),
            _ => {}
        }
    }

    /// Whatever the person was studying gives way to the game, in which the coach has no part.
    fn copy_shared_game(&mut self) {
        let Some(remote) = &self.remote else {
            return;
        };
        let changes: Changes = if remote.is_over() {
            Changes::Finished
        } else {
            Changes::Moves
        };
        (self.saved.record, self.saved.study) = (
            remote.record(),
            Study {
                changes,
                ..Study::default()
            },
        );
        (self.coaching, self.before_deletion, self.highlight) =
            (Coaching::new(), None, Highlight::Nothing);
        (self.saved.preferences.value, self.saved.preferences.tutor) = (false, false);
        self.remarks.clear();
    }

    /// "You play White.", once the sides are settled.
    fn own_side_note(&self) -> Option<String> {
        let remote: &Remote<G> = self
            .live_remote()
            .filter(|_| self.record().swap2_step().is_none())?;
        let side: Side = remote.side_of(remote.role());
        Some(you_play(self.lang(), side_name::<G>(side, self.lang())))
    }

    fn first_steps_online(&self) -> [String; 2] {
        [
            self.position().welcome(self.display),
            where_to_start(self.lang()),
        ]
    }
}

messages! {
    has_joined(friend: &str) => "{friend} has joined.", "{friend} a rejoint la partie.";
    is_here(friend: &str) => "{friend} is here.", "{friend} est là.";
    you_play(side: &str) => "You play {side}.", "Vous jouez {side}.";
    where_to_start() =>
        "h lists the commands, say writes to your friend, rules explains the game.",
        "h liste les commandes, dire écrit à votre ami, règles explique le jeu.";
    you_decline() => "You decline.", "Vous refusez.";
    declines(friend: &str) => "{friend} declines.", "{friend} refuse.";
    crossed() =>
        "The game has changed meanwhile, so what you last did does not count.",
        "La partie a changé entre-temps : votre dernière action ne compte pas.";
    taken_back(moves: &str) => "Taken back by agreement: {moves}.", "Annulé d'un commun accord : {moves}.";
    rematch_begins() => "The rematch begins.", "La revanche commence.";
    takes(friend: &str, side: &str) => "{friend} takes {side}.", "{friend} prend {side}.";
    adds(friend: &str) => "{friend} adds two stones.", "{friend} ajoute deux pions.";
}
