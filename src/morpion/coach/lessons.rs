//! The lessons of the tutorial: noughts and crosses, then the threats of five in a row.

use crate::cli::args::Args;
use crate::error::Failure;
use crate::i18n::{Phrase, messages};
use crate::morpion::program::options;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::play::exercise::aim::Aim;
use crate::play::exercise::taught::{Setup, Taught, Theme};
use crate::session::practice::tutorial::Lesson;

/// On a smaller board, most games are drawn without a fight.
const SMALLEST_FOR_PUZZLES: usize = 9;

impl Taught for Position {
    const LESSONS: &'static [Lesson<Setup<Position>>] = &LESSONS;
    const FIRST_GAME: &'static str = "morpion --size 15 -n auto";
    const PUZZLES: Theme = Theme::Wins(4);

    fn of_lesson(rows: &str) -> Position {
        rows.parse().expect("a lesson's position is sound")
    }

    fn start_of_puzzles(args: &Args) -> Result<Position, Failure> {
        match options::variant(args, Variant::RENJU.with_rule(Rule::Freestyle))? {
            variant if variant.size() >= SMALLEST_FOR_PUZZLES && variant.connect() == 5 => {
                Ok(Position::new(variant))
            }
            _ => Err(Failure::usage(|lang| {
                no_puzzles(lang, SMALLEST_FOR_PUZZLES)
            })),
        }
    }
}

#[rustfmt::skip]
const LESSONS: [Lesson<Setup<Position>>; 9] = [
    Lesson {
        title: Phrase::new("Three in a row", "Trois alignés"),
        teaching: Phrase::new(
            "You are X. The players take turns to mark an empty cell, and the first to make a line wins: across, down or on a slant. At the prompt, a move is its row and column, as in 2 1.",
            "Vous jouez X. Chacun marque à son tour une case vide, et le premier qui fait une ligne gagne : en ligne, colonne ou diagonale. À l'invite, un coup s'écrit avec sa ligne et sa colonne, comme 2 1."),
        task: Phrase::new("Complete your line.", "Complétez votre ligne."),
        setup: Setup { position: "XX./OO./...", aim: Aim::Win(1) },
    },
    Lesson {
        title: Phrase::new("Blocking", "Bloquer"),
        teaching: Phrase::new(
            "Before each move, look for the line that O is about to complete.",
            "Avant chaque coup, cherchez la ligne que O est sur le point de compléter."),
        task: Phrase::new("Keep O from winning.", "Empêchez O de gagner."),
        setup: Setup { position: "X../OO./..X", aim: Aim::Defend },
    },
    Lesson {
        title: Phrase::new("The fork", "La fourchette"),
        teaching: Phrase::new(
            "O can block one line, but not two. Look for a cell that lies on two of your lines at once.",
            "O peut bloquer une ligne, mais pas deux. Cherchez une case qui soit sur deux de vos lignes à la fois."),
        task: Phrase::new("Win in two moves.", "Gagnez en deux coups."),
        setup: Setup { position: "XO./.X./..O", aim: Aim::Win(2) },
    },
    Lesson {
        title: Phrase::new("Five in a row", "Cinq alignés"),
        teaching: Phrase::new(
            "On a large board it takes five. Four stones that one more would complete are a four, and the gap may be in the middle.",
            "Sur un grand plateau, il en faut cinq. Quatre pions qu'un seul autre compléterait font un quatre, et le trou peut être au milieu."),
        task: Phrase::new("Make five.", "Alignez-en cinq."),
        setup: Setup { position: "........./.O......./..X....../...XOO.../.....X.../...O.X.../......X../.......O./.........", aim: Aim::Win(1) },
    },
    Lesson {
        title: Phrase::new("The open four", "Le quatre ouvert"),
        teaching: Phrase::new(
            "A four with both ends free cannot be stopped. Three stones that can become such a four are an open three.",
            "Un quatre dont les deux bouts sont libres est imparable. Trois pions qui peuvent le devenir font un trois ouvert."),
        task: Phrase::new("Win in two moves.", "Gagnez en deux coups."),
        setup: Setup { position: "........./........./......O../...O...../...XXX.../....O..../........./........./.........", aim: Aim::Win(2) },
    },
    Lesson {
        title: Phrase::new("Stopping a three", "Arrêter un trois"),
        teaching: Phrase::new(
            "An open three must be answered at once, even one with a gap in it: a move later it is too late.",
            "Un trois ouvert demande une réponse immédiate, même s'il est troué : un coup plus tard, il est trop tard."),
        task: Phrase::new("Find O's three, and stop it.", "Trouvez le trois de O, et arrêtez-le."),
        setup: Setup { position: "........./........./........./...OX..../....O..../...X...../..X...O../........./.........", aim: Aim::Defend },
    },
    Lesson {
        title: Phrase::new("Four and three", "Quatre et trois"),
        teaching: Phrase::new(
            "A four forces the reply. If the same stone also makes an open three, O has no time to stop it.",
            "Un quatre force la réponse. Si le même pion fait aussi un trois ouvert, O n'a pas le temps de l'arrêter."),
        task: Phrase::new("Win in three moves.", "Gagnez en trois coups."),
        setup: Setup { position: "........./.......O./.....X.../...O.X.../.OXXX..../....O..../..O....../........./.........", aim: Aim::Win(3) },
    },
    Lesson {
        title: Phrase::new("Two open threes", "Deux trois ouverts"),
        teaching: Phrase::new(
            "Where two of your open twos cross, one stone makes two open threes. That wins, unless O has fours to gain time with.",
            "Là où vos deux ouverts se croisent, un pion fait deux trois ouverts. C'est gagné, sauf si O a des quatre pour gagner du temps."),
        task: Phrase::new("Win in three moves.", "Gagnez en trois coups."),
        setup: Setup { position: "........./........./....X.O../...OX..../..XX...../..O....../........./......O../.........", aim: Aim::Win(3) },
    },
    Lesson {
        title: Phrase::new("A series of fours", "Une suite de quatre"),
        teaching: Phrase::new(
            "O has an open three, but never gets to use it as long as each of your moves is a four. Each four leaves a stone for the next.",
            "O a un trois ouvert, mais ne peut s'en servir tant que chacun de vos coups fait un quatre. Chaque quatre laisse un pion pour le suivant."),
        task: Phrase::new("Win by fours alone.", "Gagnez par une suite de quatre."),
        setup: Setup { position: "........O/........./OXXX...../.....XXO./....X..../....X..../....O..../.OOO...../.........", aim: Aim::Win(5) },
    },
];

messages! {
    no_puzzles(size: usize) =>
        "the puzzles are of five in a row, on a board of {size} rows or more",
        "les problèmes se jouent à cinq pions alignés, sur un plateau d'au moins {size} lignes";
}
