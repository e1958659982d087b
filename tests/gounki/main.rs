//! Gounki, through the library and as a program.

#[path = "../support/mod.rs"]
mod support;

mod coach;
mod files;
mod program;
mod rules;
mod screen;
mod search;
mod tables;
mod terminal;
