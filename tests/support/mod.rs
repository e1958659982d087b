//! Runs the programs as users do: through pipes, or in a real pseudo-terminal.
#![allow(dead_code, reason = "each test binary uses a part of it")]

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A fresh home folder, which is also the working folder, and a program to run in it.
pub struct Home {
    program: String,
    folder: tempfile::TempDir,
    env: Vec<(String, Option<String>)>,
}

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    /// `program` is `env!("CARGO_BIN_EXE_name")`.
    pub fn new(program: &str) -> Home {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().to_str().unwrap().to_owned();
        let path = std::env::var("PATH").unwrap();
        let mut this = Home {
            program: program.to_owned(),
            folder,
            env: Vec::new(),
        };
        for (name, value) in [
            ("HOME", &*home),
            ("PATH", &*path),
            ("LANG", "C.UTF-8"),
            ("TERM", "xterm-256color"),
            ("NCURSES_NO_UTF8_ACS", "1"),
        ] {
            this = this.env(name, Some(value));
        }
        this
    }

    /// Sets a variable, or unsets it.
    pub fn env(mut self, name: &str, value: Option<&str>) -> Home {
        self.env.retain(|(own, _)| own != name);
        self.env.push((name.to_owned(), value.map(str::to_owned)));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Where this program's automatic saves go, from the home folder.
    pub fn saves_folder(&self) -> String {
        format!(
            ".local/state/ludotheque/{}",
            self.program.rsplit('/').next().unwrap()
        )
    }

    /// The files of the saves folder that end in `.extension`.
    pub fn saves(&self, extension: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path(&self.saves_folder()))
            .into_iter()
            .flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|own| own == extension));
        paths.sort();
        paths
    }

    /// `args` is split as a shell would.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.other(&self.program);
        command.args(shlex::split(args).unwrap());
        command
    }

    /// Another program, in the same surroundings.
    pub fn other(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env_clear()
            .envs(self.variables());
        command
    }

    /// Runs the program to its end, with `input` piped in.
    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Output {
        Output::of(self.command(args), input)
    }

    /// Runs a command that prints and exits, with `--json`.
    pub fn json(&self, args: &str) -> serde_json::Value {
        let output = self.run(&format!("{args} --json"), "");
        assert_eq!(output.status, 0, "{args}: {}", output.stderr);
        serde_json::from_str(&output.stdout).unwrap()
    }

    /// Starts the program in a terminal of 80x24.
    pub fn terminal(&self, args: &str) -> Terminal {
        self.terminal_of(args, 24, 80)
    }

    pub fn terminal_of(&self, args: &str, rows: u16, cols: u16) -> Terminal {
        self.terminal_with(&self.program, args, rows, cols)
    }

    /// Starts any program in a terminal, such as a shell for job control.
    pub fn terminal_with(&self, program: &str, args: &str, rows: u16, cols: u16) -> Terminal {
        let pair = portable_pty::native_pty_system()
            .openpty(size(rows, cols))
            .unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(shlex::split(args).unwrap());
        command.cwd(self.folder.path());
        command.env_clear();
        self.variables()
            .for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let parser = vt100::Parser::new(
            NonZeroU16::new(rows).unwrap(),
            NonZeroU16::new(cols).unwrap(),
            0,
        );
        Terminal {
            input: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            parser,
        }
    }

    fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.env
            .iter()
            .filter_map(|(name, value)| Some((name.as_str(), value.as_deref()?)))
    }
}

impl Output {
    pub fn of(mut command: Command, input: impl AsRef<[u8]>) -> Output {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // A program may rightly exit before it has read everything.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) -> &Output {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    /// Checks the exit status, and that standard error names the cause.
    #[track_caller]
    pub fn assert_complains(&self, status: i32, cause: &str) -> &Output {
        assert!(
            self.stderr.contains(cause),
            "no {cause:?} in:\n{}",
            self.stderr
        );
        assert_eq!(self.status, status, "{}", self.stderr);
        self
    }
}

/// A running program, and what its screen shows.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    pub fn send(&mut self, keys: &str) {
        self.send_bytes(keys.as_bytes());
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.write_all(bytes).unwrap();
        self.input.flush().unwrap();
    }

    /// Waits until the program is reading a line, then types one.
    #[track_caller]
    pub fn enter(&mut self, line: &str) {
        self.wait_for_prompt();
        self.send(line);
        self.wait_until("the echo", |screen| {
            screen
                .lines()
                .last()
                .is_some_and(|last| last.trim_end().ends_with(line))
        });
        self.send("\r");
        // The line editor turns bracketed paste off when it has its line.
        let deadline = Instant::now() + PATIENCE;
        let mut seen = Vec::new();
        while !seen.windows(8).any(|bytes| bytes == b"\x1b[?2004l") {
            seen.extend(self.receive(deadline, "the line to be taken"));
        }
    }

    #[track_caller]
    pub fn wait_for_prompt(&mut self) -> String {
        let deadline = Instant::now() + PATIENCE;
        while !self.parser.screen().bracketed_paste()
            || self.parser.screen().cursor_position().1 == 0
        {
            self.receive(deadline, "a prompt");
        }
        self.screen()
    }

    /// Presses and releases a button (0 left, 1 middle, 2 right) at a place counted from 0.
    pub fn click(&mut self, button: u8, y: usize, x: usize) {
        self.send(&format!(
            "\x1b[<{button};{0};{1}M\x1b[<{button};{0};{1}m",
            x + 1,
            y + 1
        ));
    }

    /// Waits for a text, and gives the row and the column where it first stands.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (usize, usize) {
        self.wait_until(text, |screen| screen.contains(text));
        let rows = self.parser.screen().rows(0, u16::MAX).enumerate();
        let mut places =
            rows.filter_map(|(y, row)| Some((y, row[..row.find(text)?].chars().count())));
        places.next().unwrap()
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        let (y, x) = self.find(text);
        self.click(0, y, x);
    }

    /// Checks that all the text on the screen has a contrast of 4.5, on a terminal whose own
    /// background is the colour `paper`. Blocks, lines and dots are pictures, not text.
    #[track_caller]
    pub fn assert_readable(&self, paper: u8) {
        let screen = self.parser.screen();
        let (rows, cols) = screen.size();
        for (y, x) in (0..rows.get()).flat_map(|y| (0..cols.get()).map(move |x| (y, x))) {
            let cell = screen.cell(y, x).unwrap();
            let is_text = |letter: char| {
                !" ·".contains(letter) && !('\u{2500}'..='\u{259f}').contains(&letter)
            };
            let (ink, ground) = match (cell.fgcolor(), cell.bgcolor()) {
                _ if !cell.contents().contains(is_text) => continue,
                (vt100::Color::Idx(ink), vt100::Color::Idx(ground)) => (ink, ground),
                (vt100::Color::Idx(ink), vt100::Color::Default) => (ink, paper),
                (vt100::Color::Default, vt100::Color::Default) => continue,
                other => panic!(
                    "{other:?} at {y},{x} depends on the terminal:\n{}",
                    self.screen()
                ),
            };
            assert!(
                contrast(ink, ground) >= 4.5,
                "{:?} at {y},{x} is {ink} on {ground}:\n{}",
                cell.contents(),
                self.screen()
            );
        }
    }

    /// Waits until some output has come and then none for a moment, and gives how many bytes came.
    #[track_caller]
    pub fn settle(&mut self) -> usize {
        let mut count = self.receive(Instant::now() + PATIENCE, "any output").len();
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(30)) {
            self.parser.process(&bytes);
            count += bytes.len();
        }
        count
    }

    /// Waits for some bytes that draw nothing, such as a question to the terminal.
    #[track_caller]
    pub fn wait_for_bytes(&mut self, wanted: &[u8]) {
        let (deadline, mut seen) = (Instant::now() + PATIENCE, Vec::new());
        while !seen.windows(wanted.len()).any(|bytes| bytes == wanted) {
            seen.extend(self.receive(deadline, "some bytes"));
        }
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The ground of each cell of the screen that has one.
    pub fn grounds(&self) -> Vec<u8> {
        self.colors(vt100::Cell::bgcolor)
    }

    pub fn inks(&self) -> Vec<u8> {
        self.colors(vt100::Cell::fgcolor)
    }

    fn colors(&self, color_of: fn(&vt100::Cell) -> vt100::Color) -> Vec<u8> {
        let screen = self.parser.screen();
        let (rows, cols) = screen.size();
        let cells =
            (0..rows.get()).flat_map(|y| (0..cols.get()).filter_map(move |x| screen.cell(y, x)));
        cells
            .filter_map(|cell| match color_of(cell) {
                vt100::Color::Idx(index) => Some(index),
                _ => None,
            })
            .collect()
    }

    /// Where a board's labels place a cell: level with the label of its row, which starts a line,
    /// and above or below that of its column, which is on the line that holds `columns`.
    #[track_caller]
    pub fn place_of(&self, row: &str, column: &str, columns: &[&str]) -> (usize, usize) {
        let lines: Vec<String> = self.parser.screen().rows(0, u16::MAX).collect();
        let starts = |line: &String, words: &[&str]| {
            line.split_whitespace()
                .take(words.len())
                .eq(words.iter().copied())
        };
        let labels = lines
            .iter()
            .position(|line| starts(line, columns))
            .unwrap_or_else(|| panic!("no labels:\n{}", self.screen()));
        let y = (0..lines.len())
            .find(|&y| y != labels && starts(&lines[y], &[row]))
            .unwrap();
        (
            y,
            format!("{} ", lines[labels])
                .find(&format!(" {column} "))
                .unwrap()
                + column.len(),
        )
    }

    pub fn resize(&mut self, rows: u16, cols: u16) {
        self.parser.screen_mut().set_size(
            NonZeroU16::new(rows).unwrap(),
            NonZeroU16::new(cols).unwrap(),
        );
        self.master.resize(size(rows, cols)).unwrap();
    }

    /// `name` is as `kill` takes it: `TERM`, `HUP`, `KILL`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// The system may hand a signal to any thread; Linux prefers the one whose number is given.
    #[cfg(target_os = "linux")]
    pub fn interrupt_a_background_thread(&self) {
        let pid = self.child.process_id().unwrap() as i32;
        let sent = std::fs::read_dir(format!("/proc/{pid}/task"))
            .unwrap()
            .filter_map(|task| task.ok()?.file_name().to_str()?.parse().ok())
            .filter(|&thread| thread != pid)
            .filter_map(rustix::process::Pid::from_raw)
            .any(|thread| {
                rustix::process::kill_process(thread, rustix::process::Signal::INT).is_ok()
            });
        assert!(sent, "no background thread");
    }

    /// Puts text on the screen behind the program's back, as another process might.
    pub fn scribble(&mut self, text: &str) {
        self.parser.process(text.as_bytes());
    }

    pub fn hang_up_until_it_ends(&mut self) {
        let pid = rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        while self.child.try_wait().unwrap().is_none() {
            rustix::process::kill_process(pid, rustix::process::Signal::HUP).unwrap();
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    /// The screen with its colours and modes.
    pub fn emulator(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The text may be broken over several lines of a side panel.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(text, |screen| {
            screen.contains(text) || panel_text(screen).contains(text)
        })
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.screen()) || self.is_in_mid_frame() {
            self.receive(deadline, what);
        }
        self.screen()
    }

    /// The full screen ends each frame by putting its hidden cursor in the top left corner.
    fn is_in_mid_frame(&self) -> bool {
        self.parser.screen().hide_cursor() && self.parser.screen().cursor_position() != (0, 0)
    }

    /// Waits for a text that may be on the screen for only a moment, however late it is read.
    #[track_caller]
    pub fn wait_for_glimpse(&mut self, text: &str) {
        let mut is_seen = self.screen().contains(text);
        while !is_seen {
            let bytes = self
                .output
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("{text:?} was never shown"));
            for piece in bytes.split_inclusive(|&byte| byte == 0x1b) {
                self.parser.process(piece);
                is_seen |= self.screen().contains(text);
            }
        }
    }

    /// Waits for the program to end, checks that it left the terminal sound, and gives its status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self
                .output
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(bytes) => self.parser.process(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(mpsc::RecvTimeoutError::Timeout) => {
                    panic!("the program does not end:\n{}", self.screen())
                }
            }
        }
        let screen = self.parser.screen();
        assert!(
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste(),
            "modes left on"
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(
            modes.contains("ICANON") && modes.contains("ECHO |"),
            "the terminal is left raw: {modes}"
        );
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    fn receive(&mut self, deadline: Instant, what: &str) -> Vec<u8> {
        let Ok(bytes) = self
            .output
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        else {
            panic!("waited in vain for {what:?}:\n{}", self.screen());
        };
        self.parser.process(&bytes);
        bytes
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        pixel_width: 0,
        pixel_height: 0,
    }
}

/// The contrast of two of xterm's colours, 16 to 255, as WCAG 2 defines it.
pub fn contrast(one: u8, other: u8) -> f64 {
    let luminance = |index: u8| {
        let [red, green, blue] = rgb(index).map(|channel| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
}

/// The red, green and blue of one of xterm's colours, 16 to 255.
pub fn rgb(index: u8) -> [u8; 3] {
    match index - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6]
            .map(|step| if step == 0 { 0 } else { 55 + 40 * step }),
    }
}

/// What the last frame of each line holds, as one line.
fn panel_text(screen: &str) -> String {
    let rows = screen
        .lines()
        .filter_map(|line| line.rsplit(['│', '┃']).nth(1));
    rows.map(str::trim).collect::<Vec<_>>().join(" ")
}
