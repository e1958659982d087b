//! What the menu suggests doing next, in each game.

use super::games::Listing;
use crate::i18n::{Lang, messages};
use crate::session::archive::ratings::rated_variants;
use crate::session::archive::statistics::Totals;
use crate::session::practice::tutorial::lesson_key;
use crate::session::rating::{PUZZLES, Rating};
use crate::storage::archive::summary::Verdict;
use crate::storage::archive::{Archive, Contents};
use crate::storage::progress::Progress;

/// How far a person has come in one game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standing {
    pub(super) totals: Totals,
    pub(super) rating: Option<Rating>,
    pub(super) lessons_done: usize,
    pub(super) puzzle_rating: Option<Rating>,
    pub(super) next: Suggestion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suggestion {
    /// From this one, numbered from 1.
    Lessons(usize),
    FirstGame,
    /// The last game was lost, and has not yet come back as a puzzle.
    Blunders,
    FirstPuzzles,
    AnotherGame,
}

impl Standing {
    /// What cannot be read says so when the game is opened.
    pub(super) fn of(game: &Listing) -> Standing {
        let contents: Contents = Archive::of(game.program).contents().unwrap_or_default();
        let progress: Progress = Progress::load(game.program).unwrap_or_default();
        let is_done = |&number: &usize| progress.is_done(&lesson_key(number));
        let lesson: Option<usize> = (1..=game.lessons).find(|number| !is_done(number));
        let puzzle_rating: Option<Rating> =
            (!progress.results(PUZZLES).is_empty()).then(|| Rating::of(&progress, PUZZLES));
        let next: Suggestion = match (contents.entries.first(), lesson) {
            (None, Some(number)) => Suggestion::Lessons(number),
            (None, None) => Suggestion::FirstGame,
            (Some(last), _)
                if last.summary.verdict == Some(Verdict::Lost) && !progress.is_done(&last.id) =>
            {
                Suggestion::Blunders
            }
            _ if puzzle_rating.is_none() => Suggestion::FirstPuzzles,
            _ => Suggestion::AnotherGame,
        };
        Standing {
            totals: Totals::of(&contents.counted()),
            rating: latest_rating(&progress),
            lessons_done: (1..=game.lessons).filter(is_done).count(),
            puzzle_rating,
            next,
        }
    }

    /// "Won 3/5, rated 812?"; nothing before the first game.
    pub(super) fn in_short(&self, lang: Lang) -> Option<String> {
        let Totals { games, wins, .. }: Totals = self.totals;
        (games > 0).then(|| match self.rating {
            Some(rating) => won_and_rated(lang, wins, games, rating),
            None => won(lang, wins, games),
        })
    }

    /// "Lessons: 3/15   Puzzles: rated 725?", less what has not been begun.
    pub(super) fn practice(&self, lessons: usize, lang: Lang) -> String {
        let parts: [Option<String>; 2] = [
            (self.lessons_done > 0).then(|| lessons_done(lang, self.lessons_done, lessons)),
            self.puzzle_rating.map(|rating| puzzles_rated(lang, rating)),
        ];
        parts
            .into_iter()
            .flatten()
            .collect::<Vec<String>>()
            .join("   ")
    }

    /// It names the key to press.
    pub(super) fn advice(&self, title: &str, lang: Lang) -> String {
        match self.next {
            Suggestion::Lessons(1) => start_lessons(lang, title),
            Suggestion::Lessons(number) => go_on_with_lessons(lang, title, number),
            Suggestion::FirstGame => first_game(lang, title),
            Suggestion::Blunders => mend(lang, title),
            Suggestion::FirstPuzzles => first_puzzles(lang, title),
            Suggestion::AnotherGame if self.rating.is_some() => climb(lang, title),
            Suggestion::AnotherGame => another_game(lang, title),
        }
    }
}

/// In the variant last rated, if any has been.
pub(super) fn latest_rating(progress: &Progress) -> Option<Rating> {
    let variants: Vec<&str> = rated_variants(progress);
    Some(Rating::of(progress, variants.first()?))
}

messages! {
    won(wins: usize, games: usize) => "Won: {wins}/{games}", "Gagnées {wins}/{games}";
    won_and_rated(wins: usize, games: usize, rating: Rating) =>
        "Won: {wins}/{games}, rated {rating}", "Gagnées {wins}/{games}, classé {rating}";
    lessons_done(done: usize, lessons: usize) => "Lessons: {done}/{lessons}", "Leçons : {done}/{lessons}";
    puzzles_rated(rating: Rating) => "Puzzles: rated {rating}", "Problèmes : classé {rating}";
    start_lessons(game: &str) => "New to {game}? t teaches it in short lessons.", "{game} vous est inconnu ? t l'enseigne en courtes leçons.";
    go_on_with_lessons(game: &str, number: usize) =>
        "Next in {game}: t goes on with lesson {number}.", "{game} : t reprend à la leçon {number}.";
    first_game(game: &str) => "Next in {game}: you know the rules, so Enter starts a game.", "{game} : vous connaissez les règles, Entrée pour jouer.";
    mend(game: &str) => "Next in {game}: p sets puzzles, your own blunders first if you made any.", "{game} : p pose des problèmes, vos erreurs d'abord s'il y en a.";
    first_puzzles(game: &str) => "Next in {game}: p sets puzzles that suit you.", "{game} : p vous pose des problèmes à votre mesure.";
    climb(game: &str) => "Next in {game}: Enter plays an opponent at your level.", "{game} : Entrée pour affronter un adversaire à votre niveau.";
    another_game(game: &str) => "Next in {game}: Enter starts another game.", "{game} : Entrée lance une autre partie.";
}
