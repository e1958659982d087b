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
use super::rules::variant::Rule;
use crate::error::{Failure, Message};
use crate::game::{Game, Side};
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::play::view::{Scene, View};
use crate::record::Record;
use crate::session::backend::Homonym;
use crate::session::form::{Choice, Form};
use crate::terminal::style::{self, DisplayOptions, Line, Notation};

messages! {
    welcome(rule: &str) =>
        "Awalé, rule: {rule}. Capture 25 seeds to win. Type 1 to 6 to sow from that house of yours.",
        "Awalé, règle : {rule}. Prenez 25 graines pour gagner. Pour semer, tapez le numéro de votre case, de 1 à 6.";
    abapa() => "The tournament rule: you capture in your opponent's row only.", "La règle des tournois : on ne prend que dans la rangée adverse.";
    coursework() => "The coursework's rule: you capture in either row.", "La règle du sujet : on prend dans les deux rangées.";
    is_a_command(letter: &str, house: House, number: usize) =>
        "{letter} is a command here. To sow house {house}, type {number}.",
        "Ici, {letter} est une commande. Pour semer la case {house}, tapez {number}.";
}

impl View for Position {
    const TITLE: &'static str = "Awalé";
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

    fn welcome(&self, display: DisplayOptions) -> String {
        welcome(
            display.lang,
            messages::rule_label(display.lang, self.rule()),
        )
    }

    fn ending(record: &Record<Position>, display: DisplayOptions) -> String {
        messages::ending(display.lang, record.position())
    }

    fn variant_fields(&self, form: Form, lang: Lang) -> Form {
        let choice = |rule: Rule| Choice::new(rule.name(), messages::rule_label(lang, rule));
        let rules: Vec<Choice> = vec![
            choice(Rule::Abapa).meaning(abapa(lang)),
            choice(Rule::Coursework).meaning(coursework(lang)),
        ];
        form.choice(
            "rule",
            lang.pick("Rule", "Règle"),
            rules,
            self.rule().name(),
        )
    }

    fn variant_words(&self) -> String {
        self.rule().name().to_owned()
    }

    fn variant_label(words: &str, lang: Lang) -> String {
        Rule::named(words)
            .map_or(words, |rule| messages::rule_label(lang, rule))
            .to_owned()
    }

    fn start_of(form: &Form) -> Result<Position, Failure> {
        let rule: Option<Rule> = Rule::named(&form.word("rule"));
        Ok(Position::default().with_rule(rule.unwrap_or_default()))
    }

    fn narrate(&self, house: House, lang: Lang) -> Option<String> {
        Some(Sowing::of(self, house).localize(lang))
    }

    fn write_typed(&self, house: House, _: Notation) -> String {
        house.number().to_string()
    }

    fn write_for_people(&self, house: House, _: Notation) -> String {
        format!("{house} [{}]", house.number())
    }

    fn write_offered(&self, house: House, _: Notation) -> String {
        format!("{} [{house}]", house.number())
    }

    /// Commands are shown in lower case, so a capital on South's turn is meant for a house.
    fn homonym(&self, typed: &str, lang: Lang) -> Option<Homonym> {
        let named: House = House::all().find(|house| house.to_string() == typed)?;
        let house: House = House::at(self.turn(), named.place());
        Some(Homonym {
            is_likelier: named == house && house.owner() == Side::First,
            how_to_play: is_a_command(lang, typed, house, house.number()),
        })
    }

    fn moves_of(&self, cell: &str, _: Notation) -> Result<Vec<House>, Message> {
        Ok(vec![self.read_move(cell).map_err(Message::of)?])
    }
}
