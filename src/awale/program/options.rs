//! The option that chooses the variant.

use crate::awale::rules::variant::Rule;
use crate::cli::manual::{Opt, Value};

pub(crate) const RULE: Opt = Opt::new(
    "rule",
    Value::OneOf(&[Rule::Abapa.name(), Rule::Coursework.name()]),
    "capture as in tournaments (default), or in either row",
    "prendre comme en tournoi (par défaut), ou dans les deux rangées",
);
