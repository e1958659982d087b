//! The computer players.

use ludotheque::gounki::Position;
use ludotheque::{Analysis, Computer, Game, Record, Side};

use crate::rules::random_positions;
use crate::tables::{self, board};

fn analyse(player: &str, position: Position) -> Analysis<<Position as Game>::Move> {
    let mut computer = Computer::new(player, 1).unwrap();
    computer.analyse(&Record::new(position)).unwrap()
}

#[test]
fn pruning_keeps_the_value_of_minimax() {
    for (index, position) in random_positions(4, 4).into_iter().step_by(9).enumerate() {
        let (depth, heuristic) = [(3, 2), (3, 1), (2, 2), (4, 1), (1, 2), (3, 1)][index % 6];
        let settings = format!("depth={depth},heuristic={heuristic}");
        assert_eq!(
            analyse(&format!("r3:{settings}"), position).score(),
            analyse(&format!("minimax:{settings}"), position).score(),
            "{position} {settings}"
        );
    }
}

#[test]
fn forced_wins_are_found_by_the_shortest_way() {
    for (position, plies, winning) in tables::tactics() {
        let mut players = vec!["r4:nodes=300000".to_owned()];
        players.extend((plies <= 5).then(|| format!("r3:depth={plies}")));
        players.extend((plies <= 3).then(|| "r3:depth=5,heuristic=1,greed=1".to_owned()));
        for player in players {
            let analysis = analyse(&player, position);
            assert_eq!(analysis.mate(), Some(plies), "{player} {position}");
            assert!(
                winning.contains(&analysis.best_move().to_string().as_str()),
                "{player} {position}"
            );
        }
    }
}

#[test]
fn the_engine_claims_no_win_sooner_than_exists() {
    let mut proved = 0;
    for position in random_positions(5, 12).into_iter().step_by(3) {
        if let Some(plies @ -4..=5) = analyse("r4:nodes=3000", position).mate() {
            let exact = analyse(&format!("r3:depth={},heuristic=1", plies.abs()), position).mate();
            assert_eq!(exact.map(i32::signum), Some(plies.signum()), "{position}");
            proved += 1;
        }
    }
    assert!(proved > 20, "{proved}");
}

#[test]
fn a_runner_past_every_defender_is_a_proved_win_at_once() {
    let clear = board("a6:B1 h6:N2", Side::First);
    assert_eq!(analyse("r3:depth=2", clear).mate(), None);
    assert_eq!(analyse("r4:depth=2", clear).mate(), Some(5));
}

#[test]
fn both_heuristics_treat_the_colours_alike() {
    let white = board("d4:B7 b2:B2 f6:N3 g8:N1", Side::First);
    let black = board("e5:N7 g7:N2 c3:B3 b1:B1", Side::Second);
    for player in ["r2:heuristic=1", "r2:heuristic=2"] {
        assert_eq!(
            analyse(player, white).score(),
            analyse(player, black).score()
        );
    }
}
