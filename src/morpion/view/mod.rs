//! The game as a person sees it at the prompt.

pub(crate) mod board;
mod new_game;
pub(crate) mod rulebook;
pub(crate) mod screen;

use self::board::{BoardView, FORBIDDEN_STYLE, Mark, Scale, ink, last_stone};
use super::messages as say;
use super::rules::cell::{Cell, CellSet};
use super::rules::diagram::letter;
use super::rules::position::Position;
use super::rules::variant::{Rule, Variant};
use crate::error::{Failure, Message};
use crate::game::{Game, Outcome, Side};
use crate::i18n::{Lang, Phrase};
use crate::morpion::rules::notation::{MoveError, write_lettered};
use crate::play::view::{Offer, Scene, View};
use crate::record::Record;
use crate::session::form::Form;
use crate::terminal::style::{self, DisplayOptions, Line, Notation, PAGE_WIDTH, Style};
use crate::terminal::theme;

/// The lines of a page, less that of the prompt.
const PAGE_HEIGHT: usize = 23;

/// The columns between the board and what stands beside it.
const GAP: usize = 2;

impl View for Position {
    const TITLE: &'static str = "Morpion";
    const SIDES: [Phrase; 2] = [Phrase::new("X", "X"), Phrase::new("O", "O")];
    const CAN_TURN: bool = false;

    fn draw(scene: &Scene<Position>) -> Vec<Line> {
        let scale: Scale = Scale::of_size(scene.record.position().variant().size());
        let board: Vec<Line> = fitted(&BoardView::of_scene(scene), scene.display);
        let width: usize = PAGE_WIDTH - 1 - style::block_width(&board) - GAP;
        let mut panel: Vec<Line> = status(scene, width);
        // A tall board leaves no room below it.
        let notes: Vec<Line> = match scale {
            Scale::Tight => paragraph(scene.note_lines(width)),
            _ => Vec::new(),
        };
        let room: usize = PAGE_HEIGHT
            .max(board.len())
            .saturating_sub(panel.len() + notes.len());
        panel.extend(illustration(scene, room));
        panel.extend(notes);
        let page: Vec<Line> = style::beside(board, &panel, GAP);
        match scale {
            Scale::Tight => page,
            _ => scene.above_notes(page),
        }
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        rulebook::rules(self.variant(), display)
    }

    fn welcome(&self, display: DisplayOptions) -> String {
        let (variant, lang): (Variant, Lang) = (self.variant(), display.lang);
        let (aim, example): (String, Cell) = (goal(variant, lang), variant.centre());
        let welcome: String = match display.notation {
            Notation::Numbers => say::welcome(lang, &aim, example.row(), example.col()),
            Notation::Letters => {
                say::lettered_welcome(lang, &aim, &write_lettered(example, variant))
            }
        };
        if variant.connect() == 3 {
            format!("{welcome} {}", say::larger_game(lang))
        } else if variant.rule() == Rule::Renju {
            format!("{welcome} {}", say::marks_forbidden(lang, say::FORBIDDEN))
        } else {
            welcome
        }
    }

    fn ending(record: &Record<Position>, display: DisplayOptions) -> String {
        let (position, lang): (&Position, Lang) = (record.position(), display.lang);
        let Some(Outcome::Win(winner)) = position.outcome() else {
            return say::draw(lang);
        };
        let stones: CellSet = position.winning_stones(winner);
        let cells: Vec<String> = stones
            .iter()
            .map(|cell| position.write_for_people(cell, display.notation))
            .collect();
        say::wins(lang, letter(winner), &cells.join(" "))
    }

    fn narrate(&self, cell: Cell, lang: Lang) -> Option<String> {
        if self.forced_pass().is_some() {
            return Some(say::passes(lang));
        }
        let length: usize = self.overline(cell, self.turn())?;
        (!self.wins_at(cell, self.turn())).then(|| say::overline(lang, length))
    }

    fn write_typed(&self, cell: Cell, notation: Notation) -> String {
        self.write_for_people(cell, notation)
    }

    fn write_for_people(&self, cell: Cell, notation: Notation) -> String {
        match notation {
            Notation::Numbers => cell.to_string(),
            Notation::Letters => write_lettered(cell, self.variant()),
        }
    }

    fn moves_of(&self, cell: &str, notation: Notation) -> Result<Vec<Cell>, Message> {
        let variant: Variant = self.variant();
        let refusal = |error: MoveError| match notation {
            Notation::Numbers => Message::of(error),
            Notation::Letters => Message::new(move |lang| say::in_letters(lang, &error, variant)),
        };
        self.read_move(cell).map(|cell| vec![cell]).map_err(refusal)
    }

    fn refusal(&self, error: &MoveError, display: DisplayOptions) -> Option<String> {
        let lettered = || say::in_letters(display.lang, error, self.variant());
        (display.notation == Notation::Letters).then(lettered)
    }

    fn offers(&self, lang: Lang) -> Option<(String, &'static [Offer])> {
        Some((say::new_game(lang), &new_game::OFFERS))
    }

    fn variant_fields(&self, form: Form, lang: Lang) -> Form {
        new_game::add_fields(form, self.variant(), lang)
    }

    fn variant_words(&self) -> String {
        new_game::variant_words(self.variant())
    }

    fn variant_label(words: &str, _: Lang) -> String {
        new_game::variant_label(words)
    }

    fn start_of(form: &Form) -> Result<Position, Failure> {
        new_game::variant_of(form)
            .map(Position::new)
            .map_err(|error| Failure::Usage(Message::of(error)))
    }
}

/// "5 in a row".
fn goal(variant: Variant, lang: Lang) -> String {
    match variant.rule() {
        Rule::Exact if variant.connect() < variant.size() => {
            say::exact_goal(lang, variant.connect())
        }
        _ => say::goal(lang, variant.connect()),
    }
}

/// "renju", or else the goal.
fn game_name(variant: Variant, lang: Lang) -> String {
    match variant.rule() {
        Rule::Renju => Rule::Renju.name().to_owned(),
        Rule::Freestyle | Rule::Exact => goal(variant, lang),
    }
}

/// The board, less the foot of its frame and then the top, if the page can hold it only so.
fn fitted(view: &BoardView, display: DisplayOptions) -> Vec<Line> {
    let mut lines: Vec<Line> = view.draw(display);
    let excess: usize = lines.len().saturating_sub(PAGE_HEIGHT);
    if matches!(excess, 1 | 2) {
        lines.pop();
    }
    if excess == 2 {
        lines.remove(view.header_height(display.notation) - 1);
    }
    lines
}

/// The game's name, whose turn it is, the last move, and what renju forbids.
fn status(scene: &Scene<Position>, width: usize) -> Vec<Line> {
    let (position, lang): (&Position, Lang) = (scene.record.position(), scene.display.lang);
    let (variant, turn): (Variant, Side) = (position.variant(), position.turn());
    let title: String = format!("{0}x{0}, {1}", variant.size(), game_name(variant, lang));
    let mut lines: Vec<Line> = paragraph(style::wrap(&title, width));
    if !scene.is_over {
        let seat: String = match scene.players[turn.index()].as_str() {
            "" => letter(turn).to_string(),
            player => format!("{} ({player})", letter(turn)),
        };
        let rows: Vec<Line> = style::wrap(&say::to_play(lang, &seat), width);
        lines.extend(
            rows.iter()
                .map(|row| Line::styled(row.to_string(), ink(turn))),
        );
    }
    if let Some(last) = last_stone(scene.record) {
        lines.extend(style::wrap(
            &say::last_move(
                lang,
                letter(!turn),
                &position.write_for_people(last, scene.display.notation),
            ),
            width,
        ));
    }
    // The one sign that changes what may be played keeps its legend when the others lose theirs.
    if !position.forbidden_points().is_empty() {
        let meaning: String = format!(" {}", say::legend_forbidden(lang));
        lines.push(
            Line::styled(say::FORBIDDEN.to_string(), FORBIDDEN_STYLE).with(meaning, Style::DIM),
        );
    }
    if position.forced_pass().is_some() {
        lines.extend(style::wrap(&say::must_pass(lang), width));
    }
    lines
}

/// The picture of the ending, else the legend: whichever is due, if it fits in `room` lines.
fn illustration(scene: &Scene<Position>, room: usize) -> Vec<Line> {
    let lines: Vec<Line> = match scene.record.outcome() {
        Some(outcome) => paragraph(picture(outcome, scene.display)),
        None if scene.legend => paragraph(legend(scene.display.lang, scene.has_coach)),
        None => Vec::new(),
    };
    if lines.len() <= room {
        lines
    } else {
        Vec::new()
    }
}

fn legend(lang: Lang, has_coach: bool) -> Vec<Line> {
    [
        (Mark::Last, "X", say::legend_last(lang)),
        (Mark::Advice, "?", say::legend_hint(lang)),
        (Mark::Winning, "X", say::legend_line(lang)),
    ]
    .into_iter()
    .filter(|(mark, ..)| has_coach || !matches!(mark, Mark::Advice))
    .map(|(mark, inside, meaning)| {
        mark.around(&Line::from(inside))
            .with(format!(" {meaning}"), Style::DIM)
    })
    .collect()
}

/// The winner with a crown, or both sides level on a pair of scales.
fn picture(outcome: Outcome, display: DisplayOptions) -> Vec<Line> {
    let crown = || Line::styled("  \\^^^^/", Style::colored(theme::WARNING).bold());
    let figure = |side: Side, rows: [&str; 4]| {
        let rows =
            rows.map(|row| Line::styled(row.replace('#', display.glyph("█", "#")), ink(side)));
        std::iter::once(crown()).chain(rows).collect()
    };
    match outcome {
        Outcome::Win(side @ Side::First) => {
            figure(side, [" ##    ##", "   ####", "   ####", " ##    ##"])
        }
        Outcome::Win(side @ Side::Second) => {
            figure(side, ["  ######", " ##    ##", " ##    ##", "  ######"])
        }
        Outcome::Draw => vec![
            Line::from("  .---+---."),
            Line::from("  |   |   |"),
            Line::from(" \\")
                .with("X", ink(Side::First))
                .with("/  |  \\", Style::PLAIN)
                .with("O", ink(Side::Second))
                .with("/", Style::PLAIN),
            Line::from("    __|__"),
        ],
    }
}

/// The lines after a blank one, if there are any.
fn paragraph(mut lines: Vec<Line>) -> Vec<Line> {
    if !lines.is_empty() {
        lines.insert(0, Line::default());
    }
    lines
}
