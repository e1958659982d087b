//! How a person likes a game to be run.

use std::path::PathBuf;

use crate::cli::args::Args;
use crate::cli::options::TUI;
use crate::game::Side;
use crate::play::options::{FLIP, NO_OFFER, SAVE, TUTOR, UNRATED};

/// What is shown, and what the end of the game does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub(crate) legend: bool,
    pub(crate) value: bool,
    pub(crate) tutor: bool,
    /// Whether a game against the ladder may count for the rating.
    pub(crate) rated: bool,
    pub(crate) viewer: Side,
    pub(crate) full_screen: bool,
    /// Whether the end may ask questions.
    pub(crate) offer: bool,
    pub(crate) save_to: Option<PathBuf>,
    /// Whether the game was loaded from that file, in this run.
    pub(crate) saves_over_source: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            legend: true,
            value: false,
            tutor: false,
            rated: true,
            viewer: Side::First,
            full_screen: false,
            offer: true,
            save_to: None,
            saves_over_source: false,
        }
    }
}

impl Preferences {
    /// These preferences, changed by the options given.
    pub(crate) fn with(self, args: &Args) -> Preferences {
        Preferences {
            tutor: self.tutor || args.has(&TUTOR),
            rated: self.rated && !args.has(&UNRATED),
            full_screen: self.full_screen || args.has(&TUI),
            viewer: if args.has(&FLIP) {
                Side::Second
            } else {
                self.viewer
            },
            offer: self.offer && !args.has(&NO_OFFER) && !args.has(&SAVE),
            save_to: args.path(&SAVE).or(self.save_to),
            ..self
        }
    }
}
