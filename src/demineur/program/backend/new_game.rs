//! Another game: the one that the dialogue describes, or that of a file.

use std::path::Path;

use super::game::{Demineur, Player};
use crate::demineur::formats::deal::{first_click_name, read_first_click};
use crate::demineur::formats::moves::{self, DealtByFile};
use crate::demineur::formats::save::{Preferences, SavedGame};
use crate::demineur::formats::{load_layout, play_file, replay};
use crate::demineur::program::batch::check_dealable;
use crate::demineur::program::options::{LEVEL_NAMES, LEVEL_WORDS, LEVELS};
use crate::demineur::rules::game::Game;
use crate::demineur::rules::replay::Recording;
use crate::demineur::rules::{FirstClick, Setup, Size};
use crate::error::{Failure, Message};
use crate::i18n::Lang;
use crate::random::seed_of_job;
use crate::session::form::{Choice, Form};
use crate::session::output::Output;
use crate::storage::games;
use crate::storage::text::{self, Text};

/// The fields that a level sets, in the order of its numbers.
const MEASURES: [&str; 3] = ["rows", "cols", "bombs"];
const CUSTOM: &str = "custom";

impl Demineur {
    pub(super) fn form(&self) -> Form {
        let (lang, setup): (Lang, Setup) = (self.lang, self.game().board().setup());
        let (size, preferences): (Size, Preferences) = (setup.size(), self.saved.preferences);
        let choice = |word: &str, en: &str, fr: &str| Choice::new(word, lang.pick(en, fr));
        let named = LEVEL_WORDS.into_iter().zip(LEVEL_NAMES);
        let mut levels: Vec<Choice> = named
            .map(|(word, name)| choice(word, name.en, name.fr))
            .collect();
        levels.push(choice(CUSTOM, "Custom", "Libre"));
        let start = |rule: FirstClick, [en, fr]: [&str; 2], [long_en, long_fr]: [&str; 2]| {
            choice(first_click_name(rule), en, fr).meaning(lang.pick(long_en, long_fr))
        };
        let starts: Vec<Choice> = vec![
            start(
                FirstClick::Safe,
                ["Safe", "Sûr"],
                [
                    "The first click is never a bomb.",
                    "Le premier clic n'est jamais une bombe.",
                ],
            ),
            start(
                FirstClick::Open,
                ["Opening", "Ouverture"],
                [
                    "The first click opens a region.",
                    "Le premier clic ouvre une région.",
                ],
            ),
            start(
                FirstClick::NoGuess,
                ["No guess", "Sans hasard"],
                [
                    "Logic alone clears the board.",
                    "La logique suffit à dégager la grille.",
                ],
            ),
            start(
                FirstClick::Any,
                ["Any", "Risqué"],
                [
                    "Even the first click can lose.",
                    "Même le premier clic peut perdre.",
                ],
            ),
        ];
        let tutors: Vec<Choice> = vec![
            choice("off", "Off", "Non"),
            choice("on", "On", "Oui").meaning(lang.pick(
                "It holds back a guess while a safe cell exists.",
                "Il bloque un pari tant qu'une case sûre existe.",
            )),
        ];
        let marks: Vec<Choice> = vec![
            choice("question", "?", "?"),
            choice("flags", "Flags", "Drapeaux"),
        ];
        Form::for_new_game(lang)
            .choice(
                "level",
                lang.pick("Level", "Niveau"),
                levels,
                level_of([size.rows(), size.cols(), setup.bombs()]),
            )
            .number(
                "rows",
                lang.pick("Rows", "Lignes"),
                1..=Size::LONGEST_SIDE,
                size.rows(),
            )
            .number(
                "cols",
                lang.pick("Columns", "Colonnes"),
                1..=Size::LONGEST_SIDE,
                size.cols(),
            )
            .number(
                "bombs",
                lang.pick("Bombs", "Bombes"),
                0..=Size::LONGEST_SIDE.pow(2) - 1,
                setup.bombs(),
            )
            .choice(
                "start",
                lang.pick("Start", "Départ"),
                starts,
                first_click_name(setup.first_click()),
            )
            .choice(
                "tutor",
                lang.pick("Tutor", "Tuteur"),
                tutors,
                if preferences.tutor { "on" } else { "off" },
            )
            .choice(
                "marks",
                lang.pick("Marks", "Marques"),
                marks,
                if preferences.flags {
                    "flags"
                } else {
                    "question"
                },
            )
            .revised_by(follow_level)
    }

    /// With no settings, a layout that was loaded starts afresh. Otherwise the board is a random one.
    pub(super) fn start_again(&mut self, settings: &str) -> Result<(), Failure> {
        let form: Form = self.form().filled(settings)?;
        // Only a chosen seed leads to the next: the game that follows one of the archive has been seen.
        let last_seed: Option<u64> = self.game().deal().seed().filter(|_| self.saved.seeded);
        let seed: u64 = last_seed.map_or_else(rand::random, |seed| seed_of_job(seed, 1));
        let game: Game = if settings.is_empty() && !matches!(self.player, Player::Recorded(_)) {
            self.game().again(seed)
        } else {
            let [rows, cols, bombs]: [usize; 3] = measures(&form);
            let setup: Setup = Setup::of(rows, cols, bombs)
                .map_err(|error| Failure::Usage(Message::of(error)))?
                .with_first_click(read_first_click(&form.word("start")).unwrap_or_default());
            check_dealable(setup, seed)?;
            Game::new(setup, seed)
        };
        self.saved.preferences.tutor = form.word("tutor") == "on";
        self.saved.preferences.flags = form.word("marks") == "flags";
        self.replace(SavedGame {
            seeded: last_seed.is_some(),
            ..SavedGame::of(game)
        });
        Ok(())
    }

    /// Opens a replay, a list of moves with its header, or a layout.
    pub(super) fn open_file(&mut self, path: &Path, out: &mut Output) -> Result<(), Failure> {
        // A name that is no file may still be a game ID.
        let bytes: Vec<u8> = text::read_bytes(path).unwrap_or_default();
        if replay::is_replay(path, &bytes) {
            let recording: Recording = replay::load(path)?;
            self.replace(SavedGame::of_recording(&recording));
            self.player = Player::Recorded(Box::new(recording));
            return Ok(());
        }
        let file: Text = Text::decode(path, &bytes);
        let moves: Text = games::choose(&file, moves::games(&file), None)?;
        let (saved, text): (SavedGame, Text) = match DealtByFile::read(&moves)? {
            Some(DealtByFile { mut game, .. }) => {
                play_file(&mut game, &moves)?;
                (
                    SavedGame {
                        helped: true,
                        seeded: true,
                        ..SavedGame::of(game)
                    },
                    file.clone(),
                )
            }
            None => load_layout(path, None).map(|(game, text)| (SavedGame::of(game), text))?,
        };
        out.notes.extend(text.take_notes(self.lang));
        self.replace(saved);
        Ok(())
    }

    pub(super) fn replace(&mut self, saved: SavedGame) {
        self.saved = SavedGame {
            preferences: self.saved.preferences,
            ..saved
        };
        self.player = match &self.player {
            Player::Solver(autoplay) => Player::Solver(Box::new(autoplay.again(self.game()))),
            Player::Person | Player::Recorded(_) => Player::Person,
        };
        self.saved.helped |= self.is_autoplayed();
        self.wants_odds = false;
        self.files.forget_deal();
        if !self.game().board().size().contains(self.focus.spot) {
            self.point_at(Default::default());
        }
    }
}

fn measures(form: &Form) -> [usize; 3] {
    MEASURES.map(|key| form.word(key).parse().unwrap_or_default())
}

fn level_of(measures: [usize; 3]) -> &'static str {
    LEVELS
        .iter()
        .position(|&level| level == measures)
        .map_or(CUSTOM, |rank| LEVEL_WORDS[rank])
}

/// A level sets the size and the bombs, and these in turn say which level it is.
fn follow_level(form: &mut Form, changed: &str) {
    if MEASURES.contains(&changed) {
        form.set("level", level_of(measures(form)));
    } else if let Some(rank) = LEVEL_WORDS
        .iter()
        .position(|&word| word == form.word("level"))
    {
        MEASURES
            .into_iter()
            .zip(LEVELS[rank])
            .for_each(|(key, value)| form.set(key, value));
    }
}
