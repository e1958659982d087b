//! Numbers as each language writes them.

use super::Lang;

pub(crate) fn decimal(lang: Lang, number: f64, places: usize) -> String {
    format!("{number:.places$}").replace('.', lang.pick(".", ","))
}

/// A chance in percent, which is 0 or 100 only when it is certain.
pub(crate) fn percent(lang: Lang, chance: f64, places: usize) -> String {
    let least: f64 = if chance == 0.0 || chance == 1.0 {
        0.0
    } else {
        0.1_f64.powi(places as i32)
    };
    decimal(lang, (100.0 * chance).clamp(least, 100.0 - least), places) + lang.pick("%", " %")
}
