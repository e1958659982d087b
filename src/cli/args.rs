//! A command line, parsed by getopts and checked value by value.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use getopts::Fail;

use super::manual::{Manual, Opt, Value};
use crate::error::Failure;
use crate::i18n::{Lang, excerpt, messages};

/// The options that were given. Asking for one that the manual lacks finds nothing.
#[derive(Debug)]
pub(crate) struct Args {
    matches: getopts::Matches,
    /// The table that they were read by.
    pub(super) manual: Manual,
}

impl Args {
    pub(crate) fn parse(manual: &Manual, words: &[OsString]) -> Result<Args, Failure> {
        if let Some(word) = words.iter().find(|word| word.to_str().is_none()) {
            let word: String = excerpt(&word.to_string_lossy());
            return Err(Failure::usage(move |lang| not_utf8(lang, &word)));
        }
        let mut parser: getopts::Options = getopts::Options::new();
        for option in manual.options() {
            match option.value {
                Value::None => parser.optflagmulti(option.short, option.long, ""),
                _ => parser.optopt(option.short, option.long, "", ""),
            };
        }
        let matches: getopts::Matches = parser
            .parse(words)
            .map_err(|fail| Failure::usage(move |lang| word_fail(lang, &fail)))?;
        if let Some(word) = matches.free.first().map(|word| excerpt(word)) {
            let games: String = manual.games().join(", ");
            return Err(Failure::usage(move |lang| match games.as_str() {
                "" => stray_word(lang, &word),
                _ => no_such_game(lang, &word, &games),
            }));
        }
        // getopts takes the next word as a value even when it is plainly another option.
        let args: Args = Args {
            matches,
            manual: manual.clone(),
        };
        let is_option = |word: String| {
            manual
                .options()
                .any(|option| option.flags().contains(&word))
        };
        match manual
            .options()
            .find(|option| args.text(option).is_some_and(is_option))
            .map(Opt::flag)
        {
            Some(flag) => Err(Failure::usage(move |lang| needs_value(lang, &flag))),
            None => Ok(args),
        }
    }

    pub(crate) fn has(&self, option: &Opt) -> bool {
        self.matches.opt_defined(option.key()) && self.matches.opt_present(option.key())
    }

    pub(crate) fn text(&self, option: &Opt) -> Option<String> {
        self.has(option)
            .then(|| self.matches.opt_str(option.key()))
            .flatten()
    }

    /// Whether two options name one existing file.
    pub(crate) fn name_one_file(&self, one: &Opt, other: &Opt) -> bool {
        let real_path = |option: &Opt| self.path(option)?.canonicalize().ok();
        real_path(one).is_some_and(|path| Some(path) == real_path(other))
    }

    pub(crate) fn path(&self, option: &Opt) -> Option<PathBuf> {
        self.text(option).map(PathBuf::from)
    }

    pub(crate) fn number<T>(
        &self,
        option: &Opt,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Failure>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.text(option)
            .map(|text| number_within(&option.flag(), &text, range))
            .transpose()
    }

    /// The meaning of the word given to a [`Value::OneOf`] option; `meanings` is in the same order.
    pub(crate) fn choice<T: Copy>(
        &self,
        option: &Opt,
        meanings: &[T],
    ) -> Result<Option<T>, Failure> {
        let (Some(text), Value::OneOf(words)) = (self.text(option), option.value) else {
            return Ok(None);
        };
        match words
            .iter()
            .zip(meanings)
            .find(|(word, _)| word.eq_ignore_ascii_case(text.trim()))
        {
            Some((_, &meaning)) => Ok(Some(meaning)),
            None => {
                let flag: String = option.flag();
                Err(Failure::usage(move |lang| {
                    not_one_of(lang, &flag, &words.join(", "), &excerpt(&text))
                }))
            }
        }
    }

    /// Refuses a command line that holds two of these options.
    pub(crate) fn at_most_one(&self, options: &[Opt]) -> Result<(), Failure> {
        let given: Vec<String> = options
            .iter()
            .filter(|option| self.has(option))
            .map(Opt::flag)
            .collect();
        if given.len() < 2 {
            return Ok(());
        }
        Err(Failure::usage(move |lang| {
            clash(lang, &given[0], &given[1])
        }))
    }

    /// Refuses a command line that holds `option` with any of `others`.
    pub(crate) fn excludes(&self, option: &Opt, others: &[Opt]) -> Result<(), Failure> {
        others
            .iter()
            .try_for_each(|other| self.at_most_one(&[*option, *other]))
    }

    /// Refuses a command line that holds `option` with none of `needed`.
    pub(crate) fn requires_one_of(&self, option: &Opt, needed: &[Opt]) -> Result<(), Failure> {
        if !self.has(option) || needed.iter().any(|other| self.has(other)) {
            return Ok(());
        }
        let (flag, needed): (String, Vec<String>) =
            (option.flag(), needed.iter().map(Opt::flag).collect());
        Err(Failure::usage(move |lang| {
            goes_with(lang, &flag, &needed.join(lang.pick(" or ", " ou ")))
        }))
    }
}

/// The number in `text`, or a usage error that names the setting and its range.
pub(crate) fn number_within<T>(
    setting: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, Failure>
where
    T: FromStr + PartialOrd + Display,
{
    text.trim()
        .parse::<T>()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (setting, found): (String, String) = (setting.to_owned(), excerpt(text));
            let (least, most): (String, String) =
                (range.start().to_string(), range.end().to_string());
            Failure::usage(move |lang| out_of_range(lang, &setting, &least, &most, &found))
        })
}

fn word_fail(lang: Lang, fail: &Fail) -> String {
    let dashed = |name: &str| {
        format!(
            "{}{}",
            if name.chars().count() == 1 { "-" } else { "--" },
            excerpt(name)
        )
    };
    match fail {
        Fail::UnrecognizedOption(name) => unknown_option(lang, &dashed(name)),
        Fail::ArgumentMissing(name) | Fail::OptionMissing(name) => needs_value(lang, &dashed(name)),
        Fail::OptionDuplicated(name) => given_twice(lang, &dashed(name)),
        Fail::UnexpectedArgument(name) => takes_no_value(lang, &dashed(name)),
    }
}

messages! {
    unknown_option(flag: &str) => "unknown option {flag}", "option inconnue : {flag}";
    needs_value(flag: &str) => "{flag} needs a value", "{flag} demande une valeur";
    given_twice(flag: &str) => "{flag} is given twice", "{flag} est donnée deux fois";
    takes_no_value(flag: &str) => "{flag} takes no value", "{flag} ne prend pas de valeur";
    no_such_game(word: &str, games: &str) =>
        "\"{word}\" is none of the games: {games}", "« {word} » n'est aucun des jeux : {games}";
    stray_word(word: &str) => "\"{word}\" follows no option", "« {word} » ne suit aucune option";
    not_utf8(word: &str) => "\"{word}\" is not UTF-8 text", "« {word} » n'est pas du texte UTF-8";
    clash(one: &str, other: &str) => "{one} cannot be used with {other}", "{one} ne peut pas s'employer avec {other}";
    goes_with(flag: &str, needed: &str) => "{flag} needs {needed}", "{flag} demande {needed}";
    not_one_of(flag: &str, words: &str, found: &str) =>
        "{flag} takes one of {words}, not \"{found}\"",
        "{flag} attend une valeur parmi {words}, et non « {found} »";
    out_of_range(setting: &str, least: &str, most: &str, found: &str) =>
        "{setting} takes a number from {least} to {most}, not \"{found}\"",
        "{setting} attend un nombre de {least} à {most}, et non « {found} »";
}
