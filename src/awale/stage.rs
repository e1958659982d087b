//! Awalé on the full screen: seeds drawn as seeds, a cursor, and the sowing shown step by step.

use std::time::Duration;

use super::board::{HOUSES, House, ROW};
use super::frame::{Frame, centred};
use super::game::Position;
use super::sowing::Sowing;
use super::view::{self, Picture};
use crate::game::{Game, Side};
use crate::play::scene::{Scene, Shown};
use crate::play::session::screen::{Gesture, Stage, Window};
use crate::record::game::Record;
use crate::terminal::grid::Grid;
use crate::terminal::language::{Lang, Localize, messages};
use crate::terminal::program::Invocation;
use crate::terminal::screen::{Button, Event, Key};
use crate::terminal::style::{self, Line, Look, Style};

/// The columns inside a store.
const STORE_WIDTH: usize = 7;

/// The frames for which a house is shown ripe before it is captured.
const RIPE_FRAMES: usize = 2;

/// The full screen's own state.
pub(super) struct Mat {
    /// The column of the chosen house, in the row of whoever is to move.
    column: usize,
    /// Whether the last click was on the wrong row.
    misclicked: bool,
}

/// How the board fits a window.
#[derive(Clone, Copy)]
struct Layout {
    frame: Frame,
    /// Whether there is room to draw seeds and stores, or only numbers.
    is_roomy: bool,
    /// The column at which the frame starts. The top player's line is above it.
    left: usize,
}

impl Layout {
    fn of(window: Window, bottom: Side) -> Layout {
        let is_roomy: bool = window.rows >= 19 && window.cols >= 79;
        let frame: Frame = Frame {
            bottom,
            house_width: if is_roomy { 8 } else { 5 },
            house_height: if is_roomy { 4 } else { 1 },
        };
        Layout {
            frame,
            is_roomy,
            left: window.cols.saturating_sub(frame.width()) / 2,
        }
    }
}

/// The seeds at one moment of a move.
struct Moment {
    houses: [u8; HOUSES],
    stores: [u8; 2],
    /// The house that is changing, and how.
    lit: Option<(House, Style)>,
    in_hand: usize,
}

impl Moment {
    /// Frame 0 lifts the seeds, each of the next drops one, and then the houses are captured.
    fn during(before: &Position, sowing: &Sowing, frame: usize) -> Moment {
        let mut moment: Moment = Moment {
            houses: before.houses(),
            stores: Side::BOTH.map(|side| before.store(side)),
            lit: Some((sowing.from, view::LIFTED)),
            in_hand: sowing.path.len().saturating_sub(frame),
        };
        moment.houses[sowing.from.index()] = 0;
        for &house in sowing.path.iter().take(frame) {
            moment.houses[house.index()] += 1;
            moment.lit = Some((house, view::SOWN));
        }
        if let Some(harvesting) = frame.checked_sub(sowing.path.len() + 1) {
            let (taken, ripe) = sowing.captures.split_at(harvesting / RIPE_FRAMES);
            for &(house, seeds) in taken {
                moment.houses[house.index()] = 0;
                moment.stores[sowing.from.owner().index()] += seeds;
            }
            moment.lit = ripe.first().map(|&(house, _)| (house, view::CAPTURED));
        }
        moment
    }
}

impl Stage<Position> for Mat {
    const FRAME: Duration = Duration::from_millis(170);

    fn new(_game: &Record<Position>, _invocation: &Invocation) -> Mat {
        Mat {
            column: 0,
            misclicked: false,
        }
    }

    fn frames(&self, game: &Record<Position>) -> usize {
        game.last_move().map_or(0, |(before, house)| {
            let sowing: Sowing = Sowing::of(before, house);
            1 + sowing.path.len() + RIPE_FRAMES * sowing.captures.len()
        })
    }

    fn paint(
        &mut self,
        scene: &Scene<Position>,
        window: Window,
        frame: Option<usize>,
    ) -> Vec<Line> {
        let look: Look = Look {
            ascii: !window.has_symbols,
            ..scene.look
        };
        let scene: &Scene<Position> = &Scene {
            look,
            ..scene.clone()
        };
        let layout: Layout = Layout::of(window, scene.viewer);
        let mut picture: Picture = Picture::of_scene(scene);
        let mut lit: Option<(House, Style)> = None;
        let mut cursor: Option<House> = self.cursor(scene, layout);
        let mut status: String = cursor.map_or(String::new(), |house| self.advice(scene, house));
        if let (Some(frame), Some((before, house))) = (frame, scene.record.last_move()) {
            let moment: Moment = Moment::during(before, &Sowing::of(before, house), frame);
            let shown: Position = Position::new(moment.houses, moment.stores, before.turn());
            picture = Picture {
                bottom: scene.viewer,
                is_moving: true,
                ..Picture::of(shown)
            };
            (lit, cursor, status) = (moment.lit, None, sowing_now(look.lang, moment.in_hand));
        }

        let player =
            |side: Side| indented(layout.left + Frame::MARGIN, &picture.player(side, scene));
        let mut lines: Vec<Line> = vec![player(!scene.viewer)];
        lines.extend(board(&picture, lit, cursor, layout, look));
        lines.push(player(scene.viewer));
        if window.cols < layout.frame.width() - Frame::MARGIN || window.rows < lines.len() {
            return style::wrap(&too_small(look.lang, &picture.position), window.cols.max(1));
        }
        let mut words: Vec<Line> = scene.note_lines(window.cols);
        words.push(Line::styled(status, Style::DIM));
        // The latest notes matter most, and the status line least.
        let room: usize = window.rows - lines.len();
        words.drain(..words.len().saturating_sub(room + 1));
        lines.extend((words.len() < room).then(Line::default));
        lines.extend(words);
        lines
    }

    fn react(
        &mut self,
        scene: &Scene<Position>,
        window: Window,
        event: Event,
    ) -> Gesture<Position> {
        let layout: Layout = Layout::of(window, scene.viewer);
        let mover: Side = scene.record.position().turn();
        self.misclicked = false;
        let house: Option<House> = match event {
            Event::Key(Key::Left | Key::Char('h')) => return self.step(ROW - 1),
            Event::Key(Key::Right | Key::Char('l')) => return self.step(1),
            Event::Key(Key::Enter | Key::Char(' ')) => self.cursor(scene, layout),
            Event::Key(Key::Char(key)) => {
                key.to_digit(10).and_then(|n| House::new(mover, n as usize))
            }
            Event::Click {
                button: Button::Left,
                y,
                x,
            } => {
                let place: Option<(usize, usize)> =
                    y.checked_sub(1).zip(x.checked_sub(layout.left));
                place.and_then(|(y, x)| layout.frame.house_at(y, x))
            }
            _ => None,
        };
        match house {
            None => Gesture::Ignored,
            Some(house) if house.owner() != mover => {
                self.misclicked = true;
                Gesture::Absorbed
            }
            Some(house) => {
                self.column = layout.frame.column_of(house);
                Gesture::Move(house.to_string())
            }
        }
    }
}

impl Mat {
    fn step(&mut self, columns: usize) -> Gesture<Position> {
        self.column = (self.column + columns) % ROW;
        Gesture::Absorbed
    }

    /// The chosen house, while a person is to move.
    fn cursor(&self, scene: &Scene<Position>, layout: Layout) -> Option<House> {
        let mover: Side = scene.record.position().turn();
        let is_awaited: bool = !scene.is_over && scene.players[mover.index()].is_empty();
        is_awaited.then(|| {
            layout
                .frame
                .house(usize::from(mover == scene.viewer), self.column)
        })
    }

    /// How to play, and later what the chosen house would do.
    fn advice(&self, scene: &Scene<Position>, house: House) -> String {
        let (position, lang): (&Position, Lang) = (scene.record.position(), scene.look.lang);
        if self.misclicked {
            wrong_row(lang)
        } else if scene.record.moves().len() < 2 {
            how_to_play(lang, position.rule().name())
        } else if position.legal_moves().contains(&house) {
            let sowing: String = Sowing::of(position, house).localize(lang);
            preview(lang, &position.write_spoken(house), &sowing)
        } else {
            String::new()
        }
    }
}

/// The houses, between the two stores if there is room. Each store is on its owner's right.
fn board(
    picture: &Picture,
    lit: Option<(House, Style)>,
    cursor: Option<House>,
    layout: Layout,
    look: Look,
) -> Vec<Line> {
    let Layout {
        frame,
        is_roomy,
        left,
    } = layout;
    let label = |house: House| {
        let label: Line = picture.label(house);
        match cursor == Some(house) {
            true => Line::styled(
                format!(">{label}<"),
                view::side_style(house.owner()).bold().reversed(),
            ),
            false => label,
        }
    };
    let content = |house: House, line: usize| {
        let lit: Option<Style> = lit.filter(|lit| lit.0 == house).map(|lit| lit.1.reversed());
        // Counts lie along the outer edge, beside the labels.
        match if house.owner() == frame.bottom {
            frame.house_height - 1 - line
        } else {
            line
        } {
            0 => tally(picture, house, lit, is_roomy, look),
            line => {
                let style: Style = lit.unwrap_or(view::side_style(house.owner()));
                let size: (usize, usize) = (frame.house_height - 1, frame.house_width);
                heap(
                    picture.position.seeds(house),
                    line - 1,
                    size,
                    Style {
                        reverse: false,
                        ..style
                    },
                    look,
                )
            }
        }
    };
    let houses: Vec<Line> = frame.draw(look, label, content);
    if !is_roomy {
        return houses.iter().map(|line| indented(left, line)).collect();
    }
    let store = |side: Side| store(picture.position.store(side), side, houses.len() - 4, look);
    let board: Vec<Line> = style::beside(
        style::beside(store(!frame.bottom), &houses, 0),
        &store(frame.bottom),
        0,
    );
    board
        .iter()
        .map(|line| indented(left - STORE_WIDTH - 2, line))
        .collect()
}

/// A house's count, and what the last move did to it.
fn tally(picture: &Picture, house: House, lit: Option<Style>, with_mark: bool, look: Look) -> Line {
    let (mut count, mark): (Line, Line) = (picture.count(house), picture.mark(house, look));
    if let Some(style) = lit {
        return Line::styled(format!("({count})"), style);
    }
    if with_mark && mark.width() > 0 {
        count.push(" ", Style::PLAIN);
        count.append(&mark);
    }
    count
}

/// A store as tall as the houses, under a blank line that stands beside their labels.
fn store(seeds: u8, owner: Side, rows: usize, look: Look) -> Vec<Line> {
    let grid: Grid = Grid {
        rows,
        cols: 1,
        cell_width: STORE_WIDTH,
        inner_lines: false,
    };
    let style: Style = view::side_style(owner);
    let cell = |row: usize, _| {
        let content: Line = match row {
            0 => Line::styled(format!("J{} {seeds}", owner.number()), style.bold()),
            _ => heap(seeds, rows - 1 - row, (rows - 1, STORE_WIDTH), style, look),
        };
        centred(&content, STORE_WIDTH)
    };
    [vec![Line::default()], grid.draw(look, cell)].concat()
}

/// One line of a heap of seeds in a space of `(lines, columns)`. They close up when they must.
fn heap(
    seeds: u8,
    line: usize,
    (lines, columns): (usize, usize),
    style: Style,
    look: Look,
) -> Line {
    let loose: usize = columns.div_ceil(2);
    let (per_line, gap): (usize, &str) = match usize::from(seeds) <= lines * loose {
        true => (loose, " "),
        false => (columns, ""),
    };
    let here: usize = usize::from(seeds)
        .saturating_sub(line * per_line)
        .min(per_line);
    Line::styled(vec![look.glyph("●", "o"); here].join(gap), style)
}

fn indented(columns: usize, line: &Line) -> Line {
    let mut indented: Line = Line::from(" ".repeat(columns));
    indented.append(line);
    indented
}

messages! {
    how_to_play(rule: &str) =>
        "Rule: {rule}. Click one of your houses, type 1 to 6, or use arrows and Enter.",
        "Règle : {rule}. Cliquez sur une case, tapez de 1 à 6, ou flèches et Entrée.";
    wrong_row() => "That house is your opponent's: choose one in your own row.", "Cette case est à l'adversaire : choisissez dans votre rangée.";
    preview(house: &str, sowing: &str) => "Enter: {house} {sowing}.", "Entrée : {house} {sowing}.";
    sowing_now(in_hand: usize) =>
        "In hand: {in_hand}. Any key skips the sowing.", "En main : {in_hand}. Une touche abrège le semis.";
    too_small(position: &Position) => "Window too small. {position}", "Fenêtre trop petite. {position}";
}
