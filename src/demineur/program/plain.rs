//! The game at the prompt, for scripts and for terminals that cannot do more.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::autoplay::Autoplay;
use super::session::Session;
use crate::demineur::formats::{FormatError, read_moves, read_spot, write_position};
use crate::demineur::rules::game::{Move, MoveError};
use crate::demineur::rules::{Size, Spot};
use crate::demineur::view::{Frame, Symbols, narration, rulebook};
use crate::error::{Failure, Message};
use crate::i18n::{Lang, Localize, Phrase, excerpt, messages, sentence};
use crate::record::history::{nothing_to_redo, nothing_to_undo};
use crate::session::command::{self, Verb, Verbs};
use crate::storage::atomic::{self, saved_to};
use crate::storage::text::{name_of, tidy};
use crate::terminal::console::Console;
use crate::terminal::prompt::Prompt;
use crate::terminal::style::{Line, PAGE_WIDTH, Style};

/// The lines and columns that a board may take. Printing a huge one at every move helps nobody.
const MOST_LINES: usize = 62;
const MOST_COLUMNS: usize = 202;
/// What the numbers of the rows take of a terminal's width.
const LABEL_WIDTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Hint,
    Odds,
    Undo,
    Redo,
    Look,
    Legend,
    History,
    SaveMoves,
    SavePosition,
    Pause,
    New,
    Rules,
    Quit,
}

const fn verb(letter: &'static str, [en, fr]: [&'static str; 2], help: [&'static str; 2]) -> Verb {
    Verb::new(letter, Phrase::new(en, fr), Phrase::new(help[0], help[1]))
}

#[rustfmt::skip]
pub(crate) const VERBS: Verbs<Command> = Verbs(&[
    (Command::Help, command::HELP),
    (Command::Hint, command::HINT.meaning(Phrase::new(
        "a safe cell with its proof, or the best guess", "une case sûre et sa preuve, ou le meilleur pari"))),
    (Command::Odds, verb("o", ["odds", "risques"], ["show or hide the odds", "afficher ou masquer les risques"])),
    (Command::Undo, command::UNDO.meaning(Phrase::new(
        "take back a move, even a fatal one; so does u", "annuler un coup, même fatal ; u aussi"))),
    (Command::Redo, command::REDO),
    (Command::Look, verb("l", ["look", "voir"],
        ["draw the board; a large one, around that cell", "dessiner la grille ; une grande, autour de cette case"])
        .taking(Phrase::new("[ROW COL]", "[LIGNE COL]"))),
    (Command::Legend, command::LEGEND),
    (Command::History, command::HISTORY),
    (Command::SaveMoves, command::SAVE),
    (Command::SavePosition, command::POSITION.meaning(Phrase::new(
        "save what you see, as a .mine file for --odds", "sauvegarder ce que vous voyez, en .mine pour --odds"))),
    (Command::Pause, verb("", ["pause", "pause"], ["stop the clock until the next line", "arrêter l'horloge jusqu'à la ligne suivante"])),
    (Command::New, verb("n", ["new", "nouvelle"], ["start again", "commencer une nouvelle partie"])),
    (Command::Rules, command::RULES),
    (Command::Quit, command::QUIT),
]);

/// Plays until the person leaves or the input ends.
pub(crate) fn play_at_prompt(console: &Console, session: &mut Session) -> Result<(), Failure> {
    let mut desk: Desk = Desk::new(console, session);
    let mut prompt: Prompt = Prompt::new(console);
    desk.show()?;
    console.say(&how_to_play(desk.lang))?;
    desk.session
        .waiting_game()
        .map_or(Ok(()), |note| console.say(&note))?;
    while let Some(line) = prompt.read("> ", VERBS.words(desk.lang))? {
        desk.session.pause(false);
        // `u` undoes on the full screen, so it does here too.
        match VERBS.parse(if line.eq_ignore_ascii_case("u") {
            "r"
        } else {
            &line
        }) {
            Some((Command::Quit, _)) => break,
            Some((command, argument)) => desk.obey(command, argument, &mut prompt)?,
            None if line.is_empty() || line.starts_with('#') => {}
            None => desk.play(&line)?,
        }
    }
    Ok(())
}

/// Has the solver play a whole game, and prints its moves and the last board.
pub(crate) fn print_autoplay(
    console: &Console,
    session: &mut Session,
    mut autoplay: Autoplay,
) -> Result<(), Failure> {
    let mut desk: Desk = Desk::new(console, session);
    while let Some(step) = autoplay
        .step(desk.session)
        .map_err(|error| Failure::Trouble(Message::of(error)))?
    {
        desk.focus = step.spot();
        console.say(&step.words(desk.lang))?;
    }
    desk.show()
}

/// What the prompt adds to a session.
struct Desk<'a> {
    console: &'a Console,
    session: &'a mut Session,
    lang: Lang,
    /// The cell that a large board is drawn around.
    focus: Spot,
    shows_legend: bool,
}

impl<'a> Desk<'a> {
    fn new(console: &'a Console, session: &'a mut Session) -> Desk<'a> {
        let focus: Spot = session
            .game()
            .moves()
            .last()
            .map_or(Spot::default(), |click| click.spot());
        Desk {
            console,
            session,
            lang: console.lang(),
            focus,
            shows_legend: false,
        }
    }

    fn obey(
        &mut self,
        command: Command,
        argument: &str,
        prompt: &mut Prompt,
    ) -> Result<(), Failure> {
        match command {
            Command::Help => {
                self.console.say(&how_to_play(self.lang))?;
                self.console.print(&VERBS.help(self.lang))
            }
            Command::Hint => self.hint(),
            Command::Odds
                if self.session.toggle_odds() && self.session.game().is_first_click_safe() =>
            {
                self.console
                    .say(&narration::odds_after_first_click(self.lang))
            }
            Command::Odds => self.show(),
            Command::Undo => self.travel(Session::undo, nothing_to_undo),
            Command::Redo => self.travel(Session::redo, nothing_to_redo),
            Command::Look => self.display(argument),
            Command::Legend => {
                self.shows_legend = !self.shows_legend;
                self.show()
            }
            Command::History if self.session.game().moves().is_empty() => {
                self.console.say(&no_moves(self.lang))
            }
            Command::History => {
                let moves = (1..).zip(self.session.game().moves());
                self.console.print(
                    &moves
                        .map(|(rank, click)| Line::from(format!("{rank:>3}. {click}")))
                        .collect::<Vec<Line>>(),
                )
            }
            Command::SaveMoves => {
                let moves: String = self
                    .session
                    .game()
                    .moves()
                    .iter()
                    .map(|click| format!("{click}\n"))
                    .collect();
                self.save(prompt, argument, &moves)
            }
            Command::SavePosition => self.save(
                prompt,
                argument,
                &write_position(self.session.game().board()),
            ),
            Command::Pause => {
                self.session.pause(true);
                self.console.say(&clock_stopped(self.lang))
            }
            Command::New => {
                self.session.start_again();
                self.show()?;
                self.session
                    .waiting_game()
                    .map_or(Ok(()), |note| self.console.say(&note))
            }
            Command::Rules => self.console.print(&rulebook::rules(self.console.display)),
            Command::Quit => Ok(()),
        }
    }

    /// Plays the moves of a line, as far as they can be played.
    fn play(&mut self, line: &str) -> Result<(), Failure> {
        let Ok(clicks) = read_moves(&tidy(line)).collect::<Result<Vec<Move>, FormatError>>() else {
            return self.refuse(&not_understood(self.lang, &excerpt(line)));
        };
        let before: usize = self.session.game().moves().len();
        let outcome: Result<(), MoveError> = clicks
            .into_iter()
            .try_for_each(|click| self.session.play(click).map(|()| self.focus = click.spot()));
        if self.session.game().moves().len() > before {
            self.show()?;
        }
        outcome.or_else(|error| self.refuse(&error.localize(self.lang)))
    }

    fn travel(
        &mut self,
        go: fn(&mut Session) -> Option<Move>,
        impossible: fn(Lang) -> String,
    ) -> Result<(), Failure> {
        let Some(click) = go(self.session) else {
            return self.refuse(&impossible(self.lang));
        };
        self.focus = click.spot();
        self.show()
    }

    fn hint(&mut self) -> Result<(), Failure> {
        let Some((spot, advice)) = self.session.hint(self.focus) else {
            return self.refuse(&MoveError::Over.localize(self.lang));
        };
        self.focus = spot;
        self.show()?;
        self.console.say(&advice)
    }

    fn display(&mut self, place: &str) -> Result<(), Failure> {
        let size: Size = self.session.game().board().size();
        match read_spot(place) {
            Some(spot) if size.contains(spot) => self.focus = spot,
            Some(spot) => return self.refuse(&MoveError::Outside(spot, size).localize(self.lang)),
            None if place.is_empty() => {}
            None => return self.refuse(&not_understood(self.lang, &excerpt(place))),
        }
        self.show()
    }

    fn save(&self, prompt: &mut Prompt, name: &str, content: &str) -> Result<(), Failure> {
        let Some(path): Option<PathBuf> = atomic::choose_file(prompt, self.lang, name)? else {
            return Ok(());
        };
        match atomic::write(&path, content.as_bytes()) {
            Ok(()) => self.console.say(&saved_to(self.lang, &name_of(&path))),
            Err(failure) => {
                self.console.refuse(&failure.localize(self.lang));
                Ok(())
            }
        }
    }

    fn refuse(&self, why: &str) -> Result<(), Failure> {
        self.console.refuse(&sentence(why));
        Ok(())
    }

    fn show(&mut self) -> Result<(), Failure> {
        let session: &Session = self.session;
        let frame: Frame = Frame::fitting(session.game().board().size(), MOST_LINES, board_width())
            .showing(self.focus, usize::MAX);
        let symbols: Symbols = Symbols::new(!self.console.display.ascii, session.wants_emoji());
        let last: Option<Spot> = session.game().moves().last().map(|click| click.spot());
        let mut lines: Vec<Line> = frame.label(
            frame.draw(self.console.display, symbols, last, |spot| {
                session.tile(spot)
            }),
            last,
        );
        let time: String =
            narration::time_spent(self.lang, &narration::clock_face(session.elapsed()));
        lines.push(Line::from(format!(
            "{}   {time}",
            narration::counter(self.lang, session.game())
        )));
        self.console.print(&lines)?;
        let notes: [Option<String>; 3] = [
            (!frame.is_whole()).then(|| part_shown(self.lang)),
            self.shows_legend.then(|| legend(self.lang, symbols.bomb)),
            session.odds().map(|odds| {
                narration::odds_key(self.lang, symbols, frame.grid.inner_lines, odds.is_exact())
            }),
        ];
        notes
            .iter()
            .flatten()
            .try_for_each(|note| self.console.say(note))?;
        session
            .verdict()
            .map_or(Ok(()), |verdict| self.console.say_in(verdict, Style::BOLD))?;
        self.session
            .take_warnings()
            .iter()
            .for_each(|warning| self.console.warn(warning));
        Ok(())
    }
}

fn board_width() -> usize {
    if !io::stdout().is_terminal() {
        return MOST_COLUMNS;
    }
    let columns: Option<usize> = rustix::termios::tcgetwinsize(io::stdout())
        .ok()
        .map(|window| window.ws_col.into());
    columns
        .filter(|&columns| columns > 0)
        .unwrap_or(PAGE_WIDTH)
        .saturating_sub(LABEL_WIDTH)
}

messages! {
    how_to_play() =>
        "ROW COL opens a cell, f ROW COL marks it, h lists the commands, q leaves.",
        "LIGNE COL ouvre une case, f LIGNE COL la marque, h donne l'aide, q quitte.";
    not_understood(line: &str) =>
        "found \"{line}\", expected ROW COL, f ROW COL or a command (h lists them)",
        "trouvé « {line} », attendu LIGNE COL, f LIGNE COL ou une commande (h les liste)";
    no_moves() => "No move has been played.", "Aucun coup n'a été joué.";
    clock_stopped() => "The clock is stopped until your next line.", "L'horloge est arrêtée jusqu'à votre prochaine ligne.";
    part_shown() =>
        "This is part of the board: l ROW COL looks elsewhere.", "C'est une partie de la grille : l LIGNE COL regarde ailleurs.";
    legend(bomb: &str) =>
        ". hidden   1-8 bombs around   ? marked   {bomb} bomb   X wrong mark",
        ". cachée   1-8 bombes voisines   ? marquée   {bomb} bombe   X marque fausse";
}
