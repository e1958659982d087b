//! The guest's part: it asks the host to enter its acts, and takes no entry on trust.

use std::time::{Duration, Instant};

use super::act::{Act, Entry, Offer, Role};
use super::end::{End, News, Presence};
use super::message::{Message, Refusal};
use super::shared_game::Objection;
use super::timing::{Audit, TOLERANCE_OF_A_LOSS};
use crate::play::interactive::Interactive;

/// What the guest knows of the game when a connection opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Memory {
    /// It has no save, so the host is believed about what the guest itself has played.
    Nothing,
    /// Its save has all its acts, though perhaps not the time of the last turn.
    Acts,
    ActsAndTimes,
}

pub(super) struct Guest {
    /// The person's act, until the host enters it. It is saved, and asked for at each new connection.
    pub(super) pending: Option<Act>,
    memory: Memory,
    audit: Audit,
}

impl Guest {
    pub(super) fn new(pending: Option<Act>, memory: Memory) -> Guest {
        Guest {
            pending,
            memory,
            audit: Audit::default(),
        }
    }

    pub(super) fn ask<G: Interactive>(
        &mut self,
        end: &mut End<G>,
        act: Act,
    ) -> Result<(), Objection> {
        if self.pending.is_some() {
            return Err(Objection::Unconfirmed);
        }
        end.game.check(Role::Guest, &act)?;
        self.pending = Some(act);
        self.send_pending(end);
        Ok(())
    }

    pub(super) fn hear<G: Interactive>(
        &mut self,
        end: &mut End<G>,
        message: Message,
        at: Instant,
    ) -> Result<(), Refusal> {
        let length: usize = end.game.log().len();
        match (message, end.is_up()) {
            (Message::Terms(terms), false) => {
                let digest: Option<String> = end
                    .game
                    .digest(length)
                    .filter(|_| terms == end.game.terms.to_string());
                end.send(Message::Name(end.own_name.clone()));
                end.send(Message::Have(length, digest.ok_or(Refusal::History)?));
            }
            (Message::Entry(place, entry), _) if place == length => {
                self.take_entry(end, entry, at)?
            }
            (Message::Entry(..), _) => return Err(Refusal::History),
            (Message::Ready(spent), false) => {
                self.check_charge(end, spent, at)?;
                (self.memory, self.audit, end.timer.spent) =
                    (Memory::ActsAndTimes, Audit::default(), spent);
                end.join(at, false);
                end.send(Message::Seen(length));
                self.send_pending(end);
            }
            // The host has yet to notice that our last connection is dead.
            (Message::Refuse(Refusal::Taken), false) if end.presence != Presence::Calling => {
                end.close(at)
            }
            (message, _) => return end.hear(message, at),
        }
        Ok(())
    }

    /// When a host that keeps the link up must have called its own flag.
    pub(super) fn alarm<G: Interactive>(end: &End<G>) -> Option<Instant> {
        let left: Duration = end
            .game
            .time_for_turn()
            .filter(|_| end.game.to_move() == Some(Role::Host))?;
        end.timer.reaches(left + TOLERANCE_OF_A_LOSS)
    }

    /// Calls that flag in its place.
    pub(super) fn call_flag<G: Interactive>(&mut self, end: &mut End<G>, at: Instant) {
        if Guest::alarm(end).is_some_and(|due| due <= at)
            && let Some(time) = end.game.time_for_turn()
            && end
                .append(
                    Entry {
                        by: Role::Host,
                        time,
                        act: Act::Flag,
                    },
                    at,
                )
                .is_ok()
        {
            self.pending = None;
            end.refuse(Refusal::Clock, at);
        }
    }

    fn take_entry<G: Interactive>(
        &mut self,
        end: &mut End<G>,
        entry: Entry,
        at: Instant,
    ) -> Result<(), Refusal> {
        let is_asked_for: bool =
            entry.by == Role::Guest && self.pending.as_ref() == Some(&entry.act);
        let is_forged: bool = match entry.act {
            Act::Preset(_) => true,
            _ => entry.by == Role::Guest && !is_asked_for,
        };
        if is_forged && self.memory != Memory::Nothing {
            return Err(Refusal::History);
        }
        let has_changed: bool = entry.act.changes_game();
        if has_changed {
            self.check_time(end, entry.time, at)?;
        }
        end.append(entry, at).map_err(|_| Refusal::Illegal)?;
        if let Some(act) = self.pending.take().filter(|_| !is_asked_for) {
            self.ask_again(end, act, has_changed);
        }
        if end.is_up() {
            end.send(Message::Seen(end.game.log().len()));
        }
        Ok(())
    }

    /// An entry has crossed the person's act, which goes ahead only if it still means the same.
    fn ask_again<G: Interactive>(&mut self, end: &mut End<G>, act: Act, has_changed: bool) {
        let meant: Option<Act> = match act {
            Act::Resign | Act::Offer(Offer::Draw | Offer::Rematch) => {
                Some(end.game.meant(Role::Guest, act))
            }
            // The friend's own request to undo is about other moves, and is to be answered first.
            Act::Offer(Offer::Undo) => end.game.standing().is_none().then_some(act),
            _ => (!has_changed).then_some(act),
        };
        if meant.is_none_or(|act| self.ask(end, act).is_err()) {
            end.news.push_back(News::Crossed);
        }
    }

    fn check_time<G: Interactive>(
        &mut self,
        end: &End<G>,
        stated: Duration,
        at: Instant,
    ) -> Result<(), Refusal> {
        match end
            .game
            .to_move()
            .filter(|_| end.is_up() && end.game.terms.clock.is_some())
        {
            Some(mover) if !self.audit.accepts(mover, stated, end.timer.read(at)) => {
                Err(Refusal::Clock)
            }
            Some(_) => Ok(()),
            None => self.check_charge(end, stated, at),
        }
    }

    /// A link that has failed is no excuse for charging the guest much more than it has measured.
    fn check_charge<G: Interactive>(
        &self,
        end: &End<G>,
        stated: Duration,
        at: Instant,
    ) -> Result<(), Refusal> {
        let is_overcharged: bool = self.memory == Memory::ActsAndTimes
            && end.game.terms.clock.is_some()
            && end.game.to_move() == Some(Role::Guest)
            && stated > end.timer.read(at) + TOLERANCE_OF_A_LOSS;
        if is_overcharged {
            Err(Refusal::Clock)
        } else {
            Ok(())
        }
    }

    fn send_pending<G: Interactive>(&self, end: &mut End<G>) {
        if let Some(act) = self.pending.clone().filter(|_| end.is_up()) {
            end.send(Message::Ask(end.game.log().len(), act));
        }
    }
}
