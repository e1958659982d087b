//! A sound host, and callers that lie, stall, flood or vanish.

use std::io::Write;

use serde_json::json;

use super::{CODE, Peer, Player, TERMS, digest, morpion};

#[test]
fn a_caller_without_the_code_is_told_nothing() {
    let home = morpion();
    let (_host, invitation) = Player::host(&home, "");
    let wrong = format!("ludotheque {CODE} 1 morpion");
    for line in [
        "",
        "ping",
        "GET / HTTP/1.1\r\n\r",
        &wrong,
        &wrong.replace("1 morpion", "9 go"),
        &"x".repeat(50_000),
    ] {
        let mut caller = Peer::call(&invitation);
        caller.send(line);
        assert_eq!(caller.next_line(), None, "{line}");
    }
    let mut caller = Peer::call(&invitation);
    caller.send(&format!(
        "ludotheque {} 9 morpion",
        invitation.split('/').nth(1).unwrap()
    ));
    assert_eq!(caller.next_line().unwrap(), "refuse version 1");
}

#[test]
fn a_crowd_of_silent_and_slow_callers_neither_blocks_the_friend_nor_ends_the_game() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let crowd = || {
        let mut callers: Vec<Peer> = (0..150).map(|_| Peer::call(&invitation)).collect();
        for caller in callers.iter_mut().step_by(2) {
            let _ = caller.0.get_mut().write_all(b"ludotheque 0123");
        }
        callers
    };
    let mut before = crowd();
    let mut guest = Player::guest(&home, &invitation);
    assert_eq!(before[0].next_line(), None);
    drop(before);
    let _during = crowd();
    host.types("1 1");
    guest.types("0 0");
    host.sees("O plays 0,0");
    assert!(!host.said.contains("down"), "{}", host.said);
    if let Ok(threads) = std::fs::read_dir(format!("/proc/{}/task", host.child.id())) {
        assert!(threads.count() < 8);
    }
}

#[test]
fn whatever_breaks_the_rules_or_the_protocol_is_refused_and_the_game_stays() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let mut first = Peer::guest(&invitation, "Bob");
    first.send("ask 0 move 0,0");
    assert_eq!(first.expect("refuse "), "illegal");
    drop(first);
    host.types("1 1").sees("X plays");
    for (line, reason) in [
        ("ask 1 move 1,1", "illegal"),
        ("ask 1 move 3,0", "illegal"),
        ("ask 1 move 0 0", "illegal"),
        ("ask 1 preset 0,0", "illegal"),
        ("ask 1 accept draw", "illegal"),
        ("ask 1 offer undo", "illegal"),
        ("ask 1 offer rematch", "illegal"),
        ("ask 1 take 1", "illegal"),
        ("ask 1 flag", "protocol"),
        ("ask 2 move 0,0", "protocol"),
        ("entry 1 host 0 resign", "protocol"),
        ("seen 9", "protocol"),
        ("hello", "protocol"),
        (&format!("say {}", "a".repeat(5000)), "protocol"),
    ] {
        let mut guest = Peer::guest(&invitation, "Bob");
        guest.send(line);
        assert_eq!(guest.expect("refuse "), reason, "{line}");
    }
    Player::guest(&home, &invitation)
        .types("0 0")
        .sees("O plays");
    let game = host.game(&home);
    assert_eq!(
        (&game["history"], &game["reason"]),
        (&json!(["1,1", "0,0"]), &json!(null))
    );
}

#[test]
fn a_guest_that_lies_about_the_history_is_refused() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let mut guest = Peer::guest(&invitation, "Bob");
    host.types("1 1");
    let played = guest.expect("entry 0 ");
    drop(guest);
    for (log, answer) in [
        (vec![TERMS, &played.replace("1,1", "0,1")], "refuse history"),
        (vec![TERMS, &played, "guest 0 move 0,0"], "refuse history"),
        (vec![TERMS, &played], "ready "),
    ] {
        let mut guest = Peer::greeting(&invitation);
        guest.send(&format!("have {} {}", log.len() - 1, digest(&log)));
        guest.expect(answer);
    }
}

#[test]
fn a_request_that_has_crossed_an_entry_or_comes_twice_does_not_count() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let mut guest = Peer::guest(&invitation, "Bob");
    host.types("1 1\nundo");
    guest.expect("entry 1 ");
    guest.send("ask 1 move 2,2\nask 2 move 0,0\nask 2 move 0,0\nsay done");
    host.sees("Bob: done");
    host.types("accept").sees("no offer");
    assert_eq!(host.game(&home)["history"], json!(["1,1", "0,0"]));
}

#[test]
fn names_and_chat_are_only_text_on_the_terminal_in_saves_and_in_records() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let mut guest = Peer::guest(&invitation, "\"]\x1b[2J\u{202e}\r");
    guest.send("say \x1b]0;title\x07\u{9b}1m\u{2066}\rdéjà");
    host.sees(r"\u{1b}]0;title\u{7}\u{9b}1m\u{2066}\rdéjà");
    host.types("1 1").sees("X plays");
    assert_eq!(host.game(&home)["tags"]["White"], r#""]\u{1b}[2J\u{202e}"#);
    let save = std::fs::read_to_string(&home.saves("save")[0]).unwrap();
    for text in [&host.said, &save, &home.read("game.pgn")] {
        assert!(
            !text.contains(['\x1b', '\x07', '\r', '\u{9b}', '\u{202e}', '\u{2066}']),
            "{text:?}"
        );
    }
}

#[test]
fn a_flood_from_the_guest_leaves_the_host_its_game() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let mut guest = Peer::guest(&invitation, "Bob");
    guest.send("ask 0 offer draw");
    guest.send(&["say spam\nask 0 offer draw\nping"; 3000].join("\n"));
    host.sees("Bob offers a draw.");
    host.types("decline\n1 1");
    assert!(guest.expect("entry 2 ").ends_with("move 1,1"));
    guest.send("ask 3 offer draw");
    guest.expect("entry 3 ");
    host.types("decline");
    guest.expect("entry 4 ");
    guest.send("ask 5 offer draw");
    assert_eq!(guest.expect("refuse "), "illegal");
    host.sees("something illegal");
    assert_eq!(host.said.matches("offers a draw").count(), 2);
    assert!((20..200).contains(&host.said.matches("spam").count()));
}

#[test]
fn a_guest_that_stalls_loses_on_time() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "-b remote --clock 0.002+0");
    let mut guest = Peer::guest(&invitation, "Bob");
    assert_eq!(guest.expect("entry "), "0 host 120 flag");
    host.sees("X has run out of time.");
}

#[test]
fn a_forbidden_point_of_renju_is_refused_at_either_end() {
    let home = morpion();
    // X on 7,7 would make two open threes.
    home.write("opening", "7,5\n0,0\n7,6\n0,2\n5,7\n0,4\n6,7\n0,6\n");
    let (mut host, invitation) = Player::host(&home, "--rule renju -t opening -b remote");
    let mut liar = Peer::guest(&invitation, "Bob");
    liar.send("ask 8 move 7,7");
    assert_eq!(liar.expect("refuse "), "illegal");
    drop(liar);
    let mut guest = Player::guest(&home, &invitation);
    guest.types("7 7").sees("three");
    guest.types("7 4");
    host.sees("X plays 7,4");
}
