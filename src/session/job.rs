//! Work on another thread, so that the session goes on answering: a search, a hint, a review.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::backend::{Acted, Backend};
use super::output::Output;
use crate::error::Failure;
use crate::threads;

/// A job's progress is shown once it has lasted this long, so that a quick one does not flicker.
const QUIET_TIME: Duration = Duration::from_millis(100);

/// What is done with a job's result, back on the session's thread.
type Continuation<B> = Box<dyn FnOnce(&mut B, &mut Output) -> Acted<B> + Send>;

type Work<B> = Box<dyn FnOnce(&JobControl) -> Continuation<B> + Send>;

/// How far a job has got.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JobProgress {
    /// What a search has in mind; empty until it says.
    Thought(String),
    /// The share of the work that is done, from 0 to 1.
    Share(f64),
    /// Rows of text, from work that goes on until the person stops it.
    UntilStopped(String),
}

/// What a job and the session both see.
#[derive(Debug)]
pub(crate) struct JobControl {
    /// Raised when the result is wanted now, or no longer.
    pub(crate) stop: AtomicBool,
    progress: Mutex<JobProgress>,
}

impl JobControl {
    pub(crate) fn report(&self, progress: JobProgress) {
        *lock(&self.progress) = progress;
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// Locks what a back end shares with its jobs. A job's panic is passed on where it is joined.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Work that has not started yet.
pub(crate) struct Job<B: Backend>(Work<B>);

impl<B: Backend> Job<B> {
    /// `work` runs on another thread, and `then` gets its result unless the game has changed.
    pub(crate) fn new<T: Send + 'static>(
        work: impl FnOnce(&JobControl) -> T + Send + 'static,
        then: impl FnOnce(&mut B, T, &mut Output) -> Acted<B> + Send + 'static,
    ) -> Job<B> {
        Job(Box::new(move |control| {
            let result: T = work(control);
            Box::new(move |game, out| then(game, result, out))
        }))
    }

    pub(super) fn start(self) -> Result<RunningJob<B>, Failure> {
        let control: Arc<JobControl> = Arc::new(JobControl {
            stop: AtomicBool::new(false),
            progress: Mutex::new(JobProgress::Thought(String::new())),
        });
        let (alive, ended) = mpsc::channel::<Infallible>();
        let shared: Arc<JobControl> = Arc::clone(&control);
        let work = move || {
            let _alive: Sender<Infallible> = alive;
            self.0(&shared)
        };
        Ok(RunningJob {
            thread: thread::Builder::new()
                .spawn(work)
                .map_err(threads::cannot_start)?,
            control,
            ended,
            started: Instant::now(),
        })
    }
}

/// A job on its thread.
pub(super) struct RunningJob<B: Backend> {
    thread: JoinHandle<Continuation<B>>,
    control: Arc<JobControl>,
    /// Closed when the work ends.
    ended: Receiver<Infallible>,
    started: Instant,
}

impl<B: Backend> RunningJob<B> {
    /// Whether the work is done, after waiting for that at most so long.
    pub(super) fn ends_within(&self, time: Duration) -> bool {
        self.ended.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    pub(super) fn hurry(&self) {
        self.control.stop.store(true, Ordering::Relaxed);
    }

    pub(super) fn progress(&self) -> Option<JobProgress> {
        (self.started.elapsed() >= QUIET_TIME).then(|| lock(&self.control.progress).clone())
    }

    /// Waits for the end of the work.
    pub(super) fn join(self) -> Continuation<B> {
        self.thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
