//! The lessons of the tutorial: the rules, then the first ideas of strategy.

use crate::game::Side;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::Move;
use crate::gounki::rules::stack::{Piece, Stack};
use crate::i18n::Phrase;
use crate::play::exercise::aim::Aim;
use crate::play::exercise::taught::{Setup, Taught, Theme};
use crate::session::practice::tutorial::Lesson;

impl Taught for Position {
    const LESSONS: &'static [Lesson<Setup<Position>>] = &LESSONS;
    const FIRST_GAME: &'static str = "gounki -n auto";
    const PUZZLES: Theme = Theme::Wins(4);

    fn of_lesson(stacks: &str) -> Position {
        Position::sketch(stacks)
    }
}

fn is_alone(mv: Move, piece: Piece) -> bool {
    mv.route().stack == Stack::single(piece)
}

fn stacks(position: &Position, mv: Move) -> bool {
    position.after(mv).stack(mv.route().to()).height() > mv.route().stack.height()
}

/// Counted from 1.
fn rank_reached(mv: Move) -> usize {
    mv.route().to().advance(Side::First) + 1
}

#[rustfmt::skip]
const LESSONS: [Lesson<Setup<Position>>; 15] = [
    Lesson {
        title: Phrase::new("Squares", "Les carrés"),
        teaching: Phrase::new(
            "You are White, and race up the board. A square steps forward or sideways, never back. At the prompt, a move is its two cells, as in d2-d3.",
            "Vous jouez Blanc, qui avance vers le haut. Un carré fait un pas en avant ou de côté, jamais en arrière. À l'invite, un coup s'écrit avec ses deux cases, comme d2-d3."),
        task: Phrase::new("Move the square.", "Déplacez le carré."),
        setup: Setup { position: "d2:B1 f3:B2 e8:N1", aim: Aim::Play(|_, mv| is_alone(mv, Piece::Square)) },
    },
    Lesson {
        title: Phrase::new("Rounds", "Les ronds"),
        teaching: Phrase::new(
            "A round steps diagonally forward. To see where it can go, click it or, at the prompt, type \"l f3\".",
            "Un rond fait un pas en diagonale avant. Pour voir où il peut aller, cliquez dessus ou, à l'invite, tapez « l f3 »."),
        task: Phrase::new("Move the round.", "Déplacez le rond."),
        setup: Setup { position: "d3:B1 f3:B2 e8:N1", aim: Aim::Play(|_, mv| is_alone(mv, Piece::Round)) },
    },
    Lesson {
        title: Phrase::new("Stacking", "Empiler"),
        teaching: Phrase::new(
            "Land on a piece of your own, and the two become one stack. A stack holds 3 pieces at most.",
            "Posez-vous sur une de vos pièces, et les deux forment une pile. Une pile compte 3 pièces au plus."),
        task: Phrase::new("Make a stack.", "Formez une pile."),
        setup: Setup { position: "d2:B1 c2:B2 d3:B2 e8:N1", aim: Aim::Play(stacks) },
    },
    Lesson {
        title: Phrase::new("Moving a stack", "Déplacer une pile"),
        teaching: Phrase::new(
            "A stack goes in one line, without jumping: up to one square's step for each of its squares, or up to one round's step for each of its rounds.",
            "Une pile va en ligne droite, sans sauter : un pas de carré au plus par carré, ou bien un pas de rond au plus par rond."),
        task: Phrase::new("Reach rank 5 in one move.", "Atteignez la rangée 5 en un coup."),
        setup: Setup { position: "d3:B8 d8:N1 e8:N2", aim: Aim::Play(|_, mv| rank_reached(mv) >= 5) },
    },
    Lesson {
        title: Phrase::new("Capturing", "Capturer"),
        teaching: Phrase::new(
            "Land on an enemy stack to capture all of it. Height is no defence: one piece can take three.",
            "Posez-vous sur une pile adverse pour la capturer entière. La hauteur ne protège pas : une pièce peut en prendre trois."),
        task: Phrase::new("Capture three pieces at once.", "Capturez trois pièces d'un coup."),
        setup: Setup { position: "d4:B2 f4:B1 c5:N1 e5:N8 g6:N2", aim: Aim::Play(|position: &Position, mv| position.captures(mv) == 3) },
    },
    Lesson {
        title: Phrase::new("Bouncing", "Rebondir"),
        teaching: Phrase::new(
            "A stack that meets a side wall bounces off it and goes on. You write only where it starts and where it ends.",
            "Une pile qui rencontre un bord latéral rebondit et continue. On n'écrit que son départ et son arrivée."),
        task: Phrase::new("Capture b5 with a bounce.", "Capturez b5 grâce à un rebond."),
        setup: Setup { position: "b3:B4 b5:N3 g7:N1", aim: Aim::Play(|position: &Position, mv| position.captures(mv) == 2) },
    },
    Lesson {
        title: Phrase::new("Deploying", "Se déployer"),
        teaching: Phrase::new(
            "A stack may instead drop its pieces, one at each step. Click it twice, then each cell. At the prompt, d3+d4-e5 drops the square first, and d3*e4-e5 the round.",
            "Une pile peut aussi poser ses pièces, une par pas. Cliquez deux fois dessus, puis sur chaque case. À l'invite, d3+d4-e5 pose d'abord le carré, et d3*e4-e5 le rond."),
        task: Phrase::new("Deploy the stack.", "Déployez la pile."),
        setup: Setup { position: "d3:B7 e8:N1", aim: Aim::Play(|_, mv: Move| mv.is_deployment()) },
    },
    Lesson {
        title: Phrase::new("Deploying far", "Se déployer loin"),
        teaching: Phrase::new(
            "A deployment takes a step for every piece, and crosses your own stacks, but never an enemy. All the pieces of one kind go first, in one line.",
            "Un déploiement fait un pas par pièce et traverse vos piles, mais jamais un adversaire. Toutes les pièces d'une sorte passent d'abord, en ligne."),
        task: Phrase::new("Get a piece to rank 6.", "Amenez une pièce sur la rangée 6."),
        setup: Setup { position: "d3:B9 e4:B1 d4:N1 c4:N2 g8:N1", aim: Aim::Play(|_, mv| rank_reached(mv) >= 6) },
    },
    Lesson {
        title: Phrase::new("Leaving the board", "Sortir"),
        teaching: Phrase::new(
            "One step across the far edge wins, in a move or in a deployment. At the prompt, write the stack's cell and #, as in g8#.",
            "Un pas au-delà du bord opposé gagne, en déplacement comme en déploiement. À l'invite, écrivez la case de la pile et #, comme g8#."),
        task: Phrase::new("Win now.", "Gagnez maintenant."),
        setup: Setup { position: "b7:B1 f6:B9 b8:N2 d3:N1", aim: Aim::Win(1) },
    },
    Lesson {
        title: Phrase::new("Defending", "Défendre"),
        teaching: Phrase::new(
            "Black runs down the board. A runner is stopped by capturing it, or by standing in its way.",
            "Noir court vers le bas. On arrête un coureur en le capturant, ou en lui barrant la route."),
        task: Phrase::new("Stop the runner for good.", "Arrêtez le coureur pour de bon."),
        setup: Setup { position: "c1:B2 e1:B1 f5:B7 d2:N3 a7:N2", aim: Aim::Defend },
    },
    Lesson {
        title: Phrase::new("A win in two", "Gagner en deux coups"),
        teaching: Phrase::new(
            "A triple can exit from the sixth rank, and a double from the seventh. Find a cell where Black can neither capture you nor bar every way out.",
            "Une pile de trois peut sortir dès la sixième rangée, et une de deux dès la septième. Trouvez une case où Noir ne peut ni vous prendre ni barrer toutes les issues."),
        task: Phrase::new("Win in two moves.", "Gagnez en deux coups."),
        setup: Setup { position: "e5:B8 c1:B1 c8:N1 g8:N2 e8:N1 b7:N2 g7:N1 b4:N1", aim: Aim::Win(2) },
    },
    Lesson {
        title: Phrase::new("A win in three", "Gagner en trois coups"),
        teaching: Phrase::new(
            "Nothing goes backward, so a defender that you have passed is out of the game. Count the moves of both sides.",
            "Rien ne recule : un défenseur dépassé ne compte plus. Comptez les coups des deux camps."),
        task: Phrase::new("Win in three moves.", "Gagnez en trois coups."),
        setup: Setup { position: "c3:B8 a1:B3 f1:B2 g5:B1 c6:N2 f8:N1 g8:N2", aim: Aim::Win(3) },
    },
    Lesson {
        title: Phrase::new("Counting an exchange", "Compter un échange"),
        teaching: Phrase::new(
            "Before you capture, look at what guards the cell. A tall stack that takes a guarded one is taken in turn, and loses by the exchange.",
            "Avant de prendre, regardez ce qui garde la case. Une haute pile qui prend une pile gardée est reprise, et perd à l'échange."),
        task: Phrase::new("Win a piece, and keep it.", "Gagnez une pièce, et gardez-la."),
        setup: Setup { position: "d4:B5 c1:B1 e1:B1 d6:N3 d7:N1 b4:N2 c8:N1 e8:N1", aim: Aim::Gain { pieces: 1, moves: 1 } },
    },
    Lesson {
        title: Phrase::new("The fork", "La fourchette"),
        teaching: Phrase::new(
            "A round captures only diagonally forward, so it is helpless against a square beside it. Attack two at once, and only one can get away.",
            "Un rond ne prend qu'en diagonale avant : il ne peut rien contre un carré placé à côté de lui. Attaquez-en deux à la fois, et un seul pourra fuir."),
        task: Phrase::new("Attack both rounds, then take one.", "Attaquez les deux ronds, puis prenez-en un."),
        setup: Setup { position: "d3:B3 c1:B1 e1:B1 c5:N2 e5:N2 c8:N1 d8:N1 e8:N1", aim: Aim::Gain { pieces: 1, moves: 2 } },
    },
    Lesson {
        title: Phrase::new("The race", "La course"),
        teaching: Phrase::new(
            "Count the moves that each side needs: Black exits in three, and your leading square in four. A move spent on stacking can pay for itself, since a double runs twice as fast.",
            "Comptez les coups qu'il faut à chacun : Noir sort en trois, votre carré de tête en quatre. Un coup passé à empiler peut être vite regagné, car une pile de deux court deux fois plus vite."),
        task: Phrase::new("Win the race.", "Gagnez la course."),
        setup: Setup { position: "e5:B1 e4:B1 a3:N1", aim: Aim::Win(3) },
    },
];
