//! Undo and redo, for any kind of step.

/// The steps taken, and after them those taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<T> {
    steps: Vec<T>,
    taken: usize,
}

impl<T> Default for History<T> {
    fn default() -> History<T> {
        History {
            steps: Vec::new(),
            taken: 0,
        }
    }
}

impl<T> History<T> {
    /// The steps that stand, oldest first.
    pub(crate) fn done(&self) -> &[T] {
        &self.steps[..self.taken]
    }

    /// The steps taken back, in the order that they would be redone.
    pub(crate) fn undone(&self) -> &[T] {
        &self.steps[self.taken..]
    }

    /// Takes a new step, which drops those taken back.
    pub(crate) fn push(&mut self, step: T) {
        self.steps.truncate(self.taken);
        self.steps.push(step);
        self.taken += 1;
    }

    pub(crate) fn undo(&mut self) -> Option<&T> {
        self.taken = self.taken.checked_sub(1)?;
        self.steps.get(self.taken)
    }

    pub(crate) fn redo(&mut self) -> Option<&T> {
        let step: &T = self.steps.get(self.taken)?;
        self.taken += 1;
        Some(step)
    }
}
