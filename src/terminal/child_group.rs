//! The processes of outside engines, which must not outlive the program.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal};

static CHILD_GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// A child's process group, which is killed when this is dropped or a signal ends the program.
pub(crate) struct ChildGroup(Pid);

impl ChildGroup {
    /// The child must have been started as the leader of a new group.
    pub(crate) fn led_by(child: &std::process::Child) -> ChildGroup {
        let leader: Pid = Pid::from_child(child);
        child_groups().push(leader);
        ChildGroup(leader)
    }
}

impl Drop for ChildGroup {
    fn drop(&mut self) {
        child_groups().retain(|&leader| leader != self.0);
        let _ = rustix::process::kill_process_group(self.0, Signal::KILL);
    }
}

fn child_groups() -> MutexGuard<'static, Vec<Pid>> {
    CHILD_GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every outside engine, so that nobody goes on waiting for one.
pub(crate) fn kill_engines() {
    for &leader in child_groups().iter() {
        let _ = rustix::process::kill_process_group(leader, Signal::KILL);
    }
}
