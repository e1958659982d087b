//! The menu's loop. It gives the terminal to a game, and takes it back when that is left.

use std::ffi::OsString;
use std::process::ExitCode;

use super::games::{GAMES, Listing};
use super::next::{Standing, Suggestion};
use super::settings;
use super::unfinished::Unfinished;
use super::view::{self, Item};
use crate::cli::display;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::cli::options::{ARCHIVE, ASCII, COLOR, NEW_GAME, PUZZLES, RESUME, STATS, TUI, TUTORIAL};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, messages, sentence};
use crate::session::screen::board_screen::Window;
use crate::session::screen::cursor;
use crate::session::screen::form_view::{FormReply, FormView};
use crate::session::screen::key_bar::{self, Entry};
use crate::storage::settings::Settings;
use crate::terminal::canvas::{Canvas, Targets};
use crate::terminal::screen::{Button, Key, Screen, ScreenEvent};
use crate::terminal::signals::SignalGuard;
use crate::terminal::style::DisplayOptions;

/// Why the menu gives the terminal back.
enum Choice {
    Play(&'static Listing, Vec<String>),
    Keep(Settings),
    Quit,
}

struct Menu {
    unfinished: Vec<Unfinished>,
    /// For each game.
    standings: [Standing; 5],
    selected: Item,
    /// Those of the command line, else the remembered ones.
    settings: Settings,
    dialogue: Option<FormView>,
    /// Whether the last key asked to delete the selected game.
    is_deleting: bool,
    /// What last went wrong, or is being asked.
    trouble: Option<String>,
    items: Targets<Item>,
    bar: Targets<Key>,
}

pub(super) fn run(invocation: &Invocation) -> Result<(), Failure> {
    // It outlives each game's own, so a signal that ends a game ends the menu too.
    let signals: SignalGuard = SignalGuard::of_everything();
    let mut display: DisplayOptions = invocation.console.display;
    let mut menu: Menu = Menu {
        unfinished: Unfinished::all(),
        standings: GAMES.each_ref().map(Standing::of),
        selected: Item::NewGame(0),
        settings: display::asked_for(&invocation.args)?.or(Settings::load().unwrap_or_default()),
        dialogue: None,
        is_deleting: false,
        trouble: None,
        items: Targets::default(),
        bar: Targets::default(),
    };
    while !signals.is_raised() {
        let choice: Choice = menu.choose(Screen::open(display)?);
        match choice {
            Choice::Quit => break,
            Choice::Keep(settings) => {
                (display.lang, display.palette) = (
                    settings.lang.unwrap_or_else(Lang::of_locale),
                    display::palette(settings.theme),
                );
                menu.trouble = settings
                    .store()
                    .err()
                    .map(|failure| sentence(&failure.localize(display.lang)));
                menu.settings = settings;
            }
            Choice::Play(game, options) => {
                let status: ExitCode =
                    (game.run)(arguments(game, options, menu.settings, invocation));
                // The menu would hide what the game has just said.
                if status != ExitCode::SUCCESS {
                    return Err(Failure::trouble(move |lang| has_failed(lang, game.title)));
                }
                (menu.unfinished, menu.standings) =
                    (Unfinished::all(), GAMES.each_ref().map(Standing::of));
            }
        }
    }
    Ok(())
}

/// The command line that shows a game as the menu is shown.
fn arguments(
    game: &Listing,
    mut words: Vec<String>,
    settings: Settings,
    invocation: &Invocation,
) -> Vec<OsString> {
    words.push(TUI.flag());
    let applies = |key: &str| key != "notation" || game.program == "morpion";
    words.extend(
        settings
            .words()
            .into_iter()
            .filter(|(key, _)| applies(key))
            .filter_map(|(key, word)| Some(format!("--{key}={}", word?))),
    );
    words.extend(invocation.args.has(&ASCII).then(|| ASCII.flag()));
    words.extend(
        invocation
            .args
            .text(&COLOR)
            .map(|when| format!("{}={when}", COLOR.flag())),
    );
    words.into_iter().map(OsString::from).collect()
}

impl Menu {
    fn choose(&mut self, mut screen: Screen) -> Choice {
        if let Item::Resume(_) = self.selected {
            self.selected = self.right_column()[0];
        }
        loop {
            self.draw(&mut screen);
            let event: ScreenEvent = match screen.next_event(None) {
                ScreenEvent::Leave => return Choice::Quit,
                ScreenEvent::Click { y, x, .. } if let Some(&key) = self.bar.at(y, x) => {
                    ScreenEvent::Key(key)
                }
                event @ (ScreenEvent::Key(_) | ScreenEvent::Click { .. }) => event,
                _ => continue,
            };
            self.trouble = None;
            if let Some(choice) = self.react(event, screen.display().lang) {
                return choice;
            }
        }
    }

    fn draw(&mut self, screen: &mut Screen) {
        let ((rows, cols), lang): ((usize, usize), Lang) = (screen.size(), screen.display().lang);
        let window: Window = Window {
            rows: rows.saturating_sub(1),
            cols,
            display: screen.display(),
            has_symbols: screen.has_symbols(),
        };
        let mut canvas: Canvas = Canvas::new(rows, cols);
        let keys: Vec<Entry> = match &mut self.dialogue {
            Some(dialogue) => {
                dialogue.draw(&mut canvas, window);
                dialogue.keys(lang)
            }
            None => {
                self.items = view::draw(
                    &mut canvas,
                    window,
                    &self.unfinished,
                    &self.standings,
                    self.selected,
                    self.trouble.as_deref(),
                );
                let mut keys: Vec<Entry> = vec![
                    Entry::new(lang.pick("Enter", "Entrée"), lang.pick("play", "jouer")),
                    Entry::new("t", lang.pick("lessons", "leçons")),
                    Entry::new("p", lang.pick("puzzles", "problèmes")),
                    Entry::new("r", lang.pick("results", "bilan")),
                    Entry::new("a", lang.pick("archive", "archives")),
                    Entry::new("s", lang.pick("settings", "réglages")),
                    Entry::new("q", lang.pick("quit", "quitter")),
                ];
                if let Item::Resume(_) = self.selected {
                    keys.splice(1..3, [Entry::new("x", lang.pick("delete", "effacer"))]);
                }
                keys
            }
        };
        let foot = canvas.area().take_bottom(1);
        self.bar = key_bar::draw(&mut canvas, foot, keys);
        screen.draw(canvas.into_lines(), None);
    }

    fn react(&mut self, event: ScreenEvent, lang: Lang) -> Option<Choice> {
        if let Some(mut dialogue) = self.dialogue.take() {
            match dialogue.react(event) {
                FormReply::Accept => return Some(Choice::Keep(settings::of_form(&dialogue.form))),
                FormReply::Cancel => {}
                FormReply::Ignored if event == ScreenEvent::Key(Key::Char('q')) => {}
                FormReply::Stay | FormReply::Ignored => self.dialogue = Some(dialogue),
            }
            return None;
        }
        let was_deleting: bool = std::mem::take(&mut self.is_deleting);
        self.selected = match event {
            ScreenEvent::Key(Key::Char('r' | 'R' | '%')) => return self.open_at(STATS, lang),
            ScreenEvent::Key(Key::Char('a' | 'A' | '*')) => return self.open_at(ARCHIVE, lang),
            ScreenEvent::Key(Key::Char('t' | 'T')) => return self.open_at(TUTORIAL, lang),
            ScreenEvent::Key(Key::Char('p' | 'P')) => return self.open_at(PUZZLES, lang),
            ScreenEvent::Key(Key::Delete | Key::Char('x'))
                if let Item::Resume(place) = self.selected =>
            {
                self.delete(place, was_deleting, lang);
                return None;
            }
            ScreenEvent::Click {
                button: Button::Right,
                y,
                x,
            } => {
                self.selected = match *self.items.at(y, x)? {
                    Item::Results(place) | Item::Suggestion(place) => Item::NewGame(place),
                    item => item,
                };
                return None;
            }
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } => *self.items.at(y, x)?,
            ScreenEvent::Key(Key::Char('q' | 'Q')) => return Some(Choice::Quit),
            ScreenEvent::Key(Key::Enter | Key::Char(' ')) => self.selected,
            ScreenEvent::Key(Key::Char('s' | 'S')) => Item::Settings,
            ScreenEvent::Key(Key::Char(digit @ '1'..='5')) => {
                Item::NewGame(digit as usize - '1' as usize)
            }
            ScreenEvent::Key(key) => {
                self.selected = self.neighbour(key)?;
                return None;
            }
            _ => return None,
        };
        self.open(lang)
    }

    fn open(&mut self, lang: Lang) -> Option<Choice> {
        match self.selected {
            Item::NewGame(place) => {
                let options = GAMES[place].first_game.iter().map(|&word| word.to_owned());
                return Some(Choice::Play(
                    &GAMES[place],
                    options.chain([NEW_GAME.flag()]).collect(),
                ));
            }
            Item::Resume(place) => match self.unfinished[place].game.put_first() {
                Ok(()) => {
                    return Some(Choice::Play(
                        self.unfinished[place].listing,
                        vec![RESUME.flag()],
                    ));
                }
                Err(failure) => self.trouble = Some(sentence(&failure.localize(lang))),
            },
            Item::Results(place) => {
                self.selected = Item::NewGame(place);
                return self.open_at(STATS, lang);
            }
            Item::Suggestion(place) => {
                self.selected = Item::NewGame(place);
                return match self.standings[place].next {
                    Suggestion::Lessons(_) => self.open_at(TUTORIAL, lang),
                    Suggestion::Blunders | Suggestion::FirstPuzzles => self.open_at(PUZZLES, lang),
                    Suggestion::FirstGame | Suggestion::AnotherGame => self.open(lang),
                };
            }
            Item::Settings => {
                self.dialogue = Some(FormView::new(settings::form(self.settings, lang)))
            }
        }
        None
    }

    /// Opens the selected game with an option such as `--stats` or `--puzzles`.
    fn open_at(&mut self, page: Opt, lang: Lang) -> Option<Choice> {
        let game: &Listing = match self.selected {
            Item::NewGame(place) | Item::Results(place) | Item::Suggestion(place) => &GAMES[place],
            Item::Resume(place) => self.unfinished[place].listing,
            Item::Settings => {
                self.trouble = Some(select_a_game(lang));
                return None;
            }
        };
        Some(Choice::Play(game, vec![page.flag()]))
    }

    /// It asks first.
    fn delete(&mut self, place: usize, is_confirmed: bool, lang: Lang) {
        if !is_confirmed {
            (self.is_deleting, self.trouble) = (
                true,
                Some(delete_it(lang, self.unfinished[place].listing.title)),
            );
            return;
        }
        self.trouble = self.unfinished[place]
            .game
            .delete()
            .err()
            .map(|failure| sentence(&failure.localize(lang)));
        self.unfinished = Unfinished::all();
        self.selected = self.right_column()[place.min(self.unfinished.len().saturating_sub(1))];
    }

    fn right_column(&self) -> Vec<Item> {
        (0..self.unfinished.len())
            .map(Item::Resume)
            .chain([Item::Settings])
            .collect()
    }

    /// The item that a key moves to. Past the end of one column comes the other.
    fn neighbour(&self, key: Key) -> Option<Item> {
        let all: Vec<Item> = (0..GAMES.len())
            .map(Item::NewGame)
            .chain(self.right_column())
            .collect();
        let place: usize = all.iter().position(|&item| item == self.selected)?;
        let next: usize = match (key, cursor::offset_of(key, (GAMES.len(), 1))) {
            (Key::Tab, _) => (place + 1) % all.len(),
            (_, Some((0, 1..))) => place.max(GAMES.len()),
            (_, Some((0, _))) if place >= GAMES.len() => 0,
            (_, offset) => place.saturating_add_signed(offset?.0).min(all.len() - 1),
        };
        Some(all[next])
    }
}

messages! {
    select_a_game() => "Select a game first.", "Choisissez d'abord un jeu.";
    delete_it(game: &str) => "Press x again to delete this game of {game}.", "Appuyez encore sur x pour effacer cette partie de {game}.";
    has_failed(game: &str) => "{game} has stopped, for the reason above", "{game} s'est arrêté, pour la raison ci-dessus";
}
