//! The reply of every code to every other, in the two layouts that the search reads.

use crate::mastermind::rules::code::Code;
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::batch::{Batch, Reply, reply_count};

/// A code, by its rank among all codes.
pub(super) type Id = u16;

/// The guesses whose parts are counted together, in vector registers.
const LANES: usize = 128;
type Lanes = [u8; LANES];

pub(super) struct ReplyTable {
    codes: Vec<Code>,
    win: Reply,
    /// A row for each code.
    replies: Vec<Reply>,
    /// The losing replies again, a bit each, so that `or` gathers those that a guess can get.
    /// A byte holds eight kinds of reply, and a further plane the next eight. The order is: block
    /// of guesses, plane, secret.
    bits: Vec<Lanes>,
    planes: usize,
}

impl ReplyTable {
    pub(super) fn new(rules: Rules) -> ReplyTable {
        let codes: Vec<Code> = rules.codes();
        let batch: Batch = Batch::new(rules, &codes);
        let mut replies: Vec<Reply> = Vec::with_capacity(codes.len().pow(2));
        for &code in &codes {
            batch.score(code, |block| replies.extend_from_slice(block));
        }
        let losing: usize = reply_count(rules.length()) - 1;
        let mut table: ReplyTable = ReplyTable {
            codes,
            win: losing as Reply,
            replies,
            bits: Vec::new(),
            planes: losing.div_ceil(8),
        };
        table.bits = table.spread_bits();
        table
    }

    pub(super) fn len(&self) -> usize {
        self.codes.len()
    }

    /// The winning reply, which is the highest.
    pub(super) fn win(&self) -> usize {
        usize::from(self.win)
    }

    pub(super) fn code(&self, id: Id) -> Code {
        self.codes[usize::from(id)]
    }

    pub(super) fn id(&self, code: Code) -> Id {
        self.codes.partition_point(|&other| other < code) as Id
    }

    /// The reply of each code to this one.
    fn row(&self, id: Id) -> &[Reply] {
        &self.replies[usize::from(id) * self.len()..][..self.len()]
    }

    /// The number of losing replies that a member of `set` can get from the others.
    pub(super) fn member_parts(&self, member: Id, set: &[Id]) -> u8 {
        let row: &[Reply] = self.row(member);
        let seen: u64 = set
            .iter()
            .fold(0, |seen, &id| seen | 1 << row[usize::from(id)]);
        seen.count_ones() as u8 - 1
    }

    /// The number of codes of `set` that give each reply to `guess`.
    pub(super) fn part_sizes(&self, guess: Id, set: &[Id]) -> [u16; 64] {
        let row: &[Reply] = self.row(guess);
        let mut sizes: [u16; 64] = [0; 64];
        for &id in set {
            // The remainder changes nothing, but spares a bounds check in the hottest loop.
            sizes[usize::from(row[usize::from(id)]) % 64] += 1;
        }
        sizes
    }

    /// Copies `set` to `sorted` in the order of the replies to `guess`, and gives the losing parts.
    pub(super) fn split<'a>(
        &self,
        guess: Id,
        set: &[Id],
        sorted: &'a mut [Id],
    ) -> impl Iterator<Item = &'a [Id]> + use<'a> {
        let sizes: [u16; 64] = self.part_sizes(guess, set);
        let mut next: [u16; 64] = [0; 64];
        for reply in 0..self.win() {
            next[reply + 1] = next[reply] + sizes[reply];
        }
        let row: &[Reply] = self.row(guess);
        for &id in set {
            let slot: &mut u16 = &mut next[usize::from(row[usize::from(id)])];
            sorted[usize::from(*slot)] = id;
            *slot += 1;
        }
        let sorted: &[Id] = sorted;
        (0..self.win()).map(move |reply| {
            &sorted[usize::from(next[reply] - sizes[reply])..usize::from(next[reply])]
        })
    }

    /// Writes, for every guess, the number of losing replies that it can get from `set`.
    pub(super) fn count_parts(&self, set: &[Id], parts: &mut Vec<u8>) {
        parts.clear();
        for block in self.bits.chunks_exact(self.planes * self.len()) {
            let mut counts: Lanes = [0; LANES];
            for plane in block.chunks_exact(self.len()) {
                let mut seen: Lanes = [0; LANES];
                for &id in set {
                    for (seen, bit) in seen.iter_mut().zip(&plane[usize::from(id)]) {
                        *seen |= bit;
                    }
                }
                for (count, seen) in counts.iter_mut().zip(seen) {
                    *count = count.wrapping_add(seen.count_ones() as u8);
                }
            }
            parts.extend_from_slice(&counts);
        }
        parts.truncate(self.len());
    }

    fn spread_bits(&self) -> Vec<Lanes> {
        let blocks: usize = self.len().div_ceil(LANES);
        let mut bits: Vec<Lanes> = Vec::with_capacity(blocks * self.planes * self.len());
        for block in 0..blocks {
            for plane in 0..self.planes {
                let mut bit_of: [u8; 256] = [0; 256];
                for reply in (plane * 8..self.win()).take(8) {
                    bit_of[reply] = 1 << (reply % 8);
                }
                bits.extend(self.replies.chunks_exact(self.len()).map(|row| {
                    let mut lanes: Lanes = [0; LANES];
                    for (lane, &reply) in lanes.iter_mut().zip(&row[block * LANES..]) {
                        *lane = bit_of[usize::from(reply)];
                    }
                    lanes
                }));
            }
        }
        bits
    }
}
