use crate::support::{Home, Output};
use crate::{PROGRAMS, SAMPLES};

#[test]
fn help_rules_and_version_fit_the_page_in_both_languages_and_in_ascii() {
    for home in PROGRAMS.map(Home::new) {
        for option in ["--help", "-h", "--rules", "--version"] {
            let texts = ["en", "fr", "fr --ascii"]
                .map(|lang| home.run(&format!("{option} --lang {lang}"), ""));
            for text in &texts {
                assert_eq!(text.status, 0);
                assert!(
                    text.stdout.lines().all(|line| line.chars().count() <= 80),
                    "{}",
                    text.stdout
                );
            }
            assert!(texts[2].stdout.is_ascii());
            assert_eq!(texts[0].stdout == texts[1].stdout, option == "--version");
        }
        assert_eq!(
            home.run("--help", "")
                .stdout
                .lines()
                .find(|line| line.len() == 8),
            Some("Examples")
        );
    }
}

#[test]
fn the_locale_chooses_the_language_of_errors_too() {
    for program in PROGRAMS {
        let french = Home::new(program).env("LANG", Some("fr_FR.UTF-8"));
        french
            .run("--nonsense", "")
            .assert_complains(2, "option inconnue : --nonsense");
        french
            .run("--nonsense --lang en", "")
            .assert_complains(2, "unknown option --nonsense");
    }
}

#[test]
fn colour_is_for_terminals_unless_it_is_asked_for() {
    for sample in &SAMPLES {
        let home = sample.home();
        assert!(!home.run("--show", "").stdout.contains('\x1b'));
        assert!(
            home.run("--show --color always", "")
                .stdout
                .contains('\x1b')
        );
        let mut terminal = home.env("NO_COLOR", Some("1")).terminal("--show");
        terminal.finish();
        let shown = terminal.emulator().contents_formatted();
        assert!(
            !shown.contains("[2m") && !shown.contains("[1m"),
            "{shown:?}"
        );
    }
}

#[test]
fn bad_usage_names_its_cause() {
    let cases = [
        ("-p 65", "-p takes a number from 1 to 64, not \"65\""),
        ("-p 0", "from 1 to 64"),
        ("-h 3", "-h takes a number from 1 to 2"),
        ("-a -g 101", "from 1 to 100"),
        ("-b r9", "unknown player \"r9\""),
        ("-b r3:time=5", "no setting \"time\""),
        ("-b r3:depth=99999999999999999999", "depth takes a number"),
        ("-b engine:", "needs a command"),
        ("-t", "-t needs a value"),
        ("-s -d", "-s needs a value"),
        ("-p 2 -p 3", "given twice"),
        ("game.txt", "follows no option"),
        ("--show --best", "cannot be used with"),
        ("--match 2", "two computers"),
        ("--review", "needs -t"),
        ("--perft 65", "from 0 to 64"),
    ];
    for sample in &SAMPLES {
        for (args, cause) in cases {
            sample.home().run(args, "").assert_complains(2, cause);
        }
        sample
            .home()
            .run("-g 50 --show", "")
            .assert_complains(0, "-g has no effect without -a");
    }
}

#[test]
fn what_is_over_a_limit_is_refused_under_a_cap_on_memory() {
    let capped = |home: &Home, program: &str, args: &str| {
        let mut command = home.other("sh");
        command.args(["-c", &format!("ulimit -v 2000000; exec '{program}' {args}")]);
        Output::of(command, "")
    };
    for program in PROGRAMS {
        let home = Home::new(program);
        capped(&home, program, "-t /dev/zero").assert_complains(1, "16 MiB");
        capped(&home, program, "</dev/zero").assert_complains(1, "1 MiB");
        capped(&home, program, "-t .").assert_complains(1, "it is a folder");
        capped(&home, program, "-t absent").assert_complains(1, "absent: cannot read it");
    }
    for sample in &SAMPLES {
        capped(&sample.home(), sample.program, "--best --hash 4000")
            .assert_complains(1, "does not fit in memory");
    }
}

#[test]
fn the_largest_file_of_tiny_words_is_refused_in_little_memory() {
    for (sample, name, word) in [(&SAMPLES[1], "big.ogn", ".\n"), (&SAMPLES[2], "big", "1 ")] {
        let home = sample.home();
        home.write(name, word.repeat(8 << 20));
        let mut command = home.other("sh");
        command.args([
            "-c",
            &format!(
                "ulimit -v 300000; exec '{}' -t {name} --show",
                sample.program
            ),
        ]);
        Output::of(command, "").assert_complains(1, "line 1");
    }
}

#[test]
fn a_game_of_100_000_plies_loads_and_one_more_is_refused() {
    let home = SAMPLES[0].home();
    let shuffle = format!(
        "b2-b3\ng7-g6\n{}",
        "b3-c3\ng6-f6\nc3-b3\nf6-g6\n".repeat(24_999) + "b3-c3\ng6-f6\n"
    );
    home.write("long", &shuffle);
    assert_eq!(
        home.json("-t long --show")["history"]
            .as_array()
            .unwrap()
            .len(),
        100_000
    );
    home.write("long", shuffle + "c3-b3\n");
    home.run("-t long --show", "")
        .assert_complains(1, "line 100001: the game is too long");
}

#[test]
fn the_manual_page_and_the_completions_name_every_option_of_the_help() {
    for home in PROGRAMS.map(Home::new) {
        let help = home.run("--help", "").stdout;
        let flags: Vec<&str> = help
            .lines()
            .filter(|line| line.starts_with("  -"))
            .map(|line| line.split([' ', ',']).nth(2).unwrap())
            .collect();
        assert!(flags.len() > 10);
        for kind in ["man", "bash", "zsh"] {
            let text = home
                .run(&format!("--print {kind}"), "")
                .stdout
                .replace("\\-", "-");
            assert!(flags.iter().all(|flag| text.contains(flag)), "{kind}");
        }
        let script = home.run("--print bash", "").stdout;
        let function = script.split('(').next().unwrap();
        let completion = Output::of(
            home.other("bash"),
            format!("{script}{function} x n --color; echo \"${{COMPREPLY[@]}}\""),
        );
        assert_eq!(completion.stdout, "never\n");
    }
}
