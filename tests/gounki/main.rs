//! Gounki, through the library and as a program.

#[path = "../support/mod.rs"]
mod support;

mod files;
mod program;
mod rules;
mod search;
mod tables;
mod terminal;
mod tutorial;
