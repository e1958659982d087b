//! How long work tells its progress, and is told to stop.

/// Takes the fraction of the work that is done, and says whether to go on.
pub(crate) type Observer<'a> = &'a (dyn Fn(f64) -> bool + Sync);

/// The observer asked for the work to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// An observer, and the stretch of the whole work that the current step stands for.
#[derive(Clone, Copy)]
pub(crate) struct Monitor<'a> {
    observer: Observer<'a>,
    start: f64,
    width: f64,
}

impl<'a> Monitor<'a> {
    pub(crate) fn new(observer: Observer<'a>) -> Monitor<'a> {
        Monitor {
            observer,
            start: 0.0,
            width: 1.0,
        }
    }

    /// For work that nobody follows or stops.
    pub(crate) fn none() -> Monitor<'static> {
        Monitor::new(&|_| true)
    }

    /// The monitor of a step of `size` units out of `total`, which starts after `done` of them.
    pub(crate) fn share(self, done: usize, size: usize, total: usize) -> Monitor<'a> {
        let unit: f64 = self.width / total as f64;
        Monitor {
            observer: self.observer,
            start: self.start + unit * done as f64,
            width: unit * size as f64,
        }
    }

    /// Says that this step begins.
    pub(crate) fn report(self) -> Result<(), Stopped> {
        (self.observer)(self.start).then_some(()).ok_or(Stopped)
    }
}
