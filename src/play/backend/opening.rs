//! Swap2 in a session: its commands, and what is said at each step.

use super::game::TwoPlayer;
use super::study::Changes;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;
use crate::play::opponents::Opponents;
use crate::play::view::side_name;
use crate::record::Record;
use crate::record::seating::Seat;
use crate::record::swap2::Swap2Step;
use crate::session::backend::{Backend, Effect, Turn};
use crate::session::command::CommandName;
use crate::session::output::Output;

/// The choices of Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningCommand {
    /// Takes the first side.
    Swap,
    /// Takes the second side, which is to move.
    Stay,
    Add,
}

pub(super) const OPENING_COMMANDS: &[(OpeningCommand, CommandName)] = &[
    (
        OpeningCommand::Swap,
        CommandName::new(
            "",
            ["swap", "échanger"],
            ["in Swap2, take X", "au Swap2, prendre X"],
        ),
    ),
    (
        OpeningCommand::Stay,
        CommandName::new(
            "",
            ["stay", "rester"],
            ["in Swap2, take O and move", "au Swap2, prendre O et jouer"],
        ),
    ),
    (
        OpeningCommand::Add,
        CommandName::new(
            "",
            ["add", "ajouter"],
            [
                "in Swap2, add two stones and leave the choice",
                "au Swap2, ajouter deux pions et laisser le choix",
            ],
        ),
    ),
];

impl OpeningCommand {
    pub(crate) fn word(self, lang: Lang) -> &'static str {
        OPENING_COMMANDS[self as usize].1.word(lang)
    }
}

/// Has a game that has not begun start with Swap2.
pub(crate) fn open_by_swap2<G: Opponents>(record: &mut Record<G>) -> Result<(), Failure> {
    if !record.is_empty() || !record.start().allows_swap2() {
        return Err(Failure::usage(needs_empty_board));
    }
    record.start_swap2(Seat::One);
    Ok(())
}

impl<G: Interactive> TwoPlayer<G> {
    /// The choices that the person at the keyboard has now.
    pub(crate) fn opening_choices(&self) -> &'static [OpeningCommand] {
        use OpeningCommand::{Add, Stay, Swap};
        match self.persons_step() {
            Some(Swap2Step::FirstChoice) => &[Swap, Stay, Add],
            Some(Swap2Step::LastChoice) => &[Swap, Stay],
            Some(Swap2Step::Place(_)) | None => &[],
        }
    }

    pub(super) fn choose_in_opening(
        &mut self,
        command: OpeningCommand,
        out: &mut Output,
    ) -> Effect<Self> {
        if !self.opening_choices().contains(&command) {
            let why: String = self
                .opening_guidance()
                .unwrap_or_else(|| no_choice(self.lang()));
            return Effect::refusal(why, out);
        }
        match command {
            OpeningCommand::Swap => self.take_side(Side::First, out),
            OpeningCommand::Stay => self.take_side(Side::Second, out),
            OpeningCommand::Add => self.saved.record.choose_to_place(),
        }
        self.saved.study.note(Changes::Moves);
        Effect::Changed
    }

    /// The player who has the choice takes a side.
    pub(super) fn take_side(&mut self, side: Side, out: &mut Output) {
        let (lang, chooser): (Lang, Seat) = (self.lang(), self.record().mover());
        let [taken, left]: [&str; 2] = [side, !side].map(|side| side_name::<G>(side, lang));
        let is_person = |seat: Seat| self.saved.players[seat.index()].is_person();
        out.note(match [chooser, !chooser].map(is_person) {
            [true, false] => you_take(lang, taken),
            [false, true] => leaves_you(lang, &self.name_of(chooser), taken, left),
            _ => takes(lang, &self.name_of(chooser), taken),
        });
        self.saved.record.take_side(side);
        self.begin_turn();
    }

    /// A computer places the stones of its step, or the two that it adds.
    pub(super) fn place_stones(&mut self, stones: &[G::Move], out: &mut Output) {
        let placer: String = self.name_of(self.record().mover());
        self.saved.record.choose_to_place();
        let mut named: Vec<String> = Vec::new();
        for &stone in stones {
            named.push(self.name_stone(stone));
            self.make_move(stone);
        }
        out.note(places(self.lang(), &placer, &named.join(", ")));
    }

    /// What is said of a stone that is placed for no side, if the next is one.
    pub(super) fn narrate_placing(&self, stone: G::Move) -> Option<String> {
        let Swap2Step::Place(_) = self.record().swap2_step().filter(|_| !self.is_browsing())?
        else {
            return None;
        };
        Some(placed(self.lang(), &self.name_stone(stone)))
    }

    /// What the opening asks of the person to move.
    pub(super) fn opening_guidance(&self) -> Option<String> {
        let lang: Lang = self.lang();
        let what: String = match self.persons_step()? {
            Swap2Step::Place(count) => {
                place(lang, side_name::<G>(self.position().turn(), lang), count)
            }
            Swap2Step::FirstChoice => first_choice(lang),
            Swap2Step::LastChoice => last_choice(lang),
        };
        let heading: String = if self.is_person(!self.position().turn()) && !self.is_online() {
            format!(
                "Swap2, {}",
                self.name_of(self.record().mover()).to_lowercase()
            )
        } else {
            "Swap2".to_owned()
        };
        Some(format!("{heading}. {what}"))
    }

    fn persons_step(&self) -> Option<Swap2Step> {
        self.record()
            .swap2_step()
            .filter(|_| self.turn() == Turn::Person && !self.is_browsing())
    }

    /// "X on 7,7".
    fn name_stone(&self, stone: G::Move) -> String {
        let cell: String = self
            .position()
            .write_for_people(stone, self.display.notation);
        stone_on(
            self.lang(),
            side_name::<G>(self.position().turn(), self.lang()),
            &cell,
        )
    }

    /// A player who has no side yet: "Player 2", or "Player 2 (r4)".
    pub(super) fn name_of(&self, seat: Seat) -> String {
        match self.remote() {
            Some(remote) if remote.role().seat() == seat => you(self.lang()),
            Some(_) => self.friend(),
            None => self.with_label(&player(self.lang(), seat.number()), seat),
        }
    }
}

messages! {
    needs_empty_board() =>
        "Swap2 starts on an empty board for five in a row, such as that of --size 15",
        "le Swap2 commence sur un plateau vide pour cinq pions alignés, comme celui de --size 15";
    no_choice() =>
        "There is no side to choose now. That comes early in a game with Swap2: new 15 swap2",
        "Il n'y a pas de camp à choisir. Cela se fait au début d'une partie en Swap2 : nouvelle 15 swap2";
    you() => "You", "Vous";
    player(number: usize) => "Player {number}", "Joueur {number}";
    stone_on(side: &str, cell: &str) => "{side} on {cell}", "{side} en {cell}";
    placed(stone: &str) => "Placed: {stone}.", "Posé : {stone}.";
    places(player: &str, stones: &str) => "{player} places {stones}.", "{player} pose {stones}.";
    you_take(side: &str) => "You take {side}.", "Vous prenez {side}.";
    takes(player: &str, side: &str) => "{player} takes {side}.", "{player} prend {side}.";
    leaves_you(player: &str, taken: &str, left: &str) =>
        "{player} takes {taken}: you play {left}.", "{player} prend {taken} : vous jouez {left}.";
    place(side: &str, count: usize) =>
        "Place an {side} ({count} to go). Keep it even: your opponent picks a side.",
        "Posez un {side} (encore {count}). Restez équitable : l'adversaire choisit son camp.";
    first_choice() =>
        "Choose: swap takes X; stay, or a move, takes O; add places two more stones and leaves the choice.",
        "Choisissez : échanger prend X ; rester, ou un coup, prend O ; ajouter pose deux pions et laisse le choix.";
    last_choice() =>
        "Choose: swap takes X; stay, or a move, takes O.", "Choisissez : échanger prend X ; rester, ou un coup, prend O.";
}
