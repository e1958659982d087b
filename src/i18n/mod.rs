//! English and French.

pub(crate) mod answer;
pub(crate) mod numbers;

use std::borrow::Cow;

/// The language of everything that a person reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lang {
    #[default]
    En,
    Fr,
}

impl Lang {
    pub(crate) const ALL: [Lang; 2] = [Lang::En, Lang::Fr];
    /// As options and settings spell them.
    pub(crate) const NAMES: [&'static str; 2] = ["en", "fr"];

    /// French or English, as gettext would choose from the environment.
    pub(crate) fn of_locale() -> Lang {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale: Option<String> = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(variable);
        // In the C locale, the list of LANGUAGE does not count.
        let Some(locale) = locale.filter(|locale| !["C", "POSIX"].contains(&language_of(locale)))
        else {
            return Lang::En;
        };
        let wishes: String = variable("LANGUAGE").unwrap_or(locale);
        match wishes
            .split(':')
            .map(language_of)
            .find(|code| ["en", "fr"].contains(code))
        {
            Some("fr") => Lang::Fr,
            _ => Lang::En,
        }
    }

    /// The one of two wordings that is in this language.
    pub(crate) fn pick<T>(self, en: T, fr: T) -> T {
        match self {
            Lang::En => en,
            Lang::Fr => fr,
        }
    }

    /// The "s" of a regular plural. French counts zero as singular.
    pub(crate) fn plural(self, count: usize) -> &'static str {
        if count == 1 || (count == 0 && self == Lang::Fr) {
            ""
        } else {
            "s"
        }
    }
}

/// The `fr` of `fr_CA.UTF-8`.
fn language_of(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or(locale)
}

/// A fixed text in both languages, for tables built at compile time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub(crate) en: &'static str,
    pub(crate) fr: &'static str,
}

impl Phrase {
    pub(crate) const fn new(en: &'static str, fr: &'static str) -> Phrase {
        Phrase { en, fr }
    }

    pub(crate) fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.en, self.fr)
    }
}

/// Something, most often an error, that becomes words only at the edge of the program.
pub(crate) trait Localize {
    fn localize(&self, lang: Lang) -> String;
}

impl Localize for Phrase {
    fn localize(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

/// Declares one function `name(lang, arguments...) -> String` for each message.
///
/// A missing language does not compile, nor does a placeholder that either language drops.
///
/// ```text
/// messages! {
///     saved(path: &str) => "Saved to {path}.", "Enregistré dans {path}.";
/// }
/// ```
macro_rules! messages {
    ($($(#[$doc:meta])* $name:ident($($arg:ident: $kind:ty),* $(,)?) => $en:literal, $fr:literal;)*) => {
        $(
            $(#[$doc])*
            pub(crate) fn $name(lang: $crate::i18n::Lang $(, $arg: $kind)*) -> String {
                match lang {
                    $crate::i18n::Lang::En => format!($en $(, $arg = $arg)*),
                    $crate::i18n::Lang::Fr => format!($fr $(, $arg = $arg)*),
                }
            }
        )*
    };
}
pub(crate) use messages;

/// Makes standard errors of localised ones: they display in English.
macro_rules! english_errors {
    ($($error:ty),+ $(,)?) => {
        $(
            impl std::fmt::Display for $error {
                fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    use $crate::i18n::{Lang, Localize};
                    formatter.write_str(&Localize::localize(self, Lang::En))
                }
            }

            impl std::error::Error for $error {}
        )+
    };
}
pub(crate) use english_errors;

/// The start of someone else's text, made safe to show: control characters become escapes.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = printable(&text.chars().take(LONGEST).collect::<String>());
    if text.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown
}

/// The text with every character that could command a terminal written as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut shown: String = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders: bool = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || reorders {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// An error's words as a sentence of their own.
pub(crate) fn sentence(text: &str) -> String {
    let mut letters: std::str::Chars = text.chars();
    letters.next().map_or_else(String::new, |first| {
        format!("{}{}.", first.to_uppercase(), letters.as_str())
    })
}

/// The text without its accents and symbols.
pub(crate) fn to_ascii(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut plain: String = String::with_capacity(text.len());
    for letter in text.replace("« ", "\"").replace(" »", "\"").chars() {
        match letter {
            _ if letter.is_ascii() => plain.push(letter),
            _ => plain.push_str(deunicode::deunicode_char(letter).unwrap_or("?")),
        }
    }
    Cow::Owned(plain)
}

/// "1, 2 and 3", with `last` before the last.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, others @ [_, ..])) => format!("{} {last} {end}", others.join(", ")),
        _ => items.concat(),
    }
}
