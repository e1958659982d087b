//! A proof told in order, as one player would tell another.

use super::words::{list, rule_name};
use crate::demineur::rules::Spot;
use crate::demineur::solver::hint::{Proof, Reasoning};
use crate::demineur::solver::ladder::deduction::{Argument, Clue, Deduction, Rule, need_of};
use crate::i18n::{Lang, messages, sentence};

/// "1-2", or "reduction, then 1-2".
pub(super) fn title(lang: Lang, proof: &Proof) -> String {
    let name: &str = rule_name(lang, proof.rule());
    match proof.hardest_step() {
        Some(step) if step.is_reduced() && step.rule != Rule::BombCount => {
            reduction_then(lang, name)
        }
        Some(step) if step.rule == Rule::SingleNumber && proof.numbers.len() > 1 => {
            in_steps(lang, name, proof.numbers.len())
        }
        _ => name.to_owned(),
    }
}

pub(super) fn tell(lang: Lang, proof: &Proof) -> String {
    let chain: &[Deduction] = match &proof.reasoning {
        Reasoning::Ladder(chain) => chain,
        Reasoning::Exact { uses_total: true } if proof.is_of_bomb() => {
            return needed_by_the_total(lang);
        }
        Reasoning::Exact { .. } if proof.is_of_bomb() => {
            return needed_by_numbers(lang, &list(lang, &proof.numbers));
        }
        Reasoning::Exact { uses_total: true } if proof.numbers.is_empty() => {
            return all_bombs_elsewhere(lang);
        }
        Reasoning::Exact { uses_total: true } => return against_the_total(lang),
        Reasoning::Exact { uses_total: false } => {
            return against_numbers(lang, &list(lang, &proof.numbers));
        }
    };
    let is_full = |step: &&Deduction| matches!(step.argument, Argument::Full(_));
    let full: Vec<&Deduction> = chain.iter().take_while(is_full).collect();
    let mut clauses: Vec<String> =
        Vec::from_iter((!full.is_empty()).then(|| tell_full(lang, &full)));
    for (rank, step) in chain.iter().enumerate().skip(full.len()) {
        clauses.extend(tell_step(lang, step, &chain[..rank]));
    }
    let sentences: Vec<String> = clauses.iter().map(|clause| sentence(clause)).collect();
    sentences.join(" ")
}

/// Numbers that have only as many hidden cells as bombs are told in one breath.
fn tell_full(lang: Lang, steps: &[&Deduction]) -> String {
    let clues: Vec<&Clue> = steps.iter().flat_map(|step| step.clues()).collect();
    let mut bombs: Vec<Spot> = steps.iter().flat_map(|step| step.bombs.clone()).collect();
    bombs.sort_unstable();
    bombs.dedup();
    let (numbers, bombs): (String, String) =
        (named(lang, clues.iter().copied()), are_bombs(lang, &bombs));
    match clues[..] {
        [Clue { number: 1, .. }] => touches_one(lang, &numbers, &bombs),
        [only] => touches_few(lang, &numbers, only.number, &bombs),
        _ => each_is_full(lang, &numbers, &bombs),
    }
}

fn tell_step(lang: Lang, step: &Deduction, before: &[Deduction]) -> Vec<String> {
    let (bombs, safe): (String, String) =
        (are_bombs(lang, &step.bombs), are_safe(lang, &step.safe));
    let reduced = step.clues().filter(|clue| !clue.bombs.is_empty());
    let needs = reduced.map(|clue| needs(lang, &named(lang, [clue]), clue.need()));
    let reduction: Option<String> = step
        .is_reduced()
        .then(|| less_the_bombs(lang, &list(lang, needs)));
    match &step.argument {
        Argument::Full(_) => vec![tell_full(lang, &[step])],
        Argument::Satisfied(clue) => {
            let is_told = |bomb: &&Spot| before.iter().any(|earlier| earlier.bombs.contains(bomb));
            let wording: fn(Lang, &str, &str) -> String =
                match clue.bombs.iter().filter(is_told).count() {
                    _ if clue.number == 0 => touches_no_bomb,
                    0 if clue.number == 1 => mark_satisfies,
                    0 => marks_satisfy,
                    told if told == clue.number => that_satisfies,
                    _ => that_and_marks_satisfy,
                };
            vec![wording(lang, &named(lang, [clue]), &safe)]
        }
        Argument::Comparison { more, less } => reduction
            .into_iter()
            .chain(tell_comparison(lang, step, more, less))
            .collect(),
        Argument::Wall(clues) => {
            let (first, last): (Spot, Spot) = (clues[0].spot, clues[clues.len() - 1].spot);
            let faced: u8 = if step.rule == Rule::OneTwoOne { 1 } else { 2 };
            let wall: String = along_a_wall(
                lang,
                first,
                last,
                rule_name(lang, Some(step.rule)),
                faced,
                &bombs,
            );
            let rest: Option<String> =
                (!step.safe.is_empty()).then(|| that_satisfies_all(lang, &safe));
            reduction.into_iter().chain([wall]).chain(rest).collect()
        }
        Argument::Count {
            clues,
            left,
            proved,
        } => {
            let numbers: String = named(lang, clues);
            vec![
                if proved.is_empty() {
                    bombs_to_find(lang, *left)
                } else {
                    less_the_bombs(lang, &bombs_to_find(lang, *left))
                },
                match (clues.len(), step.safe.is_empty()) {
                    (0, _) => all_others_safe(lang),
                    (1, false) => one_needs_all(lang, &numbers),
                    (_, false) => several_need_all(lang, &numbers),
                    (_, true) => the_rest_are_bombs(lang, need_of(clues), &bombs),
                },
            ]
        }
    }
}

fn tell_comparison(lang: Lang, step: &Deduction, more: &[Clue], less: &[Clue]) -> Vec<String> {
    let (need, shared): (usize, Vec<Spot>) = (need_of(more), step.shared_cells());
    let is_less_satisfied: bool = need_of(less) == 0;
    let mut clauses: Vec<String> = Vec::new();
    let [more, less]: [String; 2] = [more, less].map(|side| {
        if side.len() == 1 {
            return named(lang, side);
        }
        clauses.push(need_together(lang, &named(lang, side), need_of(side)));
        that_group(lang)
    });
    let (bombs, safe): (String, String) =
        (are_bombs(lang, &step.bombs), are_safe(lang, &step.safe));
    match step.bombs.len() {
        0 if step.rule == Rule::Hole => clauses.push(flanks(lang, &more, &less, &safe)),
        0 => clauses.push(match (need, &shared[..]) {
            (1, &[one, other]) => in_one_of_two(lang, &more, one, other, &less, &safe),
            _ => lies_within(
                lang,
                &more,
                need,
                lang.plural(need),
                &list(lang, &shared),
                &less,
                &safe,
            ),
        }),
        excess if is_less_satisfied => clauses.push(leaves_just(
            lang,
            &are_safe(lang, &shared),
            &more,
            excess,
            lang.plural(excess),
            &bombs,
        )),
        excess => {
            clauses.push(needs_more(
                lang,
                &more,
                &less,
                excess,
                lang.plural(excess),
                &bombs,
            ));
            clauses.extend(
                (!step.safe.is_empty())
                    .then(|| shared_cells_satisfy(lang, &list(lang, &shared), &less, &safe)),
            );
        }
    }
    clauses
}

/// "the 1 at 2 3 and the 2 at 2 4".
fn named<'a>(lang: Lang, clues: impl IntoIterator<Item = &'a Clue>) -> String {
    list(
        lang,
        clues
            .into_iter()
            .map(|clue| the_number(lang, clue.number, clue.spot)),
    )
}

fn are_bombs(lang: Lang, cells: &[Spot]) -> String {
    match cells {
        [cell] => one_bomb(lang, *cell),
        _ => several_bombs(lang, &list(lang, cells)),
    }
}

fn are_safe(lang: Lang, cells: &[Spot]) -> String {
    match cells {
        [cell] => one_safe(lang, *cell),
        _ => several_safe(lang, &list(lang, cells)),
    }
}

messages! {
    reduction_then(name: &str) => "reduction, then {name}", "réduction, puis {name}";
    in_steps(name: &str, steps: usize) => "{name}, in {steps} steps", "{name}, en {steps} temps";
    the_number(number: usize, spot: Spot) => "the {number} at {spot}", "le {number} en {spot}";
    that_group() => "that group", "ce groupe";
    one_bomb(cell: Spot) => "{cell} is a bomb", "{cell} est une bombe";
    several_bombs(cells: &str) => "{cells} are bombs", "{cells} sont des bombes";
    one_safe(cell: Spot) => "{cell} is safe", "{cell} est sûre";
    several_safe(cells: &str) => "{cells} are safe", "{cells} sont sûres";

    touches_one(number: &str, bombs: &str) =>
        "{number} touches one hidden cell, so {bombs}", "{number} ne touche qu'une case cachée, donc {bombs}";
    touches_few(number: &str, cells: usize, bombs: &str) =>
        "{number} touches only {cells} hidden cells, so {bombs}", "{number} ne touche que {cells} cases cachées, donc {bombs}";
    each_is_full(numbers: &str, bombs: &str) =>
        "{numbers} touch just enough hidden cells, so {bombs}", "{numbers} touchent juste assez de cases cachées, donc {bombs}";
    touches_no_bomb(number: &str, safe: &str) => "{number} touches no bomb, so {safe}", "{number} ne touche aucune bombe, donc {safe}";
    that_satisfies(number: &str, safe: &str) => "that satisfies {number}, so {safe}", "cela satisfait {number}, donc {safe}";
    mark_satisfies(number: &str, safe: &str) =>
        "a mark that is proved right satisfies {number}, so {safe}", "une marque confirmée satisfait {number}, donc {safe}";
    marks_satisfy(number: &str, safe: &str) =>
        "marks that are proved right satisfy {number}, so {safe}", "des marques confirmées satisfont {number}, donc {safe}";
    that_and_marks_satisfy(number: &str, safe: &str) =>
        "with the other proved bombs, that satisfies {number}, so {safe}",
        "avec les autres bombes certaines, cela satisfait {number}, donc {safe}";

    needs(number: &str, need: usize) => "{number} needs {need}", "{number} en veut {need}";
    less_the_bombs(needs: &str) => "less the proved bombs, {needs}", "hors bombes certaines, {needs}";
    need_together(numbers: &str, need: usize) =>
        "{numbers} share no cell, so together they need {need}",
        "{numbers} n'ont aucune case commune : ensemble, ils en veulent {need}";
    in_one_of_two(inner: &str, one: Spot, other: Spot, outer: &str, safe: &str) =>
        "{inner} has a bomb in {one} or {other}; both touch {outer}, which is then satisfied, so {safe}",
        "{inner} a une bombe en {one} ou en {other} ; les deux touchent {outer}, ainsi satisfait, donc {safe}";
    lies_within(inner: &str, need: usize, s: &str, cells: &str, outer: &str, safe: &str) =>
        "{inner} has {need} bomb{s} among {cells}; all touch {outer}, which is then satisfied, so {safe}",
        "{inner} a {need} bombe{s} parmi {cells} ; toutes ces cases touchent {outer}, ainsi satisfait, donc {safe}";
    flanks(outside: &str, inside: &str, safe: &str) =>
        "{outside} has its bomb on one side or the other of {inside}, which is then satisfied, so {safe}",
        "{outside} a sa bombe d'un côté ou de l'autre du trou, ce qui satisfait {inside}, donc {safe}";
    leaves_just(safe: &str, number: &str, cells: usize, s: &str, bombs: &str) =>
        "then {safe}, which leaves {number} just {cells} cell{s}, so {bombs}",
        "alors {safe}, ce qui ne laisse que {cells} case{s} pour {number}, donc {bombs}";
    needs_more(more: &str, less: &str, excess: usize, s: &str, bombs: &str) =>
        "{more} needs {excess} more than {less} and has just {excess} cell{s} of its own, so {bombs}",
        "{more} demande {excess} bombe{s} de plus que {less} et n'a que {excess} case{s} à lui seul, donc {bombs}";
    shared_cells_satisfy(cells: &str, number: &str, safe: &str) =>
        "what they share, {cells}, then satisfies {number}, so {safe}", "ce qu'ils partagent, {cells}, satisfait alors {number}, donc {safe}";
    along_a_wall(first: Spot, last: Spot, pattern: &str, faced: u8, bombs: &str) =>
        "from {first} to {last} the wall reads {pattern}: the bombs face the {faced}s, so {bombs}",
        "de {first} à {last}, le mur donne {pattern} : les bombes font face aux {faced}, donc {bombs}";
    that_satisfies_all(safe: &str) => "that satisfies them all, so {safe}", "cela les satisfait tous, donc {safe}";

    bombs_to_find(left: usize) =>
        "the count of bombs left is {left}", "le compte des bombes restantes est {left}";
    all_others_safe() => "so every other hidden cell is safe", "toute autre case cachée est donc sûre";
    one_needs_all(number: &str) =>
        "{number} needs as many, so every cell that it does not touch is safe",
        "{number} en demande autant, donc toute case qu'il ne touche pas est sûre";
    several_need_all(numbers: &str) =>
        "{numbers} share no cell and need as many, so every cell that they do not touch is safe",
        "{numbers}, sans case commune, en demandent autant, donc toute case qu'ils ne touchent pas est sûre";
    the_rest_are_bombs(need: usize, bombs: &str) =>
        "the numbers lit hold {need}, and the rest fill all the other cells, so {bombs}",
        "les nombres en évidence en prennent {need}, et le reste remplit toutes les autres cases, donc {bombs}";

    against_numbers(numbers: &str) =>
        "A bomb there cannot fit the numbers at {numbers}.", "Une bombe y contredirait les nombres en {numbers}.";
    against_the_total() =>
        "A bomb there cannot fit both the numbers lit and the count of bombs left.",
        "Une bombe y contredirait les nombres en évidence et le compte des bombes restantes.";
    needed_by_numbers(numbers: &str) =>
        "Without a bomb there, the numbers at {numbers} cannot all be met.", "Sans bombe à cet endroit, les nombres en {numbers} se contrediraient.";
    needed_by_the_total() =>
        "Without a bomb there, no layout fits both the numbers and the count of bombs left.",
        "Sans bombe à cet endroit, aucune disposition ne respecte les nombres et le compte des bombes restantes.";
    all_bombs_elsewhere() =>
        "The count shows that every bomb is elsewhere.", "Le compte montre que toutes les bombes sont ailleurs.";
}
