//! What the coach takes from the opening book, whose searches were far deeper than its own can be.

use super::continuation::Continuation;
use super::explain::Explain;
use super::wording::{names, value};
use crate::game;
use crate::i18n::{Lang, messages};
use crate::search::analysis::Analysis;
use crate::terminal::style::DisplayOptions;

/// A hint quotes so many plies of what follows its move.
const QUOTED_PLIES: usize = 4;

/// The book's main line at the end of `line`.
pub(super) fn book_line<G: Explain>(line: &[G]) -> Option<Continuation<G>> {
    let known: Analysis<G::Move> = game::current(line).book()?.consult(line)?;
    Some(Continuation::of(line, &known.variations[0])).filter(|best| !best.is_proved())
}

/// Whether the book recommends the first move of a line.
pub(super) fn is_book_move<G: Explain>(line: &Continuation<G>) -> bool {
    let position: &G = line.before();
    position
        .book()
        .is_some_and(|book| book.recommends(position, line.first()))
}

/// "62 %", or "62 %, book".
pub(super) fn value_and_source<G: Explain>(line: &Continuation<G>, lang: Lang) -> String {
    let value: String = value(line, lang);
    match is_book_move(line) {
        true => in_the_book(lang, &value),
        false => value,
    }
}

/// The reason for a move and then, if the book goes on from it, how. In the opening, that is often
/// all that tells two moves apart.
pub(super) fn with_sequel<G: Explain>(
    reason: String,
    own: &Continuation<G>,
    display: DisplayOptions,
) -> String {
    match book_line(&own.positions()[..2]) {
        Some(sequel) => {
            let mut moves: Vec<String> = names(&sequel, display);
            moves.truncate(QUOTED_PLIES);
            book_goes_on(display.lang, &reason, &moves.join(" "))
        }
        None => reason,
    }
}

/// The first move of `own`, followed as a hint says that the book goes on, if it does.
pub(super) fn by_the_book<G: Explain>(line: &[G], own: &Continuation<G>) -> Continuation<G> {
    match book_line(&own.positions()[..2]).filter(|_| !own.is_proved()) {
        Some(sequel) => own.going_on(line, 1, &sequel),
        None => own.clone(),
    }
}

messages! {
    in_the_book(value: &str) => "{value}, book", "{value}, théorie";
    book_goes_on(reason: &str, moves: &str) => "{reason}; the book goes on {moves}", "{reason} ; la théorie poursuit par {moves}";
}
