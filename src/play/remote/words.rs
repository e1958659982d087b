//! The link and its troubles, in words.

use super::act::Offer;
use super::address::Reach;
use super::message::{Refusal, VERSION};
use super::shared_game::Objection;
use crate::i18n::{Lang, messages};

/// Why the link is broken off, by this end or by the other.
pub(crate) fn refusal(lang: Lang, refusal: &Refusal, is_ours: bool) -> String {
    match (refusal, is_ours) {
        (Refusal::Version(version), _) => other_version(lang, *version, VERSION),
        (Refusal::Game(game), _) => other_game(lang, game),
        (Refusal::Taken, _) => seat_taken(lang),
        (Refusal::History, _) => other_history(lang),
        (Refusal::Illegal, true) => breaks_the_rules(lang),
        (Refusal::Illegal, false) => finds_illegal(lang),
        (Refusal::Clock, true) => wrong_times(lang),
        (Refusal::Clock, false) => finds_wrong_times(lang),
        (Refusal::Protocol, _) => no_common_protocol(lang),
    }
}

/// Why the person's act is refused.
pub(crate) fn objection(lang: Lang, objection: Objection) -> String {
    match objection {
        Objection::NobodyThere => nobody_there(lang),
        Objection::Unconfirmed => unconfirmed(lang),
        Objection::GameOver => over(lang),
        Objection::GameGoesOn => goes_on(lang),
        Objection::NotYourTurn => friends_turn(lang),
        Objection::NothingToUndo => nothing_to_undo(lang),
        Objection::NoDraws => no_draws(lang),
        Objection::AlreadyOffered => already_offered(lang),
        Objection::NoOffer => no_offer(lang),
        Objection::Illegal => not_allowed(lang),
    }
}

/// The friend's offer.
pub(crate) fn offered(lang: Lang, offer: Offer, friend: &str) -> String {
    match offer {
        Offer::Undo => asks_to_undo(lang, friend),
        Offer::Draw => offers_a_draw(lang, friend),
        Offer::Rematch => offers_a_rematch(lang, friend),
    }
}

/// The person's own.
pub(crate) fn own_offer(lang: Lang, offer: Offer) -> String {
    match offer {
        Offer::Undo => you_ask_to_undo(lang),
        Offer::Draw => you_offer_a_draw(lang),
        Offer::Rematch => you_offer_a_rematch(lang),
    }
}

/// What a host must know of the address in its line.
pub(crate) fn reach(lang: Lang, reach: Reach) -> String {
    match reach {
        Reach::ThisMachine => only_this_machine(lang),
        Reach::OneAddress => not_encrypted(lang),
        Reach::EveryAddress => format!("{} {}", name_or_address(lang), not_encrypted(lang)),
    }
}

messages! {
    other_version(theirs: u32, ours: u32) =>
        "the host speaks version {theirs} of the protocol, and this program version {ours}: update the older one",
        "l'hôte parle la version {theirs} du protocole, et ce programme la version {ours} : mettez à jour le plus ancien";
    other_game(game: &str) =>
        "the host plays another game: join it with {game}", "l'hôte joue à un autre jeu : rejoignez-le avec {game}";
    seat_taken() => "the seat is taken: someone has already joined with this code", "la place est prise : quelqu'un a déjà rejoint la partie avec ce code";
    other_history() =>
        "the two ends disagree on what was played, so the link is refused",
        "les deux programmes ne s'accordent pas sur ce qui a été joué : la liaison est refusée";
    breaks_the_rules() =>
        "your friend's program has sent something illegal, which is refused",
        "le programme de votre ami a envoyé une action interdite, qui est refusée";
    finds_illegal() =>
        "your friend's program finds the last move illegal, and refuses it",
        "le programme de votre ami juge le dernier coup interdit, et le refuse";
    wrong_times() =>
        "the host's times are not those measured here: its clock is wrong, or the link has stalled",
        "les temps de l'hôte ne sont pas ceux mesurés ici : sa pendule est fausse, ou la liaison s'est figée";
    finds_wrong_times() =>
        "your friend's program has measured other times: the link may have stalled",
        "le programme de votre ami a mesuré d'autres temps : la liaison s'est peut-être figée";
    no_common_protocol() =>
        "the two programs do not understand each other, so the link is closed",
        "les deux programmes ne se comprennent pas : la liaison est fermée";

    nobody_there() => "Your friend is not here.", "Votre ami n'est pas là.";
    unconfirmed() => "What you last did has yet to reach your friend.", "Votre dernière action n'est pas encore parvenue à votre ami.";
    over() => "The game is over.", "La partie est finie.";
    goes_on() => "The game is not over yet.", "La partie n'est pas encore finie.";
    friends_turn() => "It is your friend's turn.", "C'est à votre ami de jouer.";
    nothing_to_undo() => "You have no move to take back.", "Vous n'avez aucun coup à annuler.";
    no_draws() => "This game has no draws.", "Ce jeu ne connaît pas la partie nulle.";
    already_offered() => "You have already asked in this position.", "Vous avez déjà fait une demande dans cette position.";
    no_offer() => "There is no offer to answer.", "Aucune proposition n'attend de réponse.";
    not_allowed() => "That is not allowed.", "Ce n'est pas permis.";

    asks_to_undo(friend: &str) => "{friend} asks to take back a move.", "{friend} demande à reprendre son coup.";
    offers_a_draw(friend: &str) => "{friend} offers a draw.", "{friend} propose la nulle.";
    offers_a_rematch(friend: &str) => "{friend} offers a rematch.", "{friend} propose une revanche.";
    you_ask_to_undo() => "You ask to take back your move.", "Vous demandez à reprendre votre coup.";
    you_offer_a_draw() => "You offer a draw.", "Vous proposez la nulle.";
    you_offer_a_rematch() => "You offer a rematch.", "Vous proposez une revanche.";

    only_this_machine() =>
        "It works on this machine, or through an SSH tunnel. To be reached from others, host at 0.0.0.0:PORT.",
        "Elle vaut sur cette machine, ou par un tunnel SSH. Pour être joint d'ailleurs, hébergez sur 0.0.0.0:PORT.";
    name_or_address() =>
        "If your friend's machine does not know this one by name, put its IP address there.",
        "Si la machine de votre ami ne connaît pas celle-ci par son nom, mettez-y son adresse IP.";
    not_encrypted() => "The link is not encrypted.", "La liaison n'est pas chiffrée.";
}
