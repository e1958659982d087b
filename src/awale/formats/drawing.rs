//! Reading back the board that `--show` and the prompt draw.

use crate::awale::messages::{store, to_move};
use crate::awale::rules::board::ROW;
use crate::awale::rules::notation;
use crate::awale::rules::position::Position;
use crate::error::Failure;
use crate::game::Side;
use crate::i18n::{Lang, Localize, messages};
use crate::storage::text::Text;
use crate::terminal::grid::WALLS;

const LANGUAGES: [Lang; 2] = [Lang::En, Lang::Fr];

/// The line above or below the houses, which names their owner.
#[derive(Clone, Copy, Debug)]
struct Player<'a> {
    side: Side,
    store: &'a str,
    is_to_move: bool,
}

/// Whether a text is a drawing. One that is quoted in a game's comment does not make it so.
pub(super) fn is_drawing(text: &Text) -> bool {
    !text.body().contains('{') && text.lines().any(|(_, line)| counts(line).is_some())
}

/// Reads a drawing, in either language and either way up. `turn` serves if it shows none.
pub(super) fn read(text: &Text, turn: Option<Side>) -> Result<Position, Failure> {
    let lines = || text.lines().map(|(_, line)| line);
    let players: Vec<Player> = lines().filter_map(player).take(3).collect();
    let mut rows: Vec<Vec<&str>> = lines().filter_map(counts).take(3).collect();
    let (&[top, bottom], [top_row, _]) = (players.as_slice(), rows.as_mut_slice()) else {
        return Err(text.refuse(not_one_board));
    };
    if top.side == bottom.side {
        return Err(text.refuse(not_one_board));
    }
    top_row.reverse();
    rows.push(vec![top.store, bottom.store]);
    if top.side == Side::Second {
        rows.swap(0, 1);
        rows[2].reverse();
    }
    let shown: Option<Side> = players
        .iter()
        .find(|player| player.is_to_move)
        .map(|player| player.side)
        .or_else(|| last_mover(text, top.side).map(|side| !side));
    let position: Position = notation::read_position(
        &rows.concat().join("-"),
        shown.or(turn).or(Some(Side::First)),
    )
    .map_err(|error| text.refuse(move |lang| error.localize(lang)))?;
    // Only a finished game has nobody to move.
    let is_north_starved: bool = shown.or(turn).is_none()
        && position.ending().is_none()
        && position.passed().ending().is_some();
    Ok(if is_north_starved {
        position.passed()
    } else {
        position
    })
}

/// What a line shows of six houses, from the left.
fn cells(line: &str) -> Option<Vec<&str>> {
    let (_, inside): (&str, &str) = line.rsplit_once(WALLS)?.0.split_once(WALLS)?;
    let cells: Vec<&str> = inside.split(WALLS).map(str::trim).take(ROW + 1).collect();
    (cells.len() == ROW).then_some(cells)
}

/// The seeds of a row. Marks have a sign, so a line of them is not taken for one.
fn counts(line: &str) -> Option<Vec<&str>> {
    let is_count = |cell: &&str| cell.starts_with(|letter: char| letter.is_ascii_digit());
    cells(line).filter(|cells| cells.iter().all(is_count))
}

fn player(line: &str) -> Option<Player<'_>> {
    let side: Side = Side::BOTH
        .into_iter()
        .find(|side| line.contains(["(J1)", "(J2)"][side.index()]))?;
    let (_, after): (&str, &str) = LANGUAGES
        .into_iter()
        .find_map(|lang| line.rsplit_once(store(lang, 0).trim_end_matches('0')))?;
    Some(Player {
        side,
        store: after.split_whitespace().next()?,
        is_to_move: LANGUAGES.iter().any(|&lang| after.contains(&to_move(lang))),
    })
}

/// The owner of the house that is marked as lifted. The top row's marks come before any count.
fn last_mover(text: &Text, top: Side) -> Option<Side> {
    let mut owner: Side = top;
    for (_, line) in text.lines() {
        if counts(line).is_some() {
            owner = !top;
        } else if cells(line).is_some_and(|cells| cells.iter().any(|own| own.starts_with('-'))) {
            return Some(owner);
        }
    }
    None
}

messages! {
    not_one_board() =>
        "expected one whole drawing: two rows of houses, between the two players' stores",
        "il faut un seul dessin, entier : deux rangées de cases, entre les greniers des deux joueurs";
}
