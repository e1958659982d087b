//! What all five programs do alike, from the command line to the exit status.

use std::ffi::OsString;
use std::io;
use std::num::NonZero;
use std::process::ExitCode;

use super::args::Args;
use super::install;
use super::manual::{Manual, Section};
use super::options::{ASCII, COLOR, HELP, JOBS, JSON, LANG, PRINT, RULES, SEED, VERSION};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::terminal::console::{self, Console};
use crate::terminal::style::{DisplayOptions, Line};
use crate::threads::MAX_THREADS;

/// A program that has been started: its options, and where its words go.
#[derive(Debug)]
pub(crate) struct Invocation {
    pub(crate) args: Args,
    pub(crate) console: Console,
    /// That of `--seed`, or a fresh one.
    pub(crate) seed: u64,
}

impl Invocation {
    /// The cores that `--jobs` allows.
    pub(crate) fn jobs(&self) -> Result<usize, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(self
            .args
            .number(&JOBS, 1..=MAX_THREADS)?
            .unwrap_or_else(cores))
    }

    pub(crate) fn wants_json(&self) -> bool {
        self.args.has(&JSON)
    }

    /// Prints the result of a command, as `--json` asks or else for a person.
    pub(crate) fn report(&self, json: &serde_json::Value, lines: &[Line]) -> Result<(), Failure> {
        if self.wants_json() {
            self.console.json(json)
        } else {
            self.console.print(lines)
        }
    }
}

/// Reads the command line, answers `--help`, `--version` and `--rules`, or else runs `body`.
pub(crate) fn run(
    mut manual: Manual,
    rules: impl FnOnce(&Invocation) -> Result<Vec<Line>, Failure>,
    body: impl FnOnce(&Invocation) -> Result<(), Failure>,
) -> ExitCode {
    manual.sections.push(Section {
        title: Phrase::new("In every game", "Dans tous les jeux"),
        options: vec![SEED, LANG, COLOR, ASCII, JSON, RULES, HELP, VERSION, PRINT],
    });
    let words: Vec<OsString> = spell_out_help(std::env::args_os().skip(1).collect());
    let mut console: Console = Console {
        program: manual.name,
        display: guess_display(&words),
    };
    let outcome: Result<(), Failure> =
        invoke(&manual, &words, &mut console).and_then(|invocation| {
            match self_description(&manual, &invocation, rules)? {
                Described::Yes => Ok(()),
                Described::No => body(&invocation),
            }
        });
    let Err(failure) = outcome else {
        return ExitCode::SUCCESS;
    };
    let (lang, cause): (Lang, String) = (console.lang(), failure.localize(console.lang()));
    match failure {
        Failure::Usage(_) => console.warn(&format!("{cause}\n{}", see_help(lang, manual.name))),
        Failure::Trouble(_) => console.warn(&cause),
        Failure::PipeClosed => {}
    }
    ExitCode::from(failure.status())
}

/// `-h` chooses a heuristic when it has a value, and asks for help when it has none.
fn spell_out_help(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_value = |word: &OsString| !matches!(word.as_encoded_bytes(), [b'-', next, ..] if !next.is_ascii_digit());
    for place in 0..words.len() {
        if words[place] == "-help"
            || (words[place] == "-h" && !words.get(place + 1).is_some_and(is_value))
        {
            words[place] = OsString::from("--help");
        }
    }
    words
}

/// The look for an error in the command line itself, which cannot be parsed to find out.
fn guess_display(words: &[OsString]) -> DisplayOptions {
    let asks = |name: &str| {
        words
            .windows(2)
            .any(|pair| pair[0] == "--lang" && pair[1] == name)
            || words.iter().any(|word| *word == *format!("--lang={name}"))
    };
    let lang: Lang = match (asks("en"), asks("fr")) {
        (true, _) => Lang::En,
        (_, true) => Lang::Fr,
        _ => Lang::of_locale(),
    };
    DisplayOptions {
        lang,
        ascii: words.iter().any(|word| word == "--ascii"),
        color: false,
    }
}

fn invoke(
    manual: &Manual,
    words: &[OsString],
    console: &mut Console,
) -> Result<Invocation, Failure> {
    let args: Args = Args::parse(manual, words)?;
    let by_terminal =
        || anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    console.display = DisplayOptions {
        lang: args
            .choice(&LANG, &[Lang::En, Lang::Fr])?
            .unwrap_or(console.lang()),
        ascii: args.has(&ASCII),
        color: args
            .choice(&COLOR, &[None, Some(true), Some(false)])?
            .flatten()
            .unwrap_or_else(by_terminal),
    };
    let seed: u64 = args
        .number(&SEED, 0..=u64::MAX)?
        .unwrap_or_else(rand::random);
    Ok(Invocation {
        args,
        console: *console,
        seed,
    })
}

enum Described {
    Yes,
    No,
}

#[derive(Clone, Copy)]
enum Printout {
    ManualPage,
    Bash,
    Zsh,
}

/// Answers the options by which a program describes itself.
fn self_description(
    manual: &Manual,
    invocation: &Invocation,
    rules: impl FnOnce(&Invocation) -> Result<Vec<Line>, Failure>,
) -> Result<Described, Failure> {
    let Invocation { args, console, .. } = invocation;
    let as_text = |lines: Vec<Line>| {
        let text: Vec<String> = lines.iter().map(Line::to_string).collect();
        invocation.report(&serde_json::json!({ "text": text }), &lines)
    };
    if args.has(&HELP) {
        as_text(manual.help(console.lang()))?;
    } else if args.has(&VERSION) {
        let version: &str = env!("CARGO_PKG_VERSION");
        let line: Line = Line::from(format!("{} (Ludothèque) {version}", manual.name));
        invocation.report(
            &serde_json::json!({ "name": manual.name, "version": version }),
            &[line],
        )?;
    } else if args.has(&RULES) {
        as_text(rules(invocation)?)?;
    } else if let Some(printout) = args.choice(
        &PRINT,
        &[Printout::ManualPage, Printout::Bash, Printout::Zsh],
    )? {
        console::write_out(&match printout {
            Printout::ManualPage => install::manual_page(manual, console.lang()),
            Printout::Bash => install::bash_completion(manual),
            Printout::Zsh => install::zsh_completion(manual, console.lang()),
        })?;
    } else {
        return Ok(Described::No);
    }
    Ok(Described::Yes)
}

messages! {
    see_help(program: &str) => "Try \"{program} --help\".", "Essayez « {program} --help ».";
}
