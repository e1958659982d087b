//! What one cell shows.

use super::palette;
use crate::demineur::coach::advice::{Advice, Stage};
use crate::demineur::formats::save::Preferences;
use crate::demineur::rules::game::{Game, Status};
use crate::demineur::rules::{Cell, Spot};
use crate::demineur::solver::{Hint, Odds};
use crate::terminal::style::Style;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tile {
    Hidden,
    /// Hidden, under a button that is held.
    Sunken,
    Number(u8),
    /// A number that is part of a hint's proof.
    Clue(u8),
    /// A hidden cell that two of them share.
    Shared,
    Mark,
    /// A mark that a hint's proof relies on.
    ProvedMark,
    WrongMark,
    Bomb,
    Exploded,
    /// A hidden cell, with its chance of a bomb.
    Chance(f64),
    /// The same, far from any number. There are many, all alike, so they stay off the heat map.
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
    pub(crate) fn helped(self, spot: Spot, odds: Option<&Odds>, advice: Option<&Advice>) -> Tile {
        if let Some(lit) = advice.and_then(|advice| self.lit(spot, advice)) {
            return lit;
        }
        match (self, odds.and_then(|odds| odds.chance(spot))) {
            (Tile::Hidden, Some(chance)) if odds.and_then(Odds::interior) == Some(chance) => {
                Tile::Interior(chance)
            }
            (Tile::Hidden, Some(chance)) | (Tile::Mark, Some(chance @ 0.0)) => Tile::Chance(chance),
            _ => self,
        }
    }

    fn lit(self, spot: Spot, advice: &Advice) -> Option<Tile> {
        Some(match (self, advice.told_proof(), &advice.hint) {
            (Tile::Number(number), Some(proof), _) if proof.numbers.contains(&spot) => {
                Tile::Clue(number)
            }
            _ if advice.stage == Stage::WhereToLook => return None,
            (Tile::Mark, ..) if advice.marks.wrong.binary_search(&spot).is_ok() => Tile::WrongMark,
            (Tile::Mark, Some(proof), _) if proof.bombs.contains(&spot) => Tile::ProvedMark,
            (_, Some(proof), _) if proof.bombs.contains(&spot) => Tile::Chance(1.0),
            (_, _, Hint::Safe(safe)) if safe.spot == spot => Tile::Chance(0.0),
            (_, Some(proof), _) if proof.clears(spot) => Tile::Chance(0.0),
            (Tile::Hidden, _, Hint::Guess(guess)) if guess.spot == spot => Tile::Guess(guess.risk),
            (Tile::Hidden, Some(proof), _) if proof.shares(spot) => Tile::Shared,
            _ => return None,
        })
    }

    /// Its letter in JSON.
    pub(crate) fn letter(self) -> char {
        match self {
            Tile::Hidden
            | Tile::Sunken
            | Tile::Shared
            | Tile::Chance(_)
            | Tile::Interior(_)
            | Tile::Guess(_) => 'H',
            Tile::Number(number) | Tile::Clue(number) => char::from(b'0' + number),
            Tile::Mark | Tile::ProvedMark | Tile::WrongMark => 'F',
            Tile::Bomb | Tile::Exploded => '*',
        }
    }

    /// `shade` is 0 or 1, and sets a plain cell off from its neighbours.
    pub(super) fn style(self, shade: usize) -> Style {
        match self {
            Tile::Hidden => palette::DOT.on(palette::HIDDEN[shade]),
            Tile::Mark => palette::MARK.on(palette::HIDDEN[shade]),
            Tile::Number(0) => Style::PLAIN.on(palette::OPEN[shade]),
            Tile::Number(number) => {
                palette::NUMBERS[usize::from(number) - 1].on(palette::OPEN[shade])
            }
            Tile::Sunken => palette::SUNKEN,
            Tile::Clue(_) => palette::CLUE,
            Tile::Shared => palette::SHARED,
            Tile::ProvedMark => palette::heat_of(1.0),
            Tile::WrongMark => palette::WRONG_MARK,
            Tile::Bomb => palette::BOMB,
            Tile::Exploded => palette::EXPLODED,
            Tile::Chance(chance) => palette::heat_of(chance),
            Tile::Guess(_) => palette::GUESS,
            Tile::Interior(_) => Style {
                dim: true,
                ..Tile::Hidden.style(shade)
            },
        }
    }

    /// Its style under the cursor, which leaves a hint's cells and the fatal bomb their colours.
    pub(super) fn pointed_style(self, paints: bool) -> Style {
        let own: Style = self.style(0);
        match self {
            Tile::Sunken | Tile::Exploded => own,
            _ if !paints => Style {
                color: None,
                reverse: !own.stands_out,
                stands_out: false,
                ..own.bold()
            },
            Tile::Clue(_) | Tile::Guess(_) | Tile::Chance(0.0) => own.reversed(),
            _ => palette::CURSOR,
        }
    }
}

/// The symbols that the terminal and the user allow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbols {
    pub(crate) bomb: &'static str,
    pub(crate) mark: &'static str,
    pub(crate) safe: &'static str,
    /// Up, down, left and right.
    pub(super) arrows: [char; 4],
    /// What stands before a lit number in a narrow cell.
    lit: char,
    /// In a narrow cell, a sign for each band of the heat map between safe and bomb; else tenths.
    pub(super) bands: Option<[char; 5]>,
}

impl Symbols {
    /// The coursework's.
    pub(crate) fn usual(unicode: bool) -> Symbols {
        Symbols::new(unicode, Preferences::default())
    }

    pub(crate) fn new(unicode: bool, preferences: Preferences) -> Symbols {
        Symbols {
            bomb: if unicode && preferences.emoji {
                "💣"
            } else {
                "*"
            },
            mark: match (preferences.flags, unicode) {
                (false, _) => "?",
                (true, true) => "⚑",
                (true, false) => "F",
            },
            safe: if unicode { "✓" } else { "+" },
            arrows: if unicode {
                ['▲', '▼', '◀', '▶']
            } else {
                ['^', 'v', '<', '>']
            },
            lit: '>',
            bands: None,
        }
    }

    /// The screen's, where narrow cells touch and figures would run together.
    pub(super) fn of_screen(unicode: bool, preferences: Preferences) -> Symbols {
        let (lit, bands): (char, [char; 5]) = match unicode {
            true => ('•', ['▁', '▂', '▃', '▅', '▇']),
            false => (':', ['a', 'b', 'c', 'd', 'e']),
        };
        Symbols {
            lit,
            bands: Some(bands),
            ..Symbols::new(unicode, preferences)
        }
    }

    /// The text of a tile: three columns at most in a roomy cell, else two.
    pub(super) fn text(self, tile: Tile, roomy: bool) -> String {
        match tile {
            Tile::Hidden | Tile::Sunken | Tile::Shared => " .".to_owned(),
            Tile::Number(0) => "  ".to_owned(),
            Tile::Number(number) => format!(" {number}"),
            Tile::Clue(number) if roomy => format!("({number})"),
            Tile::Clue(number) => format!("{}{number}", self.lit),
            Tile::Mark | Tile::ProvedMark => format!(" {}", self.mark),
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
            Tile::Guess(_) => format!("{}.", self.lit),
            Tile::Chance(chance) | Tile::Interior(chance) => match self.bands {
                Some(bands) => format!(" {}", bands[palette::band_of(chance) - 1]),
                None => format!(".{}", (10.0 * chance) as u8),
            },
        }
    }
}
