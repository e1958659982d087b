//! The game of `-t`, from what its file says and what the options add.

use std::ops::RangeInclusive;
use std::path::Path;

use super::options::{
    self, BREAK, BULLS_AND_COWS, CODE, DIGITS, LENGTH, NO_REPEATS, STRATEGY, TRIES,
};

use crate::cli::args::Args;

use crate::cli::manual::Opt;
use crate::cli::options::{GAME, SEED};
use crate::error::Failure;
use crate::i18n::{Localize, Phrase, messages};

use crate::mastermind::formats::moves::{self, MoveFile};
use crate::mastermind::formats::printout::Printout;
use crate::mastermind::formats::save::KEPT_BY_THE_PERSON;
use crate::mastermind::rules::candidates::Candidates;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles};
use crate::mastermind::rules::variant::{self, ALL_DIGITS, Rules, Scoring};
use crate::mastermind::solver::{Solver, SolverError, Strategy};
use crate::mastermind::view::words::size_in_words;
use crate::random;
use crate::storage::games;
use crate::storage::text::Text;

const MOVE_FILES: Phrase = Phrase::new(
    "lists of guesses or answers, and the boards that it draws",
    "les listes d'essais ou de réponses, et les plateaux qu'il dessine",
);

/// The game after the moves of a file.
pub(super) struct Loaded {
    pub(super) game: Game,
    pub(super) strategy: Strategy,
    /// The file, with the notes made on it.
    pub(super) text: Text,
}

/// `seed` draws a secret that the file does not give. `next_guess` finds the guesses that it does not.
pub(super) fn load(
    args: &Args,
    seed: u64,
    path: &Path,
    next_guess: impl Fn(&mut Solver, &Game) -> Result<Code, SolverError>,
) -> Result<Loaded, Failure> {
    let wanted: Option<usize> = args.number(&GAME, 1..=usize::MAX)?;
    games::read_or_name_format(path, MOVE_FILES, |bytes| {
        let text: Text = Text::decode(path, bytes);
        let file: MoveFile = MoveFile::read(&games::choose(&text, moves::games(&text), wanted)?)?;
        let rules: Rules = rules(args, &file)?;
        let strategy: Strategy = strategy(args, &file)?.unwrap_or(Strategy::best_for(rules));
        let mut solver: Solver = Solver::new(rules, strategy)?;
        let mut game: Game = Game::new(rules, roles(args, seed, &file, rules)?);
        file.play(&mut game, |game| Ok(next_guess(&mut solver, game)?))?;
        Ok(Loaded {
            game,
            strategy,
            text,
        })
    })
}

/// The header's value for `key`, or else the option's. An option that differs is refused.
fn agreed<T: PartialEq>(
    file: &MoveFile,
    key: &str,
    read: impl FnOnce(&str) -> Option<T>,
    (option, asked): (&Opt, Option<T>),
) -> Result<Option<T>, Failure> {
    match file.stated(key, read) {
        Some((field, stated)) if asked.as_ref().is_some_and(|asked| *asked != stated) => {
            Err(field.contradicted_by(option.flag()))
        }
        stated => Ok(stated.map(|(_, stated)| stated).or(asked)),
    }
}

fn rules(args: &Args, file: &MoveFile) -> Result<Rules, Failure> {
    let number = |key: &str, option: &Opt, range: RangeInclusive<usize>| {
        let asked: Option<usize> = args.number(option, range.clone())?;
        let read = |value: &str| value.parse().ok().filter(|number| range.contains(number));
        agreed(file, key, read, (option, asked))
    };
    let bare: Printout = Printout::default();
    let printout: &Printout = file.printout.as_ref().unwrap_or(&bare);
    // The pegs only name the answers, so an option may rename those of a file.
    let printed: Option<Scoring> = printout.rows.iter().find_map(|row| row.scoring);
    let stated: Option<Scoring> = file
        .stated("pegs", Scoring::named)
        .map(|(_, scoring)| scoring);
    let scoring: Scoring = options::scoring(args)?
        .or(stated)
        .or(printed)
        .unwrap_or_default();
    let mut codes = printout
        .rows
        .iter()
        .map(|row| &row.guess)
        .chain(&printout.secret);
    let has_a_repeat: bool = codes.any(|code| {
        code.chars()
            .any(|digit| code.matches(digit).nth(1).is_some())
    });
    let usual: Rules = if printed == Some(Scoring::BullsAndCows) && !has_a_repeat {
        Rules::BULLS_AND_COWS
    } else {
        options::usual_rules(args)
    };
    let length: Option<usize> = number("length", &LENGTH, variant::LENGTHS)?.or(printout.length);
    let digits: Option<usize> = number("digits", &DIGITS, variant::DIGITS)?.or(printout.digits);
    let tries: Option<usize> = number("tries", &TRIES, variant::TRIES)?.or(printout.tries);
    let ban: Option<Opt> = [NO_REPEATS, BULLS_AND_COWS]
        .into_iter()
        .find(|option| args.has(option));
    let repeats: Option<bool> = agreed(
        file,
        "repeats",
        |value| value.parse().ok(),
        (&ban.unwrap_or(NO_REPEATS), ban.map(|_| false)),
    )?;

    // A list does not give its size, so the usual one grows until its rows fit.
    let used = printout.rows.iter().flat_map(|row| row.guess.chars());
    let highest: usize = used
        .filter_map(|digit| digit.to_digit(10))
        .map(|digit| {
            if digit == 0 {
                ALL_DIGITS
            } else {
                digit as usize
            }
        })
        .max()
        .unwrap_or(0);
    let enough_tries: usize = printout.rows.len().max(1).next_multiple_of(usual.tries());
    let rules: Rules = Rules::of(
        length.unwrap_or(usual.length()),
        digits.unwrap_or(highest.max(usual.digits())),
        tries.unwrap_or(enough_tries.min(*variant::TRIES.end())),
        repeats.unwrap_or(usual.repeats()),
    )
    .map_err(|error| file.text.refuse(move |lang| error.localize(lang)))?
    .with_scoring(scoring);
    let is_unusual: bool = (rules.length(), rules.digits()) != (usual.length(), usual.digits());
    if file.printout.is_some()
        && (digits.is_none() && is_unusual || tries.is_none() && rules.tries() != usual.tries())
    {
        file.text
            .note(move |lang| size_assumed(lang, &size_in_words(lang, rules), rules.tries()));
    }
    Ok(rules)
}

fn strategy(args: &Args, file: &MoveFile) -> Result<Option<Strategy>, Failure> {
    agreed(
        file,
        "strategy",
        Strategy::named,
        (&STRATEGY, options::strategy(args)?),
    )
}

fn roles(args: &Args, seed: u64, file: &MoveFile, rules: Rules) -> Result<Roles, Failure> {
    let asked: Roles = options::roles(args, rules, seed)?;
    let option: Option<Opt> = [CODE, BREAK, SEED].into_iter().find(|own| args.has(own));
    let read = |secret: &str| match secret {
        _ if secret.eq_ignore_ascii_case(KEPT_BY_THE_PERSON) => Some(Roles::PersonAnswers),
        _ => Some(Roles::PersonGuesses {
            secret: rules.parse(secret).ok()?,
        }),
    };
    match (file.stated("secret", read), option) {
        // A seed only draws a secret, which is no matter while the person keeps it.
        (Some((_, Roles::PersonAnswers)), Some(option)) if option == SEED => {
            Ok(Roles::PersonAnswers)
        }
        (Some((field, stated)), Some(option)) if stated.secret() != asked.secret() => {
            Err(field.contradicted_by(option.flag()))
        }
        (_, Some(_)) => Ok(asked),
        (Some((_, stated)), None) => Ok(stated),
        (None, None) => match &file.printout {
            Some(printout) => fitting_roles(file, printout, rules, seed),
            None => {
                file.text.note(random_secret);
                Ok(asked)
            }
        },
    }
}

/// A secret that earns the pegs of a printout. If none does, they were a person's answers.
fn fitting_roles(
    file: &MoveFile,
    printout: &Printout,
    rules: Rules,
    seed: u64,
) -> Result<Roles, Failure> {
    if let Some(secret) = printout
        .secret
        .as_ref()
        .and_then(|own| rules.parse(own).ok())
    {
        return Ok(Roles::PersonGuesses { secret });
    }
    let attempts = printout.rows.iter().map(|row| file.attempt(rules, row));
    let attempts: Vec<Attempt> = attempts.collect::<Result<_, _>>()?;
    let candidates: Candidates = Candidates::new(rules, &attempts);
    let (count, drawn): (usize, Vec<Code>) = (
        candidates.count(),
        candidates.sample(1, &mut random::seeded(seed)),
    );
    if count > 1 {
        file.text.note(move |lang| secret_drawn(lang, count));
    }
    Ok(drawn
        .first()
        .map_or(Roles::PersonAnswers, |&secret| Roles::PersonGuesses {
            secret,
        }))
}

messages! {
    size_assumed(size: &str, tries: usize) =>
        "it does not give the size of the game, which is taken to be {size}, in {tries} tries",
        "il ne donne pas la taille du jeu, qui est supposée de {size}, en {tries} essais";
    random_secret() =>
        "it does not give the secret, so its guesses are played against a random one; --code or --seed gives theirs",
        "il ne donne pas le secret : ses essais sont donc joués contre un secret au hasard ; --code ou --seed donne le leur";
    secret_drawn(count: usize) =>
        "it does not give the secret, so one is drawn among the {count} codes that fit its pegs",
        "il ne donne pas le secret, qui est donc tiré parmi les {count} codes qui s'accordent avec ses pions";
}
