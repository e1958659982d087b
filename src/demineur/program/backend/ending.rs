//! The end of a game: its verdict, its figures, and the best times.

use super::game::{Demineur, Ending, Player};
use crate::demineur::coach::loss;
use crate::demineur::formats::scores::{self, Score};
use crate::demineur::rules::deal::Deal;
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::{Game, Status};
use crate::demineur::view::{figures, narration};
use crate::i18n::{Lang, Localize};
use crate::session::output::Output;

impl Demineur {
    /// Sums up a game that has just ended. A win is entered in the best times.
    pub(super) fn end_game(&mut self, out: &mut Output) {
        let (game, lang): (&Game, Lang) = (self.game(), self.lang);
        let figures: Figures = Figures::of(game, &self.saved.log);
        let verdict: String = match (&self.player, game.fatal_bomb()) {
            (Player::Recorded(_), _) => figures::outcome(lang, game, figures),
            (Player::Solver(_), None) => narration::solver_won(lang, figures.bbbv),
            (Player::Solver(_), Some(bomb)) => narration::solver_lost(lang, bomb),
            (Player::Person, Some(bomb)) => loss::lesson(lang, game, bomb),
            (Player::Person, None) if game.status() == Status::Lost => narration::given_up(lang),
            (Player::Person, None) => self.enter_time(out),
        };
        self.ending = Some(Ending { verdict, figures });
        self.files
            .write_replay(|| self.player.recording(&self.saved), out);
        self.read_best_times();
    }

    /// Only the screen shows them, and it can do without.
    pub(super) fn read_best_times(&mut self) {
        if self.is_on_screen {
            let own: Score = Score::new(self.game().board().setup(), Default::default(), 0);
            self.best_times = scores::best_times().unwrap_or_default();
            self.best_times
                .retain(|score| score.is_ranked() && score.rivals(&own));
        }
    }

    fn enter_time(&self, out: &mut Output) -> String {
        let (game, lang): (&Game, Lang) = (self.game(), self.lang);
        let score: Score = Score::new(
            game.board().setup(),
            self.saved.stopwatch.elapsed(),
            game.board().bbbv(),
        );
        let result: String = narration::win(lang, score, game.moves().len());
        if let Some(why) = self.why_unranked(score) {
            return format!("{result} {why}");
        }
        match scores::enter(score) {
            Ok(entry) => {
                entry
                    .warning(lang)
                    .into_iter()
                    .for_each(|warning| out.warn(warning));
                format!(
                    "{result} {}",
                    narration::standing(lang, score.time, entry.former_best)
                )
            }
            Err(failure) => {
                out.warn(narration::time_not_kept(lang, &failure.localize(lang)));
                result
            }
        }
    }

    /// Why a win is kept out of the best times, if it is.
    fn why_unranked(&self, score: Score) -> Option<String> {
        if self.saved.helped {
            Some(narration::does_not_count(self.lang))
        } else if self.saved.seeded || matches!(self.game().deal(), Deal::Given { .. }) {
            Some(narration::known_board(self.lang))
        } else {
            (!score.is_ranked()).then(|| narration::one_click_board(self.lang))
        }
    }
}
