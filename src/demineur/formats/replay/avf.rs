//! `.avf`, the format of Minesweeper Arbiter. It is only read.

use super::bytes::Bytes;
use super::events::{ReplayBuilder, USUAL_SIDE};
use super::fault::{BOARD, EVENTS, HEADER, MOUSE_EVENT, ReplayFault};
use crate::demineur::rules::mouse::Button::{Left, Middle, Right};
use crate::demineur::rules::mouse::MouseAction;
use crate::demineur::rules::replay::{Happening, Mode, Recording};
use crate::demineur::rules::{Size, Spot};
use crate::i18n::Phrase;

const EVENT_LENGTH: usize = 8;
/// The last byte but one before the game's summary, when question marks are on.
const QUESTION_MARKS: u8 = 17;

const LEVEL: Phrase = Phrase::new(
    "a level of Arbiter, from 3 to 6",
    "un niveau d'Arbiter, de 3 à 6",
);
const PLACE: Phrase = Phrase::new(
    "a bomb's row and column on the board",
    "la ligne et la colonne d'une bombe dans la grille",
);

pub(super) fn read(file: &[u8]) -> Result<Recording, ReplayFault> {
    let mut bytes: Bytes = Bytes::new(file);
    let mut builder: ReplayBuilder = read_board(&mut bytes)?;

    // The summary, in brackets, is of no use: its time can be wrong.
    bytes.part = HEADER;
    let settings: &[u8] = bytes.skip_to(3, |next| matches!(next, [b'[', b'0'..=b'3', b'|']))?;
    builder.replay.has_question_marks = matches!(settings, [.., QUESTION_MARKS, _]);
    bytes.skip_to(1, |next| next == b"]")?;
    bytes.take(1)?;

    bytes.part = EVENTS;
    bytes.skip_to(3, |next| matches!(next, [_, 0 | 1, 1]))?;
    while let &[
        kind,
        x_high,
        seconds_low,
        x_low,
        hundredths,
        y_high,
        seconds_high,
        y_low,
    ] = bytes.take(EVENT_LENGTH)?
    {
        // Seconds count from 1, so that 0 can end the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            break;
        };
        let action: MouseAction =
            action(kind).ok_or_else(|| bytes.unexpected(EVENT_LENGTH, MOUSE_EVENT))?;
        builder.push(
            1000 * i64::from(seconds) + 10 * i64::from(hundredths),
            Happening::Mouse(action),
            [[x_high, x_low], [y_high, y_low]].map(|axis| u16::from_be_bytes(axis).into()),
        )?;
    }
    builder.play()
}

fn read_board(bytes: &mut Bytes) -> Result<ReplayBuilder, ReplayFault> {
    bytes.take(5)?;
    let [cols, rows, stated]: [usize; 3] = match bytes.byte()? {
        3 => [8, 8, 10],
        4 => [16, 16, 40],
        5 => [30, 16, 99],
        6 => [bytes.count(1)? + 1, bytes.count(1)? + 1, bytes.count(2)?],
        _ => return Err(bytes.unexpected(1, LEVEL)),
    };
    let size: Size = Size::new(rows, cols)?;
    bytes.part = BOARD;
    let mut bombs: Vec<bool> = vec![false; size.cells()];
    for _ in 0..stated {
        let spot: Spot = Spot::new(
            bytes.count(1)?.wrapping_sub(1),
            bytes.count(1)?.wrapping_sub(1),
        );
        if !size.contains(spot) {
            return Err(bytes.unexpected(if spot.row < rows { 1 } else { 2 }, PLACE));
        }
        bombs[size.index(spot)] = true;
    }
    ReplayBuilder::new(size, &bombs, stated, Mode::Standard, USUAL_SIDE)
}

fn action(kind: u8) -> Option<MouseAction> {
    Some(match kind {
        1 => MouseAction::Move,
        3 => MouseAction::Press(Left),
        5 | 21 => MouseAction::Release(Left),
        9 => MouseAction::Press(Right),
        17 | 145 => MouseAction::Release(Right),
        33 => MouseAction::Press(Middle),
        65 | 193 => MouseAction::Release(Middle),
        11 => MouseAction::ShiftPress,
        _ => return None,
    })
}
