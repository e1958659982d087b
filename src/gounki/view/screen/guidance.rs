//! What the panel says of the stack that is selected.

use super::selection::{Selection, victim_of};
use crate::game::Game;
use crate::gounki::messages::{cannot_move, stack_at};
use crate::gounki::rules::cell::Cell;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move};
use crate::gounki::rules::stack::Stack;
use crate::gounki::view::board::symbols;
use crate::i18n::listed;
use crate::i18n::{Lang, messages, sentence};
use crate::play::view::Scene;

pub(super) fn of(selection: &Selection, scene: &Scene<Position>) -> String {
    let (position, lang): (&Position, Lang) = (scene.record.position(), scene.display.lang);
    let moves: Vec<Move> = selection.moves(position);
    let it = |cell: Cell| stack_at(lang, position, cell);
    match *selection {
        Selection::Nothing if scene.legend && scene.awaits_person => choose_a_stack(lang),
        Selection::Nothing => String::new(),
        Selection::Own(cell) if moves.is_empty() => sentence(&cannot_move(lang, &it(cell))),
        Selection::Own(_) if selection.exit(position).is_some() => can_exit(lang),
        Selection::Own(_) if moves.into_iter().any(Move::is_deployment) => move_or_deploy(lang),
        Selection::Own(_) => choose_a_cell(lang),
        Selection::Deploying(..) => match selection.preview(position) {
            Some((_, pieces)) => {
                let symbol = |piece| symbols(scene.display, position.turn(), Stack::single(piece));
                in_hand(
                    lang,
                    &pieces
                        .into_iter()
                        .map(symbol)
                        .collect::<Vec<String>>()
                        .join(" "),
                )
            }
            None => first_drop(lang),
        },
        Selection::Enemy(cell) => sentence(&threats(
            lang,
            position,
            &it(cell),
            &selection.moves(position),
        )),
    }
}

/// What some moves of one stack would do, given the turn.
fn threats(lang: Lang, position: &Position, it: &str, moves: &[Move]) -> String {
    let victim = |&mv: &Move| victim_of(position, mv).map(|cell| stack_at(lang, position, cell));
    let victims: Vec<String> = moves.iter().filter_map(victim).collect();
    if moves.iter().any(|mv| mv.route().action == Action::Exit) {
        threatens_exit(lang, it)
    } else if victims.is_empty() {
        threatens_nothing(lang, it)
    } else {
        threatens_capture(lang, it, &listed(victims, lang.pick("and", "et")))
    }
}

messages! {
    choose_a_stack() =>
        "Take a piece off the far edge to win. Click a stack, or use the arrows and Enter.",
        "Sortez une pièce par le bord opposé pour gagner. Cliquez sur une pile, ou visez avec les flèches et Entrée.";
    choose_a_cell() => "Click a marked cell to go there.", "Cliquez sur une case marquée pour y aller.";
    move_or_deploy() =>
        "Click a marked cell to go there whole, or the stack again to deploy it. Only a deployment reaches +.",
        "Cliquez sur une case marquée pour y aller en bloc, ou sur la pile pour la déployer. Seul un déploiement atteint +.";
    can_exit() => "It can leave the board, and win: click Exit.", "Cette pile peut sortir, et gagner : cliquez sur Sortir.";
    first_drop() =>
        "Deploying: click the cell of the first piece. Squares step straight, rounds diagonally.",
        "Déploiement : cliquez sur la case de la première pièce. Carrés en avant ou de côté, ronds en diagonale.";
    in_hand(pieces: &str) => "In hand: {pieces}\nClick the cell of the next piece.", "En main : {pieces}\nCliquez sur la case de la pièce suivante.";
    threatens_exit(it: &str) => "{it} threatens to leave the board, and win", "{it} menace de sortir du plateau, et de gagner";
    threatens_capture(it: &str, victims: &str) => "{it} threatens to capture {victims}", "{it} menace de capturer {victims}";
    threatens_nothing(it: &str) => "{it} can reach the cells marked !, and capture nothing", "{it} peut atteindre les cases marquées !, sans rien capturer";
}
