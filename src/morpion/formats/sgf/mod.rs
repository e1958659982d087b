//! Smart Game Format. Black is X, and a cell is its column then its row, from `a`.

mod properties;
mod syntax;
mod times;
mod tree;
mod writer;

pub(super) use self::properties::TAGS;
use self::properties::{CONNECT, is_pass, read_cell, rule_of, side_of};
use self::syntax::Property;
pub(super) use self::writer::write;
use super::setup::{self, FIRST_LINES, Setup};
use crate::cli::options::MOVES;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::{Phrase, excerpt, messages};
use crate::morpion::rules::cell::{Cell, CellSet, MAX_SIZE};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::record::Record;
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::Text;

/// The board of a file that names none.
const CLUB_SIZE: usize = 15;

/// More moves than any board has cells, and as many passes, are not looked at.
const MOST_MOVES: usize = 2 * MAX_SIZE * MAX_SIZE;

const A_SIZE: Phrase = Phrase::new(
    "a square board of 3 to 26 rows",
    "un plateau carré de 3 à 26 lignes",
);
const A_CELL: Phrase = Phrase::new(
    "a cell of the board, such as bb",
    "une case du plateau, comme bb",
);

pub(super) fn is_sgf(text: &Text) -> bool {
    let opens_tree = |line: &str| line == "(" || syntax::first_tree(line) == Some(0);
    // After a tag or a brace, the tree is only quoted in PGN's comment.
    let is_pgn = |line: &str| line.ends_with("\"]") || line.contains('{');
    let mut top = text.lines().take(FIRST_LINES).map(|(_, line)| line);
    top.find(|line| opens_tree(line) || is_pgn(line))
        .is_some_and(opens_tree)
}

pub(super) fn games(text: &Text) -> impl Iterator<Item = Text> {
    // Only for its note: the trees leave a title out by themselves.
    text.without_title(|line| line.starts_with('('));
    syntax::trees(text)
}

/// What the main line says of the game.
#[derive(Default)]
struct MainLine<'a> {
    game: Option<Property<'a>>,
    size: Option<Property<'a>>,
    connect: Option<Property<'a>>,
    rule: Option<Property<'a>>,
    result: Option<Property<'a>>,
    turn: Option<Side>,
    /// The cells that are set before the first move: to a side's stone, or to none.
    placed: Vec<(Option<Side>, Property<'a>)>,
    moves: Vec<(Side, Property<'a>)>,
}

impl<'a> MainLine<'a> {
    fn read(text: &'a Text) -> Result<MainLine<'a>, Failure> {
        let mut main: MainLine = MainLine::default();
        syntax::walk_main_line(text, |property| {
            let name: String = property.name();
            match name.as_str() {
                "GM" => main.game = Some(property),
                "SZ" => main.size = Some(property),
                CONNECT => main.connect = Some(property),
                "RU" => main.rule = Some(property),
                "RE" => main.result = Some(property),
                "PL" if main.moves.is_empty() => main.turn = side_of(property.value),
                "AB" | "AW" | "AE" if main.moves.is_empty() && main.placed.len() < MOST_MOVES => {
                    main.placed.push((side_of(&name[1..]), property));
                }
                "AB" | "AW" | "AE" => return Err(text.refuse_line(property.line, set_in_play)),
                _ if main.moves.len() == MOST_MOVES => {}
                _ => main
                    .moves
                    .extend(side_of(&name).map(|side| (side, property))),
            }
            Ok(())
        })?;
        Ok(main)
    }

    /// Renju programs also write the numbers of Go and of another game, on their own board.
    fn check_game(&self, size: usize, text: &Text) -> Result<(), Failure> {
        match self.game.map(|game| (game.line, game.value)) {
            Some((_, "4")) => {}
            None | Some((_, "1" | "5")) if size == CLUB_SIZE => {}
            None => text.note(no_game_named),
            Some((line, other)) => {
                let found: String = excerpt(other);
                return Err(text.refuse_line(line, move |lang| other_game(lang, &found)));
            }
        }
        Ok(())
    }

    /// The cell of each move from `position`, with its line. Only renju's forced pass is a move.
    fn cells(&self, mut position: Position, text: &Text) -> Result<Vec<(usize, String)>, Failure> {
        let (variant, mut turn): (Variant, Side) = (position.variant(), position.turn());
        let last_stone: Option<usize> =
            (self.moves.iter()).rposition(|(_, own)| !is_pass(own.value, variant));
        let mut cells: Vec<(usize, String)> = Vec::new();
        for (ply, &(side, Property { line, value, .. })) in self.moves.iter().enumerate() {
            let cell: Cell = match (is_pass(value, variant), position.forced_pass()) {
                (false, _) if side == turn => {
                    read_cell(value, variant).ok_or_else(|| text.unexpected(line, value, A_CELL))?
                }
                (true, Some(pass)) if side == turn => pass,
                (true, _) if Some(ply) > last_stone => {
                    text.note_line(line, last_pass);
                    continue;
                }
                _ => return Err(text.refuse_line(line, no_passing)),
            };
            if let Ok(legal) = position.check_move(cell) {
                position.play(legal);
            }
            cells.push((line, cell.to_string()));
            turn = !turn;
        }
        Ok(cells)
    }

    /// The stones of the start. `aa:cb` is a block.
    fn stones(&self, variant: Variant, text: &Text) -> Result<[CellSet; 2], Failure> {
        let mut stones: [CellSet; 2] = Default::default();
        for &(side, Property { line, value, .. }) in &self.placed {
            let (first, last): (&str, &str) = value.split_once(':').unwrap_or((value, value));
            let (first, last): (Cell, Cell) = read_cell(first, variant)
                .zip(read_cell(last, variant))
                .ok_or_else(|| text.unexpected(line, value, A_CELL))?;
            let block: CellSet = (first.row()..=last.row())
                .flat_map(|row| (first.col()..=last.col()).map(move |col| Cell::at(row, col)))
                .collect();
            stones = Side::BOTH.map(|own| match stones[own.index()] {
                set if side == Some(own) => set | block,
                set => set - block,
            });
        }
        Ok(stones)
    }
}

pub(super) fn set_up(text: &Text, setup: &mut Setup) -> Result<(), Failure> {
    let main: MainLine = MainLine::read(text)?;
    let size: usize = match main.size {
        Some(Property { line, value, .. }) => {
            setup::read_size(value).ok_or_else(|| text.unexpected(line, value, A_SIZE))?
        }
        None => setup.size.value().unwrap_or(CLUB_SIZE),
    };
    main.check_game(size, text)?;
    setup.require_size(size, text, &MOVES)?;
    if let Some(Property { line, value, .. }) = main.rule {
        match (rule_of(value), value.to_ascii_lowercase().as_str()) {
            (Some(rule), _) => setup.rule.impose(rule, text, &MOVES),
            (None, "gomoku") if setup.rule.value().is_none() => text.note_line(line, which_gomoku),
            (None, "gomoku" | "") => {}
            (None, _) => setup::note_unplayed_rule(text, line, value, setup),
        }
    }
    if let Some(connect) = main.connect.and_then(|own| own.value.parse().ok()) {
        setup.connect.impose(connect, text, &MOVES);
    }
    if let Some(turn) = main.moves.first().map(|&(side, _)| side).or(main.turn) {
        setup.turn.impose(turn, text, &MOVES);
    }
    if let Some(&(_, Property { line, .. })) = main.placed.first() {
        let variant: Variant = Variant::new(size).unwrap_or_default();
        let start: Position =
            Position::with_stones(variant, main.stones(variant, text)?, Side::First);
        setup.place(text, start.rows().into_iter().map(|row| (line, row)));
    }
    Ok(())
}

pub(super) fn read(start: Position, text: &Text) -> Result<Loaded<Position>, Failure> {
    let main: MainLine = MainLine::read(text)?;
    // A fault in the main line refuses the file. One in a variation only makes a comment of it.
    let moves: Vec<(usize, String)> = main.cells(start.clone(), text)?;
    let checked: Loaded<Position> =
        Loaded::from_moves(start.clone(), text, moves.into_iter(), PastTheEnd::Ignore)?;
    let mut record: Record<Position> = tree::read(start, text)?;
    if let Some(result) = main.result {
        let is_over: bool = record.outcome().is_some();
        properties::state_result(&mut record.tags, &result.text(), is_over);
    }
    if let Some(result) = (checked.record.declared_result())
        .or(record.tags.declared_result())
        .filter(|_| record.outcome().is_none())
    {
        record.declare(result);
    }
    Ok(Loaded { record, ..checked })
}

messages! {
    other_game(found: &str) =>
        "GM[{found}] is another game: five in a row is GM[4]", "GM[{found}] est un autre jeu : le morpion se note GM[4]";
    no_game_named() =>
        "it does not name its game, and is taken for five in a row", "il ne nomme pas son jeu, et il est lu comme une partie de morpion";
    which_gomoku() =>
        "\"Gomoku\" does not say whether six in a row wins; it does here, unless --rule exact is given",
        "« Gomoku » ne dit pas si six pions alignés gagnent ; c'est le cas ici, sauf avec --rule exact";
    set_in_play() =>
        "stones are added or removed outside the start, which no move can do",
        "des pions sont ajoutés ou retirés ailleurs qu'au départ, ce qu'aucun coup ne permet";
    no_passing() =>
        "a side passes or moves twice, but here the sides take turns",
        "un camp passe ou joue deux fois, or ici chacun joue à son tour";
    last_pass() => "a pass after the last stone is skipped", "un tour passé après le dernier pion est ignoré";
}
