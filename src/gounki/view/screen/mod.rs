//! Gounki on the full screen: click a stack, then where it goes.

mod drawing;
mod guidance;
mod selection;

use self::drawing::Layout;
use self::selection::{Selection, victim_of};
use super::board::{Diagram, Mark};
use crate::game::{Game, Side};
use crate::gounki::rules::cell::Cell;
use crate::gounki::rules::position::Position;
use crate::gounki::rules::routes::{Action, Move};
use crate::gounki::rules::stack::Stack;
use crate::i18n::{Lang, Phrase, messages};
use crate::play::screen::board::{BoardInput, Placement, ScreenBoard};
use crate::play::view::{Scene, View};
use crate::session::screen::board_screen::Window;
use crate::session::screen::{cursor, widgets};
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::Line;

/// The rows of a cell, at each scale.
const CELL_ROWS: [usize; 8] = [8, 7, 6, 5, 4, 3, 2, 1];

const DEPLOY_KEY: char = 'd';
const EXIT_KEY: char = 'x';
const BOUNCE_KEY: char = 'z';

#[rustfmt::skip]
const CONTROLS: [(Phrase, Phrase); 6] = [
    (Phrase::new("click, or arrows and Enter", "clic, ou flèches et Entrée"),
     Phrase::new("choose a stack, then where it goes; an enemy stack shows what it threatens",
                 "choisir une pile, puis sa destination ; une pile adverse montre ce qu'elle menace")),
    (Phrase::new("d, or the stack again", "d, ou la pile à nouveau"),
     Phrase::new("deploy it: choose the cell of each piece in turn", "la déployer : choisir tour à tour la case de chaque pièce")),
    (Phrase::new("right click", "clic droit"), Phrase::new("start deploying on that cell", "commencer le déploiement sur cette case")),
    (Phrase::new("Backspace, Esc", "Retour arrière, Échap"), Phrase::new("take back a drop, or the whole choice", "reprendre une pièce, ou tout le choix")),
    (Phrase::new("x", "x"), Phrase::new("leave the board with the stack, and win", "sortir du plateau avec la pile, et gagner")),
    (Phrase::new("z", "z"), Phrase::new("bounce off the wall, back to the same cell", "rebondir sur le bord, jusqu'à la même case")),
];

#[derive(Default)]
pub(crate) struct GounkiBoard {
    selection: Selection,
    /// The key of the position, and the hint, that the selection was made under.
    seen: (u64, Option<Move>),
    /// Hidden while the mouse is used.
    cursor: Option<Cell>,
    /// Where the cursor comes back.
    last_cell: Option<Cell>,
    /// Whether the button that chose the stack is still held, so that it can be dragged.
    is_held: bool,
    layout: Option<Layout>,
    /// The key that each button presses.
    buttons: Targets<Key>,
}

impl ScreenBoard<Position> for GounkiBoard {
    fn title(&self, _: &Scene<Position>) -> String {
        Position::TITLE.to_owned()
    }

    /// The buttons have a line below the board, and a blank one before it if there is room.
    fn sizes(&self, scene: &Scene<Position>, window: Window) -> Vec<(usize, usize)> {
        CELL_ROWS
            .map(|rows| Layout::size(rows, scene.display))
            .map(|(rows, cols)| (window.rows.clamp(rows + 1, rows + 2), cols))
            .into()
    }

    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene<Position>, mut placement: Placement) {
        self.follow(scene);
        let position: &Position = scene.record.position();
        let layout: Layout = Layout::new(
            placement.area,
            CELL_ROWS[placement.scale],
            scene.viewer,
            scene.display,
        );
        let shown: Position = self
            .selection
            .preview(position)
            .map_or(*position, |(shown, _)| shown);
        drawing::draw(
            canvas,
            layout,
            &shown,
            &self.marks(scene),
            self.cursor.filter(|_| !scene.is_over),
            scene.display,
        );
        self.layout = Some(layout);
        self.draw_buttons(
            canvas,
            position,
            placement.window,
            placement.area.take_bottom(1),
        );
    }

    fn react(&mut self, scene: &Scene<Position>, event: ScreenEvent) -> BoardInput<Move> {
        let Some(layout) = self.layout else {
            return BoardInput::Ignored;
        };
        let position: &Position = scene.record.position();
        let played: Option<Move> = match event {
            ScreenEvent::Key(key) => return self.press(scene, layout, key),
            ScreenEvent::Click { y, x, .. } if let Some(&key) = self.buttons.at(y, x) => {
                return self.press(scene, layout, key);
            }
            ScreenEvent::Click { button, y, x } => self.click(scene, button, layout.cell_at(y, x)),
            ScreenEvent::Release { y, x, .. } if std::mem::take(&mut self.is_held) => {
                let target = |mv: &Move| {
                    !mv.is_deployment() && mv.landings().first().copied() == layout.cell_at(y, x)
                };
                let has_left: bool = layout
                    .cell_at(y, x)
                    .is_some_and(|cell| Some(cell) != self.selection.origin());
                self.selection
                    .moves(position)
                    .into_iter()
                    .find(target)
                    .filter(|_| has_left)
            }
            _ => None,
        };
        self.play(played)
    }

    fn guidance(&self, scene: &Scene<Position>) -> String {
        guidance::of(&self.selection, scene)
    }

    fn emblem(&self, scene: &Scene<Position>, side: Side) -> Line {
        drawing::tile(scene.display, side, Stack::new(1, 1))
    }

    fn score(&self, scene: &Scene<Position>, side: Side) -> String {
        scene.record.position().pieces(side).to_string()
    }

    fn controls(&self) -> Vec<(Phrase, Phrase)> {
        CONTROLS.into()
    }
}

impl GounkiBoard {
    /// A selection lasts until the position changes, the game ends, or the coach points at a move.
    fn follow(&mut self, scene: &Scene<Position>) {
        let advice: Option<Move> = scene.highlight.advice();
        let key: u64 = scene.record.position().key();
        if std::mem::replace(&mut self.seen, (key, advice)) != (key, advice) || scene.is_over {
            self.selection = Selection::Nothing;
        }
    }

    fn marks<'a>(&self, scene: &Scene<'a, Position>) -> Diagram<'a> {
        let position: &Position = scene.record.position();
        let Some(origin) = self.selection.origin() else {
            return Diagram::of_scene(scene);
        };
        let mut marks: Diagram = Diagram::of(position);
        match &self.selection {
            Selection::Deploying(_, drops) => {
                drops.iter().for_each(|&cell| marks.mark(cell, Mark::Last));
                self.selection
                    .next_drops(position)
                    .into_iter()
                    .for_each(|cell| marks.mark(cell, Mark::Target));
                marks.mark(
                    origin,
                    if drops.is_empty() {
                        Mark::Chosen
                    } else {
                        Mark::Last
                    },
                );
            }
            Selection::Enemy(_) => {
                marks.mark(origin, Mark::Chosen);
                for mv in self.selection.moves(position) {
                    let is_serious: bool =
                        mv.route().action == Action::Exit || victim_of(position, mv).is_some();
                    if is_serious {
                        marks.mark_choice(mv);
                    } else {
                        mv.landings()
                            .iter()
                            .for_each(|&cell| marks.mark(cell, Mark::Threat));
                    }
                }
            }
            _ => {
                marks.mark(origin, Mark::Chosen);
                self.selection
                    .moves(position)
                    .into_iter()
                    .for_each(|mv| marks.mark_choice(mv));
            }
        }
        marks
    }

    fn draw_buttons(
        &mut self,
        canvas: &mut Canvas,
        position: &Position,
        window: Window,
        row: Rect,
    ) {
        let lang: Lang = window.display.lang;
        let offered: [(bool, Key, String); 4] = [
            (
                self.selection.exit(position).is_some(),
                Key::Char(EXIT_KEY),
                exit_label(lang),
            ),
            (
                self.selection.clone().deploy(position),
                Key::Char(DEPLOY_KEY),
                deploy_label(lang),
            ),
            (
                matches!(self.selection, Selection::Own(_))
                    && self.selection.bounce_home(position).is_some(),
                Key::Char(BOUNCE_KEY),
                bounce_label(lang),
            ),
            (
                matches!(self.selection, Selection::Deploying(..)),
                Key::Backspace,
                take_back_label(lang),
            ),
        ];
        let button = |(is_offered, key, label): (bool, Key, String)| {
            is_offered.then(|| {
                (
                    widgets::button(window, &label, key == Key::Char(EXIT_KEY)),
                    key,
                )
            })
        };
        let buttons: Vec<(Line, Key)> = offered.into_iter().filter_map(button).collect();
        let mut x: usize = row
            .centred(1, buttons.iter().map(|(line, _)| line.width() + 1).sum())
            .x
            + 1;
        self.buttons.clear();
        for (line, key) in buttons {
            let place: Rect = canvas.write(row.y, x, &line);
            self.buttons.add(place, key);
            x = place.right() + 1;
        }
    }

    fn press(&mut self, scene: &Scene<Position>, layout: Layout, key: Key) -> BoardInput<Move> {
        let position: &Position = scene.record.position();
        let home: Cell = self.last_cell.unwrap_or(layout.cell(6, 3));
        match (key, self.cursor) {
            (Key::Enter | Key::Char(' '), Some(cell)) => {
                let played: Option<Move> =
                    self.selection.choose(position, cell, scene.awaits_person);
                return self.play(played);
            }
            (Key::Enter | Key::Char(' '), None) => self.cursor = Some(home),
            (Key::Char(EXIT_KEY), _) => return self.play(self.selection.exit(position)),
            (Key::Char(BOUNCE_KEY), _) => return self.play(self.selection.bounce_home(position)),
            (Key::Char(DEPLOY_KEY), _) => drop(self.selection.deploy(position)),
            (Key::WheelUp | Key::WheelDown, _) => return BoardInput::Ignored,
            (Key::Backspace, _) => self.selection.take_back(),
            (Key::Escape, _) => self.selection = Selection::Nothing,
            // Until the move is made, it is the last thing to undo.
            (Key::Char('u'), _) if matches!(self.selection, Selection::Deploying(..)) => {
                self.selection.take_back()
            }
            _ => {
                let Some(offset) = cursor::offset_of(key, (8, 8)) else {
                    return BoardInput::Ignored;
                };
                let (row, col): (usize, usize) =
                    cursor::moved(layout.row_and_col(home), offset, (8, 8));
                self.cursor = Some(layout.cell(row, col));
                self.last_cell = self.cursor;
            }
        }
        BoardInput::Absorbed
    }

    fn click(
        &mut self,
        scene: &Scene<Position>,
        button: Button,
        cell: Option<Cell>,
    ) -> Option<Move> {
        let position: &Position = scene.record.position();
        (self.cursor, self.last_cell) = (None, cell.or(self.last_cell));
        let cell: Cell = cell.filter(|_| !scene.is_over)?;
        if button == Button::Left {
            let played: Option<Move> = self.selection.choose(position, cell, scene.awaits_person);
            self.is_held = self.selection == Selection::Own(cell);
            return played;
        }
        let mut deploying: Selection = self.selection.clone();
        deploying.deploy(position);
        if !deploying.next_drops(position).contains(&cell) {
            self.selection.take_back();
            return None;
        }
        self.selection = deploying;
        self.selection.drop_on(position, cell)
    }

    fn play(&mut self, played: Option<Move>) -> BoardInput<Move> {
        played.map_or(BoardInput::Absorbed, |mv| {
            self.selection = Selection::Nothing;
            BoardInput::Play(mv)
        })
    }
}

messages! {
    exit_label() => "x Exit", "x Sortir";
    deploy_label() => "d Deploy", "d Déployer";
    bounce_label() => "z Bounce", "z Rebond";
    take_back_label() => "Take back", "Reprendre";
}
