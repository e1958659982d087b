//! Awalé at the prompt.

use super::board::House;
use super::frame::Frame;
use super::game::Position;
use super::messages;
use super::rulebook::rulebook;
use super::sowing::Sowing;
use super::view::{self, Picture};
use crate::game::{Game, Side};
use crate::play::scene::{Scene, Shown};
use crate::record::game::Record;
use crate::terminal::failure::Reason;
use crate::terminal::language::{Lang, Localize, Phrase, messages};
use crate::terminal::style::{self, Line, Look};

messages! {
    welcome(rule: &str) =>
        "Awalé, rule: {rule}. Capture 25 seeds to win. Type 1 to 6 to sow from that house of yours.",
        "Awalé, règle : {rule}. Prenez 25 graines pour gagner. Tapez de 1 à 6 pour semer depuis cette case de votre rangée.";
}

impl Shown for Position {
    const SIDES: [Phrase; 2] = messages::SIDES;

    fn draw(scene: &Scene<Position>) -> Vec<Line> {
        let picture: Picture = Picture::of_scene(scene);
        let mut houses: Vec<Line> = picture.houses(7, scene.look);
        if scene.legend {
            let legend: Vec<Line> = [vec![Line::default(); 2], view::legend(scene.look)].concat();
            houses = style::beside(houses, &legend, 2);
        }
        let player = |side: Side| {
            let mut line: Line = Line::from(" ".repeat(Frame::MARGIN));
            line.append(&picture.player(side, scene));
            vec![line]
        };
        scene.above_notes([player(!scene.viewer), houses, player(scene.viewer)].concat())
    }

    fn rules(&self, look: Look) -> Vec<Line> {
        rulebook(self.rule(), look)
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

    fn write_spoken(&self, house: House) -> String {
        format!("{house} [{}]", house.number())
    }

    fn moves_of(&self, cell: &str) -> Result<Vec<House>, Reason> {
        Ok(vec![self.read_move(cell).map_err(Reason::of)?])
    }
}
