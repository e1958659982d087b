//! The rules for a person to read. The diagrams are drawn from the real moves.

use std::ops::Range;

use super::board::{Diagram, symbols};
use crate::game::{Game, Side};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move};
use crate::gounki::rules::stack::Stack;
use crate::i18n::{Phrase, messages};
use crate::terminal::rulebook::Rulebook;
use crate::terminal::style::{self, DisplayOptions, Line};

/// A part of a board, with a caption.
struct Figure {
    /// As [`Position::sketch`] reads them.
    stacks: &'static str,
    /// The move whose result is drawn. With none, it is where White can move.
    played: Option<&'static str>,
    files: Range<usize>,
    ranks: Range<usize>,
    caption: Phrase,
}

struct Chapter {
    title: Phrase,
    text: Phrase,
    figures: &'static [Figure],
}

#[rustfmt::skip]
const CHAPTERS: [Chapter; 7] = [
    Chapter {
        title: Phrase::new("Gounki, by Christophe Malavasi", "Gounki, de Christophe Malavasi"),
        text: Phrase::new(
            "Each side has 8 squares and 8 rounds, and White starts. You win by taking one piece off the far edge of the board, or by capturing every enemy piece. In a turn you move or deploy one stack. Nothing ever goes backward.",
            "Chaque camp a 8 carrés et 8 ronds, et Blanc commence. On gagne en sortant une pièce par le bord opposé, ou en capturant toutes les pièces adverses. À son tour, on déplace ou on déploie une pile. Rien ne recule jamais."),
        figures: &[],
    },
    Chapter {
        title: Phrase::new("Moving: b2-b3", "Se déplacer : b2-b3"),
        text: Phrase::new(
            "A square steps forward, left or right. A round steps diagonally forward.",
            "Un carré fait un pas en avant ou de côté. Un rond fait un pas en diagonale avant."),
        figures: &[
            Figure { stacks: "d3:B1", played: None, files: 1..6, ranks: 2..4, caption: Phrase::new("A square", "Un carré") },
            Figure { stacks: "d3:B2", played: None, files: 1..6, ranks: 2..4, caption: Phrase::new("A round", "Un rond") },
        ],
    },
    Chapter {
        title: Phrase::new("Stacking and capturing", "Empiler et capturer"),
        text: Phrase::new(
            "Land on your own pieces to make a stack, of 3 at most. A stack moves in one straight line: as a square, up to one step for each of its squares, or as a round, up to one for each of its rounds. It cannot jump. Land on an enemy stack to capture all of it, however tall. You never have to capture.",
            "Posez-vous sur vos pièces pour former une pile, de 3 au plus. Une pile va en ligne droite : comme un carré, d'un pas au plus par carré, ou comme un rond, d'un pas au plus par rond. Elle ne saute pas. Posez-vous sur une pile adverse pour la capturer entière, si haute soit-elle. La prise n'est jamais obligatoire."),
        figures: &[
            Figure { stacks: "d3:B8", played: None, files: 1..6, ranks: 2..5, caption: Phrase::new("Two squares and a round", "Deux carrés et un rond") },
            Figure { stacks: "d3:B4 e4:N5", played: None, files: 1..6, ranks: 2..5, caption: Phrase::new("d3-e4 captures; f5 is cut off", "d3-e4 capture ; f5 est hors d'atteinte") },
        ],
    },
    Chapter {
        title: Phrase::new("Bouncing", "Rebondir"),
        text: Phrase::new(
            "A stack that meets a side wall bounces off it and goes on. Two squares on file b or g may so come back to their own cell (g2-g2), if the cell by the wall is empty: it is the only way to pass.",
            "Une pile qui rencontre un bord latéral rebondit et continue. Deux carrés en colonne b ou g peuvent ainsi revenir sur leur case (g2-g2), si la case du bord est vide : c'est la seule façon de passer."),
        figures: &[
            Figure { stacks: "b3:B4", played: None, files: 0..5, ranks: 2..5, caption: Phrase::new("b3-b5 goes by a4", "b3-b5 passe par a4") },
        ],
    },
    Chapter {
        title: Phrase::new("Deploying: d3+d4-e5, d3*e4-f5-f6", "Se déployer : d3+d4-e5, d3*e4-f5-f6"),
        text: Phrase::new(
            "Instead of moving, a stack may drop all its pieces, one at each step, each by its own kind of step. All of one kind go first, in one line; the others follow in a line of their own. Write + for squares first or * for rounds first, then the cells in order. A deployment bounces too. It may drop on your own stacks, up to 3 high, but never captures and never skips a cell.",
            "Au lieu de se déplacer, une pile peut poser toutes ses pièces, une à chaque pas, chacune selon sa marche. Toutes celles d'une sorte passent d'abord, en ligne ; les autres suivent, sur leur propre ligne. Écrivez + pour les carrés d'abord ou * pour les ronds d'abord, puis les cases dans l'ordre. Un déploiement rebondit aussi. Il peut poser sur vos piles, jusqu'à 3 de haut, mais ne capture jamais et ne saute aucune case."),
        figures: &[
            Figure { stacks: "d3:B7", played: Some("d3+d4-e5"), files: 1..6, ranks: 2..6, caption: Phrase::new("After d3+d4-e5", "Après d3+d4-e5") },
            Figure { stacks: "d3:B9", played: Some("d3*e4-f5-f6"), files: 1..6, ranks: 2..6, caption: Phrase::new("After d3*e4-f5-f6", "Après d3*e4-f5-f6") },
        ],
    },
    Chapter {
        title: Phrase::new("Leaving the board: g8#", "Sortir : g8#"),
        text: Phrase::new(
            "A step across the far edge wins at once, in a move or in a deployment: write the stack's cell and #. Standing on the last rank is not yet a win, as the opponent has a turn to capture you or to exit first.",
            "Un pas au-delà du bord opposé gagne aussitôt, en déplacement comme en déploiement : écrivez la case de la pile et #. Être sur la dernière rangée ne suffit pas, car l'adversaire a un tour pour vous capturer ou sortir le premier."),
        figures: &[],
    },
    Chapter {
        title: Phrase::new("No draws", "Pas de partie nulle"),
        text: Phrase::new(
            "The game has no draw. As a house rule, two computers are stopped when a position stands for the third time, or after 500 plies.",
            "Le jeu ne connaît pas la nulle. Par convention, deux ordinateurs sont arrêtés à la troisième apparition d'une position, ou après 500 demi-coups."),
        figures: &[],
    },
];

impl Figure {
    fn draw(&self, display: DisplayOptions) -> Vec<Line> {
        // A far-off enemy keeps the game from being over.
        let before: Position = Position::sketch(&format!("{} h8:N1", self.stacks));
        let played: Option<Move> = self.played.and_then(|text| before.read_move(text).ok());
        let position: Position = played.map_or(before, |mv| before.after(mv));
        let mut diagram: Diagram = Diagram::of(&position);
        match played {
            Some(mv) => diagram.mark_last(mv),
            None => {
                let whole = |mv: &&Move| mv.route().action == Action::Move;
                let moves = position.legal_moves();
                moves
                    .iter()
                    .filter(whole)
                    .for_each(|&mv| diagram.mark_choice(mv));
            }
        }
        let mut lines: Vec<Line> = vec![format!("  {}", self.caption.get(display.lang)).into()];
        lines.extend(diagram.draw_part(
            display,
            Side::First,
            self.files.clone(),
            self.ranks.clone(),
        ));
        lines
    }
}

pub(crate) fn rules(display: DisplayOptions) -> Vec<Line> {
    let mut book: Rulebook = Rulebook::default();
    for (number, chapter) in CHAPTERS.iter().enumerate() {
        book = book.chapter(
            chapter.title.get(display.lang),
            chapter.text.get(display.lang),
        );
        if number == 0 {
            let [white, black]: [String; 2] =
                Side::BOTH.map(|side| symbols(display, side, Stack::new(1, 1)));
            book = book.caption(&pieces_are(display.lang, &white, &black));
        }
        let figures = chapter.figures.iter().map(|figure| figure.draw(display));
        let row: Option<Vec<Line>> = figures.reduce(|left, right| style::beside(left, &right, 4));
        book = book.figure(row.unwrap_or_default());
    }
    book.into_lines()
}

messages! {
    pieces_are(white: &str, black: &str) =>
        "A square and a round are drawn {white} for White, and {black} for Black.",
        "Un carré et un rond se dessinent {white} pour Blanc, et {black} pour Noir.";
}
