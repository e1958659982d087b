//! The words of the rules: why a board cannot be, and why a move does nothing.

use super::rules::game::{Move, MoveError};
use super::rules::{SetupError, Size, Spot};
use super::solver::Contradiction;
use crate::i18n::{Lang, Localize, english_errors, messages};

english_errors!(SetupError, MoveError, Contradiction);

impl Localize for SetupError {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            SetupError::Sides { rows, cols } => bad_sides(lang, rows, cols, Size::LONGEST_SIDE),
            SetupError::Bombs { bombs, cells } => too_many_bombs(lang, bombs, cells - 1),
        }
    }
}

impl Localize for MoveError {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            MoveError::Outside(spot, size) => outside(lang, spot, size.rows() - 1, size.cols() - 1),
            MoveError::Over => over(lang),
            MoveError::Marked(spot) => marked(lang, spot),
            MoveError::AlreadyOpen(spot) => already_open(lang, spot),
            MoveError::Unsatisfied { number, marks } => {
                unsatisfied(lang, number, lang.plural(number.into()), marks)
            }
            MoveError::NoBoard(spot) => no_board(lang, spot),
        }
    }
}

impl Localize for Contradiction {
    fn localize(&self, lang: Lang) -> String {
        contradiction(lang)
    }
}

messages! {
    bad_sides(rows: usize, cols: usize, most: usize) =>
        "rows and columns each number from 1 to {most}, not {rows} and {cols}",
        "il faut de 1 à {most} lignes et colonnes, et non {rows} et {cols}";
    too_many_bombs(bombs: usize, most: usize) =>
        "too many bombs ({bombs}): one cell must be safe, so this board takes at most {most}",
        "trop de bombes ({bombs}) : il faut une case sûre, cette grille en contient donc au plus {most}";
    outside(spot: Spot, last_row: usize, last_col: usize) =>
        "{spot} is off the board: rows go from 0 to {last_row} and columns from 0 to {last_col}",
        "{spot} est hors de la grille : les lignes vont de 0 à {last_row} et les colonnes de 0 à {last_col}";
    over() => "the game is over", "la partie est finie";
    marked(spot: Spot) =>
        "cell {spot} is marked: lift the mark to open it", "la case {spot} est marquée : ôtez la marque pour l'ouvrir";
    already_open(spot: Spot) => "cell {spot} is already open", "la case {spot} est déjà ouverte";
    unsatisfied(number: u8, s: &str, marks: usize) =>
        "this number opens its neighbours when it touches {number} mark{s}; it touches {marks}",
        "pour ouvrir les cases voisines, ce nombre doit toucher {number} marque{s} ; il en touche {marks}";
    no_board(spot: Spot) =>
        "no board that needs no guess was found from cell {spot}: start elsewhere, or lay fewer bombs",
        "aucune grille sans hasard n'a été trouvée depuis la case {spot} : commencez ailleurs, ou posez moins de bombes";
    contradiction() =>
        "impossible position: no layout of the bombs fits these numbers and this total",
        "position impossible : aucune disposition des bombes ne convient à ces nombres et à ce total";
    cannot_play(click: Move, why: &str) => "cannot play \"{click}\": {why}", "impossible de jouer « {click} » : {why}";
    too_many_moves(most: usize) =>
        "the game is too long: the limit is {most} moves", "la partie est trop longue : la limite est de {most} coups";
}
