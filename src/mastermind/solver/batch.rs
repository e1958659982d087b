//! Scoring one guess against many codes at once.

use crate::mastermind::rules::code::{Code, MAX_LENGTH, Pegs, Tally};
use crate::mastermind::rules::variant::Rules;

/// The codes scored together: two vector registers on any x86-64 or Arm processor.
const LANES: usize = 32;
type Lanes = [u8; LANES];

/// An answer as a small number, fit to index an array.
pub(super) type Reply = u8;

/// More than the highest reply of any game.
pub(super) const MAX_REPLIES: usize = reply_count(MAX_LENGTH);

/// The number of codes that give each reply.
pub(super) type PartSizes = [u32; MAX_REPLIES];

/// The replies are numbered below this, and the last is the win.
pub(super) const fn reply_count(length: usize) -> usize {
    (length + 1) * (length + 2) / 2
}

pub(super) fn reply(pegs: Pegs) -> Reply {
    number(pegs.exact, pegs.exact + pegs.near)
}

fn number(exact: u8, shared: u8) -> Reply {
    shared.wrapping_mul(shared.wrapping_add(1)) / 2 + exact
}

/// Codes stored by columns, a layout that the compiler turns into vector code.
pub(super) struct Batch {
    rules: Rules,
    len: usize,
    /// For each block of codes: a column for each place, then one for the count of each digit.
    columns: Vec<Lanes>,
}

impl Batch {
    pub(super) fn new(rules: Rules, codes: &[Code]) -> Batch {
        let width: usize = rules.length() + rules.digits();
        let lowest: u8 = *rules.each_digit().start();
        let mut columns: Vec<Lanes> = vec![[0; LANES]; codes.len().div_ceil(LANES) * width];
        for (block, codes) in columns.chunks_mut(width).zip(codes.chunks(LANES)) {
            for (lane, code) in codes.iter().enumerate() {
                for (place, &digit) in code.digits().iter().enumerate() {
                    block[place][lane] = digit;
                    block[rules.length() + usize::from(digit - lowest)][lane] += 1;
                }
            }
        }
        Batch {
            rules,
            len: codes.len(),
            columns,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Hands over the replies to `guess`, a block at a time, in the order of the codes.
    pub(super) fn score(&self, guess: Code, mut take: impl FnMut(&[Reply])) {
        let (tally, lowest): (Tally, u8) = (guess.tally(), *self.rules.each_digit().start());
        let width: usize = self.rules.length() + self.rules.digits();
        for (index, block) in self.columns.chunks_exact(width).enumerate() {
            let (places, counts): (&[Lanes], &[Lanes]) = block.split_at(self.rules.length());
            let (mut exact, mut shared): (Lanes, Lanes) = ([0; LANES], [0; LANES]);
            for (column, &digit) in places.iter().zip(guess.digits()) {
                add(&mut exact, column, |found| u8::from(found == digit));
            }
            for (column, digit) in counts.iter().zip(lowest..) {
                let wanted: u8 = tally.of(digit);
                add(&mut shared, column, |count| count.min(wanted));
            }
            add(&mut exact, &shared, |shared| number(0, shared));
            take(&exact[..LANES.min(self.len - index * LANES)]);
        }
    }

    /// How `guess` splits the codes.
    pub(super) fn part_sizes(&self, guess: Code) -> PartSizes {
        let mut sizes: PartSizes = [0; MAX_REPLIES];
        self.score(guess, |replies| {
            for &reply in replies {
                sizes[usize::from(reply)] += 1;
            }
        });
        sizes
    }
}

#[inline(always)]
fn add(sums: &mut Lanes, column: &Lanes, term: impl Fn(u8) -> u8) {
    *sums = std::array::from_fn(|lane| sums[lane].wrapping_add(term(column[lane])));
}
