//! Playing the moves of a file.

use super::text::{Commas, Text};
use crate::error::Failure;
use crate::game::Game;
use crate::i18n::{Localize, excerpt, messages};
use crate::record::result::{GameResult, Termination};
use crate::record::{MAX_PLIES, Record};

/// What to do with moves that follow the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PastTheEnd {
    Refuse,
    /// Real records of some games run on; they load up to the end.
    Ignore,
}

/// A game read from a file.
#[derive(Clone, Debug)]
pub(crate) struct Loaded<G: Game> {
    pub(crate) record: Record<G>,
    /// The moves that followed the end of the game, and were left out.
    pub(crate) ignored: usize,
}

impl<G: Game<MoveError: Localize>> Loaded<G> {
    /// Plays a plain move file from `start`.
    pub(crate) fn from_move_list(
        start: G,
        text: &Text,
        commas: Commas,
        past_the_end: PastTheEnd,
    ) -> Result<Loaded<G>, Failure> {
        Loaded::from_moves(start, text, text.words(commas), past_the_end)
    }

    /// Plays `moves` from `start`. Each comes with its line in `text`, for the errors to name.
    pub(crate) fn from_moves(
        start: G,
        text: &Text,
        moves: impl Iterator<Item = (usize, impl AsRef<str>)>,
        past_the_end: PastTheEnd,
    ) -> Result<Loaded<G>, Failure> {
        let mut loaded: Loaded<G> = Loaded {
            record: Record::new(start),
            ignored: 0,
        };
        for (ply, (line, word)) in moves.enumerate() {
            if ply == MAX_PLIES {
                return Err(text.refuse_line(line, |lang| too_many_plies(lang, MAX_PLIES)));
            }
            if loaded.record.result().is_none() {
                if let Some(mv) = read_move(&mut loaded.record, text, line, word.as_ref())? {
                    loaded.record.play(mv);
                }
            } else if past_the_end == PastTheEnd::Ignore || loaded.record.outcome().is_none() {
                loaded.ignored += 1;
            } else {
                let found: String = excerpt(word.as_ref());
                return Err(text.refuse_line(line, move |lang| move_after_the_end(lang, &found)));
            }
        }
        Ok(loaded)
    }
}

/// The move that a line of a file names next. `None` if it loses by being illegal: the game then
/// ends before it, with a note.
pub(crate) fn read_move<G: Game<MoveError: Localize>>(
    record: &mut Record<G>,
    text: &Text,
    line: usize,
    name: &str,
) -> Result<Option<G::Move>, Failure> {
    let error: G::MoveError = match record.position().read_move(name) {
        Ok(mv) => return Ok(Some(mv)),
        Err(error) => error,
    };
    let found: String = excerpt(name);
    if !G::is_forfeit(&error) {
        return Err(text.refuse_line(line, move |lang| {
            refused_move(lang, &found, &error.localize(lang))
        }));
    }
    text.note_line(line, move |lang| {
        losing_move(lang, &found, &error.localize(lang))
    });
    record.declare(GameResult::lost_by(
        record.position().turn(),
        Termination::Forfeit,
    ));
    Ok(None)
}

messages! {
    losing_move(found: &str, why: &str) => "\"{found}\" loses the game: {why}", "« {found} » perd la partie : {why}";
    too_many_plies(most: usize) =>
        "the game is too long: the limit is {most} plies", "la partie est trop longue : la limite est de {most} demi-coups";
    refused_move(found: &str, why: &str) => "cannot play \"{found}\": {why}", "impossible de jouer « {found} » : {why}";
    move_after_the_end(found: &str) =>
        "found \"{found}\", but the game is over: expected the end of the file",
        "« {found} » suit la fin de la partie : la fin du fichier était attendue";
}
