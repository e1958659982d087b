//! Where a host listens, and what a guest types to reach it.

use std::fmt;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use super::code::Code;
use crate::error::Failure;
use crate::i18n::{excerpt, messages};

/// A machine, by its name or its number, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub(super) machine: String,
    pub(super) port: u16,
}

impl Address {
    /// The value of `--host`. A port alone is on loopback, which no other machine can reach.
    pub(crate) fn to_listen_at(text: &str) -> Result<Address, Failure> {
        let on_loopback = |port: u16| Address {
            machine: Ipv4Addr::LOCALHOST.to_string(),
            port,
        };
        let address: Option<Address> = text
            .parse()
            .ok()
            .map(on_loopback)
            .or_else(|| Address::read(text));
        let text: String = excerpt(text);
        address.ok_or_else(|| Failure::usage(move |lang| not_a_port(lang, &text)))
    }

    /// `example.org:7000`, `192.0.2.7:7000` or `[2001:db8::7]:7000`.
    pub(super) fn read(text: &str) -> Option<Address> {
        let (machine, port): (&str, &str) = text.rsplit_once(':')?;
        let bracketed: Option<&str> = machine
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let (machine, signs): (&str, &str) =
            bracketed.map_or((machine, ".-_"), |inside| (inside, ".-_:%"));
        let is_sound: bool = !machine.is_empty()
            && machine
                .chars()
                .all(|sign| sign.is_ascii_alphanumeric() || signs.contains(sign));
        is_sound.then_some(Address {
            machine: machine.to_owned(),
            port: port.parse().ok()?,
        })
    }

    pub(super) fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        Ok((self.machine.as_str(), self.port)
            .to_socket_addrs()?
            .collect())
    }

    pub(super) fn reach(&self) -> Reach {
        match self.machine.parse::<IpAddr>() {
            Ok(number) if number.is_unspecified() => Reach::EveryAddress,
            Ok(number) if number.is_loopback() => Reach::ThisMachine,
            Err(_) if self.machine.eq_ignore_ascii_case("localhost") => Reach::ThisMachine,
            _ => Reach::OneAddress,
        }
    }

    /// What a guest calls, if a host listens here. A wildcard names no machine, so this one's own
    /// name stands for it.
    pub(super) fn for_a_guest(&self) -> Address {
        if self.reach() != Reach::EveryAddress {
            return self.clone();
        }
        let name: String = rustix::system::uname()
            .nodename()
            .to_string_lossy()
            .into_owned();
        Address::read(&format!("{name}:{}", self.port)).unwrap_or(Address {
            machine: "ADDRESS".to_owned(),
            port: self.port,
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Address { machine, port } if machine.contains(':') => {
                write!(formatter, "[{machine}]:{port}")
            }
            Address { machine, port } => write!(formatter, "{machine}:{port}"),
        }
    }
}

/// From where a host can be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    ThisMachine,
    OneAddress,
    EveryAddress,
}

/// `ADDRESS:PORT/CODE`.
#[derive(Clone)]
pub(crate) struct Invitation {
    pub(super) address: Address,
    pub(super) code: Code,
}

impl Invitation {
    /// The value of `--join`.
    pub(crate) fn read(text: &str) -> Result<Invitation, Failure> {
        let parts = text.trim().rsplit_once('/');
        let Some((Some(address), code)) =
            parts.map(|(address, code)| (Address::read(address), code))
        else {
            let text: String = excerpt(text);
            return Err(Failure::usage(move |lang| not_an_invitation(lang, &text)));
        };
        let text: String = excerpt(code);
        let code: Code =
            Code::read(code).ok_or_else(|| Failure::usage(move |lang| not_a_code(lang, &text)))?;
        Ok(Invitation { address, code })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.address, self.code)
    }
}

messages! {
    not_a_port(text: &str) =>
        "hosting takes a port from 0 to 65535, or ADDRESS:PORT, not \"{text}\"",
        "pour héberger, il faut un port de 0 à 65535, ou ADRESSE:PORT, et non « {text} »";
    not_an_invitation(text: &str) =>
        "joining takes ADDRESS:PORT/CODE, as the host prints it, not \"{text}\"",
        "pour rejoindre, il faut ADRESSE:PORT/CODE, tel que l'hôte l'affiche, et non « {text} »";
    not_a_code(text: &str) =>
        "\"{text}\" is not a code: the host prints four groups of four letters and digits",
        "« {text} » n'est pas un code : l'hôte affiche quatre groupes de quatre lettres et chiffres";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_names_its_machine_in_any_usual_way() {
        for (address, machine) in [
            ("example.org:7", "example.org"),
            ("192.0.2.7:7", "192.0.2.7"),
            ("[::1]:7", "::1"),
        ] {
            let text = format!("{address}/0123-4567-89ab-cdef");
            let invitation = Invitation::read(&text).unwrap();
            assert_eq!(
                (&*invitation.address.machine, invitation.to_string()),
                (machine, text)
            );
        }
        for address in ["7", ":7", "::1:7", "a b:7", "a:65536", "a:", "\x1b:7"] {
            assert!(
                Invitation::read(&format!("{address}/0123-4567-89ab-cdef")).is_err(),
                "{address}"
            );
        }
    }

    #[test]
    fn a_port_alone_is_on_loopback_and_a_wildcard_is_never_handed_out() {
        assert_eq!(
            Address::to_listen_at("7000").unwrap().to_string(),
            "127.0.0.1:7000"
        );
        for wildcard in ["0.0.0.0:7000", "[::]:7000"] {
            let address = Address::to_listen_at(wildcard).unwrap();
            assert_eq!(address.reach(), Reach::EveryAddress);
            assert_ne!(address.for_a_guest().reach(), Reach::EveryAddress);
            assert_eq!(address.for_a_guest().port, 7000);
        }
    }
}
