//! The lessons of the tutorial: a board, a few words, and an aim that any fitting move meets.

use std::sync::atomic::AtomicBool;

use crate::game::{Game, Side};
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move};
use crate::gounki::rules::stack::{Piece, Stack};
use crate::i18n::Phrase;
use crate::search::alphabeta::alpha_beta;
use crate::search::analysis::Analysis;
use crate::search::heuristic::Heuristic;

/// What White is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Move a lone piece of this kind.
    Step(Piece),
    Stack,
    /// Get a piece to this rank, counted from 1.
    Reach(usize),
    /// Capture so many pieces at once.
    Capture(usize),
    Deploy,
    /// Keep Black from winning.
    Defend,
    /// Win in so many moves, against any defence.
    Win(u32),
}

impl Aim {
    /// No aim is met by a move that loses by force.
    pub(crate) fn is_met(self, position: &Position, mv: Move) -> bool {
        self.is_reached(position, mv) && refutation(position, mv).is_none()
    }

    fn is_reached(self, position: &Position, mv: Move) -> bool {
        let after: Position = position.after(mv);
        match self {
            Aim::Step(piece) => mv.route().stack == Stack::single(piece),
            Aim::Stack => after.stack(mv.route().to()).height() > mv.route().stack.height(),
            Aim::Reach(rank) => mv.route().to().advance(Side::First) + 1 >= rank,
            Aim::Capture(pieces) => position.captures(mv) >= pieces,
            Aim::Deploy => matches!(mv.route().action, Action::Deploy(_)),
            Aim::Defend => !after.wins_at_once(),
            Aim::Win(_) if after.outcome().is_some() => true,
            Aim::Win(1) => false,
            Aim::Win(moves) => best_reply(&after, moves - 1)
                .mate()
                .is_some_and(|plies| plies < 0),
        }
    }

    pub(crate) fn solutions(self, position: &Position) -> Vec<Move> {
        let mut moves: Vec<Move> = position.legal_moves().to_vec();
        moves.retain(|&mv| self.is_met(position, mv));
        moves
    }
}

/// The reply with which Black wins by force in a few moves, if there is one.
pub(crate) fn refutation(position: &Position, mv: Move) -> Option<Move> {
    let after: Position = position.after(mv);
    let reply: Analysis<Move> = after.outcome().is_none().then(|| best_reply(&after, 3))?;
    (reply.mate()? > 0).then(|| reply.best_move())
}

/// Black's stoutest move, where White has so many moves left.
pub(crate) fn best_reply(position: &Position, moves: u32) -> Analysis<Move> {
    let never: AtomicBool = AtomicBool::new(false);
    alpha_beta(&[*position], 2 * moves, Heuristic::Plain, |_| None, &never)
}

pub(crate) struct Lesson {
    pub(crate) title: Phrase,
    /// As [`Position::sketch`] reads them.
    pub(crate) stacks: &'static str,
    pub(crate) teaching: Phrase,
    pub(crate) task: Phrase,
    pub(crate) aim: Aim,
}

#[rustfmt::skip]
pub(crate) const LESSONS: [Lesson; 12] = [
    Lesson {
        title: Phrase::new("Squares", "Les carrés"),
        stacks: "d2:B1 f3:B2 e8:N1",
        teaching: Phrase::new(
            "You are White, and race up the board. A square steps forward or sideways, never back. A move is its two cells, as in d2-d3.",
            "Vous jouez les Blancs, qui avancent vers le haut. Un carré fait un pas en avant ou de côté, jamais en arrière. Un coup s'écrit avec ses deux cases, comme d2-d3."),
        task: Phrase::new("Move the square.", "Déplacez le carré."),
        aim: Aim::Step(Piece::Square),
    },
    Lesson {
        title: Phrase::new("Rounds", "Les ronds"),
        stacks: "d3:B1 f3:B2 e8:N1",
        teaching: Phrase::new(
            "A round steps diagonally forward. Type \"l f3\" to see where it can go.",
            "Un rond fait un pas en diagonale avant. Tapez « l f3 » pour voir où il peut aller."),
        task: Phrase::new("Move the round.", "Déplacez le rond."),
        aim: Aim::Step(Piece::Round),
    },
    Lesson {
        title: Phrase::new("Stacking", "Empiler"),
        stacks: "d2:B1 c2:B2 d3:B2 e8:N1",
        teaching: Phrase::new(
            "Land on a piece of your own, and the two become one stack. A stack holds 3 pieces at most.",
            "Posez-vous sur une de vos pièces, et les deux forment une pile. Une pile compte 3 pièces au plus."),
        task: Phrase::new("Make a stack.", "Formez une pile."),
        aim: Aim::Stack,
    },
    Lesson {
        title: Phrase::new("Moving a stack", "Déplacer une pile"),
        stacks: "d3:B8 d8:N1 e8:N2",
        teaching: Phrase::new(
            "A stack goes in one line, without jumping: up to one square's step for each of its squares, or up to one round's step for each of its rounds.",
            "Une pile va en ligne droite, sans sauter : un pas de carré au plus par carré, ou bien un pas de rond au plus par rond."),
        task: Phrase::new("Reach rank 5 in one move.", "Atteignez la rangée 5 en un coup."),
        aim: Aim::Reach(5),
    },
    Lesson {
        title: Phrase::new("Capturing", "Capturer"),
        stacks: "d4:B2 f4:B1 c5:N1 e5:N8 g6:N2",
        teaching: Phrase::new(
            "Land on an enemy stack to capture all of it. Height is no defence: one piece can take three.",
            "Posez-vous sur une pile adverse pour la capturer entière. La hauteur ne protège pas : une pièce peut en prendre trois."),
        task: Phrase::new("Capture three pieces at once.", "Capturez trois pièces d'un coup."),
        aim: Aim::Capture(3),
    },
    Lesson {
        title: Phrase::new("Bouncing", "Rebondir"),
        stacks: "b3:B4 b5:N3 g7:N1",
        teaching: Phrase::new(
            "A stack that meets a side wall bounces off it and goes on. You write only where it starts and where it ends.",
            "Une pile qui rencontre un bord latéral rebondit et continue. On n'écrit que son départ et son arrivée."),
        task: Phrase::new("Capture b5 with a bounce.", "Capturez b5 grâce à un rebond."),
        aim: Aim::Capture(2),
    },
    Lesson {
        title: Phrase::new("Deploying", "Se déployer"),
        stacks: "d3:B7 e8:N1",
        teaching: Phrase::new(
            "A stack may instead drop its pieces, one at each step. d3+d4-e5 drops the square and then the round; with * the round goes first, as in d3*e4-e5. Tab completes a deployment.",
            "Une pile peut aussi poser ses pièces, une par pas. d3+d4-e5 pose le carré puis le rond ; avec *, le rond passe d'abord, comme dans d3*e4-e5. Tab complète un déploiement."),
        task: Phrase::new("Deploy the stack.", "Déployez la pile."),
        aim: Aim::Deploy,
    },
    Lesson {
        title: Phrase::new("Deploying far", "Se déployer loin"),
        stacks: "d3:B9 e4:B1 d4:N1 c4:N2 g8:N1",
        teaching: Phrase::new(
            "A deployment takes a step for every piece, and crosses your own stacks, but never an enemy. All the pieces of one kind go first, in one line.",
            "Un déploiement fait un pas par pièce et traverse vos piles, mais jamais un adversaire. Toutes les pièces d'une sorte passent d'abord, en ligne."),
        task: Phrase::new("Get a piece to rank 6.", "Amenez une pièce sur la rangée 6."),
        aim: Aim::Reach(6),
    },
    Lesson {
        title: Phrase::new("Leaving the board", "Sortir"),
        stacks: "b7:B1 f6:B9 b8:N2 d3:N1",
        teaching: Phrase::new(
            "One step across the far edge wins, in a move or in a deployment. Write the stack's cell and #, as in g8#.",
            "Un pas au-delà du bord opposé gagne, en déplacement comme en déploiement. Écrivez la case de la pile et #, comme g8#."),
        task: Phrase::new("Win now.", "Gagnez maintenant."),
        aim: Aim::Win(1),
    },
    Lesson {
        title: Phrase::new("Defending", "Défendre"),
        stacks: "c1:B2 e1:B1 f5:B7 d2:N3 a7:N2",
        teaching: Phrase::new(
            "Black runs down the board. A runner is stopped by capturing it, or by standing in its way.",
            "Noir court vers le bas. On arrête un coureur en le capturant, ou en lui barrant la route."),
        task: Phrase::new("Stop the runner for good.", "Arrêtez le coureur pour de bon."),
        aim: Aim::Defend,
    },
    Lesson {
        title: Phrase::new("A win in two", "Gagner en deux coups"),
        stacks: "e5:B8 c1:B1 c8:N1 g8:N2 e8:N1 b7:N2 g7:N1 b4:N1",
        teaching: Phrase::new(
            "A triple can exit from the sixth rank, and a double from the seventh. Find a cell where Black can neither capture you nor bar every way out.",
            "Une pile de trois peut sortir dès la sixième rangée, et une de deux dès la septième. Trouvez une case où Noir ne peut ni vous prendre ni barrer toutes les issues."),
        task: Phrase::new("Win in two moves.", "Gagnez en deux coups."),
        aim: Aim::Win(2),
    },
    Lesson {
        title: Phrase::new("A win in three", "Gagner en trois coups"),
        stacks: "c3:B8 a1:B3 f1:B2 g5:B1 c6:N2 f8:N1 g8:N2",
        teaching: Phrase::new(
            "Nothing goes backward, so a defender that you have passed is out of the game. Count the moves of both sides.",
            "Rien ne recule : un défenseur dépassé ne compte plus. Comptez les coups des deux camps."),
        task: Phrase::new("Win in three moves.", "Gagnez en trois coups."),
        aim: Aim::Win(3),
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_lesson_accepts_a_move_that_the_engine_proves_lost() {
        let mut engine = crate::Computer::new("r4:nodes=30000", 0).unwrap();
        for lesson in &LESSONS {
            let position = Position::sketch(lesson.stacks);
            for mv in lesson.aim.solutions(&position) {
                let reply = engine.analyse(&crate::Record::new(position.after(mv)));
                let plies = reply.and_then(|reply| reply.mate());
                assert!(
                    plies <= Some(0),
                    "{}: {mv} loses in {plies:?}",
                    lesson.title.en
                );
            }
        }
    }

    #[test]
    fn every_lesson_can_be_both_passed_and_failed() {
        for lesson in &LESSONS {
            let position = Position::sketch(lesson.stacks);
            let solutions = lesson.aim.solutions(&position);
            assert!(
                (1..position.count_moves()).contains(&solutions.len()),
                "{}",
                lesson.title.en
            );
            if let Aim::Win(moves @ 2..) = lesson.aim {
                assert_eq!(Aim::Win(moves - 1).solutions(&position), []);
            }
        }
    }
}
