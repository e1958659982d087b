//! Moves as letters or numbers, and positions as fifteen fields.

use std::fmt;
use std::str::FromStr;

use super::board::{HOUSES, House, ROW, SEEDS};
use super::position::Position;
use super::variant::Rule;
use crate::game::{Game, Side};

/// Why a text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text names no house.
    NotAHouse(String),
    /// The house belongs to the player who is not to move.
    OutOfTurn(House),
    /// The house holds no seed.
    Empty(House),
    /// The opponent has no seed, and this house does not reach their row.
    MustFeed {
        /// The house that falls short.
        house: House,
        /// The houses that reach.
        feeding: Vec<House>,
    },
    /// The game has ended.
    GameOver,
}

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// It has this many fields, not fifteen.
    Fields(usize),
    /// This field is not a number from 0 to 48.
    Count(String),
    /// This last field is neither `S` nor `N`.
    Turn(String),
    /// The houses and stores hold this many seeds, not 48.
    Total(usize),
}

/// Reads `1` to `6`, or a letter in either case, as a house of the player to move.
pub(crate) fn read_move(position: &Position, text: &str) -> Result<House, MoveError> {
    let place: u8 = match text.trim().to_ascii_lowercase().as_bytes() {
        [digit @ b'1'..=b'6'] => digit - b'1',
        [letter @ b'a'..=b'f'] => letter - b'a',
        _ => return Err(MoveError::NotAHouse(text.trim().to_owned())),
    };
    let house: House = House::at(position.turn(), place.into());
    if position.playable().contains(house.place()) {
        Ok(house)
    } else if position.ending().is_some() {
        Err(MoveError::GameOver)
    } else if position.seeds(house) == 0 {
        Err(MoveError::Empty(house))
    } else {
        let feeding: Vec<House> = position.legal_moves().to_vec();
        Err(MoveError::MustFeed { house, feeding })
    }
}

impl fmt::Display for House {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&"ABCDEFabcdef"[self.index()..=self.index()])
    }
}

impl Rule {
    pub(crate) const ALL: [Rule; 2] = [Rule::Abapa, Rule::Coursework];

    /// Its name in `--rule` and in saved games.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Rule::Abapa => "abapa",
            Rule::Coursework => "coursework",
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stores: [u8; 2] = Side::BOTH.map(|side| self.store(side));
        for count in self.houses().iter().chain(&stores) {
            write!(formatter, "{count}-")?;
        }
        formatter.write_str(["S", "N"][self.turn().index()])
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        read_position(text, None)
    }
}

/// Reads a position. Its last field may be missing when `turn` says who moves.
pub(crate) fn read_position(text: &str, turn: Option<Side>) -> Result<Position, PositionError> {
    const COUNTS: usize = 2 * ROW + 2;
    let fields: Vec<&str> = match text.trim() {
        "" => Vec::new(),
        text => text.split('-').map(str::trim).collect(),
    };
    let turn: Side = match (fields.get(COUNTS..), turn) {
        (Some(["S" | "s"]), _) => Side::First,
        (Some(["N" | "n"]), _) => Side::Second,
        (Some([other]), _) => return Err(PositionError::Turn((*other).to_owned())),
        (Some([]), Some(turn)) => turn,
        _ => return Err(PositionError::Fields(fields.len())),
    };
    let mut counts: [u8; COUNTS] = [0; COUNTS];
    for (count, field) in counts.iter_mut().zip(fields) {
        *count = read_count(field).ok_or_else(|| PositionError::Count(field.to_owned()))?;
    }
    let total: usize = counts.iter().copied().map(usize::from).sum();
    if total != usize::from(SEEDS) {
        return Err(PositionError::Total(total));
    }
    let [houses @ .., south, north]: [u8; HOUSES + 2] = counts;
    Ok(Position::new(houses, [south, north], turn))
}

fn read_count(field: &str) -> Option<u8> {
    let digits: bool = field.bytes().all(|byte| byte.is_ascii_digit());
    field.parse().ok().filter(|&count| digits && count <= SEEDS)
}
