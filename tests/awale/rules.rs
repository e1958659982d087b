//! The rules, against independent programs and worked cases.

use ludotheque::awale::{Ending, House, MoveError, Position, PositionError, Rule};
use ludotheque::{Game, Outcome, Side};
use proptest::prelude::*;

pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.skip(1).map(|line| line.split('\t').collect())
}

fn push(line: &mut Vec<Position>, house: House) {
    let mut next = *line.last().unwrap();
    next.play(house);
    if line.contains(&next) {
        next.end_by_repetition();
    }
    line.push(next);
}

fn replay(start: Position, moves: &str) -> Vec<Position> {
    let mut line = vec![start];
    for letter in moves.trim_matches('-').chars().map(String::from) {
        let house = line.last().unwrap().read_move(&letter).unwrap();
        assert_eq!(house.to_string(), letter);
        push(&mut line, house);
    }
    line
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn after(start: Position, moves: &str) -> Position {
    *replay(start, moves).last().unwrap()
}

fn scores(position: &Position) -> [u8; 2] {
    Side::BOTH.map(|side| position.score(side))
}

fn count(line: &mut Vec<Position>, depth: u32) -> [u64; 2] {
    let position = *line.last().unwrap();
    if depth == 0 {
        return [1, position.outcome().is_some().into()];
    }
    position.legal_moves().iter().fold([0, 0], |sum, &house| {
        push(line, house);
        let [nodes, ended] = count(line, depth - 1);
        line.pop();
        [sum[0] + nodes, sum[1] + ended]
    })
}

#[test]
fn move_counts_agree_with_two_other_programs() {
    for row in rows(include_str!("perft.tsv")) {
        let mut line = replay(Position::default(), row[1]);
        assert_eq!(line.last().unwrap().to_string(), row[2]);
        let expected = [row[4], row[5]].map(|n| n.parse::<u64>().unwrap());
        assert_eq!(
            count(&mut line, row[3].parse().unwrap()),
            expected,
            "{row:?}"
        );
    }
}

#[test]
fn whole_games_end_as_they_do_in_openspiel() {
    for row in rows(include_str!("games.tsv")) {
        let end = after(Position::default(), row[0]);
        assert_eq!(end.to_string(), row[5]);
        assert_eq!(
            format!("{:?}", end.ending().unwrap()).to_lowercase(),
            row[4]
        );
        let outcome = match row[3] {
            "south" => Outcome::Win(Side::First),
            "north" => Outcome::Win(Side::Second),
            _ => Outcome::Draw,
        };
        assert_eq!(end.outcome(), Some(outcome));
        if row[4] != "majority" {
            assert_eq!(scores(&end).map(|n| n.to_string()), [row[1], row[2]]);
        }
    }
}

#[test]
fn laps_chains_and_grand_slams() {
    for case in [
        "3-2-1-11-8-7-5-1-6-0-2-2-0-0-S D 4-3-2-0-9-8-6-2-7-1-3-3-0-0-N",
        "2-1-12-10-9-0-0-6-0-1-2-1-2-2-S C 3-2-0-12-10-1-1-7-1-2-3-2-2-2-N",
        "1-1-0-1-0-23-0-2-0-1-6-1-7-5-S F 3-3-2-3-2-0-0-4-2-3-8-3-10-5-N",
        "0-0-0-0-3-1-1-2-4-0-0-0-18-19-S E 0-0-0-0-0-2-0-0-4-0-0-0-23-19-N",
        "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S F 1-0-0-0-0-0-2-3-0-0-0-0-21-21-N",
        "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S F 1-0-0-0-0-0-0-0-0-0-0-1-26-20-N",
        "7-0-0-0-0-17-1-1-1-1-1-0-10-9-S F 8-1-1-1-1-0-3-3-3-3-3-2-10-9-N",
        "2-9-1-3-0-15-0-0-0-0-0-0-18-0-S F 3-10-2-4-1-0-0-0-0-0-1-1-26-0-N",
    ] {
        let case: Vec<_> = case.split(' ').collect();
        assert_eq!(after(position(case[0]), case[1]).to_string(), case[2]);
    }
}

#[test]
fn a_player_who_cannot_feed_ends_the_game_at_once() {
    let end = after(position("0-0-0-0-0-1-0-0-1-0-0-0-23-23-S"), "F");
    assert_eq!(
        (end.ending(), scores(&end)),
        (Some(Ending::Starvation), [23, 25])
    );
    assert_eq!(end.read_move("1"), Err(MoveError::GameOver));
}

#[test]
fn a_refused_move_names_the_rule() {
    let starving = position("4-1-0-13-5-8-0-0-0-0-0-0-17-0-S");
    let house = |number| House::new(Side::First, number).unwrap();
    let feeding = vec![house(4), house(5), house(6)];
    assert_eq!(starving.legal_moves().to_vec(), feeding);
    assert_eq!(starving.read_move("3"), Err(MoveError::Empty(house(3))));
    assert_eq!(
        starving.read_move(" a ").unwrap_err().to_string(),
        "North has no seeds and must be fed, but house 1 (A) falls short: play 4, 5 or 6"
    );
    assert_eq!(
        starving.read_move("7"),
        Err(MoveError::NotAHouse("7".into()))
    );
}

#[test]
fn impossible_positions_are_refused() {
    let error = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(
        error("9-4-4-4-4-4-4-4-4-4-4-4-0-0-S"),
        PositionError::Total(53)
    );
    assert_eq!(
        error("4-4-4-4-4-4-4-4-4-4-4-4-0-0-W"),
        PositionError::Turn("W".into())
    );
    assert_eq!(
        error("4-4-4-4-4-4-4-4-4-4-4-260-0-0-S"),
        PositionError::Count("260".into())
    );
    assert_eq!(error("4-4-S"), PositionError::Fields(3));
}

#[test]
fn the_coursework_captures_in_its_own_row_where_abapa_does_not() {
    let store = |rule| after(Position::default().with_rule(rule), "AaBcA").store(Side::First);
    assert_eq!([store(Rule::Abapa), store(Rule::Coursework)], [0, 2]);
}

/// The coursework's move, word for word: sow seed by seed, then walk down while there are 2 or 3.
fn coursework_move(holes: &mut [u8], from: usize) -> u8 {
    let mut hole = from;
    for _ in 0..std::mem::take(&mut holes[from]) {
        hole = (hole + if (hole + 1) % 12 == from { 2 } else { 1 }) % 12;
        holes[hole] += 1;
    }
    let chain = holes[..=hole].iter_mut().rev();
    chain
        .take_while(|seeds| matches!(seeds, 2 | 3))
        .map(std::mem::take)
        .sum()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_coursework_rule_follows_its_text(picks in prop::collection::vec(0..60usize, 120)) {
        let mut position = Position::default().with_rule(Rule::Coursework);
        let holes = |position: &Position| House::all().map(|h| position.seeds(h)).collect::<Vec<_>>();
        for pick in picks {
            let moves = position.legal_moves();
            let Some(&house) = moves.get(pick % moves.len().max(1)) else { break };
            let mut expected = holes(&position);
            let from = House::all().position(|other| other == house).unwrap();
            let store = position.store(house.owner()) + coursework_move(&mut expected, from);
            position.play(house);
            prop_assert_eq!((holes(&position), position.store(house.owner())), (expected, store));
            let reread: Position = position.to_string().parse().unwrap();
            prop_assert_eq!(reread.with_rule(Rule::Coursework), position);
        }
    }

    #[test]
    fn any_text_is_a_sound_position_or_an_error(text in "([0-9]{1,3}-){12,15}[SNsn]|(4-){12}0-0-.|.{0,40}") {
        match text.parse::<Position>() {
            Ok(position) => prop_assert_eq!(position.to_string().parse(), Ok(position)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
