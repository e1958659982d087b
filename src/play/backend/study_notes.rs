//! What is said under the board of a game that is being studied.

use super::game::TwoPlayer;
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;
use crate::play::view::side_name;
use crate::record::Record;
use crate::record::tree::{MoveId, MoveTree};
use crate::session::output::Output;

/// A library may have hundreds of variations at one move; `tree` shows the rest.
const MOST_NAMED: usize = 12;

impl<G: Interactive> TwoPlayer<G> {
    /// What a game that has just been opened says of itself. The screen draws all that.
    pub(super) fn introduce(&self, out: &mut Output) {
        if out.is_screen() {
            return;
        } else if self.is_browsing() {
            self.describe_place(out);
        } else {
            out.notes.extend(self.name_players());
        }
        let record: &Record<G> = self.record();
        if !record.is_empty() && (self.saved.study.stays_open || !record.tags.is_empty()) {
            out.note(how_to_step(self.lang()));
        }
    }

    /// Says where a step has led: the move, its comment, and the moves that follow.
    pub(super) fn describe_place(&self, out: &mut Output) {
        let (record, lang): (&Record<G>, Lang) = (self.record(), self.lang());
        if !out.is_screen() {
            let mv: Option<String> = self.current_move();
            let is_variation: bool = record.tree().start_of_variation(record.current()).is_some();
            let place: String = match mv {
                None => before_the_first_move(lang),
                Some(mv) if is_variation => after_in_a_variation(lang, &mv),
                Some(mv) => after(lang, &mv),
            };
            out.notes.extend(self.name_players());
            out.note(
                [Some(place), self.continuations()]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<String>>()
                    .join("   "),
            );
            out.notes
                .extend(Some(self.current_comment()).filter(|comment| !comment.is_empty()));
        }
        let has_a_computer: bool = !Side::BOTH.iter().all(|&side| self.is_person(side));
        if self.is_browsing() && has_a_computer && !self.is_over() {
            out.note(if self.has_a_person() {
                computer_waits(lang)
            } else {
                computers_wait(lang)
            });
        }
    }

    /// Says so if the move just played is the first of a variation.
    pub(super) fn announce_variation(&self, out: &mut Output) {
        let (tree, here): (&MoveTree<G::Move>, MoveId) =
            (self.record().tree(), self.record().current());
        if tree.children(tree.parent(here)).first() != Some(&here) {
            out.note(starts_a_variation(self.lang()));
        }
    }

    /// The move just played, with its number.
    pub(super) fn current_move(&self) -> Option<String> {
        let (before, _) = self.record().last_move()?;
        Some(self.numbered(before, self.record().current()))
    }

    fn continuations(&self) -> Option<String> {
        let (next, variations) = self
            .record()
            .tree()
            .children(self.record().current())
            .split_first()?;
        let name = |&id: &MoveId| self.numbered(self.position(), id);
        if variations.is_empty() {
            return Some(comes_next(self.lang(), &name(next)));
        }
        let mut names: Vec<String> = (1..=MOST_NAMED)
            .zip(variations)
            .map(|(rank, id)| format!("({rank})\u{a0}{}", name(id)))
            .collect();
        names
            .extend((variations.len() > MOST_NAMED).then(|| format!("... ({})", variations.len())));
        Some(comes_next_or(self.lang(), &name(next), &names.join("  ")))
    }

    pub(super) fn name_players(&self) -> Option<String> {
        let named = Side::BOTH.into_iter().zip(self.player_names());
        named
            .filter_map(|(side, name)| {
                Some(player(
                    self.lang(),
                    side_name::<G>(side, self.lang()),
                    &name?,
                ))
            })
            .reduce(|first, second| format!("{first}   {second}"))
    }
}

messages! {
    how_to_step() =>
        "start, prev, next and end step through the game; tree lists it.",
        "début, précédent, suivant et fin parcourent la partie ; arbre l'affiche.";
    before_the_first_move() => "Before the first move", "Avant le premier coup";
    after(mv: &str) => "After {mv}", "Après {mv}";
    after_in_a_variation(mv: &str) => "After {mv} (variation)", "Après {mv} (variante)";
    comes_next(mv: &str) => "Next: {mv}", "Ensuite : {mv}";
    comes_next_or(mv: &str, others: &str) =>
        "Next: {mv}, or variation {others}", "Ensuite : {mv}, ou variante {others}";
    computer_waits() =>
        "The computer waits until you try a new move of your own.",
        "L'ordinateur attend que vous tentiez un nouveau coup de votre camp.";
    computers_wait() => "The computers wait until you step to the end.", "Les ordinateurs attendent que vous reveniez à la fin.";
    starts_a_variation() =>
        "This is a variation: the game is kept, and promote swaps them.",
        "C'est une variante : la partie est gardée, et promouvoir les échange.";
    player(side: &str, name: &str) => "{side}: {name}", "{side} : {name}";
}
