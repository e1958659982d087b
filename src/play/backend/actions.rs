//! What each move and command does in a two-player game.

use std::path::Path;
use std::time::Duration;

use super::commands::{TwoPlayerCommand, commands_of};
use super::game::{Question, TwoPlayer};
use super::network::acting::not_before_the_end;
use super::presentation::{after_the_game, game_is_over, not_your_turn};
use crate::error::Failure;
use crate::i18n::answer::Answer;
use crate::i18n::{Lang, Localize, messages};
use crate::play::action::{Action, TimedAction};
use crate::play::clock::share::Clocks;
use crate::play::fault::Fault;
use crate::play::interactive::Interactive;
use crate::play::loading;
use crate::play::player::SeededPlayer;
use crate::play::player_spec::PlayerSpec;
use crate::play::remote::act::Act;
use crate::play::remote::end::Presence;
use crate::play::remote::friend::Remote;
use crate::play::remote::words;
use crate::play::view::{Highlight, Offer};
use crate::record::result::Termination;
use crate::record::seating::Seat;
use crate::record::swap2::Swap2Step;
use crate::session::backend::{
    Acted, AfterGame, Backend, Effect, Greeting, Homonym, Rematch, Turn,
};
use crate::session::command::{Command, Commands};
use crate::session::form::Form;
use crate::session::job::Job;
use crate::session::output::{Interface, Output};
use crate::storage::archive::help::Help;
use crate::storage::archive::summary::Summary;
use crate::storage::archive::{Archive, Entry};
use crate::storage::text;
use crate::terminal::style::{self, PAGE_WIDTH};

impl<G: Interactive> Backend for TwoPlayer<G> {
    type Move = G::Move;
    type Own = TwoPlayerCommand;

    fn title() -> &'static str {
        G::TITLE
    }

    fn commands() -> Commands<TwoPlayerCommand> {
        commands_of::<G>()
    }

    fn turn(&self) -> Turn {
        let player: &PlayerSpec = self.saved.player_of(self.position().turn());
        if self.is_over() {
            Turn::Over
        } else if let Some(remote) = self
            .live_remote()
            .filter(|remote| remote.check_turn().is_err())
        {
            Turn::Remote {
                is_shown: *remote.presence() != Presence::Invited,
            }
        } else if player.is_person() || self.is_browsing() {
            Turn::Person
        } else {
            Turn::Computer {
                pause: if self.has_a_person() {
                    Duration::ZERO
                } else {
                    self.pace
                },
                is_shown: !self.has_a_person() || player.takes_its_time(),
            }
        }
    }

    fn has_person(&self) -> bool {
        self.has_a_person() || self.is_browsing()
    }

    fn welcome(&mut self, greeting: Greeting, out: &mut Output) {
        if let Some(caveat) = self.saved.engine_caveat(self.lang()) {
            out.warn(caveat);
        }
        self.choose_rung(out);
        if self.is_online() {
            return self.welcome_online(out);
        } else if let Some(intent) = self.intent.take() {
            return intent.propose(self.lang(), out);
        } else if !self.has_a_person() {
            return;
        }
        if self.is_over() {
            // A script may be about to answer the questions that close a game.
            self.saved.study.stays_open |=
                out.interface != Interface::Piped || !self.saved.preferences.offer;
        }
        self.introduce(out);
        if self.is_over() || self.is_browsing() {
            return;
        }
        if !out.is_screen() {
            out.notes.extend(self.first_steps());
        }
        self.announce_stakes(out);
        out.notes.extend(greeting.waiting_game);
    }

    fn read_move(&self, line: &str) -> Result<Option<G::Move>, String> {
        if line.is_empty() {
            return Ok(None);
        } else if self.is_over() {
            return Err(game_is_over(self.lang()));
        } else if let Some(Err(objection)) = self.live_remote().map(Remote::check_turn) {
            return Err(words::objection(self.lang(), objection));
        }
        let typed: String = text::tidy(line);
        self.position()
            .read_move(typed.trim())
            .map(Some)
            .map_err(|error| {
                let why: String = self.position().why_refused(&error, self.display);
                // A word without a digit was more likely meant as a command.
                if typed.contains(|letter: char| letter.is_ascii_digit()) {
                    why
                } else {
                    see_commands(self.lang(), &why)
                }
            })
    }

    fn homonym(&self, typed: &str) -> Option<Homonym> {
        let homonym: Option<Homonym> = self.position().homonym(typed, self.lang());
        homonym.filter(|_| self.turn() == Turn::Person)
    }

    fn propose(&mut self, mv: G::Move, out: &mut Output) -> Acted<Self> {
        if self.live_remote().is_some() {
            return Ok(self.submit(Act::Move(self.position().write_move(mv)), out));
        }
        self.note_standing_help();
        // A stone that is placed for no side can be no blunder.
        if matches!(self.record().swap2_step(), Some(Swap2Step::Place(_))) && !self.is_browsing() {
            return Ok(Effect::Play(mv));
        }
        Ok(self.vet(mv, out))
    }

    fn play(&mut self, mv: G::Move, out: &mut Output) -> Acted<Self> {
        // With nobody to act, the notes would pile up. The screen has no scroll to keep the last.
        if !self.has_a_person() {
            out.notes
                .drain(..out.notes.len().saturating_sub(usize::from(out.is_screen())));
        }
        let is_known: bool = self.is_browsing() && self.record().find_next(mv).is_some();
        if self.record().is_choosing_side() && !self.is_browsing() {
            self.take_side(self.position().turn(), out);
        }
        let told: String = self.narrate_placing(mv).unwrap_or_else(|| self.narrate(mv));
        self.make_move(mv);
        if is_known {
            self.describe_place(out);
        } else {
            out.note(told);
            self.announce_variation(out);
        }
        Ok(Effect::Changed)
    }

    fn computer_move(&mut self, _: &mut Output) -> Acted<Self> {
        let (against_person, display) = (self.has_a_person(), self.display);
        let seat: Seat = self.record().mover();
        let clocks: Option<Clocks> = self.clock().map(|clock| {
            clock.run(Some(seat));
            clock.told_to::<G>(seat)
        });
        let Some((computer, record)) = self.computer_to_move() else {
            return Ok(Effect::Nothing);
        };
        Ok(Effect::Start(Job::new(
            computer.search(record, against_person, clocks, display, SeededPlayer::act),
            |game: &mut Self, answer, out| Ok(game.follow_computer(answer, out)),
        )))
    }

    fn time_to_act(&self) -> Option<Duration> {
        // Over a network it is the link that calls the flag.
        self.running_time()
            .filter(|_| self.turn() == Turn::Person && !self.is_online())
    }

    fn time_is_up(&mut self) {
        self.concede(Termination::Time);
    }

    fn answer(&mut self, answer: Answer, out: &mut Output) -> Acted<Self> {
        Ok(match self.unanswered.take() {
            Some(Question::RatingReset) => self.answer_reset(answer, out),
            Some(Question::DrawOffer) => self.answer_draw_offer(answer, out),
            None => Effect::Nothing,
        })
    }

    fn undo(&mut self, out: &mut Output) -> bool {
        self.take_back(out)
    }

    fn redo(&mut self, out: &mut Output) -> bool {
        self.replay(out)
    }

    fn new_game_form(&self) -> Option<Form> {
        self.live_remote()
            .is_none()
            .then(|| self.form(self.time_control()))
    }

    fn restart(&mut self, argument: &str) -> Result<(), Failure> {
        // A rematch may have begun behind the dialogue.
        if self.live_remote().is_some() {
            return Err(Failure::trouble(not_before_the_end));
        }
        self.start_another(argument)
    }

    fn load(&mut self, path: &Path, out: &mut Output) -> Result<(), Failure> {
        let (record, notes) = loading::open(path, self.record().start(), self.lang())?;
        notes.into_iter().for_each(|note| out.warn(note));
        self.open_game(record, self.time_control());
        // No computer is to add to a game that its file says is over.
        if self.is_over() || self.record().tags.stated_outcome().is_some() {
            self.browse_to(self.record().current());
        }
        Ok(())
    }

    fn open_archived(&mut self, archive: &Archive, entry: &Entry) -> Result<(), Failure> {
        // A rematch may have begun behind the list.
        if self.live_remote().is_some() {
            return Err(Failure::trouble(not_before_the_end));
        }
        self.open_from(archive, entry)
    }

    fn apply(
        &mut self,
        command: TwoPlayerCommand,
        argument: &str,
        out: &mut Output,
    ) -> Acted<Self> {
        use TwoPlayerCommand::*;
        let (lang, turn): (Lang, Turn) = (self.lang(), self.turn());
        match command {
            Moves | Resign | Draw if turn == Turn::Over => {
                return Ok(Effect::refusal(game_is_over(lang), out));
            }
            Moves | Resign | Draw if turn != Turn::Person => {
                return Ok(Effect::refusal(not_your_turn(lang), out));
            }
            Step(command) => return Ok(self.step_to(command, argument, out)),
            Edit(command) => return Ok(self.edit(command, argument, out)),
            GoTo if argument.starts_with('#') => return Ok(self.step_to_move(argument, out)),
            Network(command) => return Ok(self.use_link(command, argument, out)),
            Coach(command) => return self.consult(command, argument, out),
            Opening(command) => return Ok(self.choose_in_opening(command, out)),
            Draw => return self.offer_draw(out),
            Moves => return Ok(self.list_moves(argument, out)),
            GoTo => return Ok(self.go_to_move(argument, out)),
            Player => return Ok(self.hand_over(argument, out)),
            Rating => return Ok(self.use_rating(argument, out)),
            Resign => {
                self.concede(Termination::Resignation);
                return Ok(Effect::Changed);
            }
            Value => {
                self.note_help(Help::Analysis, self.is_at_stake(out), out);
                self.saved.preferences.value ^= true;
            }
            Legend => self.saved.preferences.legend ^= true,
            Flip => self.saved.preferences.viewer = !self.saved.preferences.viewer,
        }
        Ok(Effect::Redraw)
    }

    fn dismiss(&mut self) {
        self.highlight = Highlight::Nothing;
        self.remarks.clear();
        self.coaching.dismiss(self.saved.record.line());
    }

    fn on_enter(&self) -> Option<TwoPlayerCommand> {
        self.command_of_enter().map(TwoPlayerCommand::Coach)
    }

    fn intercept(
        &mut self,
        command: Command<TwoPlayerCommand>,
        argument: &str,
        out: &mut Output,
    ) -> Option<Effect<Self>> {
        self.intercept_command(command, argument, out)
    }

    fn shorthand(&self, line: &str) -> Option<TwoPlayerCommand> {
        self.reply_in(line).map(TwoPlayerCommand::Network)
    }

    fn is_online(&self) -> bool {
        self.remote.is_some()
    }

    fn listen(&mut self) -> bool {
        self.remote.as_mut().is_some_and(Remote::listen)
    }

    fn receive(&mut self, out: &mut Output) -> Effect<Self> {
        self.tell_news(out)
    }

    fn transmit(&mut self) {
        self.remote.iter_mut().for_each(Remote::transmit);
    }

    fn hang_up(&mut self) {
        self.remote.iter_mut().for_each(Remote::hang_up);
    }

    fn keeps_waiting(&self, line: Option<&str>) -> bool {
        self.script_must_wait(line)
    }

    fn finish(&mut self, _: &mut Output) -> Result<(), Failure> {
        self.live_remote()
            .and_then(Remote::failure)
            .map_or(Ok(()), Err)
    }

    fn rate(&mut self, id: &str, summary: &Summary, out: &mut Output) {
        self.count_result(id, summary, out);
    }

    fn after_game(&self) -> AfterGame {
        if let Some(next) = self.after_network_game() {
            return next;
        } else if self.saved.study.stays_open {
            return AfterGame::Stay;
        } else if !self.saved.preferences.offer {
            return AfterGame::Leave;
        }
        let lang: Lang = self.lang();
        let rematch = |(question, offers): (String, &[Offer])| Rematch {
            question,
            answers: offers
                .iter()
                .map(|offer| (offer.word, offer.settings))
                .collect(),
        };
        AfterGame::Ask {
            rematch: self
                .position()
                .offers(lang)
                .filter(|_| self.has_a_person())
                .map(rematch),
            reminder: format!("{} {}", game_is_over(lang), after_the_game(lang)),
        }
    }
}

impl<G: Interactive> TwoPlayer<G> {
    /// A computer pays for its thinking alone, not for a pause or a page that held its move back.
    fn follow_computer(&mut self, answer: TimedAction<G::Move>, out: &mut Output) -> Effect<Self> {
        let seat: Seat = self.record().mover();
        let is_in_time: bool = self
            .clock()
            .is_none_or(|clock| clock.charge(seat, answer.time));
        match answer.action {
            _ if !is_in_time => self.forfeit(Fault::OutOfTime),
            Err(fault) => self.forfeit(fault),
            Ok(Action::Move(mv)) => return Effect::Play(mv),
            Ok(Action::Place(stones)) => self.place_stones(&stones, out),
            Ok(Action::Take(side)) => self.take_side(side, out),
        }
        Effect::Changed
    }

    fn list_moves(&mut self, cell: &str, out: &mut Output) -> Effect<Self> {
        let position: &G = self.position();
        let moves: Vec<G::Move> = match cell {
            "" => position.legal_moves().to_vec(),
            _ => match position.moves_of(&text::tidy(cell), self.display.notation) {
                Ok(moves) => moves,
                Err(why) => return Effect::refusal(why.localize(self.lang()), out),
            },
        };
        let names: Vec<String> = moves
            .iter()
            .map(|&mv| {
                position
                    .write_typed(mv, self.display.notation)
                    .replace(' ', ",")
            })
            .collect();
        let list: String = legal_moves(self.lang(), names.len(), &names.join(" "));
        if cell.is_empty() {
            out.page(style::wrap(&list, PAGE_WIDTH - 1));
            return Effect::Nothing;
        }
        self.highlight = Highlight::Choices(moves);
        self.remarks = vec![list];
        Effect::Redraw
    }
}

messages! {
    legal_moves(count: usize, moves: &str) => "Legal moves ({count}): {moves}", "Coups permis ({count}) : {moves}";
    see_commands(why: &str) => "{why} (h lists the commands)", "{why} (h liste les commandes)";
}
