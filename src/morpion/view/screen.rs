//! `--tui`: the menu of sizes, the board to click, and the buttons at the end.

use std::ops::Range;
use std::time::Duration;

use super::board::{BoardView, Mark, Scale};
use super::{GAP, illustration, marked_board, new_games, paragraph, status};
use crate::cli::args::Args;
use crate::cli::options::{MOVES, RESUME};
use crate::game::Game;
use crate::i18n::{Lang, messages};
use crate::morpion::program::options::{CONNECT, SIZE};
use crate::morpion::rules::cell::Cell;
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::Variant;
use crate::play::backend::commands::{TwoPlayerCommand, two_player_key_bar};
use crate::play::backend::game::TwoPlayer;
use crate::play::options::{POSITION, TURN};
use crate::play::view::{Highlight, Scene};
use crate::record::Record;
use crate::session::command::Command;
use crate::session::event::Event;
use crate::session::screen::board_screen::{BoardScreen, Input, Window};
use crate::session::screen::cursor::{self, Offset};
use crate::session::screen::key_bar::KeyBar;
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::{self, DisplayOptions, Line, Style};

/// The labels of the buttons: one for each of [`new_games`], then one for the opponent.
const BUTTONS: [&str; 3] = ["[ 1  3x3 ]", "[ 2  19x19 ]", "[ o ]"];

/// The players that the last button gives O to, one after another.
const OPPONENTS: [&str; 5] = ["h", "easy", "medium", "hard", "r4"];

/// The rows and columns that Page Down and End move the cursor by.
const PAGE: (usize, usize) = (5, 5);

/// The least that the text beside the board needs.
const NARROWEST_PANEL: usize = 16;

/// Where something was last drawn.
#[derive(Clone, Debug)]
struct Place {
    y: usize,
    x: Range<usize>,
}

pub(crate) struct MorpionScreen {
    in_menu: bool,
    /// The key of the position that was last painted, or hidden by the menu.
    shown: u64,
    /// The button that Enter presses. At the end of a game none has the focus, so that one key
    /// too many does not sweep the board away.
    focus: Option<usize>,
    buttons: Vec<Place>,
    cursor: Cell,
    /// The game that the cursor was placed for.
    variant: Variant,
    advice: Option<Cell>,
    /// `None` while no board is shown.
    scale: Option<Scale>,
    /// The lines of cells hidden above, when the board is taller than the window.
    scroll: usize,
}

impl BoardScreen<TwoPlayer<Position>> for MorpionScreen {
    fn key_bar(&self, _: &TwoPlayer<Position>) -> KeyBar<TwoPlayerCommand> {
        two_player_key_bar()
    }

    fn paint(
        &mut self,
        game: &TwoPlayer<Position>,
        notes: &[String],
        window: Window,
        _: Option<Duration>,
    ) -> Vec<Line> {
        let scene: &Scene<Position> = &game.scene(window.display, notes);
        self.buttons.clear();
        self.scale = None;
        // A command typed in the menu may have changed the game, which must then be seen.
        let key: u64 = scene.record.position().key();
        if std::mem::replace(&mut self.shown, key) != key && self.in_menu {
            self.show_menu(false);
        }
        if self.in_menu {
            return self.menu(scene, window);
        }
        self.follow(scene);
        let size: usize = self.variant.size();
        let scale: Scale = match size {
            ..=5 if 4 * size + 2 <= window.rows && 10 * size + 30 <= window.cols => Scale::Large,
            _ => Scale::of_size(size),
        };
        let display: DisplayOptions = DisplayOptions {
            ascii: scene.display.ascii || (scale == Scale::Large && !window.has_symbols),
            ..scene.display
        };
        let mut view: BoardView = marked_board(scene, scale);
        if !scene.is_over {
            view.mark(self.cursor, Mark::Cursor);
        }
        let board: Vec<Line> = self.scrolled(&view, view.draw(display), window.rows);
        let left: usize = style::block_width(&board) + GAP;
        if window.cols < left + NARROWEST_PANEL || window.rows < view.header_height() + 3 {
            return style::wrap(&too_small(display.lang), window.cols.max(1));
        }
        self.scale = Some(scale);
        style::beside(board, &self.panel(scene, left, window), GAP)
    }

    fn react(
        &mut self,
        game: &TwoPlayer<Position>,
        window: Window,
        event: ScreenEvent,
    ) -> Input<TwoPlayerCommand> {
        let scene: &Scene<Position> = &game.scene(window.display, &[]);
        if let Some(button) = self.pressed(event) {
            let Some(offer) = new_games(self.variant).into_iter().nth(button) else {
                let argument: String = format!("2 {}", next_opponent(&scene.players[1]));
                return Input::Event(Event::Command(
                    Command::Own(TwoPlayerCommand::Player),
                    argument,
                ));
            };
            self.show_menu(false);
            return Input::Event(Event::Command(Command::New, offer.word.to_owned()));
        }
        match event {
            ScreenEvent::Key(Key::Char('m')) => self.show_menu(!self.in_menu),
            ScreenEvent::Key(Key::Escape) if self.in_menu => self.show_menu(false),
            ScreenEvent::Key(Key::Char('n')) if self.in_menu => self.show_menu(false),
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) if self.scale.is_some() => {
                return Input::Event(Event::Move(self.cursor.to_string()));
            }
            ScreenEvent::Key(key) => match cursor::offset_of(key, PAGE) {
                Some(step) => self.go(step),
                None if self.in_menu && !matches!(key, Key::Char('q' | 'i' | ':')) => {}
                None => return Input::Ignored,
            },
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } => {
                if let Some(cell) = self.cell_at(scene.record.position(), y, x) {
                    self.cursor = cell;
                    return Input::Event(Event::Move(cell.to_string()));
                }
            }
            _ => return Input::Ignored,
        }
        Input::Absorbed
    }

    fn holds_game(&self, _: &TwoPlayer<Position>) -> bool {
        self.in_menu
    }
}

/// `label` is empty for a person.
fn next_opponent(label: &str) -> &'static str {
    let place: usize = OPPONENTS
        .iter()
        .position(|&name| name == label)
        .unwrap_or(0);
    OPPONENTS[(place + 1) % OPPONENTS.len()]
}

impl MorpionScreen {
    pub(crate) fn new(game: &Record<Position>, args: &Args) -> MorpionScreen {
        let chosen = [SIZE, CONNECT, POSITION, TURN, MOVES, RESUME];
        let in_menu: bool = !chosen.iter().any(|option| args.has(option));
        let variant: Variant = game.position().variant();
        MorpionScreen {
            in_menu,
            shown: game.position().key(),
            focus: in_menu.then_some(0),
            buttons: Vec::new(),
            cursor: variant.centre(),
            variant,
            advice: None,
            scale: None,
            scroll: 0,
        }
    }

    fn show_menu(&mut self, shown: bool) {
        (self.in_menu, self.focus) = (shown, shown.then_some(0));
    }

    /// Moves the focus among the buttons if they are shown, and else the cursor.
    fn go(&mut self, (down, right): Offset) {
        if self.buttons.is_empty() {
            let size: usize = self.variant.size();
            let (row, col): (usize, usize) = cursor::moved(
                (self.cursor.row(), self.cursor.col()),
                (down, right),
                (size, size),
            );
            self.cursor = Cell::at(row, col);
        } else {
            let next = |focus: usize| focus.saturating_add_signed((down + right).signum());
            self.focus = Some(self.focus.map_or(0, next).min(self.buttons.len() - 1));
        }
    }

    /// Puts the cursor in the middle of a new board, and on a new hint.
    fn follow(&mut self, scene: &Scene<Position>) {
        let variant: Variant = scene.record.position().variant();
        if variant != self.variant {
            (self.variant, self.cursor) = (variant, variant.centre());
        }
        let advice: Option<Cell> = match scene.highlight {
            Highlight::Advice(cell) => Some(cell),
            _ => None,
        };
        if advice != self.advice {
            (self.advice, self.cursor) = (advice, advice.unwrap_or(self.cursor));
        }
        if !scene.is_over {
            self.focus = None;
        }
    }

    /// The board cut down to `rows` lines, keeping its column labels and the cursor in sight.
    fn scrolled(&mut self, view: &BoardView, mut board: Vec<Line>, rows: usize) -> Vec<Line> {
        let (header, cursor): (usize, usize) =
            (view.header_height(), view.line_of(self.cursor.row()));
        self.scroll = self
            .scroll
            .max((cursor + 2).saturating_sub(rows))
            .min((cursor - header).saturating_sub(1))
            .min(board.len().saturating_sub(rows));
        board.drain(header..header + self.scroll);
        board
    }

    fn cell_at(&self, position: &Position, y: usize, x: usize) -> Option<Cell> {
        let view: BoardView = BoardView::new(position, self.scale?);
        (y >= view.header_height()).then(|| view.cell_at(y + self.scroll, x))?
    }

    fn pressed(&self, event: ScreenEvent) -> Option<usize> {
        match event {
            _ if self.buttons.is_empty() => None,
            ScreenEvent::Key(Key::Char('1')) => Some(0),
            ScreenEvent::Key(Key::Char('2')) => Some(1),
            ScreenEvent::Key(Key::Char('o')) if self.in_menu => Some(2),
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) => self.focus,
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } => self
                .buttons
                .iter()
                .position(|place| place.y == y && place.x.contains(&x)),
            _ => None,
        }
    }

    /// Adds a button to a block of lines whose left edge is at `left`, and remembers where.
    fn add_button(&mut self, lines: &mut Vec<Line>, left: usize, caption: &str) {
        let index: usize = self.buttons.len();
        self.buttons.push(Place {
            y: lines.len(),
            x: left..left + 2 + BUTTONS[index].len(),
        });
        let mut line: Line = if self.focus == Some(index) {
            Line::from("> ").with(BUTTONS[index], Style::BOLD.reversed())
        } else {
            Line::from("  ").with(BUTTONS[index], Style::BOLD)
        };
        line.pad_to(4 + BUTTONS[1].len());
        lines.push(line.with(caption, Style::PLAIN));
    }

    fn menu(&mut self, scene: &Scene<Position>, window: Window) -> Vec<Line> {
        let (lang, width): (Lang, usize) = (scene.display.lang, window.cols.max(2) - 1);
        let mut lines: Vec<Line> = vec![Line::styled(choose_a_board(lang), Style::BOLD)];
        let opponent: String = match scene.players[1].as_str() {
            "" => against_a_person(lang),
            player => against(lang, player),
        };
        for caption in [small_game(lang), large_game(lang), opponent] {
            if window.rows > 8 {
                lines.push(Line::default());
            }
            self.add_button(&mut lines, 0, &caption);
        }
        lines.extend(paragraph(style::wrap(&menu_keys(lang), width)));
        lines.extend(paragraph(scene.note_lines(width)));
        lines
    }

    fn panel(&mut self, scene: &Scene<Position>, left: usize, window: Window) -> Vec<Line> {
        let (lang, width): (Lang, usize) = (scene.display.lang, window.cols - left - 1);
        let mut lines: Vec<Line> = status(scene, width);
        let notes: Vec<Line> = paragraph(scene.note_lines(width));
        let closing: Vec<Line> = paragraph(if scene.is_over {
            vec![Line::from(new_game(lang))]
        } else {
            style::wrap(&board_keys(lang, &self.cursor.to_string()), width)
        });
        let buttons: usize = if scene.is_over {
            new_games(self.variant).len()
        } else {
            0
        };
        let taken: usize = lines.len() + notes.len() + closing.len() + buttons;
        lines.extend(illustration(scene, window.rows.saturating_sub(taken)));
        lines.extend(notes);
        lines.extend(closing);
        for _ in 0..buttons {
            self.add_button(&mut lines, left, "");
        }
        lines
    }
}

messages! {
    choose_a_board() => "Morpion: choose a board", "Morpion : choisissez un plateau";
    small_game() => "noughts and crosses: three in a row", "le jeu classique : trois pions alignés";
    large_game() => "five in a row", "cinq pions alignés";
    against_a_person() => "O is played by a person (press to change)", "O est joué par une personne (appuyez pour changer)";
    against(player: &str) => "O is played by the computer: {player}", "O est joué par l'ordinateur : {player}";
    menu_keys() =>
        "Click a button, or use the arrows and Enter.", "Cliquez sur un bouton, ou utilisez les flèches et Entrée.";
    board_keys(cursor: &str) =>
        "Click a cell, or move with the arrows; Enter plays {cursor}.\nm opens the menu.",
        "Cliquez sur une case, ou visez avec les flèches ; Entrée joue {cursor}.\nm ouvre le menu.";
    new_game() => "New game:", "Nouvelle partie :";
    too_small() => "The window is too small for this board.", "La fenêtre est trop petite pour ce plateau.";
}
