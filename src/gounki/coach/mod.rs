//! What a move does, in words that the coach can stand by.

pub(crate) mod lessons;
pub(crate) mod tutorial;

use super::messages::{both, side_name, stack_at, stack_name};
use super::rules::cell::{Cell, Cells, each};
use super::rules::position::Position;
use super::rules::routes::{Action, Move, Route};
use super::rules::stack::Stack;
use crate::game::{self, Game, Side};
use crate::i18n::{Lang, messages};
use crate::play::coach::explain::Explain;
use crate::search::analysis::PrincipalVariation;
use crate::search::score;

/// One true thing about a move. A cell names the stack that stood there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Exits,
    TakesLastPiece,
    /// A forced win in so many moves, this one included, that can only be an exit.
    ExitsIn(u32),
    WinsIn(u32),
    /// The opponent then has a forced win in so many moves.
    LosesIn(u32),
    /// This stack could have exited within two moves, and now none can.
    Stops(Cell),
    Captures(Cell),
    /// A capture that the engine expects to be answered on the same cell.
    Trades(Cell),
    ThreatensExit,
    /// This stack could be captured, and now none of its pieces can.
    Rescues(Cell),
    Attacks(Cell),
    /// This stack can be captured, but now not for free.
    Guards(Cell),
    /// The engine expects the next move to take the piece put here.
    Offers(Cell),
    Builds(Stack, Cell),
    Spreads(Cell),
    Advances(Cell, Cell),
    Shifts(Cell, Cell),
    Passes,
}

impl Explain for Position {
    fn reason(line: &[Position], variation: &PrincipalVariation<Move>, lang: Lang) -> String {
        let position: &Position = game::current(line);
        let words: Vec<String> = points(position, variation)
            .into_iter()
            .map(|point| word(point, position, lang))
            .collect();
        match &words[..] {
            [first, second, ..] if fits(first, second) => both(lang, first, second),
            _ => words[0].clone(),
        }
    }
}

/// Whether two phrases leave a hint short enough for one line.
fn fits(first: &str, second: &str) -> bool {
    first.chars().count() + second.chars().count() <= 52
}

/// What is worth saying of a move, the most telling first. Never empty.
fn points(position: &Position, variation: &PrincipalVariation<Move>) -> Vec<Reason> {
    if let Some(point) = verdict(position, variation) {
        return vec![point];
    }
    let mv: Move = variation.first();
    let (side, route): (Side, &Route) = (position.turn(), mv.route());
    let after: Position = position.after(mv);
    let retaken: Option<Cell> = (variation.moves.get(1).map(|reply| reply.route()))
        .filter(|reply| reply.goal & route.landings() != 0)
        .map(Route::to);
    let capture: Option<Reason> = match (position.captures(mv), retaken) {
        (0, _) => None,
        (_, None) => Some(Reason::Captures(route.to())),
        (_, Some(cell)) => Some(Reason::Trades(cell)),
    };
    let stopped: Option<Cell> = runner(&position.passed()).filter(|_| runner(&after).is_none());
    let mut points: Vec<Reason> = Vec::new();
    points.extend(stopped.map(Reason::Stops));
    points.extend(capture);
    points.extend(after.can_exit(side).then_some(Reason::ThreatensExit));
    if capture.is_none() {
        points.extend(retaken.map(Reason::Offers));
        points.extend(pressure(position, route, &after));
    }
    if points.is_empty() || matches!(points[..], [Reason::Attacks(_) | Reason::Guards(_)]) {
        points.push(shape(position, route, &after));
    }
    points
}

/// The end of the game, if the move brings it or the engine has proved it.
fn verdict(position: &Position, variation: &PrincipalVariation<Move>) -> Option<Reason> {
    if position.after(variation.first()).outcome().is_some() {
        return Some(match variation.first().route().action {
            Action::Exit => Reason::Exits,
            _ => Reason::TakesLastPiece,
        });
    }
    let plies: i32 = score::plies_to_end(variation.score)?;
    let moves: u32 = plies.unsigned_abs().div_ceil(2);
    let too_many_to_take: bool =
        position.pieces(!position.turn()) > Stack::TALLEST * moves as usize;
    Some(match (plies > 0, too_many_to_take) {
        (true, true) => Reason::ExitsIn(moves),
        (true, false) => Reason::WinsIn(moves),
        (false, _) => Reason::LosesIn(moves),
    })
}

/// A stack with which the side to move exits now, or next turn whatever the reply.
fn runner(position: &Position) -> Option<Cell> {
    let side: Side = position.turn();
    let unstoppable = |mv: &&Move| {
        let after: Position = position.after(**mv);
        after.can_exit(side) && !after.wins_at_once() && after.defences().is_empty()
    };
    each(position.exiting(side)).next().or_else(|| {
        let moves = position.legal_moves();
        moves.iter().find(unstoppable).map(|mv| mv.route().from)
    })
}

/// What a quiet move changes in who can capture whom.
fn pressure(before: &Position, route: &Route, after: &Position) -> Option<Reason> {
    let side: Side = before.turn();
    let exposed = |position: &Position, side: Side| position.army(side) & position.attacks(!side);
    let tallest = |cells: Cells| each(cells).max_by_key(|&cell| before.stack(cell).height());
    let moved: Cells = route.from.bit() | route.landings();
    let rescued: bool =
        exposed(before, side) & route.from.bit() != 0 && exposed(after, side) & moved == 0;
    let attacked: Cells = exposed(after, !side) & !exposed(before, !side);
    let covered: Cells = after.attacks(side) & !before.attacks(side);
    let guarded: Cells = exposed(before, side) & exposed(after, side) & covered & !moved;
    (rescued.then_some(Reason::Rescues(route.from)))
        .or_else(|| tallest(attacked).map(Reason::Attacks))
        .or_else(|| tallest(guarded).map(Reason::Guards))
}

/// What any move does, when it does nothing more.
fn shape(before: &Position, route: &Route, after: &Position) -> Reason {
    let (from, to): (Cell, Cell) = (route.from, route.to());
    match route.action {
        Action::Deploy(_) => Reason::Spreads(from),
        _ if from == to => Reason::Passes,
        _ if before.owner(to).is_some() => Reason::Builds(after.stack(to), to),
        _ if route.gain > 0 => Reason::Advances(from, to),
        _ => Reason::Shifts(from, to),
    }
}

fn word(point: Reason, position: &Position, lang: Lang) -> String {
    let enemy: &str = side_name(lang, !position.turn());
    let it = |cell: Cell| stack_at(lang, position, cell);
    let name = |cell: Cell| stack_name(lang, position.stack(cell));
    match point {
        Reason::Exits => exits(lang),
        Reason::TakesLastPiece => takes_last_piece(lang),
        Reason::ExitsIn(moves) => exits_in(lang, moves, enemy),
        Reason::WinsIn(moves) => wins_in(lang, moves, enemy),
        Reason::LosesIn(moves) => loses_in(lang, enemy, moves, lang.plural(moves as usize)),
        Reason::Stops(cell) => stops(lang, cell),
        Reason::Captures(cell) => captures(lang, &it(cell)),
        Reason::Trades(cell) => trades(lang, &it(cell)),
        Reason::ThreatensExit => threatens_exit(lang),
        Reason::Rescues(cell) => rescues(lang, &it(cell)),
        Reason::Attacks(cell) => attacks(lang, &it(cell)),
        Reason::Guards(cell) => guards(lang, &it(cell)),
        Reason::Offers(cell) => offers(lang, enemy, cell),
        Reason::Builds(stack, cell) => builds(lang, stack_name(lang, stack), cell),
        Reason::Spreads(cell) => spreads(lang, &it(cell)),
        Reason::Advances(from, to) => advances(lang, name(from), to),
        Reason::Shifts(from, to) => shifts(lang, name(from), to),
        Reason::Passes => passes(lang),
    }
}

messages! {
    exits() => "leaves the board and wins", "sort du plateau et gagne";
    takes_last_piece() => "captures the last piece and wins", "capture la dernière pièce et gagne";
    exits_in(moves: u32, enemy: &str) =>
        "exits in {moves} moves whatever {enemy} does", "sort en {moves} coups quoi que fasse {enemy}";
    wins_in(moves: u32, enemy: &str) =>
        "wins in {moves} moves whatever {enemy} does", "gagne en {moves} coups quoi que fasse {enemy}";
    loses_in(enemy: &str, moves: u32, s: &str) =>
        "lets {enemy} win in {moves} move{s}", "laisse {enemy} gagner en {moves} coup{s}";
    stops(cell: Cell) => "stops the runner on {cell}", "arrête le coureur en {cell}";
    captures(it: &str) => "captures {it}", "capture {it}";
    trades(it: &str) => "captures {it} in an exchange", "capture {it} dans un échange";
    threatens_exit() => "threatens to exit", "menace de sortir";
    rescues(it: &str) => "saves {it}", "sauve {it}";
    attacks(it: &str) => "attacks {it}", "attaque {it}";
    guards(it: &str) => "guards {it}", "protège {it}";
    offers(enemy: &str, cell: Cell) =>
        "invites {enemy} to capture on {cell}", "invite {enemy} à prendre en {cell}";
    builds(name: &str, cell: Cell) => "builds a {name} on {cell}", "forme un {name} en {cell}";
    spreads(it: &str) => "deploys {it}", "déploie {it}";
    advances(name: &str, cell: Cell) => "advances a {name} to {cell}", "avance un {name} en {cell}";
    shifts(name: &str, cell: Cell) => "shifts a {name} to {cell}", "décale un {name} en {cell}";
    passes() => "passes the turn by a bounce", "passe le tour par un rebond";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gounki::rules::samples::scattered;
    use crate::search::score::{loss_in, win_in};

    fn reason(stacks: &str, line: &str, score: i32) -> String {
        let start = Position::sketch(stacks);
        let mut position = start;
        let play = |text| {
            let mv = position.read_move(text).unwrap();
            position.play(mv);
            mv
        };
        let moves = line.split(' ').map(play).collect();
        Position::reason(&[start], &PrincipalVariation { moves, score }, Lang::En)
    }

    #[test]
    fn each_kind_of_reason_is_given_where_it_holds() {
        #[rustfmt::skip]
        let cases = [
            ("d8:B1 h8:N1", "d8#", win_in(1), "leaves the board and wins"),
            ("d4:B1 d5:N1", "d4-d5", win_in(1), "captures the last piece and wins"),
            ("a7:B1 h8:N5 h7:N5 g8:N1", "a7-a8", win_in(3), "exits in 2 moves whatever Black does"),
            ("a7:B1 h8:N1", "a7-a8", win_in(3), "wins in 2 moves whatever Black does"),
            ("a4:B1 h1:N1", "a4-a5", loss_in(2), "lets Black win in 1 move"),
            ("d1:B1 d2:N3 h8:N1", "d1-d2", 0, "stops the runner on d2"),
            ("a1:B1 c2:N1", "a1-b1", 0, "stops the runner on c2"),
            ("d4:B1 d5:N4 h8:N1", "d4-d5", 0, "captures the double round on d5"),
            ("d4:B1 d5:N2 d6:N1", "d4-d5 d6-d5", 0, "captures the round on d5 in an exchange"),
            ("d7:B1 e8:N1", "d7-d8", 0, "threatens to exit and attacks the square on e8"),
            ("d4:B2 d5:N1", "d4-c5 d5-c5", 0, "invites Black to capture on c5"),
            ("d4:B1 e5:N2", "d4-c4", 0, "saves the square on d4"),
            ("d4:B2 f6:N1", "d4-e5", 0, "attacks the square on f6 and advances a round to e5"),
            ("d4:B2 c3:B1 d5:N1", "c3-d3", 0, "guards the round on d4 and shifts a square to d3"),
            ("d4:B1 d5:B2 h8:N1", "d4-d5", 0, "builds a square-round on d5"),
            ("d2:B3 h8:N1", "d2+d3-d4", 0, "deploys the double square on d2"),
            ("g2:B3 h8:N1", "g2-g2", 0, "passes the turn by a bounce"),
        ];
        for (stacks, line, score, expected) in cases {
            assert_eq!(reason(stacks, line, score), expected);
        }
    }

    fn can_take(position: &Position, cell: Cell) -> bool {
        let takes = |&mv: &Move| position.captures(mv) > 0 && mv.route().to() == cell;
        position.legal_moves().iter().any(takes)
    }

    #[test]
    fn claims_about_captures_hold_on_any_board() {
        for position in scattered(3, 300) {
            for &mv in position.legal_moves().iter() {
                let after = position.after(mv);
                for point in points(
                    &position,
                    &PrincipalVariation {
                        moves: vec![mv],
                        score: 0,
                    },
                ) {
                    let holds = match point {
                        Reason::Captures(cell) => after.owner(cell) != position.owner(cell),
                        Reason::Attacks(cell) => {
                            can_take(&after.passed(), cell) && !can_take(&position, cell)
                        }
                        Reason::Rescues(cell) => {
                            can_take(&position.passed(), cell) && !can_take(&after, mv.route().to())
                        }
                        Reason::Guards(cell) => can_take(&after, cell),
                        Reason::Stops(_) => after.exiting(after.turn()) == 0,
                        Reason::ThreatensExit => after.exiting(position.turn()) != 0,
                        _ => true,
                    };
                    assert!(holds, "{position} {mv} {point:?}");
                }
            }
        }
    }
}
