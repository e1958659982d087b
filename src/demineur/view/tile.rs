//! What one cell shows.

use crate::demineur::rules::game::{Game, Status};
use crate::demineur::rules::{Cell, Spot};
use crate::demineur::solver::{Hint, Odds};
use crate::terminal::style::Style;
use crate::terminal::theme;

/// The classic colours of 1 to 8: blue, green, red, navy, maroon, teal, black and grey.
const NUMBER_STYLES: [Style; 8] = [
    Style::colored(theme::ACCENT).bold(),
    Style::colored(theme::GOOD),
    Style::colored(theme::BAD).bold(),
    Style::colored(theme::ACCENT),
    Style::colored(theme::BAD),
    Style::colored(theme::ACCENT),
    Style::BOLD,
    Style::DIM,
];

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tile {
    Hidden,
    Number(u8),
    /// A number that is part of a hint's proof.
    Clue(u8),
    Mark,
    WrongMark,
    Bomb,
    Exploded,
    /// A hidden cell, with its chance of a bomb.
    Chance(f64),
    /// The same, far from any number. There are many, all alike, so they are drawn faintly.
    Interior(f64),
    /// The same, for the guess that a hint advises.
    Guess(f64),
}

impl Tile {
    /// What the player sees of a cell, without any help.
    pub(crate) fn of(game: &Game, spot: Spot) -> Tile {
        let cell: Cell = game.board()[spot];
        match (game.status(), cell.is_bomb()) {
            (_, true) if cell.is_exposed() => Tile::Exploded,
            (_, false) if cell.is_exposed() => Tile::Number(cell.number()),
            (Status::Lost, false) if cell.is_guess() => Tile::WrongMark,
            _ if cell.is_guess() => Tile::Mark,
            (Status::Won, _) => Tile::Mark,
            (Status::Lost, true) => Tile::Bomb,
            _ => Tile::Hidden,
        }
    }

    /// A cell of the solved board, which hides nothing.
    pub(crate) fn solved(cell: Cell) -> Tile {
        if cell.is_bomb() {
            Tile::Bomb
        } else {
            Tile::Number(cell.number())
        }
    }

    /// The same tile under the odds and the hint. A mark stays unless it is proved wrong.
    pub(crate) fn helped(self, spot: Spot, odds: Option<&Odds>, hint: Option<&Hint>) -> Tile {
        match (self, odds.and_then(|odds| odds.chance(spot)), hint) {
            (_, _, Some(Hint::Safe(proof))) if proof.spot == spot => Tile::Chance(0.0),
            (Tile::Number(number), _, Some(Hint::Safe(proof)))
                if proof.clues.binary_search(&spot).is_ok() =>
            {
                Tile::Clue(number)
            }
            (Tile::Hidden, _, Some(Hint::Guess(guess))) if guess.spot == spot => {
                Tile::Guess(guess.risk)
            }
            (Tile::Hidden, Some(chance), _) if odds.and_then(Odds::interior) == Some(chance) => {
                Tile::Interior(chance)
            }
            (Tile::Hidden, Some(chance), _) | (Tile::Mark, Some(chance @ 0.0), _) => {
                Tile::Chance(chance)
            }
            _ => self,
        }
    }

    /// Its letter in JSON.
    pub(crate) fn letter(self) -> char {
        match self {
            Tile::Hidden | Tile::Chance(_) | Tile::Interior(_) | Tile::Guess(_) => 'H',
            Tile::Number(number) | Tile::Clue(number) => char::from(b'0' + number),
            Tile::Mark | Tile::WrongMark => 'F',
            Tile::Bomb | Tile::Exploded => '*',
        }
    }

    pub(super) fn style(self) -> Style {
        match self {
            Tile::Hidden | Tile::Number(0) => Style::PLAIN,
            Tile::Number(number) => NUMBER_STYLES[usize::from(number) - 1],
            Tile::Clue(_) => Style::colored(theme::WARNING).reversed(),
            Tile::Mark => Style::colored(theme::WARNING).bold(),
            Tile::WrongMark => Style::colored(theme::ADVICE).bold(),
            Tile::Bomb => Style::BOLD,
            Tile::Exploded => Style::colored(theme::BAD).bold().reversed(),
            Tile::Chance(0.0) => Style::colored(theme::GOOD).bold(),
            Tile::Chance(1.0) | Tile::Guess(_) => Style::colored(theme::ADVICE).bold(),
            Tile::Interior(_) => Style::DIM,
            Tile::Chance(_) => Style::colored(theme::ADVICE),
        }
    }
}

/// The symbols that the terminal and the user allow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbols {
    pub(crate) bomb: &'static str,
    pub(crate) safe: &'static str,
    /// Up, down, left and right.
    pub(super) arrows: [char; 4],
}

impl Symbols {
    pub(crate) fn new(unicode: bool, emoji: bool) -> Symbols {
        Symbols {
            bomb: if unicode && emoji { "💣" } else { "*" },
            safe: if unicode { "✓" } else { "+" },
            arrows: if unicode {
                ['▲', '▼', '◀', '▶']
            } else {
                ['^', 'v', '<', '>']
            },
        }
    }

    /// The text of a tile: three columns at most between inner lines, else two.
    pub(super) fn text(self, tile: Tile, roomy: bool) -> String {
        match tile {
            Tile::Hidden => " .".to_owned(),
            Tile::Number(0) => "  ".to_owned(),
            Tile::Number(number) => format!(" {number}"),
            Tile::Clue(number) if roomy => format!("({number})"),
            Tile::Clue(number) => format!(">{number}"),
            Tile::Mark => " ?".to_owned(),
            Tile::WrongMark => " X".to_owned(),
            Tile::Bomb | Tile::Exploded if roomy || self.bomb.is_ascii() => {
                format!(" {}", self.bomb)
            }
            Tile::Bomb | Tile::Exploded => self.bomb.to_owned(),
            Tile::Chance(0.0) => format!(" {}", self.safe),
            Tile::Chance(1.0) => " !".to_owned(),
            Tile::Chance(chance) | Tile::Interior(chance) | Tile::Guess(chance) if roomy => {
                format!("{:>2.0}%", (100.0 * chance).clamp(1.0, 99.0))
            }
            Tile::Guess(_) => ">.".to_owned(),
            Tile::Chance(chance) | Tile::Interior(chance) => format!(".{}", (10.0 * chance) as u8),
        }
    }
}
