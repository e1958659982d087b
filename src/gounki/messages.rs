//! The names of things, and why a move or a board is refused, in English and French.

use super::rules::cell::Cell;
use super::rules::codes::{BoardError, BoardErrorKind};
use super::rules::position::{ARMY, Position};
use super::rules::refusal::{MoveError, Refusal, Rule};
use super::rules::routes::{Action, Move};
use super::rules::stack::{Piece, Stack};
use crate::game::Side;
use crate::i18n::{Lang, Localize, Phrase, english_errors, excerpt, messages};

pub(super) const SIDES: [Phrase; 2] = [Phrase::new("White", "Blanc"), Phrase::new("Black", "Noir")];

const STACKS: [Phrase; 9] = [
    Phrase::new("square", "carré"),
    Phrase::new("round", "rond"),
    Phrase::new("double square", "double carré"),
    Phrase::new("double round", "double rond"),
    Phrase::new("triple square", "triple carré"),
    Phrase::new("triple round", "triple rond"),
    Phrase::new("square-round", "carré-rond"),
    Phrase::new("square-square-round", "carré-carré-rond"),
    Phrase::new("square-round-round", "carré-rond-rond"),
];

pub(super) fn side_name(lang: Lang, side: Side) -> &'static str {
    SIDES[side.index()].get(lang)
}

pub(super) fn stack_name(lang: Lang, stack: Stack) -> &'static str {
    STACKS[stack.digit() - 1].get(lang)
}

/// "the round on a8".
pub(super) fn stack_at(lang: Lang, position: &Position, cell: Cell) -> String {
    stack_on(lang, stack_name(lang, position.stack(cell)), cell)
}

messages! {
    both(first: &str, second: &str) => "{first} and {second}", "{first} et {second}";
    stack_on(name: &str, cell: Cell) => "the {name} on {cell}", "le {name} en {cell}";
    cannot_move(it: &str) => "{it} has no legal move", "{it} n'a aucun coup permis";
    malformed(text: &str) =>
        "\"{text}\" is not a move: write b2-b3 to move, d4+d5-e6 or d4*e5-e6 to deploy, g8# to exit",
        "« {text} » n'est pas un coup : écrivez b2-b3 pour déplacer, d4+d5-e6 ou d4*e5-e6 pour déployer, g8# pour sortir";
    game_over() => "the game is over", "la partie est finie";
    empty(cell: Cell) => "there is no piece on {cell}", "il n'y a pas de pièce en {cell}";
    not_yours(cell: Cell, owner: &str, mover: &str) =>
        "{cell} belongs to {owner}, and it is {mover}'s turn",
        "{cell} appartient à {owner}, et c'est à {mover} de jouer";
    backward(it: &str) =>
        "nothing goes backward; {it} can go to", "rien ne recule ; {it} peut aller en";
    moves_so(it: &str, gait: &str) => "{it} moves {gait}", "{it} se déplace {gait}";
    one_cell(way: &str) => "one cell {way}", "d'une case {way}";
    up_to(count: usize, way: &str) => "up to {count} cells {way}", "de {count} cases au plus {way}";
    missing_sign() =>
        "a move names only its last cell (b2-b4), and a deployment starts with + for squares first or * for rounds first (d4+d5-e6)",
        "un déplacement ne nomme que sa dernière case (b2-b4), et un déploiement commence par + pour les carrés d'abord ou * pour les ronds d'abord (d4+d5-e6)";
    blocked(it: &str, cell: Cell) =>
        "{it} cannot jump over {cell}", "{it} ne peut pas sauter par-dessus {cell}";
    too_tall(cell: Cell, height: usize) =>
        "a stack holds 3 pieces at most, and {cell} would have {height}",
        "une pile compte 3 pièces au plus, et {cell} en aurait {height}";
    single_deploys(it: &str) =>
        "only a stack of 2 or 3 deploys; {it} can go to",
        "seule une pile de 2 ou 3 se déploie ; {it} peut aller en";
    no_such_piece(sign: char, piece: &str, it: &str) =>
        "{sign} drops {piece}s first, and {it} has none",
        "{sign} pose d'abord les {piece}s, et {it} n'en a pas";
    wrong_sign(sign: char, piece: &str, gait: &str) =>
        "{sign} drops {piece}s first, and they step {gait}",
        "{sign} pose d'abord les {piece}s, qui vont {gait}";
    drop_count(it: &str, height: usize) =>
        "{it} drops all its {height} pieces, so its deployment names {height} cells",
        "{it} pose ses {height} pièces : son déploiement nomme donc {height} cases";
    not_runs() =>
        "a deployment drops each kind in one line, step by step: squares forward or sideways, rounds diagonally",
        "un déploiement pose chaque sorte en une ligne, pas à pas : les carrés en avant ou de côté, les ronds en diagonale";
    deploys_on_enemy(cell: Cell) =>
        "a deployment never captures, and an enemy stands on {cell}",
        "un déploiement ne capture jamais, et un adversaire occupe {cell}";
    too_far_to_exit(it: &str) =>
        "{it} is too far from the edge to leave the board",
        "{it} est trop loin du bord pour sortir";
    such_as(rule: &str, examples: &str) =>
        "{rule} (legal here: {examples})", "{rule} (permis ici : {examples})";
    listed(lead: &str, cells: &str) => "{lead}: {cells}", "{lead} : {cells}";

    bad_code(found: &str, cell: Cell) =>
        "found \"{found}\" where the code of {cell} was expected: V0, B1 to B9 or N1 to N9",
        "« {found} » au lieu du code de {cell} : V0, B1 à B9 ou N1 à N9";
    too_short(count: usize) =>
        "a board has 64 codes, and this one stops after {count}",
        "un plateau compte 64 codes, et celui-ci s'arrête après {count}";
    too_long(found: &str) =>
        "found \"{found}\" after the 64 codes of the board, where the end was expected",
        "« {found} » après les 64 codes du plateau, au lieu de la fin";
    crowded(side: &str, pieces: usize, army: usize) =>
        "impossible position: {side} has {pieces} pieces, and an army has {army}",
        "position impossible : {side} a {pieces} pièces, et un camp en compte {army}";
    deserted() =>
        "impossible position: the board is empty", "position impossible : le plateau est vide";
}

/// Which way one piece steps.
fn step_of(lang: Lang, piece: Piece) -> &'static str {
    match piece {
        Piece::Square => lang.pick("forward or sideways", "en avant ou de côté"),
        Piece::Round => lang.pick("diagonally", "en diagonale"),
    }
}

/// How far and which way a stack moves.
fn gait(lang: Lang, stack: Stack) -> String {
    let run = |piece: Piece| match (piece, stack.count(piece)) {
        (_, 0) => None,
        (_, 1) => Some(one_cell(lang, step_of(lang, piece))),
        (_, count) => Some(up_to(lang, count, step_of(lang, piece))),
    };
    match stack.pieces().next() {
        Some(piece) if stack.height() == 1 => step_of(lang, piece).to_owned(),
        _ => {
            let runs: Vec<String> = Piece::BOTH.into_iter().filter_map(run).collect();
            runs.join(lang.pick(", or ", ", ou "))
        }
    }
}

/// Where a stack's plain moves end.
fn destinations(lang: Lang, legal: &[Move]) -> String {
    let end = |mv: &Move| match mv.route().action {
        Action::Move => Some(mv.route().to().to_string()),
        Action::Exit => Some(mv.to_string()),
        Action::Deploy(_) => None,
    };
    let mut ends: Vec<String> = legal.iter().filter_map(end).collect();
    ends.sort();
    match ends.is_empty() {
        true => lang
            .pick("no cell for now", "aucune case pour l'instant")
            .to_owned(),
        false => ends.join(", "),
    }
}

/// A rule about deployments, followed by a few that are legal.
fn with_deployments(lang: Lang, rule: String, legal: &[Move]) -> String {
    const SHOWN: usize = 3;
    let deploys = |mv: &&Move| mv.is_deployment();
    let all: Vec<String> = legal.iter().filter(deploys).map(Move::to_string).collect();
    match all.len() {
        0 => rule,
        1..=SHOWN => such_as(lang, &rule, &all.join(", ")),
        _ => such_as(lang, &rule, &(all[..SHOWN].join(", ") + "...")),
    }
}

fn broken(lang: Lang, from: Cell, stack: Stack, rule: Rule, legal: &[Move]) -> String {
    let it: &str = &stack_on(lang, stack_name(lang, stack), from);
    let name = |piece: Piece| stack_name(lang, Stack::single(piece));
    let then_cells = |lead: String| listed(lang, &lead, &destinations(lang, legal));
    let then_deployments = |rule: String| with_deployments(lang, rule, legal);
    match rule {
        Rule::Backward => then_cells(backward(lang, it)),
        Rule::OutOfReach => then_cells(moves_so(lang, it, &gait(lang, stack))),
        Rule::MissingSign => missing_sign(lang),
        Rule::Blocked(cell) => blocked(lang, it, cell),
        Rule::TooTall(cell, height) => too_tall(lang, cell, height),
        Rule::SingleDeploys => then_cells(single_deploys(lang, it)),
        Rule::NoSuchPiece(piece) => {
            then_deployments(no_such_piece(lang, piece.sign(), name(piece), it))
        }
        Rule::WrongSign(piece) => then_deployments(wrong_sign(
            lang,
            piece.sign(),
            name(piece),
            step_of(lang, piece),
        )),
        Rule::DropCount => then_deployments(drop_count(lang, it, stack.height())),
        Rule::NotRuns => then_deployments(not_runs(lang)),
        Rule::DeploysOnEnemy(cell) => deploys_on_enemy(lang, cell),
        Rule::TooFarToExit => too_far_to_exit(lang, it),
    }
}

impl Localize for MoveError {
    fn localize(&self, lang: Lang) -> String {
        match &self.0 {
            Refusal::Malformed(text) => malformed(lang, &excerpt(text)),
            Refusal::GameOver => game_over(lang),
            Refusal::Empty(cell) => empty(lang, *cell),
            Refusal::NotYours(cell, owner) => not_yours(
                lang,
                *cell,
                side_name(lang, *owner),
                side_name(lang, !*owner),
            ),
            Refusal::Broken {
                from,
                stack,
                rule,
                legal,
            } => broken(lang, *from, *stack, *rule, legal),
        }
    }
}

impl Localize for BoardError {
    fn localize(&self, lang: Lang) -> String {
        match &self.0 {
            BoardErrorKind::Code(cell, found) => bad_code(lang, &excerpt(found), *cell),
            BoardErrorKind::TooShort(count) => too_short(lang, *count),
            BoardErrorKind::TooLong(found) => too_long(lang, &excerpt(found)),
            BoardErrorKind::Crowded(side, pieces) => {
                crowded(lang, side_name(lang, *side), *pieces, ARMY)
            }
            BoardErrorKind::Deserted => deserted(lang),
        }
    }
}

english_errors!(MoveError, BoardError);
