//! What the table says.

use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::player_spec::PlayerSpec;
use crate::play::view::{View, side_name};

/// A side with its player, if that is a computer: "Black (r3)".
pub(super) fn seat<G: View>(side: Side, player: &PlayerSpec, lang: Lang) -> String {
    let side: &str = side_name::<G>(side, lang);
    if player.is_person() {
        side.to_owned()
    } else {
        format!("{side} ({})", player.label())
    }
}

messages! {
    plays(mover: &str, mv: &str) => "{mover} plays {mv}", "{mover} joue {mv}";
    and_so(played: &str, effect: &str) => "{played} and {effect}.", "{played} et {effect}.";
    value(side: &str, value: i32) => "Heuristic value for {side}: {value:+}", "Valeur de l'heuristique pour {side} : {value:+}";
    resigns(loser: &str, winner: &str) => "{loser} resigns. {winner} wins.", "{loser} abandonne. {winner} gagne.";
    forfeits(loser: &str, why: &str, winner: &str) =>
        "{loser} forfeits: {why}. {winner} wins.", "{loser} perd par forfait : {why}. {winner} gagne.";
    too_long(plies: usize) => "Draw: the game is stopped after {plies} plies.", "Partie nulle : elle est arrêtée après {plies} demi-coups.";
    third_time() =>
        "Draw: the same position stands for the third time.", "Partie nulle : la même position revient pour la troisième fois.";
    stopped() => "The game is stopped.", "La partie est arrêtée.";

    first_steps() => "h lists the commands, ? gives a hint, rules explains the game.", "h liste les commandes, ? donne un indice, règles explique le jeu.";
    play_the_computer() =>
        "To play the computer, type player 2 easy (or start with -n easy).",
        "Pour jouer contre l'ordinateur, tapez joueur 2 easy (ou lancez avec -n easy).";
    turn_the_board() => "flip puts your side at the bottom.", "tourner met votre camp en bas.";

    game_is_over() => "The game is over.", "La partie est finie.";
    no_moves_yet() => "No move has been played.", "Aucun coup n'a été joué.";
    taken_back(moves: &str) => "Taken back: {moves}.", "Annulé : {moves}.";
    replayed(moves: &str) => "Replayed: {moves}.", "Rejoué : {moves}.";
    legal_moves(count: usize, moves: &str) => "Legal moves ({count}): {moves}", "Coups permis ({count}) : {moves}";
    needs_turn(side: usize) =>
        "The file cannot say whose turn it is: load it with --turn {side}.",
        "Le fichier ne peut pas dire qui a le trait : chargez-le avec --turn {side}.";
    see_commands(why: &str) => "{why} (h lists the commands)", "{why} (h liste les commandes)";
    which_move(last: usize) => "goto takes the number of a move, from 1 to {last}.", "aller attend le numéro d'un coup, de 1 à {last}.";
    before_move(number: usize) => "This is the position before move {number}.", "Voici la position avant le coup {number}.";
    play_on() => "goto N plays on from before move N.", "aller N reprend la partie avant le coup N.";
    which_player() =>
        "Type player, then 1 or 2, then h, easy, medium, hard or r1 to r4: player 2 easy",
        "Tapez joueur, puis 1 ou 2, puis h, easy, medium, hard ou r1 à r4 : joueur 2 easy";
    now_plays(side: &str, player: &str) => "{side} is now played by {player}.", "{side} est désormais joué par {player}.";
    a_person() => "a person", "une personne";
    tutor_on() => "The tutor is on.", "Le tuteur est activé.";
    tutor_off() => "The tutor is off.", "Le tuteur est désactivé.";
    tutor_question() => "Keep it (k), think again (t) or see a hint (?):", "Le garder (g), réfléchir encore (t) ou voir un indice (?) :";
    tutor_again() => "Play it again to keep it, or ? for a hint.", "Rejouez-le pour le garder, ou ? pour un indice.";

    after_the_game() =>
        "review goes over the game, r takes back a move, new starts again.",
        "analyse revoit la partie, r annule un coup, nouvelle recommence.";
    offer_to_save() => "Save the moves?", "Sauvegarder les coups ?";
}
