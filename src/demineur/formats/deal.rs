//! Where a game's bombs come from, as the automatic save and the header of a list of moves say it.

use crate::demineur::rules::deal::Deal;
use crate::demineur::rules::game::Game;
use crate::demineur::rules::{Board, FirstClick, Setup, Spot};
use crate::demineur::solver::dealer::deal_board;

const FIRST_CLICKS: [(FirstClick, &str); 4] = [
    (FirstClick::Any, "any"),
    (FirstClick::Safe, "safe"),
    (FirstClick::Open, "open"),
    (FirstClick::NoGuess, "no-guess"),
];

/// All but the layout itself.
pub(super) fn fields(game: &Game) -> Vec<(&'static str, String)> {
    let setup: Setup = game.board().setup();
    let mut fields: Vec<(&str, String)> = vec![
        ("rows", setup.size().rows().to_string()),
        ("cols", setup.size().cols().to_string()),
        ("bombs", setup.bombs().to_string()),
    ];
    fields.push((
        "first-click",
        first_click_name(setup.first_click()).to_owned(),
    ));
    fields.extend(game.deal().seed().map(|seed| ("seed", seed.to_string())));
    fields.extend(
        game.deal()
            .start()
            .map(|start| ("start", start.to_string())),
    );
    fields
}

pub(crate) fn first_click_name(rule: FirstClick) -> &'static str {
    FIRST_CLICKS
        .iter()
        .find(|(own, _)| *own == rule)
        .map_or("", |&(_, name)| name)
}

pub(crate) fn read_first_click(name: &str) -> Option<FirstClick> {
    let is_named = |(_, own): &&(FirstClick, &str)| own.eq_ignore_ascii_case(name);
    FIRST_CLICKS.iter().find(is_named).map(|&(rule, _)| rule)
}

/// The game before its first move; `None` if these do not agree, or do not tell where the bombs are.
pub(super) fn game(
    setup: Setup,
    seed: Option<u64>,
    start: Option<Spot>,
    layout: Option<&Board>,
) -> Option<Game> {
    let Some(layout) = layout else {
        return seed
            .filter(|_| start.is_none())
            .map(|seed| Game::new(setup, seed));
    };
    let is_sound: bool = (layout.size(), layout.bombs()) == (setup.size(), setup.bombs())
        && start.is_none_or(|start| setup.size().contains(start));
    let deal: Deal = match (seed, start) {
        _ if !is_sound => return None,
        (Some(seed), Some(_)) => Deal::Drawn {
            seed,
            dealer: deal_board,
            start,
        },
        (None, Some(start)) if layout[start].is_bomb() => return None,
        _ => Deal::Given { start },
    };
    let mut board: Board = Board::unlaid(setup);
    board.take_bombs(layout);
    Some(Game::dealt(board, deal))
}
