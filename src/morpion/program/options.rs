//! The options that choose the variant.

use crate::cli::args::Args;
use crate::cli::manual::{Opt, Value};
use crate::error::{Failure, Message};
use crate::morpion::rules::variant::{Rule, Variant, VariantError};

pub(crate) const SIZE: Opt = Opt::new(
    "size",
    Value::Often("N", &["3", "15", "19"]),
    "rows and columns, 3 to 26 (default 3; 19 is five in a row)",
    "lignes et colonnes, de 3 à 26 (3 par défaut ; sur 19, on aligne cinq pions)",
);

pub(crate) const CONNECT: Opt = Opt::new(
    "connect",
    Value::Named("K"),
    "stones in a winning line (default: the size, at most 5)",
    "pions à aligner (par défaut la taille, au plus 5)",
);

pub(crate) const RULE: Opt = Opt::new(
    "rule",
    Value::OneOf(&Rule::NAMES),
    "a longer line wins (freestyle, the default) or not (exact); renju forbids some points to X, on 15x15 by default",
    "un alignement plus long gagne (freestyle, par défaut) ou non (exact) ; renju interdit certaines cases à X, sur 15x15 par défaut",
);

/// The variant that the options ask for. Without `--size`, the board is that of `fallback`,
/// or renju's own.
pub(crate) fn variant(args: &Args, fallback: Variant) -> Result<Variant, Failure> {
    let refuse = |error: VariantError| Failure::Usage(Message::of(error));
    let rule: Rule = rule(args)?.unwrap_or_default();
    let mut variant: Variant = match args.number(&SIZE, Variant::SIZES)? {
        Some(size) => Variant::new(size).map_err(refuse)?,
        None if rule == Rule::Renju => Variant::RENJU,
        None => fallback,
    };
    if let Some(connect) = connect(args)? {
        variant = variant.with_connect(connect).map_err(refuse)?;
    }
    variant.try_rule(rule).map_err(refuse)
}

pub(crate) fn connect(args: &Args) -> Result<Option<usize>, Failure> {
    args.number(&CONNECT, Variant::SHORTEST_LINE..=*Variant::SIZES.end())
}

pub(crate) fn rule(args: &Args) -> Result<Option<Rule>, Failure> {
    args.choice(&RULE, &Rule::ALL)
}
