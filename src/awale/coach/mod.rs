//! What a move is for, found in the position and the engine's line, and put in words.

use super::messages::{seeds, side_name};
use super::rules::Ending;
use super::rules::board::{HOUSES, House};
use super::rules::position::Position;
use super::rules::sowing::Sowing;
use crate::game::{self, Game, Side};
use crate::i18n::{Lang, messages};
use crate::play::coach::explain::Explain;
use crate::search::analysis::PrincipalVariation;

/// How much of the engine's line is believed: the move, and three more of each side.
const FORESIGHT: usize = 7;

/// The most telling fact about a move. Numbers count seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    /// With the final scores, the mover's first.
    Ends(Ending, [u8; 2]),
    /// `reply` is what the expected answer captures.
    Captures { taken: u8, reply: u8 },
    /// The expected answer captures, but the mover's next captures come to more.
    Sacrifices { given: u8, taken: u8 },
    /// The opponent threatened a capture, and now has only a smaller one, or none.
    Defends { threat: u8, left: u8 },
    /// The expected answer captures.
    Concedes(u8),
    /// The mover would capture more than before, if it could move again.
    Threatens(u8),
    /// The expected line wins seeds within so many more moves.
    Prepares { taken: u8, moves: usize },
    /// The opponent's row was empty.
    Feeds(usize),
    /// A house now holds enough to go round the board.
    Builds(House, u8),
    /// No seed crosses to the opponent.
    Waits,
    /// So many seeds cross to the opponent.
    Gives(usize),
}

impl Explain for Position {
    fn reason(line: &[Position], variation: &PrincipalVariation<House>, lang: Lang) -> String {
        Reason::of(line, &variation.moves).word(!game::current(line).turn(), lang)
    }
}

impl Reason {
    /// `moves` is the move to explain, then the play expected after it.
    fn of(line: &[Position], moves: &[House]) -> Reason {
        let (before, house): (&Position, House) = (game::current(line), moves[0]);
        let after: Position = game::successor(line, house);
        if let Some(ending) = after.ending() {
            let sides: [Side; 2] = [house.owner(), !house.owner()];
            return Reason::Ends(ending, sides.map(|side| after.score(side)));
        }
        Reason::tactical(before, &after, moves)
            .unwrap_or_else(|| Reason::quiet(before, &after, house))
    }

    fn tactical(before: &Position, after: &Position, moves: &[House]) -> Option<Reason> {
        let harvests: [u8; FORESIGHT] = harvests(before, moves);
        let [now, reply, ..]: [u8; FORESIGHT] = harvests;
        let [taken, given]: [u8; 2] = [0, 1].map(|side| harvests[side..].iter().step_by(2).sum());
        let (threat, left): (u8, u8) = (best_capture(&before.passed()), best_capture(after));
        let menace: u8 = best_capture(&after.passed());
        Some(if now > 0 {
            Reason::Captures { taken: now, reply }
        } else if reply > 0 && taken > given {
            Reason::Sacrifices { given, taken }
        } else if left < threat {
            Reason::Defends { threat, left }
        } else if reply > 0 {
            Reason::Concedes(reply)
        } else if menace > best_capture(before) {
            Reason::Threatens(menace)
        } else if taken > given {
            let moves: usize = harvests.iter().step_by(2).rposition(|&seeds| seeds > 0)?;
            Reason::Prepares { taken, moves }
        } else {
            return None;
        })
    }

    fn quiet(before: &Position, after: &Position, house: House) -> Reason {
        let path: Vec<House> = Sowing::of(before, house).path;
        let (kept, crossed): (Vec<House>, Vec<House>) = path
            .into_iter()
            .partition(|step| step.owner() == house.owner());
        let can_lap =
            |position: &Position, house: House| usize::from(position.seeds(house)) >= HOUSES;
        let built: Option<House> = kept
            .into_iter()
            .find(|&step| can_lap(after, step) && !can_lap(before, step));
        match built {
            _ if before.board().far.is_empty() => Reason::Feeds(crossed.len()),
            Some(house) => Reason::Builds(house, after.seeds(house)),
            None if crossed.is_empty() => Reason::Waits,
            None => Reason::Gives(crossed.len()),
        }
    }

    fn word(self, opponent: Side, lang: Lang) -> String {
        let opponent: &str = side_name(lang, opponent);
        match self {
            Reason::Ends(Ending::Majority, [own, _]) => reaches_majority(lang, own),
            Reason::Ends(Ending::Repetition, [own, other]) => repeats(lang, own, other),
            Reason::Ends(Ending::Starvation, [own, other]) => starves(lang, opponent, own, other),
            Reason::Captures { taken, reply: 0 } => captures(lang, taken),
            Reason::Captures { taken, reply } => trades(lang, taken, opponent, reply),
            Reason::Sacrifices { given, taken } => sacrifices(lang, given, taken),
            Reason::Defends { threat, left: 0 } => parries(lang, opponent, threat),
            Reason::Defends { threat, left } => softens(lang, opponent, threat, left),
            Reason::Concedes(given) => concedes(lang, opponent, given),
            Reason::Threatens(taken) => threatens(lang, taken),
            Reason::Prepares { taken, moves: 1 } => prepares_next(lang, taken),
            Reason::Prepares { taken, moves } => prepares(lang, taken, moves),
            Reason::Feeds(count) => feeds(lang, opponent, &seeds(lang, count)),
            Reason::Builds(house, count) => builds(lang, house, count),
            Reason::Waits => waits(lang, opponent),
            Reason::Gives(count) => gives(lang, &seeds(lang, count), opponent),
        }
    }
}

/// The seeds that each of the first moves of a line captures.
fn harvests(start: &Position, moves: &[House]) -> [u8; FORESIGHT] {
    let (mut position, mut harvests): (Position, [u8; FORESIGHT]) = (*start, [0; FORESIGHT]);
    for (harvest, &house) in harvests.iter_mut().zip(moves) {
        *harvest = position.captures(house);
        position.play(house);
    }
    harvests
}

/// The most that the player to move can capture at once.
fn best_capture(position: &Position) -> u8 {
    let captures = position
        .legal_moves()
        .into_iter()
        .map(|house| position.captures(house));
    captures.max().unwrap_or(0)
}

messages! {
    reaches_majority(store: u8) =>
        "brings the store to {store} seeds and wins", "porte le grenier à {store} graines et gagne";
    repeats(own: u8, other: u8) =>
        "ends the game by repetition, {own}-{other}", "termine la partie par répétition, {own}-{other}";
    starves(opponent: &str, own: u8, other: u8) =>
        "leaves {opponent} no move, which ends the game {own}-{other}",
        "laisse {opponent} sans coup, ce qui finit la partie {own}-{other}";
    captures(taken: u8) => "captures {taken} seeds", "prend {taken} graines";
    trades(taken: u8, opponent: &str, given: u8) =>
        "captures {taken} seeds, though {opponent} then takes {given}",
        "prend {taken} graines, mais {opponent} en reprend {given}";
    sacrifices(given: u8, taken: u8) =>
        "gives up {given} seeds to capture {taken}", "cède {given} graines pour en prendre {taken}";
    parries(opponent: &str, threat: u8) =>
        "stops {opponent}'s threat to capture {threat} seeds", "empêche {opponent} de prendre {threat} graines";
    softens(opponent: &str, threat: u8, left: u8) =>
        "cuts {opponent}'s threat from {threat} seeds to {left}",
        "ramène de {threat} graines à {left} ce que {opponent} menace de prendre";
    concedes(opponent: &str, given: u8) =>
        "accepts the loss of {given} seeds to {opponent}", "accepte de céder {given} graines à {opponent}";
    threatens(taken: u8) => "threatens to capture {taken} seeds", "menace de prendre {taken} graines";
    prepares_next(taken: u8) =>
        "prepares to capture {taken} seeds next move", "prépare la prise de {taken} graines au coup suivant";
    prepares(taken: u8, moves: usize) =>
        "prepares to capture {taken} seeds within {moves} moves",
        "prépare la prise de {taken} graines d'ici {moves} coups";
    feeds(opponent: &str, seeds: &str) => "feeds {opponent} {seeds}", "nourrit {opponent} avec {seeds}";
    builds(house: House, count: u8) =>
        "builds {house} up to {count} seeds, enough to go round the board",
        "porte {house} à {count} graines, de quoi faire le tour";
    waits(opponent: &str) =>
        "bides time without giving {opponent} a seed", "temporise sans donner de graine à {opponent}";
    gives(seeds: &str, opponent: &str) =>
        "sows {seeds} into {opponent}'s row", "sème {seeds} chez {opponent}";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;

    /// Explains the line `expected`, after `played` from a position.
    fn explain(position: &str, played: &str, expected: &str) -> String {
        let mut game = Record::new(position.parse::<Position>().unwrap());
        let moves: Vec<House> = (played.chars().chain(expected.chars()))
            .map(|letter| game.play_text(&letter.to_string()).unwrap())
            .collect();
        let variation = PrincipalVariation {
            moves: moves[played.len()..].to_vec(),
            score: 0,
        };
        Position::reason(&game.line()[..=played.len()], &variation, Lang::En)
    }

    #[test]
    fn endings_are_named_with_their_score() {
        let majority = explain("1-0-0-0-0-2-1-2-0-0-0-1-21-20-S", "", "F");
        assert_eq!(majority, "brings the store to 26 seeds and wins");
        let starvation = explain("0-0-0-0-0-1-0-0-1-0-0-0-23-23-S", "", "F");
        assert_eq!(
            starvation,
            "leaves North no move, which ends the game 23-25"
        );
        let repetition = explain("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdE", "e");
        assert_eq!(repetition, "ends the game by repetition, 24-24");
    }

    #[test]
    fn each_reason_holds_in_a_position_made_for_it() {
        for (position, line, reason) in [
            ("0-0-0-0-3-1-1-2-4-0-0-0-18-19-S", "E", "captures 5 seeds"),
            (
                "1-0-4-0-0-1-1-0-0-0-4-1-18-18-S",
                "Ff",
                "captures 2 seeds, though North then takes 2",
            ),
            (
                "1-0-0-1-0-2-1-2-0-0-4-1-18-18-S",
                "DfF",
                "gives up 2 seeds to capture 5",
            ),
            (
                "1-0-0-4-0-0-0-0-4-0-0-1-19-19-S",
                "A",
                "stops North's threat to capture 2 seeds",
            ),
            (
                "1-2-0-4-0-0-0-0-0-0-2-2-19-18-S",
                "B",
                "cuts North's threat from 5 seeds to 2",
            ),
            (
                "1-0-0-1-0-0-0-0-4-0-0-1-21-20-S",
                "Df",
                "accepts the loss of 2 seeds to North",
            ),
            (
                "0-0-0-0-1-0-2-0-4-0-0-0-21-20-S",
                "E",
                "threatens to capture 3 seeds",
            ),
            (
                "0-0-1-0-0-2-1-0-0-4-0-0-20-20-S",
                "CaF",
                "prepares to capture 2 seeds next move",
            ),
            (
                "0-0-0-1-0-0-1-4-0-0-0-1-20-21-S",
                "DfEbF",
                "prepares to capture 2 seeds within 2 moves",
            ),
            ("4-1-0-0-2-0-0-0-0-0-0-0-21-20-S", "E", "feeds North 1 seed"),
            (
                "0-0-1-11-0-0-4-0-0-0-0-0-16-16-S",
                "C",
                "builds D up to 12 seeds, enough to go round the board",
            ),
            (
                "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
                "A",
                "bides time without giving North a seed",
            ),
            (
                "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
                "E",
                "sows 3 seeds into North's row",
            ),
        ] {
            assert_eq!(explain(position, "", line), reason, "{position} {line}");
        }
    }
}
