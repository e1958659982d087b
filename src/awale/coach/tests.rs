//! Each claim is checked against the line, by the stores and the houses alone.

use rand::seq::IndexedRandom;

use super::*;
use crate::game::Side;
use crate::play::coach::agreement;
use crate::play::coach::assessment::Assessment;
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
        &Continuation::written(game.line(), expected, 0),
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
        ("0-0-0-0-3-1-1-2-4-0-0-0-18-19-S", "E", "captures 5 seeds from a and b"),
        ("1-0-4-0-0-1-1-0-0-0-4-1-18-18-S", "F f", "captures 2 seeds from house a (North then takes 2)"),
        ("1-0-0-1-0-2-1-2-0-0-4-1-18-18-S", "D f F", "prepares to capture 5 seeds from a and b with F next move"),
        ("1-0-0-4-0-0-0-0-4-0-0-1-19-19-S", "A", "stops North from capturing 2 seeds from house A with f"),
        ("1-2-0-4-0-0-0-0-0-0-2-2-19-18-S", "B", "stops North from capturing 5 seeds from A and B with f (e can take 2)"),
        ("1-2-0-4-0-0-3-0-0-0-0-2-18-18-S", "A", "stops North from capturing 5 seeds from A and B with f"),
        ("1-0-0-1-0-0-0-0-4-0-0-1-21-20-S", "D f", "keeps its seeds at home (6 more waiting moves in hand) and leaves house A open to f, for 2 seeds"),
        ("1-0-0-1-0-0-0-0-4-0-3-1-19-19-S", "D f", "gives up 2 seeds to f, where no move gives up fewer"),
        ("0-0-0-0-1-0-2-0-4-0-0-0-21-20-S", "E", "threatens to capture 3 seeds from house a with F"),
        ("0-0-0-1-0-0-1-4-0-0-0-1-20-21-S", "D f E b F", "prepares to capture 2 seeds from house a with F, 2 moves later"),
        ("4-1-0-0-2-0-0-0-0-0-0-0-21-20-S", "E", "feeds North 1 seed"),
        ("0-0-1-11-0-0-4-0-0-0-0-0-16-16-S", "C", "is the one move that leaves North nothing to capture"),
        ("3-0-1-11-0-0-4-0-0-0-0-0-15-14-S", "C", "builds house D up to 12 seeds, enough to go round the board"),
        // The 17 seeds of f ended in F, and 18 end in a.
        ("0-0-0-0-4-6-3-3-3-3-3-17-3-3-S", "F", "overloads house f, whose 18 seeds now overshoot South's row"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A", "keeps its seeds at home, as the last waiting move"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "E", "leaves North nothing to capture"),
    ];
    for (position, line, reason) in cases {
        assert_eq!(explain(position, "", line), reason, "{position} {line}");
    }
}

fn contrast(position: &str, played: &str, best: &str, gap: i32) -> Assessment<Position> {
    let start: [Position; 1] = [position.parse().unwrap()];
    Assessment::of(
        Continuation::written(&start, played, 0),
        Continuation::written(&start, best, gap),
    )
}

#[test]
fn of_two_equal_captures_the_one_that_parries_says_so() {
    // E and F both take a, and North threatens E with f.
    let position = "0-0-0-0-2-1-2-0-4-0-0-5-17-17-S";
    let takes = "captures 3 seeds from house a";
    assert_eq!(
        explain(position, "", "F"),
        format!("{takes} and leaves house E open to f, for 3 seeds")
    );
    assert_eq!(
        explain(position, "", "E"),
        format!("{takes} and stops North from capturing 3 seeds from house E with f")
    );
}

#[test]
fn two_quiet_moves_are_told_apart_by_their_houses() {
    #[rustfmt::skip]
    let cases = [
        ("3-0-0-0-0-13-4-4-4-4-0-0-8-8-S", "F", "A",
         "F [6] spends the 13 seeds of house F without a capture; A [1] saves house F (13 seeds) for later."),
        ("3-0-0-0-0-4-4-4-4-0-0-0-15-14-S", "F", "A",
         "F [6] empties house F too soon, which gives North 4 more seeds to play with; A [1] saves house F (4 seeds) for later."),
    ];
    for (position, played, best, expected) in cases {
        let reason = contrast(position, played, best, 600).reason(DisplayOptions::default());
        assert_eq!(reason, expected);
    }
}

#[test]
fn a_small_gap_with_nothing_at_stake_is_called_about_equal() {
    let start = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
    let gap = (1..).find(|&gap| contrast(start, "F", "A", gap).before() > 0.54);
    let reason = contrast(start, "F", "A", gap.unwrap()).reason(DisplayOptions::default());
    assert!(reason.ends_with("it is about equal to A [1]."), "{reason}");
}

fn gain(position: &Position, house: House) -> u8 {
    position.after(house).store(position.turn()) - position.store(position.turn())
}

fn is_in(position: &Position, capture: Capture) -> bool {
    let was_emptied = |house: &House| {
        *house != capture.house
            && position.seeds(*house) > 0
            && position.after(capture.house).seeds(*house) == 0
    };
    position.legal_moves().contains(&capture.house)
        && (position.seeds(capture.house), gain(position, capture.house))
            == (capture.sown, capture.taken)
        && capture.taken > 0
        && House::all()
            .filter(was_emptied)
            .all(|house| capture.prey().any(|own| own == house))
        && capture
            .prey()
            .all(|house| position.after(capture.house).seeds(house) == 0)
}

fn is_safe(position: &Position) -> bool {
    position
        .legal_moves()
        .iter()
        .all(|&house| gain(position, house) == 0)
}

/// Whether the last of so many seeds from a house falls in the other row. A lap skips the house.
fn ends_across(house: House, seeds: u8) -> bool {
    let steps = (usize::from(seeds) - 1) % 11 + 1;
    (7..=12).contains(&(house.number() + steps))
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

fn holds(reason: Reason, line: &Continuation, other: &Continuation) -> bool {
    use Reason::*;
    let (before, after, side) = (line.before(), line.after(), line.before().turn());
    let won_by = |side: Side, ply: usize| line.positions()[ply].store(side) - before.store(side);
    let crossed =
        usize::from(after.row(!side).total() + won_by(side, 1) - before.row(!side).total());
    let is_played = |ply: usize, capture: Capture| {
        line.moves()[ply] == capture.house && is_in(&line.positions()[ply], capture)
    };
    let own_plies = |first: usize| (first..line.moves().len()).step_by(2);
    match reason {
        Ends(..) => after.outcome().is_some(),
        Captures { capture, reply } => {
            is_played(0, capture) && reply == won_by(!side, 2.min(line.moves().len()))
        }
        Sacrifices { given, regained } => {
            is_played(1, given)
                && given.taken <= regained.taken
                && own_plies(2).any(|ply| is_played(ply, regained))
        }
        Defends { threat, left } => {
            is_in(&before.passed(), threat)
                && left.map_or(is_safe(after), |left| {
                    is_in(after, left)
                        && left.taken <= threat.taken
                        && (left.house != threat.house || left.taken < threat.taken)
                })
        }
        Opens(capture) => is_in(after, capture),
        OpensLeast(capture) => {
            let allows_as_much = |next: Position| {
                next.legal_moves()
                    .iter()
                    .any(|&reply| next.captures(reply) >= capture.taken)
            };
            is_in(after, capture)
                && before
                    .legal_moves()
                    .iter()
                    .all(|&house| allows_as_much(before.after(house)))
        }
        Threatens(capture) => is_in(&after.passed(), capture),
        Prepares { capture, moves } => is_played(2 * moves, capture),
        Loses { capture, moves } => is_played(2 * moves + 1, capture),
        Spares(capture) => {
            let is_lost = |ply: usize, house: House| {
                line.positions()[ply].seeds(house) > 0
                    && line.positions()[ply + 1].seeds(house) == 0
            };
            other
                .steps()
                .any(|(position, mv)| mv == capture.house && is_in(position, capture))
                && own_plies(1).all(|ply| capture.prey().all(|house| !is_lost(ply, house)))
        }
        AloneIsSafe => (before.legal_moves().iter())
            .all(|&house| is_safe(&before.after(house)) == (house == line.first())),
        IsSafe => is_safe(after),
        SetsTrap(reply, capture) => {
            after.legal_moves().contains(&reply) && is_in(&after.after(reply), capture)
        }
        Feeds(given) => before.row(!side).is_empty() && crossed == given,
        Builds(house, seeds) => {
            after.seeds(house) == seeds && seeds >= 12 && before.seeds(house) < 12
        }
        Overloads(house, seeds) => {
            after.seeds(house) == seeds
                && ends_across(house, before.seeds(house))
                && !ends_across(house, seeds)
        }
        Spends(house, seeds) => before.seeds(house) == seeds && won_by(side, 1) == 0,
        Gives(house, seeds) => house == line.first() && crossed == usize::from(seeds),
        Keeps(house, seeds) => house == other.first() && after.seeds(house) == seeds,
        Fills(house) => before.seeds(house) < 3 && after.seeds(house) >= 3,
        Exposes(house, seeds) => house.owner() == side && after.seeds(house) == seeds && seeds < 3,
        Waits(moves) => crossed == 0 && waiting_moves(&after.passed()) == moves,
        Race { own, theirs } => {
            [after.passed(), *after].map(|it| waiting_moves(&it)) == [own, theirs]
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
                Continuation::random(
                    &position,
                    |position, house| position.captures(house) > 0,
                    &mut rng,
                )
            });
            let purposes = reasons(&worse)
                .into_iter()
                .map(|it| (Some(it), &worse, &better));
            for (reason, line, other) in purposes.chain([
                (drawback(&worse, &better), &worse, &better),
                (merit(&worse, &better), &better, &worse),
            ]) {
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
    let line = Continuation::written(&[start], "C b D c E d F", win_in(7));
    assert_eq!(line.end().store(Side::First), 25);
    assert_eq!(
        purpose(&line, DisplayOptions::default()),
        "prepares to capture 2 seeds from house a with F, 3 moves later"
    );
}

#[test]
fn the_hint_the_tutor_and_the_review_agree() {
    agreement::check(&Position::default(), 2);
}
