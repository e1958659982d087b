//! Two people over a network. Every socket here is on loopback, and belongs to the test or to a
//! program that it has started.

mod at_a_terminal;
mod false_guests;
mod false_hosts;
mod playing;
mod rejoining;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdin};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use crate::SAMPLES;
use crate::support::{Home, PATIENCE};

const CODE: &str = "0123-4567-89ab-cdef";

/// Noughts and crosses, with the host to begin.
const TERMS: &str = "host free - 3 freestyle 1 .../.../...";

fn morpion() -> Home {
    SAMPLES[2].home()
}

/// A running program, with a pipe at each end.
struct Player {
    child: Child,
    input: Option<ChildStdin>,
    /// Its output and its errors.
    lines: Receiver<String>,
    said: String,
}

impl Player {
    fn start(home: &Home, args: &str) -> Player {
        let (output, writer) = std::io::pipe().unwrap();
        let mut command = home.command(args);
        command
            .stdin(std::process::Stdio::piped())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer);
        let mut child = command.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        Player {
            input: child.stdin.take(),
            child,
            lines,
            said: String::new(),
        }
    }

    /// A host, and what follows `--join` in its line.
    fn host(home: &Home, args: &str) -> (Player, String) {
        let mut host = Player::start(home, &format!("--host 0 --name Ada {args}"));
        let invitation = host.invitation();
        (host, invitation)
    }

    fn guest(home: &Home, invitation: &str) -> Player {
        let mut guest = Player::start(home, &format!("--join {invitation} --name Bob"));
        guest.sees("Ada is here.");
        guest
    }

    /// A host and its guest, who share one home.
    fn pair(home: &Home, args: &str) -> (Player, Player) {
        let (mut host, invitation) = Player::host(home, args);
        let guest = Player::guest(home, &invitation);
        host.sees("Bob has joined.");
        (host, guest)
    }

    fn invitation(&mut self) -> String {
        self.sees("--join ").rsplit(' ').next().unwrap().to_owned()
    }

    fn types(&mut self, lines: &str) -> &mut Player {
        writeln!(self.input.as_mut().unwrap(), "{lines}").unwrap();
        self
    }

    /// Reads on to the next line that holds a text, and gives that line.
    #[track_caller]
    fn sees(&mut self, text: &str) -> String {
        loop {
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                panic!("no {text:?} after:\n{}", self.said);
            };
            self.said += &format!("{line}\n");
            if line.contains(text) {
                return line;
            }
        }
    }

    /// Ends its input, and gives its status and all that it has said.
    #[track_caller]
    fn finish(mut self) -> (i32, String) {
        self.input = None;
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => self.said += &format!("{line}\n"),
                Err(RecvTimeoutError::Timeout) => panic!("it does not end:\n{}", self.said),
                Err(RecvTimeoutError::Disconnected) => {
                    return (
                        self.child.wait().unwrap().code().unwrap(),
                        self.said.clone(),
                    );
                }
            }
        }
    }

    /// The game as it stands, as `--show --json` reads it from a file that the player saves.
    #[track_caller]
    fn game(&mut self, home: &Home) -> serde_json::Value {
        self.types("save game.pgn").sees("Saved to");
        home.json("-t game.pgn --show")
    }
}

/// As `kill -9` does.
impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The other end, played by the test from docs/network.md.
struct Peer(BufReader<TcpStream>);

impl Peer {
    fn on(stream: TcpStream) -> Peer {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Peer(BufReader::new(stream))
    }

    fn call(invitation: &str) -> Peer {
        Peer::on(TcpStream::connect(invitation.split('/').next().unwrap()).unwrap())
    }

    fn greeting(invitation: &str) -> Peer {
        let mut peer = Peer::call(invitation);
        peer.send(&format!(
            "ludotheque {} 1 morpion",
            invitation.split('/').nth(1).unwrap()
        ));
        peer
    }

    /// A guest that has joined, with no entry of the log.
    fn guest(invitation: &str, name: &str) -> Peer {
        let mut peer = Peer::greeting(invitation);
        let terms = peer.expect("terms ");
        peer.send(&format!("name {name}\nhave 0 {}", digest(&[&terms])));
        peer.expect("ready ");
        peer
    }

    /// A port for a guest to call, and the invitation to it.
    fn port() -> (TcpListener, String) {
        let port = TcpListener::bind("127.0.0.1:0").unwrap();
        let invitation = format!("{}/{CODE}", port.local_addr().unwrap());
        (port, invitation)
    }

    /// A host that has taken a call and stated its terms.
    fn host(port: &TcpListener, terms: &str) -> Peer {
        let mut peer = Peer::on(port.accept().unwrap().0);
        assert_eq!(peer.expect("ludotheque "), format!("{CODE} 1 morpion"));
        peer.send(&format!("terms {terms}\nname Ada"));
        peer
    }

    fn send(&mut self, lines: &str) {
        // The program may rightly have hung up.
        let _ = self.0.get_mut().write_all(format!("{lines}\n").as_bytes());
    }

    /// Reads on to the next line that starts so, and gives the rest of it.
    #[track_caller]
    fn expect(&mut self, start: &str) -> String {
        let mut passed = Vec::new();
        while let Some(line) = self.next_line() {
            match line.strip_prefix(start) {
                Some(rest) => return rest.to_owned(),
                None if line == "ping" => self.send("pong"),
                None => passed.push(line),
            }
        }
        panic!("no {start:?} after {passed:?}");
    }

    /// `None` once the program has hung up.
    fn next_line(&mut self) -> Option<String> {
        match self.0.by_ref().lines().next()? {
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionReset => None,
            line => Some(line.unwrap()),
        }
    }
}

fn digest(lines: &[&str]) -> String {
    sha1_smol::Sha1::from(lines.join("\n") + "\n")
        .digest()
        .to_string()
}
