//! A whole [`Record`] as fields of a save: its tags, its tree of moves and its result.

use std::time::Duration;

use serde_json::json;

use super::save::Save;
use crate::game::Game;
use crate::record::result::GameResult;
use crate::record::seating::Seat;
use crate::record::swap2::Swap2;
use crate::record::tree::{Annotation, MoveId};
use crate::record::{Bookmark, MAX_PLIES, Record, TreeItem};

const OPEN: &str = "variation";
const CLOSE: &str = "variation-end";

/// Follows the last move of the line being played or studied, unless that is the main line.
const CURRENT_LINE: &str = "current-line";

/// Adds all but the start, whose text depends on the game.
pub(crate) fn write<G: Game>(record: &Record<G>, save: &mut Save) {
    save.put("first-side", record.seating.first_side.number());
    if let Some(swap2) = record.swap2 {
        save.put("swap2", swap2);
    }
    for (name, value) in record.tags.iter() {
        save.put("tag", json!([name, value]));
    }
    put_text(save, "comment", &record.comment);
    let put_result = |save: &mut Save, id: MoveId| {
        if let Some(result) = record.tree().result(id) {
            save.put("result", result);
        }
    };
    put_result(save, MoveId::START);
    let Bookmark { end_of_line, ply } = record.bookmark();
    let is_variation: bool = end_of_line != record.tree().end_of_main_line();
    record.walk(&mut |item| match item {
        TreeItem::Open => save.put(OPEN, ""),
        TreeItem::Close => save.put(CLOSE, ""),
        TreeItem::Move {
            id, before, step, ..
        } => {
            let annotation: &Annotation = &step.annotation;
            save.put("move", before.write_move(step.mv));
            if let Some(time) = annotation.time {
                save.put("milliseconds", time.as_millis());
            }
            if let Some(left) = annotation.clock {
                save.put("left", left.as_millis());
            }
            put_text(save, "preface", &annotation.preface);
            put_text(save, "marks", &annotation.marks);
            put_text(save, "comment", &annotation.comment);
            for property in &annotation.properties {
                save.put("property", json!(property));
            }
            put_result(save, id);
            if is_variation && id == end_of_line {
                save.put(CURRENT_LINE, "");
            }
        }
    });
    save.put("ply", ply);
}

/// As a JSON string, since a field is one line and a comment may have several.
fn put_text(save: &mut Save, key: &str, text: &str) {
    if !text.is_empty() {
        save.put(key, json!(text));
    }
}

/// The record that [`write`] wrote, or that version 1 held. `None` if anything in it is wrong.
pub(crate) fn read<G: Game>(start: G, save: &Save) -> Option<Record<G>> {
    if save.version == 1 {
        return read_version_1(start, save);
    }
    let mut record: Record<G> = Record::new(start);
    let (mut open, mut current_line): (Vec<MoveId>, Option<MoveId>) = (Vec::new(), None);
    for (key, value) in save.fields() {
        let text = || serde_json::from_str::<String>(value).ok();
        let pair = || serde_json::from_str::<(String, String)>(value).ok();
        let time = || value.parse().ok().map(Duration::from_millis);
        match key {
            "tag" => pair().map(|(name, value)| record.tags.push(&name, &value))?,
            "move" if record.moves().len() == MAX_PLIES => return None,
            "move" => record.append(record.position().read_move(value).ok()?),
            "milliseconds" => record.annotation_mut()?.time = Some(time()?),
            "left" => record.annotation_mut()?.clock = Some(time()?),
            "swap2" => record.swap2 = Some(Swap2::read(value)?),
            "preface" => record.annotation_mut()?.preface = text()?,
            "marks" => record.annotation_mut()?.marks = text()?,
            "comment" => *record.comment_mut() = text()?,
            "property" => record.annotation_mut()?.properties.push(pair()?),
            "result" => record.declare(GameResult::read(value)?),
            CURRENT_LINE => current_line = Some(record.current()),
            OPEN => {
                open.push(record.current());
                record.undo()?;
            }
            CLOSE => record.go_to_move(open.pop()?),
            _ => {}
        }
    }
    record.seating.first_side = Seat::numbered(save.parsed("first-side")?)?;
    let ply: usize = save.parsed("ply")?;
    let end_of_line: MoveId = current_line.unwrap_or(record.current());
    record.return_to(Bookmark { end_of_line, ply });
    (open.is_empty() && record.moves().len() == ply).then_some(record)
}

/// Version 1 has one line of `moves`, and one of those `undone`.
fn read_version_1<G: Game>(start: G, save: &Save) -> Option<Record<G>> {
    let mut record: Record<G> = Record::new(start);
    let [played, undone] = [save.get("moves")?, save.get("undone")?].map(str::split_whitespace);
    for (ply, mv) in played.clone().chain(undone).enumerate() {
        if ply >= MAX_PLIES {
            return None;
        }
        record.play_text(mv).ok()?;
    }
    record.go_to(played.count());
    Some(record)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Outcome, Side};
    use crate::morpion::{Position, Variant};
    use crate::record::result::Termination;

    #[test]
    fn a_record_comes_back_with_its_variations_notes_seats_and_result() {
        let start = Position::new(Variant::new(3).unwrap());
        let mut record = Record::new(start.clone());
        let add = |record: &mut Record<Position>, text: &str| {
            record.add(record.position().read_move(text).unwrap())
        };
        record.tags.push("Event", "A \"friendly\"");
        record.seating.first_side = Seat::BOTH[1];
        add(&mut record, "1,1");
        add(&mut record, "0,1");
        record.annotation_mut().unwrap().comment = "loses\nat once".into();
        record.annotation_mut().unwrap().time = Some(Duration::from_millis(1500));
        let main_line = record.bookmark();
        record.undo();
        add(&mut record, "0,0");
        add(&mut record, "2,2");
        record.return_to(main_line);
        add(&mut record, "0,0");
        let result = GameResult {
            outcome: Outcome::Win(Side::First),
            termination: Termination::Resignation,
        };
        record.declare(result);

        let mut save = Save::new(2);
        write(&record, &mut save);
        let mut back = read(start, &save).unwrap();
        assert_eq!(back.notation(), ["1,1", "0,1", "0,0"]);
        assert_eq!(
            (back.result(), &back.tags, back.seating.first_side),
            (Some(result), &record.tags, Seat::BOTH[1])
        );
        let mut tree = Vec::new();
        back.walk(&mut |item| {
            tree.push(match item {
                TreeItem::Open => "(".to_owned(),
                TreeItem::Close => ")".to_owned(),
                TreeItem::Move { before, step, .. } => before.write_move(step.mv),
            })
        });
        assert_eq!(tree.join(" "), "1,1 0,1 ( 0,0 2,2 ) 0,0");
        back.undo();
        let notes = back.annotation_mut().unwrap();
        assert_eq!(
            (&*notes.comment, notes.time),
            ("loses\nat once", Some(Duration::from_millis(1500)))
        );
    }
}
