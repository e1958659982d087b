//! What every game's full screen does alike.

use std::time::Duration;

use crate::{ALL_FIVE, SAMPLES};

const SMALL: (u16, u16) = (24, 80);

#[test]
fn every_screen_takes_the_moves_and_commands_of_the_prompt() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let mut terminal = sample.on_screen(&home, "", SMALL);
        terminal.send(&format!(":{}\r:save moves\r", sample.typed[1]));
        terminal.wait_for("Saved to moves.");
        terminal.send(":quit\r");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(home.read("moves").lines().last(), Some(sample.written[1]));
    }
}

#[test]
fn the_help_page_lists_every_command_of_the_prompt_and_runs_the_one_clicked() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let help = home.run("--help", "").stdout;
        let at_prompt = help
            .split("At the prompt\n")
            .nth(1)
            .unwrap()
            .lines()
            .take_while(|line| !line.is_empty());
        let words: Vec<_> = at_prompt
            .filter_map(|line| line.get(5..)?.split(' ').next())
            .filter(|word| !["", "help"].contains(word))
            .collect();
        assert!(words.len() > 8, "{help}");

        let mut terminal = sample.on_screen(&home, "", (100, 120));
        terminal.click_on("m help");
        let page = terminal.wait_for("Esc close");
        for word in words {
            assert!(
                page.contains(&format!("  {word} ")),
                "no {word} in:\n{page}"
            );
        }
        terminal.click_on("  quit ");
        assert_eq!(terminal.finish(), 0);
    }
}

#[test]
fn every_game_has_a_dialogue_for_a_new_one() {
    for sample in &ALL_FIVE {
        let home = sample.home();
        let mut terminal = sample.on_screen(&home, "", SMALL);
        terminal.click_on("n new");
        terminal.click_on("Cancel");
        terminal.send(":save before\rn");
        terminal.click_on("Enter accept");
        terminal.send(":undo\r");
        terminal.wait_for("no move to take back");
        assert_eq!(home.read("before").lines().last(), Some(sample.written[0]));
    }
}

#[test]
fn a_file_name_is_edited_in_any_alphabet() {
    let home = SAMPLES[0].home();
    let mut terminal = SAMPLES[0].on_screen(&home, "", SMALL);
    // Ctrl-U, then Home, Delete, End, Left and Backspace.
    terminal.send("soops\x15xпартия 五目並\x1bOH\x1b[3~\x1bOF\x1bOD\x7f");
    terminal.wait_for("партия 五並");
    terminal.send("\r");
    terminal.wait_for("Saved");
    assert_eq!(home.read("партия 五並"), "b2-b3\n");
}

#[test]
fn a_larger_window_gets_a_larger_board_in_its_middle() {
    for sample in &ALL_FIVE {
        let extent = |size: (u16, u16)| {
            let screen = sample
                .on_screen(&sample.home(), "--color never", size)
                .screen();
            let lines: Vec<_> = screen
                .lines()
                .filter(|line| !line.trim().is_empty() && !line.contains("quit"))
                .collect();
            let left = lines
                .iter()
                .map(|line| line.len() - line.trim_start().len())
                .min()
                .unwrap();
            let right = lines
                .iter()
                .map(|line| line.trim_end().chars().count())
                .max()
                .unwrap();
            assert!(left.abs_diff(usize::from(size.1) - right) <= 4, "{screen}");
            lines.len()
        };
        assert!(
            extent((60, 220)) >= extent(SMALL) + 10,
            "{}",
            sample.program
        );
    }
}

#[test]
fn no_size_of_window_breaks_a_screen_or_its_pages() {
    let sizes = [
        (1, 1),
        (2, 9),
        (5, 30),
        (9, 44),
        (13, 61),
        (20, 70),
        (3, 200),
        (70, 5),
        (30, 100),
        (36, 125),
        (45, 140),
        (57, 190),
        (80, 260),
    ];
    for sample in &ALL_FIVE {
        for options in ["--theme dark", "--theme plain", "--ascii --lang fr"] {
            let home = sample.home();
            let mut terminal = sample.on_screen(&home, options, SMALL);
            for (rows, cols) in sizes {
                terminal.resize(rows, cols);
                // Help, rules, the dialogue, the command line and a click; then Ctrl-L, which always draws.
                terminal.send("mqiqn:abc\x15\r");
                terminal.click(2, 0, 0);
                terminal.send("\x0c");
                terminal.settle();
            }
            terminal.send("q");
            assert_eq!(terminal.finish(), 0, "{options}: {}", terminal.screen());
        }
    }
}

#[test]
fn moving_the_cursor_redraws_little() {
    for sample in &SAMPLES {
        let mut terminal = sample.on_screen(&sample.home(), "", (50, 160));
        terminal.send("\x0cl");
        let whole = terminal.settle();
        terminal.send("h");
        assert!(terminal.settle() * 3 < whole, "{}", sample.program);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_screen_never_wakes() {
    for sample in &ALL_FIVE[..4] {
        let home = sample.home();
        let terminal = sample.on_screen(&home, "", SMALL);
        let state = || {
            let status =
                std::fs::read_to_string(format!("/proc/{}/status", terminal.process_id())).unwrap();
            std::thread::sleep(Duration::from_millis(300));
            status
                .lines()
                .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"))
                .collect::<String>()
        };
        assert!(
            (0..20).any(|_| state() == state() && state().contains("sleeping")),
            "{}",
            sample.program
        );
    }
}

#[test]
fn a_game_is_saved_and_loaded_by_mouse_or_by_tab() {
    let home = SAMPLES[0].home();
    home.write("game.pgn", "1. c2-d3 *\n");
    home.write("old/long name.txt", "a2-b3\n");
    let mut terminal = SAMPLES[0].on_screen(&home, "", SMALL);
    terminal.click_on("s save");
    terminal.click_on("game-2.pgn");
    terminal.wait_for("Saved");
    assert!(home.read("game-2.pgn").ends_with("1. b2-b3 *\n"));
    terminal.send("o");
    terminal.click_on(" game.pgn");
    terminal.wait_for("c2-d3");
    terminal.send(":load ol\tl\t\r");
    terminal.wait_for("a2-b3");
}

#[test]
fn the_tree_of_moves_is_clicked_and_edited() {
    let home = SAMPLES[0].home();
    home.write(
        "study.pgn",
        "[White \"Ada\"]\n1. b2-b3 { solid } (1. c2-d3 h7-g6) g7-g6 2. b3-b4 *\n",
    );
    let mut terminal = home.terminal("--tui -t study.pgn -s study.pgn");
    terminal.wait_for("Ada");
    terminal.click_on("b2-b3");
    terminal.wait_for("solid");
    terminal.click_on("h7-g6");
    terminal.click_on("comment");
    terminal.send("better\r");
    terminal.wait_for("Comment on");
    terminal.click_on("promote");
    terminal.click_on("|<");
    terminal.click_on("q quit");
    assert_eq!(terminal.finish(), 0);
    let moves = home
        .read("study.pgn")
        .lines()
        .skip_while(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    assert!(
        moves.contains("1. c2-d3 (1. b2-b3 { solid }") && moves.contains("h7-g6 { better }"),
        "{moves}"
    );
}

#[test]
fn the_lines_and_their_bar_follow_the_position_and_why_leaves_the_game_alone() {
    let home = SAMPLES[2].home();
    home.write("game", "0,0 1,0 1,1 2,0\n");
    let mut terminal = home.terminal("--tui -t game -s game");
    terminal.wait_for("q quit");
    terminal.send("e");
    terminal.wait_for("wins in 1 2,2");
    terminal.wait_for("100%");
    terminal.send("<");
    // Noughts and crosses is a draw.
    terminal.wait_until("even chances", |screen| {
        screen.contains("50%") && !screen.contains("wins in")
    });
    terminal.assert_readable(16);
    terminal.send(">:why 0,1\r");
    terminal.wait_for("The line: <0,1>");
    terminal.click_on("Enter next move");
    terminal.wait_for("The line: 0,1 <");
    terminal.click_on("Esc the game");
    terminal.wait_for("n new");
    terminal.send("q");

    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.read("game"), "0,0 1,0 1,1 2,0\n");
}
