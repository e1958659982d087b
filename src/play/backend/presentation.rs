//! A two-player game in words and drawings.

use super::game::TwoPlayer;
use super::network;
use super::new_game::level_name;
use crate::game::{Outcome, Side};
use crate::i18n::{Lang, Localize, messages};
use crate::play::fault::Fault;
use crate::play::interactive::Interactive;
use crate::play::view::{Scene, side_name};
use crate::record::result::{GameResult, Termination};
use crate::record::seating::Seat;
use crate::record::{MAX_PLIES, Record};
use crate::session::backend::{Backend, Presentation, Turn};
use crate::terminal::style::{DisplayOptions, Line, PAGE_WIDTH};
use crate::terminal::viewport::Viewport;

impl<G: Interactive> Presentation for TwoPlayer<G> {
    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let mut scene: Scene<G> = self.scene(viewport.display, notes);
        if self.is_over() && self.saved.preferences.offer && self.demonstration().is_none() {
            let advice = if self.is_online() {
                network::status::after_the_game
            } else {
                after_the_game
            };
            scene.notes.push(advice(self.lang()));
        }
        // On a terminal, running times are in the prompt.
        if viewport.columns.is_none() || self.is_over() || self.is_browsing() {
            scene.notes.splice(0..0, self.describe_times());
        }
        [vec![Line::default()], G::draw(&scene)].concat()
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        self.position().rules(display)
    }

    /// In columns, numbered as `goto` and the review number them.
    fn history(&self) -> Vec<Line> {
        let moves: Vec<String> = self.move_names();
        let digits: usize = moves.len().to_string().len();
        let Some(width) = moves.iter().map(|mv| mv.chars().count()).max() else {
            return vec![Line::from(no_moves_yet(self.lang()))];
        };
        let cells: Vec<String> = (1..)
            .zip(&moves)
            .map(|(number, mv): (usize, &String)| format!("{number:>digits$}. {mv:<width$}"))
            .collect();
        // An even number of columns keeps each side's moves under each other.
        let columns: usize = (PAGE_WIDTH / (digits + width + 4) / 2 * 2).max(2);
        cells
            .chunks(columns)
            .map(|row| Line::from(row.join("  ")))
            .collect()
    }

    fn prompt(&self) -> String {
        let side: &str = side_name::<G>(self.position().turn(), self.lang());
        if matches!(self.turn(), Turn::Remote { .. }) {
            return waiting_prompt(self.lang());
        }
        self.demonstration_prompt()
            .unwrap_or_else(|| format!("{side}> "))
    }

    fn running_clocks(&self) -> Option<String> {
        self.running_time().and_then(|_| self.describe_times())
    }

    fn typed_moves(&self) -> Vec<String> {
        let position: &G = self.position();
        position
            .legal_moves()
            .iter()
            .map(|&mv| position.write_typed(mv, self.display.notation))
            .collect()
    }
}

impl<G: Interactive> TwoPlayer<G> {
    /// The board as it should be drawn now, with the notes and, at the end, the result.
    pub(crate) fn scene(&self, display: DisplayOptions, notes: &[String]) -> Scene<'_, G> {
        if let Some(mut scene) = self.demonstration_scene(display) {
            scene.notes.splice(..0, notes.iter().cloned());
            return scene;
        }
        let mut scene: Scene<G> = self.saved.scene(display);
        scene.highlight = self.highlight.clone();
        scene.notes = notes.to_vec();
        scene.has_coach = self.live_remote().is_none();
        scene.awaits_person = self.turn() == Turn::Person;
        if let Some(ending) = describe_result(self.record(), self.fault.as_ref(), self.display) {
            scene.notes.push(ending);
        } else if self.saved.preferences.value {
            let score: i32 = self
                .position()
                .estimate(self.saved.settings.heuristic.unwrap_or_default());
            scene.notes.push(value(
                self.lang(),
                side_name::<G>(self.position().turn(), self.lang()),
                score,
            ));
        }
        scene.notes.extend(self.opening_guidance());
        scene.notes.extend(self.remarks.clone());
        self.add_link_to(&mut scene);
        scene
    }

    /// What a newcomer needs under the first board.
    pub(super) fn first_steps(&self) -> Vec<String> {
        let lang: Lang = self.lang();
        let mut notes: Vec<String> =
            vec![self.position().welcome(self.display), where_to_start(lang)];
        match Side::BOTH.map(|side| self.is_person(side)) {
            [true, true] => notes.push(play_the_computer(lang)),
            [false, true] if G::CAN_TURN && self.saved.preferences.viewer == Side::First => {
                notes.push(turn_the_board(lang))
            }
            _ => {}
        }
        notes
    }

    /// The move in words, with the name of the computer that plays it.
    pub(super) fn narrate(&self, mv: G::Move) -> String {
        let (position, lang): (&G, Lang) = (self.position(), self.lang());
        let side: &str = side_name::<G>(position.turn(), lang);
        let mover: String = if self.is_browsing() {
            side.to_owned()
        } else {
            self.with_label(side, self.record().mover())
        };
        tell_move(position, &mover, mv, self.display)
    }

    /// A name, followed by that of the computer at this seat if one is: "Black (r3)".
    pub(super) fn with_label(&self, name: &str, seat: Seat) -> String {
        match self.saved.players[seat.index()].label().as_str() {
            "" => name.to_owned(),
            label => format!("{name} ({})", level_name(label, self.lang())),
        }
    }

    /// The moves that stand, as sentences name them.
    pub(super) fn move_names(&self) -> Vec<String> {
        let moves = self.record().line().iter().zip(self.record().moves());
        moves
            .map(|(position, &mv)| position.write_for_people(mv, self.display.notation))
            .collect()
    }
}

/// "Black plays d5-f3 and captures a round."
pub(crate) fn tell_move<G: Interactive>(
    position: &G,
    mover: &str,
    mv: G::Move,
    display: DisplayOptions,
) -> String {
    let played: String = plays(
        display.lang,
        mover,
        &position.write_for_people(mv, display.notation),
    );
    position
        .narrate(mv, display.lang)
        .map_or(format!("{played}."), |effect| {
            and_so(display.lang, &played, &effect)
        })
}

/// Who won and why, once the game is over. `fault` is that of an engine that forfeited.
pub(crate) fn describe_result<G: Interactive>(
    record: &Record<G>,
    fault: Option<&Fault>,
    display: DisplayOptions,
) -> Option<String> {
    let lang: Lang = display.lang;
    let GameResult {
        outcome,
        termination,
    } = record.result()?;
    if record.outcome().is_some() {
        return Some(G::ending(record, display));
    }
    let plies: usize = record.moves().len();
    let Outcome::Win(side) = outcome else {
        return Some(match termination {
            Termination::Rules if plies >= G::HOUSE_DRAW_PLIES.unwrap_or(MAX_PLIES) => {
                too_long(lang, plies)
            }
            Termination::Rules => third_time(lang),
            _ => agreed_draw(lang),
        });
    };
    let [winner, loser]: [&str; 2] = [side, !side].map(|side| side_name::<G>(side, lang));
    Some(match (termination, fault) {
        (Termination::Forfeit, Some(fault)) => {
            forfeits_by(lang, loser, &fault.localize(lang), winner)
        }
        (Termination::Forfeit, None) => forfeits(lang, loser, winner),
        (Termination::Time, _) => out_of_time(lang, loser, winner),
        _ => resigns(lang, loser, winner),
    })
}

messages! {
    game_is_over() => "The game is over.", "La partie est finie.";
    not_your_turn() => "It is the computer's turn.", "C'est à l'ordinateur de jouer.";
    plays(mover: &str, mv: &str) => "{mover} plays {mv}", "{mover} joue {mv}";
    and_so(played: &str, effect: &str) => "{played} and {effect}.", "{played} et {effect}.";
    value(side: &str, value: i32) => "Heuristic value for {side}: {value:+}", "Valeur de l'heuristique pour {side} : {value:+}";
    resigns(loser: &str, winner: &str) => "{loser} resigns. {winner} wins.", "{loser} abandonne. {winner} gagne.";
    out_of_time(loser: &str, winner: &str) => "{loser} has run out of time. {winner} wins.", "{loser} a épuisé son temps. {winner} gagne.";
    forfeits(loser: &str, winner: &str) => "{loser} forfeits. {winner} wins.", "{loser} perd par forfait. {winner} gagne.";
    forfeits_by(loser: &str, why: &str, winner: &str) =>
        "{loser} forfeits: {why}. {winner} wins.", "{loser} perd par forfait : {why}. {winner} gagne.";
    too_long(plies: usize) => "Draw: the game is stopped after {plies} plies.", "Partie nulle : elle est arrêtée après {plies} demi-coups.";
    third_time() =>
        "Draw: the same position stands for the third time.", "Partie nulle : la même position revient pour la troisième fois.";
    agreed_draw() => "Draw, by agreement.", "Partie nulle, d'un commun accord.";
    where_to_start() => "h lists the commands, ? gives a hint, rules explains the game.", "h liste les commandes, ? donne un indice, règles explique le jeu.";
    play_the_computer() =>
        "To play the computer, type player 2 easy (or start with -n easy).",
        "Pour jouer contre l'ordinateur, tapez joueur 2 facile (ou lancez avec -n facile).";
    turn_the_board() => "flip puts your side at the bottom.", "tourner met votre camp en bas.";
    after_the_game() =>
        "review goes over the game, r takes back a move, new starts again.",
        "« analyse » revoit la partie, r annule un coup, « nouvelle » recommence.";
    waiting_prompt() => "(waiting)> ", "(attente)> ";
    no_moves_yet() => "No move has been played.", "Aucun coup n'a été joué.";
}
