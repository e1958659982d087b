//! `host` and `join`: starting a game over a network without leaving the program.

use super::intent::{how_to_host, how_to_join};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, sentence};
use crate::play::backend::game::TwoPlayer;
use crate::play::backend::saved_game;
use crate::play::interactive::Interactive;
use crate::play::remote::act::Role;
use crate::play::remote::address::{Address, Invitation};
use crate::play::remote::friend::Remote;
use crate::play::remote::message::own_name;
use crate::play::remote::saving::is_guest_of;
use crate::record::Record;
use crate::record::seating::Seat;
use crate::session::backend::Effect;
use crate::session::job::{Job, JobProgress};
use crate::session::output::Output;
use crate::storage::saves::Saves;

impl<G: Interactive> TwoPlayer<G> {
    /// `host 7000`, or `host 7000 2` to move second: a new game like this one, from its start.
    pub(super) fn host_game(&mut self, argument: &str, out: &mut Output) -> Effect<Self> {
        let (first, address): (Role, &str) = match argument.rsplit_once(' ') {
            _ if argument.is_empty() => return Effect::refusal(how_to_host(self.lang()), out),
            Some((address, "1")) => (Role::Host, address),
            Some((address, "2")) => (Role::Guest, address),
            _ => (Role::Host, argument),
        };
        let mut record: Record<G> = Record::new(self.record().start().clone());
        record.swap2 = self.record().swap2;
        let hosted: Result<Remote<G>, Failure> =
            Address::to_listen_at(address.trim()).and_then(|address| {
                Remote::host(
                    self.program,
                    address,
                    &record,
                    self.time_control(),
                    first,
                    own_name(None),
                )
            });
        self.go_online(hosted, out)
    }

    /// `join ADDRESS:PORT/CODE`, or the host's whole line.
    pub(super) fn join_game(&mut self, argument: &str, out: &mut Output) -> Effect<Self> {
        let (program, lang): (&'static str, Lang) = (self.program, self.lang());
        let invitation: Invitation =
            match Invitation::read(argument.rsplit("--join").next().unwrap_or(argument)) {
                Ok(invitation) => invitation,
                Err(_) if argument.is_empty() => return Effect::refusal(how_to_join(lang), out),
                Err(failure) => return self.go_online(Err(failure), out),
            };
        // As with `--join`, a save of that game is what the host's account is checked against.
        let mut waiting = Saves::of(program, saved_game::VERSION)
            .waiting()
            .into_iter();
        if let Some(old) = waiting.find(|old| is_guest_of(&old.save, &invitation))
            && let Some(remote) = Remote::read(program, &old.save)
        {
            let linked = remote.invited_by(invitation).linked();
            return self.go_online(linked.and_then(|remote| old.delete().map(|()| remote)), out);
        }
        Effect::Start(Job::new(
            move |control| {
                control.report(JobProgress::Thought(super::status::calling(lang)));
                Remote::join(program, &invitation, own_name(None), &control.stop)
            },
            |game: &mut Self, joined, out| Ok(game.go_online(joined, out)),
        ))
    }

    /// A failure leaves the game as it was.
    fn go_online(&mut self, remote: Result<Remote<G>, Failure>, out: &mut Output) -> Effect<Self> {
        let seated = remote.and_then(|remote| {
            self.open_game(remote.record(), None);
            Seat::BOTH
                .into_iter()
                .try_for_each(|seat| self.change_player(seat, "h"))?;
            Ok(remote)
        });
        match seated {
            Ok(remote) => {
                self.link_to(remote);
                self.face_own_side();
                Effect::Replaced
            }
            Err(failure) => Effect::refusal(sentence(&failure.localize(self.lang())), out),
        }
    }
}
