//! The keys that came while the terminal was being asked for its colours, until the prompt or the
//! screen takes them.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

static KEYS: Mutex<VecDeque<u8>> = Mutex::new(VecDeque::new());

fn keys() -> MutexGuard<'static, VecDeque<u8>> {
    KEYS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn keep(bytes: Vec<u8>) {
    keys().extend(bytes);
}

pub(super) fn next_byte() -> Option<u8> {
    keys().pop_front()
}

pub(super) fn put_back(byte: u8) {
    keys().push_front(byte);
}

/// The text up to the first Enter or Ctrl-D, which is its last character if there is one.
pub(super) fn next_line() -> String {
    let mut keys: MutexGuard<VecDeque<u8>> = keys();
    let length: usize = keys
        .iter()
        .position(|byte| b"\n\r\x04".contains(byte))
        .map_or(keys.len(), |end| end + 1);
    String::from_utf8_lossy(&keys.drain(..length).collect::<Vec<u8>>()).into_owned()
}
