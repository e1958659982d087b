//! The board: its frame, the secret, and each guess with its answer.

use super::draft::Slot;
use super::layout::Layout;
use super::pegs::{self, Peg};
use super::state::{Scene, Target, Task};
use crate::i18n::{Lang, messages};
use crate::mastermind::rules::code::{Code, Pegs};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::notes::Subject;
use crate::mastermind::view::palette;
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::Rect;
use crate::terminal::style::{Line, Style};

impl Scene<'_> {
    pub(super) fn draw_board(&mut self, layout: &Layout) {
        let game: &Game = &self.mastermind.game;
        self.draw_frame(layout);
        self.draw_answer_ground(layout, layout.rows);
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
        self.count_rows_out_of_sight(layout, top);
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

    /// On the dividers above and under the rows, of which `top` is the first in sight.
    fn count_rows_out_of_sight(&mut self, layout: &Layout, top: usize) {
        let lang: Lang = self.window.display.lang;
        let under: usize = self
            .mastermind
            .game
            .rules()
            .tries()
            .saturating_sub(top + layout.visible);
        for (y, count) in [(layout.rows.y - 1, top), (layout.rows.bottom(), under)] {
            if count > 0 {
                let text: String = more_rows(lang, count, lang.plural(count));
                self.canvas.write_centred(
                    Rect {
                        y,
                        rows: 1,
                        ..layout.rows
                    },
                    &Line::styled(text, palette::MUTED),
                );
            }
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
            // The line of marks belongs to the row being built.
            let has_marks: bool = Task::of(game) == Task::Guess && area.rows == 1;
            let band: Rect = Rect {
                rows: area.rows + usize::from(has_marks),
                ..area
            };
            self.canvas.fill(band, Style::PLAIN.on(palette::ACTIVE_ROW));
            if Task::of(game) != Task::Guess {
                self.draw_answer_ground(layout, band);
            }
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

    /// The row being built, with its cursor, and its holds on the line under it.
    fn draw_draft(&mut self, layout: &Layout, area: Rect) {
        let is_small: bool = area.rows == 1;
        let held: &str = self.window.display.lang.pick("held", "gardé");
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

            let mut mark: Line = Line::default();
            if has_cursor && is_small {
                // A mark under so small a peg would seem to belong to the next row.
                for (x, bracket) in [(spot.x - 1, "["), (spot.right(), "]")] {
                    self.canvas
                        .write(spot.y, x, &Line::styled(bracket, palette::CURSOR));
                }
            } else if has_cursor {
                mark.push(self.window.symbol("▲", "^"), palette::CURSOR);
            }
            if matches!(slot, Slot::Held(_)) {
                mark.push(if is_small { "=" } else { held }, palette::PINNED);
                if is_small {
                    self.canvas.write(
                        under.y,
                        layout.keys_x,
                        &Line::styled(format!("= {held}"), palette::PINNED),
                    );
                }
            }
            self.canvas.write_centred(under, &mark);
            self.targets.add(spot, Target::Slot(place));
            self.targets.add(under, Target::HoldMark(place));
        }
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

messages! {
    more_rows(count: usize, plural: &str) => " {count} more row{plural} ", " encore {count} ligne{plural} ";
}
