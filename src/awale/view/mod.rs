//! Awalé at the prompt.

pub(crate) mod board;
pub(crate) mod frame;
pub(crate) mod rulebook;
pub(crate) mod screen;

use self::board::Picture;
use self::frame::Frame;
use self::rulebook::rulebook;
use super::messages;
use super::rules::board::House;
use super::rules::position::Position;
use super::rules::sowing::Sowing;
use crate::error::Message;
use crate::game::{Game, Side};
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::play::view::{Scene, View};
use crate::record::Record;
use crate::terminal::style::{self, DisplayOptions, Line};

messages! {
    welcome(rule: &str) =>
        "Awalé, rule: {rule}. Capture 25 seeds to win. Type 1 to 6 to sow from that house of yours.",
        "Awalé, règle : {rule}. Prenez 25 graines pour gagner. Tapez de 1 à 6 pour semer depuis cette case de votre rangée.";
}

impl View for Position {
    const NUMBERS_PAIRS: bool = true;
    const SIDES: [Phrase; 2] = messages::SIDES;

    fn draw(scene: &Scene<Position>) -> Vec<Line> {
        let picture: Picture = Picture::of_scene(scene);
        let mut houses: Vec<Line> = picture.houses(7, scene.display);
        if scene.legend {
            let legend: Vec<Line> =
                [vec![Line::default(); 2], board::legend(scene.display)].concat();
            houses = style::beside(houses, &legend, 2);
        }
        let player = |side: Side| {
            let mut line: Line = Line::from(" ".repeat(Frame::MARGIN));
            line.append(&picture.player(side, scene));
            vec![line]
        };
        scene.above_notes([player(!scene.viewer), houses, player(scene.viewer)].concat())
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        rulebook(self.rule(), display)
    }

    fn welcome(&self, lang: Lang) -> String {
        welcome(lang, self.rule().name())
    }

    fn ending(record: &Record<Position>, lang: Lang) -> String {
        messages::ending(lang, record.position())
    }

    fn narrate(&self, house: House, lang: Lang) -> Option<String> {
        Some(Sowing::of(self, house).localize(lang))
    }

    fn write_typed(&self, house: House) -> String {
        house.number().to_string()
    }

    fn write_for_people(&self, house: House) -> String {
        format!("{house} [{}]", house.number())
    }

    fn moves_of(&self, cell: &str) -> Result<Vec<House>, Message> {
        Ok(vec![self.read_move(cell).map_err(Message::of)?])
    }
}
