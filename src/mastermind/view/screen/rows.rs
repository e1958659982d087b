//! The board: its frame, the secret, and each guess with its answer.

use super::draft::Slot;
use super::layout::{Layout, Scale};
use super::pegs::{self, Peg};
use super::state::{Scene, Target, Task};
use crate::i18n::Lang;
use crate::mastermind::rules::code::{Code, Pegs};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::notes::Subject;
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::mastermind::view::board;
use crate::mastermind::view::palette::{self, KeyColors};
use crate::mastermind::view::words::pegs_in_words;
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::Rect;
use crate::terminal::style::{Line, Style};
use crate::terminal::theme::Color;

impl Scene<'_> {
    pub(super) fn draw_board(&mut self, layout: &Layout) {
        let game: &Game = &self.mastermind.game;
        self.draw_frame(layout);
        for place in 0..game.rules().length() {
            let peg: Peg = game
                .revealed()
                .map_or(Peg::Covered, |secret| Peg::Digit(secret.digits()[place]));
            pegs::draw(
                &mut self.canvas,
                self.window,
                layout.scale,
                layout.scale.place(layout.secret.y, layout.pegs_x, place),
                peg,
            );
        }
        let heading: Rect = Rect {
            x: layout.keys_x,
            ..layout.secret
        }
        .centred(1, usize::MAX);
        if layout.keys_width >= "secret".len() {
            self.canvas.write(
                heading.y,
                heading.x,
                &Line::styled("secret", palette::MUTED),
            );
        }

        let active: Option<usize> = self.state.active_row(game);
        let used: usize =
            (game.attempts().len() + usize::from(!game.is_over())).min(game.rules().tries());
        let hidden: usize = used.saturating_sub(layout.visible);
        self.state.rows_back = self.state.rows_back.min(hidden);
        let top: usize =
            (hidden - self.state.rows_back).min(self.state.answer.corrected.unwrap_or(usize::MAX));
        let marked: Option<usize> = active
            .filter(|_| Task::of(game) == Task::Guess)
            .and_then(|row| row.checked_sub(top));
        for index in 0..layout.visible {
            self.draw_row(layout, top + index, layout.row(index, marked));
        }
        let edge: Rect = Rect::new(layout.rows.y, layout.rows.right() - 1, layout.rows.rows, 1);
        if hidden > 0 {
            let lines = |rows: usize| rows * edge.rows / layout.visible;
            widgets::scroll_bar(
                &mut self.canvas,
                self.window,
                edge,
                lines(top),
                edge.rows + lines(hidden),
            );
        }
    }

    /// Wood where it can be painted, and else lines.
    fn draw_frame(&mut self, layout: &Layout) {
        let (frame, window): (Rect, Window) = (layout.frame, self.window);
        let [top, side, divider, bottom]: [[&str; 3]; 4] =
            match (window.display.paints(), window.has_symbols) {
                (true, true) => [
                    ["█", "▀", "█"],
                    ["█", " ", "█"],
                    ["█", "─", "█"],
                    ["█", "▄", "█"],
                ],
                (false, true) => [
                    ["╭", "─", "╮"],
                    ["│", " ", "│"],
                    ["├", "─", "┤"],
                    ["╰", "─", "╯"],
                ],
                (_, false) => [
                    ["+", "-", "+"],
                    ["|", " ", "|"],
                    ["+", "-", "+"],
                    ["+", "-", "+"],
                ],
            };
        let wood: Style = Style {
            dim: true,
            ..if window.has_symbols {
                Style::colored(palette::WOOD)
            } else {
                palette::MUTED
            }
        };
        for y in frame.y..frame.bottom() {
            let [left, middle, right]: [&str; 3] = match y {
                _ if y == frame.y => top,
                _ if y + 1 == frame.bottom() => bottom,
                _ if y + 1 == layout.rows.y || y == layout.rows.bottom() => divider,
                _ => side,
            };
            let line: Line = Line::styled(
                format!("{left}{}{right}", middle.repeat(frame.cols - 2)),
                wood,
            );

            self.canvas
                .write(y, frame.x, &line.painted(Style::PLAIN.on(palette::BOARD)));
        }
    }

    fn draw_row(&mut self, layout: &Layout, row: usize, area: Rect) {
        let game: &Game = &self.mastermind.game;
        let is_active: bool = self.state.active_row(game) == Some(row);
        let is_next: bool = row == game.attempts().len();
        let guess: Option<Code> = game
            .attempts()
            .get(row)
            .map(|attempt| attempt.guess)
            .or(self.mastermind.pending_guess().filter(|_| is_next));
        if is_active {
            self.canvas.fill(area, Style::PLAIN.on(palette::ACTIVE_ROW));
        }
        if game.roles() == Roles::PersonAnswers && guess.is_some() {
            self.targets.add(area, Target::Row(row));
        }
        let clashes: bool =
            matches!(game.status(), Status::Contradicted(rows) if rows.contains(&row));
        let (sign, style): (&str, Style) = match (is_active, clashes) {
            (true, _) => (self.window.symbol("▸", ">"), palette::CURSOR),
            (false, true) => ("!", palette::WRONG),
            (false, false) => (
                "",
                if guess.is_some() {
                    palette::TEXT
                } else {
                    palette::MUTED
                },
            ),
        };
        let label: Line = Line::styled(format!("{sign}{}", row + 1), style);
        let gap: usize = if area.rows > 1 { 2 } else { 1 };
        self.canvas.write(
            area.centred(1, 0).y,
            layout.pegs_x - gap - label.width(),
            &label,
        );

        if is_active && Task::of(game) == Task::Guess {
            return self.draw_draft(layout, area);
        }
        for place in 0..game.rules().length() {
            let spot: Rect = layout.scale.place(area.y, layout.pegs_x, place);
            let digit: Option<u8> = guess.map(|guess| guess.digits()[place]);
            if let Some(digit) = digit.filter(|_| Task::of(game) == Task::Guess) {
                self.targets.add(spot, Target::PlayedPeg { place, digit });
            }
            let peg: Peg = digit.map_or(Peg::Hole, |digit| {
                self.peg_of(Subject {
                    place: Some(place),
                    digit,
                })
            });
            pegs::draw(&mut self.canvas, self.window, layout.scale, spot, peg);
        }
        let answer: Option<Pegs> = if is_active {
            self.state.answer.pegs
        } else {
            game.attempts().get(row).map(|attempt| attempt.pegs)
        };
        if let Some(pegs) = answer {
            self.draw_answer(
                Rect {
                    x: layout.keys_x,
                    cols: layout.keys_width,
                    ..area
                },
                pegs,
            );
        }
    }

    /// The row being built, with its cursor and its holds on the line under it.
    fn draw_draft(&mut self, layout: &Layout, area: Rect) {
        for (place, slot) in self.state.guess.slots.clone().into_iter().enumerate() {
            let spot: Rect = layout.scale.place(area.y, layout.pegs_x, place);
            let under: Rect = Rect {
                y: spot.bottom(),
                rows: 1,
                ..spot
            };
            pegs::draw(
                &mut self.canvas,
                self.window,
                layout.scale,
                spot,
                slot.digit().map_or(Peg::Hole, Peg::Digit),
            );
            let has_cursor: bool =
                self.state.guess.cursor == place && self.state.note_cursor.is_none();
            let cursor: &str = self.window.symbol("▲", "^");
            let held: &str = if matches!(layout.scale, Scale::Tight | Scale::Small) {
                "="
            } else {
                self.window.display.lang.pick("held", "tenu")
            };
            let mark: Line = match (has_cursor, matches!(slot, Slot::Held(_))) {
                (true, true) => Line::styled(cursor, palette::CURSOR).with(held, palette::PINNED),
                (true, false) => Line::styled(cursor, palette::CURSOR),
                (false, true) => Line::styled(held, palette::PINNED),
                (false, false) => Line::default(),
            };
            self.canvas.write_centred(under, &mark);
            self.targets.add(spot, Target::Slot(place));
            self.targets.add(under, Target::HoldMark(place));
        }
    }

    fn draw_answer(&mut self, area: Rect, pegs: Pegs) {
        let (rules, lang): (Rules, Lang) = (self.mastermind.game.rules(), self.window.display.lang);
        let middle: Rect = area.centred(1, area.cols);
        if area.rows == 1 || !self.window.display.paints() {
            self.canvas.write(
                middle.y,
                middle.x,
                &board::pegs(self.window.display, rules.scoring(), pegs, rules.length()),
            );
        } else {
            // The words say what these squares say by colour.
            let KeyColors {
                exact,
                near,
                ground,
            }: KeyColors = palette::keys(rules.scoring());
            if let Some(ground) = ground {
                self.canvas.fill(
                    Rect::new(middle.y, middle.x - 1, 1, 3 * rules.length() + 1),
                    Style::PLAIN.on(ground),
                );
            }
            for hole in 0..rules.length() {
                let color: Color = match hole {
                    _ if hole < pegs.exact() => exact,
                    _ if hole < pegs.exact() + pegs.near() => near,
                    _ => ground.unwrap_or(palette::HOLE),
                };
                self.canvas.fill(
                    Rect::new(middle.y, middle.x + 3 * hole, 1, 2),
                    Style::PLAIN.on(color),
                );
            }
        }
        if area.rows > 1 {
            self.canvas.write(
                middle.y + 1,
                middle.x,
                &Line::styled(pegs_in_words(lang, rules.scoring(), pegs), palette::MUTED),
            );
        }
    }

    /// The two kinds of peg, as the answers are drawn at this scale.
    pub(super) fn key_pegs(&self, scale: Scale) -> [Line; 2] {
        let scoring: Scoring = self.mastermind.game.rules().scoring();
        let KeyColors {
            exact,
            near,
            ground,
        }: KeyColors = palette::keys(scoring);
        if scale.peg().0 == 1 || !self.window.display.paints() {
            return board::key_pegs(self.window.display, scoring);
        }
        let edge: Style = Style::PLAIN.on(ground.unwrap_or(palette::BOARD));
        [exact, near].map(|color| {
            Line::styled(" ", edge)
                .with("  ", Style::PLAIN.on(color))
                .with(" ", edge)
        })
    }

    /// A digit fades where the notes rule it out, while the game lasts.
    pub(super) fn peg_of(&self, subject: Subject) -> Peg {
        let game: &Game = &self.mastermind.game;
        if game.notes.rules_out(subject) && !game.is_over() {
            Peg::Faded(subject.digit)
        } else {
            Peg::Digit(subject.digit)
        }
    }
}
