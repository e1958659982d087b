//! The command line: the table of options and commands, help, manual pages and completions.

pub(crate) mod args;
pub(crate) mod bench;
pub(crate) mod display;
pub(crate) mod install;
pub(crate) mod invocation;
pub(crate) mod manual;
pub(crate) mod options;
pub(crate) mod program;
pub(crate) mod subcommand;
