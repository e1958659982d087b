//! The side panel: how the game stands, what was last said, and the player's notes.

use super::layout::Layout;
use super::state::{Action, Scene, Target, Task};
use super::tray::sign;
use crate::i18n::{Lang, messages, sentence};
use crate::mastermind::coach;
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::notes::{Mark, Subject};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::view::words::{game_name, size_in_words};
use crate::mastermind::view::{board, narration, palette};
use crate::session::screen::widgets;
use crate::terminal::canvas::Rect;
use crate::terminal::style::{self, Line, Style};
use crate::terminal::theme;

impl Scene<'_> {
    /// Words come first: the legend gives way to them, then blank lines, then the notes.
    /// Gives whether they still overflow.
    pub(super) fn draw_panel(&mut self, layout: &Layout) -> bool {
        let (game, lang): (&Game, Lang) = (&self.mastermind.game, self.window.display.lang);
        let mut area: Rect = if layout.is_beside {
            widgets::panel(
                &mut self.canvas,
                self.window,
                layout.panel,
                game_name(lang, game.rules()),
            )
        } else {
            layout.panel.inset(0, 1)
        };
        let width: usize = area.cols.max(1);
        let offers_hint: bool = self.state.hinted.is_some() && Task::of(game) == Task::Guess;
        let notes_lines: usize = game.rules().length() + 3;
        let wants_notes: bool =
            layout.is_beside && Task::of(game) == Task::Guess && area.rows >= notes_lines;
        let room: usize = area
            .rows
            .saturating_sub(usize::from(offers_hint) + if wants_notes { notes_lines } else { 0 });
        let mut words: Vec<Line> = self.words(width, layout.is_beside);
        if words.len() > room {
            words = self.words(width, false);
        }
        let needed: usize = words.len() + usize::from(offers_hint);

        let hides_notes: bool =
            wants_notes && words.len() > room && self.state.note_cursor.is_none();
        if hides_notes {
            let reminder: Vec<Line> = style::wrap_in(&tab_shows_notes(lang), width, Style::DIM);
            self.canvas
                .write_block(area.take_bottom(reminder.len()), &reminder);
        } else if wants_notes {
            self.draw_notes(area.take_bottom(notes_lines));
        } else {
            self.state.note_cursor = None;
        }
        let mut legend: Vec<Line> = style::wrap(
            &sentence(&size_in_words(lang, game.rules())),
            area.cols.max(1),
        );
        legend.extend(board::legend(self.window.display, game.rules().scoring()));
        if self.mastermind.settings.legend
            && layout.is_beside
            && !hides_notes
            && area.rows > needed + legend.len()
        {
            let mut place: Rect = area.take_bottom(legend.len() + 1);
            widgets::divider(
                &mut self.canvas,
                self.window,
                place.take_top(1),
                lang.pick("The code", "Le code"),
            );
            self.canvas.write_block(place, &legend);
        }

        let text: Rect = area.take_top(
            words
                .len()
                .min(area.rows.saturating_sub(usize::from(offers_hint))),
        );
        self.state.words_top = self.state.words_top.min(words.len() - text.rows);
        self.canvas
            .write_block(text, &words[self.state.words_top..]);
        widgets::scroll_bar(
            &mut self.canvas,
            self.window,
            Rect {
                x: text.right(),
                cols: 1,
                ..text
            },
            self.state.words_top,
            words.len(),
        );
        if offers_hint && area.rows > 0 {
            self.draw_buttons(
                area.row(usize::from(area.rows > 2)),
                &[(Action::TakeHint, false)],
            );
        }
        words.len() > text.rows
    }

    fn words(&mut self, width: usize, is_airy: bool) -> Vec<Line> {
        let (game, lang): (&Game, Lang) = (&self.mastermind.game, self.window.display.lang);
        let (status, style): (String, Style) = match (self.state.answer.corrected, game.status()) {
            (Some(row), _) => (correcting(lang, row + 1), Style::BOLD),
            (None, Status::Playing)
                if self.mastermind.pending.is_none() && Task::of(game) != Task::Guess =>
            {
                (computers_turn(lang), Style::BOLD)
            }
            (None, status) => {
                let style: Style = match status {
                    Status::Playing => Style::BOLD,
                    Status::Won => Style::colored(theme::GOOD).bold(),
                    _ => Style::colored(theme::BAD).bold(),
                };
                (
                    narration::status(lang, game, self.mastermind.pending_guess()),
                    style,
                )
            }
        };
        let mut lines: Vec<Line> = match self.state.is_exercise && self.mastermind.pending.is_none()
        {
            true => Vec::new(),
            false => style::wrap_in(&status, width, style),
        };
        if self.mastermind.settings.count {
            let count: usize = *self
                .state
                .candidates
                .get_or_insert_with(|| self.mastermind.candidates().count());
            lines.extend(style::wrap(&coach::count(lang, count), width));
        }
        let asides = self
            .state
            .prompt
            .iter()
            .map(|text| (text.clone(), Style::colored(theme::WARNING)));
        let said = self
            .state
            .said
            .iter()
            .cloned()
            .chain(self.mastermind.purpose_of_pending())
            .map(|text| (text, Style::PLAIN));
        let mut paragraphs: Vec<(String, Style)> = asides.chain(said).collect();
        if paragraphs.is_empty() || matches!(game.status(), Status::Contradicted(_)) {
            paragraphs.extend(self.guidance().map(|text| (text, Style::DIM)));
        }
        for (text, style) in paragraphs {
            lines.extend(is_airy.then(Line::default));
            lines.extend(style::wrap_in(&text, width, style));
        }
        lines
    }

    /// What a newcomer needs at this point, if anything.
    fn guidance(&self) -> Option<String> {
        let (game, lang): (&Game, Lang) = (&self.mastermind.game, self.window.display.lang);
        let tip = match (game.roles(), game.status(), game.attempts().len()) {
            _ if self.state.answer.corrected.is_some() => how_to_answer,
            _ if self.state.note_cursor.is_some() => how_to_note_by_keys,
            (_, Status::Contradicted(_), _) => narration::how_to_mend_on_screen,
            (Roles::PersonGuesses { .. }, Status::Playing, 0) => how_to_guess,
            (Roles::PersonGuesses { .. }, Status::Playing, 1) => how_to_note,
            (Roles::PersonGuesses { .. }, Status::Playing, 2) => how_to_hold,
            (Roles::PersonAnswers, Status::Playing, 0) => how_to_begin,
            (Roles::PersonAnswers, Status::Playing, _) => how_to_correct,
            _ if game.is_over() && !game.attempts().is_empty() => how_to_review,
            _ => return None,
        };
        Some(tip(lang))
    }

    /// A column for each digit; a row for the whole code, then one for each place.
    fn draw_notes(&mut self, mut area: Rect) {
        let game: &Game = &self.mastermind.game;
        let rules: Rules = game.rules();
        widgets::divider(&mut self.canvas, self.window, area.take_top(1), "Notes");
        let is_wide: bool = area.cols >= "place 8 ".len() + 2 * rules.digits();
        let label: usize = if is_wide { "place 8 ".len() } else { 1 };
        let pitch: usize = ((area.cols - label) / rules.digits()).clamp(1, 4);
        let cell = |row: usize, column: usize| {
            Rect::new(area.y + row, area.x + label + column * pitch, 1, pitch)
        };
        let glyph = |row: usize, column: usize| Rect {
            x: cell(row, column).x + pitch / 2,
            cols: 1,
            ..cell(row, column)
        };
        for (column, digit) in rules.each_digit().enumerate() {
            self.canvas.write_centred(
                glyph(0, column),
                &Line::styled(digit.to_string(), palette::digit(digit)),
            );
        }
        for (row, place) in (1..).zip(std::iter::once(None).chain((0..rules.length()).map(Some))) {
            let name: String = match (place, is_wide) {
                (None, true) => "code".to_owned(),
                (None, false) => "*".to_owned(),
                (Some(place), true) => format!("place {}", place + 1),
                (Some(place), false) => (place + 1).to_string(),
            };
            self.canvas
                .write(area.y + row, area.x, &Line::styled(name, Style::DIM));
            for (column, digit) in rules.each_digit().enumerate() {
                let subject: Subject = Subject { place, digit };
                let (text, style): (&str, Style) = match game.notes.get(subject) {
                    Some(mark @ Mark::Pinned) => {
                        (sign(self.window, mark), Style::colored(theme::GOOD).bold())
                    }
                    Some(mark @ Mark::Crossed) => {
                        (sign(self.window, mark), Style::colored(theme::BAD).bold())
                    }
                    None if game.notes.rules_out(subject) => {
                        (sign(self.window, Mark::Crossed), Style::DIM)
                    }
                    None => (board::hole(self.window.display), Style::DIM),
                };
                let style: Style = if self.state.note_cursor == Some(subject) {
                    Style::SELECTED
                } else {
                    style
                };
                self.canvas
                    .write_centred(glyph(row, column), &Line::styled(text, style));
                self.targets.add(cell(row, column), Target::Note(subject));
            }
        }
    }
}

messages! {
    tab_shows_notes() => "Tab shows the notes.", "Tab affiche les notes.";
    computers_turn() => "The computer's turn.", "Au tour de l'ordinateur.";
    correcting(row: usize) => "What is the right answer for row {row}?", "Quelle est la bonne réponse à la ligne {row} ?";
    how_to_guess() =>
        "Click the pegs in the tray, or type their digits. Then click Play, or press Enter.",
        "Cliquez sur les pions de la réserve, ou tapez leurs chiffres. Puis Jouer, ou Entrée.";
    how_to_note() =>
        "Click in the notes to cross out a digit, and again to pin it. By keys: x or p, then the digit.",
        "Cliquez dans les notes pour barrer un chiffre, et encore pour l'épingler. Au clavier : x ou p, puis le chiffre.";
    how_to_note_by_keys() =>
        "The arrows move in the notes. x crosses out, p pins, and Tab goes back to the board.",
        "Les flèches parcourent les notes. x barre, p épingle, Tab revient au plateau.";
    how_to_hold() =>
        "Click a peg of an earlier row to copy it. Hold, or Space, keeps a peg for the next row.",
        "Cliquez sur un pion déjà joué pour le copier. Garder, ou Espace, le conserve pour la ligne suivante.";
    how_to_begin() =>
        "Think of a code. Click the two counts that this guess earns, or type them. Then click Answer, or press Enter.",
        "Pensez à un code. Cliquez sur les deux nombres que vaut cet essai, ou tapez-les. Puis Répondre, ou Entrée.";
    how_to_review() =>
        "The review sets each guess beside the best one, and says what it overlooked.",
        "L'analyse compare chaque essai au meilleur, et dit ce qu'il a négligé.";
    how_to_answer() => "Click the two counts, or type them.", "Cliquez sur les deux nombres, ou tapez-les.";
    how_to_correct() =>
        "To correct an earlier answer, click its row or press Up.", "Pour corriger une réponse, cliquez sur sa ligne ou appuyez sur Haut.";
}
