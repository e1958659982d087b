//! The file that `s` writes and `-t` reads: the person's guesses, or else their answers.

use crate::error::{Failure, Message};
use crate::i18n::{Lang, Localize, excerpt};
use crate::mastermind::rules::code::{Attempt, Code, Pegs};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::variant::Rules;
use crate::storage::move_list::{move_after_the_end, refused_move};
use crate::storage::text::{Commas, Text};

pub(crate) fn write(game: &Game) -> String {
    let line = |Attempt { guess, pegs }: &Attempt| match game.roles() {
        Roles::PersonAnswers => format!("{} {}\n", pegs.exact, pegs.near),
        _ => format!("{guess}\n"),
    };
    game.attempts().iter().map(line).collect()
}

/// Plays the moves of a file. Where they are answers, `next_guess` gives what each one answers.
pub(crate) fn play(
    game: &mut Game,
    text: &Text,
    mut next_guess: impl FnMut(&Game) -> Result<Code, Failure>,
) -> Result<(), Failure> {
    let (rules, secret): (Rules, Option<Code>) = (game.rules(), game.roles().secret());
    let width: usize = if secret.is_some() { rules.length() } else { 2 };
    for (line, word) in moves(text, width) {
        let found: String = excerpt(&word);
        let refuse = |why: Message| {
            let found: String = found.clone();
            text.refuse_line(line, move |lang| {
                refused_move(lang, &found, &why.localize(lang))
            })
        };
        match game.status().clone() {
            Status::Playing => {}
            Status::Contradicted(rows) => {
                return Err(refuse(Message::new(move |lang| {
                    crate::mastermind::messages::contradiction(lang, &rows)
                })));
            }
            Status::Won | Status::Lost => {
                return Err(
                    text.refuse_line(line, move |lang: Lang| move_after_the_end(lang, &found))
                );
            }
        }
        let attempt: Attempt = if let Some(secret) = secret {
            let guess: Code = rules.parse(&word).map_err(|why| refuse(Message::of(why)))?;
            Attempt::new(guess, secret.score(guess))
        } else {
            let pegs: Pegs = rules
                .parse_pegs(&word)
                .map_err(|why| refuse(Message::of(why)))?;
            Attempt::new(next_guess(game)?, pegs)
        };
        game.play(attempt);
    }
    Ok(())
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

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::seeded;

    fn load(bytes: &[u8]) -> Result<String, String> {
        let mut game = Game::new(Rules::default(), Roles::drawn(Rules::default(), 1));
        let loaded = play(&mut game, &Text::decode("f", bytes), |_| unreachable!());
        loaded
            .map(|()| write(&game))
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
