//! Démineur as the prompt prints it.

use super::board::Frame;
use super::tile::Symbols;
use super::{figures, narration, review, rulebook};
use crate::demineur::program::backend::game::Demineur;
use crate::demineur::program::viewer::Viewer;
use crate::demineur::rules::game::{Game, Move};
use crate::demineur::rules::size::Spot;
use crate::i18n::{Lang, messages};
use crate::session::backend::Presentation;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::viewport::Viewport;

/// The lines and columns that a board may take. Printing a huge one at every move helps nobody.
const MOST_LINES: usize = 62;
const MOST_COLUMNS: usize = 202;

/// What the numbers of the rows take of a terminal's width.
const LABEL_WIDTH: usize = 5;

impl Presentation for Demineur {
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let (game, display, lang): (&Game, DisplayOptions, Lang) =
            (self.shown(), viewport.display, self.lang);
        let width: usize = viewport
            .columns
            .map_or(MOST_COLUMNS, |columns| columns.saturating_sub(LABEL_WIDTH));
        let frame: Frame = Frame::fitting(game.board().size(), MOST_LINES, width)
            .showing(self.focus.spot, usize::MAX);
        let symbols: Symbols = Symbols::new(!display.ascii, self.saved.preferences);
        let last: Option<Spot> = match &self.viewer {
            Some(Viewer::Review(viewer)) => Some(viewer.click().spot),
            _ => game.moves().last().map(|click| click.spot()),
        };
        let mut lines: Vec<Line> = frame.label(
            frame.draw(display, symbols, last, |spot| self.tile(spot)),
            last,
        );
        let time: String = narration::time_spent(lang, &narration::clock_face(self.shown_millis()));
        lines.push(Line::from(format!(
            "{}   {time}",
            narration::counter(lang, game)
        )));
        let keys: [Option<String>; 3] = [
            (!frame.is_whole()).then(|| part_shown(lang)),
            self.shows_legend
                .then(|| narration::legend(lang, symbols.mark, symbols.bomb)),
            self.odds
                .as_ref()
                .map(|odds| narration::odds_key(lang, symbols, frame.is_roomy(), odds.is_exact())),
        ];
        let plain = |text: &String| viewport.paragraph(&narration::unbroken(text), Style::PLAIN);
        lines.extend(keys.iter().flatten().flat_map(plain));
        if let Some(Viewer::Review(viewer)) = &self.viewer {
            let (heading, instead): (String, Option<String>) =
                review::comment(lang, &viewer.review, viewer.place);
            lines.extend(viewport.paragraph(
                &narration::unbroken(&heading),
                review::style_of(viewer.click().judgement.verdict),
            ));
            lines.extend(instead.iter().chain([&how_to_step(lang)]).flat_map(plain));
        } else if let Some(ending) = &self.ending {
            lines.extend(viewport.paragraph(&narration::unbroken(&ending.verdict), Style::BOLD));
            if !self.is_autoplayed() {
                lines.extend(
                    [figures::summary(lang, ending.figures), what_next(lang)]
                        .iter()
                        .flat_map(plain),
                );
            }
        }
        lines.extend(notes.iter().flat_map(plain));
        lines
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        rulebook::rules(display)
    }

    fn history(&self) -> Vec<Line> {
        let line = |(rank, click): (usize, &Move)| Line::from(format!("{rank:>3}. {click}"));
        match self.game().moves() {
            [] => vec![Line::from(no_moves(self.lang))],
            moves => (1..).zip(moves).map(line).collect(),
        }
    }

    fn instructions(&self) -> Option<String> {
        Some(how_to_play(self.lang))
    }
}

messages! {
    how_to_play() =>
        "ROW COL opens a cell, f ROW COL marks it, h lists the commands, q leaves.",
        "LIGNE COL ouvre une case, f LIGNE COL la marque, h donne l'aide, q quitte.";
    what_next() =>
        "review goes over the game, retry starts this board again, new deals another.",
        "« analyse » revoit la partie, « réessayer » la refait, « nouvelle » en change.";
    how_to_step() =>
        "next, prev, guess and go N step; a move plays on from here; review stops.",
        "suivant, précédent, pari, aller N ; un coup reprend le jeu ici ; analyse cesse.";
    no_moves() => "No move has been played.", "Aucun coup n'a été joué.";
    part_shown() =>
        "This is part of the board: l ROW COL looks elsewhere.", "Ce n'est qu'un bout de grille : l LIGNE COL regarde ailleurs.";
}
