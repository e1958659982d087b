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

mod coach;
mod formats;
mod messages;
mod program;
mod rules;
mod solver;
mod view;

pub(crate) use self::formats::save::KEPT_BY_THE_PERSON;
pub use self::program::{main, run};
pub use self::rules::code::{Attempt, Code, Pegs};
pub use self::rules::variant::{CodeError, PegsError, Rules, RulesError};
pub use self::solver::{Advice, Evaluation, Solver, SolverError, Strategy};

pub(crate) const LESSON_COUNT: usize = coach::lessons::LESSONS.len();
