//! Two sound programs, each given lines through a pipe.

use serde_json::json;

use super::{CODE, Peer, Player, morpion};
use crate::SAMPLES;

#[test]
fn two_scripts_play_each_game_from_either_seat() {
    for (sample, seat) in SAMPLES.into_iter().zip(["", "-b remote", "-n remote"]) {
        let home = sample.home();
        let (host, invitation) = Player::host(&home, &format!("{seat} -s host.pgn"));
        assert!(invitation.starts_with("127.0.0.1:"), "{invitation}");
        let guest = Player::start(&home, &format!("--join {invitation} -s guest.pgn"));
        let [mut first, mut second] = if seat == "-b remote" {
            [guest, host]
        } else {
            [host, guest]
        };
        first.types(sample.typed[0]).types(sample.typed[2]);
        second.types(sample.typed[1]);
        while second.game(&home)["history"] != json!(sample.written) {}
        second.types("resign");
        for player in [first, second] {
            let (status, said) = player.finish();
            assert!(status == 0 && said.contains("resigns"), "{said}");
        }
        for file in ["host.pgn", "guest.pgn"] {
            let game = home.json(&format!("-t {file} --show"));
            assert_eq!(
                (&game["history"], &game["result"]),
                (&json!(sample.written), &json!("p1"))
            );
        }
        assert_eq!(home.saves("save").len(), 0);
    }
}

#[test]
fn a_script_stays_for_the_end_of_its_game() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    host.types("0 0\n2 2\n2 1").input = None;
    home.run(&format!("--join {invitation}"), "1 0\n1 1\n1 2\n")
        .assert_says("O wins");
    assert!(host.finish().1.contains("O wins"));
}

#[test]
fn the_variant_the_start_and_the_clock_are_the_hosts() {
    let home = morpion();
    home.write("opening", "4,4\n5,5\n3,3\n");
    let (mut host, mut guest) = Player::pair(&home, "--size 9 --rule exact -t opening --clock 5+3");
    guest.types("undo").sees("You have no move to take back.");
    guest.types("8 8").sees("O plays 8,8");
    host.sees("O plays 8,8");
    let (game, file) = (guest.game(&home), home.read("game.pgn"));
    assert_eq!(game["history"], json!(["4,4", "5,5", "3,3", "8,8"]));
    assert_eq!((&game["size"], &game["rule"]), (&json!(9), &json!("exact")));
    for (tag, value) in [("Black", "Ada"), ("White", "Bob"), ("TimeControl", "300+3")] {
        assert_eq!(game["tags"][tag], value);
    }
    host.game(&home);
    assert_eq!(home.read("game.pgn"), file);
}

#[test]
fn undo_a_draw_and_a_rematch_need_consent() {
    let home = morpion();
    let (mut host, mut guest) = Player::pair(&home, "");
    host.types("1 1");
    guest.types("0 0");
    host.sees("O plays");
    host.types("undo");
    guest.sees("Ada asks to take back a move.");
    guest.types("n");
    host.sees("Bob declines.");
    host.types("undo").sees("already asked");
    assert_eq!(host.game(&home)["history"], json!(["1,1", "0,0"]));

    guest.types("undo");
    host.sees("Bob asks");
    host.types("accept");
    guest.sees("Taken back by agreement: 0,0.");
    guest.types("draw\n0 1");
    host.sees("O plays 0,1");
    host.types("y");
    guest.sees("Draw, by agreement.");
    for player in [&mut host, &mut guest] {
        let game = player.game(&home);
        assert_eq!(
            (&game["history"], &game["reason"]),
            (&json!(["1,1", "0,1"]), &json!("agreement"))
        );
    }

    host.types("undo").sees("rematch offers another");
    host.types("rematch");
    guest.sees("Ada offers a rematch.");
    guest.types("revanche").sees("You play X.");
    guest.types("2 2");
    host.sees("X plays 2,2");
    let game = host.game(&home);
    assert_eq!(
        (&game["history"], &game["tags"]["Black"]),
        (&json!(["2,2"]), &json!("Bob"))
    );
}

#[test]
fn the_coach_and_all_that_is_one_sided_are_off_until_the_end() {
    let home = morpion();
    home.write("other", "0,0\n");
    let (mut host, mut guest) = Player::pair(&home, "");
    host.types("1 1");
    guest.types("0 1");
    host.sees("O plays");
    for command in [
        "?", "why", "threat", "lines", "tutor", "review", "retry", "value",
    ] {
        host.types(command).sees("The coach is off");
    }
    for command in [
        "load other",
        "new",
        "player 2 r1",
        "goto 1",
        "prev",
        "redo",
        "delete",
        "tag White Eve",
    ] {
        host.types(command).sees("Not before the end");
    }
    assert_eq!(host.game(&home)["history"], json!(["1,1", "0,1"]));
    guest.types("resign");
    host.sees("O resigns.");
    host.types("prev").sees("After 1");
    host.types("value").sees("Heuristic value");
    host.types("load other");
    guest.sees("Ada has left.");
}

#[test]
fn both_ends_record_the_same_loss_on_time() {
    for seat in ["", "-b remote"] {
        let home = morpion();
        home.write("opening", "1,1\n0,0\n");
        let (host, guest) = Player::pair(&home, &format!("{seat} -t opening --clock 0.002+0"));
        for mut player in [host, guest] {
            player.sees("X has run out of time.");
            let game = player.game(&home);
            assert_eq!(
                (&game["result"], &game["reason"]),
                (&json!("p2"), &json!("time"))
            );
        }
    }
}

#[test]
fn swap2_gives_the_sides_over_the_link() {
    let home = morpion();
    let (mut host, mut guest) = Player::pair(&home, "--size 15 --opening swap2");
    host.types("7 7\n7 8\n8 8\nstay\n3 3");
    guest.types("add\n0 0\n0 1").sees("You play X.");
    guest.types("4 4");
    host.sees("X plays 4,4");
    let game = host.game(&home);
    assert_eq!(
        game["history"],
        json!(["7,7", "7,8", "8,8", "0,0", "0,1", "3,3", "4,4"])
    );
    assert_eq!(game["tags"]["Black"], "Bob");
}

#[test]
fn the_code_owes_nothing_to_the_seed_and_an_unanswered_host_keeps_no_save() {
    let home = morpion();
    let code = || {
        let said = home.run("--host 0 --seed 1", "q\n").stdout;
        assert_eq!(said.matches("--join ").count(), 1);
        said.lines()
            .find(|line| line.contains("--join "))
            .unwrap()
            .split('/')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_ne!(code(), code());
    assert_eq!(home.saves("save").len(), 0);
}

#[test]
fn a_machine_may_be_named() {
    let home = morpion();
    let (mut host, invitation) = Player::host(&home, "");
    let _guest = Player::guest(
        &home,
        &invitation.replace("127.0.0.1", "localhost").to_uppercase(),
    );
    host.sees("Bob has joined.");
}

#[test]
fn what_cannot_be_joined_or_hosted_says_why() {
    let home = morpion();
    let (_host, invitation) = Player::host(&home, "");
    let (address, _) = invitation.split_once('/').unwrap();
    let other_game = SAMPLES[0].home().run(&format!("--join {invitation}"), "");
    other_game.assert_complains(1, "another game: join it with morpion");
    home.run(&format!("--join {address}/{CODE}"), "")
        .assert_complains(1, "the code is wrong");
    home.run(&format!("--host {address}"), "")
        .assert_complains(1, "the port is in use");
    let _guest = Player::guest(&home, &invitation);
    home.run(&format!("--join {invitation}"), "")
        .assert_complains(1, "the seat is taken");

    let (_port, invitation) = Peer::port();
    for (args, cause) in [
        ("--host 65536", "takes a port"),
        ("--join 127.0.0.1/x", "ADDRESS:PORT/CODE"),
        ("--join 127.0.0.1:1/abcd", "is not a code"),
        ("-b remote", "needs --host"),
        ("--host 0 -n r1", "two people"),
        ("--host 0 -b remote -n remote", "two people"),
        ("--host 0 --tutor", "--tutor"),
        ("--host 0 --show", "--show"),
        (&format!("--join {invitation} --size 9"), "--size"),
    ] {
        home.run(args, "").assert_complains(2, cause);
    }
}
