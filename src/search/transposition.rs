//! The transposition table: what is known of positions already searched.

use std::sync::atomic::{AtomicU64, Ordering};

use super::score::{self, Score};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

impl Bound {
    /// What a score says, when it comes from a search between `alpha` and `beta`.
    pub(super) fn of(score: Score, alpha: Score, beta: Score) -> Bound {
        if score >= beta {
            Bound::AtLeast
        } else if score <= alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }

    /// Whether a score with this bound answers a search between `alpha` and `beta`.
    pub(super) fn settles(self, score: Score, alpha: Score, beta: Score) -> bool {
        match self {
            Bound::Exact => true,
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
        }
    }
}

/// The index that no move has.
pub(super) const NO_MOVE: u16 = u16::MAX;

/// The outcome of one position's search. Distances in `score` count from that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: u16,
    pub(super) score: Score,
    pub(super) estimate: Score,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

impl Entry {
    /// The estimate, unless the search has shown it to be too high or too low.
    #[inline]
    pub(super) fn best_estimate(self) -> Score {
        let corrects: bool = self.bound.settles(self.score, self.estimate, self.estimate);
        if corrects && !score::is_proved(self.score) {
            self.score
        } else {
            self.estimate
        }
    }

    fn pack(self, age: u8) -> u64 {
        u64::from(self.best)
            | u64::from(self.score as u16) << 16
            | u64::from(self.estimate as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(age) << 58
    }

    /// `None` for a slot never written.
    fn unpack(word: u64) -> Option<Entry> {
        let bound: Bound = match (word >> 56) & 3 {
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            3 => Bound::Exact,
            _ => return None,
        };
        Some(Entry {
            best: word as u16,
            score: Score::from((word >> 16) as i16),
            estimate: Score::from((word >> 32) as i16),
            depth: i32::from((word >> 48) as u8),
            bound,
        })
    }
}

/// The machine would not give a table of this many megabytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NoMemory {
    pub(crate) megabytes: usize,
}

/// Threads share it without locks. A slot is two words, the entry and its exclusive-or with the
/// key, so that a slot torn between two writers matches no key.
pub(super) struct TranspositionTable {
    words: Box<[AtomicU64]>,
    /// The first word that starts a cache line.
    start: usize,
    buckets: usize,
    age: u8,
}

/// Four slots, which fill one cache line.
const BUCKET_WORDS: usize = 8;
const AGES: u8 = 64;

impl TranspositionTable {
    /// The system hands out zeroed pages as they are first touched, so a large table is free
    /// until it fills.
    pub(super) fn new(kilobytes: usize) -> Result<TranspositionTable, NoMemory> {
        let buckets: usize = kilobytes.max(1) * 16;
        let words: Box<[AtomicU64]> = bytemuck::try_zeroed_slice_box((buckets + 1) * BUCKET_WORDS)
            .map_err(|()| NoMemory {
                megabytes: kilobytes.div_ceil(1024),
            })?;
        ask_for_huge_pages(&words);
        let start: usize = words.as_ptr().addr().wrapping_neg() % 64 / 8;
        Ok(TranspositionTable {
            words,
            start,
            buckets,
            age: 0,
        })
    }

    /// Makes what is stored so far the first to be replaced.
    pub(super) fn next_generation(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    pub(super) fn clear(&mut self) {
        self.words.iter_mut().for_each(|word| *word.get_mut() = 0);
        self.age = 0;
    }

    /// Starts to fetch a key's bucket, so that it is in the cache by the time it is probed.
    #[inline]
    #[allow(unsafe_code)]
    pub(super) fn prefetch(&self, key: u64) {
        let _bucket: &[[AtomicU64; 2]] = self.bucket(key);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and a prefetch neither reads nor writes.
        unsafe {
            std::arch::x86_64::_mm_prefetch(
                _bucket.as_ptr().cast(),
                std::arch::x86_64::_MM_HINT_T0,
            );
        }
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key)
            .iter()
            .map(read)
            .find(|&(owner, _)| owner == key)
            .and_then(|(_, word)| Entry::unpack(word))
    }

    #[inline]
    pub(super) fn store(&self, key: u64, mut entry: Entry) {
        let bucket: &[[AtomicU64; 2]] = self.bucket(key);
        let mut victim: (&[AtomicU64; 2], i32) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let (owner, word): (u64, u64) = read(slot);
            let worth: i32 = self.worth(word);
            if owner == key {
                if entry.bound != Bound::Exact && worth > entry.depth + 3 {
                    return;
                }
                if entry.best == NO_MOVE {
                    entry.best = word as u16;
                }
                victim.0 = slot;
                break;
            }
            if worth < victim.1 {
                victim = (slot, worth);
            }
        }
        let word: u64 = entry.pack(self.age);
        victim.0[0].store(key ^ word, Ordering::Relaxed);
        victim.0[1].store(word, Ordering::Relaxed);
    }

    /// Deep and recent entries are the dearest to lose.
    fn worth(&self, word: u64) -> i32 {
        let searches_ago: u8 = self.age.wrapping_sub((word >> 58) as u8) % AGES;
        Entry::unpack(word).map_or(i32::MIN, |entry| entry.depth - 4 * i32::from(searches_ago))
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]] {
        let index: usize = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        self.words[self.start + index * BUCKET_WORDS..][..BUCKET_WORDS]
            .as_chunks()
            .0
    }
}

/// Probes land anywhere in the table, so with small pages most of them miss the processor's cache
/// of addresses: in Awalé that was over a third of the search's time.
#[allow(unsafe_code)]
fn ask_for_huge_pages(_words: &[AtomicU64]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let skipped: usize = _words.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        let length: usize = size_of_val(_words).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        let start: *mut libc::c_void = _words.as_ptr().wrapping_byte_add(skipped).cast_mut().cast();
        // SAFETY: the range is empty or lies within the table, and this advice changes no content.
        unsafe { libc::madvise(start, length, libc::MADV_HUGEPAGE) };
    }
}

/// A slot's key and entry.
#[inline]
fn read(slot: &[AtomicU64; 2]) -> (u64, u64) {
    let word: u64 = slot[1].load(Ordering::Relaxed);
    (slot[0].load(Ordering::Relaxed) ^ word, word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_under_its_key_alone() {
        let table = TranspositionTable::new(1).unwrap();
        let entry = Entry {
            best: 513,
            score: -30_990,
            estimate: -7,
            depth: 64,
            bound: Bound::AtMost,
        };
        table.store(0xfeed_0000_0000_0001, entry);
        assert_eq!(table.probe(0xfeed_0000_0000_0001), Some(entry));
        assert_eq!(table.probe(0xfeed_0000_0000_0002), None);
        assert_eq!(table.probe(0), None);
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry() {
        let table = TranspositionTable::new(1).unwrap();
        for (key, depth) in [(1, 9), (2, 3), (3, 8), (4, 7), (5, 1)] {
            table.store(
                key,
                Entry {
                    best: 0,
                    score: 0,
                    estimate: 0,
                    depth,
                    bound: Bound::Exact,
                },
            );
        }
        let kept: Vec<u64> = (1..=5).filter(|&key| table.probe(key).is_some()).collect();
        assert_eq!(kept, [1, 3, 4, 5]);
    }
}
