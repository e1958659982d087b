//! What all the programs do alike, from the command line to the exit status.

use std::ffi::OsString;
use std::process::ExitCode;

use serde_json::json;

use super::args::Args;
use super::invocation::Invocation;
use super::manual::{Manual, Section};
use super::options::{ASCII, COLOR, HELP, JSON, LANG, PRINT, RULES, SEED, THEME, VERSION};
use super::subcommand::{CommandLine, Subcommand};
use super::{display, install};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::terminal::console::{self, Console};
use crate::terminal::style::{DisplayOptions, Line};

/// Does what a command line asks. `arguments` are those that follow the program's name.
pub(crate) fn run(
    mut program: CommandLine,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> ExitCode {
    program.manual.sections.push(Section {
        title: Phrase::new("In every game", "Dans tous les jeux"),
        options: vec![
            SEED, LANG, COLOR, THEME, ASCII, JSON, RULES, HELP, VERSION, PRINT,
        ],
    });
    let words: Vec<OsString> = spell_out_help(arguments.into_iter().map(Into::into).collect());
    let mut console: Console = Console {
        program: program.manual.name,
        display: guess_display(&words),
    };
    let outcome: Result<(), Failure> = invoke(&program.manual, &words, &mut console)
        .and_then(|invocation| dispatch(&program, &invocation));
    let Err(failure) = outcome else {
        return ExitCode::SUCCESS;
    };
    let (lang, cause): (Lang, String) = (console.lang(), failure.localize(console.lang()));
    match failure {
        Failure::Usage(_) => console.warn(&format!("{cause}\n{}", see_help(lang, console.program))),
        Failure::Trouble(_) => console.warn(&cause),
        Failure::PipeClosed => {}
    }
    ExitCode::from(failure.status())
}

fn dispatch(program: &CommandLine, invocation: &Invocation) -> Result<(), Failure> {
    // The commands by which a program describes itself win over any other, and refuse nothing.
    let [help, version, print]: [Subcommand; 3] = [
        Subcommand::new(HELP, help).taking(&[JSON]),
        Subcommand::new(VERSION, version).taking(&[JSON]),
        Subcommand::new(PRINT, printout),
    ];
    let is_asked = |command: &&Subcommand| {
        command
            .option
            .is_some_and(|option| invocation.args.has(&option))
    };
    let command: &Subcommand = match [&help, &version, &program.rules, &print]
        .into_iter()
        .find(is_asked)
    {
        Some(description) => description,
        None => {
            let command: &Subcommand = program.choose(&invocation.args)?;
            invocation.jobs()?;
            (program.check)(invocation)?;
            command
        }
    };
    command.note_unused(invocation);
    command.run(invocation)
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
        ..DisplayOptions::default()
    }
}

fn invoke(
    manual: &Manual,
    words: &[OsString],
    console: &mut Console,
) -> Result<Invocation, Failure> {
    let args: Args = Args::parse(manual, words)?;
    console.display = display::choose(&args, console)?;
    let seed: u64 = args
        .number(&SEED, 0..=u64::MAX)?
        .unwrap_or_else(rand::random);
    Ok(Invocation {
        args,
        console: *console,
        seed,
    })
}

#[derive(Clone, Copy)]
enum Printout {
    ManualPage,
    Bash,
    Zsh,
}

fn help(invocation: &Invocation) -> Result<(), Failure> {
    invocation.print_text(&invocation.args.manual.help(invocation.console.lang()))
}

fn version(invocation: &Invocation) -> Result<(), Failure> {
    let (name, version): (&str, &str) = (invocation.console.program, env!("CARGO_PKG_VERSION"));
    let line: Line = Line::from(format!("{name} (Ludothèque) {version}"));
    invocation.report(&json!({ "name": name, "version": version }), &[line])
}

fn printout(invocation: &Invocation) -> Result<(), Failure> {
    let (args, lang): (&Args, Lang) = (&invocation.args, invocation.console.lang());
    console::write_out(&match args.choice(
        &PRINT,
        &[Printout::ManualPage, Printout::Bash, Printout::Zsh],
    )? {
        Some(Printout::Bash) => install::bash_completion(&args.manual),
        Some(Printout::Zsh) => install::zsh_completion(&args.manual, lang),
        Some(Printout::ManualPage) | None => install::manual_page(&args.manual, lang),
    })
}

messages! {
    see_help(program: &str) => "Try \"{program} --help\".", "Essayez « {program} --help ».";
}
