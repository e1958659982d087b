//! Games against the ladder: the rung that `auto` picks, and what a result does to the rating.

use super::game::{Question, TwoPlayer};
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::answer::{Answer, yes_or_no};
use crate::i18n::{Lang, Localize, excerpt, messages, to_ascii};
use crate::play::interactive::Interactive;
use crate::play::player_spec::{PlayerSpec, rung_name};
use crate::record::seating::Seat;
use crate::session::backend::Effect;
use crate::session::output::{Interface, Output};
use crate::session::progress;
use crate::session::rating::{LADDER, Rating};
use crate::storage::archive::summary::Summary;
use crate::storage::progress::{Event, Progress, RatedResult};

impl<G: Interactive> TwoPlayer<G> {
    /// Gives `auto` the rung nearest to the rating. A game that is under way keeps the one that it has.
    pub(super) fn choose_rung(&mut self, out: &mut Output) {
        for seat in Seat::BOTH {
            let player: &PlayerSpec = &self.saved.players[seat.index()];
            if player.is_auto() && (self.record().is_empty() || !player.has_settings()) {
                let rung: usize = self.rung_for(self.rating(&self.progress(out)));
                let seated: Result<(), Failure> = self.seat_player(seat, PlayerSpec::auto_on(rung));
                if let Err(failure) = seated {
                    out.warn(failure.localize(self.lang()));
                }
            }
        }
    }

    /// Whether the game is under way, and would count if it ended now.
    pub(super) fn is_at_stake(&self, out: &Output) -> bool {
        !self.is_over()
            && self.opposing_rung().is_some()
            && self.saved.preferences.rated
            && !self.saved.preferences.tutor
            && self.help_used().is_empty()
            && out.interface != Interface::Piped
    }

    /// Says, as a game against the ladder starts, whether it counts.
    pub(super) fn announce_stakes(&self, out: &mut Output) {
        let (Some(rung), lang): (Option<usize>, Lang) = (self.opposing_rung(), self.lang()) else {
            return;
        };
        if self.is_at_stake(out) {
            let rating: Rating = self.rating(&self.progress(out));
            out.note(at_stake(
                lang,
                rating,
                &rung_name(rung, lang),
                LADDER.rating_of(rung),
            ));
        } else if !self.saved.preferences.rated {
            out.note(unrated(lang));
        }
    }

    /// A game counts once, however often it ends.
    pub(super) fn count_result(&mut self, id: &str, summary: &Summary, out: &mut Output) {
        let (Some(rung), Some(verdict), true) = (
            self.opposing_rung(),
            summary.verdict,
            self.saved.preferences.rated,
        ) else {
            return;
        };
        let (mut progress, lang): (Progress, Lang) = (self.progress(out), self.lang());
        if progress.has_rated(id) {
            return;
        } else if !summary.help.is_empty() {
            return self.remarks.push(not_rated(lang));
        }
        let before: Rating = self.rating(&progress);
        let result: RatedResult = RatedResult {
            pool: self.pool(),
            against: LADDER.rating_of(rung),
            verdict,
            game: id.to_owned(),
        };
        progress::add(&mut progress, Event::Rated(result), lang, out);
        let after: Rating = self.rating(&progress);
        let next: String = rung_name(self.rung_for(after), lang);
        self.remarks.push(new_rating(
            lang,
            after,
            after.points() - before.points(),
            &next,
        ));
    }

    /// `rating`, or `rating reset`.
    pub(super) fn use_rating(&mut self, argument: &str, out: &mut Output) -> Effect<Self> {
        let lang: Lang = self.lang();
        match to_ascii(argument).to_lowercase().as_str() {
            "" => self.tell_rating(out),
            "reset" | "zero" => {
                self.unanswered = Some(Question::RatingReset);
                Effect::Ask(yes_or_no(lang, &start_afresh(lang)))
            }
            _ => Effect::refusal(not_reset(lang, &excerpt(argument)), out),
        }
    }

    pub(super) fn answer_reset(&self, answer: Answer, out: &mut Output) -> Effect<Self> {
        if answer == Answer::Yes {
            let mut progress: Progress = self.progress(out);
            progress::add(&mut progress, Event::Reset(self.pool()), self.lang(), out);
        }
        self.tell_rating(out)
    }

    fn tell_rating(&self, out: &mut Output) -> Effect<Self> {
        let (progress, lang): (Progress, Lang) = (self.progress(out), self.lang());
        let (rating, games): (Rating, usize) =
            (self.rating(&progress), progress.results(&self.pool()).len());
        let next: String = rung_name(self.rung_for(rating), lang);
        out.say(your_rating(lang, rating, games, lang.plural(games), &next));
        if rating.is_provisional() {
            out.say(provisional(lang));
        }
        Effect::Nothing
    }

    /// The rung that a person is playing against, if they are.
    fn opposing_rung(&self) -> Option<usize> {
        let side: Side = self.persons_side()?;
        Some(
            self.saved
                .player_of(!side)
                .rung()?
                .min(self.position().ladder().len()),
        )
    }

    fn rung_for(&self, rating: Rating) -> usize {
        LADDER.nearest(rating, self.position().ladder().len())
    }

    fn rating(&self, progress: &Progress) -> Rating {
        Rating::of(progress, &self.pool())
    }

    fn pool(&self) -> String {
        self.position().variant_words()
    }

    fn progress(&self, out: &mut Output) -> Progress {
        progress::load(self.program, self.lang(), out)
    }
}

messages! {
    at_stake(rating: Rating, rung: &str, against: i32) =>
        "Rated game, if you play without help or undo: you ({rating}), {rung} ({against}).",
        "Partie classée si vous jouez sans aide : vous ({rating}), {rung} ({against}).";
    not_rated() => "This game had help, so it is not rated.", "Jouée avec une aide, cette partie n'est pas classée.";
    new_rating(rating: Rating, change: i32, next: &str) =>
        "Your rating is now {rating} ({change:+}), and auto picks {next}.",
        "Votre classement passe à {rating} ({change:+}) ; prochain adversaire : {next}.";
    your_rating(rating: Rating, games: usize, s: &str, next: &str) =>
        "Your rating is {rating} after {games} rated game{s}, and auto picks {next}.",
        "Votre classement est de {rating} après {games} partie{s} classée{s} ; prochain adversaire : {next}.";
    provisional() => "The ? marks a rating that still rests on few games.", "Le « ? » signale un classement encore provisoire.";
    start_afresh() => "Start your rating afresh?", "Réinitialiser votre classement ?";
    unrated() => "This game is not rated.", "Cette partie n'est pas classée.";
    no_longer_rated() => "With help, this game is no longer rated.", "Avec une aide, cette partie n'est plus classée.";
    not_reset(found: &str) =>
        "Found \"{found}\": rating shows your rating, and rating reset starts it afresh.",
        "Trouvé « {found} » : classement montre le vôtre, et classement zéro l'efface.";
}
