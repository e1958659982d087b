//! How things stand on the link, in words: the friend, an offer, the chat, the host's line.

use crate::i18n::{Lang, messages, sentence};
use crate::play::backend::game::TwoPlayer;
use crate::play::interactive::Interactive;
use crate::play::remote::act::Role;
use crate::play::remote::end::Presence;
use crate::play::remote::friend::Remote;
use crate::play::remote::words;
use crate::play::view::Scene;
use crate::session::output::{Interface, Output};
use crate::session::screen::widgets;
use crate::terminal::style::{self, Line, Style};

impl<G: Interactive> TwoPlayer<G> {
    /// Gives a host its line. A board would push that out of sight, so it goes under one that is drawn.
    pub(in crate::play::backend) fn welcome_online(&mut self, out: &mut Output) {
        // A guest that has just joined has its news with its first board.
        self.tell_news(out);
        let Some((remote, (line, reach))) = self
            .remote
            .as_ref()
            .and_then(|remote| Some((remote, remote.invitation()?)))
        else {
            return;
        };
        match (out.interface, remote.presence()) {
            (Interface::Screen, _) => {}
            (Interface::Prompt, Presence::Lost) => out.note(line),
            _ => {
                out.say(give_this_line(self.lang()));
                out.page(vec![Line::styled(line, Style::BOLD)]);
                out.say(words::reach(self.lang(), reach));
                out.say(waiting(self.lang()));
            }
        }
    }

    /// The host's line, with what goes with it. The line itself is never broken.
    pub(crate) fn invitation_page(&self, width: usize) -> Option<Vec<Line>> {
        let (line, reach) = self.remote.as_ref()?.invitation()?;
        let (before, after): (String, String) = (
            give_this_line(self.lang()),
            words::reach(self.lang(), reach),
        );
        let line: Vec<Line> = vec![
            Line::default(),
            Line::styled(line, widgets::TITLE),
            Line::default(),
        ];
        Some(
            [
                style::wrap(&before, width),
                line,
                style::wrap(&after, width),
            ]
            .concat(),
        )
    }

    /// Names the friend beside the board, and puts first among the notes what awaits the person.
    pub(in crate::play::backend) fn add_link_to(&self, scene: &mut Scene<G>) {
        if let Some(remote) = &self.remote {
            let name: Option<&str> = remote.name_of(!remote.role());
            let side = remote.side_of(!remote.role());
            scene.players[side.index()] =
                name.unwrap_or(self.lang().pick("friend", "ami")).to_owned();
            scene
                .notes
                .splice(0..0, self.link_note().into_iter().chain(self.offer_note()));
        }
    }

    /// Each remark with its speaker's name, oldest first, and whether it is the person's own.
    pub(crate) fn chat(&self) -> Vec<(bool, String)> {
        let Some(remote) = &self.remote else {
            return Vec::new();
        };
        let told = |(by, text): &(Role, String)| {
            let is_own: bool = *by == remote.role();
            let speaker: String = if is_own {
                you(self.lang())
            } else {
                self.friend()
            };
            (is_own, remark(self.lang(), &speaker, text))
        };
        remote.chat().map(told).collect()
    }

    /// The friend, as a sentence starts.
    pub(in crate::play::backend) fn friend(&self) -> String {
        let name: Option<&str> = self
            .remote
            .as_ref()
            .and_then(|remote| remote.name_of(!remote.role()));
        name.map_or_else(|| your_friend(self.lang()), str::to_owned)
    }

    /// Why the friend is not there.
    pub(in crate::play::backend) fn link_note(&self) -> Option<String> {
        let (lang, remote): (Lang, &Remote<G>) = (self.lang(), self.remote.as_ref()?);
        let is_done: bool = remote.is_over() && remote.is_delivered();
        let note: String = match (remote.presence(), remote.role()) {
            (Presence::Here, _) => return None,
            (Presence::Invited, _) => waiting(lang),
            (Presence::Calling, _) => calling(lang),
            (Presence::BrokenOff(by, refusal), own) => {
                let why: String = sentence(&words::refusal(lang, refusal, *by == own));
                return Some(if is_done {
                    why
                } else {
                    format!("{why} {}", try_again(lang))
                });
            }
            _ if is_done => has_left(lang, &self.friend()),
            (Presence::Left, _) => {
                format!("{} {}", has_left(lang, &self.friend()), goes_on_later(lang))
            }
            (Presence::Lost, Role::Host) => {
                format!("{} {}", link_is_down(lang), goes_on_later(lang))
            }
            (Presence::Lost, Role::Guest) => format!("{} {}", link_is_down(lang), calling(lang)),
        };
        let is_paused: bool = !remote.is_over() && *remote.presence() != Presence::Invited;
        let note: String = match self.describe_times().filter(|_| is_paused) {
            Some(times) => format!("{note} {}", clocks_stopped(lang, &times)),
            None => note,
        };
        Some(match remote.pending() {
            Some(_) => format!("{note} {}", will_be_sent(lang)),
            None => note,
        })
    }

    /// The offer that awaits an answer.
    pub(super) fn offer_note(&self) -> Option<String> {
        let (lang, remote): (Lang, &Remote<G>) = (self.lang(), self.remote.as_ref()?);
        Some(match remote.standing()? {
            (by, offer) if by == remote.role() => words::own_offer(lang, offer),
            (_, offer) => format!(
                "{} {}",
                words::offered(lang, offer, &self.friend()),
                do_you_accept(lang)
            ),
        })
    }
}

messages! {
    give_this_line() => "Give this line to your friend, and to nobody else:", "Donnez cette ligne à votre ami, et à personne d'autre :";
    waiting() => "Waiting for your friend; q leaves.", "En attente de votre ami ; q pour quitter.";
    calling() => "Calling the host...", "Appel de l'hôte...";
    try_again() => "The game is kept: after q, --resume calls again.", "La partie est gardée : après q, --resume rappelle l'hôte.";
    clocks_stopped(times: &str) => "The clocks are stopped: {times}.", "Les pendules sont arrêtées : {times}.";
    link_is_down() => "The link is down.", "La liaison est coupée.";
    has_left(friend: &str) => "{friend} has left.", "{friend} a quitté la partie.";
    goes_on_later() => "The game goes on when your friend is back.", "Le jeu reprendra au retour de votre ami.";
    will_be_sent() => "What you did will be sent once the link is back.", "Votre action sera transmise dès le retour de la liaison.";
    do_you_accept() => "Do you accept? (y/n)", "Acceptez-vous ? (o/n)";
    your_friend() => "Your friend", "Votre ami";
    you() => "You", "Vous";
    remark(speaker: &str, text: &str) => "{speaker}: {text}", "{speaker} : {text}";
    after_the_game() =>
        "review goes over the game, rematch offers another, q leaves.",
        "« analyse » revoit la partie, « revanche » en propose une autre, q quitte.";
}
