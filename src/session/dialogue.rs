//! The questions that a session asks: a file's name, the tutor's, and those that close a game.

use std::path::{Path, PathBuf};

use super::backend::{AfterGame, Backend, Rematch, Turn};
use super::command::{Command, FileKind};
use super::files::{GameFile, Written, has_moves, move_list};
use super::output::{Interface, Output};
use crate::error::Failure;
use crate::i18n::answer::{Answer, yes_or_no};
use crate::i18n::{Lang, Localize, messages};
use crate::storage::archive::Entry;
use crate::storage::text::name_of;
use crate::storage::typed_path;

/// Why a file is being saved, which decides what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occasion {
    Command(FileKind),
    Leaving,
    GameOver,
}

impl Occasion {
    fn kind(self) -> FileKind {
        match self {
            Occasion::Command(kind) => kind,
            Occasion::Leaving | Occasion::GameOver => FileKind::Moves,
        }
    }
}

/// A question that takes the next line.
enum Question {
    FileName(Occasion),
    FileToLoad,
    Replace(Occasion, PathBuf),
    SaveBeforeLeaving,
    /// The tutor's, in the game's own words.
    KeepMove(String),
    /// Any closed question that the game asks.
    OfTheGame(String),
    /// Whether to delete a game of the archive.
    Forget(Box<Entry>, String),
}

/// The questions after a game, which stay open while commands are given.
struct Closing {
    offers_to_save: bool,
    rematch: Option<Rematch>,
    reminder: String,
}

/// What a line came to.
pub(super) enum Reply<M> {
    /// It was an answer, and all that it asks for is done.
    Taken,
    /// It is a command or a move.
    NotAnAnswer,
    Play(M),
    /// It answers the game's own question.
    Answer(Answer),
    NewGame(&'static str),
    /// It names the file to load.
    Load,
    /// It confirms that this game is to be deleted.
    Forget(Box<Entry>),
    Leave,
}

/// The open questions. `M` is the type of the game's moves.
pub(super) struct Dialogue<M> {
    question: Option<Question>,
    closing: Option<Closing>,
    /// A move that the tutor objected to, which stands if it is played again.
    held_back: Option<M>,
    /// The moves as they were last saved by hand.
    last_saved: String,
    lang: Lang,
}

impl<M> Dialogue<M> {
    pub(super) fn new(lang: Lang) -> Dialogue<M> {
        Dialogue {
            question: None,
            closing: None,
            held_back: None,
            last_saved: String::new(),
            lang,
        }
    }

    /// The question that the next line answers, if any.
    pub(super) fn question(&self) -> Option<String> {
        let lang: Lang = self.lang;
        let offer = || yes_or_no(lang, &offer_to_save(lang));
        match (&self.question, &self.closing) {
            (Some(Question::FileName(_) | Question::FileToLoad), _) => Some(which_file(lang)),
            (Some(Question::Replace(_, path)), _) => {
                Some(yes_or_no(lang, &replace_file(lang, &name_of(path))))
            }
            (Some(Question::SaveBeforeLeaving), _) => Some(offer()),
            (
                Some(
                    Question::KeepMove(question)
                    | Question::OfTheGame(question)
                    | Question::Forget(_, question),
                ),
                _,
            ) => Some(question.clone()),
            (None, Some(closing)) if closing.offers_to_save => Some(offer()),
            (None, closing) => Some(closing.as_ref()?.rematch.as_ref()?.question.clone()),
        }
    }

    /// The likely answers to the open question, which the screen offers as buttons.
    pub(super) fn suggestions<B: Backend>(&self) -> Vec<String> {
        let yes_and_no = || {
            self.lang
                .pick(["yes", "no"], ["oui", "non"])
                .map(str::to_owned)
                .into()
        };
        match &self.question {
            Some(Question::FileName(occasion)) => vec![typed_path::unused(match occasion.kind() {
                FileKind::Moves => B::USUAL_FILE.get(self.lang),
                FileKind::Position => "position.txt",
            })],
            Some(Question::FileToLoad) => typed_path::recent_games(),
            Some(
                Question::Replace(..)
                | Question::SaveBeforeLeaving
                | Question::OfTheGame(_)
                | Question::Forget(..),
            ) => yes_and_no(),
            Some(Question::KeepMove(_)) | None => Vec::new(),
        }
    }

    pub(super) fn ask_what_to_load(&mut self) {
        self.question = Some(Question::FileToLoad);
    }

    pub(super) fn ask(&mut self, question: String) {
        self.question = Some(Question::OfTheGame(question));
    }

    pub(super) fn ask_to_forget(&mut self, entry: Entry, question: String) {
        self.question = Some(Question::Forget(Box::new(entry), question));
    }

    /// The game has changed, so an answer would come too late.
    pub(super) fn drop_questions_on_the_position(&mut self) {
        self.held_back = None;
        self.question
            .take_if(|question| matches!(question, Question::KeepMove(_) | Question::OfTheGame(_)));
    }

    pub(super) fn hold_back(&mut self, mv: M, question: String, out: &Output) {
        self.held_back = Some(mv);
        // The screen asks nothing: there the move is kept by playing it again.
        if !out.is_screen() {
            self.question = Some(Question::KeepMove(question));
        }
    }

    pub(super) fn take_held_back(&mut self) -> Option<M> {
        self.held_back.take()
    }

    /// Whether the game has moves that the person has not saved by hand.
    fn has_unsaved_moves<B: Backend>(&self, game: &B) -> bool {
        has_moves(game) && move_list(game) != self.last_saved
    }

    /// Offers to save a game that is being left, unless a file holds it. False if it does not ask.
    pub(super) fn offer_before_leaving<B: Backend>(&mut self, game: &B, out: &Output) -> bool {
        let asks: bool = !out.is_screen()
            && game.offers_to_save()
            && game.turn() != Turn::Over
            && self.has_unsaved_moves(game);
        self.question = asks.then_some(Question::SaveBeforeLeaving);
        asks
    }

    /// Opens the questions that follow a game, or drops them if it goes on.
    pub(super) fn close_game<B: Backend>(&mut self, game: &B, next: AfterGame) {
        self.closing = None;
        if let AfterGame::Ask { rematch, reminder } = next {
            self.closing = Some(Closing {
                offers_to_save: game.offers_to_save(),
                rematch,
                reminder,
            });
        }
    }

    /// `s` and `p`: writes the file that is named, or asks for its name.
    pub(super) fn save<B: Backend>(
        &mut self,
        game: &B,
        kind: FileKind,
        name: &str,
        out: &mut Output,
    ) {
        if name.is_empty() {
            self.question = Some(Question::FileName(Occasion::Command(kind)));
        } else {
            self.name_file(game, Occasion::Command(kind), name, out);
        }
    }

    /// Takes a line as the answer to the open question, if it is one.
    pub(super) fn answer<B: Backend>(
        &mut self,
        game: &B,
        line: &str,
        out: &mut Output,
    ) -> Reply<M> {
        let Some(question) = self.question.take() else {
            return self.answer_closing::<B>(line, out);
        };
        match (question, Answer::of(line)) {
            (Question::KeepMove(question), _) => return self.answer_tutor(game, question, line),
            (Question::OfTheGame(_), answer) => {
                return answer.map_or(Reply::NotAnAnswer, Reply::Answer);
            }
            (Question::Forget(entry, _), Some(Answer::Yes)) => return Reply::Forget(entry),
            (Question::Forget(..), Some(Answer::No)) => {}
            (Question::FileToLoad, _) if line.is_empty() => {}
            (Question::FileToLoad, _) => return Reply::Load,
            (Question::FileName(occasion), _) if line.is_empty() => {
                return self.after_saving(occasion, false);
            }
            (Question::FileName(occasion), _) => return self.name_file(game, occasion, line, out),
            (Question::Replace(occasion, path), Some(Answer::Yes)) => {
                return self.write(game, occasion, &path, out);
            }
            (Question::Replace(occasion, _), Some(Answer::No)) => {
                return self.after_saving(occasion, false);
            }
            (Question::SaveBeforeLeaving, Some(Answer::No)) => return Reply::Leave,
            (Question::SaveBeforeLeaving, Some(Answer::Yes)) => {
                self.question = Some(Question::FileName(Occasion::Leaving));
            }
            (question, None) => {
                out.refuse(answer_yes_or_no(self.lang));
                self.question = Some(question);
            }
        }
        Reply::Taken
    }

    fn answer_tutor<B: Backend>(&mut self, game: &B, question: String, line: &str) -> Reply<M> {
        let is_one_of = |words: &[&str]| words.contains(&line.to_lowercase().as_str());
        let command: Option<Command<B::Own>> =
            B::commands().parse(line).map(|(command, _)| command);
        if Answer::of(line) == Some(Answer::Yes) || is_one_of(&["k", "keep", "g", "garder"]) {
            return self.held_back.take().map_or(Reply::Taken, Reply::Play);
        }
        let thinks_again: bool = match command {
            // The move is not played yet, so there is nothing else to undo.
            Some(command) => command == Command::Undo,
            None => Answer::of(line) == Some(Answer::No) || is_one_of(&["t", "think", "réfléchir"]),
        };
        if thinks_again {
            self.held_back = None;
        } else if command.is_some() || game.read_move(line).is_ok() {
            return Reply::NotAnAnswer;
        } else {
            self.question = Some(Question::KeepMove(question));
        }
        Reply::Taken
    }

    fn answer_closing<B: Backend>(&mut self, line: &str, out: &mut Output) -> Reply<M> {
        let Some(closing) = &self.closing else {
            return Reply::NotAnAnswer;
        };
        let mut answers = closing.rematch.iter().flat_map(|rematch| &rematch.answers);
        if let Some(&(_, argument)) = answers.find(|(word, _)| word.eq_ignore_ascii_case(line)) {
            return Reply::NewGame(argument);
        } else if B::commands().parse(line).is_some() {
            return Reply::NotAnAnswer;
        }
        // One Enter too many, after a long text, must not end a finished game.
        let answer: Option<Answer> = Answer::of(line).filter(|_| !line.is_empty());
        match (answer, closing.offers_to_save) {
            (Some(Answer::Yes), true) => {
                self.question = Some(Question::FileName(Occasion::GameOver))
            }
            (Some(Answer::No), true) => return self.offer_rematch(),
            (Some(Answer::Yes), false) => return Reply::NewGame(""),
            (Some(Answer::No), false) => return Reply::Leave,
            (None, _) => out.refuse(closing.reminder.clone()),
        }
        Reply::Taken
    }

    /// Goes on from the offer to save a finished game.
    fn offer_rematch(&mut self) -> Reply<M> {
        match &mut self.closing {
            Some(closing) if closing.rematch.is_some() => {
                closing.offers_to_save = false;
                Reply::Taken
            }
            _ => Reply::Leave,
        }
    }

    fn name_file<B: Backend>(
        &mut self,
        game: &B,
        occasion: Occasion,
        name: &str,
        out: &mut Output,
    ) -> Reply<M> {
        let path: PathBuf = typed_path::read(name);
        if out.interface != Interface::Piped
            && path.is_file()
            && !GameFile::of(game, occasion.kind(), &path).would_erase()
        {
            self.question = Some(Question::Replace(occasion, path));
            return Reply::Taken;
        }
        self.write(game, occasion, &path, out)
    }

    /// A failure is reported, and the game goes on.
    fn write<B: Backend>(
        &mut self,
        game: &B,
        occasion: Occasion,
        path: &Path,
        out: &mut Output,
    ) -> Reply<M> {
        let kind: FileKind = occasion.kind();
        let file: GameFile = GameFile::of(game, kind, path);
        let written: Result<Written, Failure> = file.write(self.lang);
        let is_written: bool = matches!(written, Ok(Written::Done(_)));
        match written {
            Ok(Written::Done(remarks)) => {
                out.say(saved_to(self.lang, &name_of(path)));
                remarks.into_iter().for_each(|remark| out.say(remark));
            }
            Ok(Written::Spared) => out.refuse(file.why_spared(self.lang)),
            Err(failure) => out.refuse(failure.localize(self.lang)),
        }
        if is_written && kind == FileKind::Moves {
            self.last_saved = move_list(game);
        }
        self.after_saving(occasion, is_written)
    }

    /// An offer to save stands until a file is written, or it is declined.
    fn after_saving(&mut self, occasion: Occasion, is_written: bool) -> Reply<M> {
        match (occasion, is_written) {
            (Occasion::Leaving, true) => return Reply::Leave,
            (Occasion::GameOver, true) => return self.offer_rematch(),
            (Occasion::Leaving, false) => self.question = Some(Question::SaveBeforeLeaving),
            (Occasion::GameOver | Occasion::Command(_), _) => {}
        }
        Reply::Taken
    }
}

messages! {
    offer_to_save() => "Save the moves?", "Sauvegarder les coups ?";
    which_file() => "File name (none to cancel):", "Nom du fichier (rien pour annuler) :";
    replace_file(path: &str) => "{path} exists. Replace it?", "{path} existe déjà. Le remplacer ?";
    saved_to(path: &str) => "Saved to {path}.", "Sauvegardé dans {path}.";
    answer_yes_or_no() => "Please answer y or n.", "Répondez par o ou n.";
}
