//! What a person types and sees, beside the moves themselves.

use crate::support::Home;
use crate::{ALL_FIVE, PROGRAMS, SAMPLES};

#[test]
fn file_names_are_read_as_a_shell_reads_them() {
    let names = [
        ("'q r.txt'", "q r.txt"),
        (r"my\ game.txt", "my game.txt"),
        ("l'été.txt", "l'été.txt"),
        ("a b.txt", "a b.txt"),
        ("~/c", "c"),
    ];
    for sample in &ALL_FIVE {
        for (typed, meant) in names {
            let home = sample.home();
            home.run(
                sample.at_prompt,
                format!("{}s {typed}\ns ~\n", sample.input(1)),
            );
            assert!(
                home.path(meant).is_file() && !home.path("~").exists(),
                "{typed}"
            );
        }
    }
}

#[test]
fn the_screen_takes_any_letter_the_keypad_and_ctrl_l() {
    let home = SAMPLES[1].home();
    let mut terminal = home.terminal("--tui");
    terminal.wait_for("q quit");
    terminal.send("\x1bOq");
    terminal.wait_for("South plays A");
    terminal.send("sété\x1bOr.txt\x1bOM");
    terminal.wait_for("Saved to été2.txt");
    assert_eq!(home.read("été2.txt"), "A\n");
    terminal.scribble("\x1b[2;1Hstray text");
    terminal.send("\x0c");
    terminal.wait_until("a repaint", |screen| {
        !screen.contains("stray") && screen.contains("q quit")
    });
}

#[test]
fn the_language_is_chosen_as_gettext_does() {
    let cases = [
        ("br:fr", "LANG", "fr_FR.UTF-8", true),
        ("fr", "LC_ALL", "C", false),
        ("fr", "LANG", "en_GB.UTF-8", true),
        ("en:fr", "LANG", "fr_FR.UTF-8", false),
        ("", "LC_MESSAGES", "fr_CA", true),
    ];
    for (wishes, name, locale, is_french) in cases {
        let home = Home::new(PROGRAMS[0])
            .env("LANGUAGE", Some(wishes))
            .env(name, Some(locale));
        assert_eq!(
            home.run("--nonsense", "").stderr.contains("inconnue"),
            is_french,
            "{wishes} {locale}"
        );
    }
}

#[test]
fn french_help_is_french_throughout() {
    for home in PROGRAMS.map(Home::new) {
        let page = home.run("--print man --lang fr", "").stdout;
        assert!(page.contains('é') && !page.contains("\\[u"));
        for word in ["PLAYER", "GAMES", "SEEDS", "COMMAND\\", "FILE"] {
            assert!(!page.contains(word), "{word}");
        }
    }
    for sample in &SAMPLES {
        let said = sample
            .home()
            .run(
                "--lang fr -n facile",
                sample.input(1) + "annuler\nrétablir\nannuler\nrejouer\n",
            )
            .stdout;
        assert_eq!(said.matches("Rétabli").count(), 2);
        assert!(
            !sample
                .home()
                .run("--lang fr --perft 1", "")
                .stdout
                .contains('.')
        );
    }
}

#[test]
fn the_board_comes_back_after_a_page() {
    for (command, rows) in [("h", 55), ("l", 25)] {
        let mut terminal = SAMPLES[0].home().terminal_of("", rows, 80);
        terminal.enter(command);
        terminal.wait_for("Enter for the board");
        terminal.send("\r");
        terminal.wait_until("the whole board", |screen| {
            screen.contains("8 │") && screen.trim_end().ends_with("White>")
        });
    }
}

#[test]
fn a_move_typed_in_the_middle_of_a_long_text_is_played() {
    let mut terminal = SAMPLES[0].home().terminal_of("", 24, 80);
    terminal.enter("h");
    terminal.wait_for("Enter for more");
    terminal.send("b2-b3\r");
    terminal.wait_for("White plays b2-b3");
}

#[test]
fn a_person_who_plays_second_sits_at_the_bottom() {
    let drawn = SAMPLES[0].home().run("-b r1", "").stdout;
    assert!(drawn.find("\n1 │").unwrap() < drawn.find("\n8 │").unwrap());
}

#[test]
fn two_computers_keep_the_pace_that_is_asked() {
    let home = SAMPLES[0].home();
    let mut terminal = home.terminal("-b r1 -n r1 --pace 60000");
    terminal.wait_for("Move 1:");
    terminal.send("\x03");
    terminal.finish();
    assert!(!terminal.screen().contains(" plays "));
}

#[test]
fn a_game_left_on_the_screen_resumes_there() {
    for sample in &SAMPLES[1..] {
        let home = sample.home();
        let mut terminal = home.terminal("--tui");
        terminal.wait_for("q quit");
        terminal.send(&format!(":{}\rq", sample.typed[0]));
        terminal.finish();
        home.terminal("--resume").wait_for("q quit");
        home.run("--resume", "c\n")
            .assert_says(sample.written[0].split(',').next().unwrap());
    }
}

#[test]
fn goto_takes_a_ply_or_the_number_that_a_record_gives() {
    for (start, number, plies) in [
        ("", "3", 2),
        ("", "2.", 2),
        ("", "2...", 3),
        ("", "1...", 1),
        ("--turn 2", "2.", 1),
    ] {
        let home = SAMPLES[1].home();
        home.run(start, format!("1\n1\n2\n2\n3\ngoto {number}\n"));
        assert_eq!(crate::resumable(&home).len(), plies, "{start} {number}");
    }
}

const ENGINE: &str = "while read word rest; do case $word in uci) printf 'uciok\\r';; isready) printf 'readyok\\r';; go) eval \"$1\"; printf 'bestmove b2-b3\\r';; esac; done";

#[test]
fn an_engine_may_be_named_from_home_and_end_its_lines_with_cr() {
    let home = SAMPLES[0].home();
    home.write("e.sh", ENGINE);
    assert_eq!(
        home.json("--best -b 'engine:sh ~/e.sh true'")["move"],
        "b2-b3"
    );
}

#[test]
fn an_engine_that_ctrl_c_cannot_hurry_keeps_its_time() {
    let home = SAMPLES[0].home();
    home.write("e.sh", ENGINE);
    let mut terminal = home
        .terminal("--time 60000 -b \"engine:sh e.sh 'echo >/dev/tty asked; read stop; sleep 4'\"");
    terminal.wait_for_glimpse("asked");
    terminal.send("\x03");
    terminal.wait_for("plays b2-b3");
}
