//! A person at the prompt or on the full screen, with a friend far away.

use super::{Player, morpion};
use crate::SAMPLES;
use crate::support::Terminal;

fn invitation_on(terminal: &mut Terminal) -> String {
    let screen = terminal.wait_for("It works on this machine");
    screen
        .split("--join ")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn a_move_and_a_remark_appear_at_the_prompt_without_spoiling_what_is_being_typed() {
    let home = morpion();
    let mut host = home.terminal("--host 0 --name Ada -b remote");
    let mut guest = Player::guest(&home, &invitation_on(&mut host));
    host.wait_for("Bob has joined.");
    host.send("say one mom");
    host.wait_for("> say one mom");
    guest.types("1 1\nsay your turn");
    host.wait_until("the line after the news", |screen| {
        screen.contains("X plays 1,1")
            && screen.contains("Bob: your turn")
            && screen.ends_with("O> say one mom")
    });
    host.send("ent\r0 0\r");
    guest.sees("Ada: one moment");
    guest.sees("O plays 0,0");
    host.send("\x04");
    assert_eq!(host.finish(), 0);
    guest.sees("Ada has left.");
}

#[test]
fn the_screen_shows_the_line_until_the_friend_comes_or_the_host_quits() {
    for sample in SAMPLES {
        let home = sample.home();
        let mut host = home.terminal("--host 0 --tui");
        assert_eq!(invitation_on(&mut host).split(['/', '-']).count(), 5);
        host.send("q");
        assert_eq!(host.finish(), 0);
    }
}

#[test]
fn two_screens_play_chat_agree_and_play_again() {
    let home = morpion();
    let mut host = home.terminal("--host 0 --name Ada --tui --clock 50+0");
    let mut guest = home.terminal(&format!(
        "--join {} --name Bob --tui",
        invitation_on(&mut host)
    ));
    host.wait_for("Bob has joined.");
    guest.wait_for("You play O.");
    // The host's game goes on behind a page.
    host.send(":1 1\ri");
    guest.wait_for("X plays 1,1");
    guest.send("?");
    guest.wait_for("The coach is off");
    guest.send(":0 0\r");
    guest.wait_for("O plays 0,0");
    guest.send("/good luck\ru");
    guest.wait_for("You ask to take back");
    host.send("q");
    host.wait_for("Bob: good luck");
    host.click_on("Accept");
    guest.wait_for("Taken back by agreement");
    guest.send(":resign\r");
    host.wait_for("You win!");
    host.click_on("Rematch");
    guest.wait_for("Ada offers a rematch.");
    guest.send("y");
    guest.wait_for("You play X.");
    guest.send("q");
    assert_eq!(guest.finish(), 0);
    host.wait_for("Bob has left.");
}

#[test]
fn the_dialogue_hosts_and_joins() {
    let home = morpion().env("USER", Some("ada"));
    let mut host = home.terminal("--tui --choose");
    host.click_on("host");
    host.click_on("5+3");
    host.send("\r");
    host.wait_for("host 0.0.0.0:7000");
    // The proposal gives way to a port on loopback.
    host.send("\x15host 0 2\r");
    let invitation = invitation_on(&mut host);

    let mut guest = home.terminal("--tui --choose");
    guest.click_on("join");
    guest.send(&format!("\rmorpion --join {invitation}\r"));
    guest.wait_for("You play X.");
    guest.wait_for("5:00");
    guest.send(":1 1\r");
    host.wait_for("X plays 1,1");
}

#[test]
fn a_game_and_its_rematch_are_two_games_of_the_archive() {
    let home = morpion();
    let mut host = home.terminal("--host 0 --name Ada");
    let mut guest = Player::guest(&home, &invitation_on(&mut host));
    host.wait_for("Bob has joined.");
    host.send("resign\r");
    guest.sees("resigns");
    guest.types("rematch");
    host.wait_until("the offer", |screen| {
        screen.contains("Bob") && screen.contains("accept")
    });
    host.send("accept\r");
    guest.sees("You play X");
    guest.types("resign");
    host.wait_until("the second result", |_| home.json("--stats")["games"] == 2);
    let stats = home.json("--stats");
    assert_eq!((&stats["wins"], &stats["losses"]), (&1.into(), &1.into()));
    assert_eq!(stats["opponents"][0]["opponent"], "remote:Bob");
}
