//! What can be wrong with a replay, and its wording.

use crate::demineur::rules::SetupError;
use crate::i18n::{Lang, Localize, Phrase, messages};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ReplayFault {
    Empty,
    UnknownFormat,
    /// The file ends within this part.
    CutShort(Phrase),
    /// A byte, at this offset, that cannot be what is expected there.
    BadByte {
        offset: usize,
        found: u8,
        expected: Phrase,
    },
    BadLine {
        line: usize,
        found: String,
        expected: Phrase,
    },
    MissingLine(&'static str),
    Setup(SetupError),
    BombCount {
        stated: usize,
        found: usize,
    },
    TooManyEvents(usize),
    TooLong {
        days: u64,
    },
    NothingOpened,
    NotWon,
    TooLargeForEvf,
    NotWritten,
}

pub(super) const HEADER: Phrase = Phrase::new("its header", "son en-tête");
pub(super) const BOARD: Phrase = Phrase::new("its board", "sa grille");
pub(super) const EVENTS: Phrase = Phrase::new("its events", "ses événements");
pub(super) const MOUSE_EVENT: Phrase = Phrase::new(
    "the code of a mouse event",
    "le code d'un événement de la souris",
);

impl From<SetupError> for ReplayFault {
    fn from(error: SetupError) -> ReplayFault {
        ReplayFault::Setup(error)
    }
}

impl Localize for ReplayFault {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            ReplayFault::Empty => empty(lang),
            ReplayFault::UnknownFormat => unknown_format(lang),
            ReplayFault::CutShort(part) => cut_short(lang, part.get(lang)),
            ReplayFault::BadByte {
                offset,
                found,
                expected,
            } => bad_byte(lang, offset, found, expected.get(lang)),
            ReplayFault::BadLine {
                line,
                ref found,
                expected,
            } => bad_line(lang, line, found, expected.get(lang)),
            ReplayFault::MissingLine(key) => missing_line(lang, key),
            ReplayFault::Setup(error) => error.localize(lang),
            ReplayFault::BombCount { stated, found } => bomb_count(lang, stated, found),
            ReplayFault::TooManyEvents(most) => too_many_events(lang, most),
            ReplayFault::TooLong { days } => too_long(lang, days),
            ReplayFault::NothingOpened => nothing_opened(lang),
            ReplayFault::NotWon => not_won(lang),
            ReplayFault::TooLargeForEvf => too_large_for_evf(lang),
            ReplayFault::NotWritten => not_written(lang),
        }
    }
}

messages! {
    empty() => "found nothing, expected a replay", "le fichier est vide, alors qu'un enregistrement était attendu";
    unknown_format() =>
        "this is no replay that this program reads; it reads .evf, .avf and .rawvf",
        "ce n'est pas un enregistrement que ce programme sait lire ; il lit les .evf, .avf et .rawvf";
    cut_short(part: &str) =>
        "the replay is damaged: it is cut short in {part}", "l'enregistrement est abîmé : il s'interrompt dans {part}";
    bad_byte(offset: usize, found: u8, expected: &str) =>
        "the replay is damaged or of an unknown kind: found {found} at byte {offset}, expected {expected}",
        "l'enregistrement est abîmé ou d'un genre inconnu : trouvé {found} à l'octet {offset}, attendu {expected}";
    bad_line(line: usize, found: &str, expected: &str) =>
        "line {line}: found \"{found}\", expected {expected}", "ligne {line} : trouvé « {found} », attendu {expected}";
    missing_line(key: &str) =>
        "the replay is damaged: it has no line \"{key}:\"", "l'enregistrement est abîmé : il n'a pas de ligne « {key}: »";
    bomb_count(stated: usize, found: usize) =>
        "the replay is damaged: its header counts {stated} bombs, and its board {found}",
        "l'enregistrement est abîmé : son en-tête compte {stated} bombes, et sa grille {found}";
    too_many_events(most: usize) =>
        "the replay is too large: the limit is {most} events", "l'enregistrement est trop grand : la limite est de {most} événements";
    too_long(days: u64) =>
        "the replay is too long: the limit is {days} days", "l'enregistrement est trop long : la limite est de {days} jours";
    nothing_opened() => "no click of this replay opens a cell", "aucun clic de cet enregistrement n'ouvre de case";
    not_won() =>
        "the replay is damaged: its header says that the game was won, but its clicks do not win it",
        "l'enregistrement est abîmé : son en-tête dit la partie gagnée, mais ses clics ne la gagnent pas";
    too_large_for_evf() =>
        "an .evf file holds at most 255 rows and 255 columns; .rawvf has no such limit",
        "un fichier .evf contient au plus 255 lignes et 255 colonnes ; un .rawvf n'a pas cette limite";
    not_written() =>
        "a replay is written as .evf or .rawvf, so its name must end in one of these",
        "un enregistrement s'écrit en .evf ou en .rawvf : son nom doit donc finir ainsi";
}
