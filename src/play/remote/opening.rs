//! Opening a game over a network: hosting one, joining one, or taking one up again.

use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::act::{Act, Entry, Role};
use super::address::{Address, Invitation};
use super::code::Code;
use super::connection::Loss;
use super::dialer::Dialer;
use super::end::{End, Presence};
use super::friend::{Part, Remote};
use super::guest::{Guest, Memory};
use super::host::Host;
use super::link::{ConnectionId, Link, LinkEvent};
use super::listener::Listener;
use super::message::{Message, Refusal};
use super::shared_game::SharedGame;
use super::terms::Terms;
use super::words;
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::play::interactive::Interactive;
use crate::record::Record;
use crate::record::time_control::TimeControl;

/// A first call is made so many times, as a host that is flooded may drop it.
const CALLS: usize = 3;

/// The longest that joining may take.
const PATIENCE: Duration = Duration::from_secs(30);

/// How often joining looks whether it is still wanted.
const LOOK_UP: Duration = Duration::from_millis(50);

impl<G: Interactive> Remote<G> {
    /// Listens for a friend, who is to play on from the end of `record`.
    pub(crate) fn host(
        program: &'static str,
        address: Address,
        record: &Record<G>,
        clock: Option<TimeControl>,
        first: Role,
        name: String,
    ) -> Result<Remote<G>, Failure> {
        let terms: Terms<G> = Terms {
            first,
            is_swap2: record.swap2.is_some(),
            clock,
            start: record.start().clone(),
        };
        let mut game: SharedGame<G> = SharedGame::new(terms);
        let preset = |mv: String| {
            game.append(Entry {
                by: Role::Host,
                time: Duration::ZERO,
                act: Act::Preset(mv),
            })
        };
        if record.result().is_some() || record.notation().into_iter().try_for_each(preset).is_err()
        {
            return Err(Failure::trouble(already_over));
        }
        let code: Code = Code::random()
            .map_err(|error| Failure::trouble(move |lang| no_code(lang, &error.to_string())))?;
        let invitation: Invitation = Invitation {
            address: address.clone(),
            code,
        };
        let end: End<G> = End::new(Role::Host, program, invitation, game, name);
        Remote::new(
            end,
            Part::Host(Host {
                address,
                delivered: 0,
            }),
        )
        .linked()
    }

    /// Starts to listen, or to call, and waits for nothing.
    pub(crate) fn linked(mut self) -> Result<Remote<G>, Failure> {
        let link: io::Result<Link> = match &mut self.part {
            Part::Guest(_) => {
                Link::start(Dialer::new(self.end.invitation.clone(), self.end.program))
            }
            Part::Host(Host { address, .. }) => {
                let (listener, port): (Listener, u16) =
                    Listener::bind(address, self.end.invitation.code, self.end.program)
                        .map_err(|error| trouble_at(address, error, cannot_listen))?;
                address.port = port;
                self.end.invitation.address = address.for_a_guest();
                Link::start(listener)
            }
        };
        self.end.link = Some(link.map_err(no_link)?);
        Ok(self)
    }

    /// Calls a host, and waits until it has told the whole game, or until `stop` is raised.
    pub(crate) fn join(
        program: &'static str,
        invitation: &Invitation,
        name: String,
        stop: &AtomicBool,
    ) -> Result<Remote<G>, Failure> {
        let patience: Patience = Patience {
            deadline: Instant::now() + PATIENCE,
            stop,
        };
        let link: Link = Link::start(Dialer::new(invitation.clone(), program)).map_err(no_link)?;
        let (connection, text): (Option<ConnectionId>, String) =
            first_answer(&link, &invitation.address, patience)?;
        let terms: Terms<G> =
            Terms::read(&text).ok_or_else(|| Failure::trouble(unknown_variant))?;
        let mut end: End<G> = End::new(
            Role::Guest,
            program,
            invitation.clone(),
            SharedGame::new(terms),
            name,
        );
        (end.link, end.connection) = (Some(link), connection);
        let mut remote: Remote<G> =
            Remote::new(end, Part::Guest(Guest::new(None, Memory::Nothing)));
        remote.handle(LinkEvent::Received(Message::Terms(text)), Instant::now());
        while remote.presence() == &Presence::Calling {
            remote.transmit();
            let Some((at, event)) = remote
                .end
                .link
                .as_ref()
                .and_then(|link| patience.next_event(link))
            else {
                break;
            };
            remote.end.news.clear();
            remote.handle(event, at);
        }
        if remote.end.is_up() {
            return Ok(remote);
        }
        remote.transmit();
        Err(remote
            .failure()
            .unwrap_or_else(|| lost(&invitation.address, Loss::Silent)))
    }

    /// Why the guest has broken off, or was refused.
    pub(crate) fn failure(&self) -> Option<Failure> {
        match self.presence() {
            Presence::BrokenOff(by, refusal) => Some(refused(*by, refusal.clone())),
            _ => None,
        }
    }
}

/// The host's terms, and the connection that they came on.
fn first_answer(
    link: &Link,
    address: &Address,
    patience: Patience,
) -> Result<(Option<ConnectionId>, String), Failure> {
    let (mut connection, mut calls): (Option<ConnectionId>, usize) = (None, 1);
    loop {
        match patience
            .next_event(link)
            .map_or(LinkEvent::Lost(Loss::Silent), |(_, event)| event)
        {
            LinkEvent::Opened(id) => connection = Some(id),
            LinkEvent::Received(Message::Terms(terms)) => return Ok((connection, terms)),
            LinkEvent::Received(Message::Refuse(refusal)) => {
                return Err(refused(Role::Host, refusal));
            }
            LinkEvent::Lost(Loss::Closed | Loss::Unreachable(_)) if calls < CALLS => calls += 1,
            LinkEvent::Lost(loss) => return Err(lost(address, loss)),
            LinkEvent::Received(_) | LinkEvent::Alarm => return Err(lost(address, Loss::Garbled)),
        }
    }
}

/// How long joining goes on.
#[derive(Clone, Copy)]
struct Patience<'a> {
    deadline: Instant,
    stop: &'a AtomicBool,
}

impl Patience<'_> {
    fn next_event(self, link: &Link) -> Option<(Instant, LinkEvent)> {
        while Instant::now() < self.deadline && !self.stop.load(Ordering::Relaxed) {
            if let Some(event) = link.next_event(LOOK_UP) {
                return Some(event);
            }
        }
        None
    }
}

fn refused(by: Role, refusal: Refusal) -> Failure {
    Failure::trouble(move |lang| words::refusal(lang, &refusal, by == Role::Guest))
}

fn lost(address: &Address, loss: Loss) -> Failure {
    let word: fn(Lang, &str) -> String = match loss {
        Loss::Unreachable(error) => return trouble_at(address, error, cannot_reach),
        Loss::Closed => hangs_up,
        Loss::Silent => no_answer,
        Loss::Garbled => not_a_host,
    };
    let address: String = address.to_string();
    Failure::trouble(move |lang| word(lang, &address))
}

fn trouble_at(
    address: &Address,
    error: io::Error,
    word: fn(Lang, &str, &str) -> String,
) -> Failure {
    let address: String = address.to_string();
    Failure::trouble(move |lang| word(lang, &address, &cause(&error, lang)))
}

fn no_link(error: io::Error) -> Failure {
    Failure::trouble(move |lang| cannot_link(lang, &error.localize(lang)))
}

fn cause(error: &io::Error, lang: Lang) -> String {
    let (en, fr): (&str, &str) = match error.kind() {
        ErrorKind::AddrInUse => ("the port is in use", "le port est déjà pris"),
        ErrorKind::AddrNotAvailable => (
            "this machine has no such address",
            "cette machine n'a pas cette adresse",
        ),
        ErrorKind::ConnectionRefused => {
            ("nobody is hosting there", "personne n'y héberge de partie")
        }
        ErrorKind::TimedOut => (
            "no answer; a firewall may be in the way",
            "pas de réponse ; un pare-feu fait peut-être obstacle",
        ),
        ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => {
            ("no route leads there", "aucune route n'y mène")
        }
        // The resolver's errors have no number of the system.
        _ if error.raw_os_error().is_none() => (
            "no machine of that name is found",
            "aucune machine de ce nom n'est trouvée",
        ),
        _ => return error.localize(lang),
    };
    lang.pick(en, fr).to_owned()
}

messages! {
    already_over() => "this game is over, so there is nothing to host", "cette partie est finie : il n'y a rien à héberger";
    no_code(cause: &str) => "cannot draw a code: {cause}", "impossible de tirer un code : {cause}";
    cannot_link(cause: &str) => "cannot use the network: {cause}", "impossible d'utiliser le réseau : {cause}";
    cannot_listen(address: &str, cause: &str) => "cannot listen at {address}: {cause}", "impossible d'écouter sur {address} : {cause}";
    cannot_reach(address: &str, cause: &str) => "cannot reach {address}: {cause}", "impossible de joindre {address} : {cause}";
    hangs_up(address: &str) =>
        "{address} hangs up without a word: the code is wrong, or nobody is hosting there",
        "{address} raccroche sans un mot : le code est faux, ou personne n'y héberge de partie";
    no_answer(address: &str) => "{address} does not answer", "{address} ne répond pas";
    not_a_host(address: &str) =>
        "what answers at {address} is not a game of Ludothèque", "ce qui répond sur {address} n'est pas un jeu de Ludothèque";
    unknown_variant() =>
        "the host plays a variant that this program does not know: it may have a newer version",
        "l'hôte joue une variante que ce programme ne connaît pas : sa version est peut-être plus récente";
}
