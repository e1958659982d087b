//! Why a move is worth playing, as the coach says it. Each reason is read off the position.

use super::engine::node::SearchNode;
use super::engine::shape::{Shape, Threat};
use super::rules::cell::{Cell, CellSet, Direction};
use super::rules::diagram::letter;
use super::rules::position::Position;
use crate::game::{self, Game, Outcome, Side};
use crate::i18n::{Lang, messages};
use crate::play::coach::explain::Explain;
use crate::search::analysis::PrincipalVariation;
use crate::search::searchable::Node;

/// The most pressing thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Wins,
    /// It takes the one cell where the opponent would win.
    Blocks,
    /// The opponent can still win at once there.
    LetsWin(Cell),
    OpenFour,
    /// It leaves two cells to win on, other than by an open four.
    TwoWaysToWin,
    FourThree,
    /// It threatens to win there, and further such threats win by force.
    SeriesOfFours(Cell),
    /// It threatens to win there.
    Four(Cell),
    StopsOpenThree,
    /// The opponent had a move that left two cells to win on, and has none now.
    StopsFork,
    /// The opponent has such a move there.
    LetsFork(Cell),
    TwoThrees,
    OpenThree,
    /// The opponent would have made two threats on this cell.
    TakesCrossing,
    /// The opponent would have made an open three on this cell.
    CutsTwo,
    OpenTwos(usize),
    /// So many winning lines through the cell are still open to the mover.
    OpenLines(usize),
}

impl Explain for Position {
    fn reason(line: &[Position], variation: &PrincipalVariation<Cell>, lang: Lang) -> String {
        let position: &Position = game::current(line);
        let (them, is_five): (char, bool) =
            (letter(!position.turn()), position.variant().connect() == 5);
        match reason(position, variation.first()) {
            Reason::Wins => wins(lang, position.variant().connect()),
            Reason::Blocks => blocks(lang, them),
            Reason::LetsWin(cell) => lets_win(lang, them, cell),
            Reason::OpenFour if is_five => open_four(lang),
            Reason::OpenFour | Reason::TwoWaysToWin => two_ways_to_win(lang),
            Reason::FourThree => four_three(lang),
            Reason::SeriesOfFours(_) if is_five => series_of_fours(lang),
            Reason::SeriesOfFours(cell) => series_of_threats(lang, them, cell),
            Reason::Four(cell) if is_five => four(lang, them, cell),
            Reason::Four(cell) => threatens(lang, cell),
            Reason::StopsOpenThree if is_five => stops_open_three(lang, them),
            Reason::StopsOpenThree | Reason::StopsFork => stops_fork(lang, them),
            Reason::LetsFork(cell) => lets_fork(lang, them, cell),
            Reason::TwoThrees if is_five => two_threes(lang),
            Reason::OpenThree if is_five => open_three(lang),
            Reason::TwoThrees | Reason::OpenThree => prepares_fork(lang),
            Reason::TakesCrossing => takes_crossing(lang, them),
            Reason::CutsTwo => cuts_two(lang, them),
            Reason::OpenTwos(1) => open_two(lang),
            Reason::OpenTwos(count) => open_twos(lang, count),
            Reason::OpenLines(0) => no_line(lang),
            Reason::OpenLines(count) => open_lines(lang, count, lang.plural(count)),
        }
    }
}

fn reason(position: &Position, cell: Cell) -> Reason {
    let mut after: Position = position.clone();
    after.play(cell);
    answer_to_a_line(position, cell, &after)
        .or_else(|| forcing(position, cell, &after))
        .or_else(|| answer_to_a_fork(position, &after))
        .unwrap_or_else(|| quiet(position, cell))
}

fn answer_to_a_line(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let them: Side = after.turn();
    if after.outcome() == Some(Outcome::Win(position.turn())) {
        return Some(Reason::Wins);
    }
    let left: Option<Cell> = after.winning_cells(them).iter().next();
    left.map(Reason::LetsWin)
        .or(position.wins_at(cell, them).then_some(Reason::Blocks))
}

fn forcing(position: &Position, cell: Cell, after: &Position) -> Option<Reason> {
    let us: Side = position.turn();
    let winning: CellSet = after.winning_cells(us);
    let block: Cell = winning.iter().next()?;
    if position.shapes(cell, us).contains(&Shape::OpenFour) {
        return Some(Reason::OpenFour);
    } else if winning.len() > 1 {
        return Some(Reason::TwoWaysToWin);
    } else if position.threat(cell, us) == Threat::FourThree && position.variant().connect() == 5 {
        return Some(Reason::FourThree);
    }
    let mut node: SearchNode = SearchNode::with_network(after, None);
    node.make(block);
    Some(match node.verdict().or_else(|| node.forced_win()) {
        Some(1..) => Reason::SeriesOfFours(block),
        _ => Reason::Four(block),
    })
}

fn answer_to_a_fork(position: &Position, after: &Position) -> Option<Reason> {
    let them: Side = after.turn();
    let forks = |position: &Position| -> CellSet {
        let is_fork = |&cell: &Cell| position.threat(cell, them) == Threat::DoubleFour;
        position.empty_cells().iter().filter(is_fork).collect()
    };
    if let Some(fork) = forks(after).iter().next() {
        return Some(Reason::LetsFork(fork));
    }
    let open_four = |cell: Cell| position.shapes(cell, them).contains(&Shape::OpenFour);
    Some(match forks(position).iter().map(open_four).max()? {
        true => Reason::StopsOpenThree,
        false => Reason::StopsFork,
    })
}

fn quiet(position: &Position, cell: Cell) -> Reason {
    let (us, them): (Side, Side) = (position.turn(), !position.turn());
    let count = |side: Side, shape: Shape| {
        position
            .shapes(cell, side)
            .into_iter()
            .filter(|&own| own == shape)
            .count()
    };
    let is_five: bool = position.variant().connect() == 5;
    match (count(us, Shape::OpenThree), position.threat(cell, them)) {
        (2.., _) => Reason::TwoThrees,
        (1, _) => Reason::OpenThree,
        (_, Threat::DoubleThree | Threat::FourThree) => Reason::TakesCrossing,
        _ if is_five && count(them, Shape::OpenThree) > 0 => Reason::CutsTwo,
        _ if is_five && count(us, Shape::OpenTwo) > 0 => {
            Reason::OpenTwos(count(us, Shape::OpenTwo))
        }
        _ => {
            let lines = Direction::ALL.map(|line| position.lines_through(cell, line, us));
            Reason::OpenLines(lines.iter().sum())
        }
    }
}

messages! {
    wins(connect: usize) => "makes {connect} in a row", "aligne {connect} pions";
    blocks(them: char) => "blocks the line that {them} would complete", "bloque l'alignement que {them} allait achever";
    lets_win(them: char, cell: Cell) => "leaves {them} a win at {cell}", "laisse {them} gagner en {cell}";
    open_four() => "makes an open four", "forme un quatre ouvert";
    two_ways_to_win() => "makes two ways to win at once", "crée deux façons de gagner à la fois";
    four_three() => "makes a four and an open three", "forme un quatre et un trois ouvert";
    series_of_fours() => "starts a winning series of fours", "lance une série de quatre gagnante";
    series_of_threats(them: char, cell: Cell) =>
        "forces {them} to {cell}, then wins threat by threat", "force {them} à jouer {cell}, puis gagne de menace en menace";
    four(them: char, cell: Cell) =>
        "makes a four that {them} must block at {cell}", "forme un quatre que {them} doit bloquer en {cell}";
    threatens(cell: Cell) => "threatens to win at {cell}", "menace de gagner en {cell}";
    stops_open_three(them: char) => "stops {them}'s open three", "bloque le trois ouvert de {them}";
    stops_fork(them: char) => "keeps {them} from making two ways to win", "empêche {them} de créer deux façons de gagner";
    lets_fork(them: char, cell: Cell) =>
        "lets {them} make two ways to win at {cell}", "laisse {them} créer deux façons de gagner en {cell}";
    two_threes() => "makes two open threes", "forme deux trois ouverts";
    open_three() => "makes an open three", "forme un trois ouvert";
    prepares_fork() => "prepares two ways to win", "prépare deux façons de gagner";
    takes_crossing(them: char) =>
        "takes the cell where {them} would make two threats", "empêche {them} de créer ici deux menaces";
    cuts_two(them: char) =>
        "takes a cell where {them} would make an open three", "empêche {them} de former ici un trois ouvert";
    open_two() => "makes an open two", "forme un deux ouvert";
    open_twos(count: usize) => "makes {count} open twos", "forme {count} deux ouverts";
    open_lines(count: usize, s: &str) =>
        "lies on {count} possible winning line{s}", "se trouve sur {count} alignement{s} possible{s}";
    no_line() => "only fills a cell", "ne fait qu'occuper une case";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::morpion::rules::variant::Variant;

    /// The reason for X to play on the `*`. Rows may be cut short.
    fn reason_in(size: usize, rows: &[&str]) -> Reason {
        let cells = |mark: char| -> CellSet {
            let of_row = |(row, text): (usize, &&str)| {
                text.match_indices(mark)
                    .map(|(col, _)| Cell::at(row, col))
                    .collect::<Vec<_>>()
            };
            rows.iter().enumerate().flat_map(of_row).collect()
        };
        let position = Position::with_stones(
            Variant::new(size).unwrap(),
            ['X', 'O'].map(cells),
            Side::First,
        );
        reason(&position, cells('*').iter().next().unwrap())
    }

    #[test]
    fn each_reason_is_given_where_it_holds() {
        let at = Cell::at;
        let cases: [(&[&str], Reason); 18] = [
            (&["XX*XX", ".OOOO"], Reason::Wins),
            (&["OOOO*"], Reason::Blocks),
            (&["*OOOO."], Reason::LetsWin(at(0, 5))),
            (&["OOOO.", ".XXX*"], Reason::LetsWin(at(0, 4))),
            (&[".XXX*"], Reason::OpenFour),
            (&["*XXX", "X", "X", "X"], Reason::TwoWaysToWin),
            (&["", "XXX*", "...X", "...X"], Reason::FourThree),
            // After the block at 0,4, a stone on 3,3 makes two fours.
            (
                &["XXX*", "...X", "", "XXX", "...X"],
                Reason::SeriesOfFours(at(0, 4)),
            ),
            (&["XXX*"], Reason::Four(at(0, 4))),
            (&[".OOO*"], Reason::StopsOpenThree),
            (&["*OOO.X", "O", "O", "O", "", "X"], Reason::StopsFork),
            (&[".OOO..*"], Reason::LetsFork(at(0, 4))),
            (&["", ".*XX", ".X", ".X"], Reason::TwoThrees),
            (&[".X.X*"], Reason::OpenThree),
            (&["", ".*OO", ".O", ".O"], Reason::TakesCrossing),
            (&[".OO*"], Reason::CutsTwo),
            (&["", ".*X", ".X"], Reason::OpenTwos(2)),
            (&["*", "O"], Reason::OpenLines(2)),
        ];
        for (rows, expected) in cases {
            assert_eq!(reason_in(15, rows), expected, "{rows:?}");
        }
    }

    #[test]
    fn the_small_board_has_true_reasons_too() {
        assert_eq!(reason_in(3, &["", ".*"]), Reason::OpenLines(4));
        assert_eq!(reason_in(3, &["X*", ".O"]), Reason::Four(Cell::at(0, 2)));
        assert_eq!(
            reason_in(3, &["XO", ".XO", "*.O"]),
            Reason::LetsWin(Cell::at(0, 2))
        );
        assert_eq!(reason_in(3, &["XOX", "XOO", "OX*"]), Reason::OpenLines(0));
    }
}
