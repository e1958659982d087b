//! Starting another game.

use super::game::TwoPlayer;
use crate::error::Failure;
use crate::play::interactive::Interactive;

impl<G: Interactive> TwoPlayer<G> {
    pub(super) fn start_another(&mut self, argument: &str) -> Result<(), Failure> {
        let offers = self
            .position()
            .offers(self.lang())
            .into_iter()
            .flat_map(|(_, offers)| offers);
        let chosen: Option<G> = offers
            .filter(|offer| offer.word == argument)
            .map(|offer| offer.start)
            .next();
        self.start_game(chosen.unwrap_or_else(|| self.record().start().clone()));
        Ok(())
    }
}
