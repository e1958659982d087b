//! Each claim is checked against the line, by the stores and the houses alone.

use rand::seq::IndexedRandom;

use super::comparison::difference;
use super::*;
use crate::game::Side;
use crate::play::coach::agreement;
use crate::play::coach::wording::purpose;
use crate::random;
use crate::record::Record;
use crate::search::score::win_in;

/// Explains the line `expected`, after `played` from a position.
fn explain(position: &str, played: &str, expected: &str) -> String {
    let mut game = Record::new(position.parse::<Position>().unwrap());
    for letter in played.chars() {
        game.play_text(&letter.to_string()).unwrap();
    }
    purpose(
        &Line::written(game.line(), expected, 0),
        DisplayOptions::default(),
    )
}

#[test]
fn endings_are_named_with_their_score() {
    let majority = explain("1-0-0-0-0-2-1-2-0-0-0-1-21-20-S", "", "F");
    assert_eq!(majority, "brings the store to 26 seeds and wins");
    let starvation = explain("0-0-0-0-0-1-0-0-1-0-0-0-23-23-S", "", "F");
    assert_eq!(
        starvation,
        "leaves North no move, which ends the game 23-25"
    );
    let repetition = explain("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdE", "e");
    assert_eq!(repetition, "ends the game by repetition, 24-24");
}

#[test]
fn each_reason_holds_in_a_position_made_for_it() {
    #[rustfmt::skip]
    let cases = [
        ("0-0-0-0-3-1-1-2-4-0-0-0-18-19-S", "E", "captures 5 seeds"),
        ("1-0-4-0-0-1-1-0-0-0-4-1-18-18-S", "F f", "captures 2 seeds, though North then takes 2"),
        ("1-0-0-1-0-2-1-2-0-0-4-1-18-18-S", "D f F", "prepares to capture 5 seeds with F next move"),
        ("1-0-0-4-0-0-0-0-4-0-0-1-19-19-S", "A", "stops North from capturing 2 seeds with f"),
        ("1-2-0-4-0-0-0-0-0-0-2-2-19-18-S", "B", "cuts North's threat from 5 seeds to 2"),
        ("1-0-0-1-0-0-0-0-4-0-0-1-21-20-S", "D f", "lets North capture 2 seeds with f"),
        ("0-0-0-0-1-0-2-0-4-0-0-0-21-20-S", "E", "threatens to capture 3 seeds with F"),
        ("0-0-0-1-0-0-1-4-0-0-0-1-20-21-S", "D f E b F", "prepares to capture 2 seeds with F, 2 moves later"),
        ("4-1-0-0-2-0-0-0-0-0-0-0-21-20-S", "E", "feeds North 1 seed"),
        ("0-0-1-11-0-0-4-0-0-0-0-0-16-16-S", "C", "builds D up to 12 seeds, enough to go round the board"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A", "uses up the last move that gives North no seed"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "E", "hands North 3 seeds and keeps 21 to play with"),
    ];
    for (position, line, reason) in cases {
        assert_eq!(explain(position, "", line), reason, "{position} {line}");
    }
}

fn gain(position: &Position, house: House) -> u8 {
    position.after(house).store(position.turn()) - position.store(position.turn())
}

fn is_in(position: &Position, capture: Capture) -> bool {
    position.legal_moves().contains(&capture.house)
        && (position.seeds(capture.house), gain(position, capture.house))
            == (capture.sown, capture.taken)
}

/// The longest series of moves that give no seed away, by trying every order.
fn waiting_moves(position: &Position) -> usize {
    let side = position.turn();
    let stays_home = |house: &House| {
        house.owner() == side && (1..=6 - house.number()).contains(&position.seeds(*house).into())
    };
    let then = |house: House| 1 + waiting_moves(&position.after(house).passed());
    House::all().filter(stays_home).map(then).max().unwrap_or(0)
}

fn holds(reason: Reason, line: &Line, other: &Line) -> bool {
    use Reason::*;
    let (before, after, side) = (line.before(), line.after(), line.before().turn());
    let won_by = |side: Side, ply: usize| line.positions()[ply].store(side) - before.store(side);
    let crossed =
        usize::from(after.row(!side).total() + won_by(side, 1) - before.row(!side).total());
    match reason {
        Ends(..) => after.outcome().is_some(),
        Captures { capture, reply } => {
            is_in(before, capture) && reply == won_by(!side, 2.min(line.moves().len()))
        }
        Sacrifices { given, taken } => {
            given <= taken
                && (1..=line.moves().len())
                    .any(|ply| (won_by(!side, ply), won_by(side, ply)) == (given, taken))
        }
        Defends { threat, left } => {
            is_in(&before.passed(), threat)
                && after
                    .legal_moves()
                    .iter()
                    .all(|&house| gain(after, house) <= left)
        }
        Concedes(capture) => is_in(after, capture),
        Threatens(capture) => is_in(&after.passed(), capture),
        Prepares { capture, moves } => {
            line.moves()[2 * moves] == capture.house && is_in(&line.positions()[2 * moves], capture)
        }
        Feeds(given) => before.row(!side).is_empty() && crossed == given,
        Builds(house, seeds) => after.seeds(house) == seeds && seeds >= 12,
        Fills(house) => before.seeds(house) < 3 && after.seeds(house) >= 3,
        Waits(moves) => crossed == 0 && waiting_moves(&after.passed()) == moves,
        Frees(moves) | Reserves(moves) | WaitsLonger(moves) => {
            waiting_moves(&after.passed()) == moves
        }
        Hurries(few, many) => [line, other].map(|line| waiting_moves(line.after())) == [few, many],
        Nets { more, moves } => {
            let [own, worse] = [line, other].map(|line| line.positions()[2 * moves]);
            usize::from(own.store(side) + worse.store(!side))
                == more + usize::from(worse.store(side) + own.store(!side))
        }
        Retains {
            seeds,
            against,
            moves,
        } => {
            [line, other].map(|line| line.positions()[2 * moves].row(side).total())
                == [seeds, against]
        }
        Targets(house) => house.owner() != side && matches!(after.seeds(house), 1 | 2),
        Exposes(house) => house.owner() == side && matches!(after.seeds(house), 1 | 2),
        Gives { given, kept } => crossed == given && after.row(side).total() == kept,
        Keeps(kept) => after.row(side).total() == kept,
        Spends(house, seeds) => before.seeds(house) == seeds && won_by(side, 1) == 0,
        Holds {
            lost,
            against,
            moves,
        } => {
            let given = |line: &Line| {
                usize::from(line.positions()[2 * moves].store(!side) - before.store(!side))
            };
            [line, other].map(given) == [lost, against]
        }
    }
}

#[test]
fn every_claim_holds_along_any_line() {
    let mut rng = random::seeded(1);
    for _ in 0..40 {
        let mut game = Record::new(Position::default());
        while let Some(&house) = game.position().legal_moves().choose(&mut rng) {
            let position = *game.position();
            let [worse, better] = [(); 2].map(|()| {
                Line::random(
                    &position,
                    |position, house| position.captures(house) > 0,
                    &mut rng,
                )
            });
            let Difference { drawback, merit } = difference(&worse, &better);
            for (reason, line, other) in [
                (Some(reason(&worse)), &worse, &better),
                (drawback, &worse, &better),
                (merit, &better, &worse),
            ] {
                assert!(
                    reason.is_none_or(|reason| holds(reason, line, other)),
                    "{position} {:?} {reason:?}",
                    line.moves()
                );
            }
            game.play(house);
        }
    }
}

#[test]
fn a_quiet_move_in_a_forced_win_names_the_capture_that_ends_it() {
    let start: Position = "0-0-1-0-0-0-1-6-0-0-0-0-23-17-S".parse().unwrap();
    let line = Line::written(&[start], "C b D c E d F", win_in(7));
    assert_eq!(line.end().store(Side::First), 25);
    assert_eq!(
        purpose(&line, DisplayOptions::default()),
        "prepares to capture 2 seeds with F, 3 moves later"
    );
}

#[test]
fn the_hint_the_tutor_and_the_review_agree() {
    agreement::check(&Position::default(), 2);
}
