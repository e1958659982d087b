//! Hints, the tutor and the review. Each expected answer was worked out from the rules.

use serde_json::{Value, json};

use crate::screen::wait_for_words;
use crate::{AFTER_THE_CLICK, grid, home};

fn explain(position: &str) -> Value {
    let home = home();
    home.write("seen.mine", position);
    home.json("--explain seen.mine")
}

#[test]
fn each_step_of_the_ladder_is_named() {
    for (position, rule, cell, numbers) in [
        ("4x2x3/H1HH/11HH", "single number", [0, 2], 2),
        ("5x3x4/HHHHH/HHHHH/11HHH", "1-1", [1, 2], 2),
        ("3x3x3/HHH/HHH/121", "1-2-1", [1, 1], 3),
        ("4x3x4/HHHH/HHHH/1221", "1-2-2-1", [1, 0], 4),
        ("5x3x5/HHHHH/HHHHH/H13HH", "1-2", [1, 0], 2),
        ("5x3x5/HHHHH/HH1HH/H212H", "hole", [0, 1], 2),
        (
            "5x4x5/H2HHH/H3H2H/1HHHH/H12HH",
            "several numbers",
            [3, 0],
            3,
        ),
        ("5x3x3/H1HHH/H2HH1/H1HHH", "exact proof", [1, 0], 3),
        ("5x1x1/H1HHH", "bomb count", [0, 3], 1),
        ("5x1x1/1HHHH", "bomb count", [0, 2], 0),
    ] {
        let hint = explain(position);
        let found = (
            &hint["rule"],
            &hint["cell"],
            hint["numbers"].as_array().unwrap().len(),
        );
        assert_eq!(found, (&json!(rule), &json!(cell), numbers), "{hint}");
    }
}

#[test]
fn a_hint_is_told_in_order_and_uses_marks_once_they_are_proved() {
    let hint = explain("4x2x3/H1HH/11HH");
    assert_eq!(hint["bombs"], json!([[0, 0]]));
    let told = "The 1 at 1 0 touches one hidden cell, so 0 0 is a bomb. That satisfies the 1 at 0 1, so 0 2 and 1 2 are safe.";
    assert!(hint["text"].as_str().unwrap().ends_with(told), "{hint}");

    let marked = explain("4x2x3/F1HH/11FF");
    assert_eq!(
        (&marked["numbers"], &marked["wrong_marks"]),
        (&json!([[0, 1]]), &json!([[1, 2]]))
    );
    assert!(
        marked["text"]
            .as_str()
            .unwrap()
            .ends_with("The mark at 1 2 is wrong.")
    );

    // A mark that is a mere guess satisfies nothing.
    let guess = explain("3x1x1/F1H");
    assert_eq!(
        (&guess["safe"], &guess["rule"]),
        (&json!(false), &json!("guess"))
    );
}

#[test]
fn a_position_with_nothing_to_explain_is_refused() {
    let home = home();
    for (position, cause) in [
        ("2x1x1/1H", "is won"),
        ("5x1x1/0HH3H", "impossible position"),
    ] {
        home.write("seen.mine", position);
        home.run("--explain seen.mine", "")
            .assert_complains(1, cause);
    }
}

#[test]
fn the_first_hint_keeps_the_answer_for_the_second() {
    let home = home();
    let first = home.run("--load board", "1 0\n?\n");
    first
        .assert_says("Look at the numbers lit")
        .assert_says("(1)");
    assert!(!first.stdout.contains(['✓', '!']) && !first.stdout.contains("is a bomb"));
    home.run("--load board", "1 0\n?\n?\n")
        .assert_says("is safe (single number, in 2 steps)")
        .assert_says("✓");
}

#[test]
fn the_tutor_holds_back_a_guess_only_while_a_safe_cell_exists() {
    let home = home();
    let after = |lines: &str| {
        home.run("--load board --tutor", lines).assert_says("Tutor");
        grid(&home.json("--resume --show"))
    };
    assert_eq!(after("1 0\n6 4\nn\n"), AFTER_THE_CLICK);
    assert_eq!(after("1 0 1 2 0 2\n"), AFTER_THE_CLICK);
    home.run("--resume", "1 2\n")
        .assert_says("prove that 1 2 is a bomb");
    home.write("strip", ".*...*.");
    home.run("--load strip --tutor", "0 0\n0 4\n0 3\ny\n")
        .assert_says("0 3 is a guess, with a risk of 50%");
    assert_eq!(grid(&home.json("--resume --show")), "1H101HH");
    home.write("toss", "*.\n..\n");
    assert!(
        !home
            .run("--load toss --tutor", "1 1\n0 1\n1 0\n")
            .assert_says("With help")
            .stdout
            .contains("Tutor")
    );
}

#[test]
fn a_review_gives_each_click_its_verdict_and_risk() {
    let home = home();
    home.write("strip", ".*...*.");
    home.write("moves", "0 0\n0 4\n0 2\nf 0 6\n0 1\n");
    let review = home.json("--load strip -t moves --review");
    let column = |key: &str| {
        Value::from_iter(
            review["moves"]
                .as_array()
                .unwrap()
                .iter()
                .map(|click| click[key].clone()),
        )
    };
    // Two bombs in seven cells; one in five; then 0 3 or 0 5 holds the last, so 0 2 is safe.
    assert_eq!(
        column("verdict"),
        json!(["forced guess", "forced guess", "safe", "proved bomb"])
    );
    for (rank, risk) in [2.0 / 7.0, 0.2, 0.0, 1.0].into_iter().enumerate() {
        assert!((column("risk")[rank].as_f64().unwrap() - risk).abs() < 1e-12);
    }
    assert_eq!(
        (&column("best")[3], &review["wrong_marks"]),
        (&json!([0, 3]), &json!([[0, 6]]))
    );

    home.write("moves", "0 0\n0 4\n0 3\n");
    home.run("--load strip -t moves --review", "")
        .assert_says("needless guess")
        .assert_says("50.0%  0 2 was safe");
    home.write("moves", "3 3\n");
    assert_eq!(
        home.json("--seed 1 -t moves --review")["moves"][0]["verdict"],
        "safe"
    );
}

#[test]
fn a_chord_risks_as_much_as_its_marks_are_in_doubt() {
    let home = home();
    home.write("toss", "*.\n..\n");
    home.write("moves", "1 1\nf 0 0\n1 1\n");
    let chord = &home.json("--load toss -t moves --review")["moves"][1];
    assert!(chord["chord"] == true && (chord["risk"].as_f64().unwrap() - 2.0 / 3.0).abs() < 1e-12);
}

#[test]
fn a_review_steps_plays_on_and_retries() {
    let home = home();
    let lost = "1 0\n0 2\n3 2\n";
    home.run(
        "--load board",
        format!("{lost}review\nprev\ngo 9\ngo 1\nprev\nguess\n"),
    )
    .assert_says("Click 2 of 3, 0 2: safe.")
    .assert_complains(0, "from 1 to 3")
    .assert_complains(0, "This is the start");
    home.run("--load board", format!("{lost}go 2\n2 2\n"));
    assert_eq!(
        home.json("--resume --show")["history"],
        json!(["1 0", "2 2"])
    );
    home.run("--load board", "1 0\nreview\n")
        .assert_complains(0, "once it has ended");

    home.run(
        "--level expert --no-guess --save first",
        "8 8\nf 0 0\nresign\nretry\n",
    )
    .assert_says("You gave up");
    assert_eq!(
        home.json("--resume --show --save second")["history"],
        json!(["8 8"])
    );
    assert_eq!(home.read("first"), home.read("second"));
}

#[test]
fn a_loss_has_its_figures_and_a_resignation_is_taken_back() {
    let home = home();
    home.run("--load board", "1 0\n4 1\nf 1 2\n0 1\n3 2\n")
        .assert_says("3BV 2/4")
        .assert_says("3 left, 1 right, 1 chord.");
    home.run("--load board", "1 0\nresign\nu\nboard\n")
        .assert_says("│ * │");
    assert_eq!(grid(&home.json("--resume --show")), AFTER_THE_CLICK);
    home.run("", "resign\n").assert_complains(0, "no board yet");
}

#[test]
fn the_review_of_a_proved_bomb_gives_its_proof_first() {
    let home = home();

    let run = home.run("--load board", "1 0\n3 2\nreview\n");
    run.assert_says("Cell 3 2 is a bomb (single number). The 1 at 4 1 touches one hidden cell, so 3 2 is a bomb. Cell ")
        .assert_says("│(1)│")
        .assert_says("│ ! │");
}

#[test]
fn a_wrong_mark_is_drawn_and_summed_up_as_one() {
    let home = home();
    home.run("--load board", "1 0\nf 4 4\n?\n?\n")
        .assert_says("│ X │");
    let mut terminal = home.terminal_of("--load board", 26, 100);
    terminal.wait_for("q quit");
    terminal.send(":1 0\r:f 4 4\r:0 2\r:resign\re");
    wait_for_words(&mut terminal, "Proved bombs: 0. Wrong marks: 4 4.");
    terminal.wait_for("│ X │");
    terminal.send("t");
    wait_for_words(&mut terminal, "The same board, from the start.");
}

#[test]
fn a_hint_says_only_what_is_so() {
    for (position, words) in [
        ("3x3x1/1HH/HHH/HHH", ". The count of bombs left is 1."),
        (
            "5x3x4/HHHHH/HHHHH/11HHH",
            "has a bomb in 1 0 or 1 1; both touch the 1 at 2 1",
        ),
        ("4x2x3/H1HH/11HH", "(single number, in 2 steps)"),
    ] {
        let hint = explain(position);
        assert!(hint["text"].as_str().unwrap().contains(words), "{hint}");
    }
}

#[test]
fn no_line_breaks_within_the_name_of_a_cell() {
    let home = home();
    for cols in [44, 47, 53, 56, 65, 68] {
        let mut terminal = home.terminal_of("--load board", 24, cols);
        terminal.wait_for("q quit");
        terminal.send(":1 0\r??");
        terminal.wait_for("safe.");
        terminal.settle();
        let screen = terminal.screen().replace("Cell: 2 2", "");
        assert!(
            ["4 1", "3 2", "3 1", "2 2"].map(|cell| screen.matches(cell).count()) == [1, 1, 1, 2],
            "{screen}"
        );
    }
}

#[test]
fn a_report_gives_the_clock_and_not_durations() {
    let home = home();
    home.write(
        "slow.rawvf",
        crate::replays::rawvf("", "0 lc 1 0/0 lr 1 0/62.5 lc 0 2/62.5 lr 0 2"),
    );
    home.run("--replay slow.rawvf --review", "")
        .assert_says("Clock")
        .assert_says("1:02.5  0 2");
    let mut terminal = home.terminal("--replay slow.rawvf");
    terminal.wait_for("p pause");
    terminal.send("p");
    terminal.wait_for("p resume");
    terminal.send("e");
    wait_for_words(&mut terminal, "The longest wait: 62.5 s before click 2");
}
