//! The commands of the prompt in a two-player game.

use crate::play::tabletop::Tabletop;
use crate::terminal::language::{Lang, Phrase};
use crate::terminal::manual::Glossary;
use crate::terminal::verbs::{self, Verb, Verbs};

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
    Player,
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
    (Order::Help, verbs::HELP),
    (Order::Hint, verbs::HINT),
    (Order::Moves, verbs::MOVES),
    (Order::Undo, verbs::UNDO),
    (Order::Redo, verbs::REDO),
    (Order::History, verbs::HISTORY),
    (Order::Value, verbs::VALUE),
    (Order::Legend, verbs::LEGEND),
    (Order::Save, verbs::SAVE),
    (Order::Position, verbs::POSITION),
    (Order::Quit, verbs::QUIT),
    (Order::New, verbs::NEW),
    (Order::Rules, verbs::RULES),
    (Order::Review, verbs::REVIEW),
    (Order::GoTo, GO_TO),
    (Order::Resign, RESIGN),
    (Order::Player, PLAYER),
    (Order::Tutor, TUTOR),
    (Order::Flip, FLIP),
];

pub(super) fn verbs<G: Tabletop>() -> Verbs<'static, Order> {
    Verbs(&ORDERS[..ORDERS.len() - usize::from(!G::CAN_TURN)])
}

pub(super) fn parse<G: Tabletop>(line: &str) -> Option<(Order, &str)> {
    verbs::<G>().parse(line)
}

pub(super) fn completions<G: Tabletop>(lang: Lang) -> Vec<String> {
    verbs::<G>().words(lang)
}

pub(crate) fn glossary<G: Tabletop>() -> Glossary {
    verbs::<G>().glossary()
}
