//! A game with a friend far away, as the session sees it from either end.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::act::{Act, Offer, Role};
use super::address::{Invitation, Reach};
use super::end::{End, News, Presence};
use super::guest::Guest;
use super::host::Host;
use super::link::LinkEvent;
use super::message::{self, MAX_REMARK, Message};
use super::shared_game::Objection;
use crate::game::Side;
use crate::play::interactive::Interactive;
use crate::record::Record;

/// How many remarks of the chat are kept.
const CHAT_KEPT: usize = 100;

/// After so many events of the link, the keyboard has its turn.
const EVENTS_AT_ONCE: usize = 256;

/// What only one of the two ends has.
pub(super) enum Part {
    Host(Host),
    Guest(Guest),
}

/// One end of a game over a network. It never waits, and never prints.
pub(crate) struct Remote<G: Interactive> {
    pub(super) end: End<G>,
    pub(super) part: Part,
    /// Oldest first. It is not saved.
    chat: VecDeque<(Role, String)>,
    /// Whether the person has done anything since the program started.
    has_acted: bool,
}

impl<G: Interactive> Remote<G> {
    pub(super) fn new(end: End<G>, part: Part) -> Remote<G> {
        Remote {
            end,
            part,
            chat: VecDeque::new(),
            has_acted: false,
        }
    }

    pub(crate) fn role(&self) -> Role {
        self.end.role
    }

    /// The same guest, which calls its host at another address.
    pub(crate) fn invited_by(mut self, invitation: Invitation) -> Remote<G> {
        self.end.invitation = invitation;
        self
    }

    pub(crate) fn presence(&self) -> &Presence {
        &self.end.presence
    }

    pub(crate) fn side_of(&self, role: Role) -> Side {
        self.end.game.side_of(role)
    }

    pub(crate) fn role_of(&self, side: Side) -> Role {
        if self.side_of(Role::Host) == side {
            Role::Host
        } else {
            Role::Guest
        }
    }

    pub(crate) fn name_of(&self, role: Role) -> Option<&str> {
        let name: &str = if role == self.role() {
            &self.end.own_name
        } else {
            &self.end.friend_name
        };
        (!name.is_empty()).then_some(name)
    }

    /// The game as it stands, with the players' names.
    pub(crate) fn record(&self) -> Record<G> {
        let mut record: Record<G> = self.end.game.record().clone();
        for role in Role::BOTH {
            if let Some(name) = self.name_of(role) {
                record
                    .tags
                    .set(G::PLAYER_TAGS[self.side_of(role).index()], name);
            }
        }
        record
    }

    pub(crate) fn is_over(&self) -> bool {
        self.end.game.to_move().is_none()
    }

    /// How many games came before this one.
    pub(crate) fn rematches(&self) -> usize {
        self.acts()
            .filter(|&act| *act == Act::Accept(Offer::Rematch))
            .count()
    }

    /// Whether a move was taken back in this game.
    pub(crate) fn has_taken_back(&self) -> bool {
        let mut own = self
            .acts()
            .rev()
            .take_while(|&act| *act != Act::Accept(Offer::Rematch));
        own.any(|act| *act == Act::Accept(Offer::Undo))
    }

    fn acts(&self) -> impl DoubleEndedIterator<Item = &Act> {
        self.end.game.log().iter().map(|entry| &entry.act)
    }

    /// Whether the person may move now.
    pub(crate) fn check_turn(&self) -> Result<(), Objection> {
        match self.end.game.to_move() {
            None => Err(Objection::GameOver),
            _ if !self.may_act() => Err(Objection::NobodyThere),
            _ if self.pending().is_some() => Err(Objection::Unconfirmed),
            Some(mover) if mover != self.role() => Err(Objection::NotYourTurn),
            Some(_) => Ok(()),
        }
    }

    /// The friend's offer that awaits the person's answer.
    pub(crate) fn offer_to_answer(&self) -> Option<Offer> {
        let (by, offer): (Role, Offer) = self.standing()?;
        (by != self.role() && self.may_act() && self.pending().is_none()).then_some(offer)
    }

    /// The offer that awaits an answer, and who made it.
    pub(crate) fn standing(&self) -> Option<(Role, Offer)> {
        self.end.game.standing()
    }

    /// The guest's act that the host has yet to enter.
    pub(crate) fn pending(&self) -> Option<&Act> {
        match &self.part {
            Part::Host(_) => None,
            Part::Guest(guest) => guest.pending.as_ref(),
        }
    }

    /// Whether the other end has all that this one has.
    pub(crate) fn is_delivered(&self) -> bool {
        match &self.part {
            Part::Host(host) => host.delivered == self.end.game.log().len(),
            Part::Guest(guest) => guest.pending.is_none(),
        }
    }

    /// A player's time, if there is a clock.
    pub(crate) fn time_left(&self, role: Role) -> Option<Duration> {
        let is_thinking: bool = self.end.game.to_move() == Some(role);
        let spent: Duration = if is_thinking {
            self.end.timer.read(Instant::now())
        } else {
            Duration::ZERO
        };
        Some(self.end.game.time_of(role)?.saturating_sub(spent))
    }

    /// The time left on the clock that is running, if one is.
    pub(crate) fn running_time(&self) -> Option<Duration> {
        self.time_left(self.end.game.to_move().filter(|_| self.end.is_up())?)
    }

    /// For a host: the friend's command line, and from where it can be used.
    pub(crate) fn invitation(&self) -> Option<(String, Reach)> {
        match &self.part {
            Part::Host(host) => Some((
                format!("{} --join {}", self.end.program, self.end.invitation),
                host.address.reach(),
            )),
            Part::Guest(_) => None,
        }
    }

    pub(crate) fn chat(&self) -> impl DoubleEndedIterator<Item = &(Role, String)> {
        self.chat.iter()
    }

    /// Does what the person asks. It comes back as news, at once for a host.
    pub(crate) fn act(&mut self, act: Act) -> Result<(), Objection> {
        if !self.may_act() || (self.is_over() && !self.end.is_up()) {
            return Err(Objection::NobodyThere);
        }
        let act: Act = self.end.game.meant(self.role(), act);
        match &mut self.part {
            Part::Host(_) => Host::enter(&mut self.end, Role::Host, act, Instant::now())?,
            Part::Guest(guest) => guest.ask(&mut self.end, act)?,
        }
        self.has_acted = true;
        Ok(())
    }

    /// False if there is nobody to hear it.
    pub(crate) fn say(&mut self, remark: &str) -> bool {
        if self.end.is_up() {
            let remark: String = message::plain_text(remark, MAX_REMARK);
            self.end.send(Message::Say(remark.clone()));
            self.remember(self.role(), remark);
        }
        self.end.is_up()
    }

    /// Takes the link's events, up to the first that is news. False if there is nothing to do.
    pub(crate) fn listen(&mut self) -> bool {
        let mut taken: usize = 0;
        while taken < EVENTS_AT_ONCE
            && self.end.news.is_empty()
            && let Some((at, event)) = self
                .end
                .link
                .as_ref()
                .and_then(|link| link.next_event(Duration::ZERO))
        {
            self.handle(event, at);
            taken += 1;
        }
        taken > 0 || !self.end.news.is_empty()
    }

    pub(crate) fn take_news(&mut self) -> Option<News> {
        let news: News = self.end.news.pop_front()?;
        if let News::Said(remark) = &news {
            self.remember(!self.role(), remark.clone());
        }
        Some(news)
    }

    /// Sends what has waited for the game to be saved.
    pub(crate) fn transmit(&mut self) {
        self.end.transmit(match self.part {
            Part::Host(_) => Host::alarm(&self.end),
            Part::Guest(_) => Guest::alarm(&self.end),
        });
    }

    /// Takes leave of the friend, and stops the clock.
    pub(crate) fn hang_up(&mut self) {
        self.end.send(Message::Bye);
        self.end.close(Instant::now());
        self.transmit();
        self.end.link = None;
    }

    /// Whether the game is worth a save: it is not if it is over for both, or was left before it began.
    pub(crate) fn is_worth_saving(&self) -> bool {
        match self.presence() {
            Presence::Invited => self.end.link.is_some(),
            _ => !self.is_over() || !self.is_delivered(),
        }
    }

    /// Whether a script that has no more lines should stay for what is on its way.
    pub(crate) fn expects_more(&self) -> bool {
        let is_asked: bool = self.offer_to_answer().is_some();
        let is_friends_turn: bool = self.end.game.to_move() == Some(!self.role());
        match self.presence() {
            Presence::Calling => true,
            Presence::Here => {
                !self.is_delivered()
                    || (!is_asked && (is_friends_turn || self.standing().is_some()))
            }
            Presence::Lost => self.has_acted && !self.is_delivered(),
            Presence::Invited | Presence::Left | Presence::BrokenOff(..) => false,
        }
    }

    pub(super) fn handle(&mut self, event: LinkEvent, at: Instant) {
        let end: &mut End<G> = &mut self.end;
        match (event, &mut self.part) {
            _ if matches!(end.presence, Presence::BrokenOff(..)) => {}
            (LinkEvent::Opened(id), part) => {
                end.connection = Some(id);
                if matches!(part, Part::Host(_)) {
                    Host::greet(end);
                }
            }
            (LinkEvent::Lost(loss), _) => end.lose(&loss, at),
            (LinkEvent::Alarm, Part::Host(_)) => drop(Host::call_flag(end, at)),
            (LinkEvent::Alarm, Part::Guest(guest)) => guest.call_flag(end, at),
            // It was read before this end closed the connection.
            (LinkEvent::Received(_), _) if end.connection.is_none() => {}
            (LinkEvent::Received(message), part) => {
                let heard = match part {
                    Part::Host(host) => host.hear(end, message, at),
                    Part::Guest(guest) => guest.hear(end, message, at),
                };
                heard.unwrap_or_else(|refusal| end.refuse(refusal, at));
            }
        }
    }

    fn may_act(&self) -> bool {
        !matches!(self.presence(), Presence::Invited | Presence::BrokenOff(..))
    }

    fn remember(&mut self, by: Role, remark: String) {
        self.chat
            .drain(..(self.chat.len() + 1).saturating_sub(CHAT_KEPT));
        self.chat.push_back((by, remark));
    }
}
