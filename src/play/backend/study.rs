//! Whether a game is being played or studied, which decides what a move in its middle does.

use crate::game::Game;
use crate::play::pgn::dialect::Dialect;
use crate::record::Record;
use crate::record::tree::{MoveId, MoveTree};
use crate::storage::save::Save;

/// What the moves after the position on the board are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    /// Part of the game, which is played on from here: another move starts a variation.
    #[default]
    Playing,
    /// No longer part of the game: another move takes their place.
    TakenBack,
    /// Part of the game, and being looked at. No computer moves, so the person plays both sides.
    Browsing,
}

/// What has been done that no file holds, from the least that could be lost to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Changes {
    #[default]
    None,
    /// The game was played to its end.
    Finished,
    Moves,
    /// Comments, tags or variations, which are worth resuming even in a finished game.
    Notes,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Study {
    pub(super) mode: Mode,
    pub(super) changes: Changes,
    /// Whether an end of the game is only a position to look at, and closes nothing.
    pub(super) stays_open: bool,
}

const MODES: [(&str, Mode); 2] = [("playing", Mode::Playing), ("browsing", Mode::Browsing)];

impl Study {
    pub(super) fn is_browsing(self) -> bool {
        self.mode == Mode::Browsing
    }

    pub(super) fn note(&mut self, changes: Changes) {
        self.changes = self.changes.max(changes);
    }

    /// The record that a file gets. It stands at the end of the line that a list of moves holds.
    pub(super) fn record_to_file<G: Game>(self, record: &Record<G>) -> Record<G> {
        let mut written: Record<G> = record.clone();
        let continuation: Option<&MoveId> = record.tree().children(record.current()).first();
        match (self.mode, record.following()) {
            (Mode::Browsing, _) => written.go_to_move(record.tree().end_of_main_line()),
            // A variation cannot outlive the move that it replaces.
            (Mode::TakenBack, Some(id)) if continuation == Some(&id) => written.cut(),
            (Mode::TakenBack, Some(id)) => written.delete(id),
            _ => {}
        }
        written
    }

    /// Adds its fields, which a game that is simply played does not need.
    pub(super) fn write(self, save: &mut Save, has_following: bool) {
        let needs_mode: bool = has_following || self.is_browsing();
        if let Some((name, _)) = MODES
            .iter()
            .find(|&&(_, mode)| mode == self.mode && needs_mode)
        {
            save.put("mode", name);
        }
        if self.changes == Changes::Notes {
            save.put("annotated", true);
        }
    }

    pub(super) fn read(save: &Save) -> Study {
        let mode = MODES
            .iter()
            .find(|&&(name, _)| save.get("mode") == Some(name));
        let mode: Mode = mode.map_or(Mode::TakenBack, |&(_, mode)| mode);
        let is_annotated: bool = save.parsed("annotated") == Some(true);
        Study {
            mode,
            changes: if is_annotated {
                Changes::Notes
            } else {
                Changes::Moves
            },
            stays_open: is_annotated || mode == Mode::Browsing,
        }
    }
}

/// Whether the moves from `id` on are more than a slip to forget: someone has annotated them, or
/// they were loaded as the game of named players.
pub(super) fn is_worth_keeping<G: Dialect>(record: &Record<G>, id: MoveId) -> bool {
    let tree: &MoveTree<G::Move> = record.tree();
    let has_names: bool = G::PLAYER_TAGS
        .iter()
        .any(|tag| record.tags.known(tag).is_some());
    tree.has_notes_after(id)
        || tree.step(id).is_some_and(|step| {
            step.annotation.has_notes() || (has_names && step.annotation.time.is_none())
        })
}
