//! The board as the prompt shows it.

use super::frame::Frame;
use crate::awale::messages;
use crate::awale::messages::{store, to_move};
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::game::{Game, Side};
use crate::i18n::{Lang, messages};
use crate::play::palette::{self, BLACK};
use crate::play::view::{Highlight, Scene};
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme::{self, Basic};

messages! {
    with_row(row: u8, total: u8) =>
        " + {row} from the row = {total}", " + {row} de la rangée = {total}";
}

/// The marks of the last move, each on a ground of its own.
pub(crate) const LIFTED: Style =
    Style::colored(BLACK.or_basic(Basic::Cyan, Basic::Blue)).on(palette::LEGAL_MOVE);
pub(crate) const SOWN: Style = Style::colored(palette::GOOD_SIGN).on(palette::LAST_MOVE);
pub(crate) const CAPTURED: Style = Style::colored(palette::BAD_SIGN)
    .on(palette::CAPTURE)
    .bold();
pub(crate) const HINTED: Style = Style::colored(palette::LAST_SIGN)
    .on(palette::ADVICE)
    .bold();

/// A position, and what is marked on it.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) position: Position,
    /// The move that led to it.
    pub(crate) sowing: Option<Sowing>,
    /// The houses that are pointed out, as a hint is.
    pub(crate) marked: Vec<House>,
    /// The side whose row is at the bottom.
    pub(crate) bottom: Side,
    /// Whether a move is under way, so that the rules do not apply to the position.
    pub(crate) is_moving: bool,
}

impl Picture {
    pub(crate) fn of(position: Position) -> Picture {
        Picture {
            position,
            sowing: None,
            marked: Vec::new(),
            bottom: Side::First,
            is_moving: false,
        }
    }

    /// What a legal move does.
    pub(crate) fn of_move(before: &Position, house: House) -> Picture {
        Picture {
            sowing: Some(Sowing::of(before, house)),
            ..Picture::of(before.after(house))
        }
    }

    /// The game of a scene, with its last move and the coach's advice.
    pub(crate) fn of_scene(scene: &Scene<Position>) -> Picture {
        Picture {
            position: *scene.record.position(),
            sowing: scene
                .record
                .last_move()
                .map(|(before, house)| Sowing::of(before, house)),
            marked: match &scene.highlight {
                Highlight::Nothing => Vec::new(),
                Highlight::Advice(house) => vec![*house],
                Highlight::Choices(houses) => houses.clone(),
            },
            bottom: scene.viewer,
            is_moving: false,
        }
    }

    /// The board alone, small enough for two to stand side by side.
    pub(crate) fn diagram(&self, display: DisplayOptions) -> Vec<Line> {
        self.houses(4, display)
    }

    pub(crate) fn houses(&self, house_width: usize, display: DisplayOptions) -> Vec<Line> {
        let frame: Frame = Frame {
            bottom: self.bottom,
            house_width,
        };
        // Counts face each other across the middle, and the marks lie outside them.
        let content = |house: House, line: usize| {
            if (line == 0) == (house.owner() == self.bottom) {
                self.count(house)
            } else {
                self.mark(house, display)
            }
        };
        frame.draw(display, |house| self.label(house), content)
    }

    /// A side's name and store, and whether it is to move.
    pub(crate) fn player(&self, side: Side, scene: &Scene<Position>) -> Line {
        let (position, lang): (&Position, Lang) = (&self.position, scene.display.lang);
        let name: String = format!("{} (J{})", messages::side_name(lang, side), side.number());
        let mut line: Line = Line::styled(name, side_style(side).bold());
        line.push(format!(" {}", scene.players[side.index()]), Style::PLAIN);
        line.pad_to(line.width().max(17) + 1);
        line.push(store(lang, position.store(side)), Style::BOLD);
        let row: u8 = position.score(side) - position.store(side);
        if row > 0 && !self.is_moving {
            line.push(with_row(lang, row, position.score(side)), Style::BOLD);
        }
        if position.turn() == side && !scene.is_over && !self.is_moving {
            let pointer: &str = scene.display.glyph("◂", "<");
            line.push(format!("   {pointer} {}", to_move(lang)), side_style(side));
        }
        line
    }

    /// The number that plays a house, and the letter that writes it.
    pub(crate) fn label(&self, house: House) -> Line {
        let number: usize = house.number();
        if self.marked.contains(&house) {
            return Line::styled(format!("[{number} {house}]"), HINTED);
        }
        let playable: bool = !self.is_moving && self.position.legal_moves().contains(&house);
        let style: Style = if playable {
            side_style(house.owner()).bold()
        } else {
            Style::DIM
        };
        Line::styled(format!("{number} "), style).with(house.to_string(), Style::DIM)
    }

    pub(crate) fn count(&self, house: House) -> Line {
        let seeds: u8 = self.position.seeds(house);
        let style: Style = if seeds == 0 { Style::DIM } else { Style::BOLD };
        Line::styled(seeds.to_string(), style).painted(Style::colored(BLACK))
    }

    /// What the last move did to a house.
    pub(crate) fn mark(&self, house: House, display: DisplayOptions) -> Line {
        let Some(sowing) = &self.sowing else {
            return Line::default();
        };
        match (sowing.taken_from(house), sowing.dropped_in(house)) {
            _ if house == sowing.from => Line::styled(format!("-{}", sowing.path.len()), LIFTED),
            (Some(seeds), _) => {
                Line::styled(format!("{}{seeds}", display.glyph("×", "x")), CAPTURED)
            }
            (None, 0) => Line::default(),
            (None, seeds) => Line::styled(format!("+{seeds}"), SOWN),
        }
    }
}

pub(crate) fn side_style(side: Side) -> Style {
    Style::colored(theme::SIDES[side.index()])
}

/// What the marks on the board mean.
pub(crate) fn legend(display: DisplayOptions) -> Vec<Line> {
    let cross: &str = display.glyph("×3", "x3");
    let entries: [(&str, Style, &str, &str); 5] = [
        ("1 A", Style::BOLD, "type 1 to play A", "tapez 1 : case A"),
        ("-4", LIFTED, "seeds lifted", "graines ramassées"),
        ("+1", SOWN, "seeds sown", "graines semées"),
        (cross, CAPTURED, "seeds captured", "graines prises"),
        ("25", Style::BOLD, "in a store wins", "au grenier : gagné"),
    ];
    let entry = |(mark, style, en, fr): (&str, Style, &str, &str)| {
        Line::styled(format!("{mark:>3}"), style)
            .with(format!(" {}", display.lang.pick(en, fr)), Style::PLAIN)
    };
    entries.map(entry).to_vec()
}
