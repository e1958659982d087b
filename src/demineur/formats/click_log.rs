//! The log of a game's clicks in its automatic save, so that a resumed game has its whole replay.

use super::moves::read_spot;
use crate::demineur::rules::Spot;
use crate::demineur::rules::click::{Click, ClickKind, ClickLog, Millis, WastedClick};
use crate::demineur::rules::game::Game;
use crate::storage::save::Save;

/// In the order of [`ClickKind`].
const KINDS: [(ClickKind, &str); 3] = [
    (ClickKind::Left, "left"),
    (ClickKind::Right, "right"),
    (ClickKind::Chord, "chord"),
];
const OFF_THE_BOARD: &str = "off";

pub(super) fn write(log: &ClickLog, save: &mut Save) {
    if !log.times.is_empty() {
        let times: Vec<String> = log.times.iter().map(Millis::to_string).collect();
        save.put("times", times.join(" "));
    }
    for &WastedClick {
        after,
        millis,
        click,
    } in &log.wasted
    {
        let place: String = click
            .spot
            .map_or(OFF_THE_BOARD.to_owned(), |spot| spot.to_string());
        save.put(
            "wasted",
            format!("{after} {millis} {} {place}", KINDS[click.kind as usize].1),
        );
    }
}

/// `None` if it is damaged. Moves that were saved without their times are all dated 0.
pub(super) fn read(save: &Save, game: &Game, now: Millis) -> Option<ClickLog> {
    let times = save.all("times").flat_map(str::split_whitespace);
    let mut log: ClickLog = ClickLog {
        times: times.map(|time| time.parse().ok()).collect::<Option<_>>()?,
        wasted: save
            .all("wasted")
            .map(|line| read_wasted(line, game))
            .collect::<Option<_>>()?,
        end: now,
    };
    log.times.resize(game.moves().len(), 0);
    (log.wasted.is_sorted_by_key(|wasted| wasted.after)).then_some(log)
}

fn read_wasted(line: &str, game: &Game) -> Option<WastedClick> {
    let [after, millis, kind, place]: [&str; 4] =
        line.splitn(4, ' ').collect::<Vec<&str>>().try_into().ok()?;
    let &(kind, _): &(ClickKind, &str) = KINDS.iter().find(|(_, name)| *name == kind)?;
    let spot: Option<Spot> = match place {
        OFF_THE_BOARD => None,
        _ => Some(read_spot(place).filter(|&spot| game.board().size().contains(spot))?),
    };
    Some(WastedClick {
        after: after.parse().ok()?,
        millis: millis.parse().ok()?,
        click: Click { kind, spot },
    })
}
