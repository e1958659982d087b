//! The dialogue of the settings.

use crate::i18n::{Lang, messages};
use crate::session::form::{Choice, Form};
use crate::storage::settings::Settings;

/// The word for a setting that is left to the terminal or the locale.
const AUTOMATIC: &str = "auto";

pub(super) fn form(settings: Settings, lang: Lang) -> Form {
    let [
        (theme, chosen_theme),
        (language, chosen_language),
        (notation, chosen_notation),
    ] = settings.words();
    let automatic = |caption: String| {
        Choice::new(AUTOMATIC, lang.pick("automatic", "automatique")).meaning(caption)
    };
    let themes: Vec<Choice> = vec![
        automatic(as_the_terminal(lang)),
        Choice::new("dark", lang.pick("dark", "sombre")),
        Choice::new("light", lang.pick("light", "clair")),
        Choice::new("plain", lang.pick("plain", "sobre")).meaning(no_background(lang)),
    ];
    let languages: Vec<Choice> = vec![
        automatic(as_the_locale(lang)),
        Choice::new("en", "English"),
        Choice::new("fr", "Français"),
    ];
    let notations: Vec<Choice> = vec![
        Choice::new("numbers", lang.pick("numbers", "nombres")).meaning(cells_named(lang, "7,7")),
        Choice::new("letters", lang.pick("letters", "lettres")).meaning(cells_named(lang, "h8")),
    ];
    Form::new(title(lang), keep(lang))
        .choice(
            theme,
            lang.pick("Theme", "Thème"),
            themes,
            chosen_theme.unwrap_or(AUTOMATIC),
        )
        .choice(
            language,
            lang.pick("Language", "Langue"),
            languages,
            chosen_language.unwrap_or(AUTOMATIC),
        )
        .choice(
            notation,
            "Notation",
            notations,
            chosen_notation.unwrap_or("numbers"),
        )
}

pub(super) fn of_form(form: &Form) -> Settings {
    Settings::from_words(|key| Some(form.word(key)))
}

messages! {
    title() => "Settings", "Réglages";
    keep() => "Keep", "Garder";
    as_the_terminal() => "Dark or light, as the terminal says it is.", "Sombre ou clair, selon ce qu'indique le terminal.";
    no_background() => "The terminal's own colours, and no painted board.", "Les couleurs du terminal, sans plateau peint.";
    as_the_locale() => "That of the system.", "Celle du système.";
    cells_named(example: &str) => "Morpion names its cells as {example}.", "Le morpion nomme ses cases comme {example}.";
}
