//! The game as a person sees it: the board, with the players and the legend beside it.

pub(crate) mod board;
pub(crate) mod rulebook;
pub(crate) mod screen;

use self::board::{Diagram, Mark, ink, symbols};
use super::messages::{self, SIDES, side_name, stack_at, stack_name};
use super::rules::cell::Cell;
use super::rules::position::Position;
use super::rules::refusal::{MoveError, Refusal};
use super::rules::routes::{Action, Move, Route};
use super::rules::stack::{Piece, Stack};
use crate::error::{Failure, Message};
use crate::game::{Game, Side};
use crate::i18n::{Lang, Phrase, excerpt, messages};
use crate::play::view::{Scene, View};
use crate::record::Record;
use crate::session::form::Form;
use crate::terminal::style::{self, DisplayOptions, Line, Notation, Style};

/// The columns that the board leaves of a page.
const PANEL_WIDTH: usize = 26;

/// What each mark means.
const MARKS: [(Mark, Phrase); 5] = [
    (Mark::Last, Phrase::new("last move", "dernier coup")),
    (Mark::Target, Phrase::new("moves here", "va ici")),
    (Mark::Capture, Phrase::new("captures", "capture")),
    (Mark::Drop, Phrase::new("deploys here", "se déploie ici")),
    (
        Mark::Exit,
        Phrase::new("leaves the board", "sort du plateau"),
    ),
];

impl View for Position {
    const TITLE: &'static str = "Gounki";
    const SIDES: [Phrase; 2] = SIDES;

    fn draw(scene: &Scene<Position>) -> Vec<Line> {
        let diagram: Diagram = Diagram::of_scene(scene);
        let board: Vec<Line> = diagram.draw(scene.display, scene.viewer);

        // Each player's line is level with their home rank.
        let mut panel: Vec<Line> = vec![heading(scene), player(scene, !scene.viewer)];
        if scene.legend {
            panel.push(Line::default());
            panel.extend(legend(scene.display, &diagram));
        }
        panel.resize(board.len() - 3, Line::default());
        panel.push(player(scene, scene.viewer));
        scene.above_notes(style::beside(board, &panel, 2))
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        rulebook::rules(display)
    }

    fn welcome(&self, display: DisplayOptions) -> String {
        let moves = self.legal_moves();
        let advances = |mv: &&Move| mv.route().gain > 0 && mv.route().from.advance(self.turn()) > 0;
        match moves.iter().find(advances).or(moves.first()) {
            Some(mv) => welcome(display.lang, *mv, mv.route().from),
            None => String::new(),
        }
    }

    fn start_of(_: &Form) -> Result<Position, Failure> {
        Ok(Position::start())
    }

    fn ending(record: &Record<Position>, display: DisplayOptions) -> String {
        let (position, lang): (&Position, Lang) = (record.position(), display.lang);
        let survivor: Option<Side> = Side::BOTH
            .into_iter()
            .find(|&side| position.army(!side) == 0);
        match survivor {
            Some(winner) => wins_by_capture(lang, side_name(lang, winner)),
            None => wins_by_exit(lang, side_name(lang, !position.turn())),
        }
    }

    fn narrate(&self, mv: Move, lang: Lang) -> Option<String> {
        let route: &Route = mv.route();
        let after: Position = self.after(mv);
        let deed: Option<String> = match route.action {
            Action::Exit => return None,
            Action::Move if self.captures(mv) > 0 => {
                Some(captures(lang, stack_name(lang, self.stack(route.to()))))
            }
            Action::Move if route.to() == route.from => Some(bounces_home(lang)),
            Action::Move | Action::Deploy(_) => None,
        };
        let runners: u64 = after.exiting(self.turn());
        let threat: Option<String> = (runners != 0 && after.outcome().is_none())
            .then(|| threatens_exit(lang, Cell::first_of(runners)));
        match (deed, threat) {
            (Some(deed), Some(threat)) => Some(messages::both(lang, &deed, &threat)),
            (deed, threat) => deed.or(threat),
        }
    }

    fn moves_of(&self, text: &str, _: Notation) -> Result<Vec<Move>, Message> {
        let Some(cell) = Cell::read(text) else {
            let found: String = excerpt(text);
            return Err(Message::new(move |lang| not_a_cell(lang, &found)));
        };
        let moves: Vec<Move> = self.moves_from(cell.bit()).to_vec();
        let position: Position = *self;
        match self.owner(cell) {
            None => Err(Message::of(MoveError(Refusal::Empty(cell)))),
            Some(owner) if owner != self.turn() => {
                Err(Message::of(MoveError(Refusal::NotYours(cell, owner))))
            }
            Some(_) if moves.is_empty() => Err(Message::new(move |lang| {
                messages::cannot_move(lang, &stack_at(lang, &position, cell))
            })),
            Some(_) => Ok(moves),
        }
    }
}

fn heading(scene: &Scene<Position>) -> Line {
    let lang: Lang = scene.display.lang;
    let mover: &str = side_name(lang, scene.record.position().turn());
    let text: String = match scene.is_over {
        true => game_over(lang),
        false => to_move(lang, scene.record.moves().len() + 1, mover),
    };
    Line::styled(text, Style::BOLD)
}

/// A side's symbols, name and pieces, and who plays it.
fn player(scene: &Scene<Position>, side: Side) -> Line {
    let pieces: usize = scene.record.position().pieces(side);
    let mut text: String = format!(
        " {} ({pieces}) {}",
        side_name(scene.display.lang, side),
        scene.players[side.index()]
    );
    text = text.chars().take(PANEL_WIDTH - 2).collect();
    Line::styled(symbols(scene.display, side, Stack::new(1, 1)), ink(side)).with(text, Style::PLAIN)
}

/// How pieces go, how moves are typed, the digits of board files, and the marks in sight.
fn legend(display: DisplayOptions, diagram: &Diagram) -> Vec<Line> {
    let lang: Lang = display.lang;
    let [square, round]: [String; 2] =
        Piece::BOTH.map(|piece| symbols(display, Side::First, Stack::single(piece)));
    let texts: [String; 7] = [
        square_steps(lang, &square),
        round_steps(lang, &round),
        step_a_piece(lang),
        how_to_move(lang),
        how_to_deploy(lang, "d4+d5-e6", &square),
        how_to_deploy(lang, "d4*e5-e6", &round),
        how_to_exit(lang),
    ];
    let mut lines: Vec<Line> = texts.into_iter().map(Line::from).collect();
    let in_sight = MARKS.into_iter().filter(|&(mark, _)| diagram.has(mark));
    let marks: Vec<Line> = in_sight
        .map(|(mark, meaning)| {
            Line::styled(mark.signs().join(" "), mark.style())
                .with(format!(" {}", meaning.get(lang)), Style::PLAIN)
        })
        .collect();
    if !diagram.has(Mark::Chosen) && !diagram.has(Mark::Exit) {
        let code = |stack: &Stack| {
            format!(
                "{} {:<6}",
                stack.digit(),
                symbols(display, Side::First, *stack)
            )
        };
        let row = |stacks: &[Stack]| {
            Line::styled(
                stacks.iter().map(code).collect::<String>().trim_end(),
                Style::DIM,
            )
        };
        lines.extend(Stack::ALL.chunks(3).map(row));
    }
    lines.extend(marks);
    lines
}

messages! {
    welcome(mv: Move, cell: Cell) =>
        "Take a piece off the far edge to win. Type a move such as {mv}, or \"l {cell}\" to see where {cell} can go.",
        "Sortez une pièce par le bord opposé pour gagner. Tapez un coup comme {mv}, ou « l {cell} » pour voir où {cell} peut aller.";
    to_move(number: usize, side: &str) => "Move {number}: {side} to play", "Coup {number} : à {side} de jouer";
    game_over() => "Game over", "Partie terminée";
    wins_by_exit(side: &str) =>
        "{side} wins by leaving the board.", "{side} gagne en sortant du plateau.";
    wins_by_capture(side: &str) =>
        "{side} wins by capturing every piece.", "{side} gagne en capturant toutes les pièces.";
    captures(name: &str) => "captures a {name}", "capture un {name}";
    bounces_home() => "bounces back to its cell", "rebondit jusqu'à sa case";
    threatens_exit(cell: Cell) => "threatens to exit from {cell}", "menace de sortir depuis {cell}";
    not_a_cell(found: &str) =>
        "\"{found}\" is not a cell: they go from a1 to h8",
        "« {found} » n'est pas une case : elles vont de a1 à h8";

    square_steps(symbol: &str) => "{symbol} ahead or sideways", "{symbol} en avant ou de côté";
    round_steps(symbol: &str) => "{symbol} diagonally ahead", "{symbol} en diagonale avant";
    step_a_piece() => "  one step for each piece", "  un pas par pièce";
    how_to_move() => "b2-b3    move, stack, take", "b2-b3    déplacer, prendre";
    how_to_deploy(example: &str, symbol: &str) =>
        "{example} deploy, {symbol} first", "{example} déployer {symbol} en 1er";
    how_to_exit() => "g8#      exit, and win", "g8#      sortir et gagner";
}
