//! A player's line in the panel.

use std::time::Duration;

use super::board::ScreenBoard;
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::clock::{self, SHORT_OF_TIME};
use crate::play::interactive::Interactive;
use crate::play::view::{Scene, side_name};
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::style::{Line, Style};
use crate::terminal::theme;

/// The columns without which nothing is left of a player's name.
const LEAST_FOR_A_NAME: usize = 6;

/// "▸ X  easy", with the side's score and time on the right. `tagged` is the name that the game's tags give.
pub(super) fn draw<G: Interactive>(
    canvas: &mut Canvas,
    row: Rect,
    scene: &Scene<G>,
    board: &dyn ScreenBoard<G>,
    side: Side,
    tagged: Option<&str>,
    time_left: Option<Duration>,
) {
    let lang: Lang = scene.display.lang;
    let is_to_move: bool = !scene.is_over && scene.record.position().turn() == side;
    let mut line: Line = Line::styled(
        if is_to_move {
            scene.display.glyph("▸ ", "> ")
        } else {
            "  "
        },
        widgets::TITLE,
    );
    let (emblem, name): (Line, &str) = (board.emblem(scene, side), side_name::<G>(side, lang));
    line.append(&emblem);
    let player: String = match scene.players.each_ref().map(String::is_empty) {
        [true, true] => String::new(),
        is_person if is_person[side.index()] => you(lang),
        _ => scene.players[side.index()].clone(),
    };
    let mut score: Line = match board.score(scene, side) {
        score if score.is_empty() && is_to_move && time_left.is_none() => {
            Line::styled(to_play(lang), widgets::TITLE)
        }
        score => Line::styled(score, Style::BOLD),
    };
    if let Some(left) = time_left {
        score.push(" ", Style::PLAIN);
        score.append(&clock_face(left, is_to_move, lang));
    }
    let room: usize = row.cols.saturating_sub(score.width() + 1);
    // The emblem tells the side too, so in a narrow panel the player's name comes first.
    let is_crowded: bool =
        !player.is_empty() && line.width() + 1 + name.chars().count() + LEAST_FOR_A_NAME > room;
    if emblem.to_string().trim() != name && tagged.is_none() && !is_crowded {
        line.push(
            format!(" {name}"),
            if is_to_move {
                widgets::TITLE
            } else {
                Style::BOLD
            },
        );
    }
    line.push(format!("  {}", tagged.unwrap_or(&player)), Style::PLAIN);
    let mut line: Line = line.cut_to(room);
    line.pad_to(row.cols.saturating_sub(score.width()));
    line.append(&score);
    canvas.write_block(row, &[line]);
}

/// The time of the side to move is lit, and red when it runs short.
fn clock_face(left: Duration, is_to_move: bool, lang: Lang) -> Line {
    let style: Style = match (is_to_move, left < SHORT_OF_TIME) {
        (true, true) => Style::colored(theme::BAD).bold().reversed(),
        (true, false) => Style::SELECTED,
        (false, _) => Style::BOLD.on(theme::BUTTON),
    };
    Line::styled(format!(" {:>5} ", clock::reading(left, lang)), style)
}

messages! {
    to_play() => "to play", "au trait";
    you() => "you", "vous";
}
