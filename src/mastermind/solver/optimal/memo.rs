//! What the search has proved about the sets of codes that it has met.

use rand::Rng as _;

use super::bound::Bound;
use super::table::Id;
use crate::mastermind::solver::fixed_rng;
use crate::random::Rng;

/// The fingerprint of a set. At 128 bits, two sets never share one in practice.
pub(super) type Key = [u64; 2];

/// A cache of fixed size, where a new set takes the slot of an old one.
pub(super) struct Memo {
    code_keys: Vec<Key>,
    slots: Vec<Option<(Key, Bound)>>,
}

impl Memo {
    /// A cache for sets drawn from `codes` codes.
    pub(super) fn new(codes: usize) -> Memo {
        // The sets met grow very fast with the game: some 10,000 for 1296 codes.
        let slots: usize = (codes / 128).pow(4).clamp(1 << 12, 1 << 21);
        let mut rng: Rng = fixed_rng();
        Memo {
            code_keys: (0..codes)
                .map(|_| [rng.next_u64(), rng.next_u64()])
                .collect(),
            slots: vec![None; slots.next_power_of_two()],
        }
    }

    pub(super) fn key(&self, set: &[Id]) -> Key {
        let keys = set.iter().map(|&id| self.code_keys[usize::from(id)]);
        keys.fold([0; 2], |sum, key| [sum[0] ^ key[0], sum[1] ^ key[1]])
    }

    pub(super) fn get(&self, key: Key) -> Option<Bound> {
        let (owner, bound): (Key, Bound) = self.slots[self.index(key)]?;
        (owner == key).then_some(bound)
    }

    pub(super) fn put(&mut self, key: Key, bound: Bound) {
        let index: usize = self.index(key);
        self.slots[index] = Some((key, bound));
    }

    fn index(&self, key: Key) -> usize {
        key[0] as usize & (self.slots.len() - 1)
    }
}
