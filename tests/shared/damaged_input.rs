//! Seeded damage to what the shared parsers read. Each game tries its own formats likewise.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::SAMPLES;

const SPLICES: [&str; 10] = [
    "\n",
    " ",
    "-1",
    "0",
    "99999999999999999999",
    "é",
    "\u{0}",
    "\x1b[2J",
    "=",
    ":",
];

fn damaged(text: &str, chance: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..chance.random_range(1..3) {
        let start = chance.random_range(0..bytes.len());
        let end = (start + chance.random_range(0..4)).min(bytes.len());
        let splice = match chance.random_range(0..3) {
            0 => SPLICES[chance.random_range(0..SPLICES.len())]
                .as_bytes()
                .to_vec(),
            1 => vec![chance.random()],
            _ => bytes[start / 2..start].to_vec(),
        };
        bytes.splice(start..end, splice);
    }
    bytes
}

#[test]
fn a_damaged_save_opens_or_is_kept_but_is_never_lost() {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    for sample in &SAMPLES {
        let home = sample.home();
        home.run("-p 2 --time 5", sample.input(3) + "r\n");
        let path = home.saves("save").remove(0);
        let save = std::fs::read_to_string(&path).unwrap();
        for _ in 0..60 {
            let bytes = damaged(&save, &mut chance);
            std::fs::write(&path, &bytes).unwrap();
            let output = home.run("--resume", "");
            assert!(
                matches!(output.status, 0 | 1) && !output.stderr.contains('\x1b'),
                "{bytes:?}: {}",
                output.stderr
            );
            let kept = [home.saves("save"), home.saves("damaged")].concat();
            assert!(
                kept.iter()
                    .any(|file| std::fs::read(file).unwrap() == bytes),
                "{bytes:?}"
            );
        }
    }
}

#[test]
fn a_damaged_player_plays_or_is_bad_usage() {
    let (mut chance, home) = (Xoshiro256PlusPlus::seed_from_u64(2), SAMPLES[0].home());
    for _ in 0..100 {
        let spec = String::from_utf8_lossy(&damaged("r4:time=10,nodes=5,hash=1", &mut chance))
            .replace('\0', "");
        let output = home.command("--show -b").arg(&spec).output().unwrap();
        assert!(
            matches!(output.status.code(), Some(0 | 2)) && !output.stderr.contains(&0x1b),
            "{spec:?}"
        );
    }
}

#[test]
fn an_engine_outlives_damaged_requests() {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(3);
    let requests = [
        "ucinewgame\nposition startpos moves b2-b3 g7-g6\ngo depth 1 wtime 50 btime 50\nstop\nsetoption name Ponder value false\n",
        "position fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves FeB\ngo movetime 1\nstop\n",
    ];
    for (sample, requests) in SAMPLES.iter().zip(requests) {
        let mut input: Vec<u8> = (0..400)
            .flat_map(|_| [damaged(requests, &mut chance), b"\nstop\n".to_vec()].concat())
            .collect();
        input.extend(b"isready\n");
        let output = sample.home().run("--engine -b r2", input);
        assert!(
            output.status == 0 && output.stdout.ends_with("readyok\n"),
            "{}",
            output.stderr
        );
        assert!(
            output
                .stdout
                .lines()
                .all(|line| !line.is_empty() && !line.contains('\x1b'))
        );
    }
}
