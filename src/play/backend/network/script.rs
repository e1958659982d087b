//! When a script's next line is taken. A script cannot see the friend, so its lines wait for the
//! moment that they were written for.

use super::commands::NetworkCommand;
use crate::play::backend::commands::{TwoPlayerCommand, commands_of};
use crate::play::backend::game::TwoPlayer;
use crate::play::interactive::Interactive;
use crate::play::remote::act::Offer;
use crate::play::remote::end::Presence;
use crate::play::remote::shared_game::Objection;
use crate::session::command::Command;

impl<G: Interactive> TwoPlayer<G> {
    /// `None` is the end of the script.
    pub(in crate::play::backend) fn script_must_wait(&self, line: Option<&str>) -> bool {
        use NetworkCommand::{Accept, Decline, Rematch, Say};
        use TwoPlayerCommand::{Draw, Network, Opening, Resign};
        let Some(remote) = &self.remote else {
            return false;
        };
        let Some(line) = line else {
            return remote.expects_more();
        };
        let is_coming: bool = matches!(remote.presence(), Presence::Invited | Presence::Calling);
        let is_here: bool = *remote.presence() == Presence::Here;
        let is_early: bool = is_coming
            || matches!(
                remote.check_turn(),
                Err(Objection::NotYourTurn | Objection::Unconfirmed)
            );
        let command: Option<Command<TwoPlayerCommand>> = match self.reply_in(line) {
            Some(reply) => Some(Command::Own(Network(reply))),
            None => commands_of::<G>().parse(line).map(|(command, _)| command),
        };
        match command {
            _ if line.is_empty() || matches!(remote.presence(), Presence::BrokenOff(..)) => false,
            _ if is_here && remote.pending().is_some() => true,
            Some(Command::Own(Network(Accept | Decline))) => {
                remote.offer_to_answer().is_none() && (is_early || (is_here && remote.is_over()))
            }
            Some(Command::Own(Network(Say))) => is_coming,
            Some(Command::Undo | Command::Own(Draw | Resign)) => {
                is_coming || remote.pending().is_some()
            }
            Some(Command::Own(Network(Rematch))) => is_early,
            // A move does not wait for the answer to a draw, which it leaves standing.
            None | Some(Command::Own(Opening(_))) => {
                let is_asking = |(by, offer)| by == remote.role() && offer != Offer::Draw;
                is_early || (is_here && remote.standing().is_some_and(is_asking))
            }
            Some(_) => false,
        }
    }
}
