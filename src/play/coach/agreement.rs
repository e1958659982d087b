//! A test for every game: the hint, the tutor, `why` and the review say the same of a position.

use std::sync::atomic::AtomicBool;

use super::advice::{Advice, Explanation};
use super::assessment::{Assessment, Mark};
use super::explain::Explain;
use super::wording::{name, value};
use super::{Coach, Pace};
use crate::play::agent::{Agent, Computer, Playable};
use crate::play::tables::LazyTables;
use crate::record::Record;
use crate::terminal::style::DisplayOptions;

/// Searches this much shorter are quick, and leave far more for the longer ones to refute.
const PACE: Pace = Pace::Nodes(0.02);

/// The plies of each game that are looked at, from its end, where the forced losses are.
const PLIES: usize = 10;

/// Checks the ends of so many seeded games.
pub(crate) fn check<G: Explain + Playable>(start: &G, games: u64) {
    let (stop, display) = (AtomicBool::new(false), DisplayOptions::default());
    let mut coach: Coach<G> = Coach::new(LazyTables::none(), None, &stop).unwrap();
    coach.pace = PACE;
    for seed in 0..games {
        let mut game: Record<G> = play(start, seed);
        for _ in 0..PLIES.min(game.moves().len()) {
            let played: G::Move = *game.moves().last().unwrap();
            game.undo();
            let line: &[G] = &[game.position().clone()];
            let place: String = format!("game {seed}, ply {}", game.line().len());
            let hint: Advice<G::Move> = coach.advise(line, usize::MAX, display);
            let offered: G::Move = hint.mv.unwrap();

            let tutor: Assessment<G> = coach.assess(line, offered);
            assert!(tutor.is_best() && !tutor.is_serious(), "{place}");
            let worth: String = format!("({})", value(&tutor.best, display.lang));
            let is_first = |note: &&String| note.starts_with("#1 ");
            assert!(
                hint.notes.iter().find(is_first).unwrap().contains(&worth),
                "{place}"
            );

            // Only the proof of a better win takes the hint's place.
            let other: Assessment<G> = coach.assess(line, played);
            if !other.played.is_win() {
                let why: Explanation<G::Move> = coach.explain(line, Some(played), display);
                let best: String = format!("{} {worth}", name(&tutor.best, display));
                assert!(why.captions[0].contains(&best), "{place}: {why:?}");
            }

            let reviewed: Assessment<G> = last_of_a_review(&mut coach, line, offered);
            assert!(!reviewed.loses_by_force(), "{place}");
            assert_eq!(reviewed.mark(), Mark::Sound, "{place}");
            let reviewed: Assessment<G> = last_of_a_review(&mut coach, line, played);
            if reviewed.mark() > Mark::Sound && !reviewed.best.is_loss() {
                assert_eq!(reviewed.best.first(), offered, "{place}");
            }
        }
    }
}

fn play<G: Playable>(start: &G, seed: u64) -> Record<G> {
    let mut player: Computer<G> = Computer::new("easy", seed).unwrap();
    let mut game: Record<G> = Record::new(start.clone());
    while let Some(mv) = player.choose(&game) {
        game.play(mv);
    }
    game
}

/// What a review finds of `mv`, in a game that starts at the end of `line` and stops after it.
fn last_of_a_review<G: Explain>(coach: &mut Coach<G>, line: &[G], mv: G::Move) -> Assessment<G> {
    let mut game: Record<G> = Record::new(line.last().unwrap().clone());
    game.play(mv);
    let review = coach.review(game, None, |_| {}).unwrap().unwrap();
    review.findings.assessments[0].clone()
}
