//! The secret that gives a friend the other seat.

use std::fmt;

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use subtle::ConstantTimeEq;

/// Crockford's base 32, which has no two signs that look alike.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// At five bits a sign, 80 bits.
const LENGTH: usize = 16;

/// It is written in groups of so many signs.
const GROUP: usize = 4;

/// Each sign as its place in the alphabet. It is not `Debug`, so that it is never shown by mistake.
#[derive(Clone, Copy)]
pub(super) struct Code([u8; LENGTH]);

impl Code {
    /// Drawn by the system, as a seeded generator could be guessed.
    pub(super) fn random() -> Result<Code, SysError> {
        let mut bytes: [u8; LENGTH] = [0; LENGTH];
        SysRng.try_fill_bytes(&mut bytes)?;
        Ok(Code(bytes.map(|byte| byte % ALPHABET.len() as u8)))
    }

    /// Forgives what reading aloud loses: the case, the dashes, and a letter for the digit that it resembles.
    pub(super) fn read(text: &str) -> Option<Code> {
        let place = |sign: u8| {
            let meant: u8 = match sign.to_ascii_lowercase() {
                b'o' => b'0',
                b'i' | b'l' => b'1',
                other => other,
            };
            Some(ALPHABET.iter().position(|&own| own == meant)? as u8)
        };
        let signs = text.bytes().filter(|sign| !b"- ".contains(sign));
        let places: Vec<u8> = signs.map(place).collect::<Option<_>>()?;
        places.try_into().ok().map(Code)
    }
}

/// In constant time, so that a caller cannot tell how much of a guess was right.
impl PartialEq for Code {
    fn eq(&self, other: &Code) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |&place: &u8| char::from(ALPHABET[usize::from(place)]);
        let groups = self
            .0
            .chunks(GROUP)
            .map(|group| group.iter().map(sign).collect());
        formatter.write_str(&groups.collect::<Vec<String>>().join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_survives_being_read_aloud() {
        let code = Code::read("01ab-cdef-ghjk-wxyz").unwrap();
        assert_eq!(code.to_string(), "01ab-cdef-ghjk-wxyz");
        assert!(Code::read("OlAB CDEF GHJKWXYZ") == Some(code));
        assert!(Code::read("01ab-cdef-ghjk-wxyy") != Some(code));
        for text in [
            "",
            "01ab-cdef-ghjk-wxy",
            "01ab-cdef-ghjk-wxyzz",
            "01ab-cdef-ghjk-wxyu",
        ] {
            assert!(Code::read(text).is_none(), "{text}");
        }
    }

    #[test]
    fn every_sign_is_drawn_at_every_place() {
        let codes: Vec<Code> = (0..2000).map(|_| Code::random().unwrap()).collect();
        for (place, sign) in (0..LENGTH).flat_map(|place| (0..32).map(move |sign| (place, sign))) {
            assert!(codes.iter().any(|code| code.0[place] == sign));
        }
    }
}
