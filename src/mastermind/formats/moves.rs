//! The file that `s` writes and `-t` reads: a header, then the person's guesses or their answers.

use super::printout::{self, PrintedRow, Printout};
use super::save::KEPT_BY_THE_PERSON;
use super::save::rule_fields;
use crate::error::{Failure, Message};
use crate::i18n::{Localize, excerpt, messages};
use crate::mastermind::messages::contradiction;
use crate::mastermind::rules::code::{Attempt, Code, Pegs};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::variant::{self, Rules};
use crate::mastermind::solver::Strategy;
use crate::storage::header::{self, Field};
use crate::storage::move_list::{move_after_the_end, refused_move};
use crate::storage::text::{Commas, Text, words_of};

pub(crate) fn write(game: &Game, strategy: Strategy) -> String {
    let mut fields: Vec<(&str, String)> = rule_fields(game.rules());
    match game.roles().secret() {
        Some(secret) => fields.push(("secret", secret.to_string())),
        None => {
            // A search that was cut short chose another guess than its strategy would.
            let guesses: Vec<String> = game
                .attempts()
                .iter()
                .map(|row| row.guess.to_string())
                .collect();
            fields.push(("secret", KEPT_BY_THE_PERSON.to_owned()));
            fields.push(("strategy", strategy.name().to_owned()));
            fields.extend((!guesses.is_empty()).then(|| ("guesses", guesses.join(" "))));
        }
    }
    fields.extend(
        game.is_secret_seen()
            .then(|| ("secret-seen", true.to_string())),
    );
    fields.extend((*game.status() == Status::Resigned).then(|| ("resigned", true.to_string())));
    let line = |Attempt { guess, pegs }: &Attempt| match game.roles() {
        Roles::PersonAnswers => format!("{} {}\n", pegs.exact, pegs.near),
        _ => format!("{guess}\n"),
    };
    let moves = game.attempts().iter().map(line);
    std::iter::once(header::write(&fields))
        .chain(moves)
        .collect()
}

/// The games of a file: each starts at its header, at the top of its board, or at its row 1.
pub(crate) fn games(text: &Text) -> impl Iterator<Item = Text> {
    let is_drawn: bool = printout::is_drawing(text);
    let is_first_row = |line: &str| line.starts_with("1. ") && printout::is_row(line);
    // What stands above the first row is a title, and stays with it.
    let mut has_rows: bool = text
        .all_lines()
        .next()
        .is_some_and(|(_, line)| is_first_row(line));
    let starts_game = move |line: &str| match line {
        _ if is_drawn => printout::is_secret(line),
        _ if is_first_row(line) => std::mem::replace(&mut has_rows, true),
        _ => line.starts_with("# length:"),
    };
    text.split_before(starts_game)
        .filter(move |game| !is_drawn || printout::is_drawing(game))
}

/// One game of a file.
pub(crate) struct MoveFile {
    pub(crate) text: Text,
    /// Its rows, if it gives the pegs with the guesses.
    pub(crate) printout: Option<Printout>,
}

impl MoveFile {
    pub(crate) fn read(text: &Text) -> Result<MoveFile, Failure> {
        let text: Text = if printout::is_drawing(text) {
            text.clone()
        } else {
            text.without_title(could_be_a_move)
        };
        let printout: Option<Printout> = Printout::read(&text)?;
        Ok(MoveFile { text, printout })
    }

    /// What the header says for `key`, if `read` understands it.
    pub(crate) fn stated<T>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Option<(Field<'_>, T)> {
        header::stated(&self.text, key, read)
    }

    /// A printed row, checked against the rules.
    pub(crate) fn attempt(&self, rules: Rules, row: &PrintedRow) -> Result<Attempt, Failure> {
        let refuse = |why: Message| self.refuse(row.line, &row.guess, why);
        let guess: Code = rules
            .parse(&row.guess)
            .map_err(|why| refuse(Message::of(why)))?;
        let pegs: Pegs = rules
            .parse_pegs(&row.pegs)
            .map_err(|why| refuse(Message::of(why)))?;
        Ok(Attempt::new(guess, pegs))
    }

    /// Plays its moves. `next_guess` gives what an answer answers, where the file does not.
    pub(crate) fn play(
        &self,
        game: &mut Game,
        next_guess: impl FnMut(&Game) -> Result<Code, Failure>,
    ) -> Result<(), Failure> {
        if let Some((_, true)) = self.stated("secret-seen", |seen| seen.parse().ok()) {
            game.see_secret();
        }
        match (&self.printout, game.roles().secret()) {
            (Some(printout), _) => self.play_rows(game, &printout.rows),
            (None, Some(secret)) => self.play_guesses(game, secret),
            (None, None) => self.play_answers(game, next_guess),
        }?;
        let is_resigned: bool = matches!(
            self.stated("resigned", |said| said.parse().ok()),
            Some((_, true))
        ) || self
            .printout
            .as_ref()
            .is_some_and(|printout| printout.is_resigned);
        if is_resigned && !game.is_over() {
            game.resign();
        }
        Ok(())
    }

    fn play_rows(&self, game: &mut Game, rows: &[PrintedRow]) -> Result<(), Failure> {
        for row in rows {
            self.check_goes_on(game, row.line, &row.guess)?;
            let attempt: Attempt = self.attempt(game.rules(), row)?;
            if game
                .roles()
                .secret()
                .is_some_and(|secret| !attempt.allows(secret))
            {
                return Err(self.refuse(row.line, &row.guess, Message::new(other_pegs)));
            }
            game.play(attempt);
        }
        Ok(())
    }

    fn play_guesses(&self, game: &mut Game, secret: Code) -> Result<(), Failure> {
        let rules: Rules = game.rules();
        for (line, word) in moves(&self.text, rules.length()) {
            self.check_goes_on(game, line, &word)?;
            let guess: Code = rules
                .parse(&word)
                .map_err(|why| self.refuse(line, &word, Message::of(why)))?;
            game.play(Attempt::against(secret, guess));
        }
        Ok(())
    }

    fn play_answers(
        &self,
        game: &mut Game,
        mut next_guess: impl FnMut(&Game) -> Result<Code, Failure>,
    ) -> Result<(), Failure> {
        let rules: Rules = game.rules();
        let read_guesses = |codes: &str| {
            let codes = words_of(codes, Commas::Separate).take(*variant::TRIES.end());
            codes
                .map(|code| rules.parse(code).ok())
                .collect::<Option<Vec<Code>>>()
        };
        let stated: Option<(Field, Vec<Code>)> = self.stated("guesses", read_guesses);
        let mut guesses = stated.into_iter().flat_map(|(_, guesses)| guesses);
        for (line, word) in moves(&self.text, 2) {
            self.check_goes_on(game, line, &word)?;
            let pegs: Pegs = rules
                .parse_pegs(&word)
                .map_err(|why| self.refuse(line, &word, Message::of(why)))?;
            let guess: Code = match (guesses.next(), game.status().clone()) {
                (Some(guess), _) => guess,
                (None, Status::Contradicted(rows)) => {
                    let why: Message = Message::new(move |lang| contradiction(lang, &rows));
                    return Err(self.refuse(line, &word, why));
                }
                (None, _) => next_guess(game)?,
            };
            game.play(Attempt::new(guess, pegs));
        }
        Ok(())
    }

    /// Refuses a move that follows the end of the game.
    fn check_goes_on(&self, game: &Game, line: usize, word: &str) -> Result<(), Failure> {
        if game.has_room() {
            return Ok(());
        }
        let found: String = excerpt(word);
        Err(self
            .text
            .refuse_line(line, move |lang| move_after_the_end(lang, &found)))
    }

    fn refuse(&self, line: usize, word: &str, why: Message) -> Failure {
        let found: String = excerpt(word);
        self.text.refuse_line(line, move |lang| {
            refused_move(lang, &found, &why.localize(lang))
        })
    }
}

/// Whether a line may be a move, even a mistyped one such as `try 1122`, rather than a title.
fn could_be_a_move(line: &str) -> bool {
    let is_code =
        |word: &str| word.len() > 2 && word.bytes().all(|digit| matches!(digit, b'1'..=b'9'));
    let words: Vec<&str> = words_of(line, Commas::Separate).take(3).collect();
    line.matches(char::is_alphabetic).nth(2).is_none()
        || words
            .first()
            .is_some_and(|first| first.starts_with(char::is_numeric))
        || words.into_iter().any(is_code)
        || printout::is_row(line)
}

/// The moves with their lines. One of `width` digits may be spelt out, as in `1 2 3 4`.
fn moves(text: &Text, width: usize) -> impl Iterator<Item = (usize, String)> {
    let mut words = text.words(Commas::Separate).peekable();
    std::iter::from_fn(move || {
        let (line, first): (usize, &str) = words.next()?;
        let mut digits: Vec<&str> = vec![first];
        let goes_on = |&(own_line, word): &(usize, &str)| own_line == line && word.len() == 1;
        while first.len() == 1
            && digits.len() < width
            && let Some((_, digit)) = words.next_if(goes_on)
        {
            digits.push(digit);
        }
        Some((line, digits.join(" ")))
    })
}

messages! {
    other_pegs() => "the secret does not give it these pegs", "le secret ne lui donne pas ces pions";
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::i18n::Lang;
    use crate::random::seeded;

    fn load(bytes: &[u8]) -> Result<String, String> {
        let mut game = Game::new(Rules::default(), Roles::drawn(Rules::default(), 1));
        let loaded = MoveFile::read(&Text::decode("f", bytes))
            .and_then(|file| file.play(&mut game, |_| unreachable!()));
        loaded
            .map(|()| {
                game.attempts()
                    .iter()
                    .map(|row| format!("{}\n", row.guess))
                    .collect()
            })
            .map_err(|failure| failure.localize(Lang::En))
    }

    #[test]
    fn every_spelling_gives_the_same_guesses() {
        for file in [
            "1122 1344",
            "1 1 2 2 1 3 4 4",
            "1. 1,1,2,2\r\n2. 1344",
            "# a\n1.1122;2.1344\n",
            "1122,1344",
        ] {
            assert_eq!(
                load(file.as_bytes()).as_deref(),
                Ok("1122\n1344\n"),
                "{file}"
            );
        }
    }

    #[test]
    fn a_short_guess_does_not_borrow_from_the_next() {
        for file in ["1 1 2\n2\n", "1 1 2 1344", "11 22"] {
            assert!(
                load(file.as_bytes()).unwrap_err().starts_with("f, line 1:"),
                "{file}"
            );
        }
    }

    #[test]
    fn a_mutated_file_is_refused_in_printable_words_or_reads_back() {
        let mut rng = seeded(1);
        for _ in 0..5000 {
            let mut file = b"# game\n1. 1122\n2. 1 3 4 4; 3526\n".to_vec();
            for _ in 0..rng.random_range(1..6) {
                let place = rng.random_range(0..file.len());
                file[place] = if rng.random() {
                    rng.random()
                } else {
                    file[rng.random_range(0..file.len())]
                };
            }
            match load(&file) {
                Ok(clean) => assert_eq!(load(clean.as_bytes()), Ok(clean)),
                Err(why) => assert!(
                    why.starts_with("f, line ") && !why.contains(char::is_control),
                    "{why}"
                ),
            }
        }
    }
}
