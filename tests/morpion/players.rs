//! The computer players.

use std::collections::{HashMap, HashSet};

use ludotheque::morpion::{Cell, Position, Rule, Variant};
use ludotheque::{Agent, Computer, Game, Outcome, Record, Side};

use crate::home;

fn computer(spec: &str) -> Computer<Position> {
    Computer::new(spec, 1).unwrap()
}

fn game(variant: Variant, moves: &str) -> Record<Position> {
    let mut record = Record::new(Position::new(variant));
    for text in moves.split_whitespace() {
        record.play_text(text).unwrap();
    }
    record
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell);
    next
}

/// 1, 0 or -1 for the side to move, from the rules alone.
fn solve(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    match position.outcome() {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(_)) => -1,
        None if known.contains_key(position) => known[position],
        None => {
            let moves = position.legal_moves();
            let worths = moves
                .iter()
                .map(|&cell| -solve(&after(position, cell), known));
            let best = worths.max().unwrap();
            known.insert(position.clone(), best);
            best
        }
    }
}

#[test]
fn on_3x3_the_engine_never_loses_or_misses_a_win() {
    let mut known = HashMap::new();
    assert_eq!(solve(&Position::default(), &mut known), 0);
    assert_eq!(known.len(), 5_478 - 958);
    let mut engine = computer("r4");
    for (position, worth) in known.clone() {
        let analysis = engine.analyse(&Record::new(position.clone())).unwrap();
        let next = after(&position, analysis.best_move());
        assert_eq!(-solve(&next, &mut known), worth, "{position}");
        assert_eq!(analysis.mate().map_or(0, i32::signum), worth, "{position}");
    }
}

#[test]
fn on_3x3_the_easy_level_can_be_beaten() {
    let tally = home().json("--match 40 -b r4:depth=9 -n easy --seed 1 --jobs 1");
    assert!(tally["wins"].as_u64().unwrap() >= 5, "{tally}");
    assert_eq!(tally["losses"], 0);
}

#[test]
fn every_player_but_the_random_one_makes_or_blocks_a_five() {
    let large = Variant::new(19).unwrap();
    let four = "0,14 9,9 0,15 9,10 0,17 9,11 0,18";
    for spec in [
        "r2",
        "r2:heuristic=1",
        "r3",
        "minimax:depth=2",
        "easy",
        "medium",
        "hard",
        "r4:nodes=1",
    ] {
        assert_eq!(
            computer(spec).choose(&game(large, four)),
            Cell::new(0, 16),
            "{spec}"
        );
        let both_have_fours = game(large, &format!("{four} 9,12"));
        assert_eq!(
            computer(spec).choose(&both_have_fours),
            Cell::new(0, 16),
            "{spec}"
        );
    }
}

#[test]
fn under_the_exact_rule_nobody_takes_six_for_a_win() {
    let exact = Variant::new(15).unwrap().with_rule(Rule::Exact);
    let record = game(exact, "0,0 9,0 0,1 9,1 0,2 9,2 0,4 14,14 0,5 9,3");
    for spec in ["r2", "r3", "r4:nodes=500"] {
        assert_eq!(computer(spec).choose(&record), Cell::new(9, 4), "{spec}");
    }
}

#[test]
fn the_network_of_exact_five_starts_from_that_of_freestyle() {
    let home = home();
    home.json("--learn 2 --rule exact --seed 1 --out exact");
    home.json("--learn 2 --seed 1 --out novice");
    let result = home.json(
        "--size 15 --rule exact --match 20 --seed 1 \
         -b learnt:file=exact,nodes=100 -n learnt:file=novice,nodes=100",
    );
    assert!(result["wins"].as_u64().unwrap() >= 15, "{result}");
}

#[test]
fn a_training_that_is_stopped_says_so_and_loses_nothing() {
    let home = home();
    home.json("--learn 1 --out weights");
    let earlier = std::fs::read(home.path("weights")).unwrap();
    let mut terminal = home.terminal("--learn 1000000 --out weights");
    terminal.wait_for(" positions");
    terminal.send("\x03");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.screen().contains("stopped early"));
    let copy = home.path(".local/state/ludotheque/replaced/weights");
    assert!(std::fs::read(copy).unwrap() == earlier);
    assert!(home.json("--size 15 --best -b learnt:file=weights,nodes=50")["move"].is_string());
}

#[test]
fn pruning_keeps_the_value_of_minimax() {
    let record = game(Variant::new(9).unwrap(), "4,4 4,5 3,3 5,5");
    for settings in ["depth=2,heuristic=1", "depth=3,heuristic=1", "depth=3"] {
        let score = |name| {
            computer(&format!("{name}:{settings}"))
                .analyse(&record)
                .unwrap()
                .score()
        };
        assert_eq!(score("r3"), score("minimax"), "{settings}");
    }
}

#[test]
fn the_engine_beats_a_shallow_player_on_any_board() {
    for (size, connect) in [(4, 3), (7, 4), (12, 5), (26, 5), (19, 6)] {
        for rule in [Rule::Freestyle, Rule::Exact] {
            let variant = Variant::new(size).unwrap().with_connect(connect).unwrap();
            let mut record = game(variant.with_rule(rule), "");
            let mut players = [
                computer("r4:nodes=2000"),
                computer(if connect > 5 { "r1" } else { "r2" }),
            ];
            while let Some(cell) = players[record.position().turn().index()].choose(&record) {
                record.play(cell);
            }
            assert_eq!(
                record.outcome(),
                Some(Outcome::Win(Side::First)),
                "{variant:?} {rule:?}"
            );
        }
    }
}

#[test]
fn the_engine_solves_the_tactics() {
    let row_first = |cells: &str| -> Vec<String> {
        let pairs = cells.split(' ').filter_map(|cell| cell.split_once(','));
        pairs.map(|(x, y)| format!("{y},{x}")).collect()
    };
    let rows = include_str!("tactics.tsv")
        .lines()
        .filter(|row| !row.starts_with('#'));
    for row in rows.skip(1) {
        let fields: [&str; 8] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let [id, kind, size, moves, best, plies, also, complete] = fields;
        let mut record = game(
            Variant::new(size.parse().unwrap()).unwrap(),
            &row_first(moves).join(" "),
        );
        let analysis = computer("r4:nodes=40000").analyse(&record).unwrap();
        let is_listed =
            row_first(&format!("{best} {also}")).contains(&analysis.best_move().to_string());
        if kind == "defend" || complete == "yes" {
            assert!(is_listed, "{id}");
        }
        assert_eq!(
            analysis.mate().is_some_and(|plies| plies > 0),
            kind != "defend",
            "{id}"
        );
        if !is_listed {
            // A quiet move can win sooner than any series of threats. It must then do so.
            let (winner, end) = (
                record.position().turn(),
                record.moves().len() + plies.parse::<usize>().unwrap(),
            );
            let mut engine = computer("r4:nodes=40000");
            record.play(analysis.best_move());
            while let Some(cell) = engine.choose(&record) {
                record.play(cell);
            }
            assert_eq!(record.outcome(), Some(Outcome::Win(winner)), "{id}");
            assert!(record.moves().len() <= end, "{id}");
        }
    }
}

#[test]
fn a_person_who_repeats_a_game_meets_other_moves() {
    let home = home();
    let game = |seed: u32| {
        home.run(
            &format!("--size 19 -n r4:nodes=2000 --seed {seed} -s game"),
            "9 9\n3 3\nq\n",
        );
        home.read("game")
    };
    assert!((0..6).map(game).collect::<HashSet<_>>().len() >= 3);
    assert_eq!(game(1), game(1));
}

#[test]
fn the_engine_varies_its_first_replies_to_a_person() {
    let home = home();
    let games: HashSet<String> = (0..10)
        .map(|seed| {
            home.run(
                &format!("--size 19 -n r4:nodes=3000 --seed {seed} -s game"),
                "9 9\n9 12\n12 12\nq\n",
            );
            home.read("game")
        })
        .collect();
    assert!(games.len() >= 7, "{games:?}");
}

#[test]
fn the_medium_level_does_little_work_on_a_crowded_board() {
    let cells = (0..36).map(|stone| format!("{},{} ", 2 + stone / 6 * 4, 2 + stone % 6 * 4));
    let moves: String = cells.collect();
    for connect in [5, 9] {
        let record = game(
            Variant::new(26).unwrap().with_connect(connect).unwrap(),
            &moves,
        );
        assert!(
            computer("medium").analyse(&record).unwrap().nodes() < 50_000,
            "{connect}"
        );
    }
}
