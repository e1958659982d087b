//! The pipes to an outside program, which may crash, hang or babble at any moment.

use std::io::{self, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::play::fault::Fault;
use crate::terminal::child_group::ChildGroup;
use crate::terminal::input::{self, LineError};

/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(10);

/// How long an engine has to exit by itself.
const PARTING: Duration = Duration::from_millis(100);

/// A running program. Dropping it kills the program and all that it started.
pub(crate) struct Process {
    child: Child,
    group: Option<ChildGroup>,
    requests: Sender<String>,
    answers: Receiver<Result<String, Fault>>,
    quit_request: &'static str,
    held: Option<u64>,
}

impl Process {
    pub(super) fn start(command: &[String], quit_request: &'static str) -> io::Result<Process> {
        let mut child: Child = Command::new(&command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let (requests, to_write) = mpsc::channel::<String>();
        // Bounded, so that a program that floods us is held up instead of filling the memory.
        let (read, answers) = mpsc::sync_channel::<Result<String, Fault>>(16);
        let pipes: Option<(ChildStdin, ChildStdout)> = child.stdin.take().zip(child.stdout.take());
        let process: Process = Process {
            group: Some(ChildGroup::led_by(&child)),
            child,
            requests,
            answers,
            quit_request,
            held: None,
        };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Either pipe can block for ever, so each has a thread.
        thread::Builder::new().spawn(move || {
            to_write
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        })?;
        thread::Builder::new().spawn(move || forward_lines(stdout, &read))?;
        Ok(process)
    }

    /// One exchange, which must be over within `patience`.
    pub(super) fn link<'a>(
        &'a mut self,
        patience: Duration,
        stop: &'a AtomicBool,
        hurry: Option<&'static str>,
    ) -> Link<'a> {
        Link {
            process: self,
            deadline: Instant::now() + patience,
            stop,
            hurry,
            is_hurried: false,
        }
    }
}

/// An engine's output with each CR turned into a newline, as some end their lines with CR alone.
struct AnyLineEnd(ChildStdout);

impl io::Read for AnyLineEnd {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length: usize = self.0.read(buffer)?;
        for byte in buffer[..length].iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
        Ok(length)
    }
}

fn forward_lines(stdout: ChildStdout, answers: &SyncSender<Result<String, Fault>>) {
    let mut stdout: BufReader<AnyLineEnd> = BufReader::new(AnyLineEnd(stdout));
    loop {
        let answer: Result<String, Fault> = match input::read_line(&mut stdout) {
            Ok(Some(line)) => Ok(line),
            Err(LineError::TooLong | LineError::Endless) => Err(Fault::LineTooLong),
            Ok(None) | Err(LineError::Io(_)) => return,
        };
        if answers.send(answer).is_err() {
            return;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.requests.send(format!("{}\n", self.quit_request));
        let deadline: Instant = Instant::now() + PARTING;
        while Instant::now() < deadline
            && self.answers.recv_timeout(POLL) != Err(RecvTimeoutError::Disconnected)
        {}
        // Before the wait, while the group's number cannot yet belong to anyone else.
        self.group = None;
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// An exchange of lines with a deadline.
pub(crate) struct Link<'a> {
    process: &'a mut Process,
    deadline: Instant,
    stop: &'a AtomicBool,
    hurry: Option<&'static str>,
    is_hurried: bool,
}

impl Link<'_> {
    /// A program that no longer listens shows when its answer is awaited.
    pub(crate) fn send(&mut self, line: &str) {
        let _ = self.process.requests.send(format!("{line}\n"));
    }

    /// The key of the position on the program's own board, for a protocol in which it keeps one.
    pub(crate) fn held(&mut self) -> &mut Option<u64> {
        &mut self.process.held
    }

    /// The next line, trimmed.
    pub(crate) fn receive(&mut self) -> Result<String, Fault> {
        while Instant::now() < self.deadline {
            if !self.is_hurried && self.stop.load(Ordering::Relaxed) {
                // It is asked to hurry, but keeps its time: not every engine listens as it thinks.
                self.is_hurried = true;
                self.hurry.into_iter().for_each(|hurry| self.send(hurry));
            }
            match self.process.answers.recv_timeout(POLL) {
                Ok(Ok(line)) if line.is_empty() => {}
                Ok(answer) => return answer.map(|line| line.trim().to_owned()),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Hung)
    }
}
