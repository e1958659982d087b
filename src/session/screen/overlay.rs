//! What may lie over the board, and takes the keys meanwhile.

use super::archive_page::ArchivePage;
use super::board_screen::Window;
use super::form_view::FormView;
use super::help::HelpPage;
use super::key_bar::Entry;
use super::pager::Pager;
use crate::i18n::Lang;
use crate::terminal::canvas::Canvas;
use crate::terminal::style::Style;

/// `O` is the type of the game's own commands.
pub(super) enum Overlay<O: 'static> {
    Page(Pager),
    Help(HelpPage<O>),
    NewGame(FormView),
    Archive(ArchivePage),
}

impl<O: Copy + Eq> Overlay<O> {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, window: Window) {
        match self {
            Overlay::Page(pager) => pager.draw(canvas, window),
            Overlay::Help(help) => help.draw(canvas, window),
            Overlay::Archive(page) => page.draw(canvas, window),
            Overlay::NewGame(form) => {
                canvas.fill(window.area(), Style::PLAIN);
                form.draw(canvas, window);
            }
        }
    }

    /// What the key bar shows meanwhile.
    pub(super) fn keys(&self, lang: Lang) -> Vec<Entry> {
        match self {
            Overlay::Page(pager) => pager.keys(lang),
            Overlay::Help(help) => help.keys(lang),
            Overlay::Archive(page) => page.keys(lang),
            Overlay::NewGame(form) => [
                form.keys(lang),
                vec![Entry::new("q", lang.pick("quit", "quitter"))],
            ]
            .concat(),
        }
    }
}
