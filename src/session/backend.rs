//! What a game supplies to the session: its back end, in the terms of Tatham's puzzles.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::archive::view::ArchiveView;
use super::command::{Command, Commands, FileKind};
use super::form::Form;
use super::job::Job;
use super::output::Output;
use crate::error::Failure;
use crate::i18n::Phrase;
use crate::i18n::answer::Answer;
use crate::storage::archive::summary::Summary;
use crate::storage::archive::{Archive, Entry};
use crate::storage::save::Save;
use crate::terminal::style::{DisplayOptions, Line};
use crate::terminal::viewport::Viewport;

/// Who must act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Person,
    Computer {
        /// How long the position stays before the computer starts.
        pause: Duration,
        /// Whether the prompt draws the board meanwhile.
        is_shown: bool,
    },
    /// A friend across a network, for whom the person waits.
    Remote {
        /// Whether the prompt draws the board meanwhile.
        is_shown: bool,
    },
    Over,
}

/// What the session does after a back end has acted.
pub(crate) enum Effect<B: Backend> {
    Nothing,
    /// The game is the same, but is to be shown otherwise.
    Redraw,
    /// The game has changed: save it, and see whose turn it is.
    Changed,
    /// Another game has taken its place. The last one, if unfinished, stays for `--resume`.
    Replaced,
    Play(B::Move),
    /// The tutor objects to a move, which stands only if the person insists.
    HoldBack {
        mv: B::Move,
        question: String,
    },
    /// A closed question, whose answer goes to [`Backend::answer`]. Any other line drops it.
    Ask(String),
    /// Work that would keep the person waiting.
    Start(Job<B>),
    Leave,
}

impl<B: Backend> Effect<B> {
    /// Nothing happens, and the person is told why.
    pub(crate) fn refusal(why: String, out: &mut Output) -> Effect<B> {
        out.refuse(why);
        Effect::Nothing
    }
}

/// What an action comes to, or the failure that ends the program.
pub(crate) type Acted<B> = Result<Effect<B>, Failure>;

/// The circumstances of a game's start.
pub(crate) struct Greeting {
    /// Whether it is the first game since the program started.
    pub(crate) is_first: bool,
    pub(crate) is_resumed: bool,
    /// The line that tells of another unfinished game, if one waits.
    pub(crate) waiting_game: Option<String>,
}

/// What the prompt does once a game is over. The screen just stays.
pub(crate) enum AfterGame {
    /// It goes on reading commands.
    Stay,
    Leave,
    /// It offers to save, if the back end does that, then to play again, and leaves.
    Ask {
        rematch: Option<Rematch>,
        /// The refusal of a line that is neither an answer nor a command.
        reminder: String,
    },
}

/// The offer of another game.
pub(crate) struct Rematch {
    pub(crate) question: String,
    /// The answers that accept it besides yes, each with its argument for [`Backend::restart`].
    pub(crate) answers: Vec<(&'static str, &'static str)>,
}

/// A game that a session can run. Nothing here reads input or prints.
pub(crate) trait Backend: Presentation + Persistence + Sized + 'static {
    /// All that one line or click can play.
    type Move: Clone + PartialEq + Send + 'static;
    /// The commands that the session leaves to [`Backend::apply`].
    type Own: Copy + Eq + 'static;

    /// The name of the game, as people write it.
    fn title() -> &'static str {
        ""
    }

    fn commands() -> Commands<Self::Own>;

    fn turn(&self) -> Turn;

    /// False while computers play alone.
    fn has_person(&self) -> bool {
        true
    }

    /// Says what a newcomer needs.
    fn welcome(&mut self, greeting: Greeting, out: &mut Output);

    /// The move in a line that is no command, if there is one; or why the line is refused.
    fn read_move(&self, typed: &str) -> Result<Option<Self::Move>, String>;

    /// The move that a command's name could also stand for.
    fn homonym(&self, _typed: &str) -> Option<Homonym> {
        None
    }

    /// Lets the tutor look at a person's move before it is played.
    fn propose(&mut self, mv: Self::Move, _out: &mut Output) -> Acted<Self> {
        Ok(Effect::Play(mv))
    }

    fn play(&mut self, mv: Self::Move, out: &mut Output) -> Acted<Self>;

    /// Makes the computer's move, or gives the job that will find it.
    fn computer_move(&mut self, out: &mut Output) -> Acted<Self>;

    /// How long the person to move has left, while their clock runs.
    fn time_to_act(&self) -> Option<Duration> {
        None
    }

    /// That time has run out.
    fn time_is_up(&mut self) {}

    /// The answer to the question of an [`Effect::Ask`].
    fn answer(&mut self, _answer: Answer, _out: &mut Output) -> Acted<Self> {
        Ok(Effect::Nothing)
    }

    /// False if there is nothing to take back.
    fn undo(&mut self, _out: &mut Output) -> bool {
        false
    }

    /// False if there is nothing to replay.
    fn redo(&mut self, _out: &mut Output) -> bool {
        false
    }

    /// The choices for another game, set as they are for this one.
    fn new_game_form(&self) -> Option<Form> {
        None
    }

    /// Starts another game. `argument` holds the changes to [`Backend::new_game_form`], if any.
    fn restart(&mut self, _argument: &str) -> Result<(), Failure> {
        Ok(())
    }

    /// Replaces the game by that of a file. A failure leaves it as it was.
    fn load(&mut self, _path: &Path, _out: &mut Output) -> Result<(), Failure> {
        Ok(())
    }

    /// The same with a game of the archive.
    fn open_archived(&mut self, _archive: &Archive, _entry: &Entry) -> Result<(), Failure> {
        Ok(())
    }

    fn apply(&mut self, command: Self::Own, argument: &str, out: &mut Output) -> Acted<Self>;

    /// A person has acted, so whatever was pointed out to them can go.
    fn dismiss(&mut self) {}

    /// The command that Enter alone gives at the prompt just now. Its prompt then hides any question.
    fn on_enter(&self) -> Option<Self::Own> {
        None
    }

    /// Takes a command before the session does, if it means something else just now.
    fn intercept(
        &mut self,
        _command: Command<Self::Own>,
        _argument: &str,
        _out: &mut Output,
    ) -> Option<Effect<Self>> {
        None
    }

    /// The command that a line stands for just now, although it names none.
    fn shorthand(&self, _line: &str) -> Option<Self::Own> {
        None
    }

    /// Whether the game has a link to another program, from which news may come at any time.
    fn is_online(&self) -> bool {
        false
    }

    /// Takes in what the link has brought, without waiting. True if [`Backend::receive`] is due.
    fn listen(&mut self) -> bool {
        false
    }

    fn receive(&mut self, _out: &mut Output) -> Effect<Self> {
        Effect::Nothing
    }

    /// The game is saved, so what it has to send may go.
    fn transmit(&mut self) {}

    /// Closes the link, as the person leaves.
    fn hang_up(&mut self) {}

    /// Whether a script's next line, or its end, must wait for news.
    fn keeps_waiting(&self, _line: Option<&str>) -> bool {
        false
    }

    /// The game has just ended: the time to keep a score.
    fn conclude(&mut self, _out: &mut Output) {}

    /// A person's own game has ended, and goes into the archive under this `id`.
    fn rate(&mut self, _id: &str, _summary: &Summary, _out: &mut Output) {}

    fn after_game(&self) -> AfterGame {
        AfterGame::Leave
    }

    /// The last words, once the screen or the prompt has gone.
    fn finish(&mut self, _out: &mut Output) -> Result<(), Failure> {
        Ok(())
    }
}

/// A move that is written as a command is.
#[derive(Clone, Debug)]
pub(crate) struct Homonym {
    /// Whether a person more likely means the move. A script always means the command.
    pub(crate) is_likelier: bool,
    /// What to type for the move, should the command be obeyed.
    pub(crate) how_to_play: String,
}

/// A game as lines of text.
pub(crate) trait Presentation {
    /// The board at the prompt, with the notes.
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line>;

    fn rules(&self, display: DisplayOptions) -> Vec<Line>;

    /// The moves so far.
    fn history(&self) -> Vec<Line> {
        Vec::new()
    }

    /// What to type, for the top of the list of commands.
    fn instructions(&self) -> Option<String> {
        None
    }

    fn prompt(&self) -> String {
        "> ".to_owned()
    }

    /// The players' times, while one of them runs.
    fn running_clocks(&self) -> Option<String> {
        None
    }

    /// The moves that Tab completes.
    fn typed_moves(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What a game puts in files. The defaults suit one that keeps nothing.
pub(crate) trait Persistence {
    /// Whether a game holds something that its moves do not tell, so that it needs its automatic
    /// save even before it has changed.
    const HAS_SECRET: bool = false;

    /// The name that is offered for a file of the moves.
    const USUAL_FILE: Phrase = Phrase::new("game.txt", "partie.txt");

    const ARCHIVE: ArchiveView = ArchiveView::PLAIN;

    fn save_state(&self) -> SaveState {
        SaveState::NotBegun
    }

    /// All that `--resume` needs.
    fn to_save(&self) -> Option<Save> {
        None
    }

    /// What the archive keeps of a game that has been played to its end.
    fn finished(&self) -> Option<FinishedGame> {
        None
    }

    /// What it lists of that game. The session adds the date.
    fn summary(&self) -> Summary {
        Summary::default()
    }

    /// The content of a file for the person to keep. Its name may choose the format.
    fn export(&self, _kind: FileKind, _path: &Path) -> Export {
        Export::default()
    }

    /// Whether leaving, or the end of the game, offers to save the moves.
    fn offers_to_save(&self) -> bool {
        false
    }

    /// Where the moves are written at the end, however the game is left.
    fn output_file(&self) -> Option<PathBuf> {
        None
    }

    /// Whether the game was loaded from that same file.
    fn is_loaded_from_output(&self) -> bool {
        false
    }
}

/// How far a game has come, to its automatic save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveState {
    /// No move stands, and none was taken back.
    NotBegun,
    Unfinished,
    Finished,
}

/// A game for the archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FinishedGame {
    /// It leaves out how the game is shown, so that it changes only if the game does.
    pub(crate) save: Save,
    /// How many games came before it over the same link.
    pub(crate) rematches: usize,
}

impl From<Save> for FinishedGame {
    fn from(save: Save) -> FinishedGame {
        FinishedGame { save, rematches: 0 }
    }
}

/// A file, ready to be written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Export {
    pub(crate) content: String,
    /// What the person must know to load it again.
    pub(crate) remark: Option<String>,
}
