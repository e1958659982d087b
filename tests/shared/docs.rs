//! The commands that the docs show are run, and their pictures are compared with the real output.

use std::path::{Path, PathBuf};

use crate::support::{Home, Output};
use crate::{LAUNCHER, PROGRAMS};

/// The most that each size of job is given, so that every command can run to its end.
const SMALL_JOBS: [(&str, u64); 12] = [
    ("--match ", 2),
    ("--learn ", 2),
    ("--train ", 20),
    ("--build-endgames ", 4),
    ("--perft ", 4),
    ("--solve ", 3),
    ("--generate ", 1),
    ("--time ", 2),
    ("time=", 2),
    ("nodes=", 500),
    ("depth=", 3),
    ("--pace ", 0),
];

fn shortened(command: &str) -> String {
    SMALL_JOBS
        .iter()
        .fold(command.to_owned(), |command, (option, most)| {
            let mut parts = command.split(option);
            let start = parts.next().unwrap().to_owned();
            parts.fold(start, |done, part| {
                let rest = part.trim_start_matches(|letter: char| letter.is_ascii_digit());
                let size = part[..part.len() - rest.len()]
                    .parse()
                    .map_or(String::new(), |size: u64| size.min(*most).to_string());
                format!("{done}{option}{size}{rest}")
            })
        })
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = std::fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    docs.chain([root.join("README.md")]).collect()
}

/// A folder as `make all` leaves it.
fn checkout() -> Home {
    let home = Home::new("sh");
    for program in PROGRAMS.into_iter().chain([LAUNCHER]) {
        std::os::unix::fs::symlink(program, home.path(program.rsplit('/').next().unwrap()))
            .unwrap();
    }
    std::os::unix::fs::symlink("morpion", home.path("pbrain-ludotheque")).unwrap();
    home
}

/// The command lines of a page, from its code blocks and its inline code.
fn commands(page: &str) -> Vec<String> {
    let page = page.replace("\\\n", " ");
    let lines = page.lines().map(|line| {
        line.trim_start_matches([' ', '$'])
            .trim_start_matches("make deps all && ")
    });
    let spans = page
        .lines()
        .flat_map(|line| line.split('`').skip(1).step_by(2));
    let is_ours = |command: &&str| {
        PROGRAMS.iter().chain([&LAUNCHER]).any(|program| {
            command.split(' ').next() == Some(&format!("./{}", program.rsplit('/').next().unwrap()))
        })
    };
    lines
        .chain(spans)
        .filter(is_ours)
        .map(str::to_owned)
        .collect()
}

#[test]
fn every_command_of_the_docs_runs_to_its_end() {
    let mut count = 0;
    for page in pages() {
        let home = checkout();
        for command in commands(&std::fs::read_to_string(&page).unwrap()) {
            let mut shell = home.other("sh");
            shell.args(["-c", &shortened(&command)]);
            let Output {
                status,
                stderr: errors,
                ..
            } = Output::of(shell, "");
            // The reader brings their own files, peers, saved games and terminal.
            let lacks_something = ["no such file", "no unfinished game", "needs a terminal"]
                .iter()
                .any(|cause| errors.contains(cause));
            assert!(
                status == 0 || (status == 1 && lacks_something),
                "{}: {command}\n{errors}",
                page.display()
            );
            count += 1;
        }
    }
    assert!(count > 30, "only {count} commands were found");
}

#[test]
fn every_picture_of_the_docs_is_real() {
    let trimmed = |text: &str| {
        text.lines()
            .map(str::trim_end)
            .collect::<Vec<_>>()
            .join("\n")
            .trim_matches('\n')
            .to_owned()
    };
    let mut count = 0;
    for page in pages() {
        let (home, text) = (checkout(), std::fs::read_to_string(&page).unwrap());
        for block in text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
        {
            for exchange in block.split("\n$ ").skip(1) {
                let (command, picture) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let mut shell = home.other("sh");
                shell.args(["-c", command]);
                assert_eq!(
                    trimmed(&Output::of(shell, "").stdout),
                    trimmed(picture),
                    "{}: {command}",
                    page.display()
                );
                count += 1;
            }
        }
    }
    assert!(count >= 5, "only {count} pictures were found");
}

#[test]
fn every_link_of_the_docs_leads_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                link.starts_with("http") || page.with_file_name(link).exists(),
                "{}: {link}",
                page.display()
            );
        }
    }
}
