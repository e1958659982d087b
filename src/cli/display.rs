//! How things are shown: by the options, else by the remembered settings, else by the terminal.

use super::args::Args;
use super::options::{ASCII, COLOR, HELP, JSON, LANG, NOTATION, PRINT, THEME, VERSION};
use crate::error::Failure;
use crate::i18n::{Lang, Localize};
use crate::storage::settings::Settings;
use crate::terminal::console::{self, Console};
use crate::terminal::detect;
use crate::terminal::style::{DisplayOptions, Notation};
use crate::terminal::theme::{Background, Palette, Theme};

/// The settings that options give.
pub(crate) fn asked_for(args: &Args) -> Result<Settings, Failure> {
    Ok(Settings {
        theme: args.choice(&THEME, &Theme::ALL)?,
        lang: args.choice(&LANG, &Lang::ALL)?,
        notation: args.choice(&NOTATION, &Notation::ALL)?,
    })
}

pub(super) fn choose(args: &Args, console: &Console) -> Result<DisplayOptions, Failure> {
    let asked: Settings = asked_for(args)?;
    let color: bool = args
        .choice(&COLOR, &[None, Some(true), Some(false)])?
        .flatten()
        .unwrap_or_else(console::wants_color);
    // Nothing that is remembered may change what a script reads.
    let is_for_a_person: bool =
        console::is_capable_terminal() && !args.has(&JSON) && !args.has(&PRINT);
    let remembered: Settings = match is_for_a_person.then(Settings::load) {
        Some(Ok(settings)) => settings,
        Some(Err(failure)) => {
            console.warn(&failure.localize(console.lang()));
            Settings::default()
        }
        None => Settings::default(),
    };
    let has_colors_to_show: bool = color
        && [JSON, PRINT, HELP, VERSION]
            .iter()
            .all(|option| !args.has(option));
    let settings: Settings = asked.or(remembered);
    Ok(DisplayOptions {
        lang: settings.lang.unwrap_or(console.lang()),
        ascii: args.has(&ASCII),
        color,
        palette: if has_colors_to_show {
            palette(settings.theme)
        } else {
            Palette::default()
        },
        notation: settings.notation.unwrap_or_default(),
    })
}

/// The terminal is asked for its background only if the theme does not say.
pub(crate) fn palette(theme: Option<Theme>) -> Palette {
    Palette {
        background: match theme {
            Some(Theme::Dark) => Background::Dark,
            Some(Theme::Light) => Background::Light,
            Some(Theme::Plain) | None => detect::background(),
        },
        is_plain: theme == Some(Theme::Plain),
        has_256_colors: detect::has_256_colors(),
    }
}
