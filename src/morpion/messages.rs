//! What morpion says, in English and French.

use super::rules::cell::Cell;
use super::rules::diagram::{PositionError, letter};
use super::rules::notation::{MoveError, write_lettered};
use super::rules::renju::Foul;
use super::rules::variant::{Variant, VariantError};
use crate::i18n::{Lang, Localize, Phrase, english_errors, excerpt, messages};

/// The sign of a forbidden point on the board.
pub(super) const FORBIDDEN: char = '!';

messages! {
    goal(connect: usize) => "{connect} in a row", "{connect} pions alignés";
    exact_goal(connect: usize) => "exactly {connect} in a row", "exactement {connect} pions alignés";
    welcome(goal: &str, row: usize, col: usize) =>
        "Get {goal}. Type a row, then a column: {row}\u{a0}{col}.",
        "Il faut {goal}. Tapez une ligne, puis une colonne\u{a0}: {row}\u{a0}{col}.";
    lettered_welcome(goal: &str, cell: &str) =>
        "Get {goal}. Type a cell, such as {cell}.", "Il faut {goal}. Tapez une case, comme {cell}.";
    larger_game() => "--size 19 is five in a row.", "Avec --size 19, il en faut 5.";
    to_play(seat: &str) => "{seat} to play", "À {seat} de jouer";
    last_move(side: char, cell: &str) => "Last move: {side} {cell}", "Dernier coup : {side} {cell}";
    legend_last() => "last move", "dernier coup";
    legend_hint() => "hint", "indice";
    legend_line() => "winning line", "alignement";
    legend_forbidden() => "forbidden to X", "interdit à X";
    marks_forbidden(sign: char) =>
        "Cells marked\u{a0}{sign} are forbidden to X.", "Les cases marquées d'un\u{a0}{sign} sont interdites à X.";
    must_pass() =>
        "Only forbidden points remain: X passes by choosing any of them.",
        "Il ne reste que des cases interdites : X passe en choisissant l'une d'elles.";
    passes() => "so passes, as every empty cell is forbidden", "passe ainsi son tour, toute case vide étant interdite";
    overline(length: usize) => "makes {length} in a row without winning", "aligne {length} pions sans gagner";
    wins(winner: char, cells: &str) => "{winner} wins with the line {cells}.", "{winner} gagne avec l'alignement {cells}.";
    draw() => "Draw: the board is full.", "Partie nulle : le plateau est plein.";
    new_game() =>
        "New game? 3 for 3x3, 19 for 19x19, y for the same, q to leave:",
        "Nouvelle partie ? 3 pour 3x3, 19 pour 19x19, o pour la même, q quitte :";

    malformed_move(text: &str) =>
        "\"{text}\" is not a cell: give the row, then the column, as in 1,2",
        "« {text} » n'est pas une case : donnez la ligne, puis la colonne, par exemple 1,2";
    off_board(text: &str, last: usize) =>
        "{text} is off the board: rows and columns run from 0 to {last}",
        "{text} est hors du plateau : lignes et colonnes vont de 0 à {last}";
    malformed_in_letters(text: &str) =>
        "\"{text}\" is not a cell: give a letter, then a number, as in c2",
        "« {text} » n'est pas une case : donnez une lettre, puis un numéro, par exemple c2";
    off_board_in_letters(text: &str, last: &str) =>
        "{text} is off the board: cells run from a1 to {last}", "{text} est hors du plateau : les cases vont de a1 à {last}";
    taken(cell: &str, owner: char) =>
        "{cell} is taken by {owner}: choose an empty cell",
        "la case {cell} est prise par {owner} : choisissez une case vide";
    forbidden(cell: &str, foul: &str) =>
        "{cell} is forbidden to X: it makes {foul}", "la case {cell} est interdite à X : elle forme {foul}";
    game_over() => "the game is over", "la partie est finie";

    bad_size(size: usize) =>
        "a board has from 3 to 26 rows, not {size}",
        "un plateau a de 3 à 26 lignes, pas {size}";
    bad_connect(connect: usize, size: usize) =>
        "on this board a winning line has from 2 to {size} stones, not {connect}",
        "sur ce plateau, un alignement gagnant compte de 2 à {size} pions, pas {connect}";
    renju_needs_five(connect: usize) =>
        "renju is five in a row, on 5x5 or more: it cannot be played with {connect} in a row",
        "le renju se joue à cinq pions alignés, sur 5x5 au moins : il ne peut pas se jouer à {connect}";

    row_count(found: usize, size: usize) =>
        "expected {size} rows, found {found}",
        "il faut {size} lignes, or il y en a {found}";
    bad_row(text: &str, size: usize) =>
        "expected a row of {size} cells, each \".\", \"X\" or \"O\"; found \"{text}\"",
        "« {text} » n'est pas une ligne de {size} cases, chacune « . », « X » ou « O »";
    uneven_stones(crosses: usize, noughts: usize) =>
        "impossible position: {crosses} X and {noughts} O, where X has as many as O or one more",
        "position impossible : {crosses} X et {noughts} O, alors que X en a autant que O ou un de plus";
    not_their_turn(crosses: usize, noughts: usize, side: char) =>
        "impossible position: with {crosses} X and {noughts} O, it cannot be {side}'s turn",
        "position impossible : avec {crosses} X et {noughts} O, ce ne peut pas être à {side} de jouer";
    played_on(winner: char) =>
        "impossible position: stones were played after {winner} had won",
        "position impossible : des pions ont été joués après la victoire de {winner}";
}

impl Localize for MoveError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            MoveError::Malformed(text) => malformed_move(lang, &excerpt(text)),
            MoveError::OffBoard { text, size } => off_board(lang, &excerpt(text), size - 1),
            MoveError::Taken(cell, owner) => taken(lang, &cell.to_string(), letter(*owner)),
            MoveError::GameOver => game_over(lang),
            MoveError::Forbidden(cell, foul) => {
                forbidden(lang, &cell.to_string(), foul.name().get(lang))
            }
        }
    }
}

impl Foul {
    /// What the stone makes.
    pub(super) const fn name(self) -> Phrase {
        match self {
            Foul::Overline => Phrase::new(
                "an overline (six or more in a row)",
                "un alignement trop long (six pions ou plus)",
            ),
            Foul::DoubleFour => Phrase::new("a double four", "un double quatre"),
            Foul::DoubleThree => Phrase::new("a double three", "un double trois"),
        }
    }
}

/// A refusal under `--notation letters`.
pub(super) fn in_letters(lang: Lang, error: &MoveError, variant: Variant) -> String {
    match error {
        MoveError::Malformed(text) => malformed_in_letters(lang, &excerpt(text)),
        MoveError::OffBoard { text, size } => off_board_in_letters(
            lang,
            &excerpt(text),
            &write_lettered(Cell::at(0, size - 1), variant),
        ),
        MoveError::Taken(cell, owner) => {
            taken(lang, &write_lettered(*cell, variant), letter(*owner))
        }
        MoveError::GameOver => game_over(lang),
        MoveError::Forbidden(cell, foul) => {
            forbidden(lang, &write_lettered(*cell, variant), foul.name().get(lang))
        }
    }
}

impl Localize for VariantError {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            VariantError::Size(size) => bad_size(lang, size),
            VariantError::Connect { connect, size } => bad_connect(lang, connect, size),
            VariantError::Renju(connect) => renju_needs_five(lang, connect),
        }
    }
}

impl Localize for PositionError {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            PositionError::Variant(error) => error.localize(lang),
            PositionError::RowCount { found, size } => row_count(lang, found, size),
            PositionError::Row { ref text, size, .. } => bad_row(lang, &excerpt(text), size),
            PositionError::Stones {
                crosses,
                noughts,
                turn,
            } => match turn {
                None => uneven_stones(lang, crosses, noughts),
                Some(side) => not_their_turn(lang, crosses, noughts, letter(side)),
            },
            PositionError::PlayedOn(winner) => played_on(lang, letter(winner)),
        }
    }
}

english_errors!(MoveError, PositionError, VariantError);
