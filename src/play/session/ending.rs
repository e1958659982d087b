//! The questions that close a game at the prompt.

use super::orders::{self, Order};
use super::turns::{Next, Sitting};
use super::words;
use crate::error::Failure;
use crate::play::program::Program;
use crate::play::view::{Highlight, Offer};
use crate::terminal::prompt::{self, Answer};

/// What became of a question.
enum Reply {
    Yes,
    No,
    /// The person did something else instead, such as undo.
    Instead(Next),
}

impl<G: Program> Sitting<'_, G> {
    /// Shows the result, then offers to save and to play again. Commands still work meanwhile.
    pub(super) fn end_of_game(&mut self) -> Result<Next, Failure> {
        let may_ask: bool = self.table.game.preferences.offer;
        let offers: Option<(String, Vec<Offer<G>>)> = self
            .table
            .record()
            .position()
            .offers(self.lang)
            .filter(|_| self.table.has_person());
        self.draw(
            Highlight::Nothing,
            may_ask
                .then(|| words::after_the_game(self.lang))
                .into_iter()
                .collect(),
        )?;
        self.table.news.clear();
        if !may_ask {
            return Ok(Next::Leave);
        }

        let games: &[Offer<G>] = offers.as_ref().map_or(&[], |(_, games)| games);
        loop {
            match self.ask_at_the_end(
                &prompt::yes_or_no(self.lang, &words::offer_to_save(self.lang)),
                games,
            )? {
                Reply::Yes if !self.save_moves("")? => {}
                Reply::Yes | Reply::No => break,
                Reply::Instead(next) => return Ok(next),
            }
        }
        let Some((question, _)) = &offers else {
            return Ok(Next::Leave);
        };
        match self.ask_at_the_end(question, games)? {
            Reply::Yes => self.obey(Order::New, ""),
            Reply::No => Ok(Next::Leave),
            Reply::Instead(next) => Ok(next),
        }
    }

    /// Offers to save a game that is being left, unless a file already holds it.
    pub(super) fn quit(&mut self) -> Result<Next, Failure> {
        let may_ask: bool = self.table.game.preferences.offer
            && !self.table.is_filed
            && self.table.outcome().is_none();
        while may_ask
            && self.prompt.confirm(&words::offer_to_save(self.lang))?
            && !self.save_moves("")?
        {}
        Ok(Next::Leave)
    }

    fn ask_at_the_end(&mut self, question: &str, games: &[Offer<G>]) -> Result<Reply, Failure> {
        loop {
            let Some(line) = self
                .prompt
                .ask_among(question, orders::completions::<G>(self.lang))?
            else {
                return Ok(Reply::Instead(Next::Leave));
            };
            let next: Next = if let Some(offer) = games.iter().find(|offer| offer.word == line) {
                self.table.restart(offer.start.clone());
                self.welcome();
                Next::Draw
            } else if let Some((order, argument)) = orders::parse::<G>(&line) {
                self.obey(order, argument)?
            } else {
                match Answer::of(&line) {
                    Some(Answer::Yes) => return Ok(Reply::Yes),
                    Some(Answer::No) => return Ok(Reply::No),
                    None => self.console.refuse(&format!(
                        "{} {}",
                        words::game_is_over(self.lang),
                        words::after_the_game(self.lang)
                    )),
                }
                Next::Ask
            };
            if next != Next::Ask {
                return Ok(Reply::Instead(next));
            }
        }
    }
}
