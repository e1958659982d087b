//! A sound guest, and hosts that lie, or whose acts cross the guest's.

use std::net::TcpListener;

use serde_json::json;

use super::{Peer, Player, TERMS, morpion};
use crate::resumable;
use crate::support::Home;

/// A guest that is to reply to the host's first move.
fn after_one_move(home: &Home, terms: &str) -> (TcpListener, Peer, Player) {
    let (port, invitation) = Peer::port();
    let mut guest = Player::start(home, &format!("--join {invitation}"));
    let mut host = Peer::host(&port, terms);
    host.send("ready 0\nentry 0 host 5 move 1,1");
    guest.sees("X plays 1,1");
    (port, host, guest)
}

#[test]
fn a_false_entry_is_refused_and_the_game_stays() {
    for (entry, reason) in [
        ("1 host 5 move 0,0", "illegal"),
        ("1 host 5 accept draw", "illegal"),
        ("1 host 5 flag", "illegal"),
        ("1 guest 5 move 0,0", "history"),
        ("1 guest 5 resign", "history"),
        ("1 host 5 preset 0,0", "history"),
        ("0 host 5 move 0,0", "history"),
        ("1 host -5 resign", "protocol"),
    ] {
        let home = morpion();
        let (_port, mut host, mut guest) = after_one_move(&home, TERMS);
        host.send(&format!("entry {entry}"));
        assert_eq!(host.expect("refuse "), reason, "{entry}");
        drop(host);
        guest.sees(if reason == "protocol" {
            "the link is closed"
        } else {
            "is refused"
        });
        assert_eq!(guest.finish().0, 1);
        assert_eq!(resumable(&home), ["1,1"]);
    }
}

#[test]
fn a_host_that_lies_about_the_history_is_refused() {
    for (terms, entries) in [
        (&*TERMS.replace("host", "guest"), ""),
        (TERMS, "entry 0 host 5 move 0,1"),
        (TERMS, "entry 1 guest 5 move 0,1"),
    ] {
        let home = morpion();
        let (port, host, mut guest) = after_one_move(&home, TERMS);
        drop(host);
        let mut host = Peer::host(&port, terms);
        host.send(if entries.is_empty() {
            "ready 0"
        } else {
            entries
        });
        assert_eq!(host.expect("refuse "), "history");
        guest.sees("disagree on what was played");
        assert_eq!(guest.game(&home)["history"], json!(["1,1"]));
    }
}

#[test]
fn a_host_cannot_take_the_guests_time() {
    let terms = &TERMS.replace(" - ", " 600+0 ");
    for (lie, drops_the_link) in [
        ("entry 1 guest 500000 move 0,0", false),
        ("entry 1 host 600000 flag", false),
        ("entry 1 host 600000 flag", true),
        ("ready 500000", true),
    ] {
        let home = morpion();
        let (port, mut host, mut guest) = after_one_move(&home, terms);
        guest.types("0 0");
        host.expect("ask ");
        if drops_the_link {
            drop(host);
            host = Peer::host(&port, terms);
        }
        host.send(lie);
        assert_eq!(host.expect("refuse "), "clock", "{lie}");
        assert_eq!(guest.game(&home)["reason"], json!(null));
    }
}

#[test]
fn a_host_cannot_give_itself_time() {
    let (home, (port, invitation)) = (morpion(), Peer::port());
    let mut guest = Player::start(&home, &format!("--join {invitation}"));
    let mut host = Peer::host(&port, &TERMS.replace(" - ", " 600+0 "));
    host.send("ready 9000\nentry 0 host 5 move 1,1");
    assert_eq!(host.expect("refuse "), "clock");
    guest.sees("not those measured here");
}

#[test]
fn an_act_that_crosses_the_hosts_goes_ahead_only_if_it_means_the_same() {
    for (typed, crossing, asked_again) in [
        ("draw", "offer draw", Some("2 accept draw")),
        ("0 0", "offer undo", Some("2 move 0,0")),
        ("resign", "offer draw", Some("2 resign")),
        ("0 0", "resign", None),
        ("draw", "resign", None),
    ] {
        let home = morpion();
        let (_port, mut host, mut guest) = after_one_move(&home, TERMS);
        guest.types(typed);
        host.expect("ask 1 ");
        host.send(&format!("entry 1 host 5 {crossing}"));
        match asked_again {
            Some(request) => assert_eq!(host.expect("ask "), request),
            None => drop(guest.sees("does not count")),
        }
    }
}

#[test]
fn a_move_that_crosses_an_undo_is_not_played_in_another_position() {
    let home = morpion();
    let (port, mut host, mut guest) = after_one_move(&home, TERMS);
    guest.types("0 0");
    host.expect("ask 1 ");
    host.send("entry 1 guest 5 move 0,0\nentry 2 host 5 move 2,2");
    guest.sees("X plays 2,2");
    guest.types("undo");
    host.expect("ask 3 offer undo");
    host.send("entry 3 guest 5 offer undo");
    // A script's move waits for the answer to its request, but not while the link is down.
    drop(host);
    guest.types("0 2").sees("will be sent");
    let mut host = Peer::host(&port, TERMS);
    host.send("entry 4 host 5 accept undo\nready 0");
    guest.sees("Taken back by agreement: 0,0, 2,2.");
    guest.types("1 0");
    assert_eq!(host.expect("ask "), "5 move 1,0");
    host.send("entry 5 guest 5 move 1,0");
    assert_eq!(guest.game(&home)["history"], json!(["1,1", "1,0"]));
}

#[test]
fn a_host_of_another_kind_is_named_for_what_it_is() {
    for (answer, cause) in [
        (
            "refuse version 2",
            "version 2 of the protocol, and this program version 1",
        ),
        ("refuse game \x1b[2J", r"join it with \u{1b}[2J"),
        (
            "terms host free - 5 future 1 .../.../...",
            "a variant that this program does not know",
        ),
        ("SSH-2.0-Example", "is not a game of Ludothèque"),
    ] {
        let (home, (port, invitation)) = (morpion(), Peer::port());
        let guest = Player::start(&home, &format!("--join {invitation}"));
        let mut host = Peer::on(port.accept().unwrap().0);
        host.expect("ludotheque ");
        host.send(answer);
        drop(host);
        let (status, said) = guest.finish();
        assert!(status == 1 && said.contains(cause), "{said}");
    }
}
