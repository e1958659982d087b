//! Gounki, through the library and as a program.

mod rules;
mod tables;
