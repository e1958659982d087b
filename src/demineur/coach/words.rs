//! The names of the ladder's steps, and lists in a sentence.

use crate::demineur::solver::ladder::deduction::Rule;
use crate::i18n::listed;
use crate::i18n::{Lang, messages};

/// A longer list is cut short.
const MOST_NAMED: usize = 5;

/// The name of a step, or of what is left when none applies.
pub(crate) fn rule_name(lang: Lang, rule: Option<Rule>) -> &'static str {
    match rule {
        Some(Rule::SingleNumber) => lang.pick("single number", "nombre seul"),
        Some(Rule::OneOne) => "1-1",
        Some(Rule::Hole) => lang.pick("hole", "trou"),
        Some(Rule::OneTwo) => "1-2",
        Some(Rule::OneTwoOne) => "1-2-1",
        Some(Rule::OneTwoTwoOne) => "1-2-2-1",
        Some(Rule::SeveralNumbers) => lang.pick("several numbers", "plusieurs nombres"),
        Some(Rule::BombCount) => lang.pick("bomb count", "compte des bombes"),
        None => lang.pick("exact proof", "preuve exacte"),
    }
}

/// "a, b and c".
pub(crate) fn list(lang: Lang, items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if names.len() > MOST_NAMED {
        let rest: usize = names.drain(MOST_NAMED - 1..).count();
        names.push(so_many_more(lang, rest));
    }
    listed(names.iter(), lang.pick("and", "et"))
}

messages! {
    so_many_more(count: usize) => "{count} more", "{count} autres";
}
