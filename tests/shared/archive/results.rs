//! `--stats`, on games whose results are known.

use serde_json::json;

use super::{VERSION_1, folder, games, pick, play};
use crate::support::{Home, Output};
use crate::{LAUNCHER, PROGRAMS};

/// Archives the sample of a program once for each summary, a minute apart.
fn with_summaries(place: usize, summaries: &[&str]) -> Home {
    let home = Home::new(PROGRAMS[place]);
    let (heading, game) = (
        VERSION_1[place].lines().next().unwrap(),
        VERSION_1[place].split_once("\ngame ").unwrap().1,
    );
    for (minute, summary) in summaries.iter().enumerate() {
        let fields = summary.replace(", ", "\n");
        let text = format!("{heading}\nended 2026-01-01T10:{minute:02}:00Z\n{fields}\ngame {game}");
        home.write(
            &format!("{}/{}.game", folder(PROGRAMS[place]), 99 - minute),
            text,
        );
    }
    home
}

#[test]
fn wins_and_streaks_are_counted_by_opponent_variant_and_side() {
    let home = with_summaries(
        1,
        &[
            "result p1, verdict won, opponent easy, side 1, variant abapa",
            "result p2, verdict won, opponent easy, side 2, variant abapa, help hint",
            "result p1, opponent h, variant abapa",
            "result p1, verdict won, opponent hard, side 1, variant coursework",
            "result draw, verdict drawn, opponent easy, side 1, variant abapa",
            "result p2, verdict lost, opponent hard, side 1, variant abapa",
            "result p1, verdict won, opponent easy, side 1, variant abapa",
        ],
    );
    let stats = home.json("--stats");
    assert_eq!(
        pick(
            &stats,
            "games wins draws losses unaided_wins streak longest_streak"
        ),
        json!([7, 4, 1, 1, 3, 1, 3])
    );
    assert_eq!(
        pick(&stats["opponents"][0], "opponent games wins longest_streak"),
        json!(["easy", 4, 3, 2])
    );
    assert_eq!(
        pick(&stats["variants"][1], "variant games wins"),
        json!(["coursework", 1, 1])
    );
    assert_eq!(
        pick(&stats["sides"][0], "side games wins"),
        json!([1, 5, 3])
    );
    assert_eq!(games(&home)[0]["date"], "2026-01-01T10:06:00Z");
    home.run("--stats --lang fr", "")
        .assert_says("G G G N P G")
        .assert_says("difficile");

    let mut launcher = home.other(LAUNCHER);
    launcher.args(["--stats", "--json"]);
    let all = serde_json::from_str(&Output::of(launcher, "").stdout).unwrap();
    assert_eq!(pick(&all, "games wins"), json!([7, 4]));
    let home = home.env("TZ", Some("EST5"));
    home.run("--forget 1", "").assert_says("2026-01-01 05:06");
}

#[test]
fn demineur_has_times_by_level_and_the_best_times_of_the_last_release() {
    let won = |figures: &str| format!("result won, verdict won, variant 16x30/99, {figures}");
    let home = with_summaries(
        4,
        &[
            &won("figure milliseconds 60000, figure bbbv 120, figure clicks 240"),
            &won("figure milliseconds 100000, figure bbbv 100, figure clicks 100"),
            &won("help other, figure milliseconds 1000, figure bbbv 100, figure clicks 100"),
        ],
    );
    let keys = "cols games best_seconds mean_seconds bbbv_per_second efficiency";
    assert_eq!(
        pick(&home.json("--stats")["levels"][0], keys),
        json!([30, 3, 60.0, 80.0, 1.5, 0.75])
    );
    home.write(
        ".local/state/ludotheque/demineur-scores.txt",
        include_str!("../../demineur/version-1.scores"),
    );
    let levels = home.json("--stats")["levels"].clone();
    assert_eq!(
        pick(&levels[0], keys),
        json!([7, 0, 90.0, null, null, null])
    );
    assert_eq!(levels[1]["best_seconds"], 49.25);
}

#[test]
fn demineur_tells_how_each_loss_came_about() {
    let home = Home::new(PROGRAMS[4]);
    home.write("corners", "*..\n...\n..*\n");
    home.write("row", "..*..\n");
    let cases: [(&str, &[&str], &str); 5] = [
        // The 2 in the centre touches all eight cells.
        ("corners", &["1 1", "0 0"], "forced guess"),
        // Each 1 has its bomb among two cells, so the far corner is safe.
        ("corners", &["0 2", "0 0"], "needless guess"),
        ("row", &["0 0", "0 2"], "proved bomb"),
        ("corners", &["0 2", "f 1 0", "0 1"], "wrong mark"),
        ("corners", &["0 2", "resign"], "resignation"),
    ];
    for (board, lines, cause) in cases {
        play(&home, &format!("--plain --load {board}"), lines);
        assert_eq!(games(&home)[0]["reason"], cause);
        assert_eq!(home.json("--stats")["lost_by"][cause], 1);
    }
}

#[test]
fn mastermind_sets_the_guesses_beside_perfect_play() {
    let home = with_summaries(
        3,
        &[
            "result won, verdict won, variant 3x4, moves 5",
            "result won, verdict won, variant 3x4, moves 2, help hint",
            "result lost, verdict lost, variant 3x4, moves 12",
            "result won, variant 3x4, moves 1",
            "result won, verdict won, variant 8x9, moves 9",
        ],
    );
    let (stats, keys) = (
        home.json("--stats"),
        "games mean_guesses unaided_mean_guesses solver solver_mean_guesses",
    );
    // The published optimum of three pegs and four colours is 206 guesses for the 64 codes.
    assert_eq!(
        pick(&stats["variants"][0], keys),
        json!([3, 3.5, 5.0, "optimal", 206.0 / 64.0])
    );
    assert_eq!(
        pick(&stats["variants"][1], keys),
        json!([1, 9.0, 9.0, null, null])
    );
    assert_eq!(pick(&stats, "games wins"), json!([5, 3]));

    play(&home, "--length 3 --digits 4 --code 123", &["111", "?"]);
    play(&home, "--resume", &["123"]);
    assert_eq!(
        pick(&games(&home)[0], "status moves help"),
        json!(["won", 2, ["hint", "start"]])
    );
}
