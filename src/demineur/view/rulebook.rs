//! The rules as `--rules` tells them, with the coursework's board for a diagram.

use super::{Frame, Symbols, Tile};
use crate::demineur::rules::game::{Game, Move};
use crate::demineur::rules::{Board, Spot};
use crate::i18n::{Lang, messages};
use crate::terminal::rulebook::Rulebook;
use crate::terminal::style::{DisplayOptions, Line, PAGE_WIDTH, beside};

const EXAMPLE: &str = "......./..*..../......./..*..../......./......./....*..";

pub(crate) fn rules(display: DisplayOptions) -> Vec<Line> {
    let lang: Lang = display.lang;
    Rulebook::default()
        .title("Démineur")
        .paragraph(&goal(lang))
        .paragraph(&numbers(lang))
        .figure(diagram(display))
        .paragraph(&marks(lang))
        .paragraph(&first_click(lang))
        .paragraph(&speed(lang))
        .into_lines()
}

/// The example after one click, beside the same game won.
fn diagram(display: DisplayOptions) -> Vec<Line> {
    let board: Board = EXAMPLE.parse().expect("the example is a sound layout");
    let picture = |title: String, clicks: &[(usize, usize)]| {
        let mut game: Game = Game::on(&board);
        for &(row, col) in clicks {
            game.play(Move::Open(Spot::new(row, col)))
                .expect("the example's cells are hidden and safe");
        }
        let frame: Frame = Frame::fitting(board.size(), usize::MAX, PAGE_WIDTH);
        let mut lines: Vec<Line> = frame.draw(display, Symbols::usual(false), None, |spot| {
            Tile::of(&game, spot)
        });
        lines.insert(0, Line::from(title));
        lines
    };
    let won: Vec<Line> = picture(at_the_end(display.lang), &[(1, 0), (0, 6), (0, 2), (2, 2)]);
    beside(picture(after_one_click(display.lang), &[(1, 0)]), &won, 6)
}

messages! {
    goal() =>
        "Bombs lie hidden in a grid. Open every cell that holds none, and you win. Open a bomb, and you lose.",
        "Des bombes sont cachées dans une grille. Ouvrez toutes les cases qui n'en ont pas et vous gagnez. Ouvrez une bombe et vous perdez.";
    numbers() =>
        "An open cell shows how many of its eight neighbours hold a bomb. It is blank if none does, and then its neighbours open by themselves.",
        "Une case ouverte indique combien de ses huit voisines contiennent une bombe. Elle reste vide s'il n'y en a aucune, et ses voisines s'ouvrent alors d'elles-mêmes.";
    after_one_click() => "After a click on row 1, column 0", "Un clic ligne 1, colonne 0";
    at_the_end() => "Won: only the bombs are hidden", "Gagné : il ne reste que les bombes";
    marks() =>
        "Mark a cell with ? when you think it holds a bomb: it then cannot be opened by mistake. A click on a number that has as many marks around it opens its other neighbours, and loses if a mark is wrong. You need no mark to win. After a loss, * shows the bombs and X the wrong marks.",
        "Marquez d'un ? une case où vous soupçonnez une bombe : elle ne peut plus s'ouvrir par erreur. Un clic sur un nombre entouré d'autant de marques ouvre les autres cases voisines, et fait perdre si une marque est fausse. Aucune marque n'est nécessaire pour gagner. Après une défaite, * montre les bombes et X les marques fausses.";
    first_click() =>
        "The first click is never a bomb, unless the layout is loaded or --first-click any is given. Later you may have to guess; with --no-guess, logic always suffices.",
        "Le premier clic n'est jamais une bombe, sauf sur une grille chargée ou avec --first-click any. Il faut parfois deviner ensuite ; avec --no-guess, la logique suffit toujours.";
    speed() =>
        "A board's 3BV is the fewest clicks that clear it, one cell at a time. Players compare their speeds in 3BV a second.",
        "Le 3BV d'une grille est le plus petit nombre de clics qui la dégagent, case par case. Les joueurs comparent leur vitesse en 3BV par seconde.";
}
