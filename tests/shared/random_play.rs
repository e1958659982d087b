//! One property test for all the two-player games.

use std::collections::HashSet;

use ludotheque::{Computer, Game, Playable, Record, awale, gounki, morpion};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::SAMPLES;
use crate::support::Home;

fn for_random_games<G: Game>(start: &G, cases: u32, check: impl Fn(Record<G>)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    };
    let play = |choices: Vec<Index>| {
        let mut game = Record::new(start.clone());
        for choice in choices {
            if game.outcome().is_none() {
                game.play(*choice.get(&game.position().legal_moves()));
            }
        }
        check(game);
        Ok(())
    };
    TestRunner::new(config)
        .run(&prop::collection::vec(any::<Index>(), 0..160), play)
        .unwrap();
}

fn plays_undoes_saves_and_reloads<G: Game>(start: G, home: &Home, options: &str) {
    for_random_games(&start, 24, |mut game| {
        let (end, moves) = (game.position().clone(), game.notation());

        while let Some(mv) = game.undo() {
            let position = game.position();
            let legal = position.legal_moves();
            let names: HashSet<String> = legal.iter().map(|&mv| position.write_move(mv)).collect();
            assert!(position.outcome().is_none() && legal.contains(&mv));
            assert_eq!(
                (names.len(), position.count_moves()),
                (legal.len(), legal.len())
            );
            assert!(
                legal
                    .iter()
                    .all(|&mv| position.read_move(&position.write_move(mv)).ok() == Some(mv))
            );
        }
        assert_eq!(game.position(), &start);
        while game.redo().is_some() {}
        assert_eq!(game.position(), &end);
        assert_eq!(end.legal_moves().is_empty(), end.outcome().is_some());

        let file: String = moves.iter().map(|mv| format!("{mv}\n")).collect();
        home.write("game", &file);
        // An empty game would leave the last one's file in place.
        home.write("copy", "");
        home.run(&format!("{options} -t game -s copy"), "r\nb\n");
        let copy: String = home.read("copy");
        assert!(
            copy.lines()
                .filter(|line| !line.starts_with('#'))
                .eq(file.lines()),
            "{copy}"
        );
        let shown = home.json(&format!("{options} -t copy --show"));
        assert_eq!(shown["result"].is_string(), end.outcome().is_some());
        assert_eq!(
            shown["moves"].as_array().unwrap().len(),
            end.legal_moves().len()
        );
        if end.outcome().is_none() && !moves.is_empty() {
            assert_eq!(home.json("--resume --show"), shown);
        }
    });
}

fn pruning_keeps_the_value_of_minimax<G: Playable>(start: G, depth: u32) {
    for_random_games(&start, 12, |mut game| {
        // Wins and losses within the horizon lie just before the end.
        for _ in 0..3 {
            game.undo();
            for heuristic in [1, 2] {
                let analyse = |player: &str| {
                    Computer::<G>::new(&format!("{player}:depth={depth},heuristic={heuristic}"), 0)
                        .unwrap()
                        .analyse(&game)
                        .unwrap()
                };
                assert_eq!(analyse("r3").score(), analyse("minimax").score());
            }
        }
    });
}

fn board(size: usize) -> morpion::Position {
    morpion::Position::new(morpion::Variant::new(size).unwrap())
}

#[test]
fn every_game_survives_random_play_undo_save_and_reload() {
    plays_undoes_saves_and_reloads(gounki::Position::start(), &SAMPLES[0].home(), "");
    plays_undoes_saves_and_reloads(awale::Position::default(), &SAMPLES[1].home(), "");
    plays_undoes_saves_and_reloads(board(3), &SAMPLES[2].home(), "");
    plays_undoes_saves_and_reloads(board(19), &SAMPLES[2].home(), "--size 19");
}

#[test]
fn r3_has_the_value_of_minimax_in_every_game() {
    pruning_keeps_the_value_of_minimax(gounki::Position::start(), 3);
    pruning_keeps_the_value_of_minimax(awale::Position::default(), 6);
    pruning_keeps_the_value_of_minimax(board(3), 9);
    pruning_keeps_the_value_of_minimax(board(7), 3);
}
