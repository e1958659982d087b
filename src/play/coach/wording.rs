//! Moves, lines and scores as the coach writes them.

use super::chances::percent;
use super::continuation::Continuation;
use super::explain::Explain;
use crate::i18n::listed;
use crate::i18n::{Lang, messages};
use crate::search::analysis::Analysis;
use crate::search::score::{self, Score};
use crate::terminal::style::DisplayOptions;

/// A sentence quotes at most so many moves of a line.
const LONGEST_QUOTE: usize = 11;

/// The first move of a line, as a sentence names it.
pub(crate) fn name<G: Explain>(line: &Continuation<G>, display: DisplayOptions) -> String {
    line.before()
        .write_for_people(line.first(), display.notation)
}

pub(super) fn names<G: Explain>(line: &Continuation<G>, display: DisplayOptions) -> Vec<String> {
    let write = |(position, mv): (&G, G::Move)| position.write_briefly(mv, display.notation);
    line.steps().map(write).collect()
}

/// The moves of a line, or its first ones.
pub(super) fn quote<G: Explain>(line: &Continuation<G>, display: DisplayOptions) -> String {
    let mut names: Vec<String> = names(line, display);
    if names.len() > LONGEST_QUOTE {
        names.truncate(LONGEST_QUOTE - 2);
        names.push("...".to_owned());
    }
    names.join(" ")
}

/// "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = String>, lang: Lang) -> String {
    listed(items, lang.pick("and", "et"))
}

/// What the first move of a line does, as a phrase with the move for its subject.
pub(crate) fn purpose<G: Explain>(line: &Continuation<G>, display: DisplayOptions) -> String {
    let word = |reason: G::Reason| line.before().word(reason, display);
    list(G::reasons(line).into_iter().map(word), display.lang)
}

/// The same, in as few words as can be.
pub(super) fn chief_purpose<G: Explain>(line: &Continuation<G>, display: DisplayOptions) -> String {
    line.before().word(G::reasons(line)[0], display)
}

/// What the first move of a line does, and how soon it wins if it does by force.
pub(super) fn effect<G: Explain>(line: &Continuation<G>, display: DisplayOptions) -> String {
    let purpose: String = purpose(line, display);
    match line.moves_to_end() {
        Some(moves) if line.is_win() && line.after().outcome().is_none() => {
            winning_in(display.lang, &purpose, moves)
        }
        _ => purpose,
    }
}

/// A line's score as a person understands it: "62 %", or "wins in 3".
pub(super) fn value<G: Explain>(line: &Continuation<G>, lang: Lang) -> String {
    proved_end(line.score, lang).unwrap_or_else(|| format!("{} %", percent(line.chances())))
}

/// "wins in 3", counting the winner's moves.
fn proved_end(score: Score, lang: Lang) -> Option<String> {
    let plies: u32 = score::plies_to_end(score)?.unsigned_abs();
    Some(if score > 0 {
        wins_in(lang, plies.div_ceil(2))
    } else {
        // The loser's own move may be the one that ends the game.
        loses_in(lang, (plies / 2).max(1))
    })
}

/// The depth, the score and the best line of a search of the end of `line`.
pub(crate) fn thought<G: Explain>(
    line: &[G],
    analysis: &Analysis<G::Move>,
    display: DisplayOptions,
) -> String {
    let score: String = proved_end(analysis.score(), display.lang)
        .unwrap_or_else(|| format!("{:+}", analysis.score()));
    let moves: Vec<String> = names(&Continuation::of(line, &analysis.variations[0]), display);
    depth_score_line(display.lang, analysis.depth, &score, &moves.join(" "))
}

messages! {
    depth_score_line(depth: u32, score: &str, line: &str) => "depth {depth}, {score}: {line}", "profondeur {depth}, {score} : {line}";
    wins_in(moves: u32) => "wins in {moves}", "gagne en {moves}";
    loses_in(moves: u32) => "loses in {moves}", "perd en {moves}";
    winning_in(purpose: &str, moves: u32) => "{purpose}, and wins in {moves} moves", "{purpose}, et gagne en {moves} coups";
}
