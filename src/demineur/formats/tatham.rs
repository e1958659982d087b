//! The game IDs of Simon Tatham's Mines: `WxH:X,Y,` and then a bitmap in hexadecimal, plain after
//! `u` or masked after `m`.

use sha1_smol::Sha1;

use super::error::{Fault, FormatError};
use crate::demineur::rules::{Board, Size, Spot};
use crate::i18n::Phrase;
use crate::storage::text::Text;

const SIZE: Phrase = Phrase::new(
    "a size such as 9x9 before the colon",
    "une taille comme 9x9 avant les deux-points",
);
const START: Phrase = Phrase::new(
    "a starting cell such as 4,4",
    "une case de départ comme 4,4",
);
const DIGIT: Phrase = Phrase::new("a hexadecimal digit", "un chiffre hexadécimal");
const ALONE: Phrase = Phrase::new("one game ID alone", "un seul identifiant de partie");
const PADDING: Phrase = Phrase::new(
    "no bomb past the last cell",
    "aucune bombe après la dernière case",
);

/// Whether a line is meant as a game ID, sound or not.
pub(super) fn is_id(line: &str) -> bool {
    line.split_once([':', '#']).is_some_and(|(settings, _)| {
        settings.starts_with(|letter: char| letter.is_ascii_digit())
            && settings
                .trim_end()
                .chars()
                .all(|letter| letter.is_ascii_alphanumeric())
    })
}

/// The board of the one ID in `text`, and its starting cell if it names one.
pub(super) fn read(text: &Text) -> Result<(Board, Option<Spot>), FormatError> {
    let mut lines = text.lines();
    let (line, id): (usize, &str) = lines.next().ok_or(Fault::Empty)?;
    if let Some((line, more)) = lines.next() {
        return Err(Fault::unexpected(more, ALONE).at(line));
    }
    read_id(&id.to_ascii_lowercase()).map_err(|fault| fault.at(line))
}

fn read_id(id: &str) -> Result<(Board, Option<Spot>), Fault> {
    let (settings, description): (&str, &str) = id
        .split_once(':')
        .map(|(settings, description)| (settings.trim(), description.trim()))
        .filter(|(settings, description)| !settings.contains('#') && !description.starts_with('r'))
        .ok_or(Fault::NeedsGenerator)?;
    let size: Size = read_size(settings)?;
    let (start, bitmap): (Option<Spot>, &str) = match description.rsplit_once(',') {
        Some((start, bitmap)) => (Some(read_start(start)?), bitmap.trim()),
        None => (None, description),
    };
    let board: Board =
        Board::with_bombs(size, &read_bitmap(bitmap, size.cells())?).map_err(Fault::Setup)?;
    match start {
        Some(spot) if !size.contains(spot) => Err(Fault::OffBoard(spot)),
        Some(spot) if board[spot].is_bomb() => Err(Fault::StartOnBomb(spot)),
        _ => Ok((board, start)),
    }
}

/// One number is a square. What follows the size only steers Tatham's generator.
fn read_size(settings: &str) -> Result<Size, Fault> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let number = |text: &str| {
        text.split(|letter| !is_digit(letter))
            .next()?
            .parse::<usize>()
            .ok()
    };
    let height: &str = settings
        .trim_start_matches(is_digit)
        .strip_prefix('x')
        .unwrap_or(settings);
    let known: bool = settings
        .chars()
        .all(|letter| is_digit(letter) || "xnay".contains(letter));
    let (rows, cols): (usize, usize) = number(height)
        .zip(number(settings))
        .filter(|_| known)
        .ok_or_else(|| Fault::unexpected(settings, SIZE))?;
    Size::new(rows, cols).map_err(Fault::Setup)
}

fn read_start(text: &str) -> Result<Spot, Fault> {
    let spot = |(col, row): (&str, &str)| {
        Some(Spot::new(
            row.trim().parse().ok()?,
            col.trim().parse().ok()?,
        ))
    };
    text.split_once(',')
        .and_then(spot)
        .ok_or_else(|| Fault::unexpected(text, START))
}

fn read_bitmap(text: &str, cells: usize) -> Result<Vec<bool>, Fault> {
    let hex: &str = text.strip_prefix(['m', 'u']).unwrap_or(text);
    let digit = |letter: char| {
        letter
            .to_digit(16)
            .map(|digit| digit as u8)
            .ok_or_else(|| Fault::unexpected(&letter.to_string(), DIGIT))
    };
    let digits: Vec<u8> = hex.chars().map(digit).collect::<Result<_, Fault>>()?;
    if digits.len() != cells.div_ceil(4) {
        return Err(Fault::DigitCount {
            found: digits.len(),
            expected: cells.div_ceil(4),
        });
    }
    let mut bytes: Vec<u8> = digits
        .chunks(2)
        .map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0))
        .collect();
    let padding: u8 = !(u8::MAX << (8 * bytes.len() - cells));
    if bytes[bytes.len() - 1] & padding != 0 {
        return Err(Fault::unexpected(&hex[hex.len() - 1..], PADDING));
    }
    if text.starts_with('m') {
        let (front, back): (&mut [u8], &mut [u8]) = bytes.split_at_mut(cells.div_ceil(8) / 2);
        unmask(back, front);
        back[back.len() - 1] &= !padding;
        unmask(front, back);
    }
    Ok((0..cells)
        .map(|cell| bytes[cell / 8] & (0x80 >> (cell % 8)) != 0)
        .collect())
}

/// The mask is the SHA-1 of the key followed by "0", then by "1", and so on.
fn unmask(bytes: &mut [u8], key: &[u8]) {
    let keyed: Sha1 = Sha1::from(key);
    for (counter, chunk) in bytes.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash: Sha1 = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        chunk
            .iter_mut()
            .zip(hash.digest().bytes())
            .for_each(|(byte, mask)| *byte ^= mask);
    }
}
