//! The lessons of the tutorial: the rules, then the patterns.

use crate::i18n::Phrase;
use crate::session::practice::tutorial::Lesson;

pub(crate) struct Setup {
    /// Joined by `/`: `o` is open, `.` hidden and safe, `*` a bomb, and `F` a marked one.
    pub(super) rows: &'static str,
    pub(super) aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// Mark so many bombs.
    Mark(usize),
    /// Open so many cells.
    Open(usize),
    /// Open around a number.
    Chord,
    Clear,
    /// Open a cell that is proved safe, with any marks that one likes.
    SafeCell,
    /// Pick one of the safest cells, where none is safe.
    Guess,
}

#[rustfmt::skip]
pub(crate) const LESSONS: [Lesson<Setup>; 9] = [
    Lesson {
        title: Phrase::new("Numbers", "Les nombres"),
        teaching: Phrase::new(
            "A number counts the bombs among the eight cells around it. If it touches only as many hidden cells as it says, they are all bombs. A right click or f marks a cell; at the prompt, f ROW COL.",
            "Un nombre compte les bombes des huit cases qui l'entourent. S'il touche juste autant de cases cachées, ce sont toutes des bombes. Un clic droit ou f marque une case ; à l'invite, f LIGNE COL."),
        task: Phrase::new("Mark the bomb.", "Marquez la bombe."),
        setup: Setup { rows: "oooo/oooo/oo*./oo..", aim: Aim::Mark(1) },
    },
    Lesson {
        title: Phrase::new("Safe cells", "Les cases sûres"),
        teaching: Phrase::new(
            "Once a number has all its bombs, its other neighbours are safe. A click or Space opens a cell; at the prompt, ROW COL. You win when only bombs are hidden.",
            "Quand un nombre a toutes ses bombes, ses autres voisines sont sûres. Un clic ou Espace ouvre une case ; à l'invite, LIGNE COL. Vous gagnez quand seules les bombes restent cachées."),
        task: Phrase::new("Open every safe cell.", "Ouvrez toutes les cases sûres."),
        setup: Setup { rows: "oooo/oooo/ooF./oo..", aim: Aim::Clear },
    },
    Lesson {
        title: Phrase::new("Opening around", "Ouvrir autour"),
        teaching: Phrase::new(
            "Open a number that has all its marks, and every other cell around it opens at once. It is faster, but a wrong mark then loses the game.",
            "Ouvrez un nombre qui a toutes ses marques, et toutes les autres cases autour de lui s'ouvrent d'un coup. C'est plus rapide, mais une marque fausse fait alors perdre."),
        task: Phrase::new("Open around a number.", "Ouvrez autour d'un nombre."),
        setup: Setup { rows: "ooooo/ooooo/ooF.*/oo.../oo...", aim: Aim::Chord },
    },
    Lesson {
        title: Phrase::new("1-1", "1-1"),
        teaching: Phrase::new(
            "The 1 at the edge has its bomb in one of two cells. The next 1 touches both, so that is its bomb too, and its third cell is safe.",
            "Le 1 du bord a sa bombe dans l'une de deux cases. Le 1 suivant touche les deux : c'est donc aussi sa bombe, et sa troisième case est sûre."),
        task: Phrase::new("Open a safe cell.", "Ouvrez une case sûre."),
        setup: Setup { rows: "ooooo/ooooo/*..*./.*...", aim: Aim::Open(1) },
    },
    Lesson {
        title: Phrase::new("1-2", "1-2"),
        teaching: Phrase::new(
            "A 2 beside a 1 can find only one of its bombs in the cells that they share. So the other is in the cell that the 2 has to itself.",
            "Un 2 voisin d'un 1 ne peut trouver qu'une de ses bombes dans leurs cases communes. L'autre est donc dans la case que le 2 est seul à toucher."),
        task: Phrase::new("Mark a bomb.", "Marquez une bombe."),
        setup: Setup { rows: "ooooo/ooooo/.**.*/...*.", aim: Aim::Mark(1) },
    },
    Lesson {
        title: Phrase::new("1-2-1", "1-2-1"),
        teaching: Phrase::new(
            "Along a wall, 1-2-1 is the 1-2 pattern from both sides: the bombs face the two 1s, and the cells beside them are safe.",
            "Le long d'un mur, 1-2-1 est le motif 1-2 vu des deux côtés : les bombes sont en face des deux 1, et les cases voisines sont sûres."),
        task: Phrase::new("Open three safe cells.", "Ouvrez trois cases sûres."),
        setup: Setup { rows: "ooooo/ooooo/.*.*./*....", aim: Aim::Open(3) },
    },
    Lesson {
        title: Phrase::new("1-2-2-1", "1-2-2-1"),
        teaching: Phrase::new(
            "Along a wall, the bombs of 1-2-2-1 face the two 2s, and the cells that face the 1s are safe.",
            "Le long d'un mur, les bombes de 1-2-2-1 sont en face des deux 2, et les cases en face des 1 sont sûres."),
        task: Phrase::new("Open two safe cells.", "Ouvrez deux cases sûres."),
        setup: Setup { rows: "oooo/oooo/.**./*...", aim: Aim::Open(2) },
    },
    Lesson {
        title: Phrase::new("Counting the bombs", "Compter les bombes"),
        teaching: Phrase::new(
            "Near the end, the counter is a clue too. These numbers need two bombs, and two is all that there are: a cell that touches no number cannot hold one.",
            "Vers la fin, le compteur est aussi un indice. Ces nombres demandent deux bombes, et il n'y en a que deux : une case qui ne touche aucun nombre ne peut pas en cacher."),
        task: Phrase::new("Open four safe cells.", "Ouvrez quatre cases sûres."),
        setup: Setup { rows: "ooooo/ooooo/*..*./.....", aim: Aim::Open(4) },
    },
    Lesson {
        title: Phrase::new("Guessing well", "Bien parier"),
        teaching: Phrase::new(
            "Sometimes nothing is proved. Then compare the risks: here one bomb hides in the two cells by the numbers, and the other among all the rest.",
            "Parfois rien n'est prouvé. Comparez alors les risques : ici une bombe se cache dans les deux cases près des nombres, et la seconde dans tout le reste."),
        task: Phrase::new("Choose one of the safest cells.", "Choisissez une des cases les moins risquées."),
        setup: Setup { rows: "oo/oo/*./../../.*", aim: Aim::Guess },
    },
];
