//! The unfinished games of all five programs.

use std::time::Duration;

use super::games::{GAMES, Listing};
use crate::i18n::{Lang, messages};
use crate::play::backend::new_game::level_name;
use crate::session::archive::listing::move_count;
use crate::storage::save::Save;
use crate::storage::saves::{Saves, WaitingGame};

pub(super) struct Unfinished {
    pub(super) listing: &'static Listing,
    pub(super) game: WaitingGame,
}

impl Unfinished {
    /// Newest first. Each game says for itself if a save is of a later version.
    pub(super) fn all() -> Vec<Unfinished> {
        let of = |listing: &'static Listing| {
            Saves::of(listing.program, u32::MAX)
                .waiting()
                .into_iter()
                .map(move |game| Unfinished { listing, game })
        };
        let mut all: Vec<Unfinished> = GAMES.iter().flat_map(of).collect();
        all.sort_by_key(|unfinished| unfinished.game.age);
        all
    }

    /// "15x15, easy".
    pub(super) fn details(&self, lang: Lang) -> String {
        let save: &Save = &self.game.save;
        let computer: Option<&str> = ["p1", "p2"]
            .into_iter()
            .filter_map(|key| save.get(key)?.split(':').next())
            .find(|&name| name != "h");
        let parts = [
            (self.listing.variant)(save, lang),
            computer.map(|name| level_name(name, lang)),
        ];
        parts
            .into_iter()
            .flatten()
            .collect::<Vec<String>>()
            .join(", ")
    }

    /// "16 moves".
    pub(super) fn progress(&self, lang: Lang) -> String {
        let save: &Save = &self.game.save;
        // Version 1 of the two-player games has all the moves on one line.
        let listed = || {
            save.all(self.listing.move_key).count()
                + save.all("moves").flat_map(str::split_whitespace).count()
        };
        let moves: usize = save.parsed("ply").unwrap_or_else(listed);
        move_count(lang, moves, lang.plural(moves))
    }
}

pub(super) fn ago(lang: Lang, age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => just_now(lang),
        minutes @ ..60 => minutes_ago(lang, minutes),
        minutes @ ..2880 => hours_ago(lang, minutes / 60),
        minutes => days_ago(lang, minutes / 1440),
    }
}

messages! {
    just_now() => "just now", "à l'instant";
    minutes_ago(count: u64) => "{count} min ago", "il y a {count} min";
    hours_ago(count: u64) => "{count} h ago", "il y a {count} h";
    days_ago(count: u64) => "{count} days ago", "il y a {count} jours";
}
