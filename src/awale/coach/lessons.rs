//! The lessons of the tutorial: the rules, then the first ideas of strategy.

use super::features::most_at_once;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::game::Side;
use crate::i18n::Phrase;
use crate::play::exercise::aim::Aim;
use crate::play::exercise::taught::{Setup, Taught, Theme};
use crate::session::practice::tutorial::Lesson;

impl Taught for Position {
    const LESSONS: &'static [Lesson<Setup<Position>>] = &LESSONS;
    const FIRST_GAME: &'static str = "awale -n auto";
    const PUZZLES: Theme = Theme::Captures(5);

    fn of_lesson(text: &str) -> Position {
        text.parse().expect("a lesson's position is sound")
    }
}

/// The seeds that a move of South adds to North's row, if it captures none.
fn given(position: &Position, house: House) -> u8 {
    let seeds = |position: &Position| position.row(Side::Second).total();
    seeds(&position.after(house)).saturating_sub(seeds(position))
}

fn leaves_no_capture(position: &Position, house: House) -> bool {
    most_at_once(&position.after(house)) == 0
}

/// The most that the side that has just moved would capture, given another move.
fn threatened(position: &Position) -> u8 {
    most_at_once(&position.passed())
}

#[rustfmt::skip]
const LESSONS: [Lesson<Setup<Position>>; 10] = [
    Lesson {
        title: Phrase::new("Sowing", "Semer"),
        teaching: Phrase::new(
            "You are South, with the bottom row. A move lifts all the seeds of one of your houses, and drops them one by one in the houses that follow, anticlockwise. A move is the house's number or letter.",
            "Vous jouez Sud, la rangée du bas. Vous ramassez toutes les graines d'une de vos cases et les semez une à une dans les suivantes, en sens antihoraire. Un coup s'écrit avec le numéro ou la lettre de la case."),
        task: Phrase::new("Sow a seed into North's row.", "Semez une graine chez Nord."),
        setup: Setup { position: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", aim: Aim::Play(|position: &Position, house| given(position, house) > 0) },
    },
    Lesson {
        title: Phrase::new("Capturing", "Capturer"),
        teaching: Phrase::new(
            "If your last seed falls in North's row and makes 2 or 3 there, you capture them. The first to capture 25 seeds wins.",
            "Si votre dernière graine tombe chez Nord et y fait 2 ou 3, vous les capturez. Le premier à 25 graines gagne."),
        task: Phrase::new("Capture two seeds.", "Capturez deux graines."),
        setup: Setup { position: "4-3-5-2-1-3-4-5-1-6-4-4-3-3-S", aim: Aim::Play(|position: &Position, house| position.captures(house) >= 2) },
    },
    Lesson {
        title: Phrase::new("A chain", "Une rafle"),
        teaching: Phrase::new(
            "After a capture, look at the house before it: if that too holds 2 or 3, it is taken as well, and so on back along North's row.",
            "Après une prise, regardez la case d'avant : si elle aussi contient 2 ou 3 graines, elle est prise, et ainsi de suite dans la rangée de Nord."),
        task: Phrase::new("Capture three houses at once.", "Capturez trois cases d'un coup."),
        setup: Setup { position: "2-5-1-6-3-2-4-1-2-1-5-4-6-6-S", aim: Aim::Play(|position: &Position, house| position.captures(house) >= 7) },
    },
    Lesson {
        title: Phrase::new("Guarding", "Se protéger"),
        teaching: Phrase::new(
            "A house of 1 or 2 seeds is weak, and North's e aims at your B. You can empty the weak house, add a seed to it, or add one to the attacker so that it overshoots.",
            "Une case de 1 ou 2 graines est faible, et la case e de Nord vise votre B. Vous pouvez vider la case faible, y ajouter une graine, ou en ajouter une à l'attaquante pour qu'elle aille trop loin."),
        task: Phrase::new("Leave North nothing to capture.", "Ne laissez rien à prendre à Nord."),
        setup: Setup { position: "4-2-5-4-6-0-0-4-0-0-3-5-8-7-S", aim: Aim::Play(leaves_no_capture) },
    },
    Lesson {
        title: Phrase::new("The grand slam", "Le grand chelem"),
        teaching: Phrase::new(
            "A move that would take every seed of North's row takes none at all. Sometimes the smaller capture is the only one.",
            "Un coup qui prendrait toutes les graines de Nord n'en prend aucune. La plus petite prise est parfois la seule."),
        task: Phrase::new("Capture, and leave North a seed.", "Capturez, en laissant une graine à Nord."),
        setup: Setup { position: "0-0-3-0-2-2-1-2-0-0-0-0-19-19-S", aim: Aim::Play(|position: &Position, house| position.captures(house) >= 2) },
    },
    Lesson {
        title: Phrase::new("Feeding", "Nourrir"),
        teaching: Phrase::new(
            "When North's row is empty, you must sow into it if you can. Each seed that you hand over is one more move for North.",
            "Quand la rangée de Nord est vide, vous devez y semer si vous le pouvez. Chaque graine donnée est un coup de plus pour Nord."),
        task: Phrase::new("Feed North a single seed.", "Nourrissez Nord d'une seule graine."),
        setup: Setup { position: "7-2-0-3-0-4-0-0-0-0-0-0-16-16-S", aim: Aim::Play(|position: &Position, house| given(position, house) == 1) },
    },
    Lesson {
        title: Phrase::new("A double threat", "La double menace"),
        teaching: Phrase::new(
            "North's b and f are weak, and your E and F each fall one short of them. One threat is easily parried; two at once are not.",
            "Les cases b et f de Nord sont faibles, et il manque une graine à vos cases E et F pour les atteindre. Une menace se pare aisément ; deux à la fois, non."),
        task: Phrase::new("Threaten both, then capture.", "Menacez les deux, puis capturez."),
        setup: Setup { position: "0-3-0-2-2-5-0-1-3-0-0-2-15-15-S", aim: Aim::Gain { pieces: 2, moves: 2 } },
    },
    Lesson {
        title: Phrase::new("The large house", "La grosse case"),
        teaching: Phrase::new(
            "A house of 12 seeds or more goes right round the board, skipping itself. North's first houses then get two seeds each, so even the empty ones can be captured.",
            "Une case de 12 graines ou plus fait tout le tour, en sautant sa case de départ. Les premières cases de Nord reçoivent alors deux graines chacune : même vides, elles peuvent être prises."),
        task: Phrase::new("Capture seven seeds.", "Capturez sept graines."),
        setup: Setup { position: "1-0-3-2-15-1-0-1-0-4-3-5-7-6-S", aim: Aim::Play(|position: &Position, house| position.captures(house) >= 7) },
    },
    Lesson {
        title: Phrase::new("Ripening it", "La faire mûrir"),
        teaching: Phrase::new(
            "From F, 12 seeds end in a, 13 in b, 14 in c. Feed a large house until it ends on the last of a row of houses that hold 0 or 1.",
            "Depuis F, 12 graines finissent en a, 13 en b, 14 en c. Nourrissez une grosse case jusqu'à ce qu'elle finisse sur la dernière d'une suite de cases à 0 ou 1."),
        task: Phrase::new("Threaten to capture seven seeds.", "Menacez de capturer sept graines."),
        setup: Setup { position: "1-0-3-0-1-13-0-1-0-4-3-2-10-10-S", aim: Aim::Play(|position: &Position, house| threatened(&position.after(house)) >= 7) },
    },
    Lesson {
        title: Phrase::new("Starving", "Affamer"),
        teaching: Phrase::new(
            "If you cannot feed an empty row, the game ends and you keep all the seeds on your side. North's last seed must cross now: keep yours too far back to reach.",
            "Si vous ne pouvez pas nourrir une rangée vide, la partie s'arrête et vous gardez toutes vos graines. La dernière graine de Nord doit traverser : gardez les vôtres trop loin pour le nourrir."),
        task: Phrase::new("Win from 19 to 23.", "Vous êtes mené 19 à 23 : gagnez."),
        setup: Setup { position: "0-2-2-0-1-0-0-0-0-0-0-1-19-23-S", aim: Aim::Win(2) },
    },
];
