//! Whatever goes wrong around a game, nothing is lost and the terminal is left sound.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use crate::support::{Home, Output};
use crate::{ALL_FIVE, PROGRAMS, SAMPLES, resumable};

#[test]
fn kill_9_at_any_moment_leaves_a_whole_save() {
    for sample in &ALL_FIVE {
        for moment in 0..12 {
            let home = sample.home();
            home.run(sample.at_prompt, sample.input(3));
            let mut game = home
                .command(&sample.resume())
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            // Each of these commands rewrites the save.
            game.stdin
                .as_mut()
                .unwrap()
                .write_all("undo\nredo\n".repeat(1000).as_bytes())
                .unwrap();
            let mut screen = BufReader::new(game.stdout.take().unwrap()).lines();
            screen.nth(moment * 17).unwrap().unwrap();
            std::thread::sleep(Duration::from_micros(moment as u64 * 130));
            game.kill().unwrap();
            game.wait().unwrap();
            home.run(&sample.resume(), "redo\n");
            assert_eq!(resumable(&home), sample.written);
            assert!(home.saves("damaged").is_empty());
        }
    }
}

#[test]
fn a_ctrl_d_that_is_typed_while_the_computer_thinks_is_not_lost() {
    for clock in ["", "--clock 60+0"] {
        let home = SAMPLES[0].home();
        let mut terminal = home.terminal(&format!("-s out -n r4:time=500,book=off {clock}"));
        terminal.enter("b2-b3");
        terminal.wait_for("White plays b2-b3");
        terminal.send("\x04");
        assert_eq!(terminal.finish(), 0);
        assert!(home.read("out").contains("b2-b3"));
    }
}

#[test]
fn every_signal_at_the_prompt_keeps_the_game_and_restores_the_terminal() {
    for sample in &ALL_FIVE {
        for way_out in ["\x03", "\x04", "TERM", "HUP", "INT"] {
            let home = sample.home();
            let mut terminal = home.terminal(sample.at_prompt);
            terminal.enter(sample.typed[0]);
            terminal.wait_for_prompt();
            if way_out.len() == 1 {
                terminal.send(way_out)
            } else {
                terminal.signal(way_out)
            }
            terminal.finish();
            assert_eq!(resumable(&home), sample.written[..1], "{way_out:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn sigint_ends_the_prompt_even_if_it_interrupts_no_read() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let mut terminal = home.terminal(sample.at_prompt);
        terminal.enter(sample.typed[0]);
        terminal.wait_for_prompt();
        terminal.interrupt_a_background_thread();
        terminal.finish();
        assert_eq!(resumable(&home), sample.written[..1]);
    }
}

#[test]
fn a_closed_terminal_ends_the_program_and_keeps_the_game() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let pair = portable_pty::native_pty_system()
            .openpty(portable_pty::PtySize::default())
            .unwrap();
        let mut command = portable_pty::CommandBuilder::new(sample.program);
        command.args(sample.at_prompt.split_whitespace());
        command.env_clear();
        command.env("HOME", home.path(""));
        let mut game = pair.slave.spawn_command(command).unwrap();
        let mut keys = pair.master.take_writer().unwrap();
        keys.write_all(sample.input(1).as_bytes()).unwrap();
        while !home.saves("save").iter().any(|save| {
            std::fs::read_to_string(save).is_ok_and(|text| text.contains(sample.written[0]))
        }) {
            assert!(game.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        drop((pair, keys));
        game.wait().unwrap();
        assert_eq!(resumable(&home), sample.written[..1]);
    }
}

#[test]
fn ctrl_c_makes_the_computer_move_now() {
    let home = SAMPLES[0].home();
    for player in ["r4:time=600000,book=off", "r3:depth=30"] {
        let mut terminal = home.terminal(&format!("-b {player} -s out"));
        terminal.wait_until("the computer to think", |screen| {
            screen.contains("depth") || screen.contains("Thinking")
        });
        terminal.send("\x03");
        terminal.enter("q");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(home.read("out").lines().count(), 1);
    }
}

#[test]
fn ctrl_c_stops_two_computers_and_their_moves_are_saved() {
    let home = SAMPLES[0].home();
    let mut terminal = home.terminal("-b r1 -n r4:time=600000,book=off -s out");
    terminal.wait_for("depth");
    terminal.send("\x03");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.read("out").lines().count(), 1);
}

#[test]
fn a_game_goes_on_after_ctrl_z_and_fg() {
    for sample in &SAMPLES {
        let home = sample.home().env("PS1", Some("shell$ "));
        let mut terminal = home.terminal_with("bash", "--norc --noediting -i", 24, 80);
        terminal.send(&format!("'{}' -s out\r", sample.program));
        terminal.enter(sample.typed[0]);
        terminal.wait_for_prompt();
        terminal.send("\x1a");
        terminal.wait_for("Stopped");
        terminal.send("fg; exit\r");
        terminal.enter(sample.typed[1]);
        terminal.enter("q");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(home.read("out"), sample.file(2));
    }
}

#[test]
fn a_closed_pipe_is_left_quietly_and_a_full_one_is_an_error() {
    for home in PROGRAMS.map(Home::new) {
        for args in ["", "--help", "--show"] {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let closed = home
                .command(args)
                .stdin(Stdio::null())
                .stdout(writer)
                .output()
                .unwrap();
            assert_eq!(
                (closed.status.code(), closed.stderr.as_slice()),
                (Some(0), b"".as_slice())
            );

            let Ok(full) = std::fs::File::create("/dev/full") else {
                continue;
            };
            let failed = home
                .command(args)
                .stdin(Stdio::null())
                .stdout(full)
                .output()
                .unwrap();
            assert_eq!(failed.status.code(), Some(1));
            assert!(String::from_utf8_lossy(&failed.stderr).contains("no space left"));
        }
    }
}

#[test]
fn on_a_full_disk_old_files_stay_whole_and_the_game_goes_on() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("", sample.input(1));
        home.write("old", "precious");
        // With no byte allowed in any file, every write fails as on a full disk.
        let mut command = home.other("sh");
        command.args([
            "-c",
            &format!("ulimit -f 0; exec '{}' --resume -s old", sample.program),
        ]);
        let output = Output::of(
            command,
            format!("{}\ns old\n{}\n", sample.typed[1], sample.typed[2]),
        );
        output
            .assert_complains(1, "old: cannot write it")
            .assert_complains(1, &sample.written.join(" "));
        assert_eq!(
            output
                .stderr
                .matches("cannot be saved automatically")
                .count(),
            1
        );
        assert_eq!(home.read("old"), "precious");
        assert_eq!(resumable(&home), sample.written[..1]);
    }
}

#[test]
fn a_finished_game_that_cannot_be_written_can_be_resumed() {
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("-b r1 -n r2 --seed 3 -s absent/out", "")
            .assert_complains(1, "--resume");
        home.run("--resume -s rescued", "");
        home.run("-b r1 -n r2 --seed 3 -s expected", "");
        assert_eq!(home.read("rescued"), home.read("expected"));
        assert!(home.saves("save").is_empty());
    }
}

#[test]
fn without_a_usable_home_it_says_so_once_and_plays_on() {
    for sample in &SAMPLES {
        // Nobody, not even root, can make a folder in either.
        for place in ["/dev/null", "/proc/self"] {
            let home = sample.home().env("HOME", Some(place));
            let output = home.run("-s out", sample.input(3));
            assert_eq!(
                (output.status, output.stderr.lines().count()),
                (0, 1),
                "{}",
                output.stderr
            );
            assert_eq!(home.read("out"), sample.file(3));
        }
    }
}

#[test]
fn poor_terminals_still_play() {
    let settings = [
        ("TERM", None, 24, 80),
        ("TERM", Some("dumb"), 24, 80),
        ("LANG", Some("C"), 24, 80),
        ("LANG", None, 5, 12),
    ];
    for sample in &SAMPLES {
        for (name, value, rows, cols) in settings {
            let home = sample.home().env(name, value);
            let mut terminal = home.terminal_of("-s out", rows, cols);
            terminal.wait_until("the prompt", |screen| screen.trim_end().ends_with('>'));
            terminal.send(&(sample.input(3) + "q\n"));
            assert_eq!(terminal.finish(), 0);
            assert_eq!(home.read("out"), sample.file(3), "{name}={value:?}");
        }
    }
}
