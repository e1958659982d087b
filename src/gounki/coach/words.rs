//! The coach's reasons, in English and French.

use super::reason::Reason;
use crate::game::Game;
use crate::gounki::messages::stack_on;
use crate::gounki::messages::{side_name, stack_name};
use crate::gounki::rules::cell::{Cell, each};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::Move;
use crate::gounki::rules::stack::Stack;
use crate::i18n::{Lang, messages};
use crate::play::coach::wording::list;

/// A stack by its height, which is what a capture costs: "square", "double", "triple".
fn noun(lang: Lang, stack: Stack) -> &'static str {
    match stack.height() {
        1 => stack_name(lang, stack),
        2 => "double",
        _ => "triple",
    }
}

/// A phrase with the move for its subject. `position` is the one before it.
pub(super) fn word(reason: Reason, position: &Position, lang: Lang) -> String {
    use Reason::*;
    let enemy: &str = side_name(lang, !position.turn());
    let name = |cell: Cell| noun(lang, position.stack(cell));
    let it = |cell: Cell| stack_on(lang, name(cell), cell);
    let target = |capture: Move| it(capture.route().to());
    match reason {
        Exits => exits(lang),
        TakesLastPiece => takes_last_piece(lang),
        Sacrifices {
            given,
            reply,
            runner,
        } => sacrifices(lang, noun(lang, given), reply, &it(runner)),
        BreaksThrough(cell) => breaks_through(lang, &it(cell)),
        Captures(cell) => captures(lang, &it(cell)),
        CapturesRunner(cell) => captures_runner(lang, &it(cell)),
        Trades(cell) => trades(lang, &it(cell)),
        Stops(cell) => stops(lang, &it(cell)),
        ThreatensExit => threatens_exit(lang),
        OffersTrade(cell) => offers_trade(lang, cell),
        GivesUp(stack, reply) => gives_up(lang, noun(lang, stack), reply),
        Escapes(threat) => escapes(lang, &target(threat), threat),
        Blocks(threat) => blocks(lang, &target(threat), threat),
        Guards(threat) => guards(lang, &target(threat), threat),
        Attacks(cell) => attacks(lang, &it(cell)),
        Builds(stack, cell) => match stack.pace() {
            1 => builds(lang, noun(lang, stack), cell),
            pace => builds_a_runner(lang, noun(lang, stack), cell, pace),
        },
        Develops(cell) => develops(lang, &it(cell)),
        MoreTriples(cells, few) => {
            let places: String = list(each(cells).map(|cell| cell.to_string()), lang);
            match cells.count_ones() {
                1 => a_triple_sooner(lang, &places),
                _ => more_triples(lang, &places, few),
            }
        }
        Splits {
            from,
            lone: (piece, cell),
        } => splits(lang, &it(from), noun(lang, piece), cell),
        Taller(stack, cell) => taller(lang, noun(lang, stack), cell),
        Further(stack, cell, other) => further(lang, noun(lang, stack), cell, other),
        MoreCentral(stack, cell, other) => more_central(lang, noun(lang, stack), cell, other),
        StaysAlone(piece, cell) => stays_alone(lang, noun(lang, piece), cell),
        Undefended(stack, cell) => undefended(lang, &stack_on(lang, noun(lang, stack), cell)),
        Invests { given, reply, next } => invests(lang, noun(lang, given), reply, next),
        Risks(taller, lower) => risks(lang, noun(lang, taller), noun(lang, lower)),
        Escorts(cell) => escorts(lang, &it(cell)),
        CoversMore(one, other) => covers_more(lang, one, other),
        Covers { cell, stack } => covers(lang, cell, &it(stack)),
        Faces(cell) => faces(lang, &it(cell)),
        Approaches { from, ranks } => approaches(lang, name(from), ranks, lang.plural(ranks)),
        PreparesStack(stack, cell) => prepares_stack(lang, noun(lang, stack), cell),
        Supports(cell) => supports(lang, &it(cell)),
        Spreads(cell, count) => spreads(lang, name(cell), count),
        Deploys(cell) => deploys(lang, &it(cell)),
        OnTheEdge(stack, cell) => on_the_edge(lang, noun(lang, stack), cell),
        BreaksUp(cell) => breaks_up(lang, &it(cell)),
        Advances(from) => advances(lang, name(from)),
        Shifts {
            from,
            inwards: true,
        } => centralises(lang, name(from)),
        Shifts { inwards: false, .. } => waits(lang),
        Passes => passes(lang),
        Uncovers(reply) => uncovers(lang, reply.route().to(), reply),
        Admits(stack, cell) => admits(lang, enemy, noun(lang, stack), cell),
        Forestalls(reply) => forestalls(lang, reply.route().to(), reply),
        Invades(stack, cell) => invades(lang, noun(lang, stack), cell),
    }
}

messages! {
    exits() => "leaves the board and wins", "sort du plateau et gagne";
    takes_last_piece() => "captures the last piece and wins", "capture la dernière pièce et gagne";
    sacrifices(name: &str, reply: Move, runner: &str) =>
        "gives up a {name} to {reply}, so that {runner} gets through", "cède un {name} sur {reply} pour que {runner} passe";
    breaks_through(it: &str) => "sends {it} on an unstoppable run", "lance {it} dans une course imparable";
    captures(it: &str) => "captures {it}", "capture {it}";
    captures_runner(it: &str) => "captures {it} before it exits", "capture {it} avant qu'il ne sorte";
    trades(it: &str) => "captures {it} in an exchange", "capture {it} dans un échange";
    stops(it: &str) => "keeps {it} from exiting", "arrête {it} avant la sortie";
    threatens_exit() => "threatens to exit", "menace de sortir";
    offers_trade(cell: Cell) => "offers an exchange on {cell}", "propose un échange en {cell}";
    gives_up(name: &str, reply: Move) => "gives up a {name} to {reply}", "abandonne un {name} sur {reply}";
    escapes(it: &str, threat: Move) => "saves {it} from {threat}", "met {it} à l'abri de {threat}";
    blocks(it: &str, threat: Move) => "shields {it} from {threat}", "abrite {it} de {threat}";
    guards(it: &str, threat: Move) => "guards {it} against {threat}", "protège {it} contre {threat}";
    attacks(it: &str) => "attacks {it}", "attaque {it}";
    builds(name: &str, cell: Cell) => "builds a {name} on {cell}", "forme un {name} en {cell}";
    builds_a_runner(name: &str, cell: Cell, pace: usize) =>
        "builds a {name} on {cell} that moves {pace} cells a turn", "forme en {cell} un {name} à {pace} cases par coup";
    develops(it: &str) => "brings {it} into play from the home rank", "met en jeu {it}, resté au fond";
    a_triple_sooner(cell: &str) => "gets a triple sooner, on {cell}", "obtient un triple plus tôt, en {cell}";
    more_triples(cells: &str, few: u32) =>
        "gets triples on {cells} within three moves, against {few}",
        "obtient des triples en {cells} en trois coups au plus, contre {few}";
    splits(it: &str, name: &str, cell: Cell) =>
        "splits {it}, and leaves a lone {name} on {cell}", "divise {it}, et laisse un {name} isolé en {cell}";
    taller(name: &str, cell: Cell) => "leaves a taller stack on {cell}, a {name}", "laisse en {cell} une pile plus haute, un {name}";
    further(name: &str, cell: Cell, other: Cell) =>
        "gets a {name} to {cell}, nearer the exit than {other}", "place un {name} en {cell}, plus près de la sortie que {other}";
    more_central(name: &str, cell: Cell, other: Cell) =>
        "gets a {name} to {cell}, nearer the centre than {other}", "place un {name} en {cell}, plus près du centre que {other}";
    stays_alone(name: &str, cell: Cell) =>
        "spends a move on a lone {name}, which joins no stack on {cell}", "perd un temps avec un {name} seul, qui ne rejoint aucune pile en {cell}";
    undefended(it: &str) => "leaves {it} without a defender", "laisse {it} sans défenseur";
    invests(name: &str, reply: Move, next: Move) =>
        "gives up a {name} to {reply}, to go on with {next}", "cède un {name} sur {reply} pour poursuivre par {next}";
    risks(taller: &str, lower: &str) =>
        "captures with a {taller}, which can be taken back, where a {lower} would do",
        "capture avec un {taller}, qui peut être repris, là où un {lower} suffirait";
    escorts(it: &str) => "prepares the run of {it}", "prépare la course que fera {it}";
    covers_more(one: Cell, other: Cell) =>
        "guards {one} and {other}, so that no enemy lands there for free", "garde {one} et {other}, où l'adversaire ne peut plus venir sans risque";
    covers(cell: Cell, it: &str) => "guards {cell}, where {it} could land", "garde {cell}, où {it} pouvait venir";
    faces(it: &str) => "brings a defender in front of {it}", "amène un défenseur devant {it}";
    approaches(name: &str, ranks: usize, s: &str) =>
        "brings a {name} within {ranks} rank{s} of exiting range", "amène un {name} à {ranks} rangée{s} de la zone de sortie";
    prepares_stack(name: &str, cell: Cell) => "prepares a {name} on {cell}", "prépare un {name} en {cell}";
    supports(it: &str) => "backs up {it}", "soutient {it}";
    spreads(name: &str, count: u32) =>
        "deploys a {name} to guard {count} more cells", "déploie un {name} pour garder {count} cases de plus";
    deploys(it: &str) => "deploys {it}", "déploie {it}";
    on_the_edge(name: &str, cell: Cell) =>
        "puts a {name} on {cell}, at the side, where it reaches fewer cells", "place un {name} en {cell}, au bord, d'où il atteint moins de cases";
    breaks_up(it: &str) => "breaks {it} into slower pieces", "disperse {it} en pièces plus lentes";
    advances(name: &str) => "gains ground with a {name}", "gagne du terrain avec un {name}";
    centralises(name: &str) => "moves a {name} towards the centre", "rapproche un {name} du centre";
    waits() => "waits with a step aside", "attend par un pas de côté";
    passes() => "passes the turn by a bounce", "passe le tour par un rebond";
    uncovers(cell: Cell, reply: Move) =>
        "stops guarding {cell}, so that {reply} comes for free", "ne garde plus {cell}, ce qui permet {reply}";
    admits(enemy: &str, name: &str, cell: Cell) =>
        "lets {enemy} bring a {name} as far as {cell}", "laisse {enemy} amener un {name} jusqu'en {cell}";
    forestalls(cell: Cell, reply: Move) => "guards {cell} against {reply}", "garde {cell} contre {reply}";
    invades(name: &str, cell: Cell) => "prepares to bring a {name} as far as {cell}", "prépare l'arrivée d'un {name} en {cell}";
}
