//! The tree of moves in the panel: the main line in two columns, and each variation below the
//! move that it replaces.

use crate::game::Side;
use crate::play::backend::listing::ListedMove;
use crate::record::tree::MoveId;
use crate::session::screen::board_screen::Window;
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::style::{Line, Style};
use crate::terminal::theme;

/// How many moves before and after the current one can be scrolled to.
pub(super) const RADIUS: usize = 400;

/// A tree this tall shows the start of each comment; a lower one only a sign.
const LEAST_ROWS_FOR_COMMENTS: usize = 12;

/// A move, or a piece of its comment, where it is drawn.
struct Placed {
    x: usize,
    text: Line,
    id: MoveId,
}

/// How far the tree is scrolled.
#[derive(Default)]
pub(super) struct MoveTreeView {
    top: usize,
    /// The move that was current, its row, and the rows in sight, when it was last brought there.
    followed: Option<(Option<MoveId>, usize, usize)>,
}

impl MoveTreeView {
    pub(super) fn scroll(&mut self, down: isize) {
        self.top = self.top.saturating_add_signed(down);
    }

    /// Draws the rows in sight, and gives the place of each move.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        window: Window,
        area: Rect,
        moves: &[ListedMove],
    ) -> Vec<(Rect, MoveId)> {
        let rows: Vec<Vec<Placed>> = lay_out(moves, window, area);
        let current: Option<MoveId> = moves.iter().find(|mv| mv.is_current).map(|mv| mv.id);
        let row: usize = rows
            .iter()
            .position(|row| row.iter().any(|placed| Some(placed.id) == current))
            .unwrap_or(0);
        if self.followed.replace((current, row, area.rows)) != Some((current, row, area.rows)) {
            let margin: usize = area.rows / 3;
            self.top = self
                .top
                .min(row.saturating_sub(margin))
                .max((row + 1 + margin).saturating_sub(area.rows));
        }
        self.top = self.top.min(rows.len().saturating_sub(area.rows));
        widgets::scroll_bar(
            canvas,
            window,
            Rect {
                x: area.right() + 1,
                ..area
            },
            self.top,
            rows.len(),
        );
        let mut places: Vec<(Rect, MoveId)> = Vec::new();
        for (y, row) in (area.y..area.bottom()).zip(rows.into_iter().skip(self.top)) {
            for Placed { x, text, id } in row {
                places.push((
                    canvas.write(y, area.x + x, &text.cut_to(area.cols.saturating_sub(x))),
                    id,
                ));
            }
        }
        places
    }
}

fn lay_out(moves: &[ListedMove], window: Window, area: Rect) -> Vec<Vec<Placed>> {
    let has_comments: bool = area.rows >= LEAST_ROWS_FOR_COMMENTS;
    let digits: usize = moves
        .iter()
        .map(|mv| mv.number.trim_end_matches('.').len())
        .max()
        .unwrap_or(0);
    let mut rows: Vec<Vec<Placed>> = Vec::new();
    // The first free column of the last row, while another move may join it.
    let mut free: Option<usize> = None;
    for mv in moves {
        let is_reply: bool = mv.number.ends_with("...") && free.is_some() && !mv.opens_variation;
        let number: String = match mv.depth {
            _ if is_reply => String::new(),
            0 => format!(
                "{}{} ",
                " ".repeat(digits - mv.number.trim_end_matches('.').len()),
                mv.number
            ),
            _ => format!("{} ", mv.number),
        };
        let text: Line = written(mv, &number, window, has_comments);
        let indent: usize = (2 * mv.depth).min(area.cols / 3);
        let own_column: usize = match (mv.depth, mv.side) {
            (0, Side::Second) => (area.cols / 2).min(area.cols.saturating_sub(text.width())),
            _ => indent,
        };
        let joining: Option<usize> = match free {
            _ if mv.opens_variation => None,
            Some(free) if mv.depth > 0 => Some(free),
            Some(free) if mv.side == Side::Second => Some(free.max(own_column)),
            _ => None,
        }
        .filter(|x| x + text.width() <= area.cols);
        rows.extend(joining.is_none().then(Vec::new));
        let x: usize =
            joining.unwrap_or(own_column + usize::from(mv.depth > 0 && !mv.opens_variation));
        free = (mv.closes == 0).then_some(x + text.width() + 1);
        let last: usize = rows.len() - 1;
        rows[last].push(Placed { x, text, id: mv.id });
        if has_comments && !mv.comment.is_empty() {
            rows.push(vec![Placed {
                x: indent + 2,
                text: Line::styled(&mv.comment, Style::DIM),
                id: mv.id,
            }]);
            free = None;
        }
    }
    rows
}

/// A move with its number, its marks, and the brackets of its variation.
fn written(mv: &ListedMove, number: &str, window: Window, has_comments: bool) -> Line {
    let style: Style = match mv.marks.as_str() {
        _ if mv.is_current => Style::SELECTED,
        marks if marks.starts_with("??") => Style::colored(theme::BAD).bold(),
        marks if marks.starts_with('?') => Style::colored(theme::WARNING),
        marks if marks.starts_with('!') => Style::colored(theme::GOOD),
        _ if mv.depth > 0 => Style::DIM,
        _ => Style::PLAIN,
    };
    let comment: &str = if has_comments || mv.comment.is_empty() {
        ""
    } else {
        window.symbol("…", "~")
    };
    Line::styled(if mv.opens_variation { "(" } else { "" }, Style::DIM)
        .with(number, Style::DIM)
        .with(
            format!(
                "{:<1$}",
                mv.name.clone() + &mv.marks,
                if mv.depth == 0 { 3 } else { 1 }
            ),
            style,
        )
        .with(
            format!("{comment}{}", ")".repeat(mv.closes.min(3))),
            Style::DIM,
        )
}
