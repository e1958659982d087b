//! The coach's reasons, in English and French.

use super::features::Capture;
use super::reason::Reason;
use crate::awale::messages::{seeds, side_name};
use crate::awale::rules::board::House;
use crate::awale::rules::variant::Ending;
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::coach::wording::list;

/// A phrase with a move of `side` for its subject.
pub(super) fn word(reason: Reason, side: Side, lang: Lang) -> String {
    use Reason::*;
    let opponent: &str = side_name(lang, !side);
    let source = |capture: Capture| match capture.laps() {
        true => large_house(lang, capture.house, capture.sown),
        false => capture.house.to_string(),
    };
    let prey = |capture: Capture| {
        let houses: Vec<String> = capture.prey().map(|house| house.to_string()).collect();
        match &houses[..] {
            [house] => one_house(lang, house),
            _ => list(houses, lang),
        }
    };
    let haul = |capture: Capture| seeds_from(lang, capture.taken, &prey(capture));
    let blow = |capture: Capture| with(lang, &haul(capture), &source(capture));
    let later = |moves: usize| match moves {
        1 => next_move(lang),
        _ => moves_later(lang, moves),
    };
    match reason {
        Ends(Ending::Majority, [own, _]) => reaches_majority(lang, own),
        Ends(Ending::Repetition, [own, other]) => repeats(lang, own, other),
        Ends(Ending::Starvation, [own, other]) => starves(lang, opponent, own, other),
        Captures { capture, reply } => {
            let deed: String = match capture.laps() {
                true => captures_by_a_lap(lang, &haul(capture), capture.sown),
                false => captures(lang, &haul(capture)),
            };
            match reply {
                0 => deed,
                _ => trades(lang, &deed, opponent, reply),
            }
        }
        Sacrifices { given, regained } => {
            sacrifices(lang, given.taken, given.house, &blow(regained))
        }
        Defends { threat, left } => match left {
            None => parries(lang, opponent, &blow(threat)),
            Some(left) if left.house == threat.house => {
                softens(lang, opponent, threat.house, threat.taken, left.taken)
            }
            Some(left) => diverts(lang, opponent, &blow(threat), left.house, left.taken),
        },
        Opens(capture) => opens(lang, &prey(capture), &source(capture), capture.taken),
        OpensLeast(capture) => opens_least(lang, capture.taken, capture.house),
        Threatens(capture) => threatens(lang, &blow(capture)),
        Prepares { capture, moves } => prepares(lang, &blow(capture), &later(moves)),
        Loses { capture, moves } => loses(lang, opponent, &blow(capture), &later(moves + 1)),
        Spares(capture) => spares(lang, &prey(capture)),
        AloneIsSafe => alone_is_safe(lang, opponent),
        IsSafe => is_safe(lang, opponent),
        SetsTrap(reply, capture) => sets_trap(lang, opponent, reply, &blow(capture)),
        Feeds(given) => feeds(lang, opponent, &seeds(lang, given)),
        Builds(house, count) if house.owner() == side => builds(lang, house, count),
        Builds(house, count) => builds_theirs(lang, opponent, house, count),
        Overloads(house, count) => overloads(lang, house, count, side_name(lang, !house.owner())),
        Spends(house, count) => spends(lang, count, house),
        Gives(house, count) => gives(lang, house, opponent, count),
        Keeps(house, count) => keeps(lang, house, &seeds(lang, count.into())),
        Fills(house) => fills(lang, house),
        Exposes(house, count) => exposes(lang, house, &seeds(lang, count.into()), opponent),
        Waits(0) => last_wait(lang),
        Waits(moves) => waits(lang, moves, lang.plural(moves)),
        Race { own, theirs } if own < theirs => runs_out(lang, side_name(lang, side), own, theirs),
        Race { own, theirs } => runs_out(lang, opponent, theirs, own),
    }
}

messages! {
    large_house(house: House, sown: u8) => "{house} (a house of {sown})", "{house} (une case de {sown})";
    one_house(house: &str) => "house {house}", "{house}";
    seeds_from(taken: u8, prey: &str) => "{taken} seeds from {prey}", "{taken} graines en {prey}";
    with(haul: &str, house: &str) => "{haul} with {house}", "{haul} avec {house}";
    next_move() => " next move", " au coup suivant";
    moves_later(moves: usize) => ", {moves} moves later", ", {moves} coups plus tard";
    reaches_majority(store: u8) =>
        "brings the store to {store} seeds and wins", "porte le grenier à {store} graines et gagne";
    repeats(own: u8, other: u8) =>
        "ends the game by repetition, {own}-{other}", "termine la partie par répétition, {own}-{other}";
    starves(opponent: &str, own: u8, other: u8) =>
        "leaves {opponent} no move, which ends the game {own}-{other}",
        "laisse {opponent} sans coup, ce qui finit la partie {own}-{other}";
    captures(haul: &str) => "captures {haul}", "prend {haul}";
    captures_by_a_lap(haul: &str, sown: u8) =>
        "captures {haul} by sowing a house of {sown}", "prend {haul} en semant une case de {sown}";
    trades(deed: &str, opponent: &str, given: u8) =>
        "{deed} ({opponent} then takes {given})", "{deed} ({opponent} en reprend {given})";
    sacrifices(given: u8, reply: House, blow: &str) =>
        "gives up {given} seeds to {reply}, to capture {blow}", "cède {given} graines à {reply} pour prendre {blow}";
    parries(opponent: &str, blow: &str) =>
        "stops {opponent} from capturing {blow}", "empêche {opponent} de prendre {blow}";
    softens(opponent: &str, house: House, threat: u8, left: u8) =>
        "cuts {opponent}'s capture with {house} from {threat} seeds to {left}",
        "ramène de {threat} graines à {left} ce que {opponent} peut prendre avec {house}";
    diverts(opponent: &str, blow: &str, house: House, left: u8) =>
        "stops {opponent} from capturing {blow} ({house} can take {left})",
        "empêche {opponent} de prendre {blow} ({house} peut en prendre {left})";
    opens(prey: &str, house: &str, taken: u8) =>
        "leaves {prey} open to {house}, for {taken} seeds", "permet à {house} de prendre {taken} graines en {prey}";
    opens_least(taken: u8, house: House) =>
        "gives up {taken} seeds to {house}, where no move gives up fewer", "cède {taken} graines à {house}, et aucun coup n'en cède moins";
    threatens(blow: &str) => "threatens to capture {blow}", "menace de prendre {blow}";
    prepares(blow: &str, when: &str) => "prepares to capture {blow}{when}", "prépare la prise de {blow}{when}";
    loses(opponent: &str, blow: &str, when: &str) =>
        "lets {opponent} capture {blow}{when}", "laisse {opponent} prendre {blow}{when}";
    spares(prey: &str) => "avoids the capture of {prey}", "évite la prise en {prey}";
    alone_is_safe(opponent: &str) =>
        "is the one move that leaves {opponent} nothing to capture", "est le seul à ne rien laisser à prendre à {opponent}";
    is_safe(opponent: &str) => "leaves {opponent} nothing to capture", "ne laisse rien à prendre à {opponent}";
    sets_trap(opponent: &str, reply: House, blow: &str) =>
        "is ready to capture {blow} if {opponent} plays {reply}", "permet de prendre {blow} si {opponent} joue {reply}";
    feeds(opponent: &str, seeds: &str) => "feeds {opponent} {seeds}", "nourrit {opponent} avec {seeds}";
    builds(house: House, count: u8) =>
        "builds house {house} up to {count} seeds, enough to go round the board",
        "porte {house} à {count} graines, de quoi faire le tour";
    builds_theirs(opponent: &str, house: House, count: u8) =>
        "builds {opponent}'s house {house} up to {count} seeds, enough to go round the board",
        "porte la case {house} de {opponent} à {count} graines, de quoi faire le tour";
    overloads(house: House, count: u8, target: &str) =>
        "overloads house {house}, whose {count} seeds now overshoot {target}'s row",
        "surcharge {house}, dont les {count} graines dépassent maintenant le camp de {target}";
    spends(count: u8, house: House) =>
        "spends the {count} seeds of house {house} without a capture", "dépense les {count} graines de {house} sans rien prendre";
    gives(house: House, opponent: &str, count: u8) =>
        "empties house {house} too soon, which gives {opponent} {count} more seeds to play with",
        "vide {house} trop tôt, ce qui donne à {opponent} {count} graines de plus à jouer";
    keeps(house: House, seeds: &str) => "saves house {house} ({seeds}) for later", "garde {house} ({seeds}) pour plus tard";
    fills(house: House) => "makes house {house} too full to be captured", "remplit {house}, qui n'est plus prenable";
    exposes(house: House, seeds: &str, opponent: &str) =>
        "leaves only {seeds} in house {house}, a target for {opponent}", "laisse seulement {seeds} en {house}, une cible pour {opponent}";
    last_wait() => "keeps its seeds at home, as the last waiting move", "garde ses graines dans son camp, par un dernier coup d'attente";
    waits(moves: usize, s: &str) =>
        "keeps its seeds at home ({moves} more waiting move{s} in hand)", "garde ses graines dans son camp (encore {moves} coup{s} d'attente)";
    runs_out(side: &str, few: usize, many: usize) =>
        "makes {side} the first to run out of waiting moves ({few} against {many})",
        "laisse {side} à court de coups d'attente le premier ({few} contre {many})";
}
