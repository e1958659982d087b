//! Every lesson of the tutorial, played.

use crate::program::home;

/// For each lesson, a legal move that misses its aim, then the moves that meet it.
const SCRIPT: [(&str, &str); 12] = [
    ("f3-e4", "d2-c2"),
    ("d3-d4", "f3-g4"),
    ("d2-e2", "c2-d3"),
    ("d3-d4", "d3*e4-e5-e6"),
    ("d4-c5", "d4-e5"),
    ("b3-d5", "b3-b5"),
    ("d3-d4", "d3+c3-b4"),
    ("d3-c4", "d3*e4-f5-f6"),
    ("b7-b8", "f6#"),
    ("e1-d1", "c1-d2"),
    ("e5-e7", "e5-d6 d6#"),
    ("g5-g6", "c3-c5 c5-b6 b6#"),
];

#[test]
fn every_lesson_refuses_a_miss_and_accepts_a_solution() {
    let input: String = SCRIPT
        .iter()
        .map(|(miss, hit)| format!("{miss}\n{}\n", hit.replace(' ', "\n")))
        .collect();
    for (lang, praise, farewell) in [
        ("en", "well done", "last lesson"),
        ("fr", "bravo", "dernière leçon"),
    ] {
        let output = home().run(&format!("--tutorial --lang {lang}"), &input);
        assert_eq!(
            output.stdout.matches(praise).count(),
            SCRIPT.len(),
            "{}",
            output.stderr
        );
        output.assert_says(farewell);
        assert_eq!(
            output.stderr.lines().count(),
            SCRIPT.len(),
            "{}",
            output.stderr
        );
    }
}

#[test]
fn a_pupil_can_ask_skip_and_leave_with_every_lesson_on_one_screen() {
    for (lang, lesson) in [("en", "Lesson"), ("fr", "Leçon")] {
        let home = home();
        let mut terminal = home.terminal(&format!("--tutorial --lang {lang}"));
        terminal.enter("?");
        terminal.wait_for("( □ )");
        terminal.enter("d2-d3");
        terminal.wait_for("d2-d3");
        terminal.wait_for_prompt();
        terminal.send("\r");
        for number in 2..=SCRIPT.len() {
            terminal.wait_for(&format!("{lesson} {number} "));
            assert!(
                terminal
                    .wait_for_prompt()
                    .contains(&format!("{lesson} {number} "))
            );
            terminal.enter(if number < SCRIPT.len() { "n" } else { "q" });
        }
        assert_eq!(terminal.finish(), 0);
    }
}
