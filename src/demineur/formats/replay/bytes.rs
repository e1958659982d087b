//! Reading a binary replay from its start to its end. Integers come high byte first.

use super::fault::{HEADER, ReplayFault};
use crate::i18n::Phrase;

pub(super) struct Bytes<'a> {
    all: &'a [u8],
    offset: usize,
    /// The part of the file that is being read, should it end there.
    pub(super) part: Phrase,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(all: &'a [u8]) -> Bytes<'a> {
        Bytes {
            all,
            offset: 0,
            part: HEADER,
        }
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], ReplayFault> {
        let taken: &[u8] = self.all[self.offset..]
            .get(..count)
            .ok_or(ReplayFault::CutShort(self.part))?;
        self.offset += count;
        Ok(taken)
    }

    /// An integer of so many bytes, up to four.
    pub(super) fn number(&mut self, length: usize) -> Result<u32, ReplayFault> {
        Ok(self
            .take(length)?
            .iter()
            .fold(0, |high, &byte| high << 8 | u32::from(byte)))
    }

    pub(super) fn count(&mut self, length: usize) -> Result<usize, ReplayFault> {
        Ok(self.number(length)? as usize)
    }

    pub(super) fn byte(&mut self) -> Result<u8, ReplayFault> {
        Ok(self.take(1)?[0])
    }

    /// Goes to the first place where so many bytes fit, and gives those passed over.
    pub(super) fn skip_to(
        &mut self,
        length: usize,
        fits: impl Fn(&[u8]) -> bool,
    ) -> Result<&'a [u8], ReplayFault> {
        let passed: Option<usize> = self.all[self.offset..].windows(length).position(fits);
        self.take(passed.ok_or(ReplayFault::CutShort(self.part))?)
    }

    /// Passes over so many texts, each ended by a zero.
    pub(super) fn skip_texts(&mut self, count: usize) -> Result<(), ReplayFault> {
        for _ in 0..count {
            self.skip_to(1, |next| next == [0])?;
            self.take(1)?;
        }
        Ok(())
    }

    /// The fault of the byte that was read so many bytes ago, 1 being the last.
    pub(super) fn unexpected(&self, back: usize, expected: Phrase) -> ReplayFault {
        let offset: usize = self.offset - back;
        ReplayFault::BadByte {
            offset,
            found: self.all[offset],
            expected,
        }
    }
}
