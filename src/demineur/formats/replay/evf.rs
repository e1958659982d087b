//! `.evf`, the format of Metasweeper and ms_toollib. Versions 0 to 4 are read, and 4 is written.

use std::time::{SystemTime, UNIX_EPOCH};

use super::bytes::Bytes;
use super::events::{Pixel, ReplayBuilder, USUAL_SIDE, pixel_of};
use super::fault::{BOARD, EVENTS, MOUSE_EVENT, ReplayFault};
use crate::demineur::rules::click::Millis;
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::Status;
use crate::demineur::rules::mouse::Button::{Left, Middle, Right};
use crate::demineur::rules::mouse::MouseAction::{Move, Press, PressBoth, Release, Toggle};
use crate::demineur::rules::replay::Happening::{self, EarlyMark, Mouse};
use crate::demineur::rules::replay::{Mode, Recording};
use crate::demineur::rules::{Board, Size};
use crate::i18n::Phrase;

const LATEST_VERSION: u8 = 4;

/// The bits of the second byte.
const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
/// A bit of the third. Programs that have no question marks leave it unset, so it is not read.
const NO_QUESTION_MARKS: u8 = 0x80;

const MODES: [(u16, Mode); 5] = [
    (0, Mode::Standard),
    (1, Mode::KnownBoard),
    (2, Mode::Aided),
    (4, Mode::OpenStart),
    (5, Mode::NoGuess),
];

/// The events of codes 1 to 12.
const HAPPENINGS: [Happening; 12] = [
    Mouse(Move),
    Mouse(Press(Left)),
    Mouse(Release(Left)),
    Mouse(Press(Right)),
    Mouse(Release(Right)),
    Mouse(Press(Middle)),
    Mouse(Release(Middle)),
    EarlyMark,
    Mouse(PressBoth),
    Mouse(Toggle(Left)),
    Mouse(Toggle(Right)),
    Mouse(Toggle(Middle)),
];
/// Ends the events, before a checksum.
const END: u8 = 0;
/// Ends the file up to version 3. In version 4 it is a pause.
const END_OR_PAUSE: u8 = 255;
/// Version 4's codes for a restart, a win, a loss and an error.
const OUTCOMES: [u8; 4] = [81, 82, 83, 99];

const VERSION: Phrase = Phrase::new("an EVF version from 0 to 4", "une version d'EVF de 0 à 4");
const SIDE: Phrase = Phrase::new("a cell of 5 pixels or more", "une case de 5 pixels ou plus");

pub(super) fn read(file: &[u8]) -> Result<Recording, ReplayFault> {
    let mut bytes: Bytes = Bytes::new(file);
    let version: u8 = bytes.byte()?;
    if version > LATEST_VERSION {
        return Err(bytes.unexpected(1, VERSION));
    }
    let summary: u8 = bytes.byte()?;
    bytes.take(usize::from(version >= 3))?;
    let size: Size = Size::new(bytes.count(1)?, bytes.count(1)?)?;
    let (stated, side): (usize, usize) = (bytes.count(2)?, bytes.count(1)?);
    if side < 5 {
        return Err(bytes.unexpected(1, SIDE));
    }
    let code: u32 = bytes.number(2)?;
    let mode: Mode = MODES
        .iter()
        .find(|(own, _)| u32::from(*own) == code)
        .map_or(Mode::Standard, |&(_, mode)| mode);
    skip_credits(&mut bytes, version, summary)?;

    bytes.part = BOARD;
    let bitmap: &[u8] = bytes.take(size.cells().div_ceil(8))?;
    let bombs: Vec<bool> = (0..size.cells())
        .map(|cell| bitmap[cell / 8] & (0x80 >> (cell % 8)) != 0)
        .collect();
    let mut builder: ReplayBuilder = ReplayBuilder::new(size, &bombs, stated, mode, side)?;

    bytes.part = EVENTS;
    if version == LATEST_VERSION {
        read_differences(&mut bytes, &mut builder)?;
    } else {
        read_absolute_events(&mut bytes, &mut builder)?;
    }
    let recording: Recording = builder.play()?;
    if summary & WON != 0 && recording.game.status() != Status::Won {
        return Err(ReplayFault::NotWon);
    }
    Ok(recording)
}

/// Passes over the 3BV and the time, which are worked out anew, and over who played and when.
fn skip_credits(bytes: &mut Bytes, version: u8, summary: u8) -> Result<(), ReplayFault> {
    if version < LATEST_VERSION {
        bytes.take(2 + 3)?;
        return bytes.skip_texts(if version >= 2 { 8 } else { 7 });
    }
    bytes.take(2 + 4 + 2 + 8 + 8)?;
    bytes.skip_texts(if summary & CONVERTED == 0 { 4 } else { 6 })?;
    let device: usize = bytes.count(2)?;
    bytes.take(device).map(drop)
}

fn happening(code: u8, bytes: &Bytes) -> Result<Happening, ReplayFault> {
    let known: Option<&Happening> = HAPPENINGS.get(usize::from(code).wrapping_sub(1));
    known
        .copied()
        .ok_or_else(|| bytes.unexpected(1, MOUSE_EVENT))
}

fn read_absolute_events(bytes: &mut Bytes, builder: &mut ReplayBuilder) -> Result<(), ReplayFault> {
    const CHECKSUM: usize = 32;
    loop {
        let what: Happening = match bytes.byte()? {
            END => return bytes.take(CHECKSUM).map(drop),
            END_OR_PAUSE => return Ok(()),
            code => happening(code, bytes)?,
        };
        let millis: u32 = bytes.number(3)?;
        builder.push(
            millis.into(),
            what,
            [bytes.number(2)?.into(), bytes.number(2)?.into()],
        )?;
    }
}

/// Version 4 gives each time and place as a difference from the one before.
fn read_differences(bytes: &mut Bytes, builder: &mut ReplayBuilder) -> Result<(), ReplayFault> {
    let measures: usize = bytes.count(2)?;
    bytes.skip_texts(measures)?;
    let (mut millis, mut pixel): (i64, Pixel) = (0, [0, 0]);
    loop {
        match bytes.byte()? {
            END => break,
            END_OR_PAUSE => millis += i64::from(bytes.number(2)?),
            code if OUTCOMES.contains(&code) => millis += i64::from(bytes.byte()?),
            code => {
                let what: Happening = happening(code, bytes)?;
                millis += i64::from(bytes.byte()?);
                for axis in &mut pixel {
                    *axis += i64::from(bytes.number(2)? as i16);
                }
                builder.push(millis, what, pixel)?;
            }
        }
    }
    let checksum: usize = bytes.count(2)?;
    bytes.take(checksum).map(drop)
}

/// Whether the sides fit a byte each. The bombs and the 3BV then fit two.
pub(super) fn holds(size: Size) -> bool {
    size.rows().max(size.cols()) <= u8::MAX.into()
}

pub(super) fn write(recording: &Recording) -> Vec<u8> {
    let board: &Board = recording.game.board();
    let mut file: Vec<u8> = header(recording);
    let bombs: Vec<bool> = board
        .size()
        .spots()
        .map(|spot| board[spot].is_bomb())
        .collect();
    file.extend(bombs.chunks(8).map(|cells| {
        (0..)
            .zip(cells)
            .map(|(bit, &bomb)| u8::from(bomb) << (7 - bit))
            .sum::<u8>()
    }));
    // No measure of our own.
    file.extend([0, 0]);
    let (mut now, mut here): (Millis, Pixel) = (0, [0, 0]);
    for (millis, action, spot) in recording.actions() {
        let mut gap: Millis = millis.saturating_sub(now).min(u32::MAX.into());
        while gap > u8::MAX.into() {
            let pause: u16 = gap.try_into().unwrap_or(u16::MAX);
            file.push(END_OR_PAUSE);
            file.extend(pause.to_be_bytes());
            gap -= Millis::from(pause);
        }
        let there: Pixel = pixel_of(spot, board.size());
        file.extend(
            (1..)
                .zip(HAPPENINGS)
                .find_map(|(code, what): (u8, Happening)| (what == Mouse(action)).then_some(code)),
        );
        file.push(gap as u8);
        file.extend(
            [0, 1]
                .into_iter()
                .flat_map(|axis| ((there[axis] - here[axis]) as i16).to_be_bytes()),
        );
        (now, here) = (millis, there);
    }
    // Then an empty checksum.
    file.extend([END, 0, 0]);
    file
}

fn header(recording: &Recording) -> Vec<u8> {
    let (board, figures): (&Board, Figures) = (recording.game.board(), recording.figures());
    let is_won: bool = recording.game.status() == Status::Won;
    let bits: [(u8, bool); 4] = [
        (WON, is_won),
        (OFFICIAL, is_won && recording.mode == Mode::Standard),
        (
            FAIR,
            is_won && !matches!(recording.mode, Mode::KnownBoard | Mode::Aided),
        ),
        (NO_FLAGS, figures.clicks.bombs_marked == 0),
    ];
    let summary: u8 = bits
        .iter()
        .map(|&(bit, is_set)| bit * u8::from(is_set))
        .sum();
    let mode: u16 = MODES
        .iter()
        .find(|(_, own)| *own == recording.mode)
        .map_or(0, |&(code, _)| code);
    let end: u64 = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_micros() as u64);
    [
        &[LATEST_VERSION, summary, NO_QUESTION_MARKS][..],
        &[board.size().rows() as u8, board.size().cols() as u8],
        &(board.bombs() as u16).to_be_bytes(),
        &[USUAL_SIDE as u8],
        &mode.to_be_bytes(),
        &(figures.bbbv as u16).to_be_bytes(),
        &u32::try_from(figures.millis)
            .unwrap_or(u32::MAX)
            .to_be_bytes(),
        // The country is unknown.
        b"XX",
        &end.saturating_sub(figures.millis.saturating_mul(1000))
            .to_be_bytes(),
        &end.to_be_bytes(),
        concat!("Ludotheque ", env!("CARGO_PKG_VERSION"), "\0").as_bytes(),
        // No player, contest, unique name or device.
        &[0; 3 + 2],
    ]
    .concat()
}
