//! Signals, closed terminals and poor surroundings: the game is kept and the terminal left sound.

use crate::screen::{LEFT, click, wait_for_board, wait_for_words};
use crate::support::{Home, Terminal};
use crate::{AFTER_THE_CLICK, PROGRAM, grid, home};

fn make_the_click(terminal: &mut Terminal) {
    terminal.wait_for("q quit");
    click(terminal, LEFT, 1, 0);
    wait_for_board(terminal, AFTER_THE_CLICK);
}

#[track_caller]
fn assert_kept(home: &Home) {
    assert_eq!(grid(&home.json("--resume --show")), AFTER_THE_CLICK);
}

#[test]
fn every_signal_restores_the_terminal_and_keeps_the_game() {
    for signal in ["Ctrl-C", "INT", "TERM", "HUP", "QUIT"] {
        let home = home();
        let mut terminal = home.terminal("--load board");
        make_the_click(&mut terminal);
        assert_ne!(
            terminal.emulator().mouse_protocol_mode(),
            vt100::MouseProtocolMode::None
        );
        match signal {
            "Ctrl-C" => terminal.send("\x03"),
            _ => terminal.signal(signal),
        }
        assert_eq!(terminal.finish(), 0, "{signal}");
        assert_kept(&home);
    }
}

#[test]
fn kill_9_at_any_moment_leaves_a_whole_save() {
    for pause in 0..8 {
        let home = home();
        let mut terminal = home.terminal("--load board");
        make_the_click(&mut terminal);
        terminal.send(&format!("ll{}", "f".repeat(500)));
        std::thread::sleep(std::time::Duration::from_millis(3 * pause));
        terminal.signal("KILL");
        assert_eq!(
            grid(&home.json("--resume --show")).replace('F', "H"),
            AFTER_THE_CLICK
        );
    }
}

#[test]
fn ctrl_z_hands_the_terminal_back_and_fg_goes_on() {
    let home = home().env("PS1", Some("shell> "));
    let mut terminal = home.terminal_with("sh", "-i", 24, 80);
    terminal.wait_for("shell>");
    terminal.send(&format!("{PROGRAM} --load board\n"));
    make_the_click(&mut terminal);
    terminal.send("\x1a");
    terminal.wait_for("Stopped");
    assert_eq!(
        terminal.emulator().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    assert!(!terminal.emulator().alternate_screen());
    terminal.send("fg\n");
    wait_for_board(&mut terminal, AFTER_THE_CLICK);
    assert_ne!(
        terminal.emulator().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    click(&mut terminal, LEFT, 1, 2);
    terminal.wait_for("You lost");
    terminal.send("q");
}

#[test]
fn a_closed_terminal_ends_the_program_and_keeps_the_game() {
    use std::io::{Read, Write};

    let home = home();
    let pair = portable_pty::native_pty_system()
        .openpty(portable_pty::PtySize::default())
        .unwrap();
    let end = || {
        std::fs::File::options()
            .read(true)
            .write(true)
            .open(pair.master.tty_name().unwrap())
            .unwrap()
    };
    // This is not the program's controlling terminal, so no signal tells it of the closing.
    let mut child = home
        .command("--load board")
        .stdin(end())
        .stdout(end())
        .stderr(end())
        .spawn()
        .unwrap();
    let (mut reader, mut writer) = (
        pair.master.try_clone_reader().unwrap(),
        pair.master.take_writer().unwrap(),
    );
    let mut wait_for = |text: &str| {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let mut byte = [0];
            reader.read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
    };
    wait_for("quit");
    writer.write_all(b"j ?").unwrap();
    wait_for("safe");
    // The writer types a newline when it is dropped, which must not open the hinted cell.
    writer.write_all(b"hh").unwrap();
    drop((reader, writer, pair));
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_kept(&home);
}

#[test]
fn a_terminal_that_cannot_do_more_gets_the_prompt() {
    for term in [None, Some(""), Some("dumb"), Some("no-such-terminal")] {
        let home = home().env("TERM", term);
        let mut terminal = home.terminal("--load board");
        terminal.wait_for("ROW COL opens");
        terminal.send("1 0\r");
        terminal.wait_for(">1 │   │ 1 │");
        terminal.send("q\r");
        assert_eq!(terminal.finish(), 0, "{term:?}");
        assert_kept(&home);
    }
}

#[test]
fn without_utf8_the_screen_holds_no_junk() {
    let home = home().env("LANG", Some("C"));
    let mut terminal = home.terminal("--load board --emoji --lang fr");
    terminal.wait_for("q quitter");
    terminal.send("jll ");
    let screen = terminal.wait_for("Perdu");
    assert!(
        screen.is_ascii() && screen.contains("Demineur") && screen.matches(" * ").count() == 3,
        "{screen}"
    );
}

#[test]
fn a_locale_that_is_not_installed_keeps_the_lines() {
    let home = home().env("LANG", Some("en_ZZ.UTF-8"));
    make_the_click(&mut home.terminal("--load board"));
}

#[test]
fn a_home_that_cannot_be_written_is_told_once_and_the_game_goes_on() {
    let home = home().env("XDG_STATE_HOME", Some("/dev/null/state"));
    let mut terminal = home.terminal("--load board");
    make_the_click(&mut terminal);
    wait_for_words(&mut terminal, "cannot be saved");
    click(&mut terminal, LEFT, 0, 2);
    terminal.wait_until("the note to go", |screen| {
        !screen.contains("cannot be saved")
    });
}
