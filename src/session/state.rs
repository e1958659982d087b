//! The session itself: whose turn it is, and what each event leads to.

use std::thread;
use std::time::{Duration, Instant};

use super::archive::archiver::Archiver;
use super::autosave::Autosave;
use super::backend::{Acted, AfterGame, Backend, Effect, Greeting, Turn};
use super::command::{Command, FileKind};
use super::dialogue::{Dialogue, Reply};
use super::event::Event;
use super::files::{self, GameFile, Written};
use super::job::{JobProgress, RunningJob};
use super::output::{Interface, Item, Output};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages};
use crate::storage::atomic;
use crate::storage::saves::Saves;
use crate::storage::text::name_of;
use crate::storage::typed_path;
use crate::terminal::child_group;
use crate::terminal::console::Console;
use crate::terminal::style::DisplayOptions;

/// How long a search has to stop at the end, before the outside engines are killed.
const PARTING: Duration = Duration::from_millis(300);

/// What the computer is doing about its move.
enum ComputerState<B: Backend> {
    Idle,
    /// It starts at this time.
    Due(Instant),
    Thinking(RunningJob<B>),
}

/// A game being played. It never waits: it is told what happened, and leaves its answer in `out`.
pub(super) struct Session<B: Backend> {
    pub(super) game: B,
    pub(super) out: Output,
    pub(super) dialogue: Dialogue<B::Move>,
    pub(super) has_left: bool,
    pub(super) display: DisplayOptions,
    pub(super) archiver: Archiver,
    autosave: Autosave,
    /// What the file of `-s` would get at the start, if the game was loaded from it.
    as_loaded: Option<String>,
    computer: ComputerState<B>,
    /// A job that a person asked for: a hint, the tutor's opinion, a review.
    helper: Option<RunningJob<B>>,
    /// Searches that are no longer wanted, and may take a moment to stop.
    abandoned: Vec<RunningJob<B>>,
}

impl<B: Backend> Session<B> {
    pub(super) fn new(
        game: B,
        saves: Option<Saves>,
        interface: Interface,
        Console { program, display }: Console,
    ) -> Session<B> {
        let mut session: Session<B> = Session {
            autosave: Autosave::new(&game, saves, display.lang),
            archiver: Archiver::new(program, display.lang),
            as_loaded: None,
            game,
            out: Output::new(interface),
            dialogue: Dialogue::new(display.lang),
            has_left: false,
            display,
            computer: ComputerState::Idle,
            helper: None,
            abandoned: Vec::new(),
        };
        // Said now, while it can be mended; the write at the end decides the exit status.
        if let Some(Err(failure)) = session
            .game
            .output_file()
            .map(|path| atomic::check_writable(&path))
        {
            session.out.warn(failure.localize(display.lang));
        }
        if session.game.is_loaded_from_output() {
            session.as_loaded = session.output_file().map(|file| file.content().to_owned());
        }
        session.begin_game(true);
        session.game.transmit();
        session
    }

    /// Whether something will happen without the person.
    pub(super) fn is_busy(&self) -> bool {
        self.helper.is_some() || !matches!(self.computer, ComputerState::Idle)
    }

    /// The next event that comes from the session itself, if one does within `time`.
    pub(super) fn wait(&self, time: Duration) -> Option<Event<B::Own>> {
        if self.is_time_up() {
            return Some(Event::TimeUp);
        }
        match (&self.helper, &self.computer) {
            (Some(job), _) | (None, ComputerState::Thinking(job)) => {
                job.ends_within(time).then_some(Event::JobDone)
            }
            (None, ComputerState::Due(due)) => {
                thread::sleep(time.min(due.saturating_duration_since(Instant::now())));
                (Instant::now() >= *due).then_some(Event::Tick)
            }
            (None, ComputerState::Idle) => None,
        }
    }

    /// How far the job that is awaited has got.
    pub(super) fn progress(&self) -> Option<JobProgress> {
        self.awaited_job()?.progress()
    }

    pub(super) fn handle(&mut self, event: Event<B::Own>) -> Result<(), Failure> {
        self.react(event)?;
        if self.game.is_online() {
            // In this order, so that a program that is killed has saved all that it has sent.
            self.save_game();
            self.game.transmit();
        }
        Ok(())
    }

    fn react(&mut self, event: Event<B::Own>) -> Result<(), Failure> {
        let effect: Effect<B> = match event {
            Event::Leave => Effect::Leave,
            Event::TimeUp => self.end_on_time(),
            // Whatever comes after the flag has fallen comes too late.
            _ if self.is_time_up() => self.end_on_time(),
            Event::News => self.game.receive(&mut self.out),
            Event::Interrupt => self.interrupt(),
            Event::Tick => return self.start_computer(),
            Event::JobDone => return self.finish_job(),
            Event::Dismiss => self.attend().map(|()| Effect::Nothing)?,
            Event::Line(line) => self.attend().and_then(|()| self.read_line(&line))?,
            Event::Move(typed) => self.attend().and_then(|()| self.try_move(&typed))?,
            Event::Command(command, argument) => self
                .attend()
                .and_then(|()| self.apply(command, &argument))?,
        };
        self.carry_out(effect)
    }

    /// A failure leaves the game as it was.
    pub(super) fn start_new_game(&mut self, settings: &str) -> Result<(), Failure> {
        self.attend()?;
        self.replace_game(|game, _| game.restart(settings))
    }

    /// Writes the file of `-s`, however the game was left, and says that an unfinished one is kept.
    pub(super) fn finish(&mut self) -> Result<(), Failure> {
        self.game.hang_up();
        self.abandon_jobs();
        if !self.abandoned.iter().all(|job| job.ends_within(PARTING)) {
            child_group::kill_engines();
        }
        self.abandoned.drain(..).for_each(|job| drop(job.join()));
        self.out = Output::new(Interface::Piped);
        self.save_game();
        self.write_output()?;
        if let Some(kept) = self.archiver.kept_game(&self.game) {
            self.out.say(kept);
        }
        if let Some(kept) = self.autosave.kept_game() {
            self.out.say(kept);
        }
        self.game.finish(&mut self.out)
    }

    /// The file of `-s`, unless it already holds this game, perhaps with more than we would write.
    pub(super) fn output_file(&self) -> Option<GameFile> {
        let file: GameFile = GameFile::of(&self.game, FileKind::Moves, &self.game.output_file()?);
        (self.as_loaded.as_deref() != Some(file.content())).then_some(file)
    }

    fn write_output(&mut self) -> Result<(), Failure> {
        let Some(file) = self.output_file() else {
            return Ok(());
        };
        match file.write(self.display.lang) {
            Ok(Written::Done(remarks)) => {
                remarks.into_iter().for_each(|remark| self.out.say(remark))
            }
            Ok(Written::Spared) => self.out.warn(file.why_spared(self.display.lang)),
            Err(failure) => {
                // The moves must survive somewhere.
                self.autosave.rescue(&self.game, &mut self.out);
                let moves = || files::compact_move_list(&self.game);
                let rescue: String = self.autosave.kept_game().unwrap_or_else(moves);
                return Err(Failure::trouble(move |lang| {
                    format!("{}\n{rescue}", failure.localize(lang))
                }));
            }
        }
        Ok(())
    }

    /// A finished game that the archive could not take keeps its save.
    fn save_game(&mut self) {
        match self.archiver.has_missed(&self.game) {
            true => self.autosave.rescue(&self.game, &mut self.out),
            false => self.autosave.update(&self.game, &mut self.out),
        }
    }

    fn is_time_up(&self) -> bool {
        self.game.time_to_act() == Some(Duration::ZERO)
    }

    fn end_on_time(&mut self) -> Effect<B> {
        self.out.notes.clear();
        self.game.dismiss();
        self.game.time_is_up();
        Effect::Changed
    }

    /// Readies the session for something that a person does: old notes go, and help that is
    /// still being worked out comes now.
    fn attend(&mut self) -> Result<(), Failure> {
        if let Some(job) = &self.helper {
            job.hurry();
            self.finish_job()?;
        }
        self.out.notes.clear();
        self.game.dismiss();
        Ok(())
    }

    fn read_line(&mut self, line: &str) -> Acted<B> {
        match self.dialogue.answer(&self.game, line, &mut self.out) {
            Reply::Taken => Ok(Effect::Nothing),
            Reply::Leave => Ok(Effect::Leave),
            Reply::Answer(answer) => self.game.answer(answer, &mut self.out),
            Reply::Play(mv) => Ok(Effect::Play(mv)),
            Reply::NewGame(argument) => self.apply(Command::New, argument),
            Reply::Forget(entry) => {
                self.forget(&entry);
                Ok(Effect::Nothing)
            }
            Reply::Load => self.apply(Command::Load, line),
            Reply::NotAnAnswer => match B::commands().parse(line) {
                Some((command, argument)) => match self.game.homonym(line) {
                    Some(mv) if mv.is_likelier && self.out.interface != Interface::Piped => {
                        self.try_move(line)
                    }
                    Some(mv) => {
                        self.out.say(mv.how_to_play);
                        self.apply(command, argument)
                    }
                    None => self.apply(command, argument),
                },
                None => match self.game.shorthand(line) {
                    Some(own) => self.apply(Command::Own(own), ""),
                    None => self.try_move(line),
                },
            },
        }
    }

    fn try_move(&mut self, typed: &str) -> Acted<B> {
        let held_back: Option<B::Move> = self.dialogue.take_held_back();
        if matches!(self.game.turn(), Turn::Computer { .. }) {
            return Ok(Effect::Nothing);
        }
        match self.game.read_move(typed) {
            Ok(Some(mv)) if held_back.as_ref() == Some(&mv) => return Ok(Effect::Play(mv)),
            Ok(Some(mv)) => return self.game.propose(mv, &mut self.out),
            Ok(None) => {}
            Err(why) => self.out.refuse(why),
        }
        Ok(Effect::Nothing)
    }

    fn apply(&mut self, command: Command<B::Own>, argument: &str) -> Acted<B> {
        let (game, out, lang): (&mut B, &mut Output, Lang) =
            (&mut self.game, &mut self.out, self.display.lang);
        self.dialogue.take_held_back();
        if let Some(effect) = game.intercept(command, argument, out) {
            return Ok(effect);
        }
        match command {
            Command::Own(own) => return game.apply(own, argument, out),
            Command::Undo if game.undo(out) => return Ok(Effect::Changed),
            Command::Redo if game.redo(out) => return Ok(Effect::Changed),
            Command::Undo => out.refuse(nothing_to_undo(lang)),
            Command::Redo => out.refuse(nothing_to_redo(lang)),
            Command::Help if out.is_screen() => out.push(Item::Help),
            Command::Help => {
                game.instructions().into_iter().for_each(|how| out.say(how));
                out.page(B::commands().help(lang));
            }
            Command::Rules => out.page(game.rules(self.display)),
            Command::History => out.page(game.history()),
            Command::Save(kind) => self.dialogue.save(game, kind, argument, out),
            Command::Board => return Ok(Effect::Redraw),
            Command::Load if argument.is_empty() => self.dialogue.ask_what_to_load(),
            Command::Load => {
                let loaded: Result<(), Failure> =
                    self.replace_game(|game, out| game.load(&typed_path::read(argument), out));
                if loaded.is_ok() && self.out.is_screen() {
                    self.out
                        .notes
                        .insert(0, opened(lang, &name_of(&typed_path::read(argument))));
                }
                self.report(loaded);
            }
            Command::New => {
                let started: Result<(), Failure> = self.start_new_game(argument);
                self.report(started);
            }
            Command::Archive(command) => self.use_archive(command, argument),
            Command::Quit if self.dialogue.offer_before_leaving(game, out) => {}
            Command::Quit => return Ok(Effect::Leave),
        }
        Ok(Effect::Nothing)
    }

    fn carry_out(&mut self, mut effect: Effect<B>) -> Result<(), Failure> {
        while let Effect::Play(mv) = effect {
            effect = self.game.play(mv, &mut self.out)?;
            self.out.animate_move();
        }
        match effect {
            Effect::Nothing | Effect::Play(_) => {}
            Effect::Redraw => self.show(),
            Effect::Changed => self.follow_game(),
            Effect::Replaced => self.follow_replacement(),
            Effect::HoldBack { mv, question } => self.dialogue.hold_back(mv, question, &self.out),
            Effect::Ask(question) => self.dialogue.ask(question),
            Effect::Start(job) => self.helper = Some(job.start()?),
            Effect::Leave => self.has_left = true,
        }
        Ok(())
    }

    /// The game that is left stays for `--resume`.
    pub(super) fn replace_game(
        &mut self,
        replace: impl FnOnce(&mut B, &mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.save_game();
        replace(&mut self.game, &mut self.out)?;
        self.follow_replacement();
        Ok(())
    }

    fn follow_replacement(&mut self) {
        self.autosave.shelve();
        self.begin_game(false);
    }

    fn report(&mut self, outcome: Result<(), Failure>) {
        if let Err(failure) = outcome {
            self.out.refuse(failure.localize(self.display.lang));
        }
    }

    fn begin_game(&mut self, is_first: bool) {
        let greeting: Greeting = Greeting {
            is_first,
            is_resumed: self.autosave.is_stored(),
            // Its advice is for a shell, so the screen gives it only once.
            waiting_game: (self.game.has_person() && (is_first || !self.out.is_screen()))
                .then(|| self.autosave.waiting_game())
                .flatten(),
        };
        self.archiver.begin(&self.game);
        self.game.welcome(greeting, &mut self.out);
        self.follow_game();
    }

    /// Follows any change in the game. Every game that ends, ends here.
    fn follow_game(&mut self) {
        self.abandon_jobs();
        self.dialogue.drop_questions_on_the_position();
        match self.game.turn() {
            Turn::Person | Turn::Remote { .. } => {}
            Turn::Computer { pause, .. } => {
                self.computer = ComputerState::Due(Instant::now() + pause)
            }
            Turn::Over => self.game.conclude(&mut self.out),
        }
        // Before its save is deleted, so that a program that is killed has the game in one or the other.
        if let Some(id) = self.autosave.id() {
            self.archiver.update(&mut self.game, id, &mut self.out);
        }
        self.show();
    }

    /// Saves the game and shows it, with the questions that close it if it is over.
    fn show(&mut self) {
        self.save_game();
        let turn: Turn = self.game.turn();
        if !matches!(
            turn,
            Turn::Computer {
                is_shown: false,
                ..
            } | Turn::Remote { is_shown: false }
        ) {
            self.out.draw_board();
        }
        let next: AfterGame = if turn == Turn::Over && !self.out.is_screen() {
            self.game.after_game()
        } else {
            AfterGame::Stay
        };
        self.has_left |= matches!(next, AfterGame::Leave);
        self.dialogue.close_game(&self.game, next);
    }

    fn start_computer(&mut self) -> Result<(), Failure> {
        self.computer = ComputerState::Idle;
        match self.game.computer_move(&mut self.out)? {
            Effect::Start(job) => self.computer = ComputerState::Thinking(job.start()?),
            effect => self.carry_out(effect)?,
        }
        Ok(())
    }

    fn awaited_job(&self) -> Option<&RunningJob<B>> {
        match (&self.helper, &self.computer) {
            (Some(job), _) | (None, ComputerState::Thinking(job)) => Some(job),
            _ => None,
        }
    }

    /// Takes the awaited job off the session.
    fn take_job(&mut self) -> Option<RunningJob<B>> {
        self.helper.take().or_else(|| {
            match std::mem::replace(&mut self.computer, ComputerState::Idle) {
                ComputerState::Thinking(job) => Some(job),
                ComputerState::Idle | ComputerState::Due(_) => None,
            }
        })
    }

    fn finish_job(&mut self) -> Result<(), Failure> {
        let Some(job) = self.take_job() else {
            return Ok(());
        };
        let effect: Effect<B> = job.join()(&mut self.game, &mut self.out)?;
        self.carry_out(effect)
    }

    fn abandon_jobs(&mut self) {
        self.abandoned
            .retain(|job| !job.ends_within(Duration::ZERO));
        while let Some(job) = self.take_job() {
            job.hurry();
            self.abandoned.push(job);
        }
    }

    /// Ctrl-C has a job answer now. It stops a game that has no person to give the turn to.
    fn interrupt(&mut self) -> Effect<B> {
        if self.helper.is_none() && !self.game.has_person() {
            self.out.say(format!("\n{}", stopped(self.display.lang)));
            return Effect::Leave;
        }
        self.awaited_job().inspect(|job| job.hurry());
        Effect::Nothing
    }
}

messages! {
    nothing_to_undo() => "There is no move to take back.", "Il n'y a aucun coup à annuler.";
    nothing_to_redo() => "There is no move to replay.", "Il n'y a aucun coup à rétablir.";
    opened(path: &str) => "{path} is open.", "{path} est ouvert.";
    stopped() => "The game is stopped.", "La partie est arrêtée.";
}
