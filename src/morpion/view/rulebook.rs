//! The text of `--rules`, with its diagrams.

use super::board::{BoardView, Mark, row_label};
use super::{goal, paragraph};
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::play::view::View;
use crate::terminal::rulebook::Rulebook;
use crate::terminal::style::{self, DisplayOptions, Line, Notation};

/// An overline, a double four and a double three.
const FOULS: [&str; 10] = [
    "XX.XXXO",
    ".........X",
    ".........X",
    ".........X",
    "....OXXX",
    "..X",
    "..X",
    "...XX",
    "",
    "",
];

pub(crate) fn rules(variant: Variant, display: DisplayOptions) -> Vec<Line> {
    let lang: Lang = display.lang;
    let length: String = match variant.rule() {
        Rule::Freestyle => freestyle(lang),
        Rule::Exact => exact(lang),
        Rule::Renju => renju(lang),
    };
    let label = |row: usize| row_label(row, 8, display.notation);
    let rulebook: Rulebook = Rulebook::default()
        .title("Morpion")
        .paragraph(&turns(lang, variant.size(), &goal(variant, lang)))
        .figure(diagram(
            Variant::SMALL,
            &["XO.", ".XO", "..X"],
            None,
            &won(lang),
            display,
        ))
        .paragraph(&match display.notation {
            Notation::Numbers => cells(lang),
            Notation::Letters => lettered_cells(lang),
        })
        .figure(diagram(
            Variant::SMALL,
            &[],
            Some(Cell::at(1, 2)),
            &named_cell(lang),
            display,
        ))
        .paragraph(&format!("{} {length}", variants(lang)))
        .figure(diagram(
            Variant::new(8).unwrap_or_default(),
            &["", ".OXXXX", "", "..OOO", "", "..XXXX"],
            None,
            &threats(lang, &label(1), &label(3), &label(5)),
            display,
        ));
    if variant.rule() != Rule::Renju {
        return rulebook.into_lines();
    }
    let board: Variant = Variant::new(FOULS.len())
        .unwrap_or_default()
        .with_rule(Rule::Renju);
    let name = |row: usize, col: usize| {
        Position::new(board).write_for_people(Cell::at(row, col), display.notation)
    };
    let caption: String = fouls(lang, &name(0, 2), &name(4, 9), &name(7, 2));
    rulebook
        .paragraph(&forbidden_points(lang))
        .figure(diagram(board, &FOULS, None, &caption, display))
        .into_lines()
}

/// A board, whose rows may be cut short, with a caption beside it.
fn diagram(
    variant: Variant,
    rows: &[&str],
    shown: Option<Cell>,
    caption: &str,
    display: DisplayOptions,
) -> Vec<Line> {
    let stones = |letter: char| -> CellSet {
        let cells = rows.iter().enumerate().flat_map(|(row, text)| {
            text.match_indices(letter)
                .map(move |(col, _)| Cell::at(row, col))
        });
        cells.collect()
    };
    let position: Position = Position::with_stones(variant, ['X', 'O'].map(stones), Side::First);
    let mut view: BoardView = BoardView::new(&position);
    shown
        .into_iter()
        .for_each(|cell| view.mark(cell, Mark::Advice));
    let caption: Vec<Line> = paragraph(style::wrap(caption, 52));
    style::beside(view.draw(display), &caption, 3)
}

messages! {
    turns(size: usize, goal: &str) =>
        "X and O take turns to put a stone on an empty cell of a {size}x{size} board, X first. Stones never move. \
         The first to get {goal} wins: along a row, a column or a diagonal, with no gap. \
         A full board with no such line is a draw.",
        "X et O posent tour à tour un pion sur une case vide d'un plateau de {size}x{size}, en commençant par X. \
         Les pions ne bougent jamais. Le premier qui obtient {goal} gagne : sur une ligne, une colonne ou une \
         diagonale, sans trou. Si le plateau se remplit sans alignement, la partie est nulle.";
    won() => "On 3x3, X has won along a diagonal.", "Sur 3x3, X a gagné sur une diagonale.";
    cells() =>
        "A cell is its row, then its column, both counted from 0 as the board is labelled. \
         A letter for the column and a number from 1 at the bottom work too.",
        "Une case se note par sa ligne, puis sa colonne, comptées depuis 0 comme sur le plateau. \
         On peut aussi donner une lettre pour la colonne et un numéro compté depuis 1 en bas.";
    lettered_cells() =>
        "A cell is the letter of its column, then the number of its row, as the board is labelled. \
         Its row and its column, counted from 0 at the top left, work too.",
        "Une case se note par la lettre de sa colonne, puis le numéro de sa ligne, comme sur le plateau. \
         On peut aussi donner sa ligne et sa colonne, comptées depuis 0 en haut à gauche.";
    named_cell() => "This cell is 1 2, or 1,2, or c2.", "Cette case se note 1 2, ou 1,2, ou c2.";
    variants() =>
        "--size 19 is five in a row; any size from 3 to 26 is played, and --connect sets the winning length.",
        "Avec --size 19, il faut aligner cinq pions ; toute taille de 3 à 26 est permise, et --connect fixe la longueur gagnante.";
    freestyle() =>
        "A longer line wins too, unless you choose --rule exact. Clubs play --rule renju, which restrains X.",
        "Un alignement plus long gagne aussi, sauf avec --rule exact. Les clubs jouent avec --rule renju, qui bride X.";
    renju() =>
        "Under --rule renju, now in force, a longer line wins for O alone.",
        "Avec --rule renju, la règle en vigueur, un alignement plus long ne gagne que pour O.";
    forbidden_points() =>
        "Renju forbids X a stone that makes six or more in a row, two fours or two open threes, unless it also \
         makes exactly five. A three counts only if X would be allowed to make it an open four. O may play \
         anywhere, and wins with a four that X may not block. If only forbidden points remain, X passes.",
        "Le renju interdit à X tout pion qui en aligne six ou plus, ou qui forme deux quatre ou deux trois ouverts, \
         sauf s'il en aligne aussi exactement cinq. Un trois ne compte que si X aurait le droit d'en faire un quatre \
         ouvert. O joue où il veut, et gagne par un quatre que X n'a pas le droit de bloquer. S'il ne reste que \
         des cases interdites, X passe.";
    fouls(overline: &str, fours: &str, threes: &str) =>
        "A ! marks a forbidden point.\n\
         {overline} would make an overline.\n\
         {fours} would make a double four.\n\
         {threes} would make a double three.",
        "Un ! marque une case interdite.\n\
         {overline} formerait un alignement trop long.\n\
         {fours} formerait un double quatre.\n\
         {threes} formerait un double trois.";
    exact() =>
        "Under --rule exact, now in force, a longer line is legal but does not win.",
        "Avec --rule exact, la règle en vigueur, un alignement plus long est permis mais ne gagne pas.";
    threats(four: &str, three: &str, open: &str) =>
        "Five in a row is won by threats.\n\
         Row {four} is a four: it must be blocked at once.\n\
         Row {three} is an open three: left alone, it becomes an open four.\n\
         Row {open} is an open four: it wins at either end.\n\
         Look for a move that makes two threats at once.",
        "À cinq pions, on gagne par les menaces.\n\
         Ligne {four}, un quatre : il faut le bloquer aussitôt.\n\
         Ligne {three}, un trois ouvert : laissé libre, il devient un quatre ouvert.\n\
         Ligne {open}, un quatre ouvert : il gagne d'un côté ou de l'autre.\n\
         Cherchez le coup qui crée deux menaces à la fois.";
}
