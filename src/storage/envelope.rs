//! What our binary files share: a signature, a version, and a CRC-32 of all that comes before it.

use crate::i18n::{Lang, Localize, Phrase, messages};

/// The bytes of the signature and the version.
const HEADING: usize = 10;

/// One kind of binary file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Envelope {
    pub(crate) signature: [u8; 8],
    pub(crate) version: u16,
    /// What such a file is, with its article.
    pub(crate) name: Phrase,
}

/// Why a file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EnvelopeError {
    /// It is not one of these.
    Foreign(Phrase),
    /// It is in this version of the format, which we do not know.
    Version(u16),
    Damaged,
}

impl Envelope {
    /// The bytes that the envelope adds to a body.
    pub(crate) const OVERHEAD: usize = HEADING + size_of::<u32>();

    /// Wraps a body where it lies, as it may be large.
    pub(crate) fn seal(self, mut body: Vec<u8>) -> Vec<u8> {
        body.splice(
            ..0,
            self.signature.into_iter().chain(self.version.to_le_bytes()),
        );
        body.extend(crc32fast::hash(&body).to_le_bytes());
        body
    }

    /// The body of a sound file.
    pub(crate) fn open(self, file: &[u8]) -> Result<&[u8], EnvelopeError> {
        match self.open_any_version(file)? {
            (version, body) if version == self.version => Ok(body),
            (version, _) => Err(EnvelopeError::Version(version)),
        }
    }

    /// The same for a format whose earlier versions are still read. Gives the file's version too.
    pub(crate) fn open_any_version(self, file: &[u8]) -> Result<(u16, &[u8]), EnvelopeError> {
        if !file.starts_with(&self.signature) {
            return Err(EnvelopeError::Foreign(self.name));
        }
        let (checked, checksum): (&[u8], &[u8; 4]) = file
            .split_last_chunk()
            .filter(|_| file.len() >= Envelope::OVERHEAD)
            .ok_or(EnvelopeError::Damaged)?;
        if crc32fast::hash(checked) != u32::from_le_bytes(*checksum) {
            return Err(EnvelopeError::Damaged);
        }
        let version: u16 = u16::from_le_bytes([file[8], file[9]]);
        if !(1..=self.version).contains(&version) {
            return Err(EnvelopeError::Version(version));
        }
        Ok((version, &checked[HEADING..]))
    }

    /// The same for a file too large to be copied.
    pub(crate) fn open_in_place(self, mut file: Vec<u8>) -> Result<Vec<u8>, EnvelopeError> {
        let length: usize = self.open(&file)?.len();
        file.truncate(HEADING + length);
        file.drain(..HEADING);
        Ok(file)
    }
}

/// Whether two files have one signature.
pub(crate) fn are_of_one_kind(one: &[u8], other: &[u8]) -> bool {
    one.first_chunk::<8>() == other.first_chunk()
}

impl Localize for EnvelopeError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            EnvelopeError::Foreign(name) => foreign(lang, name.get(lang)),
            EnvelopeError::Version(version) => unknown_version(lang, *version),
            EnvelopeError::Damaged => damaged(lang),
        }
    }
}

messages! {
    foreign(name: &str) => "this file is not {name}", "ce fichier n'est pas {name}";
    unknown_version(version: u16) =>
        "this file is in version {version} of its format, which needs a newer program",
        "ce fichier est dans la version {version} de son format, qui demande un programme plus récent";
    damaged() =>
        "this file is damaged: its content fails its checksum or makes no sense",
        "ce fichier est abîmé : son contenu échoue à la somme de contrôle ou n'a pas de sens";
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENVELOPE: Envelope = Envelope {
        signature: *b"SAMPLE\r\n",
        version: 1,
        name: Phrase::new("a sample", "un exemple"),
    };

    #[test]
    fn any_cut_or_flipped_bit_is_refused() {
        let file = ENVELOPE.seal(b"body".to_vec());
        assert_eq!(ENVELOPE.open_in_place(file.clone()).unwrap(), b"body");
        for bit in 0..8 * file.len() {
            let mut damaged = file.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(ENVELOPE.open(&damaged).is_err());
            assert!(ENVELOPE.open(&file[..bit / 8]).is_err());
        }
    }

    #[test]
    fn a_newer_version_is_named() {
        let newer = Envelope {
            version: 2,
            ..ENVELOPE
        }
        .seal(Vec::new());
        assert_eq!(ENVELOPE.open(&newer), Err(EnvelopeError::Version(2)));
    }
}
