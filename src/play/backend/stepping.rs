//! Stepping through a game and its variations.

use super::game::TwoPlayer;
use super::presentation::no_moves_yet;

use crate::i18n::{Lang, messages};
use crate::play::interactive::Interactive;

use crate::record::tree::{MoveId, MoveTree};
use crate::session::backend::Effect;
use crate::session::command::CommandName;
use crate::session::output::Output;
use crate::terminal::style::{self, PAGE_WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepCommand {
    Next,
    Previous,
    Start,
    End,
    Variation,
    Above,
    Below,
    Tree,
}

pub(super) const STEP_COMMANDS: &[(StepCommand, CommandName)] = &[
    (
        StepCommand::Next,
        CommandName::new(
            "",
            ["next", "suivant"],
            ["step forward through the game", "avancer dans la partie"],
        )
        .taking("[N]", "[N]")
        .on_key('.'),
    ),
    (
        StepCommand::Previous,
        CommandName::new(
            "",
            ["prev", "précédent"],
            [
                "step back, and keep the later moves",
                "reculer, en gardant les coups suivants",
            ],
        )
        .taking("[N]", "[N]")
        .on_key(','),
    ),
    (
        StepCommand::Start,
        CommandName::new(
            "",
            ["start", "début"],
            [
                "step to before the first move",
                "se placer avant le premier coup",
            ],
        )
        .on_key('<'),
    ),
    (
        StepCommand::End,
        CommandName::new(
            "",
            ["end", "fin"],
            [
                "step to the end of the line, then of the game",
                "aller au bout de la ligne, puis de la partie",
            ],
        )
        .on_key('>'),
    ),
    (
        StepCommand::Variation,
        CommandName::new(
            "",
            ["variation", "variante"],
            [
                "step into a variation that branches here",
                "entrer dans une variante qui part d'ici",
            ],
        )
        .taking("[N]", "[N]"),
    ),
    (
        StepCommand::Above,
        CommandName::new(
            "",
            ["above", "dessus"],
            [
                "switch to the variation above",
                "passer à la variante du dessus",
            ],
        )
        .on_key('['),
    ),
    (
        StepCommand::Below,
        CommandName::new(
            "",
            ["below", "dessous"],
            [
                "switch to the variation below",
                "passer à la variante du dessous",
            ],
        )
        .on_key(']'),
    ),
    (
        StepCommand::Tree,
        CommandName::new(
            "",
            ["tree", "arbre"],
            [
                "list the moves, variations and comments",
                "lister les coups, variantes et commentaires",
            ],
        ),
    ),
];

impl<G: Interactive> TwoPlayer<G> {
    pub(super) fn step_to(
        &mut self,
        command: StepCommand,
        argument: &str,
        out: &mut Output,
    ) -> Effect<Self> {
        if self.record().is_empty() {
            return Effect::refusal(no_moves_yet(self.lang()), out);
        } else if command == StepCommand::Tree {
            let names = self
                .name_players()
                .into_iter()
                .flat_map(|names| style::wrap(&names, PAGE_WIDTH - 1));
            out.page(names.chain(self.tree_page()).collect());
            return Effect::Nothing;
        }
        let count: usize = match argument.parse() {
            _ if argument.is_empty() => 1,
            Ok(count @ 1..) => count,
            _ => return Effect::refusal(needs_a_number(self.lang()), out),
        };
        match self.destination(command, count) {
            Ok(id) => self.visit(id, out),
            Err(why) => Effect::refusal(why, out),
        }
    }

    /// `goto #57`.
    pub(super) fn step_to_move(&mut self, name: &str, out: &mut Output) -> Effect<Self> {
        match self.record().tree().find(name) {
            Some(id) => self.visit(id, out),
            None => Effect::refusal(no_such_move(self.lang()), out),
        }
    }

    fn visit(&mut self, id: MoveId, out: &mut Output) -> Effect<Self> {
        self.browse_to(id);
        self.describe_place(out);
        Effect::Changed
    }

    /// Where a command leads, or why it leads nowhere.
    fn destination(&self, command: StepCommand, count: usize) -> Result<MoveId, String> {
        let (tree, lang): (&MoveTree<G::Move>, Lang) = (self.record().tree(), self.lang());
        let here: MoveId = self.record().current();
        let forward = |&id: &MoveId| tree.children(id).first().copied();
        let back = |&id: &MoveId| (id != MoveId::START).then(|| tree.parent(id));
        let walk = |step: &dyn Fn(&MoveId) -> Option<MoveId>| {
            std::iter::successors(step(&here), step).take(count).last()
        };
        match command {
            StepCommand::Next => walk(&forward).ok_or_else(|| at_the_end(lang)),
            StepCommand::Previous => walk(&back).ok_or_else(|| at_the_start(lang)),
            StepCommand::Start => Ok(MoveId::START),
            StepCommand::End if forward(&here).is_some() => Ok(tree.end_of_line(here)),
            StepCommand::End => Ok(tree.end_of_main_line()),
            StepCommand::Variation => match tree.children(here) {
                [] | [_] => Err(no_variation(lang)),
                lines => lines
                    .get(count)
                    .copied()
                    .ok_or_else(|| which_variation(lang, lines.len() - 1)),
            },
            StepCommand::Above | StepCommand::Below => self
                .neighbour(command == StepCommand::Below)
                .ok_or_else(|| no_variation(lang)),
            StepCommand::Tree => Ok(here),
        }
    }

    /// Another move of the nearest fork: at the move just played, at the next, or else the
    /// last before it. The last and the first are neighbours.
    fn neighbour(&self, is_below: bool) -> Option<MoveId> {
        let (tree, here): (&MoveTree<G::Move>, MoveId) =
            (self.record().tree(), self.record().current());
        let rivals = |id: MoveId| tree.children(tree.parent(id));
        let earlier =
            std::iter::successors(Some(here), |&id| Some(tree.parent(id))).take(tree.ply(here));
        let mut nearest = earlier
            .clone()
            .take(1)
            .chain(tree.children(here).first().copied())
            .chain(earlier);
        let id: MoveId = nearest.find(|&id| rivals(id).len() > 1)?;
        let (rank, count): (usize, usize) = (
            rivals(id).iter().position(|&own| own == id)?,
            rivals(id).len(),
        );
        Some(rivals(id)[(rank + if is_below { 1 } else { count - 1 }) % count])
    }
}

messages! {
    needs_a_number() => "This command takes a number, from 1.", "Cette commande attend un nombre, à partir de 1.";
    no_such_move() => "No move has this number; tree lists them.", "Aucun coup ne porte ce numéro ; arbre en donne la liste.";
    at_the_start() => "This is the start of the game.", "C'est le début de la partie.";
    at_the_end() => "This is the end of the line.", "C'est la fin de la ligne.";
    no_variation() => "No variation branches here.", "Aucune variante ne part d'ici.";
    which_variation(count: usize) =>
        "The variations here are numbered from 1 to {count}.", "Les variantes vont ici de 1 à {count}.";
}
