//! The twelve houses, packed so that a whole sowing is two additions.

use crate::game::Side;

/// The houses in one row.
pub(crate) const ROW: usize = 6;

/// The houses on the board.
pub(crate) const HOUSES: usize = 2 * ROW;

/// The seeds in the game.
pub(crate) const SEEDS: u8 = 48;

/// A house, which is also the move that sows from it. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// A side's house, numbered 1 to 6 in the order of sowing.
    ///
    /// ```
    /// use ludotheque::{Side, awale::House};
    ///
    /// assert_eq!(House::new(Side::Second, 2).unwrap().to_string(), "b");
    /// assert_eq!(House::new(Side::First, 7), None);
    /// ```
    pub fn new(owner: Side, number: usize) -> Option<House> {
        (1..=ROW)
            .contains(&number)
            .then(|| House::at(owner, number - 1))
    }

    /// South's houses, then North's, in the order of sowing.
    pub fn all() -> impl Iterator<Item = House> {
        (0..HOUSES as u8).map(House)
    }

    /// The side whose row it is in.
    pub const fn owner(self) -> Side {
        if self.index() < ROW {
            Side::First
        } else {
            Side::Second
        }
    }

    /// What its owner types to play it: 1 to 6.
    pub const fn number(self) -> usize {
        self.place() + 1
    }

    pub(crate) const fn at(owner: Side, place: usize) -> House {
        House((owner.index() * ROW + place) as u8)
    }

    /// 0 to 5 for South, 6 to 11 for North.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 to 5, within its own row.
    pub(crate) const fn place(self) -> usize {
        self.index() - self.owner().index() * ROW
    }

    /// The houses that seeds lifted from here fall in, lap after lap.
    pub(crate) fn path(self) -> impl Iterator<Item = House> {
        (1..HOUSES as u8)
            .cycle()
            .map(move |step| House((self.0 + step) % HOUSES as u8))
    }
}

/// A one in the byte of each house of a row.
const ONES: u64 = 0x0101_0101_0101;

/// The top bit of each of those bytes. No count reaches it, so sums never spill into a neighbour.
const TOPS: u64 = ONES << 7;

/// Adds up the six bytes of a row.
const fn byte_sum(bytes: u64) -> u8 {
    (bytes.wrapping_mul(ONES) >> 40) as u8
}

/// A set of places in one row. It iterates in the order of sowing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places(u64);

impl Places {
    pub(crate) const NONE: Places = Places(0);

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn size(self) -> usize {
        byte_sum(self.0 >> 7) as usize
    }

    pub(crate) const fn contains(self, place: usize) -> bool {
        self.0 >> (8 * place + 7) & 1 != 0
    }

    /// One bit for each place.
    pub(crate) const fn bits(self) -> usize {
        // The product gathers the lowest bit of each byte in the top byte.
        ((self.0 >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize % (1 << ROW)
    }

    /// Every bit of the bytes of these places.
    const fn bytes(self) -> u64 {
        (self.0 >> 7) * 0xff
    }
}

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let place: usize = self.0.trailing_zeros() as usize / 8;
        self.0 &= self.0.checked_sub(1)?;
        Some(place)
    }
}

/// One side's six houses, a byte each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Row(u64);

impl Row {
    pub(crate) const fn seeds(self, place: usize) -> u8 {
        (self.0 >> (8 * place)) as u8
    }

    pub(crate) const fn total(self) -> u8 {
        byte_sum(self.0)
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn occupied(self) -> Places {
        self.holding_at_least(1)
    }

    pub(crate) const fn holding_at_least(self, seeds: u8) -> Places {
        Places((self.0 + TOPS - seeds as u64 * ONES) & TOPS)
    }

    /// The houses whose seeds would reach the other row.
    pub(crate) const fn reaching(self) -> Places {
        const DISTANCES: u64 = 0x0102_0304_0506;
        Places((self.0 + TOPS - DISTANCES) & TOPS)
    }

    /// The unbroken run of houses holding 2 or 3 that ends at `last`.
    #[inline]
    pub(crate) const fn chain(self, last: usize) -> Places {
        let up_to_last: u64 = TOPS >> (8 * (ROW - 1 - last));
        let breaks: u64 = Row((self.0 ^ (2 * ONES)) & !ONES).occupied().0 & up_to_last;
        let up_to_break: u64 = (1 << (u64::BITS - breaks.leading_zeros())) - 1;
        Places(up_to_last & !up_to_break)
    }

    /// The row with those houses emptied.
    pub(crate) const fn without(self, places: Places) -> Row {
        Row(self.0 & !places.bytes())
    }
}

/// The houses as the player to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    /// The mover's row.
    pub(crate) near: Row,
    /// The opponent's row.
    pub(crate) far: Row,
}

impl Board {
    /// A board from its counts, the mover's first. They total [`SEEDS`] at most.
    pub(crate) fn new(counts: [u8; HOUSES]) -> Board {
        let row = |counts: &[u8]| {
            let mut bytes: [u8; 8] = [0; 8];
            bytes[..ROW].copy_from_slice(counts);
            Row(u64::from_le_bytes(bytes))
        };
        Board {
            near: row(&counts[..ROW]),
            far: row(&counts[ROW..]),
        }
    }

    /// The seeds in each house, the mover's first.
    #[inline]
    pub(crate) fn counts(self) -> [u8; HOUSES] {
        let mut counts: [u8; HOUSES] = [0; HOUSES];
        counts[..ROW].copy_from_slice(&self.near.0.to_le_bytes()[..ROW]);
        counts[ROW..].copy_from_slice(&self.far.0.to_le_bytes()[..ROW]);
        counts
    }

    pub(crate) const fn total(self) -> u8 {
        byte_sum(self.near.0 + self.far.0)
    }

    /// The mover's seeds less the opponent's: what the mover gains if each row goes to its owner.
    pub(crate) const fn row_lead(self) -> i32 {
        self.near.total() as i32 - self.far.total() as i32
    }

    /// The same houses as the other player sees them.
    pub(crate) const fn turned(self) -> Board {
        Board {
            near: self.far,
            far: self.near,
        }
    }

    /// A well-mixed hash of the houses and of two more bytes.
    #[inline]
    pub(crate) const fn hash_with(self, extra: u16) -> u64 {
        let near: u64 = (self.near.0 | (extra as u64) << 48).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let far: u64 = (self.far.0 ^ near ^ near >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        (far ^ far >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) ^ near >> 29
    }

    /// Sows from one of the mover's houses. Also gives where the last seed fell, as an index
    /// into [`Board::counts`].
    #[inline]
    pub(crate) fn sow(self, place: usize) -> (Board, usize) {
        let spread: &Spread = &SPREADS[place][usize::from(self.near.seeds(place))];
        let sown: Board = Board {
            near: Row(self.near.0.wrapping_add(spread.near)),
            far: Row(self.far.0 + spread.far),
        };
        (sown, spread.last)
    }

    /// Every board that [`Board::sow`] turns into this one.
    pub(crate) fn unsowings(self) -> impl Iterator<Item = Board> {
        let emptied = (0..ROW).filter(move |&place| self.near.seeds(place) == 0);
        emptied.flat_map(move |place| {
            SPREADS[place][1..].iter().map_while(move |spread| {
                let near: u64 = self.near.0.wrapping_sub(spread.near);
                let far: u64 = self.far.0.wrapping_sub(spread.far);
                // A house with no seed to give back borrows, which sets its top bit.
                ((near | far) & TOPS == 0).then_some(Board {
                    near: Row(near),
                    far: Row(far),
                })
            })
        })
    }
}

/// Where the last of so many seeds falls, sown from one of the mover's places, as an index into
/// [`Board::counts`]. A lap has eleven houses, as the lifted one is jumped.
pub(crate) const fn last_house(place: usize, seeds: usize) -> usize {
    (place + 1 + (seeds - 1) % (HOUSES - 1)) % HOUSES
}

/// What one sowing adds to each row, the lifting of its seeds included.
#[derive(Clone, Copy)]
struct Spread {
    near: u64,
    far: u64,
    last: usize,
}

/// The spread of each number of seeds from each of the mover's houses.
static SPREADS: [[Spread; SEEDS as usize + 1]; ROW] = {
    let mut spreads: [[Spread; SEEDS as usize + 1]; ROW] = [[Spread {
        near: 0,
        far: 0,
        last: 0,
    }; SEEDS as usize + 1]; ROW];
    let mut place: usize = 0;
    while place < ROW {
        let mut seeds: usize = 1;
        while seeds <= SEEDS as usize {
            let mut spread: Spread = spreads[place][seeds - 1];
            spread.near = spread.near.wrapping_sub(1 << (8 * place));
            spread.last = last_house(place, seeds);
            if spread.last < ROW {
                spread.near = spread.near.wrapping_add(1 << (8 * spread.last));
            } else {
                spread.far += 1 << (8 * (spread.last - ROW));
            }
            spreads[place][seeds] = spread;
            seeds += 1;
        }
        place += 1;
    }
    spreads
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_sowing_equals_sowing_seed_by_seed_and_can_be_undone() {
        for place in 0..ROW {
            for seeds in 1..=SEEDS {
                let mut counts = [0; HOUSES];
                counts[(place + 3) % HOUSES] = SEEDS - seeds;
                counts[place] = seeds;
                let before = Board::new(counts);
                counts[place] = 0;
                let path = House::at(Side::First, place).path().take(seeds.into());
                let last = path.inspect(|house| counts[house.index()] += 1).last();
                let (after, landing) = before.sow(place);
                assert_eq!((after.counts(), landing), (counts, last.unwrap().index()));
                assert!(after.unsowings().any(|board| board == before));
                assert!(after.unsowings().all(|board| board.total() == SEEDS));
            }
        }
    }

    #[test]
    fn a_chain_stops_at_the_first_house_without_two_or_three() {
        let row = Board::new([3, 2, 4, 2, 3, 1, 0, 0, 0, 0, 0, 0]).near;
        let chain = |last| row.chain(last).collect::<Vec<_>>();
        assert_eq!(chain(1), [0, 1]);
        assert_eq!(chain(4), [3, 4]);
        assert!(chain(2).is_empty() && chain(5).is_empty());
    }
}
