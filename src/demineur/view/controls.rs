//! The ways to play on the full screen, for its help page and for `--help`.

use crate::i18n::Phrase;

pub(crate) const CONTROLS: [(Phrase, Phrase); 6] = [
    (
        Phrase::new("left click, Space, Enter", "clic, Espace, Entrée"),
        Phrase::new(
            "open a cell, or the neighbours of a number that has all its marks",
            "ouvrir une case, ou les voisines d'un nombre qui a toutes ses marques",
        ),
    ),
    (
        Phrase::new("right click, f", "clic droit, f"),
        Phrase::new("set or lift a mark", "poser ou ôter une marque"),
    ),
    (
        Phrase::new("both buttons, middle", "deux boutons, milieu"),
        Phrase::new(
            "chord: open around a number, and nothing else",
            "accord : ouvrir autour d'un nombre, et rien d'autre",
        ),
    ),
    (
        Phrase::new("click on the face", "clic sur le visage"),
        Phrase::new(
            "another game of the same kind",
            "une autre partie du même genre",
        ),
    ),
    (
        Phrase::new("arrows, h j k l", "flèches, h j k l"),
        Phrase::new(
            "move; in a review or a replay, step",
            "se déplacer ; dans l'analyse ou un enregistrement, changer de clic",
        ),
    ),
    (
        Phrase::new("PgUp, PgDn, Home, End", "PgPréc, PgSuiv, Début, Fin"),
        Phrase::new(
            "move by a page; the wheel and a click on an arrow scroll too",
            "se déplacer d'une page ; la molette et un clic sur une flèche font aussi défiler",
        ),
    ),
];

/// The keys of the main commands, which the help page lists by itself.
pub(crate) const KEYS: [(Phrase, Phrase); 2] = [
    (
        Phrase::new("?, o, u, p, n", "?, o, u, p, n"),
        Phrase::new(
            "hint, odds, undo, pause, new game",
            "indice, risques, annuler, pause, nouvelle partie",
        ),
    ),
    (
        Phrase::new("e, w, t, Esc", "e, w, t, Échap"),
        Phrase::new(
            "after a game: review, watch, retry; back to its end",
            "après la partie : analyser, revoir, réessayer ; revenir à sa fin",
        ),
    ),
];
