//! What a save holds of a game over a network. No exported record has any of it.

use std::time::Duration;

use super::act::{self, Act, Entry, Role};
use super::address::{Address, Invitation};
use super::end::{End, Presence};
use super::friend::{Part, Remote};
use super::guest::{Guest, Memory};
use super::host::Host;
use super::message::{self, MAX_NAME};
use super::shared_game::SharedGame;
use super::terms::Terms;
use super::timing::TurnTimer;
use crate::play::interactive::Interactive;
use crate::storage::save::Save;

const ROLE: &str = "role";
const INVITATION: &str = "invitation";

impl<G: Interactive> Remote<G> {
    pub(crate) fn write(&self, save: &mut Save) {
        let end: &End<G> = &self.end;
        save.put(ROLE, end.role.name());
        save.put(INVITATION, &end.invitation);
        save.put("own-name", &end.own_name);
        if end.presence != Presence::Invited {
            save.put("friend-name", &end.friend_name);
        }
        save.put("terms", &end.game.terms);
        end.game
            .log()
            .iter()
            .for_each(|entry| save.put("entry", entry));
        save.put("turn-time", act::as_written(end.timer.spent).as_millis());
        match &self.part {
            Part::Host(host) => save.put("listen", &host.address),
            Part::Guest(guest) => guest
                .pending
                .iter()
                .for_each(|act| save.put("pending", act)),
        }
    }

    /// The end that a save holds, as yet without a link. `None` if anything in it is wrong.
    pub(crate) fn read(program: &'static str, save: &Save) -> Option<Remote<G>> {
        let role: Role = role_in(save)?;
        let mut game: SharedGame<G> = SharedGame::new(Terms::read(save.get("terms")?)?);
        for entry in save.all("entry") {
            game.append(Entry::read(entry)?).ok()?;
        }
        let name = |key: &str| {
            save.get(key)
                .map(|name| message::plain_text(name, MAX_NAME))
        };
        let spent: Duration = act::read_time(save.get("turn-time")?)?;
        let mut end: End<G> =
            End::new(role, program, invitation_in(save)?, game, name("own-name")?);
        end.timer = TurnTimer::stopped_at(spent);
        if let Some(name) = name("friend-name") {
            end.friend_name = name;
            if role == Role::Host {
                end.presence = Presence::Lost;
            }
        }
        let part: Part = match (role, save.get("pending")) {
            (Role::Host, _) => Part::Host(Host {
                address: Address::read(save.get("listen")?)?,
                delivered: 0,
            }),
            (Role::Guest, Some(act)) => {
                Part::Guest(Guest::new(Some(Act::read(act)?), Memory::Acts))
            }
            (Role::Guest, None) => Part::Guest(Guest::new(None, Memory::Acts)),
        };
        Some(Remote::new(end, part))
    }
}

/// `None` for a game that is not played over a network.
pub(super) fn role_in(save: &Save) -> Option<Role> {
    Role::named(save.get(ROLE)?)
}

/// Whether a save is that of the guest who was given this code.
pub(crate) fn is_guest_of(save: &Save, invitation: &Invitation) -> bool {
    role_in(save) == Some(Role::Guest)
        && invitation_in(save).is_some_and(|own| own.code == invitation.code)
}

fn invitation_in(save: &Save) -> Option<Invitation> {
    Invitation::read(save.get(INVITATION)?).ok()
}
