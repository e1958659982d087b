//! A replay: a board, and all that the mouse did on it.

use std::collections::BTreeSet;

use super::click::{Click, ClickKind, ClickLog, Millis, TimedClick};
use super::figures::Figures;
use super::game::{Game, Move, Status};
use super::mouse::{Button, Mouse, MouseAction, Sunken};
use super::{Board, Spot};

/// The conditions that a game was played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Standard,
    /// The layout was given beforehand.
    KnownBoard,
    /// With hints, undo or a chosen seed.
    Aided,
    /// The first click opens a region.
    OpenStart,
    NoGuess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Mouse(MouseAction),
    /// A mark that was set before the recording began.
    EarlyMark,
    /// Turns on or off the question mark that follows a flag in other programs.
    ToggleQuestionMarks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReplayEvent {
    pub(crate) millis: Millis,
    pub(crate) what: Happening,
    /// `None` off the board.
    pub(crate) spot: Option<Spot>,
}

/// What a replay's file holds.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub(crate) board: Board,
    pub(crate) mode: Mode,
    /// Whether a left click on a satisfied number chords.
    pub(crate) has_super_click: bool,
    pub(crate) has_question_marks: bool,
    pub(crate) events: Vec<ReplayEvent>,
}

/// The mouse from some moment on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub(crate) millis: Millis,
    pub(crate) spot: Option<Spot>,
    pub(crate) sunken: Sunken,
}

/// A game as it was played, ours or another program's.
#[derive(Clone, Debug)]
pub(crate) struct Recording {
    pub(crate) game: Game,
    pub(crate) log: ClickLog,
    pub(crate) mode: Mode,
    /// Whether the first click was promised to be no bomb.
    pub(crate) is_start_safe: bool,
    /// Empty for a game of which only the clicks are known.
    pub(crate) trail: Vec<Pointer>,
}

impl Replay {
    /// A replay under the classic rules, with no event yet.
    pub(crate) fn on(board: Board, mode: Mode) -> Replay {
        Replay {
            board,
            mode,
            has_super_click: false,
            has_question_marks: false,
            events: Vec::new(),
        }
    }

    /// Plays the events until the game ends, on a clock that starts as the first cell opens.
    /// A game that they leave unfinished was given up. `None` if they open nothing.
    pub(crate) fn play(&self) -> Option<Recording> {
        let (mut game, mut log): (Game, ClickLog) = (Game::on(&self.board), ClickLog::default());
        let (mut mouse, mut trail): (Mouse, Vec<Pointer>) = (Mouse::default(), Vec::new());
        let mut questions: QuestionMarks = QuestionMarks {
            are_on: self.has_question_marks,
            cells: BTreeSet::new(),
        };
        let (mut start, mut millis): (Option<Millis>, Millis) = (None, 0);
        for event in &self.events {
            millis = start.map_or(0, |start| event.millis.saturating_sub(start).max(millis));
            let click: Option<Click> = match event.what {
                Happening::Mouse(action) => mouse.act(action, event.spot, game.board()),
                Happening::EarlyMark => Some(Click {
                    kind: ClickKind::Right,
                    spot: event.spot,
                }),
                Happening::ToggleQuestionMarks => {
                    questions.are_on ^= true;
                    None
                }
            };
            let (spot, sunken): (Option<Spot>, Sunken) = (mouse.pointer, mouse.sunken());
            if trail
                .last()
                .is_none_or(|last| (last.spot, last.sunken) != (spot, sunken))
            {
                trail.push(Pointer {
                    millis,
                    spot,
                    sunken,
                });
            }
            if let Some(click) = click.map(|click| self.counted_as(click, game.board())) {
                let tried: Option<Move> = click
                    .to_move(game.board())
                    .filter(|&tried| !questions.absorbs(tried, game.board()));
                if tried.is_none_or(|tried| game.play(tried).is_err()) {
                    log.waste(click, millis);
                }
            }
            log.follow(&game, millis);
            start = start.or(game.has_begun().then_some(event.millis));
            if game.status() != Status::Playing {
                break;
            }
        }
        let first: Spot = game.moves()[game.first_opening()?].spot();
        game.resign();
        Some(Recording {
            is_start_safe: self.mode != Mode::KnownBoard && !self.board[first].is_bomb(),
            game,
            log,
            mode: self.mode,
            trail,
        })
    }

    fn counted_as(&self, click: Click, board: &Board) -> Click {
        match (click.kind, click.spot) {
            (ClickKind::Left, Some(spot)) if self.has_super_click => {
                Click::of(Move::Open(spot), board)
            }
            _ => click,
        }
    }
}

/// Where a right click goes from flag to question mark to nothing. To the rules, a cell under a
/// question mark is merely hidden.
struct QuestionMarks {
    are_on: bool,
    cells: BTreeSet<Spot>,
}

impl QuestionMarks {
    /// Follows a move. True if all that it does is to clear a question mark.
    fn absorbs(&mut self, tried: Move, board: &Board) -> bool {
        let Move::Mark(spot) = tried else {
            return false;
        };
        if self.are_on && board[spot].is_guess() {
            self.cells.insert(spot);
            return false;
        }
        self.cells.remove(&spot)
    }
}

impl Recording {
    pub(crate) fn figures(&self) -> Figures {
        Figures::of(&self.game, &self.log)
    }

    /// The presses and releases that make its clicks on any classic program, from the first.
    pub(crate) fn actions(&self) -> Vec<(Millis, MouseAction, Option<Spot>)> {
        use Button::{Left, Right};
        use MouseAction::{Press, Release};
        let clicks: Vec<TimedClick> = self.log.clicks(&self.game);
        let origin: Millis = clicks.first().map_or(0, |first| first.millis);
        let mut actions: Vec<(Millis, MouseAction, Option<Spot>)> = Vec::new();
        for TimedClick { millis, click, .. } in clicks {
            let gesture: &[MouseAction] = match click.kind {
                ClickKind::Left => &[Press(Left), Release(Left)],
                ClickKind::Right => &[Press(Right), Release(Right)],
                ClickKind::Chord => &[Press(Left), Press(Right), Release(Left), Release(Right)],
            };
            actions.extend(
                gesture
                    .iter()
                    .map(|&action| (millis.saturating_sub(origin), action, click.spot)),
            );
        }
        // Only a last event can tell when a game was given up.
        let end: Millis = self.log.end.saturating_sub(origin);
        if let Some(&(_, _, spot)) = actions.last().filter(|last| last.0 < end) {
            actions.push((end, MouseAction::Move, spot));
        }
        actions
    }

    /// The mouse at some moment: where the trail has it, or else on the last cell clicked.
    pub(crate) fn pointer_at(&self, millis: Millis) -> Pointer {
        let passed: usize = self
            .trail
            .partition_point(|pointer| pointer.millis <= millis);
        self.trail[..passed].last().copied().unwrap_or(Pointer {
            millis,
            spot: self.game.moves().last().map(|played| played.spot()),
            sunken: Sunken::Nothing,
        })
    }
}
