//! The commands for playing over a network.

use crate::i18n::{Lang, Phrase};
use crate::session::command::CommandName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NetworkCommand {
    Host,
    Join,
    Say,
    Chat,
    Accept,
    Decline,
    Rematch,
    Invite,
}

#[rustfmt::skip]
pub(crate) const NETWORK_COMMANDS: &[(NetworkCommand, CommandName)] = &[
    (NetworkCommand::Host, CommandName::new("", ["host", "héberger"], ["host a new game; 2 to move second", "héberger une partie ; 2 pour jouer en second"])
        .taking("PORT [2]", "PORT [2]")),
    (NetworkCommand::Join, CommandName::new("", ["join", "rejoindre"], ["join a friend who hosts", "rejoindre un ami qui héberge"])
        .taking("LINE", "LIGNE")),
    (NetworkCommand::Say, CommandName::new("", ["say", "dire"], ["over a network, write to your friend", "en réseau, écrire à votre ami"])
        .taking("TEXT", "TEXTE").on_labelled_key('/', Phrase::new("say", "dire"))),
    (NetworkCommand::Chat, CommandName::new("", ["chat", "discussion"], ["read all that you two have said", "relire ce que vous vous êtes dit"])),
    (NetworkCommand::Accept, CommandName::new("", ["accept", "accepter"], ["agree to your friend's offer", "accepter la proposition de votre ami"])),
    (NetworkCommand::Decline, CommandName::new("", ["decline", "refuser"], ["turn that offer down", "refuser cette proposition"])),
    (NetworkCommand::Rematch, CommandName::new("", ["rematch", "revanche"], ["offer another game, with the sides swapped", "proposer une autre partie, camps échangés"])),
    (NetworkCommand::Invite, CommandName::new("", ["invite", "inviter"], ["show the line that your friend joins with", "afficher la ligne à donner à votre ami"])),
];

impl NetworkCommand {
    pub(super) fn word(self, lang: Lang) -> &'static str {
        NETWORK_COMMANDS[self as usize].1.word(lang)
    }
}
