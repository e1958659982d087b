//! Awalé, through its library and its program.

mod rules;
