//! The exercise of a lesson or a puzzle: a few rows, and one more to answer or to play.

use rustc_hash::FxHashMap;

use super::lessons::{Aim, LESSONS, Setup};
use super::{deductions, objection};
use crate::i18n::{Lang, Localize, messages, sentence};
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::{Attempt, Code, Pegs};
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::variant::Rules;
use crate::mastermind::solver::deduction::{Deduction, Prover};
use crate::mastermind::view::words::pegs_in_words;
use crate::mastermind::view::{board, rulebook};
use crate::session::practice::exercise::{Appraisal, Consequence, Exercise};
use crate::session::practice::tutorial::{Lesson, Lessons};
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::viewport::Viewport;

/// What the panel of the full screen has room for, beside the solution.
const MOST_DEDUCTIONS: usize = 2;

#[derive(Clone)]
pub(crate) struct NextRow {
    pub(crate) game: Game,
    /// The guess that waits for its pegs.
    pub(crate) pending: Option<Code>,
    secret: Code,
    aim: Aim,
    lang: Lang,
}

impl NextRow {
    /// Asks for a code that fits the answers to these guesses.
    pub(super) fn to_fit(rules: Rules, secret: Code, guesses: &[Code], lang: Lang) -> NextRow {
        let mut game: Game = Game::new(rules, Roles::PersonGuesses { secret });
        guesses
            .iter()
            .for_each(|&guess| game.play(Attempt::against(secret, guess)));
        NextRow {
            game,
            pending: None,
            secret,
            aim: Aim::Fit,
            lang,
        }
    }

    fn candidates(&self) -> Vec<Code> {
        Candidates::new(self.game.rules(), self.game.attempts()).all()
    }

    /// A code that fits, after the facts that the fewest rows prove: a person can start from those.
    fn hint_to_fit(&self) -> String {
        let (rules, attempts): (Rules, &[Attempt]) = (self.game.rules(), self.game.attempts());
        let mut facts: Vec<Deduction> = Prover::new(rules, attempts).deductions(usize::MAX);
        facts.sort_by_key(|fact| fact.rows.len());
        facts.truncate(MOST_DEDUCTIONS);
        let lowest: Option<Code> = Candidates::new(rules, attempts).lowest();
        let mut sentences: Vec<String> = deductions(self.lang, &facts);
        sentences.push(try_this(self.lang, lowest.unwrap_or(self.secret)));
        sentences.join(" ")
    }

    fn hint_to_leave(&self, most: usize) -> String {
        let candidates: Vec<Code> = self.candidates();
        let guesses = self.game.rules().codes().into_iter();
        let (guess, left): (Code, usize) = guesses
            .map(|guess| (guess, largest_part(&candidates, guess).0))
            .find(|&(_, left)| left <= most)
            .expect("a lesson's aim can be met");
        try_to_leave(self.lang, guess, left)
    }

    fn in_words(&self, pegs: Pegs) -> String {
        pegs_in_words(self.lang, self.game.rules().scoring(), pegs)
    }

    /// What is said of a row that meets the aim, or why it does not.
    fn judge(&self, Attempt { guess, pegs }: Attempt) -> Result<String, String> {
        let lang: Lang = self.lang;
        match self.aim {
            Aim::Answer => {
                let due: Pegs = self.secret.score(guess);
                if pegs.exact() != due.exact() {
                    Err(count_well_placed(lang, self.secret, guess))
                } else if pegs != due {
                    Err(count_misplaced(lang))
                } else {
                    Ok(self.in_words(pegs))
                }
            }
            Aim::Fit => objection(
                lang,
                self.game.rules().scoring(),
                self.game.attempts(),
                guess,
            )
            .map_or_else(|| Ok(guess.to_string()), Err),
            Aim::Leave(most) => match largest_part(&self.candidates(), guess) {
                (left, _) if left <= most => Ok(leaves_at_most(lang, guess, left)),
                (left, pegs) => Err(could_leave(lang, guess, &self.in_words(pegs), left)),
            },
        }
    }
}

/// The most candidates that give one answer to a guess, and that answer.
fn largest_part(candidates: &[Code], guess: Code) -> (usize, Pegs) {
    let mut parts: FxHashMap<Pegs, usize> = FxHashMap::default();
    for &secret in candidates {
        *parts.entry(secret.score(guess)).or_default() += 1;
    }
    let sizes = parts.into_iter().map(|(pegs, size)| (size, pegs));
    sizes.max().unwrap_or((0, guess.score(guess)))
}

impl Lessons for NextRow {
    type Setup = Setup;

    const LESSONS: &'static [Lesson<Setup>] = &LESSONS;
    const FIRST_GAME: &'static str = "mastermind --tutor";

    fn of_lesson(setup: &Setup, display: DisplayOptions) -> NextRow {
        let rules: Rules = Rules::new(4, 6).expect("these are the usual rules");
        let code = |text: &str| rules.parse(text).expect("a lesson's codes are sound");
        let (secret, mut guesses) = (
            code(setup.secret),
            setup.guesses.iter().map(|text| code(text)),
        );
        let (roles, pending): (Roles, Option<Code>) = match setup.aim {
            Aim::Answer => (Roles::PersonAnswers, guesses.next()),
            Aim::Fit | Aim::Leave(_) => (Roles::PersonGuesses { secret }, None),
        };
        let mut game: Game = Game::new(rules, roles);
        guesses.for_each(|guess| game.play(Attempt::against(secret, guess)));
        NextRow {
            game,
            pending,
            secret,
            aim: setup.aim,
            lang: display.lang,
        }
    }
}

impl Exercise for NextRow {
    type Move = Attempt;

    fn read_move(&self, typed: &str) -> Result<Attempt, String> {
        let rules: Rules = self.game.rules();
        let refuse = |why: &dyn Localize| sentence(&why.localize(self.lang));
        match self.pending {
            Some(guess) => Ok(Attempt::new(
                guess,
                rules.parse_pegs(typed).map_err(|why| refuse(&why))?,
            )),
            None => {
                let guess: Code = rules.parse(typed).map_err(|why| refuse(&why))?;
                Ok(Attempt::against(self.secret, guess))
            }
        }
    }

    fn attempt(&mut self, row: Attempt) -> Appraisal {
        match self.judge(row) {
            Ok(words) => {
                self.game.play(row);
                self.pending = None;
                Appraisal::Solved(words)
            }
            Err(why) => Appraisal::Wrong(why),
        }
    }

    fn refute(&self, row: Attempt, why: &str) -> Vec<Consequence<NextRow>> {
        let mut board: NextRow = self.clone();
        board.game.play(row);
        vec![Consequence {
            board,
            caption: why.to_owned(),
        }]
    }

    fn hint(&mut self) -> String {
        if let Some(guess) = self.pending {
            let pegs: Pegs = self.secret.score(guess);
            return answer_is(self.lang, pegs.exact(), pegs.near(), &self.in_words(pegs));
        }
        match self.aim {
            Aim::Leave(most) => self.hint_to_leave(most),
            Aim::Answer | Aim::Fit => self.hint_to_fit(),
        }
    }

    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let mut lines: Vec<Line> =
            board::draw_rows(viewport.display, &self.game, self.pending, true, 1);
        lines.extend(
            notes
                .iter()
                .flat_map(|note| viewport.paragraph(note, Style::PLAIN)),
        );
        lines
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        rulebook::draw(display, self.game.rules())
    }
}

messages! {
    count_well_placed(secret: Code, guess: Code) =>
        "The count of well placed is off: compare {secret} and {guess} place by place.",
        "Le nombre de bien placés n'y est pas : comparez {secret} et {guess} place par place.";
    count_misplaced() =>
        "The well placed are right. Set them aside, then pair the digits that are left.",
        "Les bien placés sont justes. Écartez-les, puis appariez les chiffres qui restent.";
    answer_is(exact: usize, near: usize, words: &str) => "Try {exact} {near}: {words}.", "Essayez {exact} {near} : {words}.";
    leaves_at_most(guess: Code, left: usize) => "{guess} leaves {left} codes at worst", "{guess} laisse {left} codes au pire";
    could_leave(guess: Code, pegs: &str, left: usize) =>
        "If {guess} gets {pegs}, {left} codes are left.", "Si {guess} obtient {pegs}, il reste {left} codes.";
    try_to_leave(guess: Code, left: usize) =>
        "Try {guess}: it leaves {left} codes at worst.", "Essayez {guess} : il laisse {left} codes au pire.";
    try_this(guess: Code) => "Try {guess}.", "Essayez {guess}.";
}
