//! The choices of the dialogue for a new game that lead to `host` and `join`.

use super::commands::NetworkCommand;
use crate::game::Side;
use crate::i18n::{Lang, Phrase, messages};
use crate::session::output::Output;

/// What the dialogue proposes to a host, who confirms or changes it.
const USUAL_ADDRESS: &str = "0.0.0.0:7000";

/// The opponents of the dialogue for a new game that are across a network: word, label and caption.
#[rustfmt::skip]
pub(in crate::play::backend) const DISTANT_OPPONENTS: [(&str, Phrase, Phrase); 2] = [
    ("host", Phrase::new("host online", "héberger en ligne"), Phrase::new("A friend far away joins you, with a line that you give.", "Un ami vous rejoint à distance, avec une ligne que vous lui donnez.")),
    ("join", Phrase::new("join online", "rejoindre en ligne"), Phrase::new("Join a friend far away, who chooses the game's settings.", "Rejoindre à distance un ami, qui choisit les réglages.")),
];

/// A choice of the dialogue that needs an address, which the person has yet to type.
#[derive(Clone, Copy, Debug)]
pub(in crate::play::backend) enum Intent {
    Host(Side),
    Join,
}

impl Intent {
    /// That of one of the [`DISTANT_OPPONENTS`], for a person who has chosen a side.
    pub(in crate::play::backend) fn of(opponent: &str, side: Side) -> Option<Intent> {
        match opponent {
            "host" => Some(Intent::Host(side)),
            "join" => Some(Intent::Join),
            _ => None,
        }
    }

    /// Starts the command that it needs.
    pub(in crate::play::backend) fn propose(self, lang: Lang, out: &mut Output) {
        let [host, join]: [&str; 2] =
            [NetworkCommand::Host, NetworkCommand::Join].map(|command| command.word(lang));
        let (how, line): (String, String) = match self {
            Intent::Host(Side::First) => (how_to_host(lang), format!("{host} {USUAL_ADDRESS}")),
            Intent::Host(Side::Second) => (how_to_host(lang), format!("{host} {USUAL_ADDRESS} 2")),
            Intent::Join => (how_to_join(lang), format!("{join} ")),
        };
        out.note(how);
        out.start_line(line);
    }
}

messages! {
    how_to_host() =>
        "Say where to listen: host 0.0.0.0:7000 lets other machines call, and host 7000 only this one or an SSH tunnel.",
        "Dites où écouter : héberger 0.0.0.0:7000 laisse d'autres machines appeler, héberger 7000 seulement celle-ci ou un tunnel SSH.";
    how_to_join() =>
        "Give the line of your friend who hosts: join ADDRESS:PORT/CODE",
        "Donnez la ligne de votre ami qui héberge : rejoindre ADRESSE:PORT/CODE";
}
