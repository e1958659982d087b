//! The command that lists and sets a game's tags.

use super::game::TwoPlayer;
use super::listing::one_line;
use crate::i18n::{Lang, excerpt, messages};
use crate::play::interactive::Interactive;
use crate::play::pgn::writer::EVENT_TAGS;
use crate::record::tags::{RESULT, TERMINATION};
use crate::record::{Bookmark, Record};
use crate::session::backend::Effect;
use crate::session::output::Output;
use crate::terminal::style::{self, PAGE_WIDTH};

/// In place of a text, it erases the one that is there.
pub(super) const ERASE: &str = "-";

impl<G: Interactive> TwoPlayer<G> {
    pub(super) fn list_tags(&self, out: &mut Output) -> Effect<Self> {
        let tags = self
            .record()
            .tags
            .all_known()
            .map(|(name, value)| tag_is(self.lang(), &one_line(name), &one_line(value)));
        let how: String = which_tag(self.lang(), G::PLAYER_TAGS[0]);
        out.page(
            tags.chain([how])
                .flat_map(|tag| style::wrap(&tag, PAGE_WIDTH - 1))
                .collect(),
        );
        Effect::Nothing
    }

    /// Gives what to tell the person: as an error if nothing has changed.
    pub(super) fn set_tag(&mut self, argument: &str) -> Result<String, String> {
        let lang: Lang = self.lang();
        let Some((name, value)) = argument.split_once(char::is_whitespace) else {
            let value: Option<&str> = self.record().tags.known(argument);
            return Err(value.map_or_else(
                || which_tag(lang, G::PLAYER_TAGS[0]),
                |value| tag_is(lang, &excerpt(argument), &one_line(value)),
            ));
        };
        let name: &str = Self::usual_spelling(name);
        if !name
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '_')
        {
            return Err(bad_name(lang, &excerpt(name)));
        } else if G::is_start_tag(name) {
            return Err(fixed_tag(lang, name));
        }
        let value: &str = value.trim();
        let quoted: Option<&str> = value
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        let text: &str = quoted
            .filter(|text| !text.contains('"'))
            .unwrap_or(value)
            .trim();
        if [RESULT, TERMINATION].contains(&name) {
            self.state_declared_result();
        }
        let done: String = if value == ERASE || text.is_empty() {
            self.saved.record.tags.remove(name);
            tag_erased(lang, name)
        } else {
            self.saved.record.tags.set(name, text);
            tag_is(lang, name, &one_line(text))
        };
        if [RESULT, TERMINATION].contains(&name) {
            self.apply_result_tags();
        }
        Ok(done)
    }

    /// Other programs mind the case of the tags that they know. A side's name stands for its player's tag.
    fn usual_spelling(name: &str) -> &str {
        let sides = G::SIDES
            .iter()
            .zip(G::PLAYER_TAGS)
            .flat_map(|(side, tag)| [(side.en, tag), (side.fr, tag)]);
        let tags = [&EVENT_TAGS[..], &G::PLAYER_TAGS, &[RESULT, TERMINATION]].concat();
        let mut spellings = tags
            .into_iter()
            .map(|tag| (tag, tag))
            .chain(sides)
            .chain(G::TAG_SYNONYMS.iter().copied());
        spellings
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map_or(name, |(_, tag)| tag)
    }

    /// A resignation writes no tags. Both are written before one is changed, so that the other is not lost.
    fn state_declared_result(&mut self) {
        let record: &mut Record<G> = &mut self.saved.record;
        if let Some(result) = record.tree().result(record.tree().end_of_main_line())
            && record.tags.declared_result() != Some(result)
        {
            record
                .tags
                .state_result(result.outcome, Some(result.termination));
        }
    }

    /// Ends the main line as the tags now say, just as loading the game would.
    fn apply_result_tags(&mut self) {
        let record: &mut Record<G> = &mut self.saved.record;
        let here: Bookmark = record.bookmark();
        record.go_to_move(record.tree().end_of_main_line());
        match record
            .tags
            .declared_result()
            .filter(|_| record.outcome().is_none())
        {
            Some(result) => record.declare(result),
            None => record.reopen(),
        }
        record.return_to(here);
    }
}

messages! {
    tag_is(name: &str, value: &str) => "{name}: {value}", "{name} : {value}";
    tag_erased(name: &str) => "The tag {name} is erased.", "La balise {name} est effacée.";
    which_tag(example: &str) =>
        "Type tag, a name, then its value or - to erase it: tag {example} Ada",
        "Tapez balise, un nom, puis sa valeur ou - pour l'effacer : balise {example} Ada";
    bad_name(name: &str) =>
        "\"{name}\" cannot name a tag: use letters, digits and _.",
        "« {name} » ne peut pas nommer une balise : utilisez des lettres, des chiffres et _.";
    fixed_tag(name: &str) =>
        "The tag {name} says how the game starts, and cannot be changed.",
        "La balise {name} décrit le début de la partie, et ne peut pas être modifiée.";
}
