//! Annotating a game: its comments, marks and tags, and the order of its variations.

use super::game::TwoPlayer;
use super::listing::{SIGNS, one_line};
use super::presentation::no_moves_yet;
use super::study::{Changes, Mode, Study};
use super::tagging::ERASE;
use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;
use crate::storage::archive::help::Help;

use crate::record::Record;
use crate::record::tree::MoveId;
use crate::session::backend::Effect;
use crate::session::command::CommandName;
use crate::session::output::Output;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditCommand {
    Comment,
    Mark,
    Tag,
    Promote,
    Delete,
}

pub(super) const EDIT_COMMANDS: &[(EditCommand, CommandName)] = &[
    (
        EditCommand::Comment,
        CommandName::new(
            "",
            ["comment", "commenter"],
            [
                "comment on the move just played; - erases",
                "commenter le dernier coup ; - efface",
            ],
        )
        .taking("TEXT", "TEXTE"),
    ),
    (
        EditCommand::Mark,
        CommandName::new(
            "",
            ["sign", "signe"],
            [
                "mark it !, !!, !?, ?!, ? or ??; - erases",
                "le noter !, !!, !?, ?!, ? ou ?? ; - efface",
            ],
        )
        .taking("SIGN", "SIGNE"),
    ),
    (
        EditCommand::Tag,
        CommandName::new(
            "",
            ["tag", "balise"],
            [
                "set a tag, such as Event; alone, list them",
                "régler une balise (Event...), ou les lister",
            ],
        )
        .taking("NAME VALUE", "NOM VALEUR"),
    ),
    (
        EditCommand::Promote,
        CommandName::new(
            "",
            ["promote", "promouvoir"],
            [
                "swap this variation with the line that it left",
                "échanger cette variante et la ligne quittée",
            ],
        ),
    ),
    (
        EditCommand::Delete,
        CommandName::new(
            "",
            ["delete", "supprimer"],
            [
                "delete this variation, or the moves that follow",
                "supprimer cette variante, ou les coups suivants",
            ],
        )
        .taking("[rest]", "[suite]"),
    ),
];

/// What to tell the person, whether the game was changed or not.
type Edited = Result<String, String>;

impl<G: Interactive> TwoPlayer<G> {
    pub(super) fn edit(
        &mut self,
        command: EditCommand,
        argument: &str,
        out: &mut Output,
    ) -> Effect<Self> {
        let was_at_stake: bool = self.is_at_stake(out);
        let mut before_deletion: Option<Record<G>> = None;
        let edited: Edited = match command {
            EditCommand::Tag if argument.is_empty() => return self.list_tags(out),
            EditCommand::Comment => self.set_comment(argument),
            EditCommand::Mark => self.set_mark(argument),
            EditCommand::Tag => self.set_tag(argument),
            EditCommand::Promote => self.promote(),
            EditCommand::Delete => {
                before_deletion = Some(self.record().clone());
                self.delete(argument)
            }
        };
        match edited {
            Ok(done) => out.note(done),
            Err(why) => return Effect::refusal(why, out),
        }
        self.note_annotation();
        if before_deletion.is_some() {
            self.note_help(Help::Undo, was_at_stake, out);
            self.follow_with_clock();
        }
        self.before_deletion = before_deletion;
        Effect::Changed
    }

    /// The record has been annotated, so it is kept whole, and for `--resume` even if it is over.
    pub(super) fn note_annotation(&mut self) {
        let study: &mut Study = &mut self.saved.study;
        study.note(Changes::Notes);
        study.stays_open = true;
        if study.mode == Mode::TakenBack {
            study.mode = Mode::Playing;
        }
    }

    fn set_comment(&mut self, text: &str) -> Edited {
        let (lang, shown): (Lang, String) = (self.lang(), self.current_comment());
        if text.is_empty() {
            return Err(if shown.is_empty() {
                which_comment(lang)
            } else {
                shown
            });
        }
        let subject: String = self.current_move().unwrap_or_else(|| the_game(lang));
        if let Some(annotation) = self.saved.record.annotation_mut() {
            annotation.preface.clear();
        }
        *self.saved.record.comment_mut() = if text == ERASE {
            String::new()
        } else {
            text.to_owned()
        };
        let done: String = match text {
            ERASE => has_no_comment(lang, &subject),
            _ => has_comment(lang, &subject, &one_line(text)),
        };
        Ok(if shown.is_empty() {
            done
        } else {
            format!("{done} {}", it_was(lang, &shown))
        })
    }

    /// A move has one sign. Its other marks, such as PGN's `$14`, stay unless all are erased.
    fn set_mark(&mut self, sign: &str) -> Edited {
        let lang: Lang = self.lang();
        if sign != ERASE && SIGNS.iter().all(|&(_, own)| own != sign) {
            return Err(which_sign(lang));
        }
        let annotation = self
            .saved
            .record
            .annotation_mut()
            .ok_or_else(|| no_moves_yet(lang))?;
        let is_a_sign = |mark: &&str| {
            !matches!(
                mark.strip_prefix('$').map(str::parse::<u32>),
                Some(Ok(0 | 7..))
            )
        };
        let others = annotation
            .marks
            .split_whitespace()
            .filter(|mark| !is_a_sign(mark));
        annotation.marks = match sign {
            ERASE => String::new(),
            _ => [sign]
                .into_iter()
                .chain(others)
                .collect::<Vec<&str>>()
                .join(" "),
        };
        Ok(self.current_move().unwrap_or_default())
    }

    fn promote(&mut self) -> Edited {
        let (lang, record): (Lang, &mut Record<G>) = (self.lang(), &mut self.saved.record);
        let first: MoveId = record
            .tree()
            .start_of_variation(record.current())
            .ok_or_else(|| already_main(lang))?;
        record.promote(
            first,
            record.tree().children(record.tree().parent(first))[0],
        );
        Ok(match record.tree().start_of_variation(first) {
            None => now_main(lang),
            Some(_) => promoted(lang),
        })
    }

    /// Deletes the variation that one is in; on the main line, from the move just played.
    fn delete(&mut self, argument: &str) -> Edited {
        let (lang, record): (Lang, &mut Record<G>) = (self.lang(), &mut self.saved.record);
        let (here, before): (MoveId, usize) = (record.current(), record.tree().steps().count());
        match argument.to_lowercase().as_str() {
            "" if here == MoveId::START => return Err(nothing_to_delete(lang)),
            "" => record.delete(record.tree().start_of_variation(here).unwrap_or(here)),
            "rest" | "suite" if record.following().is_none() => return Err(nothing_follows(lang)),
            "rest" | "suite" => record.cut(),
            _ => return Err(which_deletion(lang)),
        }
        let count: usize = before - record.tree().steps().count();
        // A computer would at once play again what was deleted.
        self.saved.study.mode = Mode::Browsing;
        Ok(deleted(lang, count))
    }
}

messages! {
    which_comment() =>
        "Type comment, then the text: comment a strong move", "Tapez commenter, puis le texte : commenter un coup fort";
    the_game() => "the game", "la partie";
    has_comment(subject: &str, text: &str) => "Comment on {subject}: {text}", "Commentaire sur {subject} : {text}";
    has_no_comment(subject: &str) => "No comment on {subject}.", "Plus de commentaire sur {subject}.";
    it_was(text: &str) => "(It was: {text})", "(C'était : {text})";
    which_sign() => "The signs are !, !!, !?, ?!, ? and ??; - erases.", "Les signes sont !, !!, !?, ?!, ? et ?? ; - efface.";
    already_main() => "This is already the main line.", "C'est déjà la ligne principale.";
    now_main() =>
        "This is now the main line, and the old one is a variation.",
        "C'est désormais la ligne principale, et l'ancienne devient une variante.";
    promoted() =>
        "The variation is one level higher; promote again to go on.",
        "La variante remonte d'un niveau ; promouvoir de nouveau pour continuer.";
    nothing_to_delete() =>
        "Step to the move to delete; delete rest would delete them all.",
        "Placez-vous sur le coup à supprimer ; supprimer suite les supprimerait tous.";
    nothing_follows() => "No move follows.", "Aucun coup ne suit.";
    which_deletion() =>
        "Type delete for this variation, or delete rest for the moves that follow.",
        "Tapez supprimer pour cette variante, ou supprimer suite pour les coups suivants.";
    deleted(count: usize) =>
        "Moves deleted: {count}. undo brings them back.", "Coups supprimés : {count}. annuler les rétablit.";
}
