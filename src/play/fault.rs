//! Why a player loses without the rules saying so.

use crate::i18n::{Lang, Localize, Phrase, excerpt, messages};
use crate::record::result::Termination;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Crashed,
    Hung,
    LineTooLong,
    /// It answered with this error.
    Refused(String),
    Illegal(String),
    /// It played a move that the rules forbid for making this.
    Forbidden(String, Phrase),
    Resigned,
    OutOfTime,
}

impl Fault {
    pub(crate) fn termination(&self) -> Termination {
        match self {
            Fault::OutOfTime => Termination::Time,
            _ => Termination::Forfeit,
        }
    }
}

impl Localize for Fault {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Fault::Crashed => crashed(lang),
            Fault::Hung => hung(lang),
            Fault::LineTooLong => babbled(lang),
            Fault::Refused(error) => refused(lang, &excerpt(error)),
            Fault::Illegal(mv) => illegal(lang, &excerpt(mv)),
            Fault::Forbidden(mv, shape) => forbidden(lang, &excerpt(mv), shape.get(lang)),
            Fault::Resigned => resigned(lang),
            Fault::OutOfTime => out_of_time(lang),
        }
    }
}

messages! {
    crashed() => "the engine crashed or exited", "le moteur a planté ou s'est arrêté";
    hung() => "the engine did not answer in time", "le moteur n'a pas répondu à temps";
    babbled() => "the engine sent a line over 1 MiB", "le moteur a envoyé une ligne de plus de 1 Mio";
    refused(error: &str) => "the engine answered \"{error}\"", "le moteur a répondu « {error} »";
    illegal(mv: &str) => "the engine played the illegal move \"{mv}\"", "le moteur a joué le coup illégal « {mv} »";
    forbidden(mv: &str, shape: &str) =>
        "the engine played the forbidden move \"{mv}\", which makes {shape}",
        "le moteur a joué le coup interdit « {mv} », qui forme {shape}";
    out_of_time() => "its time ran out", "son temps est écoulé";
    resigned() => "resignation", "abandon";
}
