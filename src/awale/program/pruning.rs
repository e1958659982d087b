//! The part of `--bench` that shows what pruning saves.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};

use crate::awale::rules::position::Position;
use crate::i18n::numbers::decimal;
use crate::i18n::{Lang, messages};
use crate::search::alphabeta::alpha_beta;
use crate::search::heuristic::Heuristic;
use crate::search::minimax::minimax;
use crate::terminal::style::{Line, Style};

const DEPTHS: [u32; 4] = [2, 4, 6, 8];

/// Adds the lines that compare minimax with alpha-beta, and gives the same as JSON.
pub(super) fn figures(lang: Lang, lines: &mut Vec<Line>) -> Value {
    let (line, never): ([Position; 1], AtomicBool) =
        ([Position::default()], AtomicBool::new(false));
    lines.extend([Line::default(), Line::from(title(lang))]);
    lines.push(Line::styled(columns(lang), Style::BOLD));
    let compare = |depth: u32| {
        let all: u64 = minimax(&line, depth, Heuristic::Plain, &never).nodes;
        let pruned: u64 = alpha_beta(&line, depth, Heuristic::Plain, |_| None, &never).nodes;
        let saved: String = decimal(lang, 100.0 * (1.0 - pruned as f64 / all as f64), 1);
        lines.push(Line::from(format!(
            "{depth:>10}{all:>12}{pruned:>12}{saved:>10} %"
        )));
        json!({ "depth": depth, "minimax": all, "alpha_beta": pruned })
    };
    json!(DEPTHS.map(compare))
}

messages! {
    title() =>
        "Nodes searched from the start, for the same value",
        "Nœuds visités depuis le départ, pour la même valeur";
    columns() =>
        "     depth     minimax  alpha-beta       saved", "profondeur     minimax  alpha-bêta    économie";
}
