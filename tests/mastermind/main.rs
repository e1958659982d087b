//! Mastermind, through the library and through the program.

mod oracle;
mod rules;
mod solver;
