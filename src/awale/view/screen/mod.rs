//! Awalé on the full screen: click a house, and watch its seeds being sown.

mod animation;
mod drawing;

use std::time::Duration;

use self::animation::Moment;
use self::drawing::{Emphasis, SCALES};
use super::board::{Picture, side_style};
use super::frame::house_in;
use crate::awale::messages::rule_label;
use crate::awale::rules::board::{House, ROW};
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::game::{Game, Side};
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::play::screen::board::{BoardInput, Placement, ScreenBoard};
use crate::play::view::{Scene, View};
use crate::record::Record;
use crate::session::screen::board_screen::Window;
use crate::session::screen::cursor;
use crate::terminal::canvas::{Canvas, Targets};
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::Line;

/// How long each frame of a sowing stays.
const FRAME: Duration = Duration::from_millis(170);

#[rustfmt::skip]
const CONTROLS: [(Phrase, Phrase); 2] = [
    (Phrase::new("click, or 1 to 6", "clic, ou 1 à 6"), Phrase::new("sow the seeds of one of your houses", "semer les graines d'une de vos cases")),
    (Phrase::new("arrows, Enter", "flèches, Entrée"), Phrase::new("read what a house would do, then sow it", "lire ce que ferait une case, puis la semer")),
];

#[derive(Default)]
pub(crate) struct AwaleBoard {
    /// The column of the chosen house, in the row of whoever is to move.
    column: usize,
    /// The key of the game's start and the advice, as they were last drawn.
    seen: (u64, Option<House>),
    /// Whether the last click was on the wrong row.
    misclicked: bool,
    /// The seeds still to be sown, while a move is shown.
    in_hand: Option<usize>,
    /// The stores as they were last drawn, which is behind the game while a move is shown.
    scores: [u8; 2],
    houses: Targets<House>,
}

impl ScreenBoard<Position> for AwaleBoard {
    fn title(&self, scene: &Scene<Position>) -> String {
        format!(
            "{}, {}",
            Position::TITLE,
            rule_label(scene.display.lang, scene.record.position().rule())
        )
    }

    fn sizes(&self, _: &Scene<Position>, _: Window) -> Vec<(usize, usize)> {
        SCALES.map(|scale| scale.size()).into()
    }

    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene<Position>, placement: Placement) {
        self.follow(scene);
        let mut picture: Picture = Picture::of_scene(scene);
        let mut emphasis: Emphasis = Emphasis {
            cursor: self.cursor(scene),
            lit: None,
        };
        (self.in_hand, self.scores) = (None, Side::BOTH.map(|side| picture.position.score(side)));
        if let (Some(elapsed), Some((before, house))) =
            (placement.elapsed, scene.record.last_move())
        {
            let moment: Moment = Moment::during(
                before,
                &Sowing::of(before, house),
                elapsed.div_duration_f32(FRAME) as usize,
            );
            picture = Picture {
                bottom: scene.viewer,
                is_moving: true,
                ..Picture::of(Position::new(moment.houses, moment.stores, before.turn()))
            };
            emphasis = Emphasis {
                cursor: None,
                lit: moment.lit,
            };
            (self.in_hand, self.scores) = (Some(moment.in_hand), moment.stores);
        }
        self.houses = drawing::draw(
            canvas,
            placement.area,
            SCALES[placement.scale],
            &picture,
            emphasis,
            scene.display,
        );
    }

    fn react(&mut self, scene: &Scene<Position>, event: ScreenEvent) -> BoardInput<House> {
        let mover: Side = scene.record.position().turn();
        let house: Option<House> = match event {
            ScreenEvent::Key(key)
                if let Some((0, right @ (-1 | 1))) = cursor::offset_of(key, (1, 1)) =>
            {
                (self.column, self.misclicked) = (
                    (self.column + ROW).saturating_add_signed(right) % ROW,
                    false,
                );
                return BoardInput::Absorbed;
            }
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) => self.cursor(scene),
            ScreenEvent::Key(Key::Char(key)) => key
                .to_digit(10)
                .and_then(|number| House::new(mover, number as usize)),
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } => self.houses.at(y, x).copied(),
            _ => return BoardInput::Ignored,
        };
        self.misclicked = house.is_some_and(|house| house.owner() != mover)
            && self.in_hand.is_none()
            && scene.awaits_person;
        match house {
            None => BoardInput::Ignored,
            Some(house) if house.owner() != mover => BoardInput::Absorbed,
            Some(house) => {
                self.column = column_of(house, scene.viewer);
                BoardInput::Play(house)
            }
        }
    }

    /// How to play, and later what the chosen house would do.
    fn guidance(&self, scene: &Scene<Position>) -> String {
        let (position, lang): (&Position, Lang) = (scene.record.position(), scene.display.lang);
        match (self.in_hand, self.cursor(scene)) {
            (Some(seeds), _) => sowing_now(lang, seeds),
            (None, Some(_)) if self.misclicked => wrong_row(lang),
            _ if !scene.legend => String::new(),
            (None, Some(_)) if scene.record.moves().len() < 2 && self.column == 0 => {
                how_to_play(lang)
            }
            (None, Some(house)) if position.legal_moves().contains(&house) => {
                let name: String = position.write_for_people(house, scene.display.notation);
                preview(lang, &name, &Sowing::of(position, house).localize(lang))
            }
            _ => String::new(),
        }
    }

    fn emblem(&self, _: &Scene<Position>, side: Side) -> Line {
        Line::styled(format!("J{}", side.number()), side_style(side).bold())
    }

    fn score(&self, _: &Scene<Position>, side: Side) -> String {
        self.scores[side.index()].to_string()
    }

    fn controls(&self) -> Vec<(Phrase, Phrase)> {
        CONTROLS.into()
    }

    fn animation(&self, record: &Record<Position>) -> Duration {
        let frames =
            |(before, house): (&Position, House)| animation::frames(&Sowing::of(before, house));
        FRAME * record.last_move().map_or(0, frames) as u32
    }
}

impl AwaleBoard {
    /// The cursor goes to the house of a hint, and back to the left for another exercise.
    fn follow(&mut self, scene: &Scene<Position>) {
        let (start, advice): (u64, Option<House>) =
            (scene.record.start().key(), scene.highlight.advice());
        let (last_start, last_advice) = std::mem::replace(&mut self.seen, (start, advice));
        match advice {
            Some(house) if advice != last_advice => self.column = column_of(house, scene.viewer),
            _ if start != last_start => self.column = 0,
            _ => {}
        }
    }

    /// The chosen house, while a person is to move.
    fn cursor(&self, scene: &Scene<Position>) -> Option<House> {
        let row: usize = usize::from(scene.record.position().turn() == scene.viewer);
        scene
            .awaits_person
            .then(|| house_in(scene.viewer, row, self.column))
    }
}

fn column_of(house: House, viewer: Side) -> usize {
    if house.owner() == viewer {
        house.place()
    } else {
        ROW - 1 - house.place()
    }
}

messages! {
    how_to_play() =>
        "Capture 25 seeds to win. Click one of your houses, type 1 to 6, or use the arrows and Enter.",
        "Prenez 25 graines pour gagner. Cliquez sur une de vos cases, tapez 1 à 6, ou visez avec les flèches et Entrée.";
    wrong_row() => "That house is your opponent's: choose one in your own row.", "Cette case est à l'adversaire : choisissez dans votre rangée.";
    preview(house: &str, sowing: &str) => "Enter: {house} {sowing}.", "Entrée : {house} {sowing}.";
    sowing_now(in_hand: usize) =>
        "In hand: {in_hand}. Any key skips the sowing.", "En main : {in_hand}. Une touche abrège le semis.";
}
