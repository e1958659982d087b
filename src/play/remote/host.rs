//! The host's part: it alone adds to the log, which puts acts that cross in one order.

use std::time::{Duration, Instant};

use super::act::{self, Act, Entry, Role};
use super::address::Address;
use super::end::{End, News, Presence};
use super::message::{Message, Refusal};
use super::shared_game::Objection;
use crate::play::interactive::Interactive;

pub(super) struct Host {
    /// Where it listens, which may be a wildcard.
    pub(super) address: Address,
    /// How much of the log the guest is known to have saved.
    pub(super) delivered: usize,
}

impl Host {
    pub(super) fn greet<G: Interactive>(end: &mut End<G>) {
        end.send(Message::Terms(end.game.terms.to_string()));
        end.send(Message::Name(end.own_name.clone()));
    }

    pub(super) fn hear<G: Interactive>(
        &mut self,
        end: &mut End<G>,
        message: Message,
        at: Instant,
    ) -> Result<(), Refusal> {
        let length: usize = end.game.log().len();
        match (message, end.is_up()) {
            (Message::Have(have, digest), false) => {
                if end.game.digest(have) != Some(digest) {
                    return Err(Refusal::History);
                }
                self.delivered = have;
                for place in have..length {
                    end.send(Message::Entry(place, end.game.log()[place].clone()));
                }
                end.send(Message::Ready(act::as_written(end.timer.spent)));
                end.join(at, end.presence == Presence::Invited);
            }
            (Message::Seen(seen), true) if seen <= length => {
                self.delivered = self.delivered.max(seen)
            }
            // It has crossed an entry of ours, after which the guest asks again if it still wants to.
            (Message::Ask(known, _), true) if known < length => {}
            (Message::Ask(known, act), true) if known == length && !matches!(act, Act::Flag) => {
                Host::enter(end, Role::Guest, act, at).map_err(|_| Refusal::Illegal)?;
            }
            (message, _) => return end.hear(message, at),
        }
        Ok(())
    }

    /// Adds an act to the log, unless a flag has fallen first.
    pub(super) fn enter<G: Interactive>(
        end: &mut End<G>,
        by: Role,
        act: Act,
        at: Instant,
    ) -> Result<(), Objection> {
        end.game.check(by, &act)?;
        if Host::call_flag(end, at) {
            end.news.extend((by == Role::Host).then_some(News::Crossed));
            return Ok(());
        }
        Host::publish(
            end,
            Entry {
                by,
                time: act::as_written(end.timer.read(at)),
                act,
            },
            at,
        )
    }

    /// Ends the game if the side to move has no time left, and says whether it did.
    pub(super) fn call_flag<G: Interactive>(end: &mut End<G>, at: Instant) -> bool {
        let left: Option<Duration> = end
            .game
            .time_for_turn()
            .filter(|&left| end.timer.read(at) >= left);
        left.is_some_and(|time| {
            Host::publish(
                end,
                Entry {
                    by: Role::Host,
                    time,
                    act: Act::Flag,
                },
                at,
            )
            .is_ok()
        })
    }

    pub(super) fn alarm<G: Interactive>(end: &End<G>) -> Option<Instant> {
        end.timer.reaches(end.game.time_for_turn()?)
    }

    fn publish<G: Interactive>(
        end: &mut End<G>,
        entry: Entry,
        at: Instant,
    ) -> Result<(), Objection> {
        let place: usize = end.game.log().len();
        end.append(entry.clone(), at)?;
        if end.is_up() {
            end.send(Message::Entry(place, entry));
        }
        Ok(())
    }
}
