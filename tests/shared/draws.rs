//! Offers of a draw.

use serde_json::{Value, json};

use crate::{SAMPLES, Sample};

/// The result and its reason, after a first move and then some lines.
fn ending(sample: &Sample, options: &str, lines: &str) -> (Value, Value) {
    let home = sample.home();
    home.run(&format!("{options} -s game.pgn"), sample.input(1) + lines);
    let game = home.json("-t game.pgn --show");
    (game["result"].clone(), game["reason"].clone())
}

#[test]
fn between_two_people_a_draw_needs_a_yes() {
    for sample in &SAMPLES[1..] {
        for lines in ["draw\ny\n", "nulle\noui\n", "draw\ndraw\n"] {
            assert_eq!(
                ending(sample, "", lines),
                (json!("draw"), json!("agreement")),
                "{lines}"
            );
        }
        let lapsed = format!("draw\n{}\ndraw\n", sample.typed[1]);
        for lines in ["draw\n", "draw\nn\n", "draw\nn\ndraw\n", "y\n", &lapsed] {
            assert_eq!(ending(sample, "", lines).0, Value::Null, "{lines}");
        }
    }
}

#[test]
fn gounki_has_no_draws() {
    let output = SAMPLES[0].home().run("", "draw\ny\n");
    assert!(
        output.stderr.contains("Gounki has no draws"),
        "{}",
        output.stderr
    );
}

#[test]
fn the_computer_takes_a_draw_that_best_play_gives_and_declines_one_when_it_wins() {
    let home = SAMPLES[2].home();
    // After X in the centre, a corner holds the draw and an edge loses.
    home.write("drawn", "1,1\n0,0\n");
    home.run("-t drawn -n r4 -d", "draw\n")
        .assert_says("Draw, by agreement");
    home.write("lost", "1,1\n0,1\n0,0\n");
    home.run("-t lost -b r4 -d", "draw\n")
        .assert_says("X declines the draw");
}

#[test]
fn the_screen_offers_the_answers_as_buttons() {
    let home = SAMPLES[1].home();
    let mut terminal = SAMPLES[1].on_screen(&home, "", (24, 80));
    terminal.send(":draw\r");
    terminal.wait_for("North offers a draw");
    terminal.click_on(" yes ");
    terminal.wait_for("by agreement");
}
