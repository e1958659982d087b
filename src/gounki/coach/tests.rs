//! Each claim is checked against the line, by the list of legal moves alone.

use super::*;
use crate::game::{Game, Side};
use crate::gounki::rules::cell::{Cell, each};
use crate::gounki::rules::samples::scattered;
use crate::gounki::rules::stack::{Piece, Stack};
use crate::play::coach::agreement;
use crate::play::coach::assessment::Assessment;
use crate::play::coach::contrast::Shortcoming;
use crate::play::coach::wording::purpose;
use crate::random;
use crate::search::score::{loss_in, win_in};

fn line(stacks: &str, moves: &str, score: i32) -> Continuation {
    Continuation::written(&[Position::sketch(stacks)], moves, score)
}

#[test]
fn each_kind_of_reason_is_given_where_it_holds() {
    #[rustfmt::skip]
    let cases = [
        ("d8:B1 h8:N1", "d8#", win_in(1), "leaves the board and wins"),
        ("d4:B1 d5:N1", "d4-d5", win_in(1), "captures the last piece and wins"),
        ("a6:B1 h8:N1", "a6-a7 h8-h7 a7-a8 h7-h6 a8#", win_in(5), "sends the square on a6 on an unstoppable run"),
        ("a7:B1 d6:B1 d8:N1", "d6-d7 d8-d7 a7-a8 d7-d6 a8#", win_in(5), "gives up a square to d8-d7, so that the square on a7 gets through"),
        ("d1:B1 d2:N3 h8:N1", "d1-d2", 0, "captures the double on d2 before it exits"),
        ("a1:B1 c2:N1", "a1-b1", 0, "keeps the square on c2 from exiting"),
        ("d4:B1 d5:N4 h8:N1", "d4-d5", 0, "captures the double on d5"),
        ("d4:B1 d5:N2 d6:N1", "d4-d5 d6-d5", 0, "captures the round on d5 in an exchange"),
        ("d7:B1 e8:N1", "d7-d8", 0, "threatens to exit and attacks the square on e8"),
        ("d4:B2 a1:B1 d5:N1", "d4-c5 d5-c5", 0, "gives up a round to d5-c5"),
        ("d4:B1 e5:N2", "d4-c4", 0, "saves the square on d4 from e5-d4"),
        ("d4:B2 f6:N1", "d4-e5", 0, "attacks the square on f6"),
        ("d4:B2 c3:B1 d5:N1", "c3-d3", 0, "guards the round on d4 against d5-d4"),
        ("d2:B1 d3:B2 h8:N1", "d2-d3", 0, "builds a double on d3"),
        ("c3:B1 d6:N3", "c3-d3", 0, "guards d4, where the double on d6 could land"),
        ("d2:B5 h8:N1", "d2-d5", 0, "brings a triple within 1 rank of exiting range"),
        // A stack that walks into a capture later on is no reason.
        ("a1:B1 d2:B1 e6:N5", "a1-a2 e6-e3 a2-a3 e3-d3 d2-d3", 0, "gains ground with a square"),
        ("a1:B1 b1:B2 c2:B2 h8:N1", "a1-b1 h8-h7 b1-c2", 0, "builds a double on b1 and prepares a triple on c2"),
        ("a7:B1 h2:N1", "a7-a8", 0, "threatens to exit"),
        ("a6:B1 d4:B1 e5:N2", "d4-c4 e5-d4 a6-a7 d4-e3 a7-a8 e3-d2 a8#", win_in(7), "prepares the run of the square on a6"),
        ("g2:B3 h8:N1", "g2-g2", 0, "passes the turn by a bounce"),
    ];
    for (stacks, moves, score, expected) in cases {
        assert_eq!(
            purpose(&line(stacks, moves, score), DisplayOptions::default()),
            expected
        );
    }
}

#[test]
fn a_move_is_explained_by_contrast() {
    let stacks = "b2:B1 e2:B1 f3:B8 d5:N4 h8:N1";
    let reason = |played: &str, score: i32| {
        let (played, best) = (line(stacks, played, score), line(stacks, "f3-f4 h8-h7", 50));
        Assessment::of(played, best).reason(DisplayOptions::default())
    };
    assert_eq!(
        reason("b2-b3 d5-f3", -400),
        "b2-b3 allows d5-f3, which captures the triple on f3; f3-f4 saves the triple on f3 from d5-f3."
    );
    assert!(reason("b2-b3 d5-f3", loss_in(6)).contains("and wins in 3 moves"));
    assert!(reason("f3-g3 h8-h7", 49).ends_with("it is about equal to f3-f4."));
}

#[test]
fn two_quiet_moves_are_told_apart() {
    #[rustfmt::skip]
    let cases = [
        ("e1:B7 f1:B1 d2:B7 d1:B1 h8:N1", "f1-e1", "d1-d2", "but d1-d2 does better: it gets a triple to d2, nearer the exit than e1."),
        ("g2:B7 e2:B7 f1:B2 h8:N1", "f1-g2", "f1-e2", "but f1-e2 does better: it gets a triple to e2, nearer the centre than g2."),
        ("c1:B1 d1:B2 a2:B7 b1:B2 h8:N1", "c1-d1", "b1-a2", "c1-d1 only builds a double on d1; b1-a2 builds a triple on a2 that moves 2 cells a turn."),
        ("f1:B7 f2:B1 a1:B1 b1:B2 h8:N1", "f1+f2-e3", "a1-b1", "f1+f2-e3 splits the double on f1, and leaves a lone round on e3; a1-b1 builds a double on b1."),
        ("b1:B2 a2:B2 c2:B2 h8:N1", "b1-a2", "b1-c2", "b1-a2 puts a double on a2, at the side, where it reaches fewer cells; b1-c2 gets a double to c2, nearer the centre than a2."),
        ("c1:B2 a1:B7 b2:N1 h8:N1", "c1-b2", "a1-b2", "but a1-b2 does better: it leaves a taller stack on b2, a double."),
    ];
    for (stacks, played, best, expected) in cases {
        let assessment = Assessment::of(line(stacks, played, 0), line(stacks, best, 100));
        let reason = assessment.reason(DisplayOptions::default());
        assert!(reason.ends_with(expected), "{reason}");
    }
}

#[test]
fn an_objection_says_what_is_wrong_and_not_what_the_move_is_for() {
    #[rustfmt::skip]
    let cases = [
        ("d3:B1 e1:B1 e2:B1 h8:N1", "d3-d4", "e1-e2", "It spends a move on a lone square, which joins no stack on d4. A better move builds a double on e2"),
        ("c1:B1 d1:B2 c2:B7 b1:B2 h8:N1", "c1-d1", "b1-c2", "It passes up a better move, which builds a triple on c2"),
    ];
    for (stacks, played, best, expected) in cases {
        let assessment = Assessment::of(line(stacks, played, -300), line(stacks, best, 300));
        let objection = assessment.objection(DisplayOptions::default()).unwrap();
        assert!(objection.contains(expected), "{objection}");
    }
}

#[test]
fn a_later_loss_is_told_from_the_capture_that_starts_it() {
    let stacks = "a1:B1 h1:B1 f3:B1 f2:B1 c2:B7 f4:N1 c6:N1";
    let played = line(
        stacks,
        "a1-a2 f4-f3 f2-f3 c6-c5 a2-a3 c5-c4 a3-a4 c4-c3 a4-a5 c3-c2",
        -300,
    );
    let best = line(stacks, "h1-h2 f4-f3 f2-f3", 0);
    let reason = Assessment::of(played, best).reason(DisplayOptions::default());
    let expected = "a1-a2 allows f4-f3, which captures the square on f3 in an exchange, \
                    and later c3-c2, which captures the double on c2;";
    assert!(reason.starts_with(expected), "{reason}");
}

#[test]
fn the_hint_the_tutor_and_the_review_agree() {
    agreement::check(&Position::start(), 2);
}

fn can_take(position: &Position, cell: Cell) -> bool {
    let loses_it = |&mv: &Move| {
        position.owner(cell) == Some(!position.turn())
            && position.after(mv).owner(cell) == Some(position.turn())
    };
    position.legal_moves().iter().any(loses_it)
}

/// Whether the side that has just moved could take an enemy that stood on a cell.
fn covers(after: &Position, cell: Cell) -> bool {
    let intruder = (cell, after.turn(), Stack::single(Piece::Square));
    let others = after.stacks().filter(|&(own, ..)| own != cell);
    can_take(
        &Position::from_stacks(others.chain([intruder]), !after.turn()),
        cell,
    )
}

fn holds(reason: Reason, line: &Continuation, other: &Continuation) -> bool {
    use Reason::*;
    let (before, after, side) = (line.before(), line.after(), line.before().turn());
    let took = |cell: Cell| before.owner(cell) == Some(!side) && after.owner(cell) == Some(side);
    let is_retaken = |cell: Cell| {
        after.owner(cell) == Some(side) && line.positions()[2].owner(cell) == Some(!side)
    };
    let was_threatened = |threat: Move| {
        before.passed().legal_moves().contains(&threat)
            && before.owner(threat.landings()[0]) == Some(side)
    };
    let comes = |side: Side, stack: Stack, cell: Cell| {
        before.at(cell) != Some((side, stack))
            && line
                .positions()
                .iter()
                .any(|position| position.at(cell) == Some((side, stack)))
    };
    match reason {
        Exits | TakesLastPiece => after.outcome().is_some(),
        Captures(cell) => took(cell),
        CapturesRunner(cell) => took(cell) && after.exiting(!side) == 0,
        Trades(cell) => took(cell) && is_retaken(cell),
        Stops(_) => after.exiting(!side) == 0,
        ThreatensExit => after.exiting(side) != 0,
        OffersTrade(cell) => is_retaken(cell),
        GivesUp(stack, reply) => {
            is_retaken(reply.landings()[0]) && after.stack(reply.landings()[0]) == stack
        }
        Escapes(threat) => {
            was_threatened(threat)
                && line
                    .first()
                    .landings()
                    .iter()
                    .all(|&cell| !can_take(after, cell))
        }
        Blocks(threat) => was_threatened(threat) && !can_take(after, threat.landings()[0]),
        Guards(threat) => was_threatened(threat) && covers(after, threat.landings()[0]),
        Attacks(cell) => can_take(&after.passed(), cell),
        Builds(stack, cell) => {
            after.at(cell) == Some((side, stack)) && stack.height() > before.stack(cell).height()
        }
        Covers { cell, stack } => {
            covers(after, cell)
                && before
                    .passed()
                    .legal_moves()
                    .iter()
                    .any(|mv| (mv.origin(), mv.landings()) == (stack, &[cell][..]))
        }
        Supports(cell) => after.owner(cell) == Some(side) && covers(after, cell),
        Uncovers(reply) => {
            !covers(after, reply.landings()[0]) && covers(other.after(), reply.landings()[0])
        }
        Forestalls(reply) => covers(after, reply.landings()[0]) && other.moves()[1] == reply,
        CoversMore(one, two) => [one, two].iter().all(|&cell| {
            covers(after, cell) && !covers(other.after(), cell) && !covers(&before.passed(), cell)
        }),
        Admits(stack, cell) => comes(!side, stack, cell),
        Invades(stack, cell) => comes(side, stack, cell),
        PreparesStack(stack, cell) => {
            line.positions()[3].at(cell) == Some((side, stack)) && stack.height() > 1
        }
        Approaches { from, ranks } => {
            line.first().landings()[0].advance(side) + ranks + before.stack(from).height() == 8
        }
        Faces(cell) => {
            before.owner(cell) == Some(!side)
                && line.first().route().to().advance(side) < cell.advance(side)
        }
        Develops(cell) => cell == line.first().origin() && cell.advance(side) == 0,
        MoreTriples(cells, few) => {
            let is_built = |cell: Cell| {
                line.steps().take(6).step_by(2).any(|(position, mv)| {
                    position.owner(cell) == Some(side)
                        && position.stack(cell).height() < 3
                        && position.after(mv).stack(cell).height() == 3
                })
            };
            each(cells).all(is_built) && cells.count_ones() > few
        }
        Splits {
            from,
            lone: (piece, cell),
        } => {
            line.first().origin() == from
                && after.at(cell) == Some((side, piece))
                && piece.height() == 1
        }
        Taller(stack, cell) => {
            after.at(cell) == Some((side, stack))
                && stack.height() > other.after().stack(cell).height()
        }
        Further(stack, cell, lesser) | MoreCentral(stack, cell, lesser) => {
            let from_the_side = |cell: Cell| cell.file().min(7 - cell.file());
            let is_so = match reason {
                Further(..) => cell.advance(side) > lesser.advance(side),
                _ => from_the_side(cell) > from_the_side(lesser),
            };
            is_so && after.at(cell) == Some((side, stack)) && other.first().landings() == [lesser]
        }
        StaysAlone(piece, cell) => after.at(cell) == Some((side, piece)) && piece.height() == 1,
        Undefended(stack, cell) => after.at(cell) == Some((side, stack)) && !covers(after, cell),
        Risks(taller, lower) => {
            let cell = line.first().route().to();
            after.at(cell) == Some((side, taller))
                && taller.height() > lower.height()
                && after.attacks(!side) & cell.bit() != 0
        }
        Invests { reply, next, .. } => line.moves()[1..3] == [reply, next],
        Advances(_) => after.advance(side) > before.advance(side),
        Shifts { .. } | Passes => after.advance(side) == before.advance(side),
        OnTheEdge(stack, cell) => {
            after.at(cell) == Some((side, stack)) && [0, 7].contains(&cell.file())
        }
        Spreads(..) | Deploys(_) | BreaksUp(_) => line.first().landings().len() > 1,
        Sacrifices { .. } | BreaksThrough(_) | Escorts(_) => line.is_win(),
    }
}

#[test]
fn every_claim_holds_along_any_line() {
    let mut rng = random::seeded(1);
    for position in scattered(3, 4000) {
        let [played, mut best] = [(); 2].map(|()| {
            Continuation::random(
                &position,
                |position, mv| position.captures(mv) > 0,
                &mut rng,
            )
        });
        for reason in reasons(&played)
            .into_iter()
            .chain(drawback(&played, &best))
            .chain(merit(&best, &played))
        {
            assert!(
                holds(reason, &played, &best),
                "{position} {:?} {reason:?}",
                played.moves()
            );
        }
        best.score = 500;
        let (side, assessment) = (position.turn(), Assessment::of(played, best));
        let victims = |line: &Continuation, ply: usize, side: Side| {
            line.positions()[ply].pieces(side) - line.positions()[ply + 1].pieces(side)
        };
        match assessment.fault() {
            Some(Shortcoming::LosesMaterial(ply)) => {
                assert!(victims(&assessment.played, ply, side) > 0)
            }
            Some(Shortcoming::MissesMaterial(ply)) => {
                assert!(victims(&assessment.best, ply, !side) > 0)
            }
            _ => {}
        }
    }
}
