//! The themes, on the screen and at the prompt.

use crate::{ALL_FIVE, SAMPLES};

/// Each painted theme, with the background of the terminal that it is for.
const THEMES: [(&str, u8); 2] = [("--theme dark", 16), ("--theme light", 231)];

/// The grounds of the full screen.
const DARK_PAGE: u8 = 233;
const LIGHT_PAGE: u8 = 255;

#[test]
fn all_text_on_every_screen_has_enough_contrast() {
    for sample in &ALL_FIVE {
        for ((theme, paper), size) in THEMES
            .into_iter()
            .flat_map(|theme| [(theme, (24, 80)), (theme, (50, 160))])
        {
            let home = sample.home();
            let mut terminal = sample.on_screen(&home, theme, size);
            terminal.assert_readable(paper);
            for (keys, sign) in [
                ("mj", "Esc close"),
                ("qn", "Cancel"),
                (":rules\r", "Esc close"),
            ] {
                terminal.send(keys);
                terminal.wait_for(sign);
                terminal.assert_readable(paper);
            }
        }
    }
}

#[test]
fn every_prompt_paints_its_board_with_enough_contrast() {
    for sample in &ALL_FIVE {
        for (theme, paper) in THEMES {
            let home = sample.home();
            let mut terminal = home.terminal_of(&format!("{} {theme}", sample.at_prompt), 60, 140);
            terminal.enter(sample.typed[0]);
            terminal.wait_for_prompt();
            assert!(terminal.grounds().len() > 40, "{}", terminal.screen());
            terminal.assert_readable(paper);
        }
    }
}

#[test]
fn colour_adds_nothing_to_the_text_at_the_prompt() {
    for sample in &ALL_FIVE {
        let lines = |color: &str| {
            let output = sample
                .home()
                .run(
                    &format!("{} --color {color}", sample.at_prompt),
                    sample.input(3),
                )
                .stdout;
            let mut pieces = output.split('\x1b');
            let text = pieces.next().unwrap().to_owned()
                + &pieces
                    .map(|piece| piece.split_once('m').unwrap().1)
                    .collect::<String>();
            text.lines()
                .map(|line| line.trim_end().to_owned())
                .collect::<Vec<_>>()
        };
        assert_eq!(lines("always"), lines("never"));
    }
}

#[test]
fn plain_and_eight_colours_paint_no_ground_and_no_color_has_no_ink() {
    for sample in &ALL_FIVE {
        for (term, options) in [
            ("xterm-256color", "--theme plain"),
            ("xterm", ""),
            ("linux", "--theme light"),
        ] {
            let home = sample.home().env("TERM", Some(term));
            let terminal = sample.on_screen(&home, options, (24, 80));
            assert_eq!(terminal.grounds().len(), 0, "{term}");
            assert!(
                terminal
                    .inks()
                    .into_iter()
                    .max()
                    .is_some_and(|ink| (1..8).contains(&ink)),
                "{term}"
            );
        }
        let home = sample.home().env("NO_COLOR", Some("1"));
        let terminal = sample.on_screen(&home, "", (24, 80));
        assert_eq!([terminal.grounds(), terminal.inks()].concat().len(), 0);
    }
}

#[test]
fn the_theme_follows_the_option_then_the_terminal_then_its_variable() {
    const WHITE: &str = "\x1b]11;rgb:ffff/ffff/ffff\x07\x1b[?62c";
    const SILENT: &str = "\x1b[?62c";
    for (option, answer, variable, page) in [
        ("--theme dark", None, Some("0;15"), DARK_PAGE),
        ("", Some(WHITE), Some("15;0"), LIGHT_PAGE),
        ("", Some(SILENT), Some("0;15"), LIGHT_PAGE),
        ("", Some(SILENT), None, DARK_PAGE),
    ] {
        // Over SSH the program waits longest for the answer.
        let home = SAMPLES[0]
            .home()
            .env("COLORFGBG", variable)
            .env("SSH_CONNECTION", Some("1"));
        let mut terminal = home.terminal(&format!("--tui {option}"));
        if let Some(answer) = answer {
            terminal.wait_for_bytes(b"\x1b]11;?");
            terminal.send(answer);
        }
        terminal.wait_for("q quit");
        assert_eq!(
            terminal.grounds()[0],
            page,
            "{option} {answer:?} {variable:?}"
        );
    }
}

#[test]
fn an_answer_that_comes_late_presses_no_key() {
    let home = SAMPLES[0].home();
    let mut terminal = SAMPLES[0].on_screen(&home, "-s game", (24, 80));
    // As keys, these letters would undo, turn the board and open the command line.
    terminal.send("\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b[?62cq");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.read("game"), "b2-b3\n");
}

#[test]
fn keys_typed_while_the_terminal_is_asked_are_kept() {
    for (options, keys) in [
        ("--tui", [":b2-", "b3\r:g7", "-g6\rq"]),
        ("", ["b2-", "b3\rg7", "-g6\r\x04"]),
    ] {
        let home = SAMPLES[0].home().env("SSH_CONNECTION", Some("1"));
        let mut terminal = home.terminal(&format!("{options} -s game"));
        terminal.wait_for_bytes(b"\x1b]11;?");
        terminal.send(&format!(
            "{}\x1b]11;rgb:0/0/0\x1b\\{}\x1b[?62c",
            keys[0], keys[1]
        ));
        terminal.wait_for("g7");
        terminal.send(keys[2]);
        assert_eq!(terminal.finish(), 0);
        assert_eq!(home.read("game"), "b2-b3\ng7-g6\n");
    }
}
