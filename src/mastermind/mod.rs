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

mod code;
mod errors;
mod rules;
mod solver;

pub use code::{Attempt, Code, Pegs};
pub use rules::{CodeError, PegsError, Rules, RulesError};
pub use solver::{Advice, Evaluation, Solver, SolverError, Strategy};
