//! What can be wrong with a layout, a position or a move, and its wording.

use crate::demineur::rules::{Setup, SetupError, Spot};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, Phrase, english_errors, excerpt, messages};
use crate::storage::text::Text;

/// Text or bytes that are not the layout, position or move that was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    line: Option<usize>,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Unexpected {
        found: String,
        expected: Phrase,
    },
    Empty,
    Setup(SetupError),
    RowLength {
        found: usize,
        expected: usize,
    },
    RowCount {
        found: usize,
        expected: usize,
    },
    WrongNumber {
        spot: Spot,
        found: u8,
        expected: u8,
    },
    ByteCount {
        found: usize,
        expected: usize,
    },
    DigitCount {
        found: usize,
        expected: usize,
    },
    OffBoard(Spot),
    Repeated(Spot),
    StartOnBomb(Spot),
    /// A size line, and the board under it.
    WrongSize(String, Setup),
    SeveralBoards,
    NotALayout,
    UnfinishedDrawing,
    PartOfABoard,
    NoCounter,
    HeaderAtOdds,
    NeedsGenerator,
    TooLargeForMbf,
}

impl Fault {
    pub(super) fn unexpected(found: &str, expected: Phrase) -> Fault {
        Fault::Unexpected {
            found: excerpt(found),
            expected,
        }
    }

    pub(super) fn at(self, line: usize) -> FormatError {
        FormatError {
            line: Some(line),
            fault: self,
        }
    }
}

impl From<Fault> for FormatError {
    fn from(fault: Fault) -> FormatError {
        FormatError { line: None, fault }
    }
}

impl FormatError {
    /// The same error, naming its file.
    pub(crate) fn in_file(self, text: &Text) -> Failure {
        let why = move |lang: Lang| self.fault.localize(lang);
        match self.line {
            Some(line) => text.refuse_line(line, why),
            None => text.refuse(why),
        }
    }
}

impl Localize for FormatError {
    fn localize(&self, lang: Lang) -> String {
        let why: String = self.fault.localize(lang);
        self.line
            .map_or_else(|| why.clone(), |line| on_line(lang, line, &why))
    }
}

english_errors!(FormatError);

impl Localize for Fault {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            Fault::Unexpected {
                ref found,
                expected,
            } => unexpected(lang, found, expected.get(lang)),
            Fault::Empty => empty(lang),
            Fault::Setup(error) => error.localize(lang),
            Fault::RowLength { found, expected } => row_length(lang, found, expected),
            Fault::RowCount { found, expected } => row_count(lang, found, expected),
            Fault::WrongNumber {
                spot,
                found,
                expected,
            } => wrong_number(lang, spot.col, found, expected),
            Fault::ByteCount { found, expected } => byte_count(lang, found, expected),
            Fault::DigitCount { found, expected } => digit_count(lang, found, expected),
            Fault::OffBoard(spot) => off_board(lang, spot.row, spot.col),
            Fault::Repeated(spot) => repeated(lang, spot.row, spot.col),
            Fault::StartOnBomb(spot) => start_on_bomb(lang, spot.row, spot.col),
            Fault::WrongSize(ref found, setup) => wrong_size(
                lang,
                found,
                setup.size().rows(),
                setup.size().cols(),
                setup.bombs(),
            ),
            Fault::SeveralBoards => several_boards(lang),
            Fault::UnfinishedDrawing => unfinished_drawing(lang),
            Fault::PartOfABoard => part_of_a_board(lang),
            Fault::NoCounter => no_counter(lang),
            Fault::HeaderAtOdds => header_at_odds(lang),
            Fault::NotALayout => not_a_layout(lang),
            Fault::NeedsGenerator => needs_generator(lang),
            Fault::TooLargeForMbf => too_large_for_mbf(lang),
        }
    }
}

messages! {
    on_line(line: usize, why: &str) => "line {line}: {why}", "ligne {line} : {why}";
    unexpected(found: &str, expected: &str) =>
        "found \"{found}\", expected {expected}", "trouvé « {found} », attendu {expected}";
    empty() => "found nothing, expected a board", "le fichier est vide, alors qu'une grille était attendue";
    row_length(found: usize, expected: usize) =>
        "found a row of length {found}, expected {expected}", "trouvé une rangée de longueur {found}, attendu {expected}";
    row_count(found: usize, expected: usize) =>
        "the heading gives a height of {expected}, but found {found}",
        "l'en-tête annonce une hauteur de {expected}, mais elle est de {found}";
    wrong_number(col: usize, found: u8, expected: u8) =>
        "found {found} in column {col}, expected {expected}, the number of bombs around it",
        "trouvé {found} en colonne {col}, attendu {expected}, le nombre de bombes voisines";
    byte_count(found: usize, expected: usize) =>
        "found a length of {found}, expected {expected} bytes for this .mbf board",
        "trouvé une longueur de {found}, attendu {expected} octets pour cette grille .mbf";
    digit_count(found: usize, expected: usize) =>
        "the game ID's hexadecimal part has length {found}, expected {expected}",
        "la partie hexadécimale de l'identifiant est de longueur {found}, attendu {expected}";
    off_board(row: usize, col: usize) =>
        "row {row}, column {col} is off the board", "la case ligne {row}, colonne {col} est hors de la grille";
    repeated(row: usize, col: usize) =>
        "the bomb at row {row}, column {col} is given twice", "la bombe ligne {row}, colonne {col} est donnée deux fois";
    start_on_bomb(row: usize, col: usize) =>
        "the starting cell, row {row}, column {col}, holds a bomb",
        "la case de départ, ligne {row}, colonne {col}, contient une bombe";
    wrong_size(found: &str, rows: usize, cols: usize, bombs: usize) =>
        "found \"{found}\", expected the size of the board under it: {rows} {cols}, or {rows} {cols} {bombs} with its bombs",
        "trouvé « {found} », attendu la taille de la grille qui suit : {rows} {cols}, ou {rows} {cols} {bombs} avec ses bombes";
    several_boards() => "found several boards, expected one", "trouvé plusieurs grilles, attendu une seule";
    unfinished_drawing() =>
        "found the drawing of an unfinished game, which does not say where the bombs are; --odds reads it",
        "c'est le dessin d'une partie en cours, qui ne dit pas où sont les bombes ; --odds sait le lire";
    part_of_a_board() =>
        "this drawing holds only part of a board; --show draws all of it",
        "ce dessin ne contient qu'une partie de la grille ; --show la dessine en entier";
    no_counter() =>
        "this drawing does not give the total of bombs: it needs its line \"Bombs: N\" under it",
        "ce dessin ne donne pas le total de bombes : il lui faut, en dessous, sa ligne « Bombes : N »";
    header_at_odds() =>
        "the layout does not agree with the rows, cols, bombs or start of the header",
        "la grille ne s'accorde pas avec les lignes rows, cols, bombs ou start de l'en-tête";
    not_a_layout() =>
        "found a .mine position, which does not say where the bombs are; --odds reads it",
        "c'est une position .mine, qui ne dit pas où sont les bombes ; --odds sait la lire";
    needs_generator() =>
        "this game ID holds a random seed that only Tatham's Mines can use; make a first click there, then copy the ID from Game, Specific",
        "cet identifiant contient une graine que seul Mines de Tatham sait employer ; faites-y un premier clic, puis copiez l'identifiant de Game, Specific";
    too_large_for_mbf() =>
        "an .mbf file holds at most 255 rows and 255 columns; a text layout has no such limit",
        "un fichier .mbf contient au plus 255 lignes et 255 colonnes ; une grille en texte n'a pas cette limite";
}
