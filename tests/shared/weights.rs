//! Weights in version 1 of their formats, which have no derived inputs and no contexts.

use crate::PROGRAMS;
use crate::support::Home;

/// The moves and scores are those of the release that wrote the samples.
#[test]
fn weights_of_version_1_judge_as_they_did() {
    let samples: [(&[u8], &str, &str, &str, i64); 3] = [
        (
            include_bytes!("samples/gounki-1.weights"),
            "-b",
            "b2-b3 g7-g6",
            "f2-f3",
            5,
        ),
        (
            include_bytes!("samples/awale-1.weights"),
            "-n",
            "C f B",
            "e",
            554,
        ),
        (
            include_bytes!("samples/morpion-1.weights"),
            "--size 15 -n",
            "7,7 8,8 7,8",
            "7,9",
            -175,
        ),
    ];
    for (program, (weights, side, moves, best, score)) in PROGRAMS.into_iter().zip(samples) {
        let home = Home::new(program);
        home.write("weights", weights);
        home.write("game", moves.replace(' ', "\n"));
        let found = home.json(&format!(
            "-t game --best {side} learnt:file=weights,depth=1"
        ));
        assert_eq!(
            (found["move"].as_str(), found["score"].as_i64()),
            (Some(best), Some(score))
        );
    }
}
