//! What the host and the guest have alike: the game, the link, and the news for the person.

use std::collections::VecDeque;
use std::time::Instant;

use super::act::{Act, Entry, Role};
use super::address::Invitation;
use super::connection::Loss;
use super::link::{ConnectionId, Link, LinkCommand};
use super::message::{Message, Refusal};
use super::shared_game::{Objection, SharedGame};
use super::timing::TurnTimer;
use crate::play::interactive::Interactive;

/// Where the friend is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// The host has never had a guest.
    Invited,
    /// The guest is making its first call since the program started.
    Calling,
    Here,
    /// The link is down, and may come back.
    Lost,
    /// The friend has quit, and may resume.
    Left,
    /// The guest calls no more, as that end has refused the other.
    BrokenOff(Role, Refusal),
}

/// Something to tell the person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Joined {
        is_first_time: bool,
    },
    /// The friend is no longer [`Presence::Here`], or was not found.
    Gone,
    /// That end has refused the other.
    Refused(Role, Refusal),
    Said(String),
    Acted(Role, Act),
    /// The person's act crossed the friend's, and does not count.
    Crossed,
}

pub(super) struct End<G: Interactive> {
    pub(super) role: Role,
    /// The name of the program, which is that of the game in the protocol.
    pub(super) program: &'static str,
    pub(super) invitation: Invitation,
    pub(super) game: SharedGame<G>,
    pub(super) own_name: String,
    /// Empty if the friend gives none.
    pub(super) friend_name: String,
    pub(super) presence: Presence,
    pub(super) timer: TurnTimer,
    pub(super) news: VecDeque<News>,
    pub(super) link: Option<Link>,
    pub(super) connection: Option<ConnectionId>,
    /// Held until the game is saved, so that the other end never knows more than this end's save.
    commands: Vec<LinkCommand>,
}

impl<G: Interactive> End<G> {
    pub(super) fn new(
        role: Role,
        program: &'static str,
        invitation: Invitation,
        game: SharedGame<G>,
        own_name: String,
    ) -> End<G> {
        End {
            role,
            program,
            invitation,
            game,
            own_name,
            friend_name: String::new(),
            presence: match role {
                Role::Host => Presence::Invited,
                Role::Guest => Presence::Calling,
            },
            timer: TurnTimer::default(),
            news: VecDeque::new(),
            link: None,
            connection: None,
            commands: Vec::new(),
        }
    }

    pub(super) fn is_up(&self) -> bool {
        self.presence == Presence::Here
    }

    pub(super) fn send(&mut self, message: Message) {
        self.commands
            .extend(self.connection.map(|id| LinkCommand::Send(id, message)));
    }

    /// Lets go of what was held for the save, and sets the link's alarm.
    pub(super) fn transmit(&mut self, alarm: Option<Instant>) {
        for command in self.commands.drain(..).chain([LinkCommand::Alarm(alarm)]) {
            if let Some(link) = &self.link {
                link.command(command);
            }
        }
        if matches!(self.presence, Presence::BrokenOff(..)) {
            self.link = None;
        }
    }

    pub(super) fn append(&mut self, entry: Entry, at: Instant) -> Result<(), Objection> {
        self.game.append(entry.clone())?;
        if entry.act.changes_game() {
            self.timer.next_turn(at);
        }
        self.news.push_back(News::Acted(entry.by, entry.act));
        Ok(())
    }

    /// Both ends have the same log, so the clock runs.
    pub(super) fn join(&mut self, at: Instant, is_first_time: bool) {
        self.presence = Presence::Here;
        self.timer.start(at);
        self.news.push_back(News::Joined { is_first_time });
    }

    /// Takes the messages that mean the same to both ends. Any other is out of place.
    pub(super) fn hear(&mut self, message: Message, at: Instant) -> Result<(), Refusal> {
        match message {
            Message::Name(name) if !self.is_up() => self.friend_name = name,
            Message::Say(remark) if self.is_up() => self.news.push_back(News::Said(remark)),
            Message::Bye => self.part(Presence::Left, at),
            Message::Refuse(refusal) => self.break_off(!self.role, refusal, at),
            _ => return Err(Refusal::Protocol),
        }
        Ok(())
    }

    pub(super) fn lose(&mut self, loss: &Loss, at: Instant) {
        match loss {
            Loss::Garbled if self.connection.is_some() => {
                self.break_off(self.role, Refusal::Protocol, at)
            }
            _ => self.part(Presence::Lost, at),
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal, at: Instant) {
        self.send(Message::Refuse(refusal.clone()));
        self.break_off(self.role, refusal, at);
    }

    /// The game stays as it is. A host goes on listening, and a guest has no reason to call again.
    fn break_off(&mut self, by: Role, refusal: Refusal, at: Instant) {
        self.close(at);
        self.presence = match self.role {
            Role::Guest => Presence::BrokenOff(by, refusal.clone()),
            Role::Host if self.is_up() => Presence::Lost,
            Role::Host => self.presence.clone(),
        };
        self.news.push_back(News::Refused(by, refusal));
    }

    fn part(&mut self, presence: Presence, at: Instant) {
        self.close(at);
        if matches!(self.presence, Presence::Here | Presence::Calling) {
            self.presence = presence;
            self.news.push_back(News::Gone);
        }
    }

    pub(super) fn close(&mut self, at: Instant) {
        self.commands
            .extend(self.connection.take().map(LinkCommand::Close));
        self.timer.stop(at);
    }
}
