//! What the person's moves and commands do in a game over a network.

use super::commands::NetworkCommand;
use crate::game::Side;
use crate::i18n::answer::Answer;
use crate::i18n::{Lang, messages};
use crate::play::backend::commands::TwoPlayerCommand;
use crate::play::backend::game::TwoPlayer;
use crate::play::backend::opening::OpeningCommand;
use crate::play::interactive::Interactive;
use crate::play::remote::act::{Act, Offer};
use crate::play::remote::end::Presence;
use crate::play::remote::friend::Remote;
use crate::play::remote::message::MAX_REMARK;
use crate::play::remote::shared_game::Objection;
use crate::play::remote::words;
use crate::session::backend::Effect;
use crate::session::command::Command;
use crate::session::output::Output;
use crate::terminal::style::{self, PAGE_WIDTH};

impl<G: Interactive> TwoPlayer<G> {
    /// The link, while the game that it carries goes on.
    pub(crate) fn live_remote(&self) -> Option<&Remote<G>> {
        self.remote.as_ref().filter(|remote| !remote.is_over())
    }

    /// Takes a command that means something else over a network, or is not allowed there.
    ///
    /// Those that pass are named one by one, so that a new command is off until it is thought of.
    pub(in crate::play::backend) fn intercept_command(
        &mut self,
        command: Command<TwoPlayerCommand>,
        argument: &str,
        out: &mut Output,
    ) -> Option<Effect<Self>> {
        use Command::{Board, Help, History, New, Own, Quit, Redo, Rules, Save, Undo};
        use TwoPlayerCommand::{
            Coach, Draw, Flip, Legend, Moves, Network, Opening, Player, Resign, Value,
        };
        let (lang, remote): (Lang, &Remote<G>) = (self.lang(), self.remote.as_ref()?);
        let why: String = match (command, remote.is_over()) {
            (
                Help | Rules | History | Board | Save(_) | Quit | Own(Legend | Flip | Network(_)),
                _,
            ) => return None,
            (New, true) if argument.is_empty() && *remote.presence() == Presence::Here => {
                return Some(self.submit(Act::Offer(Offer::Rematch), out));
            }
            (Undo | Redo | Own(Resign | Draw | Player), true) if !self.is_browsing() => {
                result_stands(lang)
            }
            (_, true) => return None,
            (Undo, _) => return Some(self.submit(Act::Offer(Offer::Undo), out)),
            (Own(Draw), _) => return Some(self.submit(Act::Offer(Offer::Draw), out)),
            (Own(Resign), _) => return Some(self.submit(Act::Resign, out)),
            (Own(Opening(choice)), _) if self.opening_choices().contains(&choice) => {
                let act: Act = match choice {
                    OpeningCommand::Swap => Act::Take(Side::First),
                    OpeningCommand::Stay => Act::Take(Side::Second),
                    OpeningCommand::Add => Act::Add,
                };
                return Some(self.submit(act, out));
            }
            (Own(Moves | Opening(_)), _) => words::objection(lang, remote.check_turn().err()?),
            (Own(Coach(_) | Value), _) => no_coach(lang),
            _ => not_before_the_end(lang),
        };
        Some(Effect::refusal(why, out))
    }

    /// The command that a bare yes or no stands for.
    pub(in crate::play::backend) fn reply_in(&self, line: &str) -> Option<NetworkCommand> {
        // Nothing and `q` count as no elsewhere, but here they keep their meaning.
        let is_a_word: bool = !line.is_empty() && !line.starts_with(['q', 'Q']);
        Answer::of(line)
            .filter(|_| is_a_word && self.remote.is_some())
            .map(|answer| match answer {
                Answer::Yes => NetworkCommand::Accept,
                Answer::No => NetworkCommand::Decline,
            })
    }

    pub(in crate::play::backend) fn use_link(
        &mut self,
        command: NetworkCommand,
        argument: &str,
        out: &mut Output,
    ) -> Effect<Self> {
        let lang: Lang = self.lang();
        let is_free: bool = self.live_remote().is_none();
        let remote: &mut Remote<G> = match (command, &mut self.remote) {
            (NetworkCommand::Host, _) if is_free => return self.host_game(argument, out),
            (NetworkCommand::Join, _) if is_free => return self.join_game(argument, out),
            (_, Some(remote)) => remote,
            (_, None) => return Effect::refusal(not_online(lang), out),
        };
        match (command, remote.offer_to_answer()) {
            (NetworkCommand::Host | NetworkCommand::Join, _) => {
                out.refuse(not_before_the_end(lang))
            }
            (NetworkCommand::Accept, Some(offer)) => return self.submit(Act::Accept(offer), out),
            (NetworkCommand::Decline, Some(offer)) => return self.submit(Act::Decline(offer), out),
            (NetworkCommand::Accept | NetworkCommand::Decline, None) => {
                out.refuse(words::objection(lang, Objection::NoOffer))
            }
            (NetworkCommand::Rematch, _) => return self.submit(Act::Offer(Offer::Rematch), out),
            (NetworkCommand::Say, _) if argument.is_empty() => out.refuse(say_what(lang)),
            (NetworkCommand::Say, _) if argument.chars().count() > MAX_REMARK => {
                out.refuse(too_long(lang, MAX_REMARK))
            }
            (NetworkCommand::Say, _) if remote.say(argument) => {}
            (NetworkCommand::Say, _) => out.refuse(words::objection(lang, Objection::NobodyThere)),
            (NetworkCommand::Chat, _) if remote.chat().next().is_none() => {
                out.say(nothing_said(lang))
            }
            (NetworkCommand::Chat, _) => out.page(
                self.chat()
                    .iter()
                    .flat_map(|(_, remark)| style::wrap(remark, PAGE_WIDTH - 1))
                    .collect(),
            ),
            (NetworkCommand::Invite, _) => match self.invitation_page(PAGE_WIDTH - 1) {
                Some(page) => out.page(page),
                None => out.refuse(not_the_host(lang)),
            },
        }
        Effect::Nothing
    }

    /// A host's act is done at once, and a guest's when the host has entered it.
    pub(in crate::play::backend) fn submit(&mut self, act: Act, out: &mut Output) -> Effect<Self> {
        let lang: Lang = self.lang();
        let Some(remote) = &mut self.remote else {
            return Effect::Nothing;
        };
        if let Err(objection) = remote.act(act) {
            return Effect::refusal(words::objection(lang, objection), out);
        } else if *remote.presence() != Presence::Here && !out.is_screen() {
            out.say(super::status::will_be_sent(lang));
        }
        self.tell_news(out)
    }
}

messages! {
    not_online() =>
        "This is for a game over a network, which host or join starts.",
        "Cela vaut pour une partie en réseau, que lance héberger ou rejoindre.";
    no_coach() => "The coach is off until the end of this game.", "L'entraîneur se tait jusqu'à la fin de cette partie.";
    not_before_the_end() =>
        "Not before the end: this game is your friend's too.", "Pas avant la fin : cette partie est aussi celle de votre ami.";
    result_stands() =>
        "The game is over: prev steps through it, and rematch offers another.",
        "La partie est finie : précédent la parcourt, et revanche en propose une autre.";
    say_what() => "Type say, then your words: say good luck", "Tapez dire, puis votre message : dire bonne chance";
    too_long(limit: usize) => "That is too long: the limit is {limit} characters.", "C'est trop long : la limite est de {limit} caractères.";
    nothing_said() => "Nothing has been said yet.", "Rien n'a encore été dit.";
    not_the_host() => "Only the host invites.", "Seul l'hôte invite.";
}
