//! The automatic save of an unfinished game.

use super::notes;
use crate::mastermind::rules::code::{Attempt, Code};
use crate::mastermind::rules::game::{Game, Roles, Status};
use crate::mastermind::rules::notes::Mark;
use crate::mastermind::rules::variant::{Rules, Scoring};
use crate::mastermind::solver::{Solver, Strategy};
use crate::storage::archive::help::{Help, HelpUsed};
use crate::storage::save::Save;

/// Version 1 lacks `secret-seen`, and the fields that are written only when needed: `pegs`, `screen`,
/// `help`, `resigned` and the notes.
pub(crate) const VERSION: u32 = 2;

const NOTES: [(&str, Mark); 2] = [("crossed", Mark::Crossed), ("pinned", Mark::Pinned)];

/// What the player has chosen, beyond the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) strategy: Strategy,
    /// Whether to warn before a poor guess that contradicts earlier pegs.
    pub(crate) tutor: bool,
    /// Whether to show how many codes still fit.
    pub(crate) count: bool,
    pub(crate) legend: bool,
    /// Whether the game is on the full screen, where `--resume` then brings it back.
    pub(crate) full_screen: bool,
    /// That of the game being played.
    pub(crate) help: HelpUsed,
}

impl Settings {
    pub(crate) fn default_for(rules: Rules) -> Settings {
        Settings {
            strategy: Strategy::best_for(rules),
            tutor: false,
            count: false,
            legend: true,
            full_screen: false,
            help: HelpUsed::default(),
        }
    }
}

/// The rules, as a save and a file of moves state them.
pub(super) fn rule_fields(rules: Rules) -> Vec<(&'static str, String)> {
    let mut fields: Vec<(&str, String)> = vec![
        ("length", rules.length().to_string()),
        ("digits", rules.digits().to_string()),
        ("tries", rules.tries().to_string()),
        ("repeats", rules.repeats().to_string()),
    ];
    fields.extend(
        (rules.scoring() != Scoring::default())
            .then(|| ("pegs", rules.scoring().name().to_owned())),
    );
    fields
}

pub(crate) fn write(game: &Game, settings: Settings) -> Save {
    let mut save: Save = Save::new(VERSION);
    for (key, value) in rule_fields(game.rules()) {
        save.put(key, value);
    }
    save.put("strategy", settings.strategy.name());
    save.put("tutor", settings.tutor);
    save.put("count", settings.count);
    save.put("legend", settings.legend);
    if settings.full_screen {
        save.put("screen", true);
    }
    settings.help.write(&mut save);
    if *game.status() == Status::Resigned {
        save.put("resigned", true);
    }
    match game.roles().secret() {
        Some(secret) => save.put("secret", secret),
        None => save.put("secret", KEPT_BY_THE_PERSON),
    }
    save.put("secret-seen", game.is_secret_seen());
    for (key, attempts) in [("row", game.attempts()), ("undone", game.undone())] {
        for Attempt { guess, pegs } in attempts {
            save.put(key, format_args!("{guess} {} {}", pegs.exact, pegs.near));
        }
    }
    for (key, mark) in NOTES {
        for (subject, _) in game.notes.iter().filter(|&(_, own)| own == mark) {
            save.put(key, notes::write(subject));
        }
    }
    save
}

/// What stands for the secret when the computer is the one who guesses.
pub(crate) const KEPT_BY_THE_PERSON: &str = "unknown";

/// `None` unless the save holds an unfinished game that could really have been played.
pub(crate) fn read(save: &Save) -> Option<(Game, Settings)> {
    read_any(save).filter(|(game, _)| !game.is_over())
}

/// The same for a finished one.
pub(crate) fn read_archived(save: &Save) -> Option<(Game, Settings)> {
    let (game, mut settings): (Game, Settings) = read_any(save)?;
    settings.help.add(Help::Loaded);
    game.is_over().then_some((game, settings))
}

fn read_any(save: &Save) -> Option<(Game, Settings)> {
    let rules: Rules = read_rules(save)?;
    let settings: Settings = Settings {
        strategy: Strategy::named(save.get("strategy")?)?,
        tutor: save.parsed("tutor")?,
        count: save.parsed("count")?,
        legend: save.parsed("legend")?,
        full_screen: save.parsed("screen") == Some(true),
        help: HelpUsed::of_save(save).with(Help::Other, save.version == 1),
    };
    Solver::new(rules, settings.strategy).ok()?;
    let roles: Roles = match save.get("secret")? {
        KEPT_BY_THE_PERSON => Roles::PersonAnswers,
        secret => Roles::PersonGuesses {
            secret: rules.parse(secret).ok()?,
        },
    };
    let mut game: Game = Game::new(rules, roles);
    if save.version > 1 && save.parsed("secret-seen")? {
        game.see_secret();
    }
    for row in save.all("row").chain(save.all("undone")) {
        let (guess, pegs): (&str, &str) = row.split_once(' ')?;
        let attempt: Attempt = Attempt::new(rules.parse(guess).ok()?, rules.parse_pegs(pegs).ok()?);
        let is_true: bool = roles
            .secret()
            .is_none_or(|secret: Code| attempt.allows(secret));
        if !is_true || !game.has_room() {
            return None;
        }
        game.play(attempt);
    }
    for _ in save.all("undone") {
        game.undo();
    }
    for (key, mark) in NOTES {
        for note in save.all(key) {
            for subject in notes::read(rules, note)? {
                game.notes.toggle(subject, mark);
            }
        }
    }
    if save.parsed("resigned") == Some(true) && !game.is_over() {
        game.resign();
    }
    Some((game, settings))
}

fn read_rules(save: &Save) -> Option<Rules> {
    let number = |key: &str| save.parsed::<usize>(key);
    let scoring: Scoring = save
        .get("pegs")
        .map_or(Some(Scoring::default()), Scoring::named)?;
    Rules::of(
        number("length")?,
        number("digits")?,
        number("tries")?,
        save.parsed("repeats")?,
    )
    .ok()
    .map(|rules| rules.with_scoring(scoring))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::{Rng, seeded};

    fn random_game(rng: &mut Rng) -> Game {
        let rules = Rules::new(
            rng.random_range(2..=3),
            [4, 5, 6, 10][rng.random_range(0..4)],
        )
        .unwrap()
        .with_scoring(Scoring::ALL[rng.random_range(0..3)]);
        let rules = if rng.random() {
            rules
        } else {
            rules.without_repeats().unwrap()
        };
        let roles = if rng.random() {
            Roles::drawn(rules, rng.random())
        } else {
            Roles::PersonAnswers
        };
        let mut game = Game::new(rules, roles);
        for _ in 0..rng.random_range(0..16) {
            let secret = roles.secret().unwrap_or_else(|| rules.random_code(rng));
            let guess = rules.random_code(rng);
            if *game.status() == Status::Playing {
                game.play(Attempt::against(secret, guess));
            }
            if roles == Roles::PersonAnswers && !game.attempts().is_empty() && rng.random_bool(0.2)
            {
                let row = rng.random_range(0..game.attempts().len());
                game.correct(row, secret.score(game.attempts()[row].guess));
            }
            while game.is_over() || rng.random_bool(0.3) {
                game.undo();
            }
        }
        game
    }

    #[test]
    fn a_game_comes_back_with_its_undo_history() {
        let mut rng = seeded(1);
        for _ in 0..300 {
            let game = random_game(&mut rng);
            let settings = Settings {
                strategy: Strategy::ALL[rng.random_range(0..Strategy::ALL.len())],
                tutor: rng.random(),
                count: rng.random(),
                legend: rng.random(),
                full_screen: rng.random(),
                help: HelpUsed::default().with(Help::Hint, rng.random()),
            };
            let text = write(&game, settings).to_text("mastermind");
            assert_eq!(
                read(&Save::from_text("mastermind", &text).unwrap()),
                Some((game, settings))
            );
        }
    }

    #[test]
    fn a_mutated_save_is_refused_or_holds_a_sound_game() {
        let mut rng = seeded(2);
        for _ in 0..3000 {
            let game = random_game(&mut rng);
            let mut text = write(&game, Settings::default_for(game.rules()))
                .to_text("mastermind")
                .into_bytes();
            let place = rng.random_range(0..text.len());
            text[place] = b"0123459 \nx"[rng.random_range(0..10)];
            let save = Save::from_text("mastermind", &String::from_utf8(text).unwrap());
            if let Some((game, _)) = save.as_ref().and_then(read) {
                assert!(!game.is_over());
                for attempt in game.attempts() {
                    assert!(game.rules().check(attempt.guess).is_ok());
                    assert!(
                        game.roles()
                            .secret()
                            .is_none_or(|secret| attempt.allows(secret))
                    );
                }
            }
        }
    }
}
