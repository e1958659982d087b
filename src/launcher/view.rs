//! The menu, drawn: the games on the left, and those to go on with on the right.

use super::games::{GAMES, Listing};
use super::next::Standing;
use super::pictures::{self, Picture};
use super::unfinished::{Unfinished, ago};
use crate::i18n::{Lang, messages};
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::style::{self, Line, Style};

/// The columns of the panel of unfinished games.
const PANEL_WIDTH: usize = 27;

/// The lines of one unfinished game.
const ENTRY_ROWS: usize = 3;

/// One thing that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    /// A place in [`GAMES`].
    NewGame(usize),
    /// A place in the list of unfinished games.
    Resume(usize),
    Settings,
    /// The statistics of the game at a place in [`GAMES`].
    Results(usize),
    /// What to do next in that game.
    Suggestion(usize),
}

/// How much room each game gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    Large,
    Small,
    /// Its name alone.
    Bare,
}

impl Scale {
    fn of(window: Window) -> Scale {
        match (window.rows, window.cols) {
            (42.., 112..) if window.has_symbols => Scale::Large,
            (21.., 78..) => Scale::Small,
            _ => Scale::Bare,
        }
    }

    /// The rows of the title, those of one game with the gap below it, and the columns of a game.
    fn sizes(self) -> (usize, usize, usize) {
        match self {
            Scale::Large => (6, 7, 72),
            Scale::Small => (2, 4, 50),
            Scale::Bare => (2, 1, 14),
        }
    }
}

/// Draws the menu, and gives the place of each item. `trouble` takes the place of the title.
pub(super) fn draw(
    canvas: &mut Canvas,
    window: Window,
    unfinished: &[Unfinished],
    standings: &[Standing],
    selected: Item,
    trouble: Option<&str>,
) -> Targets<Item> {
    let scale: Scale = Scale::of(window);
    let (title_rows, game_rows, game_cols): (usize, usize, usize) = scale.sizes();
    let panel_cols: usize = if scale == Scale::Large {
        PANEL_WIDTH + 6
    } else {
        PANEL_WIDTH
    };
    let rows: usize = title_rows + (GAMES.len() * game_rows - 1).max(10);
    // The suggestion and the line above it are left out where there is no room.
    let foot_rows: usize = window.rows.saturating_sub(rows).min(2);
    let mut page: Rect = window
        .area()
        .centred(rows + foot_rows, game_cols + 1 + panel_cols);
    let mut above_foot: Rect = page.take_bottom(foot_rows);
    let foot: Rect = above_foot.take_bottom(foot_rows.min(1));
    let title: Rect = page.take_top(title_rows);
    match trouble {
        Some(trouble) => canvas.write_block(title, &style::wrap(trouble, title.cols.max(1))),
        None if scale == Scale::Large => pictures::draw_banner(canvas, title),
        None => drop(canvas.write_centred(
            title.row(0),
            &Line::styled("L u d o t h è q u e", widgets::TITLE),
        )),
    }
    let mut targets: Targets<Item> = Targets::default();
    for (place, game) in GAMES.iter().enumerate() {
        let card: Rect = Rect::new(
            page.y + place * game_rows,
            page.x,
            (game_rows - 1).max(1),
            game_cols,
        );
        let name: Rect = draw_game(
            canvas,
            window,
            card,
            scale,
            game,
            selected == Item::NewGame(place),
        );
        targets.add(card, Item::NewGame(place));
        if let Some(results) = standings[place]
            .in_short(window.display.lang)
            .filter(|_| scale != Scale::Bare)
        {
            let line: Line = Line::styled(results, Style::DIM);
            let x: usize = (name.right() - 1).saturating_sub(line.width());
            targets.add(canvas.write(name.y, x, &line), Item::Results(place));
        }
    }
    if let Item::NewGame(place) = selected
        && foot.rows > 0
        && scale != Scale::Bare
    {
        let advice: String = standings[place].advice(GAMES[place].title, window.display.lang);
        canvas.write_centred(foot, &Line::styled(advice, Style::BOLD));
        targets.add(foot, Item::Suggestion(place));
        if above_foot.rows > 0 {
            let practice: String =
                standings[place].practice(GAMES[place].lessons, window.display.lang);
            canvas.write_centred(above_foot, &Line::styled(practice, Style::DIM));
        }
    }
    let panel: Rect = Rect {
        x: page.x + game_cols + 1,
        cols: page.cols.saturating_sub(game_cols + 1),
        ..page
    };
    draw_panel(canvas, window, panel, unfinished, selected, &mut targets);
    targets
}

/// Gives the row of its name.
fn draw_game(
    canvas: &mut Canvas,
    window: Window,
    mut card: Rect,
    scale: Scale,
    game: &Listing,
    is_selected: bool,
) -> Rect {
    let mut lines: Vec<Line> = vec![entry(window, game.title, is_selected)];
    if scale != Scale::Bare {
        let (rows, cols): (usize, usize) = Picture::size(scale == Scale::Large);
        game.picture.draw(
            canvas,
            window,
            Rect { rows, cols, ..card },
            scale == Scale::Large,
        );
        (card.x, card.cols) = (card.x + cols + 1, card.cols - cols - 1);
        let summary: Vec<Line> = style::wrap(game.summary.get(window.display.lang), card.cols - 2);
        lines.extend((scale == Scale::Large).then(Line::default));
        lines.extend(style::beside(Vec::new(), &summary, 2));
    }
    let text: Rect = card.centred(lines.len(), card.cols);
    canvas.write_block(text, &lines);
    text.row(0)
}

fn draw_panel(
    canvas: &mut Canvas,
    window: Window,
    area: Rect,
    unfinished: &[Unfinished],
    selected: Item,
    targets: &mut Targets<Item>,
) {
    let lang: Lang = window.display.lang;
    let mut text: Rect = widgets::panel(canvas, window, area, &go_on(lang));
    let foot: Rect = text.take_bottom(1);
    canvas.write_block(
        foot,
        &[entry(
            window,
            &settings_label(lang),
            selected == Item::Settings,
        )],
    );
    targets.add(foot, Item::Settings);
    widgets::divider(canvas, window, text.take_bottom(1), "");
    if unfinished.is_empty() {
        canvas.write_block(
            text,
            &style::wrap_in(&none_unfinished(lang), text.cols.max(1), Style::DIM),
        );
    }
    let in_sight: usize = text.rows / ENTRY_ROWS;
    let first: usize = match selected {
        Item::Resume(place) => (place + 1).saturating_sub(in_sight),
        _ => 0,
    };
    widgets::scroll_bar(
        canvas,
        window,
        Rect {
            x: text.right() + 1,
            ..text
        },
        ENTRY_ROWS * first,
        ENTRY_ROWS * unfinished.len(),
    );
    for (place, game) in unfinished.iter().enumerate().skip(first).take(in_sight) {
        let rows: Rect = text.take_top(ENTRY_ROWS);
        let mut name: Line = entry(window, game.listing.title, selected == Item::Resume(place));
        name.pad_to(13);
        name.push(game.progress(lang), Style::PLAIN);
        let remarks = [game.details(lang), ago(lang, game.game.age)]
            .into_iter()
            .filter(|remark| !remark.is_empty());
        let lines: Vec<Line> = [name]
            .into_iter()
            .chain(remarks.map(|remark| Line::styled(format!("  {remark}"), Style::DIM)))
            .collect();
        canvas.write_block(rows, &lines);
        targets.add(rows, Item::Resume(place));
    }
}

fn entry(window: Window, name: &str, is_selected: bool) -> Line {
    match is_selected {
        true => Line::styled(
            format!("{} {name} ", window.symbol("▸", ">")),
            Style::SELECTED,
        ),
        false => Line::styled(format!("  {name}"), widgets::TITLE),
    }
}

messages! {
    go_on() => "Go on with", "Reprendre";
    settings_label() => "Settings", "Réglages";
    none_unfinished() => "A game that you leave unfinished waits here.", "Une partie laissée inachevée vous attend ici.";
}
