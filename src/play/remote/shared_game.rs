//! The game that both ends hold: a log of acts, and what the rules make of it.
//!
//! Each end checks every entry itself, so two ends with the same log are in the same state.

use std::time::Duration;

use sha1_smol::Sha1;

use super::act::{Act, Entry, Offer, Role};
use super::terms::Terms;
use crate::game::Side;
use crate::play::interactive::Interactive;
use crate::record::result::{GameResult, Termination};
use crate::record::swap2::Swap2Step;
use crate::record::{MAX_PLIES, Record};

/// Why an act cannot be done now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    /// The friend has yet to join, or the link is broken off.
    NobodyThere,
    /// The host has yet to confirm the guest's last act.
    Unconfirmed,
    GameOver,
    GameGoesOn,
    NotYourTurn,
    NothingToUndo,
    NoDraws,
    /// That player has made that offer in this position, or has another standing.
    AlreadyOffered,
    NoOffer,
    /// No sound program would send it.
    Illegal,
}

pub(super) struct SharedGame<G: Interactive> {
    pub(super) terms: Terms<G>,
    /// From the first game on, through every rematch.
    log: Vec<Entry>,
    record: Record<G>,
    /// Who began this game.
    first: Role,
    /// Each role's time as the turn under way began, if there is a clock.
    left: Option<[Duration; 2]>,
    /// So many moves cannot be taken back: they were preset, or a choice of Swap2 rests on them.
    settled: usize,
    standing: Option<(Role, Offer)>,
    /// The offers made since the game last changed. None may be repeated, so nobody can be pestered.
    offered: Vec<(Role, Offer)>,
}

impl<G: Interactive> SharedGame<G> {
    pub(super) fn new(terms: Terms<G>) -> SharedGame<G> {
        SharedGame::begun_by(terms.first, terms)
    }

    fn begun_by(first: Role, terms: Terms<G>) -> SharedGame<G> {
        SharedGame {
            log: Vec::new(),
            record: terms.new_record(first),
            first,
            left: terms.clock.map(|clock| [clock.base; 2]),
            settled: 0,
            standing: None,
            offered: Vec::new(),
            terms,
        }
    }

    pub(super) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(super) fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The offer that awaits an answer, and who made it.
    pub(super) fn standing(&self) -> Option<(Role, Offer)> {
        self.standing
    }

    pub(super) fn side_of(&self, role: Role) -> Side {
        if self.record.seat_of(Side::First) == role.seat() {
            Side::First
        } else {
            Side::Second
        }
    }

    /// `None` once the game is over.
    pub(super) fn to_move(&self) -> Option<Role> {
        let has_turn = |&role: &Role| role.seat() == self.record.mover();
        Role::BOTH
            .into_iter()
            .find(has_turn)
            .filter(|_| self.record.result().is_none())
    }

    /// A player's time as the turn under way began, if there is a clock.
    pub(super) fn time_of(&self, role: Role) -> Option<Duration> {
        Some(self.left?[role as usize])
    }

    /// How long the turn under way may last, if a clock runs.
    pub(super) fn time_for_turn(&self) -> Option<Duration> {
        self.time_of(self.to_move()?)
    }

    /// A digest of the terms and of the first entries, if there are that many.
    pub(super) fn digest(&self, length: usize) -> Option<String> {
        let mut digest: Sha1 = Sha1::from(format!("{}\n", self.terms));
        for entry in self.log.get(..length)? {
            digest.update(format!("{entry}\n").as_bytes());
        }
        Some(digest.digest().to_string())
    }

    /// To offer what the other has offered is to accept it.
    pub(super) fn meant(&self, by: Role, act: Act) -> Act {
        match act {
            Act::Offer(offer) if self.standing == Some((!by, offer)) => Act::Accept(offer),
            other => other,
        }
    }

    /// Whether the rules allow an act, the clock apart.
    pub(super) fn check(&self, by: Role, act: &Act) -> Result<(), Objection> {
        let objection: Objection = match (act, self.to_move()) {
            _ if self.log.len() >= MAX_PLIES => Objection::Illegal,
            (Act::Accept(offer) | Act::Decline(offer), _)
                if self.standing != Some((!by, *offer)) =>
            {
                Objection::NoOffer
            }
            (Act::Accept(_) | Act::Decline(_), _) => return Ok(()),
            (Act::Offer(Offer::Rematch), Some(_)) => Objection::GameGoesOn,
            (Act::Offer(Offer::Rematch), None) => return self.check_offer(by, Offer::Rematch),
            (_, None) => Objection::GameOver,
            (Act::Offer(offer), _) => return self.check_offer(by, *offer),
            (Act::Preset(_) | Act::Flag, _) if by != Role::Host => Objection::Illegal,
            (Act::Preset(_), _) if !self.takes_presets() => Objection::Illegal,
            (Act::Move(_) | Act::Take(_) | Act::Add, mover) if mover != Some(by) => {
                Objection::NotYourTurn
            }
            (Act::Preset(mv) | Act::Move(mv), _) => return self.read_move(mv).map(drop),
            (Act::Take(_), _) if self.record.is_choosing_side() => return Ok(()),
            (Act::Add, _) if self.record.swap2_step() == Some(Swap2Step::FirstChoice) => {
                return Ok(());
            }
            (Act::Take(_) | Act::Add, _) => Objection::Illegal,
            (Act::Resign | Act::Flag, _) => return Ok(()),
        };
        Err(objection)
    }

    /// Adds an entry, unless the rules or the clock forbid it.
    pub(super) fn append(&mut self, entry: Entry) -> Result<(), Objection> {
        let Entry { by, time, ref act } = entry;
        self.check(by, act)?;
        // Once a flag has fallen, nothing else can happen.
        if self.time_for_turn().is_some_and(|left| time >= left) != (*act == Act::Flag) {
            return Err(Objection::Illegal);
        }
        if act.changes_game() {
            self.offered.clear();
            if let Some((mover, left)) = self.to_move().zip(self.left.as_mut()) {
                left[mover as usize] = left[mover as usize].saturating_sub(time);
            }
        }
        let standing: Option<(Role, Offer)> = self.standing.take();
        match *act {
            Act::Preset(ref mv) => {
                self.record.play(self.read_move(mv)?);
                self.settled += 1;
            }
            Act::Move(ref mv) => {
                self.play(by, self.read_move(mv)?, time);
                // As in chess, one offers a draw and then moves.
                self.standing = standing
                    .filter(|&offer| offer == (by, Offer::Draw) && self.to_move().is_some());
            }
            Act::Take(side) => {
                self.record.take_side(side);
                self.settled = self.record.moves().len();
            }
            Act::Add => {
                self.record.choose_to_place();
                self.settled = self.record.moves().len();
            }
            Act::Offer(offer) => {
                self.standing = Some((by, offer));
                self.offered.push((by, offer));
            }
            Act::Accept(offer) => self.carry_out(!by, offer),
            Act::Decline(_) => {}
            Act::Resign => self.record.declare(GameResult::lost_by(
                self.side_of(by),
                Termination::Resignation,
            )),
            Act::Flag => self.record.declare(GameResult::lost_by(
                self.record.position().turn(),
                Termination::Time,
            )),
        }
        self.log.push(entry);
        Ok(())
    }

    fn play(&mut self, by: Role, mv: G::Move, time: Duration) {
        if self.record.is_choosing_side() {
            self.settled = self.record.moves().len();
        }
        self.record.note_move_in_swap2();
        self.record.play(mv);
        if let Some((clock, left)) = self.terms.clock.zip(self.left.as_mut()) {
            left[by as usize] += clock.increment;
        }
        let left: Option<Duration> = self.time_of(by);
        if let Some(annotation) = self.record.annotation_mut() {
            (annotation.time, annotation.clock) = (Some(time), left);
        }
    }

    fn takes_presets(&self) -> bool {
        !self.terms.is_swap2
            && self
                .log
                .last()
                .is_none_or(|last| matches!(last.act, Act::Preset(_)))
    }

    fn check_offer(&self, by: Role, offer: Offer) -> Result<(), Objection> {
        let has_one_standing: bool = self.standing.is_some_and(|(other, _)| other == by);
        match offer {
            Offer::Undo if self.last_turn_of(by).is_none() => Err(Objection::NothingToUndo),
            Offer::Draw if !G::HAS_DRAWS => Err(Objection::NoDraws),
            _ if has_one_standing || self.offered.contains(&(by, offer)) => {
                Err(Objection::AlreadyOffered)
            }
            _ => Ok(()),
        }
    }

    fn carry_out(&mut self, asker: Role, offer: Offer) {
        match offer {
            Offer::Undo => {
                self.record.go_to(
                    self.last_turn_of(asker)
                        .unwrap_or(self.record.moves().len()),
                );
                self.record.cut();
            }
            Offer::Draw => self.record.declare(GameResult::AGREED_DRAW),
            Offer::Rematch => {
                *self = SharedGame {
                    log: std::mem::take(&mut self.log),
                    ..SharedGame::begun_by(!self.first, self.terms.clone())
                }
            }
        }
    }

    /// How many moves stood before a player's last one.
    fn last_turn_of(&self, role: Role) -> Option<usize> {
        (self.settled..self.record.moves().len())
            .rfind(|&ply| self.record.mover_after(ply) == role.seat())
    }

    /// A move has only one spelling here, so that no other text finds its way into a save.
    fn read_move(&self, text: &str) -> Result<G::Move, Objection> {
        let position: &G = self.record.position();
        position
            .read_move(text)
            .ok()
            .filter(|&mv| position.write_move(mv) == text)
            .ok_or(Objection::Illegal)
    }
}
