//! A move beside the best one, and the mark that it earns.

use super::chances::Calibration;
use super::continuation::Continuation;
use super::explain::{Explain, is_forcing};
use super::material;
use super::opening::is_book_move;
use crate::search::score::Score;

/// Two moves are about equal when one costs less than this beside the other.
pub(super) const NEGLIGIBLE: f64 = 0.03;

/// With smaller chances than these, a game is as good as lost, and further losses count for less.
const SLIM: f64 = 0.05;

/// Under these chances the game was lost earlier, and walking into a forced loss is no blunder.
pub(super) const HOPELESS: f64 = 0.075;

/// With smaller chances than these, a longer search may well prove the game lost.
pub(super) const ALL_BUT_LOST: f64 = 0.15;

/// With smaller chances than these, a defence that no search has refuted is still not to be trusted.
pub(super) const DOUBTFUL: f64 = 0.25;

/// A mark counts at most so many times the chances that a move really gives up.
const MOST_MAGNIFIED: f64 = 3.0;

/// So large a fall in the chances is believed as it stands.
const PLAIN_LOSS: f64 = 0.15;

/// Such a fall is a mistake if it takes this share of the chances that were left.
const LARGE_SHARE: f64 = 0.4;

/// What a smaller cost counts for when no capture and no proof bears it out.
const TRUST_IN_JUDGEMENT: f64 = 2.0 / 3.0;

/// A move that costs so much is marked, however few chances were left to lose.
const HEAVY_COST: f64 = 0.2;

/// A win in so many moves is one that a person can be asked to see.
const SHORT_WIN: u32 = 3;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Sound,
    Doubtful,
    Mistake,
    Blunder,
}

impl Mark {
    fn of(cost: f64) -> Mark {
        match cost {
            0.30.. => Mark::Blunder,
            0.20.. => Mark::Mistake,
            0.10.. => Mark::Doubtful,
            _ => Mark::Sound,
        }
    }

    pub(crate) fn sign(self) -> &'static str {
        ["", "?!", "?", "??"][self as usize]
    }
}

/// What a fall from one score to another costs: the chances that it gives up or, for one who is
/// behind and has few left to lose, those that the same fall would give up in an even game.
pub(super) fn cost<G: Explain>(position: &G, from: Score, to: Score) -> f64 {
    let fall: Score = (from - to).max(0);
    let [before, after, from_even]: [f64; 3] =
        [from, from - fall, -fall].map(|score| position.calibration().chances(score));
    if before >= 0.5 {
        return before - after;
    }
    // Far from zero, scores waver by more than a steep curve allows for. A clear lead is three to one.
    let by_clear_leads: f64 = 1.0 / (1.0 + 3f64.powf(f64::from(fall) / f64::from(G::CLEAR_LEAD)));
    let in_an_even_game: f64 = 0.5 - from_even.max(by_clear_leads);
    (before - after).max(in_an_even_game * (before / (2.0 * SLIM)).min(1.0))
}

/// A move beside the best one, which scores no less and may be the same.
#[derive(Clone, Debug)]
pub(crate) struct Assessment<G: Explain> {
    pub(crate) played: Continuation<G>,
    pub(crate) best: Continuation<G>,
    /// If the move loses by force: what would meet the same reply, after the best move.
    pub(super) answer: Option<Continuation<G>>,
}

impl<G: Explain> Assessment<G> {
    pub(crate) fn of(played: Continuation<G>, best: Continuation<G>) -> Assessment<G> {
        Assessment {
            played,
            best,
            answer: None,
        }
    }

    /// Sets two lines from one position side by side. What is proved of one may bind the other.
    pub(super) fn new(mut played: Continuation<G>, mut best: Continuation<G>) -> Assessment<G> {
        let is_same: bool = played.first() == best.first();
        if is_same && best.is_proved() && !played.is_proved() {
            played = best.clone();
        } else if best.is_loss() && !played.is_proved() {
            played.score = best.score;
        } else if is_same || played.score >= best.score {
            best = played.clone();
        }
        Assessment::of(played, best)
    }

    /// The mover's winning chances with the best move.
    pub(crate) fn before(&self) -> f64 {
        self.best.chances()
    }

    /// The mover's winning chances with the move played.
    pub(super) fn after(&self) -> f64 {
        self.played.chances()
    }

    pub(super) fn loss(&self) -> f64 {
        let calibration: Calibration = self.best.before().calibration();
        self.before() - calibration.chances(self.credited_score())
    }

    pub(super) fn cost(&self) -> f64 {
        cost(self.best.before(), self.best.score, self.credited_score())
    }

    /// A move of the book gives nothing up, short of a proof: the book searched far deeper than a coach.
    fn credited_score(&self) -> Score {
        let Assessment { played, best, .. } = self;
        let is_excused: bool = played.score < best.score
            && !played.is_proved()
            && !best.is_proved()
            && is_book_move(played);
        if is_excused { best.score } else { played.score }
    }

    pub(crate) fn is_best(&self) -> bool {
        self.played.first() == self.best.first()
    }

    /// Whether the move turns an open game, or a won one, into a forced loss.
    pub(super) fn loses_by_force(&self) -> bool {
        self.played.is_loss() && !self.best.is_loss()
    }

    /// Whether the best move is proved to win, and nothing is proved of this one.
    pub(super) fn misses_win(&self) -> bool {
        self.best.is_win() && !self.played.is_proved() && self.played.after().outcome().is_none()
    }

    /// Whether the move is blamed although it attacks and stays ahead. A short search sees the
    /// threat parried, and not the win that may follow.
    pub(super) fn may_start_a_win(&self) -> bool {
        let played: &Continuation<G> = &self.played;
        self.mark() > Mark::Sound && played.score > 0 && !played.is_proved() && is_forcing(played)
    }

    /// Whether the move loses material for too little.
    pub(super) fn loses_material(&self) -> bool {
        self.cost() > NEGLIGIBLE && material::lost_at(&self.played, &self.best).is_some()
    }

    pub(super) fn is_costly(&self) -> bool {
        self.cost() >= HEAVY_COST
    }

    pub(super) fn is_answered_by_a_capture(&self) -> bool {
        let reply: Option<&G::Move> = self.played.moves().get(1);
        reply.is_some_and(|&mv| self.played.after().captured_by(mv) > 0)
    }

    pub(crate) fn mark(&self) -> Mark {
        let misses_a_short_win: bool = self.best.is_win()
            && !self.played.is_win()
            && self.best.moves_to_end() <= Some(SHORT_WIN);
        let least: Mark = if self.loses_by_force() && self.before() >= HOPELESS {
            Mark::Blunder
        } else if self.loss() >= PLAIN_LOSS.max(LARGE_SHARE * self.before()) {
            Mark::Mistake
        } else if self.loses_by_force()
            || self.loses_material()
            || self.is_costly()
            || misses_a_short_win
        {
            Mark::Doubtful
        } else {
            Mark::Sound
        };
        Mark::of(self.weighted_cost()).max(least)
    }

    /// What a mark is measured by. A fall from 7 % to 5 % is never a grave one.
    pub(super) fn weighted_cost(&self) -> f64 {
        self.trusted_cost().min(MOST_MAGNIFIED * self.loss())
    }

    /// The cost, less a part where only the engine's judgement vouches for it.
    fn trusted_cost(&self) -> f64 {
        let Assessment { played, best, .. } = self;
        let is_concrete: bool = played.is_proved()
            || best.is_proved()
            || self.loss() >= PLAIN_LOSS
            || material::lost_at(played, best)
                .or(material::missed_at(played, best))
                .is_some();
        let trust: f64 = if is_concrete { 1.0 } else { TRUST_IN_JUDGEMENT };
        self.cost() * trust
    }

    /// Whether the tutor holds the move back: for one who is behind, as it would in an even game.
    pub(crate) fn is_serious(&self) -> bool {
        self.mark().max(Mark::of(self.trusted_cost())) >= Mark::Mistake
            || self.loses_by_force()
            || self.loses_material()
            || (self.is_costly() && self.is_answered_by_a_capture())
    }
}

/// What a review found at each ply of a game.
#[derive(Clone, Debug)]
pub(crate) struct Findings<G: Explain> {
    /// The start, then the position after each move.
    pub(super) line: Vec<G>,
    pub(crate) assessments: Vec<Assessment<G>>,
}

impl<G: Explain> Findings<G> {
    /// The assessment of the move that followed `line`, if the game went that way.
    pub(crate) fn after(&self, line: &[G]) -> Option<&Assessment<G>> {
        self.assessments
            .get(line.len() - 1)
            .filter(|_| self.line.starts_with(line))
    }

    /// Whether `line` is the whole game that was reviewed.
    pub(crate) fn are_of(&self, line: &[G]) -> bool {
        self.line == line
    }
}
