//! `ludotheque`: its menu, its settings, and the games that it runs.

use crate::support::{Home, Output};
use crate::{ALL_FIVE, LAUNCHER};

const SETTINGS: &str = ".config/ludotheque/settings";
const VERSION_1: &str = include_str!("samples/settings-1.save");

fn home() -> Home {
    Home::new(LAUNCHER)
}

#[test]
fn with_the_name_of_a_game_it_is_that_program() {
    for sample in &ALL_FIVE {
        let name = sample.program.rsplit('/').next().unwrap();
        for (args, input) in [
            (sample.at_prompt, sample.input(2)),
            ("--help", String::new()),
            ("--oops", String::new()),
        ] {
            let (own, through) = (
                sample.home().run(args, &input),
                home().run(&format!("{name} {args}"), &input),
            );
            assert_eq!(
                (own.status, own.stdout, own.stderr),
                (through.status, through.stdout, through.stderr)
            );
        }
    }
    home()
        .run("--lang fr Awalé --show", "")
        .assert_says("grenier");
    home()
        .run("chess", "")
        .assert_complains(2, "none of the games");
    home().run("", "").assert_complains(1, "needs a terminal");
}

#[test]
fn leaving_each_game_comes_back_to_the_menu() {
    let home = home();
    let mut terminal = home.terminal("");
    for title in ["Gounki", "Démineur", "Awalé", "Morpion", "Mastermind"] {
        terminal.wait_for("s settings");
        terminal.assert_readable(16);
        terminal.click_on(title);
        terminal.click_on("Cancel");
        terminal.wait_for("s settings");
        terminal.click_on(title);
        terminal.click_on("Enter accept");
        terminal.wait_for("m help");
        terminal.click_on("q quit");
    }
    terminal.wait_for("s settings");
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_unfinished_game_that_is_chosen_goes_on() {
    let home = home();
    home.run("gounki", "b2-b3\ng7-g6\nb3-b4\n");
    home.run("gounki", "c2-d3\n");
    home.run("awale", "6\n5\n");
    let mut terminal = home.terminal_of("", 50, 160);
    terminal.wait_for("2 moves");
    terminal.wait_for("1 move ");
    terminal.click_on("3 moves");
    terminal.wait_for("m help");
    terminal.send(":g6-g5\rq");
    terminal.wait_for("4 moves");
    terminal.send("jxkxjxx");
    terminal.wait_until("one game less", |screen| {
        !screen.contains("2 moves") && screen.contains("4 moves")
    });
    terminal.signal("TERM");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_signal_in_a_game_keeps_it_and_ends_the_menu_too() {
    let home = home();
    let mut terminal = home.terminal("");
    terminal.wait_for("s settings");
    terminal.send("1");
    terminal.wait_for("Start");
    terminal.send("\r:b2-b3\r");
    terminal.wait_for("Black (level2) plays");
    terminal.signal("TERM");
    terminal.finish();
    assert_eq!(home.json("gounki --resume --show")["history"][0], "b2-b3");
}

#[test]
fn settings_apply_at_once_and_are_remembered() {
    let home = home();
    let mut terminal = home.terminal("");
    for label in ["Settings", " light ", "Français", "letters", "Keep"] {
        terminal.click_on(label);
    }
    terminal.wait_for("s réglages");
    terminal.assert_readable(231);
    assert_eq!(terminal.grounds()[0], 255);
    assert_eq!(home.read(SETTINGS), VERSION_1);
}

#[test]
fn settings_are_for_a_person_and_give_way_to_options() {
    let home = home();
    let piped = || {
        home.run("morpion --size 15 --color always --show", "")
            .stdout
    };
    let before = piped();
    home.write(SETTINGS, VERSION_1);
    assert_eq!(piped(), before);
    home.terminal("morpion --size 15").wait_for("comme h8");
    home.terminal("morpion --size 15 --lang en")
        .wait_for("such as h8");
}

#[test]
fn damaged_settings_are_reported_and_later_ones_kept() {
    let home = home();
    home.write(SETTINGS, [0xff, 0, 3]);
    let mut terminal = home.terminal("gounki --show");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.screen().contains("are damaged"));

    home.write(
        SETTINGS,
        "ludotheque settings save 9\ntheme sepia\nsound on\nend\n",
    );
    let mut terminal = home.terminal("");
    for label in ["Settings", "Français", "Keep", "q quitter"] {
        terminal.click_on(label);
    }
    assert_eq!(terminal.finish(), 0);
    assert_eq!(
        home.read(SETTINGS),
        "ludotheque settings save 9\nlang fr\nnotation numbers\nsound on\nend\n"
    );
}

#[test]
fn the_menu_fits_any_window() {
    let home = home();
    home.run("awale", "6\n");
    let mut terminal = home.terminal("");
    terminal.wait_for("s settings");
    for (rows, cols) in [(1, 1), (4, 16), (12, 50), (22, 78), (43, 112), (90, 250)] {
        terminal.resize(rows, cols);
        terminal.send("lsq\x0c");
        terminal.settle();
    }
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn bash_completes_a_game_and_then_its_options() {
    let home = home();
    home.write("completion", home.run("--print bash", "").stdout);
    let folder = std::path::Path::new(LAUNCHER).parent().unwrap().display();
    let mut bash = home.other("bash");
    bash.args(["-c", &format!(
        "PATH='{folder}':$PATH; . ./completion
         COMP_WORDS=(ludotheque mo) COMP_CWORD=1; _ludotheque ludotheque mo ludotheque; echo $COMPREPLY
         COMP_WORDS=(ludotheque morpion --si) COMP_CWORD=2; _ludotheque ludotheque --si morpion; echo $COMPREPLY"
    )]);
    assert_eq!(Output::of(bash, "").stdout, "morpion\n--size\n");
}

#[test]
fn the_menu_counts_the_lessons_that_are_done() {
    let home = home();
    let mut terminal = home.terminal("");
    terminal.wait_for("s settings");
    terminal.send("t");
    terminal.wait_for("Lesson 1 ");
    terminal.send(":d2-d3\r");
    terminal.wait_for("well done");
    terminal.send("q");
    terminal.wait_for("Lessons: 1/15");
}
