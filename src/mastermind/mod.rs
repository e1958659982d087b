//! Mastermind: find a secret row of digits from the pegs that each guess earns.
//!
//! ```
//! use ludotheque::mastermind::{Attempt, Rules, Solver, Strategy};
//!
//! let rules = Rules::default();
//! let first = Attempt::new(rules.parse("1122")?, rules.parse_pegs("1 0")?);
//! let advice = Solver::new(rules, Strategy::Knuth)?.advise(&[first])?;
//! assert_eq!(advice.candidates, 256);
//! assert_eq!(advice.guess.to_string(), "1344");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cli;
mod code;
mod errors;
mod game;
mod moves_file;
mod options;
mod reports;
mod review;
mod rules;
mod save;
mod session;
mod solver;
mod thinker;
mod view;

pub use cli::main;
pub use code::{Attempt, Code, Pegs};
pub use rules::{CodeError, PegsError, Rules, RulesError};
pub use solver::{Advice, Evaluation, Solver, SolverError, Strategy};
