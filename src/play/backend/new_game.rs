//! Starting another game: its variant, the opponent, and the person's side.

use super::game::TwoPlayer;
use super::network::intent::{DISTANT_OPPONENTS, Intent};
use super::opening::open_by_swap2;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, Phrase, messages};
use crate::play::clock;
use crate::play::interactive::Interactive;
use crate::play::player_spec::{AUTO, PlayerSpec, number_of_rung, rung_name};
use crate::play::view::side_name;
use crate::record::Record;
use crate::record::time_control::{TimeControl, write_seconds};
use crate::search::level::RUNGS;
use crate::session::form::{Choice, Form};

const OPPONENT: &str = "opponent";
const LEVEL: &str = "level";
const RATED: &str = "rated";
const SIDE: &str = "side";
const CLOCK: &str = "clock";
const OPENING: &str = "opening";

const SWAP2: &str = "swap2";
const FREE: &str = "free";

/// The word for a game without a clock, and the times that are offered besides.
const UNTIMED: &str = "off";
const USUAL_TIMES: [&str; 4] = ["1+1", "3+2", "5+3", "15+10"];

/// The word for an opponent who is none of those offered, and stays.
const SAME: &str = "same";
/// The word for the rung that the field `level` gives.
const LADDER: &str = "ladder";
/// The word for taking no side.
const WATCH: &str = "none";

/// Each as `-n` names it, with its label and what to expect of it.
#[rustfmt::skip]
const OPPONENTS: [(&str, Phrase, Phrase); 7] = [
    ("h", Phrase::new("a friend", "un ami"), Phrase::new("Two people take turns at this keyboard.", "Deux personnes se relaient à ce clavier.")),
    (AUTO, Phrase::new("auto", "auto"), Phrase::new("The level that suits your rating, game after game.", "Le niveau qui convient à votre classement, partie après partie.")),
    (LADDER, Phrase::new("ladder", "échelle"), Phrase::new("The level below: 1 for a first game, 20 for the full engine.", "Le niveau ci-dessous : 1 pour débuter, 20 pour le moteur complet.")),
    ("easy", Phrase::new("easy", "facile"), Phrase::new("The computer, for a first game.", "L'ordinateur, pour une première partie.")),
    ("medium", Phrase::new("medium", "moyen"), Phrase::new("The computer, which sees simple threats.", "L'ordinateur, qui voit les menaces simples.")),
    ("hard", Phrase::new("hard", "difficile"), Phrase::new("The computer, which seldom errs.", "L'ordinateur, qui se trompe rarement.")),
    ("r4", Phrase::new("strongest", "maximum"), Phrase::new("The full engine, r4.", "Le moteur complet, r4.")),
];

/// A player's name in a language, if it is a level.
pub(crate) fn level_name(player: &str, lang: Lang) -> String {
    if let Some(Ok(rung)) = number_of_rung(player).map(str::parse) {
        return rung_name(rung, lang);
    }
    let named = OPPONENTS
        .iter()
        .find(|(_, label, _)| [label.en, label.fr].contains(&player));
    named
        .map_or(player, |(_, label, _)| label.get(lang))
        .to_owned()
}

/// The other way round, from French.
pub(super) fn english_name(player: &str) -> &str {
    OPPONENTS
        .iter()
        .find(|(_, label, _)| label.fr == player)
        .map_or(player, |(name, ..)| name)
}

impl<G: Interactive> TwoPlayer<G> {
    /// The choices for a new game, set as they are for this one, but for the clock.
    pub(super) fn form(&self, control: Option<TimeControl>) -> Form {
        let lang: Lang = self.lang();
        let offered = |(word, label, caption): (&str, Phrase, Phrase)| {
            Choice::new(word, label.get(lang)).meaning(caption.get(lang))
        };
        let mut opponents: Vec<Choice> = OPPONENTS.map(offered).into();
        let current: &PlayerSpec = self.opponent();
        let is_current = |choice: &&Choice| [&choice.word, &choice.label].contains(&&current.spec);
        let opponent: String = match (current.rung(), opponents.iter().find(is_current)) {
            (Some(_), _) if current.is_auto() => AUTO.to_owned(),
            (Some(_), _) => LADDER.to_owned(),
            (None, Some(choice)) => choice.word.clone(),
            (None, None) => SAME.to_owned(),
        };
        if opponent == SAME {
            opponents.push(Choice::new(SAME, current.label()).meaning(&current.spec));
        }
        opponents.extend(DISTANT_OPPONENTS.map(offered));
        let sides: Vec<Choice> = vec![
            Choice::new("1", side_name::<G>(Side::First, lang)).meaning(moves_first(lang)),
            Choice::new("2", side_name::<G>(Side::Second, lang)).meaning(moves_second(lang)),
            Choice::new(WATCH, watch(lang)).meaning(plays_itself(lang)),
        ];
        let side: String = self
            .own_side()
            .map_or(WATCH.to_owned(), |side| side.number().to_string());
        let mut form: Form = self
            .position()
            .variant_fields(Form::for_new_game(lang), lang);
        if G::HAS_SWAP2 {
            let openings: Vec<Choice> = vec![
                Choice::new(FREE, lang.pick("free", "libre")).meaning(free_opening(lang)),
                Choice::new(SWAP2, "Swap2").meaning(swap2_opening(lang)),
            ];
            let current: &str = self.record().swap2.map_or(FREE, |_| SWAP2);
            form = form.choice(OPENING, opening_label(lang), openings, current);
        }
        let clock: String = control.map_or(UNTIMED.to_owned(), |control| control.to_string());
        let stakes: Vec<Choice> = vec![
            Choice::new("yes", lang.pick("yes", "oui")).meaning(is_rated(lang)),
            Choice::new("no", lang.pick("no", "non")).meaning(is_unrated(lang)),
        ];
        form.choice(OPPONENT, opponent_label(lang), opponents, &opponent)
            .number(
                LEVEL,
                lang.pick("Level", "Niveau"),
                1..=RUNGS,
                current.rung().unwrap_or(1),
            )
            .revised_by(|form, changed| {
                if changed == LEVEL {
                    form.set(OPPONENT, LADDER)
                }
            })
            .choice(
                RATED,
                lang.pick("Rated", "Classée"),
                stakes,
                if self.saved.preferences.rated {
                    "yes"
                } else {
                    "no"
                },
            )
            .choice(SIDE, side_label(lang), sides, &side)
            .choice(
                CLOCK,
                clock_label(lang),
                clock_choices(control, lang),
                &clock,
            )
    }

    /// Without settings, the same players start again from the same position.
    pub(super) fn start_another(&mut self, settings: &str) -> Result<(), Failure> {
        if settings.is_empty() {
            self.start_again();
            return Ok(());
        }
        // Any time can be typed, though the form offers only a few.
        let (times, others): (Vec<&str>, Vec<&str>) = settings
            .split_whitespace()
            .partition(|word| typed_time(word).is_some());
        let typed: Option<TimeControl> = times.last().and_then(|word| typed_time(word));
        let old: Form = self.form(typed.or(self.time_control()));
        let new: Form = old.clone().filled(&for_the_form(&others))?;
        let own: Option<Side> = Side::BOTH
            .into_iter()
            .find(|side| side.number().to_string() == new.word(SIDE));
        let intent: Option<Intent> = Intent::of(&new.word(OPPONENT), own.unwrap_or(Side::First));
        let opponent: String = match new.word(OPPONENT) {
            _ if intent.is_some() => "h".to_owned(),
            word if word == SAME => self.opponent().spec.clone(),
            word if word == LADDER => rung_name(new.word(LEVEL).parse().unwrap_or(1), Lang::En),
            word => word,
        };
        let mut record: Record<G> = Record::new(G::start_of(&new)?);
        // The last game's opening is dropped in silence if the new board is too small for it.
        if new.word(OPENING) == SWAP2
            && (record.start().allows_swap2() || old.word(OPENING) != SWAP2)
        {
            open_by_swap2(&mut record)?;
        }
        self.open_game(record, TimeControl::read(&new.word(CLOCK)));
        self.intent = intent;
        self.saved.preferences.rated = new.word(RATED) == "yes";
        if [OPPONENT, LEVEL, SIDE]
            .iter()
            .any(|key| old.word(key) != new.word(key))
        {
            for side in Side::BOTH {
                let player: &str = if Some(side) == own { "h" } else { &opponent };
                self.change_player(self.record().seating.seat_of(side), player)?;
            }
            self.saved.preferences.viewer = own.filter(|_| G::CAN_TURN).unwrap_or(Side::First);
        }
        Ok(())
    }

    /// The side of the person; the first, if there are two.
    fn own_side(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.starter(side).is_person())
    }

    fn opponent(&self) -> &PlayerSpec {
        self.starter(!self.own_side().unwrap_or(Side::First))
    }

    /// Who has a side when a new game starts, whatever Swap2 has made of it in this one.
    fn starter(&self, side: Side) -> &PlayerSpec {
        &self.saved.players[side.index()]
    }
}

/// Spells `level7` as the form does. A level brings the ladder with it, so an opponent that is
/// named comes last, and has its way.
fn for_the_form(words: &[&str]) -> String {
    let key: String = format!("{OPPONENT}=");
    let spell = |word: &&str| {
        let lowered: String = word.to_lowercase();
        match number_of_rung(lowered.trim_start_matches(&key)) {
            Some(number) => format!("{LEVEL}={} {key}{LADDER}", number.trim_start_matches('=')),
            None => word.to_string(),
        }
    };
    let (opponents, others): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| word.starts_with(&key));
    others
        .iter()
        .chain(&opponents)
        .map(spell)
        .collect::<Vec<String>>()
        .join(" ")
}

/// The time that a word such as `clock=7+2` or `7+2` asks for.
fn typed_time(word: &str) -> Option<TimeControl> {
    match word.split_once('=') {
        Some((key, time)) => TimeControl::read(time).filter(|_| key.eq_ignore_ascii_case(CLOCK)),
        None => TimeControl::read(word).filter(|_| word.contains('+')),
    }
}

fn clock_choices(current: Option<TimeControl>, lang: Lang) -> Vec<Choice> {
    let mut times: Vec<TimeControl> = USUAL_TIMES
        .into_iter()
        .filter_map(TimeControl::read)
        .collect();
    times.extend(current.filter(|current| !times.contains(current)));
    let timed = |control: TimeControl| {
        let (word, base): (String, String) =
            (control.to_string(), clock::reading(control.base, lang));
        Choice::new(&word, &word).meaning(each_side_has(
            lang,
            &base,
            &write_seconds(control.increment),
        ))
    };
    let untimed: Choice = Choice::new(UNTIMED, lang.pick("off", "aucune")).meaning(no_clock(lang));
    [untimed]
        .into_iter()
        .chain(times.into_iter().map(timed))
        .collect()
}

messages! {
    opponent_label() => "Opponent", "Adversaire";
    is_rated() => "A game against auto or the ladder counts, if you take no help.", "Une partie contre auto ou l'échelle compte, si elle est sans aide.";
    is_unrated() => "Your rating stays as it is.", "Votre classement ne change pas.";
    side_label() => "Your side", "Votre camp";
    opening_label() => "Opening", "Ouverture";
    free_opening() => "The first player starts, which is an advantage.", "Le premier joueur commence, ce qui l'avantage.";
    swap2_opening() => "One places three stones, the other picks a side.", "L'un pose trois pions, l'autre choisit son camp.";
    clock_label() => "Clock", "Pendule";
    no_clock() => "Take your time.", "Prenez votre temps.";
    each_side_has(base: &str, increment: &str) => "{base} each, and {increment} s more for each move.", "{base} chacun, et {increment} s de plus par coup.";
    watch() => "watch", "regarder";
    moves_first() => "You move first.", "Vous jouez en premier.";
    moves_second() => "You move second.", "Vous jouez en second.";
    plays_itself() => "The opponent plays both sides.", "L'adversaire joue les deux camps.";
}
