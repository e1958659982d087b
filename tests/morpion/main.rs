//! Morpion, through its library and as its users run it.

mod rules;
