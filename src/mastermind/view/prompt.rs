//! Mastermind as the prompt prints it.

use super::{board, narration, rulebook};
use crate::i18n::Lang;
use crate::mastermind::coach;
use crate::mastermind::program::backend::game::Mastermind;
use crate::mastermind::rules::game::{Game, Status};
use crate::session::backend::Presentation;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::viewport::Viewport;

impl Presentation for Mastermind {
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let (game, lang): (&Game, Lang) = (&self.game, self.lang);
        let mut lines: Vec<Line> = vec![Line::default()];
        // The empty rows make way for notes, so that the rest stays in the window.
        lines.extend(match notes {
            [] => board::draw(
                viewport.display,
                game,
                self.pending_guess(),
                self.settings.legend,
            ),
            _ => board::draw_rows(viewport.display, game, self.pending_guess(), false, 1),
        });
        lines.extend(
            notes
                .iter()
                .flat_map(|note| viewport.paragraph(note, Style::PLAIN)),
        );
        if self.settings.count {
            lines.push(Line::from(coach::count(lang, self.candidates().count())));
        }
        if let Some(notes) = narration::notes(lang, &game.notes) {
            lines.extend(viewport.paragraph(&notes, Style::PLAIN));
        }
        if let Some(purpose) = self.purpose_of_pending() {
            lines.extend(viewport.paragraph(&purpose, Style::PLAIN));
        }
        lines.extend(viewport.paragraph(
            &narration::status(lang, game, self.pending_guess()),
            Style::BOLD,
        ));
        if matches!(game.status(), Status::Contradicted(_)) {
            lines.extend(viewport.paragraph(&narration::how_to_mend(lang), Style::PLAIN));
        }
        lines
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        rulebook::draw(display, self.game.rules())
    }

    fn history(&self) -> Vec<Line> {
        match self.game.attempts() {
            [] => vec![Line::from(narration::no_guess_yet(self.lang))],
            _ => coach::history(self.lang, &self.game),
        }
    }

    fn instructions(&self) -> Option<String> {
        Some(self.how_to_play())
    }
}
