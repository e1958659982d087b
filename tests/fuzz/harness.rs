//! Feeds a program changed inputs, and keeps those that make it say something new.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::mutation::mutate;
use crate::support::{Home, PATIENCE};

/// The inputs that each parser gets when `FUZZ_SECONDS` is not set.
const FEW: usize = 40;

/// How an input reaches the program.
#[derive(Clone, Copy)]
pub enum Route {
    /// As the file at this path from the home folder.
    File(&'static str),
    /// The same, with its last four bytes made the right checksum, or nothing would get past it.
    Sealed(&'static str),
    /// On standard input, without the signs that could name a file outside the home folder or an
    /// outside engine.
    Typed,
    /// On standard input.
    Requests,
    /// From a guest of `--host 0`, after the greeting, where `DIGEST` stands for that of an empty log.
    Guest,
}

/// A sound input to start from.
pub enum Seed {
    Bytes(&'static [u8]),
    /// What these arguments print, given this input.
    Printed(&'static str, &'static str),
    /// The file that these arguments write, given this input.
    Written(&'static str, &'static str, &'static str),
}

pub const fn text(text: &'static str) -> Seed {
    Seed::Bytes(text.as_bytes())
}

/// Fails if an input makes `program args` panic, die or hang.
pub fn fuzz(program: &str, args: &str, route: Route, seeds: &[Seed]) {
    let budget = std::env::var("FUZZ_SECONDS")
        .ok()
        .map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let mut rng = SmallRng::seed_from_u64(budget.map_or(1, |_| rand::random()));
    let mut corpus: Vec<Vec<u8>> = seeds.iter().map(|seed| seed.bytes(program)).collect();
    let home = Home::new(program);
    let mut answers = HashSet::new();
    for seed in &corpus {
        let (status, said) = run(&home, args, route, seed);
        assert_eq!(status, 0, "a seed is refused: {said}");
    }

    let (started, mut count) = (Instant::now(), 0);
    while budget.map_or(count < FEW, |budget| started.elapsed() < budget) {
        let [one, other] = [(); 2].map(|()| corpus.choose(&mut rng).unwrap());
        let input = mutate(one, other, &mut rng);
        let (status, said) = run(&home, args, route, &input);
        if answers.insert((status, gist(&said))) && corpus.len() < 500 {
            corpus.push(input);
        }
        count += 1;
    }
    let name = std::thread::current().name().unwrap().to_owned();
    println!("{name}: {count} inputs, {} kinds of answer", answers.len());
}

impl Seed {
    fn bytes(&self, program: &str) -> Vec<u8> {
        let home = Home::new(program);
        match *self {
            Seed::Bytes(bytes) => bytes.to_vec(),
            Seed::Printed(args, input) => home.run(args, input).stdout.into_bytes(),
            Seed::Written(args, input, file) => {
                home.run(args, input);
                std::fs::read(home.path(file)).unwrap()
            }
        }
    }
}

/// The exit status and standard error of one run.
fn run(home: &Home, args: &str, route: Route, input: &[u8]) -> (i32, String) {
    let mut input = input.to_vec();
    let name = match route {
        Route::File(name) => name,
        Route::Sealed(name) => {
            input.truncate(input.len().saturating_sub(4));
            input.extend(crc32fast::hash(&input).to_le_bytes());
            name
        }
        Route::Typed => {
            input.retain(|byte| !b"/:~".contains(byte));
            "stdin"
        }
        Route::Requests => "stdin",
        Route::Guest => "lines",
    };
    let _ = std::fs::remove_dir_all(home.path(".local"));
    home.write(name, &input);
    let stdin = File::open(home.path("stdin")).map_or(Stdio::null(), Stdio::from);
    let is_host = matches!(route, Route::Guest);
    let mut child = home
        .command(args)
        .stdin(if is_host { Stdio::piped() } else { stdin })
        .stdout(if is_host {
            Stdio::piped()
        } else {
            Stdio::null()
        })
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let pid = rustix::process::Pid::from_child(&child);
    let (sender, ended) = mpsc::channel();
    let lines = input.clone();
    std::thread::spawn(move || {
        if is_host {
            be_the_guest(&mut child, &lines);
        }
        sender.send(child.wait_with_output().unwrap())
    });
    let Ok(output) = ended.recv_timeout(PATIENCE) else {
        rustix::process::kill_process(pid, rustix::process::Signal::KILL).unwrap();
        fail(args, &input, "it hangs");
    };
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    match output.status.code() {
        Some(status @ 0..=2) if !said.contains("panicked") && (status == 0 || !said.is_empty()) => {
            (status, said)
        }
        _ => fail(args, &input, &format!("{}: {said}", output.status)),
    }
}

/// Joins the host that `child` is, sends it `lines`, and reads until it hangs up.
fn be_the_guest(child: &mut Child, lines: &[u8]) {
    let printed = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    let line = printed
        .map(Result::unwrap)
        .find(|line| line.contains("--join "))
        .unwrap();
    let (address, code) = line.rsplit(' ').next().unwrap().split_once('/').unwrap();
    let program = line.split(' ').next().unwrap();
    let mut link = BufReader::new(TcpStream::connect(address).unwrap());
    writeln!(link.get_mut(), "ludotheque {code} 1 {program}").unwrap();
    let mut terms = String::new();
    link.read_line(&mut terms).unwrap();
    let digest = sha1_smol::Sha1::from(terms.strip_prefix("terms ").unwrap())
        .digest()
        .to_string();
    let lines = match lines.windows(6).position(|word| word == b"DIGEST") {
        Some(place) => &[&lines[..place], digest.as_bytes(), &lines[place + 6..]].concat(),
        None => lines,
    };
    // The host may rightly hang up at any point.
    let _ = link
        .get_mut()
        .write_all(lines)
        .and_then(|()| link.get_ref().shutdown(Shutdown::Write));
    let _ = std::io::copy(&mut link, &mut std::io::sink());
}

fn fail(args: &str, input: &[u8], why: &str) -> ! {
    let kept =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fuzz-{:08x}", crc32fast::hash(input)));
    std::fs::write(&kept, input).unwrap();
    panic!("{args}, given {}: {why}", kept.display());
}

/// The last message, without what it quotes and without any word that has a digit.
fn gist(said: &str) -> String {
    let unquoted = said.lines().last().unwrap_or("").split('"').step_by(2);
    let words = unquoted.flat_map(str::split_whitespace);
    words
        .filter(|word| word.len() > 2 && word.chars().all(|letter| letter.is_ascii_lowercase()))
        .take(12)
        .collect()
}
