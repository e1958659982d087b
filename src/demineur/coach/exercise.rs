//! The exercise of a lesson or a puzzle: a small board, on which only what is proved may be clicked.

use super::advice::{Advice, Stage};
use super::lessons::{Aim, LESSONS, Setup};
use super::reasoning;
use crate::demineur::formats::moves::read_moves;
use crate::demineur::rules::game::{Game, Move, Status};
use crate::demineur::rules::{Board, Position, Size, Spot};
use crate::demineur::solver::counterexample::layout_with_bomb;
use crate::demineur::solver::{Odds, Proof};
use crate::demineur::view::{Frame, Symbols, Tile, narration, rulebook};
use crate::i18n::numbers::percent;
use crate::i18n::{Lang, Localize, excerpt, messages, sentence};
use crate::session::practice::exercise::{Appraisal, Consequence, Exercise};
use crate::session::practice::tutorial::{Lesson, Lessons};
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::viewport::Viewport;

/// A guess is among the safest if its risk is within this of the least.
const NEARLY_AS_SAFE: f64 = 0.02;

#[derive(Clone)]
pub(crate) struct Sweep {
    pub(crate) game: Game,
    aim: Aim,
    /// How many cells were open, and how many marked, at the start.
    start: (usize, usize),
    advice: Option<Advice>,
    /// Shown once a guess has been judged.
    odds: Option<Odds>,
    lang: Lang,
}

impl Sweep {
    pub(super) fn new(game: Game, aim: Aim, lang: Lang) -> Sweep {
        Sweep {
            start: Sweep::counts(game.board()),
            game,
            aim,
            advice: None,
            odds: None,
            lang,
        }
    }

    pub(crate) fn tile(&self, spot: Spot) -> Tile {
        Tile::of(&self.game, spot).helped(spot, self.odds.as_ref(), self.advice.as_ref())
    }

    fn board(&self) -> &Board {
        self.game.board()
    }

    fn counts(board: &Board) -> (usize, usize) {
        let open = board
            .size()
            .spots()
            .filter(|&spot| board[spot].is_exposed());
        (open.count(), board.marks().len())
    }

    /// Each hidden cell, with its chance of a bomb.
    fn risks(&self) -> Vec<(Spot, f64)> {
        let odds: Option<Odds> = self.board().position().odds().ok();
        let risk = |spot: Spot| Some((spot, odds.as_ref()?.chance(spot)?));
        self.board().size().spots().filter_map(risk).collect()
    }

    /// Why a click on a hidden cell is not proved right, if it is not.
    fn doubt(&self, click: Move, risk: f64) -> Option<String> {
        let (lang, spot, chance): (Lang, Spot, String) =
            (self.lang, click.spot(), percent(self.lang, risk, 0));
        match (click, risk) {
            (Move::Open(_), 0.0) | (Move::Mark(_), 1.0) => None,
            (Move::Open(_), 1.0) => Some(is_a_bomb(lang, spot)),
            (Move::Mark(_), 0.0) => Some(is_safe(lang, spot)),
            _ => Some(not_proved(lang, spot, &chance)),
        }
    }

    /// In a puzzle, marks are the person's own notes, and nothing is said of them.
    fn scribble(&mut self, click: Move) -> Appraisal {
        if click == Move::Open(click.spot()) && self.board().size().contains(click.spot()) {
            return Appraisal::Beside(one_hidden_cell(self.lang));
        }
        match self.game.play(click) {
            Ok(()) => Appraisal::GoOn(String::new()),
            Err(error) => Appraisal::Beside(sentence(&error.localize(self.lang))),
        }
    }

    /// The game lost on a cell, with bombs that fit all that can be seen.
    fn lost_on(&self, spot: Spot) -> Option<Game> {
        let board: &Board = self.board();
        let bombs: Vec<Spot> = layout_with_bomb(&board.position(), spot)?;
        let mut game: Game = arrange(
            board.size(),
            |own| bombs.contains(&own),
            |own| board[own].is_exposed(),
            |own| board[own].is_guess() && bombs.contains(&own),
        )?;
        game.play(Move::Open(spot)).ok().map(|()| game)
    }

    fn judge_guess(&mut self, spot: Spot, risk: f64) -> Appraisal {
        let least: f64 = self
            .risks()
            .into_iter()
            .map(|(_, risk)| risk)
            .fold(1.0, f64::min);
        let words: String = risk_of(self.lang, spot, &percent(self.lang, risk, 0));
        if risk > least + NEARLY_AS_SAFE {
            return Appraisal::Wrong(safer_exists(self.lang, &words));
        }
        self.odds = self.board().position().odds().ok();
        Appraisal::Solved(words)
    }
}

impl Lessons for Sweep {
    type Setup = Setup;

    const LESSONS: &'static [Lesson<Setup>] = &LESSONS;
    const FIRST_GAME: &'static str = "demineur --level beginner --no-guess --tutor";

    fn of_lesson(setup: &Setup, display: DisplayOptions) -> Sweep {
        const SOUND: &str = "a lesson's board is sound";
        let rows: Vec<&str> = setup.rows.split('/').collect();
        let size: Size = Size::new(rows.len(), rows[0].len()).expect(SOUND);
        let signs: Vec<u8> = rows.concat().into_bytes();
        let is = |spot: Spot, kinds: &[u8]| kinds.contains(&signs[size.index(spot)]);
        let game: Option<Game> = arrange(
            size,
            |spot| is(spot, b"*F"),
            |spot| is(spot, b"o"),
            |spot| is(spot, b"F"),
        );
        Sweep::new(game.expect(SOUND), setup.aim, display.lang)
    }
}

/// A game with these bombs, open cells and marks, if there can be one.
pub(super) fn arrange(
    size: Size,
    is_bomb: impl Fn(Spot) -> bool,
    is_open: impl Fn(Spot) -> bool,
    is_marked: impl Fn(Spot) -> bool,
) -> Option<Game> {
    let bombs: Vec<bool> = size.spots().map(is_bomb).collect();
    let mut game: Game = Game::on(&Board::with_bombs(size, &bombs).ok()?);
    for spot in size.spots() {
        if game.board()[spot].is_exposed() {
            continue;
        } else if is_open(spot) {
            game.play(Move::Open(spot)).ok()?;
        } else if is_marked(spot) {
            game.play(Move::Mark(spot)).ok()?;
        }
    }
    Some(game)
}

impl Exercise for Sweep {
    type Move = Move;

    fn read_move(&self, typed: &str) -> Result<Move, String> {
        match read_moves(typed).collect::<Vec<_>>()[..] {
            [Ok(click)] => Ok(click),
            _ => Err(not_a_click(self.lang, &excerpt(typed))),
        }
    }

    fn attempt(&mut self, click: Move) -> Appraisal {
        let (lang, spot): (Lang, Spot) = (self.lang, click.spot());
        let risk: Option<f64> = self
            .risks()
            .into_iter()
            .find(|&(own, _)| own == spot)
            .map(|(_, risk)| risk);
        if self.aim == Aim::SafeCell
            && !(click == Move::Open(spot) && risk.is_some() && !self.board()[spot].is_guess())
        {
            return self.scribble(click);
        } else if let (Aim::Guess, Move::Open(_), Some(risk)) = (self.aim, click, risk) {
            return self.judge_guess(spot, risk);
        } else if let Some(why) = risk.and_then(|risk| self.doubt(click, risk)) {
            return Appraisal::Wrong(why);
        } else if let (Aim::Chord, Move::Open(_), Some(_)) = (self.aim, click, risk) {
            return Appraisal::Wrong(not_a_number(lang, spot));
        } else if let Err(error) = self.game.play(click) {
            return Appraisal::Wrong(sentence(&error.localize(lang)));
        }
        self.advice = None;
        let (open, marked): (usize, usize) = Sweep::counts(self.board());
        let is_done: bool = match self.aim {
            Aim::Mark(bombs) => marked >= self.start.1 + bombs,
            Aim::Open(cells) => open >= self.start.0 + cells,
            Aim::Chord | Aim::SafeCell => open > self.start.0,
            Aim::Clear | Aim::Guess => false,
        };
        if is_done || self.game.status() == Status::Won {
            Appraisal::Solved(spot.to_string())
        } else if click == Move::Mark(spot) && !self.board()[spot].is_guess() {
            Appraisal::GoOn(unmarked(lang, spot))
        } else {
            Appraisal::GoOn(right(lang))
        }
    }

    fn refute(&self, click: Move, why: &str) -> Vec<Consequence<Sweep>> {
        vec![match self.lost_on(click.spot()) {
            Some(game) => Consequence {
                board: Sweep::new(game, self.aim, self.lang),
                caption: could_be(self.lang, why),
            },
            None => Consequence {
                board: self.clone(),
                caption: why.to_owned(),
            },
        }]
    }

    fn hint(&mut self) -> String {
        let (board, lang): (&Board, Lang) = (self.board(), self.lang);
        let (position, marks): (Position, Vec<Spot>) = (board.position(), board.marks());
        let mut advice: Option<Advice> =
            Advice::of(&position, &marks, Spot::default(), Stage::Answer);
        let unmarked_bomb = self
            .risks()
            .into_iter()
            .find(|&(spot, risk)| risk == 1.0 && !marks.contains(&spot));
        let opens_around =
            |&spot: &Spot| board.is_satisfied(spot) && !board.targets(spot).is_empty();
        let words: String = match (self.aim, unmarked_bomb, &mut advice) {
            (Aim::Chord, ..) => {
                return board
                    .size()
                    .spots()
                    .find(opens_around)
                    .map_or_else(|| mark_first(lang), |spot| open_around(lang, spot));
            }
            (Aim::Mark(_), Some((spot, _)), Some(advice)) => {
                let proof: &Proof = advice.bomb.insert(Proof::of_bomb(&position, &marks, spot));
                format!("{} {}", is_a_bomb(lang, spot), reasoning::tell(lang, proof))
            }
            (.., advice) => advice
                .as_ref()
                .map(|advice| advice.words(lang))
                .unwrap_or_default(),
        };
        self.advice = advice;
        words
    }

    fn draw(&self, viewport: Viewport, notes: &[String]) -> Vec<Line> {
        let (frame, display): (Frame, DisplayOptions) =
            (Frame::whole(self.board().size()), viewport.display);
        let mut lines: Vec<Line> = frame.label(
            frame.draw(display, Symbols::usual(!display.ascii), None, |spot| {
                self.tile(spot)
            }),
            None,
        );
        lines.push(narration::counter(self.lang, &self.game).into());
        lines.extend(
            notes
                .iter()
                .flat_map(|note| viewport.paragraph(&narration::unbroken(note), Style::PLAIN)),
        );
        lines
    }

    fn rules(&self, display: DisplayOptions) -> Vec<Line> {
        rulebook::rules(display)
    }
}

messages! {
    unmarked(spot: Spot) => "That took the mark off {spot}.", "La marque de {spot} est retirée.";
    not_a_click(typed: &str) =>
        "\"{typed}\" is not one move: ROW COL opens a cell, and f ROW COL marks it.",
        "« {typed} » n'est pas un coup : LIGNE COL ouvre une case, et f LIGNE COL la marque.";
    is_a_bomb(spot: Spot) => "{spot} is a bomb.", "{spot} est une bombe.";
    is_safe(spot: Spot) => "{spot} is safe, so it takes no mark.", "{spot} est sûre : elle ne se marque pas.";
    not_proved(spot: Spot, chance: &str) =>
        "Nothing is proved of {spot}: its chance of a bomb is {chance}.", "Rien n'est prouvé en {spot} : le risque d'une bombe y est de {chance}.";
    risk_of(spot: Spot, chance: &str) => "The risk at {spot} is {chance}", "Le risque en {spot} est de {chance}";
    safer_exists(risk: &str) => "{risk}, and another cell is safer.", "{risk}, et une autre case est plus sûre.";
    not_a_number(spot: Spot) =>
        "{spot} is safe, but this time open a number beside the mark.", "{spot} est sûre, mais cette fois ouvrez un nombre voisin de la marque.";
    open_around(spot: Spot) => "The number at {spot} has all its marks: open it.", "Le nombre en {spot} a toutes ses marques : ouvrez-le.";
    mark_first() => "Mark the bomb again first.", "Marquez d'abord la bombe à nouveau.";
    could_be(why: &str) => "{why} The bombs shown fit every number.", "{why} Les bombes montrées conviennent à tous les nombres.";
    one_hidden_cell() => "Open one hidden cell that has no mark.", "Ouvrez une seule case, cachée et sans marque.";
    right() => "Right.", "C'est juste.";
}
