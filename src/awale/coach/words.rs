//! The coach's reasons, in English and French.

use super::features::Capture;
use super::reason::Reason;
use crate::awale::messages::{seeds, side_name};
use crate::awale::rules::Ending;
use crate::awale::rules::board::House;
use crate::game::Side;
use crate::i18n::{Lang, messages};

/// A phrase with a move of `side` for its subject.
pub(super) fn word(reason: Reason, side: Side, lang: Lang) -> String {
    use Reason::*;
    let opponent: &str = side_name(lang, !side);
    let source = |capture: Capture| match capture.laps() {
        true => large_house(lang, capture.house, capture.sown),
        false => capture.house.to_string(),
    };
    let count = |count: u8| seeds(lang, count.into());
    match reason {
        Ends(Ending::Majority, [own, _]) => reaches_majority(lang, own),
        Ends(Ending::Repetition, [own, other]) => repeats(lang, own, other),
        Ends(Ending::Starvation, [own, other]) => starves(lang, opponent, own, other),
        Captures { capture, reply } => {
            let deed: String = match capture.laps() {
                true => captures_by_a_lap(lang, capture.taken, capture.sown),
                false => captures(lang, capture.taken),
            };
            if reply == 0 {
                deed
            } else {
                trades(lang, &deed, opponent, reply)
            }
        }
        Sacrifices { given, taken } => sacrifices(lang, given, taken),
        Defends { threat, left: 0 } => parries(lang, opponent, threat.taken, &source(threat)),
        Defends { threat, left } => softens(lang, opponent, threat.taken, left),
        Concedes(capture) => concedes(lang, opponent, capture.taken, &source(capture)),
        Threatens(capture) => threatens(lang, capture.taken, &source(capture)),
        Prepares { capture, moves: 1 } => prepares_next(lang, capture.taken, &source(capture)),
        Prepares { capture, moves } => prepares(lang, capture.taken, &source(capture), moves),
        Feeds(given) => feeds(lang, opponent, &seeds(lang, given)),
        Builds(house, count) => builds(lang, house, count),
        Fills(house) => fills(lang, house),
        Waits(0) => last_wait(lang, opponent),
        Waits(moves) => waits(lang, opponent, moves, lang.plural(moves)),
        Targets(house) => targets(lang, house),
        Frees(moves) => frees(lang, moves, lang.plural(moves)),
        Gives { given, kept } => gives(lang, opponent, &seeds(lang, given), kept),
        Spends(house, count) => spends(lang, count, house),
        Exposes(house) => exposes(lang, house),
        Reserves(0) => no_reserve(lang, opponent),
        Reserves(moves) => reserves(lang, opponent, moves, lang.plural(moves)),
        WaitsLonger(moves) => waits_longer(lang, moves),
        Hurries(few, many) => hurries(lang, opponent, few, lang.plural(few), many),
        Nets { more, moves } => nets(lang, &seeds(lang, more), moves),
        Retains {
            seeds,
            against,
            moves,
        } => retains(lang, &count(seeds), against, moves),
        Keeps(kept) => keeps(lang, &count(kept)),
        Holds { lost: 0, moves, .. } => holds_all(lang, moves),
        Holds {
            lost,
            against,
            moves,
        } => holds(lang, lost, against, moves),
    }
}

messages! {
    large_house(house: House, sown: u8) => "{house} (a house of {sown})", "{house} (une case de {sown})";
    reaches_majority(store: u8) =>
        "brings the store to {store} seeds and wins", "porte le grenier à {store} graines et gagne";
    repeats(own: u8, other: u8) =>
        "ends the game by repetition, {own}-{other}", "termine la partie par répétition, {own}-{other}";
    starves(opponent: &str, own: u8, other: u8) =>
        "leaves {opponent} no move, which ends the game {own}-{other}",
        "laisse {opponent} sans coup, ce qui finit la partie {own}-{other}";
    captures(taken: u8) => "captures {taken} seeds", "prend {taken} graines";
    captures_by_a_lap(taken: u8, sown: u8) =>
        "captures {taken} seeds by sowing a house of {sown}", "prend {taken} graines en semant une case de {sown}";
    trades(deed: &str, opponent: &str, given: u8) =>
        "{deed}, though {opponent} then takes {given}", "{deed}, mais {opponent} en reprend {given}";
    sacrifices(given: u8, taken: u8) =>
        "gives up {given} seeds to capture {taken} in return", "cède {given} graines pour en reprendre {taken}";
    parries(opponent: &str, taken: u8, house: &str) =>
        "stops {opponent} from capturing {taken} seeds with {house}", "empêche {opponent} de prendre {taken} graines avec {house}";
    softens(opponent: &str, threat: u8, left: u8) =>
        "cuts {opponent}'s threat from {threat} seeds to {left}",
        "ramène de {threat} graines à {left} ce que {opponent} menace de prendre";
    concedes(opponent: &str, taken: u8, house: &str) =>
        "lets {opponent} capture {taken} seeds with {house}", "laisse {opponent} prendre {taken} graines avec {house}";
    threatens(taken: u8, house: &str) =>
        "threatens to capture {taken} seeds with {house}", "menace de prendre {taken} graines avec {house}";
    prepares_next(taken: u8, house: &str) =>
        "prepares to capture {taken} seeds with {house} next move", "prépare la prise de {taken} graines avec {house} au coup suivant";
    prepares(taken: u8, house: &str, moves: usize) =>
        "prepares to capture {taken} seeds with {house}, {moves} moves later",
        "prépare la prise de {taken} graines avec {house}, {moves} coups plus tard";
    feeds(opponent: &str, seeds: &str) => "feeds {opponent} {seeds}", "nourrit {opponent} avec {seeds}";
    builds(house: House, count: u8) =>
        "builds {house} up to {count} seeds, enough to go round the board",
        "porte {house} à {count} graines, de quoi faire le tour";
    fills(house: House) => "makes {house} too full to be captured", "remplit {house}, qui n'est plus prenable";
    last_wait(opponent: &str) =>
        "uses up the last move that gives {opponent} no seed", "épuise le dernier coup qui ne donne rien à {opponent}";
    waits(opponent: &str, moves: usize, s: &str) =>
        "gives {opponent} no seed, with {moves} such move{s} in reserve", "ne donne rien à {opponent}, avec {moves} coup{s} d'attente en réserve";
    targets(house: House) => "puts a seed in {house}, as a target", "sème en {house}, qui devient une cible";
    frees(moves: usize, s: &str) => "makes room for {moves} waiting move{s}", "se ménage {moves} coup{s} d'attente";
    gives(opponent: &str, seeds: &str, kept: u8) =>
        "hands {opponent} {seeds} and keeps {kept} to play with", "donne {seeds} à {opponent} et en garde {kept} à jouer";
    spends(count: u8, house: House) =>
        "spends the {count} seeds of {house} without a capture", "dépense les {count} graines de {house} sans rien prendre";
    exposes(house: House) =>
        "leaves {house} open to capture, with under three seeds", "laisse {house} prenable, avec moins de trois graines";
    no_reserve(opponent: &str) =>
        "leaves no waiting move, so the next must sow into {opponent}'s row", "ne laisse aucun coup d'attente : le suivant sèmera chez {opponent}";
    reserves(opponent: &str, moves: usize, s: &str) =>
        "leaves only {moves} move{s} before seeds must go to {opponent}",
        "ne laisse que {moves} coup{s} avant de devoir semer chez {opponent}";
    waits_longer(moves: usize) => "can keep its seeds at home for {moves} moves", "permet de garder ses graines pendant {moves} coups";
    hurries(opponent: &str, few: usize, s: &str, many: usize) =>
        "leaves {opponent} {few} move{s} before seeds must cross, against {many}",
        "laisse à {opponent} {few} coup{s} avant de devoir donner des graines, contre {many}";
    nets(seeds: &str, moves: usize) =>
        "comes out {seeds} better from the captures of the next {moves} moves",
        "rapporte {seeds} de plus au bilan des {moves} coups suivants";
    retains(seeds: &str, against: u8, moves: usize) =>
        "still has {seeds} in its row after {moves} moves, against {against}",
        "garde encore {seeds} dans son camp après {moves} coups, contre {against}";
    keeps(seeds: &str) => "keeps {seeds} at home", "garde {seeds} dans son camp";
    holds_all(moves: usize) => "gives up no seed in the next {moves} moves", "ne cède aucune graine dans les {moves} coups suivants";
    holds(lost: usize, against: usize, moves: usize) =>
        "gives up {lost} seeds in the next {moves} moves, against {against}", "cède {lost} graines dans les {moves} coups suivants, contre {against}";
}
