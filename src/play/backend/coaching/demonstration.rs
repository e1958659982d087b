//! `why`: a move's line, played out on the board while the game stays as it is.

use super::state::Demonstration;
use crate::i18n::messages;
use crate::play::backend::game::TwoPlayer;
use crate::play::backend::presentation::game_is_over;
use crate::play::coach::advice::Explanation;
use crate::play::coach::assessment::Mark;
use crate::play::interactive::Interactive;
use crate::play::view::Scene;
use crate::record::Record;
use crate::session::backend::Effect;
use crate::session::output::Output;
use crate::storage::text;
use crate::terminal::style::DisplayOptions;

/// The move that `why` is asked about.
enum Subject<M> {
    Best,
    Legal(M),
    LastPlayed,
}

impl<G: Interactive> TwoPlayer<G> {
    /// The step on the board, from 1, and the number of steps, while `why` shows a line.
    pub(crate) fn demonstration(&self) -> Option<(usize, usize)> {
        let shown: &Demonstration<G> = self.coaching.demonstration.as_ref()?;
        Some((shown.step(), shown.captions.len()))
    }

    /// The record whose position is on the board: the game's, or that of the line of `why`.
    pub(crate) fn record_shown(&self) -> &Record<G> {
        self.coaching
            .demonstration
            .as_ref()
            .map_or(self.record(), |shown| &shown.record)
    }

    /// The board of the line of `why`, if one is shown.
    pub(in crate::play::backend) fn demonstration_scene(
        &self,
        display: DisplayOptions,
    ) -> Option<Scene<'_, G>> {
        let shown: &Demonstration<G> = self.coaching.demonstration.as_ref()?;
        let mut names: Vec<String> = shown.names.clone();
        names[shown.step() - 1] = format!("<{}>", names[shown.step() - 1]);
        Some(Scene {
            record: &shown.record,
            is_over: shown.record.outcome().is_some(),
            notes: vec![
                shown.captions[shown.step() - 1].clone(),
                the_line(display.lang, &names.join(" ")),
            ],
            ..self.saved.scene(display)
        })
    }

    /// What the prompt says meanwhile.
    pub(in crate::play::backend) fn demonstration_prompt(&self) -> Option<String> {
        Some(match self.demonstration()? {
            (step, steps) if step < steps => enter_steps_on(self.lang(), step, steps),
            (_, steps) => enter_returns(self.lang(), steps),
        })
    }

    pub(super) fn why(&mut self, typed: &str, out: &mut Output) -> Effect<Self> {
        let plies: usize = self.record().moves().len();
        let (start, mv): (usize, Option<G::Move>) = match self.subject(text::tidy(typed).trim()) {
            Ok(Subject::Best) => (plies, None),
            Ok(Subject::Legal(mv)) => (plies, Some(mv)),
            Ok(Subject::LastPlayed) => (plies - 1, self.record().moves().last().copied()),
            Err(why) => return Effect::refusal(why, out),
        };
        let display: DisplayOptions = self.display;
        self.ask_coach(
            move |coach, game, _| {
                let Explanation {
                    moves,
                    names,
                    captions,
                } = coach.explain(&game.line()[..=start], mv, display);
                let mut record: Record<G> = Record::new(game.start().clone());
                game.moves()[..start]
                    .iter()
                    .chain(&moves)
                    .for_each(|&mv| record.play(mv));
                record.go_to(start + 1);
                Ok(Demonstration {
                    record,
                    start,
                    captions,
                    names,
                })
            },
            |game, demonstration, out| {
                game.coaching.demonstration = Some(demonstration);
                out.draw_board();
                Effect::Nothing
            },
        )
    }

    /// A step past either end goes back to the game.
    pub(super) fn step_demonstration(
        &mut self,
        is_forward: bool,
        out: &mut Output,
    ) -> Effect<Self> {
        let Some(mut shown) = self.coaching.dismissed.take() else {
            return Effect::refusal(no_line_shown(self.lang()), out);
        };
        let step: usize = if is_forward {
            shown.step() + 1
        } else {
            shown.step() - 1
        };
        if (1..=shown.captions.len()).contains(&step) {
            shown.record.go_to(shown.start + step);
            self.coaching.demonstration = Some(shown);
        } else {
            out.note(back_to_the_game(self.lang()));
        }
        out.draw_board();
        Effect::Nothing
    }

    /// A typed move is one that could be played now, or else the one that just was.
    fn subject(&self, typed: &str) -> Result<Subject<G::Move>, String> {
        if typed.is_empty() {
            return self
                .implied_subject()
                .ok_or_else(|| game_is_over(self.lang()));
        }
        let is_last =
            |(before, last): (&G, G::Move)| before.read_move(typed).is_ok_and(|mv| mv == last);
        match self.position().read_move(typed) {
            Ok(mv) => Ok(Subject::Legal(mv)),
            Err(_) if self.record().last_move().is_some_and(is_last) => Ok(Subject::LastPlayed),
            Err(error) => Err(self.position().why_refused(&error, self.display)),
        }
    }

    /// What the coach last spoke of here; else the last move, if it was marked or ended the game.
    fn implied_subject(&self) -> Option<Subject<G::Move>> {
        let (line, last): (&[G], Option<&G::Move>) =
            (self.record().line(), self.record().moves().last());
        if let Some((_, mv)) = self
            .coaching
            .subject
            .as_ref()
            .filter(|(position, _)| position == self.position())
        {
            return Some(Subject::Legal(*mv));
        }
        let is_marked = |&last: &G::Move| {
            let found = self
                .coaching
                .findings
                .as_ref()
                .and_then(|findings| findings.after(&line[..line.len() - 1]));
            found.is_some_and(|found| found.played.first() == last && found.mark() > Mark::Sound)
        };
        if self.record().outcome().is_some() {
            last.map(|_| Subject::LastPlayed)
        } else if last.is_some_and(is_marked) {
            Some(Subject::LastPlayed)
        } else {
            Some(Subject::Best)
        }
    }
}

messages! {
    the_line(moves: &str) => "The line: {moves}", "La suite : {moves}";
    enter_steps_on(step: usize, steps: usize) =>
        "{step}/{steps}, Enter for the next move> ", "{step}/{steps}, Entrée pour le coup suivant> ";
    enter_returns(steps: usize) => "{steps}/{steps}, Enter for the game> ", "{steps}/{steps}, Entrée pour la partie> ";
    no_line_shown() => "No line is on the board: why shows one.", "Aucune suite n'est affichée : pourquoi en montre une.";
    back_to_the_game() => "Back to the game.", "Retour à la partie.";
}
