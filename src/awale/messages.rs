//! What the board, the moves and their errors say, in English and French.

use super::rules::board::House;
use super::rules::notation::{MoveError, PositionError};
use super::rules::position::Position;
use super::rules::sowing::Sowing;
use super::rules::variant::{Ending, Rule};
use crate::game::{Game, Outcome, Side};
use crate::i18n::{Lang, Localize, Phrase, english_errors, excerpt, listed, messages};

messages! {
    not_a_house(text: &str) =>
        "\"{text}\" is not a house: expected a number from 1 to 6",
        "« {text} » n'est pas une case : il faut un nombre de 1 à 6";
    empty_house(house: &str) => "house {house} is empty", "la case {house} est vide";
    must_feed(starving: &str, house: &str, feeding: &str) =>
        "{starving} has no seeds and must be fed, but house {house} falls short: play {feeding}",
        "{starving} n'a plus de graines et doit être nourri, or la case {house} ne l'atteint pas : jouez {feeding}";
    out_of_turn(house: House, mover: &str) =>
        "{mover} is to move, and does not own house {house}", "{mover} a le trait, et ne possède pas la case {house}";
    game_over() => "the game is over", "la partie est finie";

    wrong_fields(found: usize, example: &Position) =>
        "expected 15 fields (12 houses, 2 stores, S or N) as in {example}, found {found}",
        "il faut 15 champs (12 cases, 2 greniers, S ou N) comme dans {example}, et non {found}";
    wrong_count(text: &str) =>
        "expected a number of seeds from 0 to 48, found \"{text}\"",
        "il faut un nombre de graines de 0 à 48, et non « {text} »";
    wrong_turn(text: &str) =>
        "expected S or N for the player to move, found \"{text}\"",
        "il faut S ou N pour le joueur au trait, et non « {text} »";
    wrong_total(found: usize) =>
        "impossible position: it holds {found} seeds, not 48",
        "position impossible : elle compte {found} graines au lieu de 48";

    store(seeds: u8) => "store: {seeds}", "grenier : {seeds}";
    to_move() => "to move", "au trait";

    sown(seeds: &str, last: House) => "sows {seeds} up to {last}", "sème {seeds} jusqu'en {last}";
    captured_from(seeds: u8, houses: &str) =>
        "captures {seeds} seeds from {houses}", "prend {seeds} graines en {houses}";
    grand_slam(sowing: &str) =>
        "{sowing}, a grand slam, which captures nothing", "{sowing}, un grand chelem, qui ne prend rien";

    wins(winner: &str, most: u8, fewest: u8) => "{winner} wins, {most}-{fewest}.", "{winner} gagne, {most}-{fewest}.";
    draw() => "Draw, 24-24.", "Partie nulle, 24-24.";
    by_majority(winner: &str) =>
        "Majority: {winner} has captured more than half of the seeds.",
        "Majorité : {winner} a pris plus de la moitié des graines.";
    by_repetition() =>
        "The game ends by repetition: this position came back, so each player takes their own row.",
        "Fin par répétition : cette position est revenue, chacun ramasse donc sa rangée.";
    by_starvation(mover: &str, starving: &str) =>
        "The game ends by starvation: {mover} cannot feed {starving}, and takes the seeds left.",
        "Fin par famine : {mover} ne peut pas nourrir {starving}, et ramasse le reste.";
    by_empty_row(mover: &str) =>
        "The game ends by starvation: {mover} has no seed to sow, so each player takes their own row.",
        "Fin par famine : {mover} n'a rien à semer, chacun ramasse donc sa rangée.";
}

pub(crate) const SIDES: [Phrase; 2] = [Phrase::new("South", "Sud"), Phrase::new("North", "Nord")];

pub(crate) fn side_name(lang: Lang, side: Side) -> &'static str {
    SIDES[side.index()].get(lang)
}

/// "1 seed", "5 seeds".
pub(crate) fn seeds(lang: Lang, count: usize) -> String {
    let noun: &str = lang.pick("seed", "graine");
    format!("{count} {noun}{}", lang.plural(count))
}

/// A house as it is typed and as it is written: "6 (F)".
pub(crate) fn house_name(house: House) -> String {
    format!("{} ({house})", house.number())
}

/// A rule as people call it. Options and files have its `name`.
pub(crate) fn rule_label(lang: Lang, rule: Rule) -> &'static str {
    match rule {
        Rule::Abapa => rule.name(),
        Rule::Coursework => lang.pick(rule.name(), "sujet"),
    }
}

impl Localize for Sowing {
    fn localize(&self, lang: Lang) -> String {
        let sowing: String = sown(lang, &seeds(lang, self.path.len()), self.last());
        let houses = self.captures.iter().map(|(house, _)| house);
        match self.captured() {
            0 if self.grand_slam => grand_slam(lang, &sowing),
            0 => sowing,
            seeds => captured_from(lang, seeds, &listed(houses, lang.pick("and", "et"))),
        }
    }
}

/// Who has won a finished game, and why it ended.
pub(crate) fn ending(lang: Lang, position: &Position) -> String {
    let mover: Side = position.turn();
    let name = |side: Side| side_name(lang, side);
    let winner: Side = match position.outcome() {
        Some(Outcome::Win(winner)) => winner,
        _ => mover,
    };
    let result: String = match [winner, !winner].map(|side| position.score(side)) {
        [most, fewest] if most > fewest => wins(lang, name(winner), most, fewest),
        _ => draw(lang),
    };
    let why: String = match position.ending() {
        Some(Ending::Majority) => by_majority(lang, name(winner)),
        Some(Ending::Repetition) => by_repetition(lang),
        _ if position.row(mover).is_empty() => by_empty_row(lang, name(mover)),
        _ => by_starvation(lang, name(mover), name(!mover)),
    };
    format!("{result} {why}")
}

impl Localize for MoveError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            MoveError::NotAHouse(text) => not_a_house(lang, &excerpt(text)),
            MoveError::OutOfTurn(house) => {
                out_of_turn(lang, *house, side_name(lang, !house.owner()))
            }
            MoveError::Empty(house) => empty_house(lang, &house_name(*house)),
            MoveError::MustFeed { house, feeding } => must_feed(
                lang,
                side_name(lang, !house.owner()),
                &house_name(*house),
                &listed(feeding.iter().map(|h| h.number()), lang.pick("or", "ou")),
            ),
            MoveError::GameOver => game_over(lang),
        }
    }
}

impl Localize for PositionError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            PositionError::Fields(found) => wrong_fields(lang, *found, &Position::default()),
            PositionError::Count(text) => wrong_count(lang, &excerpt(text)),
            PositionError::Turn(text) => wrong_turn(lang, &excerpt(text)),
            PositionError::Total(found) => wrong_total(lang, *found),
        }
    }
}

english_errors!(MoveError, PositionError);
