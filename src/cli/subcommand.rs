//! A program's table of commands, each with the options that it takes.

use super::args::Args;
use super::invocation::Invocation;
use super::manual::{Manual, Opt};
use super::options::{ASCII, COLOR, JSON, LANG, NOTATION, THEME, TUI};
use crate::error::Failure;
use crate::i18n::messages;

pub(crate) type Run = fn(&Invocation) -> Result<(), Failure>;

/// One thing that a program can be asked to do: play, `--show`, `--match`.
pub(crate) struct Subcommand {
    /// The option that asks for it; `None` for what the program does by default.
    pub(super) option: Option<Opt>,
    run: Run,
    /// What it does with `--tui`, if it has a form on the full screen.
    on_screen: Option<Run>,
    takes: Vec<Opt>,
    refuses: Vec<Opt>,
    /// It cannot run without one of these, if there are any.
    needs: Vec<Opt>,
}

impl Subcommand {
    pub(crate) fn new(option: Opt, run: Run) -> Subcommand {
        Subcommand {
            option: Some(option),
            ..Subcommand::by_default(run)
        }
    }

    pub(crate) fn by_default(run: Run) -> Subcommand {
        Subcommand {
            option: None,
            run,
            on_screen: None,
            takes: Vec::new(),
            refuses: Vec::new(),
            needs: Vec::new(),
        }
    }

    /// Adds options that it obeys. Any other gets a note, unless it is refused.
    pub(crate) fn taking(mut self, options: &[Opt]) -> Subcommand {
        self.takes.extend(options);
        self
    }

    /// Adds options that are bad usage with it. An option that a release accepted must not be one.
    pub(crate) fn refusing(mut self, options: &[Opt]) -> Subcommand {
        self.refuses.extend(options);
        self
    }

    /// It takes these options, and must be given one of them.
    pub(crate) fn needing(mut self, options: &[Opt]) -> Subcommand {
        self.needs.extend(options);
        self.taking(options)
    }

    pub(crate) fn or_on_screen(mut self, run: Run) -> Subcommand {
        self.on_screen = Some(run);
        self.taking(&[TUI])
    }

    pub(super) fn run(&self, invocation: &Invocation) -> Result<(), Failure> {
        match self.on_screen.filter(|_| invocation.args.has(&TUI)) {
            Some(run) => invocation
                .args
                .excludes(&TUI, &[JSON])
                .and_then(|()| run(invocation)),
            None => (self.run)(invocation),
        }
    }

    fn obeys(&self, option: &Opt) -> bool {
        self.option.as_ref() == Some(option)
            || self.takes.contains(option)
            || [LANG, COLOR, THEME, ASCII, NOTATION].contains(option)
    }

    /// Says which of the options given it will not obey.
    pub(super) fn note_unused(&self, invocation: &Invocation) {
        let Invocation { args, console, .. } = invocation;
        for option in args
            .manual
            .options()
            .filter(|option| args.has(option) && !self.obeys(option))
        {
            console.warn(&match self.option {
                Some(command) => no_effect_with(console.lang(), &option.flag(), &command.flag()),
                None => no_effect_in_a_game(console.lang(), &option.flag()),
            });
        }
    }
}

/// All that a program's command line can say.
pub(crate) struct CommandLine {
    pub(crate) manual: Manual,
    /// One of them is the default.
    pub(crate) subcommands: Vec<Subcommand>,
    /// What `--rules` prints, and the options that choose the variant there.
    pub(crate) rules: Subcommand,
    /// Options that every command refuses unless it takes them.
    pub(crate) strict: Vec<Opt>,
    /// Options that contradict others, under any command.
    pub(crate) clashes: Vec<(Opt, Vec<Opt>)>,
    /// Checks the values of options, even those that the command will not use.
    pub(crate) check: Run,
}

impl CommandLine {
    /// Has the program do this when no command is asked for.
    pub(crate) fn set_default(&mut self, command: Subcommand) {
        self.subcommands.retain(|own| own.option.is_some());
        self.subcommands.push(Subcommand {
            option: None,
            ..command
        });
    }

    /// The command that is asked for, unless its options are bad usage.
    pub(super) fn choose(&self, args: &Args) -> Result<&Subcommand, Failure> {
        // `--tui` is a command in some programs, unless it only says where another is shown.
        let is_shown_on_screen = |command: &Subcommand| {
            command.on_screen.is_some() && command.option.is_some_and(|option| args.has(&option))
        };
        let takes_tui: bool = self.subcommands.iter().any(is_shown_on_screen);
        let options: Vec<Opt> = self
            .subcommands
            .iter()
            .filter_map(|command| command.option)
            .filter(|&option| !(takes_tui && option == TUI))
            .collect();
        args.at_most_one(&options)?;
        let asked: Option<Opt> = options.into_iter().find(|option| args.has(option));
        let command: &Subcommand = self
            .subcommands
            .iter()
            .find(|command| command.option == asked)
            .expect("a program has a default command");
        let refused = command
            .refuses
            .iter()
            .chain(&self.strict)
            .filter(|option| !command.obeys(option));
        for option in refused {
            match asked {
                Some(asked) => args.excludes(&asked, &[*option])?,
                None => args.requires_one_of(option, &self.takers_of(option))?,
            }
        }
        for (option, others) in &self.clashes {
            args.excludes(option, others)?;
        }
        if let Some(asked) = asked.filter(|_| !command.needs.is_empty()) {
            args.requires_one_of(&asked, &command.needs)?;
        }
        Ok(command)
    }

    fn takers_of(&self, option: &Opt) -> Vec<Opt> {
        let takers = self
            .subcommands
            .iter()
            .filter(|command| command.obeys(option));
        takers.filter_map(|command| command.option).collect()
    }
}

messages! {
    no_effect_with(option: &str, other: &str) =>
        "note: {option} has no effect with {other}", "remarque : {option} est sans effet avec {other}";
    no_effect_in_a_game(option: &str) =>
        "note: {option} has no effect in a game", "remarque : {option} est sans effet dans une partie";
}
