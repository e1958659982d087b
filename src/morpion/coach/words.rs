//! The coach's reasons, in English and French. Only five in a row has fours, threes and twos.

use super::reason::Reason;
use crate::game::Game;
use crate::i18n::{Lang, messages};
use crate::morpion::engine::shape::Shape;
use crate::morpion::messages as say;
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::diagram::letter;
use crate::morpion::rules::position::Position;
use crate::play::view::View;
use crate::terminal::style::DisplayOptions;

/// A phrase with the move for its subject. `position` is the one before it.
pub(super) fn word(reason: Reason, position: &Position, display: DisplayOptions) -> String {
    use Reason::*;
    let (lang, them): (Lang, char) = (display.lang, letter(!position.turn()));
    let is_five: bool = position.variant().connect() == 5;
    let name = |cell: Cell| position.write_for_people(cell, display.notation);
    match reason {
        Wins => wins(lang, position.variant().connect()),
        WinsByOverline(length) => wins_by_overline(lang, length),
        Overline(length) => say::overline(lang, length),
        OverlineAt(cell, length) => overline_at(lang, &name(cell), length),
        Spoils(stone) => spoils(lang, &name(stone), position.variant().connect()),
        Blocks => blocks(lang, them),
        LetsWin(cell) => lets_win(lang, them, &name(cell)),
        MayNotBlock(cell) => may_not_block(lang, them, &name(cell)),
        Passes => passes(lang),
        Unblockable(cell, foul) => unblockable(lang, them, &name(cell), foul.name().get(lang)),
        LaysTrap(cell) => lays_trap(lang, them, &name(cell)),
        LeavesTrap(cell) => leaves_trap(lang, them, &name(cell)),
        AvoidsTrap(cell) => avoids_trap(lang, them, &name(cell)),
        OpenFour if is_five => open_four(lang),
        OpenFour | TwoWaysToWin => two_ways_to_win(lang),
        FourThree => four_three(lang),
        SeriesOfFours(_) if is_five => series_of_fours(lang),
        SeriesOfFours(cell) => series_of_threats(lang, them, &name(cell)),
        Four(cell) if is_five => four(lang, them, &name(cell)),
        Four(cell) => threatens(lang, &name(cell)),
        StopsOpenThree => stops_open_three(lang, them),
        StopsFork(cell) => stops_fork(lang, them, &name(cell)),
        LetsFork(cell) => lets_fork(lang, them, &name(cell)),
        TwoThrees if is_five => two_threes(lang),
        OpenThree if is_five => open_three(lang),
        TwoThrees | OpenThree => prepares_fork(lang),
        StopsDoubleThreat(cell) => stops_double_threat(lang, them, &name(cell)),
        PreparesDoubleThreat(cell) => prepares_double_threat(lang, &name(cell)),
        OpenTwos(count) => open_twos(lang, count),
        Joins(Shape::Three, _) if is_five => three(lang),
        Joins(Shape::OpenTwo, stone) if is_five => open_two(lang, &name(stone)),
        Joins(_, stone) => joins(lang, &name(stone)),
        Cuts(Shape::Four, stone) if is_five => cuts_three(lang, them, &name(stone)),
        Cuts(Shape::OpenThree, stone) if is_five => cuts_open_two(lang, them, &name(stone)),
        Cuts(_, stone) => cuts(lang, them, &name(stone)),
        Centre => centre(lang),
        Corner => corner(lang),
        Apart => apart(lang),
        Dead => dead(lang),
        MoreLines(many, few) => more_lines(lang, many, lang.plural(many), few),
        FewerLines(0, _) => no_line(lang, them),
        FewerLines(few, many) => fewer_lines(lang, them, few, lang.plural(few), many),
        Attacks([first, next]) => attacks(lang, &name(first), &name(next)),
        AllowsAttack([first, next]) => allows_attack(lang, them, &name(first), &name(next)),
        Touches(stone) => touches(lang, &name(stone)),
        Strays(steps) => strays(lang, steps),
        MoreRoom => more_room(lang),
        Edge => edge(lang),
        TakesItFirst => wanted_cell(lang, them),
        SpendsAThreat(block) => spends_a_threat(lang, them, &name(block)),
        PreparesThreat(cell) => prepares_threat(lang, &name(cell)),
    }
}

messages! {
    wins(connect: usize) => "makes {connect} in a row", "aligne {connect} pions";
    wins_by_overline(length: usize) => "wins with {length} in a row", "gagne en alignant {length} pions";
    overline_at(cell: &str, length: usize) =>
        "cannot win at {cell}, which would make {length} in a row", "ne peut pas gagner en {cell}, qui alignerait {length} pions";
    spoils(stone: &str, connect: usize) =>
        "spoils its own line through {stone}, as more than {connect} in a row does not win",
        "gâche sa propre ligne passant par {stone}, car aligner plus de {connect} pions ne gagne pas";
    blocks(them: char) => "blocks the line that {them} would complete", "bloque l'alignement que {them} allait achever";
    lets_win(them: char, cell: &str) => "leaves {them} a win at {cell}", "laisse {them} gagner en {cell}";
    may_not_block(them: char, cell: &str) =>
        "cannot stop {them}'s win at {cell}, a forbidden point", "ne peut pas empêcher {them} de gagner en {cell}, case interdite";
    passes() => "passes, as every empty cell is forbidden", "passe, toute case vide étant interdite";
    unblockable(them: char, cell: &str, foul: &str) =>
        "makes a four that {them} may not block, as {cell} would be {foul}",
        "forme un quatre que {them} n'a pas le droit de bloquer, car {cell} ferait {foul}";
    lays_trap(them: char, cell: &str) =>
        "prepares a four that {them} may not block, as {cell} is forbidden",
        "prépare un quatre que {them} n'aura pas le droit de bloquer, {cell} étant interdite";
    leaves_trap(them: char, cell: &str) =>
        "lets {them} make a four through the forbidden point {cell}", "laisse {them} former un quatre passant par la case interdite {cell}";
    avoids_trap(them: char, cell: &str) =>
        "keeps {them} from making a four through the forbidden point {cell}",
        "empêche {them} de former un quatre passant par la case interdite {cell}";
    open_four() => "makes an open four", "forme un quatre ouvert";
    two_ways_to_win() => "makes two ways to win at once", "crée deux façons de gagner à la fois";
    four_three() => "makes a four and an open three", "forme un quatre et un trois ouvert";
    series_of_fours() => "starts a winning series of fours", "lance une suite de quatre gagnante";
    series_of_threats(them: char, cell: &str) =>
        "starts a series of threats by forcing {them} to {cell}", "lance une série de menaces en forçant {them} à jouer {cell}";
    four(them: char, cell: &str) =>
        "makes a four that {them} must block at {cell}", "forme un quatre que {them} doit bloquer en {cell}";
    threatens(cell: &str) => "threatens to win at {cell}", "menace de gagner en {cell}";
    stops_open_three(them: char) => "stops {them}'s open three", "bloque le trois ouvert de {them}";
    stops_fork(them: char, cell: &str) =>
        "keeps {them} from making two ways to win at {cell}", "empêche {them} de créer deux façons de gagner en {cell}";
    lets_fork(them: char, cell: &str) =>
        "lets {them} make two ways to win at {cell}", "laisse {them} créer deux façons de gagner en {cell}";
    two_threes() => "makes two open threes", "forme deux trois ouverts";
    open_three() => "makes an open three", "forme un trois ouvert";
    prepares_fork() => "prepares two ways to win", "prépare deux façons de gagner";
    stops_double_threat(them: char, cell: &str) =>
        "stops {them}'s double threat at {cell}", "pare la double menace de {them} en {cell}";
    prepares_double_threat(cell: &str) => "prepares a double threat at {cell}", "prépare une double menace en {cell}";
    open_twos(count: usize) => "makes open twos on {count} lines", "forme un deux ouvert sur {count} lignes";
    three() => "lines up three stones for a four", "met trois pions en ligne en vue d'un quatre";
    open_two(stone: &str) => "makes an open two with {stone}", "forme un deux ouvert avec {stone}";
    joins(stone: &str) => "prepares a line with {stone}", "prépare un alignement avec {stone}";
    cuts_three(them: char, stone: &str) => "blocks {them}'s three through {stone}", "bloque le trois de {them} passant par {stone}";
    cuts_open_two(them: char, stone: &str) =>
        "blocks {them}'s open two through {stone}", "bloque le deux ouvert de {them} passant par {stone}";
    cuts(them: char, stone: &str) => "hinders {them}'s line through {stone}", "gêne la ligne de {them} passant par {stone}";
    centre() => "takes the centre, with room in every direction", "prend le centre, avec de la place en tous sens";
    corner() => "takes a corner", "prend un coin";
    apart() => "starts a line of its own", "ouvre une nouvelle ligne";
    edge() => "stands near the edge, where fewer lines fit", "reste près du bord, où tiennent moins de lignes";
    prepares_threat(cell: &str) => "prepares a threat at {cell}", "prépare une menace en {cell}";
    more_lines(many: usize, s: &str, few: usize) =>
        "has {many} line{s} where one more stone makes a threat, against {few}",
        "garde {many} ligne{s} où un pion de plus crée une menace, contre {few}";
    no_line(them: char) => "leaves {them} no line to make a threat on", "ne laisse à {them} aucune ligne où menacer";
    fewer_lines(them: char, few: usize, s: &str, many: usize) =>
        "leaves {them} {few} line{s} to make a threat on, against {many}", "laisse à {them} {few} ligne{s} où menacer, contre {many}";
    attacks(first: &str, next: &str) =>
        "takes the attack, with threats at {first} and then {next}", "prend l'initiative, avec des menaces en {first} puis en {next}";
    allows_attack(them: char, first: &str, next: &str) =>
        "lets {them} attack, with threats at {first} and then {next}", "laisse {them} attaquer, avec des menaces en {first} puis en {next}";
    touches(stone: &str) => "stays in contact, next to {stone}", "reste au contact, à côté de {stone}";
    strays(steps: usize) =>
        "stands {steps} cells from the nearest stone, out of the play", "reste à {steps} cases du pion le plus proche, hors du jeu";
    more_room() => "is further from the edge, with more room for lines", "reste plus loin du bord, avec plus de place pour aligner";
    dead() => "fills a cell that neither side can use", "occupe une case inutile aux deux camps";
    wanted_cell(them: char) => "takes the cell that {them} wants next", "prend la case que {them} convoite";
    spends_a_threat(them: char, block: &str) =>
        "spends a threat, which {them} simply blocks at {block}", "dépense une menace, que {them} pare aussitôt en {block}";
}
