//! Scoring one guess against many codes at once.

use crate::mastermind::rules::code::{Code, MAX_LENGTH, Pegs, Tally};
use crate::mastermind::rules::variant::Rules;

/// The codes scored together, unless another number is asked for: two vector registers on any x86-64
/// or Arm processor.
const USUAL_LANES: usize = 32;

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
#[derive(Clone)]
pub(super) struct Batch<const LANES: usize = USUAL_LANES> {
    rules: Rules,
    len: usize,
    /// For each block of codes: a column for each place, then one for the count of each digit.
    columns: Vec<[u8; LANES]>,
}

impl<const LANES: usize> Batch<LANES> {
    pub(super) fn new(rules: Rules, codes: &[Code]) -> Batch<LANES> {
        let width: usize = rules.length() + rules.digits();
        let lowest: u8 = *rules.each_digit().start();
        let mut columns: Vec<[u8; LANES]> = vec![[0; LANES]; codes.len().div_ceil(LANES) * width];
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
        let tally: Tally = guess.tally();
        for (index, block) in self.blocks().enumerate() {
            take(
                &self.replies(block, guess.digits(), &tally)[..LANES.min(self.len - index * LANES)],
            );
        }
    }

    /// How each of these codes, as a guess, splits fewer than 65,536 secrets. For one block after
    /// another, `take` gets the sizes of each reply's part.
    #[inline(always)]
    pub(super) fn split_each(&self, secrets: &[Code], mut take: impl FnMut(&[[u16; LANES]])) {
        let secrets: Vec<(&[u8], Tally)> = secrets
            .iter()
            .map(|own| (own.digits(), own.tally()))
            .collect();
        let mut sizes: Vec<[u16; LANES]> = vec![[0; LANES]; reply_count(self.rules.length())];
        let mut replies: Vec<[u8; LANES]> = vec![[0; LANES]; secrets.len().min(u8::MAX.into())];
        for block in self.blocks() {
            sizes.fill([0; LANES]);
            // Bytes are counted twice as fast, so the secrets come in lots that a byte can count.
            for lot in secrets.chunks(replies.len()) {
                for (row, (digits, tally)) in replies.iter_mut().zip(lot) {
                    *row = self.replies(block, digits, tally);
                }
                for (part, wanted) in sizes.iter_mut().zip(0..) {
                    let mut count: [u8; LANES] = [0; LANES];
                    for row in &replies[..lot.len()] {
                        add(&mut count, row, |reply| u8::from(reply == wanted));
                    }
                    for lane in 0..LANES {
                        part[lane] = part[lane].wrapping_add(count[lane].into());
                    }
                }
            }
            take(&sizes);
        }
    }

    #[inline(always)]
    fn blocks(&self) -> impl Iterator<Item = &[[u8; LANES]]> {
        self.columns
            .chunks_exact(self.rules.length() + self.rules.digits())
    }

    /// The replies between one code and those of a block.
    #[inline(always)]
    fn replies(&self, block: &[[u8; LANES]], digits: &[u8], tally: &Tally) -> [u8; LANES] {
        let (places, counts): (&[[u8; LANES]], &[[u8; LANES]]) =
            block.split_at(self.rules.length());
        let (mut exact, mut shared): ([u8; LANES], [u8; LANES]) = ([0; LANES], [0; LANES]);
        for (column, &digit) in places.iter().zip(digits) {
            add(&mut exact, column, |found| u8::from(found == digit));
        }
        for (column, digit) in counts.iter().zip(*self.rules.each_digit().start()..) {
            let wanted: u8 = tally.of(digit);
            add(&mut shared, column, |count| count.min(wanted));
        }
        add(&mut exact, &shared, |shared| number(0, shared));
        exact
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
fn add<const LANES: usize>(sums: &mut [u8; LANES], column: &[u8; LANES], term: impl Fn(u8) -> u8) {
    *sums = std::array::from_fn(|lane| sums[lane].wrapping_add(term(column[lane])));
}
