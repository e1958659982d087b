//! A sitting at the prompt: one game after another, until the person leaves.

mod commands;

use std::ops::ControlFlow;

use super::adviser::Adviser;
use super::options::{COMMANDS, PROGRAM};
use crate::error::Failure;
use crate::i18n::{Lang, Localize, excerpt, messages};
use crate::mastermind::coach;
use crate::mastermind::formats::save::{self, Settings};
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::Candidates;
use crate::mastermind::view::{board, narration};
use crate::storage::saves::{self, Saves};
use crate::terminal::console::Console;
use crate::terminal::prompt::Prompt;
use crate::terminal::style::{Line, Style};

/// Where the first game of a sitting comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    New,
    Resumed,
}

/// Whether the sitting goes on.
type Next = Result<ControlFlow<()>, Failure>;
const GO_ON: Next = Ok(ControlFlow::Continue(()));
const LEAVE: Next = Ok(ControlFlow::Break(()));

pub(super) struct Session {
    console: Console,
    prompt: Prompt,
    game: Game,
    settings: Settings,
    adviser: Adviser,
    saves: Saves,
    /// Each further game takes the next seed.
    seed: u64,
    /// The computer's guess, while it waits for the person's pegs.
    pending: Option<Code>,
}

impl Session {
    pub(super) fn new(
        console: &Console,
        game: Game,
        settings: Settings,
        adviser: Adviser,
        saves: Saves,
        seed: u64,
    ) -> Session {
        Session {
            console: *console,
            prompt: Prompt::new(console),
            game,
            settings,
            adviser,
            saves,
            seed,
            pending: None,
        }
    }

    pub(super) fn run(mut self, opening: Opening) -> Result<(), Failure> {
        if let Roles::ComputerAlone { secret } = self.game.roles() {
            return self.monitor(secret);
        }
        self.welcome(opening)?;
        let lang: Lang = self.lang();
        while let Some(line) = self.prompt.read("> ", COMMANDS.words(lang))? {
            if self.obey(&line)?.is_break() {
                break;
            }
        }
        if self.saves.is_stored() {
            self.console.say(&saves::game_kept(lang, PROGRAM))?;
        }
        Ok(())
    }

    fn lang(&self) -> Lang {
        self.console.lang()
    }

    fn say_title(&self) -> Result<(), Failure> {
        let title: String = narration::title(self.lang(), &self.game, self.settings.strategy);
        self.console.say_in(&title, Style::BOLD)
    }

    fn welcome(&mut self, opening: Opening) -> Result<(), Failure> {
        let lang: Lang = self.lang();
        self.say_title()?;
        self.console
            .say(&narration::instructions(lang, &self.game))?;
        if self.game.roles() != Roles::PersonAnswers {
            self.console.say(&narration::how_to_swap(lang))?;
        }
        match opening {
            Opening::Resumed => self.console.say(&narration::resumed(lang))?,
            Opening::New if self.saves.is_one_waiting() => {
                self.console.say(&saves::game_waits(lang, PROGRAM))?
            }
            Opening::New => {}
        }
        self.moved()
    }

    /// The computer plays alone. Nothing is asked or saved, and Ctrl-C ends it.
    fn monitor(&mut self, secret: Code) -> Result<(), Failure> {
        self.say_title()?;
        while !self.game.is_over() {
            let guess: Code = match self.adviser.advise(self.game.attempts()) {
                Ok(advice) => advice.guess,
                Err(error) => {
                    self.console.warn(&error.localize(self.lang()));
                    return Ok(());
                }
            };
            let attempt: Attempt = Attempt::new(guess, secret.score(guess));
            self.console
                .say(&narration::computer_move(self.lang(), attempt))?;
            self.game.play(attempt);
        }
        self.draw_board()
    }

    fn obey(&mut self, line: &str) -> Next {
        // The French for redo also means "play again", which is what it says once the game is over.
        let plays_again: bool =
            ["y", "yes", "o", "oui", "rejouer"].contains(&&*line.to_lowercase());
        match COMMANDS.parse(line) {
            _ if self.game.is_over() && plays_again => self.start_again()?,
            Some((command, argument)) => return self.command(command, argument),
            None if self.game.is_over() => return self.decline(line),
            None if line.is_empty() => {}
            None => self.take_move(line)?,
        }
        GO_ON
    }

    /// Takes any answer but yes to the offer of another game.
    fn decline(&self, line: &str) -> Next {
        if ["", "n", "no", "non"].contains(&&*line.to_lowercase()) {
            return LEAVE;
        }
        self.console.refuse(&narration::play_again(self.lang()));
        GO_ON
    }

    fn take_move(&mut self, line: &str) -> Result<(), Failure> {
        let attempt: Attempt = match self.read_move(line) {
            Ok(attempt) => attempt,
            Err(why) => {
                self.console.refuse(&why);
                return Ok(());
            }
        };
        if self.tutor_allows(attempt.guess)? {
            self.game.play(attempt);
            self.moved()?;
        }
        Ok(())
    }

    /// The row that a typed guess or answer makes, or else the words of the refusal.
    fn read_move(&self, line: &str) -> Result<Attempt, String> {
        let (lang, rules): (Lang, Rules) = (self.lang(), self.game.rules());
        if !line.contains(|symbol: char| symbol.is_numeric()) {
            let unknown: String = not_a_command(lang, &excerpt(line));
            return Err(format!(
                "{unknown}\n{}",
                narration::instructions(lang, &self.game)
            ));
        }
        match (self.game.roles().secret(), self.pending) {
            (Some(secret), _) => match rules.parse(line) {
                Ok(guess) => Ok(Attempt::new(guess, secret.score(guess))),
                Err(why) => Err(bad_guess(lang, &why.localize(lang))),
            },
            (None, Some(guess)) => match rules.parse_pegs(line) {
                Ok(pegs) => Ok(Attempt::new(guess, pegs)),
                Err(why) => Err(bad_answer(lang, &why.localize(lang))),
            },
            (None, None) => Err(narration::how_to_mend(lang)),
        }
    }

    fn tutor_allows(&mut self, guess: Code) -> Result<bool, Failure> {
        let watches: bool = self.settings.tutor && self.pending.is_none();
        match coach::objection(self.lang(), self.game.attempts(), guess).filter(|_| watches) {
            None => Ok(true),
            Some(objection) => {
                self.console.say(&objection)?;
                self.prompt.confirm(&play_anyway(self.lang()))
            }
        }
    }

    fn start_again(&mut self) -> Result<(), Failure> {
        let rules: Rules = self.game.rules();
        self.seed = self.seed.wrapping_add(1);
        let roles: Roles = match self.game.roles() {
            Roles::PersonAnswers => Roles::PersonAnswers,
            _ => Roles::drawn(rules, self.seed),
        };
        self.game = Game::new(rules, roles);
        self.saves.shelve();
        self.welcome(Opening::New)
    }

    /// Follows any change in the rows: saves, lets the computer guess, and shows the game.
    fn moved(&mut self) -> Result<(), Failure> {
        self.keep();
        let is_asked: bool =
            self.game.roles() == Roles::PersonAnswers && *self.game.status() == Status::Playing;
        self.pending = is_asked
            .then(|| self.adviser.next_guess(&self.game))
            .transpose()?;
        self.draw()
    }

    /// A game with no move is not kept, so that an idle start pushes out no older game.
    fn keep(&mut self) {
        let lang: Lang = self.lang();
        if self.game.is_over() {
            self.saves.discard();
        } else if !(self.game.attempts().is_empty() && self.game.undone().is_empty())
            && let Some(trouble) = self
                .saves
                .store(&save::write(&self.game, self.settings), lang)
        {
            self.console.warn(&trouble);
        }
    }

    fn draw(&self) -> Result<(), Failure> {
        self.draw_board()?;
        match self.game.status() {
            Status::Playing => Ok(()),
            Status::Contradicted(_) => self.console.say(&narration::how_to_mend(self.lang())),
            Status::Won | Status::Lost => self.console.say(&narration::play_again(self.lang())),
        }
    }

    fn draw_board(&self) -> Result<(), Failure> {
        let (game, lang): (&Game, Lang) = (&self.game, self.lang());
        let mut lines: Vec<Line> = vec![Line::default()];
        lines.extend(board::draw(
            self.console.display,
            game,
            self.pending,
            self.settings.legend,
        ));
        if self.settings.count {
            lines.push(Line::from(coach::count(lang, self.candidates().count())));
        }
        self.console.print(&lines)?;
        self.console
            .say_in(&narration::status(lang, game, self.pending), Style::BOLD)
    }

    fn candidates(&self) -> Candidates {
        Candidates::new(self.game.rules(), self.game.attempts())
    }
}

messages! {
    not_a_command(found: &str) => "\"{found}\" is not a command.", "« {found} » n'est pas une commande.";
    bad_guess(why: &str) => "Not played: {why}. No try is lost.", "Non joué : {why}. Aucun essai n'est perdu.";
    bad_answer(why: &str) => "Not taken: {why}.", "Réponse refusée : {why}.";
    play_anyway() => "Play it anyway?", "Le jouer quand même ?";
}
