//! The coach's commands in a two-player game.

mod demonstration;
mod lines;
mod questions;
mod retry;
pub(crate) mod state;

use super::game::TwoPlayer;
use super::presentation::{game_is_over, not_your_turn};
use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;
use crate::session::backend::{Acted, Backend, Effect, Turn};
use crate::session::command::{self, CommandName};
use crate::session::output::Output;
use crate::storage::archive::help::Help;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CoachCommand {
    Hint,
    Why,
    /// Shows the next move of the line of `why`.
    Forward,
    /// Shows the move before, or leaves `retry`.
    Back,
    Threat,
    Lines,
    Review,
    Retry,
    Tutor,
}

const WHY: CommandName = CommandName::new(
    "",
    ["why", "pourquoi"],
    [
        "explain a move, and play its line out",
        "expliquer un coup, et en montrer la suite",
    ],
)
.taking("[MOVE]", "[COUP]")
.on_key('w');
const FORWARD: CommandName = CommandName::new(
    "",
    ["forward", "avancer"],
    [
        "after why, show the line's next move",
        "après pourquoi, montrer le coup suivant",
    ],
);
const BACK: CommandName = CommandName::new(
    "",
    ["back", "reculer"],
    [
        "after why, go back a move; leave retry",
        "après pourquoi, reculer ; quitter réessayer",
    ],
);
const THREAT: CommandName = CommandName::new(
    "",
    ["threat", "menace"],
    [
        "what the opponent would do, given the move",
        "ce que ferait l'adversaire s'il avait le trait",
    ],
)
.on_key('t');
const LINES: CommandName = CommandName::new(
    "",
    ["lines", "lignes"],
    [
        "the best three lines, as they deepen",
        "les trois meilleures suites, en continu",
    ],
)
.on_key('e');
const RETRY: CommandName = CommandName::new(
    "",
    ["retry", "réessayer"],
    [
        "try each of your mistakes again",
        "reprendre chacune de vos erreurs",
    ],
)
.taking("[1|2]", "[1|2]");
const TUTOR: CommandName = CommandName::new(
    "",
    ["tutor", "tuteur"],
    [
        "turn the warnings before a blunder on or off",
        "activer ou couper les alertes avant une gaffe",
    ],
);

pub(super) const COACH_COMMANDS: &[(CoachCommand, CommandName)] = &[
    (CoachCommand::Hint, command::HINT),
    (CoachCommand::Why, WHY),
    (CoachCommand::Forward, FORWARD),
    (CoachCommand::Back, BACK),
    (CoachCommand::Threat, THREAT),
    (CoachCommand::Lines, LINES),
    (CoachCommand::Review, command::REVIEW),
    (CoachCommand::Retry, RETRY),
    (CoachCommand::Tutor, TUTOR),
];

impl<G: Interactive> TwoPlayer<G> {
    /// What the coach answers counts as help. What it refuses does not.
    pub(super) fn consult(
        &mut self,
        command: CoachCommand,
        argument: &str,
        out: &mut Output,
    ) -> Acted<Self> {
        let was_at_stake: bool = self.is_at_stake(out);
        let effect: Effect<Self> = self.put_to_coach(command, argument, out)?;
        match command {
            _ if matches!(effect, Effect::Nothing) && out.ends_in_refusal() => {}
            CoachCommand::Tutor | CoachCommand::Forward | CoachCommand::Back => {}
            CoachCommand::Hint => self.note_help(Help::Hint, was_at_stake, out),
            _ => self.note_help(Help::Analysis, was_at_stake, out),
        }
        Ok(effect)
    }

    fn put_to_coach(
        &mut self,
        command: CoachCommand,
        argument: &str,
        out: &mut Output,
    ) -> Acted<Self> {
        use CoachCommand::*;
        let lang: Lang = self.lang();
        Ok(match (command, self.turn()) {
            (Lines, _) if out.is_screen() => return self.toggle_lines(),
            (Hint | Why | Threat | Lines | Retry, Turn::Computer { .. }) => {
                Effect::refusal(not_your_turn(lang), out)
            }
            (Hint, Turn::Over) => Effect::refusal(game_is_over(lang), out),
            (Threat | Lines, _) if self.record().outcome().is_some() => {
                Effect::refusal(game_is_over(lang), out)
            }
            (Hint, _) => self.hint(),
            (Why, _) => self.why(argument, out),
            (Back, _) if self.coaching.dismissed.is_none() && self.is_retrying() => {
                self.leave_retry(out)
            }
            (Forward | Back, _) => self.step_demonstration(command == Forward, out),
            (Threat, _) => self.threat(),
            (Lines, _) => self.lines_until_stopped(out),
            (Review, _) => self.review(),
            (Retry, _) => self.retry(argument, out),
            (Tutor, _) => {
                self.saved.preferences.tutor ^= true;
                out.note(if self.saved.preferences.tutor {
                    tutor_on(lang)
                } else {
                    tutor_off(lang)
                });
                Effect::Redraw
            }
        })
    }

    /// A person's move is an answer to `retry`, or else goes to the tutor.
    pub(super) fn vet(&mut self, mv: G::Move, out: &Output) -> Effect<Self> {
        let is_only_studied: bool = self.is_browsing() && !self.asks_for_a_reply(mv);
        if out.is_screen() && self.coaching.dismissed.is_some() {
            // It was picked on the board of `why`, which is not that of the game.
            Effect::Redraw
        } else if self.is_retrying() {
            self.judge_attempt(mv)
        } else if self.saved.preferences.tutor && !is_only_studied {
            self.tutor(mv)
        } else {
            Effect::Play(mv)
        }
    }

    /// What Enter alone does at the prompt.
    pub(super) fn command_of_enter(&self) -> Option<CoachCommand> {
        self.demonstration().map(|_| CoachCommand::Forward)
    }
}

messages! {
    tutor_on() => "The tutor is on.", "Le tuteur est activé.";
    tutor_off() => "The tutor is off.", "Le tuteur est désactivé.";
}
