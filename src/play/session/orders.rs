//! The commands of the prompt in a two-player game.

use crate::cli::manual::Glossary;
use crate::i18n::{Lang, Phrase};
use crate::play::program::Program;
use crate::session::command::{self, Verb, Verbs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Help,
    Value,
    Legend,
    History,
    Undo,
    Redo,
    Quit,
    Save,
    Position,
    Moves,
    Hint,
    New,
    Rules,
    Review,
    GoTo,
    Resign,
    PlayerSpec,
    Tutor,
    Flip,
}

const GO_TO: Verb = Verb::new(
    "",
    Phrase::new("goto", "aller"),
    Phrase::new(
        "go to just before move N, and play on",
        "se placer juste avant le coup N, et reprendre",
    ),
)
.taking(Phrase::new("N", "N"));
const RESIGN: Verb = Verb::new(
    "",
    Phrase::new("resign", "abandonner"),
    Phrase::new("give up the game", "abandonner la partie"),
);
const PLAYER: Verb = Verb::new(
    "",
    Phrase::new("player", "joueur"),
    Phrase::new(
        "change who plays a side: player 2 easy",
        "changer qui joue un camp : joueur 2 easy",
    ),
)
.taking(Phrase::new("1|2 PLAYER", "1|2 JOUEUR"));
const TUTOR: Verb = Verb::new(
    "",
    Phrase::new("tutor", "tuteur"),
    Phrase::new(
        "turn the warnings before a blunder on or off",
        "activer ou couper les alertes avant une faute",
    ),
);
const FLIP: Verb = Verb::new(
    "",
    Phrase::new("flip", "tourner"),
    Phrase::new("turn the board round", "tourner le plateau"),
);

/// `flip` comes last, to be left off where the board has no sides.
const ORDERS: &[(Order, Verb)] = &[
    (Order::Help, command::HELP),
    (Order::Hint, command::HINT),
    (Order::Moves, command::MOVES),
    (Order::Undo, command::UNDO),
    (Order::Redo, command::REDO),
    (Order::History, command::HISTORY),
    (Order::Value, command::VALUE),
    (Order::Legend, command::LEGEND),
    (Order::Save, command::SAVE),
    (Order::Position, command::POSITION),
    (Order::Quit, command::QUIT),
    (Order::New, command::NEW),
    (Order::Rules, command::RULES),
    (Order::Review, command::REVIEW),
    (Order::GoTo, GO_TO),
    (Order::Resign, RESIGN),
    (Order::PlayerSpec, PLAYER),
    (Order::Tutor, TUTOR),
    (Order::Flip, FLIP),
];

pub(super) fn verbs<G: Program>() -> Verbs<'static, Order> {
    Verbs(&ORDERS[..ORDERS.len() - usize::from(!G::CAN_TURN)])
}

pub(super) fn parse<G: Program>(line: &str) -> Option<(Order, &str)> {
    verbs::<G>().parse(line)
}

pub(super) fn completions<G: Program>(lang: Lang) -> Vec<String> {
    verbs::<G>().words(lang)
}

pub(crate) fn glossary<G: Program>() -> Glossary {
    verbs::<G>().glossary()
}
