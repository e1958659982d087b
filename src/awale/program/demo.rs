//! `--demo`: a game between two computers, slow enough to follow, with a commentary.

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::awale::messages::rule_label;
use crate::awale::messages::side_name;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::cli::invocation::Invocation;
use crate::cli::manual::{Opt, Value};
use crate::error::{Failure, Message};
use crate::game::Game;
use crate::i18n::{Lang, Localize, messages};
use crate::play::backend::computer::SeatedComputer;
use crate::play::backend::saved_game::SavedGame;
use crate::play::coach::continuation::Continuation;
use crate::play::coach::wording;
use crate::play::loading;
use crate::play::options::pace;
use crate::play::player::SeededPlayer;
use crate::play::player_spec::{PlayerKind, PlayerSpec};
use crate::play::program::Program;
use crate::play::tables::LazyTables;
use crate::play::view::{Scene, View};
use crate::random;
use crate::record::Record;
use crate::record::seating::Seat;
use crate::search::analysis::Analysis;
use crate::session::backend::{
    Acted, Backend, Effect, Export, Greeting, Persistence, Presentation, Turn,
};
use crate::session::command::{Commands, FileKind};
use crate::session::job::Job;
use crate::session::output::Output;
use crate::session::{self, Ui};
use crate::terminal::style::{DisplayOptions, Line};
use crate::terminal::viewport::Viewport;

pub(crate) const DEMO: Opt = Opt::new(
    "demo",
    Value::None,
    "watch q play easy, or -b play -n, with a commentary",
    "regarder q contre easy, ou -b contre -n, avec un commentaire",
);

/// A game that is watched.
struct Demonstration {
    saved: SavedGame<Position>,
    computers: [SeatedComputer<Position>; 2],
    /// The usual pause after a move, and the one that is due now.
    pace: Duration,
    pause: Duration,
    display: DisplayOptions,
}

pub(crate) fn run(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation {
        args,
        console,
        seed,
    } = invocation;
    let pace: Duration = pace(args, Duration::from_millis(1200))?;
    let saved: SavedGame<Position> = loading::fresh(invocation, ["q", "easy"])?;
    let tables: LazyTables<Position> = Position::tables(invocation);
    let computer = |seat: Seat| {
        let kind: &PlayerKind = saved.players[seat.index()].computer()?;
        kind.build(random::seed_of_job(*seed, seat.number() as u64), &tables)
            .map(SeatedComputer::new)
    };
    let demonstration: Demonstration = Demonstration {
        computers: [computer(Seat::One)?, computer(Seat::Two)?],
        saved,
        pace,
        pause: 3 * pace,
        display: console.display,
    };
    session::run(demonstration, None, Ui::Prompt, console)
}

impl Backend for Demonstration {
    type Move = Analysis<House>;
    type Own = Infallible;

    fn commands() -> Commands<Infallible> {
        Commands(&[])
    }

    fn turn(&self) -> Turn {
        match self.saved.record.outcome() {
            Some(_) => Turn::Over,
            None => Turn::Computer {
                pause: self.pause,
                is_shown: true,
            },
        }
    }

    fn has_person(&self) -> bool {
        false
    }

    fn welcome(&mut self, _: Greeting, out: &mut Output) {
        if let Some(caveat) = self.saved.engine_caveat(self.display.lang) {
            out.warn(caveat);
        }
        let [south, north]: [String; 2] = self.saved.players.each_ref().map(PlayerSpec::label);
        out.note(introduction(
            self.display.lang,
            &south,
            &north,
            rule_label(self.display.lang, self.saved.record.position().rule()),
        ));
    }

    fn read_move(&self, _: &str) -> Result<Option<Analysis<House>>, String> {
        Ok(None)
    }

    fn play(&mut self, analysis: Analysis<House>, out: &mut Output) -> Acted<Demonstration> {
        let (record, house): (&mut Record<Position>, House) =
            (&mut self.saved.record, analysis.best_move());
        self.pause = if record.position().captures(house) > 0 {
            2 * self.pace
        } else {
            self.pace
        };
        out.notes = commentary(record, &analysis, self.display);
        record.play(house);
        if let Some(annotation) = record.annotation_mut() {
            annotation.time = Some(analysis.elapsed);
        }
        Ok(Effect::Changed)
    }

    fn computer_move(&mut self, _: &mut Output) -> Acted<Demonstration> {
        let record: &Record<Position> = &self.saved.record;
        let seat: Seat = record.mover();
        Ok(Effect::Start(Job::new(
            self.computers[seat.index()].search(
                record,
                false,
                None,
                self.display,
                SeededPlayer::think,
            ),
            |_, thought, _| {
                thought
                    .map(Effect::Play)
                    .map_err(|fault| Failure::Trouble(Message::of(fault)))
            },
        )))
    }

    fn apply(&mut self, command: Infallible, _: &str, _: &mut Output) -> Acted<Demonstration> {
        match command {}
    }

    fn finish(&mut self, out: &mut Output) -> Result<(), Failure> {
        if self.turn() == Turn::Over {
            out.say(crate::awale::messages::ending(
                self.display.lang,
                self.saved.record.position(),
            ));
        }
        Ok(())
    }
}

impl Presentation for Demonstration {
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let scene: Scene<Position> = Scene {
            notes: notes.to_vec(),
            ..self.saved.scene(viewport.display)
        };
        [Position::draw(&scene), vec![Line::default()]].concat()
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        self.saved.record.position().rules(display)
    }
}

impl Persistence for Demonstration {
    fn export(&self, _: FileKind, path: &Path) -> Export {
        self.saved.move_file(path, self.display.lang)
    }

    fn output_file(&self) -> Option<PathBuf> {
        self.saved.preferences.save_to.clone()
    }
}

/// What a move does, and what it is for unless a capture speaks for itself.
fn commentary(
    game: &Record<Position>,
    analysis: &Analysis<House>,
    display: DisplayOptions,
) -> Vec<String> {
    let lang: Lang = display.lang;
    let (position, house): (&Position, House) = (game.position(), analysis.best_move());
    let sowing: Sowing = Sowing::of(position, house);
    let mover: &str = side_name(lang, position.turn());
    let mut notes: Vec<String> = vec![told(
        lang,
        game.moves().len() + 1,
        mover,
        house,
        &sowing.localize(lang),
    )];
    if sowing.captures.is_empty() {
        notes.push(purpose(
            lang,
            &wording::purpose(
                &Continuation::of(game.line(), &analysis.variations[0]),
                display,
            ),
        ));
    }
    notes
}

messages! {
    introduction(south: &str, north: &str, rule: &str) =>
        "South is {south} and North is {north} (rule: {rule}). Each in turn sows a house along the arrows. A last seed that makes 2 or 3 may capture, and 25 seeds win. Ctrl-C stops the show.",
        "Sud est joué par {south}, Nord par {north} (règle : {rule}). Chacun à son tour sème les graines d'une case, dans le sens des flèches. Si la dernière porte une case à 2 ou 3, elle peut la prendre ; il faut 25 graines pour gagner. Ctrl-C arrête la démonstration.";
    told(ply: usize, mover: &str, house: House, sowing: &str) =>
        "Move {ply}: {mover} plays {house}, which {sowing}.", "Coup {ply} : {mover} joue {house}, qui {sowing}.";
    purpose(reason: &str) => "It {reason}.", "Ce coup {reason}.";
}
