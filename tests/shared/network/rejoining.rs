//! A program is killed, or the link drops, and the game goes on.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::{Peer, Player, TERMS, digest, morpion};
use crate::resumable;

#[test]
fn a_guest_that_is_killed_comes_back_in_any_of_three_ways() {
    let (home, elsewhere) = (morpion(), morpion());
    let (mut host, invitation) = Player::host(&home, "--size 9");
    let mut guest = Player::guest(&home, &invitation);
    let join = format!("--join {invitation}");
    for (row, (home, args)) in [(&home, "--resume"), (&home, &join), (&elsewhere, &join)]
        .into_iter()
        .enumerate()
    {
        drop(guest);
        host.sees("The link is down.");
        host.types(&format!("{row} 0")).sees("will be sent");
        guest = Player::start(home, args);
        guest.types(&format!("{row} 5"));
        host.sees(&format!("O plays {row},5"));
    }
    assert_eq!(
        guest.game(&elsewhere)["history"],
        json!(["0,0", "0,5", "1,0", "1,5", "2,0", "2,5"])
    );
    // Joining again took up the guest's save, and made no other.
    assert_eq!(home.saves("save").len(), 2);
}

#[test]
fn a_host_that_is_killed_resumes_with_its_port_and_its_code() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let mut guest = Player::guest(&home, &invitation);
    host.types("1 1");
    guest.sees("X plays 1,1");
    drop(host);
    guest.sees("The link is down.");
    guest.types("0 0").sees("will be sent");
    let mut host = Player::start(&home, "--resume");
    assert_eq!(host.invitation(), invitation);
    guest.sees("O plays 0,0");
    assert_eq!(host.game(&home)["history"], json!(["1,1", "0,0"]));
}

#[test]
fn a_move_that_was_never_sent_outlives_both_programs() {
    let (home, other) = (morpion(), morpion());
    let (host, invitation) = Player::host(&home, "-b remote");
    let mut guest = Player::guest(&other, &invitation);
    drop(host);
    guest.sees("The link is down.");
    guest.types("2 2").sees("will be sent");
    drop(guest);
    // The host comes back on another port.
    let mut host = Player::start(&home, "--resume --host 0");
    let moved = host.invitation();
    assert_eq!(moved.split('/').nth(1), invitation.split('/').nth(1));
    let _guest = Player::guest(&other, &moved);
    host.sees("X plays 2,2");
}

#[test]
fn the_host_keeps_a_finished_game_until_the_guest_has_the_result() {
    let (home, other) = (morpion(), morpion());
    let (mut host, invitation) = Player::host(&home, "");
    drop(Player::guest(&other, &invitation));
    host.sees("The link is down.");
    host.types("resign\nq");
    assert!(host.finish().1.contains("The game is kept"));
    let mut host = Player::start(&home, "--resume -d");
    host.invitation();
    other.run("--resume", "").assert_says("X resigns.");
    assert_eq!(host.finish().0, 0);
    assert_eq!(
        (home.saves("save").len(), other.saves("save").len()),
        (0, 0)
    );
}

#[test]
fn the_code_is_in_a_private_save_and_in_no_export() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let (code, _guest) = (
        invitation.split('/').nth(1).unwrap(),
        Player::guest(&home, &invitation),
    );
    host.types("1 1").sees("X plays");
    assert_eq!(resumable(&home), ["1,1"]);
    for save in home.saves("save") {
        assert!(std::fs::read_to_string(&save).unwrap().contains(code));
        assert_eq!(save.metadata().unwrap().permissions().mode() & 0o077, 0);
    }
    for file in ["game.txt", "game.pgn", "game.sgf"] {
        host.types(&format!("save {file}")).sees("Saved to");
        assert!(!home.read(file).contains(code));
    }
    assert!(!home.json("--resume --show").to_string().contains(code));
}

#[test]
fn a_guest_that_has_stalled_does_not_lock_the_seat() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let _stalled = Peer::guest(&invitation, "Bob");
    host.types("1 1").sees("X plays");
    Player::guest(&home, &invitation)
        .types("0 0")
        .sees("O plays");
    host.sees("O plays 0,0");
}

#[test]
fn the_guest_calls_again_and_asks_again_when_the_host_vanishes() {
    let (home, (port, invitation)) = (morpion(), Peer::port());
    let mut guest = Player::start(&home, &format!("--join {invitation}"));
    let mut host = Peer::host(&port, TERMS);
    host.send("ready 0\nentry 0 host 5 move 1,1");
    guest.types("0 0");
    assert_eq!(host.expect("ask "), "1 move 0,0");
    drop(host);
    let mut host = Peer::host(&port, TERMS);
    assert_eq!(
        host.expect("have "),
        format!("1 {}", digest(&[TERMS, "host 5 move 1,1"]))
    );
    host.send("ready 0");
    assert_eq!(host.expect("ask "), "1 move 0,0");
}

#[test]
fn the_prompt_joins_again_from_its_save_and_keeps_the_game_that_it_leaves() {
    let (home, other) = (morpion(), morpion());
    let (mut host, invitation) = Player::host(&home, "-b remote");
    Player::guest(&other, &invitation)
        .types("1 1")
        .sees("X plays");
    let mut guest = Player::start(&other, "--size 9 -n r1");
    guest.types("4 4\njoin nonsense").sees("ADDRESS:PORT/CODE");
    guest
        .types(&format!("join {invitation}"))
        .sees("Ada is here.");
    host.types("0 0");
    guest.sees("O plays 0,0");
    guest.types("host 0").sees("Not before the end");
    assert_eq!(other.saves("save").len(), 2);
}
