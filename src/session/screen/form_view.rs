//! A form as a dialogue in the middle of the window.

use super::board_screen::Window;
use super::key_bar::Entry;
use super::{cursor, widgets};
use crate::i18n::{Lang, messages};
use crate::session::form::{Domain, Field, Form};
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::{self, Line, Style};
use crate::terminal::theme;

const WIDEST: usize = 72;

/// The lines kept for the caption of a choice.
const CAPTION_ROWS: usize = 2;

/// What a key or a click does to the dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormReply {
    Stay,
    Accept,
    Cancel,
    /// It means nothing to the dialogue.
    Ignored,
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Value { field: usize, value: usize },
    Button(FormReply),
}

/// Pieces of one line, each with what a click on it does.
type Row = Vec<(Line, Option<Target>)>;

pub(crate) struct FormView {
    pub(crate) form: Form,
    /// Why it was not accepted.
    pub(crate) refusal: Option<String>,
    /// The place of the field that the keys change.
    focus: usize,
    /// The digits typed into it so far, as a number.
    typed: usize,
    targets: Targets<Target>,
}

impl FormView {
    pub(crate) fn new(form: Form) -> FormView {
        FormView {
            form,
            refusal: None,
            focus: 0,
            typed: 0,
            targets: Targets::default(),
        }
    }

    pub(crate) fn draw(&mut self, canvas: &mut Canvas, window: Window) {
        let width: usize = window.cols.min(WIDEST).saturating_sub(4).max(1);
        let fields: Vec<Vec<Row>> = (0..self.form.fields.len())
            .map(|place| self.field_rows(place, window, width))
            .collect();
        let tight: usize = fields.iter().map(Vec::len).sum::<usize>() + CAPTION_ROWS + 3;
        let is_airy: bool = tight + fields.len() + 2 <= window.rows;
        let (mut rows, mut focused): (Vec<Row>, usize) = (Vec::new(), 0);
        for (place, field) in fields.into_iter().enumerate() {
            rows.extend(is_airy.then(Row::new));
            rows.extend(field);
            if place == self.focus {
                focused = rows.len();
            }
        }
        rows.extend(is_airy.then(Row::new));
        let frame: Rect = window.area().centred(
            rows.len() + CAPTION_ROWS + 3 + usize::from(is_airy),
            width + 4,
        );
        let mut text: Rect = widgets::panel(canvas, window, frame, &self.form.title);
        self.targets.clear();
        text.take_bottom(usize::from(is_airy));
        self.draw_buttons(canvas, window, text.take_bottom(1));
        canvas.write_block(
            text.take_bottom(CAPTION_ROWS.min(text.rows.saturating_sub(rows.len()))),
            &self.caption(width, window.display.lang),
        );
        for (y, row) in
            (text.y..text.bottom()).zip(rows.into_iter().skip(focused.saturating_sub(text.rows)))
        {
            self.draw_row(canvas, y, text.x, row);
        }
    }

    pub(crate) fn keys(&self, lang: Lang) -> Vec<Entry> {
        vec![
            Entry::new(
                lang.pick("arrows/click", "flèches/clic"),
                lang.pick("choose", "choisir"),
            ),
            Entry::new(lang.pick("Enter", "Entrée"), lang.pick("accept", "valider")),
            Entry::new(lang.pick("Esc", "Échap"), lang.pick("cancel", "annuler")),
        ]
    }

    pub(crate) fn react(&mut self, event: ScreenEvent) -> FormReply {
        let (typed, count): (usize, usize) =
            (std::mem::take(&mut self.typed), self.form.fields.len());
        let field: &Field = &self.form.fields[self.focus];
        let is_number: bool = matches!(field.domain, Domain::Number(_));
        self.refusal = None;
        match event {
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } => match self.targets.at(y, x) {
                Some(&Target::Button(reply)) => return reply,
                Some(&Target::Value { field, value }) => {
                    self.focus = field;
                    self.form.change(field, value);
                }
                None => {}
            },
            ScreenEvent::Key(Key::Enter) => return FormReply::Accept,
            ScreenEvent::Key(Key::Escape) => return FormReply::Cancel,
            ScreenEvent::Key(Key::Tab) => self.focus = (self.focus + 1) % count,
            ScreenEvent::Key(Key::BackTab) => self.focus = (self.focus + count - 1) % count,
            ScreenEvent::Key(Key::Backspace) if is_number => self.type_number(field.value / 10),
            ScreenEvent::Key(Key::Char(key)) if let Some(digit) = key.to_digit(10) => {
                match is_number {
                    true => self.type_number(typed * 10 + digit as usize),
                    false => self
                        .form
                        .change(self.focus, (digit as usize).saturating_sub(1)),
                }
            }
            ScreenEvent::Key(key) => match cursor::offset_of(key, (count, 10)) {
                Some((0, right)) => self
                    .form
                    .change(self.focus, field.value.saturating_add_signed(right)),
                Some((down, _)) => {
                    self.focus = self.focus.saturating_add_signed(down).min(count - 1)
                }
                None => return FormReply::Ignored,
            },
            _ => {}
        }
        FormReply::Stay
    }

    fn type_number(&mut self, number: usize) {
        self.form.change(self.focus, number);
        self.typed = if number > *self.form.fields[self.focus].range().end() {
            0
        } else {
            number
        };
    }

    /// A field's label and its options, on as many lines as they need.
    fn field_rows(&self, place: usize, window: Window, width: usize) -> Vec<Row> {
        let labels = self
            .form
            .fields
            .iter()
            .map(|field| field.label.chars().count());
        let indent: usize = labels.max().unwrap_or(0) + 4;
        let field: &Field = &self.form.fields[place];
        let mut label: Line = match place == self.focus {
            true => Line::styled(
                format!("{} {}", window.symbol("▸", ">"), field.label),
                widgets::TITLE,
            ),
            false => Line::from(format!("  {}", field.label)),
        };
        label.pad_to(indent);
        let (mut rows, mut used): (Vec<Row>, usize) = (vec![vec![(label, None)]], indent);
        for (text, value) in options(field) {
            if used > indent && used + text.width() > width {
                rows.push(vec![(Line::from(" ".repeat(indent)), None)]);
                used = indent;
            }
            used += text.width() + 1;
            let last: usize = rows.len() - 1;
            rows[last].extend([
                (
                    text,
                    Some(Target::Value {
                        field: place,
                        value,
                    }),
                ),
                (Line::from(" "), None),
            ]);
        }
        rows
    }

    fn caption(&self, width: usize, lang: Lang) -> Vec<Line> {
        let field: &Field = &self.form.fields[self.focus];
        let (text, style): (String, Style) = match (&self.refusal, &field.domain) {
            (Some(why), _) => (why.clone(), Style::colored(theme::BAD)),
            (None, Domain::OneOf(choices)) => (choices[field.value].caption.clone(), Style::DIM),
            (None, Domain::Number(range)) => {
                (from_to(lang, *range.start(), *range.end()), Style::DIM)
            }
        };
        style::beside(
            Vec::new(),
            &style::wrap_in(&text, width.saturating_sub(2).max(1), style),
            2,
        )
    }

    fn draw_buttons(&mut self, canvas: &mut Canvas, window: Window, area: Rect) {
        let cancel: &str = window.display.lang.pick("Cancel", "Annuler");
        let row: Row = vec![
            (
                widgets::button(window, &self.form.accept, true),
                Some(Target::Button(FormReply::Accept)),
            ),
            (Line::from("   "), None),
            (
                widgets::button(window, cancel, false),
                Some(Target::Button(FormReply::Cancel)),
            ),
        ];
        let width: usize = row.iter().map(|(text, _)| text.width()).sum();
        self.draw_row(canvas, area.y, area.centred(1, width).x, row);
    }

    fn draw_row(&mut self, canvas: &mut Canvas, y: usize, mut x: usize, row: Row) {
        for (text, target) in row {
            let place: Rect = canvas.write(y, x, &text);
            target
                .into_iter()
                .for_each(|target| self.targets.add(place, target));
            x = place.right();
        }
    }
}

/// What a field shows, each piece with the value that a click on it gives.
fn options(field: &Field) -> Vec<(Line, usize)> {
    let chosen = |label: &str| Line::styled(format!("[{label}]"), Style::SELECTED);
    let other = |label: &str| Line::styled(format!(" {label} "), Style::PLAIN.on(theme::BUTTON));
    match &field.domain {
        Domain::OneOf(choices) => (0..)
            .zip(choices)
            .map(|(value, choice)| {
                (
                    if value == field.value {
                        chosen(&choice.label)
                    } else {
                        other(&choice.label)
                    },
                    value,
                )
            })
            .collect(),
        Domain::Number(range) => {
            let mut pieces: Vec<(Line, usize)> = vec![
                (other("-"), field.value.saturating_sub(1)),
                (
                    chosen(&format!(
                        "{:^1$}",
                        field.value,
                        range.end().to_string().len().max(3)
                    )),
                    field.value,
                ),
                (other("+"), field.value + 1),
            ];
            if *range.end() > 30 {
                pieces.insert(0, (other("-10"), field.value.saturating_sub(10)));
                pieces.push((other("+10"), field.value + 10));
            }
            pieces
        }
    }
}

messages! {
    from_to(least: usize, most: usize) => "From {least} to {most}: type it, or use the arrows.", "De {least} à {most} : tapez-le, ou utilisez les flèches.";
}
