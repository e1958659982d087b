//! What the panel says below the moves: the result, the notes, and what to do next.

use super::board::ScreenBoard;
use crate::game::Outcome;
use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;
use crate::play::view::{Scene, side_name};
use crate::terminal::style::{self, Line, Style};
use crate::terminal::theme::{self, Color};

/// The notes; then the board's picture or its guidance, if `room` lines hold that too.
pub(super) fn lines<G: Interactive>(
    scene: &Scene<G>,
    board: &dyn ScreenBoard<G>,
    is_browsing: bool,
    width: usize,
    room: usize,
) -> Vec<Line> {
    let mut lines: Vec<Line> = verdict(scene, width)
        .filter(|_| scene.is_over && !is_browsing)
        .into_iter()
        .chain(scene.note_lines(width.max(1)))
        .collect();
    // How to play is not what one who is studying needs to be told.
    let more: Vec<Line> = match board.guidance(&Scene {
        legend: scene.legend && !is_browsing,
        ..scene.clone()
    }) {
        _ if scene.is_over => board.picture(scene),
        guidance
            if guidance.is_empty() && !(is_browsing && scene.legend && scene.notes.is_empty()) =>
        {
            Vec::new()
        }
        guidance if guidance.is_empty() => {
            style::wrap_in(&how_to_study(scene.display.lang), width.max(1), Style::DIM)
        }
        guidance => style::wrap_in(&guidance, width.max(1), Style::DIM),
    };
    if !more.is_empty() && lines.len() + more.len() < room {
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.extend(more);
    }
    lines
}

/// A banner for the end of the game, which speaks to a person who has played the computer.
fn verdict<G: Interactive>(scene: &Scene<G>, width: usize) -> Option<Line> {
    let lang: Lang = scene.display.lang;
    let is_person: [bool; 2] = scene.players.each_ref().map(String::is_empty);
    let (text, color): (String, Color) = match scene.record.result()?.outcome {
        Outcome::Draw => (drawn(lang), theme::ACCENT),
        Outcome::Win(side) if is_person[0] == is_person[1] => {
            (has_won(lang, side_name::<G>(side, lang)), theme::ACCENT)
        }
        Outcome::Win(side) if is_person[side.index()] => (you_win(lang), theme::GOOD),
        Outcome::Win(_) => (you_lose(lang), theme::BAD),
    };
    Some(Line::styled(
        format!("{text:^width$}"),
        Style::colored(color).bold().reversed(),
    ))
}

messages! {
    how_to_study() =>
        "Step with , and . or click a move. A move on the board starts a variation.",
        "Avancez avec . et reculez avec , ou cliquez sur un coup. Jouer ouvre une variante.";
    drawn() => "Draw", "Partie nulle";
    has_won(side: &str) => "Won by {side}", "Victoire de {side}";
    you_win() => "You win!", "Gagné !";
    you_lose() => "You lose", "Perdu";
}
